//! HTTP through the API server.

use crate::client::ProxyCall;
use crate::core::v1::{Node, Pod, Service};
use crate::deps::http::Method;
use crate::{Api, Resource};
use k8s_runtime::client::HasRequest;

/// Lets `Api<Pod>`, `Api<Service>` and `Api<Node>` send HTTP requests to their objects.
pub trait ProxyExt: crate::sealed::Sealed {
    /// `target` is `name`, `name:port` or `https:name:port`. A service's port goes by its name, if it has one.
    ///
    /// `path` is text, and is encoded. Add a query with [`query`](crate::client::CallExt::query).
    fn proxy(&self, method: Method, target: &str, path: &str) -> ProxyCall;
}

fn proxy<K: Resource>(api: &Api<K>, method: Method, target: &str, path: &str) -> ProxyCall {
    let mut call: ProxyCall = api.__connect(method, "proxy", target);
    // Without the slash, the answer is a redirect.
    call.__request_mut().push_literal("/");
    call.__request_mut().push_rest("path", &path);
    call
}

macro_rules! proxy_to {
    ($($kind:ty),*) => {$(
        impl ProxyExt for Api<$kind> {
            #[inline]
            fn proxy(&self, method: Method, target: &str, path: &str) -> ProxyCall {
                proxy(self, method, target, path)
            }
        }
    )*};
}
proxy_to!(Node, Pod, Service);
