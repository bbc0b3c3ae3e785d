//! What a CRD says outside its schema.

use super::installed::Installed;
use k8s_api::apiextensions::v1::CustomResourceDefinition;
use k8s_api::deps::http::Request;
use k8s_api::json::{self, Value, json};
use k8s_api::{manifest, prelude::*};

#[resource(api = "shapes.example.com/v1", plural = "herds", singular = "flock", namespaced, status, crd,
           scale(spec = ".spec.size", selector = ".status.selector"),
           short_names("hd"), categories("livestock"),
           annotations("example.com/team" = "a: \"b\""), labels("tier" = "farm"),
           column(name = "Size", path = ".spec.size"),
           column(name = "Breed", path = ".spec.breed", priority = 1, description = "Of most."),
           column(name = "Age", path = ".metadata.creationTimestamp"),
           selectable(".spec.breed"))]
struct Herd {
    /// Not for the schema, which may not describe it.
    #[k8s(schema = {"properties": {"name": {"type": "string", "maxLength": 5}}})]
    metadata: ObjectMeta,
    spec: HerdSpec,
    status: Option<HerdStatus>,
}

#[resource]
struct HerdSpec {
    size: i32,
    breed: String,
}

#[resource]
struct HerdStatus {
    replicas: i32,
    selector: String,
}

#[tokio::test]
async fn subresources_columns_names_and_selectors_work() {
    let Installed { client, api, path } = Installed::<Herd>::new().await;
    let herd = |name: &str, breed: &str| {
        Herd::named(name).with_spec(HerdSpec::default().with_breed(breed))
    };
    let created = api.create(&herd("north", "angus")).await.unwrap();
    api.create(&herd("south", "jersey")).await.unwrap();
    api.create(&herd("too-long", "jersey")).await.unwrap_err();

    let status = HerdStatus::default()
        .with_replicas(2)
        .with_selector("herd=north");
    api.status()
        .replace(&created.with_status(status))
        .await
        .unwrap();
    let scale = api
        .scale()
        .patch("north", Patch::merge(json!({"spec": {"replicas": 7}})))
        .await
        .unwrap();
    assert_eq!(
        (scale.status().replicas, scale.status().selector.as_deref()),
        (Some(2), Some("herd=north"))
    );
    let selected = api.list().field_selector("spec.breed=angus").await.unwrap();
    assert_eq!(
        Vec::from_iter(selected.iter().map(|herd| herd.spec.size)),
        [7]
    );

    let get = async |path: &str, accept: &str| {
        let request = Request::get(path)
            .header("accept", accept)
            .body("")
            .unwrap();
        json::from_slice::<Value>(client.request(request).await.unwrap().body()).unwrap()
    };
    let table = get(&path, "application/json;as=Table;g=meta.k8s.io;v=v1").await;
    let columns = table["columnDefinitions"].as_array().unwrap()[1..].iter();
    let columns: Value = columns
        .map(|column| json!([column["name"], column["type"], column["priority"]]))
        .collect();
    assert_eq!(
        columns,
        json!([
            ["Size", "integer", 0],
            ["Breed", "string", 1],
            ["Age", "date", 0]
        ])
    );
    assert_eq!(table["rows"][0]["cells"][1], 7);

    let stored = client
        .api::<CustomResourceDefinition>()
        .get("herds.shapes.example.com")
        .await
        .unwrap();
    assert_eq!(
        json::to_value(stored.status().accepted_names()).unwrap(),
        json!({"plural": "herds", "singular": "flock", "kind": "Herd", "listKind": "HerdList", "shortNames": ["hd"], "categories": ["livestock"]})
    );
    assert_eq!(
        stored.metadata.annotations()["example.com/team"],
        "a: \"b\""
    );
    assert_eq!(stored.metadata.labels()["tier"], "farm");
}

#[test]
fn the_yaml_is_the_same_definition() {
    let yaml = Herd::crd_yaml().unwrap();
    assert!(
        yaml.starts_with("apiVersion: apiextensions.k8s.io/v1\nkind: CustomResourceDefinition\n")
    );
    assert_eq!(
        manifest::read_one::<CustomResourceDefinition>(yaml).unwrap(),
        Herd::crd().unwrap()
    );
}

#[resource(api = "shapes.k8s.io/v1alpha1", plural = "beacons", crd,
           annotations("api-approved.kubernetes.io" = "unapproved, a test"))]
struct Beacon {
    metadata: ObjectMeta,
}

#[tokio::test]
async fn a_cluster_scoped_kind_needs_no_spec() {
    let (client, _) = k8s_tests::cluster::client_and_namespace().await;
    client.install_crd(&Beacon::crd().unwrap()).await.unwrap();
    let created = client
        .api::<Beacon>()
        .create(&Beacon::named("a"))
        .await
        .unwrap();
    assert_eq!(created.namespace(), None);
}
