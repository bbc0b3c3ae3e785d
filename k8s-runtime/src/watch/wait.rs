//! Waits for one object to reach a state.

use super::{Change, Selection, Watcher};
use crate::client::api::Api;
use crate::client::request::{Address, Request};
use crate::client::{Boxed, DeleteCall, Deleted, HasRequest, Items, Pending};
use crate::error::{Error, ErrorKind};
use crate::object::{ApiResource, Resource};
use crate::wire::meta_v1::{ObjectMeta, PartialObjectMetadata};
use crate::wire::value::FieldSelector;
use http::Method;
use std::time::Duration;

/// How a wait stands. See [`Api::wait_for`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Progress<T> {
    /// The wait is over, and gives this.
    Done(T),
    /// What is still to come. A timeout puts it after "still waiting for".
    Waiting(String),
    /// Why it can no longer come. The wait fails with the kind `WaitFailed`.
    Failed(String),
}

impl<K: Resource> Api<K> {
    /// Waits until the object exists and `holds` is true of it, and gives it.
    ///
    /// It fails as [`wait_for`](Self::wait_for) does.
    ///
    /// # Examples
    ///
    /// ```no_run
    /// # use k8s_api::{core::v1::Pod, prelude::*};
    /// # use std::time::Duration;
    /// # async fn example(pods: Api<Pod>) -> Result<(), k8s_api::Error> {
    /// let has_address = |pod: &Pod| pod.status().pod_ip.is_some();
    /// let pod = pods.wait_until("web", Duration::from_secs(60), has_address).await?;
    /// # Ok(()) }
    /// ```
    pub fn wait_until<F: FnMut(&K) -> bool + Send>(
        &self,
        name: &str,
        timeout: Duration,
        mut holds: F,
    ) -> impl Future<Output = Result<K, Error>> + Send + use<K, F> {
        self.wait_for(name, timeout, move |object| match object {
            Some(object) if holds(object) => Progress::Done(object.clone()),
            Some(_) => Progress::Waiting("the condition to hold".to_owned()),
            None => Progress::Waiting("it to exist".to_owned()),
        })
    }

    /// Waits until the object that has this name when the wait begins is gone, even if another has taken its place.
    /// After a delete of your own, use [`DeleteCall::wait`]: another may have come before this wait begins.
    ///
    /// It fails as [`wait_for`](Self::wait_for) does.
    pub fn wait_until_deleted(
        &self,
        name: &str,
        timeout: Duration,
    ) -> impl Future<Output = Result<(), Error>> + Send + use<K> {
        self.wait_for(name, timeout, |object| {
            let Some(metadata) = object.map(K::metadata) else {
                return Progress::Done(());
            };
            Progress::Waiting(what_holds_up(metadata))
        })
    }

    /// Shows `check` the object as it is and after each change, until that ends the wait. It gets `None`
    /// while there is no such object, and between an object and another of its name.
    ///
    /// The wait watches, and so needs the verbs `list` and `watch`. It outlasts broken connections. It fails
    /// at once if the server refuses its first list or the object does not decode, and after `timeout` with the kind
    /// `Timeout`, saying what it was still waiting for.
    pub fn wait_for<T, F: FnMut(Option<&K>) -> Progress<T> + Send>(
        &self,
        name: &str,
        timeout: Duration,
        check: F,
    ) -> impl Future<Output = Result<T, Error>> + Send + use<K, T, F> {
        // Never sent. It refuses what a read would, and names the object in errors.
        let mut read = self.get(name).__pending().clone();
        read.request.description =
            (read.request.description).map(|text| text.replacen("get", "wait for", 1));
        let watcher = self.watcher().field_selector(FieldSelector::name(name));
        async move {
            let blame = |error| read.request.blame(error);
            read.client.prepare(&read.request).map_err(blame)?;
            wait(watcher, timeout, check).await.map_err(blame)
        }
    }
}

impl<K: Resource, E: From<Error>> DeleteCall<K, E> {
    /// Deletes the object, and waits until that very object is gone, whatever takes its name.
    ///
    /// The wait fails as [`Api::wait_for`] does. A dry run is not waited for.
    pub fn wait(self, timeout: Duration) -> impl Future<Output = Result<(), E>> + Send
    where
        E: Send,
    {
        let (delete, is_dry_run) = (self.__pending().clone(), self.is_dry_run());
        let answer = self.into_future();
        async move {
            let uid = match answer.await? {
                Deleted::Object(object) if !is_dry_run => object.metadata().uid.clone(),
                _ => return Ok(()),
            };
            let gone = wait_until_gone(&delete, uid, timeout).await;
            gone.map_err(|error| delete.request.blame(error).into())
        }
    }
}

#[inline]
fn wait_until_gone(delete: &Pending, uid: Option<String>, timeout: Duration) -> Boxed<'_, ()> {
    Box::pin(async move {
        let unnamed = || {
            Error::new(
                ErrorKind::InvalidRequest,
                "its path names no object to wait for",
            )
        };
        let address = Address::of(delete.request.path()).ok_or_else(unnamed)?;
        let name = address.name.as_deref().ok_or_else(unnamed)?;
        let mut list = Pending {
            client: delete.client.clone(),
            request: Request::new(Method::GET),
        };
        list.request.set_collection(&address);
        list.request.headers.clone_from(&delete.request.headers);
        let resource = ApiResource::cluster_scoped(&address.version, "", &address.plural);
        let watcher = (Selection::new(list, resource).watcher::<PartialObjectMetadata>())
            .metadata_only()
            .field_selector(FieldSelector::name(name));
        wait(watcher, timeout, move |object| match object {
            Some(object) if object.metadata.uid == uid => {
                Progress::Waiting(what_holds_up(&object.metadata))
            }
            _ => Progress::Done(()),
        })
        .await
    })
}

/// What a deletion is waiting for.
pub fn what_holds_up(object: &ObjectMeta) -> String {
    match (object.deletion_timestamp, object.finalizers()) {
        (None, _) => "it to be deleted, which nobody has asked for".to_owned(),
        (Some(_), []) => "its deletion to finish".to_owned(),
        (Some(_), finalizers) => format!("the finalizers {}", finalizers.join(", ")),
    }
}

async fn wait<K: Resource, T>(
    watcher: Watcher<K>,
    timeout: Duration,
    check: impl FnMut(Option<&K>) -> Progress<T>,
) -> Result<T, Error> {
    let mut wait = Wait::default();
    let outcome = tokio::time::timeout(timeout, wait.follow(watcher.changes(), check)).await;
    outcome.unwrap_or_else(|_| Err(wait.timed_out(timeout)))
}

/// What a timeout has to tell.
#[derive(Default)]
struct Wait {
    awaited: Option<String>,
    interruption: Option<Error>,
}

impl Wait {
    async fn follow<K, T>(
        &mut self,
        mut changes: Items<Change<K>>,
        mut check: impl FnMut(Option<&K>) -> Progress<T>,
    ) -> Result<T, Error> {
        while let Some(change) = changes.try_next().await? {
            if matches!(change, Change::Synced | Change::Resumed) {
                self.interruption = None;
            }
            let object = match change {
                Change::Added(object) | Change::Modified(object) => Some(object),
                Change::Deleted { .. } => None,
                // The first list was empty.
                Change::Synced if self.awaited.is_none() => None,
                Change::Syncing | Change::Synced | Change::Resumed => continue,
                Change::Undecodable(error) => return Err(error),
                // Later, a refusal is more likely from a server that is starting.
                Change::Interrupted(error) if self.awaited.is_none() && is_refusal(&error) => {
                    return Err(error);
                }
                Change::Interrupted(error) => {
                    self.interruption = Some(error);
                    continue;
                }
            };
            match check(object.as_ref()) {
                Progress::Done(value) => return Ok(value),
                Progress::Waiting(what) => self.awaited = Some(what),
                Progress::Failed(why) => return Err(Error::new(ErrorKind::WaitFailed, why)),
            }
        }
        Err(Error::new(ErrorKind::Protocol, "the watch ended"))
    }

    fn timed_out(&self, limit: Duration) -> Error {
        let awaited = self.awaited.as_deref().unwrap_or("the server to answer");
        let mut message = format!("after {limit:?}, still waiting for {awaited}");
        if let Some(error) = &self.interruption {
            message += &format!("; the last attempt failed: {error}");
        }
        Error::new(ErrorKind::Timeout, message)
    }
}

/// A watcher goes on trying after these, but whoever waits would rather know.
pub fn is_refusal(error: &Error) -> bool {
    use ErrorKind::{Forbidden, NotServed, Unauthorized};
    matches!(error.kind(), Forbidden | NotServed | Unauthorized)
}
