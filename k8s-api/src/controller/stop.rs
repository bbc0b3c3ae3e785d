//! Tells a controller's tasks of a shutdown as soon as its future is woken, which may be well before it is polled.

use std::future::poll_fn;
use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::task::{Context, Wake, Waker};

pub(super) type Shutdown<'a> = Pin<Box<dyn Future<Output = ()> + Send + 'a>>;

/// Counts the wakes that have not turned out to be false alarms.
#[derive(Clone, Default)]
pub(super) struct Stop(Arc<AtomicUsize>);

struct Raising(Stop, Waker);

impl Wake for Raising {
    fn wake(self: Arc<Self>) {
        self.0.raise();
        self.1.wake_by_ref();
    }
}

impl Stop {
    pub fn raise(&self) {
        self.0.fetch_add(1, SeqCst);
    }

    pub fn is_raised(&self) -> bool {
        self.0.load(SeqCst) > 0
    }

    pub async fn after(self, mut shutdown: Shutdown<'_>) {
        poll_fn(|context| {
            let alarms = self.0.load(SeqCst);
            let waker = Waker::from(Arc::new(Raising(self.clone(), context.waker().clone())));
            let outcome = shutdown.as_mut().poll(&mut Context::from_waker(&waker));
            if outcome.is_pending() {
                self.0.fetch_sub(alarms, SeqCst);
            }
            outcome
        })
        .await;
    }
}
