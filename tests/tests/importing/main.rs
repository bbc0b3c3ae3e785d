//! What `k8s-specs` prints for CRDs and OpenAPI documents, compiled and put before a real server.

mod aggregated;
mod awkward;
mod breakage;
mod program;
mod schemas;
mod server;
mod unbounded;
mod upstream;
mod views;
