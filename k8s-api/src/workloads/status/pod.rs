//! Whether a Pod is ready.

use super::rollout::unobserved;
use super::{because, condition, count, holds, items, text};
use crate::json::{Value, json};
use crate::watch::Progress;

#[inline]
pub fn readiness(pod: &Value) -> Progress<()> {
    let status = &pod["status"];
    if let phase @ ("Succeeded" | "Failed") = text(&status["phase"]) {
        return Progress::Failed(format!(
            "it has finished, in the phase {phase}{}",
            because(status)
        ));
    }
    if !pod["metadata"]["deletionTimestamp"].is_null() {
        return Progress::Failed("it is being deleted".to_owned());
    }
    // Older kubelets do not say which generation they have seen.
    if let Some(waiting) = unobserved(pod).filter(|_| count(&status["observedGeneration"]) > 0) {
        return waiting;
    }
    if holds(condition(pod, "Ready")) {
        return Progress::Done(());
    }
    // Init containers first, since the others wait for them.
    let mut containers =
        (items(&status["initContainerStatuses"]).iter()).chain(items(&status["containerStatuses"]));
    Progress::Waiting(match containers.find(|it| it["ready"] != true) {
        Some(container) => describe_unready(container),
        None if text(&pod["spec"]["nodeName"]).is_empty() => {
            format!(
                "it to be scheduled{}",
                because(condition(pod, "PodScheduled"))
            )
        }
        None => format!("it to be ready{}", because(condition(pod, "Ready"))),
    })
}

#[inline]
fn describe_unready(container: &Value) -> String {
    let (waiting, ended) = (
        &container["state"]["waiting"],
        &container["state"]["terminated"],
    );
    let doing = if waiting.is_object() {
        format!("waits{}", because(waiting))
    } else if ended.is_object() {
        // Not its message, which may be the end of the container's log.
        let cause = because(&json!({"reason": ended["reason"]}));
        format!(
            "has exited with the code {}{cause}",
            count(&ended["exitCode"])
        )
    } else {
        "is not ready".to_owned()
    };
    format!(
        "the container {:?}, which {doing}",
        text(&container["name"])
    )
}
