//! A hook's refusal.

use crate::Error;
use crate::error::{CodecError, ParseError};
use crate::meta::v1::{Status, StatusCause, StatusDetails};
use std::fmt;

/// Why a request is refused. Whoever sent it gets the text, and no log does.
///
/// An [`Error`] converts to one, so `?` denies a request that could not be judged.
#[derive(Clone, Debug)]
pub struct Denied(Reason);

#[derive(Clone, Debug)]
enum Reason {
    Forbidden(String),
    /// A field's path, and what is wrong with it.
    Invalid(String, String),
    Failed(String),
}

impl Denied {
    /// A refusal of the request as a whole, which its sender gets as `Forbidden`.
    pub fn new(why: impl Into<String>) -> Self {
        Self(Reason::Forbidden(why.into()))
    }

    /// A refusal of one field, such as `spec.replicas`, which the sender gets as `Invalid`.
    pub fn field(path: impl Into<String>, why: impl Into<String>) -> Self {
        Self(Reason::Invalid(path.into(), why.into()))
    }

    /// The Status of a review's answer, about the object `name`.
    pub(super) fn status(&self, kind: &str, name: &str) -> Status {
        let (code, reason) = match self.0 {
            Reason::Forbidden(_) => (403, "Forbidden"),
            Reason::Invalid(..) => (422, "Invalid"),
            Reason::Failed(_) => (500, "InternalError"),
        };
        let status = Status::default()
            .with_status("Failure")
            .with_code(code)
            .with_reason(reason)
            .with_message(self.to_string());
        let Reason::Invalid(path, why) = &self.0 else {
            return status;
        };
        let cause = StatusCause::default()
            .with_reason("FieldValueInvalid")
            .with_field(path)
            .with_message(why);
        status.with_details(
            StatusDetails::default()
                .with_kind(kind)
                .with_name(name)
                .with_causes([cause]),
        )
    }
}

impl From<Error> for Denied {
    fn from(error: Error) -> Self {
        Self(Reason::Failed(error.to_string()))
    }
}

impl From<CodecError> for Denied {
    fn from(error: CodecError) -> Self {
        Self::from(Error::from(error))
    }
}

impl From<ParseError> for Denied {
    fn from(error: ParseError) -> Self {
        Self::new(error.to_string())
    }
}

impl fmt::Display for Denied {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Reason::Forbidden(why) | Reason::Failed(why) => formatter.write_str(why),
            Reason::Invalid(path, why) => write!(formatter, "{path}: {why}"),
        }
    }
}

impl std::error::Error for Denied {}
