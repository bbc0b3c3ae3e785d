//! Gives a new user the rights that manifests give their ServiceAccount.
//!
//! The roles are copied under names of the sandbox's own, since tests that share a cluster may try different ones.

use super::misuse;
use crate::client::CallExt;
use crate::json::{Value, from_value, json};
use crate::meta::ApiResource;
use crate::{Api, Client, DynamicObject, Error, ErrorKind, manifest};
use k8s_runtime::client::Deadline;
use std::collections::BTreeSet;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

const RBAC: &str = "rbac.authorization.k8s.io";
/// The label that names a copy's sandbox, and the group of the right that shows a copy to be in force.
const SANDBOX: &str = "sandbox.k8s-api.invalid";
const PATIENCE: Duration = Duration::from_secs(60);

fn rbac(admin: &Client, kind: &str, namespace: Option<&str>) -> Api<DynamicObject> {
    let (version, plural) = (format!("{RBAC}/v1"), kind.to_lowercase() + "s");
    match namespace {
        Some(namespace) => {
            (admin.dynamic(&ApiResource::namespaced(&version, kind, &plural))).namespace(namespace)
        }
        None => admin.dynamic(&ApiResource::cluster_scoped(&version, kind, &plural)),
    }
}

fn namespace_of(object: &Value) -> &str {
    object["metadata"]["namespace"].as_str().unwrap_or_default()
}

/// The namespace and name of each ServiceAccount that `binding` is for.
fn accounts(binding: &Value) -> impl Iterator<Item = (&str, &str)> {
    let subjects = binding["subjects"].as_array().into_iter().flatten();
    (subjects.filter(|it| it["kind"] == "ServiceAccount")).filter_map(|it| {
        Some((
            it["namespace"].as_str().unwrap_or(namespace_of(binding)),
            it["name"].as_str()?,
        ))
    })
}

/// Gives the user's name, once the rights are in force.
pub(super) async fn grant(
    admin: &Client,
    sandbox: &str,
    manifests: &[u8],
) -> Result<String, Error> {
    static USERS: AtomicUsize = AtomicUsize::new(0);
    let objects: Vec<Value> = manifest::read_all(manifests)?;
    let is_binding =
        |it: &&Value| it["kind"] == "RoleBinding" || it["kind"] == "ClusterRoleBinding";
    let bindings = Vec::from_iter(
        (objects.iter().filter(is_binding)).filter(|it| accounts(it).next().is_some()),
    );
    let named = Vec::from_iter(BTreeSet::from_iter(
        bindings.iter().flat_map(|it| accounts(it)),
    ));
    let [(home, account)] = named[..] else {
        return Err(misuse(format!(
            "the manifests' bindings have to name one ServiceAccount, and name {named:?}"
        )));
    };
    let account = format!("{account}-{}", USERS.fetch_add(1, Relaxed));
    let user = format!("system:serviceaccount:{sandbox}:{account}");

    for (number, binding) in bindings.into_iter().enumerate() {
        let place = (binding["kind"] == "RoleBinding").then(|| match namespace_of(binding) {
            own if own.is_empty() || own == home => sandbox,
            other => other,
        });
        let name = format!("{sandbox}-{account}-{number}");
        let mut rules = rules_of(admin, &objects, binding, place).await?;
        rules.push(json!({"apiGroups": [SANDBOX], "resources": [name], "verbs": ["get"]}));
        let metadata = json!({"name": name, "labels": {SANDBOX: sandbox}});
        let role = json!({"apiVersion": format!("{RBAC}/v1"), "kind": "ClusterRole", "metadata": metadata, "rules": rules});
        rbac(admin, "ClusterRole", None)
            .create(&from_value(role)?)
            .await?;
        let kind = binding["kind"].as_str().unwrap_or_default();
        let copy = json!({
            "apiVersion": format!("{RBAC}/v1"), "kind": kind, "metadata": metadata,
            "roleRef": {"apiGroup": RBAC, "kind": "ClusterRole", "name": name},
            "subjects": [{"apiGroup": RBAC, "kind": "User", "name": user}],
        });
        rbac(admin, kind, place).create(&from_value(copy)?).await?;
        let right = json!({"namespace": place, "group": SANDBOX, "resource": name, "verb": "get"});
        wait_until_allowed(admin, json!({"user": user, "resourceAttributes": right})).await?;
    }
    Ok(user)
}

async fn rules_of(
    admin: &Client,
    objects: &[Value],
    binding: &Value,
    place: Option<&str>,
) -> Result<Vec<Value>, Error> {
    let [kind, name] =
        ["kind", "name"].map(|part| binding["roleRef"][part].as_str().unwrap_or_default());
    let is_meant = |role: &&Value| {
        (role["kind"] == kind && role["metadata"]["name"] == name)
            && (kind == "ClusterRole" || namespace_of(role) == namespace_of(binding))
    };
    let role = match objects.iter().find(is_meant) {
        Some(role) if role["aggregationRule"].is_object() => {
            return Err(misuse(format!(
                "the ClusterRole {name:?} is aggregated; bind the roles that have the rules"
            )));
        }
        Some(role) => role.clone(),
        None => {
            let stored = rbac(admin, kind, place.filter(|_| kind == "Role"))
                .get(name)
                .optional()
                .await?;
            let missing = || {
                misuse(format!(
                    "the {kind} {name:?} is neither in the manifests nor in the cluster"
                ))
            };
            stored.ok_or_else(missing)?.content().clone()
        }
    };
    Ok(role["rules"].as_array().cloned().unwrap_or_default())
}

async fn wait_until_allowed(admin: &Client, question: Value) -> Result<(), Error> {
    let (version, kind) = ("authorization.k8s.io/v1", "SubjectAccessReview");
    let reviews = admin.dynamic(&ApiResource::cluster_scoped(
        version,
        kind,
        "subjectaccessreviews",
    ));
    let review = from_value(json!({"apiVersion": version, "kind": kind, "spec": question}))?;
    let deadline = Deadline::after(PATIENCE);
    while reviews.create(&review).await?.content()["status"]["allowed"] != true {
        if !deadline.pause().await {
            return Err(Error::new(
                ErrorKind::Timeout,
                format!("the rights are not in force after {PATIENCE:?}"),
            ));
        }
    }
    Ok(())
}

/// A binding in another namespace stays, and names a role that is gone.
pub(super) async fn revoke(admin: &Client, sandbox: &str) -> Result<(), Error> {
    for kind in ["ClusterRoleBinding", "ClusterRole"] {
        let copies = rbac(admin, kind, None).delete_collection();
        copies
            .label_selector(format!("{SANDBOX}={sandbox}"))
            .await?;
    }
    Ok(())
}
