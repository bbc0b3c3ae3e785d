//! Copies files and folders to and from a container, as archives through `sh` and `tar`.

mod blocking;
mod download;
mod pack;
mod place;
#[cfg(all(test, unix))]
mod tests;
mod unpack;
mod upload;

use super::{Process, as_one_call};
use crate::client::{CallFuture, ExecCall, HasRequest, Pending};
use crate::error::{Error, ErrorKind};
use crate::wire::parse_error::shortened;
use std::io;
use std::path::{Path, PathBuf};
use tokio::io::AsyncReadExt;

/// What each script prints once its work has succeeded.
const COMPLETE: &str = "complete";
const STDERR_SHOWN: usize = 1000;

/// Copies a file or a folder to or from a container, which needs `sh` and `tar`.
///
/// As with `cp -r`, the source becomes the target, or goes inside it if that is a folder. A source that ends in
/// `/.` stands for a folder's contents. Nothing gets its final name before all has arrived.
#[must_use = "a call does nothing until it is awaited"]
pub struct CopyCall {
    call: Pending,
    local: PathBuf,
    remote: String,
    is_upload: bool,
}
builder!(CopyCall {
    local,
    remote,
    is_upload
});

/// What a copy has moved.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Copied {
    /// How many files. Folders and symbolic links do not count.
    pub files: u64,
    /// The size of their contents.
    pub bytes: u64,
    /// What was left out, relative to the source: devices, pipes, and a pod's links that lead out of it.
    /// A pod's sockets are left out unlisted.
    pub skipped: Vec<PathBuf>,
}

impl CopyCall {
    #[doc(hidden)]
    pub fn __new(exec: ExecCall, local: &Path, remote: &str, is_upload: bool) -> Self {
        let mut call = exec.__pending().clone();
        if local.as_os_str().is_empty() || remote.is_empty() || remote.contains('\0') {
            call.request.refuse("a path is empty or has a NUL");
        }
        // With `./` before it, a relative path is not read as an option or looked up in CDPATH, and it has a slash.
        let start = if remote.starts_with('/') { "" } else { "./" };
        Self {
            call,
            local: local.to_owned(),
            remote: format!("{start}{remote}"),
            is_upload,
        }
    }

    setters! {
        /// The container, if the pod has more than one.
        container(text) => "container";
    }

    /// Paths are the script's arguments, never part of its text.
    fn script(&self, script: &str, arguments: &[&str]) -> Pending {
        let mut call = self.call.clone();
        let words = ["sh", "-c", script, "sh"];
        (call.request).set_query_list("command", words.iter().chain(arguments));
        call.request.set_query("stdin", &true);
        call
    }
}

impl IntoFuture for CopyCall {
    type Output = Result<Copied, Error>;
    type IntoFuture = CallFuture<Self::Output>;

    fn into_future(self) -> Self::IntoFuture {
        Box::pin(as_one_call(self.call.request.clone(), async move {
            self.call.client.prepare(&self.call.request)?;
            match self.is_upload {
                true => upload::run(self).await,
                false => download::run(self).await,
            }
        }))
    }
}

/// The name that a source gets inside a target folder, unless it stands for its contents.
fn name_of(source: &str) -> Option<&str> {
    let name = source.trim_end_matches('/').rsplit('/').next()?;
    (!matches!(name, "" | "." | "..")).then_some(name)
}

/// Why a script has ended without saying that it was complete.
async fn failure_of(mut process: Process) -> Error {
    let stderr = process.stderr.take();
    let code = match process.wait().await {
        Ok(code) => code,
        Err(error) => return error,
    };
    let mut said = Vec::new();
    if let Some(stderr) = stderr {
        let mut start = stderr.take(2 * STDERR_SHOWN as u64);
        _ = start.read_to_end(&mut said).await;
    }
    let said = shortened(String::from_utf8_lossy(&said).trim(), STDERR_SHOWN);
    failed(match (code, said.is_empty()) {
        (0, _) => "the container's output ended too soon".to_owned(),
        (_, true) => format!("the container's script ended with the code {code}"),
        (_, false) => format!("{said} (exit code {code})"),
    })
}

fn failed(why: impl std::fmt::Display) -> Error {
    Error::new(ErrorKind::CopyFailed, format!("the copy failed: {why}"))
}

/// Names the local file in its failure.
fn at(path: &Path) -> impl Fn(io::Error) -> Error {
    move |cause| Error::new(ErrorKind::Io, format!("{path:?}")).with_source(cause)
}
