//! Tells whoever runs a task about the writes that it makes, through whichever client.

use super::Pending;
use crate::error::Error;
use std::sync::Arc;

tokio::task_local! {
    pub(crate) static OBSERVER: Arc<dyn Observer>;
}

pub(crate) trait Observer: Send + Sync {
    /// None for a write that is of no interest.
    fn observe(self: Arc<Self>, call: &Pending) -> Option<Box<dyn Write>>;
}

/// One call. If it is dropped after `sent`, nobody knows what became of it.
pub(crate) trait Write: Send + Sync {
    fn sent(&mut self);
    fn answered(&mut self, body: &[u8]);
    fn failed(&mut self, error: &Error);
}

pub(super) fn observe(call: &Pending) -> Option<Box<dyn Write>> {
    if call.request.method.is_safe() {
        return None;
    }
    OBSERVER.try_with(Arc::clone).ok()?.observe(call)
}
