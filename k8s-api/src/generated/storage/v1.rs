// `k8s-specs declare` writes this file from specs/model. Do not edit it.

use crate::{List, Map, Quantity, Time, resource};
use crate::core::v1::{PersistentVolumeReclaimPolicy, PersistentVolumeSpec, TopologySelectorTerm};
use crate::meta::v1::{LabelSelector, ObjectMeta};

#[cfg(all(feature = "client", feature = "storage"))]
use crate::operation;
#[cfg(all(feature = "client", feature = "storage"))]
use crate::meta::v1::APIResourceList;

#[cfg(all(feature = "client", feature = "storage"))]
crate::handle!(StorageV1, "storage.k8s.io/v1");

/// Tells Kubernetes how to work with the CSI driver of the same name.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#csidriver-v1-storage-k8s-io).
#[resource(api = "storage.k8s.io/v1", plural = "csidrivers", handle = StorageV1, feature = "storage", upstream = "storage/v1.CSIDriver")]
pub struct CSIDriver {
    /// Its name, labels, version and the rest of what every object has.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// What the driver needs and supports.
    #[k8s(tag = 2, required)] pub spec: Option<CSIDriverSpec>,
}

/// A list of [`CSIDriver`].
pub type CSIDriverList = List<CSIDriver>;

/// What a CSI driver needs and supports.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#csidriverspec-v1-storage-k8s-io).
#[resource(upstream = "storage/v1.CSIDriverSpec")]
pub struct CSIDriverSpec {
    /// Whether a volume must be attached to a node before it is mounted. It cannot change. Defaults to `true`.
    #[k8s(tag = 1)] pub attach_required: Option<bool>,
    /// Whether the driver is told which pod it mounts for. Defaults to `false`.
    #[k8s(tag = 2)] pub pod_info_on_mount: Option<bool>,
    /// The ways in which its volumes can be used. They cannot change. Defaults to `["Persistent"]`.
    #[k8s(tag = 3, set)] pub volume_lifecycle_modes: Option<Vec<VolumeLifecycleMode>>,
    /// Whether the scheduler heeds the driver's CSIStorageCapacity objects. Defaults to `false`.
    #[k8s(tag = 4, gate = "CSIStorageCapacity")] pub storage_capacity: Option<bool>,
    /// When its volumes' files are given to a pod's `fs_group`. Defaults to `ReadWriteOnceWithFSType`.
    #[k8s(tag = 5, value)] pub fs_group_policy: Option<FSGroupPolicy>,
    /// Tokens of the pod's ServiceAccount that the driver gets with each mount, one for each audience.
    #[k8s(tag = 6, atomic)] pub token_requests: Option<Vec<TokenRequest>>,
    /// Whether the kubelet repeats the mount call now and then, so that the driver can refresh the contents. Defaults to `false`.
    #[k8s(tag = 7)] pub requires_republish: Option<bool>,
    /// Whether its volumes can each be mounted with an SELinux label of their own. Defaults to `false`.
    #[k8s(tag = 8, gate = "SELinuxMountReadWriteOncePod")] pub se_linux_mount: Option<bool>,
    /// How often to ask the driver how many volumes a node can take, at least 10. Unset means never again.
    #[k8s(tag = 9, gate = "MutableCSINodeAllocatableCount")] pub node_allocatable_update_period_seconds: Option<i64>,
    /// Passes the tokens of `token_requests` among the mount call's secrets, and not in its volume context, which may be logged.
    #[k8s(tag = 10, since = "1.35", gate = "CSIServiceAccountTokenSecrets")] pub service_account_token_in_secrets: Option<bool>,
    /// Keeps pods that need the driver off nodes where it is not installed.
    #[k8s(tag = 11, since = "1.36", gate = "VolumeLimitScaling")] pub prevent_pod_scheduling_if_missing: Option<bool>,
}

/// The CSI drivers on the node of the same name. Its kubelet keeps it.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#csinode-v1-storage-k8s-io).
#[resource(api = "storage.k8s.io/v1", plural = "csinodes", handle = StorageV1, feature = "storage", upstream = "storage/v1.CSINode")]
pub struct CSINode {
    /// Its name, labels, version and the rest of what every object has.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// The drivers, as the kubelet reports them.
    #[k8s(tag = 2, required)] pub spec: Option<CSINodeSpec>,
}

/// One CSI driver on a node.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#csinodedriver-v1-storage-k8s-io).
#[resource(upstream = "storage/v1.CSINodeDriver")]
pub struct CSINodeDriver {
    /// The driver's name.
    #[k8s(tag = 1, required)] pub name: Option<String>,
    /// The id by which the storage system knows the node.
    #[k8s(tag = 2, rename = "nodeID", required)] pub node_id: Option<String>,
    /// The node's labels that say where it is, as far as the driver cares.
    #[k8s(tag = 3, atomic)] pub topology_keys: Option<Vec<String>>,
    /// How many of the driver's volumes the node can take.
    #[k8s(tag = 4)] pub allocatable: Option<Box<VolumeNodeResources>>,
}

/// A list of [`CSINode`].
pub type CSINodeList = List<CSINode>;

/// The CSI drivers on a node.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#csinodespec-v1-storage-k8s-io).
#[resource(upstream = "storage/v1.CSINodeSpec")]
pub struct CSINodeSpec {
    /// One entry for each that has registered.
    #[k8s(tag = 1, required, list_keys(name))] pub drivers: Option<Vec<CSINodeDriver>>,
}

/// How much room a StorageClass has in one part of the cluster. Drivers publish these, and the scheduler reads them.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#csistoragecapacity-v1-storage-k8s-io).
#[resource(api = "storage.k8s.io/v1", plural = "csistoragecapacities", namespaced, handle = StorageV1, feature = "storage", upstream = "storage/v1.CSIStorageCapacity")]
pub struct CSIStorageCapacity {
    /// Its name, labels, version and the rest of what every object has.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// The nodes that can reach this storage. An empty selector picks all, and an absent one none. It cannot change.
    #[k8s(tag = 2)] pub node_topology: Option<Box<LabelSelector>>,
    /// The StorageClass. It cannot change.
    #[k8s(tag = 3, required)] pub storage_class_name: Option<String>,
    /// The free space in bytes, if it is known.
    #[k8s(tag = 4)] pub capacity: Option<Quantity>,
    /// The largest volume that can be made. The scheduler goes by this before `capacity`.
    #[k8s(tag = 5)] pub maximum_volume_size: Option<Quantity>,
}

/// A list of [`CSIStorageCapacity`].
pub type CSIStorageCapacityList = List<CSIStorageCapacity>;

/// When a CSI volume's files are given to a pod's `fs_group`.
#[resource(open)]
pub enum FSGroupPolicy {
    /// Only if it has an `fs_type`, and the access mode `ReadWriteOnce` or `ReadWriteOncePod`.
    #[k8s(rename = "ReadWriteOnceWithFSType")] ReadWriteOnceWithFsType,
    /// Whatever its file system and access mode.
    File,
    /// Its files are left as they are.
    None,
}

/// A sort of storage that is made on demand for the claims which name it.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#storageclass-v1-storage-k8s-io).
#[resource(api = "storage.k8s.io/v1", plural = "storageclasses", handle = StorageV1, feature = "storage", upstream = "storage/v1.StorageClass")]
pub struct StorageClass {
    /// Its name, labels, version and the rest of what every object has.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// The driver that makes the volumes, such as `ebs.csi.aws.com`. It cannot change.
    #[k8s(tag = 2, required)] pub provisioner: Option<String>,
    /// Settings that only the driver understands. They cannot change.
    #[k8s(tag = 3)] pub parameters: Option<Map<String>>,
    /// What becomes of a volume that it has made, once the claim is deleted. It cannot change. Defaults to `Delete`.
    #[k8s(tag = 4, value)] pub reclaim_policy: Option<PersistentVolumeReclaimPolicy>,
    /// Options for `mount` that each volume gets. A bad one shows only when mounting fails.
    #[k8s(tag = 5, atomic)] pub mount_options: Option<Vec<String>>,
    /// Whether claims may be enlarged later.
    #[k8s(tag = 6)] pub allow_volume_expansion: Option<bool>,
    /// Whether a claim waits for a pod before it gets a volume. It cannot change. Defaults to `Immediate`.
    #[k8s(tag = 7, value)] pub volume_binding_mode: Option<VolumeBindingMode>,
    /// Where volumes may be made, such as in certain zones. Empty means anywhere.
    #[k8s(tag = 8, atomic)] pub allowed_topologies: Option<Vec<TopologySelectorTerm>>,
}

/// A list of [`StorageClass`].
pub type StorageClassList = List<StorageClass>;

/// A token of the pod's ServiceAccount that a CSI driver needs.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#tokenrequest-v1-storage-k8s-io).
#[resource(upstream = "storage/v1.TokenRequest")]
pub struct TokenRequest {
    /// Who should accept the token. Empty means the API server.
    #[k8s(tag = 1, required)] pub audience: Option<String>,
    /// How long it should last, at least 600.
    #[k8s(tag = 2)] pub expiration_seconds: Option<i64>,
}

/// Asks a CSI driver to attach a volume to a node. Deleting it detaches the volume.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#volumeattachment-v1-storage-k8s-io).
#[resource(api = "storage.k8s.io/v1", plural = "volumeattachments", status, handle = StorageV1, feature = "storage", upstream = "storage/v1.VolumeAttachment")]
pub struct VolumeAttachment {
    /// Its name, labels, version and the rest of what every object has.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// What to attach, and where. A controller writes it, and it cannot change.
    #[k8s(tag = 2, required)] pub spec: Option<VolumeAttachmentSpec>,
    /// What the cluster reports back.
    #[k8s(tag = 3)] pub status: Option<VolumeAttachmentStatus>,
}

/// A list of [`VolumeAttachment`].
pub type VolumeAttachmentList = List<VolumeAttachment>;

/// The volume to attach. Set exactly one field.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#volumeattachmentsource-v1-storage-k8s-io).
#[resource(upstream = "storage/v1.VolumeAttachmentSource")]
pub struct VolumeAttachmentSource {
    /// A PersistentVolume.
    #[k8s(tag = 1)] pub persistent_volume_name: Option<String>,
    /// A pod's own volume of an older type, translated for its CSI driver.
    #[k8s(tag = 2)] pub inline_volume_spec: Option<Box<PersistentVolumeSpec>>,
}

/// What to attach, and where. It cannot change.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#volumeattachmentspec-v1-storage-k8s-io).
#[resource(upstream = "storage/v1.VolumeAttachmentSpec")]
pub struct VolumeAttachmentSpec {
    /// The CSI driver that must do it.
    #[k8s(tag = 1, required)] pub attacher: Option<String>,
    /// The volume.
    #[k8s(tag = 2, required)] pub source: Option<VolumeAttachmentSource>,
    /// The node.
    #[k8s(tag = 3, required)] pub node_name: Option<String>,
}

/// What the driver's attacher reports.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#volumeattachmentstatus-v1-storage-k8s-io).
#[resource(upstream = "storage/v1.VolumeAttachmentStatus")]
pub struct VolumeAttachmentStatus {
    /// Whether the volume is attached.
    #[k8s(tag = 1, required)] pub attached: Option<bool>,
    /// What the driver needs to know in order to mount it, such as a device's path.
    #[k8s(tag = 2)] pub attachment_metadata: Option<Map<String>>,
    /// The last failure to attach it.
    #[k8s(tag = 3)] pub attach_error: Option<Box<VolumeError>>,
    /// The last failure to detach it.
    #[k8s(tag = 4)] pub detach_error: Option<Box<VolumeError>>,
}

/// Settings of a volume that can change while it is in use, such as throughput. A claim changes them by naming another class.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#volumeattributesclass-v1-storage-k8s-io). Since Kubernetes 1.34.
#[resource(api = "storage.k8s.io/v1", plural = "volumeattributesclasses", handle = StorageV1, feature = "storage", upstream = "storage/v1.VolumeAttributesClass")]
pub struct VolumeAttributesClass {
    /// Its name, labels, version and the rest of what every object has.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// The CSI driver that understands them. It cannot change.
    #[k8s(tag = 2, required)] pub driver_name: Option<String>,
    /// The settings, at least one. They cannot change.
    #[k8s(tag = 3)] pub parameters: Option<Map<String>>,
}

/// A list of [`VolumeAttributesClass`].
///
/// Since Kubernetes 1.34.
pub type VolumeAttributesClassList = List<VolumeAttributesClass>;

/// When a claim gets its volume.
#[resource(open)]
pub enum VolumeBindingMode {
    /// As soon as it is created, wherever its pods will run.
    Immediate,
    /// Once a pod that uses it is being scheduled, so that the volume suits the node.
    WaitForFirstConsumer,
}

/// A failure to attach or detach a volume.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#volumeerror-v1-storage-k8s-io).
#[resource(upstream = "storage/v1.VolumeError")]
pub struct VolumeError {
    /// When it happened.
    #[k8s(tag = 1, omit_zero)] pub time: Option<Time>,
    /// What went wrong, for people.
    #[k8s(tag = 2, omit_zero)] pub message: Option<String>,
    /// The gRPC status that the driver gave.
    #[k8s(tag = 3, gate = "MutableCSINodeAllocatableCount")] pub error_code: Option<i32>,
}

/// A way to use a CSI driver's volumes.
#[resource(open)]
pub enum VolumeLifecycleMode {
    /// Through PersistentVolumes and claims.
    Persistent,
    /// Declared in a pod, for as long as it lives.
    Ephemeral,
}

/// How many volumes of one driver a node can take.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#volumenoderesources-v1-storage-k8s-io).
#[resource(upstream = "storage/v1.VolumeNodeResources")]
pub struct VolumeNodeResources {
    /// The most at one time, where a volume that several pods share counts once. Unset means no limit.
    #[k8s(tag = 1)] pub count: Option<i32>,
}

#[cfg(all(feature = "client", feature = "storage"))]
#[operation]
impl StorageV1 {
    /// Lists the resources of this group version, with their verbs.
    #[operation(GET, "/apis/storage.k8s.io/v1/", id = "getStorageV1APIResources", upstream)]
    pub fn get_api_resources(&self) -> APIResourceList;
}
