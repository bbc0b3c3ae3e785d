//! The calls that are not a standard verb on a kind, through their handle's methods.

use super::discovery::Verb;
use super::samples::NAMESPACE;
use super::server::Server;
use k8s_api::authentication::v1::{TokenRequest, TokenRequestSpec};
use k8s_api::core::v1::{
    Binding, Container, Namespace, NamespaceSpec, ObjectReference, Pod, PodSpec, ServiceAccount,
};
use k8s_api::meta::v1::Status;
use k8s_api::policy::v1::Eviction;
use k8s_api::prelude::*;

pub async fn exercise(server: &Server) {
    bindings(server).await;
    log_and_eviction(server).await;
    token(server).await;
    finalize(server).await;
}

async fn create_pod(client: &Client, name: &str) {
    let spec = PodSpec::default()
        .with_containers([Container::default().with_name("app").with_image("app")]);
    client
        .core_v1()
        .create_namespaced_pod(NAMESPACE, &Pod::named(name).with_spec(spec))
        .await
        .unwrap();
}

fn assert_created(status: &Status) {
    assert_eq!(
        (status.status.as_deref(), status.code),
        (Some("Success"), Some(201))
    );
    assert_eq!(status.unknown_fields(), [""; 0]);
}

async fn bindings(server: &Server) {
    let core = server.client.core_v1();
    let binding =
        |pod: &str| Binding::named(pod).with_target(ObjectReference::default().with_name("node"));
    let calls = [
        (
            "bindings",
            "first",
            core.create_namespaced_binding(NAMESPACE, &binding("first")),
        ),
        (
            "pods/binding",
            "second",
            core.create_namespaced_pod_binding(NAMESPACE, "second", &binding("second")),
        ),
    ];
    for (resource, pod, call) in calls {
        create_pod(&server.client, pod).await;
        assert_created(&call.await.unwrap());
        let bound = core.read_namespaced_pod(NAMESPACE, pod).await.unwrap();
        assert_eq!(bound.spec().node_name.as_deref(), Some("node"));
        server.record_core(resource, Verb::Create);
    }
}

async fn log_and_eviction(server: &Server) {
    let core = server.client.core_v1();
    create_pod(&server.client, "unscheduled").await;

    // The API server answers by itself for a pod that has no node.
    assert_eq!(
        core.read_namespaced_pod_log(NAMESPACE, "unscheduled")
            .await
            .unwrap(),
        ""
    );
    server.record_core("pods/log", Verb::Get);

    assert_created(
        &core
            .create_namespaced_pod_eviction(
                NAMESPACE,
                "unscheduled",
                &Eviction::named("unscheduled"),
            )
            .await
            .unwrap(),
    );
    assert_eq!(
        core.read_namespaced_pod(NAMESPACE, "unscheduled")
            .optional()
            .await
            .unwrap(),
        None
    );
    server.record_core("pods/eviction", Verb::Create);
}

async fn token(server: &Server) {
    let core = server.client.core_v1();
    core.create_namespaced_service_account(NAMESPACE, &ServiceAccount::named("robot"))
        .await
        .unwrap();
    let request =
        TokenRequest::default().with_spec(TokenRequestSpec::default().with_audiences(["vault"]));
    let answer = core
        .create_namespaced_service_account_token(NAMESPACE, "robot", &request)
        .await
        .unwrap();
    assert_eq!(answer.spec().audiences(), ["vault"]);
    assert_eq!(
        answer.status().token.as_deref().unwrap().split('.').count(),
        3,
        "a JWT has three parts"
    );
    assert_eq!(answer.unknown_fields(), [""; 0]);
    server.record_core("serviceaccounts/token", Verb::Create);
}

async fn finalize(server: &Server) {
    let core = server.client.core_v1();
    let created = core
        .create_namespace(&Namespace::named("held"))
        .await
        .unwrap();
    let spec = NamespaceSpec::default().with_finalizers(["example.com/hold"]);
    let answer = core
        .replace_namespace_finalize("held", &created.with_spec(spec.clone()))
        .await
        .unwrap();
    assert_eq!(answer.spec(), &spec);
    assert_eq!(answer.unknown_fields(), [""; 0]);
    server.record_core("namespaces/finalize", Verb::Update);
}
