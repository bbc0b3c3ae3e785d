//! Requests whose response is passed on as it is.

use super::{CallFuture, Pending};
use crate::client::request::Request;
use crate::client::{Attempts, Client, Items, Refill, Response};
use crate::error::Error;
use bytes::Bytes;
use std::collections::VecDeque;

/// Any HTTP request to the API server. Awaiting it gives the response, whatever its status.
#[must_use = "a call does nothing until it is awaited"]
pub struct RawCall {
    call: Pending,
}
builder!(RawCall);

impl Client {
    /// Sends a request as it is, with this client's credentials, retries and time limits.
    ///
    /// Its URI is a path and a query, and its body is JSON unless it says otherwise. None of the
    /// guards of typed calls apply.
    ///
    /// ```no_run
    /// # async fn ready(client: k8s_api::client::Client) -> Result<(), Box<dyn std::error::Error>> {
    /// # use k8s_api::deps::http::Request;
    /// let response = client.request(Request::get("/readyz?verbose").body("")?).await?;
    /// println!("{} {:?}", response.status(), response.headers().get("audit-id"));
    /// # Ok(()) }
    /// ```
    pub fn request(&self, request: http::Request<impl Into<Bytes>>) -> RawCall {
        RawCall {
            call: Pending {
                client: self.clone(),
                request: Request::raw(request.map(Into::into)),
            },
        }
    }
}

impl RawCall {
    /// The response with its body as it arrives, which may be silent for any time.
    ///
    /// A status is never a reason to try again here.
    pub fn chunks(self) -> CallFuture<Result<http::Response<Items<Bytes>>, Error>> {
        Box::pin(async move {
            let mut attempts = Attempts::new(self.call);
            let response = attempts.exchange().await?;
            let head = response.head.clone();
            let body = chunks(attempts.into_request(), response);
            Ok(http::Response::from_parts(head, body))
        })
    }
}

impl IntoFuture for RawCall {
    type Output = Result<http::Response<Bytes>, Error>;
    type IntoFuture = CallFuture<Self::Output>;

    #[inline]
    fn into_future(self) -> Self::IntoFuture {
        let refusal = |response: &Response, body: &[u8]| Some(response.refusal_in(body));
        Box::pin(async move { Ok(whole_response(Attempts::new(self.call), refusal).await?.0) })
    }
}

/// Reads a whole response, with retries. Returns the last one, with the error that `refusal` found in it, if any.
pub(super) async fn whole_response(
    mut attempts: Attempts,
    refusal: fn(&Response, &[u8]) -> Option<Error>,
) -> Result<(http::Response<Bytes>, Option<Error>), Error> {
    loop {
        let mut response = attempts.exchange().await?;
        let body = match response.bytes(false).await {
            Ok(body) => body,
            Err(error) => {
                attempts.recover(error).await?;
                continue;
            }
        };
        let mut error = None;
        if response.head.status.is_success() {
            attempts.note_answer(&body);
        } else if let Some(refused) = refusal(&response, &body) {
            match attempts.recover(refused).await {
                Ok(()) => continue,
                Err(last) => error = Some(last),
            }
        }
        return Ok((http::Response::from_parts(response.head, body), error));
    }
}

pub(super) fn chunks(request: Request, response: Response) -> Items<Bytes> {
    chunks_after(Bytes::new(), request, response)
}

/// Streams a body whose first bytes, `start`, have already been read.
pub(super) fn chunks_after(start: Bytes, request: Request, mut response: Response) -> Items<Bytes> {
    response.allow_silence(None);
    Items::new(Chunks {
        start,
        request,
        response,
    })
}

struct Chunks {
    start: Bytes,
    request: Request,
    response: Response,
}

impl Refill for Chunks {
    type Item = Bytes;

    async fn refill(&mut self, batch: &mut VecDeque<Result<Bytes, Error>>) -> Result<bool, Error> {
        let chunk = match std::mem::take(&mut self.start) {
            start if start.is_empty() => self.response.chunk().await,
            start => Ok(Some(start)),
        };
        batch.extend(chunk.map_err(|error| self.request.blame(error))?.map(Ok));
        Ok(!batch.is_empty())
    }
}
