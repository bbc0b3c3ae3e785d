use super::{Options, describe};
use clap::Parser;
use k8s_api::json::{Value, json};
use k8s_api::testing::LocalCluster;
use std::fs;
use std::io::ErrorKind;
use std::net::TcpListener;
use std::path::Path;

fn parse(arguments: &[&str]) -> Result<Options, String> {
    Options::try_parse_from(["config"].iter().chain(arguments)).map_err(|error| error.to_string())
}

async fn run(kubeconfig: &Path, arguments: &[&str]) -> Result<Value, String> {
    let mut options = parse(arguments)?;
    options.kubeconfig = Some(kubeconfig.to_owned());
    describe(&options).await.map_err(|error| error.to_string())
}

#[test]
fn arguments_are_read_or_refused() {
    let expected = Options {
        kubeconfig: Some("my config".into()),
        context: Some("a=b".to_owned()),
        whoami: true,
    };
    let arguments = ["--kubeconfig", "my config", "--context=a=b", "--whoami"];
    assert_eq!(parse(&arguments), Ok(expected));
    assert!(
        parse(&["--help"])
            .unwrap_err()
            .starts_with("Prints the context")
    );
    for (argument, mistake) in [
        ("--context", "a value is required for '--context"),
        ("--whoami=no", "unexpected value 'no' for '--whoami'"),
        ("--token=hunter2", "unexpected argument '--token'"),
    ] {
        let error = parse(&[argument]).unwrap_err();
        assert!(
            error.contains(mistake) && !error.contains("hunter2"),
            "{error}"
        );
    }
}

#[tokio::test]
async fn the_client_is_built_and_nothing_is_sent() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    listener.set_nonblocking(true).unwrap();
    let server = format!("https://{}", listener.local_addr().unwrap());
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("config");
    let text = format!(
        "current-context: main
contexts:
- {{name: main, context: {{cluster: c, user: plugin, namespace: shop}}}}
- {{name: broken, context: {{cluster: c, user: file}}}}
clusters: [{{name: c, cluster: {{server: '{server}', insecure-skip-tls-verify: true}}}}]
users:
- {{name: plugin, user: {{exec: {{apiVersion: client.authentication.k8s.io/v1beta1, command: ./gone}}}}}}
- {{name: file, user: {{tokenFile: gone}}}}"
    );
    fs::write(&path, text).unwrap();

    let expected = json!({"context": "main", "server": server, "namespace": "shop"});
    assert_eq!(run(&path, &[]).await, Ok(expected));
    let error = run(&path, &["--context", "broken"]).await.unwrap_err();
    assert!(error.contains("user \"file\": tokenFile"), "{error}");
    let error = run(&path, &["--whoami"]).await.unwrap_err();
    assert!(error.contains("it was not found"), "{error}");
    assert_eq!(listener.accept().unwrap_err().kind(), ErrorKind::WouldBlock);
}

#[tokio::test]
async fn whoami_asks_the_server() {
    let cluster = LocalCluster::start().await.unwrap();
    let settings = run(cluster.kubeconfig(), &["--whoami"]).await.unwrap();
    assert_eq!(settings["context"], "local");
    assert_eq!(settings["user"], "admin");
    assert_eq!(settings["groups"][0], "system:masters");
}
