//! Has glibc grow its heap in large steps while a list arrives.
//!
//! On any thread but the main one it grows by a page at a time, with a system call for each. A block
//! that is allocated and freed untouched leaves that much room behind, for one call.

use std::hint::black_box;

/// Just under the sizes from which glibc maps a block apart, or gives room back.
const ROOM: usize = 120 << 10;
/// About as many pods as fill it.
const OBJECTS: u8 = 8;

#[derive(Default)]
pub(super) struct Headroom {
    objects: u8,
}

impl Headroom {
    /// Call it for each object.
    pub fn keep(&mut self) {
        self.objects = (self.objects + 1) % OBJECTS;
        if cfg!(all(target_os = "linux", target_env = "gnu")) && self.objects == 0 {
            black_box(Vec::<u8>::with_capacity(ROOM));
        }
    }
}
