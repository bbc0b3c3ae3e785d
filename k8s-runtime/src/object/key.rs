use super::{AsResource, Resource};
use crate::wire::meta_v1::ObjectMeta;
use std::cmp::Ordering;
use std::fmt;
use std::sync::Arc;

/// An object's namespace and name, which pick it out among those of its kind.
///
/// It is cheap to clone, sorts by namespace and then name, and prints as `prod/web`.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct ObjectKey {
    /// The namespace and the name, end to end.
    text: Arc<str>,
    name_start: usize,
}

impl ObjectKey {
    /// The key of an object in a namespace.
    pub fn namespaced(namespace: &str, name: &str) -> Self {
        Self {
            text: [namespace, name].concat().into(),
            name_start: namespace.len(),
        }
    }

    /// The key of an object that has no namespace.
    pub fn cluster_scoped(name: &str) -> Self {
        Self::namespaced("", name)
    }

    /// The key of `object`.
    pub fn of(object: &impl AsResource) -> Self {
        Self::from(object.as_resource().metadata())
    }

    /// The namespace, if there is one.
    pub fn namespace(&self) -> Option<&str> {
        Some(&self.text[..self.name_start]).filter(|namespace| !namespace.is_empty())
    }

    /// The name.
    pub fn name(&self) -> &str {
        &self.text[self.name_start..]
    }
}

impl From<&ObjectMeta> for ObjectKey {
    fn from(metadata: &ObjectMeta) -> Self {
        Self::namespaced(
            metadata.namespace.as_deref().unwrap_or_default(),
            metadata.name.as_deref().unwrap_or_default(),
        )
    }
}

impl From<&Self> for ObjectKey {
    fn from(key: &Self) -> Self {
        key.clone()
    }
}

/// A namespace and a name.
impl<N: AsRef<str>, M: AsRef<str>> From<(N, M)> for ObjectKey {
    fn from((namespace, name): (N, M)) -> Self {
        Self::namespaced(namespace.as_ref(), name.as_ref())
    }
}

impl Ord for ObjectKey {
    fn cmp(&self, other: &Self) -> Ordering {
        let parts = self.text.as_bytes().split_at(self.name_start);
        parts.cmp(&other.text.as_bytes().split_at(other.name_start))
    }
}

impl PartialOrd for ObjectKey {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for ObjectKey {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(namespace) = self.namespace() {
            write!(formatter, "{namespace}/")?;
        }
        formatter.write_str(self.name())
    }
}

impl fmt::Debug for ObjectKey {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_string().fmt(formatter)
    }
}
