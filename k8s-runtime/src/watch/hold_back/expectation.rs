//! What a cache has to show before it counts as having seen a write.

use crate::object::ObjectKey;
use crate::watch::cache::any_cache::AnyCache;
use crate::watch::cache::watermark::{Watermark, as_number};
use crate::wire::meta_v1::ObjectMeta;
use std::sync::Weak;
use std::time::Duration;
use tokio::time::Instant;

/// How long a write that a cache should see is waited for, before the server is asked about it.
pub(super) const WHEN_SURE: Duration = Duration::from_secs(5);
/// A cache may lag so far that it has yet to show an object which a reconcile has deleted.
const DELETION_REMEMBERED: Duration = Duration::from_secs(60);

#[derive(Clone)]
pub struct Expectation {
    pub(super) cache: Weak<dyn AnyCache>,
    pub(super) effect: Effect,
    /// When the write had ended. A list that began later holds it.
    pub(super) since: Instant,
    /// When to ask the server what the cache should have, if that has not come by then.
    pub(super) ask_at: Instant,
    pub(super) origin: Origin,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Origin {
    Write,
    StatusWrite,
    /// The answer to a write that changed nothing, or to a question.
    Other,
}

#[derive(Clone)]
pub(super) enum Effect {
    Version {
        key: ObjectKey,
        uid: Option<String>,
        version: String,
        /// The versions of another address may be another cluster's.
        is_same_server: bool,
        /// If not, it is also enough that the cache lacks the object.
        is_selected: bool,
    },
    Gone {
        key: ObjectKey,
        uid: String,
        /// It is enough that its deletion has begun.
        may_linger: bool,
    },
    /// Only the server can tell.
    Unknown(Scope),
}

#[derive(Clone, PartialEq)]
pub(super) enum Scope {
    Everything,
    Namespace(String),
    Object(ObjectKey),
}

impl Expectation {
    /// That `cache` has all that anyone had written by `since`.
    pub fn everything(cache: Weak<dyn AnyCache>, since: Instant) -> Self {
        Self {
            cache,
            effect: Effect::Unknown(Scope::Everything),
            since,
            ask_at: since,
            origin: Origin::Other,
        }
    }

    pub(super) fn key(&self) -> Option<&ObjectKey> {
        match &self.effect {
            Effect::Version { key, .. } | Effect::Gone { key, .. } => Some(key),
            Effect::Unknown(_) => None,
        }
    }

    pub(super) fn namespace(&self) -> Option<&str> {
        match &self.effect {
            Effect::Version { key, .. }
            | Effect::Gone { key, .. }
            | Effect::Unknown(Scope::Object(key)) => key.namespace(),
            Effect::Unknown(Scope::Namespace(namespace)) => Some(namespace),
            Effect::Unknown(Scope::Everything) => None,
        }
    }

    pub(super) fn scope(&self) -> Scope {
        match &self.effect {
            Effect::Version { key, .. } | Effect::Gone { key, .. } => Scope::Object(key.clone()),
            Effect::Unknown(scope) => scope.clone(),
        }
    }

    /// Whether it is for a version that can only be compared for equality.
    pub(super) fn is_unordered(&self) -> bool {
        matches!(&self.effect, Effect::Version { version, .. } if as_number(version).is_none())
    }

    /// Whether it may stop being met.
    pub(super) fn is_lasting(&self) -> bool {
        matches!(self.effect, Effect::Gone { .. }) && self.since.elapsed() < DELETION_REMEMBERED
    }

    pub(super) fn still_matters(&self) -> bool {
        self.is_lasting() || !self.is_met()
    }

    pub(super) fn is_met(&self) -> bool {
        let Some(cache) = self.cache.upgrade() else {
            return true;
        };
        let Some(key) = self.key() else {
            return self.is_met_by(None, cache.watermark(self.namespace()));
        };
        let mut is_met = false;
        cache.inspect(key, &mut |held, watermark| {
            is_met = self.is_met_by(held, watermark);
        });
        is_met
    }

    fn is_met_by(&self, held: Option<&ObjectMeta>, watermark: Watermark) -> bool {
        if watermark.listed.is_some_and(|listed| listed > self.since) {
            return true;
        }
        match &self.effect {
            Effect::Version {
                uid,
                version,
                is_same_server,
                is_selected,
                ..
            } => {
                let held = held.filter(|held| held.uid == *uid);
                let has = held.and_then(|held| held.resource_version.as_deref());
                let reached = (has.and_then(as_number))
                    .max(Some(watermark.version).filter(|_| *is_same_server));
                has == Some(version)
                    || (held.is_none() && !is_selected)
                    || as_number(version).is_some_and(|wanted| reached >= Some(wanted))
            }
            Effect::Gone {
                uid, may_linger, ..
            } => held
                .filter(|held| held.uid.as_ref() == Some(uid))
                .is_none_or(|held| *may_linger && held.deletion_timestamp.is_some()),
            Effect::Unknown(_) => false,
        }
    }
}
