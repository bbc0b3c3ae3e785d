//! Builds the standard requests of a resource. `Api` and the group handles both come through here.
//!
//! A thousand generated methods call these, and would each pay to have them inlined.

use crate::client::request::{Patch, Payload, Request, TRANSFORMED};
use crate::client::{Client, SharedBuilder};
use crate::object::transformed::mark_of;
use crate::object::{ApiResource, Resource, split_api_version};
use crate::wire::codec::Node;
use http::Method;

/// A collection of objects, or one subresource of them.
#[derive(Clone, Copy)]
pub struct Target<'a> {
    client: &'a Client,
    api_version: &'a str,
    plural: &'a str,
    namespace: Option<&'a str>,
    subresource: &'a str,
    dynamic: Option<&'a ApiResource>,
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
            dynamic: None,
        }
    }

    /// The same target in `resource`, if there is one.
    pub(super) fn or_dynamic(self, resource: Option<&'a ApiResource>) -> Self {
        resource.map_or(self, |resource| Self {
            api_version: resource.api_version(),
            plural: resource.plural(),
            dynamic: Some(resource),
            ..self
        })
    }

    /// Why a dynamic resource cannot take this verb. For a declared resource the compiler checks the same things.
    fn misuse(self, verb: &str) -> Option<String> {
        let resource = self.dynamic?;
        let (kind, subresource) = (resource.kind(), self.subresource);
        let lacks_subresource = !subresource.is_empty()
            && (resource.subresources.as_ref())
                .is_some_and(|all| !all.iter().any(|name| name == subresource));
        match (resource.is_namespaced(), self.namespace) {
            (false, Some(_)) => Some(format!(
                "{kind} is cluster-scoped, so its handle takes no namespace"
            )),
            (true, None) if !matches!(verb, "list" | "watch") => Some(format!(
                "{kind} is namespaced, so its handle needs a namespace for this"
            )),
            _ => lacks_subresource.then(|| format!("{kind} has no {subresource} subresource")),
        }
    }

    fn request(self, method: Method, verb: &str, infix: &str, name: Option<&str>) -> Request {
        let mut request = self.client.new_request(method);
        if let Some(why) = self.misuse(verb) {
            request.refuse(why);
        }
        request.push_api_version(self.api_version);
        request.push_literal(infix);
        if let Some(namespace) = self.namespace {
            request.push_literal("/namespaces/");
            request.push_name("namespace", namespace);
        }
        request.push_literal("/");
        request.push_name("plural", self.plural);
        if let Some(name) = name {
            request.push_literal("/");
            request.push_name("name", name);
        }
        if !self.subresource.is_empty() {
            request.push_literal("/");
            request.push_name("subresource", self.subresource);
        }
        request.description = Some(self.describe(verb, name));
        request
    }

    /// Such as `patch deployments.apps/scale "prod/web"`.
    fn describe(self, verb: &str, name: Option<&str>) -> String {
        let (group, _) = split_api_version(self.api_version);
        let dot = if self.api_version.contains('/') {
            "."
        } else {
            ""
        };
        let slash = if self.subresource.is_empty() { "" } else { "/" };
        let object = match (self.namespace, name) {
            (Some(namespace), Some(name)) => [" \"", namespace, "/", name, "\""],
            (None, Some(name)) => [" \"", name, "\"", "", ""],
            (Some(namespace), None) => [" in \"", namespace, "\"", "", ""],
            (None, None) => [""; 5],
        };
        let mut description = String::with_capacity(96);
        description.extend([verb, " ", self.plural, dot, group, slash, self.subresource]);
        description.extend(object);
        description
    }

    fn with_body(self, method: Method, verb: &str, name: Option<&str>, body: &dyn Node) -> Request {
        let mut request = self.request(method, verb, "", name);
        request.set_body(Payload::in_either_format(body));
        request
    }

    fn finish<C: SharedBuilder>(self, request: Request) -> C {
        C::from_request(self.client, request)
    }

    #[inline(never)]
    pub fn create<C: SharedBuilder>(self, body: &dyn Node) -> C {
        let mut request = self.with_body(Method::POST, "create", None, body);
        let name = body.value_ref().metadata_text("name");
        request.description = Some(self.describe("create", name.as_deref()));
        self.finish(request)
    }

    /// Posts to a subresource of one object.
    pub(super) fn create_at<C: SharedBuilder>(self, name: &str, body: &dyn Node) -> C {
        self.finish(self.with_body(Method::POST, "create", Some(name), body))
    }

    #[inline(never)]
    pub fn get<C: SharedBuilder>(self, name: &str) -> C {
        self.finish(self.request(Method::GET, "get", "", Some(name)))
    }

    #[inline(never)]
    pub fn replace<C: SharedBuilder>(self, name: &str, body: &dyn Node) -> C {
        let mut request = self.with_body(Method::PUT, "replace", Some(name), body);
        if self.would_store_a_transform(body) {
            request.refuse(TRANSFORMED);
        }
        self.finish(request)
    }

    fn would_store_a_transform(self, object: &dyn Node) -> bool {
        // The status subresource of a built-in kind also stores some metadata, such as a pod's labels.
        let (group, _) = split_api_version(self.api_version);
        let may_be_built_in = !group.contains('.') || group.ends_with(".k8s.io");
        mark_of(object.value_ref()).is_some_and(|mark| {
            self.subresource != "status" || mark.in_status || (mark.in_metadata && may_be_built_in)
        })
    }

    #[inline(never)]
    pub fn patch<C: SharedBuilder>(self, name: &str, patch: Patch) -> C {
        let verb = if patch.is_apply() { "apply" } else { "patch" };
        let mut request = self.request(Method::PATCH, verb, "", Some(name));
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

    pub(super) fn connect<C: SharedBuilder>(self, method: Method, name: &str) -> C {
        let verb = if self.subresource == "log" {
            "get"
        } else {
            "connect to"
        };
        self.finish(self.request(method, verb, "", Some(name)))
    }

    pub(crate) fn watch<C: SharedBuilder>(self) -> C {
        let mut request = self.request(Method::GET, "watch", "", None);
        request.set_query("watch", &true);
        self.finish(request)
    }

    /// Watches through a `/watch/` path, as the `watch*` operations of the OpenAPI spec do.
    #[inline(never)]
    pub fn watch_by_path<C: SharedBuilder>(self, name: Option<&str>) -> C {
        self.finish(self.request(Method::GET, "watch", "/watch", name))
    }
}
