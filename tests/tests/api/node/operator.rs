//! The example `operator` as a pod, from its own manifests.

use super::*;
use crate::operators::eventually;
use k8s_api::apiextensions::v1::CustomResourceDefinition;
use k8s_api::apps::v1::Deployment;
use k8s_api::manifest::Manifest;
use k8s_api::meta::ApiResource;
use k8s_api::{DynamicObject, client::Retry};
use std::process::Command;

const PROGRAM: &str = env!("CARGO_BIN_EXE_operator");
const IMAGE: &str = "localhost/websites:1";
/// Makes an image of the program `$1` and its libraries, in `docker save` format, and gives it to the node as `$2`.
const IMPORT: &str = r#"mkdir root; cp "$1" root/operator; strip root/operator
ldd "$1" | grep -o '/[^ ]*' | xargs cp --dereference --parents -t root
chmod -R a+rX root; tar -C root -cf layer.tar .
printf '{"os": "linux", "architecture": "%s", "config": {"Entrypoint": ["/operator"]},
  "rootfs": {"type": "layers", "diff_ids": ["sha256:%s"]}}' \
  "$(uname -m | sed 's/x86_64/amd64/; s/aarch64/arm64/')" "$(sha256sum <layer.tar | cut -c-64)" >config.json
printf '[{"Config": "config.json", "RepoTags": ["%s"], "Layers": ["layer.tar"]}]' "$2" >manifest.json
tar -cf image.tar manifest.json config.json layer.tar; ctr --namespace k8s.io images import image.tar"#;

fn output_of(command: &mut Command) -> Vec<u8> {
    let output = command.output().unwrap();
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    output.stdout
}

on_a_node! {
    async fn it_admits_through_its_service_and_restarts_with_objects_of_the_older_version() {
        let (scene, folder) = (Scene::new().await, tempfile::tempdir().unwrap());
        let (client, namespace) = (&scene.client, &scene.namespace);
        output_of(Command::new("bash").current_dir(&folder).args(["-ec", IMPORT, "-", PROGRAM, IMAGE]));
        let restricted = json!({"metadata": {"labels": {"pod-security.kubernetes.io/enforce": "restricted"}}});
        client.api::<Namespace>().patch(namespace, Patch::merge(restricted)).await.unwrap();
        let yaml = output_of(Command::new(PROGRAM).env_clear().args(["manifests", namespace, IMAGE]));
        let manifest = Manifest::from_reader("manifests", &yaml[..]).unwrap();
        client.apply_manifest(&manifest).await.into_result().unwrap();
        let deployments = client.api::<Deployment>().namespace(namespace);
        let replicas = |count| deployments.wait_until("websites", LONG, move |it| it.status().ready_replicas == Some(count));
        replicas(2).await.unwrap();

        let crds = client.api::<CustomResourceDefinition>();
        let store_as = |version: &'static str| crds.modify("websites.acme.io", move |crd| {
            crd.spec_mut().versions_mut().iter_mut().for_each(|it| it.storage = Some(it.name.as_deref() == Some(version)));
        });
        store_as("v1beta1").await.unwrap();
        let sites = client.dynamic(&ApiResource::namespaced("acme.io/v1", "Website", "websites")).namespace(namespace);
        let site = |image: &str| {
            let mut site = DynamicObject::new("acme.io/v1", "Website", "shop");
            site.content_mut()["spec"] = json!({"image": image, "replicas": 0});
            site
        };
        let is_denied = async || sites.create(&site("web:latest")).retry(Retry::never()).await.is_err_and(|it| it.kind() == ErrorKind::Invalid);
        eventually("it denies", is_denied).await;
        let created = sites.create(&site("web:1")).await.unwrap();
        assert_eq!(created.content()["spec"]["host"], format!("shop.{namespace}"));
        let is_ready = |site: &DynamicObject| site.content()["status"]["conditions"][0]["status"] == "True";
        sites.wait_until("shop", LONG, is_ready).await.unwrap();

        // With no pod left, the next one's cache can fill only through its own conversion.
        deployments.modify("websites", |it| it.spec_mut().replicas = Some(0)).await.unwrap();
        eventually("the pods are gone", async || scene.pods.list().await.unwrap().is_empty()).await;
        let crd = store_as("v1").await.unwrap();
        assert_eq!(crd.status().stored_versions(), ["v1", "v1beta1"]);
        assert!(sites.get("shop").retry(Retry::never()).timeout(Duration::from_secs(3)).await.is_err());
        deployments.delete("shop").await.unwrap();
        deployments.modify("websites", |it| it.spec_mut().replicas = Some(1)).await.unwrap();
        deployments.wait_until("shop", LONG, |_| true).await.unwrap();
        sites.delete("shop").await.unwrap();
        sites.wait_until_deleted("shop", LONG).await.unwrap();
    }
}
