//! One Event on the server, and the count of its repeats.

use super::lock;
use super::occurrence::Occurrence;
use crate::client::{CallExt, Retry};
use crate::error::{Error, ErrorKind};
use crate::events::v1::{Event, EventSeries};
use crate::json::json;
use crate::{Api, Client, MicroTime, Patch, Resource};
use k8s_runtime::connect::Backoff;
use std::sync::{Arc, Mutex};
use std::time::Duration;
use tokio::sync::Notify;
use tokio::time::{Instant, sleep, timeout_at};

/// This many occurrences are each written at once. Then writes are as far apart as the series is old.
const PROMPT_WRITES: i32 = 5;
const SHORTEST_PAUSE: Duration = Duration::from_secs(1);
const LONGEST_PAUSE: Duration = Duration::from_secs(60);
const LATE_ATTEMPTS: u32 = 6;

pub struct Series {
    events: Api<Event>,
    event: Event,
    began: Instant,
    counter: Mutex<Counter>,
    /// The count that the server has. It is locked for a whole write, so that counts arrive in order.
    written: tokio::sync::Mutex<i32>,
    write_now: Notify,
}

struct Counter {
    count: i32,
    observed: MicroTime,
    last_seen: Instant,
    next_write: Instant,
    is_scheduled: bool,
}

impl Series {
    pub fn new(client: &Client, occurrence: &Occurrence) -> Self {
        let now = Instant::now();
        Self {
            events: client.api::<Event>().namespace(occurrence.namespace()),
            event: occurrence.to_event(),
            began: now,
            counter: Mutex::new(Counter {
                count: 0,
                observed: MicroTime::now(),
                last_seen: now,
                next_write: now,
                is_scheduled: false,
            }),
            written: tokio::sync::Mutex::new(0),
            write_now: Notify::new(),
        }
    }

    pub fn age(&self) -> Duration {
        self.began.elapsed()
    }

    pub fn last_seen(&self) -> Instant {
        lock(&self.counter).last_seen
    }

    /// Makes a scheduled write happen now.
    pub fn write_now(&self) {
        self.write_now.notify_one();
    }

    /// Counts an occurrence, and writes it now or sees that it is written later.
    pub async fn record(self: Arc<Self>, retry: Option<Retry>) -> Result<(), Error> {
        {
            let (mut counter, now) = (lock(&self.counter), Instant::now());
            counter.count = counter.count.saturating_add(1);
            (counter.observed, counter.last_seen) = (MicroTime::now(), now);
            if counter.is_scheduled {
                return Ok(());
            }
            if counter.count > PROMPT_WRITES && now < counter.next_write {
                counter.is_scheduled = true;
                tokio::spawn(self.clone().write_at(counter.next_write));
                return Ok(());
            }
            counter.next_write = self.after_a_pause();
        }
        self.write(retry).await
    }

    fn after_a_pause(&self) -> Instant {
        Instant::now() + self.age().clamp(SHORTEST_PAUSE, LONGEST_PAUSE)
    }

    async fn write_at(self: Arc<Self>, due: Instant) {
        _ = timeout_at(due, self.write_now.notified()).await;
        {
            let mut counter = lock(&self.counter);
            (counter.is_scheduled, counter.next_write) = (false, self.after_a_pause());
        }
        for attempt in 1..=LATE_ATTEMPTS {
            let Err(error) = self.write(None).await else {
                return;
            };
            // A write sets the count and does not add to it, so it is safe to repeat.
            let is_transient = error.is_retryable() || error.may_have_taken_effect();
            if !is_transient || attempt == LATE_ATTEMPTS {
                return tracing::warn!(target: "k8s_api", %error, "cannot write the count of an event");
            }
            sleep(Backoff::new(2 * SHORTEST_PAUSE, LONGEST_PAUSE).after(attempt)).await;
            // A later occurrence has taken the job over.
            if lock(&self.counter).is_scheduled {
                return;
            }
        }
    }

    /// Brings the server's count up to date.
    pub async fn write(&self, retry: Option<Retry>) -> Result<(), Error> {
        let mut written = self.written.lock().await;
        let (count, observed) = {
            let counter = lock(&self.counter);
            (counter.count, counter.observed)
        };
        if count <= *written {
            return Ok(());
        }
        let outcome = self.send(count, observed, *written > 0, retry).await;
        // A refused count is reported once and then treated as written. Otherwise every later flush would fail.
        let is_settled = outcome.as_ref().err().is_none_or(|error| {
            use ErrorKind::{Forbidden, Invalid, NotFound};
            matches!(error.kind(), Forbidden | Invalid | NotFound)
        });
        if is_settled {
            *written = count;
        }
        outcome
    }

    async fn send(
        &self,
        count: i32,
        observed: MicroTime,
        may_exist: bool,
        retry: Option<Retry>,
    ) -> Result<(), Error> {
        let series = (EventSeries::default().with_count(count)).with_last_observed_time(observed);
        let patch = || {
            let patch = Patch::merge(json!({ "series": series }));
            retrying(self.events.patch(self.event.name(), patch), &retry)
        };
        // An Event that has expired is created again, with its count.
        if !may_exist || patch().optional().await?.is_none() {
            let mut event = self.event.clone();
            event.series = (count > 1).then(|| Box::new(series.clone()));
            match retrying(self.events.create(&event), &retry).await {
                // An earlier create arrived, and its answer did not.
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                    if count > 1 {
                        patch().await?;
                    }
                }
                other => drop(other?),
            }
        }
        Ok(())
    }
}

fn retrying<C: CallExt>(call: C, retry: &Option<Retry>) -> C {
    retry.iter().cloned().fold(call, C::retry)
}
