//! Finds the `#[resource]` arguments whose methods are exactly some of the model's operations.

use std::collections::{BTreeMap, BTreeSet};

use k8s_rules::operations::{self, Action, Resource, VERBS};

use super::calls::Call;
use crate::model::{META, Package, Scalar, Shape, Ty};
use crate::naming;

/// The arguments with which one package's kinds stand for their standard operations.
#[derive(Default)]
pub struct Shorthands {
    by_kind: BTreeMap<String, Vec<String>>,
    covered_ids: BTreeSet<String>,
}

impl Shorthands {
    pub fn find(home: &str, package: &Package) -> Self {
        let mut found = Self::default();
        for (kind, ty) in &package.types {
            if let Shape::Struct(shape) = &ty.shape
                && let Some(resource) = &shape.resource
            {
                let resource = Resource {
                    api_version: &package.api_version,
                    kind,
                    stem: &naming::snake_case(kind),
                    plural: &resource.plural,
                    is_namespaced: resource.namespaced,
                };
                found.add(home, package, &resource);
            }
        }
        found
    }

    /// The arguments that choose the kind's methods, or `None` if it has no standard operation.
    pub fn of(&self, kind: &str) -> Option<&[String]> {
        self.by_kind.get(kind).map(Vec::as_slice)
    }

    /// Whether `#[resource]` writes the operation's method.
    pub fn covers(&self, id: &str) -> bool {
        self.covered_ids.contains(id)
    }

    fn add(&mut self, home: &str, package: &Package, resource: &Resource) {
        // An argument is used only if the model has all the operations that it gives.
        let mut cover = |operations: &[operations::Operation], home: &str, kind: &str| {
            let is_exact = operations.iter().all(|it| is_in(package, it, home, kind));
            if is_exact {
                self.covered_ids
                    .extend(operations.iter().map(|it| it.id.clone()));
            }
            is_exact
        };
        let mut verbs = VERBS.to_vec();
        verbs.retain(|verb| {
            let mut operations = resource.operations();
            operations.retain(|operation| operation.verb == *verb);
            cover(&operations, home, resource.kind)
        });
        if verbs.is_empty() {
            return;
        }

        // The path of a subresource extends that of the object itself.
        let [get, ..] = resource.subresource_operations("");
        let prefix = get.path + "/";
        let paths = package.operations.values().map(|operation| &operation.path);
        let mut names = BTreeSet::from_iter(paths.filter_map(|path| path.strip_prefix(&prefix)));
        names.retain(|&name| {
            let (home, kind) = match name {
                "scale" => ("autoscaling/v1", "Scale"),
                _ => (home, resource.kind),
            };
            naming::is_identifier(name) && cover(&resource.subresource_operations(name), home, kind)
        });

        let mut arguments = Vec::new();
        for name in ["status", "scale"] {
            arguments.extend(names.take(name).map(str::to_owned));
        }
        if !names.is_empty() {
            let names = Vec::from_iter(names).join(", ");
            arguments.push(format!("subresources({names})"));
        }
        if verbs != VERBS {
            arguments.push(format!("verbs({})", verbs.join(", ")));
        }
        if resource.stem != k8s_rules::names::snake_case(resource.kind) {
            arguments.push(format!("stem = {:?}", resource.stem));
        }
        self.by_kind.insert(resource.kind.to_owned(), arguments);
    }
}

/// Whether the package has the operation just as the macro would write it for `kind` of `home`.
fn is_in(package: &Package, standard: &operations::Operation, home: &str, kind: &str) -> bool {
    let (object, list) = (
        Ty::named(home, kind),
        Ty::named(home, &format!("{kind}List")),
    );
    let options = Ty::named(META, "DeleteOptions");
    let (call, body, returns) = match standard.action {
        Action::Create => (Call::Create, Some(object.clone()), object),
        Action::Get => (Call::Get, None, object),
        Action::Replace => (Call::Replace, Some(object.clone()), object),
        Action::Patch => (Call::Patch, Some(Ty::Scalar(Scalar::Patch)), object),
        Action::Delete => (Call::Delete, Some(options), object),
        Action::DeleteCollection => (Call::DeleteCollection, Some(options), list),
        Action::List => (Call::List, None, list),
        Action::WatchOne | Action::WatchList => (Call::List, None, Ty::named(META, "WatchEvent")),
    };
    // Servers answer a delete with either the object or a `Status`, and the call takes both.
    let is_delete = standard.http_method == "DELETE";
    package.operations.get(&standard.id).is_some_and(|found| {
        (&found.name, &found.path, &found.body) == (&standard.name, &standard.path, &body)
            && (found.returns == returns
                || (is_delete && found.returns == Ty::named(META, "Status")))
            && call.fits(found)
    })
}
