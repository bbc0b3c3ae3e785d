//! Feeds a list's bytes to its decoder as they arrive.

use super::{Boxed, Pending, Response, too_large, undecodable};
use crate::codec::list::{ListDecoder, Sink};
use crate::codec::{AnyRecord, Shared};
use crate::error::Error;
use crate::request::Request;

/// Decoding starts over on an item that the input ends in, so it waits for enough to make that rare.
const BATCH: usize = 256 << 10;

/// Room for the punctuation, or the key and length, that is decoded along with an item.
const FRAMING: usize = 16;

type AnyList = dyn AnyRecord + Send;

pub struct ListReader {
    request: Request,
    kind: &'static str,
    response: Response,
    decoder: ListDecoder,
    buffer: Vec<u8>,
    received: usize,
}

impl ListReader {
    pub async fn open(call: &Pending, kind: &'static str) -> Result<Self, Error> {
        let response = call.open().await?;
        let format = response
            .check_declared_length(response.limits.response)
            .and_then(|()| response.format());
        let decoder = ListDecoder::new(format.map_err(|error| call.request.blame(error))?);
        Ok(Self {
            request: call.request.clone(),
            kind,
            response,
            decoder,
            buffer: Vec::new(),
            received: 0,
        })
    }

    /// The caller's work between items does not count against the call's timeout.
    pub fn at_callers_pace(mut self) -> Self {
        self.response.forget_deadline();
        self
    }

    /// Fails on the first item that does not decode.
    pub async fn read_to_end(
        mut self,
        list: &mut AnyList,
        shared: &mut Shared,
    ) -> Result<(), Error> {
        let mut undecodable = Vec::new();
        while self.advance(list, shared, &mut undecodable).await? && undecodable.is_empty() {}
        undecodable.into_iter().next().map_or(Ok(()), Err)
    }

    /// Adds the next items to `list`, and says whether the response goes on.
    pub async fn advance(
        &mut self,
        list: &mut AnyList,
        shared: &mut Shared,
        failures: &mut Vec<Error>,
    ) -> Result<bool, Error> {
        let is_last = self
            .fill()
            .await
            .map_err(|error| self.request.blame(error))?;
        let mut sink = Sink {
            list,
            shared,
            bad: Vec::new(),
        };
        // A chunk can hold a whole item that is over the limit, which the decoder must not get to see.
        let shown = self.buffer.len().min(self.window());
        let consumed = self.decoder.feed(&self.buffer[..shown], is_last, &mut sink);
        failures.extend(sink.bad.iter().map(|bad| {
            self.request
                .blame(undecodable(&bad.error, self.kind, bad.format, &bad.bytes))
        }));
        let consumed = consumed.map_err(|cause| {
            self.request
                .blame(Error::undecodable(&cause, list.table().name, None))
        })?;
        if consumed == 0 && shown == self.window() {
            let limit = self.response.limits.object;
            return Err(self.request.blame(too_large("one item of the list", limit)));
        }
        self.buffer.drain(..consumed);
        Ok(!is_last)
    }

    fn window(&self) -> usize {
        self.response.limits.object.saturating_add(FRAMING)
    }

    /// Says whether the response has ended. Doubling what is left over keeps a huge item linear.
    #[inline(never)]
    fn fill(&mut self) -> Boxed<'_, bool> {
        Box::pin(self.fill_batch())
    }

    async fn fill_batch(&mut self) -> Result<bool, Error> {
        let limits = self.response.limits;
        let wanted = (self.buffer.len() * 2).max(BATCH).min(self.window());
        while self.buffer.len() < wanted {
            let Some(chunk) = self.response.chunk().await? else {
                return Ok(true);
            };
            self.received = self.received.saturating_add(chunk.len());
            if self.received > limits.response {
                return Err(too_large("the response", limits.response));
            }
            self.buffer.extend_from_slice(&chunk);
        }
        Ok(false)
    }
}
