//! The call that reads a container's log.

use super::lines::lines;
use super::raw::chunks;
use super::{Call, CallFuture, HasRequest, SharedBuilder, call};
use crate::client::request::Request;
use crate::client::{Client, Items, ResponseDecoder};
use crate::error::{Error, GetError};
use crate::wire::value::Time;
use bytes::Bytes;
use std::fmt;

/// Reads a container's log. Awaiting it gives all the bytes, which need not be UTF-8.
#[must_use = "a call does nothing until it is awaited"]
pub struct LogCall<E = GetError> {
    call: Call<Bytes, E>,
}
builder!(LogCall<E>);
awaits_call!(LogCall<E> => Bytes);

impl<E: From<Error>> LogCall<E> {
    pretty_setter!();
    setters! {
        /// The container, if the pod has more than one.
        container(text) => "container";
        /// Whether to go on until the container ends. Read that with [`lines`](Self::lines) or [`chunks`](Self::chunks).
        follow(bool) => "follow";
        /// Whether the API server skips checking the kubelet's certificate.
        insecure_skip_tls_verify_backend(bool) => "insecureSkipTLSVerifyBackend";
        /// Stops after about this many bytes.
        limit_bytes(u64) => "limitBytes";
        /// Whether to read the log of the container's last run.
        previous(bool) => "previous";
        /// Begins this many seconds ago.
        since_seconds(u64) => "sinceSeconds";
        /// Begins at this time.
        since_time(Time) => "sinceTime";
        /// Picks one output. It needs the server's `PodLogsQuerySplitStreams` gate.
        stream(LogStream) => "stream";
        /// Begins this many lines from the end.
        tail_lines(u64) => "tailLines";
        /// Whether each line begins with its time.
        timestamps(bool) => "timestamps";
    }

    /// The log's bytes as they arrive.
    pub fn chunks(self) -> CallFuture<Result<Items<Bytes>, E>> {
        let call = self.__pending().clone();
        Box::pin(async move {
            let (request, response) = call.open().await?;
            Ok(chunks(request, response))
        })
    }

    /// The log's lines as they arrive, without their endings.
    ///
    /// Bytes that are not UTF-8 become U+FFFD, and a line of over 1 MiB comes in pieces.
    pub fn lines(self) -> CallFuture<Result<Items<String>, E>> {
        let call = self.__pending().clone();
        Box::pin(async move {
            let (request, response) = call.open().await?;
            Ok(lines(chunks(request, response)))
        })
    }
}

impl<E> SharedBuilder for LogCall<E> {
    fn from_request(client: &Client, request: Request) -> Self {
        Self {
            call: call(client, request, ResponseDecoder::bytes()),
        }
    }
}

/// Which of a container's outputs a log has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum LogStream {
    /// Both, which is the default.
    All,
    /// Standard output.
    Stdout,
    /// Standard error.
    Stderr,
}

impl fmt::Display for LogStream {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, formatter)
    }
}
