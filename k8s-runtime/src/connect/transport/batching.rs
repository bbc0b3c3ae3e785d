//! Reads a long, fast download in batches.
//!
//! A server writes a streaming list in thousands of small pieces, and waking up for each costs more than decoding it.

use std::io::{self, IoSlice};
use std::mem::replace;
use std::pin::Pin;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;
use tokio::time::{Sleep, sleep};

use super::activity::Activity;

/// Between two batches, and so the most that any byte is delayed.
const PAUSE: Duration = Duration::from_millis(5);
/// Batching begins once a download is this far ahead of `SLOW_BYTES_PER_MICROSECOND`.
const THRESHOLD: usize = 1 << 20;
const SLOW_BYTES_PER_MICROSECOND: usize = 4;

/// Each HTTP/2 request ends the batching, so that its answer is prompt.
///
/// HTTP/1.1 counts no requests, and is never batched: after an upgrade, its reader and writer may be different tasks.
pub(super) struct BatchingSocket {
    state: State,
    activity: Activity,
    requests_at_last_read: usize,
    /// A leaky bucket, which reads fill and time drains.
    level: usize,
}

enum State {
    Reading(TcpStream),
    /// The socket is taken from tokio, whose thread would otherwise still wake for each piece.
    Paused(std::net::TcpStream, Pin<Box<Sleep>>),
    Closed,
}

impl BatchingSocket {
    pub(super) fn new(socket: TcpStream, activity: Activity) -> Self {
        Self {
            state: State::Reading(socket),
            activity,
            requests_at_last_read: 0,
            level: 0,
        }
    }

    /// Counts the bytes of a read, and says whether they belong to a long, fast download.
    fn note_read(&mut self, length: usize) -> bool {
        let requests = self.activity.requests();
        if replace(&mut self.requests_at_last_read, requests) != requests || requests == 0 {
            self.level = 0;
        }
        let micros = self.activity.note_read().as_micros();
        let drained = usize::try_from(micros)
            .unwrap_or(usize::MAX)
            .saturating_mul(SLOW_BYTES_PER_MICROSECOND);
        self.level = (self.level.saturating_sub(drained) + length).min(2 * THRESHOLD);
        self.level >= THRESHOLD
    }

    fn pause(&mut self) -> io::Result<()> {
        self.state = match replace(&mut self.state, State::Closed) {
            State::Reading(socket) => State::Paused(socket.into_std()?, Box::pin(sleep(PAUSE))),
            other => other,
        };
        Ok(())
    }

    /// Ends a pause, if there is one.
    fn resume(&mut self) -> io::Result<Pin<&mut TcpStream>> {
        self.state = match replace(&mut self.state, State::Closed) {
            State::Paused(socket, _) => State::Reading(TcpStream::from_std(socket)?),
            other => other,
        };
        match &mut self.state {
            State::Reading(socket) => Ok(Pin::new(socket)),
            _ => Err(io::ErrorKind::NotConnected.into()),
        }
    }

    fn for_writing(&mut self, cx: &Context<'_>) -> io::Result<Pin<&mut TcpStream>> {
        // The task's read is waiting for the timer, which is about to be dropped.
        if matches!(self.state, State::Paused(..)) {
            cx.waker().wake_by_ref();
        }
        self.resume()
    }
}

impl AsyncRead for BatchingSocket {
    fn poll_read(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        if self.activity.is_dead() {
            let why = "the server did not answer a ping";
            return Poll::Ready(Err(io::Error::new(io::ErrorKind::TimedOut, why)));
        }
        if let State::Paused(_, timer) = &mut self.state {
            ready!(timer.as_mut().poll(cx));
        }
        let room = buffer.remaining();
        ready!(self.resume()?.poll_read(cx, buffer))?;
        let is_drained = buffer.remaining() > 0;
        // Elsewhere a timer may be too coarse, or the receive buffer may not grow to hold a batch.
        if self.note_read(room - buffer.remaining()) && is_drained && cfg!(target_os = "linux") {
            self.pause()?;
        }
        Poll::Ready(Ok(()))
    }
}

impl AsyncWrite for BatchingSocket {
    fn poll_write(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        self.for_writing(cx)?.poll_write(cx, bytes)
    }

    fn poll_write_vectored(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        pieces: &[IoSlice<'_>],
    ) -> Poll<io::Result<usize>> {
        self.for_writing(cx)?.poll_write_vectored(cx, pieces)
    }

    fn is_write_vectored(&self) -> bool {
        true
    }

    /// TCP has nothing to flush, and HTTP/2 asks on every turn, so this does not end a pause.
    fn poll_flush(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        self.for_writing(cx)?.poll_shutdown(cx)
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;
    use std::future::poll_fn;
    use std::io::{Read, Write};
    use std::net::TcpListener;
    use tokio::io::AsyncReadExt;
    use tokio::time::Instant;

    const PIECE: usize = 32 << 10;

    struct Download {
        server: std::net::TcpStream,
        client: BatchingSocket,
    }

    impl Download {
        async fn new(is_http2: bool) -> Self {
            let listener = TcpListener::bind("127.0.0.1:0").unwrap();
            let socket = TcpStream::connect(listener.local_addr().unwrap()).await;
            let client = BatchingSocket::new(socket.unwrap(), Activity::new());
            if is_http2 {
                client.activity.note_request();
            }
            let server = listener.accept().unwrap().0;
            server.set_nodelay(true).unwrap();
            Self { server, client }
        }

        /// How many of the pieces were followed by a pause.
        async fn pauses(&mut self, pieces: u8, gap: Duration) -> usize {
            let mut pauses = 0;
            for number in 0..pieces {
                tokio::time::advance(gap).await;
                self.server.write_all(&[number; PIECE]).unwrap();
                let mut received = Vec::with_capacity(2 * PIECE);
                while received.len() < PIECE {
                    self.client.read_buf(&mut received).await.unwrap();
                }
                assert_eq!(received, [number; PIECE]);
                pauses += usize::from(matches!(self.client.state, State::Paused(..)));
            }
            pauses
        }
    }

    #[tokio::test(start_paused = true)]
    async fn only_a_long_and_fast_download_over_http2_is_batched() {
        let (fast, slow) = (Duration::ZERO, Duration::from_millis(10));
        assert_eq!(Download::new(false).await.pauses(100, fast).await, 0);
        let mut download = Download::new(true).await;
        assert_eq!(download.pauses(31, fast).await, 0);
        assert_eq!(download.pauses(20, fast).await, 20);

        download.client.activity.note_request();
        assert_eq!(download.pauses(31, fast).await, 0);
        assert_eq!(download.pauses(200, slow).await, 0);
        assert!(download.pauses(40, fast).await > 0);
        assert_eq!(download.pauses(3, Duration::from_secs(1)).await, 0);
    }

    #[tokio::test(start_paused = true)]
    async fn a_write_ends_the_pause_and_the_waiting_read_goes_on() {
        let mut download = Download::new(true).await;
        assert_eq!(download.pauses(32, Duration::ZERO).await, 1);
        let Download { mut server, client } = download;
        let echo = std::thread::spawn(move || {
            let mut byte = [0];
            server.read_exact(&mut byte).unwrap();
            server.write_all(&byte).unwrap();
        });
        let (began, mut client, mut unsent) = (Instant::now(), Box::pin(client), &b"x"[..]);
        // It reads and then writes in each turn, as HTTP/2's task does.
        let answer = poll_fn(|cx| {
            let mut byte = [0];
            let read = client.as_mut().poll_read(cx, &mut ReadBuf::new(&mut byte));
            if !unsent.is_empty() {
                unsent = &unsent[ready!(client.as_mut().poll_write(cx, unsent))?..];
            }
            read.map_ok(|()| byte)
        });
        assert_eq!(&answer.await.unwrap(), b"x");
        assert_eq!(began.elapsed(), Duration::ZERO);
        echo.join().unwrap();
    }
}
