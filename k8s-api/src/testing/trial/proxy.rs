//! Stands between a run's clients and the server, to keep the journal and to cause the fault.

use super::answers::{conflict, lost, refusal};
use super::fault::{Fault, Mishap};
use super::journal::{Journal, Side, Stray};
use crate::client::Body;
use crate::deps::bytes::Bytes;
use crate::deps::http::header::ACCEPT_ENCODING;
use crate::deps::http::{Method, Request, Response, StatusCode};
use crate::json::{self, Value};
use crate::testing::LocalCluster;
use crate::testing::layer::{Answer, Onward, intercepted};
use crate::testing::target::{parameters, resource_name};
use crate::{Client, Error};
use futures_util::stream;
use k8s_runtime::__private::Address;
use k8s_runtime::connect::lock;
use std::future::pending;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;
use tokio::sync::{mpsc, watch};
use tokio::time::{Instant, sleep_until};

const LAG: Duration = Duration::from_secs(1);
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
    admin: Client,
    sandbox: String,
    is_shared: bool,
    fault: Option<Fault>,
    journal: Mutex<Journal>,
    pub life: watch::Sender<Life>,
}

impl Proxy {
    pub fn new(cluster: &LocalCluster, sandbox: &str, fault: Option<Fault>) -> Arc<Self> {
        Arc::new(Self {
            admin: cluster.client(),
            sandbox: sandbox.to_owned(),
            is_shared: cluster.is_shared,
            fault,
            journal: Mutex::default(),
            life: watch::Sender::default(),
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
        let is_lease = resource == "leases.coordination.k8s.io" && side == Side::Operator;
        let stores_nothing = is_read
            || parameters(uri, "dryRun").next().is_some()
            || resource == "events"
            || PASSED_THROUGH.contains(&&*address.group);
        if stores_nothing {
            return onward.send(request).await;
        }
        if address.namespace.as_ref() != Some(&self.sandbox) {
            let mut journal = self.journal();
            journal.reaches_out = true;
            if self.is_shared {
                journal
                    .trespass
                    .get_or_insert(action(request.method(), &address));
                return Ok(refusal(StatusCode::FORBIDDEN, "Forbidden"));
            }
        }
        if !is_lease {
            return self.write(side, address, request, onward).await;
        }
        let name = address
            .name
            .unwrap_or_else(|| name_in(&body_of(&request)).0);
        self.journal()
            .leases
            .insert((address.namespace.unwrap_or_default(), name));
        onward.send(request).await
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
        let body = body_of(&request);
        let name = address.name.clone().unwrap_or_else(|| name_in(&body).0);
        let mishap = {
            let mut journal = self.journal();
            let write = journal.add(
                side,
                action,
                &path,
                (request.method().clone(), body.clone()),
            );
            match &self.fault {
                Some(Fault::At(mishap, at))
                    if write.as_ref() == Some(at)
                        && (*mishap == Mishap::Away) == (side == Side::Scenario) =>
                {
                    journal.note_strike(name);
                    Some(*mishap)
                }
                _ => None,
            }
        };
        match mishap {
            Some(Mishap::Conflict) => return conflict(&self.admin, &address, &body).await,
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
            self.note_written(address, head.status == StatusCode::CREATED, &answer);
        }
        match mishap {
            Some(Mishap::Crash) => {
                self.life.send_modify(|life| life.ended_by = mishap);
                pending().await
            }
            Some(Mishap::LostAnswer) => Ok(Response::from_parts(head, lost())),
            _ => Ok(Response::from_parts(head, answer.into())),
        }
    }

    fn note_written(&self, mut address: Address, is_new: bool, answer: &[u8]) {
        let is_new = is_new && address.subresource.is_none();
        let ((name, prefix), mut journal) = (name_in(answer), self.journal());
        journal
            .generated
            .extend(prefix.map(|prefix| (name.clone(), prefix)));
        if address.namespace.as_ref() == Some(&self.sandbox) {
            journal
                .created
                .extend(is_new.then(|| (resource_name(&address), name)));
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
                journal.expect_operator_in(lag);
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

fn body_of(request: &Request<Body>) -> Bytes {
    request.body().as_bytes().cloned().unwrap_or_default()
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
