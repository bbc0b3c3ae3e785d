//! Sends the calls that exec and attach.

use super::socket::{V4, V5};
use super::{Process, ProcessReader, as_one_call};
use crate::client::{AttachCall, CallFuture, ExecCall, HasRequest, Pending, too_large};
use crate::error::Error;
use bytes::Bytes;
use std::fmt;
use tokio::io::AsyncReadExt;

/// What a command wrote, and how it ended. An exit code other than 0 is no error of the call.
///
/// Over a slow link, a server can drop the end of a large output and still report success. A copy cannot.
#[derive(Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct ExecOutput {
    /// Its standard output.
    pub stdout: Vec<u8>,
    /// Its standard error.
    pub stderr: Vec<u8>,
    /// 0 for success, and 128 plus the signal's number if it was killed.
    pub exit_code: i32,
}

impl ExecCall {
    /// Gives the command these bytes as its standard input, and then closes that. It needs Kubernetes 1.30.
    ///
    /// containerd 1.6 never reports the exit of a command that leaves much input unread. Set a `timeout` if it may.
    pub fn input(mut self, bytes: impl Into<Bytes>) -> Self {
        self.input = Some(bytes.into());
        self.stdin(true)
    }

    /// Starts the command, and gives its streams. A [`timeout`](crate::client::CallExt::timeout) limits only the start.
    pub fn spawn(self) -> CallFuture<Result<Process, Error>> {
        let mut call = self.__pending().clone();
        require_command(&mut call);
        let Some(input) = self.input else {
            return Process::open(call, &[V5, V4]);
        };
        Box::pin(async move {
            let mut process = Process::open(call, &[V5]).await?;
            if let Some(stdin) = process.stdin.take() {
                stdin.finish_with(input);
            }
            Ok(process)
        })
    }
}

fn require_command(call: &mut Pending) {
    if call.request.query("command").is_none() {
        call.request.refuse("the command is empty");
    }
}

impl IntoFuture for ExecCall {
    type Output = Result<ExecOutput, Error>;
    type IntoFuture = CallFuture<Self::Output>;

    fn into_future(mut self) -> Self::IntoFuture {
        let Pending { client, request } = self.__pending().clone();
        let limit = client.config().policy.limits.object;
        // The caller gets no handle to standard input, so it is closed here by giving it empty input.
        if request.query("stdin") == Some("true") {
            self.input.get_or_insert_default();
        }
        Box::pin(as_one_call(request, async move {
            let mut process = self.spawn().await?;
            let (stdout, stderr) = tokio::try_join!(
                collect(process.stdout.take(), limit),
                collect(process.stderr.take(), limit)
            )?;
            Ok(ExecOutput {
                stdout,
                stderr,
                exit_code: process.wait().await?,
            })
        }))
    }
}

async fn collect(reader: Option<ProcessReader>, limit: usize) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    if let Some(reader) = reader {
        let mut reader = reader.take((limit as u64).saturating_add(1));
        reader.read_to_end(&mut bytes).await?;
    }
    match bytes.len() > limit {
        true => Err(too_large("the output, which `spawn` can stream,", limit)),
        false => Ok(bytes),
    }
}

impl IntoFuture for AttachCall {
    type Output = Result<Process, Error>;
    type IntoFuture = CallFuture<Self::Output>;

    fn into_future(self) -> Self::IntoFuture {
        Process::open(self.__pending().clone(), &[V5, V4])
    }
}

/// Without the output, which may hold secrets.
impl fmt::Debug for ExecOutput {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("ExecOutput")
            .field("stdout", &format_args!("{} bytes", self.stdout.len()))
            .field("stderr", &format_args!("{} bytes", self.stderr.len()))
            .field("exit_code", &self.exit_code)
            .finish()
    }
}
