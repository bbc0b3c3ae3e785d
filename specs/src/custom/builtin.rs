//! Recognises built-in types in the copies that CRDs have of their schemas.

use serde_json::Value;

use super::facets::{EMBEDDED, INT_OR_STRING, PRESERVE};
use super::scalars::{QUANTITY, is_narrow};
use super::types::Type;
use crate::json::{members, strings};
use crate::model::{Field, Model, Scalar, Shape, Ty, TypeName};

/// The types that operators embed. Where a shape says too little, `Name:text` also asks for that text in the
/// field's name or the descriptions. Of equally good ones the first wins.
const CANDIDATES: &[(&str, &str)] = &[
    (
        "meta/v1",
        "Condition LabelSelector LabelSelectorRequirement:labelselector OwnerReference",
    ),
    (
        "core/v1",
        "Affinity NodeAffinity PodAntiAffinity:antiaffinity PodAffinity PodAffinityTerm NodeSelector NodeSelectorTerm \
         Toleration TopologySpreadConstraint PodTemplateSpec PodSpec Container EphemeralContainer ContainerPort \
         EnvVar EnvVarSource EnvFromSource Probe Lifecycle HTTPGetAction ResourceRequirements SecurityContext \
         PodSecurityContext SeccompProfile:seccomp Capabilities:capabilit Volume VolumeMount VolumeProjection \
         VolumeDevice:devicepath EmptyDirVolumeSource:emptydir EphemeralVolumeSource PersistentVolumeClaimSpec \
         PersistentVolumeClaimStatus PersistentVolumeClaimTemplate PodDNSConfig:dns HostAlias:hostalias \
         ServiceSpec ServicePort ObjectReference TypedLocalObjectReference:apigroupisthegroupfor \
         SecretKeySelector:whetherthesecret ConfigMapKeySelector:whethertheconfigmap \
         LocalObjectReference:nameofthereferent",
    ),
    (
        "apps/v1",
        "DeploymentSpec DaemonSetSpec DeploymentStrategy:deployment",
    ),
    ("batch/v1", "JobSpec JobTemplateSpec CronJobSpec"),
    (
        "autoscaling/v2",
        "HorizontalPodAutoscalerBehavior MetricSpec",
    ),
    (
        "networking/v1",
        "IngressSpec NetworkPolicySpec NetworkPolicyIngressRule NetworkPolicyEgressRule",
    ),
    ("policy/v1", "PodDisruptionBudgetSpec"),
    ("rbac/v1", "PolicyRule"),
];

/// With this many values in common, a schema is recognised although a release has added or lacks some fields.
const DISTINCTIVE: usize = 8;

pub fn rust_type(name: &TypeName) -> Type {
    Type::library(
        &format!("k8s_api::{}", name.package.replace('/', "::")),
        &name.name,
    )
}

/// The built-in struct that can hold all that the schema allows, and that the schema was evidently made from.
pub fn find(model: &Model, schema: &Value, field_name: &str) -> Option<TypeName> {
    let properties = schema["properties"].as_object()?;
    let mut best: Option<(usize, TypeName)> = None;
    for (package, entries) in CANDIDATES {
        for entry in entries.split(' ') {
            let (name, evidence) = entry.split_once(':').unwrap_or((entry, ""));
            let name = TypeName::new(package, name);
            let Some(weight) = weigh_struct(model, &name, schema) else {
                continue;
            };
            let fields = model.get(&name).ok()?.fields();
            let (shared, missing): (Vec<&Field>, Vec<&Field>) = fields
                .iter()
                .partition(|field| properties.contains_key(&field.wire));
            let extra = properties.len() - shared.len();
            let is_required =
                |field: &Field| strings(&schema["required"]).any(|name| name == field.wire);
            let fits = if weight >= DISTINCTIVE {
                missing.len() * 2 <= shared.len() && extra * 10 <= shared.len()
            } else {
                missing.is_empty()
                    && extra == 0
                    && shared
                        .iter()
                        .all(|field| field.facts.required == is_required(field))
            };
            let distance = missing.len() + extra;
            if fits
                && best.as_ref().is_none_or(|best| distance < best.0)
                && mentions(schema, field_name, evidence)
            {
                best = Some((distance, name));
            }
        }
    }
    best.map(|(_, name)| name)
}

fn mentions(schema: &Value, field_name: &str, evidence: &str) -> bool {
    let properties = members(&schema["properties"]).map(|(_, property)| property);
    let descriptions = properties
        .chain([schema])
        .filter_map(|schema| schema["description"].as_str());
    descriptions.chain([field_name]).any(|text| {
        let letters: String = text.chars().filter(char::is_ascii_alphabetic).collect();
        letters.to_ascii_lowercase().contains(evidence)
    })
}

/// How many values the two have in common, or `None` if the struct would refuse or change what the schema allows.
fn weigh_struct(model: &Model, name: &TypeName, schema: &Value) -> Option<usize> {
    let Shape::Struct(shape) = &model.get(name).ok()?.shape else {
        return None;
    };
    let is_plain = schema["type"] == "object"
        && schema["additionalProperties"].is_null()
        && schema[EMBEDDED] != true;
    if !is_plain || shape.api_version.is_some() {
        return None;
    }
    let (mut weight, mut shared, mut missing) = (0, 0, 0);
    for field in &shape.fields {
        match schema["properties"].get(&field.wire) {
            Some(property) => {
                weight += weigh(model, &field.ty, property)?;
                shared += 1;
            }
            None if field.facts.required || field.wire == "metadata" => return None,
            None => missing += usize::from(field.span.removed.is_none()),
        }
    }
    let extra = members(&schema["properties"]).count() - shared;
    // A copy from an older release lacks fields, and one from a newer release has a few more.
    // A schema that does both describes some other type.
    let is_a_release = extra == 0 || (missing == 0 && extra <= 1 + shared / 10);
    // Where nothing is pruned, a field that the schema lacks could hold anything.
    let is_safe = missing == 0 || schema[PRESERVE] != true || name.name == "ObjectMeta";
    (is_a_release && is_safe).then_some(weight)
}

fn weigh(model: &Model, ty: &Ty, schema: &Value) -> Option<usize> {
    if schema["nullable"] == true {
        return None;
    }
    let is = |name: &str| schema["type"] == name;
    let fits = match ty {
        Ty::List(item) if is("array") => return weigh(model, item, &schema["items"]),
        Ty::Map(value) if is("object") && schema["properties"].is_null() => {
            return weigh(model, value, &schema["additionalProperties"]);
        }
        Ty::Named(name) | Ty::Boxed(name) => match model.get(name).ok()?.shape {
            Shape::Enum(_) => is("string"),
            _ => return weigh_struct(model, name, schema),
        },
        // A quantity's pattern is distinctive, so it counts as several fields.
        Ty::Scalar(Scalar::Quantity) => {
            return (schema[INT_OR_STRING] == true && schema["pattern"] == QUANTITY).then_some(4);
        }
        Ty::Scalar(Scalar::IntOrString) => {
            schema[INT_OR_STRING] == true && is_narrow(schema.as_object()?)
        }
        Ty::Scalar(Scalar::Bool) => is("boolean"),
        Ty::Scalar(Scalar::String) => is("string"),
        Ty::Scalar(Scalar::Int32) => {
            is("integer") && schema["format"] == "int32" && is_narrow(schema.as_object()?)
        }
        Ty::Scalar(Scalar::Int64) => is("integer"),
        Ty::Scalar(Scalar::Time) => {
            is("string") && schema["format"] == "date-time" && schema["pattern"].is_null()
        }
        _ => false,
    };
    fits.then_some(1)
}
