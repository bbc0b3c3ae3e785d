//! What a controller reads of a cache, beyond what users can.

use super::any_cache::AnyCache;
use super::subscription::Notice;
use super::{Cache, Subscription};
use crate::error::Error;
use crate::object::ObjectKey;
use crate::watch::Selection;
use std::sync::{Arc, Weak};
use std::task::{Context, Poll};

/// A trait, so that these methods are out of scope for users. None of them counts as a reconcile's read.
pub trait SourceCache<K> {
    /// Polls the changes from this call on.
    fn notices(
        &self,
    ) -> impl FnMut(&mut Context<'_>) -> Poll<Option<Notice<K>>> + Send + use<Self, K>;
    /// Includes the keys of the objects that do not decode.
    fn keys(&self) -> Vec<ObjectKey>;
    /// The last state of an object that decoded, and the error if its present state does not.
    fn look_up(&self, key: &ObjectKey) -> (Option<Arc<K>>, Option<Error>);
    fn selection(&self) -> &Selection;
    fn as_any(&self) -> &Weak<dyn AnyCache>;
}

impl<K: Send + Sync> SourceCache<K> for Cache<K> {
    fn notices(&self) -> impl FnMut(&mut Context<'_>) -> Poll<Option<Notice<K>>> + Send + use<K> {
        let subscription = Subscription::new(self.clone(), true);
        move |context| subscription.poll_notice(context)
    }

    fn keys(&self) -> Vec<ObjectKey> {
        let contents = self.0.store.read();
        let keys = contents.objects.iter().map(|(key, _)| key);
        keys.chain(contents.undecodable.keys()).cloned().collect()
    }

    fn look_up(&self, key: &ObjectKey) -> (Option<Arc<K>>, Option<Error>) {
        let contents = self.0.store.read();
        let object = contents.objects.get(key).cloned();
        (object, contents.undecodable.get(key).cloned())
    }

    fn selection(&self) -> &Selection {
        &self.0.watcher.settings.selection
    }

    fn as_any(&self) -> &Weak<dyn AnyCache> {
        &self.0.this
    }
}
