//! One entry point for the formats that a server answers in.

use super::list::Sink;
use super::{CodecError, Node, Shared, json, protobuf};
use std::borrow::Cow;

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Format {
    Json,
    Protobuf,
}

impl Format {
    pub fn decode(
        self,
        bytes: &[u8],
        node: &mut dyn Node,
        shared: Option<&mut Shared>,
    ) -> Result<(), CodecError> {
        match self {
            Self::Json => json::read_bytes(bytes, node, shared),
            Self::Protobuf => protobuf::read_object(bytes, node, shared),
        }
    }

    /// As `decode`, into a node that holds an object which is no longer needed.
    pub fn decode_over(
        self,
        bytes: &[u8],
        node: &mut dyn Node,
        shared: &mut Shared,
    ) -> Result<(), CodecError> {
        match self {
            Self::Json => {
                node.reset();
                json::read_bytes(bytes, node, Some(shared))
            }
            Self::Protobuf => protobuf::read_object_over(bytes, node, shared),
        }
    }

    /// Reads an object's `metadata` and passes over the rest.
    pub fn decode_metadata(self, bytes: &[u8], metadata: &mut dyn Node) -> Result<(), CodecError> {
        match self {
            Self::Json => json::read_member(bytes, "metadata", metadata),
            Self::Protobuf => protobuf::read_metadata(bytes, metadata),
        }
    }

    /// A watch event's type, and the bytes of its object.
    pub fn split_event(self, frame: &[u8]) -> Result<(Cow<'_, str>, &[u8]), CodecError> {
        match self {
            Self::Json => json::split_event(frame),
            Self::Protobuf => protobuf::split_event(frame),
        }
    }

    /// Whether the object is a `Status`, which some calls get in place of the kind that they name.
    pub fn is_status(self, bytes: &[u8]) -> bool {
        match self {
            Self::Json => json::is_status(bytes),
            Self::Protobuf => protobuf::is_status(bytes),
        }
    }
}

pub enum ListDecoder {
    Json(json::ListDecoder),
    Protobuf(protobuf::ListDecoder),
}

impl ListDecoder {
    pub fn new(format: Format) -> Self {
        match format {
            Format::Json => Self::Json(json::ListDecoder::default()),
            Format::Protobuf => Self::Protobuf(protobuf::ListDecoder::default()),
        }
    }

    pub fn format(&self) -> Format {
        match self {
            Self::Json(_) => Format::Json,
            Self::Protobuf(_) => Format::Protobuf,
        }
    }

    /// Decodes all that is complete in `input`, and says how many bytes that took.
    pub fn feed(
        &mut self,
        input: &[u8],
        is_last: bool,
        sink: &mut Sink<'_>,
    ) -> Result<usize, CodecError> {
        match self {
            Self::Json(decoder) => decoder.feed(input, is_last, sink),
            Self::Protobuf(decoder) => decoder.feed(input, is_last, sink),
        }
    }
}
