//! What becomes of a kubeconfig when OIDC tokens are written back.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use crate::connect::config::tests::from_file;
use crate::connect::config::{Oidc, Provider, Tokens};

/// A kubeconfig whose user `u` has this provider config, after another user with the same tokens.
fn text(config: &str) -> String {
    format!(
        "current-context: é # old-r
contexts: [{{name: é, context: {{cluster: c, user: u}}}}]
clusters: [{{name: c, cluster: {{server: 'https://cluster.invalid'}}}}]
users:
- name: twin
  user: {{auth-provider: {{config: {{idp-issuer-url: i, id-token: old-i, refresh-token: old-r}}}}}}
- name: u
  user:
   auth-provider:
    name: oidc
    config:
     {config}
---
second: old-r
"
    )
}

const BLOCK: &str = "client-id: a\n     idp-issuer-url: i\n     refresh-token: old-r";

fn oidc(path: &Path) -> Arc<Oidc> {
    match from_file(path).unwrap().login.provider {
        Some(Provider::Oidc(oidc)) => oidc,
        other => panic!("{other:?}"),
    }
}

fn tokens(refresh: &str) -> Tokens {
    Tokens {
        id: Some("new-i".to_owned()),
        refresh: Some(refresh.to_owned()),
    }
}

fn save(path: &Path, refresh: &str) {
    let oidc = oidc(path);
    let old = oidc.load_tokens().unwrap();
    oidc.save_tokens(&old, &tokens(refresh)).unwrap();
    assert!(oidc.load_tokens() == Some(tokens(refresh)));
}

#[test]
fn only_the_two_values_change() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let flow = r#"{"client-id": "a", "idp-issuer-url": "i", "refresh-token": "old-r"}"#;
    let with = |line: &str| format!("{BLOCK}\n     {line}");
    for (before, after) in [
        (
            with("id-token: >-\n       old-i"),
            with("id-token: >-\n       new-i"),
        ),
        (with("id-token: ''"), with("id-token: \"new-i\"")),
        (with("id-token: # none"), with("id-token: \"new-i\" # none")),
        (
            BLOCK.to_owned(),
            BLOCK.replace("idp-", "id-token: \"new-i\"\n     idp-"),
        ),
        (
            flow.to_owned(),
            flow.replace("\"idp-", "\"id-token\": \"new-i\", \"idp-"),
        ),
    ] {
        fs::write(&file, text(&before)).unwrap();
        save(file.path(), "new-r");
        let expected = text(&after.replace("old-r", "new-r"));
        assert_eq!(fs::read_to_string(&file).unwrap(), expected);
    }
}

#[test]
fn a_token_stays_text_whatever_is_in_it() {
    let file = tempfile::NamedTempFile::new().unwrap();
    for refresh in ["123", "a: b #c", "x\n     client-secret: y", "*a\"'\\"] {
        fs::write(&file, text(BLOCK)).unwrap();
        save(file.path(), refresh);
        assert!(oidc(file.path()).client_secret.is_none());
    }
}

#[test]
fn the_encoding_and_the_line_ends_stay() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let encodings: [fn(String) -> Vec<u8>; 3] = [
        String::into_bytes,
        |text| text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    for encode in encodings {
        let saved =
            |config: &str| encode(format!("\u{FEFF}{}", text(config)).replace('\n', "\r\n"));
        fs::write(&file, saved(BLOCK)).unwrap();
        save(file.path(), "old-r");
        let after = BLOCK.replace("idp-", "id-token: \"new-i\"\n     idp-");
        assert_eq!(fs::read(&file).unwrap(), saved(&after));
    }
}

#[cfg(unix)]
#[test]
fn a_link_and_the_mode_stay_and_a_stale_lock_does_not_lose_the_tokens() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempfile::tempdir().unwrap();
    let [real, link, lock] = ["real", "link", "link.lock"].map(|name| folder.path().join(name));
    fs::write(&real, text(BLOCK)).unwrap();
    fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&real, &link).unwrap();
    fs::write(&lock, "").unwrap();
    save(&link, "new-r");
    assert!(link.is_symlink() && lock.exists());
    assert_eq!(real.metadata().unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn a_newer_login_is_not_overwritten() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, text(BLOCK)).unwrap();
    let oidc = oidc(file.path());
    let old = oidc.load_tokens().unwrap();
    let newer = text(&BLOCK.replace("old-r", "newer"));
    fs::write(&file, &newer).unwrap();
    assert!(oidc.save_tokens(&old, &tokens("new-r")).is_err());
    assert_eq!(fs::read_to_string(&file).unwrap(), newer);
}
