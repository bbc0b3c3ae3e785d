//! What an election shows to the rest of the program.

use k8s_runtime::connect::lock;
use std::sync::{Arc, Mutex};
use tokio::time::Instant;

/// Who leads, as far as a [`LeaderElection`](super::LeaderElection) knows. It is cheap to clone and to ask.
#[derive(Clone, Debug)]
pub struct LeaderStatus(Arc<Mutex<Observed>>);

#[derive(Debug, Default)]
struct Observed {
    holder: Option<String>,
    leads_until: Option<Instant>,
}

impl LeaderStatus {
    pub(super) fn new() -> Self {
        Self(Arc::default())
    }

    /// Whether this candidate's work is running, and its renew deadline has not passed.
    pub fn is_leader(&self) -> bool {
        let deadline = lock(&self.0).leads_until;
        deadline.is_some_and(|deadline| Instant::now() < deadline)
    }

    /// The identity in the Lease when it was last seen, if it had one.
    pub fn holder(&self) -> Option<String> {
        lock(&self.0).holder.clone()
    }

    pub(super) fn set_holder(&self, holder: Option<&str>) {
        lock(&self.0).holder = holder.map(str::to_owned);
    }

    pub(super) fn set_deadline(&self, deadline: Option<Instant>) {
        lock(&self.0).leads_until = deadline;
    }
}
