//! Remembers which items of a page the caller has got, in case the page has to be read again as JSON.

use crate::error::Error;
use crate::wire::codec::ValueRef;
use foldhash::fast::RandomState;
use std::collections::HashMap;
use std::hash::BuildHasher;

/// Items are told apart by name and not by position, since a server's cache and its storage may list in different orders.
#[derive(Default)]
pub struct Delivered {
    hasher: RandomState,
    in_this_page: Vec<u64>,
    /// The items that will arrive a second time, and how often each is still to be skipped.
    repeated: HashMap<u64, usize>,
}

impl Delivered {
    pub fn start_over(&mut self) {
        for name in self.in_this_page.drain(..) {
            *self.repeated.entry(name).or_default() += 1;
        }
    }

    /// A cache answers in one page what storage divides, so repeats can reach into later pages.
    pub fn end_page(&mut self) {
        self.in_this_page.clear();
    }

    /// Whether the caller has yet to get this item, or the object that this error is about.
    pub fn is_new(&mut self, item: Result<ValueRef<'_>, &Error>) -> bool {
        let key = match item {
            Ok(object) => ["namespace", "name"].map(|name| object.metadata_text(name)),
            Err(error) => {
                let object = error.object().cloned().unwrap_or_default();
                [object.namespace, object.name]
            }
        };
        let key = self.hasher.hash_one(key);
        if let Some(count) = self.repeated.get_mut(&key).filter(|count| **count > 0) {
            *count -= 1;
            return false;
        }
        self.in_this_page.push(key);
        true
    }
}
