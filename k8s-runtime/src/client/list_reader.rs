//! Feeds a list's bytes to its decoder as they arrive.

use super::{Pending, Response, too_large, undecodable};
use crate::codec::AnyRecord;
use crate::codec::list::ListDecoder;
use crate::error::Error;
use crate::request::Request;

/// Decoding starts over on an item that the input ends in, so it waits for enough to make that rare.
const BATCH: usize = 256 << 10;
const ITEM_LIMIT: usize = 64 << 20;

pub struct ListReader {
    request: Request,
    kind: &'static str,
    response: Response,
    decoder: ListDecoder,
    buffer: Vec<u8>,
}

impl ListReader {
    pub async fn open(call: &Pending, kind: &'static str) -> Result<Self, Error> {
        let response = call.open().await?;
        let decoder = ListDecoder::new(
            response
                .format()
                .map_err(|error| call.request.blame(error))?,
        );
        Ok(Self {
            request: call.request.clone(),
            kind,
            response,
            decoder,
            buffer: Vec::new(),
        })
    }

    /// Fails on the first item that does not decode.
    pub async fn read_to_end(mut self, list: &mut (dyn AnyRecord + Send)) -> Result<(), Error> {
        let mut undecodable = Vec::new();
        while self.advance(list, &mut undecodable).await? && undecodable.is_empty() {}
        undecodable.into_iter().next().map_or(Ok(()), Err)
    }

    /// Adds the next items to `list`, and says whether the response goes on.
    pub async fn advance(
        &mut self,
        list: &mut (dyn AnyRecord + Send),
        failures: &mut Vec<Error>,
    ) -> Result<bool, Error> {
        let is_last = self
            .fill()
            .await
            .map_err(|error| self.request.blame(error))?;
        let mut bad_items = Vec::new();
        let consumed = self
            .decoder
            .feed(&self.buffer, is_last, list, &mut bad_items);
        failures.extend(bad_items.iter().map(|bad| {
            self.request
                .blame(undecodable(&bad.error, self.kind, bad.format, &bad.bytes))
        }));
        let consumed = consumed.map_err(|cause| {
            self.request
                .blame(Error::undecodable(&cause, list.table().name, None))
        })?;
        self.buffer.drain(..consumed);
        Ok(!is_last)
    }

    /// Says whether the response has ended. Doubling what is left over keeps a huge item linear.
    async fn fill(&mut self) -> Result<bool, Error> {
        if self.buffer.len() > ITEM_LIMIT {
            return Err(too_large("one item of the list", ITEM_LIMIT));
        }
        let wanted = (self.buffer.len() * 2).clamp(BATCH, ITEM_LIMIT + 1);
        while self.buffer.len() < wanted {
            match self.response.chunk().await? {
                Some(chunk) => self.buffer.extend_from_slice(&chunk),
                None => return Ok(true),
            }
        }
        Ok(false)
    }
}
