//! Gathers what h2 writes in one turn, which otherwise costs a system call for each request's body.

use std::io;
use std::pin::Pin;
use std::sync::{Arc, Mutex};
use std::task::{Context, Poll, ready};

use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};

use super::{Stream, lock};

/// As much as rustls takes at once.
const CAPACITY: usize = 64 << 10;

/// A stream on which a flush does nothing. A clone has to [`send`](Self::send) after each turn.
#[derive(Clone)]
pub(super) struct Outbox(Arc<Mutex<Inner>>);

struct Inner {
    stream: Stream,
    unsent: Vec<u8>,
    /// Of a `send`. The next read gives it to h2, which gives it to the requests.
    failure: Option<io::Error>,
}

impl Outbox {
    pub(super) fn new(stream: Stream) -> Self {
        let (unsent, failure) = (Vec::new(), None);
        Self(Arc::new(Mutex::new(Inner {
            stream,
            unsent,
            failure,
        })))
    }

    /// Has the task woken if there is more to do.
    pub(super) fn send(&self, cx: &mut Context<'_>) {
        let mut inner = lock(&self.0);
        if let Poll::Ready(Err(error)) = inner.poll_send(cx) {
            inner.failure = Some(error);
            cx.waker().wake_by_ref();
        }
    }
}

impl Inner {
    fn poll_send(&mut self, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        while !self.unsent.is_empty() {
            match ready!(Pin::new(&mut self.stream).poll_write(cx, &self.unsent))? {
                0 => return Poll::Ready(Err(io::ErrorKind::WriteZero.into())),
                written => drop(self.unsent.drain(..written)),
            }
        }
        Pin::new(&mut self.stream).poll_flush(cx)
    }
}

impl AsyncRead for Outbox {
    fn poll_read(
        self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        let mut inner = lock(&self.0);
        match inner.failure.take() {
            Some(error) => Poll::Ready(Err(error)),
            None => Pin::new(&mut inner.stream).poll_read(cx, buffer),
        }
    }
}

impl AsyncWrite for Outbox {
    fn poll_write(
        self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        let mut inner = lock(&self.0);
        if inner.unsent.len() == CAPACITY {
            ready!(inner.poll_send(cx))?;
        }
        let taken = bytes.len().min(CAPACITY - inner.unsent.len());
        inner.unsent.extend_from_slice(&bytes[..taken]);
        Poll::Ready(Ok(taken))
    }

    fn poll_flush(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }

    fn poll_shutdown(self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        let mut inner = lock(&self.0);
        ready!(inner.poll_send(cx))?;
        Pin::new(&mut inner.stream).poll_shutdown(cx)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::future::poll_fn;
    use std::task::Waker;
    use tokio::io::{AsyncReadExt, AsyncWriteExt, duplex};

    #[tokio::test]
    async fn it_sends_when_it_is_told_to_or_is_full_or_is_shut() {
        let (near, mut far) = duplex(1000);
        let (mut outbox, nobody) = (
            Outbox::new(Box::new(near)),
            &mut Context::from_waker(Waker::noop()),
        );
        for piece in [b"ab", b"cd"] {
            outbox.write_all(piece).await.unwrap();
            outbox.flush().await.unwrap();
        }
        let mut received = Vec::new();
        assert!(
            Pin::new(&mut far)
                .poll_read(nobody, &mut ReadBuf::new(&mut [0]))
                .is_pending()
        );
        outbox.send(nobody);
        far.read_buf(&mut received).await.unwrap();
        assert_eq!(received, b"abcd");

        let long = Vec::from_iter((0..3 * CAPACITY + 1).map(|at| (at % 251) as u8));
        let write = async {
            outbox.write_all(&long).await?;
            outbox.shutdown().await
        };
        tokio::try_join!(write, far.read_to_end(&mut received)).unwrap();
        assert!(received[4..] == long);
    }

    #[tokio::test]
    async fn a_failure_to_send_wakes_the_task_and_fails_its_read() {
        let mut outbox = Outbox::new(Box::new(duplex(1).0));
        outbox.write_all(b"a").await.unwrap();
        let mut is_sent = false;
        poll_fn(|cx| match std::mem::replace(&mut is_sent, true) {
            true => Poll::Ready(()),
            false => {
                outbox.send(cx);
                Poll::Pending
            }
        })
        .await;
        assert_eq!(
            outbox.read_u8().await.unwrap_err().kind(),
            io::ErrorKind::BrokenPipe
        );
    }
}
