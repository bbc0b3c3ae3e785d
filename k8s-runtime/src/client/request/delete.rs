use super::{Payload, Request};
use crate::object::Object;
use crate::wire::codec::json;
use crate::wire::meta_v1::DeleteOptions;

/// When a delete has a body, the server ignores the options in its query, `dryRun` included. So the
/// body, if there is one, is made last and takes over every option that the query has.
pub fn body_with_query_options(request: &Request) -> Option<Result<Payload, String>> {
    // A body of another shape belongs to an operation that has its own rules.
    let body = request.body.as_ref().filter(|body| body.is_json())?;
    let mut options = json::from_slice::<DeleteOptions>(&body.bytes).ok()?;
    let mut kind = String::new();
    json::read_member(&body.bytes, "kind", &mut kind).ok()?;
    if kind.is_empty() && options.has_unknown_fields() {
        return None;
    }
    let before = options.clone();
    let flag = |name| {
        request
            .query(name)
            .map(|value| !matches!(value.to_ascii_lowercase().as_str(), "0" | "false"))
    };
    options.dry_run = request
        .query("dryRun")
        .map(|mode| vec![mode.to_owned()])
        .or(options.dry_run);
    options.grace_period_seconds = request
        .query("gracePeriodSeconds")
        .and_then(|seconds| seconds.parse().ok())
        .or(options.grace_period_seconds);
    options.propagation_policy = request
        .query("propagationPolicy")
        .map(Into::into)
        .or(options.propagation_policy);
    options.orphan_dependents = flag("orphanDependents").or(options.orphan_dependents);
    let ignore_read_error = &mut options.ignore_store_read_error_with_cluster_breaking_potential;
    *ignore_read_error =
        flag("ignoreStoreReadErrorWithClusterBreakingPotential").or(*ignore_read_error);
    (options != before).then(|| Payload::object(&options))
}
