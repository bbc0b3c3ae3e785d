use crate::client::request::{Accept, Form, Request};
use crate::client::{Attempts, Client, Reader, Response};
use crate::error::Error;
use crate::wire::meta_v1::PartialObjectMetadata;
use bytes::Bytes;
use std::fmt;
use std::marker::PhantomData;
use std::pin::Pin;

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

impl Pending {
    /// For an answer that is not an object.
    pub(super) fn untyped(client: &Client, mut request: Request) -> Self {
        request.accept = Accept::Anything;
        let client = client.clone();
        Self { client, request }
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

    /// The request, to name in later errors, and the head of a successful response.
    pub(crate) async fn open(self) -> Result<(Request, Response), Error> {
        let mut attempts = Attempts::new(self);
        let response = attempts.open().await?;
        Ok((attempts.into_request(), response))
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

/// A call with nothing left to set. Await it to send it.
#[must_use = "a call does nothing until it is awaited"]
pub struct Call<T, E = Error> {
    pending: Pending,
    read: fn(&Response, Bytes) -> Result<T, Error>,
    is_one_object: bool,
    error: PhantomData<fn() -> E>,
}

/// The call of an operation that has no shared builder.
pub fn call<T, E>(client: &Client, mut request: Request, reader: Reader<T>) -> Call<T, E> {
    request.accept = reader.accept;
    Call {
        pending: Pending {
            client: client.clone(),
            request,
        },
        read: reader.read,
        is_one_object: reader.is_one_object,
        error: PhantomData,
    }
}

impl<T, E> HasRequest for Call<T, E> {
    fn __pending(&self) -> &Pending {
        &self.pending
    }

    fn __pending_mut(&mut self) -> &mut Pending {
        &mut self.pending
    }
}

impl<T: 'static, E: From<Error>> IntoFuture for Call<T, E> {
    type Output = Result<T, E>;
    type IntoFuture = CallFuture<Result<T, E>>;

    fn into_future(self) -> Self::IntoFuture {
        let Self {
            pending,
            read,
            is_one_object,
            ..
        } = self;
        Box::pin(async move {
            let mut attempts = Attempts::new(pending);
            loop {
                let (response, body) = attempts.fetch(is_one_object).await?;
                match read(&response, body) {
                    Err(error) if attempts.falls_back_to_json(&error) => {}
                    other => return other.map_err(|error| attempts.request().blame(error).into()),
                }
            }
        })
    }
}

impl<T, E> Clone for Call<T, E> {
    fn clone(&self) -> Self {
        Self {
            pending: self.pending.clone(),
            ..*self
        }
    }
}

impl<T, E> fmt::Debug for Call<T, E> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.pending.fmt(formatter)
    }
}

/// Declares the builder of an `#[operation]` that has setters.
#[doc(hidden)]
#[macro_export]
macro_rules! __call_builder {
    ($(#[$attribute:meta])* $visibility:vis struct $name:ident($call:ty);) => {
        $(#[$attribute])*
        #[derive(Clone, Debug)]
        #[must_use = "a call does nothing until it is awaited"]
        $visibility struct $name($call);

        impl $crate::__private::HasRequest for $name {
            fn __pending(&self) -> &$crate::__private::Pending {
                $crate::__private::HasRequest::__pending(&self.0)
            }

            fn __pending_mut(&mut self) -> &mut $crate::__private::Pending {
                $crate::__private::HasRequest::__pending_mut(&mut self.0)
            }
        }

        impl ::core::future::IntoFuture for $name {
            type Output = <$call as ::core::future::IntoFuture>::Output;
            type IntoFuture = <$call as ::core::future::IntoFuture>::IntoFuture;

            fn into_future(self) -> Self::IntoFuture {
                ::core::future::IntoFuture::into_future(self.0)
            }
        }
    };
}
