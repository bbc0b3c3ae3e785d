use std::ffi::OsString;

use crate::client::Client;
use crate::connect::config::{Config, Connection, Server};
use crate::error::ErrorKind;

type Variables<'a> = &'a [(&'a str, &'a str)];

/// The proxy as it is printed, `direct`, or the error.
fn chosen(server: &str, proxy_url: Option<&str>, variables: Variables) -> String {
    let environment = |wanted: &str| {
        let found = variables.iter().find(|(name, _)| *name == wanted);
        found.map(|(_, value)| OsString::from(value))
    };
    let mut connection = Connection::to(Server::parse(server).unwrap());
    if let Err(why) = connection.choose_proxy(proxy_url, &environment) {
        return why;
    }
    match connection.proxy() {
        Ok(Some(proxy)) => proxy.to_string(),
        Ok(None) => "direct".to_owned(),
        Err(error) => error.to_string(),
    }
}

#[test]
fn no_proxy_follows_gos_rules() {
    for (list, host, is_direct) in [
        ("", "a.invalid", false),
        (",, ,:443", "a.invalid", false),
        ("*", "a.invalid", true),
        ("b.invalid, * ", "192.0.2.1", true),
        ("a.invalid", "a.invalid", true),
        ("a.invalid", "api.a.invalid", true),
        ("a.invalid", "banana.invalid", false),
        ("api.a.invalid", "a.invalid", false),
        (".a.invalid", "api.a.invalid", true),
        (".a.invalid", "a.invalid", false),
        ("*.a.invalid", "x.api.a.invalid", true),
        ("*.a.invalid", "a.invalid", false),
        ("*a.invalid", "banana.invalid", false),
        ("b.invalid , A.Invalid", "a.INVALID", true),
        ("b.invalid a.invalid", "a.invalid", false),
        ("a.invalid:6443", "a.invalid:6443", true),
        ("a.invalid:6443", "a.invalid", false),
        ("a.invalid:443", "a.invalid", true),
        ("a.invalid", "a.invalid:6443", true),
        ("192.0.2.1", "192.0.2.1:6443", true),
        ("192.0.2.1", "192.0.2.10", false),
        ("192.0.2.1:443", "192.0.2.1:6443", false),
        ("192.0.2.1:6443", "192.0.2.1:6443", true),
        ("2.1,.2.1,192.0.2.*", "192.0.2.1", false),
        ("192.0.2.0/25", "192.0.2.127", true),
        ("192.0.2.0/25", "192.0.2.128", false),
        ("192.0.2.9/24", "192.0.2.1", true),
        ("192.000.002.0/24", "192.0.2.1", true),
        ("192.0.2.0/24", "[::ffff:192.0.2.1]", true),
        ("0.0.0.0/0", "a.invalid", false),
        ("0.0.0.0/0", "[2001:db8::1]", false),
        ("2001:db8::/32", "[2001:db8::1]:6443", true),
        ("2001:DB8:0::1", "[2001:db8::1]", true),
        ("[2001:db8::1]:6443", "[2001:db8::1]:6443", true),
        ("[2001:db8::1]:6443", "[2001:db8::1]", false),
        ("", "localhost:6443", true),
        ("", "127.9.9.9", true),
        ("", "[::1]", true),
        ("", "[::ffff:127.0.0.1]", true),
    ] {
        let variables = [("HTTPS_PROXY", "p.invalid"), ("NO_PROXY", list)];
        let expected = if is_direct {
            "direct"
        } else {
            "http://p.invalid:80"
        };
        assert_eq!(
            chosen(&format!("https://{host}"), None, &variables),
            expected,
            "{host} in {list:?}"
        );
    }
}

#[test]
fn variables_are_chosen_as_in_go() {
    let (secure, plain) = ("https://a.invalid", "http://a.invalid");
    let cgi = ("REQUEST_METHOD", "GET");
    let cases: &[(&str, Variables, &str)] = &[
        (secure, &[], "direct"),
        (
            secure,
            &[("HTTP_PROXY", "p:1"), ("ALL_PROXY", "p:1")],
            "direct",
        ),
        (plain, &[("HTTPS_PROXY", "p:1")], "direct"),
        (plain, &[("http_proxy", "p:1")], "http://p:1"),
        (
            secure,
            &[("https_proxy", "p:1"), ("HTTPS_PROXY", "p:2")],
            "http://p:2",
        ),
        (
            secure,
            &[("https_proxy", "p:1"), ("HTTPS_PROXY", "")],
            "http://p:1",
        ),
        (secure, &[("HTTPS_PROXY", " ")], "direct"),
        (secure, &[("HTTPS_PROXY", "me:secret@p:1/")], "http://p:1"),
        (secure, &[("HTTPS_PROXY", "HTTPS://p")], "https://p:443"),
        (
            secure,
            &[("HTTPS_PROXY", "socks5h://[::1]")],
            "socks5://[::1]:1080",
        ),
        (
            secure,
            &[("HTTPS_PROXY", "p:1"), ("no_proxy", "*")],
            "direct",
        ),
        (
            secure,
            &[("HTTPS_PROXY", "p:1"), ("no_proxy", "*"), ("NO_PROXY", "b")],
            "http://p:1",
        ),
        (
            secure,
            &[("HTTPS_PROXY", "p:x"), ("NO_PROXY", "*")],
            "direct",
        ),
        (
            secure,
            &[("https_proxy", "p:x")],
            "https_proxy has an invalid port",
        ),
        (secure, &[("HTTPS_PROXY", "p:1"), cgi], "http://p:1"),
        (
            plain,
            &[("HTTP_PROXY", "p:1"), cgi],
            "HTTP_PROXY cannot be trusted in a CGI program; choose the proxy in code",
        ),
    ];
    for (server, variables, expected) in cases {
        assert_eq!(chosen(server, None, variables), *expected, "{variables:?}");
    }
}

#[test]
fn proxy_url_ignores_the_variables_and_applies_to_loopback() {
    let variables = [("HTTPS_PROXY", "other:1"), ("NO_PROXY", "*")];
    for server in ["https://a.invalid", "https://127.0.0.1", "http://localhost"] {
        assert_eq!(
            chosen(server, Some("socks5://p:2"), &variables),
            "socks5://p:2"
        );
    }
}

#[test]
fn a_login_is_decoded() {
    for (written, user, password) in [
        ("a%40b:c%3A%2f+d", "a@b", "c:/+d"),
        ("a@b:c:d@e", "a@b", "c:d@e"),
        ("a", "a", ""),
    ] {
        let config = Config::new("https://a.invalid")
            .unwrap()
            .with_proxy(format!("http://{written}@p"));
        let proxy = config.connection.proxy().unwrap().unwrap();
        assert_eq!(proxy.login(), Some(&[user, password].map(Vec::from)));
        assert!(proxy.authorization().unwrap().is_sensitive());
    }
}

#[test]
fn a_bad_url_is_explained_but_not_shown_and_can_be_replaced() {
    let long = format!("socks5://me:{}@p", "8642".repeat(64));
    for (url, why) in [
        ("me:8642@p:1", "must start with"),
        ("socks4://me:8642@p", "must start with"),
        ("http://me:8642/x@p", "must have any /, ? or #"),
        ("http://me:8642#x@p", "must have any /, ? or #"),
        ("http://me:8642@p:99999", "has an invalid port"),
        ("http://me:8642@:1", "has no host"),
        ("http://me:8642@p q", "is not a valid URL"),
        (&long, "has a user name or password over"),
    ] {
        assert!(
            chosen("http://a.invalid", Some(url), &[]).starts_with(&format!("proxy-url {why}")),
            "{url}"
        );
        let config = Config::new("http://a.invalid").unwrap().with_proxy(url);
        let error = Client::new(config.clone()).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Config);
        assert!(
            error
                .to_string()
                .starts_with(&format!("the proxy URL {why}")),
            "{error}"
        );
        assert!(!format!("{error:?} {config:?}").contains("8642"));
        assert!(config.without_proxy().connection.proxy().unwrap().is_none());
    }
}
