//! Which objects are to be reconciled, and when.

use super::meters::{Failure, Meters};
use crate::ObjectKey;
use k8s_runtime::watch::hold_back::{Cause, Expectation};
use std::collections::{BTreeSet, HashMap, VecDeque};
use std::mem::take;
use std::sync::Arc;
use std::time::Duration;
use tokio::time::Instant;

/// Caps the changes that are remembered during one reconcile. Any further one counts as someone else's.
const MOST_CAUSES: usize = 1024;
/// After this many urgent objects a routine one gets a turn, or steady changes would keep a first list from ending.
const URGENT_IN_A_ROW: u32 = 9;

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
    objects: HashMap<ObjectKey, State, foldhash::fast::RandomState>,
    urgent: VecDeque<ObjectKey>,
    /// An entry whose object has become urgent is left here, and passed over.
    routine: VecDeque<ObjectKey>,
    urgent_in_a_row: u32,
    timers: BTreeSet<(Instant, ObjectKey)>,
    totals: Counters,
    /// A reconcile on another thread may still end after that.
    is_closed: bool,
    pub meters: Meters,
}

#[derive(Default)]
struct State {
    /// It is in line, or will be when its reconcile ends or it is released.
    wanted_since: Option<Instant>,
    /// Nothing but a list has asked for it. Its retries and requeues are routine too.
    is_routine: bool,
    is_in_routine: bool,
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
        self.objects.entry(key.clone()).or_default().is_routine = false;
        self.want(key);
    }

    /// As `add`, but behind the objects that have changed.
    pub fn add_routine(&mut self, key: ObjectKey) {
        let state = self.objects.entry(key.clone()).or_default();
        state.is_routine |= state.wanted_since.is_none();
        self.want(key);
    }

    fn want(&mut self, key: ObjectKey) {
        let state = self.objects.entry(key.clone()).or_default();
        if let Some(due) = state.due.take() {
            self.timers.remove(&(due, key.clone()));
        }
        let is_new = state.wanted_since.is_none();
        if is_new {
            state.wanted_since = Some(Instant::now());
            self.meters.adds.inc();
        }
        let is_promoted = state.is_in_routine && !state.is_routine;
        if is_promoted || is_new && state.running_since.is_none() {
            self.line_up(key);
        }
    }

    fn line_up(&mut self, key: ObjectKey) {
        let state = self.objects.entry(key.clone()).or_default();
        state.is_in_routine = state.is_routine;
        match state.is_routine {
            true => self.routine.push_back(key),
            false => self.urgent.push_back(key),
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
            self.want(key);
        }
    }

    pub fn next_due(&self) -> Option<Instant> {
        self.timers.first().map(|timer| timer.0)
    }

    /// The next object in line, which counts as running until it is finished or forgotten.
    pub fn start(&mut self, now: Instant) -> Option<ObjectKey> {
        let key = match self.urgent_in_a_row < URGENT_IN_A_ROW {
            true => self.next_urgent().or_else(|| self.next_routine()),
            false => self.next_routine().or_else(|| self.next_urgent()),
        }?;
        let state = self.objects.entry(key.clone()).or_default();
        if let Some(since) = state.wanted_since.take() {
            self.meters
                .queue_duration
                .observe((now - since).as_secs_f64());
        }
        state.running_since = Some(now);
        Some(key)
    }

    fn next_urgent(&mut self) -> Option<ObjectKey> {
        let key = self.urgent.pop_front()?;
        self.urgent_in_a_row += 1;
        Some(key)
    }

    fn next_routine(&mut self) -> Option<ObjectKey> {
        self.urgent_in_a_row = 0;
        loop {
            let key = self.routine.pop_front()?;
            if (self.objects.get_mut(&key)).is_some_and(|state| take(&mut state.is_in_routine)) {
                return Some(key);
            }
        }
    }

    /// Undoes `start`, and keeps the object out of the queue until `release`.
    pub fn hold(&mut self, key: &ObjectKey) {
        if let Some(state) = self.objects.get_mut(key) {
            (state.wanted_since, state.is_held) = (state.running_since.take(), true);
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
            self.urgent.push_front(key);
        }
    }

    /// Ends the turn of an object that is not in the cache.
    pub fn forget(&mut self, key: ObjectKey, now: Instant) {
        self.end(key, now, 0, None);
    }

    pub fn succeeded(&mut self, key: ObjectKey, now: Instant, delay: Option<Duration>) {
        self.totals.succeeded += 1;
        match delay {
            Some(_) => self.meters.requeues.inc(),
            None => self.meters.successes.inc(),
        };
        self.note_duration(&key, now);
        self.end(key, now, 0, delay);
    }

    /// A terminal failure is not tried again until something changes.
    pub fn failed(
        &mut self,
        key: ObjectKey,
        now: Instant,
        failure: Failure,
        writes: Vec<Expectation>,
        backoff: impl FnOnce(u32) -> Duration,
    ) {
        self.totals.failed += 1;
        self.totals.panicked += u64::from(failure == Failure::Panic);
        self.meters.count(failure);
        self.note_duration(&key, now);
        let state = self.objects.entry(key.clone()).or_default();
        state.own_writes = [take(&mut state.own_writes[1]), writes];
        (state.causes).retain(|cause| !cause.is_among(state.own_writes.iter().flatten()));
        let failures = state.failures.saturating_add(1);
        let delay = (failure != Failure::Terminal).then(|| backoff(failures));
        self.end(key, now, failures, delay);
    }

    fn note_duration(&mut self, key: &ObjectKey, now: Instant) {
        if let Some(since) = self.objects.get(key).and_then(|state| state.running_since) {
            self.totals.reconcile_time += now - since;
            self.meters.observe(now - since);
        }
    }

    fn end(&mut self, key: ObjectKey, now: Instant, failures: u32, delay: Option<Duration>) {
        let old = self.objects.remove(&key).unwrap_or_default();
        let is_wanted = old.wanted_since.is_some() || !old.causes.is_empty();
        // A delay that no clock can hold is never.
        let due = delay
            .and_then(|delay| now.checked_add(delay))
            .filter(|_| !is_wanted);
        if self.is_closed || !is_wanted && due.is_none() && failures == 0 {
            return;
        }
        self.timers.extend(due.map(|due| (due, key.clone())));
        let state = State {
            wanted_since: old.wanted_since,
            is_routine: old.is_routine && old.causes.is_empty(),
            due,
            failures,
            own_writes: if failures > 0 {
                old.own_writes
            } else {
                Default::default()
            },
            ..State::default()
        };
        self.objects.insert(key.clone(), state);
        if old.wanted_since.is_some() {
            self.line_up(key);
        } else if is_wanted {
            self.want(key);
        }
    }

    /// Forgets every object, and keeps the totals.
    pub fn close(&mut self) {
        *self = Self {
            is_closed: true,
            totals: self.totals.clone(),
            meters: self.meters.clone(),
            ..Self::default()
        };
    }

    pub fn running(&self) -> Vec<ObjectKey> {
        let running = (self.objects.iter()).filter(|(_, state)| state.running_since.is_some());
        running.map(|(key, _)| key.clone()).collect()
    }

    /// The age of each reconcile that is running.
    pub fn ages(&self, now: Instant) -> Vec<Duration> {
        let starts = self
            .objects
            .values()
            .filter_map(|state| state.running_since);
        starts.map(|since| now - since).collect()
    }

    pub fn counters(&self, now: Instant) -> Counters {
        let states = || self.objects.values();
        let starts = || states().filter_map(|state| state.running_since);
        Counters {
            queued: self.urgent.len() + states().filter(|state| state.is_in_routine).count(),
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
                        match random.bool() {
                            true => queue.add(key),
                            false => queue.add_routine(key),
                        }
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
                            queue.failed(key, now, Failure::Error, Vec::new(), |_| delay);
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

    #[test]
    fn changes_go_before_a_list_without_starving_it() {
        let (mut queue, now) = (Queue::default(), Instant::now());
        let key = |number: u32| ObjectKey::cluster_scoped(&number.to_string());
        (0..100).for_each(|number| queue.add_routine(key(number)));
        (80..100).for_each(|number| queue.add(key(number)));
        assert_eq!(queue.counters(now).queued, 100);
        let order = Vec::from_iter(std::iter::from_fn(|| queue.start(now)));
        let expected = (80..89)
            .chain([0])
            .chain(89..98)
            .chain([1])
            .chain(98..100)
            .chain(2..80);
        assert_eq!(order, Vec::from_iter(expected.map(key)));
    }
}
