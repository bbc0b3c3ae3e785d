//! What depends on the state of the process. Each test runs itself again, as a child.

use std::process::Command;
use std::{env, fs};

use rustls::CipherSuite::TLS13_CHACHA20_POLY1305_SHA256;
use rustls::crypto::CryptoProvider;

use super::peers::{issue, trusted_server};
use super::proxies::TestProxy;
use super::{assert_refused, fetch, text};
use crate::client::Client;
use crate::connect::config::{Config, SecretSource};
use crate::connect::transport::tls::crypto_provider;
use crate::connect::transport::{ClientCertificate, Transport};
use crate::error::ErrorKind;
use crate::testing::fixtures::get;

/// Set only in a child: the URL of its parent's server.
const SERVER: &str = "TEST_SERVER";

async fn run_child(test: &str, variables: &[(&str, &str)]) {
    let (_, module) = module_path!().split_once("::").unwrap();
    let mut command = Command::new(env::current_exe().unwrap());
    command
        .args(["--exact", &format!("{module}::{test}")])
        .env_clear()
        .envs(variables.iter().copied());
    let output = tokio::task::spawn_blocking(move || command.output())
        .await
        .unwrap()
        .unwrap();
    let report = String::from_utf8_lossy(&output.stdout);
    assert!(
        output.status.success() && report.contains(" 1 passed"),
        "{report}"
    );
}

#[tokio::test]
async fn system_roots_are_loaded_once() {
    let Ok(url) = env::var(SERVER) else {
        let (ca, server) = trusted_server();
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("roots.pem");
        fs::write(&file, ca.pem()).unwrap();
        let config = server.start();
        let variables = [
            (SERVER, config.server()),
            ("SSL_CERT_FILE", file.to_str().unwrap()),
        ];
        return run_child("system_roots_are_loaded_once", &variables).await;
    };
    let config = Config::new(url).unwrap();
    let other = issue("other", None, |_| {});
    assert_refused(
        config.clone().with_ca_pem(other.pem()),
        ErrorKind::Tls,
        "not signed by",
    )
    .await;
    assert_refused(
        trusted_server().1.start(),
        ErrorKind::Tls,
        "certificate-authority",
    )
    .await;

    let transport = Transport::new(&config.connection).unwrap();
    fs::remove_file(env::var("SSL_CERT_FILE").unwrap()).unwrap();
    let key = SecretSource::inline("key", other.key().serialize_pem());
    let certificate =
        ClientCertificate::read(&SecretSource::inline("certificate", other.pem()), &key).unwrap();
    for certificate in [None, Some(&certificate)] {
        let response = transport
            .send(Box::new(get("/").map(Into::into)), certificate)
            .await
            .unwrap();
        assert!(text(response).await.starts_with("GET /"));
    }
    let error = Client::new(config).unwrap_err().to_string();
    assert!(
        error.contains("no trusted root certificates") && error.contains("roots.pem"),
        "{error}"
    );
}

#[tokio::test]
async fn a_config_made_in_code_honours_the_proxy_variables() {
    let Ok(url) = env::var(SERVER) else {
        let config = trusted_server().1.start();
        let proxy = TestProxy::http(None).start(&config).await;
        let variables = [(SERVER, config.server()), ("HTTPS_PROXY", &proxy.address)];
        run_child(
            "a_config_made_in_code_honours_the_proxy_variables",
            &variables,
        )
        .await;
        return assert_eq!(proxy.targets(), ["cluster.invalid:443"]);
    };
    let remote = Config::new("https://cluster.invalid").unwrap();
    assert!(remote.connection.proxy().unwrap().is_some());
    assert!(
        remote
            .clone()
            .without_proxy()
            .connection
            .proxy()
            .unwrap()
            .is_none()
    );
    for config in [remote, Config::new(url).unwrap()] {
        assert!(
            fetch(config.with_insecure_skip_tls_verify(true))
                .await
                .starts_with("GET /")
        );
    }
}

#[tokio::test]
async fn the_programs_own_crypto_provider_is_used() {
    let Ok(url) = env::var(SERVER) else {
        let config = trusted_server()
            .1
            .start()
            .with_insecure_skip_tls_verify(true);
        assert!(!fetch(config.clone()).await.contains("CHACHA20"));
        return run_child(
            "the_programs_own_crypto_provider_is_used",
            &[(SERVER, config.server())],
        )
        .await;
    };
    let mut provider = CryptoProvider::clone(&crypto_provider());
    provider
        .cipher_suites
        .retain(|suite| suite.suite() == TLS13_CHACHA20_POLY1305_SHA256);
    provider.install_default().unwrap();
    assert!(
        fetch(
            Config::new(url)
                .unwrap()
                .with_insecure_skip_tls_verify(true)
        )
        .await
        .contains("CHACHA20")
    );
}
