//! Builds the standard requests of a resource. `Api` and the group handles both come through here.
//!
//! A thousand generated methods call these, and would each pay to have them inlined.

use crate::client::{Client, SharedBuilder};
use crate::codec::{Node, View};
use crate::meta::Resource;
use crate::request::{Patch, Payload, Request};
use http::Method;

/// A collection of objects, or one subresource of them.
#[derive(Clone, Copy)]
pub struct Target<'a> {
    client: &'a Client,
    api_version: &'a str,
    plural: &'a str,
    namespace: Option<&'a str>,
    subresource: &'a str,
}

impl<'a> Target<'a> {
    #[inline(never)]
    pub fn of<K: Resource>(
        client: &'a impl AsRef<Client>,
        namespace: Option<&'a str>,
        subresource: &'a str,
    ) -> Self {
        Self {
            client: client.as_ref(),
            api_version: K::API_VERSION,
            plural: K::PLURAL,
            namespace,
            subresource,
        }
    }

    fn request(self, method: Method, verb: &str, infix: &str, name: Option<&str>) -> Request {
        let mut request = Request::new(method);
        for literal in [
            if self.api_version.contains('/') {
                "/apis/"
            } else {
                "/api/"
            },
            self.api_version,
            infix,
        ] {
            request.push_literal(literal);
        }
        if let Some(namespace) = self.namespace {
            request.push_literal("/namespaces/");
            request.push_segment("namespace", &namespace);
        }
        request.push_literal("/");
        request.push_literal(self.plural);
        if let Some(name) = name {
            request.push_literal("/");
            request.push_segment("name", &name);
        }
        if !self.subresource.is_empty() {
            request.push_literal("/");
            request.push_literal(self.subresource);
        }
        request.description = Some(self.describe(verb, name));
        request
    }

    /// Such as `patch deployments.apps/scale "prod/web"`.
    fn describe(self, verb: &str, name: Option<&str>) -> String {
        let (dot, group) = self
            .api_version
            .split_once('/')
            .map_or(("", ""), |(group, _)| (".", group));
        let slash = if self.subresource.is_empty() { "" } else { "/" };
        let object = match (self.namespace, name) {
            (Some(namespace), Some(name)) => [" \"", namespace, "/", name, "\""],
            (None, Some(name)) => [" \"", name, "\"", "", ""],
            (Some(namespace), None) => [" in \"", namespace, "\"", "", ""],
            (None, None) => [""; 5],
        };
        [verb, " ", self.plural, dot, group, slash, self.subresource]
            .into_iter()
            .chain(object)
            .collect()
    }

    fn with_body(self, method: Method, verb: &str, name: Option<&str>, body: &dyn Node) -> Request {
        let mut request = self.request(method, verb, "", name);
        request.set_body(Payload::object(body));
        request
    }

    fn finish<C: SharedBuilder>(self, request: Request) -> C {
        C::from_request(self.client, request)
    }

    #[inline(never)]
    pub fn create<C: SharedBuilder>(self, body: &dyn Node) -> C {
        let mut request = self.with_body(Method::POST, "create", None, body);
        request.description = Some(self.describe("create", name_of(body)));
        self.finish(request)
    }

    #[inline(never)]
    pub fn get<C: SharedBuilder>(self, name: &str) -> C {
        self.finish(self.request(Method::GET, "get", "", Some(name)))
    }

    #[inline(never)]
    pub fn replace<C: SharedBuilder>(self, name: &str, body: &dyn Node) -> C {
        self.finish(self.with_body(Method::PUT, "replace", Some(name), body))
    }

    #[inline(never)]
    pub fn patch<C: SharedBuilder>(self, name: &str, patch: Patch) -> C {
        let mut request = self.request(
            Method::PATCH,
            if patch.is_apply() { "apply" } else { "patch" },
            "",
            Some(name),
        );
        request.set_patch(&patch);
        self.finish(request)
    }

    #[inline(never)]
    pub fn delete<C: SharedBuilder>(self, name: &str) -> C {
        self.finish(self.request(Method::DELETE, "delete", "", Some(name)))
    }

    #[inline(never)]
    pub fn delete_collection<C: SharedBuilder>(self) -> C {
        self.finish(self.request(Method::DELETE, "delete", "", None))
    }

    #[inline(never)]
    pub fn list<C: SharedBuilder>(self) -> C {
        self.finish(self.request(Method::GET, "list", "", None))
    }

    pub(crate) fn watch<C: SharedBuilder>(self) -> C {
        let mut request = self.request(Method::GET, "watch", "", None);
        request.set_query("watch", &true);
        self.finish(request)
    }

    /// The older form, which upstream's `watch*` operations have.
    #[inline(never)]
    pub fn watch_by_path<C: SharedBuilder>(self, name: Option<&str>) -> C {
        self.finish(self.request(Method::GET, "watch", "/watch", name))
    }
}

/// The `metadata.name` of any object.
fn name_of(object: &dyn Node) -> Option<&str> {
    let found = ["metadata", "name"]
        .into_iter()
        .try_fold(object.view(), |view, name| {
            let View::Record(record) = view else {
                return None;
            };
            Some(
                record
                    .field(
                        record
                            .table()
                            .fields
                            .iter()
                            .position(|field| field.name() == name)?,
                    )
                    .view(),
            )
        });
    match found? {
        View::String(name) => Some(name),
        _ => None,
    }
}
