//! What a request is for.

use crate::deps::http::Uri;
use crate::meta::ApiResource;
use crate::{Api, Client, DynamicObject, Error};
use k8s_runtime::__private::Address;

/// The values of a parameter, as they are encoded.
pub(super) fn parameters<'a>(uri: &'a Uri, name: &'a str) -> impl Iterator<Item = &'a str> {
    let pairs = uri.query().unwrap_or_default().split('&');
    pairs.filter_map(move |pair| pair.strip_prefix(name)?.strip_prefix('='))
}

/// Such as `deployments.apps`.
pub(super) fn resource_name(address: &Address) -> String {
    match address.group.as_str() {
        "" => address.plural.clone(),
        group => format!("{}.{group}", address.plural),
    }
}

pub(super) async fn resource_at(admin: &Client, address: &Address) -> Result<ApiResource, Error> {
    let Address {
        plural,
        version,
        group,
        ..
    } = address;
    admin.resolve(&format!("{plural}.{version}.{group}")).await
}

/// The resource in the address's namespace, if it has one.
pub(super) async fn api_at(admin: &Client, address: &Address) -> Result<Api<DynamicObject>, Error> {
    let api = admin.dynamic(&resource_at(admin, address).await?);
    Ok(address
        .namespace
        .as_ref()
        .map_or(api.clone(), |namespace| api.namespace(namespace)))
}
