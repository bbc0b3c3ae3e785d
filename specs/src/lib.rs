//! Imports Kubernetes releases into a model of the API, and writes `k8s-api`'s declarations from it.
//!
//! `docs/model.md` describes the model's format, the corrections and how to adopt a release.
//! [`custom`] declares other people's APIs, as `docs/importing.md` describes.
//!
//! This library serves the program and its tests. Only the commands `crd`, `openapi` and
//! `descriptions` are covered by the compatibility promise.

#![doc(hidden)]

pub mod corrections;
pub mod custom;
pub mod declare;
pub mod descriptions;
pub mod docs;
mod go;
pub mod import;
mod json;
mod lines;
pub mod model;
mod naming;
mod openapi;
