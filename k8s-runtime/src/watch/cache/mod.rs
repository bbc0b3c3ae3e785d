//! A shared copy of a resource's objects, kept current by one watcher.

#[cfg_attr(not(feature = "controller"), expect(dead_code))]
#[doc(hidden)]
pub(super) mod any_cache;
mod feed;
#[doc(hidden)]
mod health;
mod index;
mod objects;
mod replaced;
#[cfg(feature = "controller")]
#[doc(hidden)]
mod source;
#[doc(hidden)]
mod start;
mod store;
mod subscription;
pub(super) mod watermark;

#[doc(hidden)]
pub use any_cache::{AnyCache, CacheSet};
pub use index::Index;
#[cfg(feature = "controller")]
#[doc(hidden)]
pub use source::SourceCache;
#[cfg(feature = "controller")]
#[doc(hidden)]
pub use subscription::Notice;
pub use subscription::{Subscription, Update};

use self::any_cache::CACHES_READ;
use self::index::Entries;
use self::start::Start;
use self::store::{Contents, Store};
use crate::client::api::Api;
use crate::client::{CallFuture, Client};
use crate::error::{Error, ErrorKind};
use crate::object::{ApiResource, AsResource, ObjectKey, Reach, Resource};
use crate::watch::Watcher;
use std::fmt;
use std::hash::Hash;
use std::sync::{Arc, OnceLock, RwLockReadGuard, Weak};
use std::time::Duration;
use tokio::runtime::Handle;
use tokio::task::AbortHandle;

/// The objects that a [`Watcher`] follows, in memory.
///
/// Clones share the objects and the one watch, which runs in a task of its own until the last clone, index
/// and subscription is dropped. A list takes effect all at once, so the cache is empty until the first has
/// ended, and a reader never sees half of a later one. An object that stops decoding keeps its last good state.
///
/// # Examples
///
/// ```no_run
/// use k8s_api::{core::v1::Pod, prelude::*};
/// use std::time::Duration;
///
/// # async fn example(client: Client) -> Result<(), k8s_api::Error> {
/// let pods = client.api::<Pod>().watcher().cache();
/// pods.wait_until_synced(Duration::from_secs(60)).await?;
/// for pod in pods.in_namespace("prod") {
///     println!("{} runs on {:?}", pod.name(), pod.spec().node_name);
/// }
/// # Ok(()) }
/// ```
pub struct Cache<K>(Arc<Shared<K>>);

struct Shared<K> {
    store: Arc<Store<K>>,
    watcher: Watcher<K>,
    start: Start,
    this: Weak<dyn AnyCache>,
    by_owner: OnceLock<Arc<Entries<K, String>>>,
    checked_term: tokio::sync::Mutex<Option<tokio::time::Instant>>,
    task: Option<AbortHandle>,
}

impl<K> Drop for Shared<K> {
    fn drop(&mut self) {
        if let Some(task) = &self.task {
            task.abort();
        }
    }
}

impl<K: Resource> Watcher<K> {
    /// Starts to keep a copy of the objects, in a task of the current tokio runtime.
    pub fn cache(self) -> Cache<K> {
        let start = Start::soon();
        start.now();
        Cache::new(self, start)
    }
}

impl<K: Resource> Cache<K> {
    fn new(watcher: Watcher<K>, start: Start) -> Self {
        let store = Arc::new(Store::new(watcher.settings.selection.namespaces.clone()));
        let (feed, turn) = (feed::run(&watcher, &store), start.clone());
        let feed: CallFuture<()> = Box::pin(async move {
            turn.wait().await;
            feed.await;
        });
        let task = Handle::try_current().map(|runtime| runtime.spawn(feed).abort_handle());
        Self::of_parts(store, watcher, start, task.ok())
    }

    /// A cache of these objects for a unit test. It is synced, never changes, and needs neither a server nor a runtime.
    ///
    /// # Errors
    ///
    /// If an object has no name, or the namespace and name of another.
    ///
    /// # Examples
    ///
    /// ```
    /// use k8s_api::{core::v1::Node, prelude::*, watch::Cache};
    ///
    /// let nodes = Cache::from_objects([Node::named("a"), Node::named("b")])?;
    /// assert_eq!(nodes.len(), 2);
    /// # Ok::<(), k8s_api::Error>(())
    /// ```
    pub fn from_objects(objects: impl IntoIterator<Item = K>) -> Result<Self, Error> {
        let store = Arc::new(Store::new(None));
        for object in objects {
            let key = ObjectKey::from(object.metadata());
            if key.name().is_empty() || store.write().put(key.clone(), Arc::new(object)).is_some() {
                let why =
                    format!("each object of a cache needs a name of its own, which {key:?} is not");
                return Err(Error::new(ErrorKind::InvalidRequest, why));
            }
        }
        store
            .health
            .change(0, &mut |health| health.is_synced = true);
        let watcher = Client::offline("default")?.unchecked_api::<K>().watcher();
        Ok(Self::of_parts(store, watcher, Start::soon(), None))
    }

    fn of_parts(
        store: Arc<Store<K>>,
        watcher: Watcher<K>,
        start: Start,
        task: Option<AbortHandle>,
    ) -> Self {
        let shared = Arc::new_cyclic(|this: &Weak<Shared<K>>| Shared {
            task,
            store,
            watcher,
            start,
            this: this.clone(),
            by_owner: OnceLock::new(),
            checked_term: Default::default(),
        });
        any_cache::register(shared.this.clone());
        Self(shared)
    }

    /// Waits until the first list has ended.
    ///
    /// # Errors
    ///
    /// At once if the watcher can never succeed. A `Timeout` names the last failure, such as a missing permission.
    ///
    /// # Examples
    ///
    /// ```no_run
    /// # use k8s_api::{core::v1::Pod, prelude::*};
    /// # use k8s_api::watch::Cache;
    /// # use std::time::Duration;
    /// # async fn example(pods: Cache<Pod>) -> Result<(), k8s_api::Error> {
    /// pods.wait_until_synced(Duration::from_secs(60)).await?;
    /// # Ok(()) }
    /// ```
    pub fn wait_until_synced(&self, timeout: Duration) -> CallFuture<Result<(), Error>> {
        let cache = self.clone();
        Box::pin(async move {
            cache.0.start.now();
            let mut health = cache.0.store.health.whole.subscribe();
            let settled = health.wait_for(|health| health.is_synced || health.has_ended);
            drop(tokio::time::timeout(timeout, settled).await);
            let health = health.borrow().clone();
            let late = format!("the cache did not sync within {timeout:?}");
            match health.error {
                Some(error) if health.has_ended => Err(error),
                _ if health.is_synced => Ok(()),
                Some(error) => Err(Error::new(ErrorKind::Timeout, late).with_source(error)),
                None => Err((cache.0.watcher.settings.selection.list.request)
                    .blame(Error::new(ErrorKind::Timeout, late))),
            }
        })
    }

    /// Whether the first list has ended.
    pub fn is_synced(&self) -> bool {
        self.0.store.health.whole.borrow().is_synced
    }

    /// Why the cache is not current, while it is not.
    pub fn error(&self) -> Option<Error> {
        self.0.store.health.whole.borrow().error.clone()
    }

    /// Why each object that does not decode at present does not.
    pub fn undecodable(&self) -> Vec<Error> {
        self.0.store.read().undecodable.values().cloned().collect()
    }

    /// One object, by an [`ObjectKey`] or by `(namespace, name)`.
    ///
    /// # Examples
    ///
    /// ```no_run
    /// # use k8s_api::{core::v1::Pod, prelude::*};
    /// # use k8s_api::watch::Cache;
    /// # async fn example(pods: Cache<Pod>) -> Result<(), k8s_api::Error> {
    /// if let Some(pod) = pods.get(("prod", "web-0")) {
    ///     println!("{:?}", pod.status().phase);
    /// }
    /// # Ok(()) }
    /// ```
    pub fn get(&self, key: impl Into<ObjectKey>) -> Option<Arc<K>> {
        self.read().objects.get(&key.into()).cloned()
    }

    /// Every object, by namespace and then name, as all the methods that give several do.
    pub fn list(&self) -> Vec<Arc<K>> {
        let contents = self.read();
        let objects = contents.objects.iter();
        objects.map(|(_, object)| object.clone()).collect()
    }

    /// The objects in one namespace.
    pub fn in_namespace(&self, namespace: &str) -> Vec<Arc<K>> {
        let contents = self.read();
        contents.objects.in_namespace(namespace).cloned().collect()
    }

    /// The objects that have a reference to `owner`'s uid.
    ///
    /// # Examples
    ///
    /// ```no_run
    /// # use k8s_api::{core::v1::Pod, prelude::*};
    /// # use k8s_api::watch::Cache;
    /// # async fn example(pods: Cache<Pod>, job: k8s_api::batch::v1::Job) -> Result<(), k8s_api::Error> {
    /// println!("{} has {} pods", job.name(), pods.dependents_of(&job).len());
    /// # Ok(()) }
    /// ```
    pub fn dependents_of(&self, owner: &impl AsResource) -> Vec<Arc<K>> {
        let owner = owner.as_resource();
        let entries = self.0.by_owner.get_or_init(|| {
            Entries::add_to(&self.0.store, |object: &K| {
                let owners = object.metadata().owner_references().iter();
                owners.filter_map(|owner| owner.uid.clone()).collect()
            })
        });
        let uid = owner.metadata().uid.as_deref();
        uid.map_or_else(Vec::new, |uid| entries.get(&self.read(), uid))
    }

    /// Files each object under the values that `values` gives for it, from now on.
    ///
    /// The function runs while the cache is locked, so it has to be quick and may not read this cache.
    ///
    /// # Examples
    ///
    /// ```no_run
    /// # use k8s_api::{core::v1::Pod, prelude::*};
    /// # use k8s_api::watch::Cache;
    /// # async fn example(pods: Cache<Pod>) -> Result<(), k8s_api::Error> {
    /// let by_node = pods.index(|pod| pod.spec().node_name.clone());
    /// println!("{} pods on node-1", by_node.get("node-1").len());
    /// # Ok(()) }
    /// ```
    pub fn index<I>(&self, values: impl Fn(&K) -> I + Send + Sync + 'static) -> Index<K, I::Item>
    where
        I: IntoIterator<Item: Eq + Hash + Send + 'static>,
    {
        let values = move |object: &K| values(object).into_iter().collect();
        Index::new(self.clone(), Entries::add_to(&self.0.store, values))
    }

    /// How many objects there are.
    pub fn len(&self) -> usize {
        self.read().objects.len()
    }

    /// Whether there are no objects.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The cache's objects, each as `Added`, and then its updates.
    ///
    /// # Examples
    ///
    /// ```no_run
    /// # use k8s_api::{core::v1::Pod, prelude::*};
    /// # use k8s_api::watch::Cache;
    /// # use k8s_api::watch::Update;
    /// # async fn example(pods: Cache<Pod>) -> Result<(), k8s_api::Error> {
    /// let mut updates = pods.subscribe();
    /// while let Some(update) = updates.next().await {
    ///     if let Update::Modified { old, new, .. } = update {
    ///         println!("{:?} to {:?}", old.status().phase, new.status().phase);
    ///     }
    /// }
    /// # Ok(()) }
    /// ```
    pub fn subscribe(&self) -> Subscription<K> {
        Subscription::new(self.clone(), false)
    }

    /// The resource that this holds.
    pub fn resource(&self) -> &ApiResource {
        &self.0.watcher.settings.selection.resource
    }
}

impl<K> Cache<K> {
    /// For a user's read. A controller learns from it which caches its reconciles depend on.
    fn read(&self) -> RwLockReadGuard<'_, Contents<K>> {
        let _ = CACHES_READ.try_with(|caches| caches.insert(&self.0.this));
        self.0.store.read()
    }
}

/// As a controller's source. It begins within 250 ms unless a manager takes it, and until then equal watchers share it.
impl<K: Resource> From<Watcher<K>> for Cache<K> {
    fn from(watcher: Watcher<K>) -> Self {
        start::shared_or_new(watcher)
    }
}

impl<K: Resource, R: Reach> From<Api<K, R>> for Cache<K> {
    fn from(api: Api<K, R>) -> Self {
        api.watcher().into()
    }
}

impl<K> From<&Self> for Cache<K> {
    fn from(cache: &Self) -> Self {
        cache.clone()
    }
}

impl<K> Clone for Cache<K> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<K> fmt::Debug for Cache<K> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_tuple("Cache")
            .field(&self.0.watcher.settings.selection.list)
            .finish()
    }
}
