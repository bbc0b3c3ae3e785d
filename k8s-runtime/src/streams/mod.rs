//! Exec, attach, port-forward and copy, each over a WebSocket of its own.

mod copy;
mod exec;
mod forward;
mod listener;
mod pipes;
mod process;
mod pulse;
mod pump;
mod session;
mod socket;

pub use copy::{Copied, CopyCall};
pub use exec::ExecOutput;
pub use forward::PortStream;
pub use listener::PortListener;
pub use pipes::{ProcessReader, ProcessWriter};
pub use process::{Process, Terminal};

use crate::client::request::Request;
use crate::error::{Error, ErrorKind};
use std::time::Duration;

/// Holds all of `work` to the call's timeout, and names the call in its failure.
async fn as_one_call<T>(
    request: Request,
    work: impl Future<Output = Result<T, Error>>,
) -> Result<T, Error> {
    let limit = request.timeout.unwrap_or(Duration::MAX);
    let outcome = tokio::time::timeout(limit, work).await.unwrap_or_else(|_| {
        let message = format!("it did not end within {limit:?}");
        Err(Error::new(ErrorKind::Timeout, message).after_sending())
    });
    outcome.map_err(|error| blame(&request, error))
}

/// What is sent over a stream may do anything, although its request is a GET.
fn blame(request: &Request, error: Error) -> Error {
    error.in_call(|| request.to_string(), false)
}
