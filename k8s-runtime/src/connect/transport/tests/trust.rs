//! Which server certificates are accepted.

use std::fs;
use std::io::{Read, Write};
use std::sync::{Arc, Mutex};

use rcgen::{CertificateParams, ExtendedKeyUsagePurpose, IsCa, KeyUsagePurpose, date_time_ymd};

use super::peers::{
    Server, VERSIONS, accept, as_ca, config_for, describe, issue, names, trusted_server,
};
use super::{assert_refused, fetch, fixture, fixture_text};
use crate::client::Client;
use crate::connect::config::Config;
use crate::connect::transport::lock;
use crate::error::ErrorKind::{Connect, Tls};
use crate::testing::fixtures::{get, serve};

type Edit = fn(&mut CertificateParams);

/// The three ways for a server to be trusted: through its CA, as a leaf, and as its own CA.
fn each_kind_of_trust(edit: Edit) -> [(Server, String); 3] {
    let ca = issue("ca", None, as_ca);
    let leaf = issue("127.0.0.1", Some(&ca), edit);
    let own = issue("127.0.0.1", None, |params| {
        as_ca(params);
        edit(params);
    });
    [
        (Server::of(&leaf), ca.pem()),
        (Server::of(&leaf), leaf.pem()),
        (Server::of(&own), ca.pem() + &own.pem()),
    ]
}

#[tokio::test]
async fn a_certificate_is_trusted_through_its_ca_or_as_itself() {
    let edits: [Edit; 3] = [
        |_| {},
        |params| params.not_after = date_time_ymd(9999, 12, 31),
        |params| {
            use ExtendedKeyUsagePurpose::{ClientAuth, ServerAuth};
            params.extended_key_usages = vec![ClientAuth, ServerAuth];
        },
    ];
    for (mut server, trusted) in edits.into_iter().flat_map(each_kind_of_trust) {
        for version in VERSIONS {
            server.version = version;
            assert!(
                fetch(server.start().with_ca_pem(&*trusted))
                    .await
                    .starts_with("GET /")
            );
        }
    }
}

#[tokio::test]
async fn not_skipping_verification_keeps_the_ca_and_undoes_a_skip() {
    let [(server, trusted), ..] = each_kind_of_trust(|_| {});
    let config = server.start().with_ca_pem(trusted);
    let kept = config.clone().with_insecure_skip_tls_verify(false);
    assert!(fetch(kept).await.starts_with("GET /"));
    let skipping = config.with_insecure_skip_tls_verify(true);
    assert_refused(skipping.with_insecure_skip_tls_verify(false), Tls, "").await;
}

#[tokio::test]
async fn name_dates_and_purpose_are_checked_however_it_is_trusted() {
    let faults: [(Edit, &str); 5] = [
        (
            |params| names(&["a.invalid", "192.0.2.1"])(params),
            "is not valid for 127.0.0.1, only for a.invalid, 192.0.2.1; connect by one of those, or set tls-server-name",
        ),
        (|params| names(&[])(params), "a common name does not count"),
        (
            |params| params.not_after = date_time_ymd(2001, 2, 3),
            "expired at 2001-02-03T00:00:00Z; have it renewed",
        ),
        (
            |params| params.not_before = date_time_ymd(3001, 2, 3),
            "is not valid until 3001-02-03T00:00:00Z",
        ),
        (
            |params| params.extended_key_usages = vec![ExtendedKeyUsagePurpose::ClientAuth],
            "is not meant for a server",
        ),
    ];
    for (edit, words) in faults {
        for (server, trusted) in each_kind_of_trust(edit) {
            assert_refused(server.start().with_ca_pem(trusted), Tls, words).await;
        }
    }
}

#[tokio::test]
async fn showing_a_certificate_without_its_key_is_refused() {
    for (mut server, trusted) in each_kind_of_trust(|_| {}) {
        server.key = issue("other", None, |_| {}).key().serialize_pem();
        for version in VERSIONS {
            server.version = version;
            let config = server.start().with_ca_pem(&*trusted);
            assert_refused(config.clone(), Tls, "fails a signature check").await;
            assert_refused(
                config.with_insecure_skip_tls_verify(true),
                Tls,
                "fails a signature check",
            )
            .await;
        }
    }
}

#[tokio::test]
async fn a_lookalike_of_a_trusted_certificate_is_refused() {
    let advice = [
        "has the right name but another key",
        "not signed by a trusted CA",
        "is not itself trusted",
    ];
    let pairs = each_kind_of_trust(|_| {})
        .into_iter()
        .zip(each_kind_of_trust(|_| {}));
    for (((server, _), (_, trusted)), words) in pairs.zip(advice) {
        assert_refused(server.start().with_ca_pem(trusted), Tls, words).await;
    }
}

#[tokio::test]
async fn only_a_current_ca_vouches_for_others() {
    let unknown = "not signed by a trusted CA; set certificate-authority";
    let faults: [(Edit, &str); 5] = [
        (|params| params.is_ca = IsCa::NoCa, unknown),
        (|params| params.is_ca = IsCa::ExplicitNoCa, unknown),
        (
            |params| params.key_usages = vec![KeyUsagePurpose::DigitalSignature],
            unknown,
        ),
        (
            |params| params.extended_key_usages = vec![ExtendedKeyUsagePurpose::ClientAuth],
            unknown,
        ),
        (
            |params| params.not_after = date_time_ymd(2001, 2, 3),
            "a CA that has expired",
        ),
    ];
    for (edit, words) in faults {
        let issuer = issue("issuer", None, |params| {
            as_ca(params);
            edit(params);
        });
        let server = Server::of(&issue("server", Some(&issuer), |_| {}));
        assert_refused(server.start().with_ca_pem(issuer.pem()), Tls, words).await;
    }
}

#[tokio::test]
async fn a_leaf_that_only_go_takes_from_its_ca_works_when_trusted_itself() {
    let any: Edit = |params| params.extended_key_usages = vec![ExtendedKeyUsagePurpose::Any];
    for (edit, words) in [(any, "serverAuth"), (as_ca, "put that very certificate")] {
        let [(server, ca), (_, leaf), _] = each_kind_of_trust(edit);
        assert_refused(server.start().with_ca_pem(ca), Tls, words).await;
        assert!(
            fetch(server.start().with_ca_pem(leaf))
                .await
                .starts_with("GET /")
        );
    }
}

#[tokio::test]
async fn a_chain_leads_to_its_root_or_to_a_trusted_intermediate() {
    let root = issue("root", None, as_ca);
    let middle = issue("middle", Some(&root), as_ca);
    let mut server = Server::of(&issue("server", Some(&middle), |_| {}));
    assert_refused(server.start().with_ca_pem(root.pem()), Tls, "not signed by").await;
    assert!(
        fetch(server.start().with_ca_pem(middle.pem()))
            .await
            .starts_with("GET /")
    );
    server.chain += &middle.pem();
    assert!(
        fetch(server.start().with_ca_pem(root.pem()))
            .await
            .starts_with("GET /")
    );
}

#[tokio::test]
async fn rsa_is_accepted_and_what_is_not_is_explained() {
    let start = |certificate, key, ca| {
        Server::new(fixture_text(certificate), fixture_text(key))
            .start()
            .with_ca_file(fixture(ca))
    };
    assert!(
        fetch(start("server-rsa.crt", "rsa.key", "ca.crt"))
            .await
            .starts_with("GET /")
    );
    assert_refused(start("server-sha1.crt", "p256.key", "ca.crt"), Tls, "SHA-1").await;
    assert_refused(
        start("server-under-p521.crt", "p256.key", "p521-ca.crt"),
        Tls,
        "P-521",
    )
    .await;
    let v1 = start("v1.crt", "p256.key", "ca.crt");
    assert_refused(v1.clone(), Tls, "is X.509 v1").await;
    for version in VERSIONS {
        let unverified = |key| {
            let server = Server {
                version,
                ..Server::new(fixture_text("v1.crt"), fixture_text(key))
            };
            server.start().with_insecure_skip_tls_verify(true)
        };
        assert!(fetch(unverified("p256.key")).await.starts_with("GET /"));
        assert_refused(unverified("rsa.key"), Tls, "").await;
    }
}

#[tokio::test]
async fn tls_server_name_sets_sni_and_the_verified_name_but_not_host() {
    let leaf = issue("server", None, names(&["api.invalid"]));
    let config = Server::of(&leaf).start().with_ca_pem(leaf.pem());
    let host = config.server().replace("https://", "host: ");
    let seen = fetch(config.with_tls_server_name("api.invalid")).await;
    assert!(
        seen.contains("sni=api.invalid") && seen.contains(&host),
        "{seen}"
    );

    let (ca, server) = trusted_server();
    let config = server
        .start()
        .with_ca_pem(ca.pem())
        .with_tls_server_name("api.invalid");
    assert_refused(
        config,
        Tls,
        "is not valid for api.invalid, only for 127.0.0.1",
    )
    .await;
}

#[tokio::test]
async fn plain_http_is_final_and_a_hang_up_is_not() {
    let answering = |answer: &'static [u8]| {
        let address = serve(move |mut stream| {
            assert!(stream.read(&mut [0; 4096]).unwrap() > 0);
            stream.write_all(answer).unwrap();
        });
        config_for(address).with_insecure_skip_tls_verify(true)
    };
    assert_refused(
        answering(b"HTTP/1.1 400 Bad Request\r\n\r\n"),
        Tls,
        "start its URL with http://",
    )
    .await;
    assert_refused(answering(b""), Connect, "hung up").await;
}

#[tokio::test]
async fn a_rotated_ca_file_serves_new_connections_and_a_broken_one_is_ignored() {
    let [(old_ca, old), (new_ca, new)] = [trusted_server(), trusted_server()];
    let serving = Arc::new(Mutex::new(old.settings()));
    let shared = serving.clone();
    let address = serve(move |stream| {
        let settings = lock(&shared).clone();
        describe(accept(&settings, stream));
    });
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("ca.crt");
    fs::write(&file, old_ca.pem()).unwrap();
    let client = Client::new(config_for(address).with_ca_file(&file)).unwrap();
    // The body is left unread, so each request needs a new connection.
    let connect = async || {
        client
            .send_once(get("/"))
            .await
            .map(drop)
            .map_err(|error| error.kind())
    };
    assert_eq!(connect().await, Ok(()));

    *lock(&serving) = new.settings();
    assert_eq!(connect().await, Err(Tls));
    fs::write(&file, new_ca.pem()).unwrap();
    assert_eq!(connect().await, Ok(()));
    fs::write(&file, &old_ca.pem()[..100]).unwrap();
    assert_eq!(connect().await, Ok(()));
    fs::remove_file(&file).unwrap();
    assert_eq!(connect().await, Ok(()));
    *lock(&serving) = old.settings();
    assert_eq!(connect().await, Err(Tls));
}

#[tokio::test]
async fn a_ca_bundle_is_read_as_people_save_it() {
    let (ca, server) = trusted_server();
    let (ca, other, config) = (ca.pem(), issue("other", None, as_ca).pem(), server.start());
    for bundle in [
        format!("\u{feff}{}", ca.replace('\n', "\r\n")),
        format!("\u{feff}{other}\u{feff}{ca}"),
        format!("subject=CN = ça\n{other}\n# ours\n{ca}the end"),
        format!("{}\n{ca}", &other[..100]),
        format!("{}{ca}", other.replacen("\nM", "\n*", 1)),
        format!("  {}", ca.trim().replace('\n', " \n  ")),
    ] {
        assert!(
            fetch(config.clone().with_ca_pem(bundle))
                .await
                .starts_with("GET /")
        );
    }
    assert_refused(
        config.with_ca_pem(format!("{other}# {ca}")),
        Tls,
        "not signed by",
    )
    .await;
}

#[test]
fn a_cut_certificate_is_an_error() {
    use base64::prelude::{BASE64_STANDARD, Engine};
    let ca = issue("ca", None, as_ca);
    for length in 0..ca.der().len() {
        let encoded = BASE64_STANDARD.encode(&ca.der()[..length]);
        let pem = format!("-----BEGIN CERTIFICATE-----\n{encoded}\n-----END CERTIFICATE-----\n");
        let config = Config::new("https://127.0.0.1").unwrap().with_ca_pem(pem);
        assert!(
            Client::new(config)
                .unwrap_err()
                .to_string()
                .starts_with("the CA ")
        );
    }
}
