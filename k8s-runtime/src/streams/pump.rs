//! The task that moves messages between a socket and a session.

use super::keep_alive::KeepAlive;
use super::session::{ReadState, Session, SessionGuard, SessionResult, State};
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
const UNREAD_OUTPUT_TIMEOUT: Duration = Duration::from_secs(1);
/// How long the last writes and the closing handshake may take.
const CLOSE_TIMEOUT: Duration = Duration::from_secs(30);

/// What the channels of a socket mean.
pub(super) trait Channels: Send {
    /// Handles one message. Returns the result if the message ends the session.
    fn receive(&mut self, channel: u8, payload: &[u8], state: &mut State) -> Option<SessionResult>;

    /// The result of a session that the server has closed cleanly without sending one.
    fn closed(&mut self) -> SessionResult;
}

struct Pump {
    socket: Socket,
    session: Session,
    channels: Box<dyn Channels>,
    /// Cleared by a failed write. Reading goes on, since the server may already have sent the result.
    can_send: bool,
    unread_timer: Option<Pin<Box<Sleep>>>,
    keep_alive: KeepAlive,
}

pub(super) fn start(socket: Socket, channels: Box<dyn Channels>) -> Arc<SessionGuard> {
    let session = Session::default();
    let mut pump = Pump {
        keep_alive: KeepAlive::new(socket.dead_connection_timeout / 2),
        socket,
        session: session.clone(),
        channels,
        can_send: true,
        unread_timer: None,
    };
    tokio::spawn(async move {
        if let Some(outcome) = poll_fn(|context| pump.poll(context)).await {
            let outcome = outcome.map_err(|error| pump.socket.request.blame(error));
            let mut state = pump.session.state();
            state.outbox.clear();
            state.end(outcome);
        }
        _ = timeout(CLOSE_TIMEOUT, poll_fn(|context| pump.poll_close(context))).await;
    });
    Arc::new(SessionGuard(session))
}

impl Pump {
    /// Sends and receives until the session ends. Returns `None` if it was abandoned or already has a result.
    fn poll(&mut self, context: &mut Context<'_>) -> Poll<Option<SessionResult>> {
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
                    self.keep_alive.sent += bytes.len() as u64;
                    Message::Binary(bytes)
                }
                None => match self.keep_alive.take_ping() {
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

    fn poll_receive(&mut self, context: &mut Context<'_>) -> Poll<SessionResult> {
        loop {
            if self.poll_room(context).is_pending() {
                self.keep_alive.is_timing_silence = false;
                return Poll::Pending;
            }
            let Poll::Ready(message) = self.socket.stream.poll_next_unpin(context) else {
                return self.keep_alive.poll_timeout(context).map(Err);
            };
            self.keep_alive.is_timing_silence = false;
            match message {
                Some(Ok(Message::Binary(bytes))) => {
                    if let [channel, payload @ ..] = &bytes[..]
                        && let Some(outcome) =
                            (self.channels).receive(*channel, payload, &mut self.session.state())
                    {
                        return Poll::Ready(outcome);
                    }
                }
                Some(Ok(Message::Pong(payload))) => self.keep_alive.record_pong(&payload),
                Some(Ok(Message::Close(_))) | None => return Poll::Ready(self.channels.closed()),
                Some(Ok(Message::Text(_))) => {
                    let message = "the server sent text where the protocol has bytes";
                    let error = Error::new(ErrorKind::Protocol, message);
                    return Poll::Ready(Err(error.after_sending()));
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
        if let Some(inbox) = state.blocking_unread_output() {
            let unread_timer = self
                .unread_timer
                .get_or_insert_with(|| Box::pin(sleep(UNREAD_OUTPUT_TIMEOUT)));
            ready!(unread_timer.as_mut().poll(context));
            inbox.read_state = ReadState::Overflowed;
        }
        self.unread_timer = None;
        match state.has_full_inbox() {
            true => Poll::Pending,
            false => Poll::Ready(()),
        }
    }

    /// Closes the socket and keeps reading: closing with unread bytes would reset it and lose the last writes.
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
