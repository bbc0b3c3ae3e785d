//! The calls that reach past the API server, to a container, pod, service or node.

use super::raw::{chunks, whole_response};
use super::{Call, CallFuture, HasRequest, Pending, SharedBuilder, call};
use crate::client::{Client, Items, Reader, Response};
use crate::error::{Error, GetError};
use crate::request::{Accept, Payload, Request};
use bytes::Bytes;

/// Reads a container's log. Awaiting it gives all the bytes, which need not be UTF-8.
#[must_use = "a call does nothing until it is awaited"]
pub struct LogCall {
    call: Call<Bytes, GetError>,
}
builder!(LogCall);

impl LogCall {
    pretty_setter!();
    setters! {
        /// The container, if the pod has more than one.
        container(text) => "container";
        /// Whether to go on until the container ends. Read that with [`chunks`](Self::chunks).
        follow(bool) => "follow";
        /// Whether the API server skips checking the kubelet's certificate.
        insecure_skip_tls_verify_backend(bool) => "insecureSkipTLSVerifyBackend";
        /// Stops after about this many bytes.
        limit_bytes(u64) => "limitBytes";
        /// Whether to read the log of the container's last run.
        previous(bool) => "previous";
        /// Begins this many seconds ago.
        since_seconds(u64) => "sinceSeconds";
        /// `All`, `Stdout` or `Stderr`.
        stream(text) => "stream";
        /// Begins this many lines from the end.
        tail_lines(u64) => "tailLines";
        /// Whether each line begins with its time.
        timestamps(bool) => "timestamps";
    }

    /// The log's bytes as they arrive.
    pub async fn chunks(self) -> Result<Items<Bytes>, GetError> {
        let (request, response) = self.call.__pending().clone().open().await?;
        Ok(chunks(request, response))
    }
}

impl SharedBuilder for LogCall {
    fn from_request(client: &Client, request: Request) -> Self {
        Self {
            call: call(client, request, Reader::bytes()),
        }
    }
}

impl IntoFuture for LogCall {
    type Output = Result<Bytes, GetError>;
    type IntoFuture = CallFuture<Self::Output>;

    fn into_future(self) -> Self::IntoFuture {
        self.call.into_future()
    }
}

macro_rules! untyped_call {
    ($(#[$doc:meta])* $name:ident { $($setters:tt)* }) => {
        $(#[$doc])*
        #[must_use = "a call does nothing until it is sent"]
        pub struct $name {
            call: Pending,
        }
        builder!($name);

        impl $name {
            $($setters)*
        }

        impl SharedBuilder for $name {
            fn from_request(client: &Client, mut request: Request) -> Self {
                request.accept = Accept::Anything;
                Self { call: Pending { client: client.clone(), request } }
            }
        }
    };
}

macro_rules! terminal_setters {
    () => {
        setters! {
            /// The container, if the pod has more than one.
            container(text) => "container";
            /// Whether to connect standard input.
            stdin(bool) => "stdin";
            /// Whether to connect standard output.
            stdout(bool) => "stdout";
            /// Whether to connect standard error.
            stderr(bool) => "stderr";
            /// Whether the process has a terminal.
            tty(bool) => "tty";
        }
    };
}

untyped_call! {
    /// The request that runs a command in a container. [`to_request`](super::CallExt::to_request) gives it.
    ExecCall {
        terminal_setters!();

        /// The program and its arguments. No shell reads them.
        pub fn command(mut self, words: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
            self.request_mut().set_query_list("command", words.into_iter().map(|word| word.as_ref().to_owned()));
            self
        }
    }
}

untyped_call! {
    /// The request that attaches to a container's process. [`to_request`](super::CallExt::to_request) gives it.
    AttachCall { terminal_setters!(); }
}

untyped_call! {
    /// The request that connects to a pod's ports. [`to_request`](super::CallExt::to_request) gives it.
    PortForwardCall {
        /// The ports inside the pod.
        pub fn ports(mut self, ports: impl IntoIterator<Item = u16>) -> Self {
            self.request_mut().set_query_list("ports", ports);
            self
        }
    }
}

untyped_call! {
    /// Sends a request through the API server to a pod, service or node.
    ///
    /// Awaiting it gives the backend's response, whatever its status. Only a failure `Status`, which
    /// is how the API server refuses, is an error.
    ProxyCall {
        setters! {
            /// The path, as a query parameter. The `_with_path` operations put it in the URL.
            path(text) => "path";
        }

        /// The body. Give its type with [`header`](super::CallExt::header).
        pub fn body(mut self, body: impl Into<Bytes>) -> Self {
            self.request_mut().body = Some(Payload::opaque(body.into()));
            self
        }
    }
}

impl IntoFuture for ProxyCall {
    type Output = Result<http::Response<Bytes>, Error>;
    type IntoFuture = CallFuture<Self::Output>;

    fn into_future(self) -> Self::IntoFuture {
        let refusal =
            |response: &Response, body: &[u8]| Some(response.refusal(response.status_in(body)?));
        Box::pin(async move {
            let (response, error) = whole_response(self.call, refusal).await?;
            error.map_or(Ok(response), Err)
        })
    }
}
