//! Leader election on a Lease.

mod candidate;
mod settings;
mod status;
mod term;

pub use status::LeaderStatus;

use self::candidate::Candidate;
use self::settings::Settings;
use crate::coordination::v1::Lease;
use crate::{Api, Client, Error};
use std::pin::Pin;
use std::time::Duration;

/// Lets one of several replicas work at a time. It shares a Lease with client-go's candidates too.
///
/// ```no_run
/// use k8s_api::{Client, Error, controller::LeaderElection};
///
/// # async fn work() -> Result<(), Error> { Ok(()) }
/// # async fn run(client: Client) -> Result<(), Error> {
/// LeaderElection::new(&client, "operators", "database-operator").run(work()).await
/// # }
/// ```
///
/// A clone has the same identity and the same [`status`](Self::status), and serves to run again.
#[derive(Clone, Debug)]
#[must_use = "an election does nothing until it is run"]
pub struct LeaderElection {
    leases: Api<Lease>,
    settings: Settings,
    status: LeaderStatus,
}

impl LeaderElection {
    /// An election on the Lease `name`, which is created if need be.
    pub fn new(client: &Client, namespace: impl AsRef<str>, name: impl Into<String>) -> Self {
        Self {
            leases: client.api::<Lease>().namespace(&namespace),
            settings: Settings::new(namespace.as_ref(), name.into()),
            status: LeaderStatus::new(),
        }
    }

    /// Names this candidate in the Lease. The default is the host's name and a random suffix.
    ///
    /// A Lease that an earlier run or another process holds under the same identity is waited for like any other.
    pub fn identity(mut self, identity: impl Into<String>) -> Self {
        self.settings.identity = identity.into();
        self
    }

    /// How long the others wait after the last renewal that they saw. It is rounded up to whole
    /// seconds. The default is 15 s.
    pub fn lease_duration(mut self, duration: Duration) -> Self {
        self.settings.lease_duration = duration;
        self
    }

    /// How long the work goes on after the last renewal was sent. The default is 10 s.
    pub fn renew_deadline(mut self, deadline: Duration) -> Self {
        self.settings.renew_deadline = deadline;
        self
    }

    /// How often a leader renews the Lease, and a standby looks at it. The default is 2 s.
    pub fn retry_period(mut self, period: Duration) -> Self {
        self.settings.retry_period = period;
        self
    }

    /// A handle that tells who leads, for readiness and metrics.
    pub fn status(&self) -> LeaderStatus {
        self.status.clone()
    }

    /// Waits for the Lease, runs `work` while renewing it, and releases it when the work succeeds.
    /// Work that fails may have left requests on their way, so then the Lease is left to run out.
    ///
    /// If the Lease is not renewed in time or has another holder, the work is dropped and this fails
    /// with the kind `LeadershipLost`. Controllers that the work has started stop too. Any other task
    /// that it has spawned is its own to stop.
    ///
    /// Settings that contradict each other are a `Config` error. A standby outlasts a server that is
    /// down, but fails once it has been refused for `renew_deadline`, as when it may not use the Lease.
    pub async fn run<T, E: From<Error>>(
        self,
        work: impl Future<Output = Result<T, E>>,
    ) -> Result<T, E> {
        let mut candidate = self.candidate()?;
        let since = term::campaign(&mut candidate).await?;
        term::serve(&mut candidate, since, work).await
    }

    /// As [`run`](Self::run), but a standby returns `Ok(())` when `shutdown` completes.
    ///
    /// A leader hands `shutdown` to the work, and holds the Lease until the work has ended itself.
    pub async fn run_until<S, W, E>(
        self,
        shutdown: S,
        work: impl FnOnce(Pin<Box<S>>) -> W,
    ) -> Result<(), E>
    where
        S: Future<Output = ()>,
        W: Future<Output = Result<(), E>>,
        E: From<Error>,
    {
        let mut candidate = self.candidate()?;
        let mut shutdown = Box::pin(shutdown);
        let won = tokio::select! {
            biased;
            () = &mut shutdown => None,
            won = term::campaign(&mut candidate) => Some(won?),
        };
        let Some(since) = won else {
            // Its claim may have been on its way.
            term::resign(&mut candidate).await;
            return Ok(());
        };
        term::serve(&mut candidate, since, work(shutdown)).await
    }

    /// The Lease's namespace and name.
    pub(super) fn lease(&self) -> (&str, &str) {
        (&self.settings.namespace, &self.settings.name)
    }

    fn candidate(self) -> Result<Candidate, Error> {
        self.settings.check()?;
        Ok(Candidate::new(self.leases, self.settings, self.status))
    }
}
