//! Keeps a sandbox's clients from seeing the other sandboxes.

use super::layer::intercepted;
use super::target::{parameters, resource_at};
use crate::client::Config;
use crate::deps::http::{Method, Uri};
use crate::{Client, Error, ErrorKind};
use k8s_runtime::__private::Address;

/// A client whose lists and watches of all namespaces show only its default one.
///
/// It selects by a field and keeps the path, so that such a request needs the same rights as it would otherwise.
pub(super) fn narrowed(config: Config, admin: &Client) -> Result<Client, Error> {
    let (namespace, admin) = (config.namespace().to_owned(), admin.clone());
    Ok(intercepted(
        &Client::new(config)?,
        move |mut request, onward| {
            let (namespace, admin) = (namespace.clone(), admin.clone());
            async move {
                let address = Address::of(request.uri().path())
                    .filter(|it| it.namespace.is_none() && it.name.is_none());
                if let Some(address) = address.filter(|_| request.method() == Method::GET) {
                    match resource_at(&admin, &address).await {
                        Ok(resource) if resource.is_namespaced() => {
                            *request.uri_mut() = within(request.uri(), &namespace)?;
                        }
                        Ok(_) => {}
                        Err(error) => return Err(error),
                    }
                }
                onward.send(request).await
            }
        },
    ))
}

fn within(uri: &Uri, namespace: &str) -> Result<Uri, Error> {
    let own = format!("metadata.namespace%3D{namespace}");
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
