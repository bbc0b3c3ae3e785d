// `k8s-specs declare` writes this file from specs/model. Do not edit it.

use crate::{List, Time, resource};
use crate::core::v1::ConditionStatus;
use crate::meta::v1::ObjectMeta;

#[cfg(all(feature = "client", feature = "storagemigration"))]
use crate::operation;
#[cfg(all(feature = "client", feature = "storagemigration"))]
use crate::meta::v1::APIResourceList;

#[cfg(all(feature = "client", feature = "storagemigration"))]
crate::handle!(StoragemigrationV1alpha1, "storagemigration.k8s.io/v1alpha1");

/// A resource in one version.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.34/#groupversionresource-v1alpha1-storagemigration-k8s-io). Removed in Kubernetes 1.35.
#[deprecated = "removed in Kubernetes 1.35"]
#[resource(upstream = "storagemigration/v1alpha1.GroupVersionResource")]
pub struct GroupVersionResource {
    /// The API group, which is empty for the core group.
    #[k8s(tag = 1, omit_zero)] pub group: Option<String>,
    /// Such as `v1`.
    #[k8s(tag = 2, omit_zero)] pub version: Option<String>,
    /// The plural, such as `deployments`.
    #[k8s(tag = 3, omit_zero)] pub resource: Option<String>,
}

/// A type of `storagemigration.k8s.io/v1alpha1`.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.34/#migrationcondition-v1alpha1-storagemigration-k8s-io). Removed in Kubernetes 1.35.
#[deprecated = "removed in Kubernetes 1.35"]
#[resource(upstream = "storagemigration/v1alpha1.MigrationCondition")]
pub struct MigrationCondition {
    #[k8s(tag = 1, value, required)] pub type_: Option<MigrationConditionType>,
    #[k8s(tag = 2, value, required)] pub status: Option<ConditionStatus>,
    #[k8s(tag = 3, omit_zero)] pub last_update_time: Option<Time>,
    #[k8s(tag = 4, omit_zero)] pub reason: Option<String>,
    #[k8s(tag = 5, omit_zero)] pub message: Option<String>,
}

/// A string of `storagemigration.k8s.io/v1alpha1`, with its known values.
///
/// Removed in Kubernetes 1.35.
#[deprecated = "removed in Kubernetes 1.35"]
#[resource(open)]
pub enum MigrationConditionType {
    Running,
    Succeeded,
    Failed,
}

/// A type of `storagemigration.k8s.io/v1alpha1`.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.34/#storageversionmigration-v1alpha1-storagemigration-k8s-io). Removed in Kubernetes 1.35.
#[deprecated = "removed in Kubernetes 1.35"]
#[resource(api = "storagemigration.k8s.io/v1alpha1", plural = "storageversionmigrations", status, handle = StoragemigrationV1alpha1, feature = "storagemigration", upstream = "storagemigration/v1alpha1.StorageVersionMigration")]
pub struct StorageVersionMigration {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2)] pub spec: Option<StorageVersionMigrationSpec>,
    #[k8s(tag = 3)] pub status: Option<StorageVersionMigrationStatus>,
}

/// A list of [`StorageVersionMigration`].
///
/// Removed in Kubernetes 1.35.
#[deprecated = "removed in Kubernetes 1.35"]
pub type StorageVersionMigrationList = List<StorageVersionMigration>;

/// A type of `storagemigration.k8s.io/v1alpha1`.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.34/#storageversionmigrationspec-v1alpha1-storagemigration-k8s-io). Removed in Kubernetes 1.35.
#[deprecated = "removed in Kubernetes 1.35"]
#[resource(upstream = "storagemigration/v1alpha1.StorageVersionMigrationSpec")]
pub struct StorageVersionMigrationSpec {
    #[k8s(tag = 1, required)] pub resource: Option<GroupVersionResource>,
    #[k8s(tag = 2, omit_zero)] pub continue_token: Option<String>,
}

/// A type of `storagemigration.k8s.io/v1alpha1`.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.34/#storageversionmigrationstatus-v1alpha1-storagemigration-k8s-io). Removed in Kubernetes 1.35.
#[deprecated = "removed in Kubernetes 1.35"]
#[resource(upstream = "storagemigration/v1alpha1.StorageVersionMigrationStatus")]
pub struct StorageVersionMigrationStatus {
    #[k8s(tag = 1, list_keys(type_))] pub conditions: Option<Vec<MigrationCondition>>,
    #[k8s(tag = 2, omit_zero)] pub resource_version: Option<String>,
}

#[cfg(all(feature = "client", feature = "storagemigration"))]
#[operation]
impl StoragemigrationV1alpha1 {
    /// Lists the resources of this group version, with their verbs.
    #[deprecated = "removed in Kubernetes 1.35"]
    #[operation(GET, "/apis/storagemigration.k8s.io/v1alpha1/", id = "getStoragemigrationV1alpha1APIResources", upstream)]
    pub fn get_api_resources(&self) -> APIResourceList;
}
