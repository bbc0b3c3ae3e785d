//! Waits for many objects, with one watch for each kind and namespace.

use super::item::Item;
use super::readiness::{Expected, Rule};
use super::report::Effect;
use super::run::{Callback, Run};
use crate::watch::{Change, Event, Progress};
use crate::workloads::status::{condition, holds};
use crate::{Api, DynamicObject, Error, ErrorKind, FieldSelector, Kind, Resource};
use futures_util::stream::{SelectAll, StreamExt};
use k8s_runtime::client::Deadline;
use k8s_runtime::watch::{is_refusal, what_holds_up};
use std::collections::{BTreeMap, HashMap, HashSet};

#[derive(Clone, Copy)]
enum Goal<'a> {
    Ready(Option<&'a Rule>),
    Gone,
}

struct Wait<'a> {
    run: &'a Run,
    goal: Goal<'a>,
    items: &'a mut [Item],
    collections: Vec<Collection>,
    waiting: usize,
    has_failed: bool,
}

struct Collection {
    api: Api<DynamicObject>,
    /// Of the items, by name.
    positions: HashMap<String, usize>,
    /// Those that the first list has yet to give. None after it.
    unlisted: Option<HashSet<usize>>,
    expected: Expected,
    interruption: Option<Error>,
}

impl Run {
    /// Whether all became ready. The first that no longer can ends the wait.
    #[inline]
    pub(super) async fn wait_until_ready(
        &self,
        items: &mut [Item],
        rule: Option<&Rule>,
        deadline: Deadline,
    ) -> bool {
        Wait::new(self, Goal::Ready(rule), items)
            .until(deadline)
            .await
    }

    /// Whether all that were deleted are gone.
    #[inline]
    pub(super) async fn wait_until_gone(&self, items: &mut [Item], deadline: Deadline) -> bool {
        Wait::new(self, Goal::Gone, items).until(deadline).await
    }
}

impl<'a> Wait<'a> {
    #[inline]
    fn new(run: &'a Run, goal: Goal<'a>, items: &'a mut [Item]) -> Self {
        let mut collections = BTreeMap::new();
        for (position, item) in items.iter().enumerate() {
            let is_awaited = match (goal, item.outcome.applied()) {
                (_, None) => false,
                (Goal::Ready(_), Some(_)) => true,
                (Goal::Gone, Some(object)) => {
                    matches!(item.outcome.result, Ok(Effect::Pruned | Effect::Deleted))
                        && object.metadata().deletion_timestamp.is_some()
                        && item.outcome.progress.is_none()
                }
            };
            if let Some(api) = item.api.as_ref().filter(|_| is_awaited) {
                let collection =
                    collections
                        .entry(item.collection())
                        .or_insert_with(|| Collection {
                            api: api.clone(),
                            positions: HashMap::new(),
                            unlisted: None,
                            expected: Expected::default(),
                            interruption: None,
                        });
                collection
                    .positions
                    .insert(item.object().name().to_owned(), position);
                collection.unlisted.get_or_insert_default().insert(position);
            }
        }
        Self {
            run,
            goal,
            items,
            collections: collections.into_values().collect(),
            waiting: 0,
            has_failed: false,
        }
    }

    #[inline]
    async fn until(mut self, deadline: Deadline) -> bool {
        if deadline.run(self.prepare()).await.is_some()
            && deadline.run(self.follow()).await.is_some()
        {
            return !self.has_failed;
        }
        for number in 0..self.collections.len() {
            let interruption = self.collections[number].interruption.as_ref();
            let cause = interruption.map_or(String::new(), |error| {
                format!("; the last attempt failed: {error}")
            });
            for position in self.positions(number) {
                let awaited = match &self.items[position].outcome.progress {
                    Some(Progress::Waiting(what)) => what,
                    Some(_) => continue,
                    None => "the server to answer",
                };
                let message = format!(
                    "after {:?}, still waiting for {awaited}{cause}",
                    deadline.limit
                );
                self.fail(position, Error::new(ErrorKind::Timeout, message));
            }
        }
        false
    }

    #[inline]
    fn is_over(&self) -> bool {
        self.waiting == 0 || self.has_failed
    }

    #[inline]
    fn positions(&self, collection: usize) -> Vec<usize> {
        let mut all = Vec::from_iter(self.collections[collection].positions.values().copied());
        all.sort_unstable();
        all
    }

    /// Judges each object by the answer to its write.
    #[inline]
    async fn prepare(&mut self) {
        let mut known = HashMap::<_, Result<Expected, Error>>::new();
        for number in 0..self.collections.len() {
            let (resource, positions) = (
                self.collections[number].api.resource(),
                self.positions(number),
            );
            let expected = match (self.goal, known.get(&resource), positions.first()) {
                (Goal::Ready(_), Some(known), _) => known.clone(),
                (Goal::Ready(_), None, Some(&first)) => {
                    Expected::of(&self.run.client, &resource, self.items[first].object()).await
                }
                _ => Ok(Expected::default()),
            };
            known.insert(resource, expected.clone());
            match expected {
                Ok(expected) => self.collections[number].expected = expected,
                Err(error) => {
                    return positions
                        .into_iter()
                        .for_each(|it| self.fail(it, error.clone()));
                }
            }
            for position in positions {
                let answer = self.items[position].outcome.applied.clone();
                self.see(number, position, answer);
            }
        }
    }

    #[inline]
    async fn follow(&mut self) {
        let mut changes = SelectAll::new();
        for (number, collection) in self.collections.iter().enumerate() {
            if collection
                .positions
                .values()
                .any(|&it| is_waiting(&self.items[it]))
            {
                let mut watcher = collection.api.watcher();
                if let [only] = Vec::from_iter(collection.positions.keys())[..] {
                    watcher = watcher.field_selector(FieldSelector::name(only));
                }
                changes.push(watcher.changes().map(move |change| (number, change)));
            }
        }
        while !self.is_over()
            && let Some((number, change)) = changes.next().await
        {
            if let (Goal::Ready(_), Ok(Change::Synced)) = (self.goal, &change) {
                self.see_last_states(number).await;
            }
            if let Err(error) = change.and_then(|change| self.take(number, change)) {
                for position in self.positions(number) {
                    if is_waiting(&self.items[position]) {
                        self.fail(position, error.clone());
                    }
                }
            }
        }
    }

    /// A Job may have completed and been cleared away while the rest of the manifest was applied.
    #[inline]
    async fn see_last_states(&mut self, number: usize) {
        for position in self.collections[number]
            .unlisted
            .clone()
            .unwrap_or_default()
        {
            if let Some(job) = self.items[position]
                .outcome
                .applied()
                .filter(|it| it.kind() == "Job")
                && let Some(last) = last_state(&self.collections[number].api, job).await
            {
                self.see(number, position, Some(last));
            }
        }
    }

    #[inline]
    fn take(&mut self, number: usize, change: Change<DynamicObject>) -> Result<(), Error> {
        let collection = &mut self.collections[number];
        let mut absent = None;
        match change {
            Change::Added(object) | Change::Modified(object) => {
                if let Some(&position) = collection.positions.get(object.name()) {
                    collection
                        .unlisted
                        .iter_mut()
                        .for_each(|all| _ = all.remove(&position));
                    self.see(number, position, Some(object));
                }
            }
            Change::Deleted { key, last, .. } => {
                if let Some(&position) = collection.positions.get(key.name()) {
                    if last.is_some() && matches!(self.goal, Goal::Ready(_)) {
                        self.see(number, position, last);
                    }
                    self.see(number, position, None);
                }
            }
            Change::Synced => {
                (absent, collection.interruption) = (collection.unlisted.take(), None)
            }
            Change::Resumed => collection.interruption = None,
            // Later, a refusal is more likely from a server that is starting.
            Change::Interrupted(error) if collection.unlisted.is_some() && is_refusal(&error) => {
                match (self.goal, error.kind()) {
                    (Goal::Gone, ErrorKind::NotServed) => absent = collection.unlisted.take(),
                    _ => return Err(error),
                }
            }
            Change::Interrupted(error) => collection.interruption = Some(error),
            _ => {}
        }
        (absent.into_iter().flatten()).for_each(|position| self.see(number, position, None));
        Ok(())
    }

    /// Takes what now has the item's name.
    #[inline]
    fn see(&mut self, collection: usize, position: usize, object: Option<DynamicObject>) {
        let outcome = &mut self.items[position].outcome;
        let uid = outcome.applied().and_then(|it| it.metadata().uid.as_ref());
        let object = object.filter(|it| it.metadata().uid.as_ref() == uid);
        let progress = match (self.goal, &object) {
            _ if outcome.result.is_err() => return,
            (Goal::Gone, None) => Progress::Done(()),
            (Goal::Gone, Some(object)) => Progress::Waiting(what_holds_up(object.metadata())),
            (Goal::Ready(_), None) if outcome.applied().is_some_and(has_run_to_its_end) => return,
            (Goal::Ready(_), None) => Progress::Failed("it was deleted".to_owned()),
            (Goal::Ready(rule), Some(object)) => (rule.and_then(|Callback(rule)| rule(object)))
                .unwrap_or_else(|| self.collections[collection].expected.judge(object)),
        };
        outcome.applied = object.or(outcome.applied.take());
        let before = outcome.progress.replace(progress.clone());
        self.waiting += usize::from(matches!(progress, Progress::Waiting(_)));
        self.waiting -= usize::from(matches!(before, Some(Progress::Waiting(_))));
        match progress {
            Progress::Failed(why) => self.fail(position, Error::new(ErrorKind::WaitFailed, why)),
            // It is no news that a ConfigMap is ready.
            progress if progress != before.unwrap_or(Progress::Done(())) => self.run.tell(outcome),
            _ => {}
        }
    }

    #[inline]
    fn fail(&mut self, position: usize, error: Error) {
        let outcome = &mut self.items[position].outcome;
        (outcome.result, self.has_failed) = (Err(error), true);
        self.run.tell(outcome);
    }
}

/// Of an object that is gone, if the server still has the changes since it was `seen`.
#[inline]
async fn last_state(api: &Api<DynamicObject>, seen: &DynamicObject) -> Option<DynamicObject> {
    let watch = api.watch().field_selector(FieldSelector::name(seen.name()));
    let mut events = watch
        .resource_version(seen.metadata().resource_version.as_ref()?)
        .await
        .ok()?;
    loop {
        if let Event::Deleted(last) = events.try_next().await.ok()?? {
            return Some(last);
        }
    }
}

#[inline]
fn is_waiting(item: &Item) -> bool {
    matches!(item.outcome.progress, Some(Progress::Waiting(_)))
}

/// A Job's `ttlSecondsAfterFinished` may delete it while others are still waited for.
#[inline]
fn has_run_to_its_end(object: &DynamicObject) -> bool {
    match (object.api_version(), object.kind()) {
        ("batch/v1", "Job") => holds(condition(object.content(), "Complete")),
        ("v1", "Pod") => object.content()["status"]["phase"] == "Succeeded",
        _ => false,
    }
}
