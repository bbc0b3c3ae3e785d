//! What each operation sends.

use super::builders::{self, Builder, OPTIONAL_BODY};
use super::documents::{self, Documented};
use super::{corrections, methods};
use k8s_api::json::{Value, json};
use k8s_api::prelude::*;
use k8s_tests::mock::{Mock, Received, Reply};

struct PatchForm {
    patch: Patch,
    content_type: &'static str,
    content: Value,
}

fn patch_forms() -> [PatchForm; 4] {
    let form = |make: fn(Value) -> Patch, content_type, content: Value| PatchForm {
        patch: make(content.clone()),
        content_type,
        content,
    };
    [
        form(
            Patch::merge,
            "application/merge-patch+json",
            json!({"spec": null}),
        ),
        form(
            Patch::strategic,
            "application/strategic-merge-patch+json",
            json!({"$patch": "replace"}),
        ),
        form(
            Patch::json,
            "application/json-patch+json",
            json!([{"op": "remove", "path": "/spec"}]),
        ),
        form(
            Patch::apply,
            "application/apply-patch+yaml",
            json!({"apiVersion": "v1", "kind": "Any"}),
        ),
    ]
}

#[tokio::test]
#[ignore = "needs K8S_UPSTREAM_DIR"]
async fn with_every_parameter_set_the_server_gets_the_documented_request() {
    let documented = documents::operations();
    let answer = json!({"items": [], "metadata": {"shardInfo": {}}});
    let mock = Mock::start(move |_| Reply::json(200, &answer)).await;
    let client = mock.client();
    let forms = patch_forms();
    for method in methods::all() {
        for operation in &documented[method.id] {
            let context = &format!("{} in {}", method.id, operation.release);
            let parameters = corrections::parameters(operation);
            for form in if operation.action == "patch" {
                &forms[..]
            } else {
                &forms[..1]
            } {
                let optional_body = (operation.method == "DELETE" && operation.body.is_some())
                    .then_some(OPTIONAL_BODY);
                let call = with(
                    parameters.iter().copied().chain(optional_body),
                    (method.call)(&client, &form.patch),
                    context,
                );
                let request = if corrections::is_stream(operation) {
                    call.preview().expect(context)
                } else {
                    call.send().expect(context).await.expect(context);
                    // A delete by shard first checks that the server knows shards.
                    let is_checked =
                        operation.method == "DELETE" && parameters.contains(&"shardSelector");
                    let mut sent = mock.take_requests();
                    assert_eq!(sent.len(), 1 + usize::from(is_checked), "{context}");
                    sent.pop().unwrap()
                };
                assert_eq!(request.method, corrections::method(operation), "{context}");
                assert_eq!(
                    request.uri.path(),
                    corrections::path(operation),
                    "{context}"
                );
                check_query(&request, &parameters, operation, context);
                check_body(&request, form, operation, context);
                check_accept(&request, operation, context);
            }
        }
    }
}

/// With all of them set, two setters that had swapped their names would go unseen.
#[tokio::test]
#[ignore = "needs K8S_UPSTREAM_DIR"]
async fn each_setter_sends_its_own_parameter_and_nothing_is_sent_unasked() {
    let documented = documents::operations();
    let client = Mock::replying([]).await.client();
    let patch = Patch::merge(json!({}));
    for method in methods::all() {
        let operation = documented[method.id].last().unwrap();
        for chosen in corrections::parameters(operation)
            .chunks(1)
            .chain([&[][..]])
        {
            let request = with(
                chosen.iter().copied(),
                (method.call)(&client, &patch),
                method.id,
            )
            .preview()
            .expect(method.id);
            check_query(&request, chosen, operation, method.id);
            assert_eq!(
                request.body.is_empty(),
                operation.body.is_none() || operation.method == "DELETE",
                "{}",
                method.id
            );
        }
    }
}

fn with<'a>(
    parameters: impl Iterator<Item = &'a str>,
    call: Box<dyn Builder>,
    context: &str,
) -> Box<dyn Builder> {
    parameters.fold(call, |call, parameter| {
        call.set(parameter)
            .unwrap_or_else(|| panic!("{context} has no setter for {parameter}"))
    })
}

fn check_query(request: &Received, parameters: &[&str], operation: &Documented, context: &str) {
    let pairs = |name: &&str| {
        builders::values(name)
            .into_iter()
            .map(|value| (name.to_string(), value.to_owned()))
            .collect::<Vec<_>>()
    };
    let mut sent = request.query();
    // The sort is stable, so a list's order still counts.
    sent.sort_by(|left, right| left.0.cmp(&right.0));
    assert_eq!(
        sent,
        parameters.iter().flat_map(pairs).collect::<Vec<_>>(),
        "{context}"
    );

    for (name, value) in &sent {
        let fits = match operation.query[name].as_str() {
            "boolean" => value.parse::<bool>().is_ok(),
            "integer" => value.parse::<i64>().is_ok(),
            other => other == "string",
        };
        assert!(
            fits,
            "{context}: {name}={value} is not a {}",
            operation.query[name]
        );
        assert_eq!(
            builders::values(name).len() > 1,
            corrections::is_list(name),
            "{context}: {name}"
        );
    }
}

fn check_body(request: &Received, form: &PatchForm, operation: &Documented, context: &str) {
    let Some(schema) = &operation.body else {
        assert_eq!(
            (request.header("content-type"), &request.body[..]),
            (None, &[][..]),
            "{context}"
        );
        return;
    };
    let content_type = request.header("content-type").expect(context);
    assert!(
        operation
            .consumes
            .iter()
            .any(|taken| taken == content_type || taken == "*/*"),
        "{context} does not take {content_type}"
    );
    let body = request.json();
    if schema.name == "io.k8s.apimachinery.pkg.apis.meta.v1.Patch" {
        assert_eq!(
            (content_type, &body),
            (form.content_type, &form.content),
            "{context}"
        );
    } else {
        assert_eq!(content_type, "application/json", "{context}");
        let is_documented = schema
            .headers
            .iter()
            .any(|(api_version, kind)| body["apiVersion"] == *api_version && body["kind"] == *kind);
        assert!(is_documented, "{context}: {body} is no {}", schema.name);
    }
}

fn check_accept(request: &Received, operation: &Documented, context: &str) {
    for accepted in request
        .header("accept")
        .expect(context)
        .split(',')
        .map(str::trim)
    {
        // A call that decodes has to say what it can decode. One that takes the body as it comes need not.
        let is_decoded = operation
            .response
            .as_ref()
            .is_some_and(|response| response.name != "string");
        let is_produced = operation
            .produces
            .iter()
            .any(|produced| produced == accepted);
        assert!(
            is_produced || (accepted == "*/*" && !is_decoded),
            "{context} does not produce {accepted}"
        );
    }
}
