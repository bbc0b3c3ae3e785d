//! The body of a response.

use std::pin::Pin;
use std::task::{Context, Poll, ready};
use std::{fmt, mem};

use bytes::Bytes;
use hyper::body::{Body as _, Incoming};

use super::pool::Lease;
use crate::error::{Error, ErrorKind};

/// The body of a response, read as it arrives. Dropping it cancels the rest.
pub struct Body(State);

enum State {
    Buffered(Bytes),
    Arriving(Incoming, Lease),
}

impl Body {
    pub(super) fn arriving(incoming: Incoming, lease: Lease) -> Self {
        Self(State::Arriving(incoming, lease))
    }

    /// Polls for the next piece, which is never empty. `None` follows the last piece or an error.
    ///
    /// A body that is cut short is an error, not an end.
    pub fn poll_chunk(&mut self, cx: &mut Context<'_>) -> Poll<Option<Result<Bytes, Error>>> {
        loop {
            let incoming = match &mut self.0 {
                State::Buffered(bytes) if bytes.is_empty() => return Poll::Ready(None),
                State::Buffered(bytes) => return Poll::Ready(Some(Ok(mem::take(bytes)))),
                State::Arriving(incoming, _) => incoming,
            };
            match ready!(Pin::new(incoming).poll_frame(cx)) {
                Some(Ok(frame)) => match frame.into_data() {
                    Ok(chunk) if !chunk.is_empty() => return Poll::Ready(Some(Ok(chunk))),
                    _ => {}
                },
                Some(Err(error)) => {
                    self.0 = State::Buffered(Bytes::new());
                    let error = Error::new(ErrorKind::Network, "the response was cut short")
                        .with_source(error);
                    return Poll::Ready(Some(Err(error.after_sending())));
                }
                None => self.release_connection(),
            }
        }
    }

    fn release_connection(&mut self) {
        if let State::Arriving(_, lease) = mem::replace(&mut self.0, State::Buffered(Bytes::new()))
        {
            lease.release();
        }
    }
}

impl Drop for Body {
    fn drop(&mut self) {
        if matches!(&self.0, State::Arriving(incoming, _) if incoming.is_end_stream()) {
            self.release_connection();
        }
    }
}

impl From<Bytes> for Body {
    fn from(bytes: Bytes) -> Self {
        Self(State::Buffered(bytes))
    }
}

impl fmt::Debug for Body {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Body").finish_non_exhaustive()
    }
}
