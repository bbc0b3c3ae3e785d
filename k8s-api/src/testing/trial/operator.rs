//! One start of the operator, in a runtime that can be ended as a process would.

use crate::client::CallFuture;
use crate::{Client, Error};
use k8s_runtime::error::panic::{confined, confined_future};
use k8s_runtime::testing::part::{self, Part};
use tokio::runtime::{Builder, Runtime};
use tokio::task::JoinHandle;

pub(super) type StartOperator<'a> = Box<dyn Fn(Client) -> CallFuture<Result<(), String>> + 'a>;

/// Dropping it ends every task that the operator has spawned.
pub(super) struct Process {
    runtime: Option<Runtime>,
    main: JoinHandle<Result<Result<(), String>, Error>>,
}

impl Process {
    pub fn start(operator: &StartOperator<'_>, client: Client, part: Part) -> Result<Self, Error> {
        let mut builder = Builder::new_multi_thread();
        builder
            .worker_threads(1)
            .thread_name("operator")
            .enable_all();
        let runtime = builder
            .on_thread_start(move || part::play(part.clone()))
            .build()?;
        let main = {
            let _inside = runtime.enter();
            confined(&"it", || operator(client))
        };
        let main = runtime.spawn(async { confined_future("it", main?).await });
        Ok(Self {
            runtime: Some(runtime),
            main,
        })
    }

    /// Says how it has ended.
    pub async fn end(&mut self) -> String {
        match (&mut self.main).await {
            Ok(Ok(Ok(()))) | Err(_) => "the operator has ended".to_owned(),
            Ok(Ok(Err(why))) => format!("the operator has failed: {why}"),
            Ok(Err(panic)) => format!("the operator has failed: {panic}"),
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if let Some(runtime) = self.runtime.take() {
            runtime.shutdown_background();
        }
    }
}
