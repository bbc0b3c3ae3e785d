//! The manual's limits, by the peak memory of a process that does nothing else.

use futures_util::{StreamExt, stream};
use k8s_api::DynamicObject;
use k8s_api::client::{Body, Config, ExecPlugin};
use k8s_api::core::v1::{ConfigMap, Pod};
use k8s_api::deps::http::{Request, Response};
use k8s_api::error::ErrorKind;
use k8s_api::json::{Value, json};
use k8s_api::prelude::*;
use k8s_api::{Error, Quantity};
use k8s_tests::mock::{Mock, Reply};
use std::fmt::Debug;
use std::process::Command;
use std::time::Duration;

const IS_ALONE: &str = "K8S_TEST_IS_ALONE";
/// For a test's runtime and its server.
const SLACK_MIB: usize = 8;

/// Without the pages of the program itself, which only grow.
fn peak_mib() -> usize {
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let [peak, program] = ["VmHWM:", "RssFile:"].map(|name| {
        let (_, rest) = status.split_once(name).unwrap();
        rest.split_whitespace()
            .next()
            .unwrap()
            .parse::<usize>()
            .unwrap()
    });
    peak.saturating_sub(program) >> 10
}

/// Runs the current test again, alone and under a cap, and there has `work` take no more than `mib`.
fn within(mib: usize, work: impl Future<Output = ()>) {
    if std::env::var_os(IS_ALONE).is_some() {
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build();
        let before = peak_mib();
        runtime.unwrap().block_on(work);
        let growth = peak_mib().saturating_sub(before);
        return assert!(growth <= mib + SLACK_MIB, "it took {growth} MiB");
    }
    let capped = format!(r#"ulimit -d {} && exec "$@""#, (1024 + 2 * mib) << 10);
    let output = Command::new("sh")
        .args(["-c", &capped, "sh"])
        .arg(std::env::current_exe().unwrap())
        .args([
            "--include-ignored",
            "--exact",
            std::thread::current().name().unwrap(),
        ])
        .env(IS_ALONE, "1")
        .output()
        .unwrap();
    let said = String::from_utf8_lossy(&output.stdout) + String::from_utf8_lossy(&output.stderr);
    assert!(said.contains("ok. 1 passed"), "{said}");
}

#[track_caller]
fn assert_refused<T: Debug>(outcome: Result<T, impl std::fmt::Display>, words: &str) {
    let error = outcome.map(drop).unwrap_err().to_string();
    assert!(error.contains(words), "{error}");
}

fn offline() -> Config {
    Config::new("https://cluster.invalid").unwrap()
}

fn serving(
    config: Config,
    answer: impl Fn() -> Response<Body> + Clone + Send + Sync + 'static,
) -> Client {
    let server =
        tower::service_fn(move |_: Request<Body>| std::future::ready(Ok::<_, Error>(answer())));
    Client::from_service(config, server).unwrap()
}

/// A server whose every answer is `start`, and then `repeated` for ever.
fn endless(config: Config, start: &'static str, repeated: &str) -> Client {
    let chunk = repeated.repeat((64 << 10) / repeated.len());
    serving(config, move || {
        let chunks = stream::iter([start.to_owned()]).chain(stream::repeat(chunk.clone()));
        Response::new(Body::from_stream(chunks.map(|chunk| Ok(chunk.into()))))
    })
}

fn maps(client: &Client) -> Api<ConfigMap> {
    client.api::<ConfigMap>().namespace("ns")
}

#[test]
fn an_endless_object() {
    within(64, async {
        let client = endless(offline(), r#"{"data":{"a":""#, "x");
        assert_refused(maps(&client).get("a").await, "over the limit");
    });
}

#[test]
fn an_endless_item() {
    // The bytes, and what was decoded of them.
    within(2 * 64, async {
        let client = endless(offline(), r#"{"items":[{"data":{"a":""#, "x");
        assert_refused(maps(&client).list().await, "over the limit");
    });
}

#[test]
fn an_endless_event() {
    within(64, async {
        let client = endless(offline(), r#"{"type":"ADDED","object":{"data":{"a":""#, "x");
        assert_refused(
            maps(&client).watch().await.unwrap().try_next().await,
            "over the limit",
        );
    });
}

#[test]
fn a_small_answer_that_unpacks_without_end() {
    within(64, async {
        let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
        let mut pack = |text: &[u8]| {
            std::io::Write::write_all(&mut packer, text).unwrap();
            std::io::Write::flush(&mut packer).unwrap();
            std::mem::take(packer.get_mut())
        };
        let (start, more) = (pack(&[b' '; 1 << 16]), pack(&vec![b' '; 1 << 20]));
        let client = serving(offline(), move || {
            let chunks = stream::iter([start.clone()]).chain(stream::repeat(more.repeat(256)));
            let body = Body::from_stream(chunks.map(|chunk| Ok(chunk.into())));
            Response::builder()
                .header("content-encoding", "gzip")
                .body(body)
                .unwrap()
        });
        assert_refused(maps(&client).get("a").await, "over the limit");
    });
}

#[test]
fn an_endless_list_and_an_endless_log() {
    within(2 * 32, async {
        let config = || offline().with_response_size_limit(32 << 20);
        let item = format!("{},", json!({"binaryData": {"a": "AAAA".repeat(10_000)}}));
        assert_refused(
            maps(&endless(config(), r#"{"items":["#, &item))
                .list()
                .await,
            "over the limit",
        );
        let pods = endless(config(), "", "x").api::<Pod>().namespace("ns");
        assert_refused(pods.logs("a").await, "over the limit");
    });
}

#[test]
#[ignore = "takes 4 GiB of memory"]
fn an_endless_log_under_the_default_limit() {
    within(4096, async {
        let pods = endless(offline(), "", "x").api::<Pod>().namespace("ns");
        assert_refused(pods.logs("a").await, "over the limit of 4294967295 bytes");
    });
}

#[test]
fn endless_headers() {
    use super::heads::{over_http1, over_http2, received};
    within(4, async {
        for server in [
            over_http1(usize::MAX, 1),
            over_http1(usize::MAX, 100_000),
            over_http2(usize::MAX),
        ] {
            assert_eq!(
                received(server).await.unwrap_err().kind(),
                ErrorKind::Network
            );
        }
    });
}

#[test]
fn an_endless_line_of_a_log() {
    within(2, async {
        let pods = endless(offline(), "", "x").api::<Pod>().namespace("ns");
        let mut lines = pods.logs("a").lines().await.unwrap();
        for _ in 0..100 {
            assert_eq!(lines.try_next().await.unwrap().unwrap().len(), 1 << 20);
        }
    });
}

#[test]
fn a_flood_on_an_output_that_nobody_reads() {
    use tokio_tungstenite::tungstenite::Message;
    within(4, async {
        let mut messages = vec![Message::binary(vec![2; 1 << 20]); 200];
        messages.push(Message::binary(&b"\x03{\"status\":\"Success\"}"[..]));
        let pods = crate::streams::sending("v5.channel.k8s.io", messages).await;
        let mut process = pods.exec("a", ["yes"]).spawn().await.unwrap();
        assert_eq!(process.wait().await.unwrap(), 0);
    });
}

#[test]
fn deep_nesting_and_a_huge_quantity() {
    within(8, async {
        let nested = format!(r#"{{"a":{}"#, "[".repeat(1 << 20));
        assert_refused(k8s_api::json::from_str::<DynamicObject>(&nested), "nest");
        assert_refused(
            k8s_api::manifest::read_one::<Value>("- ".repeat(1 << 19)),
            "nest",
        );
        for text in ["9".repeat(1 << 20), "1e2000000000".to_owned()] {
            assert!(text.parse::<Quantity>().is_err());
        }
    });
}

#[test]
fn aliases_of_every_shape() {
    let nested = |open: &str, close: &str| open.repeat(50) + "0" + &close.repeat(50);
    let wide = format!(
        "{{{}}}",
        String::from_iter((0..60).map(|key| format!("{key}: a,")))
    );
    within(128, async {
        for first in [
            nested("{a: ", "}"),
            nested("[", "]"),
            wide,
            "x".repeat(9000),
        ] {
            let [second, third] = ["*a,".repeat(200), "*b,".repeat(2200)];
            let text = format!("a: &a {first}\nb: &b [{second}]\nc: [{third}]\n");
            assert_refused(
                k8s_api::manifest::read_all::<DynamicObject>(text),
                "aliases expand too far",
            );
        }
    });
}

#[test]
fn a_list_whose_items_would_each_get_a_long_type() {
    within(8, async {
        let (long, items) = ("x".repeat(100_000), "{},".repeat(40_000));
        for (version, kind) in [
            (&*long, "Pod"),
            ("v1", &long),
            (&format!("[{long}]"), "Pod"),
        ] {
            let text = format!("apiVersion: {version}\nkind: {kind}List\nitems: [{items}]");
            assert_refused(
                k8s_api::manifest::read_all::<DynamicObject>(text),
                "at most 320 bytes",
            );
        }
    });
}

#[test]
fn a_plugin_that_prints_without_end() {
    within(2, async {
        let client = Client::new(offline().with_exec_plugin(ExecPlugin::v1("yes"))).unwrap();
        assert_eq!(
            maps(&client).list().await.unwrap_err().kind(),
            ErrorKind::Auth
        );
    });
}

#[test]
fn an_issuer_that_answers_without_end() {
    within(4, async {
        let chunk = k8s_api::deps::bytes::Bytes::from(vec![b' '; 1 << 20]);
        let huge = (0..2000).fold(Reply::status(200), |reply, _| reply.chunk(chunk.clone()));
        let issuer = Mock::start(move |_| huge.clone()).await;
        let settings = json!({"idp-issuer-url": issuer.config().server(), "client-id": "c", "refresh-token": "r"});
        let kubeconfig = json!({
            "current-context": "x",
            "contexts": [{"name": "x", "context": {"cluster": "x", "user": "x"}}],
            "clusters": [{"name": "x", "cluster": {"server": "https://cluster.invalid"}}],
            "users": [{"name": "x", "user": {"auth-provider": {"name": "oidc", "config": settings}}}],
        });
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, kubeconfig.to_string()).unwrap();
        let client = Client::new(Config::from_kubeconfig(file.path(), None).unwrap()).unwrap();
        assert_eq!(
            maps(&client).list().await.unwrap_err().kind(),
            ErrorKind::Auth
        );
        assert!(!issuer.take_requests().is_empty());
    });
}

#[test]
fn forty_caches_of_one_map_that_keeps_changing() {
    // They hold 1.2 MB.
    within(8, async {
        let client = serving(offline(), || {
            let events = stream::iter(1..=131).then(|version: u32| async move {
                tokio::task::yield_now().await;
                let marks = json!({"k8s.io/initial-events-end": "true"});
                let metadata = json!({"name": "a", "uid": "u", "resourceVersion": version.to_string(), "annotations": marks});
                let object = json!({"metadata": metadata, "data": {"a": format!("{version:030000}")}});
                let change = if version == 1 { "BOOKMARK" } else { "MODIFIED" };
                Ok(format!("{}\n", json!({"type": change, "object": object})).into())
            });
            Response::new(Body::from_stream(events.chain(stream::pending())))
        });
        let caches = Vec::from_iter((0..40).map(|_| maps(&client).watcher().cache()));
        for cache in &caches {
            while (cache.list().first())
                .is_none_or(|map| map.metadata.resource_version.as_deref() != Some("131"))
            {
                tokio::time::sleep(Duration::from_millis(10)).await;
            }
        }
    });
}
