//! What a hook is given.

use super::request::Request;
use super::{Denied, Operation};
use crate::Resource;
use crate::authentication::v1::UserInfo;
use crate::json::{self, Value};
use k8s_runtime::__private::Enclosed;
use k8s_runtime::connect::lock;
use std::fmt;
use std::sync::{Arc, Mutex};

pub(super) type Warnings = Arc<Mutex<Vec<String>>>;

/// One request that a server is about to carry out.
pub struct Review<K> {
    object: K,
    old_object: Option<K>,
    operation: Operation,
    user: UserInfo,
    is_dry_run: bool,
    warnings: Warnings,
}

impl<K: Resource> Review<K> {
    /// None for a request that passes unasked. A stored object that does not decode has to be able to be mended, or to go.
    pub(super) fn of(request: Request<'_, K>, warnings: Warnings) -> Result<Option<Self>, Denied> {
        let texts = [&request.object, &request.old_object].map(|it| it.as_ref().map(|it| it.text));
        let decode = |given: Option<Enclosed<'_, K>>, which: &str| {
            let misfit = |cause| {
                Denied::new(format!(
                    "the webhook cannot read {which} as a {}: {cause}",
                    K::KIND
                ))
            };
            given.map(|it| it.value).transpose().map_err(misfit)
        };
        let (object, old_object) = match (
            decode(request.object, "the object"),
            decode(request.old_object, "the stored object"),
        ) {
            (Ok(object), Ok(old)) => (object.or_else(|| old.clone()), old),
            (Ok(Some(mended)), Err(misfit)) => {
                lock(&warnings).push(misfit.to_string());
                (Some(mended), None)
            }
            (Err(_), Err(_)) if only_lets_go(texts) => return Ok(None),
            (Err(misfit), _) | (_, Err(misfit)) => return Err(misfit),
        };
        let incomplete = || Denied::new("the review has no object or no operation");
        let (object, operation) = object.zip(request.operation).ok_or_else(incomplete)?;
        Ok(Some(Self {
            object,
            old_object,
            operation,
            user: request.user.unwrap_or_default(),
            is_dry_run: request.is_dry_run == Some(true),
            warnings,
        }))
    }

    /// The object as it is to be stored, or the one that is to be deleted. In a create its name may still be empty.
    pub fn object(&self) -> &K {
        &self.object
    }

    /// That object, for a mutation to change and give back.
    pub fn into_object(self) -> K {
        self.object
    }

    /// The object as it is stored, unless this is a create or that object does not decode.
    pub fn old_object(&self) -> Option<&K> {
        self.old_object.as_ref()
    }

    /// What the request does.
    pub fn operation(&self) -> &Operation {
        &self.operation
    }

    /// Who sent it.
    pub fn user(&self) -> &UserInfo {
        &self.user
    }

    /// Whether nothing will be stored. The hook must then change nothing elsewhere either.
    pub fn is_dry_run(&self) -> bool {
        self.is_dry_run
    }

    /// Shows `text` to the sender, whether the request is allowed or not.
    pub fn warn(&self, text: impl Into<String>) {
        lock(&self.warnings).push(text.into());
    }
}

/// Whether the request changes no more than the finalizers of an object that is being deleted.
fn only_lets_go(texts: [Option<&str>; 2]) -> bool {
    let [new, old] = texts.map(|text| {
        let mut object: Value = text
            .and_then(|it| json::from_str(it).ok())
            .unwrap_or_default();
        if let Some(Value::Object(metadata)) = object.get_mut("metadata") {
            metadata.retain(|name, _| name != "finalizers" && name != "managedFields");
        }
        object
    });
    new == old && old["metadata"]["deletionTimestamp"].is_string()
}

impl<K> fmt::Debug for Review<K> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Review")
            .field("operation", &self.operation)
            .finish_non_exhaustive()
    }
}
