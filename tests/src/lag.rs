//! A client whose watches lag or are down, and whose writes lose their answers.

use http_body_util::BodyExt;
use k8s_api::client::{Body, HttpService};
use k8s_api::deps::http::{Method, Request, Response};
use k8s_api::error::ErrorKind;
use k8s_api::{Client, Error};
use std::sync::{Arc, Mutex};
use std::time::Duration;
use tokio::sync::{mpsc, watch};
use tokio::time::{Instant, sleep_until};
use tower::{ServiceExt, layer::layer_fn, service_fn};

type LosesAnswer = Box<dyn FnMut(&Method) -> bool + Send>;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Watches {
    #[default]
    Prompt,
    Late(Duration),
    /// Events pile up until this changes.
    Paused,
    Down,
}

#[derive(Clone)]
pub struct Lag {
    /// Only the requests for this resource are touched.
    plural: &'static str,
    watches: watch::Sender<Watches>,
    loses_answer: Arc<Mutex<LosesAnswer>>,
}

impl Lag {
    pub fn of(plural: &'static str, client: &Client) -> (Self, Client) {
        let lag = Self {
            plural,
            watches: watch::Sender::default(),
            loses_answer: Arc::new(Mutex::new(Box::new(|_| false))),
        };
        let client = client.with_layer(layer_fn(|server: HttpService| {
            let lag = lag.clone();
            service_fn(move |request| lag.clone().pass(request, server.clone()))
        }));
        (lag, client)
    }

    pub fn set(&self, watches: Watches) {
        self.watches.send_replace(watches);
    }

    /// The server still acts on the writes for which `rule` holds.
    pub fn lose_answers(&self, rule: impl FnMut(&Method) -> bool + Send + 'static) {
        *self.loses_answer.lock().unwrap() = Box::new(rule);
    }

    async fn pass(
        self,
        request: Request<Body>,
        server: HttpService,
    ) -> Result<Response<Body>, Error> {
        let (method, uri) = (request.method().clone(), request.uri().clone());
        if !uri.path().split('/').any(|part| part == self.plural) {
            return server.oneshot(request).await;
        }
        let is_watch = uri
            .query()
            .is_some_and(|query| query.contains("watch=true"));
        if is_watch && *self.watches.borrow() == Watches::Down {
            return Err(down());
        }
        let response = server.oneshot(request).await?;
        if method != Method::GET && self.loses_answer.lock().unwrap()(&method) {
            return Err(Error::from(
                k8s_api::meta::v1::Status::default().with_code(502),
            ));
        }
        Ok(response.map(|body| if is_watch { self.delayed(body) } else { body }))
    }

    fn delayed(&self, mut body: Body) -> Body {
        let (arrive, arrived) = mpsc::unbounded_channel();
        let mut watches = self.watches.subscribe();
        tokio::spawn(async move {
            loop {
                let chunk = tokio::select! {
                    frame = body.frame() => match frame {
                        Some(frame) => frame.map(|frame| frame.into_data().unwrap_or_default()),
                        None => return,
                    },
                    _ = watches.wait_for(|watches| *watches == Watches::Down) => Err(down()),
                    () = arrive.closed() => return,
                };
                let has_failed = chunk.is_err();
                if arrive.send((Instant::now(), chunk)).is_err() || has_failed {
                    return;
                }
            }
        });
        let state = (arrived, self.watches.subscribe());
        Body::from_stream(futures_util::stream::unfold(
            state,
            |(mut arrived, mut watches)| async move {
                let (time, chunk) = arrived.recv().await?;
                let now = *watches
                    .wait_for(|watches| *watches != Watches::Paused)
                    .await
                    .ok()?;
                if let Watches::Late(lag) = now {
                    sleep_until(time + lag).await;
                }
                Some((chunk, (arrived, watches)))
            },
        ))
    }
}

fn down() -> Error {
    Error::new(ErrorKind::Connect, "the watch is cut off")
}
