//! Makes one stream of the changes in several namespaces.

use super::Change;
use crate::client::{Items, Refill};
use crate::error::Error;
use std::collections::VecDeque;
use std::future::poll_fn;
use std::task::Poll;

struct Part<K> {
    changes: Items<Change<K>>,
    is_syncing: bool,
    is_interrupted: bool,
}

struct Merged<K> {
    /// The one that was read last goes to the back, so that a busy one holds up no other.
    parts: VecDeque<Part<K>>,
    has_told_syncing: bool,
}

pub(super) fn merged<K: Send + 'static>(mut streams: Vec<Items<Change<K>>>) -> Items<Change<K>> {
    if streams.len() == 1 {
        return streams.remove(0);
    }
    let part = |changes| Part {
        changes,
        is_syncing: true,
        is_interrupted: false,
    };
    Items::new(Merged {
        parts: streams.into_iter().map(part).collect(),
        has_told_syncing: false,
    })
}

impl<K: Send + 'static> Refill for Merged<K> {
    type Item = Change<K>;

    async fn refill(
        &mut self,
        batch: &mut VecDeque<Result<Change<K>, Error>>,
    ) -> Result<bool, Error> {
        let next = poll_fn(|context| {
            for _ in 0..self.parts.len() {
                self.parts.rotate_left(1);
                if let Some(Poll::Ready(next)) = self
                    .parts
                    .back_mut()
                    .map(|part| part.changes.poll_item(context))
                {
                    return Poll::Ready(next);
                }
            }
            Poll::Pending
        });
        let Some(change) = next.await.transpose()? else {
            return Ok(false);
        };
        batch.extend(self.for_the_whole(change).map(Ok));
        Ok(true)
    }
}

impl<K> Merged<K> {
    /// The whole is syncing or interrupted while any part is.
    fn for_the_whole(&mut self, change: Change<K>) -> Option<Change<K>> {
        let part = self.parts.back_mut()?;
        let was_interrupted = part.is_interrupted;
        match change {
            Change::Syncing => part.is_syncing = true,
            Change::Synced => (part.is_syncing, part.is_interrupted) = (false, false),
            Change::Interrupted(_) => part.is_interrupted = true,
            Change::Resumed => part.is_interrupted = false,
            _ => {}
        }
        let is_current = || {
            self.parts
                .iter()
                .all(|part| !part.is_syncing && !part.is_interrupted)
        };
        match change {
            Change::Syncing if self.has_told_syncing => None,
            Change::Syncing => {
                self.has_told_syncing = true;
                Some(change)
            }
            Change::Synced | Change::Resumed if !is_current() => None,
            Change::Synced | Change::Resumed => match std::mem::take(&mut self.has_told_syncing) {
                true => Some(Change::Synced),
                false => was_interrupted.then_some(Change::Resumed),
            },
            change => Some(change),
        }
    }
}
