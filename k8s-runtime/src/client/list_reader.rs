//! Feeds a list's bytes to its decoder as they arrive.

use super::{Attempts, Boxed, Pending, Response, too_large, undecodable};
use crate::error::Error;
use crate::wire::codec::list::{ITEMS, Sink};
use crate::wire::codec::{AnyRecord, ListDecoder, Shared, View};

/// Decoding starts over on an item that the input ends in, so it waits for enough to make that rare.
const BATCH: usize = 256 << 10;

/// Room for the punctuation, or the key and length, that is decoded along with an item.
const FRAMING: usize = 16;

type AnyList = dyn AnyRecord + Send;

pub struct ListReader {
    attempts: Attempts,
    kind: &'static str,
    /// Whether the caller gets the items as they come. The list cannot start over once it has some.
    hands_out_items: bool,
    /// None before the first attempt and between two.
    arriving: Option<Arriving>,
    /// Set when items that the caller has are about to come again.
    pub has_started_over: bool,
}

struct Arriving {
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
            hands_out_items: false,
            arriving: None,
            has_started_over: false,
        }
    }

    /// The caller's work between items does not count against the call's timeout.
    pub fn at_callers_pace(mut self) -> Self {
        self.hands_out_items = true;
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
    #[inline(never)]
    pub fn advance<'a>(
        &'a mut self,
        list: &'a mut AnyList,
        shared: &'a mut Shared,
        failures: &'a mut Vec<Error>,
    ) -> Boxed<'a, bool> {
        Box::pin(async move {
            loop {
                let arriving = match &mut self.arriving {
                    Some(arriving) => arriving,
                    None => {
                        let opened = self.open().await?;
                        self.arriving.insert(opened)
                    }
                };
                match arriving.fill().await {
                    Ok(is_last) => {
                        let mut sink = Sink {
                            list,
                            shared,
                            bad: Vec::new(),
                        };
                        let had_given = arriving.has_given_items;
                        match arriving.decode(is_last, &mut sink) {
                            Err(error) if self.attempts.falls_back_to_json(&error) => {
                                if self.hands_out_items && had_given {
                                    self.repeat_snapshot(sink.list);
                                }
                            }
                            decoded => {
                                let blame = |error| self.attempts.request().blame(error);
                                failures.extend(sink.bad.iter().map(|bad| {
                                    blame(undecodable(
                                        &bad.error,
                                        self.kind,
                                        arriving.decoder.format(),
                                        &bad.bytes,
                                    ))
                                }));
                                return decoded.map(|()| !is_last).map_err(blame);
                            }
                        }
                    }
                    Err(error) if self.hands_out_items && arriving.has_given_items => {
                        return Err(self.attempts.request().blame(error));
                    }
                    Err(error) => {
                        self.arriving = None;
                        self.attempts.recover(error).await?;
                    }
                }
                self.arriving = None;
                (0..=list.table().fields.len())
                    .for_each(|position| list.field_mut(position).reset());
            }
        })
    }

    /// Has the next attempt read the same state, so that the caller's items all belong to one version.
    fn repeat_snapshot(&mut self, list: &dyn AnyRecord) {
        self.has_started_over = true;
        let request = self.attempts.request_mut();
        let version = View::Record(list).metadata_text("resourceVersion");
        // A continue token holds the version already, and an aggregated API may have none.
        if let Some(version) =
            version.filter(|_| matches!(request.query("continue"), None | Some("")))
        {
            request.set_query("resourceVersion", &version);
            request.set_query("resourceVersionMatch", &"Exact");
        }
    }

    async fn open(&mut self) -> Result<Arriving, Error> {
        let mut response = self.attempts.open().await?;
        if self.hands_out_items {
            response.forget_deadline();
        }
        let format = response
            .check_declared_length(response.limits.response)
            .and_then(|()| response.format())
            .map_err(|error| self.attempts.request().blame(error))?;
        Ok(Arriving {
            response,
            decoder: ListDecoder::new(format),
            buffer: Vec::new(),
            received: 0,
            has_given_items: false,
        })
    }
}

impl Arriving {
    fn decode(&mut self, is_last: bool, sink: &mut Sink<'_>) -> Result<(), Error> {
        // A chunk can hold a whole item that is over the limit, which the decoder must not get to see.
        let shown = self.buffer.len().min(self.window());
        let consumed = self
            .decoder
            .feed(&self.buffer[..shown], is_last, sink)
            .map_err(|cause| Error::undecodable(&cause, sink.list.table().name, None))?;
        if consumed == 0 && shown == self.window() {
            return Err(too_large(
                "one item of the list",
                self.response.limits.object,
            ));
        }
        self.buffer.drain(..consumed);
        self.has_given_items |= !sink.bad.is_empty()
            || matches!(sink.list.field(ITEMS).view(), View::List(items) if items.count() > 0);
        Ok(())
    }

    fn window(&self) -> usize {
        self.response.limits.object.saturating_add(FRAMING)
    }

    /// Says whether the response has ended. Doubling what is left over keeps a huge item linear.
    async fn fill(&mut self) -> Result<bool, Error> {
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
