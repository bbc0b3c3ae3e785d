//! What the server has accepted in a dry run, and not stored.

use super::item::{Item, is_namespace};
use crate::manifest::crd_wait::Definition;
use crate::{DynamicObject, Error, ErrorKind, Kind, Resource};
use std::collections::{HashMap, HashSet};

#[derive(Default)]
pub(super) struct Rehearsed {
    namespaces: HashSet<String>,
    /// Whether each `apiVersion` and `kind` of a new or changed CRD is namespaced.
    kinds: HashMap<[String; 2], bool>,
}

impl Rehearsed {
    #[inline]
    pub(super) fn among(items: &[Item]) -> Self {
        let mut all = Self::default();
        for (item, object) in items
            .iter()
            .filter_map(|item| Some((item, item.outcome.applied()?)))
        {
            let spec = &object.content()["spec"];
            if is_namespace(object) {
                all.namespaces.insert(object.name().to_owned());
            } else if let Ok(crd) = object.to_typed::<Definition>()
                && !matches!(&item.live, Ok(Some(live)) if live.content()["spec"] == *spec)
            {
                let kind = crd.spec().names.kind.clone().unwrap_or_default();
                let versions = crd.api_versions().map(|version| [version, kind.clone()]);
                all.kinds
                    .extend(versions.map(|it| (it, spec["scope"] == "Namespaced")));
            }
        }
        all
    }

    /// None unless the object's CRD is new or changed.
    #[inline]
    pub(super) fn is_namespaced(&self, object: &DynamicObject) -> Option<bool> {
        self.kinds
            .get(&[object.api_version(), object.kind()].map(str::to_owned))
            .copied()
    }

    /// Whether the real apply may not have this failure.
    #[inline]
    pub(super) fn explains(&self, error: &Error, object: &DynamicObject) -> bool {
        let missing = error
            .status()
            .filter(|_| error.kind() == ErrorKind::NotFound)
            .map(|status| status.details());
        let lacks_namespace = missing.is_some_and(|it| {
            it.kind.as_deref() == Some("namespaces")
                && it
                    .name
                    .as_ref()
                    .is_some_and(|name| self.namespaces.contains(name))
        });
        // A server answers 500 to a field that the stored schema lacks.
        let misfits = matches!(error.code(), Some(400 | 422 | 500));
        lacks_namespace || misfits && self.is_namespaced(object).is_some()
    }
}
