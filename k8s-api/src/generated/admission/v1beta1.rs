// `k8s-specs declare` writes this file from specs/model. Do not edit it.

use crate::{ByteString, Map, RawJson, resource};
use crate::authentication::v1::UserInfo;
use crate::meta::v1::{GroupVersionKind, GroupVersionResource, Status};

/// What the API server asks an admission webhook to judge.
#[resource(upstream = "admission/v1beta1.AdmissionRequest")]
pub struct AdmissionRequest {
    /// Identifies this one call of the webhook. Copy it into the response.
    #[k8s(tag = 1)] pub uid: Option<String>,
    /// The kind of `object`, in the version that the webhook's rules name.
    #[k8s(tag = 2)] pub kind: Option<GroupVersionKind>,
    /// The resource that is acted on, in the version that the webhook's rules name.
    #[k8s(tag = 3)] pub resource: Option<GroupVersionResource>,
    /// The subresource, such as `status`, if the request is for one.
    #[k8s(tag = 4, omit_zero)] pub sub_resource: Option<String>,
    /// The kind that the client sent. It differs from `kind` if the server converted the object for the webhook.
    #[k8s(tag = 13)] pub request_kind: Option<Box<GroupVersionKind>>,
    /// The resource that the client addressed, before any conversion for the webhook.
    #[k8s(tag = 14)] pub request_resource: Option<Box<GroupVersionResource>>,
    /// The subresource that the client addressed, before any conversion for the webhook.
    #[k8s(tag = 15, omit_zero)] pub request_sub_resource: Option<String>,
    /// The object's name. It can be empty in a create that uses `generateName`.
    #[k8s(tag = 5, omit_zero)] pub name: Option<String>,
    /// The namespace in which the request acts, if any.
    #[k8s(tag = 6, omit_zero)] pub namespace: Option<String>,
    /// What happens to the object. A patch shows as an update, or as a create.
    #[k8s(tag = 7, value)] pub operation: Option<Operation>,
    /// Who made the request.
    #[k8s(tag = 8)] pub user_info: Option<UserInfo>,
    /// The object as it would be stored. A delete has none.
    #[k8s(tag = 9, omit_zero, secret)] pub object: Option<RawJson>,
    /// The object as it is stored now. Only updates and deletes have it.
    #[k8s(tag = 10, omit_zero, secret)] pub old_object: Option<RawJson>,
    /// Whether nothing will be stored, so the webhook must have no side effects.
    #[k8s(tag = 11)] pub dry_run: Option<bool>,
    /// The `CreateOptions`, `UpdateOptions` or `DeleteOptions` that go with `operation`.
    #[k8s(tag = 12, omit_zero)] pub options: Option<RawJson>,
}

/// An admission webhook's verdict.
#[resource(upstream = "admission/v1beta1.AdmissionResponse")]
pub struct AdmissionResponse {
    /// The request's `uid`, unchanged.
    #[k8s(tag = 1)] pub uid: Option<String>,
    /// Whether the request may go ahead.
    #[k8s(tag = 2)] pub allowed: Option<bool>,
    /// The code and message for the client of a refused request. Ignored if `allowed` is true.
    #[k8s(tag = 3)] pub status: Option<Box<Status>>,
    /// A JSON Patch to make to the object. Only mutating webhooks may send one.
    #[k8s(tag = 4, secret)] pub patch: Option<ByteString>,
    /// The format of `patch`. Set both or neither.
    #[k8s(tag = 5, value)] pub patch_type: Option<PatchType>,
    /// Entries for the request's audit event. The server puts the webhook's name before each key.
    #[k8s(tag = 6)] pub audit_annotations: Option<Map<String>>,
    /// Short messages that the client gets as warnings, whatever the verdict.
    #[k8s(tag = 7, atomic)] pub warnings: Option<Vec<String>>,
}

/// The body of a call to an admission webhook, and of its answer.
#[resource(api = "admission.k8s.io/v1beta1", upstream = "admission/v1beta1.AdmissionReview")]
pub struct AdmissionReview {
    /// Set by the API server.
    #[k8s(tag = 1)] pub request: Option<Box<AdmissionRequest>>,
    /// Set by the webhook.
    #[k8s(tag = 2)] pub response: Option<Box<AdmissionResponse>>,
}

/// What an admission request does to its object.
#[resource(open)]
pub enum Operation {
    /// Makes a new object.
    #[k8s(rename = "CREATE")] Create,
    /// Replaces or patches one.
    #[k8s(rename = "UPDATE")] Update,
    /// Deletes one.
    #[k8s(rename = "DELETE")] Delete,
    /// Opens a connection, as exec and proxy do.
    #[k8s(rename = "CONNECT")] Connect,
}

/// The format of a webhook's patch.
#[resource(open)]
pub enum PatchType {
    /// A list of operations, as in RFC 6902.
    #[k8s(rename = "JSONPatch")] JsonPatch,
}
