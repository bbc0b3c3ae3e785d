//! A `fieldsV1` that differs from another in a few letters.
//!
//! The pods of one workload have the same owned fields but for an address or a random name in a key.
//! That text is a quarter of a pod's memory.

use std::sync::{Arc, OnceLock};

const MOST_CHANGES: usize = 16;
const STRIDE: usize = 32;

pub(crate) struct NearCopy {
    original: Arc<str>,
    /// Positions, and the bytes that stand there instead.
    changes: [(u16, u8); MOST_CHANGES],
    count: usize,
    /// Only for a caller who borrows the text.
    kept: OnceLock<Box<str>>,
}

impl AsRef<Self> for NearCopy {
    fn as_ref(&self) -> &Self {
        self
    }
}

impl NearCopy {
    /// `original` has to be a tree of keys: objects alone, without `\u` escapes. Its letters are then all
    /// inside strings, so `text` is valid JSON too if only letters differ.
    pub fn of(original: &Arc<str>, text: &[u8]) -> Option<Self> {
        if original.len() != text.len() {
            return None;
        }
        let (mut changes, mut count) = ([(0, 0); MOST_CHANGES], 0);
        let mut compare = |start: usize, before: &[u8], after: &[u8]| {
            for (position, (before, after)) in (start..).zip(before.iter().zip(after)) {
                if before != after {
                    (is_letter(*before) && is_letter(*after)).then_some(())?;
                    *changes.get_mut(count)? = (position.try_into().ok()?, *after);
                    count += 1;
                }
            }
            Some(())
        };
        let (before, last_before) = original.as_bytes().as_chunks::<STRIDE>();
        let (after, last_after) = text.as_chunks::<STRIDE>();
        for (stride, (before, after)) in before.iter().zip(after).enumerate() {
            if before != after {
                compare(stride * STRIDE, before, after)?;
            }
        }
        compare(before.len() * STRIDE, last_before, last_after)?;
        Some(Self {
            original: original.clone(),
            changes,
            count,
            kept: OnceLock::new(),
        })
    }

    pub fn is_exact(&self) -> bool {
        self.count == 0
    }

    pub fn to_text(&self) -> String {
        let mut bytes = self.original.as_bytes().to_vec();
        for (position, byte) in &self.changes[..self.count] {
            bytes[usize::from(*position)] = *byte;
        }
        // ASCII has replaced ASCII.
        String::from_utf8(bytes).unwrap_or_default()
    }

    pub fn as_str(&self) -> &str {
        self.kept.get_or_init(|| self.to_text().into())
    }
}

fn is_letter(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'.' | b'-')
}
