//! Reads one watch connection.

use super::frames::{Frames, cut_short};
use super::{Bookmark, Event};
use crate::client::request::Request;
use crate::client::{Boxed, Pending, Refill, Response, decode, undecodable};
use crate::error::{Error, ErrorKind};
use crate::object::{Kind, Resource};
use crate::wire::codec::{CodecError, Format, Node, Shared};
use crate::wire::meta_v1::{ObjectMeta, Status};
use std::collections::VecDeque;
use std::future::poll_fn;
use std::marker::PhantomData;
use std::task::{Context, Poll, ready};
use std::time::Duration;
use tokio::time::Instant;

pub(crate) struct Connection {
    request: Request,
    response: Response,
    format: Format,
    frames: Frames,
    shared: Shared,
    has_ended: bool,
}

pub(crate) enum Received<K> {
    Event(Event<K>),
    Undecodable { error: Error, is_deleted: bool },
}

impl<K: Resource> Received<K> {
    /// The resource version that a watch can resume from after this.
    pub fn version(&self) -> Option<&str> {
        let metadata = match self {
            Self::Event(Event::Bookmark(bookmark)) => bookmark.metadata(),
            Self::Event(event) => event.object()?.metadata(),
            Self::Undecodable { error, .. } => error.object()?,
        };
        (metadata.resource_version.as_deref()).filter(|version| !version.is_empty())
    }
}

impl Connection {
    #[inline(never)]
    pub fn open(call: Pending) -> Boxed<'static, Self> {
        Box::pin(Self::opening(call))
    }

    async fn opening(call: Pending) -> Result<Self, Error> {
        // A server ends a watch at its `timeoutSeconds`, so one that stays silent for longer is lost.
        let grace = call.client.config().connection.dead_connection_timeout;
        let seconds = call
            .request
            .query("timeoutSeconds")
            .and_then(|seconds| seconds.parse().ok())
            .filter(|seconds| *seconds > 0);
        let (request, mut response) = call.open().await?;
        response.allow_silence(
            seconds.map(|seconds| Duration::from_secs(seconds).saturating_add(grace)),
        );
        let format = response.format().map_err(|error| request.blame(error))?;
        let frames = Frames::new(format, response.limits.object);
        Ok(Self {
            request,
            response,
            format,
            frames,
            shared: Shared::default(),
            has_ended: false,
        })
    }

    pub fn blame(&self, error: Error) -> Error {
        self.request.blame(error)
    }

    /// Waits for more bytes, once `next` has run dry, and says whether there were any. Cancelling it loses nothing.
    pub fn fill(&mut self) -> impl Future<Output = Result<bool, Error>> {
        poll_fn(|context| self.poll_fill(context))
    }

    fn poll_fill(&mut self, context: &mut Context<'_>) -> Poll<Result<bool, Error>> {
        if self.has_ended {
            return Poll::Ready(Ok(false));
        }
        let blame = |error| self.request.blame(error);
        match ready!(self.response.poll_chunk(context)).map_err(blame)? {
            Some(chunk) => self.frames.push(&chunk),
            None if self.frames.remainder().map_err(blame)?.is_none() => {
                return Poll::Ready(Ok(false));
            }
            None => {
                self.has_ended = true;
                self.frames.push(b"\n");
            }
        }
        Poll::Ready(Ok(true))
    }

    /// The next event that has arrived whole, in the memory of a spare if there is one. An error ends the watch.
    pub fn next<K: Kind>(&mut self, spares: &mut Vec<K>) -> Result<Option<Received<K>>, Error> {
        let blame = |error| self.request.blame(error);
        let Some(frame) = self.frames.next().map_err(blame)? else {
            return Ok(None);
        };
        let is_used = !spares.is_empty();
        let mut object = spares.pop().unwrap_or_default();
        let (format, shared) = (self.format, &mut self.shared);
        let read = read(format, frame, K::KIND, &mut |bytes| match is_used {
            true => format.decode_over(bytes, &mut object, shared),
            false => format.decode(bytes, &mut object, Some(shared)),
        });
        Ok(Some(Received::Event(match read.map_err(blame)? {
            Read::Added => Event::Added(object),
            Read::Modified => Event::Modified(object),
            Read::Deleted => Event::Deleted(object),
            Read::Bookmark(bookmark) => Event::Bookmark(bookmark),
            Read::Undecodable { error, is_deleted } => {
                let error = blame(error);
                return Ok(Some(Received::Undecodable { error, is_deleted }));
            }
        })))
    }

    fn drain<K: Kind>(
        &mut self,
        batch: &mut VecDeque<Result<Event<K>, Error>>,
    ) -> Result<(), Error> {
        while let Some(received) = self.next(&mut Vec::new())? {
            batch.push_back(match received {
                Received::Event(event) => Ok(event),
                Received::Undecodable { error, .. } => Err(error),
            });
        }
        Ok(())
    }
}

/// The events of one watch call. Its only second connection is the one that goes on in JSON.
pub(crate) struct EventSource<K> {
    /// Its version is kept at that of the last event.
    call: Pending,
    began: Instant,
    connection: Option<Connection>,
    kind: PhantomData<fn() -> K>,
}

impl<K> EventSource<K> {
    pub async fn open(call: Pending) -> Result<Self, Error> {
        Ok(Self {
            connection: Some(Connection::open(call.clone()).await?),
            call,
            began: Instant::now(),
            kind: PhantomData,
        })
    }

    fn resume(&mut self) -> Boxed<'static, Connection> {
        let request = &mut self.call.request;
        if let Some(Ok(seconds @ 1..)) = request.query("timeoutSeconds").map(str::parse::<u64>) {
            let left = seconds.saturating_sub(self.began.elapsed().as_secs());
            request.set_query("timeoutSeconds", &left.max(1));
        }
        Connection::open(self.call.clone())
    }
}

impl<K: Kind> Refill for EventSource<K> {
    type Item = Event<K>;

    async fn refill(
        &mut self,
        batch: &mut VecDeque<Result<Event<K>, Error>>,
    ) -> Result<bool, Error> {
        while batch.is_empty() {
            let mut connection = match self.connection.take() {
                Some(connection) => connection,
                None => self.resume().await?,
            };
            if !connection.fill().await? {
                return Ok(false);
            }
            let outcome = connection.drain(batch);
            if connection.format == Format::Protobuf
                && let Some(version) = batch.iter().rev().find_map(version_of)
            {
                self.call.request.set_query("resourceVersion", &version);
            }
            match outcome {
                Ok(()) => self.connection = Some(connection),
                Err(error) if self.call.falls_back_to_json(&error) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(true)
    }
}

fn version_of<K: Kind>(item: &Result<Event<K>, Error>) -> Option<String> {
    match item {
        Ok(Event::Bookmark(bookmark)) => bookmark.metadata().resource_version.clone(),
        Ok(event) => event.object()?.value_ref().metadata_text("resourceVersion"),
        Err(error) => error.object()?.resource_version.clone(),
    }
}

enum Read {
    Added,
    Modified,
    Deleted,
    Bookmark(Bookmark),
    Undecodable { error: Error, is_deleted: bool },
}

fn read(
    format: Format,
    frame: &[u8],
    kind: &str,
    decode_object: &mut dyn FnMut(&[u8]) -> Result<(), CodecError>,
) -> Result<Read, Error> {
    let broken = |cause: CodecError| match cause.is_incomplete() {
        true => cut_short(),
        false => Error::undecodable(&cause, "an event", None),
    };
    let (change, bytes) = format.split_event(frame).map_err(broken)?;
    let read = match &*change {
        "ADDED" => Read::Added,
        "MODIFIED" => Read::Modified,
        "DELETED" => Read::Deleted,
        // The rest of a bookmark is a zero object, which need not be valid for its type.
        "BOOKMARK" => {
            let mut metadata = Box::<ObjectMeta>::default();
            format
                .decode_metadata(bytes, &mut metadata)
                .map_err(broken)?;
            return Ok(Read::Bookmark(Bookmark(metadata)));
        }
        "ERROR" => return Err(decode::<Status>(format, bytes)?.into()),
        _ => {
            return Err(Error::new(
                ErrorKind::Protocol,
                "an event's type is not ADDED, MODIFIED, DELETED, BOOKMARK or ERROR",
            ));
        }
    };
    Ok(match decode_object(bytes) {
        Ok(()) => read,
        Err(cause) if cause.is_wrong_format() => {
            return Err(Error::undecodable(&cause, kind, None));
        }
        Err(cause) => Read::Undecodable {
            error: undecodable(&cause, kind, format, bytes),
            is_deleted: matches!(read, Read::Deleted),
        },
    })
}
