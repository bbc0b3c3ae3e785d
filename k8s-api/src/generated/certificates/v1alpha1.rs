// `k8s-specs declare` writes this file from specs/model. Do not edit it.

use crate::{ByteString, List, Time, resource};
use crate::meta::v1::{Condition, ObjectMeta};

#[cfg(all(feature = "client", feature = "certificates"))]
use crate::operation;
#[cfg(all(feature = "client", feature = "certificates"))]
use crate::meta::v1::APIResourceList;

#[cfg(all(feature = "client", feature = "certificates"))]
crate::handle!(CertificatesV1alpha1, "certificates.k8s.io/v1alpha1");

/// A type of `certificates.k8s.io/v1alpha1`.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#clustertrustbundle-v1alpha1-certificates-k8s-io).
#[resource(api = "certificates.k8s.io/v1alpha1", plural = "clustertrustbundles", handle = CertificatesV1alpha1, feature = "certificates", upstream = "certificates/v1alpha1.ClusterTrustBundle")]
pub struct ClusterTrustBundle {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2, required)] pub spec: Option<ClusterTrustBundleSpec>,
}

/// A list of [`ClusterTrustBundle`].
pub type ClusterTrustBundleList = List<ClusterTrustBundle>;

/// A type of `certificates.k8s.io/v1alpha1`.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#clustertrustbundlespec-v1alpha1-certificates-k8s-io).
#[resource(upstream = "certificates/v1alpha1.ClusterTrustBundleSpec")]
pub struct ClusterTrustBundleSpec {
    #[k8s(tag = 1, omit_zero)] pub signer_name: Option<String>,
    #[k8s(tag = 2, required)] pub trust_bundle: Option<String>,
}

/// A type of `certificates.k8s.io/v1alpha1`.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.34/#podcertificaterequest-v1alpha1-certificates-k8s-io). Since Kubernetes 1.34. Removed in Kubernetes 1.35.
#[deprecated = "removed in Kubernetes 1.35"]
#[resource(api = "certificates.k8s.io/v1alpha1", plural = "podcertificaterequests", namespaced, status, handle = CertificatesV1alpha1, feature = "certificates", upstream = "certificates/v1alpha1.PodCertificateRequest")]
pub struct PodCertificateRequest {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2, required)] pub spec: Option<PodCertificateRequestSpec>,
    #[k8s(tag = 3)] pub status: Option<PodCertificateRequestStatus>,
}

/// A list of [`PodCertificateRequest`].
///
/// Since Kubernetes 1.34. Removed in Kubernetes 1.35.
#[deprecated = "removed in Kubernetes 1.35"]
pub type PodCertificateRequestList = List<PodCertificateRequest>;

/// A type of `certificates.k8s.io/v1alpha1`.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.34/#podcertificaterequestspec-v1alpha1-certificates-k8s-io). Since Kubernetes 1.34. Removed in Kubernetes 1.35.
#[deprecated = "removed in Kubernetes 1.35"]
#[resource(upstream = "certificates/v1alpha1.PodCertificateRequestSpec")]
pub struct PodCertificateRequestSpec {
    #[k8s(tag = 1, required)] pub signer_name: Option<String>,
    #[k8s(tag = 2, required)] pub pod_name: Option<String>,
    #[k8s(tag = 3, rename = "podUID", required)] pub pod_uid: Option<String>,
    #[k8s(tag = 4, required)] pub service_account_name: Option<String>,
    #[k8s(tag = 5, rename = "serviceAccountUID", required)] pub service_account_uid: Option<String>,
    #[k8s(tag = 6, required)] pub node_name: Option<String>,
    #[k8s(tag = 7, rename = "nodeUID", required)] pub node_uid: Option<String>,
    #[k8s(tag = 8)] pub max_expiration_seconds: Option<i32>,
    #[k8s(tag = 9, required)] pub pkix_public_key: Option<ByteString>,
    #[k8s(tag = 10, required)] pub proof_of_possession: Option<ByteString>,
}

/// A type of `certificates.k8s.io/v1alpha1`.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.34/#podcertificaterequeststatus-v1alpha1-certificates-k8s-io). Since Kubernetes 1.34. Removed in Kubernetes 1.35.
#[deprecated = "removed in Kubernetes 1.35"]
#[resource(upstream = "certificates/v1alpha1.PodCertificateRequestStatus")]
pub struct PodCertificateRequestStatus {
    #[k8s(tag = 1, list_keys(type_))] pub conditions: Option<Vec<Condition>>,
    #[k8s(tag = 2, omit_zero)] pub certificate_chain: Option<String>,
    #[k8s(tag = 4)] pub not_before: Option<Time>,
    #[k8s(tag = 5)] pub begin_refresh_at: Option<Time>,
    #[k8s(tag = 6)] pub not_after: Option<Time>,
}

#[cfg(all(feature = "client", feature = "certificates"))]
#[operation]
impl CertificatesV1alpha1 {
    /// Lists the resources of this group version, with their verbs.
    #[operation(GET, "/apis/certificates.k8s.io/v1alpha1/", id = "getCertificatesV1alpha1APIResources", upstream)]
    pub fn get_api_resources(&self) -> APIResourceList;
}
