//! Controllers, their manager, leader election and events. Needs the feature `controller`.

mod claim;
mod dispatcher;
mod election;
mod filters;
mod finalizer;
mod handle;
mod host;
mod job;
pub(crate) mod manager;
mod meters;
mod permit;
mod queue;
mod recorder;
mod report;
mod signal;
mod source;
mod stop;
mod strays;
mod terminal;
mod worker;

pub use election::{LeaderElection, LeaderStatus};
pub use filters::{annotations_changed, generation_changed, labels_changed};
pub use handle::ControllerHandle;
pub use manager::Manager;
pub use queue::Counters;
pub use recorder::{RecordCall, Recorder};
pub use signal::shutdown_signal;
pub use terminal::Terminal;

use self::dispatcher::Dispatcher;
use self::finalizer::Finalizers;
use self::job::{Hook, Job, erase_hook, shell_of};
use self::permit::Permit;
use self::source::{Filters, Role, Watched};
use self::strays::Strays;
use crate::watch::Cache;
use crate::{DynamicObject, Error, ObjectKey, Resource};
use k8s_runtime::connect::{Backoff, lock};
use k8s_runtime::watch::cache::SourceCache;
use std::fmt;
use std::sync::Arc;
use std::time::Duration;

type AnyError = Box<dyn std::error::Error + Send + Sync>;
type ReconcileFuture = crate::client::CallFuture<Result<Action, AnyError>>;
/// A reconcile or a clean-up, with its context and its error type erased.
type Reconciler<K> = Arc<dyn Fn(Arc<K>) -> ReconcileFuture + Send + Sync>;

/// What a reconcile asks for when it has succeeded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Action(Option<Duration>);

impl Action {
    /// Nothing more until something changes.
    pub const fn done() -> Self {
        Self(None)
    }

    /// Another reconcile after `delay`, unless a change brings one sooner. That one's action then counts.
    pub const fn requeue_after(delay: Duration) -> Self {
        Self(Some(delay))
    }
}

/// Reconciles the objects of one kind.
///
/// Each object is reconciled at the start and after each change, never twice at once, and with its newest state
/// in the cache. A reconcile that fails or panics is repeated with a backoff of that object's own.
/// It sees the writes of the last one, since it waits until the caches have them.
///
/// A source of objects is an [`Api`](crate::Api), a [`Watcher`](crate::watch::Watcher), or a
/// [`Cache`] to share with others. Caches fill before the controller runs, so a standby is ready to take over.
///
/// # Examples
///
/// ```no_run
/// use k8s_api::controller::{Action, Controller, shutdown_signal};
/// use k8s_api::core::v1::{ConfigMap, Service};
/// use k8s_api::{Error, prelude::*};
/// use std::sync::Arc;
///
/// # async fn example(client: Client) -> Result<(), k8s_api::Error> {
/// async fn reconcile(service: Arc<Service>, client: Client) -> Result<Action, Error> {
///     let address = ConfigMap::named(format!("{}-address", service.name()))
///         .with_data([("ips", service.spec().cluster_ips().join(","))])
///         .controlled_by(&service)?;
///     client.api::<ConfigMap>().namespace_of(&service).apply(&address).force().await?;
///     Ok(Action::done())
/// }
///
/// Controller::new(client.api::<Service>(), client.clone(), reconcile)
///     .owns(client.api::<ConfigMap>())
///     .run_until(shutdown_signal())
///     .await?;
/// # Ok(()) }
/// ```
#[must_use = "a controller does nothing until it is run"]
pub struct Controller<K, C> {
    cache: Cache<K>,
    context: C,
    reconcile: Reconciler<K>,
    clean_ups: Vec<(String, Reconciler<K>)>,
    filters: Filters<K>,
    after_failure: Option<Hook<K>>,
    on_undecodable: Option<Hook<DynamicObject>>,
    owns_any: bool,
    dispatcher: Dispatcher,
}

impl<K: Resource, C: Clone + Send + Sync + 'static> Controller<K, C> {
    /// Calls `reconcile` with an object of `source` and a clone of `context`.
    ///
    /// # Examples
    ///
    /// ```no_run
    /// # use k8s_api::{Error, ObjectKey, controller::*, core::v1::*, prelude::*};
    /// # async fn example(client: Client) -> Result<(), k8s_api::Error> {
    /// let controller = Controller::new(client.api::<Pod>(), (), async |pod, ()| {
    ///     println!("{} has changed", pod.name());
    ///     Ok::<_, Error>(Action::done())
    /// });
    /// # Ok(()) }
    /// ```
    pub fn new<F, E>(
        source: impl Into<Cache<K>>,
        context: C,
        reconcile: impl Fn(Arc<K>, C) -> F + Send + Sync + 'static,
    ) -> Self
    where
        F: Future<Output = Result<Action, E>> + Send + 'static,
        E: Into<Box<dyn std::error::Error + Send + Sync>>,
    {
        let cache = source.into();
        let dispatcher = Dispatcher::new(cache.resource().kind());
        let filters = Filters::default();
        dispatcher.handle.add_source(Arc::new(Watched {
            cache: cache.clone(),
            role: Role::Reconciled,
            filters: filters.clone(),
        }));
        Self {
            reconcile: erase(context.clone(), reconcile),
            cache,
            context,
            clean_ups: Vec::new(),
            filters,
            after_failure: None,
            on_undecodable: None,
            owns_any: false,
            dispatcher,
        }
    }

    /// Also reconciles an object when one of `source` that names it as an owner has changed.
    ///
    /// # Examples
    ///
    /// ```no_run
    /// # use k8s_api::{Error, ObjectKey, controller::*, core::v1::*, prelude::*};
    /// # async fn example(client: Client, controller: Controller<Pod, Client>) -> Result<(), k8s_api::Error> {
    /// let controller = controller.owns(client.api::<Secret>().watcher().metadata_only());
    /// # Ok(()) }
    /// ```
    pub fn owns<O: Resource>(self, source: impl Into<Cache<O>>) -> Self {
        self.owns_if(source, |_, _| true)
    }

    /// As [`owns`](Self::owns), but a change counts only if `matters(old, new)`. So do always a new object,
    /// a deletion and its start, and a change of owners.
    ///
    /// # Examples
    ///
    /// ```no_run
    /// # use k8s_api::{Error, ObjectKey, controller::*, apps::v1::*, core::v1::*, prelude::*};
    /// # async fn example(client: Client, controller: Controller<Pod, Client>) -> Result<(), k8s_api::Error> {
    /// let controller = controller.owns_if(client.api::<Deployment>(), generation_changed);
    /// # Ok(()) }
    /// ```
    pub fn owns_if<O: Resource>(
        mut self,
        source: impl Into<Cache<O>>,
        matters: impl Fn(&O, &O) -> bool + Send + Sync + 'static,
    ) -> Self {
        self.owns_any = true;
        let resource = self.cache.resource().clone();
        self.watches_if(source, matters, move |object: &O| {
            let namespace = object.namespace().filter(|_| resource.is_namespaced());
            let owners = object.metadata().owner_references().iter();
            owners
                .filter(|owner| {
                    let api_version = owner.api_version.as_deref().unwrap_or_default();
                    let (group, _) = api_version.split_once('/').unwrap_or_default();
                    group == resource.group() && owner.kind.as_deref() == Some(resource.kind())
                })
                .filter_map(|owner| owner.name.as_deref())
                .map(|name| ObjectKey::namespaced(namespace.unwrap_or_default(), name))
                .collect::<Vec<_>>()
        })
    }

    /// Also reconciles the objects that `affected` names, when one of `source` has changed. It is asked about
    /// the state before the change and the state after.
    ///
    /// # Examples
    ///
    /// ```no_run
    /// # use k8s_api::{Error, ObjectKey, controller::*, core::v1::*, prelude::*};
    /// # async fn example(client: Client, controller: Controller<Pod, Client>) -> Result<(), k8s_api::Error> {
    /// let by_node = controller.cache().index(|pod| pod.spec().node_name.clone());
    /// let controller = controller.watches(client.api::<Node>(), move |node| by_node.keys(node.name()));
    /// # Ok(()) }
    /// ```
    pub fn watches<O: Resource, I: IntoIterator<Item = ObjectKey>>(
        self,
        source: impl Into<Cache<O>>,
        affected: impl Fn(&O) -> I + Send + Sync + 'static,
    ) -> Self {
        self.watches_if(source, |_, _| true, affected)
    }

    /// As [`watches`](Self::watches), with a filter like that of [`owns_if`](Self::owns_if).
    pub fn watches_if<O: Resource, I: IntoIterator<Item = ObjectKey>>(
        self,
        source: impl Into<Cache<O>>,
        matters: impl Fn(&O, &O) -> bool + Send + Sync + 'static,
        affected: impl Fn(&O) -> I + Send + Sync + 'static,
    ) -> Self {
        let filters = Filters::default();
        lock(&filters).push(Box::new(matters));
        self.dispatcher.handle.add_source(Arc::new(Watched {
            cache: source.into(),
            filters,
            role: Role::Related(Arc::new(move |object| {
                affected(object).into_iter().collect()
            })),
        }));
        self
    }

    /// Reconciles after a change to the object itself only if `matters(old, new)`, and any earlier filter agrees.
    /// A change to its finalizers, or the start of its deletion, always matters.
    ///
    /// # Examples
    ///
    /// ```no_run
    /// # use k8s_api::{Error, ObjectKey, controller::*, core::v1::*, prelude::*};
    /// # async fn example(client: Client, controller: Controller<Pod, Client>) -> Result<(), k8s_api::Error> {
    /// let controller = controller.filter(|old, new| generation_changed(old, new) || labels_changed(old, new));
    /// # Ok(()) }
    /// ```
    pub fn filter(self, matters: impl Fn(&K, &K) -> bool + Send + Sync + 'static) -> Self {
        lock(&self.filters).push(Box::new(matters));
        self
    }

    /// Keeps each object from going until `clean_up` has returned [`Action::done`] for it.
    ///
    /// `name`, such as `acme.io/backups`, is put among an object's finalizers before its first reconcile. Once the
    /// object is being deleted, `clean_up` is called in place of the reconcile, and may be called again after it has
    /// succeeded. Each call adds a finalizer. Their clean-ups run in that order, and none waits for another to succeed.
    ///
    /// # Examples
    ///
    /// ```no_run
    /// # use k8s_api::{Error, ObjectKey, controller::*, core::v1::*, prelude::*};
    /// # async fn example(client: Client, controller: Controller<Pod, Client>) -> Result<(), k8s_api::Error> {
    /// let controller = controller.finalizer("acme.io/logs", async |pod, client: Client| {
    ///     let logs = client.api::<ConfigMap>().namespace("archive");
    ///     logs.delete(pod.name()).optional().await?;
    ///     Ok::<_, Error>(Action::done())
    /// });
    /// # Ok(()) }
    /// ```
    pub fn finalizer<F, E>(
        mut self,
        name: impl Into<String>,
        clean_up: impl Fn(Arc<K>, C) -> F + Send + Sync + 'static,
    ) -> Self
    where
        F: Future<Output = Result<Action, E>> + Send + 'static,
        E: Into<Box<dyn std::error::Error + Send + Sync>>,
    {
        self.clean_ups
            .push((name.into(), erase(self.context.clone(), clean_up)));
        self
    }

    /// How many objects are reconciled at once. The default is 8.
    pub fn concurrency(mut self, objects: usize) -> Self {
        self.dispatcher.concurrency = objects;
        self
    }

    /// The pause after an object's first failure, which doubles with each that follows. The default is 100 ms to 5 minutes.
    pub fn backoff(mut self, first: Duration, longest: Duration) -> Self {
        self.dispatcher.backoff = Backoff { first, longest };
        self
    }

    /// Cancels a reconcile that takes longer, which counts as a failure. By default there is no limit.
    pub fn reconcile_timeout(mut self, timeout: Duration) -> Self {
        self.dispatcher.reconcile_timeout = timeout;
        self
    }

    /// Limits the wait for the caches to fill. The default is 2 minutes.
    pub fn sync_timeout(mut self, timeout: Duration) -> Self {
        self.dispatcher.sync_timeout = timeout;
        self
    }

    /// Limits the wait for running reconciles at shutdown. The default is 25 s, within the 30 s that a pod gets.
    pub fn shutdown_timeout(mut self, timeout: Duration) -> Self {
        self.dispatcher.shutdown_timeout = timeout;
        self
    }

    /// Gives each failure, panic and timeout to `handler`, in place of logging it as a warning.
    ///
    /// # Examples
    ///
    /// ```no_run
    /// # use k8s_api::{Error, ObjectKey, controller::*, core::v1::*, prelude::*};
    /// # async fn example(client: Client, controller: Controller<Pod, Client>) -> Result<(), k8s_api::Error> {
    /// let controller = controller.on_error(|key, error| eprintln!("{key}: {error}"));
    /// # Ok(()) }
    /// ```
    pub fn on_error(
        mut self,
        handler: impl Fn(&ObjectKey, &(dyn std::error::Error + Send + Sync + 'static))
        + Send
        + Sync
        + 'static,
    ) -> Self {
        self.dispatcher.reporter.on_error = Some(Arc::new(handler));
        self
    }

    /// Calls `hook` when a reconcile or a clean-up has failed, panicked or timed out, as to set a condition or record
    /// an event. It gets the object as the reconcile did, and up to a minute. What it writes does not end the backoff.
    ///
    /// # Examples
    ///
    /// ```no_run
    /// # use k8s_api::{Error, ObjectKey, controller::*, core::v1::*, prelude::*};
    /// # async fn example(controller: Controller<Pod, Recorder>) -> Result<(), k8s_api::Error> {
    /// let controller = controller.after_failure(async |pod, error, events: Recorder| {
    ///     events.warning(&pod, "ReconcileFailed", error.to_string()).await
    /// });
    /// # Ok(()) }
    /// ```
    pub fn after_failure<F, E>(
        mut self,
        hook: impl Fn(Arc<K>, Arc<dyn std::error::Error + Send + Sync>, C) -> F + Send + Sync + 'static,
    ) -> Self
    where
        F: Future<Output = Result<(), E>> + Send + 'static,
        E: Into<Box<dyn std::error::Error + Send + Sync>>,
    {
        self.after_failure = Some(erase_hook(self.context.clone(), hook));
        self
    }

    /// As [`after_failure`](Self::after_failure), for an object that does not decode. `hook` gets its kind and metadata.
    pub fn on_undecodable<F, E>(
        mut self,
        hook: impl Fn(Arc<DynamicObject>, Arc<dyn std::error::Error + Send + Sync>, C) -> F
        + Send
        + Sync
        + 'static,
    ) -> Self
    where
        F: Future<Output = Result<(), E>> + Send + 'static,
        E: Into<Box<dyn std::error::Error + Send + Sync>>,
    {
        self.on_undecodable = Some(erase_hook(self.context.clone(), hook));
        self
    }

    /// The objects that this reconciles.
    pub fn cache(&self) -> &Cache<K> {
        &self.cache
    }

    /// Reads this controller's counters and readiness, and asks it for reconciles.
    pub fn handle(&self) -> ControllerHandle {
        self.dispatcher.handle.clone()
    }

    /// Runs until the future is dropped, which cancels the reconciles that are running.
    ///
    /// # Errors
    ///
    /// If a cache does not fill in time or can never fill, and when the term of an election ends in whose
    /// work the controller was made or run. A failed reconcile does not end it.
    pub fn run(self) -> impl Future<Output = Result<(), Error>> + Send {
        self.run_until(std::future::pending())
    }

    /// Runs until `shutdown` completes, then starts no more reconciles and waits for those that are running.
    ///
    /// # Errors
    ///
    /// As [`run`](Self::run), and of the kind `Timeout` if reconciles had to be cancelled.
    ///
    /// # Examples
    ///
    /// ```no_run
    /// # use k8s_api::{Error, ObjectKey, controller::*, core::v1::*, prelude::*};
    /// # async fn example(client: Client, controller: Controller<Pod, Client>) -> Result<(), k8s_api::Error> {
    /// controller.run_until(shutdown_signal()).await?;
    /// # Ok(()) }
    /// ```
    pub fn run_until(
        mut self,
        shutdown: impl Future<Output = ()> + Send,
    ) -> impl Future<Output = Result<(), Error>> + Send {
        // Read here too, since the future may be spawned.
        self.dispatcher.permit = Permit::current().or(self.dispatcher.permit.take());
        let (cache, dispatcher, mut reconciler) = (self.cache, self.dispatcher, self.reconcile);
        let has_finalizers = !self.clean_ups.is_empty();
        let mut strays = None;
        if has_finalizers {
            let mut names: Vec<String> = Vec::new();
            for (name, _) in &self.clean_ups {
                names.extend((!names.contains(name)).then(|| name.clone()));
            }
            let selection = cache.selection().clone();
            let (wider, manager) = strays::widened(&selection).unzip();
            let finalizers = Arc::new(Finalizers {
                names,
                selection,
                manager,
            });
            strays = wider.map(|wider| Strays::new(wider, finalizers.clone()));
            reconciler = finalizer::around(finalizers, reconciler, self.clean_ups);
        }
        let feeder = (strays.clone()).map(|strays| strays.feeder(dispatcher.handle.clone()));
        let (after_failure, on_undecodable) = (self.after_failure, self.on_undecodable);
        let work = move |key: &ObjectKey| -> Option<Job> {
            let (object, flaw) = cache.look_up(key);
            // A clean-up can do with the last good state. A reconcile would undo what has changed since.
            let is_cleaned_up =
                |object: &Arc<K>| has_finalizers && object.metadata().deletion_timestamp.is_some();
            if let Some(error) = flaw.filter(|_| !object.as_ref().is_some_and(is_cleaned_up)) {
                let failure = Box::pin(std::future::ready(Err(error.clone().into())));
                let shell = || shell_of(cache.resource(), &error);
                return Some(Job::new(failure, on_undecodable.as_ref(), shell));
            }
            let reconciler = reconciler.clone();
            let Some(object) = object else {
                let reconcile = strays.as_ref()?.clean_up(key, reconciler)?;
                return Some(Job {
                    reconcile,
                    after_failure: None,
                });
            };
            let claim = (strays.as_ref()).and_then(|strays| strays.claim(key, object.metadata()));
            // The call itself may panic, so it too belongs in the task.
            let reconciled = object.clone();
            let reconcile = Box::pin(async move {
                if let Some(claim) = claim
                    && claim.await?
                {
                    return Ok(finalizer::WHEN_THE_CACHE_HAS_CAUGHT_UP);
                }
                reconciler(reconciled).await
            });
            Some(Job::new(reconcile, after_failure.as_ref(), || Some(object)))
        };
        async move {
            dispatcher
                .run(Box::new(work), feeder, Box::pin(shutdown))
                .await
        }
    }
}

fn erase<K, C, F, E>(
    context: C,
    function: impl Fn(Arc<K>, C) -> F + Send + Sync + 'static,
) -> Reconciler<K>
where
    C: Clone + Send + Sync + 'static,
    F: Future<Output = Result<Action, E>> + Send + 'static,
    E: Into<AnyError>,
{
    Arc::new(move |object| {
        let outcome = function(object, context.clone());
        Box::pin(async move { outcome.await.map_err(Into::into) })
    })
}

impl<K, C> fmt::Debug for Controller<K, C> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_tuple("Controller")
            .field(&self.cache)
            .finish()
    }
}
