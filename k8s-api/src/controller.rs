//! Controllers, leader election and events.

pub use crate::helpers::election::{LeaderElection, LeaderStatus};
pub use crate::helpers::recorder::{RecordCall, Recorder};
