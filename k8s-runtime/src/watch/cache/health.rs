//! Whether a cache is current.

use crate::connect::transport::lock;
use crate::error::Error;
use std::sync::Mutex;
use tokio::sync::watch;
use tokio::time::Instant;

#[derive(Clone, Default)]
pub struct Health {
    pub is_synced: bool,
    pub has_ended: bool,
    pub error: Option<Error>,
    /// When the first of the errors that have come since it was last current did.
    pub failing_since: Option<Instant>,
}

/// The health of each of a cache's watches, and of the cache, which is as bad as the worst.
pub(super) struct Healths {
    parts: Mutex<Vec<Health>>,
    pub whole: watch::Sender<Health>,
}

impl Healths {
    pub fn new(parts: usize) -> Self {
        Self {
            parts: Mutex::new(vec![Health::default(); parts]),
            whole: watch::Sender::default(),
        }
    }

    pub fn error_of(&self, part: usize) -> Option<Error> {
        lock(&self.parts)[part].error.clone()
    }

    pub fn change(&self, part: usize, change: &mut dyn FnMut(&mut Health)) {
        let mut parts = lock(&self.parts);
        let own = &mut parts[part];
        change(own);
        let since = own.failing_since.unwrap_or_else(Instant::now);
        own.failing_since = own.error.as_ref().map(|_| since);
        // The first watch to end has the reason, and takes the others with it.
        if !self.whole.borrow().has_ended {
            let worst = parts
                .iter()
                .max_by_key(|it| (it.has_ended, it.error.is_some()));
            self.whole.send_replace(Health {
                is_synced: parts.iter().all(|it| it.is_synced),
                failing_since: parts.iter().filter_map(|it| it.failing_since).min(),
                ..worst.cloned().unwrap_or_default()
            });
        }
    }
}
