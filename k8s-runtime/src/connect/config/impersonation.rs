//! Whom to act as.

use std::fmt;

/// A user to act as, as `kubectl --as` names one.
///
/// ```
/// # use k8s_api::client::{Config, Impersonation};
///
/// let auditor = Impersonation::user("auditor").with_groups(["readers"]);
/// let config = Config::new("https://cluster.example")?.with_impersonation(auditor);
/// # Ok::<(), k8s_api::Error>(())
/// ```
#[derive(Clone)]
#[must_use]
pub struct Impersonation {
    /// What errors call it.
    pub(crate) name: String,
    pub(crate) user: String,
    pub(crate) uid: Option<String>,
    pub(crate) groups: Vec<String>,
    pub(crate) extra: Vec<(String, String)>,
}

impl Impersonation {
    /// The user of this name. A service account's is `system:serviceaccount:NAMESPACE:NAME`.
    pub fn user(name: impl Into<String>) -> Self {
        Self {
            name: "impersonation".to_owned(),
            user: name.into(),
            uid: None,
            groups: Vec::new(),
            extra: Vec::new(),
        }
    }

    /// Sets the user's UID.
    pub fn with_uid(mut self, uid: impl Into<String>) -> Self {
        self.uid = Some(uid.into());
        self
    }

    /// Adds groups.
    pub fn with_groups(mut self, groups: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.groups.extend(groups.into_iter().map(Into::into));
        self
    }

    /// Adds a value to the user's extra field `key`, which can hold several.
    pub fn with_extra(mut self, key: impl Into<String>, value: impl Into<String>) -> Self {
        self.extra.push((key.into(), value.into()));
        self
    }
}

/// Leaves out the extra fields, in which some authenticators keep tokens.
impl fmt::Debug for Impersonation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Impersonation")
            .field("user", &self.user)
            .field("uid", &self.uid)
            .field("groups", &self.groups)
            .finish_non_exhaustive()
    }
}
