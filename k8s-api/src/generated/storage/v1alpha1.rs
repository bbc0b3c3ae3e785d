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

/// How much room a StorageClass has in one part of the cluster. Drivers publish these, and the scheduler reads them.
#[resource(api = "storage.k8s.io/v1alpha1", plural = "csistoragecapacities", namespaced, upstream = "storage/v1alpha1.CSIStorageCapacity")]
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

/// Asks a CSI driver to attach a volume to a node. Deleting it detaches the volume.
#[resource(api = "storage.k8s.io/v1alpha1", plural = "volumeattachments", upstream = "storage/v1alpha1.VolumeAttachment")]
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
#[resource(upstream = "storage/v1alpha1.VolumeAttachmentSource")]
pub struct VolumeAttachmentSource {
    /// A PersistentVolume.
    #[k8s(tag = 1)] pub persistent_volume_name: Option<String>,
    /// A pod's own volume of an older type, translated for its CSI driver.
    #[k8s(tag = 2)] pub inline_volume_spec: Option<Box<PersistentVolumeSpec>>,
}

/// What to attach, and where. It cannot change.
#[resource(upstream = "storage/v1alpha1.VolumeAttachmentSpec")]
pub struct VolumeAttachmentSpec {
    /// The CSI driver that must do it.
    #[k8s(tag = 1, required)] pub attacher: Option<String>,
    /// The volume.
    #[k8s(tag = 2, required)] pub source: Option<VolumeAttachmentSource>,
    /// The node.
    #[k8s(tag = 3, required)] pub node_name: Option<String>,
}

/// What the driver's attacher reports.
#[resource(upstream = "storage/v1alpha1.VolumeAttachmentStatus")]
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
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.34/#volumeattributesclass-v1alpha1-storage-k8s-io). Removed in Kubernetes 1.35.
#[deprecated = "removed in Kubernetes 1.35"]
#[resource(api = "storage.k8s.io/v1alpha1", plural = "volumeattributesclasses", handle = StorageV1alpha1, feature = "storage", upstream = "storage/v1alpha1.VolumeAttributesClass")]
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
/// Removed in Kubernetes 1.35.
#[deprecated = "removed in Kubernetes 1.35"]
pub type VolumeAttributesClassList = List<VolumeAttributesClass>;

/// A failure to attach or detach a volume.
#[resource(upstream = "storage/v1alpha1.VolumeError")]
pub struct VolumeError {
    /// When it happened.
    #[k8s(tag = 1, omit_zero)] pub time: Option<Time>,
    /// What went wrong, for people.
    #[k8s(tag = 2, omit_zero)] pub message: Option<String>,
    /// The gRPC status that the driver gave.
    #[k8s(tag = 3, gate = "MutableCSINodeAllocatableCount")] pub error_code: Option<i32>,
}

#[cfg(all(feature = "client", feature = "storage"))]
#[operation]
impl StorageV1alpha1 {
    /// Lists the resources of this group version, with their verbs.
    #[deprecated = "removed in Kubernetes 1.35"]
    #[operation(GET, "/apis/storage.k8s.io/v1alpha1/", id = "getStorageV1alpha1APIResources", upstream)]
    pub fn get_api_resources(&self) -> APIResourceList;
}
