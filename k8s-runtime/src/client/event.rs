//! What one connection of a watch gives.

use crate::wire::meta_v1::ObjectMeta;

/// One event of a watch's connection. A [`Watcher`](crate::watch::Watcher) gives [`Change`](crate::watch::Change)s instead.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event<K> {
    /// The object is new, or has begun to match the selectors.
    Added(K),
    /// The object has changed.
    Modified(K),
    /// The object is gone, or no longer matches the selectors. This is its last state.
    Deleted(K),
    /// Nothing has changed, and the watch has come this far.
    Bookmark(Bookmark),
}

impl<K> Event<K> {
    /// The object, unless this is a bookmark.
    pub fn object(&self) -> Option<&K> {
        match self {
            Self::Added(object) | Self::Modified(object) | Self::Deleted(object) => Some(object),
            Self::Bookmark(_) => None,
        }
    }

    /// The object, unless this is a bookmark.
    pub fn into_object(self) -> Option<K> {
        match self {
            Self::Added(object) | Self::Modified(object) | Self::Deleted(object) => Some(object),
            Self::Bookmark(_) => None,
        }
    }
}

/// A place that a watch can be resumed from.
#[derive(Clone, Debug, PartialEq)]
pub struct Bookmark(pub(super) Box<ObjectMeta>);

impl Bookmark {
    /// The version to resume from.
    pub fn resource_version(&self) -> &str {
        self.0.resource_version.as_deref().unwrap_or_default()
    }

    /// Whether this follows the last of the objects that `send_initial_events` asked for.
    pub fn ends_initial_events(&self) -> bool {
        self.0
            .annotations()
            .get("k8s.io/initial-events-end")
            .is_some_and(|value| value == "true")
    }

    /// All that the server said.
    pub fn metadata(&self) -> &ObjectMeta {
        &self.0
    }
}
