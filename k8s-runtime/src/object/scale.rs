// `k8s-specs declare` writes this file from specs/model. Do not edit it.

use crate::resource;
use crate::wire::meta_v1::ObjectMeta;

/// The `scale` subresource, through which the replicas of any scalable kind are read and set.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#scale-v1-autoscaling).
#[resource(api = "autoscaling/v1", upstream = "autoscaling/v1.Scale")]
pub struct Scale {
    /// The name, uid and version of the object that is scaled.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// What is asked for.
    #[k8s(tag = 2)] pub spec: Option<ScaleSpec>,
    /// What the cluster reports back.
    #[k8s(tag = 3)] pub status: Option<ScaleStatus>,
}

/// How many replicas are wanted.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#scalespec-v1-autoscaling).
#[resource(upstream = "autoscaling/v1.ScaleSpec")]
pub struct ScaleSpec {
    /// The count. A missing one means 0.
    #[k8s(tag = 1, omit_zero)] pub replicas: Option<i32>,
}

/// How many replicas there are.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#scalestatus-v1-autoscaling).
#[resource(upstream = "autoscaling/v1.ScaleStatus")]
pub struct ScaleStatus {
    /// The count that the object's controller last saw.
    #[k8s(tag = 1, required)] pub replicas: Option<i32>,
    /// The label selector of its pods, as it is written in a URL.
    #[k8s(tag = 2, omit_zero)] pub selector: Option<String>,
}
