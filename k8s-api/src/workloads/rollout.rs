//! Waits for, restarts and undoes rollouts.

use super::revisions;
use super::status::rollout::progress;
use super::wait::wait;
use crate::apps::v1::{DaemonSet, Deployment, StatefulSet};
use crate::client::CallFuture;
use crate::json::json;
use crate::settings::has_settings;
use crate::{Api, DynamicObject, Error, ErrorKind, Kind, MicroTime, Patch, Resource};
use k8s_runtime::client::Pending;
use std::time::Duration;

/// `crate::sealed::Sealed` has no type parameter, so with it a user could implement `RolloutExt<TheirType>`.
mod sealed {
    pub trait Workloads<K> {}
}

/// Gives the `Api` of Deployments, StatefulSets and DaemonSets the commands of `kubectl rollout`.
pub trait RolloutExt<K>: sealed::Workloads<K> {
    /// Waits until `kubectl rollout status` would report success, and gives the object.
    ///
    /// It fails with the kind `WaitFailed` if the object is deleted, is past its progress deadline, or has
    /// the update strategy `OnDelete`. Other failures are those of [`Api::wait_for`].
    fn wait_for_rollout(&self, name: &str, timeout: Duration) -> CallFuture<Result<K, Error>>;

    /// Begins a rollout that replaces every pod. A paused Deployment is refused, with the kind `InvalidRequest`.
    fn restart(&self, name: &str) -> RolloutCall<K>;

    /// Begins a rollout back to the revision before the current one. Undoing twice returns to the current one.
    ///
    /// It fails with the kind `InvalidRequest` if there is none or the Deployment is paused, and with `Conflict` if
    /// someone changes the spec meanwhile.
    fn undo(&self, name: &str) -> RolloutCall<K>;

    /// As [`undo`](Self::undo), to this revision of `kubectl rollout history`. The current one changes nothing, and 0 is the one before.
    fn undo_to(&self, name: &str, revision: i64) -> RolloutCall<K>;
}

macro_rules! rollouts {
    ($($kind:ty),*) => {$(
        impl sealed::Workloads<$kind> for Api<$kind> {}

        impl RolloutExt<$kind> for Api<$kind> {
            #[inline]
            fn wait_for_rollout(&self, name: &str, timeout: Duration) -> CallFuture<Result<$kind, Error>> {
                wait(self, name, timeout, progress)
            }

            #[inline]
            fn restart(&self, name: &str) -> RolloutCall<$kind> {
                RolloutCall::new(self, name, Command::Restart)
            }

            #[inline]
            fn undo(&self, name: &str) -> RolloutCall<$kind> {
                RolloutCall::new(self, name, Command::Undo(None))
            }

            #[inline]
            fn undo_to(&self, name: &str, revision: i64) -> RolloutCall<$kind> {
                RolloutCall::new(self, name, Command::Undo((revision != 0).then_some(revision)))
            }
        }
    )*};
}
rollouts!(Deployment, StatefulSet, DaemonSet);

#[derive(Clone, Copy, Debug)]
enum Command {
    Restart,
    Undo(Option<i64>),
}

/// Begins a rollout. Awaiting it gives the changed object, and does not wait for the pods.
#[derive(Clone, Debug)]
#[must_use = "a call does nothing until it is awaited"]
pub struct RolloutCall<K> {
    settings: Pending,
    api: Api<K>,
    name: String,
    command: Command,
    field_manager: Option<String>,
    is_dry_run: bool,
}
has_settings!(RolloutCall<K>, settings);

impl<K: Resource> RolloutCall<K> {
    fn new(api: &Api<K>, name: &str, command: Command) -> Self {
        Self {
            settings: Pending::for_many(api.client()),
            api: api.clone(),
            name: name.to_owned(),
            command,
            field_manager: None,
            is_dry_run: false,
        }
    }

    /// Has the server check and answer the request, but store nothing.
    pub fn dry_run(mut self) -> Self {
        self.is_dry_run = true;
        self
    }

    /// Names the owner of the fields that change. The default is the program's name.
    pub fn field_manager(mut self, name: impl AsRef<str>) -> Self {
        self.field_manager = Some(name.as_ref().to_owned());
        self
    }
}

impl<K: Resource> IntoFuture for RolloutCall<K> {
    type Output = Result<K, Error>;
    type IntoFuture = CallFuture<Self::Output>;

    fn into_future(self) -> Self::IntoFuture {
        Box::pin(async move {
            let api = self.api.__untyped(&self.settings.to_client());
            let workload = api.get(&self.name).await?;
            let Some(patch) = self.command.patch(&api, &workload).await? else {
                return Ok(workload.to_typed()?);
            };
            let mut call = api.patch(&self.name, patch);
            if let Some(name) = self.field_manager {
                call = call.field_manager(name);
            }
            if self.is_dry_run {
                call = call.dry_run();
            }
            let changed = call
                .await
                .map_err(|error| revisions::as_conflict(error, &workload))?;
            Ok(changed.to_typed()?)
        })
    }
}

impl Command {
    #[inline]
    async fn patch(
        self,
        api: &Api<DynamicObject>,
        workload: &DynamicObject,
    ) -> Result<Option<Patch>, Error> {
        if workload.content()["spec"]["paused"] == true {
            let message = format!(
                "the {} {:?} is paused; resume it first",
                workload.kind(),
                workload.name()
            );
            return Err(Error::new(ErrorKind::InvalidRequest, message));
        }
        match self {
            Self::Restart => {
                // With whole seconds, as kubectl has, a second restart at once would change nothing.
                let annotations = json!({"kubectl.kubernetes.io/restartedAt": MicroTime::now()});
                Ok(Some(Patch::merge(
                    json!({"spec": {"template": {"metadata": {"annotations": annotations}}}}),
                )))
            }
            Self::Undo(revision) => {
                revisions::History { workload }
                    .patch_back(api.client(), revision)
                    .await
            }
        }
    }
}
