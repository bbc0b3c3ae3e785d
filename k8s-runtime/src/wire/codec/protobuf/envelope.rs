//! `k8s\0`, then a message that holds an object's kind and its bytes.

use super::wire::{Datum, Output, fields, or_empty};
use super::{no_protobuf, write};
use crate::wire::codec::{AnyRecord, CodecError, Table};
use std::borrow::Cow;

pub const MAGIC: &[u8; 4] = b"k8s\0";

pub struct Envelope<'a> {
    pub api_version: Cow<'a, str>,
    pub kind: Cow<'a, str>,
    pub message: &'a [u8],
}

pub fn not_an_envelope() -> CodecError {
    CodecError::new("this is not Kubernetes protobuf, which begins with `k8s` and a zero byte")
}

impl<'a> Envelope<'a> {
    pub fn parse(bytes: &'a [u8]) -> Result<Self, CodecError> {
        let content = bytes.strip_prefix(MAGIC).ok_or_else(not_an_envelope)?;
        let [header, message, encoding, content_type] =
            fields(Datum::Bytes(content))?.map(or_empty);
        if !encoding.bytes()?.is_empty()
            || !matches!(
                content_type.bytes()?,
                b"" | b"application/vnd.kubernetes.protobuf"
            )
        {
            return Err(CodecError::new(
                "the envelope holds something other than plain protobuf",
            ));
        }
        Ok(Self {
            message: message.bytes()?,
            ..Self::from_header(header)?
        })
    }

    pub fn from_header(header: Datum<'a>) -> Result<Self, CodecError> {
        let [api_version, kind] = fields(header)?.map(or_empty);
        Ok(Self {
            api_version: api_version.text()?,
            kind: kind.text()?,
            message: &[],
        })
    }

    pub fn check(&self, table: &Table) -> Result<(), CodecError> {
        if let Some(header) = table.header {
            header.check_kind(&self.kind)?;
            header.check_api_version(&self.api_version)?;
        }
        if table.has_protobuf() {
            Ok(())
        } else {
            Err(no_protobuf(table.name))
        }
    }
}

pub fn write(record: &dyn AnyRecord) -> Result<Vec<u8>, CodecError> {
    let (api_version, kind) = record
        .table()
        .header
        .map_or(("", ""), |header| (header.api_version, header.kind));
    let mut output = Output(MAGIC.to_vec());
    output.message(1, |header| {
        header.text(1, api_version);
        header.text(2, kind);
        Ok(())
    })?;
    output.message(2, |message| write::record(message, record, 0))?;
    output.text(3, "");
    output.text(4, "");
    Ok(output.0)
}
