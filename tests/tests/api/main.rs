//! The tests of calls, in one binary, since each binary is slow to link.

mod calls;
mod controllers;
mod crds;
mod declaring;
mod deploying;
mod dynamic;
mod every_operation;
mod every_resource;
mod faults;
mod kubeconfigs;
mod manager;
mod manifests;
mod manual;
mod mock;
mod node;
mod operators;
mod policy;
mod responses;
mod round_trips;
mod streams;
mod testing;
mod views;
mod watches;
