//! Follows the objects that have left a controller's selector with its finalizer on them.
//!
//! Another instance may use the same finalizer for other objects, so only those that were this one's count:
//! the ones that its selector has claimed, and the ones that it has reconciled and no other selector has claimed.

use super::finalizer::Finalizers;
use super::handle::Feeder;
use super::{Action, ControllerHandle, ReconcileFuture, Reconciler, claim};
use crate::meta::v1::{ObjectMeta, PartialObjectMetadata};
use crate::watch::Change;
use crate::{ObjectKey, Resource};
use k8s_runtime::client::Boxed;
use k8s_runtime::connect::lock;
use k8s_runtime::watch::Selection;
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
    finalizers: Arc<Finalizers>,
    known: Mutex<HashMap<ObjectKey, Known>>,
    /// The uid of each object that this has claimed, and whether it was being deleted by then.
    /// Instances whose selectors overlap would otherwise take it from each other without end.
    claimed: Mutex<HashMap<ObjectKey, (Option<String>, bool)>>,
}

struct Known {
    uid: Option<String>,
    deleted: Option<Instant>,
}

/// `selection` without what an object can leave, and its field manager. None if no object can leave it.
pub(super) fn widened(selection: &Selection) -> Option<(Selection, String)> {
    let [labels, fields] = selection.selectors();
    let (fixed, changing): (Vec<&str>, Vec<&str>) = (fields.split(','))
        .filter(|term| !term.trim().is_empty())
        .partition(|term| is_fixed(term));
    if labels.trim().is_empty() && changing.is_empty() {
        return None;
    }
    let wider = selection.clone().with_only_fields(&fixed.join(","));
    Some((wider, claim::manager(labels, fields)))
}

impl Strays {
    pub fn new(wider: Selection, finalizers: Arc<Finalizers>) -> Arc<Self> {
        Arc::new(Self {
            wider,
            finalizers,
            known: Mutex::default(),
            claimed: Mutex::default(),
        })
    }

    /// Notes an object of the controller's cache as this instance's. Gives the write that records that on the
    /// server, if one may be needed, which tells whether it changed the object.
    pub fn claim(
        self: &Arc<Self>,
        key: &ObjectKey,
        object: &ObjectMeta,
    ) -> Option<Boxed<'static, bool>> {
        let is_deleted = object.deletion_timestamp.is_some();
        let mut known = lock(&self.known);
        if !is_deleted
            && !object.finalizers().is_empty()
            && known.get(key).is_none_or(|known| known.uid != object.uid)
        {
            let uid = object.uid.clone();
            known.insert(key.clone(), Known { uid, deleted: None });
        }
        // A transform may have dropped `managedFields`. That costs a read only at the deletion.
        let may_be_anothers = self.finalizers.is_unclaimed(object)
            || (is_deleted && object.managed_fields().is_empty());
        let stage = (object.uid.clone(), is_deleted);
        if !may_be_anothers || lock(&self.claimed).get(key) == Some(&stage) {
            return None;
        }
        let (this, key, object) = (self.clone(), key.clone(), object.clone());
        Some(Box::pin(async move {
            let has_changed = this.finalizers.claim(&object).await?;
            lock(&this.claimed).insert(key, stage);
            Ok(has_changed)
        }))
    }

    /// The clean-up of an object that the controller's cache lacks, if it is being deleted.
    pub fn clean_up<K: Resource>(
        &self,
        key: &ObjectKey,
        reconciler: Reconciler<K>,
    ) -> Option<ReconcileFuture> {
        let (uid, deleted) = {
            let known = lock(&self.known);
            let known = known.get(key)?;
            (known.uid.clone(), known.deleted?)
        };
        let mut objects = self.wider.look_up::<K>(key);
        let finalizers = self.finalizers.clone();
        Some(Box::pin(async move {
            let wait = HEAD_START.saturating_sub(deleted.elapsed());
            if !wait.is_zero() {
                return Ok(Action::requeue_after(wait));
            }
            while let Some(object) = objects.try_next().await? {
                let found = object.metadata();
                if found.uid != uid || found.deletion_timestamp.is_none() {
                    continue;
                }
                // The claims are in `managedFields`, which a view lacks.
                let whole = match found.managed_fields {
                    Some(_) => None,
                    None => finalizers.current(found).await?,
                };
                if !finalizers.is_claimed_by_another(whole.as_ref().unwrap_or(found)) {
                    return reconciler(Arc::new(object)).await;
                }
            }
            Ok(Action::done())
        }))
    }

    #[inline(never)]
    pub fn feeder(self: Arc<Self>, controller: ControllerHandle) -> Feeder {
        let watcher = self.wider.clone().watcher::<PartialObjectMetadata>();
        let mut changes = watcher.metadata_only().changes();
        Box::pin(async move {
            while let Some(change) = changes.next().await {
                match change {
                    Ok(Change::Added(object) | Change::Modified(object)) => {
                        if self.has_begun_deletion(&object.metadata) {
                            controller.add(vec![ObjectKey::of(&object)]);
                        }
                    }
                    Ok(Change::Deleted { key, .. }) => {
                        lock(&self.known).remove(&key);
                        lock(&self.claimed).remove(&key);
                    }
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
    fn has_begun_deletion(&self, object: &ObjectMeta) -> bool {
        if object.deletion_timestamp.is_none() || !self.finalizers.any_is_on(object) {
            return false;
        }
        let (key, mut all) = (ObjectKey::from(object), lock(&self.known));
        let is_news = match all.get(&key).filter(|known| known.uid == object.uid) {
            Some(known) => known.deleted.is_none(),
            None => self.finalizers.is_claimed(object),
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
