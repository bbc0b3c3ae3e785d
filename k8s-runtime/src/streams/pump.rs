//! The task that moves messages between a socket and a session.

use super::pulse::Pulse;
use super::session::{Demand, Hold, Session, State};
use super::socket::Socket;
use crate::error::{Error, ErrorKind};
use futures_util::{SinkExt, StreamExt};
use std::future::poll_fn;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, ready};
use std::time::Duration;
use tokio::time::{Sleep, sleep, timeout};
use tokio_tungstenite::tungstenite::{self, Message};

/// How long an output that nobody has begun to read may keep the others waiting.
const GRACE: Duration = Duration::from_secs(1);
/// How long the last writes and the closing handshake may take.
const FAREWELL: Duration = Duration::from_secs(30);

pub(super) type Outcome = Result<i32, Error>;

/// What the channels of a socket mean.
pub(super) trait Channels: Send {
    /// Gives the outcome if this message settles it.
    fn receive(&mut self, channel: u8, payload: &[u8], state: &mut State) -> Option<Outcome>;

    /// The server has closed the socket in good order.
    fn closed(&mut self) -> Outcome;
}

struct Pump {
    socket: Socket,
    session: Session,
    channels: Box<dyn Channels>,
    /// After a failed write, the server's last words may still be there to read.
    can_send: bool,
    grace: Option<Pin<Box<Sleep>>>,
    pulse: Pulse,
}

pub(super) fn start(socket: Socket, channels: Box<dyn Channels>) -> Arc<Hold> {
    let session = Session::default();
    let mut pump = Pump {
        pulse: Pulse::new(socket.dead_connection_timeout / 2),
        socket,
        session: session.clone(),
        channels,
        can_send: true,
        grace: None,
    };
    tokio::spawn(async move {
        if let Some(outcome) = poll_fn(|context| pump.poll(context)).await {
            let outcome = outcome.map_err(|error| pump.socket.request.blame(error));
            let mut state = pump.session.state();
            state.outbox.clear();
            state.end(outcome);
        }
        _ = timeout(FAREWELL, poll_fn(|context| pump.poll_close(context))).await;
    });
    Arc::new(Hold(session))
}

impl Pump {
    /// Gives nothing when the outcome is no longer of interest.
    fn poll(&mut self, context: &mut Context<'_>) -> Poll<Option<Outcome>> {
        {
            let mut state = self.session.state();
            if state.is_abandoned || state.outcome.is_some() {
                return Poll::Ready(None);
            }
            state.pump.set(context.waker());
        }
        _ = self.poll_send(context);
        self.poll_receive(context).map(Some)
    }

    fn poll_send(&mut self, context: &mut Context<'_>) -> Poll<()> {
        if self.can_send && ready!(self.poll_outbox(context)).is_err() {
            self.can_send = false;
        }
        Poll::Ready(())
    }

    fn poll_outbox(&mut self, context: &mut Context<'_>) -> Poll<Result<(), tungstenite::Error>> {
        let stream = &mut self.socket.stream;
        loop {
            ready!(stream.poll_ready_unpin(context))?;
            let mut state = self.session.state();
            let message = match state.resize.take().or_else(|| state.outbox.pop_front()) {
                Some(bytes) => {
                    state.writer.wake();
                    self.pulse.sent += bytes.len() as u64;
                    Message::Binary(bytes)
                }
                None => match self.pulse.take_ping() {
                    Some(payload) => Message::Ping(payload),
                    None => break,
                },
            };
            drop(state);
            stream.start_send_unpin(message)?;
        }
        ready!(stream.poll_flush_unpin(context))?;
        let mut state = self.session.state();
        if state.outbox.is_empty() && std::mem::take(&mut state.has_unsent) {
            state.writer.wake();
        }
        Poll::Ready(Ok(()))
    }

    fn poll_receive(&mut self, context: &mut Context<'_>) -> Poll<Outcome> {
        loop {
            if self.poll_room(context).is_pending() {
                self.pulse.is_listening = false;
                return Poll::Pending;
            }
            let Poll::Ready(message) = self.socket.stream.poll_next_unpin(context) else {
                return self.pulse.poll_death(context).map(Err);
            };
            self.pulse.is_listening = false;
            match message {
                Some(Ok(Message::Binary(bytes))) => {
                    if let [channel, payload @ ..] = &bytes[..]
                        && let Some(outcome) =
                            (self.channels).receive(*channel, payload, &mut self.session.state())
                    {
                        return Poll::Ready(outcome);
                    }
                }
                Some(Ok(Message::Pong(payload))) => self.pulse.answered(&payload),
                Some(Ok(Message::Close(_))) | None => return Poll::Ready(self.channels.closed()),
                Some(Ok(Message::Text(_))) => {
                    let message = "the server sent text where the protocol has bytes";
                    return Poll::Ready(Err(
                        Error::new(ErrorKind::Protocol, message).after_sending()
                    ));
                }
                Some(Ok(_)) => {}
                Some(Err(cause)) => {
                    let error = Error::new(ErrorKind::Network, "the connection broke");
                    return Poll::Ready(Err(error.with_source(cause).after_sending()));
                }
            }
        }
    }

    fn poll_room(&mut self, context: &mut Context<'_>) -> Poll<()> {
        let mut state = self.session.state();
        if let Some(inbox) = state.obstacle() {
            let grace = self.grace.get_or_insert_with(|| Box::pin(sleep(GRACE)));
            ready!(grace.as_mut().poll(context));
            inbox.demand = Demand::Overflowed;
        }
        self.grace = None;
        match state.is_held_up() {
            true => Poll::Pending,
            false => Poll::Ready(()),
        }
    }

    /// Reads all the while, since to close a socket with unread bytes resets it and loses the last writes.
    fn poll_close(&mut self, context: &mut Context<'_>) -> Poll<()> {
        if self.poll_send(context).is_ready() {
            _ = self.socket.stream.poll_close_unpin(context);
        }
        while let Some(Ok(_)) = ready!(self.socket.stream.poll_next_unpin(context)) {}
        Poll::Ready(())
    }
}

impl Drop for Pump {
    fn drop(&mut self) {
        let message = "the stream has stopped: it needs the tokio runtime in which it was opened";
        (self.session.state()).end(Err(Error::new(ErrorKind::Config, message)));
    }
}
