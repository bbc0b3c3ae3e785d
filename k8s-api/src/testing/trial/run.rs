//! One run of the scenario, with one fault or none.

use super::fault::{Fault, Mishap};
use super::journal::{Journal, Side, Stray};
use super::operator::{Process, StartOperator};
use super::proxy::Proxy;
use super::state::State;
use super::{Step, Trial};
use crate::client::CallExt;
use crate::meta::ApiResource;
use crate::testing::removal::{let_go, remove_namespace};
use crate::testing::target::api_at;
use crate::testing::{Sandbox, misuse};
use crate::{Client, Error};
use k8s_runtime::error::panic::confined_future;
use k8s_runtime::testing::part::{Part, Webhooks};
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::hash::RandomState;
use std::sync::Arc;
use std::time::Duration;
use tokio::sync::watch;
use tokio::time::{Instant, sleep};

const POLL: Duration = Duration::from_millis(100);
/// How long nothing may have happened for the first run to be over. The others know what to wait for.
const FIRST_CALM: Duration = Duration::from_secs(2);
const CALM: Duration = Duration::from_millis(600);
/// The scenario of an operator that watches nothing begins after this long.
const LONGEST_START: Duration = Duration::from_secs(10);
/// An operator that ends is started again, as its pod would be, up to this often.
const MOST_RESTARTS: usize = 5;

/// What all the runs of a trial have in common.
pub(super) struct Stage<'a, 't> {
    pub trial: &'a Trial<'t>,
    pub operator: &'a StartOperator<'t>,
    pub scenario: &'a Step<'t>,
    pub webhooks: watch::Sender<Webhooks>,
    /// Stands in for Secrets' values.
    pub hasher: RandomState,
    /// The runs make namespaces, and have to see into them.
    pub is_wide: Cell<bool>,
    /// What any run has created outside its sandbox. A run that is cut short may not learn that it has too.
    pub made: RefCell<BTreeMap<String, Stray>>,
}

pub(super) struct Record {
    pub journal: Journal,
    pub verdict: Result<State, Flaw>,
}

pub(super) enum Flaw {
    Failed(String),
    /// How the objects differ from those expected.
    Differs(String),
}

struct Run<'a, 't> {
    stage: &'a Stage<'a, 't>,
    sandbox: &'a Sandbox<'t>,
    proxy: Arc<Proxy>,
    has_fault: bool,
}

impl Stage<'_, '_> {
    pub async fn run(
        &self,
        fault: Option<&Fault>,
        expected: Option<&State>,
    ) -> Result<Record, Error> {
        let cluster = self.trial.cluster;
        let sandbox = Sandbox::new(cluster, self.is_wide.get()).await?;
        if let Some(rule) = self.trial.pods.clone() {
            sandbox.pods(move |pod| rule(pod));
        }
        let proxy = Proxy::new(cluster, sandbox.namespace(), fault.cloned());
        let run = Run {
            stage: self,
            sandbox: &sandbox,
            proxy: proxy.clone(),
            has_fault: fault.is_some(),
        };
        let verdict = tokio::select! {
            biased;
            why = run.keep_operator() => why.map(|why| Err(Flaw::Failed(why))),
            () = run.outgrow_sandbox(expected.is_none()) => Ok(Err(Flaw::Failed("the run has outgrown its sandbox".to_owned()))),
            verdict = run.play(expected) => verdict,
        };
        proxy.life.send_modify(|life| life.number += 1);
        run.expire_leases().await?;
        let journal = std::mem::take(&mut *proxy.journal());
        let new = (journal.strays.clone().into_iter()).filter(|(_, stray)| stray.is_new);
        self.made.borrow_mut().extend(new);
        let made = Vec::from_iter(self.made.borrow().values().cloned());
        remove_strays(&cluster.client(), &made).await?;
        // The verdict stands, even if a webhook will not let an object go.
        drop(sandbox.remove().await);
        match &journal.trespass {
            Some(write) => Err(needs_own_cluster(&format!(
                "writes outside its sandbox ({write})"
            ))),
            None => Ok(Record {
                journal,
                verdict: verdict?,
            }),
        }
    }
}

pub(super) fn needs_own_cluster(reason: &str) -> Error {
    misuse(format!(
        "this trial {reason}, so it needs a cluster of its own: use `start()` in place of `shared()`"
    ))
}

impl Run<'_, '_> {
    /// Starts the operator, and again whenever it has gone. Says why if it cannot be kept running.
    async fn keep_operator(&self) -> Result<String, Error> {
        let part = Part {
            serves_webhooks: false,
            webhooks: self.stage.webhooks.clone(),
        };
        self.proxy.journal().note_start();
        let (mut life, mut restarts) = (self.proxy.life.subscribe(), 0);
        loop {
            let client = self.proxy.client(Side::Operator, &self.sandbox.client());
            let mut process = Process::start(self.stage.operator, client, part.clone())?;
            let ended = tokio::select! {
                _ = life.wait_for(|life| life.ended_by.is_some()) => None,
                why = process.end() => Some(why),
            };
            self.proxy.life.send_modify(|life| {
                life.ended_by.get_or_insert(Mishap::Crash);
            });
            drop(process);
            restarts += usize::from(ended.is_some());
            if let Some(why) = ended.filter(|_| !self.has_fault || restarts > MOST_RESTARTS) {
                return Ok(why);
            }
            // It comes back when the scenario has stopped writing, and so waits for it or has ended.
            while life.borrow().ended_by == Some(Mishap::Away)
                && !is_calm(self.proxy.journal().scenario_acted, CALM)
            {
                sleep(POLL).await;
            }
            self.expire_leases().await?;
            self.proxy.journal().note_start();
            self.proxy
                .life
                .send_modify(|life| (life.number, life.ended_by) = (life.number + 1, None));
        }
    }

    /// This saves waiting for the next start to take them over.
    async fn expire_leases(&self) -> Result<(), Error> {
        let resource = ApiResource::namespaced("coordination.k8s.io/v1", "Lease", "leases");
        let leases = self.sandbox.client().dynamic(&resource);
        let held = std::mem::take(&mut self.proxy.journal().leases);
        for (namespace, name) in held {
            leases.namespace(namespace).delete(&name).optional().await?;
        }
        Ok(())
    }

    /// Completes when there is no point in waiting for the scenario.
    async fn outgrow_sandbox(&self, is_first: bool) {
        let is_blind = is_first && !self.stage.is_wide.get();
        let has_outgrown =
            |it: &Journal| it.trespass.is_some() || is_blind && it.has_made_a_namespace();
        while !(self.is_operator_idle(3 * POLL) && has_outgrown(&self.proxy.journal())) {
            sleep(POLL).await;
        }
    }

    async fn play(&self, expected: Option<&State>) -> Result<Result<State, Flaw>, Error> {
        let began = Instant::now();
        while !self.is_operator_idle(3 * POLL) && began.elapsed() < 3 * LONGEST_START {
            sleep(POLL / 2).await;
        }
        self.proxy.journal().has_begun = true;
        let client = self.proxy.client(Side::Scenario, &self.sandbox.client());
        match attempt(self.stage.scenario, client).await {
            Ok(()) => self.settle(expected).await,
            Err(why) => Ok(Err(Flaw::Failed(format!("the scenario has failed: {why}")))),
        }
    }

    /// Whether the operator has started, and has done nothing new for `calm`.
    fn is_operator_idle(&self, calm: Duration) -> bool {
        let journal = self.proxy.journal();
        let has_started = journal
            .starting_since
            .is_none_or(|since| since.elapsed() >= LONGEST_START);
        self.proxy.life.borrow().ended_by.is_none()
            && *self.stage.webhooks.borrow() != Webhooks::Wanted
            && has_started
            && is_calm(journal.operator_acted, calm)
    }

    /// Waits until the objects have stopped changing, are the `expected` ones and pass the checks.
    async fn settle(&self, expected: Option<&State>) -> Result<Result<State, Flaw>, Error> {
        let (began, trial) = (Instant::now(), self.stage.trial);
        let calm = if expected.is_some() { CALM } else { FIRST_CALM };
        let (mut state, mut changed) = (self.state(expected).await?, Instant::now());
        loop {
            sleep(calm / 2).await;
            let is_late = began.elapsed() >= trial.settle_timeout.max(2 * calm);
            let now = self.state(expected).await?;
            if let Some(change) = std::mem::replace(&mut state, now).difference(&state) {
                changed = Instant::now();
                if is_late && expected.is_none() {
                    return Ok(Err(Flaw::Failed(format!(
                        "the objects do not stop changing: {change}"
                    ))));
                }
            }
            if !is_late && (changed.elapsed() < calm || !self.is_operator_idle(calm)) {
                continue;
            }
            let flaw = match expected.and_then(|expected| expected.difference(&state)) {
                Some(difference) => Flaw::Differs(difference),
                None => match self.check().await {
                    Ok(()) => return Ok(Ok(state)),
                    Err(why) => Flaw::Failed(format!("a check has failed: {why}")),
                },
            };
            if is_late {
                return Ok(Err(flaw));
            }
        }
    }

    async fn state(&self, expected: Option<&State>) -> Result<State, Error> {
        let Stage { trial, hasher, .. } = self.stage;
        State::read(
            &trial.cluster.client(),
            self.sandbox.namespace(),
            &self.proxy,
            expected,
            &trial.left_out,
            hasher,
        )
        .await
    }

    async fn check(&self) -> Result<(), String> {
        for check in &self.stage.trial.checks {
            attempt(check, self.sandbox.client()).await?;
        }
        Ok(())
    }
}

fn is_calm(acted: Option<Instant>, calm: Duration) -> bool {
    acted.is_none_or(|acted| acted + calm <= Instant::now())
}

async fn attempt(step: &Step<'_>, client: Client) -> Result<(), String> {
    let outcome = confined_future("it", async { step(client).await }).await;
    outcome.unwrap_or_else(|panic| Err(panic.to_string()))
}

/// The next run has to find the cluster as this one did.
async fn remove_strays(admin: &Client, strays: &[Stray]) -> Result<(), Error> {
    for stray in strays {
        let (address, name) = (
            &stray.address,
            stray.address.name.as_deref().unwrap_or_default(),
        );
        let api = api_at(admin, address).await?;
        if let Some(object) = api.get(name).optional().await? {
            let_go(&api, &object).await?;
            match stray.is_new_namespace() {
                true => remove_namespace(admin, name).await?,
                false => drop(api.delete(name).optional().await?),
            }
        }
    }
    Ok(())
}
