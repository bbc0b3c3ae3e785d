//! Reads one watch connection.

use super::frames::{Frames, cut_short};
use super::{Bookmark, Event};
use crate::client::{Pending, Response, Source, decode, undecodable};
use crate::codec::{CodecError, Format, Node, Shared};
use crate::error::{Error, ErrorKind};
use crate::meta::Kind;
use crate::meta::v1::{ObjectMeta, Status};
use crate::request::Request;
use std::collections::VecDeque;
use std::marker::PhantomData;
use std::time::Duration;

pub(crate) struct EventSource<K> {
    request: Request,
    response: Response,
    format: Format,
    frames: Frames,
    shared: Shared,
    kind: PhantomData<fn() -> K>,
}

impl<K> EventSource<K> {
    pub async fn open(call: Pending) -> Result<Self, Error> {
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
            kind: PhantomData,
        })
    }
}

impl<K: Kind> Source for EventSource<K> {
    type Item = Event<K>;

    async fn refill(
        &mut self,
        batch: &mut VecDeque<Result<Event<K>, Error>>,
    ) -> Result<bool, Error> {
        let request = &self.request;
        let blame = |error| request.blame(error);
        while batch.is_empty() {
            let Some(chunk) = self.response.chunk().await.map_err(blame)? else {
                if let Some(frame) = self.frames.remainder().map_err(blame)? {
                    batch.push_back(
                        event(self.format, frame, &mut self.shared)
                            .map_err(blame)?
                            .map_err(blame),
                    );
                }
                return Ok(false);
            };
            self.frames.push(&chunk);
            while let Some(frame) = self.frames.next().map_err(blame)? {
                batch.push_back(
                    event(self.format, frame, &mut self.shared)
                        .map_err(blame)?
                        .map_err(blame),
                );
            }
        }
        Ok(true)
    }
}

/// The outer error ends the watch. The inner one is about this object alone.
fn event<K: Kind>(
    format: Format,
    frame: &[u8],
    shared: &mut Shared,
) -> Result<Result<Event<K>, Error>, Error> {
    let mut object = K::default();
    Ok(match read(format, frame, K::KIND, &mut object, shared)? {
        Read::Added => Ok(Event::Added(object)),
        Read::Modified => Ok(Event::Modified(object)),
        Read::Deleted => Ok(Event::Deleted(object)),
        Read::Bookmark(bookmark) => Ok(Event::Bookmark(bookmark)),
        Read::Undecodable(error) => Err(error),
    })
}

enum Read {
    Added,
    Modified,
    Deleted,
    Bookmark(Bookmark),
    Undecodable(Error),
}

fn read(
    format: Format,
    frame: &[u8],
    kind: &str,
    object: &mut dyn Node,
    shared: &mut Shared,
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
    Ok(match format.decode(bytes, object, Some(shared)) {
        Ok(()) => read,
        Err(cause) => Read::Undecodable(undecodable(&cause, kind, format, bytes)),
    })
}
