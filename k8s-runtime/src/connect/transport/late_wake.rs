//! Wakes the tasks of HTTP/2 requests only after the connection's turn.
//!
//! h2 wakes them while it holds its lock. One that runs at once, on another thread, goes back to sleep on that lock.

use std::cell::RefCell;
use std::sync::Arc;
use std::task::{Context, Wake, Waker};

thread_local! {
    /// Some during a connection's turn.
    static HELD: RefCell<Option<Vec<Arc<Late>>>> = const { RefCell::new(None) };
}

struct Late(Waker);

impl Wake for Late {
    fn wake(self: Arc<Self>) {
        let hold = |held: &RefCell<Option<Vec<_>>>| {
            held.borrow_mut()
                .as_mut()
                .map(|held| held.push(self.clone()))
        };
        if !matches!(HELD.try_with(hold), Ok(Some(()))) {
            self.0.wake_by_ref();
        }
    }
}

/// Polls something of a request's, whose wake can then be held.
pub(super) fn poll<T>(cx: &Context<'_>, poll: impl FnOnce(&mut Context<'_>) -> T) -> T {
    let waker = Waker::from(Arc::new(Late(cx.waker().clone())));
    poll(&mut Context::from_waker(&waker))
}

/// Holds those wakes until `turn` has returned or panicked, and counts them.
pub(super) fn after<T>(turn: impl FnOnce() -> T) -> (T, usize) {
    struct Release(Option<Vec<Arc<Late>>>);

    impl Drop for Release {
        fn drop(&mut self) {
            for late in HELD.replace(self.0.take()).into_iter().flatten() {
                late.0.wake_by_ref();
            }
        }
    }

    let _release = Release(HELD.replace(Some(Vec::new())));
    (
        turn(),
        HELD.with_borrow(|held| held.as_ref().map_or(0, Vec::len)),
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
    use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

    #[derive(Default)]
    struct Count(AtomicUsize);

    impl Wake for Count {
        fn wake(self: Arc<Self>) {
            self.0.fetch_add(1, Relaxed);
        }
    }

    #[test]
    fn a_wake_is_held_for_the_turn_and_never_lost() {
        let count = Arc::new(Count::default());
        let wakes = || count.0.load(Relaxed);
        let task = Waker::from(count.clone());
        let waker = poll(&Context::from_waker(&task), |cx| cx.waker().clone());
        let ((), held) = after(|| {
            waker.wake_by_ref();
            assert_eq!(wakes(), 0);
        });
        assert_eq!((held, wakes()), (1, 1));
        let panic = || {
            waker.wake_by_ref();
            resume_unwind(Box::new(()))
        };
        assert!(catch_unwind(AssertUnwindSafe(|| after::<()>(panic))).is_err());
        assert_eq!(wakes(), 2);
        waker.wake();
        assert_eq!(wakes(), 3);
    }
}
