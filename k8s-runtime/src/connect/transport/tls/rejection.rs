//! Catches a refusal of the client certificate that comes after the handshake.
//!
//! In TLS 1.3 the client finishes first, and learns of a refusal from its first read. By then the
//! stream belongs to hyper, which would report a broken connection.

use std::io::{self, IoSlice};
use std::pin::Pin;
use std::sync::{Arc, OnceLock};
use std::task::{Context, Poll, ready};

use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio_rustls::client::TlsStream;

use super::advice::Handshake;
use crate::connect::transport::Stream;
use crate::error::Error;

/// Set if a connection's peer refused the client certificate, and so processed no request.
#[derive(Clone, Default)]
pub(in crate::connect::transport) struct Rejection(Arc<OnceLock<Error>>);

impl Rejection {
    pub(in crate::connect::transport) fn check(&self) -> Result<(), Error> {
        self.0.get().cloned().map_or(Ok(()), Err)
    }

    pub(super) fn watch(&self, stream: TlsStream<Stream>, handshake: Arc<Handshake>) -> Stream {
        Box::new(Watched {
            stream,
            undecided: Some((handshake, self.clone())),
            failed_write: None,
        })
    }
}

struct Watched {
    stream: TlsStream<Stream>,
    /// Until the first read ends.
    undecided: Option<(Arc<Handshake>, Rejection)>,
    failed_write: Option<io::Error>,
}

impl Watched {
    /// A peer that refuses also hangs up, so a write can fail while its alert is still unread.
    fn write<T>(
        &mut self,
        cx: &mut Context<'_>,
        write: impl FnOnce(Pin<&mut TlsStream<Stream>>, &mut Context<'_>) -> Poll<io::Result<T>>,
    ) -> Poll<io::Result<T>> {
        let error = match self.failed_write.take() {
            Some(error) => error,
            None => match ready!(write(Pin::new(&mut self.stream), cx)) {
                Ok(written) => return Poll::Ready(Ok(written)),
                Err(error) => error,
            },
        };
        if self.undecided.is_some()
            && Pin::new(&mut *self)
                .poll_read(cx, &mut ReadBuf::new(&mut [0]))
                .is_pending()
        {
            self.failed_write = Some(error);
            return Poll::Pending;
        }
        Poll::Ready(Err(error))
    }
}

impl AsyncRead for Watched {
    fn poll_read(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        let result = ready!(Pin::new(&mut self.stream).poll_read(cx, buffer));
        if let Some((handshake, rejection)) = self.undecided.take()
            && let Some(error) = result
                .as_ref()
                .err()
                .and_then(|error| handshake.rejection(error))
        {
            rejection.0.get_or_init(|| error);
        }
        Poll::Ready(result)
    }
}

impl AsyncWrite for Watched {
    fn poll_write(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        self.write(cx, |stream, cx| stream.poll_write(cx, bytes))
    }

    fn poll_write_vectored(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        slices: &[IoSlice<'_>],
    ) -> Poll<io::Result<usize>> {
        self.write(cx, |stream, cx| stream.poll_write_vectored(cx, slices))
    }

    fn is_write_vectored(&self) -> bool {
        self.stream.is_write_vectored()
    }

    fn poll_flush(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        self.write(cx, |stream, cx| stream.poll_flush(cx))
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(cx)
    }
}
