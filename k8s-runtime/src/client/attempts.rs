//! Sends one call's request, as often as its policy allows.

use super::body_timeout::BodyTimeout;
use super::observer::{Write, observe};
use super::response::Response;
use super::{Boxed, Pending};
use crate::client::request::{Accept, Request};
use crate::connect::transport::{Body, Urgent, lock};
use crate::connect::{Failure, Warning};
use crate::error::{Error, ErrorKind};
use bytes::Bytes;
use http::StatusCode;
use http::header::{AUTHORIZATION, WARNING};
use std::sync::{Arc, Mutex};
use std::time::Duration;
use tokio::time::{Instant, sleep, timeout, timeout_at};
use tracing::field::Empty;
use tracing::{Instrument, Span};

/// A body that is read as it is sent, and so can be sent once, even by a call's clones.
pub(crate) type Upload = Arc<Mutex<Option<Body>>>;

/// The attempts of one call. If reading a response's body fails, the reader passes that error to
/// [`recover`](Self::recover) and opens the call again, so one retry budget covers sending and reading.
pub(crate) struct Attempts {
    call: Pending,
    upload: Option<Upload>,
    write: Option<Box<dyn Write>>,
    span: Span,
    deadline: Option<Instant>,
    /// Moved up to the first send, so that logging in and the rate limit do not use up the budget.
    began: Instant,
    sent: u32,
    failed: u32,
    has_renewed_credentials: bool,
    /// An earlier attempt may have been applied, even if a later one is refused.
    may_have_taken_effect: bool,
}

impl Pending {
    /// The request, to name in later errors, and the head of a successful response.
    pub(crate) async fn open(self) -> Result<(Request, Response), Error> {
        let mut attempts = Attempts::new(self);
        let response = attempts.open().await?;
        Ok((attempts.into_request(), response))
    }
}

impl Attempts {
    pub fn new(call: Pending) -> Self {
        let request = &call.request;
        // The names are OpenTelemetry's. The query and the headers may hold secrets, and are left out.
        let span = tracing::debug_span!(
            target: "k8s_api",
            "request",
            call = %request,
            otel.kind = "client",
            http.request.method = %request.method,
            url.path = request.path(),
            http.request.resend_count = Empty,
            http.response.status_code = Empty,
            "error.type" = Empty,
        );
        Self {
            deadline: request
                .timeout
                .and_then(|timeout| Instant::now().checked_add(timeout)),
            write: observe(&call),
            call,
            upload: None,
            span,
            began: Instant::now(),
            sent: 0,
            failed: 0,
            has_renewed_credentials: false,
            may_have_taken_effect: false,
        }
    }

    /// Sends `upload` in place of the request's body.
    pub fn uploading(self, upload: Option<Upload>) -> Self {
        Self { upload, ..self }
    }

    fn can_send_again(&self) -> bool {
        (self.upload.as_ref()).is_none_or(|upload| lock(upload).is_some())
    }

    pub fn request(&self) -> &Request {
        &self.call.request
    }

    pub fn request_mut(&mut self) -> &mut Request {
        &mut self.call.request
    }

    pub fn falls_back_to_json(&mut self, error: &Error) -> bool {
        self.call.falls_back_to_json(error)
    }

    /// For the whole body of a successful response.
    pub fn note_answer(&mut self, body: &[u8]) {
        if let Some(write) = &mut self.write {
            write.answered(body);
        }
    }

    pub fn into_request(self) -> Request {
        self.call.request
    }

    /// The head of a successful response.
    #[inline(never)]
    pub fn open(&mut self) -> Boxed<'_, Response> {
        Box::pin(async move {
            loop {
                let response = self.exchange().await?;
                if response.head.status.is_success() {
                    return Ok(response);
                }
                let refusal = response.into_refusal().await;
                if !self.falls_back_to_json(&refusal) {
                    self.recover(refusal).await?;
                }
            }
        })
    }

    /// A successful response and its whole body.
    #[inline(never)]
    pub fn fetch(&mut self, is_one_object: bool) -> Boxed<'_, (Response, Bytes)> {
        Box::pin(async move {
            loop {
                let mut response = self.open().await?;
                match response.bytes(is_one_object).await {
                    Ok(body) => {
                        self.note_answer(&body);
                        return Ok((response, body));
                    }
                    Err(error) => self.recover(error).await?,
                }
            }
        })
    }

    /// The head of a response, whatever its status.
    pub async fn exchange(&mut self) -> Result<Response, Error> {
        loop {
            let span = self.span.clone();
            match self.send_with_credentials().instrument(span).await {
                Ok(response) => return Ok(response),
                Err(error) => self.recover(error).await?,
            }
        }
    }

    /// Waits until the next attempt is due, or gives `error` back if there is to be none.
    #[inline(never)]
    pub fn recover(&mut self, error: Error) -> Boxed<'_, ()> {
        Box::pin(async move {
            let mut error = self.call.request.blame(error);
            if let Some(write) = &mut self.write {
                write.failed(&error);
            }
            self.may_have_taken_effect |= error.may_have_taken_effect();
            if self.may_have_taken_effect {
                error = error.after_sending();
            }
            self.failed = self.failed.saturating_add(1);
            let Some(pause) = self.pause_after(&error) else {
                self.span
                    .record("error.type", tracing::field::debug(error.kind()));
                return Err(error.after_attempts(self.failed));
            };
            tracing::debug!(target: "k8s_api", parent: &self.span, %error, ?pause, "trying again");
            sleep(pause).await;
            Ok(())
        })
    }

    fn pause_after(&self, error: &Error) -> Option<Duration> {
        let Pending { client, request } = &self.call;
        let retry = request
            .retry
            .as_ref()
            .unwrap_or(&client.config().policy.retry);
        let pause = retry.pause_after(&Failure::new(error, self.failed, self.began.elapsed()))?;
        let remaining = self
            .deadline
            .map(|end| end.saturating_duration_since(Instant::now()));
        remaining
            .is_none_or(|remaining| pause < remaining)
            .then_some(pause)
            .filter(|_| self.can_send_again())
    }

    /// A 401 means that nothing was done, so newer credentials get one try, whatever the verb or the policy.
    async fn send_with_credentials(&mut self) -> Result<Response, Error> {
        let client = self.call.client.clone();
        loop {
            let request = client.prepare(&self.call.request)?;
            let has_own_credentials = request.headers().contains_key(AUTHORIZATION);
            if let Some(limit) = &client.0.rate_limit
                && !self.call.request.is_urgent
            {
                self.before_deadline("the rate limit", limit.turn()).await?;
            }
            let Some(auth) = &client.0.auth else {
                return self.send(request).await;
            };
            let snapshot = self
                .before_deadline("credentials", auth.fresh_credentials())
                .await??;
            let response = self.send(request).await?;
            if response.head.status != StatusCode::UNAUTHORIZED
                || has_own_credentials
                || std::mem::replace(&mut self.has_renewed_credentials, true)
                || !self
                    .before_deadline("credentials", Box::pin(auth.renew(&snapshot)))
                    .await??
                || !self.can_send_again()
            {
                return Ok(response);
            }
        }
    }

    async fn before_deadline<T>(
        &self,
        what: &str,
        wait: impl Future<Output = T>,
    ) -> Result<T, Error> {
        let Some(deadline) = self.deadline else {
            return Ok(wait.await);
        };
        timeout_at(deadline, wait).await.map_err(|_| {
            Error::new(
                ErrorKind::Timeout,
                format!("the call's time ran out while it waited for {what}"),
            )
        })
    }

    async fn send(&mut self, prepared: http::Request<Bytes>) -> Result<Response, Error> {
        let mut prepared = prepared.map(Body::from);
        if let Some(upload) = &self.upload {
            let spent = || {
                Error::new(
                    ErrorKind::InvalidRequest,
                    "its streamed body has been sent already",
                )
            };
            *prepared.body_mut() = lock(upload).take().ok_or_else(spent)?;
        }
        let now = Instant::now();
        if self.sent == 0 {
            self.began = now;
        } else {
            self.span.record("http.request.resend_count", self.sent);
        }
        self.sent = self.sent.saturating_add(1);
        if let Some(write) = &mut self.write {
            write.sent();
        }

        let Pending { client, request } = &self.call;
        let config = client.config();
        let limit = request.timeout.unwrap_or(config.policy.response_timeout);
        // No answer is due before an upload has ended.
        let default = if self.upload.is_some() {
            Duration::MAX
        } else {
            limit
        };
        let remaining = self
            .deadline
            .map_or(default, |end| end.saturating_duration_since(now));
        if request.is_urgent {
            prepared.extensions_mut().insert(Urgent(remaining / 2));
        }
        let response = timeout(remaining, client.0.service.send(prepared))
            .await
            .unwrap_or_else(|_| {
                let message = format!("no answer within {limit:?}");
                Err(Error::new(ErrorKind::Timeout, message).after_sending())
            });
        #[cfg(feature = "controller")]
        (client.0.tally).add(
            &request.method,
            response.as_ref().ok().map(http::Response::status),
        );
        let response = response?;
        self.span
            .record("http.response.status_code", response.status().as_u16());
        self.pass_on_warnings(response.headers());

        // A server has a whole object before it starts to send it, so a long gap means a dead connection.
        // A log or a proxied backend may rightly pause.
        let idle_timeout = match request.timeout {
            None if request.accept != Accept::Anything => {
                limit.min(config.connection.dead_connection_timeout)
            }
            _ => limit,
        };
        Ok(Response::new(
            response,
            request,
            config.policy.limits,
            BodyTimeout::new(self.deadline, Some(idle_timeout)),
            self.span.clone(),
        ))
    }

    fn pass_on_warnings(&self, headers: &http::HeaderMap) {
        let Pending { client, request } = &self.call;
        let handler = request.warning_handler.as_ref().or(client
            .config()
            .policy
            .warning_handler
            .as_ref());
        for header in headers.get_all(WARNING) {
            for warning in Warning::all_in(header.as_bytes(), request) {
                match handler {
                    Some(handle) => handle(&warning),
                    None => tracing::warn!(target: "k8s_api", "{warning}"),
                }
            }
        }
    }
}
