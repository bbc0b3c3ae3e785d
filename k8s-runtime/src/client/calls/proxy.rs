//! The call that goes through the API server to a pod, service or node.

use super::raw::{chunks_after, whole_response};
use super::{CallFuture, HasRequest, Pending, SharedBuilder};
use crate::client::request::{Payload, Request};
use crate::client::{Attempts, Body, Client, Items, Response, Upload};
use crate::error::Error;
use bytes::Bytes;
use std::sync::{Arc, Mutex};

/// Sends a request through the API server to a pod, service or node.
///
/// Awaiting it gives the backend's response, whatever its status. Only a failure `Status`, which
/// is how the API server refuses, is an error.
#[must_use = "a call does nothing until it is awaited"]
pub struct ProxyCall {
    call: Pending,
    upload: Option<Upload>,
}
builder!(ProxyCall { upload });

impl ProxyCall {
    setters! {
        /// The API's query parameter `path`. To choose the backend's path, use `proxy` or a `_with_path` operation.
        path(text) => "path";
    }

    /// The body: bytes, text, or a [`Body`] that is streamed. Give its type with [`header`](super::CallExt::header).
    ///
    /// A streamed body is sent once, so its call is not retried. Only the call's own `timeout` limits its upload.
    pub fn body(mut self, body: impl Into<Body>) -> Self {
        let body = body.into();
        let bytes = body.as_bytes().cloned();
        self.upload = bytes.is_none().then(|| Arc::new(Mutex::new(Some(body))));
        self.__request_mut().body = Some(Payload::opaque(bytes.unwrap_or_default()));
        self
    }

    /// The response with its body as it arrives, which may be silent for any time.
    pub fn chunks(self) -> CallFuture<Result<http::Response<Items<Bytes>>, Error>> {
        Box::pin(async move {
            let mut attempts = Attempts::new(self.call).uploading(self.upload);
            loop {
                let mut response = attempts.exchange().await?;
                let start = response.start_of_refusal().await;
                let start = start.map_err(|error| attempts.request().blame(error))?;
                if let Some(error) = refusal(&response, &start) {
                    attempts.recover(error).await?;
                    continue;
                }
                let head = response.head.clone();
                let body = chunks_after(start, attempts.into_request(), response);
                return Ok(http::Response::from_parts(head, body));
            }
        })
    }
}

fn refusal(response: &Response, body: &[u8]) -> Option<Error> {
    Some(response.refusal(response.status_in(body)?))
}

impl SharedBuilder for ProxyCall {
    fn from_request(client: &Client, request: Request) -> Self {
        Self {
            call: Pending::untyped(client, request),
            upload: None,
        }
    }
}

impl IntoFuture for ProxyCall {
    type Output = Result<http::Response<Bytes>, Error>;
    type IntoFuture = CallFuture<Self::Output>;

    #[inline]
    fn into_future(self) -> Self::IntoFuture {
        Box::pin(async move {
            let attempts = Attempts::new(self.call).uploading(self.upload);
            let (response, error) = whole_response(attempts, refusal).await?;
            error.map_or(Ok(response), Err)
        })
    }
}
