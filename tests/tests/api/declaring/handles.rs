//! Operations as methods of a user's own type.

use k8s_api::json::json;
use k8s_api::prelude::*;
use k8s_tests::mock::{Mock, Received, Reply};

struct AcmeV1(Client);

impl AsRef<Client> for AcmeV1 {
    fn as_ref(&self) -> &Client {
        &self.0
    }
}

#[resource(api = "acme.io/v1", plural = "databases", namespaced, status, scale, handle = AcmeV1, subresources(approval))]
struct Database {
    metadata: ObjectMeta,
    status: Option<String>,
}

#[resource(api = "acme.io/v1", kind = "DNSZone", list_kind = "DNSZones", plural = "dnszones", handle = AcmeV1, stem = "zone", verbs(get, list))]
struct Zone {
    metadata: ObjectMeta,
}

impl AcmeV1 {
    #[operation(GET, "/apis/acme.io/v1/health")]
    fn health(&self);
}

#[operation]
impl AcmeV1 {
    const DAYS: u32 = 30;

    #[operation(GET, "/apis/acme.io/v1/usage", errors(Forbidden))]
    fn usage(&self, #[query] days: Option<u32>);

    fn monthly_usage(&self) -> UsageCall {
        self.usage().days(Self::DAYS)
    }

    #[cfg(false)]
    #[operation(GET, "/apis/acme.io/v1/absent", errors(Forbidden))]
    fn absent(&self, #[query] filter: Option<NoSuchType>) -> NoSuchType;
}

fn lines(mock: &Mock) -> Vec<String> {
    mock.take_requests().iter().map(Received::line).collect()
}

#[tokio::test]
async fn a_method_needs_the_blocks_attribute_only_for_new_types() {
    let mock = Mock::replying([Reply::status(204), Reply::failure(403, "Forbidden", "no")]).await;
    let acme = AcmeV1(mock.client());
    acme.health().await.unwrap();
    assert!(matches!(
        acme.monthly_usage().await,
        Err(UsageError::Forbidden(_))
    ));
    assert_eq!(
        lines(&mock),
        [
            "GET /apis/acme.io/v1/health",
            "GET /apis/acme.io/v1/usage?days=30"
        ]
    );
}

#[tokio::test]
async fn a_resource_adds_its_standard_operations_to_its_handle() {
    let mock = Mock::start(|_| Reply::json(200, &json!({"items": []}))).await;
    let acme = AcmeV1(mock.client());
    let database = Database::named("orders");
    acme.create_namespaced_database("prod", &database)
        .await
        .unwrap();
    acme.replace_namespaced_database_approval("prod", "orders", &database)
        .await
        .unwrap();
    acme.patch_namespaced_database_status("prod", "orders", Patch::merge(json!({})))
        .await
        .unwrap();
    acme.read_namespaced_database_scale("prod", "orders")
        .await
        .unwrap();
    acme.list_database_for_all_namespaces().await.unwrap();
    let expected = [
        "POST /apis/acme.io/v1/namespaces/prod/databases",
        "PUT /apis/acme.io/v1/namespaces/prod/databases/orders/approval",
        "PATCH /apis/acme.io/v1/namespaces/prod/databases/orders/status",
        "GET /apis/acme.io/v1/namespaces/prod/databases/orders/scale",
        "GET /apis/acme.io/v1/databases",
    ];
    assert_eq!(lines(&mock), expected);
}

#[tokio::test]
async fn a_kind_may_have_other_names_than_its_struct() {
    let zone = json!({"apiVersion": "acme.io/v1", "kind": "DNSZone", "metadata": {"name": "a"}});
    let list = json!({"apiVersion": "acme.io/v1", "kind": "DNSZones", "items": [zone]});
    let mock = Mock::replying([Reply::json(200, &zone), Reply::json(200, &list)]).await;
    let acme = AcmeV1(mock.client());
    assert_eq!(acme.read_zone("a").await.unwrap(), Zone::named("a"));
    assert_eq!(acme.list_zone().await.unwrap().items, [Zone::named("a")]);
    assert_eq!(
        lines(&mock),
        [
            "GET /apis/acme.io/v1/dnszones/a",
            "GET /apis/acme.io/v1/dnszones"
        ]
    );
}
