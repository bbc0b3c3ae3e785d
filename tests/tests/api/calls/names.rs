//! Names, namespaces and query values cannot change what a URL addresses.

use super::objects::{assert_fails, config_map, fresh, labelled, names, pod};
use k8s_api::client::Config;
use k8s_api::core::v1::{ConfigMap, Namespace, Pod};
use k8s_api::error::ErrorKind;
use k8s_api::json::json;
use k8s_api::prelude::*;
use k8s_api::rbac::v1::Role;
use k8s_tests::cluster::{self, client_and_namespace};

const UNSAFE: [&str; 9] = [
    "",
    ".",
    "..",
    "%2E%2E",
    "a%25",
    "%",
    "kept/",
    "kept/status",
    "kept%2Fstatus",
];

#[tokio::test]
async fn an_unsafe_name_is_refused_and_nothing_is_deleted() {
    let (client, namespace) = client_and_namespace().await;
    let (pods, core) = (client.api::<Pod>().namespace(&namespace), client.core_v1());
    let kept = pods.create(&pod("kept")).await.unwrap();
    let patch = || Patch::merge(json!({"metadata": {"labels": {"touched": "yes"}}}));

    for name in UNSAFE {
        let refusals = [
            pods.delete(name).await.map(drop),
            pods.delete(name).optional().await.map(drop),
            core.delete_namespaced_pod(&namespace, name)
                .await
                .map(drop)
                .map_err(Into::into),
            pods.get(name).await.map(drop),
            pods.replace(&pod(name)).await.map(drop),
            pods.patch(name, patch()).await.map(drop),
            pods.apply(&pod(name)).await.map(drop),
            pods.modify(name, |_| panic!("there is nothing to modify"))
                .await
                .map(drop),
            pods.status().patch(name, patch()).await.map(drop),
            core.read_namespaced_pod_log(&namespace, name)
                .await
                .map(drop)
                .map_err(Into::into),
        ];
        for refusal in refusals {
            let error = assert_fails(refusal, ErrorKind::InvalidRequest);
            assert!(error.to_string().contains("the name may not"), "{error}");
            assert!(error.status().is_none() && !error.may_have_taken_effect());
        }
    }
    assert_eq!(pods.list().await.unwrap().items, [kept]);
}

#[tokio::test]
async fn an_unsafe_namespace_is_refused_and_does_not_mean_all_of_them() {
    let (client, _) = client_and_namespace().await;
    for namespace in UNSAFE {
        let maps = client.api::<ConfigMap>().namespace(namespace);
        let refusals = [
            maps.list().await.map(drop),
            maps.list().items().try_next().await.map(drop),
            maps.watch().await.map(drop),
            maps.get("a").await.map(drop),
            maps.create(&config_map("a", "1")).await.map(drop),
            maps.delete("a").await.map(drop),
            maps.delete_collection().await.map(drop),
            client
                .core_v1()
                .list_namespaced_config_map(namespace)
                .await
                .map(drop),
        ];
        for refusal in refusals {
            let error = assert_fails(refusal, ErrorKind::InvalidRequest);
            assert!(
                error.to_string().contains("the namespace may not"),
                "{error}"
            );
        }
    }
}

#[tokio::test]
async fn rbac_names_may_hold_what_urls_reserve() {
    let roles = fresh::<Role>().await;
    // Each of the others would reach this one if it were cut at its second character.
    let bystander = roles.create(&Role::named("a")).await.unwrap();
    for name in ["a:b", "a b", "a?b", "a#b", "a+b", "a;b", "a&b=c", "aé日本"] {
        let created = roles.create(&Role::named(name)).await.unwrap();
        assert_eq!(created.name(), name);
        assert_eq!(roles.get(name).await.unwrap(), created);
        roles.delete(name).await.unwrap();
    }
    assert_eq!(roles.list().await.unwrap().items, [bystander]);
}

#[tokio::test]
async fn a_semicolon_does_not_make_the_server_drop_a_selector() {
    let maps = fresh::<ConfigMap>().await;
    maps.create(&labelled("kept", "web")).await.unwrap();
    for selector in ["app=a;b", "app=a&b", "app=a#b"] {
        assert_fails(
            maps.list().label_selector(selector).await,
            ErrorKind::BadRequest,
        );
        assert_fails(
            maps.delete_collection().label_selector(selector).await,
            ErrorKind::BadRequest,
        );
    }
    assert_eq!(
        names(
            &maps
                .list()
                .label_selector("app in (web, db)")
                .await
                .unwrap()
        ),
        ["kept"]
    );
}

#[tokio::test]
async fn a_server_url_may_end_in_a_slash() {
    let cluster = cluster::shared().await;
    let server = format!("server: {}", cluster.config().server());
    let original = std::fs::read_to_string(cluster.kubeconfig()).unwrap();
    assert!(original.contains(&server));
    // Beside the original, so that it goes when the cluster does.
    let path = cluster.kubeconfig().with_file_name("kubeconfig-with-slash");
    std::fs::write(&path, original.replace(&server, &format!("{server}/"))).unwrap();

    let client = cluster::client(Config::from_kubeconfig(&path, None).unwrap());
    assert_eq!(
        client
            .api::<Namespace>()
            .get("default")
            .await
            .unwrap()
            .name(),
        "default"
    );
}
