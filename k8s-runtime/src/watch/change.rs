use crate::error::Error;
use crate::object::ObjectKey;

/// What a [`Watcher`](super::Watcher) reports.
///
/// Applying every `Added`, `Modified` and `Deleted` to a map keeps that map equal to the server's objects.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Change<K> {
    /// This object was not reported before.
    Added(K),
    /// The object has changed. After a new list, one of these may stand for many changes.
    Modified(K),
    /// The object is gone, or no longer matches the selectors.
    #[non_exhaustive]
    Deleted {
        /// Which object.
        key: ObjectKey,
        /// Its last state, unless it went while there was no watch or that state does not decode.
        last: Option<K>,
    },
    /// A list begins, first of all and whenever the watch cannot resume. Until `Synced`, the changes are how
    /// that list differs from what was reported so far.
    Syncing,
    /// The list is complete, and so is what was reported.
    Synced,
    /// An object does not fit its type, or the transform panicked on it. [`Error::object`] says which.
    /// Its later changes and its deletion are still reported.
    Undecodable(Error),
    /// An attempt failed, and the watcher will try again. Until `Resumed` or `Synced`, changes arrive late.
    Interrupted(Error),
    /// The watch goes on from where it was interrupted.
    Resumed,
}
