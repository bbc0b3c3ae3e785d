//! Work that has to outlast the runtime of the test that began it.

use std::future::pending;
use std::sync::OnceLock;

use tokio::runtime::{Builder, Handle};
use tokio::task::AbortHandle;

use super::cannot;
use crate::error::Error;

/// A runtime with a thread of its own, which ends with the process.
pub fn background() -> Result<&'static Handle, Error> {
    static HANDLE: OnceLock<Result<Handle, Error>> = OnceLock::new();
    let start = || {
        let runtime = Builder::new_current_thread().enable_all().build()?;
        let (handle, thread) = (runtime.handle().clone(), std::thread::Builder::new());
        let run = move || runtime.block_on(pending::<()>());
        thread
            .name("local-cluster".to_owned())
            .spawn(run)
            .map(|_| handle)
    };
    let handle = HANDLE.get_or_init(|| start().map_err(cannot("start a thread")));
    handle.as_ref().map_err(Error::clone)
}

/// A task in the [`background`], which ends when this is dropped.
pub struct Chore(AbortHandle);

impl Chore {
    /// Starts it.
    pub fn spawn(task: impl Future<Output = ()> + Send + 'static) -> Result<Self, Error> {
        Ok(Self(background()?.spawn(task).abort_handle()))
    }
}

impl Drop for Chore {
    fn drop(&mut self) {
        self.0.abort();
    }
}
