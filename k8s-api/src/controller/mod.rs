//! Controllers, leader election and events.

mod election;
mod host;
mod recorder;

pub use election::{LeaderElection, LeaderStatus};
pub use recorder::{RecordCall, Recorder};

pub use k8s_runtime::controller::{
    Action, Controller, ControllerHandle, Counters, shutdown_signal,
};
