//! Kubernetes' protobuf: proto2 messages inside an envelope that names their kind.

mod envelope;
#[cfg(feature = "client")]
mod list;
#[cfg(feature = "client")]
mod parts;
mod read;
mod values;
mod wire;
mod write;

#[cfg(feature = "client")]
pub(crate) use {
    list::ListDecoder,
    parts::{is_status, read_metadata, split_event},
};

use super::{AnyRecord, CodecError, Node, Record, Shared, Slot};
use envelope::Envelope;
use k8s_rules::table::FIRST_MESSAGE;
use read::{OnUnknown, ProtobufReader};

/// Decodes an object in its envelope, as a server sends it and etcd stores it.
pub fn from_protobuf<T: Record>(bytes: &[u8]) -> Result<T, CodecError> {
    let mut object = T::default();
    let message = message_for(&mut object, bytes)?;
    ProtobufReader::new(Shared::for_one::<T>().as_mut(), OnUnknown::Keep)
        .whole(message, &mut object)?;
    Ok(object)
}

/// The `apiVersion` and `kind` that an envelope names.
pub fn protobuf_kind(bytes: &[u8]) -> Result<(String, String), CodecError> {
    Envelope::parse(bytes).map(|envelope| {
        (
            envelope.api_version.into_owned(),
            envelope.kind.into_owned(),
        )
    })
}

/// Fails on a field that the type lacks.
#[cfg(feature = "client")]
pub(crate) fn read_object(
    bytes: &[u8],
    node: &mut dyn Node,
    shared: Option<&mut Shared>,
) -> Result<(), CodecError> {
    ProtobufReader::new(shared, OnUnknown::Fail).whole(message_for(node, bytes)?, node)
}

/// As `read_object`, into a node that may hold another object.
#[cfg(feature = "client")]
pub(crate) fn read_object_over(
    bytes: &[u8],
    node: &mut dyn Node,
    shared: &mut Shared,
) -> Result<(), CodecError> {
    ProtobufReader::new(Some(shared), OnUnknown::Fail).whole_over(message_for(node, bytes)?, node)
}

fn message_for<'a>(node: &mut dyn Node, bytes: &'a [u8]) -> Result<&'a [u8], CodecError> {
    let Slot::Record(record) = node.slot() else {
        return Err(CodecError::new("only a struct can be read from protobuf"));
    };
    let envelope = Envelope::parse(bytes)?;
    envelope.check(record.table())?;
    Ok(envelope.message)
}

pub(crate) fn write_object(record: &dyn AnyRecord) -> Result<Vec<u8>, CodecError> {
    envelope::write(record)
}

#[cold]
fn unknown_field(number: u64) -> CodecError {
    CodecError::wrong_format("the type lacks this field, and only JSON would give its name")
        .in_field(&format!("#{number}"))
}

fn no_protobuf(name: &str) -> CodecError {
    CodecError::new(format!(
        "{name} has no protobuf form, since its fields have no tags"
    ))
}
