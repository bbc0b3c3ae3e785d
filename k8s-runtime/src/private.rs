//! All that the macros' expansions name. Nothing here is covered by the compatibility promise.

pub use crate::object::crd::compile_time::{
    Inside, NoSchema, SchemaOf, Unchecked, WithoutCrd, can_be_in_set, has_field, have_one_shape,
    is_always_set, suits,
};
pub use crate::object::crd::{Version, definition};
pub use crate::object::scale::Scale;
pub use crate::object::{ClusterScoped, HasScale, HasStatus, Kind, Namespaced, Resource};
pub use crate::wire::codec::accessors::{
    BareField, boxed, boxed_mut, collection_mut, list, map, nested, nested_mut, set, set_bare,
    set_bare_list, set_list,
};
pub use crate::wire::codec::debug::debug;
pub use crate::wire::codec::node::foreign::{
    serde_field, serde_field_mut, serde_option, serde_option_mut, serde_value,
};
pub use crate::wire::codec::node::unknown::NOTHING_UNKNOWN;
pub use crate::wire::codec::serde_bridge::{deserialize, serialize};
pub use crate::wire::codec::text::{
    NO_TEXT, OtherText, closed_from_text, open_from_text, other_text,
};
pub use crate::wire::codec::view;
pub use crate::wire::codec::{
    AnyRecord, Field, Header, NoField, Node, Purpose, Record, Shape, Slot, Table, Tagging, Text,
    UnionTable, Unknown, ValueRef, Variant, Variants, Wire, no_field,
};
pub use crate::wire::meta_v1::ObjectMeta;
pub use crate::{
    __impl_json_schema as impl_json_schema, __needs_client as needs_client,
    __typed_error as typed_error, __with_client as with_client, Error, ParseError,
};
pub use k8s_macros::manual_pages;
pub use serde::{Deserialize, Deserializer, Serialize, Serializer};
pub use std::boxed::Box;
pub use std::cmp::{Ord, Ordering, PartialOrd};
pub use std::convert::{AsRef, From, Infallible, Into};
pub use std::default::Default;
pub use std::fmt::{Debug, Display, Formatter, Result as FmtResult};
pub use std::hash::{Hash, Hasher};
pub use std::iter::IntoIterator;
pub use std::option::Option::{self, None, Some};
pub use std::result::Result::{self, Err, Ok};
pub use std::str::FromStr;
pub use std::string::String;
pub use std::vec;

#[cfg(feature = "client")]
pub use crate::client::api::Target;
#[cfg(feature = "client")]
pub use crate::client::request::Request;
#[cfg(feature = "client")]
pub use crate::client::{
    Call, Client, Codec, CreateCall, DeleteCall, DeleteCollectionCall, GetCall, HasRequest,
    ListCall, PatchCall, Pending, ReadWithSerde, ReplaceCall, ResponseDecoder, SharedBuilder,
    WatchCall, WriteWithSerde, call,
};
#[cfg(feature = "client")]
pub use crate::{__call_builder as call_builder, Patch};
#[cfg(feature = "client")]
pub use http::Method;

#[cfg(feature = "testing")]
pub use crate::client::request::Address;
#[cfg(feature = "schemars")]
pub use crate::object::crd::schemars::json_schema;
#[cfg(feature = "webhook")]
pub use crate::{
    object::yaml::encoding::decode as decode_text,
    wire::codec::json::envelope::{Enclosed, read_enclosed},
    wire::json_text::Scanner,
    wire::patch as json_patch,
};

/// Keeps a handle's methods when there is a client to send them.
#[cfg(feature = "client")]
#[doc(hidden)]
#[macro_export]
macro_rules! __with_client {
    ($($item:tt)*) => { $($item)* };
}

#[cfg(not(feature = "client"))]
#[doc(hidden)]
#[macro_export]
macro_rules! __with_client {
    ($($item:tt)*) => {};
}

/// Keeps an operation, or says why it cannot be sent.
#[cfg(feature = "client")]
#[doc(hidden)]
#[macro_export]
macro_rules! __needs_client {
    ($($item:tt)*) => { $($item)* };
}

#[cfg(not(feature = "client"))]
#[doc(hidden)]
#[macro_export]
macro_rules! __needs_client {
    ($($item:tt)*) => {
        ::core::compile_error!("`#[operation]` needs a feature that is off; add `client` to the features of k8s-api in Cargo.toml");
    };
}

/// Implements `JsonSchema` for a type that has a table, or is a value type.
#[cfg(feature = "schemars")]
#[doc(hidden)]
#[macro_export]
macro_rules! __impl_json_schema {
    ($($name:ident),*) => {$(
        #[allow(deprecated)]
        impl $crate::deps::schemars::JsonSchema for $name {
            #[inline]
            fn inline_schema() -> bool {
                true
            }

            #[inline]
            fn schema_name() -> ::std::borrow::Cow<'static, str> {
                ::core::stringify!($name).into()
            }

            #[inline]
            fn schema_id() -> ::std::borrow::Cow<'static, str> {
                ::std::any::type_name::<Self>().into()
            }

            #[inline]
            fn json_schema(_: &mut $crate::deps::schemars::SchemaGenerator) -> $crate::deps::schemars::Schema {
                $crate::__private::json_schema::<Self>()
            }
        }
    )*};
}

/// The macros are built once, and may have the feature for the sake of another build of this crate.
#[cfg(not(feature = "schemars"))]
#[doc(hidden)]
#[macro_export]
macro_rules! __impl_json_schema {
    ($name:ident) => {};
}
