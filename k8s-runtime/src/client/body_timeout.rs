//! How long a response's body may take.

use crate::connect::transport::Body;
use crate::error::{Error, ErrorKind};
use bytes::Bytes;
use std::mem::replace;
use std::pin::Pin;
use std::task::{Context, Poll, ready};
use std::time::Duration;
use tokio::time::{Instant, Sleep, sleep_until};

pub(crate) struct BodyTimeout {
    /// When set, this replaces the idle timeout.
    pub deadline: Option<Instant>,
    idle_timeout: Option<Duration>,
    /// Reused between chunks, because resetting a timer costs far less than creating one.
    timer: Option<Pin<Box<Sleep>>>,
    is_waiting: bool,
}

impl BodyTimeout {
    pub fn new(deadline: Option<Instant>, idle_timeout: Option<Duration>) -> Self {
        Self {
            deadline,
            idle_timeout,
            timer: None,
            is_waiting: false,
        }
    }

    pub fn poll_chunk(
        &mut self,
        body: &mut Body,
        context: &mut Context<'_>,
    ) -> Poll<Result<Option<Bytes>, Error>> {
        let Some(idle_timeout) = self.idle_timeout else {
            return body.poll_chunk(context).map(Option::transpose);
        };
        let was_waiting = replace(&mut self.is_waiting, false);
        if !was_waiting && self.deadline.is_some_and(|end| end <= Instant::now()) {
            return Poll::Ready(Err(too_slow(idle_timeout)));
        }
        if let Poll::Ready(chunk) = body.poll_chunk(context) {
            return Poll::Ready(chunk.transpose());
        }
        if !was_waiting {
            let end = self.deadline.or(Instant::now().checked_add(idle_timeout));
            match (end, &mut self.timer) {
                (Some(end), Some(timer)) => timer.as_mut().reset(end),
                (end, timer) => *timer = end.map(|end| Box::pin(sleep_until(end))),
            }
        }
        self.is_waiting = true;
        let Some(timer) = &mut self.timer else {
            return Poll::Pending;
        };
        ready!(timer.as_mut().poll(context));
        Poll::Ready(Err(too_slow(idle_timeout)))
    }
}

fn too_slow(idle_timeout: Duration) -> Error {
    let message = format!("the answer did not go on or end within {idle_timeout:?}");
    Error::new(ErrorKind::Timeout, message).after_sending()
}
