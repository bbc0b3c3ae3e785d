// `k8s-specs declare` writes this file from specs/model. Do not edit it.

use crate::{List, Time, resource};
use crate::meta::v1::ObjectMeta;

#[cfg(all(feature = "client", feature = "apiserverinternal"))]
use crate::operation;
#[cfg(all(feature = "client", feature = "apiserverinternal"))]
use crate::meta::v1::APIResourceList;

#[cfg(all(feature = "client", feature = "apiserverinternal"))]
crate::handle!(ApiserverinternalV1alpha1, "internal.apiserver.k8s.io/v1alpha1");

/// Whether a condition holds.
#[resource(open)]
pub enum ConditionStatus {
    /// The condition holds.
    True,
    /// The condition does not hold.
    False,
    /// Its controller cannot tell.
    Unknown,
}

/// A type of `internal.apiserver.k8s.io/v1alpha1`.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#serverstorageversion-v1alpha1-internal-apiserver-k8s-io).
#[resource(upstream = "apiserverinternal/v1alpha1.ServerStorageVersion")]
pub struct ServerStorageVersion {
    #[k8s(tag = 1, rename = "apiServerID", omit_zero, required)] pub api_server_id: Option<String>,
    #[k8s(tag = 2, omit_zero, required)] pub encoding_version: Option<String>,
    #[k8s(tag = 3, required, set)] pub decodable_versions: Option<Vec<String>>,
    #[k8s(tag = 4, set)] pub served_versions: Option<Vec<String>>,
}

/// A type of `internal.apiserver.k8s.io/v1alpha1`.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#storageversion-v1alpha1-internal-apiserver-k8s-io).
#[resource(api = "internal.apiserver.k8s.io/v1alpha1", plural = "storageversions", status, handle = ApiserverinternalV1alpha1, feature = "apiserverinternal", upstream = "apiserverinternal/v1alpha1.StorageVersion")]
pub struct StorageVersion {
    #[k8s(tag = 1, required)] pub metadata: ObjectMeta,
    #[k8s(tag = 2)] pub spec: Option<StorageVersionSpec>,
    #[k8s(tag = 3)] pub status: Option<StorageVersionStatus>,
}

/// A type of `internal.apiserver.k8s.io/v1alpha1`.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#storageversioncondition-v1alpha1-internal-apiserver-k8s-io).
#[resource(upstream = "apiserverinternal/v1alpha1.StorageVersionCondition")]
pub struct StorageVersionCondition {
    #[k8s(tag = 1, value, required)] pub type_: Option<StorageVersionConditionType>,
    #[k8s(tag = 2, value, required)] pub status: Option<ConditionStatus>,
    #[k8s(tag = 3, omit_zero)] pub observed_generation: Option<i64>,
    #[k8s(tag = 4, omit_zero)] pub last_transition_time: Option<Time>,
    #[k8s(tag = 5, required)] pub reason: Option<String>,
    #[k8s(tag = 6, omit_zero, required)] pub message: Option<String>,
}

/// A string of `internal.apiserver.k8s.io/v1alpha1`, with its known values.
#[resource(open)]
pub enum StorageVersionConditionType {
    AllEncodingVersionsEqual,
}

/// A list of [`StorageVersion`].
pub type StorageVersionList = List<StorageVersion>;

/// A type of `internal.apiserver.k8s.io/v1alpha1`.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#storageversionspec-v1alpha1-internal-apiserver-k8s-io).
#[resource(upstream = "apiserverinternal/v1alpha1.StorageVersionSpec")]
pub struct StorageVersionSpec {}

/// A type of `internal.apiserver.k8s.io/v1alpha1`.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#storageversionstatus-v1alpha1-internal-apiserver-k8s-io).
#[resource(upstream = "apiserverinternal/v1alpha1.StorageVersionStatus")]
pub struct StorageVersionStatus {
    #[k8s(tag = 1, list_keys("apiServerID"))] pub storage_versions: Option<Vec<ServerStorageVersion>>,
    #[k8s(tag = 2)] pub common_encoding_version: Option<String>,
    #[k8s(tag = 3, list_keys(type_))] pub conditions: Option<Vec<StorageVersionCondition>>,
}

#[cfg(all(feature = "client", feature = "apiserverinternal"))]
#[operation]
impl ApiserverinternalV1alpha1 {
    /// Lists the resources of this group version, with their verbs.
    #[operation(GET, "/apis/internal.apiserver.k8s.io/v1alpha1/", id = "getInternalApiserverV1alpha1APIResources", upstream)]
    pub fn get_api_resources(&self) -> APIResourceList;
}
