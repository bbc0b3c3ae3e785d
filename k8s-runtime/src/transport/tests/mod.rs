mod credentials;
mod http1;
mod http2;

use bytes::Bytes;
use http::{Request, Response};

use super::Body;
use crate::client::Client;
use crate::config::Config;
use crate::error::Error;

/// Sends one request on a new client.
async fn send(config: Config, request: Request<Bytes>) -> Result<Response<Body>, Error> {
    Client::new(config)?.send_once(request).await
}
