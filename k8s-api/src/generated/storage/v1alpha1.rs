// `k8s-specs declare` writes this file from specs/model. Do not edit it.

use crate::{List, Map, Quantity, Time, resource};
use crate::core::v1::PersistentVolumeSpec;
use crate::meta::v1::{LabelSelector, ObjectMeta};

#[cfg(all(feature = "client", feature = "storage"))]
use crate::operation;
#[cfg(all(feature = "client", feature = "storage"))]
use crate::meta::v1::APIResourceList;

#[cfg(all(feature = "client", feature = "storage"))]
crate::handle!(StorageV1alpha1, "storage.k8s.io/v1alpha1");

/// A type of `storage.k8s.io/v1alpha1`.
#[resource(api = "storage.k8s.io/v1alpha1", plural = "csistoragecapacities", namespaced, upstream = "storage/v1alpha1.CSIStorageCapacity")]
pub struct CSIStorageCapacity {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2)] pub node_topology: Option<Box<LabelSelector>>,
    #[k8s(tag = 3, required)] pub storage_class_name: Option<String>,
    #[k8s(tag = 4)] pub capacity: Option<Quantity>,
    #[k8s(tag = 5)] pub maximum_volume_size: Option<Quantity>,
}

/// A list of [`CSIStorageCapacity`].
pub type CSIStorageCapacityList = List<CSIStorageCapacity>;

/// A type of `storage.k8s.io/v1alpha1`.
#[resource(api = "storage.k8s.io/v1alpha1", plural = "volumeattachments", upstream = "storage/v1alpha1.VolumeAttachment")]
pub struct VolumeAttachment {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2, required)] pub spec: Option<VolumeAttachmentSpec>,
    #[k8s(tag = 3)] pub status: Option<VolumeAttachmentStatus>,
}

/// A list of [`VolumeAttachment`].
pub type VolumeAttachmentList = List<VolumeAttachment>;

/// A type of `storage.k8s.io/v1alpha1`.
#[resource(upstream = "storage/v1alpha1.VolumeAttachmentSource")]
pub struct VolumeAttachmentSource {
    #[k8s(tag = 1)] pub persistent_volume_name: Option<String>,
    #[k8s(tag = 2)] pub inline_volume_spec: Option<Box<PersistentVolumeSpec>>,
}

/// A type of `storage.k8s.io/v1alpha1`.
#[resource(upstream = "storage/v1alpha1.VolumeAttachmentSpec")]
pub struct VolumeAttachmentSpec {
    #[k8s(tag = 1, required)] pub attacher: Option<String>,
    #[k8s(tag = 2, required)] pub source: Option<VolumeAttachmentSource>,
    #[k8s(tag = 3, required)] pub node_name: Option<String>,
}

/// A type of `storage.k8s.io/v1alpha1`.
#[resource(upstream = "storage/v1alpha1.VolumeAttachmentStatus")]
pub struct VolumeAttachmentStatus {
    #[k8s(tag = 1, required)] pub attached: Option<bool>,
    #[k8s(tag = 2)] pub attachment_metadata: Option<Map<String>>,
    #[k8s(tag = 3)] pub attach_error: Option<Box<VolumeError>>,
    #[k8s(tag = 4)] pub detach_error: Option<Box<VolumeError>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.34/#volumeattributesclass-v1alpha1-storage-k8s-io). Removed in Kubernetes 1.35.
#[deprecated = "removed in Kubernetes 1.35"]
#[resource(api = "storage.k8s.io/v1alpha1", plural = "volumeattributesclasses", handle = StorageV1alpha1, feature = "storage", upstream = "storage/v1alpha1.VolumeAttributesClass")]
pub struct VolumeAttributesClass {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2, required)] pub driver_name: Option<String>,
    #[k8s(tag = 3)] pub parameters: Option<Map<String>>,
}

/// A list of [`VolumeAttributesClass`]. Removed in Kubernetes 1.35.
#[deprecated = "removed in Kubernetes 1.35"]
pub type VolumeAttributesClassList = List<VolumeAttributesClass>;

/// A type of `storage.k8s.io/v1alpha1`.
#[resource(upstream = "storage/v1alpha1.VolumeError")]
pub struct VolumeError {
    #[k8s(tag = 1, omit_zero)] pub time: Option<Time>,
    #[k8s(tag = 2, omit_zero)] pub message: Option<String>,
    #[k8s(tag = 3, gate = "MutableCSINodeAllocatableCount")] pub error_code: Option<i32>,
}

#[cfg(all(feature = "client", feature = "storage"))]
#[operation]
impl StorageV1alpha1 {
    #[deprecated = "removed in Kubernetes 1.35"]
    #[operation(GET, "/apis/storage.k8s.io/v1alpha1/", id = "getStorageV1alpha1APIResources", upstream)]
    pub fn get_api_resources(&self) -> APIResourceList;
}
