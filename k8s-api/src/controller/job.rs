//! One reconcile, and what follows if it fails.

use super::meters::Failure;
use super::terminal::is_terminal;
use super::{Action, AnyError, ReconcileFuture};
use crate::client::CallFuture;
use crate::meta::ApiResource;
use crate::{DynamicObject, Error, ErrorKind, Resource};
use k8s_runtime::error::panic::confined_future;
use k8s_runtime::error::with_causes;
use std::sync::Arc;
use std::time::Duration;
use tokio::time::timeout;

/// A reconcile's failure is not held up for longer by its hook.
const LONGEST_HOOK: Duration = Duration::from_secs(60);

pub(super) type SharedError = Arc<dyn std::error::Error + Send + Sync>;
pub(super) type HookFuture = CallFuture<Result<(), AnyError>>;
/// A user's hook, with its context and its error type erased.
pub(super) type Hook<T> = Arc<dyn Fn(Arc<T>, SharedError) -> HookFuture + Send + Sync>;
pub(super) type Outcome = Result<Action, (Failure, SharedError)>;

pub(super) struct Job {
    pub reconcile: ReconcileFuture,
    pub after_failure: Option<Box<dyn FnOnce(SharedError) -> HookFuture + Send>>,
}

impl Job {
    pub fn new<T: Send + Sync + 'static>(
        reconcile: ReconcileFuture,
        hook: Option<&Hook<T>>,
        object: impl FnOnce() -> Option<Arc<T>>,
    ) -> Self {
        let after_failure = hook.cloned().and_then(|hook| {
            let object = object()?;
            Some(Box::new(move |error| hook(object, error)) as Box<_>)
        });
        Self {
            reconcile,
            after_failure,
        }
    }

    pub async fn run(self, limit: Duration) -> Outcome {
        let (failure, error): (_, SharedError) =
            match attempt("the reconcile", limit, self.reconcile).await {
                Ok(action) => return Ok(action),
                Err((failure, error)) => (failure, error.into()),
            };
        if let Some(hook) = self.after_failure {
            let cause = error.clone();
            let hook = async move { hook(cause).await };
            if let Err((_, error)) = attempt("the hook", LONGEST_HOOK, hook).await {
                let error = with_causes(String::new(), &*error);
                tracing::warn!(target: "k8s_api", %error, "the hook for a failure has failed too");
            }
        }
        Err((failure, error))
    }
}

async fn attempt<T>(
    what: &str,
    limit: Duration,
    work: impl Future<Output = Result<T, AnyError>>,
) -> Result<T, (Failure, AnyError)> {
    let work = confined_future(what, work);
    let outcome = match limit {
        Duration::MAX => Ok(work.await),
        _ => Box::pin(timeout(limit, work)).await,
    };
    match outcome {
        Ok(Ok(Ok(outcome))) => Ok(outcome),
        Ok(Ok(Err(error))) if is_terminal(&*error) => Err((Failure::Terminal, error)),
        Ok(Ok(Err(error))) => Err((Failure::Error, error)),
        Ok(Err(panic)) => Err((Failure::Panic, panic.into())),
        Err(_) => {
            let message = format!("{what} was cancelled after {limit:?}");
            Err((
                Failure::Timeout,
                Error::new(ErrorKind::Timeout, message).into(),
            ))
        }
    }
}

pub(super) fn erase_hook<T, C, F, E>(
    context: C,
    hook: impl Fn(Arc<T>, SharedError, C) -> F + Send + Sync + 'static,
) -> Hook<T>
where
    C: Clone + Send + Sync + 'static,
    F: Future<Output = Result<(), E>> + Send + 'static,
    E: Into<AnyError>,
{
    Arc::new(move |object, error| {
        let outcome = hook(object, error, context.clone());
        Box::pin(async move { outcome.await.map_err(Into::into) })
    })
}

/// The kind and metadata of the object that `error` could not decode.
pub(super) fn shell_of(resource: &ApiResource, error: &Error) -> Option<Arc<DynamicObject>> {
    let mut shell = DynamicObject::new(resource.api_version(), resource.kind(), "");
    shell.metadata_mut().clone_from(error.object()?);
    Some(Arc::new(shell))
}
