//! Lets the cache of a controller's source wait for a manager, and equal sources share one.

use super::{Cache, Shared};
use crate::connect::transport::lock;
use crate::object::Resource;
use crate::watch::Watcher;
use std::any::Any;
use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;
use tokio::runtime::{self, Handle};
use tokio::sync::watch;
use tokio::time::timeout;

/// A controller cannot know whether it will be given to a manager, so its caches wait this long for one.
const GRACE: Duration = Duration::from_millis(250);

/// The caches that may not have begun, each a `Shared<K>`, with the runtime that they live in.
static WAITING: Mutex<Vec<(runtime::Id, Weak<dyn Any + Send + Sync>)>> = Mutex::new(Vec::new());

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Stage {
    Soon,
    Postponed,
    Begun,
}

/// When a cache sends its first request.
#[derive(Clone)]
pub struct Start(watch::Sender<Stage>);

impl Start {
    pub(super) fn soon() -> Self {
        Self(watch::Sender::new(Stage::Soon))
    }

    /// Unless the cache has begun, it now waits for [`now`](Self::now).
    pub fn postpone(&self) {
        self.advance(Stage::Postponed);
    }

    pub fn now(&self) {
        self.advance(Stage::Begun);
    }

    fn advance(&self, to: Stage) {
        self.0.send_if_modified(|stage| {
            *stage < to && {
                *stage = to;
                true
            }
        });
    }

    pub(super) async fn wait(&self) {
        let mut stage = self.0.subscribe();
        if timeout(GRACE, stage.wait_for(|it| *it != Stage::Soon))
            .await
            .is_err()
        {
            self.now();
        }
        let _ = stage.wait_for(|it| *it == Stage::Begun).await;
    }
}

/// A cache that has yet to begin: that of an equal watcher, or else a new one.
pub(super) fn shared_or_new<K: Resource>(watcher: Watcher<K>) -> Cache<K> {
    let Ok(runtime) = Handle::try_current().map(|runtime| runtime.id()) else {
        return watcher.cache();
    };
    let here: Vec<_> = {
        let mut waiting = lock(&WAITING);
        waiting.retain(|(_, cache)| cache.strong_count() > 0);
        let here = waiting.iter().filter(|(id, _)| *id == runtime);
        here.filter_map(|(_, cache)| cache.upgrade()).collect()
    };
    let mut of_this_type = here
        .into_iter()
        .filter_map(|cache| cache.downcast::<Shared<K>>().ok());
    let equal = of_this_type.find(|cache| {
        *cache.start.0.borrow() != Stage::Begun && cache.watcher.is_same_as(&watcher)
    });
    equal.map_or_else(
        || {
            let cache = Cache::new(watcher, Start::soon());
            lock(&WAITING).push((runtime, Arc::<Shared<K>>::downgrade(&cache.0)));
            cache
        },
        Cache,
    )
}
