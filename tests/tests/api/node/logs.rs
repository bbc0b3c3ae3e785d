use super::*;
use k8s_api::Time;
use k8s_api::core::v1::PodPhase;

async fn lines(call: k8s_api::client::LogCall<Error>) -> Vec<String> {
    call.lines().await.unwrap().try_collect().await.unwrap()
}

on_a_node! {
    async fn a_log_is_bytes_or_lines_with_its_options() {
        let scene = Scene::new().await;
        let mut spec = pod_spec(r"printf 'one\n\377\376\n\nlast'");
        spec["restartPolicy"] = "Never".into();
        scene.create("a", spec).await;
        let has_ended = |pod: &Pod| pod.status().phase == Some(PodPhase::Succeeded);
        scene.pods.wait_until("a", LONG, has_ended).await.unwrap();
        let log = || scene.pods.logs("a");

        assert_eq!(log().await.unwrap(), &b"one\n\xff\xfe\n\nlast"[..]);
        let all = ["one", "\u{fffd}\u{fffd}", "", "last"];
        assert_eq!(lines(log().container("main").follow(true)).await, all);
        assert_eq!(lines(log().since_seconds(3600)).await, all);
        assert_eq!(lines(log().insecure_skip_tls_verify_backend(true)).await, all);
        assert_eq!(lines(log().tail_lines(1)).await, ["last"]);
        assert_eq!(lines(log().limit_bytes(2)).await, ["on"]);
        let since = |text: &str| log().since_time(text.parse().unwrap());
        assert_eq!(lines(since("2001-01-01T00:00:00Z")).await, all);
        assert_eq!(lines(since("2201-01-01T00:00:00Z")).await, [""; 0]);
        let stamped = lines(log().timestamps(true)).await;
        let (time, text) = stamped[0].split_once(' ').unwrap();
        assert!(time.parse::<Time>().is_ok() && text == "one", "{stamped:?}");

        assert_fails(log().container("absent").await, ErrorKind::BadRequest, "absent");
        assert_fails(log().previous(true).lines().await, ErrorKind::BadRequest, "previous");
    }

    async fn the_log_of_the_last_run_is_kept() {
        let scene = Scene::new().await;
        let mut spec = pod_spec("[ -e /run/mark ] && echo second && exec sleep 3600; touch /run/mark; echo first");
        spec["volumes"] = json!([{"name": "run", "emptyDir": {}}]);
        spec["containers"][0]["volumeMounts"] = json!([{"name": "run", "mountPath": "/run"}]);
        spec["automountServiceAccountToken"] = false.into();
        scene.create("a", spec).await;
        let has_restarted = |pod: &Pod| pod.status().container_statuses().iter().any(|it| it.restart_count == Some(1));
        scene.pods.wait_until("a", LONG, has_restarted).await.unwrap();
        assert_eq!(lines(scene.pods.logs("a").previous(true)).await, ["first"]);
    }

    async fn a_followed_log_outlasts_silence_and_ends_with_its_pod() {
        let scene = Scene::idle().await;
        let hasty = config().with_response_timeout(Duration::from_secs(2));
        let pods = Client::new(hasty).unwrap().api::<Pod>().namespace(&scene.namespace);
        let mut lines = pods.logs("a").follow(true).lines().await.unwrap();
        let (line, _) = tokio::join!(lines.try_next(), scene.sh("sleep 3; echo late >/proc/1/fd/1"));
        assert_eq!(line.unwrap().unwrap(), "late");
        scene.delete_pod().await;
        assert_eq!(lines.try_next().await.unwrap(), None);
    }
}
