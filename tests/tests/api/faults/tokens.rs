//! Token files that change, and where a token may go.

use super::{found, maps};
use k8s_api::core::v1::ConfigMap;
use k8s_api::error::ErrorKind;
use k8s_tests::mock::{Mock, Reply};
use std::fs;
use tempfile::NamedTempFile;

async fn accepting(header: &'static str) -> Mock {
    Mock::start(move |request| match request.header("authorization") {
        Some(given) if given == header => found(),
        _ => Reply::failure(401, "Unauthorized", "Unauthorized"),
    })
    .await
}

fn tokens_sent(mock: &Mock) -> Vec<String> {
    let requests = mock.take_requests().into_iter();
    requests
        .map(|request| {
            request
                .header("authorization")
                .unwrap()
                .replace("Bearer ", "")
        })
        .collect()
}

#[tokio::test]
async fn a_rotated_token_is_read_on_a_401_and_tried_once() {
    let (mock, file) = (accepting("Bearer new").await, NamedTempFile::new().unwrap());
    fs::write(&file, "old").unwrap();
    let maps = maps(mock.config().with_token_file(file.path()));
    let create = async || {
        maps.create(&ConfigMap::named("a"))
            .await
            .map(drop)
            .map_err(|error| error.kind())
    };

    assert_eq!(create().await, Err(ErrorKind::Unauthorized));
    assert_eq!(tokens_sent(&mock), ["old"]);

    fs::write(&file, "also-wrong").unwrap();
    assert_eq!(create().await, Err(ErrorKind::Unauthorized));
    assert_eq!(tokens_sent(&mock), ["old", "also-wrong"]);

    fs::write(&file, "new").unwrap();
    assert_eq!((create().await, create().await), (Ok(()), Ok(())));
    assert_eq!(tokens_sent(&mock), ["also-wrong", "new", "new"]);
}

#[tokio::test]
async fn a_token_file_may_end_in_a_newline() {
    let (mock, file) = (
        accepting("Bearer token").await,
        NamedTempFile::new().unwrap(),
    );
    for text in ["token\n", "token\r\n"] {
        fs::write(&file, text).unwrap();
        maps(mock.config().with_token_file(file.path()))
            .get("a")
            .await
            .unwrap();
        assert_eq!(tokens_sent(&mock), ["token"]);
    }
}

#[tokio::test]
async fn a_token_does_not_follow_a_redirect() {
    let elsewhere = Mock::start(|_| found()).await;
    let location = format!("{}/login?code=hunter2", elsewhere.config().server());
    for code in [301, 302, 307, 308] {
        let mock = Mock::replying([Reply::status(code).header("location", &location)]).await;
        let error = maps(mock.config().with_token("token"))
            .get("a")
            .await
            .unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Redirect);
        assert!(!error.to_string().contains("hunter2"), "{error}");
    }
    assert!(elsewhere.take_requests().is_empty());
}
