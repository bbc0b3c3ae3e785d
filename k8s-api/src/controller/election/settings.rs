//! What an election is told, and whether that is safe.

use crate::controller::host;
use crate::error::{Error, ErrorKind};
use std::time::Duration;

const LONGEST_LEASE: Duration = Duration::from_secs(i32::MAX as u64);

#[derive(Clone, Debug)]
pub struct Settings {
    pub namespace: String,
    pub name: String,
    /// `namespace/name`, for messages.
    pub path: String,
    pub identity: String,
    pub lease_duration: Duration,
    pub renew_deadline: Duration,
    pub retry_period: Duration,
}

impl Settings {
    pub fn new(namespace: &str, name: String) -> Self {
        Self {
            path: format!("{namespace}/{name}"),
            namespace: namespace.to_owned(),
            name,
            identity: format!("{}_{:016x}", host::name(), fastrand::u64(..)),
            lease_duration: Duration::from_secs(15),
            renew_deadline: Duration::from_secs(10),
            retry_period: Duration::from_secs(2),
        }
    }

    /// Durations that pass are also short enough to add to an instant.
    pub fn check(&self) -> Result<(), Error> {
        let (lease, renew, retry) = (self.lease_duration, self.renew_deadline, self.retry_period);
        let why = if self.identity.is_empty() {
            "the identity is empty".to_owned()
        } else if retry.is_zero() {
            "retry_period is zero".to_owned()
        } else if lease > LONGEST_LEASE {
            format!("lease_duration ({lease:?}) is more than a Lease can hold")
        } else if lease <= renew {
            format!("lease_duration ({lease:?}) must be longer than renew_deadline ({renew:?})")
        } else if renew <= retry.saturating_add(retry / 5) {
            format!("renew_deadline ({renew:?}) must be over 1.2 times retry_period ({retry:?})")
        } else {
            return Ok(());
        };
        let message = format!("cannot stand for the lease {:?}: {why}", self.path);
        Err(Error::new(ErrorKind::Config, message))
    }

    /// Rounded up: the others may wait too long, but never too little.
    pub fn lease_seconds(&self) -> i32 {
        let seconds = self.lease_duration.as_nanos().div_ceil(1_000_000_000);
        i32::try_from(seconds).unwrap_or(i32::MAX)
    }

    /// Leaves time for another request after one that hangs.
    pub fn request_timeout(&self) -> Duration {
        self.renew_deadline / 2
    }
}
