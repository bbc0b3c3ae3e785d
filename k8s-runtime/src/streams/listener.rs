//! A local port whose connections are forwarded to a pod.

use super::PortStream;
use crate::client::{CallFuture, PortForwardCall};
use crate::error::{Error, ErrorKind};
use std::future::pending;
use std::io;
use std::net::{Ipv4Addr, SocketAddr};
use std::time::Duration;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{mpsc, watch};
use tokio::task::JoinSet;
use tokio::time::sleep;

/// The pod cannot be told that a client has finished writing. After that, this much silence ends the connection.
const LINGER: Duration = Duration::from_secs(5);
const PAUSE_AFTER_FAILED_ACCEPT: Duration = Duration::from_millis(100);
const UNREAD_ERRORS: usize = 16;

/// Forwards each connection to a local port. Dropping it closes the port and the connections.
#[derive(Debug)]
#[must_use = "the port closes when this is dropped"]
pub struct PortListener {
    address: SocketAddr,
    errors: mpsc::Receiver<Error>,
    _task: JoinSet<()>,
}

impl PortForwardCall {
    /// Listens on `127.0.0.1`. With the port 0, the system picks a free one.
    pub fn listen(self, local_port: u16) -> CallFuture<Result<PortListener, Error>> {
        self.listen_on((Ipv4Addr::LOCALHOST, local_port))
    }

    /// Listens on any address. Whoever can reach it can reach the pod's port, with this client's rights.
    pub fn listen_on(
        self,
        address: impl Into<SocketAddr>,
    ) -> CallFuture<Result<PortListener, Error>> {
        let address = address.into();
        Box::pin(async move {
            let call = self.checked();
            let blame = |error| call.request.blame(error);
            call.client.prepare(&call.request).map_err(blame)?;
            let cannot_listen = |cause: io::Error| {
                let message = format!("cannot listen on {address}");
                blame(Error::new(ErrorKind::Io, message).with_source(cause))
            };
            let listener = TcpListener::bind(address).await.map_err(cannot_listen)?;
            let (report, errors) = mpsc::channel(UNREAD_ERRORS);
            Ok(PortListener {
                address: listener.local_addr().map_err(cannot_listen)?,
                errors,
                _task: JoinSet::from_iter([serve(listener, self, report)]),
            })
        })
    }
}

impl PortListener {
    /// The address that it listens on.
    pub fn local_addr(&self) -> SocketAddr {
        self.address
    }

    /// Waits for a connection to fail, and says why. The listener goes on, and keeps up to 16 unread errors.
    pub async fn next_error(&mut self) -> Error {
        self.errors.recv().await.unwrap_or_else(|| {
            let message =
                "the listener has stopped: it needs the tokio runtime in which it was made";
            Error::new(ErrorKind::Config, message)
        })
    }
}

async fn serve(listener: TcpListener, call: PortForwardCall, report: mpsc::Sender<Error>) {
    let mut connections = JoinSet::new();
    loop {
        let error = tokio::select! {
            accepted = listener.accept() => match accepted {
                Ok((local, _)) => {
                    connections.spawn(forward(local, call.clone()));
                    continue;
                }
                Err(cause) => {
                    sleep(PAUSE_AFTER_FAILED_ACCEPT).await;
                    Error::new(ErrorKind::Io, "cannot accept a connection").with_source(cause)
                }
            },
            Some(ended) = connections.join_next() => match ended {
                Ok(Err(error)) => error,
                _ => continue,
            },
        };
        tracing::warn!(target: "k8s_api", %error, "a forwarded connection failed");
        _ = report.try_send(error);
    }
}

/// Resets the client's connection unless the pod ended it, so that a truncated answer does not look complete.
struct ResetOnDrop {
    stream: TcpStream,
    has_whole_answer: bool,
}

impl Drop for ResetOnDrop {
    fn drop(&mut self) {
        if !self.has_whole_answer {
            _ = self.stream.set_zero_linger();
        }
    }
}

async fn forward(stream: TcpStream, call: PortForwardCall) -> Result<(), Error> {
    _ = stream.set_nodelay(true);
    let mut local = ResetOnDrop {
        stream,
        has_whole_answer: false,
    };
    local.has_whole_answer = relay(&mut local.stream, call.await?).await?;
    Ok(())
}

/// Says whether the pod ended the connection. A client that goes away is no failure.
async fn relay(local: &mut TcpStream, remote: PortStream) -> Result<bool, Error> {
    let (mut from_local, mut to_local) = local.split();
    let (mut from_remote, mut to_remote) = tokio::io::split(remote);
    let (finish, finished) = watch::channel(false);
    let upload = async {
        // A failure on the pod's side shows in the other direction too.
        _ = tokio::io::copy(&mut from_local, &mut to_remote).await;
        finish.send_replace(true);
        pending().await
    };
    let download = async {
        let mut buffer = vec![0; 32 << 10];
        loop {
            let length = tokio::select! {
                length = from_remote.read(&mut buffer) => length?,
                () = linger(finished.clone()) => return Ok(false),
            };
            if length == 0 || to_local.write_all(&buffer[..length]).await.is_err() {
                return Ok(length == 0);
            }
        }
    };
    tokio::select! {
        outcome = download => outcome,
        never = upload => never,
    }
}

async fn linger(mut finished: watch::Receiver<bool>) {
    _ = finished.wait_for(|has_finished| *has_finished).await;
    sleep(LINGER).await;
}
