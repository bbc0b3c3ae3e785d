//! Reports the CPU and memory that pods request, by namespace.

use k8s_api::core::v1::{ContainerRestartPolicy, Pod, ResourceRequirements};
use k8s_api::{Error, Quantity, prelude::*};
use std::collections::BTreeMap;

#[derive(Default)]
struct Total {
    pods: usize,
    cpu: Quantity,
    memory: Quantity,
}

/// What the scheduler reserves of one resource for a pod.
fn reserved(pod: &Pod, resource: &str) -> Quantity {
    let spec = pod.spec();
    let request = |of: &ResourceRequirements| of.requests().get(resource).cloned();

    // Init containers run one at a time, beside the sidecars that have started before them.
    let mut sidecars = Quantity::default();
    let mut starting = Quantity::default();
    for container in spec.init_containers() {
        let now = &sidecars + request(container.resources()).unwrap_or_default();
        if container.restart_policy == Some(ContainerRestartPolicy::Always) {
            sidecars = now.clone();
        }
        starting = starting.max(now);
    }
    let containers = spec.containers().iter();
    let running: Quantity = containers.filter_map(|c| request(c.resources())).sum();

    // A request of the pod itself takes the place of its containers'.
    let mut total = request(spec.resources()).unwrap_or(starting.max(running + sidecars));
    if let Some(overhead) = spec.overhead().get(resource) {
        total += overhead;
    }
    total
}

async fn report(client: &Client) -> Result<String, Error> {
    // A finished pod holds nothing on its node.
    let unfinished = "status.phase!=Succeeded,status.phase!=Failed";
    let mut pods = client
        .api::<Pod>()
        .list()
        .field_selector(unfinished)
        .items();
    let mut totals = BTreeMap::<String, Total>::new();
    while let Some(pod) = pods.try_next().await? {
        let total = totals
            .entry(pod.namespace().unwrap_or_default().to_owned())
            .or_default();
        total.pods += 1;
        total.cpu += reserved(&pod, "cpu");
        total.memory += reserved(&pod, "memory");
    }

    let mut text = format!(
        "{:<20} {:>5} {:>8} {:>12}\n",
        "NAMESPACE", "PODS", "CPU", "MEMORY"
    );
    for (namespace, Total { pods, cpu, memory }) in totals {
        text += &format!("{namespace:<20} {pods:>5} {cpu:>8} {memory:>12}\n");
    }
    Ok(text)
}

#[tokio::main]
async fn main() -> Result<(), Error> {
    print!("{}", report(&Client::infer().await?).await?);
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use k8s_api::core::v1::{Container, Namespace, PodPhase, PodSpec};
    use k8s_api::testing::LocalCluster;

    fn container(name: &str, cpu: &str, memory: &str) -> Container {
        let quantity = |text: &str| text.parse::<Quantity>().unwrap();
        let requests = [("cpu", quantity(cpu)), ("memory", quantity(memory))];
        Container::default()
            .with_name(name)
            .with_image("busybox")
            .with_resources(ResourceRequirements::default().with_requests(requests))
    }

    fn pod(name: &str, init: Vec<Container>, containers: Vec<Container>) -> Pod {
        Pod::named(name).with_spec(PodSpec {
            init_containers: Some(init),
            containers: Some(containers),
            ..Default::default()
        })
    }

    #[tokio::test]
    async fn sums_what_the_scheduler_reserves() -> Result<(), Error> {
        let cluster = LocalCluster::start().await?;
        let client = cluster.client();
        for name in ["batch", "shop"] {
            client
                .api::<Namespace>()
                .create(&Namespace::named(name))
                .await?;
        }

        // As floats, three tenths would not add up.
        let batch = client.api::<Pod>().namespace("batch");
        for name in ["a", "b", "c", "succeeded", "failed"] {
            batch
                .create(&pod(name, vec![], vec![container("work", "0.1", "0.5Gi")]))
                .await?;
        }
        for (name, phase) in [
            ("succeeded", PodPhase::Succeeded),
            ("failed", PodPhase::Failed),
        ] {
            batch
                .status()
                .modify(name, |pod| pod.status_mut().phase = Some(phase.clone()))
                .await?;
        }

        // The CPU peaks during the migration, and the memory after it.
        let init = vec![
            container("proxy", "100m", "64Mi").with_restart_policy("Always"),
            container("migrate", "2", "128Mi"),
        ];
        let containers = vec![
            container("web", "500m", "1Gi"),
            container("cache", "250m", "1M"),
        ];
        client
            .api::<Pod>()
            .namespace("shop")
            .create(&pod("web", init, containers))
            .await?;

        let expected = "\
NAMESPACE             PODS      CPU       MEMORY
batch                    3     300m       1536Mi
shop                     1    2100m   1141850688
";
        assert_eq!(report(&client).await?, expected);
        Ok(())
    }
}
