//! The objects that tell an API server of the webhooks.

use super::admission::{Hook, Verb};
use super::conversion::Converter;
use super::routes::CONVERT;
use crate::controller::manager::install::Install;
use crate::controller::manager::misconfigured;
use crate::json::{self, Value, json};
use crate::meta::ApiResource;
use crate::meta::v1::{LabelSelectorOperator, LabelSelectorRequirement};
use crate::{Api, ByteString, Client, DynamicObject, Error};

/// Webhooks are listed under the first pointer, and a CRD has its one under the second.
const HOOKS: &str = "/webhooks";
const CONVERSION: &str = "/spec/conversion";

/// A webhook configuration, or a CRD with a conversion.
pub(super) struct Registration {
    pub resource: ApiResource,
    /// As the manifests have it.
    pub object: Value,
    /// The name and the namespace of the manager's Service.
    service: [String; 2],
    /// Stands in place of the Service.
    loopback_url: Option<String>,
    /// The URL is registered once, so that the replica which started last keeps it.
    is_new: bool,
}

/// All that `hooks` and `converters` need. The CRDs among them are changed in `install` too.
pub(super) fn registrations(
    hooks: &[Hook],
    converters: &[Converter],
    install: &mut Install,
) -> Result<Vec<Registration>, Error> {
    let (mut all, own) = (
        Vec::new(),
        [install.name.clone(), install.namespace.clone()],
    );
    let mut add = |api_version: &str, kind: &str, object: Value| {
        let resource = ApiResource::cluster_scoped(api_version, kind, &(kind.to_lowercase() + "s"));
        all.push(Registration {
            resource,
            object,
            service: own.clone(),
            loopback_url: None,
            is_new: true,
        });
    };
    for (verb, kind) in [
        (Verb::Mutate, "MutatingWebhookConfiguration"),
        (Verb::Validate, "ValidatingWebhookConfiguration"),
    ] {
        let own = hooks.iter().filter(|hook| hook.verb == verb);
        let entries = Vec::from_iter(
            own.enumerate()
                .map(|(position, hook)| entry(hook, position, install)),
        );
        // Even without hooks, so that an upgrade which removes the last one takes it off the server.
        let (api_version, metadata) = (
            "admissionregistration.k8s.io/v1",
            json!({"name": install.qualified_name()}),
        );
        add(
            api_version,
            kind,
            json!({"apiVersion": api_version, "kind": kind, "metadata": metadata, "webhooks": entries}),
        );
    }
    check_converters(converters, &install.crds)?;
    let webhook =
        json!({"conversionReviewVersions": ["v1"], "clientConfig": service(CONVERT, install)});
    for crd in &mut install.crds {
        if converters
            .iter()
            .any(|converter| defines(crd, &converter.stored))
        {
            crd["spec"]["conversion"] = json!({"strategy": "Webhook", "webhook": webhook});
            add(
                "apiextensions.k8s.io/v1",
                "CustomResourceDefinition",
                crd.clone(),
            );
        }
    }
    Ok(all)
}

fn service(path: &str, install: &Install) -> Value {
    json!({"service": {"name": install.name, "namespace": install.namespace, "path": path, "port": 443}})
}

fn entry(hook: &Hook, position: usize, install: &Install) -> Value {
    let (resource, mut namespaces) = (&hook.resource, hook.namespace_selector.clone());
    // Or a hook that is down could keep its own pods, or the cluster's, from starting.
    let is_own = install.crds.iter().any(|crd| defines(crd, resource));
    // A CRD's group has a dot, and is under k8s.io only by the Kubernetes project's leave.
    if !is_own && (!resource.group().contains('.') || resource.group().ends_with(".k8s.io")) {
        let by_name = LabelSelectorRequirement::default().with_key("kubernetes.io/metadata.name");
        let left_out = by_name
            .with_operator(LabelSelectorOperator::NotIn)
            .with_values(["kube-system", &install.namespace]);
        namespaces.match_expressions_mut().push(left_out);
    }
    let mut entry = json!({
        "name": format!("{}-{}.{}.svc", resource.plural(), position + 1, install.qualified_name()),
        "admissionReviewVersions": ["v1"],
        "clientConfig": service(&hook.path, install),
        "rules": [{"apiGroups": [resource.group()], "apiVersions": [resource.version()], "resources": [resource.plural()], "operations": hook.operations}],
        "namespaceSelector": namespaces,
        "objectSelector": hook.object_selector,
        "failurePolicy": if hook.fails_open { "Ignore" } else { "Fail" },
        "sideEffects": "NoneOnDryRun",
        "timeoutSeconds": hook.timeout_seconds,
    });
    // Nor may it keep the manager from giving its own CRDs a new CA.
    if resource.group() == "apiextensions.k8s.io" {
        let is_another = format!(
            "request.userInfo.username != 'system:serviceaccount:{}:{}'",
            install.namespace, install.name
        );
        entry["matchConditions"] = json!([{"name": "not-the-operator", "expression": is_another}]);
    }
    entry
}

fn defines(crd: &Value, resource: &ApiResource) -> bool {
    crd["spec"]["group"] == resource.group() && crd["spec"]["names"]["kind"] == resource.kind()
}

fn check_converters(converters: &[Converter], crds: &[Value]) -> Result<(), Error> {
    for Converter { other, stored, .. } in converters {
        let refuse = |why: &str| {
            Err(misconfigured(format!(
                "cannot convert between {other} and {stored}: {why}"
            )))
        };
        let Some(crd) = crds
            .iter()
            .find(|crd| defines(crd, stored) && defines(crd, other))
        else {
            return refuse("they have to be versions of one kind, whose `crd` the manager has");
        };
        let of_kind = Vec::from_iter(converters.iter().filter(|it| defines(crd, &it.stored)));
        if other == stored || of_kind.iter().any(|it| it.stored != *stored) {
            return refuse(
                "every `convert` of a kind has to lead to the same version, from another",
            );
        }
        for version in crd["spec"]["versions"].as_array().into_iter().flatten() {
            let count = of_kind
                .iter()
                .filter(|it| version["name"] == it.other.version())
                .count();
            if count != usize::from(version["name"] != stored.version()) {
                return refuse(&format!(
                    "the version {} needs one `convert`, and has {count}",
                    version["name"]
                ));
            }
        }
    }
    Ok(())
}

impl Registration {
    pub fn name(&self) -> &str {
        self.object["metadata"]["name"].as_str().unwrap_or_default()
    }

    pub fn is_crd(&self) -> bool {
        self.object.get("webhooks").is_none()
    }

    pub fn is_empty(&self) -> bool {
        self.object["webhooks"]
            .as_array()
            .is_some_and(Vec::is_empty)
    }

    pub fn move_to_loopback(&mut self, url: &str) {
        self.loopback_url = Some(url.to_owned());
    }

    /// Another installation may have taken a CRD's conversion over, and has a CA of its own.
    fn leads_here(&self, config: &Value) -> bool {
        let ([name, namespace], service) = (&self.service, &config["service"]);
        match &self.loopback_url {
            Some(url) => config["url"]
                .as_str()
                .and_then(|whole| whole.strip_prefix(url))
                .is_some_and(|path| path.starts_with('/')),
            None => service["name"] == *name && service["namespace"] == *namespace,
        }
    }

    pub fn api(&self, client: &Client) -> Api<DynamicObject> {
        client.dynamic(&self.resource)
    }

    /// Gives the object on the server `bundle`, and tells whether that took a write.
    ///
    /// Behind a Service the rest belongs to the manifests, which may be those of a newer build than this replica.
    pub async fn publish(
        &mut self,
        client: &Client,
        stored: Option<DynamicObject>,
        bundle: &ByteString,
    ) -> Result<bool, Error> {
        let new_url = self.loopback_url.as_ref().filter(|_| self.is_new);
        let mut object = match (&stored, new_url) {
            (Some(stored), _) => stored.clone(),
            (None, Some(_)) => json::from_value(self.object.clone())?,
            (None, None) => return Ok(false),
        };
        let pointer = if self.is_crd() { CONVERSION } else { HOOKS };
        let Some(part) = object.content_mut().pointer_mut(pointer) else {
            return Ok(false);
        };
        if let Some(url) = new_url {
            *part = self.object.pointer(pointer).cloned().unwrap_or_default();
            for config in client_configs(part) {
                *config = json!({"url": format!("{url}{}", config["service"]["path"].as_str().unwrap_or_default())});
            }
        }
        for config in client_configs(part)
            .into_iter()
            .filter(|config| self.leads_here(config))
        {
            config["caBundle"] = bundle.to_base64().into();
        }
        match stored {
            Some(stored) if stored == object => return Ok(false),
            Some(_) => self.api(client).replace(&object).await?,
            None => self.api(client).create(&object).await?,
        };
        self.is_new = false;
        Ok(true)
    }
}

fn client_configs(part: &mut Value) -> Vec<&mut Value> {
    let holders = match part {
        Value::Array(hooks) => hooks.iter_mut().collect(),
        conversion => Vec::from_iter(conversion.get_mut("webhook")),
    };
    let configs = holders
        .into_iter()
        .filter_map(|holder| holder.get_mut("clientConfig"));
    configs.filter(|config| config.is_object()).collect()
}
