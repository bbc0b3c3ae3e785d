//! Starts a manager's parts in order, and stops them in reverse.

use super::managed::Managed;
use super::metrics::Metrics;
use super::probes::Probes;
use super::{Manager, fallback_log, http, is_in_a_pod, is_on_loopback};
use crate::client::CallFuture;
use crate::controller::LeaderElection;
use crate::controller::dispatcher::lost;
use crate::controller::stop::Shutdown;
use crate::json::{self, Value};
use crate::meta::ApiResource;
use crate::{Client, Error, ErrorKind};
use k8s_runtime::client::Boxed;
use k8s_runtime::watch::cache::AnyCache;
use std::future::pending;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, PoisonError};
use std::time::Duration;
use tokio::sync::watch;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, timeout};
use tracing::instrument::WithSubscriber;

const LONGEST_FLUSH: Duration = Duration::from_secs(3);
/// After a failure, reviews keep coming until the readiness probe has failed three times.
const LEAVING_THE_SERVICE: Duration = Duration::from_secs(7);

type Tasks = JoinSet<Result<(), Error>>;

#[inline(never)]
pub(super) fn run(manager: Manager, shutdown: Shutdown<'_>) -> Boxed<'_, ()> {
    match fallback_log::if_needed() {
        Some(log) => Box::pin(run_parts(manager, shutdown, true).with_subscriber(log)),
        None => Box::pin(run_parts(manager, shutdown, false)),
    }
}

async fn run_parts(
    mut manager: Manager,
    mut shutdown: Shutdown<'_>,
    logs_caches: bool,
) -> Result<(), Error> {
    let install = manager.install(manager.client.config().namespace())?;
    (manager.server.iter()).try_for_each(|server| server.check_start(&manager.client))?;
    #[cfg(feature = "testing")]
    super::trial::take_part(&mut manager).await;
    let probes = probes(&mut manager);
    // These end before the stop only if they have failed for good.
    let (mut servers, mut watchers) = (Tasks::new(), Tasks::new());
    let (stop_server, server_stop) = watch::channel(());
    let (_keep_probes, probes_stop) = watch::channel(());
    if let Some(address) = &manager.address {
        let serving = http::serve(
            http::bind(http::parse_address(address)?).await?,
            probes.clone(),
            probes_stop,
        );
        spawn(&mut watchers, async {
            serving.await;
            Ok(())
        });
    }

    let start = async {
        if !is_in_a_pod() || is_on_loopback(&manager.client) {
            create_missing(&manager.client, &install.crds).await?;
        }
        if let Some(server) = manager.server.take() {
            spawn(
                &mut servers,
                server
                    .start(manager.client.clone(), install, server_stop)
                    .await?,
            );
        }
        probes.is_serving.store(true, Relaxed);
        #[cfg(feature = "testing")]
        super::trial::note_serving().await;
        for cache in manager
            .controllers
            .iter()
            .flat_map(|it| it.observed.handle.caches())
        {
            cache.start().now();
            spawn(&mut watchers, follow(&*cache, logs_caches));
        }
        tokio::select! {
            filled = fill(&manager.controllers) => filled,
            error = first_failure(&mut servers) => Err(error),
        }
    };
    let started = tokio::select! {
        biased;
        () = &mut shutdown => None,
        started = start => Some(started),
    };

    let (mut outcome, mut failure) = (Ok(()), None);
    if let Some(started) = started {
        let stop = async {
            tokio::select! {
                () = shutdown => {}
                error = first_failure(&mut servers) => failure = Some(error),
                error = first_failure(&mut watchers) => failure = Some(error),
            }
            probes.is_stopping.store(true, Relaxed);
        };
        outcome = match started {
            Ok(()) => lead(manager.election, manager.controllers, stop).await,
            Err(error) => Err(error),
        };
    }

    probes.is_stopping.store(true, Relaxed);
    if let Some(recorder) = manager.recorder.get()
        && let Ok(Err(error)) = timeout(LONGEST_FLUSH, recorder.flush()).await
    {
        tracing::warn!(target: "k8s_api", %error, "cannot write the last counts of events");
    }
    let outcome = failure.map_or(outcome, Err);
    if outcome.is_err() && !servers.is_empty() && is_in_a_pod() {
        sleep(LEAVING_THE_SERVICE).await;
    }
    drop(stop_server);
    while servers.join_next().await.is_some() {}
    outcome
}

fn probes(manager: &mut Manager) -> Arc<Probes> {
    let controllers = Vec::from_iter(manager.controllers.iter().map(|it| it.observed.clone()));
    let mut registry = std::mem::take(&mut manager.registry);
    registry.register_collector(Box::new(Metrics {
        client: manager.client.clone(),
        controllers: controllers.clone(),
        election: (manager.election.as_ref()).map(|it| (it.lease().1.to_owned(), it.status())),
        began: Instant::now(),
    }));
    Arc::new(Probes {
        controllers,
        patience: manager.patience,
        registry,
        is_serving: false.into(),
        is_stopping: false.into(),
    })
}

fn spawn(tasks: &mut Tasks, task: impl Future<Output = Result<(), Error>> + Send + 'static) {
    tasks.spawn(task.with_current_subscriber());
}

async fn first_failure(tasks: &mut Tasks) -> Error {
    match all(tasks).await {
        Ok(()) => pending().await,
        Err(error) => error,
    }
}

/// Ends early if one fails.
async fn all(tasks: &mut Tasks) -> Result<(), Error> {
    while let Some(ended) = tasks.join_next().await {
        ended.map_err(|cause| lost("a part of the manager", cause))??;
    }
    Ok(())
}

/// A CRD that exists is left alone, since a developer's build must not change what others rely on.
async fn create_missing(client: &Client, crds: &[Value]) -> Result<(), Error> {
    let resource = ApiResource::cluster_scoped(
        "apiextensions.k8s.io/v1",
        "CustomResourceDefinition",
        "customresourcedefinitions",
    );
    for crd in crds {
        match client
            .dynamic(&resource)
            .create(&json::from_value(crd.clone())?)
            .await
        {
            Err(error)
                if !matches!(
                    error.kind(),
                    ErrorKind::AlreadyExists | ErrorKind::Forbidden
                ) =>
            {
                return Err(error);
            }
            _ => {}
        }
    }
    Ok(())
}

/// A replica that cannot see the objects does not stand for the Lease.
async fn fill(controllers: &[Managed]) -> Result<(), Error> {
    let waits = controllers.iter().flat_map(|controller| {
        let sources = controller.observed.handle.sources().into_iter();
        sources.map(|source| source.wait_until_synced(controller.sync_timeout))
    });
    let mut waits = Tasks::from_iter(waits);
    all(&mut waits).await
}

/// Fails when the cache has stopped, which a standby would not notice. A cache's own task logs only to a real subscriber.
fn follow(cache: &dyn AnyCache, logs: bool) -> CallFuture<Result<(), Error>> {
    let mut health = cache.health();
    Box::pin(async move {
        loop {
            let now = health.borrow_and_update().clone();
            match now.error {
                // It may also have ended because its controller has, which then has the better reason.
                Some(error) if now.has_ended && error.kind() != ErrorKind::Config => {
                    return Err(error);
                }
                Some(error) if logs && !now.has_ended => {
                    tracing::warn!(target: "k8s_api", %error, "the watch is interrupted")
                }
                _ => {}
            }
            if health.changed().await.is_err() {
                return Ok(());
            }
        }
    })
}

async fn lead(
    election: Option<LeaderElection>,
    controllers: Vec<Managed>,
    stop: impl Future<Output = ()>,
) -> Result<(), Error> {
    match election {
        _ if controllers.is_empty() => {
            stop.await;
            Ok(())
        }
        Some(election) => {
            election
                .run_until(stop, |stop| reconcile(controllers, stop))
                .await
        }
        None => reconcile(controllers, stop).await,
    }
}

/// When one controller ends, the others are stopped as at a shutdown.
async fn reconcile(controllers: Vec<Managed>, stop: impl Future<Output = ()>) -> Result<(), Error> {
    let (tell, told) = watch::channel(());
    let mut running = Tasks::new();
    for controller in controllers {
        let (run, mut told) = (
            controller
                .run
                .into_inner()
                .unwrap_or_else(PoisonError::into_inner),
            told.clone(),
        );
        spawn(
            &mut running,
            run(Box::pin(
                async move { told.changed().await.unwrap_or_default() },
            )),
        );
    }
    let mut outcome = tokio::select! {
        () = stop => Ok(()),
        outcome = all(&mut running) => outcome,
    };
    drop(tell);
    while !running.is_empty() {
        outcome = outcome.and(all(&mut running).await);
    }
    outcome
}
