use std::time::Duration;

/// Pauses that double with each failure in a row.
#[derive(Clone, Copy, Debug)]
pub struct Backoff {
    pub first: Duration,
    pub longest: Duration,
}

impl Backoff {
    pub const fn new(first: Duration, longest: Duration) -> Self {
        Self { first, longest }
    }

    /// Between half of the full pause and all of it, so that those who failed together come back apart.
    pub fn after(self, failures: u32) -> Duration {
        let factor = 2_u32.saturating_pow(failures.saturating_sub(1));
        let half = self.first.saturating_mul(factor).min(self.longest) / 2;
        half.saturating_add(half.mul_f64(fastrand::f64()))
    }
}
