//! ApplySets, as kubectl keeps them: a label on each member, and a parent that lists their kinds and namespaces.
//!
//! The lists grow before a member is applied, and shrink only after a whole prune. So a run can end anywhere.

mod members;

use super::item::{Item, group};
use super::run::Run;
use crate::client::CallExt;
use crate::manifest::keys::PART_OF;
use crate::manifest::{Entry, Manifest};
use crate::meta::ApiResource;
use crate::meta::v1::ObjectMeta;
use crate::{Api, DynamicObject, Error, ErrorKind, Kind, Resource};
use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use ring::digest::{SHA256, digest};
use std::collections::BTreeSet;

const ID: &str = "applyset.kubernetes.io/id";
const TOOLING: &str = "applyset.kubernetes.io/tooling";
const KINDS: &str = "applyset.kubernetes.io/contains-group-kinds";
const NAMESPACES: &str = "applyset.kubernetes.io/additional-namespaces";
const TOOL: &str = "k8s-api";
/// As in kubectl. So the parent's `managedFields` tell which managers have applied the set.
const MANAGER_SUFFIX: &str = "-applyset";
const ATTEMPTS: usize = 5;

pub(super) struct Set<'a> {
    run: &'a Run,
    id: String,
    api: Api<DynamicObject>,
    /// Its type, namespace and name.
    parent: DynamicObject,
    /// The parent's, if it exists.
    stored: Option<ObjectMeta>,
    scope: Scope,
}

/// Where members may be.
#[derive(Clone, Default)]
struct Scope {
    /// Such as `Deployment.apps`.
    kinds: BTreeSet<String>,
    /// Beside the parent's.
    namespaces: BTreeSet<String>,
}

impl<'a> Set<'a> {
    /// The call's set, if it names one.
    #[inline]
    pub(super) async fn open(
        run: &'a Run,
        manifest: &Manifest,
        deletes: bool,
    ) -> Result<Option<Self>, Error> {
        let Some(name) = &run.options.set else {
            return match deletes {
                true => Err(invalid(
                    "pruning needs a set, to know what is the manifest's".to_owned(),
                )),
                false => Ok(None),
            };
        };
        let (kind, plural, name) = match name.split_once('/').unwrap_or(("secret", name)) {
            ("secret" | "secrets", name) => ("Secret", "secrets", name),
            ("configmap" | "configmaps", name) => ("ConfigMap", "configmaps", name),
            _ => {
                return Err(invalid(format!(
                    "the set {name:?} is none of NAME, secret/NAME and configmap/NAME"
                )));
            }
        };
        if deletes && manifest.entries().is_empty() && !run.options.allows_empty {
            return Err(invalid(format!(
                "the manifest is empty, so all of the set {name:?} would be deleted; `allow_empty` accepts that"
            )));
        }
        let namespace = run.namespace();
        let is_parent = |entry: &&Entry| {
            let it = entry.object();
            (
                group(it),
                it.kind(),
                it.namespace().unwrap_or(namespace),
                it.name(),
            ) == ("", kind, namespace, name)
        };
        if let Some(entry) = manifest.entries().iter().find(is_parent) {
            return Err(invalid(format!(
                "{entry} is where the set {name:?} would be recorded; rename one of them"
            )));
        }
        let mut parent = DynamicObject::new("v1", kind, name);
        let hash = digest(&SHA256, format!("{name}.{namespace}.{kind}.").as_bytes());
        let mut set = Self {
            run,
            id: format!("applyset-{}-v1", BASE64_URL_SAFE_NO_PAD.encode(hash)),
            api: run.address(&mut parent, &ApiResource::namespaced("v1", kind, plural))?,
            parent,
            stored: None,
            scope: Scope::default(),
        };
        set.load().await?;
        Ok(Some(set))
    }

    #[inline]
    async fn load(&mut self) -> Result<(), Error> {
        let name = self.parent.name();
        let stored = self.api.get(name).metadata_only().optional().await?;
        self.stored = stored.map(|it| it.metadata);
        let Some(stored) = &self.stored else {
            return Ok(());
        };
        let conflict = |why: String| Err(Error::new(ErrorKind::Conflict, why));
        if stored.labels().get(ID) != Some(&self.id) {
            let parent = Entry::from(self.parent.clone());
            return conflict(format!(
                "{parent} exists, and is not the record of this set; give the set another name"
            ));
        }
        let tool = stored
            .annotations()
            .get(TOOLING)
            .map_or("", |it| it.rsplit_once('/').unwrap_or((it, "")).0);
        if tool != TOOL && !self.run.options.adopts {
            return conflict(format!(
                "the set {name:?} is managed by the tool {tool:?}; `adopt` takes it over"
            ));
        }
        let listed = |key| {
            let items = stored.annotations().get(key)?.split(',').map(str::trim);
            Some(
                items
                    .filter(|it| !it.is_empty())
                    .map(str::to_owned)
                    .collect(),
            )
        };
        self.scope.namespaces = listed(NAMESPACES).unwrap_or_default();
        self.scope.kinds = match listed(KINDS) {
            Some(kinds) => kinds,
            // Another tool need not list them.
            None => {
                let discovery = self.run.client.discover().await?;
                let all = discovery.preferred().filter(|it| is_stored(it));
                all.map(|it| group_kind(it.group(), it.kind())).collect()
            }
        };
        Ok(())
    }

    #[inline]
    pub(super) fn is_new(&self) -> bool {
        self.stored.is_none()
    }

    #[inline]
    pub(super) fn has(&self, object: &DynamicObject) -> bool {
        object.labels().get(PART_OF) == Some(&self.id)
    }

    #[inline]
    pub(super) fn label(&self, object: &mut DynamicObject) -> Result<(), Error> {
        match object
            .metadata_mut()
            .labels_mut()
            .insert(PART_OF, self.id.as_str())
        {
            Some(other) if other != self.id => Err(invalid(format!(
                "it has another set's label {PART_OF}; remove that"
            ))),
            _ => Ok(()),
        }
    }

    /// Fails for a member of another set, since a later prune of this one would take it from its users there.
    #[inline]
    pub(super) fn check_free(
        &self,
        live: &Result<Option<DynamicObject>, Error>,
    ) -> Result<(), Error> {
        match live {
            _ if self.run.options.adopts => Ok(()),
            Ok(Some(live)) if live.labels().contains_key(PART_OF) && !self.has(live) => {
                Err(Error::new(
                    ErrorKind::Conflict,
                    "it is a member of another set; `adopt` moves it to this one",
                ))
            }
            live => live.as_ref().map(drop).map_err(Error::clone),
        }
    }

    /// Records that members may be where these items are.
    #[inline]
    pub(super) async fn widen(&mut self, items: &[Item]) -> Result<(), Error> {
        let (added, mut attempts) = (self.scope_of(items), 1..=ATTEMPTS);
        if added.kinds.is_empty() {
            return Ok(());
        }
        loop {
            let mut scope = self.scope.clone();
            scope.kinds.extend(added.kinds.iter().cloned());
            scope.namespaces.extend(added.namespaces.iter().cloned());
            // Even a write that changes nothing shows that the record is still as it was read.
            match self.store(scope).await {
                Err(error) if error.kind() == ErrorKind::Conflict && attempts.next().is_some() => {
                    self.load().await?
                }
                other => return other,
            }
        }
    }

    /// Records that members are only where these items are, unless another run has written since.
    #[inline]
    pub(super) async fn narrow(&mut self, items: &[Item]) -> Result<(), Error> {
        match self.store(self.scope_of(items)).await {
            Err(error) if error.kind() == ErrorKind::Conflict => self.widen(items).await,
            other => other,
        }
    }

    #[inline]
    fn scope_of(&self, items: &[Item]) -> Scope {
        let objects = || {
            items
                .iter()
                .filter(|item| !item.has_failed())
                .map(Item::object)
        };
        let namespaces = objects().filter_map(|it| it.namespace());
        Scope {
            kinds: objects()
                .map(|it| group_kind(group(it), it.kind()))
                .collect(),
            namespaces: namespaces
                .filter(|it| *it != self.run.namespace())
                .map(str::to_owned)
                .collect(),
        }
    }

    #[inline]
    async fn store(&mut self, scope: Scope) -> Result<(), Error> {
        if !self.run.options.is_dry_run {
            let mut parent = self.parent.clone();
            let joined = |names: &BTreeSet<String>| {
                Vec::from_iter(names.iter().map(String::as_str)).join(",")
            };
            let metadata = parent.metadata_mut();
            metadata.resource_version = self
                .stored
                .as_ref()
                .and_then(|it| it.resource_version.clone());
            metadata.labels_mut().insert(ID, self.id.as_str());
            let annotations = metadata.annotations_mut();
            annotations.insert(TOOLING, format!("{TOOL}/v{}", env!("CARGO_PKG_VERSION")));
            annotations.insert(KINDS, joined(&scope.kinds));
            annotations.insert(NAMESPACES, joined(&scope.namespaces));
            let stored = self
                .api
                .apply(&parent)
                .field_manager(format!("{}{MANAGER_SUFFIX}", self.run.manager()))
                .force()
                .await;
            self.stored = Some(
                stored
                    .map_err(|error| error.__within("cannot record the set"))?
                    .metadata()
                    .clone(),
            );
        }
        self.scope = scope;
        Ok(())
    }

    #[inline]
    pub(super) fn is_recorded_in(&self, object: &ObjectMeta) -> bool {
        self.stored
            .as_ref()
            .is_some_and(|parent| parent.uid == object.uid)
    }

    /// The parent as something to delete, if it exists.
    #[inline]
    pub(super) fn parent(&self) -> Option<Item> {
        let mut live = self.parent.clone();
        *live.metadata_mut() = self.stored.clone()?;
        Some(Item {
            api: Some(self.api.clone()),
            live: Ok(Some(live)),
            ..Item::new(self.parent.clone().into())
        })
    }

    /// A failure that is no member's is reported as the parent's.
    #[inline]
    pub(super) fn failure(&self, error: Error) -> Item {
        let item = Item::failed(self.parent.clone().into(), error);
        self.run.tell(&item.outcome);
        item
    }
}

/// Fails every object. Without any, a stand-in for the set carries the error.
#[inline]
pub(super) fn refused(run: &Run, mut manifest: Manifest, error: &Error) -> Vec<Item> {
    if manifest.entries().is_empty() {
        manifest.extend([DynamicObject::new(
            "",
            "ApplySet",
            run.options.set.clone().unwrap_or_default(),
        )]);
    }
    let items = manifest
        .into_iter()
        .map(|entry| Item::failed(entry, error.clone()));
    items.inspect(|item| run.tell(&item.outcome)).collect()
}

/// Whether a server keeps objects of this resource, and does not only compute answers.
#[inline]
pub(super) fn is_stored(resource: &ApiResource) -> bool {
    ["list", "delete"]
        .iter()
        .all(|verb| resource.verbs().iter().any(|own| own == verb))
}

#[inline]
fn group_kind(group: &str, kind: &str) -> String {
    match group {
        "" => kind.to_owned(),
        group => format!("{kind}.{group}"),
    }
}

#[inline]
fn invalid(why: String) -> Error {
    Error::new(ErrorKind::InvalidRequest, why)
}
