use super::*;
use k8s_api::apps::v1::Deployment;

fn deployment(version: &str) -> Deployment {
    let mut spec = pod_spec("trap exit TERM; sleep 3600 & wait");
    let container = &mut spec["containers"][0];
    container["env"] = json!([{"name": "VERSION", "value": version}]);
    // Version 1 is ready at once, and a later one when the test says so.
    let probe = ["sh", "-c", "[ $VERSION = 1 ] || [ -e /tmp/ready ]"];
    container["readinessProbe"] = json!({"exec": {"command": probe}, "periodSeconds": 1});
    let labels = json!({"app": "web"});
    let template =
        json!({"metadata": {"labels": {"app": "web", "version": version}}, "spec": spec});
    let spec = json!({"replicas": 2, "selector": {"matchLabels": labels}, "template": template});
    json::from_value(json!({"metadata": {"name": "web"}, "spec": spec})).unwrap()
}

on_a_node! {
    async fn a_rollout_is_waited_for_until_its_last_pod_is_ready() {
        let scene = Scene::new().await;
        let deployments = scene.client.api::<Deployment>().namespace(&scene.namespace);
        deployments.apply(&deployment("1")).await.unwrap();
        deployments.wait_for_rollout("web", LONG).await.unwrap();

        let pods = scene.pods.watcher().cache();
        deployments.apply(&deployment("2")).await.unwrap();
        let wait = tokio::spawn(deployments.wait_for_rollout("web", LONG));
        let mut released = Vec::new();
        while released.len() < 2 {
            tokio::time::sleep(Duration::from_millis(100)).await;
            let is_next = |pod: &Pod| {
                pod.metadata.labels().get("version").is_some_and(|version| version == "2")
                    && pod.status().container_statuses().iter().any(|it| it.state().running.is_some())
                    && !released.contains(&pod.name().to_owned())
            };
            let Some(pod) = pods.list().into_iter().find(|pod| is_next(pod)) else { continue };
            let brief = deployments.wait_for_rollout("web", Duration::from_secs(2)).await;
            assert_fails(brief, ErrorKind::Timeout, "replica");
            assert!(!wait.is_finished());
            scene.pods.exec(pod.name(), ["touch", "/tmp/ready"]).await.unwrap();
            released.push(pod.name().to_owned());
        }
        wait.await.unwrap().unwrap();

        let all = scene.pods.list().await.unwrap();
        let staying = all.into_iter().filter(|pod| pod.metadata.deletion_timestamp.is_none());
        let mut staying = Vec::from_iter(staying.map(|pod| pod.name().to_owned()));
        staying.sort();
        released.sort();
        assert_eq!(staying, released);
    }
}
