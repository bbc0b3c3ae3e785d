//! Cuts a watch's bytes into events.

use crate::client::too_large;
use crate::error::{Error, ErrorKind};
use crate::wire::codec::Format;

pub struct Frames {
    format: Format,
    limit: usize,
    buffer: Vec<u8>,
    /// Where the next frame begins.
    start: usize,
    /// How far the search for its end has come, so that a long frame is searched once.
    searched: usize,
}

impl Frames {
    pub fn new(format: Format, limit: usize) -> Self {
        Self {
            format,
            limit,
            buffer: Vec::new(),
            start: 0,
            searched: 0,
        }
    }

    pub fn push(&mut self, chunk: &[u8]) {
        self.buffer.drain(..self.start);
        self.searched -= self.start;
        self.start = 0;
        self.buffer.extend_from_slice(chunk);
    }

    pub fn next(&mut self) -> Result<Option<&[u8]>, Error> {
        match self.format {
            Format::Json => self.next_line(),
            Format::Protobuf => self.next_counted(),
        }
    }

    fn check_length(&self, length: usize) -> Result<(), Error> {
        if length > self.limit {
            Err(too_large("one event of the watch", self.limit))
        } else {
            Ok(())
        }
    }

    /// Four bytes of length, highest first, and then that many.
    fn next_counted(&mut self) -> Result<Option<&[u8]>, Error> {
        let Some((length, rest)) = self.buffer[self.start..].split_first_chunk::<4>() else {
            return Ok(None);
        };
        let length = u32::from_be_bytes(*length) as usize;
        self.check_length(length)?;
        let frame = rest.get(..length);
        if frame.is_some() {
            self.start += 4 + length;
            self.searched = self.start;
        }
        Ok(frame)
    }

    fn next_line(&mut self) -> Result<Option<&[u8]>, Error> {
        loop {
            let newline = memchr::memchr(b'\n', &self.buffer[self.searched..])
                .map(|offset| self.searched + offset);
            let line = self.start..newline.unwrap_or(self.buffer.len());
            self.check_length(line.len())?;
            self.searched = line.end;
            if newline.is_none() {
                return Ok(None);
            }
            (self.start, self.searched) = (line.end + 1, line.end + 1);
            if !self.buffer[line.clone()].trim_ascii().is_empty() {
                return Ok(Some(&self.buffer[line]));
            }
        }
    }

    /// When the stream has ended, a last line that lacks its newline.
    pub fn remainder(&self) -> Result<Option<&[u8]>, Error> {
        match (self.format, &self.buffer[self.start..]) {
            (Format::Json, line) => Ok(Some(line).filter(|line| !line.trim_ascii().is_empty())),
            (Format::Protobuf, []) => Ok(None),
            (Format::Protobuf, _) => Err(cut_short()),
        }
    }
}

pub fn cut_short() -> Error {
    Error::new(
        ErrorKind::Network,
        "the watch ended in the middle of an event",
    )
}
