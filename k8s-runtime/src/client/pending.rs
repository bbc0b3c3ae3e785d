//! A request with the client that will send it, which is what every call builder holds.

use super::request::{Accept, Form, Request};
use super::{Client, Shared, Warning};
use crate::error::Error;
use crate::wire::meta_v1::PartialObjectMetadata;
use std::fmt;
use std::pin::Pin;
use std::sync::Arc;
use std::time::Duration;

/// The future that awaiting a call runs. Dropping it cancels the call.
pub type CallFuture<T> = Pin<Box<dyn Future<Output = T> + Send>>;

/// A request, and the client that will send it.
#[derive(Clone)]
pub struct Pending {
    pub(crate) client: Client,
    pub(crate) request: Request,
}

impl HasRequest for Pending {
    fn __pending(&self) -> &Pending {
        self
    }

    fn __pending_mut(&mut self) -> &mut Pending {
        self
    }
}

/// For the calls of `k8s-api` that send many requests. Theirs has no path, and only holds what `CallExt` sets.
#[doc(hidden)]
impl Pending {
    #[inline]
    pub fn for_many(client: &Client) -> Self {
        Self {
            request: client.new_request(http::Method::GET),
            client: client.clone(),
        }
    }

    /// A client whose handles give each request these settings.
    #[inline]
    pub fn to_client(&self) -> Client {
        Client(Arc::new(Shared {
            template: Some(self.request.clone()),
            ..Shared::clone(&self.client.0)
        }))
    }

    #[inline]
    pub fn time_limit(&self) -> Option<Duration> {
        self.request.timeout
    }

    /// Passes on a warning that the call has kept for itself.
    #[inline]
    pub fn warn(&self, warning: &Warning) {
        if let Some(handler) = &self.request.warning_handler {
            handler(warning);
        }
    }
}

impl Pending {
    /// For an answer that is not an object.
    pub(super) fn untyped(client: &Client, mut request: Request) -> Self {
        request.accept = Accept::Anything;
        let client = client.clone();
        Self { client, request }
    }

    /// Whether one read can stand for the other. Closures cannot be compared, so a call that has one is like no other.
    pub(crate) fn is_same_as(&self, other: &Self) -> bool {
        let essence = |Self { client, request }: &Self| {
            let (head, _) = client.prepare(request).ok()?.into_parts();
            (request.retry.is_none() && request.warning_handler.is_none()).then_some((
                head.uri,
                head.headers,
                request.timeout,
            ))
        };
        Arc::ptr_eq(&self.client.0, &other.client.0)
            && essence(self).is_some_and(|own| Some(own) == essence(other))
    }

    /// The same request as another builder, which reads metadata. Every resource has that in protobuf.
    pub(crate) fn for_metadata<C: SharedBuilder + HasRequest>(&self, form: Form) -> C {
        let mut call = C::from_request(&self.client, self.request.clone());
        call.__request_mut().accept = Accept::of::<PartialObjectMetadata>(form);
        call
    }

    /// Makes this read ask for JSON if `error` calls for that, and so all later reads of its type. Says whether it did.
    pub(crate) fn falls_back_to_json(&mut self, error: &Error) -> bool {
        let request = &mut self.request;
        let Some(id) = request.accept.protobuf() else {
            return false;
        };
        if !(request.is_read_only() && error.needs_json()) {
            return false;
        }
        self.client.0.defaults.outdated.insert(id);
        let had_own_header = request.headers.remove(http::header::ACCEPT).is_some();
        !std::mem::replace(&mut request.is_json_only, true) || had_own_header
    }
}

impl fmt::Debug for Pending {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.request.to_string().fmt(formatter)
    }
}

/// Every call builder.
pub trait HasRequest {
    #[doc(hidden)]
    fn __pending(&self) -> &Pending;
    #[doc(hidden)]
    fn __pending_mut(&mut self) -> &mut Pending;
    #[doc(hidden)]
    fn __request_mut(&mut self) -> &mut Request {
        &mut self.__pending_mut().request
    }
}

/// A builder that an `#[operation]` can return.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not one of the shared call builders",
    note = "write a type such as `CreateCall<Status>`, or remove `builder`"
)]
pub trait SharedBuilder {
    /// Wraps the request.
    fn from_request(client: &Client, request: Request) -> Self;
}
