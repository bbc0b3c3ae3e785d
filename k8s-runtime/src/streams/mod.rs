//! Exec, attach, port-forward and copy, each over a WebSocket of its own.

mod copy;
mod exec;
mod forward;
mod keep_alive;
mod listener;
mod pipes;
mod process;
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

/// Implements a `Debug` that shows only the type's name, since the streams' buffers may hold secrets.
macro_rules! opaque_debug {
    ($($name:ident),*) => {$(
        impl std::fmt::Debug for $name {
            fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.debug_struct(stringify!($name)).finish_non_exhaustive()
            }
        }
    )*};
}
opaque_debug!(PortStream, Process, ProcessReader, ProcessWriter, Terminal);

/// Applies the call's timeout to all of `work`, and names the call in its failure.
async fn as_one_call<T>(
    request: Request,
    work: impl Future<Output = Result<T, Error>>,
) -> Result<T, Error> {
    let limit = request.timeout.unwrap_or(Duration::MAX);
    let outcome = tokio::time::timeout(limit, work).await.unwrap_or_else(|_| {
        let message = format!("it did not end within {limit:?}");
        Err(Error::new(ErrorKind::Timeout, message).after_sending())
    });
    // The call does not count as read-only: its request is a GET, but its stream can change anything.
    outcome.map_err(|error| error.in_call(|| request.to_string(), false))
}
