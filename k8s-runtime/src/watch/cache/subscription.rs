//! A reader's own queue of a cache's updates.

use super::Cache;
use crate::connect::transport::lock;
use crate::object::ObjectKey;
use foldhash::fast::RandomState;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fmt;
use std::future::poll_fn;
use std::pin::Pin;
use std::sync::{Arc, Mutex};
use std::task::{Context, Poll, Waker};

/// How many deletions may wait before objects that came and went unread are forgotten.
const UNREAD_DELETIONS: usize = 1024;

/// What has happened to a cache's objects.
#[derive(Debug, PartialEq)]
#[non_exhaustive]
pub enum Update<K> {
    /// The subscriber has not been given this object before.
    Added(Arc<K>),
    /// The object has changed, once or more.
    #[non_exhaustive]
    Modified {
        /// The state that the subscriber was last given.
        old: Arc<K>,
        /// The state that followed.
        new: Arc<K>,
    },
    /// The object is gone. This is the last state that the cache knew.
    Deleted(Arc<K>),
    /// Objects may have come and gone without a word: the cache had to list again, or the subscriber fell
    /// far behind. Nothing is ever missed about an object that the subscriber was given or that still exists.
    Gap,
}

impl<K> Clone for Update<K> {
    fn clone(&self) -> Self {
        match self {
            Self::Added(object) => Self::Added(object.clone()),
            Self::Modified { old, new } => Self::Modified {
                old: old.clone(),
                new: new.clone(),
            },
            Self::Deleted(object) => Self::Deleted(object.clone()),
            Self::Gap => Self::Gap,
        }
    }
}

/// What a controller is told.
#[cfg_attr(not(feature = "controller"), expect(dead_code))]
pub enum Notice<K> {
    /// With the number of changes that have merged into it.
    Update(Update<K>, usize),
    /// The object has stopped decoding, or does again.
    Decoding(ObjectKey),
}

/// A stream of a cache's updates. It ends only if the cache has stopped, and [`Cache::error`] then says why.
///
/// A slow reader holds up nobody. Changes to an object that it has yet to read merge into one, so what
/// waits for it grows with the number of objects and not with time.
#[must_use = "a stream does nothing until it is read"]
pub struct Subscription<K> {
    cache: Cache<K>,
    backlog: Arc<Mutex<Backlog<K>>>,
}

impl<K> Subscription<K> {
    /// A controller's begins with no objects, and has notices that are no updates.
    pub(super) fn new(cache: Cache<K>, is_for_controller: bool) -> Self {
        let mut contents = cache.0.store.write();
        let mut backlog = Backlog::new(contents.has_ended);
        if is_for_controller {
            backlog.decoding = Some(BTreeSet::new());
        } else {
            for (key, object) in contents.objects.iter() {
                backlog.push(key, Update::Added(object.clone()));
            }
        }
        let backlog = Arc::new(Mutex::new(backlog));
        contents
            .backlogs
            .retain(|backlog| backlog.strong_count() > 0);
        contents.backlogs.push(Arc::downgrade(&backlog));
        drop(contents);
        Self { cache, backlog }
    }

    /// The next update. Dropping the future loses nothing.
    pub async fn next(&mut self) -> Option<Update<K>> {
        poll_fn(|context| self.poll_update(context)).await
    }

    /// How many updates wait to be read.
    pub fn backlog(&self) -> usize {
        let backlog = lock(&self.backlog);
        backlog.queue.len() + usize::from(backlog.has_gap)
    }
}

impl<K> futures_core::Stream for Subscription<K> {
    type Item = Update<K>;

    fn poll_next(self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<Option<Update<K>>> {
        self.poll_update(context)
    }
}

impl<K> Subscription<K> {
    fn poll_update(&self, context: &mut Context<'_>) -> Poll<Option<Update<K>>> {
        loop {
            match std::task::ready!(self.poll_notice(context)) {
                Some(Notice::Update(update, _)) => return Poll::Ready(Some(update)),
                Some(Notice::Decoding(_)) => {}
                None => return Poll::Ready(None),
            }
        }
    }

    pub(crate) fn poll_notice(&self, context: &mut Context<'_>) -> Poll<Option<Notice<K>>> {
        // A long backlog would otherwise keep the thread from every other task.
        let budget = std::task::ready!(tokio::task::coop::poll_proceed(context));
        let update = std::task::ready!(lock(&self.backlog).poll(context));
        budget.made_progress();
        Poll::Ready(update)
    }
}

impl<K> fmt::Debug for Subscription<K> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_tuple("Subscription")
            .field(&self.cache)
            .finish()
    }
}

pub(super) struct Backlog<K> {
    queue: BTreeMap<u64, (ObjectKey, Update<K>, usize)>,
    decoding: Option<BTreeSet<ObjectKey>>,
    next_place: u64,
    /// The place of each object's `Added` or `Modified`, until it is read or the object is deleted.
    places: HashMap<ObjectKey, u64, RandomState>,
    deletions: usize,
    has_gap: bool,
    /// The gap is told once all that came before it has been.
    gap_place: u64,
    has_ended: bool,
    reader: Option<Waker>,
}

impl<K> Backlog<K> {
    fn new(has_ended: bool) -> Self {
        Self {
            queue: BTreeMap::new(),
            decoding: None,
            next_place: 0,
            places: HashMap::default(),
            deletions: 0,
            has_gap: false,
            gap_place: 0,
            has_ended,
            reader: None,
        }
    }

    pub fn push(&mut self, key: &ObjectKey, update: Update<K>) {
        let place = self.places.get(key).copied();
        let unread = place.and_then(|place| self.queue.get_mut(&place));
        match (
            unread.map(|(_, unread, changes)| (unread, changes)),
            &update,
        ) {
            (
                Some((Update::Added(unread) | Update::Modified { new: unread, .. }, changes)),
                Update::Modified { new, .. },
            ) => {
                *unread = new.clone();
                *changes += 1;
                return;
            }
            (Some((Update::Added(_), _)), Update::Deleted(_))
                if self.deletions >= UNREAD_DELETIONS =>
            {
                self.places
                    .remove(key)
                    .and_then(|place| self.queue.remove(&place));
                return self.note_gap();
            }
            (_, Update::Deleted(_)) => {
                self.places.remove(key);
                self.deletions += 1;
            }
            _ => drop(self.places.insert(key.clone(), self.next_place)),
        }
        self.queue.insert(self.next_place, (key.clone(), update, 1));
        self.next_place += 1;
        self.wake();
    }

    pub fn note_decoding(&mut self, key: &ObjectKey) {
        if let Some(keys) = &mut self.decoding {
            keys.insert(key.clone());
            self.wake();
        }
    }

    pub fn note_gap(&mut self) {
        if !self.has_gap {
            (self.has_gap, self.gap_place) = (true, self.next_place);
        }
        self.wake();
    }

    pub fn end(&mut self) {
        self.has_ended = true;
        self.wake();
    }

    fn wake(&mut self) {
        if let Some(reader) = self.reader.take() {
            reader.wake();
        }
    }

    fn poll(&mut self, context: &Context<'_>) -> Poll<Option<Notice<K>>> {
        if let Some(key) = self.decoding.as_mut().and_then(BTreeSet::pop_first) {
            return Poll::Ready(Some(Notice::Decoding(key)));
        }
        let first = self.queue.first_entry();
        let Some(first) = first.filter(|first| !self.has_gap || *first.key() < self.gap_place)
        else {
            if std::mem::take(&mut self.has_gap) {
                return Poll::Ready(Some(Notice::Update(Update::Gap, 0)));
            }
            if self.has_ended {
                return Poll::Ready(None);
            }
            self.reader = Some(context.waker().clone());
            return Poll::Pending;
        };
        let (place, (key, update, changes)) = first.remove_entry();
        if matches!(update, Update::Deleted(_)) {
            self.deletions -= 1;
        } else if self.places.get(&key) == Some(&place) {
            self.places.remove(&key);
        }
        Poll::Ready(Some(Notice::Update(update, changes)))
    }
}
