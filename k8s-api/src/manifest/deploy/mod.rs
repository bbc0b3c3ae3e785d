//! Applies, prunes and deletes a manifest's objects, and waits for them.
//!
//! `apply.rs` and `delete.rs` have the steps of the two calls, in order.

mod apply;
mod apply_object;
mod call;
mod contents;
mod delete;
mod diff;
mod item;
mod owners;
mod plan;
mod read_ahead;
mod readiness;
mod rehearsed;
mod removal;
mod report;
mod run;
mod set;
mod takeover;
mod wait;

pub use call::{ApplyManifestCall, DeleteManifestCall, ManifestExt};
pub use diff::{Diff, Difference};
pub use report::{Effect, Outcome, Report};
