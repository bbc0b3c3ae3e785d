//! Pings a silent socket, to keep load balancers from dropping it and to notice when one has.

use crate::error::{Error, ErrorKind};
use bytes::Bytes;
use std::pin::Pin;
use std::task::{Context, Poll, ready};
use std::time::Duration;
use tokio::time::{Sleep, sleep};

/// This much input fits in the buffers on the way to a process, whether or not that reads it.
const ALWAYS_BUFFERED: u64 = 4 << 10;

pub(super) struct KeepAlive {
    period: Duration,
    timer: Pin<Box<Sleep>>,
    /// Cleared by each message, and while the socket is not read. Silence counts from when it is set.
    pub is_timing_silence: bool,
    has_pinged: bool,
    is_ping_due: bool,
    /// How many bytes were sent, and how many of them a pong has followed.
    pub sent: u64,
    acknowledged: u64,
}

impl KeepAlive {
    pub fn new(period: Duration) -> Self {
        Self {
            period,
            timer: Box::pin(sleep(period)),
            is_timing_silence: false,
            has_pinged: false,
            is_ping_due: false,
            sent: 0,
            acknowledged: 0,
        }
    }

    pub fn take_ping(&mut self) -> Option<Bytes> {
        std::mem::take(&mut self.is_ping_due).then(|| self.sent.to_be_bytes().to_vec().into())
    }

    pub fn record_pong(&mut self, payload: &[u8]) {
        if let Ok(count) = payload.try_into() {
            self.acknowledged = u64::from_be_bytes(count);
        }
    }

    /// Schedules a ping after a silent period, and fails if none is answered. Poll it when there is nothing to read.
    pub fn poll_timeout(&mut self, context: &mut Context<'_>) -> Poll<Error> {
        if !self.is_timing_silence {
            (self.is_timing_silence, self.has_pinged) = (true, false);
            self.timer.set(sleep(self.period));
        }
        ready!(self.timer.as_mut().poll(context));
        // A server reads no pings while a process leaves its input unread, so a backlog of input is not a timeout.
        if self.has_pinged && self.sent.saturating_sub(self.acknowledged) < ALWAYS_BUFFERED {
            let message = format!("the server did not answer a ping within {:?}", self.period);
            return Poll::Ready(Error::new(ErrorKind::Timeout, message).after_sending());
        }
        (self.has_pinged, self.is_ping_due) = (true, true);
        self.timer.set(sleep(self.period));
        context.waker().wake_by_ref();
        Poll::Pending
    }
}
