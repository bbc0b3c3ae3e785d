//! What a socket and the HTTP/2 connection above it tell each other.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::time::Instant;

use super::lock;

#[derive(Clone)]
pub(super) struct Activity(Arc<Shared>);

struct Shared {
    requests: AtomicUsize,
    last_read: Mutex<Instant>,
    is_dead: AtomicBool,
}

impl Activity {
    pub(super) fn new() -> Self {
        Self(Arc::new(Shared {
            requests: AtomicUsize::new(0),
            last_read: Mutex::new(Instant::now()),
            is_dead: AtomicBool::new(false),
        }))
    }

    pub(super) fn note_request(&self) {
        self.0.requests.fetch_add(1, Relaxed);
    }

    /// How many HTTP/2 requests have been sent.
    pub(super) fn requests(&self) -> usize {
        self.0.requests.load(Relaxed)
    }

    /// Gives the time since the read before.
    pub(super) fn note_read(&self) -> Duration {
        let now = Instant::now();
        now - std::mem::replace(&mut *lock(&self.0.last_read), now)
    }

    pub(super) fn last_read(&self) -> Instant {
        *lock(&self.0.last_read)
    }

    /// Has the next read fail, which gives each request on the connection the reason.
    pub(super) fn declare_dead(&self) {
        self.0.is_dead.store(true, Relaxed);
    }

    pub(super) fn is_dead(&self) -> bool {
        self.0.is_dead.load(Relaxed)
    }
}
