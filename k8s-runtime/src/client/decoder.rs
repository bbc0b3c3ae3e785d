//! Turning a whole response into a call's output.

use super::Response;
use crate::client::request::{Accept, Form, Payload};
use crate::error::{Error, ErrorKind};
use crate::wire::codec::json::read_from_metadata;
use crate::wire::codec::node::foreign::without_value;
use crate::wire::codec::shared::is_list;
use crate::wire::codec::{CodecError, Format, Node, ValueRef, Wire};
use crate::wire::meta_v1::ObjectMeta;
use bytes::Bytes;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::marker::PhantomData;

pub struct ResponseDecoder<T> {
    pub(crate) accept: Accept,
    pub(crate) is_one_object: bool,
    pub(crate) read: fn(&Response, Bytes) -> Result<T, Error>,
}

impl<T: Wire> ResponseDecoder<T> {
    pub(crate) fn typed() -> Self {
        Self {
            accept: Accept::of::<T>(Form::Whole),
            is_one_object: T::__TABLE.is_some() && !is_list::<T>(),
            read: |response, body| decode(response.format()?, &body),
        }
    }
}

impl ResponseDecoder<()> {
    pub fn nothing() -> Self {
        Self {
            accept: Accept::Anything,
            is_one_object: false,
            read: |_, _| Ok(()),
        }
    }
}

impl ResponseDecoder<String> {
    pub fn text() -> Self {
        let read = |_: &Response, body: Bytes| {
            String::from_utf8(body.into()).map_err(|_| {
                Error::new(ErrorKind::Decode, "the response is not UTF-8 text").after_sending()
            })
        };
        Self {
            accept: Accept::Anything,
            is_one_object: false,
            read,
        }
    }
}

impl<T: From<Bytes>> ResponseDecoder<T> {
    pub fn bytes() -> Self {
        Self {
            accept: Accept::Anything,
            is_one_object: false,
            read: |_, body| Ok(body.into()),
        }
    }
}

pub(crate) fn decode<T: Wire>(format: Format, bytes: &[u8]) -> Result<T, Error> {
    let mut value = T::__blank();
    decode_into(format, bytes, &mut value).map(|()| value)
}

fn decode_into(format: Format, bytes: &[u8], node: &mut dyn Node) -> Result<(), Error> {
    format.decode(bytes, node, None).map_err(|cause| {
        let kind = match node.value_ref() {
            ValueRef::Record(record) => record.table().name,
            _ => "the response",
        };
        undecodable(&cause, kind, format, bytes)
    })
}

/// Reads the metadata alone, to say which object it was.
pub(crate) fn undecodable(cause: &CodecError, kind: &str, format: Format, bytes: &[u8]) -> Error {
    let mut metadata = ObjectMeta::default();
    // The fault may be in the metadata itself. Protobuf has the object's identity before all else.
    if format.decode_metadata(bytes, &mut metadata).is_err() && format == Format::Json {
        metadata = identity(bytes);
    }
    let kind = if kind.is_empty() { "an object" } else { kind };
    Error::undecodable(cause, kind, metadata.name.is_some().then_some(metadata))
}

/// What a watcher needs to follow an object that it cannot read, up to its deletion.
fn identity(json: &[u8]) -> ObjectMeta {
    ObjectMeta {
        namespace: read_from_metadata(json, "namespace").flatten(),
        name: read_from_metadata(json, "name").flatten(),
        uid: read_from_metadata(json, "uid").flatten(),
        resource_version: read_from_metadata(json, "resourceVersion").flatten(),
        deletion_timestamp: read_from_metadata(json, "deletionTimestamp").flatten(),
        finalizers: read_from_metadata(json, "finalizers").flatten(),
        ..Default::default()
    }
}

/// An `#[operation]` names `Codec::<T>::write` and `reader`. The inherent ones win for a declared
/// type, and the traits' serve any other type that has serde's impls.
pub struct Codec<T: ?Sized>(PhantomData<T>);

impl<T: Wire> Codec<T> {
    pub fn write(value: &T) -> Result<Payload, String> {
        Payload::object(value)
    }

    pub fn reader() -> ResponseDecoder<T> {
        ResponseDecoder::typed()
    }
}

pub trait WriteWithSerde<T: ?Sized> {
    fn write(value: &T) -> Result<Payload, String>;
}

impl<T: Serialize + ?Sized> WriteWithSerde<T> for Codec<T> {
    fn write(value: &T) -> Result<Payload, String> {
        Payload::serialized(value)
    }
}

pub trait ReadWithSerde<T> {
    fn reader() -> ResponseDecoder<T>;
}

impl<T: DeserializeOwned> ReadWithSerde<T> for Codec<T> {
    fn reader() -> ResponseDecoder<T> {
        let read = |_: &Response, body: Bytes| {
            serde_json::from_slice(&body).map_err(|cause| {
                Error::new(ErrorKind::Decode, "cannot decode the response")
                    .with_source(without_value(&cause))
                    .after_sending()
            })
        };
        ResponseDecoder {
            accept: Accept::JSON,
            is_one_object: false,
            read,
        }
    }
}
