//! What a controller counts as it works, for a manager's `/metrics`.

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use std::time::Duration;

/// controller-runtime's, so that the two can be summed.
const RECONCILE_BUCKETS: [f64; 40] = [
    0.005, 0.01, 0.025, 0.05, 0.1, 0.15, 0.2, 0.25, 0.3, 0.35, 0.4, 0.45, 0.5, 0.6, 0.7, 0.8, 0.9,
    1.0, 1.25, 1.5, 1.75, 2.0, 2.5, 3.0, 3.5, 4.0, 4.5, 5.0, 6.0, 7.0, 8.0, 9.0, 10.0, 15.0, 20.0,
    25.0, 30.0, 40.0, 50.0, 60.0,
];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Failure {
    Error,
    Terminal,
    Panic,
    Timeout,
}

#[derive(Clone)]
pub(super) struct Meters {
    pub successes: Counter,
    pub requeues: Counter,
    pub errors: Counter,
    pub terminal_errors: Counter,
    pub panics: Counter,
    pub timeouts: Counter,
    pub adds: Counter,
    pub retries: Counter,
    pub reconcile_time: Histogram,
    pub work_duration: Histogram,
    pub queue_duration: Histogram,
}

impl Default for Meters {
    fn default() -> Self {
        let by_tens = || Histogram::new(exponential_buckets(1e-8, 10.0, 12));
        Self {
            successes: Counter::default(),
            requeues: Counter::default(),
            errors: Counter::default(),
            terminal_errors: Counter::default(),
            panics: Counter::default(),
            timeouts: Counter::default(),
            adds: Counter::default(),
            retries: Counter::default(),
            reconcile_time: Histogram::new(RECONCILE_BUCKETS),
            work_duration: by_tens(),
            queue_duration: by_tens(),
        }
    }
}

impl Meters {
    pub fn count(&self, failure: Failure) {
        self.errors.inc();
        self.retries.inc_by(u64::from(failure != Failure::Terminal));
        self.terminal_errors
            .inc_by(u64::from(failure == Failure::Terminal));
        self.panics.inc_by(u64::from(failure == Failure::Panic));
        self.timeouts.inc_by(u64::from(failure == Failure::Timeout));
    }

    pub fn observe(&self, reconcile: Duration) {
        self.reconcile_time.observe(reconcile.as_secs_f64());
        self.work_duration.observe(reconcile.as_secs_f64());
    }
}
