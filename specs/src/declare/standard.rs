//! Finds the `#[resource]` arguments whose methods are exactly some of the model's operations.

use std::collections::{BTreeMap, BTreeSet};

use k8s_rules::names::{capitalised, operation_infix};

use super::calls::Call;
use crate::model::{META, Operation, Package, Resource, Scalar, Shape, Struct, Ty};
use crate::naming;

const VERBS: [&str; 8] = [
    "create",
    "get",
    "list",
    "watch",
    "replace",
    "patch",
    "delete",
    "delete_collection",
];

/// The shorthands of one package's kinds.
#[derive(Default)]
pub struct Shorthands {
    by_kind: BTreeMap<String, Shorthand>,
    covered_ids: BTreeSet<String>,
}

pub struct Shorthand {
    pub stem: String,
    verbs: Vec<&'static str>,
    subresources: Vec<String>,
}

impl Shorthands {
    pub fn find(home: &str, package: &Package) -> Self {
        let mut found = Self::default();
        for (name, ty) in &package.types {
            if let Shape::Struct(Struct {
                resource: Some(resource),
                ..
            }) = &ty.shape
            {
                let stem = naming::snake_case(name);
                found.add(&Kind {
                    home,
                    package,
                    name,
                    stem,
                    resource,
                });
            }
        }
        found
    }

    /// `None` for a type that has no standard operation.
    pub fn of(&self, kind: &str) -> Option<&Shorthand> {
        self.by_kind.get(kind)
    }

    pub fn covers(&self, id: &str) -> bool {
        self.covered_ids.contains(id)
    }

    fn add(&mut self, kind: &Kind) {
        let mut cover = |methods: Vec<Method>| {
            let is_exact = methods.iter().all(|method| method.is_in(kind.package));
            if is_exact {
                self.covered_ids
                    .extend(methods.into_iter().map(|method| method.id));
            }
            is_exact
        };
        let verbs: Vec<_> = VERBS
            .into_iter()
            .filter(|verb| cover(kind.verb(verb)))
            .collect();
        if verbs.is_empty() {
            return;
        }
        let prefix = format!("{}/", kind.object_path(""));
        let paths = kind
            .package
            .operations
            .values()
            .map(|operation| &operation.path);
        let names: BTreeSet<&str> = paths
            .filter_map(|path| path.strip_prefix(&prefix))
            .collect();
        let subresources = names
            .into_iter()
            .filter(|name| naming::is_identifier(name) && cover(kind.subresource(name)))
            .map(str::to_owned)
            .collect();
        let shorthand = Shorthand {
            stem: kind.stem.clone(),
            verbs,
            subresources,
        };
        self.by_kind.insert(kind.name.to_owned(), shorthand);
    }
}

impl Shorthand {
    /// The arguments that choose subresources and verbs.
    pub fn arguments(&self) -> Vec<String> {
        let (mut arguments, others): (Vec<String>, Vec<String>) = self
            .subresources
            .iter()
            .cloned()
            .partition(|name| name == "status" || name == "scale");
        arguments.sort_by_key(|name| name != "status");
        if !others.is_empty() {
            arguments.push(format!("subresources({})", others.join(", ")));
        }
        if self.verbs != VERBS {
            arguments.push(format!("verbs({})", self.verbs.join(", ")));
        }
        arguments
    }
}

/// A method that the macro writes.
struct Method {
    id: String,
    name: String,
    path: String,
    call: Call,
    body: Option<Ty>,
    /// The responses that its return type can hold.
    returns: Vec<Ty>,
}

impl Method {
    fn is_in(&self, package: &Package) -> bool {
        package.operations.get(&self.id).is_some_and(|operation| {
            let Operation {
                name,
                path,
                body,
                returns,
                ..
            } = operation;
            (name, path, body) == (&self.name, &self.path, &self.body)
                && self.returns.contains(returns)
                && self.call.fits(operation)
        })
    }
}

struct Kind<'a> {
    home: &'a str,
    package: &'a Package,
    name: &'a str,
    stem: String,
    resource: &'a Resource,
}

impl Kind<'_> {
    fn verb(&self, verb: &str) -> Vec<Method> {
        let own = Ty::named(self.home, self.name);
        let list = Ty::named(self.home, &format!("{}List", self.name));
        let event = Ty::named(META, "WatchEvent");
        let (collection, object) = (self.collection_path("", true), self.object_path(""));
        let mut methods = match verb {
            "create" => vec![self.method("create _", collection, Call::Create, &own)],
            "get" => vec![self.method("read _", object, Call::Get, &own)],
            "replace" => vec![self.method("replace _", object, Call::Replace, &own)],
            "patch" => vec![self.method("patch _", object, Call::Patch, &own)],
            "delete" => vec![self.method("delete _", object, Call::Delete, &own)],
            "list" => vec![self.method("list _", collection, Call::List, &list)],
            "watch" => vec![
                self.method("watch _", self.object_path("/watch"), Call::List, &event),
                self.method(
                    "watch _ list",
                    self.collection_path("/watch", true),
                    Call::List,
                    &event,
                ),
            ],
            _ => vec![self.method(
                "delete collection _",
                collection,
                Call::DeleteCollection,
                &list,
            )],
        };
        let everywhere = match verb {
            "list" => Some(("list * for all namespaces", "", &list)),
            "watch" => Some(("watch * list for all namespaces", "/watch", &event)),
            _ => None,
        };
        if let Some((phrase, prefix, ty)) = everywhere.filter(|_| self.resource.namespaced) {
            methods.push(self.method(phrase, self.collection_path(prefix, false), Call::List, ty));
        }
        methods
    }

    fn subresource(&self, name: &str) -> Vec<Method> {
        let ty = match name {
            "scale" => Ty::named("autoscaling/v1", "Scale"),
            _ => Ty::named(self.home, self.name),
        };
        let path = format!("{}/{name}", self.object_path(""));
        let calls = [
            ("read", Call::Get),
            ("replace", Call::Replace),
            ("patch", Call::Patch),
        ];
        calls
            .map(|(verb, call)| self.method(&format!("{verb} _ {name}"), path.clone(), call, &ty))
            .into()
    }

    /// In `phrase`, `*` is the kind, and `_` is the kind after "namespaced" if it is that.
    fn method(&self, phrase: &str, path: String, call: Call, ty: &Ty) -> Method {
        let mut id = String::new();
        let mut name = Vec::new();
        for word in phrase.split(' ') {
            if word == "_" && self.resource.namespaced {
                id += "Namespaced";
                name.push("namespaced");
            }
            let (in_id, in_name) = match word {
                "_" | "*" => (self.name.to_owned(), self.stem.as_str()),
                _ if id.is_empty() => (
                    word.to_owned() + &operation_infix(&self.package.api_version),
                    word,
                ),
                _ => (capitalised(word), word),
            };
            id += &in_id;
            name.push(in_name);
        }
        let mut returns = vec![ty.clone()];
        let body = match call {
            Call::Create | Call::Replace => Some(ty.clone()),
            Call::Patch => Some(Ty::Scalar(Scalar::Patch)),
            // Whichever the document names, servers send either, and the call takes both.
            Call::Delete | Call::DeleteCollection => {
                returns.push(Ty::named(META, "Status"));
                Some(Ty::named(META, "DeleteOptions"))
            }
            _ => None,
        };
        Method {
            id,
            name: name.join("_"),
            path,
            call,
            body,
            returns,
        }
    }

    fn collection_path(&self, prefix: &str, in_namespace: bool) -> String {
        let api_version = &self.package.api_version;
        let root = if api_version.contains('/') {
            "apis"
        } else {
            "api"
        };
        let scope = if in_namespace && self.resource.namespaced {
            "/namespaces/{namespace}"
        } else {
            ""
        };
        format!(
            "/{root}/{api_version}{prefix}{scope}/{}",
            self.resource.plural
        )
    }

    fn object_path(&self, prefix: &str) -> String {
        self.collection_path(prefix, true) + "/{name}"
    }
}
