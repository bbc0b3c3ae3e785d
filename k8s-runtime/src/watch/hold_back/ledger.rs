//! Turns the writes of one reconcile into expectations of its controller's caches.

use super::expectation::{Effect, Expectation, Origin, Scope, WHEN_SURE};
use crate::client::observer::{OBSERVER, Observer, Write};
use crate::client::request::{Address, Request};
use crate::client::{Pending, decode};
use crate::connect::transport::lock;
use crate::error::Error;
use crate::object::ObjectKey;
use crate::watch::Selection;
use crate::watch::cache::any_cache::{AnyCache, CACHES_READ, CacheSet};
use crate::watch::cache::watermark::as_number;
use crate::wire::codec::Format;
use crate::wire::codec::json::read_from_metadata;
use crate::wire::meta_v1::{ObjectMeta, Status};
use crate::wire::value::{FieldSelector, Selector};
use bytes::Bytes;
use http::Method;
use serde_json::Value;
use std::cell::Cell;
use std::sync::{Arc, Mutex};
use std::time::Duration;
use tokio::time::Instant;

/// How long a write that a cache may never see is waited for, before the server is asked about it.
const WHEN_UNSURE: Duration = Duration::from_millis(250);
/// The time that a request which got no answer is given to take effect.
const SETTLING: Duration = Duration::from_secs(1);
/// Past this many, a reconcile's expectations are dropped as they are met.
const KEPT_WHOLE: usize = 1024;
/// A request for one of these leaves the object as it is.
const WITHOUT_EFFECT: [&str; 5] = ["attach", "exec", "portforward", "proxy", "token"];

pub struct Ledger {
    caches: Arc<CacheSet>,
    expected: Mutex<Vec<Expectation>>,
}

impl Ledger {
    pub fn new(caches: Arc<CacheSet>) -> Arc<Self> {
        let expected = Mutex::default();
        Arc::new(Self { caches, expected })
    }

    /// Notes the writes that `reconcile` makes, and the caches that it reads.
    pub fn keep<F: Future>(self: Arc<Self>, reconcile: F) -> impl Future<Output = F::Output> {
        CACHES_READ.scope(self.caches.clone(), OBSERVER.scope(self, reconcile))
    }

    pub fn take(&self) -> Vec<Expectation> {
        std::mem::take(&mut lock(&self.expected))
    }

    fn push(&self, expectation: Expectation) {
        let mut expected = lock(&self.expected);
        if expected.len() >= KEPT_WHOLE && expected.len() == expected.capacity() {
            expected.retain(Expectation::still_matters);
            let left = expected.len();
            expected.reserve(left);
        }
        expected.push(expectation);
    }
}

impl Observer for Ledger {
    fn observe(self: Arc<Self>, call: &Pending) -> Option<Box<dyn Write>> {
        let (request, mut caches) = (&call.request, self.caches.all());
        caches.retain(|cache| request.path().contains(cache.selection().resource.plural()));
        caches.first()?;
        let address = Address::of(request.path())?;
        let subresource = address.subresource.as_deref().unwrap_or_default();
        if is_dry_run(request, subresource) || WITHOUT_EFFECT.contains(&subresource) {
            return None;
        }
        let concerned = |cache| Concerned::by(&address, call, cache);
        let caches: Vec<_> = caches.into_iter().filter_map(concerned).collect();
        (!caches.is_empty()).then(|| -> Box<dyn Write> {
            Box::new(Entry {
                ledger: self,
                caches,
                address,
                is_delete: request.method == Method::DELETE,
                body: request.body.as_ref().map(|body| body.bytes.clone()),
                is_in_doubt: false,
            })
        })
    }
}

/// A delete and an eviction may say so in their bodies.
fn is_dry_run(request: &Request, subresource: &str) -> bool {
    let says_so = |pointer| {
        let body = request.body.as_ref();
        let body = body.and_then(|body| serde_json::from_slice::<Value>(&body.bytes).ok());
        body.is_some_and(|body| body.pointer(pointer).is_some())
    };
    request.query("dryRun").is_some()
        || (request.method == Method::DELETE && says_so("/dryRun/0"))
        || (subresource == "eviction" && says_so("/deleteOptions/dryRun/0"))
}

/// A cache that may see a write, as it was before.
struct Concerned {
    cache: Arc<dyn AnyCache>,
    is_same_server: bool,
    version: u128,
    uid: Option<String>,
}

impl Concerned {
    fn by(address: &Address, call: &Pending, cache: Arc<dyn AnyCache>) -> Option<Self> {
        let Selection { list, resource, .. } = cache.selection();
        if resource.plural() != address.plural || resource.group() != address.group {
            return None;
        }
        let is_written = |namespace: &String| Some(namespace) == address.namespace.as_ref();
        if (cache.selection().namespaces()).is_some_and(|own| !own.iter().any(is_written)) {
            return None;
        }
        let mut uid = None;
        if let Some(name) = &address.name {
            cache.inspect(&key_in(address, name), &mut |held, _| {
                uid = held.and_then(|held| held.uid.clone());
            });
        }
        Some(Self {
            is_same_server: list.client.config().server() == call.client.config().server(),
            version: cache.watermark(address.namespace.as_deref()).version,
            uid,
            cache,
        })
    }

    /// Whether the cache's selectors match the object in `body`, if that can be told here.
    fn selects(&self, object: &ObjectMeta, body: &[u8], is_whole: bool) -> Option<bool> {
        let Selection { list, shard, .. } = self.cache.selection();
        let query = |name| list.request.query(name).filter(|text| !text.is_empty());
        let by_shard = match shard {
            Some(shard) => Some(shard.holds(object)),
            None => query("shardSelector").is_none().then_some(true),
        };
        let by_labels = query("labelSelector").map_or(Some(true), |text| {
            let selector = text.parse::<Selector>().ok().filter(|_| is_whole)?;
            Some(selector.matches(object.labels()))
        });
        let by_fields = query("fieldSelector").map_or(Some(true), |text| has_fields(text, body));
        let verdicts = [by_shard, by_labels, by_fields];
        match verdicts.contains(&Some(false)) {
            true => Some(false),
            false => (!verdicts.contains(&None)).then_some(true),
        }
    }
}

/// Most selectable fields are paths to strings. The server has rules of its own for the others.
fn has_fields(selector: &str, body: &[u8]) -> Option<bool> {
    let object: Value = serde_json::from_slice(body).ok()?;
    let is_known = Cell::new(true);
    let matches = selector.parse::<FieldSelector>().ok()?.matches(|path| {
        let text = (path.split('.').fold(&object, |value, name| &value[name])).as_str();
        is_known.set(is_known.get() && text.is_some());
        text
    });
    is_known.get().then_some(matches)
}

fn key_in(address: &Address, name: &str) -> ObjectKey {
    ObjectKey::namespaced(address.namespace.as_deref().unwrap_or_default(), name)
}

struct Entry {
    ledger: Arc<Ledger>,
    caches: Vec<Concerned>,
    address: Address,
    is_delete: bool,
    body: Option<Bytes>,
    is_in_doubt: bool,
}

impl Write for Entry {
    fn sent(&mut self) {
        self.is_in_doubt = true;
    }

    fn answered(&mut self, body: &[u8]) {
        self.is_in_doubt = false;
        let noted = match (Format::Json.is_status(body), &self.address.name) {
            (true, _) => self.note_status(body),
            (false, None) if self.is_delete => self.note_deleted_list(body),
            (false, _) => self.note_object(body),
        };
        if noted.is_none() {
            self.note_unknown(Duration::ZERO);
        }
    }

    fn failed(&mut self, error: &Error) {
        if std::mem::take(&mut self.is_in_doubt) && error.may_have_taken_effect() {
            // After a 500 the server has stopped working on it.
            let has_ended = error.code() == Some(500);
            self.note_unknown(if has_ended { Duration::ZERO } else { SETTLING });
        }
    }
}

impl Drop for Entry {
    fn drop(&mut self) {
        if self.is_in_doubt {
            self.note_unknown(SETTLING);
        }
    }
}

/// Each `note` gives `None` if the answer does not say what became of the object.
impl Entry {
    fn note_status(&self, body: &[u8]) -> Option<()> {
        let is_eviction = self.address.subresource.as_deref() == Some("eviction");
        let name = (self.address.name.as_ref()).filter(|_| self.is_delete || is_eviction)?;
        let status: Status = decode(Format::Json, body).ok()?;
        for cache in &self.caches {
            if let Some(uid) = status.details().uid.as_ref().or(cache.uid.as_ref()) {
                self.expect_gone(cache, name, uid, is_eviction, WHEN_SURE);
            }
        }
        Some(())
    }

    fn note_deleted_list(&self, body: &[u8]) -> Option<()> {
        for item in decode::<DeletedList>(Format::Json, body).ok()?.items? {
            let ObjectMeta { name, uid, .. } = &item.metadata;
            for cache in &self.caches {
                self.expect_gone(cache, name.as_ref()?, uid.as_ref()?, true, WHEN_SURE);
            }
        }
        Some(())
    }

    fn note_object(&self, body: &[u8]) -> Option<()> {
        let mut object = ObjectMeta::default();
        Format::Json.decode_metadata(body, &mut object).ok()?;
        let name = object.name.as_ref()?;
        let is_going = match object.deletion_timestamp {
            None => self.is_delete,
            // A namespace has more finalizers, in its spec.
            Some(_) if self.address.plural == "namespaces" => false,
            Some(_) => {
                object.finalizers().is_empty()
                    && object.deletion_grace_period_seconds.unwrap_or(0) == 0
            }
        };
        if is_going {
            for cache in &self.caches {
                self.expect_gone(cache, name, object.uid.as_ref()?, false, WHEN_UNSURE);
            }
            return Some(());
        }
        let version = (object.resource_version.as_ref()).filter(|version| !version.is_empty())?;
        let (number, subresource) = (as_number(version), self.address.subresource.as_deref());
        for cache in &self.caches {
            let selects = cache.selects(&object, body, subresource != Some("scale"));
            let effect = Effect::Version {
                key: key_in(&self.address, name),
                uid: object.uid.clone(),
                version: version.clone(),
                is_same_server: cache.is_same_server,
                is_selected: selects != Some(false),
            };
            let origin = match subresource {
                _ if cache.is_same_server && number.is_some_and(|new| new <= cache.version) => {
                    Origin::Other
                }
                Some("status") => Origin::StatusWrite,
                _ => Origin::Write,
            };
            let is_sure = selects.is_some() && number.is_some() && cache.is_same_server;
            let patience = if is_sure { WHEN_SURE } else { WHEN_UNSURE };
            self.expect(cache, effect, origin, patience);
        }
        Some(())
    }

    fn note_unknown(&self, settling: Duration) {
        let name_in_body = || read_from_metadata::<String>(self.body.as_ref()?, "name");
        let name = self.address.name.clone().or_else(name_in_body);
        let scope = match (
            name.filter(|name| !name.is_empty()),
            &self.address.namespace,
        ) {
            (Some(name), _) => Scope::Object(key_in(&self.address, &name)),
            (None, Some(namespace)) => Scope::Namespace(namespace.clone()),
            (None, None) => Scope::Everything,
        };
        let since = Instant::now() + settling;
        for cache in &self.caches {
            self.ledger.push(Expectation {
                effect: Effect::Unknown(scope.clone()),
                ..Expectation::everything(Arc::downgrade(&cache.cache), since)
            });
        }
    }

    fn expect_gone(
        &self,
        cache: &Concerned,
        name: &str,
        uid: &str,
        may_linger: bool,
        patience: Duration,
    ) {
        let effect = Effect::Gone {
            key: key_in(&self.address, name),
            uid: uid.to_owned(),
            may_linger,
        };
        self.expect(cache, effect, Origin::Write, patience);
    }

    fn expect(&self, cache: &Concerned, effect: Effect, origin: Origin, patience: Duration) {
        let since = Instant::now();
        self.ledger.push(Expectation {
            cache: Arc::downgrade(&cache.cache),
            effect,
            since,
            ask_at: since + patience,
            origin,
        });
    }
}

#[crate::resource]
struct DeletedList {
    items: Option<Vec<DeletedItem>>,
}

#[crate::resource]
struct DeletedItem {
    metadata: ObjectMeta,
}
