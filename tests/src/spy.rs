//! A client that notes what it sends, and the format of each answer.

use crate::format::Format;
use k8s_api::Client;
use k8s_api::client::{Body, HttpService};
use k8s_api::deps::http::{Request, Response};
use std::sync::{Arc, Mutex};
use tower::{ServiceExt, layer::layer_fn, service_fn};

pub struct Spy {
    pub client: Client,
    seen: Arc<Mutex<Vec<(String, Format)>>>,
}

impl Spy {
    pub fn on(client: &Client) -> Self {
        let seen = Arc::new(Mutex::new(Vec::new()));
        let client = client.with_layer(layer_fn(|inner: HttpService| {
            let seen = seen.clone();
            service_fn(move |request: Request<Body>| {
                let (seen, line) = (
                    seen.clone(),
                    format!("{} {}", request.method(), request.uri()),
                );
                inner
                    .clone()
                    .map_response(move |response: Response<Body>| {
                        let label = response.headers().get("content-type");
                        let format = match label.and_then(|label| label.to_str().ok()) {
                            Some(label) if label.contains("protobuf") => Format::Protobuf,
                            _ => Format::Json,
                        };
                        seen.lock().unwrap().push((line.clone(), format));
                        response
                    })
                    .oneshot(request)
            })
        }));
        Self { client, seen }
    }

    /// The method and URI of each request since the last look.
    pub fn take_requests(&self) -> Vec<String> {
        self.seen
            .lock()
            .unwrap()
            .drain(..)
            .map(|(line, _)| line)
            .collect()
    }

    /// The format of each answer since the last look.
    pub fn take_formats(&self) -> Vec<Format> {
        self.seen
            .lock()
            .unwrap()
            .drain(..)
            .map(|(_, format)| format)
            .collect()
    }
}
