//! Runs a scenario once for each fault that could befall an operator in it.

mod answers;
mod fault;
mod journal;
mod operator;
mod plan;
mod proxy;
mod run;
mod scrub;
mod state;

use self::operator::StartOperator;
use super::pods::Rule;
use super::{LocalCluster, PodOutcome};
use crate::core::v1::Pod;
use crate::json::Value;
use crate::{Client, Error};
use std::fmt::{self, Display};
use std::pin::Pin;
use std::sync::Arc;
use std::time::Duration;

/// A scenario or a check, with its error as text.
type Step<'a> = Box<dyn Fn(Client) -> Pin<Box<dyn Future<Output = Result<(), String>> + 'a>> + 'a>;
type LeaveOut<'a> = Box<dyn Fn(&mut Value) + 'a>;

/// Finds the bugs that show only after a crash, a lost answer, a refused write, a stale read or a missed change.
///
/// It runs the scenario undisturbed, and notes the operator's writes and the objects that are left. Then it runs it
/// again for each fault, in a new [`Sandbox`](super::Sandbox), and fails if the scenario fails or something else is left.
/// The manual's page `trials` has the faults, and what is compared.
///
/// # Examples
///
/// ```no_run
/// use k8s_api::testing::{LocalCluster, Trial};
/// use k8s_api::{core::v1::{ConfigMap, Secret}, prelude::*};
/// use std::time::Duration;
/// # async fn operator(_: Client) -> Result<(), k8s_api::Error> { Ok(()) }
///
/// # async fn test() -> Result<(), k8s_api::Error> {
/// let cluster = LocalCluster::builder().controllers().shared().await?;
/// Trial::new(cluster)
///     .operator(operator)
///     .scenario(|client| async move {
///         client.api::<ConfigMap>().default_namespace().create(&ConfigMap::named("orders")).await?;
///         let secrets = client.api::<Secret>().default_namespace();
///         secrets.wait_until("orders", Duration::from_secs(20), |_| true).await.map(drop)
///     })
///     .run()
///     .await
/// # }
/// ```
#[must_use = "a trial does nothing until it is run"]
pub struct Trial<'a> {
    cluster: &'a LocalCluster,
    operator: Option<StartOperator<'a>>,
    scenario: Option<Step<'a>>,
    checks: Vec<Step<'a>>,
    left_out: Vec<LeaveOut<'a>>,
    pods: Option<Rule>,
    only: Option<String>,
    concurrency: usize,
    settle_timeout: Duration,
}

impl<'a> Trial<'a> {
    /// A trial in `cluster`, which has to have the operator's CRDs unless its manager creates them.
    pub fn new(cluster: &'a LocalCluster) -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self {
            cluster,
            operator: None,
            scenario: None,
            checks: Vec::new(),
            left_out: Vec::new(),
            pods: None,
            only: None,
            concurrency: (4 * cores).min(16),
            settle_timeout: Duration::from_secs(15),
        }
    }

    /// Runs the operator for as long as it is polled. Each start has a tokio runtime of its own, which a crash ends.
    /// Make in here all that a restart would lose.
    pub fn operator<F, E: Display + 'static>(mut self, operator: impl Fn(Client) -> F + 'a) -> Self
    where
        F: Future<Output = Result<(), E>> + Send + 'static,
    {
        self.operator = Some(Box::new(move |client| Box::pin(told(operator(client)))));
        self
    }

    /// Acts as a user would, and waits for what it expects. It begins when the operator watches, and may panic to fail.
    pub fn scenario<F, E: Display + 'a>(mut self, scenario: impl Fn(Client) -> F + 'a) -> Self
    where
        F: Future<Output = Result<(), E>> + 'a,
    {
        self.scenario = Some(Box::new(move |client| Box::pin(told(scenario(client)))));
        self
    }

    /// Adds a condition for the end of every run, as on state outside the cluster. It is tried until it succeeds or the
    /// `settle_timeout` is over. The client's default namespace tells the runs apart.
    pub fn check<F, E: Display + 'a>(mut self, check: impl Fn(Client) -> F + 'a) -> Self
    where
        F: Future<Output = Result<(), E>> + 'a,
    {
        self.checks
            .push(Box::new(move |client| Box::pin(told(check(client)))));
        self
    }

    /// Lets `edit` remove from each object what may differ between runs. An object that is made `Null` is left out whole.
    ///
    /// # Examples
    ///
    /// ```no_run
    /// # fn test(trial: k8s_api::testing::Trial) {
    /// let trial = trial.leave_out(|object| {
    ///     if object["kind"] == "Secret" {
    ///         object["data"]["password"].take();
    ///     }
    /// });
    /// # }
    /// ```
    pub fn leave_out(mut self, edit: impl Fn(&mut Value) + 'a) -> Self {
        self.left_out.push(Box::new(edit));
        self
    }

    /// As [`Sandbox::pods`](super::Sandbox::pods), for every run.
    pub fn pods(mut self, rule: impl Fn(&Pod) -> PodOutcome + Send + Sync + 'static) -> Self {
        self.pods = Some(Arc::new(rule));
        self
    }

    /// After an undisturbed run, tries this one fault, as a failure has named it.
    pub fn only(mut self, fault: impl Into<String>) -> Self {
        self.only = Some(fault.into());
        self
    }

    /// How many runs go on at once. The default is four for each core, and at most 16.
    pub fn concurrency(mut self, runs: usize) -> Self {
        self.concurrency = runs;
        self
    }

    /// How long after the scenario the objects may take to become those of the undisturbed run. The default is 15 s.
    pub fn settle_timeout(mut self, timeout: Duration) -> Self {
        self.settle_timeout = timeout;
        self
    }

    /// Runs the trial, and stops at the first fault that the operator does not get over. A long one shows its progress on stderr.
    ///
    /// # Errors
    ///
    /// `TrialFailed` for such a fault. `Config` if the trial cannot judge: an undisturbed run fails, two of them
    /// differ, the operator writes nothing, or it needs a cluster of its own.
    pub async fn run(self) -> Result<(), Error> {
        Box::pin(plan::run(&self)).await
    }
}

async fn told<E: Display>(outcome: impl Future<Output = Result<(), E>>) -> Result<(), String> {
    outcome.await.map_err(|error| format!("{error:#}"))
}

impl fmt::Debug for Trial<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("Trial").field(self.cluster).finish()
    }
}
