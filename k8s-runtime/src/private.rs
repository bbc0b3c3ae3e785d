//! All that the macros' expansions name. Nothing here is covered by the compatibility promise.

pub use crate::codec::accessors::{
    BareField, boxed, boxed_mut, collection_mut, list, map, nested, nested_mut, set, set_bare,
    set_bare_list, set_list,
};
pub use crate::codec::debug::debug;
pub use crate::codec::foreign::{
    serde_field, serde_field_mut, serde_option, serde_option_mut, serde_value,
};
pub use crate::codec::serde_bridge::{deserialize, serialize};
pub use crate::codec::text::{NO_TEXT, OtherText, closed_from_text, open_from_text, other_text};
pub use crate::codec::unknown::NOTHING_UNKNOWN;
pub use crate::codec::{
    AnyRecord, Field, Header, NoField, Node, Purpose, Record, Shape, Slot, Table, Tagging, Text,
    UnionTable, Unknown, Variant, Variants, View, Wire, no_field,
};
pub use crate::crd::compile_time::{
    Inside, Unchecked, can_be_in_set, has_field, have_one_shape, is_always_set, suits,
};
pub use crate::crd::{Version, definition};
pub use crate::meta::scale::Scale;
pub use crate::meta::v1::ObjectMeta;
pub use crate::meta::{ClusterScoped, HasScale, HasStatus, Kind, Namespaced, Resource};
pub use crate::{__typed_error as typed_error, __with_client as with_client, Error, ParseError};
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
pub use {
    crate::api::Target,
    crate::client::{
        Call, Client, Codec, CreateCall, DeleteCall, DeleteCollectionCall, GetCall, HasRequest,
        ListCall, PatchCall, Pending, ReadWithSerde, Reader, ReplaceCall, SharedBuilder, WatchCall,
        WriteWithSerde, call,
    },
    crate::request::Request,
    crate::{__call_builder as call_builder, Patch},
    http::Method,
};

#[cfg(feature = "controller")]
pub use crate::controller::permit::with_permit;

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
