//! A custom resource and an operation, declared with nothing but `k8s-api`.

#![cfg(feature = "testing")]
#![deny(missing_docs, warnings)]

use k8s_api::prelude::*;

#[cfg(test)]
mod tests;

/// A database that an operator runs.
#[resource(api = "acme.io/v1", plural = "databases", namespaced, status)]
pub struct Database {
    pub metadata: ObjectMeta,
    pub spec: DatabaseSpec,
    pub status: Option<DatabaseStatus>,
}

/// What its owner wants.
#[resource]
pub struct DatabaseSpec {
    #[k8s(default = 1)]
    pub replicas: i32,
    #[k8s(default = Engine::Postgres)]
    pub engine: Engine,
}

/// The program that serves it.
#[resource]
pub enum Engine {
    Postgres,
    Redis,
}

/// What the operator saw.
#[resource]
pub struct DatabaseStatus {
    pub ready: Option<bool>,
}

/// Reports a database's status.
#[operation(
    PUT,
    "/apis/acme.io/v1/namespaces/{namespace}/databases/{name}/status",
    errors(NotFound, Conflict)
)]
pub fn report(
    namespace: &str,
    name: &str,
    #[body] database: &Database,
    #[query] field_manager: Option<&str>,
) -> Database;
