//! Empties a node.

mod evictions;
mod filters;

use crate::client::{CallFuture, ListCall, PatchCall};
use crate::core::v1::{Node, Pod};
use crate::json::json;
use crate::meta::v1::ObjectMeta;
use crate::settings::has_settings;
use crate::{Api, Client, Error, ErrorKind, FieldSelector, ObjectKey, Patch, Time};
use k8s_runtime::client::{Deadline, Pending};
use std::fmt::Display;
use std::time::Duration;

const DEFAULT_TIMEOUT: Duration = Duration::from_secs(600);

#[inline]
pub(super) fn set_unschedulable(
    nodes: &Api<Node>,
    name: &str,
    is_so: bool,
) -> PatchCall<Node, Error> {
    nodes.patch(
        name,
        Patch::merge(json!({"spec": {"unschedulable": is_so.then_some(true)}})),
    )
}

/// Drains a node. See [`NodeExt::drain`](crate::client::NodeExt::drain).
#[derive(Clone, Debug)]
#[must_use = "a call does nothing until it is awaited"]
pub struct DrainCall {
    settings: Pending,
    node: String,
    selectors: Vec<String>,
    is_forced: bool,
    deletes_empty_dirs: bool,
    grace_period_seconds: i64,
    longest_overdue: Option<Duration>,
    is_dry_run: bool,
}
has_settings!(DrainCall, settings);

/// The pods of a drained node.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Drained {
    /// Those that were evicted, or in a dry run would be.
    pub evicted: Vec<ObjectKey>,
    /// Those of DaemonSets, static pods, and those that `skip_wait_after` had given up from the start.
    pub left: Vec<ObjectKey>,
}

impl DrainCall {
    #[inline]
    pub(super) fn new(client: &Client, node: &str) -> Self {
        Self {
            settings: Pending::for_many(client),
            node: node.to_owned(),
            selectors: Vec::new(),
            is_forced: false,
            deletes_empty_dirs: false,
            grace_period_seconds: -1,
            longest_overdue: None,
            is_dry_run: false,
        }
    }

    /// Also evicts the pods that no controller would replace.
    #[inline]
    pub fn force(mut self) -> Self {
        self.is_forced = true;
        self
    }

    /// Also evicts the pods that have an `emptyDir`, whose data is then lost.
    #[inline]
    pub fn delete_empty_dir_data(mut self) -> Self {
        self.deletes_empty_dirs = true;
        self
    }

    /// Looks only at the pods whose labels match. A second call narrows the first.
    pub fn label_selector(mut self, selector: impl Display) -> Self {
        self.selectors.push(selector.to_string());
        self
    }

    /// How long each pod may take to stop, in place of its own time. A negative number keeps that, as in kubectl.
    #[inline]
    pub fn grace_period_seconds(mut self, seconds: i64) -> Self {
        self.grace_period_seconds = seconds;
        self
    }

    /// Stops waiting for a pod this long after its grace period, as for a node that is dead. It may then still be running.
    #[inline]
    pub fn skip_wait_after(mut self, overdue: Duration) -> Self {
        self.longest_overdue = Some(overdue);
        self
    }

    /// Has the server check the cordon and each eviction once, and change nothing.
    #[inline]
    pub fn dry_run(mut self) -> Self {
        self.is_dry_run = true;
        self
    }

    #[inline]
    fn pods(&self, client: &Client) -> ListCall<Pod> {
        let on_node = FieldSelector::everything().equals("spec.nodeName", &self.node);
        client.api::<Pod>().list().field_selector(on_node)
    }

    /// A pod's `deletionTimestamp` is the end of its grace period.
    #[inline]
    fn is_overdue(&self, pod: &ObjectMeta) -> bool {
        (self.longest_overdue.zip(pod.deletion_timestamp)).is_some_and(|(longest, due)| {
            u64::try_from(Time::now().unix_seconds() - due.unix_seconds())
                .is_ok_and(|it| it > longest.as_secs())
        })
    }

    #[inline]
    async fn run(&self) -> Result<Drained, Error> {
        let deadline = Deadline::after(self.settings.time_limit().unwrap_or(DEFAULT_TIMEOUT));
        let client = self.settings.to_client();
        let prepared = deadline.run(self.prepare(&client)).await;
        let late = || {
            Error::new(
                ErrorKind::Timeout,
                format!("no answer within {:?}", deadline.limit),
            )
        };
        let (going, left) = prepared.ok_or_else(late)??;
        self.evict_all(&client, &going, deadline).await?;
        let keys = |pods: Vec<Pod>| pods.iter().map(ObjectKey::of).collect();
        Ok(Drained {
            evicted: keys(going),
            left: keys(left),
        })
    }

    #[inline]
    async fn prepare(&self, client: &Client) -> Result<(Vec<Pod>, Vec<Pod>), Error> {
        let mut cordon = set_unschedulable(&client.api::<Node>(), &self.node, true);
        if self.is_dry_run {
            cordon = cordon.dry_run();
        }
        cordon.await?;
        let selected = (self.selectors.iter()).fold(self.pods(client), ListCall::label_selector);
        self.going_and_left(client, selected.items().try_collect().await?)
            .await
    }
}

impl IntoFuture for DrainCall {
    type Output = Result<Drained, Error>;
    type IntoFuture = CallFuture<Self::Output>;

    #[inline]
    fn into_future(self) -> Self::IntoFuture {
        Box::pin(async move {
            (self.run().await).map_err(|error| error.__within(&format!("drain {:?}", self.node)))
        })
    }
}
