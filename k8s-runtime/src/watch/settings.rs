//! A watcher's settings, and the requests that are made from them.

use super::selection::Selection;
use crate::client::Pending;
use crate::client::request::{Accept, Form};
use crate::connect::{Backoff, Retry};
use std::time::Duration;

/// Limits the requests that check a version. A server takes 3 s to say that it has not reached one.
pub(super) const CHECK_TIMEOUT: Duration = Duration::from_secs(10);

#[derive(Clone)]
pub(super) struct Settings {
    pub selection: Selection,
    pub drops_managed_fields: bool,
    pub streaming_list: bool,
    pub watch_timeout: Duration,
    pub backoff: Backoff,
}

impl Settings {
    pub fn new(selection: Selection) -> Self {
        Self {
            selection,
            drops_managed_fields: false,
            streaming_list: true,
            watch_timeout: Duration::from_secs(300),
            backoff: Backoff::new(Duration::from_millis(250), Duration::from_secs(5)),
        }
    }

    /// The settings of each watch that the selection takes.
    pub fn parts(&self) -> Vec<Self> {
        let of = |selection| Self {
            selection,
            ..self.clone()
        };
        self.selection.parts().into_iter().map(of).collect()
    }

    pub fn is_same_as(&self, other: &Self) -> bool {
        let plain = |it: &Self| {
            let pauses = (it.backoff.first, it.backoff.longest);
            (
                it.drops_managed_fields,
                it.streaming_list,
                it.watch_timeout,
                pauses,
            )
        };
        plain(self) == plain(other) && self.selection.is_same_as(&other.selection)
    }

    /// It names no version, so the list is never older than what was reported before it.
    /// The client does not retry it, since the watcher has a backoff of its own.
    pub fn list(&self) -> Pending {
        let mut call = self.selection.list.clone();
        call.request.retry.get_or_insert_with(Retry::never);
        call
    }

    /// A watch that begins with every object, and marks the end of those with a bookmark.
    pub fn streamed_list(&self) -> Pending {
        let mut call = self.watch("");
        call.request.set_query("sendInitialEvents", &true);
        (call.request).set_query("resourceVersionMatch", &"NotOlderThan");
        call
    }

    /// A watch from `version`, or from now if that is empty.
    pub fn watch(&self, version: &str) -> Pending {
        let mut call = self.list();
        let request = &mut call.request;
        request.is_watch = true;
        if let Accept::Objects { form, .. } = &mut request.accept
            && *form == Form::MetadataList
        {
            *form = Form::Metadata;
        }
        request.description =
            (request.description.take()).map(|text| text.replacen("list", "watch", 1));
        let seconds = (self.watch_timeout.as_secs()).clamp(1, 1 << 30);
        request.remove_query("limit");
        request.set_query("watch", &true);
        request.set_query("allowWatchBookmarks", &true);
        request.set_query("timeoutSeconds", &fastrand::u64(seconds..2 * seconds));
        if !version.is_empty() {
            request.set_query("resourceVersion", &version);
        }
        call
    }

    /// A list of one object, which fails if the server has not reached `version`.
    pub fn version_check(&self, version: &str) -> Pending {
        let mut call = self.list();
        call.request.timeout = Some(CHECK_TIMEOUT);
        call.request.set_query("limit", &1);
        call.request.set_query("resourceVersion", &version);
        (call.request).set_query("resourceVersionMatch", &"NotOlderThan");
        call
    }

    /// How long a watch without events has to stay open to count as one that worked.
    pub fn shortest_working_watch(&self) -> Duration {
        let half = self.watch_timeout.max(Duration::from_secs(1)) / 2;
        self.backoff.longest.min(half)
    }
}
