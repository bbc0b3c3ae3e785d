//! Proxies that refuse, stall or speak something else.

use std::io::{self, Read, Write};
use std::time::Duration;

use super::assert_refused;
use super::proxied::{WRITTEN_LOGIN, assert_no_password};
use crate::connect::config::Config;
use crate::error::ErrorKind::{self, Auth, Connect, Timeout, Tls};
use crate::testing::fixtures::serve;

/// A proxy that gives one answer to each message, and then hangs up or falls silent.
fn scripted(scheme: &str, answers: &[&[u8]], hangs_up: bool) -> Config {
    let answers = Vec::from_iter(answers.iter().map(|answer| answer.to_vec()));
    let address = serve(move |mut stream| {
        for answer in &answers {
            assert!(stream.read(&mut [0; 4096]).unwrap() > 0);
            let _ = stream.write_all(answer);
        }
        if !hangs_up {
            let _ = io::copy(&mut stream, &mut io::sink());
        }
    });
    let config = Config::new("https://cluster.invalid")
        .unwrap()
        .with_insecure_skip_tls_verify(true);
    config.with_proxy(format!("{scheme}://{WRITTEN_LOGIN}@{address}"))
}

#[tokio::test]
async fn only_a_passing_refusal_is_retryable() {
    let mut cases = Vec::new();
    for (status, kind) in [
        (302, ErrorKind::Config),
        (403, ErrorKind::Config),
        (407, Auth),
        (429, Connect),
        (501, ErrorKind::Config),
        (502, Connect),
        (503, Connect),
    ] {
        // It quotes the password, and its body never ends.
        let answer = format!("HTTP/1.1 {status} sea@salt\r\ncontent-length: 999\r\n\r\nsea@salt");
        cases.push((
            scripted("http", &[answer.as_bytes()], false),
            kind,
            format!("(HTTP {status})"),
        ));
    }
    for (code, kind) in [
        (1, Connect),
        (2, ErrorKind::Config),
        (4, Connect),
        (5, Connect),
        (8, ErrorKind::Config),
    ] {
        cases.push((
            scripted("socks5", &[&[5, 0], &[5, code]], false),
            kind,
            format!("(SOCKS reply {code})"),
        ));
    }
    let endless = [b"HTTP/1.1 200 OK\r\nx: ".as_slice(), &[b'x'; 1 << 20]].concat();
    for (scheme, answer, hangs_up, kind, words) in [
        (
            "http",
            b"SSH-2.0\r\n".as_slice(),
            false,
            ErrorKind::Config,
            "is not valid HTTP",
        ),
        (
            "http",
            &endless,
            false,
            ErrorKind::Config,
            "is not valid HTTP",
        ),
        ("http", b"", true, Connect, "the proxy hung up"),
        (
            "https",
            b"HTTP/1.1 400 No\r\n\r\n",
            false,
            Tls,
            "the proxy does not speak TLS",
        ),
        (
            "socks5",
            b"HTTP/1.1 400 No\r\n\r\n",
            false,
            ErrorKind::Config,
            "is not SOCKS5",
        ),
        ("socks5", &[5, 0xff], false, Auth, "another kind of login"),
        ("socks5", &[5], true, Connect, "the proxy hung up"),
    ] {
        cases.push((
            scripted(scheme, &[answer], hangs_up),
            kind,
            words.to_owned(),
        ));
    }
    // Bound, so that the port is ours, but not listening.
    let socket = tokio::net::TcpSocket::new_v4().unwrap();
    socket.bind("127.0.0.1:0".parse().unwrap()).unwrap();
    let closed = format!("http://{WRITTEN_LOGIN}@{}", socket.local_addr().unwrap());
    cases.push((
        cases[0].0.clone().with_proxy(closed),
        Connect,
        "the proxy cannot be reached".to_owned(),
    ));

    for (config, kind, words) in cases {
        let proxy = config.connection.proxy().unwrap().unwrap().to_string();
        let shown = format!("{:?}", assert_refused(config, kind, &words).await);
        assert!(shown.contains(&proxy) && shown.len() < 400, "{shown}");
        assert_no_password(&shown);
    }
}

#[tokio::test]
async fn every_wait_is_inside_the_connect_timeout() {
    let stalls: [(&str, &[&[u8]]); 7] = [
        ("http", &[]),
        ("http", &[b"HTTP/1.1 200 OK\r\n"]),
        ("http", &[b"HTTP/1.1 200 OK\r\n\r\n"]),
        ("https", &[]),
        ("socks5", &[]),
        ("socks5", &[&[5, 2]]),
        ("socks5", &[&[5, 0], &[5, 0, 0, 4, 0]]),
    ];
    for (scheme, answers) in stalls {
        let config =
            scripted(scheme, answers, false).with_connect_timeout(Duration::from_millis(200));
        assert_refused(config, Timeout, "timed out after 200ms").await;
    }
}
