//! Waits for a Pod.

use super::because;
use crate::core::v1::{
    ConditionStatus, ContainerStatus, Pod, PodCondition, PodConditionType, PodPhase,
};
use crate::watch::Progress;

#[inline]
pub fn readiness(pod: &Pod) -> Progress<()> {
    let status = pod.status();
    if let Some(phase @ (PodPhase::Succeeded | PodPhase::Failed)) = &status.phase {
        let cause = because(&status.reason, &status.message);
        return Progress::Failed(format!("it has finished, in the phase {phase}{cause}"));
    }
    if pod.metadata.deletion_timestamp.is_some() {
        return Progress::Failed("it is being deleted".to_owned());
    }
    let condition = |type_| {
        let mut conditions = status.conditions().iter();
        conditions.find(|condition| condition.type_.as_ref() == Some(&type_))
    };
    let cause = |condition: Option<&PodCondition>| {
        condition.map_or_else(String::new, |it| because(&it.reason, &it.message))
    };
    let ready = condition(PodConditionType::Ready);
    if ready.is_some_and(|ready| ready.status == Some(ConditionStatus::True)) {
        return Progress::Done(());
    }
    // Init containers first, since the others wait for them.
    let containers = status.init_container_statuses().iter();
    let mut containers = containers.chain(status.container_statuses());
    Progress::Waiting(match containers.find(|it| it.ready != Some(true)) {
        Some(container) => describe_unready(container),
        None if pod.spec().node_name.as_deref().is_none_or(str::is_empty) => {
            let scheduled = condition(PodConditionType::PodScheduled);
            format!("it to be scheduled{}", cause(scheduled))
        }
        None => format!("it to be ready{}", cause(ready)),
    })
}

#[inline]
fn describe_unready(container: &ContainerStatus) -> String {
    let name = container.name.as_deref().unwrap_or_default();
    let state = container.state();
    let doing = if let Some(waiting) = &state.waiting {
        format!("waits{}", because(&waiting.reason, &waiting.message))
    } else if let Some(ended) = &state.terminated {
        // Not its message, which may be the end of the container's log.
        let (code, cause) = (ended.exit_code.unwrap_or(0), because(&ended.reason, &None));
        format!("has exited with the code {code}{cause}")
    } else {
        "is not ready".to_owned()
    };
    format!("the container {name:?}, which {doing}")
}
