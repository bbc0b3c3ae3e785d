//! What a sandbox's clients see and may do, and what is left of it.

use super::{SOON, cluster};
use k8s_api::core::v1::{ConfigMap, Namespace, Node, Secret};
use k8s_api::rbac::v1::ClusterRole;
use k8s_api::testing::LocalCluster;
use k8s_api::{Error, ErrorKind, prelude::*};

#[tokio::test]
async fn it_is_gone_once_it_is_dropped_whatever_holds_its_objects() -> Result<(), Error> {
    for cluster in [cluster().await, k8s_tests::cluster::shared().await] {
        let (admin, sandbox) = (cluster.client(), cluster.sandbox().await?);
        let (name, mut held) = (sandbox.namespace().to_owned(), ConfigMap::named("held"));
        held.metadata.finalizers = Some(vec!["acme.io/for-ever".to_owned()]);
        sandbox
            .client()
            .api::<ConfigMap>()
            .default_namespace()
            .create(&held)
            .await?;
        drop(sandbox);
        admin
            .api::<Namespace>()
            .wait_until_deleted(&name, SOON)
            .await?;
        assert_eq!(
            admin
                .api::<ConfigMap>()
                .namespace(name)
                .get("held")
                .optional()
                .await?,
            None
        );
    }
    Ok(())
}

#[tokio::test]
async fn its_client_sees_no_other_sandbox() -> Result<(), Error> {
    let cluster: &LocalCluster = cluster().await;
    let (own, other) = (cluster.sandbox().await?, cluster.sandbox().await?);
    let secrets = own.client().api::<Secret>();
    let cache = secrets.watcher().field_selector("metadata.name=a").cache();
    for (sandbox, name) in [(&other, "a"), (&own, "b"), (&own, "a")] {
        sandbox
            .client()
            .api::<Secret>()
            .default_namespace()
            .create(&Secret::named(name))
            .await?;
    }
    assert_eq!(secrets.list().await?.items.len(), 2);
    cache.subscribe().next().await;
    assert_eq!(
        Vec::from_iter(cache.list().iter().map(|it| it.namespace())),
        [Some(own.namespace())]
    );
    assert!(own.client().api::<Namespace>().list().await?.items.len() > 2);
    Ok(())
}

const RIGHTS: &str = "
{kind: ClusterRole, apiVersion: rbac.authorization.k8s.io/v1, metadata: {name: op}, rules: [{apiGroups: [''], resources: [nodes], verbs: [list]}]}
---
{kind: Role, apiVersion: rbac.authorization.k8s.io/v1, metadata: {name: op, namespace: home}, rules: [{apiGroups: [''], resources: [secrets], verbs: [list]}]}
---
kind: ClusterRoleBinding
apiVersion: rbac.authorization.k8s.io/v1
metadata: {name: op}
roleRef: {kind: ClusterRole, name: op}
subjects: [{kind: ServiceAccount, name: op, namespace: home}]
---
kind: RoleBinding
apiVersion: rbac.authorization.k8s.io/v1
metadata: {name: op, namespace: home}
roleRef: {kind: Role, name: op}
subjects: [{kind: ServiceAccount, name: op}]
";

#[tokio::test]
async fn a_client_has_only_the_rights_of_its_manifests() -> Result<(), Error> {
    let cluster = cluster().await;
    let sandbox = cluster.sandbox().await?;
    let client = sandbox.client_with_rights(format!("---{RIGHTS}")).await?;
    let other = sandbox
        .client_with_rights(format!("---{}", RIGHTS.replace("nodes", "configmaps")))
        .await?;
    client.api::<Node>().list().await?;
    client.api::<Secret>().default_namespace().list().await?;
    other.api::<ConfigMap>().list().await?;
    for refused in [
        other.api::<Node>().list().await.err(),
        client.api::<ConfigMap>().list().await.err(),
        client.api::<Secret>().list().await.err(),
    ] {
        assert_eq!(refused.map(|it| it.kind()), Some(ErrorKind::Forbidden));
    }
    for (manifests, words) in [
        (
            RIGHTS.replace("name: op}]", "name: another}]"),
            "one ServiceAccount",
        ),
        (
            RIGHTS.replace("Role, name: op", "Role, name: absent"),
            "neither in the manifests nor in the cluster",
        ),
    ] {
        let error = sandbox
            .client_with_rights(format!("---{manifests}"))
            .await
            .unwrap_err();
        assert!(error.to_string().contains(words), "{error}");
    }
    let name = sandbox.namespace().to_owned();
    sandbox.remove().await?;
    let roles = cluster.client().api::<ClusterRole>().list().await?.items;
    assert!(!roles.iter().any(|role| role.name().starts_with(&name)));
    Ok(())
}
