//! Speaks HTTP/1.1 over a stream that is open.

use hyper::client::conn::http1::{Builder, SendRequest};
use hyper_util::rt::TokioIo;

use super::{Body, LARGEST_HEAD, Stream, spawn};
use crate::error::{Error, ErrorKind};

/// A server sends a header for each warning, and there may be one for each field of an object.
const MOST_HEADERS: usize = 2048;

pub(super) type Sender = SendRequest<Body>;

/// A task of the current runtime drives the connection from then on.
pub(super) async fn start(stream: Stream, title_case_headers: bool) -> Result<Sender, Error> {
    let (sender, driver) = Builder::new()
        .title_case_headers(title_case_headers)
        .max_headers(MOST_HEADERS)
        .max_buf_size(LARGEST_HEAD)
        .handshake(TokioIo::new(stream))
        .await
        .map_err(|cause| Error::new(ErrorKind::Connect, "HTTP did not start").with_source(cause))?;
    // A failure of a driver reaches the requests that are using its connection.
    spawn(Box::pin(async { drop(driver.with_upgrades().await) }));
    Ok(sender)
}
