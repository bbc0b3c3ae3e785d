// `k8s-specs declare` writes this file from specs/model. Do not edit it.

use crate::{ByteString, List, Map, Time, resource};
use crate::core::v1::ConditionStatus;
use crate::meta::v1::ObjectMeta;

#[cfg(all(feature = "client", feature = "certificates"))]
use crate::operation;
#[cfg(all(feature = "client", feature = "certificates"))]
use crate::meta::v1::APIResourceList;

#[cfg(all(feature = "client", feature = "certificates"))]
crate::handle!(CertificatesV1, "certificates.k8s.io/v1");

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#certificatesigningrequest-v1-certificates-k8s-io).
#[resource(api = "certificates.k8s.io/v1", plural = "certificatesigningrequests", status, subresources(approval), handle = CertificatesV1, feature = "certificates", upstream = "certificates/v1.CertificateSigningRequest")]
pub struct CertificateSigningRequest {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2, required)] pub spec: Option<CertificateSigningRequestSpec>,
    #[k8s(tag = 3)] pub status: Option<CertificateSigningRequestStatus>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#certificatesigningrequestcondition-v1-certificates-k8s-io).
#[resource(upstream = "certificates/v1.CertificateSigningRequestCondition")]
pub struct CertificateSigningRequestCondition {
    #[k8s(tag = 1, value, required)] pub type_: Option<RequestConditionType>,
    #[k8s(tag = 6, value, required)] pub status: Option<ConditionStatus>,
    #[k8s(tag = 2, omit_zero)] pub reason: Option<String>,
    #[k8s(tag = 3, omit_zero)] pub message: Option<String>,
    #[k8s(tag = 4, omit_zero)] pub last_update_time: Option<Time>,
    #[k8s(tag = 5, omit_zero)] pub last_transition_time: Option<Time>,
}

/// A list of [`CertificateSigningRequest`].
pub type CertificateSigningRequestList = List<CertificateSigningRequest>;

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#certificatesigningrequestspec-v1-certificates-k8s-io).
#[resource(upstream = "certificates/v1.CertificateSigningRequestSpec")]
pub struct CertificateSigningRequestSpec {
    #[k8s(tag = 1, required)] pub request: Option<ByteString>,
    #[k8s(tag = 7, required)] pub signer_name: Option<String>,
    #[k8s(tag = 8)] pub expiration_seconds: Option<i32>,
    #[k8s(tag = 5, atomic)] pub usages: Option<Vec<KeyUsage>>,
    #[k8s(tag = 2, omit_zero)] pub username: Option<String>,
    #[k8s(tag = 3, omit_zero)] pub uid: Option<String>,
    #[k8s(tag = 4, atomic)] pub groups: Option<Vec<String>>,
    #[k8s(tag = 6)] pub extra: Option<Map<Vec<String>>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#certificatesigningrequeststatus-v1-certificates-k8s-io).
#[resource(upstream = "certificates/v1.CertificateSigningRequestStatus")]
pub struct CertificateSigningRequestStatus {
    #[k8s(tag = 1, list_keys(type_))] pub conditions: Option<Vec<CertificateSigningRequestCondition>>,
    #[k8s(tag = 2)] pub certificate: Option<ByteString>,
}

/// A string of `certificates.k8s.io/v1`, with its known values.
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

/// A string of `certificates.k8s.io/v1`, with its known values.
#[resource(open)]
pub enum RequestConditionType {
    Approved,
    Denied,
    Failed,
}

#[cfg(all(feature = "client", feature = "certificates"))]
#[operation]
impl CertificatesV1 {
    #[operation(GET, "/apis/certificates.k8s.io/v1/", id = "getCertificatesV1APIResources", upstream)]
    pub fn get_api_resources(&self) -> APIResourceList;
}
