use super::{HasRequest, Pending};
use crate::connect::{Retry, Warning};
use crate::error::{Error, ErrorKind};
use bytes::Bytes;
use std::fmt::Display;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, ready};
use std::time::Duration;

/// What every call can do, whatever its verb.
pub trait CallExt: HasRequest + Sized {
    /// Gives `None` where the server says that the object or its namespace does not exist.
    ///
    /// A resource that the server does not serve at all is still an error.
    fn optional(self) -> Optional<Self>
    where
        Self: IntoFuture,
    {
        Optional(self)
    }

    /// Fails the call unless its answer is complete in this time, with logging in and retries. A stream
    /// has only to begin by then, and `modify` and a paged list get this time for each request.
    fn timeout(mut self, timeout: Duration) -> Self {
        self.__request_mut().timeout = Some(timeout);
        self
    }

    /// Replaces the client's retry policy for this call.
    fn retry(mut self, retry: Retry) -> Self {
        self.__request_mut().retry = Some(retry);
        self
    }

    /// Gives the server's warnings about this call to `handler`, and not to the client's.
    fn on_warning(mut self, handler: impl Fn(&Warning) + Send + Sync + 'static) -> Self {
        self.__request_mut().warning_handler = Some(Arc::new(handler));
        self
    }

    /// Reads the answer as JSON, and not as protobuf.
    fn json(mut self) -> Self {
        self.__request_mut().is_json_only = true;
        self
    }

    /// Adds a header.
    fn header(mut self, name: &str, value: &str) -> Self {
        self.__request_mut().add_header(name, value);
        self
    }

    /// Adds a query parameter that has no setter.
    fn query(mut self, name: &str, value: impl Display) -> Self {
        self.__request_mut()
            .add_query(name.to_owned(), value.to_string());
        self
    }

    /// The request that would be sent, without the server's address and the credentials.
    ///
    /// A call that sends several, as `modify` and `discover` do, gives only what they have in common.
    fn to_request(&self) -> Result<http::Request<Bytes>, Error> {
        let Pending { client, request } = self.__pending();
        client
            .prepare(request)
            .map_err(|error| request.blame(error))
    }
}

impl<C: HasRequest> CallExt for C {}

/// A call whose `NotFound` is `None`. See [`CallExt::optional`].
#[derive(Clone, Debug)]
#[must_use = "a call does nothing until it is awaited"]
pub struct Optional<C>(C);

impl<C: HasRequest> HasRequest for Optional<C> {
    fn __pending(&self) -> &Pending {
        self.0.__pending()
    }

    fn __pending_mut(&mut self) -> &mut Pending {
        self.0.__pending_mut()
    }
}

impl<C, T, E> IntoFuture for Optional<C>
where
    C: IntoFuture<Output = Result<T, E>, IntoFuture: Unpin>,
    E: AsRef<Error>,
{
    type Output = Result<Option<T>, E>;
    type IntoFuture = OptionalFuture<C::IntoFuture>;

    fn into_future(self) -> Self::IntoFuture {
        OptionalFuture(self.0.into_future())
    }
}

/// The future of an [`Optional`]. It borrows whatever the call does.
#[derive(Debug)]
#[must_use = "a future does nothing until it is awaited"]
pub struct OptionalFuture<F>(F);

impl<F: Future<Output = Result<T, E>> + Unpin, T, E: AsRef<Error>> Future for OptionalFuture<F> {
    type Output = Result<Option<T>, E>;

    fn poll(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<Self::Output> {
        Poll::Ready(match ready!(Pin::new(&mut self.0).poll(context)) {
            Err(error) if error.as_ref().kind() == ErrorKind::NotFound => Ok(None),
            other => other.map(Some),
        })
    }
}
