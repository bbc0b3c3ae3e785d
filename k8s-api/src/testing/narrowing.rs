//! Keeps a sandbox's clients from seeing the other sandboxes.

use super::layer::intercepted;
use super::target::{parameters, resource_at};
use crate::client::Config;
use crate::deps::http::{Method, Uri};
use crate::{Client, Error, ErrorKind};
use k8s_runtime::__private::Address;

/// The namespaces that a sandbox's clients see, as an encoded field selector.
#[derive(Clone)]
pub(super) struct Sight(String);

impl Sight {
    pub fn only(namespace: &str) -> Self {
        Self(format!("metadata.namespace%3D{namespace}"))
    }

    pub fn all_but<'a>(namespaces: impl Iterator<Item = &'a str>) -> Self {
        let terms = namespaces.map(|name| format!("metadata.namespace!%3D{name}"));
        Self(Vec::from_iter(terms).join("%2C"))
    }
}

/// A client whose lists and watches of all namespaces show only those in `sight`.
///
/// It selects by a field and keeps the path, so that such a request needs the same rights as it would otherwise.
pub(super) fn narrowed(config: Config, sight: &Sight, admin: &Client) -> Result<Client, Error> {
    let (sight, admin) = (sight.clone(), admin.clone());
    Ok(intercepted(
        &Client::new(config)?,
        move |mut request, onward| {
            let (sight, admin) = (sight.clone(), admin.clone());
            async move {
                let address = Address::of(request.uri().path())
                    .filter(|it| it.namespace.is_none() && it.name.is_none());
                if let Some(address) = address.filter(|_| request.method() == Method::GET)
                    && resource_at(&admin, &address).await?.is_namespaced()
                {
                    *request.uri_mut() = within(request.uri(), &sight)?;
                }
                onward.send(request).await
            }
        },
    ))
}

fn within(uri: &Uri, Sight(own): &Sight) -> Result<Uri, Error> {
    let given = parameters(uri, "fieldSelector")
        .take(1)
        .filter(|it| !it.is_empty());
    let selector = Vec::from_iter(given.chain([own.as_str()])).join("%2C");
    let others = uri.query().into_iter().flat_map(|query| query.split('&'));
    let others = others.filter(|pair| !pair.starts_with("fieldSelector="));
    let query = String::from_iter(others.flat_map(|pair| [pair, "&"]));
    (format!("{}?{query}fieldSelector={selector}", uri.path()).parse()).map_err(|cause| {
        Error::new(ErrorKind::InvalidRequest, "the URL is not valid").with_source(cause)
    })
}
