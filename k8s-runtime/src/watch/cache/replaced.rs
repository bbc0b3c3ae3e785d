//! The objects that the latest events replaced, kept so that the next ones can use their memory.

use crate::object::Resource;
use std::collections::VecDeque;
use std::mem::replace;
use std::sync::Arc;

/// Enough for the events that arrive together while a watch keeps up.
const MOST_KEPT: usize = 4;

/// Oldest first, since subscribers have had the longest to let go of that one.
pub(super) struct Replaced<K>(VecDeque<Arc<K>>);

impl<K> Default for Replaced<K> {
    fn default() -> Self {
        Self(VecDeque::new())
    }
}

impl<K: Resource> Replaced<K> {
    pub fn keep(&mut self, object: Arc<K>) {
        // JSON is never decoded over another object.
        if K::__RECORD.has_protobuf() {
            if self.0.len() == MOST_KEPT {
                self.0.pop_front();
            }
            self.0.push_back(object);
        }
    }

    /// Moves `object` into the place of one that nobody else holds, and that one to `spares`.
    pub fn share(&mut self, object: K, spares: &mut Vec<K>) -> Arc<K> {
        if spares.len() < MOST_KEPT
            && let Some(mut shared) = self.0.pop_front_if(|kept| Arc::get_mut(kept).is_some())
            && let Some(place) = Arc::get_mut(&mut shared)
        {
            spares.push(replace(place, object));
            return shared;
        }
        Arc::new(object)
    }
}
