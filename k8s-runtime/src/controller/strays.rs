//! Follows the objects that have left a controller's selector with its finalizer on them.
//!
//! Another instance may use the same finalizer for other objects, so only those that were this one's count:
//! the ones that it has reconciled, and the ones whose finalizer was added by its selector's field manager.

use super::finalizer::Finalizers;
use super::source::Feeder;
use super::workers::Outcome;
use super::{Action, ControllerHandle, Step};
use crate::client::{EachItem, Items};
use crate::meta::v1::{ManagedFieldsEntry, ObjectMeta, PartialObjectMetadata};
use crate::meta::{ObjectKey, Resource};
use crate::transport::lock;
use crate::value::RawJson;
use crate::watch::{Change, Selection, Watcher, fnv1a};
use serde_json::json;
use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;
use tokio::time::Instant;

/// The head start of an instance that selects the object now.
const HEAD_START: Duration = Duration::from_secs(2);
/// No object leaves a selector by one of these. A pod's node is set once.
const FIXED_FIELDS: [&str; 3] = ["metadata.name", "metadata.namespace", "spec.nodeName"];

pub(super) struct Strays {
    /// The controller's own, without what an object can leave.
    wider: Selection,
    pub manager: String,
    known: Mutex<HashMap<ObjectKey, Known>>,
}

struct Known {
    uid: Option<String>,
    deleted: Option<Instant>,
}

impl Strays {
    /// None if no object can leave `selection`.
    pub fn of(selection: &Selection) -> Option<Arc<Self>> {
        let query = |name| selection.list.request.query(name).unwrap_or_default();
        let (labels, fields) = (query("labelSelector"), query("fieldSelector"));
        let (fixed, changing): (Vec<&str>, Vec<&str>) = (fields.split(','))
            .filter(|term| !term.trim().is_empty())
            .partition(|term| is_fixed(term));
        if labels.trim().is_empty() && changing.is_empty() {
            return None;
        }
        let mut wider = selection.clone();
        wider.list.request.remove_query("labelSelector");
        (wider.list.request).set_query("fieldSelector", &fixed.join(","));
        Some(Arc::new(Self {
            wider,
            manager: format!("finalizers-{:016x}", fnv1a(&format!("{labels}\n{fields}"))),
            known: Mutex::default(),
        }))
    }

    /// For an object that the controller's cache has.
    pub fn claim(&self, key: &ObjectKey, object: &ObjectMeta) {
        let mut known = lock(&self.known);
        if object.deletion_timestamp.is_none()
            && !object.finalizers().is_empty()
            && known.get(key).is_none_or(|known| known.uid != object.uid)
        {
            let uid = object.uid.clone();
            known.insert(key.clone(), Known { uid, deleted: None });
        }
    }

    /// The clean-up of an object that the controller's cache lacks, if it is being deleted.
    pub fn clean_up<K: Resource>(&self, key: &ObjectKey, step: Step<K>) -> Option<Outcome> {
        let (uid, deleted) = {
            let known = lock(&self.known);
            let known = known.get(key)?;
            (known.uid.clone(), known.deleted?)
        };
        let list = self.wider.list_within(key.namespace(), Some(key.name()));
        Some(Box::pin(async move {
            let wait = HEAD_START.saturating_sub(deleted.elapsed());
            if !wait.is_zero() {
                return Ok(Action::requeue_after(wait));
            }
            let mut objects = Items::new(EachItem::<K>::new(list));
            while let Some(object) = objects.try_next().await? {
                let found = object.metadata();
                if found.uid == uid && found.deletion_timestamp.is_some() {
                    return step(Arc::new(object)).await;
                }
            }
            Ok(Action::done())
        }))
    }

    #[inline(never)]
    pub fn feeder(
        self: Arc<Self>,
        finalizers: Arc<Finalizers>,
        controller: ControllerHandle,
    ) -> Feeder {
        let watcher = Watcher::<PartialObjectMetadata>::of(self.wider.clone());
        let mut changes = watcher.metadata_only().changes();
        Box::pin(async move {
            while let Some(change) = changes.next().await {
                match change {
                    Ok(Change::Added(object) | Change::Modified(object)) => {
                        if self.has_begun_deletion(&object.metadata, &finalizers) {
                            controller.add(vec![ObjectKey::of(&object)]);
                        }
                    }
                    Ok(Change::Deleted { key, .. }) => drop(lock(&self.known).remove(&key)),
                    Ok(_) => {}
                    Err(error) => {
                        tracing::error!(target: "k8s_api", %error, "objects that leave the selector will keep their finalizers");
                    }
                }
            }
            std::future::pending().await
        })
    }

    /// True once for each object of ours.
    fn has_begun_deletion(&self, object: &ObjectMeta, finalizers: &Finalizers) -> bool {
        if object.deletion_timestamp.is_none() || !finalizers.any_is_on(object) {
            return false;
        }
        let (key, mut all) = (ObjectKey::from(object), lock(&self.known));
        let has_added_one = |entry: &ManagedFieldsEntry| {
            let fields = entry
                .fields_v1
                .as_ref()
                .map(RawJson::to_value)
                .unwrap_or_default();
            let added = &fields["f:metadata"]["f:finalizers"];
            entry.manager.as_ref() == Some(&self.manager)
                && (finalizers.names.iter())
                    .any(|name| added.get(format!("v:{}", json!(name))).is_some())
        };
        let is_news = match all.get(&key).filter(|known| known.uid == object.uid) {
            Some(known) => known.deleted.is_none(),
            None => object.managed_fields().iter().any(has_added_one),
        };
        if is_news {
            let (uid, deleted) = (object.uid.clone(), Some(Instant::now()));
            all.insert(key, Known { uid, deleted });
        }
        is_news
    }
}

fn is_fixed(term: &str) -> bool {
    let Some((field, value)) = term.split_once('=') else {
        return false;
    };
    // An unscheduled pod does leave `spec.nodeName=`. An escape may hide a comma.
    FIXED_FIELDS.contains(&field.trim())
        && !value.trim_start_matches('=').is_empty()
        && !value.contains('\\')
}
