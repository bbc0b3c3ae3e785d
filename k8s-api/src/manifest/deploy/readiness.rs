//! Whether an object of any kind is ready.

use super::item::{group, has_status_subresource, is_custom};
use super::run::Callback;
use crate::client::CallExt;
use crate::deps::http::Request;
use crate::json::{self, Value};
use crate::meta::ApiResource;
use crate::watch::Progress;
use crate::workloads::status::{because, condition, holds, items, job, pod, rollout, text};
use crate::{Client, DynamicObject, Error, ErrorKind, Kind};

pub(super) type Rule = Callback<dyn Fn(&DynamicObject) -> Option<Progress<()>> + Send + Sync>;

/// What a CRD says that a controller will write.
#[derive(Clone, Default)]
pub(super) struct Expected {
    /// What the status is until then.
    blank: Value,
    status: bool,
    conditions: bool,
    ready: bool,
}

impl Expected {
    #[inline]
    pub(super) async fn of(
        client: &Client,
        resource: &ApiResource,
        sample: &DynamicObject,
    ) -> Result<Self, Error> {
        if !is_custom(sample) || !has_status_subresource(resource) {
            return Ok(Self::default());
        }
        let crds = ApiResource::cluster_scoped(
            "apiextensions.k8s.io/v1",
            "CustomResourceDefinition",
            "customresourcedefinitions",
        );
        let name = format!("{}.{}", resource.plural(), resource.group());
        match client.dynamic(&crds).get(&name).optional().await {
            Ok(Some(crd)) => {
                let mut versions = items(&crd.content()["spec"]["versions"]).iter();
                let version = versions
                    .find(|it| it["name"] == resource.version())
                    .unwrap_or(&Value::Null);
                Ok(Self::from(
                    &version["schema"]["openAPIV3Schema"],
                    &version["additionalPrinterColumns"],
                ))
            }
            Ok(None) => Ok(Self::default()),
            // Most who deploy to one namespace may not read CRDs. Anyone may read their schemas.
            Err(error) if error.kind() == ErrorKind::Forbidden => Ok(Self::from(
                &published_schema(client, resource).await.ok_or(error)?,
                &Value::Null,
            )),
            Err(error) => Err(error),
        }
    }

    #[inline]
    fn from(schema: &Value, columns: &Value) -> Self {
        let status = schema["properties"].get("status").unwrap_or(schema);
        let conditions = &status["properties"]["conditions"];
        let shows_ready = |column: &Value| {
            ["\"Ready\"", "'Ready'"]
                .iter()
                .any(|it| text(&column["jsonPath"]).contains(it))
        };
        Self {
            blank: status["default"].clone(),
            status: status["x-kubernetes-preserve-unknown-fields"] == true
                || ["observedGeneration", "parents"]
                    .iter()
                    .any(|it| status["properties"][it].is_object()),
            conditions: conditions["type"] == "array",
            ready: items(columns).iter().any(shows_ready)
                || items(&conditions["items"]["properties"]["type"]["enum"])
                    .iter()
                    .any(|it| it == "Ready"),
        }
    }

    #[inline]
    pub(super) fn judge(&self, object: &DynamicObject) -> Progress<()> {
        let whole = match json::to_value(object) {
            Ok(whole) => whole,
            Err(cause) => return Progress::Failed(cause.to_string()),
        };
        let phase = text(&whole["status"]["phase"]);
        let wait_unless = |is_so: bool, what: &str| {
            if is_so {
                Progress::Done(())
            } else {
                Progress::Waiting(what.to_owned())
            }
        };
        let has = |type_| {
            wait_unless(
                holds(condition(&whole, type_)),
                &format!("the condition {type_}{}", because(condition(&whole, type_))),
            )
        };
        match (group(object), object.kind()) {
            // What has finished may be cleared away at once.
            ("batch", "Job") if holds(condition(&whole, "Complete")) => Progress::Done(()),
            ("", "Pod") if phase == "Succeeded" => Progress::Done(()),
            _ if !whole["metadata"]["deletionTimestamp"].is_null() => {
                Progress::Failed("it is being deleted".to_owned())
            }
            // `Failed` follows only once its pods have ended.
            ("batch", "Job") if holds(condition(&whole, "FailureTarget")) => Progress::Failed(
                format!("it failed{}", because(condition(&whole, "FailureTarget"))),
            ),
            ("batch", "Job") => job::completion(&whole),
            ("", "Pod") => pod::readiness(&whole),
            ("apps", "DaemonSet" | "Deployment" | "ReplicaSet" | "StatefulSet")
            | ("", "ReplicationController") => rollout::readiness(&whole),
            ("", "PersistentVolumeClaim") if phase == "Lost" => {
                Progress::Failed("it has lost its volume".to_owned())
            }
            ("", "PersistentVolumeClaim") => wait_unless(phase == "Bound", "a volume"),
            ("", "Service") if whole["spec"]["type"] == "LoadBalancer" => wait_unless(
                !items(&whole["status"]["loadBalancer"]["ingress"]).is_empty(),
                "its load balancer's address",
            ),
            ("apiextensions.k8s.io", "CustomResourceDefinition") => has("Established"),
            ("apiregistration.k8s.io", "APIService") => has("Available"),
            _ => self.by_conditions(&whole),
        }
    }

    #[inline]
    fn by_conditions(&self, object: &Value) -> Progress<()> {
        let (status, generation) = (
            &object["status"],
            object["metadata"]["generation"].as_i64().unwrap_or(0),
        );
        let is_old = |it: &Value| {
            it["observedGeneration"]
                .as_i64()
                .is_some_and(|seen| seen < generation)
        };
        let [stalled, reconciling, ready] =
            ["Stalled", "Reconciling", "Ready"].map(|type_| condition(object, type_));
        let conditions = items(&status["conditions"]);
        let is_blank = status.as_object().is_none_or(|it| it.is_empty()) || *status == self.blank;
        // Many controllers have one of these in place of `Ready`. A route has them for each of its gateways.
        let of_parents = items(&status["parents"])
            .iter()
            .flat_map(|it| items(&it["conditions"]));
        let lacking = (conditions.iter().chain(of_parents))
            .filter(|it| matches!(text(&it["type"]), "Accepted" | "Available" | "Programmed"))
            .find(|it| ready.is_null() && (!holds(it) || is_old(it)));
        // Without a generation it may be about the very mistake that this apply has mended.
        let is_dated = generation <= 1
            || [status, stalled]
                .iter()
                .any(|it| it["observedGeneration"].is_i64());
        Progress::Waiting(
            if is_old(status)
                || is_old(ready)
                || !conditions.is_empty() && conditions.iter().all(is_old)
            {
                format!("its controller to observe generation {generation}")
            } else if holds(stalled) && !is_old(stalled) {
                match is_dated {
                    true => return Progress::Failed(format!("it is stalled{}", because(stalled))),
                    false => format!("it to be no longer stalled{}", because(stalled)),
                }
            } else if holds(reconciling) && !is_old(reconciling) {
                format!("its controller to finish{}", because(reconciling))
            } else if !holds(ready) && (self.ready || !ready.is_null()) {
                format!("the condition Ready{}", because(ready))
            } else if let Some(unmet) = lacking {
                format!("the condition {}{}", text(&unmet["type"]), because(unmet))
            } else if self.status && is_blank
                || self.conditions
                    && (is_blank || conditions.is_empty() && items(&status["parents"]).is_empty())
            {
                "a controller to write its status".to_owned()
            } else {
                return Progress::Done(());
            },
        )
    }
}

/// The kind's schema in the server's OpenAPI document.
#[inline]
async fn published_schema(client: &Client, resource: &ApiResource) -> Option<Value> {
    let request = Request::get(format!("/openapi/v3/apis/{}", resource.api_version()))
        .body("")
        .ok()?;
    let document: Value = json::from_slice(client.request(request).await.ok()?.body()).ok()?;
    let is_it = |name: &Value| name["kind"] == resource.kind() && name["group"] == resource.group();
    let mut schemas = document["components"]["schemas"].as_object()?.values();
    schemas
        .find(|it| {
            items(&it["x-kubernetes-group-version-kind"])
                .iter()
                .any(is_it)
        })
        .cloned()
}
