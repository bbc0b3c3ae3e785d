//! Errors that trying again would not mend.

use super::AnyError;
use crate::{Error, ErrorKind};
use std::error::Error as StdError;
use std::fmt;

/// Makes a reconcile's failure final: the object is not tried again until it, or something that it depends on, changes.
///
/// It counts anywhere in an error's chain of causes, and converts to [`Error`].
///
/// # Examples
///
/// ```
/// use k8s_api::{Error, controller::Terminal};
///
/// fn port(text: &str) -> Result<u16, Error> {
///     Ok(text.parse().map_err(Terminal::new)?)
/// }
/// assert!(port("http").is_err());
/// ```
#[derive(Debug)]
pub struct Terminal(Mark);

/// A cause of its own, since wrappers such as anyhow's hide the error that they hold and show only its causes.
#[derive(Debug)]
struct Mark(AnyError);

impl Terminal {
    /// Takes an error, or a message.
    pub fn new(cause: impl Into<Box<dyn StdError + Send + Sync>>) -> Self {
        Self(Mark(cause.into()))
    }
}

pub(super) fn is_terminal(error: &(dyn StdError + 'static)) -> bool {
    // A chain may be a circle.
    let mut causes = std::iter::successors(Some(error), |cause| (*cause).source()).take(100);
    causes.any(|cause| cause.is::<Mark>())
}

impl From<Terminal> for Error {
    fn from(terminal: Terminal) -> Self {
        Self::new(ErrorKind::InvalidRequest, "").with_source(terminal)
    }
}

impl fmt::Display for Terminal {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl StdError for Terminal {
    fn source(&self) -> Option<&(dyn StdError + 'static)> {
        Some(&self.0)
    }
}

impl StdError for Mark {
    fn source(&self) -> Option<&(dyn StdError + 'static)> {
        Some(&*self.0)
    }
}
