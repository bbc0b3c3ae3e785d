//! Must not compile without the client, and the compiler must say which feature is missing.

use k8s_api::prelude::*;

#[operation(GET, "/apis/acme.io/v1/usage", errors(NotFound))]
fn usage(#[query] days: Option<u32>) -> String;

fn main() {}
