//! Events about objects, as `kubectl describe` shows them.

mod occurrence;
mod recent;
mod series;

use self::occurrence::{Occurrence, Reference, Reporter, Topic};
use self::recent::Recent;
use crate::client::{CallFuture, Retry};
use crate::controller::host;
use crate::events::v1::Event;
use crate::meta::AsResource;
use crate::{Client, Error, ErrorKind};
use k8s_runtime::connect::lock;
use std::fmt;
use std::sync::{Arc, Mutex};
use std::time::Duration;

/// Records events, and counts the repeats of one in its series. Clones share their counts.
///
/// ```no_run
/// use k8s_api::{Client, Error, Resource, controller::Recorder};
///
/// # async fn run(client: Client, database: impl Resource) -> Result<(), Error> {
/// let recorder = Recorder::new(&client, "acme.io/database-operator");
/// recorder.warning(&database, "BackupFailed", "the bucket is full").action("Backup").await
/// # }
/// ```
#[derive(Clone)]
pub struct Recorder {
    /// None if the events are `kept`.
    client: Option<Client>,
    reporter: Reporter,
    recent: Arc<Mutex<Recent>>,
    kept: Arc<Mutex<Vec<Event>>>,
}

impl Recorder {
    /// A recorder for `controller`, which is a name such as `acme.io/database-operator`.
    pub fn new(client: &Client, controller: impl AsRef<str>) -> Self {
        Self {
            client: Some(client.clone()),
            ..Self::in_memory(controller)
        }
    }

    /// A recorder for a unit test. It needs no server, and keeps each event for [`events`](Self::events).
    ///
    /// ```
    /// use k8s_api::{controller::Recorder, core::v1::Pod, prelude::*};
    ///
    /// # #[tokio::main] async fn main() -> Result<(), k8s_api::Error> {
    /// let recorder = Recorder::in_memory("acme.io/backups");
    /// recorder.warning(&Pod::named("db"), "BackupFailed", "the bucket is full").await?;
    /// assert_eq!(recorder.events()[0].reason.as_deref(), Some("BackupFailed"));
    /// # Ok(()) }
    /// ```
    pub fn in_memory(controller: impl AsRef<str>) -> Self {
        Self {
            client: None,
            kept: Arc::default(),
            reporter: Reporter {
                controller: controller.as_ref().into(),
                instance: host::name().into(),
            },
            recent: Arc::default(),
        }
    }

    /// What an [`in_memory`](Self::in_memory) recorder and its clones have recorded, in order, with one for each repeat. Any other keeps none.
    pub fn events(&self) -> Vec<Event> {
        lock(&self.kept).clone()
    }

    /// Names this replica in its events. The default is the host's name.
    #[must_use]
    pub fn instance(mut self, instance: impl AsRef<str>) -> Self {
        self.reporter.instance = instance.as_ref().into();
        self
    }

    /// Records that something went as it should. `reason` is one word in UpperCamelCase, and
    /// `note` is for people; it is cut to 1,024 bytes.
    pub fn normal(
        &self,
        object: &impl AsResource,
        reason: impl Into<String>,
        note: impl Into<String>,
    ) -> RecordCall {
        let regarding = Reference::to(object.as_resource());
        self.call("Normal", regarding, reason.into(), note.into())
    }

    /// Records that something went wrong. The arguments are those of [`normal`](Self::normal).
    pub fn warning(
        &self,
        object: &impl AsResource,
        reason: impl Into<String>,
        note: impl Into<String>,
    ) -> RecordCall {
        let regarding = Reference::to(object.as_resource());
        self.call("Warning", regarding, reason.into(), note.into())
    }

    /// Writes every count that the server does not have yet, as before the program ends.
    /// It tries them all, and gives the first failure.
    pub fn flush(&self) -> CallFuture<Result<(), Error>> {
        let recent = self.recent.clone();
        Box::pin(async move {
            let all = lock(&recent).all();
            let mut outcome = Ok(());
            for series in all {
                outcome = outcome.and(series.write(None).await);
            }
            outcome
        })
    }

    fn call(
        &self,
        type_: &'static str,
        regarding: Reference,
        reason: String,
        note: String,
    ) -> RecordCall {
        let topic = Topic {
            reporter: self.reporter.clone(),
            type_,
            regarding,
            related: None,
            action: reason.clone(),
            reason,
        };
        RecordCall {
            recorder: self.clone(),
            occurrence: Occurrence::new(topic, note),
            timeout: None,
            retry: None,
        }
    }
}

impl fmt::Debug for Recorder {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Recorder")
            .field("controller", &self.reporter.controller)
            .field("instance", &self.reporter.instance)
            .finish_non_exhaustive()
    }
}

/// Records an event. Awaiting it writes the event, or in a flood only counts it, to be written soon.
#[derive(Clone, Debug)]
#[must_use = "a call does nothing until it is awaited"]
pub struct RecordCall {
    recorder: Recorder,
    occurrence: Occurrence,
    timeout: Option<Duration>,
    retry: Option<Retry>,
}

impl RecordCall {
    /// What the controller did or tried, as one word. The default is the reason.
    pub fn action(mut self, action: impl Into<String>) -> Self {
        self.occurrence.topic.action = action.into();
        self
    }

    /// A second object that the event is about.
    pub fn related(mut self, object: &impl AsResource) -> Self {
        self.occurrence.topic.related = Some(Reference::to(object.as_resource()));
        self
    }

    /// Fails the call unless it has ended in this time. The occurrence still counts in a later write of its series.
    pub fn timeout(mut self, timeout: Duration) -> Self {
        self.timeout = Some(timeout);
        self
    }

    /// Replaces the client's retry policy for this call.
    pub fn retry(mut self, retry: Retry) -> Self {
        self.retry = Some(retry);
        self
    }
}

impl IntoFuture for RecordCall {
    type Output = Result<(), Error>;
    type IntoFuture = CallFuture<Self::Output>;

    fn into_future(self) -> Self::IntoFuture {
        Box::pin(async move {
            let topic = &self.occurrence.topic;
            let related_has_kind = topic.related.as_ref().is_none_or(Reference::has_kind);
            if !topic.regarding.has_kind() || !related_has_kind {
                let why = "an event names its object's kind, which this object does not tell; give a whole one";
                return Err(Error::new(ErrorKind::InvalidRequest, why));
            }
            let Recorder {
                client,
                recent,
                kept,
                ..
            } = &self.recorder;
            let Some(client) = client else {
                let mut event = self.occurrence.to_event();
                event.metadata.namespace = Some(self.occurrence.namespace().to_owned());
                lock(kept).push(event);
                return Ok(());
            };
            let series = lock(recent).series_of(client, self.occurrence);
            let limit = self.timeout.unwrap_or(Duration::MAX);
            let late = |_| {
                Error::new(
                    ErrorKind::Timeout,
                    format!("record an event: no answer within {limit:?}"),
                )
            };
            (tokio::time::timeout(limit, series.record(self.retry)).await).map_err(late)?
        })
    }
}
