// `k8s-specs declare` writes this file from specs/model. Do not edit it.

use crate::resource;
use crate::wire::meta_v1::ObjectMeta;

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#scale-v1-autoscaling).
#[resource(api = "autoscaling/v1", upstream = "autoscaling/v1.Scale")]
pub struct Scale {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2)] pub spec: Option<ScaleSpec>,
    #[k8s(tag = 3)] pub status: Option<ScaleStatus>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#scalespec-v1-autoscaling).
#[resource(upstream = "autoscaling/v1.ScaleSpec")]
pub struct ScaleSpec {
    #[k8s(tag = 1, omit_zero)] pub replicas: Option<i32>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#scalestatus-v1-autoscaling).
#[resource(upstream = "autoscaling/v1.ScaleStatus")]
pub struct ScaleStatus {
    #[k8s(tag = 1, required)] pub replicas: Option<i32>,
    #[k8s(tag = 2, omit_zero)] pub selector: Option<String>,
}
