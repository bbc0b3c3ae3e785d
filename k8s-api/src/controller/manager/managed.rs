//! A controller with its types erased, as a manager holds it.

use super::rbac::Rules;
use crate::client::CallFuture;
use crate::controller::{Controller, ControllerHandle};
use crate::{Error, Resource};
use k8s_runtime::watch::Selection;
use std::sync::Mutex;
use std::time::Duration;

type Run = Box<dyn FnOnce(CallFuture<()>) -> CallFuture<Result<(), Error>> + Send>;

/// What the probes and metrics read.
#[derive(Clone)]
pub(super) struct Observed {
    /// Its kind in lower case, with a number if another controller has that name.
    pub name: String,
    pub handle: ControllerHandle,
    pub concurrency: usize,
    pub reconcile_timeout: Option<Duration>,
}

pub(super) struct Managed {
    pub observed: Observed,
    pub sync_timeout: Duration,
    /// The controller's own objects come first.
    selections: Vec<Selection>,
    has_finalizers: bool,
    owns_any: bool,
    /// The lock only makes a manager `Sync`.
    pub run: Mutex<Run>,
}

impl Managed {
    pub fn new<K: Resource, C: Clone + Send + Sync + 'static>(
        controller: Controller<K, C>,
        others: &[Self],
    ) -> Self {
        let (dispatcher, kind) = (
            &controller.dispatcher,
            controller.cache.resource().kind().to_lowercase(),
        );
        let caches = dispatcher.handle.caches();
        caches.iter().for_each(|cache| cache.start().postpone());
        let is_namesake = |other: &&Self| other.observed.name.split('-').next() == Some(&kind);
        Self {
            observed: Observed {
                name: match others.iter().filter(is_namesake).count() {
                    0 => kind,
                    earlier => format!("{kind}-{}", earlier + 1),
                },
                handle: dispatcher.handle.clone(),
                concurrency: dispatcher.concurrency,
                reconcile_timeout: Some(dispatcher.reconcile_timeout)
                    .filter(|limit| *limit != Duration::MAX),
            },
            sync_timeout: dispatcher.sync_timeout,
            selections: caches
                .iter()
                .map(|cache| cache.selection().clone())
                .collect(),
            has_finalizers: !controller.clean_ups.is_empty(),
            owns_any: controller.owns_any,
            run: Mutex::new(Box::new(|shutdown| {
                Box::pin(controller.run_until(shutdown))
            })),
        }
    }

    /// Where its own objects are, unless that is anywhere.
    pub fn namespaces(&self) -> Option<Vec<String>> {
        self.selections.first()?.namespaces()
    }

    pub fn add_rules(&self, rules: &mut Rules, may_create: bool) {
        let mut grant = |selection: &Selection, subresource: &str, verbs: &[&str]| {
            let resource = selection.resource.plural().to_owned() + subresource;
            rules.add(
                selection.namespaces().as_deref(),
                (selection.resource.group(), &resource),
                None,
                verbs,
            );
        };
        for selection in &self.selections {
            grant(selection, "", &["list", "watch"]);
        }
        let Some(own) = self.selections.first() else {
            return;
        };
        if self.has_finalizers {
            grant(own, "", &["get", "patch"]);
        }
        // A server that enforces it asks this of whoever sets `blockOwnerDeletion`, as `controlled_by` does.
        if self.owns_any || may_create {
            grant(own, "/finalizers", &["update"]);
        }
    }
}
