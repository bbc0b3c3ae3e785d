use std::fs;

use super::{BearerToken, REREAD_AFTER};
use crate::config::Config;

#[tokio::test(start_paused = true)]
async fn a_token_file_is_read_again_when_old_or_refused() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("token");
    fs::write(&path, "first\n").unwrap();
    let config = Config::new("https://cluster.invalid")
        .unwrap()
        .with_token_file(&path);
    let token = BearerToken::new(&config.login.token.unwrap()).unwrap();

    fs::write(&path, "second").unwrap();
    assert_eq!(token.header(), "Bearer first");
    tokio::time::advance(REREAD_AFTER).await;
    assert_eq!(token.header(), "Bearer second");

    fs::write(&path, "third").unwrap();
    token.refused();
    assert_eq!(token.header(), "Bearer third");

    // A file caught in the middle of a rewrite must not cost the working token.
    fs::write(&path, "").unwrap();
    token.refused();
    assert_eq!(token.header(), "Bearer third");
    assert!(!format!("{:?}", token.header()).contains("third"));
}
