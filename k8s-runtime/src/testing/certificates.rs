//! The keys and certificates of one cluster.

use rcgen::ExtendedKeyUsagePurpose::{ClientAuth, ServerAuth};
use rcgen::{
    BasicConstraints, CertificateParams, CertifiedIssuer, DistinguishedName, DnType, IsCa, KeyPair,
    KeyUsagePurpose,
};

/// Everything is PEM text.
pub(crate) struct Certificates {
    pub(crate) ca: String,
    /// Serves both programs, and is also kube-apiserver's client certificate towards etcd.
    pub(crate) server: Pair,
    pub(crate) admin: Pair,
    /// Signs service account tokens. Its public half is a bare key.
    pub(crate) service_accounts: Pair,
}

pub(crate) struct Pair {
    pub(crate) public: String,
    pub(crate) private: String,
}

impl Certificates {
    pub(crate) fn generate() -> Result<Self, rcgen::Error> {
        let mut ca = named("local-cluster-ca", &[])?;
        ca.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
        ca.key_usages = vec![KeyUsagePurpose::KeyCertSign];
        let ca = CertifiedIssuer::self_signed(ca, KeyPair::generate()?)?;
        let issue = |params: CertificateParams| {
            let key = KeyPair::generate()?;
            let public = params.signed_by(&key, &ca)?.pem();
            let private = key.serialize_pem();
            Ok::<_, rcgen::Error>(Pair { public, private })
        };

        let mut server = named("local-cluster", &["127.0.0.1", "localhost"])?;
        server.extended_key_usages = vec![ServerAuth, ClientAuth];
        let mut admin = named("admin", &[])?;
        let name = &mut admin.distinguished_name;
        name.push(DnType::OrganizationName, "system:masters");
        admin.extended_key_usages = vec![ClientAuth];
        let signer = KeyPair::generate_for(&rcgen::PKCS_ECDSA_P256_SHA256)?;

        Ok(Self {
            ca: ca.pem(),
            server: issue(server)?,
            admin: issue(admin)?,
            service_accounts: Pair {
                public: signer.public_key_pem(),
                private: signer.serialize_pem(),
            },
        })
    }
}

fn named(common_name: &str, hosts: &[&str]) -> Result<CertificateParams, rcgen::Error> {
    let hosts = hosts.iter().map(|host| host.to_string());
    let mut params = CertificateParams::new(Vec::from_iter(hosts))?;
    let name = &mut params.distinguished_name;
    *name = DistinguishedName::new();
    name.push(DnType::CommonName, common_name);
    Ok(params)
}
