//! The pace of a wait that asks again and again.

use super::CallFuture;
use std::time::Duration;
use tokio::time::{Instant, sleep};

const FIRST_PAUSE: Duration = Duration::from_millis(20);
const LONGEST_PAUSE: Duration = Duration::from_millis(500);

/// A time limit for `k8s-api`, which by default does not depend on tokio itself.
#[derive(Clone, Copy)]
pub struct Deadline {
    began: Instant,
    /// The time that was allowed, for messages.
    pub limit: Duration,
}

impl Deadline {
    /// Starts the clock.
    pub fn after(limit: Duration) -> Self {
        let began = Instant::now();
        Self { began, limit }
    }

    fn remaining(self) -> Duration {
        self.limit.saturating_sub(self.began.elapsed())
    }

    /// Sleeps for longer as the wait goes on, and says whether there is time left.
    pub fn pause(self) -> CallFuture<bool> {
        Box::pin(async move {
            let pause = (self.began.elapsed() / 4).clamp(FIRST_PAUSE, LONGEST_PAUSE);
            sleep(pause.min(self.remaining())).await;
            !self.remaining().is_zero()
        })
    }

    /// The result of `work`, or `None` if the time runs out first.
    pub async fn run<T>(self, work: impl Future<Output = T>) -> Option<T> {
        tokio::time::timeout(self.remaining(), work).await.ok()
    }
}
