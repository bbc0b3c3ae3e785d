//! Imports Kubernetes releases into a model of the API, and writes `k8s-api`'s declarations from it.
//!
//! `docs/model.md` describes the model's format, the corrections and how to adopt a release.

pub mod corrections;
pub mod declare;
mod go;
pub mod import;
mod lines;
pub mod model;
mod naming;
mod openapi;
