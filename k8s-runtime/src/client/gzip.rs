//! Decompresses a response piece by piece.

use crate::error::{Error, ErrorKind};
use bytes::{Buf, Bytes};
use flate2::bufread::MultiGzDecoder;
use std::io::{self, BufRead, Read};

/// The most that one step gives, however far its input expands.
const MAX_OUTPUT: usize = 64 << 10;

pub enum Inflated {
    Output(Bytes),
    NeedsInput,
    End,
}

/// A streaming list has a gzip member for each of the server's flushes, so for each event of a quiet watch.
pub struct Gunzip {
    decoder: MultiGzDecoder<Input>,
    output: Box<[u8]>,
}

impl Gunzip {
    pub fn new() -> Self {
        Self {
            decoder: MultiGzDecoder::new(Input {
                bytes: Bytes::new(),
                has_ended: false,
            }),
            output: vec![0; MAX_OUTPUT].into(),
        }
    }

    /// Takes the next compressed chunk, or `None` at the end.
    pub fn give(&mut self, chunk: Option<Bytes>) {
        *self.decoder.get_mut() = Input {
            has_ended: chunk.is_none(),
            bytes: chunk.unwrap_or_default(),
        };
    }

    pub fn step(&mut self) -> Result<Inflated, Error> {
        if self.decoder.get_mut().fill_buf().is_err() {
            return Ok(Inflated::NeedsInput);
        }
        match self.decoder.read(&mut self.output) {
            Ok(0) => Ok(Inflated::End),
            Ok(length) => Ok(Inflated::Output(Bytes::copy_from_slice(
                &self.output[..length],
            ))),
            Err(error) if error.kind() == io::ErrorKind::WouldBlock => Ok(Inflated::NeedsInput),
            Err(cause) => {
                let error = Error::new(ErrorKind::Decode, "the response is not valid gzip");
                Err(error.with_source(cause).after_sending())
            }
        }
    }
}

/// The compressed bytes at hand. The decoder can go on after a `WouldBlock`.
struct Input {
    bytes: Bytes,
    has_ended: bool,
}

impl BufRead for Input {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.bytes.is_empty() && !self.has_ended {
            Err(io::ErrorKind::WouldBlock.into())
        } else {
            Ok(&self.bytes)
        }
    }

    fn consume(&mut self, amount: usize) {
        self.bytes.advance(amount);
    }
}

impl Read for Input {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.fill_buf()?.read(buffer)?;
        self.consume(length);
        Ok(length)
    }
}
