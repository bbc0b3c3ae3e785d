//! Client certificates and their keys.

use std::sync::mpsc;

use http::StatusCode;
use serde_json::json;

use super::peers::{
    Issued, Server, VERSIONS, accept, as_ca, config_for, describe, issue, trusted_server,
};
use super::{PATIENCE, assert_refused, fetch, fixture, fixture_text, text};
use crate::client::Client;
use crate::connect::config::SecretSource;
use crate::connect::transport::{ClientCertificate, Transport};
use crate::error::ErrorKind;
use crate::testing::fixtures::{call, get, post, serve};
use crate::testing::{Servers, Settings};

fn read(certificate: &str, key: &str) -> Result<ClientCertificate, String> {
    ClientCertificate::read(
        &SecretSource::inline("the certificate", certificate),
        &SecretSource::inline("the key", key),
    )
    .map_err(|error| error.to_string())
}

fn identity_of(leaf: &Issued) -> ClientCertificate {
    read(&leaf.pem(), &leaf.key().serialize_pem()).unwrap()
}

#[tokio::test]
async fn the_real_server_takes_every_kind_of_key() {
    // The cluster's own client CA has to stay, so the fixtures' CA signs for an authenticating proxy.
    let path = |name| fixture(name).display().to_string();
    let arguments = [
        format!("--requestheader-client-ca-file={}", path("ca.crt")),
        "--requestheader-username-headers=x-user".to_owned(),
        format!(
            "--tls-sni-cert-key={},{}:p521.invalid",
            path("server-p521.crt"),
            path("p521.key")
        ),
    ];
    let settings = Settings {
        api_server_args: arguments.map(Into::into).into(),
        ..Settings::default()
    };
    let cluster = Servers::start(&settings).await.unwrap();
    let review = || {
        let mut request = post(
            "/apis/authentication.k8s.io/v1/selfsubjectreviews",
            json!({}),
        );
        request
            .headers_mut()
            .insert("x-user", "vouched-for".parse().unwrap());
        request
    };
    let anonymous = Client::new(cluster.anonymous_config()).unwrap();
    assert_eq!(call(&anonymous, review()).await.0, StatusCode::FORBIDDEN);

    assert!(fixture_text("p256.key").starts_with("-----BEGIN EC PARAMETERS"));
    let mut pairs = Vec::from(
        [
            ("rsa.crt", "rsa.key"),
            ("rsa.crt", "rsa-pkcs8.key"),
            ("p256.crt", "p256.key"),
            ("p256.crt", "p256-bare.key"),
            ("p256.crt", "p256-compressed.key"),
            ("p384.crt", "p384.key"),
            ("p384.crt", "p384-bare-pkcs8.key"),
            ("ed25519.crt", "ed25519.key"),
            ("v1.crt", "p256.key"),
            ("v1.crt", "p256-bare.key"),
        ]
        .map(|(certificate, key)| (fixture_text(certificate), fixture_text(key))),
    );
    let (certificate, key) = pairs[0].clone();
    let both =
        format!("\u{feff}{certificate}Bag Attributes\n  name: é\n{key}end").replace('\n', "\r\n");
    pairs.push((both.clone(), both));
    pairs.push((certificate, key.replace("RSA PRIVATE", "PRIVATE")));
    for (index, (certificate, key)) in pairs.into_iter().enumerate() {
        let config = cluster
            .anonymous_config()
            .with_client_certificate_pem(certificate, key);
        let (_, answer) = call(&Client::new(config).unwrap(), review()).await;
        assert_eq!(
            answer["status"]["userInfo"]["username"], "vouched-for",
            "pair {index}"
        );
    }

    // Only Go can serve a P-521 key here.
    let config = cluster.config().with_tls_server_name("p521.invalid");
    assert_refused(config, ErrorKind::Tls, "if its key is P-521").await;
}

#[test]
fn a_key_that_cannot_be_used_is_explained() {
    for (certificate, key, why) in [
        (
            "p521.crt",
            "p521.key",
            "is a P-521 key, which ring cannot sign with; have the certificate issued for",
        ),
        ("rsa1024.crt", "rsa1024.key", "is an RSA key of 1024 bits"),
        ("rsa6144.crt", "rsa6144.key", "is an RSA key of 6144 bits"),
        ("p256.crt", "encrypted.key", "is encrypted; decrypt it"),
        (
            "p256.crt",
            "encrypted-pkcs8.key",
            "is encrypted; decrypt it",
        ),
        (
            "p256.crt",
            "p256.crt",
            "holds no unencrypted PEM private key",
        ),
        ("v1.crt", "rsa.key", "does not belong"),
        ("v1.crt", "p384.key", "does not belong"),
        ("rsa6144.crt", "rsa.key", "does not belong"),
        ("rsa.crt", "p256-bare.key", "does not belong"),
        ("p256.crt", "ed25519.key", "does not belong"),
    ] {
        let error = read(&fixture_text(certificate), &fixture_text(key))
            .err()
            .unwrap();
        assert!(
            error.starts_with(&format!("the key {why}")),
            "{key}: {error}"
        );
    }
    let same_curve = issue("other", None, |_| {}).pem();
    let error = read(&same_curve, &fixture_text("p256-bare.key"))
        .err()
        .unwrap();
    assert!(error.contains("does not belong"), "{error}");
}

#[tokio::test]
async fn a_chain_and_a_token_are_sent_together() {
    let (ca, mut server) = trusted_server();
    server.client_ca = Some(ca.der().clone());
    let middle = issue("middle", Some(&ca), as_ca);
    let leaf = issue("client", Some(&middle), |_| {});
    let config = server.start().with_ca_pem(ca.pem()).with_token("t");
    let seen = fetch(
        config.with_client_certificate_pem(leaf.pem() + &middle.pem(), leaf.key().serialize_pem()),
    )
    .await;
    assert!(seen.contains("authorization: Bearer t"), "{seen}");
    assert!(
        seen.contains(&format!("{:?}", [leaf.der(), middle.der()])),
        "{seen}"
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn a_rejected_certificate_is_a_tls_error_whenever_the_alert_comes() {
    let (ca, server) = trusted_server();
    let stranger = issue("stranger", None, |_| {});
    for (version, offers_http2) in VERSIONS
        .into_iter()
        .flat_map(|version| [(version, false), (version, true)])
    {
        let server = Server {
            version,
            offers_http2,
            client_ca: Some(ca.der().clone()),
            ..server.clone()
        };
        let without = server.start().with_ca_pem(ca.pem());
        let with = without
            .clone()
            .with_client_certificate_pem(stranger.pem(), stranger.key().serialize_pem());
        // The alert races with the request.
        for _ in 0..25 {
            assert_refused(
                without.clone(),
                ErrorKind::Tls,
                "the server requires a client certificate",
            )
            .await;
            assert_refused(
                with.clone(),
                ErrorKind::Tls,
                "the server rejected the client certificate",
            )
            .await;
        }
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_new_certificate_gets_neither_the_old_connection_nor_its_session() {
    for version in VERSIONS {
        let (ca, server) = trusted_server();
        let settings = Server {
            version,
            client_ca: Some(ca.der().clone()),
            ..server
        }
        .settings();
        let (report, closed) = mpsc::channel();
        let address = serve(move |stream| {
            describe(accept(&settings, stream));
            let _ = report.send(());
        });
        let transport =
            Transport::new(&config_for(address).with_ca_pem(ca.pem()).connection).unwrap();
        for name in ["old", "new"] {
            let leaf = issue(name, Some(&ca), |_| {});
            for _ in 0..2 {
                let response = transport
                    .send(
                        Box::new(get("/").map(Into::into)),
                        Some(&identity_of(&leaf)),
                    )
                    .await;
                let seen = text(response.unwrap()).await;
                assert!(
                    seen.contains("handshake=Full") && seen.contains(&format!("{:?}", leaf.der())),
                    "{seen}"
                );
            }
        }
        closed.recv_timeout(PATIENCE).unwrap();
        assert!(
            closed.try_recv().is_err(),
            "an equal certificate keeps its connection"
        );
    }
}
