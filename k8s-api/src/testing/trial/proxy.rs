//! Stands between a run's clients and the server, to keep the journal and to cause the fault.

use super::fault::{Fault, Mishap};
use super::journal::{Journal, Side, Stray};
use crate::client::Body;
use crate::deps::bytes::Bytes;
use crate::deps::http::header::{ACCEPT_ENCODING, CONTENT_TYPE};
use crate::deps::http::{HeaderValue, Method, Request, Response, StatusCode};
use crate::json::{self, Value, json};
use crate::testing::layer::{Answer, Onward, intercepted};
use crate::testing::target::{parameters, resource_name};
use crate::{Client, Error, ErrorKind};
use futures_util::stream;
use k8s_runtime::__private::Address;
use k8s_runtime::connect::lock;
use std::future::{pending, ready};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;
use tokio::sync::{mpsc, watch};
use tokio::time::{Instant, sleep_until};

pub(super) const LAG: Duration = Duration::from_secs(1);
/// Writes in these groups store nothing, or nothing that is a run's own.
const PASSED_THROUGH: [&str; 4] = [
    "apiextensions.k8s.io",
    "authentication.k8s.io",
    "authorization.k8s.io",
    "events.k8s.io",
];

/// The starts of the operator are numbered. One that has been struck down sends nothing more.
#[derive(Clone, Copy, Default)]
pub(super) struct Life {
    pub number: usize,
    pub ended_by: Option<Mishap>,
}

pub(super) struct Proxy {
    sandbox: String,
    is_shared: bool,
    fault: Option<Fault>,
    journal: Mutex<Journal>,
    pub life: watch::Sender<Life>,
}

impl Proxy {
    pub fn new(sandbox: &str, is_shared: bool, fault: Option<Fault>) -> Arc<Self> {
        let (sandbox, journal, life) = (
            sandbox.to_owned(),
            Mutex::default(),
            watch::Sender::default(),
        );
        Arc::new(Self {
            sandbox,
            is_shared,
            fault,
            journal,
            life,
        })
    }

    pub fn journal(&self) -> MutexGuard<'_, Journal> {
        lock(&self.journal)
    }

    /// For the operator, it serves its present life.
    pub fn client(self: &Arc<Self>, side: Side, client: &Client) -> Client {
        let (proxy, number) = (self.clone(), self.life.borrow().number);
        intercepted(client, move |request, onward| {
            let (proxy, now) = (proxy.clone(), *proxy.life.borrow());
            async move {
                match side == Side::Operator && (now.number != number || now.ended_by.is_some()) {
                    true => pending().await,
                    false => proxy.pass(side, request, onward).await,
                }
            }
        })
    }

    async fn pass(self: Arc<Self>, side: Side, request: Request<Body>, onward: Onward) -> Answer {
        let (uri, is_read) = (request.uri(), request.method().is_safe());
        let Some(address) = Address::of(uri.path()) else {
            return onward.send(request).await;
        };
        let resource = resource_name(&address);
        if is_read && side == Side::Operator && parameters(uri, "watch").any(|it| it != "false") {
            let response = onward.send(request).await?;
            if response.status().is_success() {
                self.journal().note_watch(resource.clone());
            }
            return Ok(match self.fault == Some(Fault::Lag(resource)) {
                true => response.map(|body| self.delayed(body)),
                false => response,
            });
        }
        if resource == "leases.coordination.k8s.io" && side == Side::Operator {
            let lease = address
                .name
                .as_ref()
                .filter(|_| address.namespace.as_ref() == Some(&self.sandbox));
            self.journal().leases.extend(lease.cloned());
            return onward.send(request).await;
        }
        let is_dry_run = parameters(uri, "dryRun").next().is_some();
        match is_read
            || is_dry_run
            || resource == "events"
            || PASSED_THROUGH.contains(&&*address.group)
        {
            true => onward.send(request).await,
            false => self.write(side, address, request, onward).await,
        }
    }

    async fn write(
        &self,
        side: Side,
        address: Address,
        mut request: Request<Body>,
        onward: Onward,
    ) -> Answer {
        let (action, path) = (
            action(request.method(), &address),
            request.uri().path().to_owned(),
        );
        let is_stray = address.namespace.as_ref() != Some(&self.sandbox);
        if is_stray && self.is_shared {
            self.journal().trespass.get_or_insert(action);
            return Ok(refusal(StatusCode::FORBIDDEN, "Forbidden"));
        }
        let body = request.body().as_bytes().cloned().unwrap_or_default();
        let name = address.name.clone().unwrap_or_else(|| name_in(&body).0);
        let mishap = {
            let mut journal = self.journal();
            let write = journal.add(side, action, &path, (request.method().clone(), body));
            match &self.fault {
                Some(Fault::At(mishap, at))
                    if write.as_ref() == Some(at)
                        && (*mishap == Mishap::Away) == (side == Side::Scenario) =>
                {
                    journal.struck = Some(name);
                    Some(*mishap)
                }
                _ => None,
            }
        };
        match mishap {
            Some(Mishap::Conflict) => return Ok(refusal(StatusCode::CONFLICT, "Conflict")),
            Some(Mishap::ServerError) => {
                return Ok(refusal(StatusCode::INTERNAL_SERVER_ERROR, "InternalError"));
            }
            Some(Mishap::Away) => self.life.send_modify(|life| life.ended_by = mishap),
            _ => {}
        }
        request.headers_mut().remove(ACCEPT_ENCODING);
        let (head, mut body) = onward.send(request).await?.into_parts();
        let mut answer = Vec::new();
        while let Some(chunk) = body.next().await {
            answer.extend_from_slice(&chunk?);
        }
        if head.status.is_success() {
            self.note_written(
                address,
                is_stray,
                head.status == StatusCode::CREATED,
                &answer,
            );
        }
        match mishap {
            Some(Mishap::Crash) => {
                self.life.send_modify(|life| life.ended_by = mishap);
                pending().await
            }
            Some(Mishap::LostAnswer) => Ok(Response::from_parts(
                head,
                Body::from_stream(stream::once(ready(Err(lost())))),
            )),
            _ => Ok(Response::from_parts(head, answer.into())),
        }
    }

    fn note_written(&self, mut address: Address, is_stray: bool, is_new: bool, answer: &[u8]) {
        let ((name, prefix), mut journal) = (name_in(answer), self.journal());
        journal
            .generated
            .extend(prefix.map(|prefix| (name.clone(), prefix)));
        if !is_stray {
            journal
                .written
                .entry(resource_name(&address))
                .or_insert(address);
        } else if !address.name.get_or_insert(name).is_empty() {
            let key = format!(
                "{} {:?} {:?}",
                resource_name(&address),
                address.namespace,
                address.name
            );
            let is_new = is_new && address.subresource.is_none();
            journal
                .strays
                .entry(key)
                .or_insert(Stray { address, is_new });
        }
    }

    /// What comes before the scenario begins is prompt, so that the operator starts as usual.
    fn delayed(self: Arc<Self>, mut body: Body) -> Body {
        let (arrive, arrived) = mpsc::unbounded_channel();
        tokio::spawn(async move {
            while let Some(chunk) =
                tokio::select! { chunk = body.next() => chunk, () = arrive.closed() => None }
            {
                let mut journal = self.journal();
                let lag = if journal.has_begun {
                    LAG
                } else {
                    Duration::ZERO
                };
                journal.struck.get_or_insert_default();
                // The run is not over before the operator has had this.
                journal.operator_acted = journal.operator_acted.max(Some(Instant::now() + lag));
                let _ = arrive.send((Instant::now() + lag, chunk));
            }
        });
        Body::from_stream(stream::unfold(arrived, |mut arrived| async move {
            let (due, chunk): (Instant, Result<Bytes, Error>) = arrived.recv().await?;
            sleep_until(due).await;
            Some((chunk, arrived))
        }))
    }
}

fn lost() -> Error {
    Error::new(ErrorKind::Network, "the trial has lost the answer")
}

fn action(method: &Method, address: &Address) -> String {
    let verb = match *method {
        Method::POST => "create".to_owned(),
        Method::PUT => "update".to_owned(),
        _ => method.as_str().to_lowercase(),
    };
    let subresource = address.subresource.iter().flat_map(|name| ["/", name]);
    format!(
        "{verb} {}{}",
        resource_name(address),
        String::from_iter(subresource)
    )
}

/// An object's name, and the prefix from which it was generated.
fn name_in(object: &[u8]) -> (String, Option<String>) {
    let object: Value = json::from_slice(object).unwrap_or_default();
    let [name, prefix] =
        ["name", "generateName"].map(|it| object["metadata"][it].as_str().map(str::to_owned));
    (name.unwrap_or_default(), prefix)
}

fn refusal(code: StatusCode, reason: &str) -> Response<Body> {
    let status = json!({
        "apiVersion": "v1", "kind": "Status", "status": "Failure", "code": code.as_u16(), "reason": reason,
        "message": "the trial has refused this write",
    });
    let mut response = Response::new(status.to_string().into());
    *response.status_mut() = code;
    (response.headers_mut()).insert(CONTENT_TYPE, HeaderValue::from_static("application/json"));
    response
}
