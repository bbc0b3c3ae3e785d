mod credentials;
mod environment;
mod http1;
mod http2;
mod identity;
mod peers;
mod proxied;
mod proxies;
mod proxy_faults;
mod streams;
mod trust;

use std::path::{Path, PathBuf};
use std::time::Duration;

use bytes::Bytes;
use http::{Request, Response};

use super::Body;
use crate::client::Client;
use crate::connect::config::Config;
use crate::error::{Error, ErrorKind};
use crate::testing::fixtures::{get, post, read_all};

/// For what must happen soon, on a machine that may be busy.
const PATIENCE: Duration = Duration::from_secs(30);

/// Sends one request on a new client.
async fn send(config: Config, request: Request<Bytes>) -> Result<Response<Body>, Error> {
    Client::new(config)?.send_once(request).await
}

/// The body of the answer to a `GET /`, on a new client.
async fn fetch(config: Config) -> String {
    text(send(config, get("/")).await.unwrap()).await
}

async fn text(response: Response<Body>) -> String {
    String::from_utf8(read_all(response.into_body()).await.unwrap()).unwrap()
}

/// Asserts that a write fails in this way, and is known not to have happened.
async fn assert_refused(config: Config, kind: ErrorKind, words: &str) -> Error {
    let error = send(config, post("/", "body".into())).await.unwrap_err();
    assert!(
        error.kind() == kind && error.to_string().contains(words),
        "{error:?} is not {kind:?}: {words}"
    );
    assert!(!error.may_have_taken_effect(), "{error}");
    assert_eq!(
        error.is_retryable(),
        matches!(kind, ErrorKind::Connect | ErrorKind::Timeout)
    );
    error
}

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("testdata/tls")
        .join(name)
}

fn fixture_text(name: &str) -> String {
    std::fs::read_to_string(fixture(name)).unwrap()
}
