// `k8s-specs declare` writes this file from specs/model. Do not edit it.

use crate::{ByteString, Map, RawJson, resource};
use crate::authentication::v1::UserInfo;
use crate::meta::v1::{GroupVersionKind, GroupVersionResource, Status};

/// A type of `admission.k8s.io/v1beta1`.
#[resource(upstream = "admission/v1beta1.AdmissionRequest")]
pub struct AdmissionRequest {
    #[k8s(tag = 1)] pub uid: Option<String>,
    #[k8s(tag = 2)] pub kind: Option<GroupVersionKind>,
    #[k8s(tag = 3)] pub resource: Option<GroupVersionResource>,
    #[k8s(tag = 4, omit_zero)] pub sub_resource: Option<String>,
    #[k8s(tag = 13)] pub request_kind: Option<Box<GroupVersionKind>>,
    #[k8s(tag = 14)] pub request_resource: Option<Box<GroupVersionResource>>,
    #[k8s(tag = 15, omit_zero)] pub request_sub_resource: Option<String>,
    #[k8s(tag = 5, omit_zero)] pub name: Option<String>,
    #[k8s(tag = 6, omit_zero)] pub namespace: Option<String>,
    #[k8s(tag = 7, value)] pub operation: Option<Operation>,
    #[k8s(tag = 8)] pub user_info: Option<UserInfo>,
    #[k8s(tag = 9, omit_zero, secret)] pub object: Option<RawJson>,
    #[k8s(tag = 10, omit_zero, secret)] pub old_object: Option<RawJson>,
    #[k8s(tag = 11)] pub dry_run: Option<bool>,
    #[k8s(tag = 12, omit_zero)] pub options: Option<RawJson>,
}

/// A type of `admission.k8s.io/v1beta1`.
#[resource(upstream = "admission/v1beta1.AdmissionResponse")]
pub struct AdmissionResponse {
    #[k8s(tag = 1)] pub uid: Option<String>,
    #[k8s(tag = 2)] pub allowed: Option<bool>,
    #[k8s(tag = 3)] pub status: Option<Box<Status>>,
    #[k8s(tag = 4, secret)] pub patch: Option<ByteString>,
    #[k8s(tag = 5, value)] pub patch_type: Option<PatchType>,
    #[k8s(tag = 6)] pub audit_annotations: Option<Map<String>>,
    #[k8s(tag = 7, atomic)] pub warnings: Option<Vec<String>>,
}

/// A type of `admission.k8s.io/v1beta1`.
#[resource(api = "admission.k8s.io/v1beta1", upstream = "admission/v1beta1.AdmissionReview")]
pub struct AdmissionReview {
    #[k8s(tag = 1)] pub request: Option<Box<AdmissionRequest>>,
    #[k8s(tag = 2)] pub response: Option<Box<AdmissionResponse>>,
}

/// A string of `admission.k8s.io/v1beta1`, with its known values.
#[resource(open)]
pub enum Operation {
    #[k8s(rename = "CREATE")] Create,
    #[k8s(rename = "UPDATE")] Update,
    #[k8s(rename = "DELETE")] Delete,
    #[k8s(rename = "CONNECT")] Connect,
}

/// A string of `admission.k8s.io/v1beta1`, with its known values.
#[resource(open)]
pub enum PatchType {
    #[k8s(rename = "JSONPatch")] JsonPatch,
}
