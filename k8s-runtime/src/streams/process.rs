//! A process in a container, as exec and attach show it.

use super::pipes::{ProcessReader, ProcessWriter};
use super::pump::{self, Channels};
use super::session::{Session, SessionGuard, SessionResult, State};
use super::socket::{self, V5};
use crate::client::{Boxed, Pending};
use crate::error::{Error, ErrorKind};
use crate::wire::meta_v1::Status;
use std::future::poll_fn;
use std::sync::Arc;
use std::task::Poll;

const STDOUT_CHANNEL: u8 = 1;
const STDERR_CHANNEL: u8 = 2;
const STATUS_CHANNEL: u8 = 3;
const RESIZE_CHANNEL: u8 = 4;

/// A process in a container. Take its parts to use them side by side.
///
/// The connection closes once this and its readers and writer are dropped. That does not kill the process.
///
/// An output that is being read holds the process back, as a pipe does. One that has never been read is
/// kept up to 4 MiB. If it then keeps anything else waiting, its rest is dropped, and reading that far is an error.
pub struct Process {
    /// Present if the call asked for it.
    pub stdin: Option<ProcessWriter>,
    /// Present unless the call declined it.
    pub stdout: Option<ProcessReader>,
    /// Present unless the call declined it or asked for a terminal, which merges it into `stdout`.
    pub stderr: Option<ProcessReader>,
    /// Present if the call asked for a terminal.
    pub terminal: Option<Terminal>,
    pub(super) guard: Arc<SessionGuard>,
}

impl Process {
    pub(super) fn open(
        mut call: Pending,
        protocols: &'static [&'static str],
    ) -> Boxed<'static, Self> {
        let request = &mut call.request;
        let asks = |name| request.query(name).map(|value| value == "true");
        let has_stdin = asks("stdin").unwrap_or(false);
        let has_terminal = asks("tty").unwrap_or(false);
        let has_stdout = asks("stdout").unwrap_or(true);
        let has_stderr = asks("stderr").unwrap_or(true) && !has_terminal;
        request.set_query("stdout", &has_stdout);
        request.set_query("stderr", &has_stderr);
        if !(has_stdin || has_stdout || has_stderr) {
            request.refuse("at least one of stdin, stdout and stderr has to be connected");
        }
        Box::pin(async move {
            let socket = socket::open(call, protocols).await?;
            let can_close = socket.protocol == V5;
            let guard = pump::start(socket, Box::new(ProcessChannels));
            // A reader that is dropped discards what a server sends unasked.
            let reader =
                |inbox, is_wanted: bool| is_wanted.then_some(ProcessReader::new(&guard, inbox));
            Ok(Self {
                stdin: has_stdin.then(|| ProcessWriter::new(&guard, can_close)),
                stdout: reader(0, has_stdout),
                stderr: reader(1, has_stderr),
                terminal: has_terminal.then(|| Terminal(guard.0.clone())),
                guard,
            })
        })
    }

    /// Waits for the end, and gives the exit code. It can be cancelled, and called again.
    ///
    /// A `stdin` that has not been taken is closed first. Outputs that have not been taken count as
    /// never read, and can be read afterwards.
    ///
    /// After an attach the code is 0, however the container ended: its pod's status has the real one.
    ///
    /// # Errors
    ///
    /// If the program could not be started, or the connection ended before the server said how it went.
    pub async fn wait(&mut self) -> Result<i32, Error> {
        self.stdin = None;
        (self.stdout.iter_mut().chain(&mut self.stderr)).for_each(ProcessReader::mark_unread);
        poll_fn(|context| {
            let mut state = self.guard.0.state();
            if let Some(outcome) = &state.outcome {
                return Poll::Ready(outcome.clone());
            }
            state.wake_pump_if_full();
            state.waiter.set(context.waker());
            Poll::Pending
        })
        .await
    }
}

/// The terminal of a [`Process`].
#[derive(Clone)]
pub struct Terminal(Session);

impl Terminal {
    /// Tells the process its window's size. Once the process has ended, this does nothing.
    pub fn resize(&self, columns: u16, rows: u16) {
        let size = format!(r#"{{"Width":{columns},"Height":{rows}}}"#);
        let mut state = self.0.state();
        state.resize = Some([&[RESIZE_CHANNEL], size.as_bytes()].concat().into());
        state.pump.wake();
    }
}

struct ProcessChannels;

impl Channels for ProcessChannels {
    fn receive(&mut self, channel: u8, payload: &[u8], state: &mut State) -> Option<SessionResult> {
        match channel {
            STDOUT_CHANNEL => state.inboxes[0].put(payload),
            STDERR_CHANNEL => state.inboxes[1].put(payload),
            // A server's greeting is an empty message, which may be on this channel.
            STATUS_CHANNEL if !payload.is_empty() => return Some(exit_code(payload)),
            _ => {}
        }
        None
    }

    fn closed(&mut self) -> SessionResult {
        let message = "the connection closed before the server said how the process ended";
        Err(Error::new(ErrorKind::Network, message).after_sending())
    }
}

fn exit_code(payload: &[u8]) -> SessionResult {
    let status: Status = crate::json::from_slice(payload).map_err(|cause| {
        let error = Error::new(ErrorKind::Protocol, "the process's status is not readable");
        error.with_source(cause).after_sending()
    })?;
    if status.status.as_deref() == Some("Success") {
        return Ok(0);
    }
    let code = (status.details().causes().iter())
        .filter(|cause| cause.reason.as_ref().map(|it| it.as_str()) == Some("ExitCode"))
        .find_map(|cause| cause.message.as_ref()?.parse().ok());
    code.filter(|code| *code != 0).ok_or_else(|| status.into())
}
