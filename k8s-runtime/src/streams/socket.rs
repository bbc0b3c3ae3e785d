//! Upgrades a call's request to a WebSocket.

use crate::client::request::Request;
use crate::client::{Attempts, Boxed, Pending, Response};
use crate::error::{Error, ErrorKind};
use http::StatusCode;
use http::header::{CONTENT_LENGTH, SEC_WEBSOCKET_ACCEPT, SEC_WEBSOCKET_PROTOCOL};
use hyper::upgrade::{OnUpgrade, Upgraded};
use hyper_util::rt::TokioIo;
use std::time::Duration;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::handshake::{client::generate_key, derive_accept_key};
use tokio_tungstenite::tungstenite::protocol::{Role, WebSocketConfig};

pub(super) const V4: &str = "v4.channel.k8s.io";
/// Adds the closing of standard input.
pub(super) const V5: &str = "v5.channel.k8s.io";
/// Servers send 32 KiB at most.
const LARGEST_MESSAGE: usize = 4 << 20;

pub(super) struct Socket {
    pub stream: WebSocketStream<TokioIo<Upgraded>>,
    pub protocol: &'static str,
    pub request: Request,
    pub dead_connection_timeout: Duration,
}

pub(super) fn open(mut call: Pending, offered: &'static [&'static str]) -> Boxed<'static, Socket> {
    let key = generate_key();
    for (name, value) in [
        ("connection", "Upgrade"),
        ("upgrade", "websocket"),
        ("sec-websocket-version", "13"),
        ("sec-websocket-key", &key),
        ("sec-websocket-protocol", &offered.join(", ")),
    ] {
        call.request.add_header(name, value);
    }
    let dead_connection_timeout = call.client.config().connection.dead_connection_timeout;
    Box::pin(async move {
        let mut attempts = Attempts::new(call);
        let response = loop {
            let response = attempts.exchange().await?;
            if response.head.status == StatusCode::SWITCHING_PROTOCOLS {
                break response;
            }
            attempts.recover(refusal(response, offered).await).await?;
        };
        let request = attempts.into_request();
        let (upgraded, protocol) = upgrade(response, &key, offered)
            .await
            .map_err(|error| request.blame(error.after_sending()))?;
        let limits = WebSocketConfig::default()
            .read_buffer_size(64 << 10)
            .max_frame_size(Some(LARGEST_MESSAGE))
            .max_message_size(Some(LARGEST_MESSAGE));
        let io = TokioIo::new(upgraded);
        Ok(Socket {
            stream: WebSocketStream::from_raw_socket(io, Role::Client, Some(limits)).await,
            protocol,
            request,
            dead_connection_timeout,
        })
    })
}

async fn refusal(response: Response, offered: &[&str]) -> Error {
    let head = &response.head;
    // A server that speaks none of the offered protocols answers 403 with neither a body nor a content type.
    let is_bare = !head.headers.contains_key(http::header::CONTENT_TYPE)
        && (head.headers.get(CONTENT_LENGTH)).is_none_or(|length| length == "0");
    let message = match head.status {
        StatusCode::FORBIDDEN if is_bare && offered == [V5] => {
            format!("the server does not speak {V5}, without which standard input cannot be closed")
        }
        StatusCode::FORBIDDEN if is_bare => {
            format!("the server does not speak {}", offered.join(" or "))
        }
        status if status.is_success() => {
            format!("the answer is {status} and no WebSocket, which a proxy may have prevented")
        }
        _ => return response.into_refusal().await,
    };
    Error::new(ErrorKind::Protocol, message)
}

async fn upgrade(
    mut response: Response,
    key: &str,
    offered: &[&'static str],
) -> Result<(Upgraded, &'static str), Error> {
    let protocol_error = |why: &str| Error::new(ErrorKind::Protocol, why);
    let headers = &response.head.headers;
    let says = |name, expected: &str| headers.get(name).is_some_and(|value| value == expected);
    if !says(SEC_WEBSOCKET_ACCEPT, &derive_accept_key(key.as_bytes())) {
        return Err(protocol_error("the server's WebSocket handshake is wrong"));
    }
    let protocol = (offered.iter())
        .find(|protocol| says(SEC_WEBSOCKET_PROTOCOL, protocol))
        .ok_or_else(|| {
            protocol_error("the server chose a WebSocket protocol that was not offered")
        })?;
    let upgraded = (response.head.extensions.remove::<OnUpgrade>())
        .ok_or_else(|| {
            protocol_error("a tower layer or service did not pass the upgraded connection on")
        })?
        .await
        .map_err(|cause| Error::new(ErrorKind::Network, "the upgrade failed").with_source(cause))?;
    Ok((upgraded, protocol))
}
