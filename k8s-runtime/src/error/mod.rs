//! How calls fail.

mod kind;
#[cfg(feature = "client")]
#[doc(hidden)]
pub mod panic;
mod redact;
#[cfg(test)]
mod tests;
mod typed;

pub use kind::ErrorKind;
pub use typed::{CreateError, DeleteError, GetError, PatchError, ReplaceError};

use crate::wire::codec::CodecError;
use crate::wire::meta_v1::{ObjectMeta, Status};
use crate::wire::parse_error::{ParseError, shortened};
use std::fmt;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

/// Room for a validation message that names many fields, but not for a whole object.
const LONGEST_MESSAGE: usize = 2000;
/// An error may give itself as its source.
const MOST_CAUSES: usize = 32;

/// Any failure. Its text is one line that names the verb, the object and the cause.
///
/// # Examples
///
/// ```no_run
/// use k8s_api::{ErrorKind, core::v1::Namespace, prelude::*};
///
/// # async fn example(client: Client) -> Result<(), k8s_api::Error> {
/// match client.api::<Namespace>().create(&Namespace::named("prod")).await {
///     Ok(_) => println!("created"),
///     Err(error) if error.kind() == ErrorKind::AlreadyExists => println!("there already"),
///     Err(error) if error.may_have_taken_effect() => println!("look before you try again: {error}"),
///     Err(error) => return Err(error),
/// }
/// # Ok(()) }
/// ```
#[derive(Clone)]
pub struct Error(Box<Details>);

#[derive(Clone)]
struct Details {
    kind: ErrorKind,
    /// The call that failed, such as `get deployments.apps "prod/web"`.
    call: Option<String>,
    message: String,
    /// It is only ever read, so a panic cannot leave it half changed.
    source: Option<Arc<AssertUnwindSafe<Box<dyn std::error::Error + Send + Sync>>>>,
    status: Option<Arc<Status>>,
    code: Option<u16>,
    retry_after: Option<Duration>,
    field_path: Option<String>,
    object: Option<Arc<ObjectMeta>>,
    /// The server may have received the request and did not say that it refused it.
    outcome_is_unknown: bool,
    is_read_only: bool,
    /// The answer was protobuf with a field that the type lacks.
    #[cfg(feature = "client")]
    needs_json: bool,
}

impl Error {
    /// An error of your own, for a mock, a credentials provider or a test.
    ///
    /// # Examples
    ///
    /// ```
    /// use k8s_api::{Error, ErrorKind};
    ///
    /// let error = Error::new(ErrorKind::Auth, "the vault is sealed");
    /// assert_eq!(error.kind(), ErrorKind::Auth);
    /// assert_eq!(error.code(), None);
    /// ```
    pub fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self(Box::new(Details {
            kind,
            call: None,
            message: one_line(&message.into()),
            source: None,
            status: None,
            code: None,
            retry_after: None,
            field_path: None,
            object: None,
            outcome_is_unknown: false,
            is_read_only: false,
            #[cfg(feature = "client")]
            needs_json: false,
        }))
    }

    /// Adds the text of `source` and of its own causes, and gives it as [`source`](std::error::Error::source).
    #[must_use]
    pub fn with_source(
        mut self,
        source: impl Into<Box<dyn std::error::Error + Send + Sync>>,
    ) -> Self {
        let source = source.into();
        self.0.message = with_causes(self.0.message, &*source);
        self.0.source = Some(Arc::new(AssertUnwindSafe(source)));
        self
    }

    /// Which kind of failure this is.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The server's `Status`, if it refused the request. An answer that was not a `Status`, such
    /// as a proxy's error page, is given as one.
    ///
    /// # Examples
    ///
    /// ```no_run
    /// # async fn example(error: k8s_api::Error) -> Result<(), k8s_api::Error> {
    /// for cause in error.status().into_iter().flat_map(|status| status.details().causes()) {
    ///     println!("{:?}: {:?}", cause.field, cause.message);
    /// }
    /// # Ok(()) }
    /// ```
    pub fn status(&self) -> Option<&Status> {
        self.0.status.as_deref()
    }

    /// The HTTP status code, if the server refused the request.
    pub fn code(&self) -> Option<u16> {
        self.0.code
    }

    /// Whether a write may have happened although the call failed. Never so for a read.
    pub fn may_have_taken_effect(&self) -> bool {
        self.0.outcome_is_unknown && !self.0.is_read_only
    }

    /// Whether the same request is safe to send again, and may then succeed.
    pub fn is_retryable(&self) -> bool {
        use ErrorKind::{
            Connect, GatewayTimeout, Network, ServerTimeout, ServiceUnavailable, Timeout,
            TooManyRequests,
        };
        let is_passing = matches!(
            self.0.kind,
            Connect
                | Network
                | Timeout
                | TooManyRequests
                | ServiceUnavailable
                | ServerTimeout
                | GatewayTimeout
        ) || self
            .0
            .code
            .is_some_and(|code| code == 502 || (code >= 500 && self.0.retry_after.is_some()));
        is_passing && !self.may_have_taken_effect()
    }

    /// How long the server asked to be left alone.
    pub fn retry_after(&self) -> Option<Duration> {
        self.0.retry_after
    }

    /// The path of the field that did not decode, such as `spec.containers[0].image`.
    pub fn field_path(&self) -> Option<&str> {
        self.0.field_path.as_deref()
    }

    /// The metadata of the object that did not decode, where that much could be read.
    pub fn object(&self) -> Option<&ObjectMeta> {
        self.0.object.as_deref()
    }

    #[cfg(feature = "yaml")]
    pub(crate) fn at_field(mut self, path: String) -> Self {
        self.0.field_path = Some(path);
        self
    }

    fn refusal(mut status: Status, code: u16, retry_after: Option<Duration>) -> Self {
        redact::hide_quoted_objects(&mut status);
        let kind = ErrorKind::of(&status, code);
        let said = shortened(
            status
                .message
                .as_deref()
                .filter(|message| !message.is_empty())
                .unwrap_or("no message"),
            LONGEST_MESSAGE,
        );
        let mut error = Self::new(
            kind,
            match kind {
                ErrorKind::NotServed => format!(
                    "the server does not serve this; its CRD or API may be missing from the cluster (HTTP {code}: {said})"
                ),
                _ => format!("{said} (HTTP {code})"),
            },
        );
        let in_status = status
            .details()
            .retry_after_seconds
            .and_then(|seconds| u64::try_from(seconds).ok())
            .filter(|seconds| *seconds > 0);
        error.0.retry_after = retry_after.or(in_status.map(Duration::from_secs));
        // A 503 that names a time was turned away at the door. Any other 5xx may have got further.
        let was_turned_away = code == 503 && error.0.retry_after.is_some();
        error.0.outcome_is_unknown = code >= 500 && !was_turned_away && kind != ErrorKind::Invalid;
        (error.0.status, error.0.code) = (Some(status.into()), Some(code));
        error
    }
}

#[cfg(feature = "client")]
impl Error {
    /// The server's answer, with the code and the `Retry-After` of the response that carried it.
    pub(crate) fn from_response(status: Status, code: u16, retry_after: Option<Duration>) -> Self {
        Self::refusal(status, code, retry_after)
    }

    /// Puts `context` ahead of the text, and keeps all else. For `k8s-api`.
    #[doc(hidden)]
    pub fn __within(mut self, context: &str) -> Self {
        let text = self.0.call.as_mut().unwrap_or(&mut self.0.message);
        *text = format!("{}: {text}", one_line(context));
        self
    }

    /// Whether the server's `Status` gives this among its causes.
    pub(crate) fn has_cause(&self, reason: &str) -> bool {
        let mut causes = self
            .status()
            .into_iter()
            .flat_map(|status| status.details().causes());
        causes.any(|cause| {
            cause
                .reason
                .as_ref()
                .is_some_and(|own| own.as_str() == reason)
        })
    }

    pub(crate) fn about(mut self, object: ObjectMeta) -> Self {
        self.0.object = Some(object.into());
        self
    }

    /// Marks a failure that came after the request may have reached the server.
    pub(crate) fn after_sending(mut self) -> Self {
        self.0.outcome_is_unknown = true;
        self
    }

    pub(crate) fn after_attempts(mut self, attempts: u32) -> Self {
        if attempts > 1 {
            self.0.message += &format!(", after {attempts} attempts");
        }
        self
    }

    pub(crate) fn in_call(mut self, call: impl FnOnce() -> String, is_read_only: bool) -> Self {
        self.0.call.get_or_insert_with(|| one_line(&call()));
        self.0.is_read_only = is_read_only;
        self
    }

    /// Layers box and wrap the errors from below them, and the retry policy has to see through that.
    #[cfg(feature = "client")]
    pub(crate) fn from_layer(cause: Box<dyn std::error::Error + Send + Sync>) -> Self {
        let ours = std::iter::successors(Some(&*cause as &dyn std::error::Error), |cause| {
            cause.source()
        })
        .find_map(|cause| cause.downcast_ref::<Self>().cloned());
        ours.unwrap_or_else(|| {
            Self::new(ErrorKind::Service, "a tower layer or service failed")
                .with_source(cause)
                .after_sending()
        })
    }

    /// A response held an object of `kind` that did not decode.
    pub(crate) fn undecodable(cause: &CodecError, kind: &str, object: Option<ObjectMeta>) -> Self {
        let named = object.as_ref().and_then(|object| {
            match (object.namespace.as_deref(), object.name.as_deref()?) {
                (None | Some(""), name) => Some(format!(" {name:?}")),
                (Some(namespace), name) => Some(format!(" {:?}", format!("{namespace}/{name}"))),
            }
        });
        let mut error = Self::new(
            ErrorKind::Decode,
            format!(
                "cannot decode {kind}{}: {cause}",
                shortened(&named.unwrap_or_default(), 400)
            ),
        );
        (error.0.field_path, error.0.object) = (Some(cause.field_path()), object.map(Arc::new));
        error.0.needs_json = cause.is_wrong_format();
        error.after_sending()
    }

    /// Whether the answer was protobuf with a field that its type lacks, so that only JSON gives it whole.
    pub(crate) fn needs_json(&self) -> bool {
        let is_nameless = |status| {
            crate::json::to_string::<Status>(status).is_err_and(|cause| cause.is_wrong_format())
        };
        self.0.needs_json || self.status().is_some_and(is_nameless)
    }
}

/// Adds `error` and each of its causes to `text`. Many errors repeat their cause, which is then left out.
#[doc(hidden)]
pub fn with_causes(mut text: String, error: &dyn std::error::Error) -> String {
    for cause in std::iter::successors(Some(error), |cause| cause.source()).take(MOST_CAUSES) {
        let own = one_line(&cause.to_string());
        if !text.contains(&own) {
            text += if text.is_empty() { "" } else { ": " };
            text += &own;
        }
    }
    text
}

/// Servers and files choose parts of a message, so they must not break a log line or steer a terminal.
pub(crate) fn one_line(text: &str) -> String {
    text.split(char::is_control)
        .map(str::trim)
        .filter(|part| !part.is_empty())
        .collect::<Vec<_>>()
        .join(" ")
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(call) = &self.0.call {
            write!(formatter, "{call}: ")?;
        }
        formatter.write_str(&self.0.message)?;
        // Without a call it is not known whether this was a write.
        if self.0.call.is_some() && self.may_have_taken_effect() {
            formatter.write_str("; it may have taken effect")?;
        }
        Ok(())
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:?}: {self}", self.0.kind)
    }
}

impl std::error::Error for Error {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        Some(&*self.0.source.as_ref()?.0)
    }
}

impl AsRef<Self> for Error {
    fn as_ref(&self) -> &Self {
        self
    }
}

impl From<Status> for Error {
    /// The failure that a server means by `status`.
    fn from(status: Status) -> Self {
        let code = status
            .code
            .and_then(|code| u16::try_from(code).ok())
            .filter(|code| *code != 0)
            .unwrap_or(500);
        Self::refusal(status, code, None)
    }
}

impl From<CodecError> for Error {
    fn from(cause: CodecError) -> Self {
        let mut error = Self::new(ErrorKind::Decode, cause.to_string());
        error.0.field_path = Some(cause.field_path());
        error
    }
}

impl From<ParseError> for Error {
    fn from(cause: ParseError) -> Self {
        Self::new(ErrorKind::InvalidRequest, cause.to_string())
    }
}

impl From<std::io::Error> for Error {
    /// Of the kind `Io`, unless `cause` carries one of these, as the failure of a pod's stream does.
    fn from(cause: std::io::Error) -> Self {
        (cause.downcast()).unwrap_or_else(|cause| Self::new(ErrorKind::Io, cause.to_string()))
    }
}
