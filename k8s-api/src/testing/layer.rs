//! A tower layer made of one function.

use crate::client::{Body, CallFuture, HttpService};
use crate::deps::http::{Request, Response};
use crate::deps::tower_layer::layer_fn;
use crate::deps::tower_service::Service;
use crate::{Client, Error};
use std::sync::Arc;
use std::task::{Context, Poll};

pub(super) type Answer = Result<Response<Body>, Error>;
type Handler = dyn Fn(Request<Body>, Onward) -> CallFuture<Answer> + Send + Sync;

/// The rest of the way to the server.
pub(super) struct Onward(HttpService);

impl Onward {
    pub fn send(mut self, request: Request<Body>) -> CallFuture<Answer> {
        self.0.call(request)
    }
}

/// A client whose requests go to `handle`.
pub(super) fn intercepted<F: Future<Output = Answer> + Send + 'static>(
    client: &Client,
    handle: impl Fn(Request<Body>, Onward) -> F + Send + Sync + 'static,
) -> Client {
    let handle: Arc<Handler> = Arc::new(move |request, onward| Box::pin(handle(request, onward)));
    client.with_layer(layer_fn(|onward| Intercepted(handle.clone(), onward)))
}

#[derive(Clone)]
struct Intercepted(Arc<Handler>, HttpService);

impl Service<Request<Body>> for Intercepted {
    type Response = Response<Body>;
    type Error = Error;
    type Future = CallFuture<Answer>;

    fn poll_ready(&mut self, _: &mut Context<'_>) -> Poll<Result<(), Error>> {
        Poll::Ready(Ok(()))
    }

    fn call(&mut self, request: Request<Body>) -> Self::Future {
        self.0(request, Onward(self.1.clone()))
    }
}
