use super::*;
use k8s_api::client::{Body, Retry};
use k8s_api::core::v1::{Node, Service};
use k8s_api::deps::bytes::Bytes;
use k8s_api::deps::http::Method;
use tokio::io::AsyncWriteExt;

on_a_node! {
    async fn every_verb_reaches_a_pod() {
        let scene = Scene::serving().await;
        let proxy = |method, path| scene.pods.proxy(method, "a:80", path);
        assert_eq!(proxy(Method::GET, "").await.unwrap().body(), "hello\n");
        let head = proxy(Method::HEAD, "/index.html").await.unwrap();
        assert!(head.body().is_empty() && head.headers()["content-type"] == "text/html");
        for method in [Method::GET, Method::POST, Method::PUT, Method::PATCH, Method::DELETE, Method::OPTIONS] {
            let response = proxy(method.clone(), "/cgi-bin/echo").query("a", "b&c").await.unwrap();
            assert_eq!(response.body(), &format!("{method} a=b%26c "));
        }
        let posted = proxy(Method::POST, "/cgi-bin/echo").body("text").await.unwrap();
        assert_eq!(posted.body(), "POST  text");

        assert_eq!(proxy(Method::GET, "/absent").await.unwrap().status(), 404);
        assert_eq!(proxy(Method::GET, "/absent").chunks().await.unwrap().status(), 404);
        let refused = || scene.pods.proxy(Method::GET, "a:81", "/").retry(Retry::never());
        assert_fails(refused().await, ErrorKind::ServiceUnavailable, "connection refused");
        assert_fails(refused().chunks().await, ErrorKind::ServiceUnavailable, "connection refused");
    }

    async fn bodies_are_streamed_both_ways() {
        let scene = Scene::serving().await;
        let (mut writer, reader) = tokio::io::duplex(1024);
        let call = scene.pods.proxy(Method::POST, "a:80", "/cgi-bin/echo");
        let call = call.header("content-length", "3000000").body(Body::from_reader(reader));
        let sent = noise(3_000_000);
        let upload = async {
            writer.write_all(&sent).await.unwrap();
            writer.shutdown().await.unwrap();
        };
        scene.sh(r#"sed -i 's/head -c.*/& >\/tmp\/body; cat \/tmp\/body/' /tmp/cgi-bin/echo"#).await;
        let (response, ()) = tokio::join!(call.clone().chunks(), upload);
        let pieces: Vec<Bytes> = response.unwrap().into_body().try_collect().await.unwrap();
        assert!(pieces.len() > 1 && pieces.concat() == [b"POST  ", &sent[..]].concat());
        assert_fails(call.await, ErrorKind::InvalidRequest, "has been sent already");

        scene.sh("sed -i 's/head -c.*/sleep 3600/' /tmp/cgi-bin/echo").await;
        let endless = scene.pods.proxy(Method::GET, "a:80", "/cgi-bin/echo").chunks().await.unwrap();
        assert_eq!(endless.into_body().try_next().await.unwrap().unwrap(), "GET  ");
    }

    async fn a_service_and_a_node_are_reached() {
        let scene = Scene::serving().await;
        let services = scene.client.api::<Service>().namespace(&scene.namespace);
        let ports = json!([{"name": "web", "port": 8080, "targetPort": 80}]);
        let service = json!({"metadata": {"name": "s"}, "spec": {"selector": {"app": "a"}, "ports": ports}});
        services.create(&json::from_value(service).unwrap()).await.unwrap();
        // The answer is a 404 until the server's own cache has the Service, and then a 503, which is retried,
        // until it has endpoints.
        let response = loop {
            if let Some(response) = services.proxy(Method::GET, "s:web", "/").optional().await.unwrap() {
                break response;
            }
            tokio::time::sleep(Duration::from_millis(50)).await;
        };
        assert_eq!(response.body(), "hello\n");

        let node = scene.pods.get("a").await.unwrap().spec().node_name.clone().unwrap();
        let health = scene.client.api::<Node>().proxy(Method::GET, &node, "/healthz");
        assert_eq!(health.await.unwrap().body(), "ok");
    }
}
