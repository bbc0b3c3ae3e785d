//! What the task that drives a socket shares with the readers and the writer.

use crate::connect::transport::lock;
use crate::error::Error;
use bytes::Bytes;
use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard};
use std::task::Waker;

/// An output that has never been read may be wanted later, so it gets more room.
pub(super) const UNREAD_ROOM: usize = 4 << 20;
const READ_ROOM: usize = 256 << 10;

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
    /// The exit code, or the failure.
    pub outcome: Option<Result<i32, Error>>,
    pub is_abandoned: bool,
    pub pump: Sleeper,
    pub writer: Sleeper,
    pub waiter: Sleeper,
}

#[derive(Default)]
pub(super) struct Inbox {
    pub bytes: VecDeque<u8>,
    pub demand: Demand,
    pub reader: Sleeper,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Demand {
    #[default]
    NotReadYet,
    BeingRead,
    /// What came after the bytes at hand was dropped, to let the rest of the session go on.
    Overflowed,
    Unwanted,
}

/// A task that waits for the state to change.
#[derive(Default)]
pub(super) struct Sleeper(Option<Waker>);

impl Sleeper {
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
        match self.demand {
            Demand::NotReadYet => self.bytes.len() >= UNREAD_ROOM,
            Demand::BeingRead => self.bytes.len() >= READ_ROOM,
            Demand::Overflowed | Demand::Unwanted => false,
        }
    }

    pub fn put(&mut self, bytes: &[u8]) {
        if !bytes.is_empty() && matches!(self.demand, Demand::NotReadYet | Demand::BeingRead) {
            self.bytes.extend(bytes);
            self.reader.wake();
        }
    }
}

impl State {
    pub fn is_held_up(&self) -> bool {
        self.inboxes.iter().any(Inbox::is_full)
    }

    /// Call it before any change that may end a hold-up, or make one matter.
    pub fn nudge_pump(&mut self) {
        if self.is_held_up() {
            self.pump.wake();
        }
    }

    /// The output that nobody has begun to read, if it keeps someone else waiting.
    pub fn obstacle(&mut self) -> Option<&mut Inbox> {
        let readers = self.inboxes.iter().map(|inbox| &inbox.reader);
        let is_anyone_waiting =
            (readers.chain([&self.writer, &self.waiter])).any(|sleeper| sleeper.0.is_some());
        (self.inboxes.iter_mut()).find(|inbox| {
            is_anyone_waiting && inbox.demand == Demand::NotReadYet && inbox.is_full()
        })
    }

    pub fn send(&mut self, message: Bytes) {
        self.outbox.push_back(message);
        self.has_unsent = true;
        self.pump.wake();
    }

    /// The first outcome counts.
    pub fn end(&mut self, outcome: Result<i32, Error>) {
        self.outcome.get_or_insert(outcome);
        let readers = self.inboxes.iter_mut().map(|inbox| &mut inbox.reader);
        (readers.chain([&mut self.writer, &mut self.waiter, &mut self.pump]))
            .for_each(Sleeper::wake);
    }
}

/// Keeps a session going. The connection closes with the last `Arc` of it.
pub(super) struct Hold(pub Session);

impl Drop for Hold {
    fn drop(&mut self) {
        let mut state = self.0.state();
        state.is_abandoned = true;
        state.pump.wake();
    }
}
