//! How far a rollout is, by the rules of `kubectl rollout status`.

use super::{because, condition, count, items, text};
use crate::json::Value;
use crate::watch::Progress;

/// Of a Deployment, StatefulSet or DaemonSet.
#[inline]
pub fn progress(workload: &Value) -> Progress<()> {
    let unfinished = match text(&workload["kind"]) {
        "Deployment" => unobserved(workload).or_else(|| deployment(workload)),
        _ if !is_rolling(workload) => Some(Progress::Failed(
            "its update strategy is not RollingUpdate, so it has no rollout".to_owned(),
        )),
        "StatefulSet" => unobserved(workload).or_else(|| stateful_set(workload)),
        _ => unobserved(workload).or_else(|| daemon_set(workload)),
    };
    unfinished.unwrap_or(Progress::Done(()))
}

/// Whether the workload has a rollout and has finished it, or else has its pods. Unlike a rollout, it waits out a scaling down.
#[inline]
pub fn readiness(workload: &Value) -> Progress<()> {
    let (kind, status) = (text(&workload["kind"]), &workload["status"]);
    if kind == "Deployment" || is_rolling(workload) {
        match progress(workload) {
            Progress::Done(()) => {}
            unfinished => return unfinished,
        }
    }
    let (wanted, available) = match kind {
        "DaemonSet" => (
            &status["desiredNumberScheduled"],
            &status["numberAvailable"],
        ),
        _ => (&workload["spec"]["replicas"], &status["availableReplicas"]),
    };
    unobserved(workload)
        .or_else(|| short_of(available, count(wanted), "available"))
        .or_else(|| beyond(&status["replicas"], count(wanted), "spare"))
        .unwrap_or(Progress::Done(()))
}

#[inline]
fn is_rolling(set: &Value) -> bool {
    set["spec"]["updateStrategy"]["type"] == "RollingUpdate"
}

#[inline]
fn deployment(deployment: &Value) -> Option<Progress<()>> {
    let (status, progressing) = (&deployment["status"], condition(deployment, "Progressing"));
    if progressing["reason"] == "ProgressDeadlineExceeded"
        && !predates_template(progressing, deployment)
    {
        let cause = because(progressing);
        return Some(Progress::Failed(format!(
            "it is past its progress deadline{cause}"
        )));
    }
    let updated = &status["updatedReplicas"];
    short_of(updated, count(&deployment["spec"]["replicas"]), "updated")
        .or_else(|| beyond(&status["replicas"], count(updated), "old"))
        .or_else(|| short_of(&status["availableReplicas"], count(updated), "available"))
}

/// After a change back to an earlier template, the controller keeps the failed rollout's condition until a pod changes.
#[inline]
fn predates_template(condition: &Value, deployment: &Value) -> bool {
    let writes = items(&deployment["metadata"]["managedFields"]).iter();
    let last_write = writes
        .filter(|it| it["fieldsV1"]["f:spec"]["f:template"].is_object())
        .map(|it| text(&it["time"]))
        .max();
    // Both are in UTC and whole seconds, so they sort as text.
    (condition["lastUpdateTime"].as_str().zip(last_write))
        .is_some_and(|(failed, written)| failed <= written)
}

#[inline]
fn stateful_set(set: &Value) -> Option<Progress<()>> {
    let (status, wanted) = (&set["status"], count(&set["spec"]["replicas"]));
    short_of(&status["readyReplicas"], wanted, "ready").or_else(|| {
        match &set["spec"]["updateStrategy"]["rollingUpdate"] {
            Value::Null => (status["updateRevision"] != status["currentRevision"]).then(|| {
                let revision = text(&status["updateRevision"]);
                Progress::Waiting(format!("every replica to be at the revision {revision:?}"))
            }),
            // The pods below a partition keep their revision, so the two revisions need never meet.
            rolling => {
                let above = wanted.saturating_sub(rolling["partition"].as_i64()?);
                short_of(&status["updatedReplicas"], above, "updated")
            }
        }
    })
}

#[inline]
fn daemon_set(set: &Value) -> Option<Progress<()>> {
    let (status, wanted) = (
        &set["status"],
        count(&set["status"]["desiredNumberScheduled"]),
    );
    short_of(&status["updatedNumberScheduled"], wanted, "updated")
        .or_else(|| short_of(&status["numberAvailable"], wanted, "available"))
}

/// Until the controller has seen the spec, the status is about an earlier one.
#[inline]
pub fn unobserved(object: &Value) -> Option<Progress<()>> {
    let generation = object["metadata"]["generation"].as_i64().unwrap_or(1);
    (count(&object["status"]["observedGeneration"]) < generation)
        .then(|| Progress::Waiting(format!("its controller to observe generation {generation}")))
}

#[inline]
fn short_of(have: &Value, wanted: i64, state: &str) -> Option<Progress<()>> {
    let have = count(have);
    (have < wanted)
        .then(|| Progress::Waiting(format!("replicas to be {state} ({have} of {wanted})")))
}

#[inline]
fn beyond(have: &Value, wanted: i64, sort: &str) -> Option<Progress<()>> {
    let left = count(have).saturating_sub(wanted);
    (left > 0).then(|| Progress::Waiting(format!("{sort} replicas to end ({left} left)")))
}
