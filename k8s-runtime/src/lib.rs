//! The codecs, client and error types behind `k8s-api`. Depend on that crate, which re-exports
//! them: the paths in this one are not covered by its compatibility promise.

#![cfg_attr(docsrs, feature(doc_cfg))]
#![warn(missing_docs)]
#![allow(deprecated)]

// Lets this crate use the macros, whose expansions name `k8s_api`.
extern crate self as k8s_api;

// Each folder uses only those before it. The blank lines keep rustfmt from sorting them.
pub mod wire;

pub mod error;

pub mod object;

#[cfg(feature = "client")]
pub mod connect;

#[cfg(feature = "client")]
#[macro_use]
pub mod client;

#[cfg(feature = "client")]
pub mod watch;

#[cfg(feature = "pod-streams")]
pub mod streams;

#[cfg(feature = "testing")]
pub mod testing;

#[cfg(feature = "fuzzing")]
#[doc(hidden)]
pub mod fuzzing;

#[doc(hidden)]
#[path = "private.rs"]
pub mod __private;

#[cfg(feature = "client")]
pub use client::request::Patch;
pub use error::Error;
pub use k8s_macros::{operation, resource};
pub use object::List;
pub use wire::codec::protobuf::protobuf_kind;
pub use wire::codec::{CodecError, Wire};
pub use wire::parse_error::ParseError;
pub use wire::value::map::{IntoIter as MapIntoIter, Iter as MapIter};
pub use wire::value::{
    ByteString, Duration, FieldSelector, IntOrString, Map, MicroTime, Nullable, Quantity, RawJson,
    Selector, Time,
};

/// JSON, as text and as a tree.
pub mod json {
    pub use crate::wire::codec::json::{
        from_slice, from_str, from_value, to_string, to_value, to_vec,
    };
    pub use serde_json::{Value, json};
}

/// The crates whose types stand in this one's signatures, at the versions that it uses.
pub mod deps {
    #[cfg(feature = "schemars")]
    pub use schemars;
    #[cfg(feature = "client")]
    pub use {bytes, futures_core, http, http_body, tokio, tower_layer, tower_service};
    pub use {jiff, serde, serde_json};
}

mod sealed {
    pub trait Sealed {}
}
