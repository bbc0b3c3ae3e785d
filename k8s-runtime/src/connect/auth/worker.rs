//! A thread on which credentials are fetched.
//!
//! A task on a caller's runtime would stall or die with that runtime, and take with it a login that
//! others wait for, or a refresh token that has been issued but not yet saved.

use std::pin::Pin;
use std::sync::{Arc, Mutex, OnceLock};
use std::{io, thread};

use tokio::runtime;
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};
use tracing::instrument::WithSubscriber;

use super::lock;

type Job = Pin<Box<dyn Future<Output = ()> + Send>>;

/// The thread starts with the first job. Once this is dropped, it finishes its job and ends.
#[derive(Default)]
pub(super) struct Worker(Mutex<Option<UnboundedSender<Job>>>);

impl Worker {
    pub(super) fn run(&self, job: Job) -> io::Result<()> {
        let mut jobs = lock(&self.0);
        let sender = jobs.take().map_or_else(start, Ok)?;
        sender
            .send(Box::pin(job.with_current_subscriber()))
            .map_err(|_| io::Error::other("the thread that fetches credentials has ended"))?;
        *jobs = Some(sender);
        Ok(())
    }
}

fn start() -> io::Result<UnboundedSender<Job>> {
    let (sender, mut jobs) = unbounded_channel::<Job>();
    let started = Arc::new(OnceLock::new());
    let report = started.clone();
    // The runtime is built over there, because one must not be dropped inside another.
    let work = move || match runtime::Builder::new_current_thread().enable_all().build() {
        Ok(runtime) => {
            let _ = report.set(Ok(()));
            runtime.block_on(async {
                while let Some(job) = jobs.recv().await {
                    job.await;
                }
            });
        }
        Err(error) => drop(report.set(Err(error))),
    };
    let thread = thread::Builder::new().name("k8s-credentials".to_owned());
    thread.spawn(work)?;
    match started.wait() {
        Ok(()) => Ok(sender),
        Err(error) => Err(io::Error::new(error.kind(), error.to_string())),
    }
}
