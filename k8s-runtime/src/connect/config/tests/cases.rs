//! The files in `testdata/kubeconfig`, each beside what kubectl made of it.

use std::path::Path;
use std::sync::Arc;
use std::{env, fs};

use http::HeaderMap;
use serde_json::{Value, json};

use super::variables;
use crate::client::Client;
use crate::connect::auth::Auth;
use crate::connect::config::kubeconfig::Merged;
use crate::connect::config::{Config, InteractiveMode, Provider, Trust};

/// The cases that are refused, each with what its error must say.
const REFUSED: &[(&str, &str)] = &[
    (
        "base64-folded",
        r#"cluster "ruff": certificate-authority-data is not valid base64"#,
    ),
    (
        "ca-with-insecure",
        r#"cluster "loon": a certificate-authority and insecure"#,
    ),
    (
        "duplicate-name-in-one-file",
        r#"user "spare": the name is defined twice"#,
    ),
    (
        "exec-v1-without-interactive-mode",
        "exec: interactiveMode is required",
    ),
    ("multi-document", r#"context "snipe" is not defined"#),
    (
        "unquoted-numeric-name",
        r#"context "knot": user must be a string"#,
    ),
];

macro_rules! cases {
    ($($name:ident)*) => {
        $(#[tokio::test]
        async fn $name() {
            check(&stringify!($name).replace('_', "-")).await;
        })*

        #[test]
        fn every_case_has_a_test() {
            assert_eq!(fs::read_dir(FOLDER).unwrap().count(), [$(stringify!($name)),*].len());
        }
    };
}

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/testdata/kubeconfig");

cases! {
    anchors_and_merge_keys base64_folded base64_wrapped ca_with_insecure concatenated_files
    duplicate_name_in_one_file empty_strings exec_cluster_info_extensions exec_null_args_env
    exec_v1_without_interactive_mode ipv6_server_name_proxy json_form merge_first_wins
    multi_document null_lists_and_sparse_entries relative_paths server_path_prefix
    server_plain_http server_without_scheme token_file_and_exec unquoted_numeric_name
    utf16_little_endian utf8_bom_crlf yaml_1_1_scalars
}

async fn check(name: &str) {
    let case = Path::new(FOLDER).join(name);
    let mut expected: Value =
        serde_json::from_slice(&fs::read(case.join("expected.json")).unwrap()).unwrap();
    let files = expected["kubeconfig"].as_array().unwrap().iter();
    let list = env::join_paths(files.map(|file| match file.as_str().unwrap() {
        "" => "".into(),
        file => case.join(file),
    }));
    let list = list.unwrap();
    let pairs = [("KUBECONFIG", list.to_str().unwrap())];

    let loaded = Merged::from_environment(&variables(&pairs));
    assert_eq!(loaded.is_err(), expected["stage"] == "load");
    let built = loaded
        .and_then(|kubeconfig| kubeconfig.resolve(None, &variables(&pairs)))
        .and_then(Client::new);
    if !expected["error"].is_null() {
        let (_, cause) = REFUSED.iter().find(|(case, _)| *case == name).unwrap();
        let error = built.unwrap_err().to_string();
        assert!(error.contains(name) && error.contains(cause), "{error}");
        return;
    }
    if let Some(file) = expected["ca_file"].as_str() {
        expected["ca_pem"] = fs::read_to_string(case.join(file)).unwrap().into();
    }
    let found = describe(built.unwrap().config().clone()).await;
    for (key, found) in found.as_object().unwrap() {
        assert_eq!(found, &expected[key], "{key}");
    }
}

/// The settings and the headers, in the form of `expected.json`.
async fn describe(mut config: Config) -> Value {
    let exec_info = tempfile::NamedTempFile::new().unwrap();
    if let Some(Provider::Exec(plugin)) = &mut config.login.provider {
        let plugin = Arc::make_mut(plugin);
        *plugin = (plugin.clone())
            .with_env("EXEC_INFO_OUT", exec_info.path())
            // The same whether or not the tests run in a terminal.
            .with_interactive_mode(InteractiveMode::Never);
    }
    let mut headers = HeaderMap::new();
    let snapshot = Auth::new(&config)
        .unwrap()
        .fresh_credentials()
        .await
        .unwrap();
    snapshot.add_to(&mut headers);
    let token = headers.remove("authorization");
    let mut others: Vec<_> = (headers.iter())
        .map(|(name, value)| (name.as_str(), value.to_str().unwrap()))
        .collect();
    others.sort_by_key(|(name, _)| *name);

    let token = token.as_ref().map(|header| header.to_str().unwrap());
    let connection = &config.connection;
    let ca = match &connection.trust {
        Trust::Authority(source) if connection.server.uses_tls() => Some(source.read().unwrap()),
        _ => None,
    };
    let path = format!("/api/v1/namespaces/{}/configmaps", config.namespace());
    json!({
        "context": config.context(),
        "server": config.server(),
        "namespace": config.namespace(),
        "url": connection.server.join(&path.parse().unwrap()).unwrap().to_string(),
        "token": token.map(|header| header.strip_prefix("Bearer ").unwrap()),
        "impersonation_headers": (!others.is_empty()).then_some(others),
        "exec_info": serde_json::from_slice::<Value>(&fs::read(&exec_info).unwrap()).ok(),
        "tls_server_name": connection.tls_server_name,
        "insecure": matches!(connection.trust, Trust::Anything).then_some(true),
        "ca_pem": ca.map(|pem| String::from_utf8(pem).unwrap()),
    })
}
