//! Installs the programs from the envtest archives of kubernetes-sigs/controller-tools.

use std::fs;
use std::io::{self, Read};
use std::path::Path;
use std::time::Duration;

use flate2::read::GzDecoder;
use ring::digest;
use ureq::tls::{Certificate, RootCerts, TlsConfig};

use super::{API_SERVER, ETCD};
use crate::connect::config::{Environment, exempts};
use crate::connect::transport::tls::crypto_provider;

const RELEASES: &str = "https://github.com/kubernetes-sigs/controller-tools/releases/download";
const VERSION: &str = "v1.34.1";
/// One platform and its SHA-512 on each line, from `envtest-releases.yaml` in that repository.
const CHECKSUMS: &str = "\
darwin-amd64 d9e0464dc1708c36ab41147b5e364c8b8e201eafc14c299dcbe58ebeaa82c651b8e834647167a951ded8c6d08c616aadbae1673a54743f9c8fa15a278c78c0c0
darwin-arm64 43d7c10b74100d20044df7c73be03e26f8243a9cb7c1d3035e581ee7bb0c7ffcaf759b9e182186b5bb2f47d1608835414ca443181a02d9ecb6c9cf04b43e3809
linux-amd64 c5e7c237ae18a8c65d0df1214b864ecd19aa9ff4f1383dbd477c202546d778c0f74efe15750ec38f57d8de26ba17cd62f404446cdd3c975399a5d4589de35cdd
linux-arm64 bf13d2456183e66d084e28e1c9eed6a408fb77a06d8d1fd0461a7d9bc0c90b63d29ea67870b28f80d1f992acb026007d6f43987753c859c81d6a78bc1ca2c903
linux-ppc64le c03178532caff51c98f23f64744889410fc2020ebba413c613e5449ea089586e029eea8789ac8b5ddf2a96bbcbbf6bce7f8f3edf452d3ea8a4f16cc98db303e7
linux-s390x 222bbc39fed726a31ea89bbbb67845e58fed4aca5a30095eedc2523e928d2951445919776ae12e08edddcbc489770b53ff4851237572176d09e72f6e8de1eb09";

/// The archive is held in memory until its checksum is known.
const MAX_ARCHIVE_BYTES: u64 = 256 << 20;
const STALL_TIMEOUT: Duration = Duration::from_secs(30);
const TOTAL_TIMEOUT: Duration = Duration::from_secs(20 * 60);

pub(super) struct Archive {
    pub(super) url: String,
    pub(super) sha512: String,
    /// A setting that cannot be used fails the download, which would otherwise go around the proxy.
    pub(super) proxy: Result<Option<ureq::Proxy>, String>,
}

impl Archive {
    pub(super) fn for_this_platform(environment: Environment) -> Option<Self> {
        let os = match std::env::consts::OS {
            "macos" => "darwin",
            os => os,
        };
        let arch = match std::env::consts::ARCH {
            "x86_64" => "amd64",
            "aarch64" => "arm64",
            "powerpc64" if cfg!(target_endian = "little") => "ppc64le",
            arch => arch,
        };
        let platform = format!("{os}-{arch}");
        let mut checksums = CHECKSUMS.lines().filter_map(|line| line.split_once(' '));
        let (_, sha512) = checksums.find(|(name, _)| *name == platform)?;
        Some(Self {
            url: format!("{RELEASES}/envtest-{VERSION}/envtest-{VERSION}-{platform}.tar.gz"),
            sha512: sha512.to_owned(),
            proxy: proxy(environment),
        })
    }

    /// Downloads the archive, and unpacks it into `prefix` only if its checksum is right.
    pub(super) fn install(&self, prefix: &Path) -> io::Result<()> {
        let response = self.agent()?.get(&self.url).call();
        let body = response.map_err(io::Error::other)?.into_body();
        let mut reader = body.into_with_config().limit(MAX_ARCHIVE_BYTES).reader();
        let mut archive = Vec::new();
        reader.read_to_end(&mut archive)?;

        let hash = digest::digest(&digest::SHA512, &archive);
        let sha512 = String::from_iter(hash.as_ref().iter().map(|byte| format!("{byte:02x}")));
        if sha512 != self.sha512 {
            let message = format!("its SHA-512 is {sha512}, not {}", self.sha512);
            return Err(io::Error::other(message));
        }
        unpack(&archive, &prefix.join("bin"))
    }

    fn agent(&self) -> io::Result<ureq::Agent> {
        let roots = rustls_native_certs::load_native_certs().certs;
        let roots = roots.iter().map(|it| Certificate::from_der(it).to_owned());
        let tls = TlsConfig::builder()
            .root_certs(RootCerts::from(roots))
            .unversioned_rustls_crypto_provider(crypto_provider())
            .build();
        let config = ureq::Agent::config_builder()
            .tls_config(tls)
            .proxy(self.proxy.clone().map_err(io::Error::other)?)
            .timeout_connect(Some(STALL_TIMEOUT))
            .timeout_per_read(Some(STALL_TIMEOUT))
            .timeout_global(Some(TOTAL_TIMEOUT))
            .build();
        Ok(config.into())
    }
}

/// In curl's order, where `ALL_PROXY` comes last. ureq has it first, and passes over a value that it cannot read.
pub(super) fn proxy(environment: Environment) -> Result<Option<ureq::Proxy>, String> {
    let first = |names: &[&'static str]| {
        names.iter().find_map(|name| {
            let value = environment(name)?.to_string_lossy().trim().to_owned();
            (!value.is_empty()).then_some((*name, value))
        })
    };
    let Some((name, url)) = first(&["https_proxy", "HTTPS_PROXY", "all_proxy", "ALL_PROXY"]) else {
        return Ok(None);
    };
    let (_, exceptions) = first(&["no_proxy", "NO_PROXY"]).unwrap_or_default();
    if exempts(&exceptions, "github.com", 443) {
        return Ok(None);
    }
    // The cause could quote a password.
    (ureq::Proxy::new(&url).map(Some)).map_err(|_| format!("{name} is not a proxy's URL"))
}

/// Takes the two programs by name. The archive's own paths decide nothing about where they go.
fn unpack(archive: &[u8], bin: &Path) -> io::Result<()> {
    fs::create_dir_all(bin)?;
    for entry in tar::Archive::new(GzDecoder::new(archive)).entries()? {
        let mut entry = entry?;
        let path = entry.path()?;
        let mut programs = [ETCD, API_SERVER].into_iter();
        if let Some(name) = programs.find(|name| path.ends_with(name))
            && entry.header().entry_type().is_file()
        {
            entry.unpack(bin.join(name))?;
        }
    }
    Ok(())
}
