//! Installs CRDs, and asks a server what it makes of an object.

use std::time::Duration;

use k8s_api::deps::http::Request;
use k8s_api::json::{Value, json};
use k8s_api::prelude::*;
use k8s_tests::difference::difference;

use crate::program::Program;

const CRDS: &str = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions";

pub async fn send(client: &Client, method: &str, path: &str, body: Option<&Value>) -> (u16, Value) {
    let request = Request::builder()
        .method(method)
        .uri(path)
        .header("accept", "application/json");
    let request = request
        .body(body.map(Value::to_string).unwrap_or_default())
        .unwrap();
    let response = client.request(request).await.unwrap();
    (
        response.status().as_u16(),
        serde_json::from_slice(response.body()).unwrap_or_default(),
    )
}

/// Gets the path until it is there and `is_ready`.
pub async fn wait_for(client: &Client, path: &str, is_ready: impl Fn(&Value) -> bool) -> Value {
    for _ in 0..1200 {
        match send(client, "GET", path, None).await {
            (200, body) if is_ready(&body) => return body,
            _ => tokio::time::sleep(Duration::from_millis(50)).await,
        }
    }
    panic!("{path} never became ready");
}

pub async fn install(client: &Client, crds: &[Value]) {
    for crd in crds {
        let (status, answer) = send(
            client,
            "POST",
            &format!("{CRDS}?fieldValidation=Strict"),
            Some(crd),
        )
        .await;
        assert_eq!(status, 201, "{}", answer["message"]);
    }
    for crd in crds {
        let path = format!("{CRDS}/{}", crd["metadata"]["name"].as_str().unwrap());
        wait_for(client, &path, |crd| {
            let mut conditions = crd["status"]["conditions"].as_array().into_iter().flatten();
            conditions.any(|condition| {
                condition["type"] == "Established" && condition["status"] == "True"
            })
        })
        .await;
    }
}

/// The object as a dry run would store it, or the reasons for refusing it.
pub async fn verdict(client: &Client, crd: &Value, object: &Value) -> Result<Value, Vec<String>> {
    let mut object = object.clone();
    object["metadata"]
        .as_object_mut()
        .unwrap()
        .remove("namespace");
    let path = collection(crd, &object) + "?dryRun=All";
    match send(client, "POST", &path, Some(&object)).await {
        (201, mut stored) => {
            stored["metadata"] = json!({});
            Ok(stored)
        }
        (422, status) => {
            let causes = status["details"]["causes"].as_array().unwrap().iter();
            let mut causes: Vec<_> = causes
                .map(|cause| format!("{}: {}", cause["field"], cause["message"].as_str().unwrap()))
                .collect();
            causes.sort();
            Err(causes)
        }
        (code, status) => panic!("{path}: {code} {status}"),
    }
}

/// Stores the objects, and replaces each with what the program's types make of it. Only its label may change.
pub async fn assert_kept(client: &Client, crds: &[Value], objects: &[Value], program: &Program) {
    let (mut paths, mut stored) = (Vec::new(), Vec::new());
    for (number, object) in objects.iter().enumerate() {
        let crd = (crds.iter()).find(|crd| crd["spec"]["names"]["kind"] == object["kind"]);
        let (path, name) = (collection(crd.unwrap(), object), format!("kept-{number}"));
        let mut object = object.clone();
        object["metadata"] = json!({"name": name, "labels": {"passed": "no"}});
        let (code, created) = send(client, "POST", &path, Some(&object)).await;
        assert_eq!(code, 201, "{created}");
        paths.push(format!("{path}/{name}"));
        stored.push(created);
    }
    let passed = program.run_again(&stored).objects;
    assert_eq!(passed.len(), objects.len());
    for ((path, mut before), passed) in paths.iter().zip(stored).zip(passed) {
        let (code, after) = send(client, "PUT", path, Some(&passed)).await;
        assert_eq!(code, 200, "{after}");
        before["metadata"]["labels"]["passed"] = "yes".into();
        for moved in ["resourceVersion", "managedFields"] {
            before["metadata"][moved] = after["metadata"][moved].clone();
        }
        assert_eq!(difference(&before, &after), None, "{path}");
    }
}

fn collection(crd: &Value, object: &Value) -> String {
    let scope = if crd["spec"]["scope"] == "Namespaced" {
        "/namespaces/default"
    } else {
        ""
    };
    let (api, plural) = (
        object["apiVersion"].as_str().unwrap(),
        crd["spec"]["names"]["plural"].as_str().unwrap(),
    );
    format!("/apis/{api}{scope}/{plural}")
}
