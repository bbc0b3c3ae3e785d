// `k8s-specs declare` writes this file from specs/model. Do not edit it.

use crate::{ByteString, List, Time, resource};
use crate::meta::v1::ObjectMeta;

/// Says which server answers for one group version. Its name must be `VERSION.GROUP`.
#[resource(api = "apiregistration.k8s.io/v1beta1", plural = "apiservices", upstream = "apiregistration/v1beta1.APIService")]
pub struct APIService {
    /// Its name, labels, version and the rest of what every object has.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// Where the API runs, and how it ranks.
    #[k8s(tag = 2)] pub spec: Option<APIServiceSpec>,
    /// What the cluster reports back.
    #[k8s(tag = 3)] pub status: Option<APIServiceStatus>,
}

/// One observation about an APIService.
#[resource(upstream = "apiregistration/v1beta1.APIServiceCondition")]
pub struct APIServiceCondition {
    /// What it is about.
    #[k8s(tag = 1, value, required)] pub type_: Option<APIServiceConditionType>,
    /// Whether it holds.
    #[k8s(tag = 2, value, required)] pub status: Option<ConditionStatus>,
    /// When `status` last changed.
    #[k8s(tag = 3, omit_zero)] pub last_transition_time: Option<Time>,
    /// One word in CamelCase for why it has this status, for programs.
    #[k8s(tag = 4, omit_zero)] pub reason: Option<String>,
    /// Why it has this status, for people.
    #[k8s(tag = 5, omit_zero)] pub message: Option<String>,
}

/// What an APIService's condition is about.
#[resource(open)]
pub enum APIServiceConditionType {
    /// The server behind it can be reached.
    Available,
}

/// A list of [`APIService`].
pub type APIServiceList = List<APIService>;

/// Where an aggregated API runs, and how it ranks in discovery.
#[resource(upstream = "apiregistration/v1beta1.APIServiceSpec")]
pub struct APIServiceSpec {
    /// The Service to which requests are passed, over HTTPS. Unset means that kube-apiserver answers them itself.
    #[k8s(tag = 1)] pub service: Option<Box<ServiceReference>>,
    /// The API group that is served.
    #[k8s(tag = 2, omit_zero)] pub group: Option<String>,
    /// The version that is served, such as `v1`.
    #[k8s(tag = 3, omit_zero)] pub version: Option<String>,
    /// Accepts any certificate from the Service. Prefer `ca_bundle`.
    #[k8s(tag = 4, rename = "insecureSkipTLSVerify", omit_zero)] pub insecure_skip_tls_verify: Option<bool>,
    /// PEM certificates by which to trust the Service. Unset means the API server's system roots.
    #[k8s(tag = 5, atomic)] pub ca_bundle: Option<ByteString>,
    /// The group's rank in discovery, highest first. Among a group's versions, the largest value counts.
    #[k8s(tag = 7, required)] pub group_priority_minimum: Option<i32>,
    /// The version's rank within its group, highest first. It must be positive.
    #[k8s(tag = 8, required)] pub version_priority: Option<i32>,
}

/// Whether an aggregated API is working.
#[resource(upstream = "apiregistration/v1beta1.APIServiceStatus")]
pub struct APIServiceStatus {
    /// `Available` is false while its requests would fail.
    #[k8s(tag = 1, list_keys(type_))] pub conditions: Option<Vec<APIServiceCondition>>,
}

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

/// The Service behind which an aggregated API runs.
#[resource(upstream = "apiregistration/v1beta1.ServiceReference")]
pub struct ServiceReference {
    /// The Service's namespace.
    #[k8s(tag = 1, omit_zero)] pub namespace: Option<String>,
    /// The Service's name.
    #[k8s(tag = 2, omit_zero)] pub name: Option<String>,
    /// The Service's port.
    #[k8s(tag = 3)] pub port: Option<i32>,
}
