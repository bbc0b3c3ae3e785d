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

/// Asks a signer for an X.509 certificate, which it issues once someone approves.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#certificatesigningrequest-v1-certificates-k8s-io).
#[resource(api = "certificates.k8s.io/v1", plural = "certificatesigningrequests", status, subresources(approval), handle = CertificatesV1, feature = "certificates", upstream = "certificates/v1.CertificateSigningRequest")]
pub struct CertificateSigningRequest {
    /// Its name, labels, version and the rest of what every object has.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// What is asked for.
    #[k8s(tag = 2, required)] pub spec: Option<CertificateSigningRequestSpec>,
    /// What the cluster reports back.
    #[k8s(tag = 3)] pub status: Option<CertificateSigningRequestStatus>,
}

/// A decision on a certificate request.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#certificatesigningrequestcondition-v1-certificates-k8s-io).
#[resource(upstream = "certificates/v1.CertificateSigningRequestCondition")]
pub struct CertificateSigningRequestCondition {
    /// What it is about.
    #[k8s(tag = 1, value, required)] pub type_: Option<RequestConditionType>,
    /// For `Approved`, `Denied` and `Failed` it can only be true.
    #[k8s(tag = 6, value, required)] pub status: Option<ConditionStatus>,
    /// One word in CamelCase for why it has this status, for programs.
    #[k8s(tag = 2, omit_zero)] pub reason: Option<String>,
    /// Why it has this status, for people.
    #[k8s(tag = 3, omit_zero)] pub message: Option<String>,
    /// When this condition was last written.
    #[k8s(tag = 4, omit_zero)] pub last_update_time: Option<Time>,
    /// When `status` last changed.
    #[k8s(tag = 5, omit_zero)] pub last_transition_time: Option<Time>,
}

/// A list of [`CertificateSigningRequest`].
pub type CertificateSigningRequestList = List<CertificateSigningRequest>;

/// The certificate that is wanted, and who asked. It cannot change.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#certificatesigningrequestspec-v1-certificates-k8s-io).
#[resource(upstream = "certificates/v1.CertificateSigningRequestSpec")]
pub struct CertificateSigningRequestSpec {
    /// A PKCS#10 request in PEM.
    #[k8s(tag = 1, required)] pub request: Option<ByteString>,
    /// Who should sign, such as `kubernetes.io/kube-apiserver-client`.
    #[k8s(tag = 7, required)] pub signer_name: Option<String>,
    /// How long the certificate should last, at least 600. The signer may choose otherwise.
    #[k8s(tag = 8)] pub expiration_seconds: Option<i32>,
    /// What the key may be used for, such as `client auth`.
    #[k8s(tag = 5, atomic)] pub usages: Option<Vec<KeyUsage>>,
    /// The name of whoever asked. The server sets it.
    #[k8s(tag = 2, omit_zero)] pub username: Option<String>,
    /// The uid of whoever asked. The server sets it.
    #[k8s(tag = 3, omit_zero)] pub uid: Option<String>,
    /// The groups of whoever asked. The server sets them.
    #[k8s(tag = 4, atomic)] pub groups: Option<Vec<String>>,
    /// Further facts about whoever asked. The server sets them.
    #[k8s(tag = 6)] pub extra: Option<Map<Vec<String>>>,
}

/// The decision on a certificate request, and its result.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#certificatesigningrequeststatus-v1-certificates-k8s-io).
#[resource(upstream = "certificates/v1.CertificateSigningRequestStatus")]
pub struct CertificateSigningRequestStatus {
    /// Whether it was approved, was denied or has failed. Approve or deny through the `approval` subresource.
    #[k8s(tag = 1, list_keys(type_))] pub conditions: Option<Vec<CertificateSigningRequestCondition>>,
    /// The certificate in PEM, perhaps with its chain. The signer sets it once.
    #[k8s(tag = 2)] pub certificate: Option<ByteString>,
}

/// A purpose that a certificate allows its key.
#[resource(open)]
pub enum KeyUsage {
    /// Making signatures. It sets the same bit as `DigitalSignature`.
    #[k8s(rename = "signing")] Signing,
    /// Making signatures, as in a TLS handshake.
    #[k8s(rename = "digital signature")] DigitalSignature,
    /// Making signatures that cannot be disowned.
    #[k8s(rename = "content commitment")] ContentCommitment,
    /// Encrypting other keys.
    #[k8s(rename = "key encipherment")] KeyEncipherment,
    /// Agreeing on a shared key.
    #[k8s(rename = "key agreement")] KeyAgreement,
    /// Encrypting data directly.
    #[k8s(rename = "data encipherment")] DataEncipherment,
    /// Signing certificates.
    #[k8s(rename = "cert sign")] CertSign,
    /// Signing revocation lists.
    #[k8s(rename = "crl sign")] CrlSign,
    /// Only encrypting, during key agreement.
    #[k8s(rename = "encipher only")] EncipherOnly,
    /// Only decrypting, during key agreement.
    #[k8s(rename = "decipher only")] DecipherOnly,
    /// Every extended usage.
    #[k8s(rename = "any")] Any,
    /// Being a TLS server.
    #[k8s(rename = "server auth")] ServerAuth,
    /// Being a TLS client.
    #[k8s(rename = "client auth")] ClientAuth,
    /// Signing programs.
    #[k8s(rename = "code signing")] CodeSigning,
    /// Signing and encrypting mail.
    #[k8s(rename = "email protection")] EmailProtection,
    /// Another name for `EmailProtection`.
    #[k8s(rename = "s/mime")] Smime,
    /// Being an IPsec host.
    #[k8s(rename = "ipsec end system")] IpsecEndSystem,
    /// Being the end of an IPsec tunnel.
    #[k8s(rename = "ipsec tunnel")] IpsecTunnel,
    /// Being an IPsec user.
    #[k8s(rename = "ipsec user")] IpsecUser,
    /// Signing timestamps.
    #[k8s(rename = "timestamping")] Timestamping,
    /// Signing OCSP responses.
    #[k8s(rename = "ocsp signing")] OcspSigning,
    /// Microsoft's obsolete server-gated cryptography.
    #[k8s(rename = "microsoft sgc")] MicrosoftSgc,
    /// Netscape's obsolete server-gated cryptography.
    #[k8s(rename = "netscape sgc")] NetscapeSgc,
}

/// What has become of a certificate request.
#[resource(open)]
pub enum RequestConditionType {
    /// The signer may issue it.
    Approved,
    /// The signer must not.
    Denied,
    /// The signer could not.
    Failed,
}

#[cfg(all(feature = "client", feature = "certificates"))]
#[operation]
impl CertificatesV1 {
    /// Lists the resources of this group version, with their verbs.
    #[operation(GET, "/apis/certificates.k8s.io/v1/", id = "getCertificatesV1APIResources", upstream)]
    pub fn get_api_resources(&self) -> APIResourceList;
}
