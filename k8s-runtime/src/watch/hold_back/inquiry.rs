//! Asks the server what a cache should have, where no answer to a write has said so.

use super::expectation::{Effect, Expectation, Origin, Scope, WHEN_SURE};
use crate::client::request::{Accept, Form};
use crate::client::{EachItem, Refill};
use crate::connect::Retry;
use crate::error::{Error, ErrorKind};
use crate::object::ObjectKey;
use crate::watch::Selection;
use crate::watch::cache::any_cache::AnyCache;
use crate::wire::meta_v1::{ObjectMeta, PartialObjectMetadata};
use std::collections::{HashSet, VecDeque};
use std::sync::{Arc, Weak};
use tokio::sync::{Mutex, Semaphore};
use tokio::time::Instant;

/// Many objects are held when a server is slow, which is no time to send it a request for each.
const AT_ONCE: usize = 4;

pub(super) struct Inquiries {
    turns: Semaphore,
    /// The latest list of more than one object. Many failed creates in a namespace need only one.
    latest: Mutex<Option<Inquiry>>,
}

impl Default for Inquiries {
    fn default() -> Self {
        Self {
            turns: Semaphore::new(AT_ONCE),
            latest: Mutex::default(),
        }
    }
}

struct Inquiry {
    cache: Weak<dyn AnyCache>,
    scope: Scope,
    began: Instant,
    found: Vec<Expectation>,
}

impl Inquiries {
    /// What has to be met in place of `doubtful`.
    pub async fn settle(
        &self,
        cache: &Arc<dyn AnyCache>,
        doubtful: &Expectation,
    ) -> Result<Vec<Expectation>, Error> {
        let scope = doubtful.scope();
        if let Scope::Object(_) = scope {
            let _turn = self.turns.acquire().await;
            return match differences(cache, &scope, &scope).await {
                // An aggregated server need not know field selectors.
                Err(error) if error.kind() == ErrorKind::BadRequest => {
                    differences(cache, &scope, &Scope::Everything).await
                }
                outcome => outcome,
            };
        }
        let mut latest = self.latest.lock().await;
        if let Some(latest) = &*latest
            && latest.cache.ptr_eq(&doubtful.cache)
            && latest.scope == scope
            && latest.began > doubtful.since
        {
            return Ok(latest.found.clone());
        }
        let began = Instant::now();
        let found = differences(cache, &scope, &scope).await?;
        *latest = Some(Inquiry {
            cache: doubtful.cache.clone(),
            scope,
            began,
            found: found.clone(),
        });
        Ok(found)
    }
}

impl Scope {
    fn holds(&self, key: &ObjectKey) -> bool {
        match self {
            Self::Everything => true,
            Self::Namespace(namespace) => key.namespace() == Some(namespace),
            Self::Object(own) => own == key,
        }
    }
}

/// How the cache lags the server within `scope`, by lists of `listed`.
async fn differences(
    cache: &Arc<dyn AnyCache>,
    scope: &Scope,
    listed: &Scope,
) -> Result<Vec<Expectation>, Error> {
    let (Some(namespaces), Scope::Everything) = (&cache.selection().namespaces, listed) else {
        return differences_by_one_list(cache, scope, listed).await;
    };
    let mut found = Vec::new();
    for namespace in namespaces {
        let listed = Scope::Namespace(namespace.clone());
        let scope = match scope {
            Scope::Object(key) if !listed.holds(key) => continue,
            Scope::Object(_) => scope,
            _ => &listed,
        };
        found.extend(differences_by_one_list(cache, scope, &listed).await?);
    }
    Ok(found)
}

async fn differences_by_one_list(
    cache: &Arc<dyn AnyCache>,
    scope: &Scope,
    listed: &Scope,
) -> Result<Vec<Expectation>, Error> {
    let selection = cache.selection();
    let since = Instant::now();
    let expect = |object: &ObjectMeta, version: Option<&String>, is_selected| Expectation {
        cache: Arc::downgrade(cache),
        effect: Effect::Version {
            key: object.into(),
            uid: object.uid.clone(),
            version: version.cloned().unwrap_or_default(),
            is_same_server: true,
            is_selected,
        },
        since,
        ask_at: since + WHEN_SURE,
        origin: Origin::Other,
    };
    let (mut found, mut present) = (Vec::new(), HashSet::new());
    let (mut list, mut batch) = (list_of(selection, listed), VecDeque::new());
    let mut goes_on = true;
    while goes_on {
        goes_on = list.refill(&mut batch).await?;
        for item in batch.drain(..) {
            let object = (item.as_ref().map(|item| &item.metadata))
                .or_else(|error| error.object().ok_or_else(|| error.clone()))?;
            let key = ObjectKey::from(object);
            if scope.holds(&key) && selection.shard.is_none_or(|shard| shard.holds(object)) {
                present.insert(key);
                let version = object.resource_version.as_ref();
                let expected = version.map(|_| expect(object, version, true));
                found.extend(expected.filter(|expected| !expected.is_met()));
            }
        }
    }
    let mut note_if_gone = |held: &ObjectMeta| {
        if !present.contains(&held.into()) {
            found.push(expect(held, list.resource_version.as_ref(), false));
        }
    };
    match scope {
        Scope::Everything => cache.each(None, &mut note_if_gone),
        Scope::Namespace(namespace) => cache.each(Some(namespace), &mut note_if_gone),
        Scope::Object(key) => cache.inspect(key, &mut |held, _| {
            held.into_iter().for_each(&mut note_if_gone);
        }),
    }
    Ok(found)
}

fn list_of(selection: &Selection, scope: &Scope) -> EachItem<PartialObjectMetadata> {
    let mut call = match scope {
        Scope::Everything => selection.list.clone(),
        Scope::Namespace(namespace) => selection.list_within(Some(namespace), None),
        Scope::Object(key) => selection.list_within(key.namespace(), Some(key.name())),
    };
    call.request.accept = Accept::of::<PartialObjectMetadata>(Form::MetadataList);
    call.request.retry = Some(Retry::never());
    EachItem::new(call)
}
