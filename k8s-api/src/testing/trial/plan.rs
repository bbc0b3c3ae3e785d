//! Learns the faults from an undisturbed run, tries each, and says what it has found.

use super::Trial;
use super::fault::{Fault, Mishap};
use super::journal::{Journal, Side};
use super::operator::Process;
use super::run::{Flaw, Record, Stage, needs_own_cluster};
use super::state::State;
use crate::testing::misuse;
use crate::{Error, ErrorKind};
use futures_util::{StreamExt, stream};
use k8s_runtime::testing::part::{Part, Webhooks};
use std::cell::{Cell, RefCell};
use std::future::ready;
use std::hash::RandomState;
use std::io::{self, Write};
use std::time::Duration;
use tokio::sync::watch;
use tokio::time::Instant;

const PROGRESS_EVERY: Duration = Duration::from_secs(15);

pub(super) async fn run(trial: &Trial<'_>) -> Result<(), Error> {
    let (Some(operator), Some(scenario), 1..) =
        (&trial.operator, &trial.scenario, trial.concurrency)
    else {
        return Err(misuse(
            "a trial needs an `operator`, a `scenario` and a concurrency of at least 1",
        ));
    };
    let only = trial.only.as_deref().map(str::parse).transpose()?;
    let stage = Stage {
        trial,
        operator,
        scenario,
        webhooks: watch::Sender::default(),
        hasher: RandomState::new(),
        is_wide: Cell::new(false),
        made: RefCell::default(),
    };
    tokio::select! {
        failure = serve_webhooks(&stage) => failure,
        outcome = try_faults(&stage, only) => outcome,
    }
}

/// Starts the operator once more if its manager turns out to have webhooks. It ends only if they cannot be served.
async fn serve_webhooks(stage: &Stage<'_, '_>) -> Result<(), Error> {
    let _ = stage
        .webhooks
        .subscribe()
        .wait_for(|it| *it == Webhooks::Wanted)
        .await;
    if stage.trial.cluster.is_shared {
        return Err(needs_own_cluster("has webhooks"));
    }
    let sandbox = stage.trial.cluster.sandbox().await?;
    let part = Part {
        serves_webhooks: true,
        webhooks: stage.webhooks.clone(),
    };
    let why = Process::start(stage.operator, sandbox.client(), part)?
        .end()
        .await;
    Err(misuse(format!(
        "the trial cannot serve the webhooks: {why}"
    )))
}

async fn try_faults(stage: &Stage<'_, '_>, only: Option<Fault>) -> Result<(), Error> {
    let (journal, expected) = undisturbed(stage, None).await?;
    if !journal
        .writes
        .iter()
        .any(|(side, _)| *side == Side::Operator)
    {
        return Err(misuse(
            "the operator writes nothing in this scenario, so there is nothing to try",
        ));
    }
    let faults = match &only {
        Some(fault) => vec![fault.clone()],
        None => faults(&[&journal, &undisturbed(stage, Some(&expected)).await?.0]),
    };
    let at_once = match journal.reaches_out {
        true => 1,
        false => stage.trial.concurrency,
    };
    let (mut failure, has_failed) = (None, Cell::new(false));
    let (mut done, mut shown) = (0, Instant::now());
    let untried = stream::iter(&faults).take_while(|_| ready(!has_failed.get()));
    let expected = &expected;
    let mut records = untried
        .map(|fault| async move { (fault, stage.run(Some(fault), Some(expected)).await) })
        .buffer_unordered(at_once);
    // The runs that are under way at a failure are let finish, and so clean up.
    while let Some((fault, record)) = records.next().await {
        failure = failure.or(record
            .and_then(|record| judge(fault, record, only.is_some()))
            .err());
        has_failed.set(failure.is_some());
        done += 1;
        if shown.elapsed() >= PROGRESS_EVERY {
            shown = Instant::now();
            // The test harness would hide `eprintln!` until the end.
            let name = std::thread::current().name().unwrap_or("trial").to_owned();
            let _ = writeln!(
                io::stderr(),
                "{name}: {done} of {} faults tried",
                faults.len()
            );
        }
    }
    failure.map_or(Ok(()), Err)
}

async fn undisturbed(
    stage: &Stage<'_, '_>,
    expected: Option<&State>,
) -> Result<(Journal, State), Error> {
    let mut record = stage.run(None, expected).await?;
    if record.journal.has_made_a_namespace() && !stage.is_wide.replace(true) {
        record = stage.run(None, expected).await?;
    }
    let Record { journal, verdict } = record;
    match verdict {
        Ok(state) => Ok((journal, state)),
        Err(Flaw::Failed(why)) => Err(misuse(format!("with no fault at all, {why}"))),
        Err(Flaw::Differs(difference)) => Err(misuse(format!(
            "two undisturbed runs end differently, so faults cannot be judged. Have the scenario wait for its end, \
             or `leave_out` what is random: {difference}"
        ))),
    }
}

fn faults(journals: &[&Journal]) -> Vec<Fault> {
    let mut faults = Vec::new();
    for journal in journals {
        let at_writes = journal.writes.iter().flat_map(|(side, write)| {
            let mishaps: &[Mishap] = match side {
                Side::Operator => &[
                    Mishap::Crash,
                    Mishap::LostAnswer,
                    Mishap::Conflict,
                    Mishap::ServerError,
                ],
                Side::Scenario => &[Mishap::Away],
            };
            mishaps
                .iter()
                .map(|mishap| Fault::At(*mishap, write.clone()))
        });
        for fault in journal
            .watched
            .iter()
            .cloned()
            .map(Fault::Lag)
            .chain(at_writes)
        {
            if !faults.contains(&fault) {
                faults.push(fault);
            }
        }
    }
    faults
}

/// A run need not reach a write that another has made, since reconciles can merge.
fn judge(fault: &Fault, record: Record, must_strike: bool) -> Result<(), Error> {
    let outcome = match record.verdict {
        Ok(_) if must_strike && record.journal.struck.is_none() => {
            return Err(misuse(format!(
                "the run did not come to the fault \"{fault}\""
            )));
        }
        Ok(_) => return Ok(()),
        Err(Flaw::Failed(why)) => why,
        Err(Flaw::Differs(difference)) => {
            format!("the objects do not end as in an undisturbed run: {difference}")
        }
    };
    let object = match record.journal.struck {
        Some(name) if name.is_empty() => String::new(),
        Some(name) => format!(" ({name:?})"),
        None => {
            return Err(misuse(format!(
                "in a run that did not come to its fault, {outcome}"
            )));
        }
    };
    let story = fault.story();
    let message = format!(
        "when {story}{object}, {outcome}. To repeat only this run, add: .only(\"{fault}\")"
    );
    Err(Error::new(ErrorKind::TrialFailed, message))
}
