//! Controllers, leader election and events.

pub use crate::helpers::election::{LeaderElection, LeaderStatus};
pub use crate::helpers::recorder::{RecordCall, Recorder};

pub use k8s_runtime::controller::{
    Action, Controller, ControllerHandle, Counters, shutdown_signal,
};
