//! Applies a watcher's changes to a store.

use super::replaced::Replaced;
use super::store::{Contents, Store};
use super::subscription::Backlog;
use crate::client::{CallFuture, Refill};
use crate::error::{Error, ErrorKind};
use crate::object::{ObjectKey, Resource};
use crate::watch::machine::Machine;
use crate::watch::{Change, Watcher};
use std::collections::{BTreeMap, VecDeque};
use std::future::poll_fn;
use std::sync::Arc;
use std::task::Poll;

/// The room for changes that is kept after a page or a burst has needed more.
const USUAL_BATCH: usize = 16;

/// What a list that has not ended yet does to one name. It holds differences only, so the objects
/// that did not change are never in memory twice.
struct Staged<K> {
    removes: bool,
    object: Option<Arc<K>>,
    undecodable: Option<Error>,
}

impl<K> Default for Staged<K> {
    fn default() -> Self {
        Self {
            removes: false,
            object: None,
            undecodable: None,
        }
    }
}

struct Feed<K> {
    store: Arc<Store<K>>,
    /// Which of the cache's watches this is.
    part: usize,
    has_synced: bool,
    /// Present between `Syncing` and `Synced`.
    staged: Option<BTreeMap<ObjectKey, Staged<K>>>,
    replaced: Replaced<K>,
    reason_to_end: Option<Error>,
}

/// Ends when any of the watches does.
pub(super) fn run<K: Resource>(watcher: &Watcher<K>, store: &Arc<Store<K>>) -> CallFuture<()> {
    let of = |(part, settings)| {
        run_part(
            Machine::new(settings, watcher.transform.clone()),
            store.clone(),
            part,
        )
    };
    let mut parts = Vec::from_iter(watcher.settings.parts().into_iter().enumerate().map(of));
    Box::pin(poll_fn(move |context| {
        match (parts.iter_mut()).any(|part| part.as_mut().poll(context).is_ready()) {
            true => Poll::Ready(()),
            false => Poll::Pending,
        }
    }))
}

fn run_part<K: Resource>(
    mut machine: Machine<K>,
    store: Arc<Store<K>>,
    part: usize,
) -> CallFuture<()> {
    // Made out here, so that the cache is marked as ended even if the future never runs.
    let mut feed = Feed {
        store,
        part,
        has_synced: false,
        staged: None,
        replaced: Replaced::default(),
        reason_to_end: None,
    };
    Box::pin(async move {
        let mut batch = VecDeque::new();
        loop {
            let outcome = machine.refill(&mut batch).await;
            while let Some(Ok(change)) = batch.pop_front() {
                feed.apply(change, &mut machine);
            }
            batch.shrink_to(USUAL_BATCH);
            if let Err(error) = outcome {
                return feed.end(error);
            }
        }
    })
}

impl<K: Resource> Feed<K> {
    fn end(mut self, error: Error) {
        tracing::error!(target: "k8s_api", %error, "the cache has stopped");
        self.reason_to_end = Some(error);
    }

    fn apply(&mut self, change: Change<K>, machine: &mut Machine<K>) {
        match (change, &mut self.staged) {
            (Change::Added(object) | Change::Modified(object), None) => {
                let key = machine.differ.known.key_of(object.metadata());
                let object = self.replaced.share(object, &mut machine.spares);
                let old = self.store.write().put(key, object);
                if let Some(old) = old {
                    self.replaced.keep(old);
                }
            }
            (Change::Added(object) | Change::Modified(object), Some(staged)) => {
                let key = machine.differ.known.key_of(object.metadata());
                let entry = staged.entry(key).or_default();
                (entry.object, entry.undecodable) = (Some(Arc::new(object)), None);
            }
            (Change::Deleted { key, last }, None) => {
                self.store.write().remove(&key, last.map(Arc::new))
            }
            (Change::Deleted { key, .. }, Some(staged)) => {
                let contents = self.store.read();
                staged.remove(&key);
                if contents.objects.get(&key).is_some() || contents.undecodable.contains_key(&key) {
                    staged.entry(key).or_default().removes = true;
                }
            }
            (Change::Undecodable(error), staged) => {
                match (error.object().map(ObjectKey::from), staged) {
                    (Some(key), Some(staged)) => {
                        staged.entry(key).or_default().undecodable = Some(error)
                    }
                    (Some(key), None) => self.store.write().put_undecodable(key, error),
                    (None, _) => {}
                }
            }
            (Change::Syncing, staged) => *staged = Some(BTreeMap::new()),
            (Change::Synced, staged) => {
                let is_first = !std::mem::replace(&mut self.has_synced, true);
                let mut contents = self.store.write();
                (contents.watermarks).begin_anew(self.part, machine.list_began);
                swap_in(&mut contents, staged.take().unwrap_or_default(), is_first);
                drop(contents);
                (self.store.health).change(self.part, &mut |health| {
                    (health.is_synced, health.error) = (true, None)
                });
            }
            (Change::Interrupted(error), _) => (self.store.health)
                .change(self.part, &mut |health| health.error = Some(error.clone())),
            (Change::Resumed, _) => {
                (self.store.health).change(self.part, &mut |health| health.error = None)
            }
        }
    }
}

fn swap_in<K: Resource>(
    contents: &mut Contents<K>,
    staged: BTreeMap<ObjectKey, Staged<K>>,
    is_first: bool,
) {
    for (key, staged) in staged {
        if staged.removes {
            contents.remove(&key, None);
        }
        if let Some(object) = staged.object {
            contents.put(key.clone(), object);
        }
        if let Some(error) = staged.undecodable {
            contents.put_undecodable(key, error);
        }
    }
    if is_first {
        contents.objects.compact();
    } else {
        contents.each_backlog(Backlog::note_gap);
    }
}

impl<K> Drop for Feed<K> {
    fn drop(&mut self) {
        let error = self.reason_to_end.take().unwrap_or_else(|| {
            let message = "the cache has stopped: it needs the tokio runtime in which it was made";
            Error::new(ErrorKind::Config, message)
        });
        (self.store.health).change(self.part, &mut |health| {
            (health.has_ended, health.error) = (true, Some(error.clone()))
        });
        let mut contents = self.store.write();
        contents.has_ended = true;
        contents.each_backlog(Backlog::end);
    }
}
