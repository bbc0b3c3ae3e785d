//! Evicts one pod.

use crate::client::CallFuture;
use crate::core::v1::Pod;
use crate::json::json;
use crate::meta::v1::DeleteOptions;
use crate::settings::has_settings;
use crate::{Api, DynamicObject, Error};
use k8s_runtime::client::Pending;

/// Evicts a pod, which may linger for its grace period.
#[derive(Clone, Debug)]
#[must_use = "a call does nothing until it is awaited"]
pub struct EvictCall {
    settings: Pending,
    pods: Api<Pod>,
    name: String,
    options: DeleteOptions,
}
has_settings!(EvictCall, settings);

impl EvictCall {
    #[inline]
    pub(super) fn new(pods: &Api<Pod>, name: &str) -> Self {
        Self {
            settings: Pending::for_many(pods.client()),
            pods: pods.clone(),
            name: name.to_owned(),
            options: DeleteOptions::default(),
        }
    }

    /// Has the server check and answer the request, but evict nothing.
    #[inline]
    pub fn dry_run(mut self) -> Self {
        self.options.dry_run = Some(vec!["All".into()]);
        self
    }

    /// How long the pod may take to stop, in place of its own time. A negative number keeps that, as in kubectl.
    #[inline]
    pub fn grace_period_seconds(mut self, seconds: i64) -> Self {
        // A server would take a negative one for one second.
        self.options.grace_period_seconds = (seconds >= 0).then_some(seconds);
        self
    }

    /// Evicts the pod only if it has this UID, and so is not a later one of the same name.
    pub fn if_uid(mut self, uid: impl Into<String>) -> Self {
        self.options.preconditions_mut().uid = Some(uid.into());
        self
    }
}

impl IntoFuture for EvictCall {
    type Output = Result<(), Error>;
    type IntoFuture = CallFuture<Self::Output>;

    #[inline]
    fn into_future(self) -> Self::IntoFuture {
        Box::pin(async move {
            let mut eviction = DynamicObject::new("policy/v1", "Eviction", &self.name);
            eviction.content_mut()["deleteOptions"] = json!(self.options);
            let pods = self.pods.__untyped(&self.settings.to_client());
            (pods
                .subresource("eviction")
                .create(&self.name, &eviction)
                .await)
                .map(drop)
        })
    }
}
