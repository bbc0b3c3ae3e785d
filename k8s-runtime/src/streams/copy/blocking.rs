//! Lets the code that works on files, which blocks, use a process's streams.

use crate::error::{Error, ErrorKind};
use crate::streams::session::Session;
use crate::streams::{Process, ProcessReader, ProcessWriter};
use std::io::{self, Read, Write};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::runtime::Handle;

pub(super) struct Blocking<T> {
    stream: T,
    runtime: Handle,
    /// Set once the stream has failed. The process's exit then explains the failure better than the I/O error.
    has_ended: bool,
}

/// Runs `work` on a thread. Gives `None` if it failed because the stream had ended.
pub(super) async fn run<S: Send + 'static, T: Send + 'static>(
    process: &Process,
    stream: S,
    work: impl FnOnce(&mut Blocking<S>) -> Result<T, Error> + Send + 'static,
) -> Result<Option<T>, Error> {
    let mut cancel = CancelOnDrop(Some(process.guard.0.clone()));
    let mut stream = Blocking {
        stream,
        runtime: Handle::current(),
        has_ended: false,
    };
    let thread = tokio::task::spawn_blocking(move || match work(&mut stream) {
        Err(_) if stream.has_ended => Ok(None),
        outcome => outcome.map(Some),
    });
    let outcome = thread.await;
    cancel.0 = None;
    outcome.map_err(|cause| Error::new(ErrorKind::Io, "the copy stopped").with_source(cause))?
}

/// A thread cannot be dropped, but it stops when its stream fails.
struct CancelOnDrop(Option<Session>);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        if let Some(session) = &self.0 {
            let mut state = session.state();
            state.inboxes[0].bytes.clear();
            state.outbox.clear();
            state.end(Err(super::failed("it was cancelled")));
        }
    }
}

/// The end of the stream is an error, because the script always prints a marker after the archive.
impl Read for Blocking<ProcessReader> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let outcome = match self.runtime.block_on(self.stream.read(buffer)) {
            Ok(0) if !buffer.is_empty() => Err(io::ErrorKind::UnexpectedEof.into()),
            outcome => outcome,
        };
        self.has_ended |= outcome.is_err();
        outcome
    }
}

impl Write for Blocking<ProcessWriter> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let outcome = self.runtime.block_on(self.stream.write(bytes));
        self.has_ended |= outcome.is_err();
        outcome
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
