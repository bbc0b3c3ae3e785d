//! What the task that drives a socket shares with the readers and the writer.

use crate::connect::transport::lock;
use crate::error::Error;
use bytes::Bytes;
use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard};
use std::task::Waker;

/// An output that has never been read may be wanted later, so it gets more room.
pub(super) const UNREAD_CAPACITY: usize = 4 << 20;
const READ_CAPACITY: usize = 256 << 10;

/// How a session ended: with an exit code, or with a failure.
pub(super) type SessionResult = Result<i32, Error>;

#[derive(Clone, Default)]
pub(super) struct Session(Arc<Mutex<State>>);

#[derive(Default)]
pub(super) struct State {
    pub inboxes: [Inbox; 2],
    /// Messages to send, each with its channel.
    pub outbox: VecDeque<Bytes>,
    /// Only the newest size of a terminal matters.
    pub resize: Option<Bytes>,
    /// Whether anything that the writer has handed over has yet to reach the socket.
    pub has_unsent: bool,
    pub outcome: Option<SessionResult>,
    pub is_abandoned: bool,
    pub pump: WakerSlot,
    pub writer: WakerSlot,
    pub waiter: WakerSlot,
}

#[derive(Default)]
pub(super) struct Inbox {
    pub bytes: VecDeque<u8>,
    pub read_state: ReadState,
    pub reader: WakerSlot,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum ReadState {
    #[default]
    NotReadYet,
    BeingRead,
    /// The inbox filled up unread, so later output is dropped to let the rest of the session go on.
    Overflowed,
    Unwanted,
}

/// A task that waits for the state to change.
#[derive(Default)]
pub(super) struct WakerSlot(Option<Waker>);

impl WakerSlot {
    pub fn set(&mut self, waker: &Waker) {
        self.0 = Some(waker.clone());
    }

    pub fn wake(&mut self) {
        if let Some(waker) = self.0.take() {
            waker.wake();
        }
    }
}

impl Session {
    pub fn state(&self) -> MutexGuard<'_, State> {
        lock(&self.0)
    }
}

impl Inbox {
    pub fn is_full(&self) -> bool {
        match self.read_state {
            ReadState::NotReadYet => self.bytes.len() >= UNREAD_CAPACITY,
            ReadState::BeingRead => self.bytes.len() >= READ_CAPACITY,
            ReadState::Overflowed | ReadState::Unwanted => false,
        }
    }

    pub fn put(&mut self, bytes: &[u8]) {
        if !bytes.is_empty()
            && matches!(
                self.read_state,
                ReadState::NotReadYet | ReadState::BeingRead
            )
        {
            self.bytes.extend(bytes);
            self.reader.wake();
        }
    }
}

impl State {
    pub fn has_full_inbox(&self) -> bool {
        self.inboxes.iter().any(Inbox::is_full)
    }

    /// A pump with a full inbox has stopped reading. Call this before draining an inbox or starting to wait.
    pub fn wake_pump_if_full(&mut self) {
        if self.has_full_inbox() {
            self.pump.wake();
        }
    }

    /// The output that nobody has begun to read, if it keeps someone else waiting.
    pub fn blocking_unread_output(&mut self) -> Option<&mut Inbox> {
        let readers = self.inboxes.iter().map(|inbox| &inbox.reader);
        let is_anyone_waiting =
            (readers.chain([&self.writer, &self.waiter])).any(|slot| slot.0.is_some());
        (self.inboxes.iter_mut()).find(|inbox| {
            is_anyone_waiting && inbox.read_state == ReadState::NotReadYet && inbox.is_full()
        })
    }

    pub fn send(&mut self, message: Bytes) {
        self.outbox.push_back(message);
        self.has_unsent = true;
        self.pump.wake();
    }

    /// Ends the session and wakes every task. If it has already ended, the earlier result stays.
    pub fn end(&mut self, outcome: SessionResult) {
        self.outcome.get_or_insert(outcome);
        let readers = self.inboxes.iter_mut().map(|inbox| &mut inbox.reader);
        (readers.chain([&mut self.writer, &mut self.waiter, &mut self.pump]))
            .for_each(WakerSlot::wake);
    }
}

/// Keeps a session going. The connection closes with the last `Arc` of it.
pub(super) struct SessionGuard(pub Session);

impl Drop for SessionGuard {
    fn drop(&mut self) {
        let mut state = self.0.state();
        state.is_abandoned = true;
        state.pump.wake();
    }
}
