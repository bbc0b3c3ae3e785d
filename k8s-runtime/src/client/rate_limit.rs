//! A limit on how fast requests are sent.

use crate::connect::config::Rate;
use crate::error::{Error, ErrorKind};
use std::time::Duration;
use tokio::sync::Mutex;
use tokio::time::Instant;

pub(super) struct RateLimit {
    interval: Duration,
    /// How far ahead of the steady rate a burst may get.
    head_start: Duration,
    /// When the next request is due at the steady rate. The lock is fair and held while waiting,
    /// so calls go in order, and one that is dropped uses up nothing.
    due: Mutex<Option<Instant>>,
}

impl RateLimit {
    pub(super) fn new(Rate { per_second, burst }: Rate) -> Result<Self, Error> {
        if !(per_second >= 0.001 && burst > 0) {
            let message =
                "a rate limit needs 0.001 or more requests a second, and a burst of 1 or more";
            return Err(Error::new(ErrorKind::Config, message));
        }
        let interval = Duration::from_secs_f64(per_second.recip());
        Ok(Self {
            interval,
            head_start: interval * (burst - 1),
            due: Mutex::new(None),
        })
    }

    pub(super) async fn turn(&self) {
        let (mut due, now) = (self.due.lock().await, Instant::now());
        let steady = due.map_or(now, |due| due.max(now));
        let wait = (steady - now).saturating_sub(self.head_start);
        if !wait.is_zero() {
            tokio::time::sleep(wait).await;
        }
        *due = Some(steady + self.interval);
    }
}
