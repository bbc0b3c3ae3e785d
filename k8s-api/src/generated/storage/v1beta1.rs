// `k8s-specs declare` writes this file from specs/model. Do not edit it.

use crate::{List, Map, Quantity, Time, resource};
use crate::core::v1::{PersistentVolumeReclaimPolicy, PersistentVolumeSpec, TopologySelectorTerm};
use crate::meta::v1::{LabelSelector, ObjectMeta};

#[cfg(all(feature = "client", feature = "storage"))]
use crate::operation;
#[cfg(all(feature = "client", feature = "storage"))]
use crate::meta::v1::APIResourceList;

#[cfg(all(feature = "client", feature = "storage"))]
crate::handle!(StorageV1beta1, "storage.k8s.io/v1beta1");

/// A type of `storage.k8s.io/v1beta1`.
#[resource(api = "storage.k8s.io/v1beta1", plural = "csidrivers", upstream = "storage/v1beta1.CSIDriver")]
pub struct CSIDriver {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2, required)] pub spec: Option<CSIDriverSpec>,
}

/// A list of [`CSIDriver`].
pub type CSIDriverList = List<CSIDriver>;

/// A type of `storage.k8s.io/v1beta1`.
#[resource(upstream = "storage/v1beta1.CSIDriverSpec")]
pub struct CSIDriverSpec {
    #[k8s(tag = 1)] pub attach_required: Option<bool>,
    #[k8s(tag = 2)] pub pod_info_on_mount: Option<bool>,
    #[k8s(tag = 3, atomic)] pub volume_lifecycle_modes: Option<Vec<VolumeLifecycleMode>>,
    #[k8s(tag = 4)] pub storage_capacity: Option<bool>,
    #[k8s(tag = 5, value)] pub fs_group_policy: Option<FSGroupPolicy>,
    #[k8s(tag = 6, atomic)] pub token_requests: Option<Vec<TokenRequest>>,
    #[k8s(tag = 7)] pub requires_republish: Option<bool>,
    #[k8s(tag = 8, gate = "SELinuxMountReadWriteOncePod")] pub se_linux_mount: Option<bool>,
    #[k8s(tag = 9, gate = "MutableCSINodeAllocatableCount")] pub node_allocatable_update_period_seconds: Option<i64>,
    #[k8s(tag = 10, since = "1.35", gate = "CSIServiceAccountTokenSecrets")] pub service_account_token_in_secrets: Option<bool>,
    #[k8s(tag = 11, since = "1.36", gate = "VolumeLimitScaling")] pub prevent_pod_scheduling_if_missing: Option<bool>,
}

/// A type of `storage.k8s.io/v1beta1`.
#[resource(api = "storage.k8s.io/v1beta1", plural = "csinodes", upstream = "storage/v1beta1.CSINode")]
pub struct CSINode {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2, required)] pub spec: Option<CSINodeSpec>,
}

/// A type of `storage.k8s.io/v1beta1`.
#[resource(upstream = "storage/v1beta1.CSINodeDriver")]
pub struct CSINodeDriver {
    #[k8s(tag = 1, required)] pub name: Option<String>,
    #[k8s(tag = 2, rename = "nodeID", required)] pub node_id: Option<String>,
    #[k8s(tag = 3, atomic)] pub topology_keys: Option<Vec<String>>,
    #[k8s(tag = 4)] pub allocatable: Option<Box<VolumeNodeResources>>,
}

/// A list of [`CSINode`].
pub type CSINodeList = List<CSINode>;

/// A type of `storage.k8s.io/v1beta1`.
#[resource(upstream = "storage/v1beta1.CSINodeSpec")]
pub struct CSINodeSpec {
    #[k8s(tag = 1, required, list_keys(name))] pub drivers: Option<Vec<CSINodeDriver>>,
}

/// A type of `storage.k8s.io/v1beta1`.
#[resource(api = "storage.k8s.io/v1beta1", plural = "csistoragecapacities", namespaced, upstream = "storage/v1beta1.CSIStorageCapacity")]
pub struct CSIStorageCapacity {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2)] pub node_topology: Option<Box<LabelSelector>>,
    #[k8s(tag = 3, required)] pub storage_class_name: Option<String>,
    #[k8s(tag = 4)] pub capacity: Option<Quantity>,
    #[k8s(tag = 5)] pub maximum_volume_size: Option<Quantity>,
}

/// A list of [`CSIStorageCapacity`].
pub type CSIStorageCapacityList = List<CSIStorageCapacity>;

/// A string of `storage.k8s.io/v1beta1`, with its known values.
#[resource(open)]
pub enum FSGroupPolicy {
    #[k8s(rename = "ReadWriteOnceWithFSType")] ReadWriteOnceWithFsType,
    File,
    None,
}

/// A type of `storage.k8s.io/v1beta1`.
#[resource(api = "storage.k8s.io/v1beta1", plural = "storageclasses", upstream = "storage/v1beta1.StorageClass")]
pub struct StorageClass {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2, required)] pub provisioner: Option<String>,
    #[k8s(tag = 3)] pub parameters: Option<Map<String>>,
    #[k8s(tag = 4, value)] pub reclaim_policy: Option<PersistentVolumeReclaimPolicy>,
    #[k8s(tag = 5, atomic)] pub mount_options: Option<Vec<String>>,
    #[k8s(tag = 6)] pub allow_volume_expansion: Option<bool>,
    #[k8s(tag = 7, value)] pub volume_binding_mode: Option<VolumeBindingMode>,
    #[k8s(tag = 8, atomic)] pub allowed_topologies: Option<Vec<TopologySelectorTerm>>,
}

/// A list of [`StorageClass`].
pub type StorageClassList = List<StorageClass>;

/// A type of `storage.k8s.io/v1beta1`.
#[resource(upstream = "storage/v1beta1.TokenRequest")]
pub struct TokenRequest {
    #[k8s(tag = 1, required)] pub audience: Option<String>,
    #[k8s(tag = 2)] pub expiration_seconds: Option<i64>,
}

/// A type of `storage.k8s.io/v1beta1`.
#[resource(api = "storage.k8s.io/v1beta1", plural = "volumeattachments", upstream = "storage/v1beta1.VolumeAttachment")]
pub struct VolumeAttachment {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2, required)] pub spec: Option<VolumeAttachmentSpec>,
    #[k8s(tag = 3)] pub status: Option<VolumeAttachmentStatus>,
}

/// A list of [`VolumeAttachment`].
pub type VolumeAttachmentList = List<VolumeAttachment>;

/// A type of `storage.k8s.io/v1beta1`.
#[resource(upstream = "storage/v1beta1.VolumeAttachmentSource")]
pub struct VolumeAttachmentSource {
    #[k8s(tag = 1)] pub persistent_volume_name: Option<String>,
    #[k8s(tag = 2)] pub inline_volume_spec: Option<Box<PersistentVolumeSpec>>,
}

/// A type of `storage.k8s.io/v1beta1`.
#[resource(upstream = "storage/v1beta1.VolumeAttachmentSpec")]
pub struct VolumeAttachmentSpec {
    #[k8s(tag = 1, required)] pub attacher: Option<String>,
    #[k8s(tag = 2, required)] pub source: Option<VolumeAttachmentSource>,
    #[k8s(tag = 3, required)] pub node_name: Option<String>,
}

/// A type of `storage.k8s.io/v1beta1`.
#[resource(upstream = "storage/v1beta1.VolumeAttachmentStatus")]
pub struct VolumeAttachmentStatus {
    #[k8s(tag = 1, required)] pub attached: Option<bool>,
    #[k8s(tag = 2)] pub attachment_metadata: Option<Map<String>>,
    #[k8s(tag = 3)] pub attach_error: Option<Box<VolumeError>>,
    #[k8s(tag = 4)] pub detach_error: Option<Box<VolumeError>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#volumeattributesclass-v1beta1-storage-k8s-io).
#[resource(api = "storage.k8s.io/v1beta1", plural = "volumeattributesclasses", handle = StorageV1beta1, feature = "storage", upstream = "storage/v1beta1.VolumeAttributesClass")]
pub struct VolumeAttributesClass {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2, required)] pub driver_name: Option<String>,
    #[k8s(tag = 3)] pub parameters: Option<Map<String>>,
}

/// A list of [`VolumeAttributesClass`].
pub type VolumeAttributesClassList = List<VolumeAttributesClass>;

/// A string of `storage.k8s.io/v1beta1`, with its known values.
#[resource(open)]
pub enum VolumeBindingMode {
    Immediate,
    WaitForFirstConsumer,
}

/// A type of `storage.k8s.io/v1beta1`.
#[resource(upstream = "storage/v1beta1.VolumeError")]
pub struct VolumeError {
    #[k8s(tag = 1, omit_zero)] pub time: Option<Time>,
    #[k8s(tag = 2, omit_zero)] pub message: Option<String>,
    #[k8s(tag = 3, gate = "MutableCSINodeAllocatableCount")] pub error_code: Option<i32>,
}

/// A string of `storage.k8s.io/v1beta1`, with its known values.
#[resource(open)]
pub enum VolumeLifecycleMode {
    Persistent,
    Ephemeral,
}

/// A type of `storage.k8s.io/v1beta1`.
#[resource(upstream = "storage/v1beta1.VolumeNodeResources")]
pub struct VolumeNodeResources {
    #[k8s(tag = 1)] pub count: Option<i32>,
}

#[cfg(all(feature = "client", feature = "storage"))]
#[operation]
impl StorageV1beta1 {
    #[operation(GET, "/apis/storage.k8s.io/v1beta1/", id = "getStorageV1beta1APIResources", upstream)]
    pub fn get_api_resources(&self) -> APIResourceList;
}
