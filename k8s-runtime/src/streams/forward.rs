//! One connection to a pod's port.

use super::pipes::{ProcessReader, ProcessWriter};
use super::pump::{self, Channels};
use super::session::{SessionResult, State};
use super::socket::{self, V4};
use crate::client::{CallFuture, HasRequest, Pending, PortForwardCall};
use crate::error::{Error, ErrorKind};
use crate::wire::parse_error::shortened;
use std::io;
use std::pin::Pin;
use std::task::{Context, Poll};
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};

const DATA_CHANNEL: u8 = 0;

/// A TCP connection to a port inside a pod. Dropping it closes the connection, after what was written.
///
/// The server connects only after it has answered, so a refused port fails the first read, as
/// `ConnectionRefused`. The protocol has no half-close: `shutdown` only flushes.
pub struct PortStream {
    reader: ProcessReader,
    writer: ProcessWriter,
}

impl PortForwardCall {
    pub(super) fn checked(&self) -> Pending {
        let mut call = self.__pending().clone();
        if call.request.query("ports").is_none_or(|port| port == "0") {
            call.request
                .refuse("the pod's port has to be from 1 to 65535");
        }
        call
    }
}

impl IntoFuture for PortForwardCall {
    type Output = Result<PortStream, Error>;
    type IntoFuture = CallFuture<Self::Output>;

    fn into_future(self) -> Self::IntoFuture {
        Box::pin(async move {
            let socket = socket::open(self.checked(), &[V4]).await?;
            let channels = PortChannels {
                port: socket.request.query("ports").unwrap_or_default().to_owned(),
                has_greeted: [false; 2],
            };
            let guard = pump::start(socket, Box::new(channels));
            let mut reader = ProcessReader::new(&guard, 0);
            reader.keep_everything();
            let writer = ProcessWriter::new(&guard, false);
            Ok(PortStream { reader, writer })
        })
    }
}

struct PortChannels {
    port: String,
    /// The first message on each channel is only the port's number.
    has_greeted: [bool; 2],
}

impl Channels for PortChannels {
    fn receive(&mut self, channel: u8, payload: &[u8], state: &mut State) -> Option<SessionResult> {
        let has_greeted = self.has_greeted.get_mut(usize::from(channel))?;
        if !std::mem::replace(has_greeted, true) || payload.is_empty() {
            return None;
        }
        if channel == DATA_CHANNEL {
            state.inboxes[0].put(payload);
            return None;
        }
        let (port, said) = (&self.port, String::from_utf8_lossy(payload));
        Some(Err(if said.contains("connection refused") {
            let message = format!("connection refused: nothing in the pod listens on port {port}");
            Error::new(ErrorKind::Connect, message)
        } else {
            Error::new(ErrorKind::Network, shortened(&said, 500)).after_sending()
        }))
    }

    fn closed(&mut self) -> SessionResult {
        Ok(0)
    }
}

impl AsyncRead for PortStream {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        Pin::new(&mut self.reader).poll_read(context, buffer)
    }
}

impl AsyncWrite for PortStream {
    fn poll_write(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        Pin::new(&mut self.writer).poll_write(context, bytes)
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.writer).poll_flush(context)
    }

    fn poll_shutdown(self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        self.poll_flush(context)
    }
}
