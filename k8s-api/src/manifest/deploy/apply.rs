//! Applies a manifest's objects, in the order that lets them refer to each other. Then it waits, and then prunes.

use super::apply_object::Sender;
use super::call::{ApplyManifestCall, ApplyOptions};
use super::item::{Item, group, is_crd, is_namespace, report};
use super::owners::spare_owners;
use super::plan::{holders_and_rest, in_any_version, with_last_of_each};
use super::read_ahead::read_ahead;
use super::rehearsed::Rehearsed;
use super::removal::Removal;
use super::report::{Effect, Report};
use super::run::{Run, together};
use super::set::{Set, refused};
use crate::client::{CallFuture, Discovery};
use crate::error::{Error, ErrorKind};
use crate::manifest::crd_wait;
use crate::manifest::{Entry, Manifest};
use crate::{Api, DynamicObject, Kind, Resource};
use k8s_runtime::client::Deadline;
use std::sync::OnceLock;

impl IntoFuture for ApplyManifestCall {
    type Output = Report;
    type IntoFuture = CallFuture<Report>;

    #[inline]
    fn into_future(self) -> Self::IntoFuture {
        Box::pin(async move { report(self.items().await) })
    }
}

impl ApplyManifestCall {
    #[inline]
    pub(super) async fn items(self) -> Vec<Item> {
        let run = Run::new(self.options);
        let set = match Set::open(&run, &self.manifest, self.applying.prunes).await {
            Ok(set) => set,
            Err(error) => return refused(&run, self.manifest, &error),
        };
        let mut applier = Applier {
            run: &run,
            options: &self.applying,
            discovery: run.client.discover().await,
            set,
            items: Vec::new(),
            rehearsed: Rehearsed::default(),
            deadline: OnceLock::new(),
        };
        applier.apply_all(self.manifest).await;
        applier.wait_and_prune().await;
        applier.items
    }
}

struct Applier<'a> {
    run: &'a Run,
    options: &'a ApplyOptions,
    discovery: Result<Discovery, Error>,
    set: Option<Set<'a>>,
    items: Vec<Item>,
    rehearsed: Rehearsed,
    deadline: OnceLock<Deadline>,
}

impl Applier<'_> {
    #[inline]
    async fn apply_all(&mut self, manifest: Manifest) {
        let (mut holders, rest) = holders_and_rest(manifest);
        // A set records its members before they are applied, but it cannot precede its own namespace.
        if self.set.as_ref().is_some_and(Set::is_new) {
            let is_home = |entry: &mut Entry| {
                is_namespace(entry.object()) && entry.object().name() == self.run.namespace()
            };
            let home = self.plan(holders.extract_if(.., is_home).collect());
            self.send(home).await;
            if let Some(set) = &mut self.set
                && let Err(error) = set.widen(&self.items).await
            {
                self.items.push(set.failure(error));
            }
        }
        self.record_and_send(holders).await;
        if self.run.options.is_dry_run {
            self.rehearsed = Rehearsed::among(&self.items);
        } else if self.discovery.is_ok() {
            self.wait_for_crds().await;
            self.discovery = self.run.client.discover().refresh(false).await;
        }
        self.record_and_send(rest).await;
    }

    /// The time runs from the first wait.
    #[inline]
    fn deadline(&self) -> Option<Deadline> {
        let limit = self.run.options.wait?;
        Some(*self.deadline.get_or_init(|| Deadline::after(limit)))
    }

    #[inline]
    async fn wait_and_prune(&mut self) {
        if self.items.iter().any(Item::has_failed) {
            return;
        }
        let deadline = self.deadline();
        // The old pods may need the old objects until the new ones are ready.
        if let Some(deadline) = deadline
            && !self
                .run
                .wait_until_ready(&mut self.items, self.options.readiness.as_ref(), deadline)
                .await
        {
            return;
        }
        if let Some(set) = self.set.as_mut().filter(|_| self.options.prunes)
            && let Err(error) =
                prune(self.run, set, &self.discovery, &mut self.items, deadline).await
        {
            self.items.push(set.failure(error));
        }
    }

    #[inline]
    async fn record_and_send(&mut self, entries: Vec<Entry>) {
        let mut items = self.plan(entries);
        if let Some(set) = &mut self.set
            && let Err(error) = set.widen(&items).await
        {
            for item in items.iter_mut().filter(|item| item.api.is_some()) {
                (item.outcome.result, item.api) = (Err(error.clone()), None);
            }
        }
        self.send(items).await;
    }

    #[inline]
    fn plan(&self, entries: Vec<Entry>) -> Vec<Item> {
        with_last_of_each(entries.into_iter().map(
            |mut entry| match self.address(entry.object_mut()) {
                Ok(api) => Item {
                    api,
                    ..Item::new(entry)
                },
                Err(error) => Item::failed(entry, error),
            },
        ))
    }

    /// There is no handle if the object's CRD is only in this dry run.
    #[inline]
    fn address(&self, object: &mut DynamicObject) -> Result<Option<Api<DynamicObject>>, Error> {
        if let Some(set) = &self.set {
            set.label(object)?;
        }
        let discovery = self.discovery.as_ref().map_err(Error::clone)?;
        match discovery.resolve_kind(object.api_version(), object.kind()) {
            Ok(resource) => self.run.address(object, resource).map(Some),
            Err(error) => {
                let is_namespaced = self.rehearsed.is_namespaced(object).ok_or(error)?;
                // In a new version it cannot be applied, but what is there can be read.
                match in_any_version(discovery, group(object), object.kind())? {
                    Some(resource) => self.run.address(object, resource).map(Some),
                    None => self.run.place(object, is_namespaced).map(|()| None),
                }
            }
        }
    }

    #[inline]
    async fn send(&mut self, mut items: Vec<Item>) {
        read_ahead(&mut items).await;
        let mut batches = Vec::new();
        batches.extend(items.chunk_by_mut(Item::has_kind_of));
        for neighbours in batches {
            let sends = neighbours
                .iter_mut()
                .map(|item| self.send_one(item))
                .collect();
            together(sends, |item| self.run.tell(&item.outcome)).await;
        }
        self.items.extend(items);
    }

    #[inline]
    async fn send_one<'i>(&self, item: &'i mut Item) -> &'i Item {
        let Some(api) = item.api.clone() else {
            return item;
        };
        let mut sender = Sender {
            run: self.run,
            options: self.options,
            set: self.set.as_ref(),
            api: &api,
            item,
        };
        let mut result = sender.send().await;
        if sender.item.outcome.is_being_deleted()
            && let Some(deadline) = self.deadline()
        {
            result = sender.send_when_gone(deadline).await;
        }
        // Nothing can be made in such a namespace, and a prune must not count on such an object.
        let is_needed =
            is_namespace(item.object()) || self.options.prunes && !self.run.options.is_dry_run;
        let is_ending = is_needed && item.outcome.is_being_deleted();
        item.outcome.result = match result {
            Err(error) if self.rehearsed.explains(&error, item.object()) => Ok(Effect::Unchecked),
            Ok(_) if is_ending => Err(Error::new(
                ErrorKind::Conflict,
                "it is being deleted; with `wait` it is made anew",
            )),
            other => other,
        };
        // Only a diff needs it.
        if !self.run.options.is_dry_run {
            item.live = Ok(None);
        }
        item
    }

    #[inline]
    async fn wait_for_crds(&mut self) {
        let names = self.items.iter().filter_map(crd_name).collect();
        for (name, error) in crd_wait::wait(&self.run.client, names, self.options.crd_wait).await {
            for item in self
                .items
                .iter_mut()
                .filter(|item| crd_name(item) == Some(&name))
            {
                item.outcome.result = Err(error.clone());
                self.run.tell(&item.outcome);
            }
        }
    }
}

#[inline]
async fn prune(
    run: &Run,
    set: &mut Set<'_>,
    discovery: &Result<Discovery, Error>,
    items: &mut Vec<Item>,
    deadline: Option<Deadline>,
) -> Result<(), Error> {
    let discovery = discovery.as_ref().map_err(Error::clone)?;
    let mut strays = set.members_beyond(items, discovery).await?;
    spare_owners(run, discovery, items, &mut strays).await?;
    let removal = Removal {
        run,
        discovery,
        set: Some(set),
        kept: Some(items),
    };
    removal.remove(&mut strays, deadline).await;
    let narrowed = match strays.iter().any(Item::has_failed) {
        true => Ok(()),
        false => set.narrow(items).await,
    };
    items.extend(strays);
    narrowed
}

#[inline]
fn crd_name(item: &Item) -> Option<&str> {
    Some(
        item.outcome
            .applied()
            .filter(|object| is_crd(object))?
            .name(),
    )
}
