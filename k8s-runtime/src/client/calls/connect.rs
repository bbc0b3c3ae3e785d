//! The calls that open a WebSocket to a container. The module `streams` sends them.

use super::{HasRequest, Pending, SharedBuilder};
use crate::client::Client;
use crate::client::request::Request;
use bytes::Bytes;

macro_rules! stream_call {
    ($(#[$doc:meta])* $name:ident { $($field:ident: $type:ty),* }) => {
        $(#[$doc])*
        ///
        /// To be sent, it needs the feature `pod-streams`.
        #[must_use = "a call does nothing until it is awaited"]
        pub struct $name {
            call: Pending,
            $(pub(crate) $field: $type,)*
        }
        builder!($name { $($field),* });

        impl SharedBuilder for $name {
            fn from_request(client: &Client, request: Request) -> Self {
                Self { call: Pending::untyped(client, request), $($field: Default::default()),* }
            }
        }
    };
}

macro_rules! terminal_setters {
    () => {
        setters! {
            /// The container, if the pod has more than one.
            container(text) => "container";
            /// Whether to connect standard input. By default it is not.
            stdin(bool) => "stdin";
            /// Whether to connect standard output. By default it is.
            stdout(bool) => "stdout";
            /// Whether to connect standard error. By default it is.
            stderr(bool) => "stderr";
            /// Whether the process has a terminal, which merges standard error into standard output.
            tty(bool) => "tty";
        }
    };
}

stream_call! {
    /// Runs a command in a container. Awaiting it gives the output and the exit code.
    ExecCall { input: Option<Bytes> }
}

impl ExecCall {
    terminal_setters!();

    /// The program and its arguments. No shell reads them.
    pub fn command(mut self, words: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let words = words.into_iter().map(|word| word.as_ref().to_owned());
        self.__request_mut().set_query_list("command", words);
        self
    }
}

stream_call! {
    /// Connects to a container's main process. Awaiting it gives the streams.
    AttachCall {}
}

impl AttachCall {
    terminal_setters!();
}

stream_call! {
    /// Connects to a port inside a pod. Awaiting it gives one connection.
    PortForwardCall {}
}

impl PortForwardCall {
    setters! {
        /// The port inside the pod.
        #[doc(alias = "ports")]
        port(u16) => "ports";
    }
}
