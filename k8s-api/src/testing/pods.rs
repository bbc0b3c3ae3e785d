//! Writes the status that a kubelet would, for pods whose containers never run.

use crate::client::CallExt;
use crate::core::v1::{Container, Pod};
use crate::json::{Value, json};
use crate::watch::Update;
use crate::{Client, Error, ErrorKind, Patch, Resource, Time};
use k8s_runtime::error::panic::confined;
use std::net::Ipv4Addr;
use std::sync::Arc;
use tokio::sync::watch;

/// What becomes of a pod in a [`Sandbox`](super::Sandbox). One that has succeeded or failed stays so.
///
/// With the `restartPolicy` `Always`, as in a Deployment, a pod does neither: it is unready, in `CrashLoopBackOff`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PodOutcome {
    /// It runs, and is ready.
    Ready,
    /// Its containers end with 0.
    Succeeded,
    /// Its containers end with 1.
    Failed,
    /// It does not start. One that has started is left as it is.
    Pending,
}

pub(super) type Rule = Arc<dyn Fn(&Pod) -> PodOutcome + Send + Sync>;

/// Sends nothing until there is a rule.
pub(super) async fn run(client: Client, mut rules: watch::Receiver<Option<Rule>>) {
    let _ = rules.wait_for(Option::is_some).await;
    let (cache, mut started) = (client.api::<Pod>().watcher().cache(), 0);
    let mut updates = cache.subscribe();
    loop {
        let pods = tokio::select! {
            Ok(()) = rules.changed() => cache.list(),
            Some(update) = updates.next() => match update {
                Update::Added(pod) | Update::Modified { new: pod, .. } => vec![pod],
                _ => continue,
            },
            else => return,
        };
        let rule = rules.borrow().clone();
        for (pod, rule) in pods.iter().zip(rule.iter().cycle()) {
            match advance(&client, pod, rule, &mut started).await {
                // The pod has changed, and comes again.
                Err(error) if error.kind() == ErrorKind::Conflict => {}
                Err(error) => {
                    tracing::warn!(target: "k8s_api", %error, "cannot set what becomes of a pod")
                }
                Ok(()) => {}
            }
        }
    }
}

async fn advance(client: &Client, pod: &Pod, rule: &Rule, started: &mut u32) -> Result<(), Error> {
    let api = client.api::<Pod>().namespace_of(pod);
    // The server waits for a kubelet only if the pod names a node.
    if pod
        .metadata
        .deletion_grace_period_seconds
        .is_some_and(|seconds| seconds > 0)
    {
        let delete = api.delete(pod.name()).grace_period_seconds(0);
        return delete
            .if_uid(pod.metadata.uid.clone().unwrap_or_default())
            .optional()
            .await
            .map(drop);
    }
    let exit_code = match confined(&"the rule for pods", || rule(pod))? {
        PodOutcome::Ready => None,
        PodOutcome::Succeeded => Some(0),
        PodOutcome::Failed => Some(1),
        PodOutcome::Pending => return Ok(()),
    };
    let restarts = (pod.spec().restart_policy.as_ref()).is_some_and(|it| it.as_str() == "Always");
    let phase = match exit_code.filter(|_| !restarts) {
        None => "Running",
        Some(0) => "Succeeded",
        Some(_) => "Failed",
    };
    let is_ready = (pod.status().container_statuses().iter()).all(|it| it.ready == Some(true));
    let is_settled = match pod.status().phase.as_ref().map(|it| it.as_str()) {
        Some("Running") => phase == "Running" && is_ready == exit_code.is_none(),
        Some("Succeeded" | "Failed") => true,
        _ => !pod.spec().scheduling_gates().is_empty(),
    };
    if is_settled {
        return Ok(());
    }
    let mut status = status(pod, phase, exit_code);
    if pod.status().pod_ip.is_none() {
        *started = started.wrapping_add(1);
        // That range is set aside for tests, and leads nowhere.
        let ip = Ipv4Addr::from_bits(Ipv4Addr::new(198, 18, 0, 0).to_bits() + *started % (1 << 17))
            .to_string();
        (status["podIPs"], status["podIP"]) = (json!([{"ip": ip}]), json!(ip));
    }
    let patch =
        json!({"metadata": {"resourceVersion": pod.metadata.resource_version}, "status": status});
    api.status()
        .patch(pod.name(), Patch::strategic(patch))
        .optional()
        .await
        .map(drop)
}

fn status(pod: &Pod, phase: &str, exit_code: Option<i32>) -> Value {
    let now = Time::now();
    let start = pod.status().start_time.unwrap_or(now);
    let container = |container: &Container, exit_code: Option<i32>| {
        let reason = if exit_code == Some(0) {
            "Completed"
        } else {
            "Error"
        };
        let state = match exit_code {
            None => json!({"running": {"startedAt": start}}),
            Some(code) => {
                json!({"terminated": {"exitCode": code, "reason": reason, "startedAt": start, "finishedAt": now}})
            }
        };
        json!({
            "name": container.name, "image": container.image, "imageID": "", "restartCount": 0,
            "ready": exit_code.is_none(), "started": exit_code.is_none(), "state": state,
        })
    };
    let main = |it: &Container| {
        let mut status = container(it, exit_code);
        if exit_code.is_some() && phase == "Running" {
            (status["lastState"], status["restartCount"]) = (status["state"].take(), json!(1));
            status["state"] = json!({"waiting": {"reason": "CrashLoopBackOff"}});
        }
        status
    };
    let init = |it: &Container| match it.restart_policy {
        Some(_) => container(it, (phase != "Running").then_some(0)),
        None => container(it, Some(0)),
    };
    let condition = |(name, is_true): (&str, bool)| json!({"type": name, "status": if is_true { "True" } else { "False" }, "lastTransitionTime": now});
    let is_ready = exit_code.is_none();
    let conditions = [
        ("PodScheduled", true),
        ("Initialized", true),
        ("ContainersReady", is_ready),
        ("Ready", is_ready),
    ];
    json!({
        "phase": phase, "startTime": start, "conditions": conditions.map(condition),
        "containerStatuses": Vec::from_iter(pod.spec().containers().iter().map(main)),
        "initContainerStatuses": Vec::from_iter(pod.spec().init_containers().iter().map(init)),
    })
}
