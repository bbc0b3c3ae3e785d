//! Notices when JSON leaves out an unknown field that was read from protobuf, which has no name.

use std::cell::Cell;
use std::sync::{Mutex, PoisonError};

thread_local! {
    /// Whether a field was left out, while `refusing` runs. serde gives no other way to say so.
    static OMITTED: Cell<Option<bool>> = const { Cell::new(None) };
}

const ADVICE: &str = "read the object with `.json()` to keep them, or call `drop_unknown_fields()`";

/// Warns once for each type, unless the caller is about to refuse.
#[cold]
pub fn notice(type_name: &'static str) {
    static WARNED: Mutex<Vec<&str>> = Mutex::new(Vec::new());
    if OMITTED.get().is_some() {
        return OMITTED.set(Some(true));
    }
    let mut warned = WARNED.lock().unwrap_or_else(PoisonError::into_inner);
    if !warned.contains(&type_name) {
        warned.push(type_name);
        drop(warned);
        tracing::warn!(
            target: "k8s_api",
            "a {type_name} has fields from a newer server that were read as protobuf and are left out of JSON; {ADVICE}"
        );
    }
}

/// Runs `encode`, and gives `None` if it left anything out.
pub fn refusing<T>(encode: impl FnOnce() -> T) -> Option<T> {
    struct Restore(Option<bool>);
    impl Drop for Restore {
        fn drop(&mut self) {
            OMITTED.set(self.0);
        }
    }

    let _restore = Restore(OMITTED.replace(Some(false)));
    let encoded = encode();
    (OMITTED.get() == Some(false)).then_some(encoded)
}

pub fn would_drop_fields() -> String {
    format!("it holds unknown fields that were read as protobuf, which JSON would drop; {ADVICE}")
}
