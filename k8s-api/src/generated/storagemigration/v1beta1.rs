// `k8s-specs declare` writes this file from specs/model. Do not edit it.

use crate::{List, resource};
use crate::meta::v1::{Condition, GroupResource, ObjectMeta};

#[cfg(all(feature = "client", feature = "storagemigration"))]
use crate::operation;
#[cfg(all(feature = "client", feature = "storagemigration"))]
use crate::meta::v1::APIResourceList;

#[cfg(all(feature = "client", feature = "storagemigration"))]
crate::handle!(StoragemigrationV1beta1, "storagemigration.k8s.io/v1beta1");

/// A type of `storagemigration.k8s.io/v1beta1`.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#storageversionmigration-v1beta1-storagemigration-k8s-io). Since Kubernetes 1.35.
#[resource(api = "storagemigration.k8s.io/v1beta1", plural = "storageversionmigrations", status, handle = StoragemigrationV1beta1, feature = "storagemigration", upstream = "storagemigration/v1beta1.StorageVersionMigration")]
pub struct StorageVersionMigration {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2)] pub spec: Option<StorageVersionMigrationSpec>,
    #[k8s(tag = 3)] pub status: Option<StorageVersionMigrationStatus>,
}

/// A list of [`StorageVersionMigration`].
///
/// Since Kubernetes 1.35.
pub type StorageVersionMigrationList = List<StorageVersionMigration>;

/// A type of `storagemigration.k8s.io/v1beta1`.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#storageversionmigrationspec-v1beta1-storagemigration-k8s-io). Since Kubernetes 1.35.
#[resource(upstream = "storagemigration/v1beta1.StorageVersionMigrationSpec")]
pub struct StorageVersionMigrationSpec {
    #[k8s(tag = 1, required)] pub resource: Option<GroupResource>,
}

/// A type of `storagemigration.k8s.io/v1beta1`.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#storageversionmigrationstatus-v1beta1-storagemigration-k8s-io). Since Kubernetes 1.35.
#[resource(upstream = "storagemigration/v1beta1.StorageVersionMigrationStatus")]
pub struct StorageVersionMigrationStatus {
    #[k8s(tag = 1, list_keys(type_))] pub conditions: Option<Vec<Condition>>,
    #[k8s(tag = 2, omit_zero)] pub resource_version: Option<String>,
}

#[cfg(all(feature = "client", feature = "storagemigration"))]
#[operation]
impl StoragemigrationV1beta1 {
    /// Lists the resources of this group version, with their verbs.
    #[operation(GET, "/apis/storagemigration.k8s.io/v1beta1/", id = "getStoragemigrationV1beta1APIResources", upstream)]
    pub fn get_api_resources(&self) -> APIResourceList;
}
