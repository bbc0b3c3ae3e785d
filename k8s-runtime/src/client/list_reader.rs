//! Feeds a list's bytes to its decoder as they arrive.

use super::{Attempts, Boxed, Pending, Response, too_large, undecodable};
use crate::error::Error;
use crate::wire::codec::list::{ITEMS, Sink};
use crate::wire::codec::{AnyRecord, ListDecoder, Shared, ValueRef};

/// The bytes to buffer before decoding. An item that the buffer cuts off is decoded again, so this keeps that rare.
const BATCH: usize = 256 << 10;

/// Room for the punctuation, or the key and length, that is decoded along with an item.
const FRAMING: usize = 16;

type AnyList = dyn AnyRecord + Send;

pub struct ListReader {
    attempts: Attempts,
    kind: &'static str,
    /// Whether the caller takes the items as they arrive. Then its work does not count against the timeout,
    /// and a failed response is not retried once it has given items.
    is_streaming: bool,
    /// None before the first attempt and between two.
    current: Option<OpenResponse>,
    /// Set when items that the caller has are about to come again.
    pub has_started_over: bool,
}

struct OpenResponse {
    response: Response,
    decoder: ListDecoder,
    buffer: Vec<u8>,
    received: usize,
    has_given_items: bool,
}

impl ListReader {
    pub fn new(call: &Pending, kind: &'static str) -> Self {
        Self {
            attempts: Attempts::new(call.clone()),
            kind,
            is_streaming: false,
            current: None,
            has_started_over: false,
        }
    }

    /// Makes this a reader whose caller takes the items as they arrive.
    pub fn streaming(mut self) -> Self {
        self.is_streaming = true;
        self
    }

    /// Reads the whole response into `list`. It fails on the first item that does not decode.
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
    #[inline(never)]
    pub fn advance<'a>(
        &'a mut self,
        list: &'a mut AnyList,
        shared: &'a mut Shared,
        failures: &'a mut Vec<Error>,
    ) -> Boxed<'a, bool> {
        Box::pin(async move {
            loop {
                let mut current = match self.current.take() {
                    Some(current) => current,
                    None => self.open().await?,
                };
                let has_streamed = self.is_streaming && current.has_given_items;
                match current.fill().await {
                    Ok(is_last) => {
                        let bad = Vec::new();
                        let mut sink = Sink { list, shared, bad };
                        let decoded = current.decode(is_last, &mut sink);
                        let falls_back = |error| self.attempts.falls_back_to_json(error);
                        if !decoded.as_ref().is_err_and(falls_back) {
                            let format = self.current.insert(current).decoder.format();
                            let blame = |error| self.attempts.request().blame(error);
                            for bad in &sink.bad {
                                let error = undecodable(&bad.error, self.kind, format, &bad.bytes);
                                failures.push(blame(error));
                            }
                            return decoded.map(|()| !is_last).map_err(blame);
                        }
                        if has_streamed {
                            self.repeat_snapshot(sink.list);
                        }
                    }
                    Err(error) if has_streamed => return Err(self.attempts.request().blame(error)),
                    Err(error) => {
                        // Close the response before pausing for the retry.
                        drop(current);
                        self.attempts.recover(error).await?;
                    }
                }
                // The next attempt starts with an empty list.
                (0..=list.table().fields.len())
                    .for_each(|position| list.field_mut(position).reset());
            }
        })
    }

    /// Has the next attempt read the same state, so that the caller's items all belong to one version.
    fn repeat_snapshot(&mut self, list: &dyn AnyRecord) {
        self.has_started_over = true;
        let request = self.attempts.request_mut();
        let version = ValueRef::Record(list).metadata_text("resourceVersion");
        // A continue token holds the version already, and an aggregated API may have none.
        if let Some(version) =
            version.filter(|_| matches!(request.query("continue"), None | Some("")))
        {
            request.set_query("resourceVersion", &version);
            request.set_query("resourceVersionMatch", &"Exact");
        }
    }

    async fn open(&mut self) -> Result<OpenResponse, Error> {
        let mut response = self.attempts.open().await?;
        if self.is_streaming {
            response.forget_deadline();
        }
        let format = response
            .check_declared_length(response.limits.response)
            .and_then(|()| response.format())
            .map_err(|error| self.attempts.request().blame(error))?;
        Ok(OpenResponse {
            response,
            decoder: ListDecoder::new(format),
            buffer: Vec::new(),
            received: 0,
            has_given_items: false,
        })
    }
}

impl OpenResponse {
    fn decode(&mut self, is_last: bool, sink: &mut Sink<'_>) -> Result<(), Error> {
        // A chunk can hold a whole item that is over the limit, which the decoder must not get to see.
        let shown = self.buffer.len().min(self.max_input());
        let consumed = self
            .decoder
            .feed(&self.buffer[..shown], is_last, sink)
            .map_err(|cause| Error::undecodable(&cause, sink.list.table().name, None))?;
        if consumed == 0 && shown == self.max_input() {
            let limit = self.response.limits.object;
            return Err(too_large("one item of the list", limit));
        }
        self.buffer.drain(..consumed);
        self.has_given_items |= !sink.bad.is_empty()
            || matches!(sink.list.field(ITEMS).value_ref(), ValueRef::List(items) if items.count() > 0);
        Ok(())
    }

    fn max_input(&self) -> usize {
        self.response.limits.object.saturating_add(FRAMING)
    }

    /// Buffers more bytes, and says whether the response has ended. Doubling the buffer keeps a huge item's cost linear.
    async fn fill(&mut self) -> Result<bool, Error> {
        let limits = self.response.limits;
        let wanted = (self.buffer.len() * 2).max(BATCH).min(self.max_input());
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
