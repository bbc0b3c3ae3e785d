//! The builder of a watch that lasts.

use super::Change;
use super::differ::Transform;
use super::machine::Machine;
use super::merge::merged;
use super::selection::Selection;
use super::settings::Settings;
use super::shard::{Field, Shard};
use crate::client::api::Api;
use crate::client::request::{Accept, Form};
use crate::client::{HasRequest, Items, Pending};
use crate::connect::Backoff;
use crate::object::{ApiResource, Reach, Resource};
use crate::wire::meta_v1::PartialObjectMetadata;
use std::fmt::{self, Display};
use std::sync::Arc;
use std::time::Duration;

/// Follows objects for as long as it is read: it lists them, watches them, resumes where a connection
/// broke, lists again where it cannot, and backs off while attempts fail.
///
/// [`changes`](Self::changes) starts it as a stream, and [`cache`](Self::cache) as a copy of the objects.
///
/// # Examples
///
/// ```no_run
/// use k8s_api::{core::v1::Pod, prelude::*, watch::Change};
///
/// # async fn example(client: Client) -> Result<(), k8s_api::Error> {
/// let mut changes = client.api::<Pod>().watcher().label_selector("app=web").changes();
/// while let Some(change) = changes.try_next().await? {
///     match change {
///         Change::Added(pod) | Change::Modified(pod) => println!("{} is there", pod.name()),
///         Change::Deleted { key, .. } => println!("{key} is gone"),
///         _ => {}
///     }
/// }
/// # Ok(()) }
/// ```
#[must_use = "a watcher does nothing until `changes` or `cache` starts it"]
pub struct Watcher<K> {
    pub(super) settings: Settings,
    pub(super) transform: Option<Transform<K>>,
}

impl<K: Resource, R: Reach> Api<K, R> {
    /// Follows the objects through broken connections, restarts and expired versions.
    ///
    /// # Examples
    ///
    /// ```no_run
    /// # use k8s_api::{core::v1::Pod, prelude::*};
    /// # async fn example(pods: Api<Pod>) -> Result<(), k8s_api::Error> {
    /// let cache = pods.watcher().field_selector("spec.nodeName=node-1").cache();
    /// # Ok(()) }
    /// ```
    pub fn watcher(&self) -> Watcher<K> {
        Selection::new(self.list().__pending().clone(), self.resource()).watcher()
    }
}

impl Selection {
    /// A watcher of these objects, with the default settings.
    pub fn watcher<K>(self) -> Watcher<K> {
        Watcher {
            settings: Settings::new(self),
            transform: None,
        }
    }
}

impl<K: Resource> Watcher<K> {
    /// Keeps the objects whose labels match, such as `app=web`. A second call narrows the first.
    pub fn label_selector(mut self, selector: impl Display) -> Self {
        self.__request_mut()
            .add_selector("labelSelector", &selector);
        self
    }

    /// Keeps the objects whose fields match, such as `spec.nodeName=a`. A second call narrows the first.
    pub fn field_selector(mut self, selector: impl Display) -> Self {
        self.__request_mut()
            .add_selector("fieldSelector", &selector);
        self
    }

    /// Keeps the objects of these namespaces. Each gets a watch of its own, so Roles in them are enough.
    ///
    /// The watcher has to come from a handle that spans all namespaces.
    ///
    /// # Examples
    ///
    /// ```no_run
    /// # use k8s_api::{core::v1::Pod, prelude::*};
    /// # async fn example(client: Client) -> Result<(), k8s_api::Error> {
    /// let pods = client.api::<Pod>().watcher().namespaces(["shop", "blog"]).cache();
    /// # Ok(()) }
    /// ```
    pub fn namespaces(mut self, namespaces: impl IntoIterator<Item = impl Into<String>>) -> Self {
        let namespaces = namespaces.into_iter().map(Into::into).collect();
        self.settings.selection.limit_to(namespaces);
        self
    }

    /// Keeps share `index` of `count`, counted from 0, so that replicas can split the objects.
    ///
    /// A server that does not know shards sends every object, and the watcher drops the others'.
    ///
    /// # Examples
    ///
    /// ```no_run
    /// # use k8s_api::{core::v1::Pod, prelude::*};
    /// # async fn example(pods: Api<Pod>) -> Result<(), k8s_api::Error> {
    /// let second_of_three = pods.watcher().shard_by_uid(1, 3).cache();
    /// # Ok(()) }
    /// ```
    pub fn shard_by_uid(self, index: u32, count: u32) -> Self {
        self.shard(Field::Uid, index, count)
    }

    /// As [`shard_by_uid`](Self::shard_by_uid), but a namespace stays whole, so owners and what they own stay together.
    pub fn shard_by_namespace(self, index: u32, count: u32) -> Self {
        self.shard(Field::Namespace, index, count)
    }

    fn shard(mut self, field: Field, index: u32, count: u32) -> Self {
        self.settings.selection.shard = Shard::new(field, index, count);
        match self.settings.selection.shard {
            Some(shard) => self.__request_mut().set_query("shardSelector", &shard),
            None => self.__request_mut().refuse(format!(
                "there is no shard {index} of {count}: they are counted from 0"
            )),
        }
        self
    }

    /// Sends a shard selector as it is. A server that does not know shards ignores it, and gives every object.
    pub fn shard_selector(mut self, selector: impl AsRef<str>) -> Self {
        self.settings.selection.shard = None;
        self.__request_mut()
            .set_query("shardSelector", &selector.as_ref());
        self
    }

    /// Follows the objects' metadata alone. Call it before [`transform`](Self::transform).
    ///
    /// # Examples
    ///
    /// ```no_run
    /// # use k8s_api::{core::v1::Pod, prelude::*};
    /// # async fn example(pods: Api<Pod>) -> Result<(), k8s_api::Error> {
    /// let names = pods.watcher().metadata_only().cache();
    /// # Ok(()) }
    /// ```
    pub fn metadata_only(mut self) -> Watcher<PartialObjectMetadata> {
        if self.transform.is_some() {
            self.__request_mut()
                .refuse("a transform of whole objects cannot precede `metadata_only`");
        }
        self.__request_mut().accept = Accept::of::<PartialObjectMetadata>(Form::MetadataList);
        Watcher {
            settings: self.settings,
            transform: None,
        }
    }

    /// Changes each object before anyone sees it, after any earlier transform. The namespace, name, uid
    /// and resource version are put back afterwards.
    ///
    /// A write that would store the change, such as a `replace` with that object, is refused.
    ///
    /// # Examples
    ///
    /// ```no_run
    /// # use k8s_api::{core::v1::Pod, prelude::*};
    /// # async fn example(pods: Api<Pod>) -> Result<(), k8s_api::Error> {
    /// let lean = pods.watcher().transform(|pod| pod.metadata.annotations = None).cache();
    /// # Ok(()) }
    /// ```
    pub fn transform(mut self, transform: impl Fn(&mut K) + Send + Sync + 'static) -> Self {
        self.transform = Some(match self.transform {
            None => Arc::new(transform),
            Some(earlier) => Arc::new(move |object| {
                earlier(object);
                transform(object);
            }),
        });
        self
    }

    /// Drops each object's `managedFields`, which few programs read, after any transform.
    pub fn without_managed_fields(mut self) -> Self {
        self.settings.drops_managed_fields = true;
        self
    }

    /// Whether to ask for the list as a stream before falling back to pages. The default is to.
    pub fn streaming_list(mut self, is_wanted: bool) -> Self {
        self.settings.streaming_list = is_wanted;
        self
    }

    /// The most objects in one page of a list. The default is 500, and 0 is no limit.
    pub fn page_size(mut self, objects: u32) -> Self {
        self.__request_mut().set_query("limit", &objects);
        self
    }

    /// Has the server end each watch after between this long and twice that. The default is 5 minutes.
    pub fn watch_timeout(mut self, timeout: Duration) -> Self {
        self.settings.watch_timeout = timeout;
        self
    }

    /// The pause after a failure, which doubles with each that follows. The default is 250 ms to 5 s.
    pub fn backoff(mut self, first: Duration, longest: Duration) -> Self {
        self.settings.backoff = Backoff { first, longest };
        self
    }

    /// The resource that this follows.
    pub fn resource(&self) -> &ApiResource {
        &self.settings.selection.resource
    }

    /// The changes, as they happen.
    ///
    /// What may pass is a [`Change`], so the stream goes on. It ends, with an `Err`, only on a request that
    /// can never succeed, such as one with a malformed selector.
    ///
    /// # Examples
    ///
    /// ```no_run
    /// # use k8s_api::{core::v1::Pod, prelude::*};
    /// # use k8s_api::watch::Change;
    /// # async fn example(pods: Api<Pod>) -> Result<(), k8s_api::Error> {
    /// let mut changes = pods.watcher().changes();
    /// while let Some(change) = changes.try_next().await? {
    ///     if let Change::Interrupted(error) = change {
    ///         eprintln!("out of date for now: {error}");
    ///     }
    /// }
    /// # Ok(()) }
    /// ```
    pub fn changes(self) -> Items<Change<K>> {
        let of = |settings| Items::new(Machine::new(settings, self.transform.clone()));
        merged(self.settings.parts().into_iter().map(of).collect())
    }
}

impl<K> Watcher<K> {
    pub(super) fn is_same_as(&self, other: &Self) -> bool {
        let has_same_transform = match (&self.transform, &other.transform) {
            (Some(own), Some(other)) => Arc::ptr_eq(own, other),
            (own, other) => own.is_none() && other.is_none(),
        };
        has_same_transform && self.settings.is_same_as(&other.settings)
    }
}

impl<K: Resource, R: Reach> From<Api<K, R>> for Watcher<K> {
    fn from(api: Api<K, R>) -> Self {
        api.watcher()
    }
}

impl<K> HasRequest for Watcher<K> {
    fn __pending(&self) -> &Pending {
        &self.settings.selection.list
    }

    fn __pending_mut(&mut self) -> &mut Pending {
        &mut self.settings.selection.list
    }
}

impl<K> Clone for Watcher<K> {
    fn clone(&self) -> Self {
        Self {
            settings: self.settings.clone(),
            transform: self.transform.clone(),
        }
    }
}

impl<K> fmt::Debug for Watcher<K> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_tuple("Watcher")
            .field(&self.settings.selection.list)
            .finish()
    }
}
