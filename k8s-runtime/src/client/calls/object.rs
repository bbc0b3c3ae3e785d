//! The calls that answer with one object.

use super::{Call, HasRequest, SharedBuilder, call};
use crate::client::request::{Form, Request};
use crate::client::{Client, ResponseDecoder};
use crate::error::{CreateError, GetError, PatchError, ReplaceError};
use crate::wire::codec::Wire;
use crate::wire::meta_v1::PartialObjectMetadata;
use std::fmt;

/// What a server does about unknown and repeated fields in a body.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FieldValidation {
    /// Drops them.
    Ignore,
    /// Drops them, and sends a warning.
    Warn,
    /// Refuses the request.
    Strict,
}

impl fmt::Display for FieldValidation {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, formatter)
    }
}

macro_rules! object_call {
    ($(#[$doc:meta])* $name:ident, $error:ident, { $($setters:tt)* }) => {
        $(#[$doc])*
        #[must_use = "a call does nothing until it is awaited"]
        pub struct $name<T, E = $error> {
            call: Call<T, E>,
        }
        builder!($name<T, E>);

        impl<T, E> $name<T, E> {
            $($setters)*
        }

        impl<T: Wire, E> SharedBuilder for $name<T, E> {
            fn from_request(client: &Client, mut request: Request) -> Self {
                request.takes_field_manager = !request.is_read_only();
                Self { call: call(client, request, ResponseDecoder::typed()) }
            }
        }

        awaits_call!($name<T, E> => T, for T);
    };
}

object_call! {
    /// Reads one object.
    GetCall, GetError, {
        pretty_setter!();
        setters! {
            /// Accepts any version that is not older than this, which a server can answer from its cache.
            resource_version(text) => "resourceVersion";
        }
    }
}
object_call! {
    /// Creates an object.
    CreateCall, CreateError, { write_setters!(); }
}
object_call! {
    /// Replaces an object. It fails with a conflict if the object's resource version is out of date.
    ReplaceCall, ReplaceError, { write_setters!(); }
}
object_call! {
    /// Patches or applies an object.
    PatchCall, PatchError, {
        write_setters!();
        setters! {
            /// Takes over fields that other managers own. Only an apply may say this.
            force() => "force" = "true";
        }
    }
}

impl<T, E> GetCall<T, E> {
    /// Asks for the object's metadata alone.
    pub fn metadata_only(self) -> GetCall<PartialObjectMetadata, E> {
        self.__pending().for_metadata(Form::Metadata)
    }
}
