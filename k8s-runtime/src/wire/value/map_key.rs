//! The keys of maps, which recur far more than whole maps do: `cpu`, `app.kubernetes.io/name` and so on.

use foldhash::fast::FixedState;
use std::cell::RefCell;
use std::hash::BuildHasher;
use std::sync::Arc;

/// Not an `Arc<str>`, since a map lends its keys as `&String`.
pub(crate) type MapKey = Arc<String>;

/// With `LONGEST`, this caps what a thread keeps at about 100 kB.
const BUCKETS: usize = 256;
const LONGEST: usize = 128;

thread_local! {
    /// Each bucket has its two latest keys, the more recently used one first.
    static RECENT: RefCell<Vec<[Option<MapKey>; 2]>> = RefCell::new(vec![[None, None]; BUCKETS]);
}

/// A key with this text, which is shared with other maps if this thread has lately made the same.
pub(crate) fn shared(text: &str) -> MapKey {
    let new = || Arc::new(text.to_owned());
    if text.len() > LONGEST {
        return new();
    }
    let position = FixedState::default().hash_one(text) as usize % BUCKETS;
    let found = RECENT.try_with(|recent| {
        let bucket = &mut recent.borrow_mut()[position];
        let matches = |key: &mut MapKey| key.as_str() == text;
        if !bucket[0].as_mut().is_some_and(matches) {
            bucket.swap(0, 1);
            bucket[0].take_if(|key| !matches(key));
        }
        bucket[0].get_or_insert_with(new).clone()
    });
    // That fails only while the thread is ending.
    found.unwrap_or_else(|_| new())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_has_its_own_text_whatever_came_before_and_a_recent_one_is_shared() {
        let mut random = fastrand::Rng::with_seed(3);
        for _ in 0..20_000 {
            let text = random.usize(..4 * BUCKETS).to_string();
            let first = shared(&text);
            assert_eq!(*first, text);
            shared("another");
            assert!(Arc::ptr_eq(&first, &shared(&text)));
        }
    }
}
