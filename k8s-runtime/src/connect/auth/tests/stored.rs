use std::fs;

use http::HeaderMap;
use tokio::time::advance;

use super::{auth, header, offline, token};
use crate::connect::auth::Auth;
use crate::connect::auth::stored::REREAD_AFTER;
use crate::connect::config::{ExecPlugin, Impersonation};
use crate::testing::certificates::Certificates;

#[tokio::test(start_paused = true)]
async fn a_token_file_is_read_again_when_old_or_refused() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, "first\n").unwrap();
    let auth = auth(offline().with_token_file(file.path()));

    fs::write(&file, "second").unwrap();
    advance(REREAD_AFTER / 2).await;
    assert_eq!(token(&auth).await.unwrap(), "first");
    advance(REREAD_AFTER / 2).await;
    assert_eq!(token(&auth).await.unwrap(), "second");

    fs::write(&file, "third").unwrap();
    assert!(auth.renew(&auth.latest()).await.unwrap());
    assert_eq!(header(&auth.latest()), "Bearer third");

    // A file caught in the middle of a rewrite must not cost the working token.
    fs::write(&file, "").unwrap();
    assert!(!auth.renew(&auth.latest()).await.unwrap());
    assert_eq!(token(&auth).await.unwrap(), "third");
}

#[tokio::test]
async fn a_token_file_is_read_as_an_editor_or_powershell_saves_it() {
    let (file, text) = (
        tempfile::NamedTempFile::new().unwrap(),
        "\u{feff}secret\r\n",
    );
    let utf16 = Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    for bytes in [text.as_bytes(), &utf16] {
        fs::write(&file, bytes).unwrap();
        let auth = auth(offline().with_token_file(file.path()));
        assert_eq!(token(&auth).await.unwrap(), "secret");
    }
}

#[cfg(unix)]
#[tokio::test]
async fn a_token_file_that_hangs_holds_up_no_call() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("token");
    fs::write(&file, "first").unwrap();
    let auth = auth(offline().with_token_file(&file));
    fs::remove_file(&file).unwrap();
    // Reading a pipe waits for a writer.
    assert!(
        std::process::Command::new("mkfifo")
            .arg(&file)
            .status()
            .unwrap()
            .success()
    );
    tokio::time::pause();
    advance(REREAD_AFTER).await;
    tokio::time::resume();
    for _ in 0..2 {
        assert_eq!(token(&auth).await.unwrap(), "first");
    }
    fs::write(&file, "second").unwrap();
    while token(&auth).await.unwrap() != "second" {
        tokio::task::yield_now().await;
    }
}

#[tokio::test(start_paused = true)]
async fn certificate_files_are_read_again_once_both_have_changed() {
    let Certificates { admin, server, .. } = Certificates::generate().unwrap();
    let [certificate, key] = [(); 2].map(|()| tempfile::NamedTempFile::new().unwrap());
    fs::write(&certificate, admin.public).unwrap();
    fs::write(&key, admin.private).unwrap();
    let auth = auth(offline().with_client_certificate_files(certificate.path(), key.path()));
    let first = auth.fresh_credentials().await.unwrap();

    fs::write(&certificate, server.public).unwrap();
    advance(REREAD_AFTER).await;
    assert!(auth.fresh_credentials().await.unwrap().certificate() == first.certificate());
    fs::write(&key, server.private).unwrap();
    advance(REREAD_AFTER).await;
    let second = auth.fresh_credentials().await.unwrap();
    assert!(second.certificate().is_some() && second.certificate() != first.certificate());
}

#[tokio::test]
async fn the_last_way_to_log_in_wins() {
    let plugin = || ExecPlugin::v1("unused");
    let config = offline().with_token("t").with_exec_plugin(plugin());
    let auth = auth(config.with_basic_auth("me", "pw"));
    assert_eq!(
        header(&auth.fresh_credentials().await.unwrap()),
        "Basic bWU6cHc="
    );
    assert!(!auth.renew(&auth.latest()).await.unwrap());

    let config = offline().with_client_certificate_pem("a", "b");
    let login = config.with_token("t").with_exec_plugin(plugin()).login;
    assert!(login.identity.is_none() && login.authorization.is_none());
}

#[test]
fn a_request_that_says_who_it_is_keeps_its_headers() {
    let other = Impersonation::user("a").with_groups(["admins"]);
    let auth = auth(offline().with_token("t").with_impersonation(other));
    let mut headers = HeaderMap::new();
    headers.insert("authorization", "own".parse().unwrap());
    headers.insert("impersonate-user", "b".parse().unwrap());
    let before = headers.clone();
    auth.latest().add_to(&mut headers);
    assert_eq!(headers, before);
}

#[test]
fn impersonation_that_cannot_be_sent_is_refused() {
    for (other, why) in [
        (Impersonation::user(""), "empty user name"),
        (
            Impersonation::user("a").with_groups(["b\r\nx: y"]),
            "control character",
        ),
        (
            Impersonation::user("a").with_groups(vec!["b"; 40_000]),
            "too many values",
        ),
    ] {
        let error = Auth::new(&offline().with_impersonation(other)).err();
        assert!(error.unwrap().to_string().contains(why));
    }
}
