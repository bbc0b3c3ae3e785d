//! The ends of a session that a program reads and writes.

use super::session::{ReadState, SessionGuard, SessionResult, UNREAD_CAPACITY};
use crate::error::{Error, ErrorKind};
use bytes::Bytes;
use std::io;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, ready};
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};

const INPUT_CHANNEL: u8 = 0;
const CLOSE_INPUT: &[u8] = &[255, INPUT_CHANNEL];
const LARGEST_WRITE: usize = 32 << 10;
const QUEUED_WRITES: usize = 16;

/// A process's standard output or standard error. Dropping it discards the rest.
///
/// It ends when the server has said how the process ended. Any other end is an error. A server can still
/// drop the end of the output if the process exits while its reader is far behind.
pub struct ProcessReader {
    guard: Arc<SessionGuard>,
    inbox: usize,
}

impl ProcessReader {
    pub(super) fn new(guard: &Arc<SessionGuard>, inbox: usize) -> Self {
        let guard = guard.clone();
        Self { guard, inbox }
    }

    /// Applies backpressure from the start, so that no byte is ever dropped.
    pub(super) fn keep_everything(&mut self) {
        self.guard.0.state().inboxes[self.inbox].read_state = ReadState::BeingRead;
    }

    /// Treats this output as never read, so that it cannot block the process for ever.
    pub(super) fn mark_unread(&mut self) {
        let state = &mut *self.guard.0.state();
        state.wake_pump_if_full();
        let inbox = &mut state.inboxes[self.inbox];
        if inbox.read_state == ReadState::BeingRead {
            inbox.read_state = ReadState::NotReadYet;
        }
    }
}

impl AsyncRead for ProcessReader {
    fn poll_read(
        self: Pin<&mut Self>,
        context: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        let state = &mut *self.guard.0.state();
        state.wake_pump_if_full();
        let inbox = &mut state.inboxes[self.inbox];
        if inbox.read_state == ReadState::NotReadYet {
            inbox.read_state = ReadState::BeingRead;
        }
        if !inbox.bytes.is_empty() {
            let (front, _) = inbox.bytes.as_slices();
            let length = front.len().min(buffer.remaining());
            buffer.put_slice(&front[..length]);
            inbox.bytes.drain(..length);
            return Poll::Ready(Ok(()));
        }
        Poll::Ready(match (&state.outcome, inbox.read_state) {
            (_, ReadState::Overflowed) => {
                let message = format!(
                    "the output after its first {} MiB was dropped, because it was not being read and held up the rest",
                    UNREAD_CAPACITY >> 20
                );
                Err(into_io(Error::new(ErrorKind::TooLarge, message)))
            }
            (Some(Ok(_)), _) => Ok(()),
            (Some(Err(error)), _) => Err(into_io(error.clone())),
            (None, _) => {
                inbox.reader.set(context.waker());
                return Poll::Pending;
            }
        })
    }
}

impl Drop for ProcessReader {
    fn drop(&mut self) {
        let mut state = self.guard.0.state();
        state.wake_pump_if_full();
        state.inboxes[self.inbox] = Default::default();
        state.inboxes[self.inbox].read_state = ReadState::Unwanted;
    }
}

/// A process's standard input. Shutting it down or dropping it closes that, after what was written.
///
/// A server that speaks only version 4 of the protocol cannot be told so: `shutdown` then fails as `Unsupported`.
pub struct ProcessWriter {
    guard: Arc<SessionGuard>,
    can_close: bool,
    is_closed: bool,
}

impl ProcessWriter {
    pub(super) fn new(guard: &Arc<SessionGuard>, can_close: bool) -> Self {
        Self {
            guard: guard.clone(),
            can_close,
            is_closed: false,
        }
    }

    /// Leaves `input` to the pump, so that nothing waits for a process that does not read it.
    pub(super) fn finish_with(self, input: Bytes) {
        for piece in input.chunks(LARGEST_WRITE) {
            self.guard.0.state().send(message(piece));
        }
    }

    fn close(&mut self) {
        if self.can_close && !std::mem::replace(&mut self.is_closed, true) {
            let mut state = self.guard.0.state();
            if state.outcome.is_none() {
                state.send(Bytes::from_static(CLOSE_INPUT));
            }
        }
    }
}

impl AsyncWrite for ProcessWriter {
    fn poll_write(
        self: Pin<&mut Self>,
        context: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        let mut state = self.guard.0.state();
        if self.is_closed || state.outcome.is_some() {
            return Poll::Ready(Err(broken_pipe(&state.outcome)));
        }
        if state.outbox.len() >= QUEUED_WRITES {
            state.wake_pump_if_full();
            state.writer.set(context.waker());
            return Poll::Pending;
        }
        let bytes = &bytes[..bytes.len().min(LARGEST_WRITE)];
        if !bytes.is_empty() {
            state.send(message(bytes));
        }
        Poll::Ready(Ok(bytes.len()))
    }

    fn poll_flush(self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        let mut state = self.guard.0.state();
        if !state.has_unsent {
            return Poll::Ready(Ok(()));
        }
        if state.outcome.is_some() {
            return Poll::Ready(Err(broken_pipe(&state.outcome)));
        }
        state.wake_pump_if_full();
        state.writer.set(context.waker());
        Poll::Pending
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        ready!(self.as_mut().poll_flush(context))?;
        if !self.can_close {
            let message =
                "this server cannot close standard input: it needs Kubernetes 1.30 or later";
            return Poll::Ready(Err(io::Error::new(io::ErrorKind::Unsupported, message)));
        }
        self.close();
        Poll::Ready(Ok(()))
    }
}

impl Drop for ProcessWriter {
    fn drop(&mut self) {
        self.close();
        self.guard.0.state().writer = Default::default();
    }
}

fn message(input: &[u8]) -> Bytes {
    [&[INPUT_CHANNEL], input].concat().into()
}

fn broken_pipe(outcome: &Option<SessionResult>) -> io::Error {
    match outcome {
        Some(Err(error)) => into_io(error.clone()),
        Some(Ok(_)) => io::Error::new(io::ErrorKind::BrokenPipe, "the other side has ended"),
        None => io::Error::new(io::ErrorKind::BrokenPipe, "the input has been closed"),
    }
}

/// Wraps `error` so that `Error::from` can recover it.
fn into_io(error: Error) -> io::Error {
    let kind = match error.kind() {
        ErrorKind::Connect => io::ErrorKind::ConnectionRefused,
        ErrorKind::Network => io::ErrorKind::ConnectionAborted,
        ErrorKind::Timeout => io::ErrorKind::TimedOut,
        _ => io::ErrorKind::Other,
    };
    io::Error::new(kind, error)
}
