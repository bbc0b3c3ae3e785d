//! The body of a request or a response.

use std::future::poll_fn;
use std::pin::Pin;
use std::sync::{Mutex, PoisonError};
use std::task::{Context, Poll, ready};
use std::{fmt, mem};

use bytes::Bytes;
use futures_core::Stream;
use http_body::{Body as _, Frame, SizeHint};
use hyper::body::Incoming;
use tokio::io::{AsyncRead, ReadBuf};

use super::late_wake;
use crate::connect::config::Cause;
use crate::error::{Error, ErrorKind};

type Chunks = Pin<Box<dyn Stream<Item = Result<Bytes, Error>> + Send>>;

/// The body of a request or a response, as tower layers and mocks see it.
///
/// It is a [`Stream`] of pieces that are never empty. A body that is cut short gives an error,
/// not an end. Dropping it cancels the rest.
#[derive(Default)]
pub struct Body(State);

enum State {
    Buffered(Bytes),
    /// The function holds the connection, and is called once the body has been read to its end.
    Arriving(Arriving, Box<dyn FnOnce() + Send + Sync>),
    /// The mutex is never locked. It makes the body `Sync`, whatever the stream is.
    Streamed(Mutex<Chunks>),
}

pub(super) enum Arriving {
    Http1(Incoming),
    Http2(h2::RecvStream),
}

impl Arriving {
    fn poll_chunk(&mut self, cx: &mut Context<'_>) -> Poll<Option<Result<Bytes, Error>>> {
        match self {
            Self::Http1(body) => (Pin::new(body).poll_frame(cx))
                .map_ok(|frame| frame.into_data().unwrap_or_default())
                .map_err(cut_short),
            Self::Http2(stream) => {
                let chunk = ready!(late_wake::poll(cx, |cx| stream.poll_data(cx)));
                if let Some(Ok(chunk)) = &chunk {
                    // That fails only for more than has arrived.
                    let _ = stream.flow_control().release_capacity(chunk.len());
                }
                Poll::Ready(chunk).map_err(cut_short)
            }
        }
    }
}

impl Default for State {
    fn default() -> Self {
        Self::Buffered(Bytes::new())
    }
}

impl Body {
    pub(super) fn arriving(
        incoming: Arriving,
        on_end: impl FnOnce() + Send + Sync + 'static,
    ) -> Self {
        Self(State::Arriving(incoming, Box::new(on_end)))
    }

    /// A body whose pieces come from `stream`, such as the events of a mock's watch.
    pub fn from_stream(stream: impl Stream<Item = Result<Bytes, Error>> + Send + 'static) -> Self {
        Self(State::Streamed(Mutex::new(Box::pin(stream))))
    }

    /// Any other HTTP body, such as one that a tower layer has wrapped. Its trailers are dropped.
    pub fn from_http_body<B>(body: B) -> Self
    where
        B: http_body::Body<Data = Bytes> + Send + 'static,
        B::Error: Into<Box<dyn std::error::Error + Send + Sync>>,
    {
        Self::from_stream(DataFrames(Box::pin(body)))
    }

    /// A body that is read from `reader`, such as a file, while it is sent.
    pub fn from_reader(reader: impl AsyncRead + Send + 'static) -> Self {
        Self::from_stream(ReadPieces(Box::pin(reader), vec![0; 32 << 10]))
    }

    /// The bytes, if they are all at hand. Those of a call's request are.
    pub fn as_bytes(&self) -> Option<&Bytes> {
        match &self.0 {
            State::Buffered(bytes) => Some(bytes),
            _ => None,
        }
    }

    /// The next piece, or `None` after the last piece or an error.
    pub async fn next(&mut self) -> Option<Result<Bytes, Error>> {
        poll_fn(|cx| self.poll_chunk(cx)).await
    }

    pub(crate) fn poll_chunk(
        &mut self,
        cx: &mut Context<'_>,
    ) -> Poll<Option<Result<Bytes, Error>>> {
        loop {
            let next = match &mut self.0 {
                State::Buffered(bytes) if bytes.is_empty() => return Poll::Ready(None),
                State::Buffered(bytes) => return Poll::Ready(Some(Ok(mem::take(bytes)))),
                State::Arriving(incoming, _) => ready!(incoming.poll_chunk(cx)),
                State::Streamed(chunks) => {
                    let chunks = chunks.get_mut().unwrap_or_else(PoisonError::into_inner);
                    ready!(chunks.as_mut().poll_next(cx))
                }
            };
            match next {
                Some(Ok(chunk)) if chunk.is_empty() => {}
                Some(Ok(chunk)) => return Poll::Ready(Some(Ok(chunk))),
                Some(Err(error)) => {
                    self.0 = State::default();
                    return Poll::Ready(Some(Err(Error::after_sending(error))));
                }
                None => self.finish(),
            }
        }
    }

    fn finish(&mut self) {
        if let State::Arriving(_, on_end) = mem::take(&mut self.0) {
            on_end();
        }
    }
}

struct DataFrames<B>(Pin<Box<B>>);

impl<B: http_body::Body<Data = Bytes, Error: Into<Cause>>> Stream for DataFrames<B> {
    type Item = Result<Bytes, Error>;

    fn poll_next(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<Option<Self::Item>> {
        let frame = self.0.as_mut().poll_frame(cx);
        let frame = frame.map_err(|cause| Error::from_layer(cause.into()));
        frame.map_ok(|frame| frame.into_data().unwrap_or_default())
    }
}

struct ReadPieces(Pin<Box<dyn AsyncRead + Send>>, Vec<u8>);

impl Stream for ReadPieces {
    type Item = Result<Bytes, Error>;

    fn poll_next(self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<Option<Self::Item>> {
        let Self(reader, buffer) = self.get_mut();
        let mut buffer = ReadBuf::new(buffer);
        ready!(reader.as_mut().poll_read(cx, &mut buffer))?;
        let piece = buffer.filled();
        Poll::Ready((!piece.is_empty()).then(|| Ok(Bytes::copy_from_slice(piece))))
    }
}

fn cut_short(cause: impl Into<Cause>) -> Error {
    Error::new(ErrorKind::Network, "the response was cut short").with_source(cause)
}

impl Drop for Body {
    fn drop(&mut self) {
        if matches!(&self.0, State::Arriving(Arriving::Http1(body), _) if body.is_end_stream()) {
            self.finish();
        }
    }
}

impl Stream for Body {
    type Item = Result<Bytes, Error>;

    fn poll_next(self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<Option<Self::Item>> {
        self.get_mut().poll_chunk(cx)
    }
}

impl http_body::Body for Body {
    type Data = Bytes;
    type Error = Error;

    fn poll_frame(
        self: Pin<&mut Self>,
        cx: &mut Context<'_>,
    ) -> Poll<Option<Result<Frame<Bytes>, Error>>> {
        self.get_mut().poll_chunk(cx).map_ok(Frame::data)
    }

    fn is_end_stream(&self) -> bool {
        self.as_bytes().is_some_and(Bytes::is_empty)
    }

    fn size_hint(&self) -> SizeHint {
        self.as_bytes().map_or_else(SizeHint::new, |bytes| {
            SizeHint::with_exact(bytes.len() as u64)
        })
    }
}

macro_rules! from {
    ($($ty:ty),*) => {$(
        impl From<$ty> for Body {
            fn from(bytes: $ty) -> Self {
                Self(State::Buffered(bytes.into()))
            }
        }
    )*};
}
from!(Bytes, Vec<u8>, String, &'static str, &'static [u8]);

impl fmt::Debug for Body {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Body").finish_non_exhaustive()
    }
}
