//! The tower service that a client sends through.

use super::CallFuture;
use crate::connect::auth::Auth;
use crate::connect::config::Cause;
use crate::connect::transport::{Body, Transport};
use crate::error::{Error, ErrorKind};
use http::{Request, Response};
use std::fmt;
use std::future::poll_fn;
use std::sync::Arc;
use std::task::{Context, Poll};
use tower_service::Service;

type Answer = CallFuture<Result<Response<Body>, Error>>;

/// What a tower layer wraps: the rest of the way to the server. See [`Client::with_layer`](super::Client::with_layer).
#[derive(Clone)]
pub struct HttpService(Arc<dyn Fn(Request<Body>) -> Answer + Send + Sync>);

impl HttpService {
    /// Credentials are added here at the bottom, so that no layer gets to see them.
    pub(super) fn to_server(transport: Arc<Transport>, auth: Arc<Auth>) -> Self {
        Self(Arc::new(move |mut request| {
            let (transport, snapshot) = (transport.clone(), auth.latest());
            snapshot.add_to(request.headers_mut());
            let request = Box::new(request);
            Box::pin(async move { transport.send(request, snapshot.certificate()).await })
        }))
    }

    pub(super) fn offline() -> Self {
        let refusal = || Error::new(ErrorKind::InvalidRequest, "this client is offline");
        Self(Arc::new(move |_| {
            Box::pin(std::future::ready(Err(refusal())))
        }))
    }

    pub(super) fn erasing<S, B>(service: S) -> Self
    where
        S: Service<Request<Body>, Response = Response<B>> + Clone + Send + Sync + 'static,
        S::Error: Into<Cause>,
        S::Future: Send,
        B: Into<Body>,
    {
        Self(Arc::new(move |request| {
            let mut service = service.clone();
            Box::pin(async move {
                let failed = |cause: S::Error| Error::from_layer(cause.into());
                poll_fn(|cx| service.poll_ready(cx)).await.map_err(failed)?;
                let response = service.call(request).await.map_err(failed)?;
                Ok(response.map(Into::into))
            })
        }))
    }

    pub(crate) fn send(&self, request: Request<Body>) -> Answer {
        self.0(request)
    }
}

impl Service<Request<Body>> for HttpService {
    type Response = Response<Body>;
    type Error = Error;
    type Future = Answer;

    fn poll_ready(&mut self, _: &mut Context<'_>) -> Poll<Result<(), Error>> {
        Poll::Ready(Ok(()))
    }

    fn call(&mut self, request: Request<Body>) -> Answer {
        self.send(request)
    }
}

impl fmt::Debug for HttpService {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("HttpService")
            .finish_non_exhaustive()
    }
}
