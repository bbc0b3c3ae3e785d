//! What the steps of one call share.

use super::report::Outcome;
use crate::Client;
use futures_util::stream::{FuturesOrdered, StreamExt};
use k8s_runtime::client::Pending;
use std::fmt;
use std::sync::Arc;
use std::time::Duration;

/// A server's default priority levels give one user far more seats than this.
const AT_ONCE: usize = 16;

type OnProgress = Callback<dyn Fn(&Outcome) + Send + Sync>;

/// The settings that applying and deleting have in common.
#[derive(Clone, Debug)]
pub(super) struct Options {
    pub settings: Pending,
    pub namespace: Option<String>,
    pub field_manager: Option<String>,
    pub set: Option<String>,
    pub wait: Option<Duration>,
    pub on_progress: Option<OnProgress>,
    pub is_dry_run: bool,
    pub allows_empty: bool,
    pub adopts: bool,
    pub deletes_contents: bool,
}

impl Options {
    #[inline]
    pub(super) fn new(client: &Client) -> Self {
        Self {
            settings: Pending::for_many(client),
            namespace: None,
            field_manager: None,
            set: None,
            wait: None,
            on_progress: None,
            is_dry_run: false,
            allows_empty: false,
            adopts: false,
            deletes_contents: false,
        }
    }
}

pub(super) struct Run {
    pub options: Options,
    /// Its requests have the call's timeout and retries.
    pub client: Client,
}

impl Run {
    #[inline]
    pub(super) fn new(mut options: Options) -> Self {
        options.wait.take_if(|_| options.is_dry_run);
        Self {
            client: options.settings.to_client(),
            options,
        }
    }

    #[inline]
    pub(super) fn manager(&self) -> &str {
        (self.options.field_manager.as_deref()).unwrap_or(self.client.__field_manager())
    }

    /// Where the objects go that name none, and where a set's parent is.
    #[inline]
    pub(super) fn namespace(&self) -> &str {
        (self.options.namespace.as_deref()).unwrap_or(self.client.config().namespace())
    }

    #[inline]
    pub(super) fn tell(&self, outcome: &Outcome) {
        if let Some(Callback(on_progress)) = &self.options.on_progress {
            on_progress(outcome);
        }
    }
}

/// Runs several of `work` at a time, and gives `done` each result in order.
///
/// They run in the caller's task, so that dropping the call ends them and a reconcile sees their writes.
pub(super) async fn together<F: Future>(work: Vec<F>, mut done: impl FnMut(F::Output)) {
    let mut work = work.into_iter();
    let mut running = FuturesOrdered::from_iter(work.by_ref().take(AT_ONCE));
    while let Some(output) = running.next().await {
        done(output);
        running.extend(work.next());
    }
}

pub(super) struct Callback<F: ?Sized>(pub Arc<F>);

impl<F: ?Sized> Clone for Callback<F> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<F: ?Sized> fmt::Debug for Callback<F> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("..")
    }
}
