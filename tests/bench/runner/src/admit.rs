//! What it costs a webhook to answer the review of a pod, to which it adds a label.

use crate::measure::{Meter, ROUNDS, figures_in, median, row};
use crate::{PODS, pods, workspace};
use futures_util::{StreamExt, stream};
use http_body_util::{BodyExt, Full};
use hyper::body::{Bytes, Incoming};
use hyper::{Request, Response};
use k8s_api::admissionregistration::v1::MutatingWebhookConfiguration;
use k8s_api::client::Config;
use k8s_api::controller::Manager;
use k8s_api::json::{self, Value, json};
use k8s_api::prelude::*;
use k8s_api::testing::LocalCluster;
use k8s_api::webhook::{Review, Webhooks};
use k8s_api::{ByteString, core::v1 as ours};
use k8s_openapi::api::core::v1 as peer;
use kube::core::admission::{AdmissionRequest, AdmissionResponse, AdmissionReview};
use rustls::pki_types::{CertificateDer, PrivateKeyDer, pem::PemObject};
use std::net::SocketAddr;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::Duration;
use tokio::net::{TcpListener, TcpStream};

const AT_ONCE: usize = 4;
const PATH: &str = "/mutate--v1-pod";

static REVIEWS: AtomicUsize = AtomicUsize::new(0);

async fn with_ours(folder: String, address: String) {
    let label = async |review: Review<ours::Pod>| {
        let mut pod = review.into_object();
        pod.metadata.labels_mut().insert("seen", "yes");
        REVIEWS.fetch_add(1, Relaxed);
        Ok(pod)
    };
    let webhooks = Webhooks::new()
        .mutate(label)
        .certificate_files(folder)
        .listen(address);
    let manager = Manager::new(&Client::offline("default").unwrap(), "bench");
    manager
        .webhooks(webhooks)
        .run_until(std::future::pending())
        .await
        .unwrap();
}

/// As ours does, it changes a typed pod and has the patch worked out.
async fn label_with_kube(request: Request<Incoming>) -> hyper::Result<Response<Full<Bytes>>> {
    let body = request.into_body().collect().await?.to_bytes();
    let review: AdmissionReview<peer::Pod> = serde_json::from_slice(&body).unwrap();
    let mut request: AdmissionRequest<peer::Pod> = review.try_into().unwrap();
    let mut pod = request.object.take().unwrap();
    let before = serde_json::to_value(&pod).unwrap();
    (pod.metadata.labels.get_or_insert_default()).insert("seen".to_owned(), "yes".to_owned());
    REVIEWS.fetch_add(1, Relaxed);
    let patch = json_patch::diff(&before, &serde_json::to_value(&pod).unwrap());
    let review = AdmissionResponse::from(&request)
        .with_patch(patch)
        .unwrap()
        .into_review();
    Ok(Response::new(serde_json::to_vec(&review).unwrap().into()))
}

async fn serve<F>(
    folder: String,
    address: String,
    answer: impl Fn(Request<Incoming>) -> F + Clone + Send + 'static,
) where
    F: Future<Output = hyper::Result<Response<Full<Bytes>>>> + Send,
{
    let certificate = CertificateDer::from_pem_file(Path::new(&folder).join("tls.crt")).unwrap();
    let key = PrivateKeyDer::from_pem_file(Path::new(&folder).join("tls.key")).unwrap();
    #[expect(deprecated, reason = "it takes ring, as ours does")]
    let tls = rustls::ServerConfig::builder()
        .with_no_client_auth()
        .with_single_cert(vec![certificate], key);
    let tls = tokio_rustls::TlsAcceptor::from(Arc::new(tls.unwrap()));
    let listener = TcpListener::bind(address).await.unwrap();
    while let Ok((stream, _)) = listener.accept().await {
        stream.set_nodelay(true).unwrap();
        let (handshake, answer) = (tls.accept(stream), answer.clone());
        tokio::spawn(async {
            let stream = hyper_util::rt::TokioIo::new(handshake.await.ok()?);
            let service = hyper::service::service_fn(answer);
            hyper::server::conn::http1::Builder::new()
                .serve_connection(stream, service)
                .await
                .ok()
        });
    }
}

/// Serves until its standard input ends.
pub async fn probe(contender: &str, folder: &str, address: &str) {
    let (meter, folder, address) = (Meter::start(), folder.to_owned(), address.to_owned());
    match contender {
        "ours" => tokio::spawn(with_ours(folder, address)),
        _ => tokio::spawn(serve(folder, address, label_with_kube)),
    };
    std::io::read_to_string(std::io::stdin()).unwrap();
    meter.print(REVIEWS.load(Relaxed));
}

async fn free_address() -> SocketAddr {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    listener.local_addr().unwrap()
}

/// What a real server sends when these pods are created.
async fn recorded_reviews(pods: &[ours::Pod], folder: &Path) -> Vec<Bytes> {
    let (reviews, address) = (Arc::new(Mutex::new(Vec::new())), free_address().await);
    let recorded = reviews.clone();
    let record = move |request: Request<Incoming>| {
        let recorded = recorded.clone();
        async move {
            let body = request.into_body().collect().await?.to_bytes();
            let uid = &json::from_slice::<Value>(&body).unwrap()["request"]["uid"];
            recorded.lock().unwrap().push(Bytes::copy_from_slice(&body));
            let review = json!({"apiVersion": "admission.k8s.io/v1", "kind": "AdmissionReview", "response": {"uid": uid, "allowed": true}});
            Ok(Response::new(review.to_string().into()))
        }
    };
    let recorder = tokio::spawn(serve(
        folder.display().to_string(),
        address.to_string(),
        record,
    ));
    let cluster = LocalCluster::start().await.unwrap();
    let ca = ByteString::from(std::fs::read(folder.join("tls.crt")).unwrap());
    let hook = json!({"metadata": {"name": "record"}, "webhooks": [{
        "name": "record.acme.io", "sideEffects": "None", "admissionReviewVersions": ["v1"],
        "clientConfig": {"url": format!("https://{address}"), "caBundle": ca.to_base64()},
        "rules": [{"apiGroups": [""], "apiVersions": ["v1"], "resources": ["pods"], "operations": ["CREATE"]}],
    }]});
    let client = cluster.client();
    let hooks = client.api::<MutatingWebhookConfiguration>();
    hooks
        .create(&json::from_value(hook).unwrap())
        .await
        .unwrap();
    // The server takes a moment to notice it.
    tokio::time::sleep(Duration::from_secs(2)).await;
    pods::load(&client, pods).await;
    recorder.abort();
    cluster.stop().await;
    let reviews = std::mem::take(&mut *reviews.lock().unwrap());
    assert_eq!(reviews.len(), pods.len());
    reviews
}

/// The pod as it was written, without a server's defaults and `managedFields`, and with its keys sorted.
fn bare_review_of(mut pod: ours::Pod) -> Bytes {
    pod.status = None;
    let request = json!({
        "uid": "1", "name": pod.name(), "namespace": pod.namespace(), "operation": "CREATE", "dryRun": false,
        "kind": {"group": "", "version": "v1", "kind": "Pod"}, "resource": {"group": "", "version": "v1", "resource": "pods"},
        "userInfo": {"username": "system:serviceaccount:kube-system:replicaset-controller"}, "object": pod, "oldObject": null,
    });
    json!({"apiVersion": "admission.k8s.io/v1", "kind": "AdmissionReview", "request": request})
        .to_string()
        .into()
}

async fn cpu_of(contender: &str, folder: &Path, reviews: &[Bytes]) -> f64 {
    let address = free_address().await;
    let mut probe = Command::new(std::env::current_exe().unwrap());
    probe
        .args(["--admit", contender])
        .arg(folder)
        .arg(address.to_string());
    let probe = probe
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    while TcpStream::connect(address).await.is_err() {
        tokio::time::sleep(Duration::from_millis(10)).await;
    }
    let config = Config::new(format!("https://{address}")).unwrap();
    let client = Client::new(config.with_ca_file(folder.join("tls.crt"))).unwrap();
    let ask = async |review: &Bytes| {
        let answer = client
            .request(Request::post(PATH).body(review.clone()).unwrap())
            .await
            .unwrap();
        let patch = json::from_slice::<Value>(answer.body()).unwrap()["response"]["patch"].take();
        // kube writes its bytes as a list of numbers, which Go reads too.
        let patch = match patch.as_str() {
            Some(text) => ByteString::from_base64(text).unwrap().into_vec(),
            None => serde_json::from_value(patch).unwrap(),
        };
        let expected = json!([{"op": "add", "path": "/metadata/labels/seen", "value": "yes"}]);
        assert_eq!(json::from_slice::<Value>(&patch).unwrap(), expected);
    };
    stream::iter(reviews)
        .for_each_concurrent(AT_ONCE, ask)
        .await;
    figures_in(
        &String::from_utf8(probe.wait_with_output().unwrap().stdout).unwrap(),
        PODS,
    )[0]
}

pub async fn run() {
    let folder = workspace().join("target/admit");
    let pair = rcgen::generate_simple_self_signed(["127.0.0.1".to_owned()]).unwrap();
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join("tls.crt"), pair.cert.pem()).unwrap();
    std::fs::write(folder.join("tls.key"), pair.signing_key.serialize_pem()).unwrap();
    let pods = pods::make(&workspace().join("../make-pods"), PODS, Some(2));
    compare("admit", &folder, &recorded_reviews(&pods, &folder).await).await;
    let bare = Vec::from_iter(pods.into_iter().map(bare_review_of));
    compare("admit-bare", &folder, &bare).await;
}

async fn compare(name: &str, folder: &Path, reviews: &[Bytes]) {
    let (mut own, mut peers) = (Vec::new(), Vec::new());
    for _ in 0..ROUNDS {
        own.push(cpu_of("ours", folder, reviews).await);
        peers.push(cpu_of("kube", folder, reviews).await);
    }
    let microseconds = |seconds| median(seconds) * 1e6 / PODS as f64;
    row(name, microseconds(own), microseconds(peers));
}
