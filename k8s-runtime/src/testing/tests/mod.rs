use std::collections::BTreeSet;
use std::net::TcpListener;
use std::time::Duration;

use http::StatusCode;
use serde_json::json;

use super::fixtures::{call, get, post, service_account_token, shared_cluster, whoami};
use super::launch::{self, Ports};
use super::{Programs, Servers, Settings};
use crate::client::Client;
use crate::connect::config::Config;
use crate::error::ErrorKind;

#[cfg(target_os = "linux")]
mod cleanup;

const PODS: &str = "/api/v1/namespaces/default/pods";

fn with_arguments(arguments: &[&str]) -> Settings {
    let api_server_args = arguments.iter().map(Into::into).collect();
    Settings {
        api_server_args,
        ..Settings::default()
    }
}

#[test]
fn etcd_is_still_told_of_an_unsupported_processor() {
    let mut command = std::process::Command::new("etcd");
    let names = ["ETCD_NAME", "ETCD_UNSUPPORTED_ARCH", "HOME"].map(Into::into);
    launch::remove_flag_variables(&mut command, names.into_iter());
    assert_eq!(
        Vec::from_iter(command.get_envs()),
        [("ETCD_NAME".as_ref(), None)]
    );
}

#[tokio::test]
async fn pods_can_be_created() {
    let client = shared_cluster().await.client();
    let pod =
        json!({"metadata": {"name": "p"}, "spec": {"containers": [{"name": "c", "image": "i"}]}});
    let (status, answer) = call(&client, post(PODS, pod)).await;
    assert_eq!(status, StatusCode::CREATED, "{answer}");
}

#[tokio::test]
async fn rbac_applies_to_everyone_but_the_admin() {
    let cluster = shared_cluster().await;
    assert_eq!(whoami(&cluster.client()).await, Ok(json!("admin")));
    let token = service_account_token(&cluster.client(), "powerless").await;
    for config in [
        cluster.anonymous_config(),
        cluster.anonymous_config().with_token(token),
    ] {
        let (status, _) = call(&Client::new(config).unwrap(), get(PODS)).await;
        assert_eq!(status, StatusCode::FORBIDDEN);
    }
}

#[tokio::test]
async fn the_openid_endpoints_describe_this_server() {
    let cluster = shared_cluster().await;
    let (client, config) = (cluster.client(), cluster.config());
    let (_, discovery) = call(&client, get("/.well-known/openid-configuration")).await;
    assert_eq!(discovery["issuer"], config.server());
    assert_eq!(
        discovery["jwks_uri"],
        format!("{}/openid/v1/jwks", config.server())
    );
    let (_, keys) = call(&client, get("/openid/v1/jwks")).await;
    assert_eq!(keys["keys"][0]["alg"], "ES256");
}

#[tokio::test]
async fn every_api_can_be_switched_on() {
    let everything = [
        "--runtime-config",
        "api/all=true",
        "--feature-gates",
        "AllAlpha=true,AllBeta=true",
    ];
    let cluster = Servers::start(&with_arguments(&everything)).await.unwrap();
    let (_, groups) = call(&cluster.client(), get("/apis")).await;
    assert!(groups.to_string().contains("v1alpha1"));
}

#[tokio::test]
async fn a_failed_start_shows_the_logs_and_arguments_stay_text() {
    let settings = with_arguments(&["--no such; $(flag)"]);
    let error = Servers::start(&settings).await.unwrap_err().to_string();
    assert!(
        error.contains("kube-apiserver ended with exit status: 1"),
        "{error}"
    );
    assert!(
        error.contains("unknown flag: --no such; $(flag)"),
        "{error}"
    );
}

#[tokio::test]
async fn a_slow_start_times_out() {
    let settings = Settings {
        start_timeout: Duration::ZERO,
        ..Settings::default()
    };
    let error = Servers::start(&settings).await.unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Timeout);
}

#[tokio::test]
async fn a_lost_port_is_replaced() {
    let programs = Programs::find_or_install(false).unwrap();
    let rival = TcpListener::bind("127.0.0.1:0").unwrap();
    let taken = rival.local_addr().unwrap().port();
    let mut attempts = 0;
    let pick_ports = || {
        attempts += 1;
        let free = Ports::free()?;
        Ok(match attempts {
            1 => Ports {
                etcd: taken,
                ..free
            },
            2 => Ports {
                api_server: taken,
                ..free
            },
            _ => free,
        })
    };
    let running = launch::start(&programs, &Settings::default(), pick_ports)
        .await
        .unwrap();
    assert!(attempts >= 3);
    assert_eq!(whoami(&running.access.client).await, Ok(json!("admin")));
}

#[tokio::test]
async fn no_port_of_etcd_answers_without_a_certificate() {
    let log = shared_cluster()
        .await
        .kubeconfig()
        .with_file_name("etcd.log");
    let log = std::fs::read_to_string(log).unwrap();
    let listening = log
        .lines()
        .filter(|line| line.contains("serving") || line.contains("listening"));
    let ports = listening.flat_map(|line| line.split("127.0.0.1:").skip(1));
    let ports = ports.filter_map(|rest| {
        rest.split(|it: char| !it.is_ascii_digit())
            .next()?
            .parse()
            .ok()
    });
    let ports = BTreeSet::<u16>::from_iter(ports.filter(|port| *port != 0));
    assert_eq!(ports.len(), 2, "{log}");
    for (port, scheme) in ports
        .into_iter()
        .flat_map(|port| [(port, "http"), (port, "https")])
    {
        let ca = shared_cluster().await.kubeconfig().with_file_name("ca.crt");
        let stranger = Client::new(
            Config::new(format!("{scheme}://127.0.0.1:{port}"))
                .unwrap()
                .with_ca_file(ca),
        );
        assert!(
            launch::probe(&stranger.unwrap(), "/version").await.is_err(),
            "{scheme} {port}"
        );
    }
}
