//! What this crate's own tests share.

use std::future::poll_fn;
use std::io::{BufRead, BufReader, Read};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::sync::Arc;
use std::thread;

use bytes::Bytes;
use http::{Request, StatusCode};
use serde_json::{Value, json};
use tokio::sync::OnceCell;

use super::Servers;
use crate::client::Client;
use crate::connect::transport::Body;
use crate::error::Error;

/// One cluster for every test that needs none of its own.
pub(crate) async fn shared_cluster() -> &'static Servers {
    static CLUSTER: OnceCell<Servers> = OnceCell::const_new();
    CLUSTER
        .get_or_init(|| async { Servers::start(&Default::default()).await.unwrap() })
        .await
}

pub(crate) fn get(path: &str) -> Request<Bytes> {
    Request::get(path).body(Bytes::new()).unwrap()
}

pub(crate) fn post(path: &str, body: Value) -> Request<Bytes> {
    let request = Request::post(path).header("content-type", "application/json");
    request.body(body.to_string().into()).unwrap()
}

pub(crate) async fn read_all(mut body: Body) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    while let Some(chunk) = poll_fn(|cx| body.poll_chunk(cx)).await {
        bytes.extend_from_slice(&chunk?);
    }
    Ok(bytes)
}

/// Sends a request whose answer is JSON.
pub(crate) async fn call(client: &Client, request: Request<Bytes>) -> (StatusCode, Value) {
    let (head, body) = client.send_once(request).await.unwrap().into_parts();
    (
        head.status,
        serde_json::from_slice(&read_all(body).await.unwrap()).unwrap(),
    )
}

/// The user name that the server sees, or the status that it refuses with.
pub(crate) async fn whoami(client: &Client) -> Result<Value, StatusCode> {
    match call(
        client,
        post(
            "/apis/authentication.k8s.io/v1/selfsubjectreviews",
            json!({}),
        ),
    )
    .await
    {
        (StatusCode::CREATED, review) => Ok(review["status"]["userInfo"]["username"].clone()),
        (status, _) => Err(status),
    }
}

/// Creates a service account in `default`, and returns a token of it.
pub(crate) async fn service_account_token(admin: &Client, name: &str) -> String {
    let accounts = "/api/v1/namespaces/default/serviceaccounts";
    call(admin, post(accounts, json!({"metadata": {"name": name}}))).await;
    let (_, answer) = call(
        admin,
        post(&format!("{accounts}/{name}/token"), json!({"spec": {}})),
    )
    .await;
    answer["status"]["token"].as_str().unwrap().to_owned()
}

/// Listens on loopback, and gives each connection to `handle` on a thread of its own.
pub(crate) fn serve(handle: impl Fn(TcpStream) + Send + Sync + 'static) -> SocketAddr {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    let handle = Arc::new(handle);
    thread::spawn(move || {
        for stream in listener.incoming().flatten() {
            let handle = handle.clone();
            thread::spawn(move || handle(stream));
        }
    });
    address
}

/// Reads the head of an HTTP/1.1 request, or `None` if the connection ends first.
pub(crate) fn read_head(stream: impl Read) -> Option<String> {
    // Unbuffered, to leave what follows the head in the stream.
    let mut reader = BufReader::with_capacity(1, stream);
    let mut head = String::new();
    while !head.ends_with("\r\n\r\n") {
        reader
            .read_line(&mut head)
            .ok()
            .filter(|&length| length > 0)?;
    }
    Some(head)
}
