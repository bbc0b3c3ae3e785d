//! What the entries of a kubeconfig mean.

use super::{CLUSTER, Log, authorization, from_file, load, text};
use crate::error::ErrorKind;

const EXEC: &str = "apiVersion: client.authentication.k8s.io/v1beta1, command: x";

#[track_caller]
fn assert_refused(text: &str, expected: &str) {
    let error = load(text, None).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Config);
    let shown = format!("{error} {error:?}");
    assert!(
        shown.contains("my config") && shown.contains(expected),
        "{expected}: {shown}"
    );
    assert!(!shown.contains("hunter2"), "{shown}");
}

#[test]
fn a_bad_cluster_is_named_with_its_file_and_cause() {
    for (cluster, why) in [
        ("", "server is not set"),
        (
            "server: 'https://me:hunter2@h'",
            "server must not hold a user name",
        ),
        ("server: 'https://me:hunter2#@h'", "server "),
        ("server: 'h/prefix'", "server has a path, so it must start"),
        ("server: 'ftp://h'", "server must start with https://"),
        ("server: 'https://h:99999'", "server has an invalid port"),
        (
            "server: 'https://h', certificate-authority: gone",
            "certificate-authority \"",
        ),
        (
            "server: 'https://h', certificate-authority: a, certificate-authority-data: aGk=",
            "certificate-authority and certificate-authority-data are both set",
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
    ] {
        assert_refused(&text(cluster, ""), &format!("cluster \"c\": {why}"));
    }
}

#[test]
fn a_bad_user_is_named_with_its_file_and_cause() {
    for (user, why) in [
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
            "client-certificate: a, client-key: a, client-key-data: aGk=",
            "client-key and client-key-data are both set",
        ),
        ("token: hunter2, username: me", "a token and a username"),
        ("as-groups: [a]", "as-uid, as-groups and as-user-extra need"),
        (r#"as: "a\nb""#, "impersonation has a control character"),
        (
            "auth-provider: {name: oidc}",
            "auth-provider: idp-issuer-url is not set",
        ),
        (
            "auth-provider: {name: gcp}",
            "auth-provider: gcp has been removed",
        ),
        (
            "auth-provider: {name: azure}",
            "auth-provider: azure has been removed",
        ),
        (
            "auth-provider: {name: other}",
            "auth-provider: name must be oidc",
        ),
        (
            "auth-provider: {}, exec: {}",
            "exec and auth-provider are both set",
        ),
        ("token: hunter2, exec: {}", "exec: command is not set"),
        (
            "exec: {command: x, apiVersion: client.authentication.k8s.io/v1alpha1}",
            "exec: apiVersion must be",
        ),
        (
            "exec: {args: [hunter2, 1]}",
            "exec: args[1] must be a string",
        ),
        (
            &format!("exec: {{{EXEC}, interactiveMode: never}}"),
            "exec: interactiveMode must be",
        ),
        (
            &format!("exec: {{{EXEC}, env: [{{value: hunter2}}]}}"),
            "exec: a variable in env has no name",
        ),
    ] {
        assert_refused(&text(CLUSTER, user), &format!("user \"u\": {why}"));
    }
}

#[test]
fn a_bad_file_is_named_with_its_cause() {
    for (text, why) in [
        ("apiVersion: v2", "apiVersion must be v1"),
        ("hunter2", "expected a map"),
        ("users: hunter2", "users must be a list"),
        ("users: [hunter2]", "users[0]: expected a map"),
        ("preferences: []", "preferences: expected a map"),
        ("extensions: [{name: a}, {name: a}]", "defined twice"),
        ("token: 'hunter2", "invalid YAML at line 1"),
        ("", "current-context is not set"),
        ("---\n---\ncurrent-context: a", "current-context is not set"),
    ] {
        assert_refused(text, why);
    }
    let folder = tempfile::tempdir().unwrap();
    let error = from_file(folder.path()).unwrap_err().to_string();
    assert!(error.contains("cannot read kubeconfig"), "{error}");
}

#[test]
fn a_named_context_replaces_the_current_one() {
    let text = text(CLUSTER, "token: t");
    let other = load(&text, Some("other")).unwrap();
    assert_eq!(
        (other.context(), other.namespace(), authorization(&other)),
        (Some("other"), "elsewhere", None)
    );
    let error = load(&text, Some("mian")).unwrap_err().to_string();
    assert!(
        error.ends_with(r#"the contexts are ["dangling", "main", "other"]"#),
        "{error}"
    );
    let error = load(&text, Some("dangling")).unwrap_err().to_string();
    assert!(error.contains(r#"user "gone" is not defined"#), "{error}");
}

#[test]
fn a_token_or_a_password_switches_exec_off() {
    for (user, expected) in [
        ("token: t, tokenFile: gone", "Bearer t"),
        ("username: é, password: 'p:w'", "Basic w6k6cDp3"),
    ] {
        let config = load(text(CLUSTER, &format!("{user}, exec: {{{EXEC}}}")), None).unwrap();
        assert_eq!(authorization(&config).unwrap(), expected);
        assert!(config.login.provider.is_none());
    }
}

#[test]
fn plain_http_gets_no_credentials() {
    for user in [
        "token: t",
        "username: me, password: p",
        "client-certificate: a, client-key: a",
        "auth-provider: {name: oidc}",
        &format!("exec: {{{EXEC}}}"),
    ] {
        let login = load(text("server: 'http://h'", user), None).unwrap().login;
        assert!(login.authorization.is_none() && login.identity.is_none());
        assert!(login.provider.is_none());
    }
}

#[test]
fn a_server_path_is_cleaned_and_escaped() {
    for (server, expected) in [
        ("http://h//a/./b/../c/", "http://h/a/c/version"),
        ("http://h/a b/é%2F", "http://h/a%20b/%C3%A9%2F/version"),
        ("http://h/a?x=1", "http://h/a/version"),
        ("h:8080/", "http://h:8080/version"),
    ] {
        let config = load(text(&format!("server: '{server}'"), ""), None).unwrap();
        let url = config.connection.server.join(&"/version".parse().unwrap());
        assert_eq!(url.unwrap(), expected);
    }
}

#[test]
fn compression_can_be_disabled() {
    for (setting, gzip) in [("", true), (", disable-compression: true", false)] {
        let config = load(text(&format!("{CLUSTER}{setting}"), ""), None).unwrap();
        assert_eq!(config.policy.gzip, gzip);
    }
}

#[cfg(unix)]
#[test]
fn paths_expand_no_tilde_and_go_up_without_following_links() {
    let folder = tempfile::tempdir().unwrap();
    let at = |path: &str| folder.path().join(path);
    std::fs::create_dir_all(at("dotfiles/kube")).unwrap();
    std::fs::create_dir(at("dotfiles/kube/~")).unwrap();
    std::os::unix::fs::symlink(at("dotfiles/kube"), at("kube")).unwrap();
    for (written, file) in [("../token", "token"), ("~/token", "kube/~/token")] {
        std::fs::write(at(file), file).unwrap();
        let user = format!("tokenFile: {written}");
        std::fs::write(at("kube/config"), text(CLUSTER, &user)).unwrap();
        let config = from_file(&at("kube/config")).unwrap();
        assert_eq!(authorization(&config).unwrap(), format!("Bearer {file}"));
    }
}

#[test]
fn what_is_ignored_is_warned_of_without_secrets() {
    let log = Log::start();
    let plain = text(CLUSTER, "token: hunter2");
    assert!(load(format!("{plain}\npreferences: {{}}\n---\n"), None).is_ok());
    assert!(load(text(CLUSTER, "<<: {token: a}, token: b"), None).is_ok());
    assert_eq!(log.take(), "");
    for (text, warning) in [
        (
            format!("{plain}\n---\n[hunter2"),
            "only the first YAML document",
        ),
        (
            format!("{plain}\ncurrent-context: main"),
            "line 8 is repeated",
        ),
        (
            text(CLUSTER, "Token: hunter2"),
            r#"user "u": the unknown key "Token""#,
        ),
        (text(CLUSTER, "token:hunter2"), "an unknown key is ignored"),
        (text(CLUSTER, "password: hunter2"), "password is ignored"),
        (text(CLUSTER, "client-key: gone"), "client-key is ignored"),
        (
            text(CLUSTER, "token: hunter2, tokenFile: gone"),
            "using token for now",
        ),
        (
            text(CLUSTER, &format!("token: hunter2, exec: {{{EXEC}}}")),
            "exec is ignored",
        ),
        (text("server: 'http://h'", "token: hunter2"), "are not sent"),
        (text("server: 'http://h/?hunter2'", ""), "query or fragment"),
    ] {
        let config = load(text, None).unwrap();
        let shown = format!("{} {config:?}", log.take());
        assert!(
            shown.contains("WARN") && shown.contains("my config"),
            "{shown}"
        );
        assert!(shown.contains(warning), "{warning}: {shown}");
        assert!(
            !shown.contains("hunter2") && !shown.contains("104, 117"),
            "{shown}"
        );
    }
}
