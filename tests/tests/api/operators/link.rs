//! A client whose way to the real server can be cut, and whose requests are counted.

use k8s_api::client::{Body, HttpService};
use k8s_api::deps::http::{Method, Request};
use k8s_api::error::ErrorKind;
use k8s_api::{Client, Error};
use std::future::pending;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use tower::{BoxError, ServiceExt};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Fault {
    #[default]
    None,
    Refused,
    RequestsHang,
    /// The server acts on a write, and its answer never comes.
    AnswersHang,
    /// The server acts on one write, and the connection breaks.
    NextAnswerLost,
}

#[derive(Clone, Default)]
pub struct Link {
    fault: Arc<Mutex<Fault>>,
    answered: Arc<AtomicUsize>,
}

impl Link {
    pub fn around(client: &Client) -> (Self, Client) {
        let link = Self::default();
        let layer = tower::layer::layer_fn(|server: HttpService| {
            let link = link.clone();
            tower::service_fn(move |request: Request<Body>| {
                let (link, server) = (link.clone(), server.clone());
                async move {
                    let fault = *link.fault.lock().unwrap();
                    match fault {
                        Fault::Refused => {
                            return Err(Error::new(ErrorKind::Connect, "cut off").into());
                        }
                        Fault::RequestsHang => pending().await,
                        _ => {}
                    }
                    let is_write = request.method() != Method::GET;
                    let answer = server.oneshot(request).await;
                    link.answered.fetch_add(1, Ordering::SeqCst);
                    match fault {
                        Fault::AnswersHang if is_write => pending().await,
                        Fault::NextAnswerLost if is_write => {
                            link.set(Fault::None);
                            Err(BoxError::from("the answer was lost"))
                        }
                        _ => Ok(answer?),
                    }
                }
            })
        });
        let client = client.with_layer(layer);
        (link, client)
    }

    pub fn set(&self, fault: Fault) {
        *self.fault.lock().unwrap() = fault;
    }

    pub fn answered(&self) -> usize {
        self.answered.load(Ordering::SeqCst)
    }
}
