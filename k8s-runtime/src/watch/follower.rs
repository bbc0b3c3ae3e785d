//! Runs a watcher: reads each list and watch in turn, and reports what is news.

use super::position::{Position, Step, Verdict};
use super::reporter::{Batch, Reporter};
use super::{Change, Event, Watcher};
use crate::client::event_reader::{Connection, Received};
use crate::client::{EachItem, Source};
use crate::error::{Error, ErrorKind};
use crate::object::Resource;
use std::collections::VecDeque;
use std::mem::{replace, take};
use std::time::Duration;
use tokio::time::{Instant, sleep, timeout};

/// After this long without an event, a streaming list is given up, and a version that is in doubt is checked.
const SUSPECT_SILENCE: Duration = Duration::from_secs(5);

pub(crate) struct Follower<K> {
    position: Position,
    reporter: Reporter<K>,
    stage: Stage<K>,
    /// Objects that nobody needs, for the next events to be decoded over.
    pub spares: Vec<K>,
    /// The latest list holds every write that had ended by then.
    pub list_began: Instant,
}

enum Stage<K> {
    Between,
    Paging(Box<EachItem<K>>),
    Watching(Box<Watch>),
}

struct Watch {
    connection: Connection,
    /// None until its list has ended.
    since: Option<Instant>,
    has_advanced: bool,
    /// How long its list has been waited for since the last object.
    waited: Duration,
}

impl<K: Resource> Source for Follower<K> {
    type Item = Change<K>;

    async fn refill(&mut self, batch: &mut Batch<K>) -> Result<bool, Error> {
        while batch.is_empty() {
            let next = match replace(&mut self.stage, Stage::Between) {
                Stage::Between => self.begin(batch).await,
                Stage::Paging(items) => self.read_page(items, batch).await,
                Stage::Watching(watch) => self.watch(watch, batch).await,
            };
            match next.map_err(|error| self.position.failed(error)) {
                Ok(stage) => self.stage = stage,
                Err(Verdict::Routine) => {}
                Err(Verdict::Report(error)) => self.reporter.interrupted(error, batch),
                Err(Verdict::Hopeless(error)) => return Err(error),
            }
        }
        Ok(true)
    }
}

impl<K: Resource> Follower<K> {
    pub fn new(watcher: Watcher<K>) -> Self {
        Self {
            reporter: Reporter::new(&watcher.settings, watcher.transform),
            position: Position::new(watcher.settings),
            stage: Stage::Between,
            spares: Vec::new(),
            list_began: Instant::now(),
        }
    }

    async fn begin(&mut self, batch: &mut Batch<K>) -> Result<Stage<K>, Error> {
        if !self.position.pause.is_zero() {
            sleep(take(&mut self.position.pause)).await;
        }
        let (connection, since) = match self.position.next_step() {
            Step::Page(call) => {
                self.list_began = Instant::now();
                self.reporter.begin_list(batch);
                return Ok(Stage::Paging(Box::new(EachItem::new(call))));
            }
            Step::Stream(call) => {
                self.list_began = Instant::now();
                self.reporter.begin_list(batch);
                (Connection::open(call).await?, None)
            }
            Step::Resume(call) => {
                let connection = Connection::open(call).await?;
                self.position.watching();
                let known = &self.reporter.known;
                self.position.check_history(|| known.witness()).await?;
                self.reporter.resumed(batch);
                (connection, Some(Instant::now()))
            }
        };
        Ok(Stage::Watching(Box::new(Watch {
            connection,
            since,
            has_advanced: false,
            waited: Duration::ZERO,
        })))
    }

    async fn read_page(
        &mut self,
        mut items: Box<EachItem<K>>,
        batch: &mut Batch<K>,
    ) -> Result<Stage<K>, Error> {
        let mut objects = VecDeque::new();
        let goes_on = items.refill(&mut objects).await;
        for object in objects {
            match object {
                Ok(object) => self.reporter.present(object, batch),
                Err(error) => self.reporter.undecodable(error, batch),
            }
        }
        if goes_on? {
            // To repeat a later page is cheaper than to start the list over.
            let retry = &self.position.settings.list.request.retry;
            items.pager.call.request.retry.clone_from(retry);
            return Ok(Stage::Paging(items));
        }
        self.position.listed(items.resource_version);
        self.reporter.end_list(batch);
        Ok(Stage::Between)
    }

    async fn watch(
        &mut self,
        mut watch: Box<Watch>,
        batch: &mut Batch<K>,
    ) -> Result<Stage<K>, Error> {
        let goes_on = self.read_events(&mut watch, batch).await;
        if matches!(goes_on, Ok(true)) {
            return Ok(Stage::Watching(watch));
        }
        let has_worked = watch
            .since
            .is_some_and(|since| self.position.stayed_open(since.elapsed()) || watch.has_advanced);
        goes_on?;
        self.position.doubts_version |= !watch.has_advanced;
        let message = match watch.since {
            _ if has_worked => return Ok(Stage::Between),
            Some(_) => "the server ended the watch at once",
            None => "the server ended the watch before its list",
        };
        Err(watch
            .connection
            .blame(Error::new(ErrorKind::Network, message)))
    }

    /// Says whether the watch goes on.
    async fn read_events(
        &mut self,
        watch: &mut Watch,
        batch: &mut Batch<K>,
    ) -> Result<bool, Error> {
        let config = self.position.settings.list.client.config();
        let patience = SUSPECT_SILENCE.min(config.connection.dead_connection_timeout);
        let arrival = watch.connection.fill();
        let goes_on = match watch.since {
            // A server that ignores `sendInitialEvents` never marks the end, and may go on with other events.
            None => {
                let began = Instant::now();
                let outcome = timeout(patience.saturating_sub(watch.waited), arrival).await;
                watch.waited += began.elapsed();
                let message = "the streaming list did not end";
                outcome.map_err(|_| Error::new(ErrorKind::Timeout, message))??
            }
            Some(_) if !self.position.doubts_version => arrival.await?,
            Some(_) => match timeout(patience, arrival).await {
                Ok(goes_on) => goes_on?,
                Err(_) => return self.position.check_version().await.map(|()| true),
            },
        };
        while let Some(received) = watch.connection.next(&mut self.spares)? {
            self.receive(received, watch, batch)?;
        }
        Ok(goes_on)
    }

    fn receive(
        &mut self,
        received: Received<K>,
        watch: &mut Watch,
        batch: &mut Batch<K>,
    ) -> Result<(), Error> {
        let metadata = match &received {
            Received::Event(Event::Bookmark(bookmark)) => Some(bookmark.metadata()),
            Received::Event(event) => event.object().map(K::metadata),
            Received::Undecodable { error, .. } => error.object(),
        };
        // A list's events are in no order of version. Until it ends, there is no position to advance.
        let version = metadata.and_then(|metadata| metadata.resource_version.as_deref());
        watch.has_advanced |= self.position.advance(version);
        if let Received::Event(Event::Added(_)) | Received::Undecodable { .. } = received {
            watch.waited = Duration::ZERO;
        }
        match received {
            Received::Event(Event::Added(object) | Event::Modified(object)) => {
                self.reporter.present(object, batch);
            }
            Received::Event(Event::Deleted(object)) => self.reporter.deleted(object, batch),
            Received::Event(Event::Bookmark(marker)) => {
                if watch.since.is_none() && marker.ends_initial_events() {
                    self.position
                        .listed(Some(marker.resource_version().to_owned()));
                    self.position.watching();
                    watch.since = Some(Instant::now());
                    self.reporter.end_list(batch);
                }
            }
            Received::Undecodable {
                error,
                is_deleted: false,
            } => self.reporter.undecodable(error, batch),
            Received::Undecodable {
                error,
                is_deleted: true,
            } => match error.object() {
                Some(object) => self.reporter.vanished(object, batch),
                // Only a list can tell which object that was.
                None => return Err(error),
            },
        }
        Ok(())
    }
}
