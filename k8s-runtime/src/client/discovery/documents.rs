//! Reads a server's discovery documents, in the aggregated form or else one group version at a time.

use super::Found;
use crate::client::request::{Accept, Form, Request};
use crate::client::{Call, Pending, ResponseDecoder, call};
use crate::connect::Retry;
use crate::error::{Error, ErrorKind};
use crate::object::ApiResource;
use crate::object::discovery::{
    APIGroupDiscovery, APIResourceDiscovery, DiscoveryFreshness, ResourceScope,
};
use crate::wire::codec::Wire;
use crate::wire::meta_v1::{APIGroup, APIResource, APIResourceList};
use std::time::Duration;
use tokio::task::JoinSet;

/// What `/api` or `/apis` answers, in whichever form.
#[crate::resource]
struct Root {
    items: Option<Vec<APIGroupDiscovery>>,
    /// The older form of `/api`.
    versions: Option<Vec<String>>,
    /// The older form of `/apis`.
    groups: Option<Vec<APIGroup>>,
}

type Listed = Result<Vec<ApiResource>, Error>;

pub(super) async fn read(settings: &Pending, group_timeout: Duration) -> Result<Found, Error> {
    // The group versions in order of priority. Those with `None` need a request of their own.
    let mut versions: Vec<(String, Option<Listed>)> = Vec::new();
    for path in ["/api", "/apis"] {
        let mut request = settings.request.clone();
        request.push_literal(path);
        let root: Root = match get(settings, request, Form::Discovery).await {
            // A server that is not a whole cluster has no core group.
            Err(error) if path == "/api" && error.code() == Some(404) => continue,
            other => other?,
        };
        versions.extend(root.items().iter().flat_map(aggregated));
        let grouped = root.groups().iter().flat_map(preferred_first);
        let named = root.versions().iter().cloned().chain(grouped);
        versions.extend(named.map(|api_version| (api_version, None)));
    }

    let mut tasks = JoinSet::new();
    for (position, (api_version, listed)) in versions.iter().enumerate() {
        if listed.is_none() {
            let list = ask_for(settings, api_version, group_timeout).into_future();
            tasks.spawn(async move { (position, list.await) });
        }
    }
    while let Some(task) = tasks.join_next().await {
        if let Ok((position, list)) = task {
            let (api_version, listed) = &mut versions[position];
            *listed = Some(list.map(|list| legacy(api_version, list.resources())));
        }
    }

    let mut found = Found::default();
    for (api_version, listed) in versions {
        let lost = || Error::new(ErrorKind::Service, "the request's task was lost");
        match listed.unwrap_or_else(|| Err(lost())) {
            Ok(resources) => found.resources.extend(resources),
            Err(error) => found.failures.push((api_version, error)),
        }
    }
    Ok(found)
}

fn get<T: Wire>(settings: &Pending, request: Request, form: Form) -> Call<T> {
    let reader = ResponseDecoder {
        accept: Accept::Objects {
            protobuf: None,
            form,
        },
        ..ResponseDecoder::typed()
    };
    call(&settings.client, request, reader)
}

#[inline]
fn ask_for(settings: &Pending, api_version: &str, timeout: Duration) -> Call<APIResourceList> {
    let mut request = settings.request.clone();
    request.push_api_version(api_version);
    request.timeout = Some(request.timeout.map_or(timeout, |own| own.min(timeout)));
    // Only throttling is retried. Retrying an API that is down would hold up the discovery of all the others.
    let usual =
        (request.retry.take()).unwrap_or_else(|| settings.client.config().policy.retry.clone());
    request.retry = Some(Retry::custom(move |failure| {
        let is_busy = failure.error().kind() == ErrorKind::TooManyRequests;
        usual.pause_after(failure).filter(|_| is_busy)
    }));
    get(settings, request, Form::Whole)
}

#[inline]
fn preferred_first(group: &APIGroup) -> impl Iterator<Item = String> {
    let (preferred, others): (Vec<_>, Vec<_>) = (group.versions().iter())
        .partition(|version| version.version == group.preferred_version().version);
    let versions = preferred.into_iter().chain(others);
    versions.filter_map(|version| version.group_version.clone())
}

#[inline]
fn aggregated(group: &APIGroupDiscovery) -> impl Iterator<Item = (String, Option<Listed>)> {
    group.versions().iter().map(|version| {
        let api_version = match text(&group.metadata.name) {
            "" => text(&version.version).to_owned(),
            name => format!("{name}/{}", text(&version.version)),
        };
        let listed = if version.freshness == Some(DiscoveryFreshness::Stale) {
            let message = format!("the server cannot reach the API behind {api_version}");
            Err(Error::new(ErrorKind::ServiceUnavailable, message))
        } else {
            let convert = |entry| aggregated_resource(&api_version, entry);
            Ok(version.resources().iter().filter_map(convert).collect())
        };
        (api_version, Some(listed))
    })
}

/// An entry with no kind is there only to hold subresources.
#[inline]
fn aggregated_resource(api_version: &str, entry: &APIResourceDiscovery) -> Option<ApiResource> {
    let kind = text(&entry.response_kind().kind);
    let is_namespaced = entry.scope == Some(ResourceScope::Namespaced);
    let mut resource = ApiResource::new(api_version, kind, text(&entry.resource), is_namespaced);
    set_singular(&mut resource, &entry.singular_resource);
    resource.short_names = entry.short_names().to_vec();
    resource.categories = entry.categories().to_vec();
    resource.verbs = entry.verbs().to_vec();
    let subresources = entry.subresources().iter();
    let names = subresources.filter_map(|entry| entry.subresource.clone());
    resource.subresources = Some(names.collect());
    (!kind.is_empty()).then_some(resource)
}

/// Converts the unaggregated form, in which a subresource is an entry of its own, such as `pods/log`.
#[inline]
fn legacy(api_version: &str, entries: &[APIResource]) -> Vec<ApiResource> {
    let is_resource = |entry: &&APIResource| !text(&entry.name).contains('/');
    let resources = entries.iter().filter(is_resource).map(|entry| {
        let (plural, is_namespaced) = (text(&entry.name), entry.namespaced == Some(true));
        let mut resource = ApiResource::new(api_version, text(&entry.kind), plural, is_namespaced);
        set_singular(&mut resource, &entry.singular_name);
        resource.short_names = entry.short_names().to_vec();
        resource.categories = entry.categories().to_vec();
        resource.verbs = entry.verbs().to_vec();
        let subresources = (entries.iter())
            .filter_map(|other| text(&other.name).strip_prefix(plural)?.strip_prefix('/'));
        resource.subresources = Some(subresources.map(str::to_owned).collect());
        resource
    });
    resources.collect()
}

#[inline]
fn set_singular(resource: &mut ApiResource, singular: &Option<String>) {
    if !text(singular).is_empty() {
        text(singular).clone_into(&mut resource.singular);
    }
}

#[inline]
fn text(field: &Option<String>) -> &str {
    field.as_deref().unwrap_or_default()
}
