use crate::client::request::Request;
use crate::client::{Attempts, CallFuture, Client, HasRequest, Pending, Response, ResponseDecoder};
use crate::error::Error;
use bytes::Bytes;
use std::fmt;
use std::marker::PhantomData;

/// A call with nothing left to set. Await it to send it.
#[must_use = "a call does nothing until it is awaited"]
pub struct Call<T, E = Error> {
    pending: Pending,
    read: fn(&Response, Bytes) -> Result<T, Error>,
    is_one_object: bool,
    error: PhantomData<fn() -> E>,
}

/// The call of an operation that has no shared builder.
pub fn call<T, E>(client: &Client, mut request: Request, reader: ResponseDecoder<T>) -> Call<T, E> {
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
