//! Trust and identity, against the real server.

use std::fs;

use http::StatusCode;
use serde_json::json;

use super::send;
use crate::client::Client;
use crate::connect::config::Config;
use crate::error::ErrorKind;
use crate::testing::certificates::Certificates;
use crate::testing::fixtures::{get, service_account_token, shared_cluster, whoami};

#[tokio::test]
async fn tokens_identify_and_a_rotated_file_is_picked_up() {
    let cluster = shared_cluster().await;
    let token = service_account_token(&cluster.client(), "rotated").await;
    let account = Ok(json!("system:serviceaccount:default:rotated"));
    let client = Client::new(cluster.anonymous_config().with_token(&token)).unwrap();
    assert_eq!(whoami(&client).await, account);

    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, "expired\n").unwrap();
    let client = Client::new(cluster.anonymous_config().with_token_file(file.path())).unwrap();
    fs::write(&file, token + "\n").unwrap();
    assert_eq!(whoami(&client).await, Err(StatusCode::UNAUTHORIZED));
    // It takes a whole call, not one attempt, to renew the token.
    let response = client.request(get("/api")).await.unwrap();
    assert_eq!(response.status(), StatusCode::OK);
    assert_eq!(whoami(&client).await, account);
}

#[tokio::test]
async fn a_certificate_and_its_key_can_share_a_file() {
    let cluster = shared_cluster().await;
    let admin = cluster.config().login.identity.unwrap();
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(
        &file,
        [admin.key.read().unwrap(), admin.certificate.read().unwrap()].concat(),
    )
    .unwrap();
    let config = cluster
        .anonymous_config()
        .with_client_certificate_files(file.path(), file.path());
    assert_eq!(
        whoami(&Client::new(config).unwrap()).await,
        Ok(json!("admin"))
    );
}

#[tokio::test]
async fn a_wrong_ca_or_name_is_refused_before_sending() {
    let config = shared_cluster().await.config();
    let stranger = config
        .clone()
        .with_ca_pem(Certificates::generate().unwrap().ca);
    let misnamed = config.clone().with_tls_server_name("other.invalid");
    for config in [stranger, misnamed] {
        let error = send(config.clone(), get("/version")).await.unwrap_err();
        assert_eq!(
            (error.kind(), error.may_have_taken_effect()),
            (ErrorKind::Tls, false),
            "{error}"
        );
        assert!(error.to_string().contains("certificate"), "{error}");
        send(config.with_insecure_skip_tls_verify(true), get("/version"))
            .await
            .unwrap();
    }
    send(config.with_tls_server_name("localhost"), get("/version"))
        .await
        .unwrap();
}

#[test]
fn a_bad_key_is_named_but_not_shown() {
    let Certificates {
        ca, admin, server, ..
    } = Certificates::generate().unwrap();
    let garbled = admin.private.replacen("\nM", "\n*", 1);
    for (key, cause) in [
        (server.private, "does not belong"),
        (garbled, "holds no unencrypted PEM"),
    ] {
        let config = Config::new("https://cluster.invalid")
            .unwrap()
            .with_ca_pem(&*ca);
        let config = config.with_client_certificate_pem(&*admin.public, &*key);
        let error = Client::new(config.clone()).err().unwrap();
        let shown = format!("{error} {error:?} {config:?}");
        assert!(
            shown.contains(&format!("the client key {cause}")),
            "{shown}"
        );
        assert!(!shown.contains(key.lines().nth(2).unwrap()));
    }
}
