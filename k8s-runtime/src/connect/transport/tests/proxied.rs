//! Connections through proxies.

use std::fs;
use std::io::Write;

use http::Version;
use serde_json::json;

use super::peers::{Server, as_ca, issue, names, trusted_server};
use super::proxies::TestProxy;
use super::{assert_refused, fetch, fixture};
use crate::client::Client;
use crate::connect::config::{self, Config, Trust};
use crate::error::ErrorKind::{Auth, Tls};
use crate::testing::fixtures::{
    get, read_head, serve, service_account_token, shared_cluster, whoami,
};

const LOGIN: Option<&str> = Some("gull:sea@salt");
pub(super) const WRITTEN_LOGIN: &str = "gull:sea%40salt";
const ENCODED_LOGIN: &str = "Z3VsbDpzZWFAc2FsdA==";

pub(super) fn assert_no_password(shown: &str) {
    assert!(
        !shown.contains("salt") && !shown.contains(ENCODED_LOGIN),
        "{shown}"
    );
}

#[tokio::test]
async fn every_kind_of_proxy_carries_http2_to_every_kind_of_address() {
    let cluster = shared_cluster().await;
    let token = service_account_token(&cluster.client(), "proxied").await;
    let direct = cluster.anonymous_config().with_token(&token);
    let Trust::Authority(cluster_ca) = &direct.connection.trust else {
        panic!("the cluster has a CA");
    };
    let (proxy_ca, proxy_server) = trusted_server();
    let bundle = [cluster_ca.read().unwrap(), proxy_ca.pem().into()].concat();
    for (scheme, proxy) in [
        ("http", TestProxy::http(LOGIN)),
        ("https", TestProxy::https(LOGIN, proxy_server.settings())),
        ("socks5", TestProxy::socks(LOGIN)),
        ("socks5h", TestProxy::socks(LOGIN)),
        // A login that the proxy does not need does no harm.
        ("socks5", TestProxy::socks(None)),
    ] {
        let proxy = proxy.start(&direct).await;
        let loopback = direct.connection.server.host_and_port();
        let ipv6 = loopback.replace("127.0.0.1", "[::1]");
        for host in ["cluster.invalid", &ipv6, &loopback] {
            let mut config = direct
                .clone()
                .with_ca_pem(&*bundle)
                .with_tls_server_name("localhost")
                .with_proxy(format!("{scheme}://{WRITTEN_LOGIN}@{}", proxy.address));
            config.connection.server = config::Server::parse(&format!("https://{host}")).unwrap();
            let client = Client::new(config.clone()).unwrap();
            assert_eq!(
                whoami(&client).await,
                Ok(json!("system:serviceaccount:default:proxied"))
            );
            assert_eq!(
                client.send_once(get("/version")).await.unwrap().version(),
                Version::HTTP_2
            );
            assert_no_password(&format!("{config:?} {client:?}"));
        }
        assert_eq!(
            proxy.targets(),
            ["cluster.invalid:443", &ipv6, &loopback],
            "{scheme}"
        );
        assert!(!proxy.seen().contains(&token) && !proxy.seen().contains("Bearer"));
    }
}

#[tokio::test]
async fn a_kubeconfigs_proxy_url_is_used_and_the_server_is_still_verified() {
    let server = Server::of(&issue("server", None, names(&["api.lanternfish.test"])));
    let proxy = TestProxy::http(LOGIN).start(&server.start()).await;
    let case = fs::read_to_string(fixture("../kubeconfig/ipv6-server-name-proxy/config")).unwrap();
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, case.replace("127.0.0.1:16483", &proxy.address)).unwrap();
    let config = Config::from_kubeconfig(file.path(), None).unwrap();
    assert_refused(
        config.clone(),
        Tls,
        "the server's certificate is not signed by",
    )
    .await;

    let seen = fetch(config.with_ca_pem(server.chain)).await;
    for expected in [
        "GET / HTTP/1.1",
        "host: [::1]:16480",
        "sni=api.lanternfish.test",
        "Bearer tok-petrel",
    ] {
        assert!(seen.contains(expected), "{seen}");
    }
    assert_no_password(&seen);
    assert_eq!(proxy.targets(), ["[::1]:16480"; 2]);
}

#[tokio::test]
async fn plain_http_is_forwarded_by_an_http_proxy_and_tunnelled_by_socks() {
    let echo = serve(|mut stream| {
        let head = read_head(&stream).unwrap();
        write!(stream, "HTTP/1.1 200 OK\r\n\r\n{head}").unwrap();
    });
    let config = Config::new("http://cluster.invalid/prefix").unwrap();
    assert_eq!(
        fetch(
            config
                .clone()
                .with_proxy(format!("http://{WRITTEN_LOGIN}@{echo}"))
        )
        .await,
        format!(
            "GET http://cluster.invalid/prefix/ HTTP/1.1\r\nhost: cluster.invalid\r\n\
             proxy-authorization: Basic {ENCODED_LOGIN}\r\n\r\n"
        )
    );
    let socks = TestProxy::socks(LOGIN)
        .start(&Config::new(format!("http://{echo}")).unwrap())
        .await;
    assert_eq!(
        fetch(config.with_proxy(format!("socks5://{WRITTEN_LOGIN}@{}", socks.address))).await,
        "GET /prefix/ HTTP/1.1\r\nhost: cluster.invalid\r\n\r\n"
    );
    assert_eq!(socks.targets(), ["cluster.invalid:80"]);
}

#[tokio::test]
async fn a_missing_or_wrong_login_is_final() {
    let secure = trusted_server()
        .1
        .start()
        .with_insecure_skip_tls_verify(true);
    let plain = Config::new("http://cluster.invalid").unwrap();
    for (scheme, proxy, config) in [
        ("http", TestProxy::http(LOGIN), &secure),
        ("http", TestProxy::http(LOGIN), &plain),
        ("socks5", TestProxy::socks(LOGIN), &secure),
    ] {
        let address = &proxy.start(&secure).await.address;
        for (login, why) in [("", "wants a login"), ("gull:rock-salt@", "did not accept")] {
            let config = config
                .clone()
                .with_proxy(format!("{scheme}://{login}{address}"));
            let words = format!("through the proxy {scheme}://{address}: the proxy {why}");
            assert_no_password(&format!("{:?}", assert_refused(config, Auth, &words).await));
        }
    }
}

#[tokio::test]
async fn an_https_proxy_is_verified_before_it_gets_the_password() {
    let ca = issue("ca", None, as_ca);
    let server = |hosts| Server::of(&issue("server", Some(&ca), names(hosts)));
    let config = server(&["api.invalid"])
        .start()
        .with_ca_pem(ca.pem())
        .with_tls_server_name("api.invalid");
    let through = async |server: Server| {
        let proxy = TestProxy::https(LOGIN, server.settings())
            .start(&config)
            .await;
        (
            config
                .clone()
                .with_proxy(format!("https://{WRITTEN_LOGIN}@{}", proxy.address)),
            proxy,
        )
    };
    let demanding = Server {
        client_ca: Some(ca.der().clone()),
        ..server(&["127.0.0.1"])
    };
    for (server, words) in [
        (
            Server::of(&issue("stranger", None, |_| {})),
            "the proxy's certificate is not signed by a trusted CA",
        ),
        (
            server(&["other.invalid"]),
            "the proxy's certificate is not valid for 127.0.0.1",
        ),
        (demanding.clone(), "the proxy requires a client certificate"),
    ] {
        let (config, proxy) = through(server).await;
        assert_refused(config, Tls, words).await;
        assert_eq!(proxy.seen(), "");
    }

    // As in kubectl, it may go by tls-server-name, and is offered the client certificate.
    assert!(
        fetch(through(server(&["api.invalid"])).await.0)
            .await
            .starts_with("GET /")
    );
    let client = issue("client", Some(&ca), |_| {});
    let (config, _) = through(demanding).await;
    assert!(
        fetch(config.with_client_certificate_pem(client.pem(), client.key().serialize_pem()))
            .await
            .starts_with("GET /")
    );
}
