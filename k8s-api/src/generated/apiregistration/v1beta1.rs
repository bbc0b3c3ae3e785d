// `k8s-specs declare` writes this file from specs/model. Do not edit it.

use crate::{ByteString, List, Time, resource};
use crate::meta::v1::ObjectMeta;

/// A type of `apiregistration.k8s.io/v1beta1`.
#[resource(api = "apiregistration.k8s.io/v1beta1", plural = "apiservices", upstream = "apiregistration/v1beta1.APIService")]
pub struct APIService {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2)] pub spec: Option<APIServiceSpec>,
    #[k8s(tag = 3)] pub status: Option<APIServiceStatus>,
}

/// A type of `apiregistration.k8s.io/v1beta1`.
#[resource(upstream = "apiregistration/v1beta1.APIServiceCondition")]
pub struct APIServiceCondition {
    #[k8s(tag = 1, value, required)] pub type_: Option<APIServiceConditionType>,
    #[k8s(tag = 2, value, required)] pub status: Option<ConditionStatus>,
    #[k8s(tag = 3, omit_zero)] pub last_transition_time: Option<Time>,
    #[k8s(tag = 4, omit_zero)] pub reason: Option<String>,
    #[k8s(tag = 5, omit_zero)] pub message: Option<String>,
}

/// A string of `apiregistration.k8s.io/v1beta1`, with its known values.
#[resource(open)]
pub enum APIServiceConditionType {
    Available,
}

/// A list of [`APIService`].
pub type APIServiceList = List<APIService>;

/// A type of `apiregistration.k8s.io/v1beta1`.
#[resource(upstream = "apiregistration/v1beta1.APIServiceSpec")]
pub struct APIServiceSpec {
    #[k8s(tag = 1)] pub service: Option<Box<ServiceReference>>,
    #[k8s(tag = 2, omit_zero)] pub group: Option<String>,
    #[k8s(tag = 3, omit_zero)] pub version: Option<String>,
    #[k8s(tag = 4, rename = "insecureSkipTLSVerify", omit_zero)] pub insecure_skip_tls_verify: Option<bool>,
    #[k8s(tag = 5, atomic)] pub ca_bundle: Option<ByteString>,
    #[k8s(tag = 7, required)] pub group_priority_minimum: Option<i32>,
    #[k8s(tag = 8, required)] pub version_priority: Option<i32>,
}

/// A type of `apiregistration.k8s.io/v1beta1`.
#[resource(upstream = "apiregistration/v1beta1.APIServiceStatus")]
pub struct APIServiceStatus {
    #[k8s(tag = 1, list_keys(type_))] pub conditions: Option<Vec<APIServiceCondition>>,
}

/// A string of `apiregistration.k8s.io/v1beta1`, with its known values.
#[resource(open)]
pub enum ConditionStatus {
    True,
    False,
    Unknown,
}

/// A type of `apiregistration.k8s.io/v1beta1`.
#[resource(upstream = "apiregistration/v1beta1.ServiceReference")]
pub struct ServiceReference {
    #[k8s(tag = 1, omit_zero)] pub namespace: Option<String>,
    #[k8s(tag = 2, omit_zero)] pub name: Option<String>,
    #[k8s(tag = 3)] pub port: Option<i32>,
}
