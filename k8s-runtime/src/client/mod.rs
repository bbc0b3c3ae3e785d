//! The client, and the calls that it sends.

#[macro_use]
mod calls;
mod gzip;
mod items;
mod list_reader;
mod reader;
mod response;

pub use calls::*;
pub use items::Items;
pub(crate) use items::Source;
pub use reader::{Codec, ReadWithSerde, Reader, WriteWithSerde};
pub(crate) use reader::{decode, undecodable};
pub(crate) use response::{Response, too_large};

use crate::config::Config;
use crate::error::{Error, ErrorKind};
use crate::request::{Defaults, Request};
use crate::transport::Transport;
use http::HeaderValue;
use http::header::USER_AGENT;
use std::fmt;
use std::pin::Pin;
use std::sync::Arc;
use std::time::Duration;
use tokio::time::Instant;

/// A server gives up on a request after 60 s and says so. This leaves it time to.
const SILENCE_LIMIT: Duration = Duration::from_secs(70);

/// An `async fn` is compiled anew in every crate whose generic code awaits it, with all that it awaits
/// in turn, down to hyper. Behind a box it is compiled once, here.
pub(crate) type Boxed<'a, T> = Pin<Box<dyn Future<Output = Result<T, Error>> + Send + 'a>>;

/// A connection to one cluster. It is cheap to clone, and clones share their connections.
#[derive(Clone)]
pub struct Client(Arc<Shared>);

struct Shared {
    config: Config,
    transport: Transport,
    defaults: Defaults,
    user_agent: HeaderValue,
}

impl Client {
    /// Connects as kubectl would: to the current context of `KUBECONFIG`, or else of `~/.kube/config`.
    pub async fn infer() -> Result<Self, Error> {
        Self::new(Config::infer()?)
    }

    /// Reads and checks the certificates and credentials that `config` names. Sends nothing.
    pub fn new(config: Config) -> Result<Self, Error> {
        let program = program_name();
        let user_agent = HeaderValue::try_from(format!(
            "{program}/unknown k8s-api/{}",
            env!("CARGO_PKG_VERSION")
        ))
        .map_err(|cause| {
            Error::new(ErrorKind::Config, "the User-Agent is not valid").with_source(cause)
        })?;
        let defaults = Defaults {
            field_manager: program,
            is_json_only: config.is_json_only,
            gzip: config.gzip,
        };
        Ok(Self(Arc::new(Shared {
            transport: Transport::new(&config)?,
            config,
            defaults,
            user_agent,
        })))
    }

    /// The settings that this client was made from, which name its server and default namespace.
    pub fn config(&self) -> &Config {
        &self.0.config
    }

    pub(crate) fn transport(&self) -> &Transport {
        &self.0.transport
    }

    pub(crate) fn prepare(&self, request: &Request) -> Result<http::Request<bytes::Bytes>, Error> {
        let mut prepared = request.to_http(&self.0.defaults)?;
        prepared
            .headers_mut()
            .entry(USER_AGENT)
            .or_insert_with(|| self.0.user_agent.clone());
        Ok(prepared)
    }

    /// Sends `request` and waits for the head of the response, whatever its status.
    #[inline(never)]
    pub(crate) fn exchange<'a>(&'a self, request: &'a Request) -> Boxed<'a, Response> {
        Box::pin(self.send_once(request))
    }

    async fn send_once(&self, request: &Request) -> Result<Response, Error> {
        let prepared = self.prepare(request)?;
        let deadline = request
            .timeout
            .and_then(|timeout| Instant::now().checked_add(timeout));
        let patience = request.timeout.unwrap_or(SILENCE_LIMIT);
        match tokio::time::timeout(patience, self.transport().send(prepared)).await {
            Ok(response) => Ok(Response::new(
                response?,
                request,
                self.0.config.limits,
                deadline,
                patience,
            )),
            Err(_) => Err(
                Error::new(ErrorKind::Timeout, format!("no answer within {patience:?}"))
                    .after_sending(),
            ),
        }
    }

    /// Sends `request`, and turns a refusal into its error.
    #[inline(never)]
    pub(crate) fn open<'a>(&'a self, request: &'a Request) -> Boxed<'a, Response> {
        Box::pin(async move {
            let response = self.exchange(request).await?;
            if response.head.status.is_success() {
                Ok(response)
            } else {
                Err(response.into_refusal().await)
            }
        })
    }
}

/// The server takes the field manager of other writes from the User-Agent, up to its first slash.
fn program_name() -> String {
    let path = std::env::args_os().next().map(std::path::PathBuf::from);
    let stem = path
        .as_deref()
        .and_then(std::path::Path::file_stem)
        .unwrap_or_default()
        .to_string_lossy();
    let name: String = stem
        .chars()
        .filter(|letter| letter.is_ascii_alphanumeric() || "-_.".contains(*letter))
        .take(64)
        .collect();
    if name.is_empty() {
        "unknown".to_owned()
    } else {
        name
    }
}

impl AsRef<Self> for Client {
    fn as_ref(&self) -> &Self {
        self
    }
}

impl fmt::Debug for Client {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Client")
            .field("server", &self.0.config.server())
            .finish_non_exhaustive()
    }
}
