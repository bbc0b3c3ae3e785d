//! Which objects are to be reconciled, and when.

use crate::ObjectKey;
use k8s_runtime::watch::hold_back::{Cause, Expectation};
use std::collections::{BTreeSet, HashMap, VecDeque};
use std::sync::Arc;
use std::time::Duration;
use tokio::time::Instant;

/// Caps the changes that are remembered during one reconcile. Any further one counts as someone else's.
const MOST_CAUSES: usize = 1024;

/// A controller's figures at one moment, to export as metrics.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Counters {
    /// Reconciles that have succeeded so far.
    pub succeeded: u64,
    /// Reconciles that have failed, timed out or panicked so far.
    pub failed: u64,
    /// Those of the failed that panicked.
    pub panicked: u64,
    /// The time that all of those took together.
    pub reconcile_time: Duration,
    /// Objects that are being reconciled.
    pub running: usize,
    /// The age of the oldest of those reconciles, which shows one that is stuck.
    pub longest_running: Duration,
    /// Objects that wait for their turn.
    pub queued: usize,
    /// Objects that wait for a requeue, a backoff, or a cache that lacks their last writes.
    pub delayed: usize,
    /// Objects whose last reconcile failed, that do not decode, or that wait for a cache that is down.
    pub failing: usize,
}

#[derive(Default)]
pub(super) struct Queue {
    /// Only the objects that are wanted, running, waiting or failing.
    objects: HashMap<ObjectKey, State>,
    ready: VecDeque<ObjectKey>,
    timers: BTreeSet<(Instant, ObjectKey)>,
    totals: Counters,
}

#[derive(Default)]
struct State {
    /// It is in `ready`, or will be when its reconcile ends or it is released.
    is_wanted: bool,
    running_since: Option<Instant>,
    due: Option<Instant>,
    failures: u32,
    is_held: bool,
    /// It is held by a cache that does not work.
    is_stalled: bool,
    /// The changes during its reconcile. Whose they are is known only when that ends.
    causes: Vec<Arc<Cause>>,
    /// The writes of its last two reconciles, if they failed. News of the earlier may still be on its way.
    own_writes: [Vec<Expectation>; 2],
}

impl Queue {
    pub fn add(&mut self, key: ObjectKey) {
        let state = self.objects.entry(key.clone()).or_default();
        if let Some(due) = state.due.take() {
            self.timers.remove(&(due, key.clone()));
        }
        if !std::mem::replace(&mut state.is_wanted, true) && state.running_since.is_none() {
            self.ready.push_back(key);
        }
    }

    /// As `add`, but what a failed reconcile wrote itself does not cut its backoff short.
    pub fn add_for(&mut self, key: ObjectKey, cause: &Arc<Cause>) {
        match self.objects.get_mut(&key) {
            Some(state) if state.running_since.is_some() && state.causes.len() < MOST_CAUSES => {
                state.causes.push(cause.clone());
            }
            Some(state) if cause.is_among(state.own_writes.iter().flatten()) => {}
            _ => self.add(key),
        }
    }

    /// An object that takes the name later does not inherit the backoff.
    pub fn note_deletion(&mut self, key: ObjectKey) {
        if let Some(state) = self.objects.get_mut(&key) {
            state.failures = 0;
        }
        self.add(key);
    }

    /// Queues the objects whose delay has passed, and gives the time at which the next one is due.
    pub fn take_due(&mut self, now: Instant) -> Option<Instant> {
        loop {
            let (due, key) = self.timers.first()?.clone();
            if due > now {
                return Some(due);
            }
            self.add(key);
        }
    }

    /// The next object in line, which counts as running until it is finished or forgotten.
    pub fn start(&mut self, now: Instant) -> Option<ObjectKey> {
        let key = self.ready.pop_front()?;
        let state = self.objects.entry(key.clone()).or_default();
        (state.is_wanted, state.running_since) = (false, Some(now));
        Some(key)
    }

    /// Undoes `start`, and keeps the object out of the queue until `release`.
    pub fn hold(&mut self, key: &ObjectKey) {
        if let Some(state) = self.objects.get_mut(key) {
            (state.is_wanted, state.is_held, state.running_since) = (true, true, None);
            state.causes.clear();
        }
    }

    pub fn stall(&mut self, key: &ObjectKey) {
        if let Some(state) = self.objects.get_mut(key) {
            state.is_stalled = true;
        }
    }

    pub fn release(&mut self, key: ObjectKey) {
        if let Some(state) = self.objects.get_mut(&key) {
            (state.is_held, state.is_stalled) = (false, false);
            self.ready.push_front(key);
        }
    }

    /// Ends the turn of an object that is not in the cache.
    pub fn forget(&mut self, key: ObjectKey, now: Instant) {
        self.end(key, now, 0, None);
    }

    pub fn succeeded(&mut self, key: ObjectKey, now: Instant, delay: Option<Duration>) {
        self.totals.succeeded += 1;
        self.end(key, now, 0, delay);
    }

    pub fn failed(
        &mut self,
        key: ObjectKey,
        now: Instant,
        has_panicked: bool,
        writes: Vec<Expectation>,
        backoff: impl FnOnce(u32) -> Duration,
    ) {
        self.totals.failed += 1;
        self.totals.panicked += u64::from(has_panicked);
        let state = self.objects.entry(key.clone()).or_default();
        state.own_writes = [std::mem::take(&mut state.own_writes[1]), writes];
        (state.causes).retain(|cause| !cause.is_among(state.own_writes.iter().flatten()));
        let failures = state.failures.saturating_add(1);
        self.end(key, now, failures, Some(backoff(failures)));
    }

    fn end(&mut self, key: ObjectKey, now: Instant, failures: u32, delay: Option<Duration>) {
        let mut old = self.objects.remove(&key).unwrap_or_default();
        old.is_wanted |= !old.causes.is_empty();
        self.totals.reconcile_time += old
            .running_since
            .map(|since| now - since)
            .unwrap_or_default();
        // A delay that no clock can hold is never.
        let due = delay
            .and_then(|delay| now.checked_add(delay))
            .filter(|_| !old.is_wanted);
        if old.is_wanted {
            self.ready.push_back(key.clone());
        } else if let Some(due) = due {
            self.timers.insert((due, key.clone()));
        } else if failures == 0 {
            return;
        }
        let state = State {
            is_wanted: old.is_wanted,
            due,
            failures,
            own_writes: if failures > 0 {
                old.own_writes
            } else {
                Default::default()
            },
            ..State::default()
        };
        self.objects.insert(key, state);
    }

    /// Forgets every object, and keeps the totals.
    pub fn clear(&mut self) {
        *self = Self {
            totals: self.totals.clone(),
            ..Self::default()
        };
    }

    pub fn counters(&self, now: Instant) -> Counters {
        let states = || self.objects.values();
        let starts = || states().filter_map(|state| state.running_since);
        Counters {
            queued: self.ready.len(),
            delayed: self.timers.len() + states().filter(|state| state.is_held).count(),
            running: starts().count(),
            failing: states()
                .filter(|state| state.failures > 0 || state.is_stalled)
                .count(),
            longest_running: starts().min().map(|since| now - since).unwrap_or_default(),
            ..self.totals
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::HashSet;

    #[test]
    fn no_object_runs_twice_at_once_and_no_wish_is_lost() {
        for seed in 0..200 {
            let mut random = fastrand::Rng::with_seed(seed);
            let (mut queue, mut now) = (Queue::default(), Instant::now());
            let (mut owed, mut running) = (HashSet::new(), Vec::new());
            for step in 0..400 {
                let is_draining = step >= 300;
                now += Duration::from_secs(1);
                queue.take_due(now);
                match if is_draining {
                    1 + step % 2
                } else {
                    random.u32(0..3)
                } {
                    0 => {
                        let key = ObjectKey::cluster_scoped(&random.u8(0..6).to_string());
                        owed.insert(key.clone());
                        queue.add(key);
                    }
                    1 => {
                        if let Some(key) = queue.start(now) {
                            assert!(!running.contains(&key), "seed {seed}: {key} runs twice");
                            assert!(owed.remove(&key), "seed {seed}: nobody asked for {key}");
                            running.push(key);
                        }
                    }
                    _ if running.is_empty() => {}
                    _ => {
                        let key = running.swap_remove(random.usize(..running.len()));
                        let delay = Duration::from_secs(random.u64(0..9));
                        if is_draining || random.bool() {
                            queue.succeeded(key, now, None);
                        } else {
                            owed.insert(key.clone());
                            queue.failed(key, now, false, Vec::new(), |_| delay);
                        }
                    }
                }
            }
            assert_eq!(owed, HashSet::new(), "seed {seed}");
            assert!(
                queue.objects.is_empty() && queue.timers.is_empty(),
                "seed {seed}"
            );
        }
    }
}
