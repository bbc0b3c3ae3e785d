use std::fs;
use std::sync::Arc;

use super::issuer::{Issuer, id_token};
use super::{auth, crowd, token};
use crate::connect::auth::Auth;
use crate::connect::config::tests::{Log, from_file};
use crate::error::ErrorKind;

fn log_in(issuer: &Issuer) -> Arc<Auth> {
    auth(from_file(&issuer.path).unwrap())
}

async fn after_401(auth: &Auth) -> String {
    assert!(auth.renew(&auth.latest()).await.unwrap());
    token(auth).await.unwrap()
}

#[tokio::test]
async fn a_valid_token_is_used_without_asking_the_issuer() {
    let issuer = Issuer::start();
    issuer.edit(&id_token(0), &id_token(7));
    issuer.edit("'hunter2/0'", "''");
    let auth = log_in(&issuer);
    assert_eq!(token(&auth).await.unwrap(), id_token(7));
    assert!(!auth.renew(&auth.latest()).await.unwrap());
    assert_eq!(issuer.state.lock().unwrap().requests, 0);

    issuer.edit(&id_token(7), &id_token(0));
    let error = token(&log_in(&issuer)).await.unwrap_err().to_string();
    assert!(error.contains("there is no refresh-token"), "{error}");
}

#[tokio::test]
async fn an_expired_or_refused_token_is_refreshed_and_saved() {
    for wants_client_in_form in [false, true] {
        let issuer = Issuer::start();
        issuer.state.lock().unwrap().wants_client_in_form = wants_client_in_form;
        let (before, auth) = (issuer.text(), log_in(&issuer));
        assert_eq!(token(&auth).await.unwrap(), id_token(1));
        assert_eq!(after_401(&auth).await, id_token(2));
        let expected = before.replace(&id_token(0), &id_token(2));
        assert_eq!(issuer.text(), expected.replace("hunter2/0", "hunter2/2"));
        assert_eq!(
            fs::read_dir(issuer.path.parent().unwrap()).unwrap().count(),
            1
        );
    }
}

#[tokio::test]
async fn clients_of_one_file_never_spend_a_refresh_token_twice() {
    let issuer = Issuer::start();
    let clients = [(); 4].map(|()| log_in(&issuer));
    let next = std::cell::Cell::new(0);
    let tokens = crowd(|| {
        let auth = clients[next.replace(next.get() + 1) % 4].clone();
        async move { token(&auth).await.unwrap() }
    });
    assert_eq!(tokens.await, vec![id_token(1); 64]);
    assert_eq!(after_401(&clients[0]).await, id_token(2));
    assert_eq!(after_401(&clients[1]).await, id_token(2));
    assert_eq!(after_401(&clients[1]).await, id_token(3));
}

#[tokio::test]
async fn tokens_that_cannot_be_saved_are_kept_in_memory() {
    let (issuer, log) = (Issuer::start(), Log::start());
    let mut permissions = fs::metadata(&issuer.path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&issuer.path, permissions).unwrap();
    let (before, config) = (issuer.text(), from_file(&issuer.path).unwrap());
    assert_eq!(token(&auth(config.clone())).await.unwrap(), id_token(1));
    let second = auth(config);
    assert_eq!(token(&second).await.unwrap(), id_token(1));
    assert_eq!(after_401(&second).await, id_token(2));
    assert_eq!(issuer.text(), before);
    let logged = log.take();
    assert!(
        logged.contains("read-only") && !logged.contains("hunter2"),
        "{logged}"
    );
}

#[tokio::test]
async fn a_new_refresh_token_is_saved_even_without_an_id_token() {
    let issuer = Issuer::start();
    issuer.state.lock().unwrap().omits_id_token = true;
    let error = token(&log_in(&issuer)).await.unwrap_err().to_string();
    assert!(error.contains("no id_token"), "{error}");
    assert!(issuer.text().contains("hunter2/1"));
}

#[tokio::test]
async fn a_bad_answer_is_explained_without_secrets() {
    let (issuer, log) = (Issuer::start(), Log::start());
    let redirect = format!("307 Temporary Redirect\r\nlocation: {}/other", issuer.url);
    for (status, body, why) in [
        (
            "400 Bad Request",
            r#"{"error":"invalid_grant","error_description":"hunter2"}"#,
            "(invalid_grant); log in again",
        ),
        ("500 hunter2", r#"{"error":"hunter2"}"#, "with 500"),
        (&redirect, "", "with 307"),
        ("200 OK", "hunter2", "no id_token"),
        ("200 OK", &"hunter2 ".repeat(200_000), "over 1 MiB"),
        ("200 OK", r#"{"id_token":"hunter2"}"#, "not a JWT"),
    ] {
        issuer.state.lock().unwrap().canned = Some((status.to_owned(), body.to_owned()));
        let config = from_file(&issuer.path).unwrap();
        let error = token(&auth(config.clone())).await.unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Auth);
        let shown = format!("{error} {error:?} {config:?} {}", log.take());
        assert!(
            shown.contains("user \"u\": auth-provider") && shown.contains(why),
            "{shown}"
        );
        assert!(!shown.contains("hunter2"), "{shown}");
        assert!(issuer.text().contains("hunter2/0"));
    }
}

#[tokio::test]
async fn a_refresh_token_goes_only_where_it_is_protected() {
    let issuer = Issuer::start();
    let refusal = async || token(&log_in(&issuer)).await.unwrap_err().to_string();
    issuer.state.lock().unwrap().token_endpoint = issuer.url.replace("https", "http");
    assert!(
        refusal()
            .await
            .contains("token_endpoint must start with https://")
    );

    issuer.edit(&issuer.url, "http://issuer.invalid");
    assert!(
        refusal()
            .await
            .contains("idp-issuer-url must start with https://")
    );

    let stranger = Issuer::start();
    issuer.edit("http://issuer.invalid", &stranger.url);
    assert!(refusal().await.contains("certificate"));
    assert_eq!(stranger.state.lock().unwrap().requests, 0);
}
