//! PEM files as people save them. The parser's errors are dropped, because they quote the input.

use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};

use crate::connect::config::SecretSource;
use crate::error::Error;

/// At least one. As in kubectl, a damaged block does not spoil the others.
pub(super) fn certificates(source: &SecretSource) -> Result<Vec<CertificateDer<'static>>, Error> {
    let blocks = blocks(source)?;
    let certificates = Vec::from_iter(
        blocks
            .iter()
            .filter_map(|block| CertificateDer::from_pem_slice(block.as_bytes()).ok()),
    );
    if !certificates.is_empty() {
        return Ok(certificates);
    }
    let is_damaged = blocks
        .iter()
        .any(|block| block.starts_with("-----BEGIN CERTIFICATE-"));
    Err(source.invalid(if is_damaged {
        "is not valid PEM"
    } else {
        "holds no PEM certificate"
    }))
}

pub(super) fn private_key(source: &SecretSource) -> Result<PrivateKeyDer<'static>, Error> {
    for block in blocks(source)? {
        if block.starts_with("-----BEGIN ENCRYPTED PRIVATE KEY")
            || block.contains("Proc-Type: 4,ENCRYPTED")
        {
            return Err(source
                .invalid("is encrypted; decrypt it, as with `openssl pkey -in KEY -out PLAIN`"));
        }
        if let Ok(key) = PrivateKeyDer::from_pem_slice(block.as_bytes()) {
            // kubectl goes by the contents, so files with the wrong label are in use.
            return Ok(PrivateKeyDer::try_from(key.secret_der().to_vec()).unwrap_or(key));
        }
    }
    Err(source.invalid("holds no unencrypted PEM private key"))
}

/// Cuts the text before each `BEGIN` line. Joined files can have a byte order mark on any line.
fn blocks(source: &SecretSource) -> Result<Vec<String>, Error> {
    let mut blocks: Vec<String> = Vec::new();
    for line in encoding_rs::UTF_8
        .decode(&source.read()?)
        .0
        .split(['\r', '\n'])
    {
        let line = line.trim_start_matches('\u{feff}').trim();
        if line.starts_with("-----BEGIN ") {
            blocks.push(String::new());
        }
        if let Some(block) = blocks.last_mut().filter(|_| !line.is_empty()) {
            block.extend([line, "\n"]);
        }
    }
    Ok(blocks)
}
