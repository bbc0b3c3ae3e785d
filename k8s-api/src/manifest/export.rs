//! Stored objects, in forms that can be applied again.

use super::field_sets::Division;
use super::keys::{LAST_APPLIED, PART_OF};
use crate::json::{self, Value, json};
use crate::meta::v1::{ManagedFieldsEntry, ManagedFieldsOperationType as Operation};
use crate::{ByteString, DynamicObject, Error, ErrorKind, Kind, Resource};

const COUNTERS: [&str; 2] = [
    "deployment.kubernetes.io/revision",
    "deprecated.daemonset.template.generation",
];
const CLUSTER_ANNOTATIONS: [&str; 7] = [
    LAST_APPLIED,
    "kubernetes.io/service-account.uid",
    "pv.kubernetes.io/bind-completed",
    "pv.kubernetes.io/bound-by-controller",
    "volume.beta.kubernetes.io/storage-provisioner",
    "volume.kubernetes.io/selected-node",
    "volume.kubernetes.io/storage-provisioner",
];
const JOB_LABELS: [&str; 4] = [
    "batch.kubernetes.io/controller-uid",
    "batch.kubernetes.io/job-name",
    "controller-uid",
    "job-name",
];

/// The object without what its cluster gave it, so that another cluster accepts it.
///
/// That is its status, uid, versions, times, owners and set, and such things as a Service's addresses and a Job's
/// selector. Defaults and the namespace stay, and so do the values that `managedFields` show someone to have chosen.
/// Without those, node ports stay and addresses go. It fails as [`DynamicObject::from_typed`] does.
pub fn export(object: &impl Resource) -> Result<DynamicObject, Error> {
    exported(DynamicObject::from_typed(object)?)
}

#[inline]
fn exported(mut object: DynamicObject) -> Result<DynamicObject, Error> {
    remove_assigned(&mut object)?;
    remove_records(&mut object);
    remove(object.content_mut(), "", &["status"]);
    let metadata = object.metadata_mut();
    // With the uid of an owner that is not there, the copy would be collected.
    metadata.owner_references = None;
    (
        metadata.deletion_timestamp,
        metadata.deletion_grace_period_seconds,
    ) = (None, None);
    metadata
        .annotations_mut()
        .retain(|key, _| !CLUSTER_ANNOTATIONS.contains(&key));
    metadata.labels_mut().remove(PART_OF);
    metadata.finalizers_mut().retain(|name| {
        !name.starts_with("kubernetes.io/")
            && !name.contains(".kubernetes.io/")
            && !["foregroundDeletion", "orphan"].contains(&name.as_str())
    });
    metadata.annotations.take_if(|all| all.is_empty());
    metadata.labels.take_if(|all| all.is_empty());
    metadata.finalizers.take_if(|all| all.is_empty());
    Ok(object)
}

/// Removes the metadata by which a server keeps track of an object.
#[inline]
pub(super) fn remove_records(object: &mut DynamicObject) {
    let metadata = object.metadata_mut();
    (metadata.uid, metadata.resource_version, metadata.self_link) = (None, None, None);
    (
        metadata.generation,
        metadata.creation_timestamp,
        metadata.managed_fields,
    ) = (None, None, None);
    metadata
        .annotations_mut()
        .retain(|key, _| !COUNTERS.contains(&key));
    metadata.annotations.take_if(|all| all.is_empty());
}

/// Removes what a cluster picks for a built-in kind, unless someone asked for that value.
#[inline]
pub(super) fn remove_assigned(object: &mut DynamicObject) -> Result<(), Error> {
    let mut whole = json::to_value(object)?;
    let mut asked = whole.clone();
    Division::of(object.metadata().managed_fields(), |it| {
        it.subresource.is_none()
    })
    .keep_chosen(&mut asked);
    let unasked = |names: &[&'static str]| {
        Vec::from_iter(
            names
                .iter()
                .copied()
                .filter(|it| asked["spec"][it].is_null()),
        )
    };
    let is_tracked = !object.metadata().managed_fields().is_empty();
    let is_bound_for_it = object
        .annotations()
        .contains_key("pv.kubernetes.io/bound-by-controller");
    match (object.api_version(), object.kind()) {
        ("v1", "Service") => {
            if whole["spec"]["clusterIP"] != "None"
                && unasked(&["clusterIP", "clusterIPs"]).len() == 2
            {
                remove(&mut whole, "/spec", &["clusterIP", "clusterIPs"]);
            }
            remove(
                &mut whole,
                "/spec",
                &unasked(&["healthCheckNodePort", "ipFamilies"]),
            );
            let asked_ports = asked["spec"]["ports"]
                .as_array()
                .map_or(&[][..], Vec::as_slice);
            for port in items(&mut whole, "/spec/ports") {
                if is_tracked
                    && asked_ports
                        .iter()
                        .all(|it| it["nodePort"] != port["nodePort"])
                {
                    remove(port, "", &["nodePort"]);
                }
            }
        }
        ("batch/v1", "Job") if whole["spec"]["manualSelector"] != true => {
            remove(&mut whole, "/spec", &["selector"]);
            remove(&mut whole, "/metadata/labels", &JOB_LABELS);
            remove(&mut whole, "/spec/template/metadata/labels", &JOB_LABELS);
        }
        ("v1", "Pod") => {
            remove(
                &mut whole,
                "/spec",
                &unasked(&["nodeName", "priority", "preemptionPolicy"]),
            );
            remove(&mut whole, "/spec", &["ephemeralContainers"]);
            remove_token_volume(&mut whole, "/spec/volumes");
            for list in ["/spec/containers", "/spec/initContainers"] {
                items(&mut whole, list)
                    .for_each(|container| remove_token_volume(container, "/volumeMounts"));
            }
        }
        ("v1", "PersistentVolumeClaim") if is_bound_for_it => {
            remove(&mut whole, "/spec", &["volumeName"])
        }
        ("v1", "PersistentVolume") => {
            remove(&mut whole, "/spec/claimRef", &["uid", "resourceVersion"])
        }
        ("v1", "Namespace") => {
            remove(&mut whole, "", &["spec"]);
            remove(
                &mut whole,
                "/metadata/labels",
                &["kubernetes.io/metadata.name"],
            );
        }
        ("v1", "Secret") if whole["type"] == "kubernetes.io/service-account-token" => {
            remove(&mut whole, "/data", &["ca.crt", "namespace", "token"]);
        }
        ("rbac.authorization.k8s.io/v1", "ClusterRole") if whole["aggregationRule"].is_object() => {
            remove(&mut whole, "", &["rules"]);
        }
        _ => return Ok(()),
    }
    *object = json::from_value(whole)?;
    Ok(())
}

#[inline]
fn remove_token_volume(holder: &mut Value, list: &str) {
    if let Some(Value::Array(volumes)) = holder.pointer_mut(list) {
        volumes.retain(|it| {
            !it["name"]
                .as_str()
                .is_some_and(|name| name.starts_with("kube-api-access-"))
        });
    }
}

#[inline]
fn items<'a>(value: &'a mut Value, pointer: &str) -> impl Iterator<Item = &'a mut Value> + use<'a> {
    value
        .pointer_mut(pointer)
        .and_then(Value::as_array_mut)
        .into_iter()
        .flatten()
}

#[inline]
pub(super) fn remove(value: &mut Value, pointer: &str, names: &[&str]) {
    if let Some(Value::Object(members)) = value.pointer_mut(pointer) {
        members.retain(|name, _| !names.contains(&name.as_str()));
    }
}

/// The fields that `manager` has applied outside subresources, with the object's type and name. So it can change one
/// and apply the result without giving up the others. A map that it applied empty comes with the server's defaults.
///
/// # Errors
///
/// `InvalidRequest` if the object has no `managedFields`, or if the manager wrote to another `apiVersion` of it.
pub fn extract(object: &impl Resource, manager: &str) -> Result<DynamicObject, Error> {
    extracted(&DynamicObject::from_typed(object)?, manager)
}

#[inline]
fn extracted(object: &DynamicObject, manager: &str) -> Result<DynamicObject, Error> {
    let refuse = |why: String| {
        let message = format!(
            "cannot tell the fields of {manager:?} in {:?}: {why}",
            object.name()
        );
        Err(Error::new(ErrorKind::InvalidRequest, message))
    };
    let entries = object.metadata().managed_fields();
    let is_its = |it: &ManagedFieldsEntry| {
        it.manager.as_deref() == Some(manager)
            && it.subresource.is_none()
            && it.operation == Some(Operation::Apply)
    };
    // An apply of the empty result would remove all that the manager has.
    if entries.is_empty() {
        return refuse("it has no managedFields".to_owned());
    }
    let mut versions = entries
        .iter()
        .filter(|it| is_its(it))
        .filter_map(|it| it.api_version.as_deref());
    if let Some(other) = versions.find(|version| *version != object.api_version()) {
        return refuse(format!(
            "they are recorded for {other}, so read the object in that version"
        ));
    }
    let mut whole = json::to_value(object)?;
    // A server records `stringData`, and stores `data`.
    if let ("v1", "Secret", Some(data)) = (
        object.api_version(),
        object.kind(),
        whole["data"].as_object(),
    ) {
        let text = |value: &Value| {
            Some(
                ByteString::from_base64(value.as_str()?)
                    .ok()?
                    .to_str()
                    .ok()?
                    .to_owned(),
            )
        };
        whole["stringData"] = data
            .iter()
            .filter_map(|(key, value)| Some((key.clone(), text(value)?)))
            .collect();
    }
    Division::of(entries, is_its).keep_chosen(&mut whole);
    (whole["apiVersion"], whole["kind"]) = (json!(object.api_version()), json!(object.kind()));
    let mut part: DynamicObject = json::from_value(whole)?;
    let (metadata, original) = (part.metadata_mut(), object.metadata());
    (metadata.name, metadata.namespace) = (original.name.clone(), original.namespace.clone());
    Ok(part)
}
