//! What it costs a webhook to answer the review of a pod, to which it adds a label.

use crate::measure::{Meter, ROUNDS, figures_in, median, row};
use crate::{PODS, pods, workspace};
use futures_util::{StreamExt, stream};
use http_body_util::{BodyExt, Full};
use hyper::body::{Bytes, Incoming};
use hyper::{Request, Response};
use k8s_api::client::Config;
use k8s_api::controller::Manager;
use k8s_api::json::{self, Value, json};
use k8s_api::prelude::*;
use k8s_api::webhook::{Review, Webhooks};
use k8s_api::{ByteString, core::v1 as ours};
use k8s_openapi::api::core::v1 as peer;
use kube::core::admission::{AdmissionRequest, AdmissionResponse, AdmissionReview};
use rustls::pki_types::{CertificateDer, PrivateKeyDer, pem::PemObject};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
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

async fn with_kube(folder: String, address: String) {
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
        let handshake = tls.accept(stream);
        tokio::spawn(async {
            let stream = hyper_util::rt::TokioIo::new(handshake.await.ok()?);
            let service = hyper::service::service_fn(label_with_kube);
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
        _ => tokio::spawn(with_kube(folder, address)),
    };
    std::io::read_to_string(std::io::stdin()).unwrap();
    meter.print(REVIEWS.load(Relaxed));
}

/// As a server sends it for a new pod, which has no status yet.
fn review_of(mut pod: ours::Pod) -> Bytes {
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
    let address = TcpListener::bind("127.0.0.1:0")
        .await
        .unwrap()
        .local_addr()
        .unwrap();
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
    let reviews = Vec::from_iter(pods.into_iter().map(review_of));
    let (mut own, mut peers) = (Vec::new(), Vec::new());
    for _ in 0..ROUNDS {
        own.push(cpu_of("ours", &folder, &reviews).await);
        peers.push(cpu_of("kube", &folder, &reviews).await);
    }
    let microseconds = |seconds| median(seconds) * 1e6 / PODS as f64;
    row("admit", microseconds(own), microseconds(peers));
}
