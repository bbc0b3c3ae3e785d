//! The watcher's state machine. [`Machine::step`] is what it does while requests work, and
//! [`Machine::recover`] what it does after each kind of failure, such as a 410.

use super::differ::{Changes, Differ, Transform};
use super::settings::Settings;
use super::{Change, Event};
use crate::client::event_reader::{Connection, Received};
use crate::client::{EachItem, Refill};
use crate::error::{Error, ErrorKind};
use crate::object::Resource;
use std::collections::VecDeque;
use std::mem::{replace, take};
use std::time::Duration;
use tokio::time::{Instant, sleep, timeout};

/// After this long without an event, a streamed list is given up, and an unconfirmed version is checked.
const SUSPECT_SILENCE: Duration = Duration::from_secs(5);
/// Caps a server's `Retry-After`, so that a cache is not left stale for long.
const LONGEST_RETRY_AFTER: Duration = Duration::from_secs(60);
/// After a shorter outage, a 410 from the history check is ordinary compaction and no sign of a restore.
const MIN_OUTAGE_FOR_RESTORE: Duration = Duration::from_secs(60);
/// After this many failures in a row, a watcher that cannot resume tries a list.
const FAILURES_BEFORE_A_LIST: u32 = 8;

enum State<K> {
    /// The next request is a list.
    List(ListForm),
    /// The pages of a list are arriving.
    ReadPages(ListForm, Box<EachItem<K>>),
    /// The objects of a streamed list are arriving. The time is the wait so far for the next one.
    ReadStreamedList(Box<Connection>, Duration),
    /// The next request is a watch from this position.
    Resume(Position),
    /// Events are arriving.
    Watch(Position, Watch),
}

#[derive(Clone, Copy, PartialEq)]
enum ListForm {
    Streamed,
    Paged,
    /// One request, for a list so long that the server forgets it before its last page.
    Whole,
}

/// Where a watch resumes.
#[derive(Default)]
struct Position {
    /// Empty for a server whose lists have no version. Each of its watches needs a list before it.
    version: String,
    trust: Trust,
}

/// Whether the server still has the version. After etcd is restored it has not, and does not say so.
#[derive(Clone, Copy, Default, PartialEq)]
enum Trust {
    #[default]
    Confirmed,
    /// If the watch stays silent, a list checks that the server has reached the version.
    Unconfirmed,
    /// Requests have been failing since then. Resuming first checks that the history is unchanged.
    Outage(Instant),
}

struct Watch {
    connection: Box<Connection>,
    opened: Instant,
    has_advanced: bool,
}

pub(super) struct Machine<K> {
    state: State<K>,
    settings: Settings,
    pub differ: Differ<K>,
    /// Slept before the next step.
    pause: Duration,
    /// Failures, and the expiries among them, since a watch last worked. A successful list does not reset
    /// them. If it did, a watch that always fails would relist in a tight loop.
    failures: u32,
    expiries: u32,
    has_ever_watched: bool,
    /// Objects that nobody needs any more. The next events are decoded into their memory.
    pub spares: Vec<K>,
    /// When the latest list began. It holds every write that had completed by then.
    pub list_began: Instant,
}

impl<K: Resource> Refill for Machine<K> {
    type Item = Change<K>;

    async fn refill(&mut self, changes: &mut Changes<K>) -> Result<bool, Error> {
        while changes.is_empty() {
            if !self.pause.is_zero() {
                sleep(take(&mut self.pause)).await;
            }
            if let Err(error) = self.step(changes).await {
                self.state = self.recover(error, changes)?;
            }
        }
        Ok(true)
    }
}

impl<K: Resource> Machine<K> {
    pub fn new(settings: Settings, transform: Option<Transform<K>>) -> Self {
        Self {
            state: State::List(ListForm::Streamed),
            differ: Differ::new(&settings, transform),
            settings,
            pause: Duration::ZERO,
            failures: 0,
            expiries: 0,
            has_ever_watched: false,
            spares: Vec::new(),
            list_began: Instant::now(),
        }
    }

    /// Sends one request or reads one part of an answer. A failure leaves the state for `recover` to judge.
    async fn step(&mut self, changes: &mut Changes<K>) -> Result<(), Error> {
        match &mut self.state {
            State::List(form @ ListForm::Streamed) if !self.settings.streaming_list => {
                *form = ListForm::Paged;
            }
            &mut State::List(form) => {
                self.list_began = Instant::now();
                self.differ.begin_list(changes);
                self.state = if form == ListForm::Streamed {
                    let connection = Connection::open(self.settings.streamed_list()).await?;
                    State::ReadStreamedList(Box::new(connection), Duration::ZERO)
                } else {
                    let mut call = self.settings.list();
                    if form == ListForm::Whole {
                        call.request.set_query("limit", &0);
                    }
                    State::ReadPages(form, Box::new(EachItem::new(call)))
                };
            }
            State::ReadPages(_, pages) => {
                let mut objects = VecDeque::new();
                let has_more = pages.refill(&mut objects).await;
                (objects.into_iter()).for_each(|object| self.differ.listed(object, changes));
                // Later pages are retried by the client, which is cheaper than starting the list over.
                let retry = &self.settings.selection.list.request.retry;
                pages.pager.call.request.retry.clone_from(retry);
                if !has_more? {
                    self.differ.end_list(changes);
                    let version = pages.resource_version.take().unwrap_or_default();
                    self.state = State::Resume(Position::at(version));
                }
            }
            State::ReadStreamedList(connection, waited) => {
                // A server that ignores `sendInitialEvents` never marks the end, and may send other events.
                let began = Instant::now();
                let limit = silence_limit(&self.settings).saturating_sub(*waited);
                let message = "the streaming list did not end";
                let is_open = (timeout(limit, connection.fill()).await)
                    .map_err(|_| Error::new(ErrorKind::Timeout, message))??;
                *waited += began.elapsed();
                if !is_open {
                    return Err(ended(
                        connection,
                        "the server ended the watch before its list",
                    ));
                }
                while let Some(received) = connection.next(&mut self.spares)? {
                    match &received {
                        Received::Event(Event::Bookmark(end)) if end.ends_initial_events() => {
                            self.differ.end_list(changes);
                            return self.go_on_after_list(end.resource_version(), changes);
                        }
                        Received::Event(Event::Added(_)) | Received::Undecodable { .. } => {
                            *waited = Duration::ZERO;
                        }
                        Received::Event(_) => {}
                    }
                    self.differ.received(received, changes)?;
                }
            }
            State::Resume(position) => {
                let connection = Connection::open(self.settings.watch(&position.version)).await?;
                self.has_ever_watched = true;
                if let Trust::Outage(began) = position.trust {
                    let last_change = self.differ.known.last_change();
                    let check =
                        last_change.map(|last| last.check(&position.version, &self.settings));
                    let outcome = match check {
                        Some(check) => check.await,
                        None => Ok(()),
                    };
                    outcome.or_else(|error| {
                        position.handle_history_check_error(error, began, self.failures)
                    })?;
                    position.trust = Trust::Unconfirmed;
                }
                self.differ.resumed(changes);
                self.state = State::Watch(take(position), Watch::on(Box::new(connection)));
            }
            State::Watch(position, watch) => {
                let is_open = if position.trust == Trust::Confirmed {
                    watch.connection.fill().await?
                } else {
                    match timeout(silence_limit(&self.settings), watch.connection.fill()).await {
                        Ok(is_open) => is_open?,
                        Err(_) => return position.confirm(&self.settings).await,
                    }
                };
                if is_open {
                    return self.read_events(changes);
                }
                if !watch.has_worked(&self.settings) {
                    return Err(ended(
                        &watch.connection,
                        "the server ended the watch at once",
                    ));
                }
                if !watch.has_advanced {
                    position.trust = Trust::Unconfirmed;
                }
                (self.failures, self.expiries) = (0, 0);
                self.state = take(position).resume();
            }
        }
        Ok(())
    }

    /// The state after a failed step, or the error if no later attempt can succeed.
    fn recover(&mut self, error: Error, changes: &mut Changes<K>) -> Result<State<K>, Error> {
        use ErrorKind::*;
        if matches!(&self.state, State::Watch(_, watch) if watch.has_worked(&self.settings)) {
            (self.failures, self.expiries) = (0, 0);
        }
        let was_listing = !matches!(self.state, State::Resume(_) | State::Watch(..));
        let mut next = match replace(&mut self.state, State::List(ListForm::Streamed)) {
            State::List(form) | State::ReadPages(form, _) => State::List(form),
            State::ReadStreamedList(..) => State::List(ListForm::Streamed),
            State::Resume(position) | State::Watch(position, _) => position.resume(),
        };
        let kind = error.kind();
        let asked = error
            .retry_after()
            .unwrap_or_default()
            .min(LONGEST_RETRY_AFTER);

        // The protobuf had a field that the type lacks, so the same request is sent for JSON.
        if self.settings.selection.list.falls_back_to_json(&error) {
            return Ok(next);
        }
        if kind == InvalidRequest || is_bad_shard_selector(&error) {
            return Err(error);
        }
        // Many servers cannot stream a list, and they refuse it in many ways.
        if matches!(next, State::List(ListForm::Streamed))
            && !matches!(kind, Connect | TooManyRequests)
        {
            tracing::debug!(target: "k8s_api", %error, "listing by pages");
            self.pause = asked;
            return Ok(State::List(ListForm::Paged));
        }
        // These are fatal until a watch has opened. After that they are taken for a proxy's passing fault.
        if !self.has_ever_watched
            && matches!(
                kind,
                BadRequest | Invalid | MethodNotAllowed | NotAcceptable
            )
        {
            return Err(error);
        }

        if matches!(kind, Expired | Gone) || is_from_the_future(&error) {
            // A 410, as a response or as an event: the server no longer has the version, so only a new list
            // can catch up. Readers get how that list differs from what they have. If a page's token
            // expired, the list starts over as one request.
            next = match next {
                _ if was_listing => State::List(ListForm::Whole),
                State::Resume(_) => State::List(ListForm::Streamed),
                list => list,
            };
            self.expiries = self.expiries.saturating_add(1);
            // The first in a row is routine, so it is not reported and has no pause. Later ones are failures.
            if self.expiries == 1 {
                tracing::debug!(target: "k8s_api", %error, "listing again");
                return Ok(next);
            }
        } else if let State::List(form @ ListForm::Whole) = &mut next {
            // The list may be too long for one request, so pages get another try.
            *form = ListForm::Paged;
        } else if let State::Resume(position) = &mut next {
            if !can_resume_after(kind, self.failures) {
                next = State::List(ListForm::Streamed);
            } else if !matches!(position.trust, Trust::Outage(_)) {
                position.trust = Trust::Outage(Instant::now());
            }
        }

        self.failures = self.failures.saturating_add(1);
        self.pause = self.settings.backoff.after(self.failures).max(asked);
        tracing::warn!(target: "k8s_api", %error, pause = ?self.pause, "the watch is interrupted");
        self.differ.interrupted(error, changes);
        Ok(next)
    }

    /// The connection of a streamed list stays open as the watch, and may hold further events already.
    fn go_on_after_list(&mut self, version: &str, changes: &mut Changes<K>) -> Result<(), Error> {
        let list = replace(&mut self.state, State::List(ListForm::Streamed));
        if let State::ReadStreamedList(connection, _) = list {
            self.state = State::Watch(Position::at(version.to_owned()), Watch::on(connection));
            self.has_ever_watched = true;
        }
        self.read_events(changes)
    }

    /// Reports the events that have arrived whole, and moves the position past them.
    fn read_events(&mut self, changes: &mut Changes<K>) -> Result<(), Error> {
        while let State::Watch(position, watch) = &mut self.state
            && let Some(received) = watch.connection.next(&mut self.spares)?
        {
            if let Some(version) = received.version()
                && !position.version.is_empty()
            {
                position.trust = Trust::Confirmed;
                watch.has_advanced |= position.version != version;
                version.clone_into(&mut position.version);
            }
            self.differ.received(received, changes)?;
        }
        Ok(())
    }
}

impl Position {
    fn at(version: String) -> Self {
        let trust = Trust::Confirmed;
        Self { version, trust }
    }

    fn resume<K>(self) -> State<K> {
        match self.version.is_empty() {
            true => State::List(ListForm::Paged),
            false => State::Resume(self),
        }
    }

    /// A watch from a version that the server has not reached stays silent. Only a list tells.
    async fn confirm(&mut self, settings: &Settings) -> Result<(), Error> {
        match Box::pin(settings.version_check(&self.version).open()).await {
            Err(error) if is_from_the_future(&error) => return Err(error),
            Err(error) if error.is_retryable() => {}
            _ => self.trust = Trust::Confirmed,
        }
        Ok(())
    }

    /// Gives the error back if it has to stop the watch, and may then force a list. The outage `began` then.
    fn handle_history_check_error(
        &mut self,
        error: Error,
        began: Instant,
        failures: u32,
    ) -> Result<(), Error> {
        if error.is_retryable() {
            // A server that keeps failing this check may still list. Without a version, a list comes next.
            if error.kind() != ErrorKind::Network && failures >= FAILURES_BEFORE_A_LIST {
                self.version.clear();
            }
            return Err(error);
        }
        match error.code() {
            // `LastChange::check` has found that the history differs.
            None if error.kind() == ErrorKind::Expired => Err(error),
            Some(410) if began.elapsed() >= MIN_OUTAGE_FOR_RESTORE => Err(error),
            // Any other refusal means that the server cannot list at an exact version.
            _ => Ok(()),
        }
    }
}

impl Watch {
    fn on(connection: Box<Connection>) -> Self {
        Self {
            connection,
            opened: Instant::now(),
            has_advanced: false,
        }
    }

    fn has_worked(&self, settings: &Settings) -> bool {
        self.has_advanced || self.opened.elapsed() >= settings.shortest_working_watch()
    }
}

fn silence_limit(settings: &Settings) -> Duration {
    let config = settings.selection.client().config();
    SUSPECT_SILENCE.min(config.connection.dead_connection_timeout)
}

fn ended(connection: &Connection, message: &str) -> Error {
    connection.blame(Error::new(ErrorKind::Network, message))
}

/// Whether to resume from the same version. A failure that is not listed may come from a bad event, which
/// resuming would only meet again.
fn can_resume_after(kind: ErrorKind, earlier_failures: u32) -> bool {
    use ErrorKind::*;
    match kind {
        Connect | Tls | Network | Timeout | Io | Service | Auth | Unauthorized => true,
        TooManyRequests | ServiceUnavailable | ServerTimeout | GatewayTimeout => true,
        // These mostly pass, but may hit only watches or only this version, so a list is tried now and then.
        Forbidden | ServerError => {
            earlier_failures % FAILURES_BEFORE_A_LIST != FAILURES_BEFORE_A_LIST - 1
        }
        _ => false,
    }
}

/// A server refuses other selectors with a 400, and this one with a 500.
fn is_bad_shard_selector(error: &Error) -> bool {
    let message = error.status().and_then(|status| status.message.as_deref());
    message.is_some_and(|message| message.starts_with("invalid shard selector"))
}

/// Whether the server has not reached the version, as after etcd was restored.
fn is_from_the_future(error: &Error) -> bool {
    error.has_cause("ResourceVersionTooLarge")
}
