//! A scripted HTTP/1.1 server on loopback.

use http_body_util::BodyExt;
use hyper::body::{Body, Bytes, Frame, Incoming};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{HeaderMap, Method, Uri};
use hyper_util::rt::TokioIo;
use k8s_api::Client;
use k8s_api::client::Config;
use k8s_api::json::{Value, json};
use std::collections::VecDeque;
use std::io;
use std::pin::Pin;
use std::sync::{Arc, Mutex};
use std::task::{Context, Poll, ready};
use std::time::Duration;
use tokio::net::TcpListener;
use tokio::task::{JoinHandle, JoinSet};
use tokio::time::{Sleep, sleep};

/// Records every request and answers it from a closure. Dropping it closes its connections.
pub struct Mock {
    url: String,
    script: Arc<Mutex<Script>>,
    server: JoinHandle<()>,
}

struct Script {
    answer: Box<dyn FnMut(&Received) -> Reply + Send>,
    received: Vec<Received>,
}

impl Mock {
    pub async fn start(answer: impl FnMut(&Received) -> Reply + Send + 'static) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let script = Arc::new(Mutex::new(Script {
            answer: Box::new(answer),
            received: Vec::new(),
        }));
        let server = tokio::spawn(serve(listener, script.clone()));
        Self {
            url,
            script,
            server,
        }
    }

    /// Gives the replies in order, and a 500 to any request after the last.
    pub async fn replying(replies: impl IntoIterator<Item = Reply>) -> Self {
        let mut replies: VecDeque<Reply> = replies.into_iter().collect();
        Self::start(move |_| {
            replies
                .pop_front()
                .unwrap_or_else(|| Reply::status(500).chunk("the mock has no reply left"))
        })
        .await
    }

    pub fn config(&self) -> Config {
        Config::new(&self.url).unwrap()
    }

    pub fn client(&self) -> Client {
        Client::new(self.config()).unwrap()
    }

    /// The requests since this was last called, oldest first.
    pub fn take_requests(&self) -> Vec<Received> {
        std::mem::take(&mut self.script.lock().unwrap().received)
    }

    /// Like `take_requests`, when there has to be exactly one.
    #[track_caller]
    pub fn take_request(&self) -> Received {
        let mut requests = self.take_requests();
        assert_eq!(requests.len(), 1, "expected one request: {requests:#?}");
        requests.remove(0)
    }
}

impl Drop for Mock {
    fn drop(&mut self) {
        self.server.abort();
    }
}

async fn serve(listener: TcpListener, script: Arc<Mutex<Script>>) {
    let mut connections = JoinSet::new();
    loop {
        let (socket, _) = listener.accept().await.unwrap();
        socket.set_nodelay(true).unwrap();
        let script = script.clone();
        let service = service_fn(move |request| respond(request, script.clone()));
        connections.spawn(http1::Builder::new().serve_connection(TokioIo::new(socket), service));
    }
}

async fn respond(
    request: hyper::Request<Incoming>,
    script: Arc<Mutex<Script>>,
) -> io::Result<hyper::Response<Steps>> {
    let (head, body) = request.into_parts();
    let body = body.collect().await.map_err(io::Error::other)?.to_bytes();
    let received = Received::from(hyper::Request::from_parts(head, body));
    let reply = {
        let mut script = script.lock().unwrap();
        script.received.push(received.clone());
        (script.answer)(&received)
    };
    if let Some(delay) = reply.delay {
        sleep(delay).await;
    }
    let mut response =
        hyper::Response::builder().status(reply.status.ok_or(io::ErrorKind::ConnectionAborted)?);
    for (name, value) in reply.headers {
        response = response.header(name, value.as_bytes());
    }
    Ok(response
        .body(Steps {
            steps: reply.steps,
            pause: None,
            is_flushed: false,
        })
        .unwrap())
}

/// A request as it arrived.
#[derive(Clone, Debug)]
pub struct Received {
    pub method: Method,
    pub uri: Uri,
    pub headers: HeaderMap,
    pub body: Bytes,
}

impl From<hyper::Request<Bytes>> for Received {
    fn from(request: hyper::Request<Bytes>) -> Self {
        let (head, body) = request.into_parts();
        Self {
            method: head.method,
            uri: head.uri,
            headers: head.headers,
            body,
        }
    }
}

impl Received {
    /// The method, path and query as they were sent, such as `GET /api/v1/pods?limit=1`.
    pub fn line(&self) -> String {
        format!("{} {}", self.method, self.uri)
    }

    /// The query's pairs in the order sent, decoded as Go decodes them.
    pub fn query(&self) -> Vec<(String, String)> {
        let pairs = self
            .uri
            .query()
            .into_iter()
            .flat_map(|query| query.split('&'));
        pairs
            .map(|pair| pair.split_once('=').unwrap_or((pair, "")))
            .map(|(name, value)| (decoded(name), decoded(value)))
            .collect()
    }

    /// The first value of a query parameter.
    pub fn parameter(&self, name: &str) -> Option<String> {
        self.query()
            .into_iter()
            .find(|(given, _)| given == name)
            .map(|(_, value)| value)
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.get(name).map(|value| value.to_str().unwrap())
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        k8s_api::deps::serde_json::from_slice(&self.body).expect("the body is JSON")
    }
}

fn decoded(text: &str) -> String {
    let text = text.replace('+', " ");
    let mut pieces = text.split('%');
    let mut bytes = Vec::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        let (digits, rest) = piece.split_at(2);
        bytes.push(u8::from_str_radix(digits, 16).unwrap());
        bytes.extend(rest.bytes());
    }
    String::from_utf8(bytes).unwrap()
}

/// A response. Its body is chunked, unless it is given a `content-length` header.
#[derive(Clone, Default)]
#[must_use]
pub struct Reply {
    delay: Option<Duration>,
    status: Option<u16>,
    headers: Vec<(String, String)>,
    steps: VecDeque<Step>,
}

#[derive(Clone)]
enum Step {
    Chunk(Bytes),
    Pause(Duration),
    Cut,
}

impl Reply {
    /// No headers and, so far, no body.
    pub fn status(code: u16) -> Self {
        Self {
            status: Some(code),
            ..Self::default()
        }
    }

    pub fn json(code: u16, body: &Value) -> Self {
        Self::status(code)
            .header("content-type", "application/json")
            .chunk(body.to_string())
    }

    /// A failure as the API server words it.
    pub fn failure(code: u16, reason: &str, message: &str) -> Self {
        let status = json!({"apiVersion": "v1", "kind": "Status", "status": "Failure", "code": code, "reason": reason, "message": message});
        Self::json(code, &status)
    }

    /// Closes the connection without an answer.
    pub fn hang_up() -> Self {
        Self::default()
    }

    /// Waits before the status line.
    pub fn after(mut self, delay: Duration) -> Self {
        self.delay = Some(delay);
        self
    }

    pub fn header(mut self, name: &str, value: &str) -> Self {
        self.headers.push((name.to_owned(), value.to_owned()));
        self
    }

    /// Adds a piece of the body, which is written on its own.
    pub fn chunk(self, bytes: impl Into<Bytes>) -> Self {
        self.then(Step::Chunk(bytes.into()))
    }

    /// Waits before the next piece.
    pub fn pause(self, duration: Duration) -> Self {
        self.then(Step::Pause(duration))
    }

    /// Leaves the body open and silent, as an idle watch is.
    pub fn stall(self) -> Self {
        self.pause(Duration::MAX)
    }

    /// Closes the connection before the body's end.
    pub fn cut(self) -> Self {
        self.then(Step::Cut)
    }

    fn then(mut self, step: Step) -> Self {
        self.steps.push_back(step);
        self
    }
}

struct Steps {
    steps: VecDeque<Step>,
    pause: Option<Pin<Box<Sleep>>>,
    is_flushed: bool,
}

impl Body for Steps {
    type Data = Bytes;
    type Error = io::Error;

    fn poll_frame(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
    ) -> Poll<Option<io::Result<Frame<Bytes>>>> {
        // hyper flushes when the body is pending. Without that, chunks would merge and a cut would lose them.
        if !std::mem::replace(&mut self.is_flushed, true) {
            context.waker().wake_by_ref();
            return Poll::Pending;
        }
        loop {
            if let Some(pause) = &mut self.pause {
                ready!(pause.as_mut().poll(context));
                self.pause = None;
            }
            match self.steps.pop_front() {
                Some(Step::Pause(duration)) => self.pause = Some(Box::pin(sleep(duration))),
                Some(Step::Chunk(bytes)) => {
                    self.is_flushed = false;
                    return Poll::Ready(Some(Ok(Frame::data(bytes))));
                }
                Some(Step::Cut) => {
                    return Poll::Ready(Some(Err(io::ErrorKind::ConnectionAborted.into())));
                }
                None => return Poll::Ready(None),
            }
        }
    }

    fn is_end_stream(&self) -> bool {
        self.steps.is_empty() && self.pause.is_none()
    }
}
