//! Removes what a test has left. No operator is there any more to take its finalizers off.

use super::rights;
use crate::client::{CallExt, Retry};
use crate::core::v1::Namespace;
use crate::deps::http::{Method, Request};
use crate::json::{self, json};
use crate::meta::ApiResource;
use crate::meta::v1::DeletionPropagation;
use crate::{Api, Client, DynamicObject, Error, ErrorKind, Patch, Resource};
use futures_util::{StreamExt, stream};

const AT_ONCE: usize = 8;

/// The namespace controller would wait 5 s first, and a cluster may have none.
pub(super) async fn remove_namespace(admin: &Client, name: &str) -> Result<(), Error> {
    // A cluster that has stopped is not waited for.
    let delete = admin.api::<Namespace>().delete(name).retry(Retry::never());
    if delete.optional().await?.is_none() {
        return Ok(());
    }
    rights::revoke(admin, name).await?;
    let discovery = admin.discover().await?;
    let has_objects = |it: &&ApiResource| {
        it.is_namespaced() && it.verbs().iter().any(|verb| verb == "deletecollection")
    };
    let apis = Vec::from_iter(
        (discovery.preferred().filter(has_objects)).map(|it| admin.dynamic(it).namespace(name)),
    );
    let outcomes: Vec<_> = stream::iter(apis)
        .map(empty)
        .buffer_unordered(AT_ONCE)
        .collect()
        .await;
    outcomes.into_iter().collect::<Result<(), Error>>()?;

    let mut finalize = Request::new(json::to_vec(&Namespace::named(name))?);
    *finalize.method_mut() = Method::PUT;
    *finalize.uri_mut() = format!("/api/v1/namespaces/{name}/finalize")
        .parse()
        .unwrap_or_default();
    admin.request(finalize).await.map(drop)
}

async fn empty(api: Api<DynamicObject>) -> Result<(), Error> {
    let delete = api
        .delete_collection()
        .grace_period_seconds(0)
        .propagation_policy(DeletionPropagation::Background);
    let deleted = match delete.on_warning(|_| {}).await {
        // Another test has just deleted the CRD.
        Err(error) if matches!(error.kind(), ErrorKind::NotServed | ErrorKind::NotFound) => {
            return Ok(());
        }
        other => other?.into_object(),
    };
    for object in deleted.iter().flat_map(|list| &list.items) {
        let_go(&api, object).await?;
    }
    Ok(())
}

pub(super) async fn let_go(api: &Api<DynamicObject>, deleted: &DynamicObject) -> Result<(), Error> {
    if !deleted.metadata().finalizers().is_empty() {
        let patch = Patch::merge(json!({"metadata": {"finalizers": null}}));
        api.patch(deleted.name(), patch).optional().await?;
    }
    Ok(())
}
