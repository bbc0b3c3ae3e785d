use std::ffi::OsString;
use std::path::Path;
use std::{env, fs};

use serde_json::{Value, json};

use super::{from_environment, from_file};
use crate::auth::BearerToken;
use crate::client::Client;
use crate::config::{Config, Trust};
use crate::error::{Error, ErrorKind};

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
        "exec plugin is not supported",
    ),
    ("multi-document", r#"context "snipe" is not defined"#),
    (
        "unquoted-numeric-name",
        r#"context "knot": user must be a string"#,
    ),
    // kubectl accepts these.
    (
        "exec-cluster-info-extensions",
        "exec plugin is not supported",
    ),
    ("exec-null-args-env", "exec plugin is not supported"),
    ("ipv6-server-name-proxy", "proxy-url is not supported"),
    ("server-plain-http", "impersonation (as) is not supported"),
    ("token-file-and-exec", "impersonation (as) is not supported"),
];

#[test]
fn cases_resolve_as_in_kubectl() {
    let cases = Path::new(env!("CARGO_MANIFEST_DIR")).join("testdata/kubeconfig");
    let cases: Vec<_> = fs::read_dir(cases)
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    assert_eq!(cases.len(), 24);
    for case in cases {
        let expected: Value =
            serde_json::from_slice(&fs::read(case.join("expected.json")).unwrap()).unwrap();
        let files = expected["kubeconfig"]
            .as_array()
            .unwrap()
            .iter()
            .map(|file| match file.as_str().unwrap() {
                "" => "".into(),
                file => case.join(file),
            });
        let list = env::join_paths(files).unwrap();
        let result = from_environment(None, &|name| (name == "KUBECONFIG").then(|| list.clone()));
        if let Some((name, cause)) = REFUSED.iter().find(|(name, _)| case.ends_with(name)) {
            let error = result.unwrap_err().to_string();
            assert!(error.contains(name) && error.contains(cause), "{error}");
            continue;
        }
        let config = result.unwrap_or_else(|error| panic!("{error}"));
        Client::new(config.clone()).unwrap();
        for (key, found) in describe(&config).as_object().unwrap() {
            if config.connection.server.uses_tls() || key != "ca_pem" {
                assert_eq!(found, &expected[key], "{key} of {}", case.display());
            }
        }
    }
}

/// The settings, in the form of `expected.json`.
fn describe(config: &Config) -> Value {
    let path = format!("/api/v1/namespaces/{}/configmaps", config.namespace());
    json!({
        "context": config.context(),
        "server": config.server(),
        "namespace": config.namespace(),
        "url": config.connection.server.join(&path.parse().unwrap()).unwrap().to_string(),
        "token": token(config),
        "insecure": matches!(config.connection.trust, Trust::Anything).then_some(true),
        "ca_pem": match &config.connection.trust {
            Trust::Authority(source) => Some(String::from_utf8(source.read().unwrap()).unwrap()),
            _ => None,
        },
    })
}

fn token(config: &Config) -> Option<String> {
    let header = BearerToken::new(config.login.token.as_ref()?)
        .unwrap()
        .header();
    Some(
        header
            .to_str()
            .unwrap()
            .strip_prefix("Bearer ")
            .unwrap()
            .to_owned(),
    )
}

fn text(cluster: &str, user: &str) -> String {
    format!(
        "current-context: main
contexts:
- {{name: main, context: {{cluster: c, user: u}}}}
- {{name: other, context: {{cluster: c, namespace: elsewhere}}}}
- {{name: dangling, context: {{cluster: c, user: gone}}}}
clusters: [{{name: c, cluster: {{{cluster}}}}}]
users: [{{name: u, user: {{{user}}}}}]"
    )
}

/// Resolves a kubeconfig and builds a transport from it, which sends nothing.
fn load(text: &str, context: Option<&str>, variables: &[(&str, &str)]) -> Result<Config, Error> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("my config");
    fs::write(&path, text).unwrap();
    let environment = |name: &str| {
        variables
            .iter()
            .find(|(key, _)| *key == name)
            .map(|(_, value)| value.into())
    };
    let config = from_file(&path, context, &environment)?;
    Client::new(config.clone())?;
    Ok(config)
}

const CLUSTER: &str = "server: 'https://cluster.invalid', insecure-skip-tls-verify: true";

#[test]
fn errors_name_file_entry_and_cause_but_no_secret() {
    let clusters = [
        ("", "server is not set"),
        (
            "server: 'https://me:hunter2@h'",
            "server must not hold a user name",
        ),
        ("server: 'h/prefix'", "server is not a valid URL"),
        ("server: 'ftp://h'", "server must start with https://"),
        ("server: 'https://h:99999'", "server has an invalid port"),
        (
            "server: 'https://h/?hunter2'",
            "server must not have a query",
        ),
        (
            "server: 'https://h', proxy-url: 'http://me:hunter2@p'",
            "proxy-url is not supported",
        ),
        (
            "server: 'https://h', certificate-authority: gone",
            "certificate-authority \"",
        ),
        (
            "server: 'https://h', certificate-authority-data: aGk=",
            "certificate-authority-data holds no PEM certificate",
        ),
        (
            "certificate-authority-data: aGk",
            "certificate-authority-data is not valid base64",
        ),
        (
            "insecure-skip-tls-verify: 'true'",
            "insecure-skip-tls-verify must be true or false",
        ),
    ];
    let users = [
        ("token: [hunter2]", "token must be a string"),
        (r#"token: "hunter2\n""#, "token has a line break"),
        ("tokenFile: gone", "tokenFile \""),
        (
            "client-key-data: hunter2",
            "client-key-data is not valid base64",
        ),
        (
            "client-certificate: a",
            "client-certificate needs a client-key",
        ),
        (
            "client-key: a, client-key-data: aGk=",
            "client-key and client-key-data are both set",
        ),
        (
            "username: me, password: hunter2",
            "logging in with username is not supported",
        ),
        (
            "auth-provider: {name: oidc}",
            "logging in with auth-provider is not supported",
        ),
        (
            "token: hunter2, as-groups: [a]",
            "impersonation (as-groups) is not supported",
        ),
    ];
    let clusters =
        clusters.map(|(cluster, why)| (text(cluster, ""), format!("cluster \"c\": {why}")));
    let users = users.map(|(user, why)| (text(CLUSTER, user), format!("user \"u\": {why}")));
    let files = [
        ("apiVersion: v2", "apiVersion must be v1"),
        ("hunter2", "expected a map"),
        ("users: hunter2", "users must be a list"),
        ("users: [hunter2]", "users[0]: expected a map"),
        ("token: 'hunter2", "invalid YAML at line 1"),
        ("", "current-context is not set"),
    ];
    let files = files.map(|(text, why)| (text.to_owned(), why.to_owned()));
    for (text, expected) in clusters.into_iter().chain(users).chain(files) {
        let error = load(&text, None, &[]).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Config);
        let shown = format!("{error} {error:?}");
        assert!(
            shown.contains("my config") && shown.contains(&expected),
            "{expected}: {shown}"
        );
        assert!(!shown.contains("hunter2"), "{shown}");
    }
}

#[test]
fn a_named_context_replaces_the_current_one() {
    let text = text(CLUSTER, "token: t");
    let other = load(&text, Some("other"), &[]).unwrap();
    assert_eq!(
        (other.context(), other.namespace(), token(&other)),
        (Some("other"), "elsewhere", None)
    );
    let error = load(&text, Some("mian"), &[]).unwrap_err().to_string();
    assert!(
        error.ends_with(r#"the contexts are ["dangling", "main", "other"]"#),
        "{error}"
    );
    let error = load(&text, Some("dangling"), &[]).unwrap_err().to_string();
    assert!(error.contains(r#"user "gone" is not defined"#), "{error}");
}

#[test]
fn an_inline_token_stands_in_for_a_missing_file_and_switches_exec_off() {
    let user = "token: hunter2, tokenFile: gone, exec: {command: x}";
    let config = load(&text(CLUSTER, user), None, &[]).unwrap();
    assert_eq!(token(&config).unwrap(), "hunter2");
    let shown = format!("{config:?}");
    assert!(
        !shown.contains("hunter2") && !shown.contains("104, 117"),
        "{shown}"
    );
}

#[test]
fn a_proxy_in_the_environment_is_not_bypassed() {
    let proxy = ("https_proxy", "http://me:hunter2@proxy.invalid");
    let remote = text(CLUSTER, "");
    let error = load(&remote, None, &[proxy]).unwrap_err().to_string();
    assert!(
        error.contains("HTTPS_PROXY") && !error.contains("hunter2"),
        "{error}"
    );
    assert!(load(&remote, None, &[proxy, ("NO_PROXY", "a,.invalid")]).is_ok());
    assert!(
        load(
            &remote.replace("cluster.invalid", "[::1]:1"),
            None,
            &[proxy]
        )
        .is_ok()
    );
}

#[test]
fn the_home_folder_is_used_only_without_kubeconfig() {
    let home = tempfile::tempdir().unwrap();
    fs::create_dir(home.path().join(".kube")).unwrap();
    fs::write(home.path().join(".kube/config"), text(CLUSTER, "")).unwrap();
    let only_home = |name: &str| (name == "HOME").then(|| OsString::from(home.path()));
    assert_eq!(
        from_environment(None, &only_home).unwrap().context(),
        Some("main")
    );

    let with_list = |name: &str| match name {
        "KUBECONFIG" => Some(home.path().join("gone").into()),
        _ => only_home(name),
    };
    let error = from_environment(None, &with_list).unwrap_err().to_string();
    assert!(
        error.contains("found no kubeconfig") && error.contains("gone"),
        "{error}"
    );
}
