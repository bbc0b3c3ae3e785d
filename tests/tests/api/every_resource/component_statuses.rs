//! A real server answers for this resource by dialling the scheduler's and the controller manager's
//! ports, which are not the test's. So a mock serves it.

use super::discovery::Served;
use super::lifecycle;
use super::samples::Sample;
use super::server::Server;
use k8s_api::core::v1::ComponentStatus;
use k8s_api::{List, Object, json};
use k8s_tests::mock::{Mock, Reply};

const PROTOBUF: &str = "application/vnd.kubernetes.protobuf";

fn answer(object: &impl Object, is_protobuf: bool) -> Reply {
    let (content_type, body) = match is_protobuf {
        true => (PROTOBUF, object.to_protobuf()),
        false => ("application/json", json::to_vec(object)),
    };
    Reply::status(200)
        .header("content-type", content_type)
        .chunk(body.unwrap())
}

pub async fn exercise(resource: &Served) {
    let status: ComponentStatus = json::from_value(Sample::of(resource).object).unwrap();
    let mock = Mock::start(move |request| {
        let is_protobuf = request.headers["accept"]
            .to_str()
            .unwrap()
            .starts_with(PROTOBUF);
        match request.uri.path() {
            "/api/v1/componentstatuses" => answer(&List::from_iter([status.clone()]), is_protobuf),
            "/api/v1/componentstatuses/etcd-0" => answer(&status, is_protobuf),
            _ => Reply::status(404),
        }
    })
    .await;
    let server = Server::new(mock.config());
    lifecycle::exercise(&server, resource, &[]).await;
    assert!(
        resource
            .verbs
            .iter()
            .all(|verb| server.has_answered(resource, *verb))
    );
}
