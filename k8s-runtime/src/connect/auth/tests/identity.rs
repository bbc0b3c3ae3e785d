//! Who the real server takes each kind of credentials for.

use std::fs;

use serde_json::{Value, json};

use super::exec::plugin;
use crate::client::Client;
use crate::connect::config::tests::{Log, from_file, infer_in};
use crate::connect::config::{Config, Impersonation, Trust};
use crate::testing::certificates::Certificates;
use crate::testing::fixtures::{post, service_account_token, shared_cluster};

/// The user that the server sees, or the status that it refuses with.
async fn user(client: &Client) -> Result<Value, u16> {
    let review = post(
        "/apis/authentication.k8s.io/v1/selfsubjectreviews",
        json!({}),
    );
    let response = client.request(review).await.unwrap();
    if !response.status().is_success() {
        return Err(response.status().as_u16());
    }
    let review: Value = serde_json::from_slice(response.body()).unwrap();
    Ok(review["status"]["userInfo"].clone())
}

async fn name(client: &Client) -> String {
    let user = user(client).await.unwrap();
    let name = user["username"].as_str().unwrap();
    name.replace("system:serviceaccount:default:", "")
}

async fn anonymous() -> Config {
    shared_cluster().await.anonymous_config()
}

async fn account(name: &str) -> String {
    service_account_token(&shared_cluster().await.client(), name).await
}

/// The admin's certificate and key.
async fn admin() -> [String; 2] {
    let identity = shared_cluster().await.config().login.identity.unwrap();
    [identity.certificate, identity.key].map(|pem| String::from_utf8(pem.read().unwrap()).unwrap())
}

async fn ca() -> Vec<u8> {
    match anonymous().await.connection.trust {
        Trust::Authority(ca) => ca.read().unwrap(),
        other => panic!("{other:?}"),
    }
}

#[tokio::test]
async fn a_token_and_a_rotated_token_file() {
    let token = account("inline").await;
    let log = Log::start();
    let client = Client::new(anonymous().await.with_token(&token)).unwrap();
    assert_eq!(name(&client).await, "inline");

    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, "expired").unwrap();
    let client = Client::new(anonymous().await.with_token_file(file.path())).unwrap();
    assert_eq!(user(&client).await, Err(401));
    fs::write(&file, format!("{token}\n")).unwrap();
    assert_eq!(name(&client).await, "inline");
    let logged = log.take();
    assert!(!logged.is_empty() && !logged.contains(&token));
}

#[tokio::test]
async fn a_client_certificate_that_is_replaced() {
    let stranger = Certificates::generate().unwrap().admin;
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, stranger.public + &stranger.private).unwrap();
    let config = anonymous().await;
    let client = Client::new(config.with_client_certificate_files(file.path(), file.path()));
    let client = client.unwrap();
    assert_eq!(user(&client).await, Err(401));
    fs::write(&file, admin().await.concat()).unwrap();
    assert_eq!(name(&client).await, "admin");
}

#[tokio::test]
async fn a_plugin_in_a_kubeconfig_whose_first_token_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let script = r#"[ -e "$0" ] || { : > "$0"; TOKEN=revoked; }
        printf '{"apiVersion":"client.authentication.k8s.io/v1beta1","kind":"ExecCredential","status":{"token":"%s"}}' "$TOKEN""#;
    let kubeconfig = json!({
        "current-context": "c",
        "contexts": [{"name": "c", "context": {"cluster": "c", "user": "u"}}],
        "clusters": [{"name": "c", "cluster": {
            "server": anonymous().await.server(),
            "certificate-authority-data": ca().await,
        }}],
        "users": [{"name": "u", "user": {"exec": {
            "apiVersion": "client.authentication.k8s.io/v1beta1",
            "command": "sh",
            "args": ["-c", script, folder.path().join("has-run")],
            "env": [{"name": "TOKEN", "value": account("plugged").await}],
        }}}],
    });
    let path = folder.path().join("config");
    fs::write(&path, kubeconfig.to_string()).unwrap();
    let client = Client::new(from_file(&path).unwrap()).unwrap();
    assert_eq!(name(&client).await, "plugged");
}

#[tokio::test]
async fn a_plugins_certificate_ends_when_it_expires() {
    let (plugin, folder) = plugin(r#"reply "$(cat "$DIR/status")""#);
    let give = |status: Value| fs::write(folder.path().join("status"), status.to_string()).unwrap();
    let client = Client::new(anonymous().await.with_exec_plugin(plugin)).unwrap();
    let [certificate, key] = admin().await;
    give(json!({
        "clientCertificateData": certificate,
        "clientKeyData": key,
        "expirationTimestamp": "2001-01-01T00:00:00Z",
    }));
    assert_eq!(name(&client).await, "admin");
    // On the old connection the server would still see the certificate.
    give(json!({"token": account("successor").await}));
    assert_eq!(name(&client).await, "successor");
}

#[tokio::test]
async fn a_pods_service_account_and_the_variables() {
    let folder = tempfile::tempdir().unwrap();
    let (token, ca_file) = (account("podded").await, folder.path().join("ca.crt"));
    fs::write(folder.path().join("token"), &token).unwrap();
    fs::write(&ca_file, ca().await).unwrap();
    let config = anonymous().await;
    let in_pod = [
        ("KUBERNETES_SERVICE_HOST", "127.0.0.1"),
        (
            "KUBERNETES_SERVICE_PORT",
            config.server().rsplit(':').next().unwrap(),
        ),
    ];
    let client = Client::new(infer_in(folder.path(), &in_pod).unwrap()).unwrap();
    assert_eq!(name(&client).await, "podded");

    let token = account("variable").await;
    let variables = [
        ("KUBERNETES_API_URL", config.server()),
        ("KUBERNETES_TOKEN", &token),
        ("KUBERNETES_CA_FILE", ca_file.to_str().unwrap()),
    ];
    let client = Client::new(infer_in(folder.path(), &variables).unwrap()).unwrap();
    assert_eq!(name(&client).await, "variable");
}

#[tokio::test]
async fn impersonation() {
    let other = Impersonation::user("équipe")
        .with_uid("7")
        .with_groups(["a, b"])
        .with_extra("acme.io/why%", "drill")
        .with_extra("acme.io/why%", "audit");
    let config = shared_cluster().await.config();
    let client = Client::new(config.with_impersonation(other.clone())).unwrap();
    let expected = json!({
        "username": "équipe",
        "uid": "7",
        "groups": ["a, b", "system:authenticated"],
        "extra": {"acme.io/why%": ["drill", "audit"]},
    });
    assert_eq!(user(&client).await, Ok(expected));

    let config = anonymous().await.with_token(account("humble").await);
    let client = Client::new(config.with_impersonation(other)).unwrap();
    assert_eq!(user(&client).await, Err(403));
}
