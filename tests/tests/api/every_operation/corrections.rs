//! What a call has to be: what the documents say, but for the corrections here and no others.

use super::builders::Output;
use super::documents::Documented;
use super::methods::{NAME, NAMESPACE, PATH};

/// Exec, attach and port-forward, which upgrade their connections.
pub fn is_stream(operation: &Documented) -> bool {
    operation.action == "connect"
        && ["/exec", "/attach", "/portforward"]
            .iter()
            .any(|end| operation.path.ends_with(end))
}

/// A WebSocket handshake is a GET, so the POST forms send that.
pub fn method(operation: &Documented) -> &str {
    if is_stream(operation) {
        "GET"
    } else {
        &operation.method
    }
}

/// `{path}` and `{logpath}` keep their slashes.
pub fn path(operation: &Documented) -> String {
    let values = [
        ("{namespace}", NAMESPACE),
        ("{name}", NAME),
        ("{path}", PATH),
        ("{logpath}", PATH),
    ];
    values
        .iter()
        .fold(operation.path.clone(), |path, (placeholder, value)| {
            path.replace(placeholder, value)
        })
}

/// `watch` changes what comes back, so it is no setter.
pub fn parameters(operation: &Documented) -> Vec<&str> {
    operation
        .query
        .keys()
        .map(String::as_str)
        .filter(|name| *name != "watch")
        .collect()
}

/// The documents give it one value; the server reads one for each occurrence. It does so for `ports`
/// too, but a port-forward call is one connection, and so names one.
pub fn is_list(parameter: &str) -> bool {
    parameter == "command"
}

pub fn output(operation: &Documented) -> Output {
    let Some(response) = &operation.response else {
        // The documents give the node's log files no response.
        return named(if operation.id == "logFileListHandler" {
            "String"
        } else {
            "Bytes"
        });
    };
    let kind = operation.kind.clone();
    let documented = || response.headers[0].clone();
    let is_status = response.name.ends_with(".meta.v1.Status");
    match (operation.action.as_str(), response.name.as_str()) {
        ("", "string") => named("String"),
        ("", "io.k8s.apimachinery.pkg.version.Info") => named("VersionInfo"),
        ("", name) => named(name.rsplit('.').next().unwrap()),
        (_, "string") => Output::Opaque,
        // The documents say that the request's kind comes back.
        ("post", "io.k8s.api.core.v1.Binding" | "io.k8s.api.policy.v1.Eviction") => {
            Output::Object(("v1".into(), "Status".into()))
        }
        ("get" | "post" | "put" | "patch", _) => Output::Object(documented()),
        ("list", _) => Output::List(documented()),
        ("watch" | "watchlist", "io.k8s.apimachinery.pkg.apis.meta.v1.WatchEvent") => {
            Output::Events(kind)
        }
        // The documents name one of the two, and a server may send either.
        ("delete", _) => Output::ObjectOrStatus(if is_status { kind } else { documented() }),
        ("deletecollection", _) if is_status => Output::ListOrStatus(kind),
        (action, name) => panic!(
            "{} is a {action} that answers with {name}, which is new",
            operation.id
        ),
    }
}

fn named(name: &str) -> Output {
    Output::Named(name.to_owned())
}
