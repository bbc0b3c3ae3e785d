//! One entry point for the formats that a server answers in.

use super::{CodecError, Node, json};
use std::borrow::Cow;

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Format {
    Json,
}

impl Format {
    pub fn decode(self, bytes: &[u8], node: &mut dyn Node) -> Result<(), CodecError> {
        match self {
            Self::Json => json::read_bytes(bytes, node),
        }
    }

    /// Reads an object's `metadata` and passes over the rest.
    pub fn decode_metadata(self, bytes: &[u8], metadata: &mut dyn Node) -> Result<(), CodecError> {
        match self {
            Self::Json => json::read_member(bytes, "metadata", metadata),
        }
    }

    /// A watch event's type, and the bytes of its object.
    pub fn split_event(self, frame: &[u8]) -> Result<(Cow<'_, str>, &[u8]), CodecError> {
        match self {
            Self::Json => json::split_event(frame),
        }
    }

    /// Whether the object is a `Status`, which some calls get in place of the kind that they name.
    pub fn is_status(self, bytes: &[u8]) -> bool {
        let member = |name| {
            let mut text = String::new();
            json::read_member(bytes, name, &mut text).map(|()| text)
        };
        match self {
            Self::Json => {
                member("kind").is_ok_and(|kind| kind == "Status")
                    && member("apiVersion")
                        .is_ok_and(|version| matches!(&*version, "" | "v1" | "meta.k8s.io/v1"))
            }
        }
    }
}
