//! The rights that an operator needs, as roles and their bindings.

use super::misconfigured;
use crate::Error;
use crate::json::{Value, json};
use crate::meta::ApiResource;
use std::collections::{BTreeMap, BTreeSet};

const VERBS: &str = "get list watch create update patch delete deletecollection approve attest bind escalate impersonate sign use";
const RBAC: &str = "rbac.authorization.k8s.io";

/// One verb of a manager's `allow`.
pub(super) struct Allowed {
    resource: ApiResource,
    namespace: Option<String>,
    verb: String,
    subresource: Option<String>,
}

impl Allowed {
    pub fn parse(
        resource: &ApiResource,
        namespace: Option<String>,
        text: &str,
    ) -> Result<Self, Error> {
        let mut words = text.split_whitespace().map(str::to_owned);
        match (words.next(), words.next(), words.next()) {
            (Some(verb), subresource, None) if VERBS.split(' ').any(|known| known == verb) => {
                Ok(Self {
                    resource: resource.clone(),
                    namespace,
                    verb,
                    subresource,
                })
            }
            _ => Err(misconfigured(format!(
                "cannot allow {text:?} on {resource}: write a verb, and perhaps a subresource after it. \
                 An apply takes create and patch, and a replace takes update. The verbs are: {VERBS}"
            ))),
        }
    }

    pub fn creates(&self) -> bool {
        self.verb == "create" && self.subresource.is_none()
    }

    pub fn add_to(&self, rules: &mut Rules, reach: Option<&[String]>) {
        let own = self.namespace.as_ref().map(std::slice::from_ref);
        let namespaces = own.or(reach).filter(|_| self.resource.is_namespaced());
        let mut resource = self.resource.plural().to_owned();
        resource.extend(self.subresource.iter().flat_map(|name| ["/", name]));
        rules.add(
            namespaces,
            (self.resource.group(), &resource),
            None,
            &[&self.verb],
        );
    }
}

/// None stands for every namespace, or every name.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Target {
    namespace: Option<String>,
    group: String,
    resource: String,
    name: Option<String>,
}

#[derive(Default)]
pub(crate) struct Rules(BTreeMap<Target, BTreeSet<String>>);

impl Rules {
    pub fn add(
        &mut self,
        namespaces: Option<&[String]>,
        (group, resource): (&str, &str),
        name: Option<&str>,
        verbs: &[&str],
    ) {
        let places = namespaces.map_or(vec![None], |all| all.iter().cloned().map(Some).collect());
        for namespace in places {
            let (group, resource, name) = (
                group.to_owned(),
                resource.to_owned(),
                name.map(str::to_owned),
            );
            let granted = self
                .0
                .entry(Target {
                    namespace,
                    group,
                    resource,
                    name,
                })
                .or_default();
            granted.extend(verbs.iter().map(|verb| (*verb).to_owned()));
        }
    }

    fn is_granted_more_widely(&self, target: &Target, verb: &str) -> bool {
        let (anywhere, any_name) = (
            Target {
                namespace: None,
                ..target.clone()
            },
            Target {
                name: None,
                ..target.clone()
            },
        );
        let widest = Target {
            name: None,
            ..anywhere.clone()
        };
        let grants = |wider: &Target| {
            wider != target && self.0.get(wider).is_some_and(|verbs| verbs.contains(verb))
        };
        [anywhere, any_name, widest].iter().any(grants)
    }

    /// A role named `name` for the cluster and for each namespace, each with its binding to `account`.
    pub(super) fn objects(&self, name: &str, account: &Value) -> Vec<Value> {
        let mut roles = BTreeMap::<Option<&str>, Vec<Value>>::new();
        for (target, verbs) in &self.0 {
            let verbs = Vec::from_iter(
                verbs
                    .iter()
                    .filter(|verb| !self.is_granted_more_widely(target, verb)),
            );
            if verbs.is_empty() {
                continue;
            }
            let mut rule = json!({"apiGroups": [target.group], "resources": [target.resource], "verbs": verbs});
            if let Some(name) = &target.name {
                rule["resourceNames"] = json!([name]);
            }
            roles
                .entry(target.namespace.as_deref())
                .or_default()
                .push(rule);
        }
        let api_version = format!("{RBAC}/v1");
        let with_binding = |(namespace, rules): (Option<&str>, Vec<Value>)| {
            let (kind, metadata) = match namespace {
                Some(namespace) => ("Role", json!({"name": name, "namespace": namespace})),
                None => ("ClusterRole", json!({"name": name})),
            };
            [
                json!({"apiVersion": api_version, "kind": kind, "metadata": metadata, "rules": rules}),
                json!({
                    "apiVersion": api_version, "kind": format!("{kind}Binding"), "metadata": metadata,
                    "roleRef": {"apiGroup": RBAC, "kind": kind, "name": name}, "subjects": [account],
                }),
            ]
        };
        roles.into_iter().flat_map(with_binding).collect()
    }
}
