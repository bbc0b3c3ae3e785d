//! Reading a response, within limits of time and size.

use super::body_timeout::BodyTimeout;
use super::gzip::{Gunzip, Inflated};
use crate::client::request::{Accept, Request};
use crate::connect::config::Limits;
use crate::connect::transport::Body;
use crate::error::{Error, ErrorKind, one_line};
use crate::object::Object;
use crate::wire::codec::{Format, json};
use crate::wire::meta_v1::Status;
use crate::wire::parse_error::shortened;
use bytes::Bytes;
use http::header::{CONTENT_ENCODING, CONTENT_LENGTH, CONTENT_TYPE, DATE, LOCATION, RETRY_AFTER};
use jiff::fmt::rfc2822::DateTimeParser;
use std::future::poll_fn;
use std::task::{Context, Poll, ready};
use std::time::Duration;
use tracing::Span;

/// A `Status` can quote a whole object. Anything longer is not one.
const REFUSAL_LIMIT: usize = 8 << 20;
const PAGE_TEXT_SHOWN: usize = 300;

pub(crate) struct Response {
    pub head: http::response::Parts,
    body: Body,
    gunzip: Option<Box<Gunzip>>,
    pub limits: Limits,
    timeout: BodyTimeout,
    /// The call's span lasts as long as its response.
    _span: Span,
}

impl Response {
    pub fn new(
        response: http::Response<Body>,
        request: &Request,
        limits: Limits,
        timeout: BodyTimeout,
        span: Span,
    ) -> Self {
        let (head, body) = response.into_parts();
        let is_gzip = head
            .headers
            .get(CONTENT_ENCODING)
            .is_some_and(|encoding| encoding.as_bytes().eq_ignore_ascii_case(b"gzip"));
        let gunzip =
            (is_gzip && request.accept != Accept::Anything).then(|| Box::new(Gunzip::new()));
        Self {
            head,
            body,
            gunzip,
            limits,
            timeout,
            _span: span,
        }
    }

    /// For a body that is read at the caller's pace.
    pub fn forget_deadline(&mut self) {
        self.timeout.deadline = None;
    }

    /// For a stream that may rightly say nothing for a long time.
    pub fn allow_silence(&mut self, idle_timeout: Option<Duration>) {
        self.timeout = BodyTimeout::new(None, idle_timeout);
    }

    fn header(&self, name: http::HeaderName) -> Option<&str> {
        self.head.headers.get(name)?.to_str().ok()
    }

    pub fn format(&self) -> Result<Format, Error> {
        let media_type = self
            .header(CONTENT_TYPE)
            .unwrap_or_default()
            .split(';')
            .next()
            .unwrap_or_default()
            .trim()
            .to_ascii_lowercase();
        match media_type.as_str() {
            "application/vnd.kubernetes.protobuf" => Ok(Format::Protobuf),
            // Go's servers label JSON as plain text unless a handler says otherwise.
            "" | "application/json" | "text/plain" => Ok(Format::Json),
            other if other.ends_with("+json") => Ok(Format::Json),
            other => {
                let message = format!(
                    "the answer is {:?}, so this may not be a Kubernetes API server",
                    shortened(other, 80)
                );
                Err(Error::new(ErrorKind::Protocol, message).after_sending())
            }
        }
    }

    pub async fn chunk(&mut self) -> Result<Option<Bytes>, Error> {
        poll_fn(|context| self.poll_chunk(context)).await
    }

    pub fn poll_chunk(&mut self, context: &mut Context<'_>) -> Poll<Result<Option<Bytes>, Error>> {
        let mut as_sent = || self.timeout.poll_chunk(&mut self.body, context);
        let Some(gunzip) = &mut self.gunzip else {
            return as_sent();
        };
        loop {
            match gunzip.step()? {
                Inflated::Output(chunk) => return Poll::Ready(Ok(Some(chunk))),
                Inflated::End => return Poll::Ready(Ok(None)),
                Inflated::NeedsInput => gunzip.give(ready!(as_sent())?),
            }
        }
    }

    /// The whole body. `is_one_object` picks the lower of the two limits.
    pub async fn bytes(&mut self, is_one_object: bool) -> Result<Bytes, Error> {
        let limit = if is_one_object {
            self.limits.object.min(self.limits.response)
        } else {
            self.limits.response
        };
        self.check_declared_length(limit)?;
        match self.up_to(limit).await? {
            bytes if bytes.len() > limit => Err(too_large("the response", limit)),
            bytes => Ok(bytes),
        }
    }

    pub fn check_declared_length(&self, limit: usize) -> Result<(), Error> {
        match self
            .header(CONTENT_LENGTH)
            .and_then(|length| length.parse::<u64>().ok())
        {
            Some(length) if length > limit as u64 => Err(too_large("the response", limit)),
            _ => Ok(()),
        }
    }

    /// The whole body, or a start of it that is longer than `limit`.
    async fn up_to(&mut self, limit: usize) -> Result<Bytes, Error> {
        let first = self.chunk().await?.unwrap_or_default();
        if first.len() > limit {
            return Ok(first);
        }
        let Some(second) = self.chunk().await? else {
            return Ok(first);
        };
        let mut whole = [first, second].concat();
        while whole.len() <= limit
            && let Some(chunk) = self.chunk().await?
        {
            whole.extend_from_slice(&chunk);
        }
        Ok(whole.into())
    }

    /// The `Status` that `body` is, if it is one.
    pub fn status_in(&self, body: &[u8]) -> Option<Status> {
        let format = self.format().ok().filter(|format| format.is_status(body))?;
        match format {
            Format::Json => json::from_slice(body).ok(),
            Format::Protobuf => Status::from_protobuf(body).ok(),
        }
    }

    /// As much of the body as it takes to tell whether it is a failure `Status`.
    pub async fn start_of_refusal(&mut self) -> Result<Bytes, Error> {
        let is_object =
            (self.header(CONTENT_TYPE)).is_some_and(|text| text.starts_with("application/"));
        match !self.head.status.is_success() && is_object && self.format().is_ok() {
            true => self.up_to(REFUSAL_LIMIT).await,
            false => Ok(Bytes::new()),
        }
    }

    pub async fn into_refusal(mut self) -> Error {
        // The status line has already said what happened, so a body that breaks off changes nothing.
        let body = self.up_to(REFUSAL_LIMIT).await.unwrap_or_default();
        self.refusal_in(&body)
    }

    pub fn refusal_in(&self, body: &[u8]) -> Error {
        self.refusal(
            self.status_in(body)
                .unwrap_or_else(|| self.status_for_page(body)),
        )
    }

    pub fn refusal(&self, status: Status) -> Error {
        let retry_after = self
            .header(RETRY_AFTER)
            .and_then(|text| self.delay(text.trim()));
        Error::from_response(status, self.head.status.as_u16(), retry_after)
    }

    /// `Retry-After` is seconds or, from a proxy, a date. That goes by the sender's clock, if it gave it.
    fn delay(&self, text: &str) -> Option<Duration> {
        if !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit()) {
            return Some(Duration::from_secs(text.parse().unwrap_or(u64::MAX)));
        }
        let date = |text: &str| DateTimeParser::new().parse_timestamp(text).ok();
        let now = self
            .header(DATE)
            .and_then(date)
            .unwrap_or_else(jiff::Timestamp::now);
        Some(
            date(text)?
                .duration_since(now)
                .try_into()
                .unwrap_or_default(),
        )
    }

    /// Stands in for the `Status` that a proxy or load balancer did not send.
    fn status_for_page(&self, body: &[u8]) -> Status {
        let text = match self.header(LOCATION) {
            Some(location) if self.head.status.is_redirection() => format!(
                "redirected to {}",
                location.split('?').next().unwrap_or_default()
            ),
            _ => one_line(&String::from_utf8_lossy(
                &body[..body.len().min(8 * PAGE_TEXT_SHOWN)],
            )),
        };
        let message = if text.is_empty() {
            self.head
                .status
                .canonical_reason()
                .unwrap_or_default()
                .to_owned()
        } else {
            shortened(&text, PAGE_TEXT_SHOWN)
        };
        Status::default()
            .with_status("Failure")
            .with_code(self.head.status.as_u16().into())
            .with_message(message)
    }
}

pub(crate) fn too_large(what: &str, limit: usize) -> Error {
    Error::new(
        ErrorKind::TooLarge,
        format!("{what} is over the limit of {limit} bytes"),
    )
    .after_sending()
}
