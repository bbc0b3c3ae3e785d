//! One object on its way through a call.

use super::report::{Outcome, Report};
use crate::client::CallExt;
use crate::manifest::Entry;
use crate::meta::ApiResource;
use crate::{Api, DynamicObject, Error, Kind, Resource};

/// The groups under `.k8s.io` that no CRD provides.
const BUILT_IN: &str = "admissionregistration apiextensions apiregistration certificates coordination discovery events \
    flowcontrol.apiserver internal.apiserver networking node rbac.authorization resource scheduling storage storagemigration";

pub(super) struct Item {
    pub outcome: Outcome,
    /// None unless it is to be sent.
    pub api: Option<Api<DynamicObject>>,
    /// What the server had before.
    pub live: Result<Option<DynamicObject>, Error>,
}

impl Item {
    #[inline]
    pub(super) fn new(entry: Entry) -> Self {
        Self {
            outcome: Outcome::new(entry),
            api: None,
            live: Ok(None),
        }
    }

    #[inline]
    pub(super) fn failed(entry: Entry, error: Error) -> Self {
        let mut item = Self::new(entry);
        item.outcome.result = Err(error);
        item
    }

    #[inline]
    pub(super) fn object(&self) -> &DynamicObject {
        self.outcome.entry.object()
    }

    #[inline]
    pub(super) fn has_failed(&self) -> bool {
        self.outcome.result.is_err()
    }

    /// The latest that the server has said of it.
    #[inline]
    pub(super) fn stored(&self) -> Option<&DynamicObject> {
        (self.outcome.applied()).or_else(|| self.live.as_ref().ok()?.as_ref())
    }

    /// The same for the objects that one list or watch can give.
    #[inline]
    pub(super) fn collection(&self) -> [String; 3] {
        let object = self.object();
        [
            object.api_version(),
            object.kind(),
            object.namespace().unwrap_or_default(),
        ]
        .map(str::to_owned)
    }

    #[inline]
    pub(super) fn has_kind_of(&self, other: &Self) -> bool {
        let (own, other) = (self.object(), other.object());
        (group(own), own.kind()) == (group(other), other.kind())
    }

    /// The write repeats the warnings.
    #[inline]
    pub(super) async fn read(&self) -> Result<Option<DynamicObject>, Error> {
        match &self.api {
            Some(api) => {
                api.get(self.object().name())
                    .on_warning(|_| {})
                    .optional()
                    .await
            }
            None => Ok(None),
        }
    }
}

#[inline]
pub(super) fn report(items: Vec<Item>) -> Report {
    Report(items.into_iter().map(|item| item.outcome).collect())
}

#[inline]
pub(super) fn group(object: &DynamicObject) -> &str {
    object.api_version().split_once('/').unwrap_or_default().0
}

/// The same for an object in any version.
#[inline]
pub(super) fn identity(object: &DynamicObject) -> [String; 4] {
    [
        group(object),
        object.kind(),
        object.namespace().unwrap_or_default(),
        object.name(),
    ]
    .map(str::to_owned)
}

#[inline]
pub(super) fn is_namespace(object: &DynamicObject) -> bool {
    (group(object), object.kind()) == ("", "Namespace")
}

#[inline]
pub(super) fn is_crd(object: &DynamicObject) -> bool {
    (group(object), object.kind()) == ("apiextensions.k8s.io", "CustomResourceDefinition")
}

#[inline]
pub(super) fn is_custom(object: &DynamicObject) -> bool {
    let is_built_in = |name| BUILT_IN.split(' ').any(|known| known == name);
    group(object).contains('.')
        && !group(object)
            .strip_suffix(".k8s.io")
            .is_some_and(is_built_in)
}

#[inline]
pub(super) fn has_status_subresource(resource: &ApiResource) -> bool {
    resource.subresources().iter().any(|name| name == "status")
}
