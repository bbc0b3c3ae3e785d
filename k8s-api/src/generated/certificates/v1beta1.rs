// `k8s-specs declare` writes this file from specs/model. Do not edit it.

use crate::{ByteString, List, Map, Time, resource};
use crate::core::v1::ConditionStatus;
use crate::meta::v1::{Condition, ObjectMeta};

#[cfg(all(feature = "client", feature = "certificates"))]
use crate::operation;
#[cfg(all(feature = "client", feature = "certificates"))]
use crate::meta::v1::APIResourceList;

#[cfg(all(feature = "client", feature = "certificates"))]
crate::handle!(CertificatesV1beta1, "certificates.k8s.io/v1beta1");

/// A type of `certificates.k8s.io/v1beta1`.
#[resource(api = "certificates.k8s.io/v1beta1", plural = "certificatesigningrequests", upstream = "certificates/v1beta1.CertificateSigningRequest")]
pub struct CertificateSigningRequest {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2, required)] pub spec: Option<CertificateSigningRequestSpec>,
    #[k8s(tag = 3)] pub status: Option<CertificateSigningRequestStatus>,
}

/// A type of `certificates.k8s.io/v1beta1`.
#[resource(upstream = "certificates/v1beta1.CertificateSigningRequestCondition")]
pub struct CertificateSigningRequestCondition {
    #[k8s(tag = 1, value, required)] pub type_: Option<RequestConditionType>,
    #[k8s(tag = 6, value)] pub status: Option<ConditionStatus>,
    #[k8s(tag = 2, omit_zero)] pub reason: Option<String>,
    #[k8s(tag = 3, omit_zero)] pub message: Option<String>,
    #[k8s(tag = 4, omit_zero)] pub last_update_time: Option<Time>,
    #[k8s(tag = 5, omit_zero)] pub last_transition_time: Option<Time>,
}

/// A list of [`CertificateSigningRequest`].
pub type CertificateSigningRequestList = List<CertificateSigningRequest>;

/// A type of `certificates.k8s.io/v1beta1`.
#[resource(upstream = "certificates/v1beta1.CertificateSigningRequestSpec")]
pub struct CertificateSigningRequestSpec {
    #[k8s(tag = 1, required)] pub request: Option<ByteString>,
    #[k8s(tag = 7)] pub signer_name: Option<String>,
    #[k8s(tag = 8)] pub expiration_seconds: Option<i32>,
    #[k8s(tag = 5, atomic)] pub usages: Option<Vec<KeyUsage>>,
    #[k8s(tag = 2, omit_zero)] pub username: Option<String>,
    #[k8s(tag = 3, omit_zero)] pub uid: Option<String>,
    #[k8s(tag = 4, atomic)] pub groups: Option<Vec<String>>,
    #[k8s(tag = 6)] pub extra: Option<Map<Vec<String>>>,
}

/// A type of `certificates.k8s.io/v1beta1`.
#[resource(upstream = "certificates/v1beta1.CertificateSigningRequestStatus")]
pub struct CertificateSigningRequestStatus {
    #[k8s(tag = 1, list_keys(type_))] pub conditions: Option<Vec<CertificateSigningRequestCondition>>,
    #[k8s(tag = 2)] pub certificate: Option<ByteString>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#clustertrustbundle-v1beta1-certificates-k8s-io).
#[resource(api = "certificates.k8s.io/v1beta1", plural = "clustertrustbundles", handle = CertificatesV1beta1, feature = "certificates", upstream = "certificates/v1beta1.ClusterTrustBundle")]
pub struct ClusterTrustBundle {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2, required)] pub spec: Option<ClusterTrustBundleSpec>,
}

/// A list of [`ClusterTrustBundle`].
pub type ClusterTrustBundleList = List<ClusterTrustBundle>;

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#clustertrustbundlespec-v1beta1-certificates-k8s-io).
#[resource(upstream = "certificates/v1beta1.ClusterTrustBundleSpec")]
pub struct ClusterTrustBundleSpec {
    #[k8s(tag = 1, omit_zero)] pub signer_name: Option<String>,
    #[k8s(tag = 2, required)] pub trust_bundle: Option<String>,
}

/// A string of `certificates.k8s.io/v1beta1`, with its known values.
#[resource(open)]
pub enum KeyUsage {
    #[k8s(rename = "signing")] Signing,
    #[k8s(rename = "digital signature")] DigitalSignature,
    #[k8s(rename = "content commitment")] ContentCommitment,
    #[k8s(rename = "key encipherment")] KeyEncipherment,
    #[k8s(rename = "key agreement")] KeyAgreement,
    #[k8s(rename = "data encipherment")] DataEncipherment,
    #[k8s(rename = "cert sign")] CertSign,
    #[k8s(rename = "crl sign")] CrlSign,
    #[k8s(rename = "encipher only")] EncipherOnly,
    #[k8s(rename = "decipher only")] DecipherOnly,
    #[k8s(rename = "any")] Any,
    #[k8s(rename = "server auth")] ServerAuth,
    #[k8s(rename = "client auth")] ClientAuth,
    #[k8s(rename = "code signing")] CodeSigning,
    #[k8s(rename = "email protection")] EmailProtection,
    #[k8s(rename = "s/mime")] Smime,
    #[k8s(rename = "ipsec end system")] IpsecEndSystem,
    #[k8s(rename = "ipsec tunnel")] IpsecTunnel,
    #[k8s(rename = "ipsec user")] IpsecUser,
    #[k8s(rename = "timestamping")] Timestamping,
    #[k8s(rename = "ocsp signing")] OcspSigning,
    #[k8s(rename = "microsoft sgc")] MicrosoftSgc,
    #[k8s(rename = "netscape sgc")] NetscapeSgc,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#podcertificaterequest-v1beta1-certificates-k8s-io). Since Kubernetes 1.35.
#[resource(api = "certificates.k8s.io/v1beta1", plural = "podcertificaterequests", namespaced, status, handle = CertificatesV1beta1, feature = "certificates", upstream = "certificates/v1beta1.PodCertificateRequest")]
pub struct PodCertificateRequest {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2, required)] pub spec: Option<PodCertificateRequestSpec>,
    #[k8s(tag = 3)] pub status: Option<PodCertificateRequestStatus>,
}

/// A list of [`PodCertificateRequest`]. Since Kubernetes 1.35.
pub type PodCertificateRequestList = List<PodCertificateRequest>;

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#podcertificaterequestspec-v1beta1-certificates-k8s-io). Since Kubernetes 1.35.
#[resource(upstream = "certificates/v1beta1.PodCertificateRequestSpec")]
pub struct PodCertificateRequestSpec {
    #[k8s(tag = 1, required)] pub signer_name: Option<String>,
    #[k8s(tag = 2, required)] pub pod_name: Option<String>,
    #[k8s(tag = 3, rename = "podUID", required)] pub pod_uid: Option<String>,
    #[k8s(tag = 4, required)] pub service_account_name: Option<String>,
    #[k8s(tag = 5, rename = "serviceAccountUID", required)] pub service_account_uid: Option<String>,
    #[k8s(tag = 6, required)] pub node_name: Option<String>,
    #[k8s(tag = 7, rename = "nodeUID", required)] pub node_uid: Option<String>,
    #[k8s(tag = 8)] pub max_expiration_seconds: Option<i32>,
    #[k8s(tag = 9)] pub pkix_public_key: Option<ByteString>,
    #[k8s(tag = 10)] pub proof_of_possession: Option<ByteString>,
    #[k8s(tag = 12, rename = "stubPKCS10Request", required, since = "1.36")] pub stub_pkcs10_request: Option<ByteString>,
    #[k8s(tag = 11)] pub unverified_user_annotations: Option<Map<String>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#podcertificaterequeststatus-v1beta1-certificates-k8s-io). Since Kubernetes 1.35.
#[resource(upstream = "certificates/v1beta1.PodCertificateRequestStatus")]
pub struct PodCertificateRequestStatus {
    #[k8s(tag = 1, list_keys(type_))] pub conditions: Option<Vec<Condition>>,
    #[k8s(tag = 2, omit_zero)] pub certificate_chain: Option<String>,
    #[k8s(tag = 4)] pub not_before: Option<Time>,
    #[k8s(tag = 5)] pub begin_refresh_at: Option<Time>,
    #[k8s(tag = 6)] pub not_after: Option<Time>,
}

/// A string of `certificates.k8s.io/v1beta1`, with its known values.
#[resource(open)]
pub enum RequestConditionType {
    Approved,
    Denied,
    Failed,
}

#[cfg(all(feature = "client", feature = "certificates"))]
#[operation]
impl CertificatesV1beta1 {
    #[operation(GET, "/apis/certificates.k8s.io/v1beta1/", id = "getCertificatesV1beta1APIResources", upstream)]
    pub fn get_api_resources(&self) -> APIResourceList;
}
