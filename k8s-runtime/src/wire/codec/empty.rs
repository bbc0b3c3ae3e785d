//! The default value of each struct, which a getter lends when its field is `None`.
//!
//! A static for each type would be quicker to find, but rustc generates code for every static and its
//! destructor, used or not. So values are made on first use, and found by their type.

use foldhash::fast::FixedState;
use std::any::{Any, TypeId};
use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};

type Lent = &'static (dyn Any + Sync);
type ByType = HashMap<TypeId, Lent, FixedState>;

const NONE_YET: ByType = HashMap::with_hasher(FixedState::with_seed(0));

static MADE: Mutex<ByType> = Mutex::new(NONE_YET);

thread_local! {
    /// Spares threads from waiting on each other.
    static SEEN_HERE: RefCell<ByType> = const { RefCell::new(NONE_YET) };
}

#[inline(never)]
pub fn empty<T: Default + Sync + 'static>() -> &'static T {
    let make = || -> &'static T { Box::leak(Box::default()) };
    let found: &'static dyn Any = find(TypeId::of::<T>(), &|| make());
    found.downcast_ref().unwrap_or_else(make)
}

fn find(id: TypeId, make: &dyn Fn() -> Lent) -> Lent {
    if let Ok(Some(seen)) = SEEN_HERE.try_with(|seen| seen.borrow().get(&id).copied()) {
        return seen;
    }
    let made = || MADE.lock().unwrap_or_else(PoisonError::into_inner);
    let known = made().get(&id).copied();
    // A user's default may call a getter, so it runs outside the lock.
    let value = known.unwrap_or_else(|| {
        let new = make();
        *made().entry(id).or_insert(new)
    });
    // This fails only while the thread is ending.
    let _ = SEEN_HERE.try_with(|seen| seen.borrow_mut().insert(id, value));
    value
}
