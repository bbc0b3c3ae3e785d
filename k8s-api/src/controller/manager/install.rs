//! The objects that install an operator.

use super::misconfigured;
use super::rbac::Rules;
use crate::Error;
use crate::json::{Value, json};
use crate::manifest::to_yaml;
use k8s_rules::names::is_dns_label;
use std::net::SocketAddr;

/// The user that distroless images call `nonroot`. A number lets the kubelet check that it is not root.
const USER: u32 = 65532;
/// Five seconds for the pod to leave its Service, 25 for reconciles, and the rest for the Lease and the last reviews.
const GRACE_SECONDS: u32 = 50;

#[derive(Clone, Copy)]
struct Ports {
    probes: Option<u16>,
    webhook: Option<u16>,
}

pub(crate) struct Install {
    pub name: String,
    pub namespace: String,
    pub crds: Vec<Value>,
    pub rules: Rules,
    pub webhook_address: Option<SocketAddr>,
    /// A Secret, and the folder to mount it at.
    pub mount: Option<(String, String)>,
    pub before_the_pods: Vec<Value>,
    /// Hooks that fail closed refuse objects until a pod serves them.
    pub after_the_pods: Vec<Value>,
}

impl Install {
    pub(super) fn new(name: &str, namespace: &str, crds: Vec<Value>) -> Result<Self, Error> {
        if !is_dns_label(name) || !name.starts_with(|first: char| first.is_ascii_lowercase()) {
            return Err(misconfigured(format!(
                "a manager cannot be named {name:?}: write up to 63 lower-case letters, digits and dashes, with a letter first"
            )));
        }
        if !is_dns_label(namespace) {
            return Err(misconfigured(format!(
                "{namespace:?} is no name of a namespace"
            )));
        }
        Ok(Self {
            name: name.to_owned(),
            namespace: namespace.to_owned(),
            crds,
            rules: Rules::default(),
            webhook_address: None,
            mount: None,
            before_the_pods: Vec::new(),
            after_the_pods: Vec::new(),
        })
    }

    /// For objects that installations in several namespaces must not take from each other.
    pub fn qualified_name(&self) -> String {
        format!("{}.{}", self.name, self.namespace)
    }

    pub fn labels(&self) -> Value {
        json!({"app.kubernetes.io/name": self.name})
    }

    /// An object in the operator's namespace.
    pub fn object(&self, api_version: &str, kind: &str, name: &str) -> Value {
        json!({"apiVersion": api_version, "kind": kind, "metadata": {"name": name, "namespace": self.namespace}})
    }

    pub(super) fn check_conversions(&self) -> Result<(), Error> {
        let is_unserved = |crd: &&Value| {
            let conversion = &crd["spec"]["conversion"];
            conversion["strategy"] == "Webhook" && conversion["webhook"]["clientConfig"].is_null()
        };
        self.crds.iter().find(is_unserved).map_or(Ok(()), |crd| {
            let name = &crd["metadata"]["name"];
            Err(misconfigured(format!("the CRD {name} says `conversion(webhook)`; give the manager `Webhooks` that `convert` it")))
        })
    }

    pub(super) fn into_yaml(
        self,
        image: &str,
        probes: Option<SocketAddr>,
    ) -> Result<String, Error> {
        if image.is_empty() || image.contains(char::is_whitespace) {
            return Err(misconfigured(format!("{image:?} is no name of an image")));
        }
        let account =
            json!({"kind": "ServiceAccount", "name": self.name, "namespace": self.namespace});
        let mut objects = vec![self.object("v1", "ServiceAccount", &self.name)];
        objects.extend(self.rules.objects(&self.qualified_name(), &account));
        let ports = Ports {
            probes: port_in_a_pod(probes)?,
            webhook: port_in_a_pod(self.webhook_address)?,
        };
        let (deployment, labels) = (self.deployment(image, ports), self.labels());
        objects.extend(
            self.before_the_pods
                .into_iter()
                .chain([deployment])
                .chain(self.after_the_pods),
        );
        for object in &mut objects {
            object["metadata"]["labels"] = labels.clone();
        }
        let documents: Result<Vec<String>, _> =
            self.crds.iter().chain(&objects).map(to_yaml).collect();
        Ok(documents?.join("---\n"))
    }

    fn deployment(&self, image: &str, ports: Ports) -> Value {
        let mut deployment = self.object("apps/v1", "Deployment", &self.name);
        let selector = json!({"matchLabels": self.labels()});
        let mut pod = json!({
            "serviceAccountName": self.name,
            "terminationGracePeriodSeconds": GRACE_SECONDS,
            "securityContext": {"runAsNonRoot": true, "runAsUser": USER, "runAsGroup": USER, "seccompProfile": {"type": "RuntimeDefault"}},
            "topologySpreadConstraints": [
                {"topologyKey": "kubernetes.io/hostname", "maxSkew": 1, "whenUnsatisfiable": "ScheduleAnyway", "labelSelector": selector},
            ],
            "containers": [container(image, ports)],
        });
        if let Some((secret, folder)) = &self.mount {
            pod["volumes"] = json!([{"name": "certificate", "secret": {"secretName": secret}}]);
            pod["containers"][0]["volumeMounts"] =
                json!([{"name": "certificate", "mountPath": folder, "readOnly": true}]);
        }
        deployment["spec"] = json!({
            // Without webhooks, nobody waits for an operator that is restarting.
            "replicas": if ports.webhook.is_some() { 2 } else { 1 },
            "selector": selector,
            "template": {"metadata": {"labels": self.labels()}, "spec": pod},
        });
        deployment
    }
}

fn container(image: &str, ports: Ports) -> Value {
    let named = [("http", ports.probes), ("webhook", ports.webhook)].into_iter();
    let named =
        named.filter_map(|(name, port)| Some(json!({"name": name, "containerPort": port?})));
    let mut container = json!({
        "name": "manager",
        "image": image,
        "ports": Vec::from_iter(named),
        "resources": {"requests": {"cpu": "10m", "memory": "64Mi"}},
        "securityContext": {"allowPrivilegeEscalation": false, "readOnlyRootFilesystem": true, "capabilities": {"drop": ["ALL"]}},
    });
    let get = |path: &str, period: u32| json!({"httpGet": {"path": path, "port": "http"}, "periodSeconds": period, "timeoutSeconds": 5});
    if ports.probes.is_some() {
        container["livenessProbe"] = get("/healthz", 20);
        container["readinessProbe"] = get("/readyz", 5);
    }
    if ports.webhook.is_some() {
        // An unready pod leaves its Service, and its caches may need its own conversion to become ready.
        container["readinessProbe"] = match ports.probes {
            Some(_) => get("/readyz/webhooks", 2),
            None => json!({"tcpSocket": {"port": "webhook"}, "periodSeconds": 2}),
        };
        container["lifecycle"] = json!({"preStop": {"sleep": {"seconds": 5}}});
    }
    container
}

fn port_in_a_pod(address: Option<SocketAddr>) -> Result<Option<u16>, Error> {
    match address {
        Some(address) if !address.ip().is_unspecified() || address.port() == 0 => {
            Err(misconfigured(format!(
                "a pod that listens at {address} cannot be reached; write 0.0.0.0 or [::], and a port"
            )))
        }
        _ => Ok(address.map(|address| address.port())),
    }
}
