use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs};

use serde_json::{Value, json};
use tempfile::TempDir;

use super::{auth, crowd, header, offline, token};
use crate::connect::auth::exec::is_interactive;
use crate::connect::config::tests::Log;
use crate::connect::config::{ExecPlugin, InteractiveMode};
use crate::error::ErrorKind;

/// A plugin whose script has `$DIR` to write in, and `reply STATUS` to answer with.
pub(super) fn plugin(script: &str) -> (ExecPlugin, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let reply = r#"reply() {
        printf '{"apiVersion":"client.authentication.k8s.io/v1","kind":"ExecCredential","status":%s}' "$1"
    }"#;
    let plugin = ExecPlugin::v1("sh")
        .with_args(["-c", &format!("{reply}\n{script}"), "plugin"])
        .with_env("DIR", folder.path())
        .with_interactive_mode(InteractiveMode::Never);
    (plugin, folder)
}

fn read(folder: &TempDir, name: &str) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap()
}

const COUNTING: &str = r#"printf x >> "$DIR/runs"; runs=$(cat "$DIR/runs")"#;

#[tokio::test(flavor = "multi_thread")]
async fn a_crowd_of_calls_or_of_401s_runs_the_plugin_once() {
    let (plugin, folder) = plugin(&format!(r#"{COUNTING}; reply "{{\"token\":\"$runs\"}}""#));
    let auth = auth(offline().with_exec_plugin(plugin));
    assert!(!folder.path().join("runs").exists());
    let snapshots = crowd(|| {
        let auth = auth.clone();
        async move { auth.fresh_credentials().await.unwrap() }
    });
    let snapshots = snapshots.await;
    assert!(
        snapshots
            .iter()
            .all(|snapshot| header(snapshot) == "Bearer x")
    );
    let renewals = crowd(|| {
        let (auth, refused) = (auth.clone(), snapshots[0].clone());
        async move { auth.renew(&refused).await.unwrap() }
    });
    assert_eq!(renewals.await, [true; 64]);
    assert_eq!(token(&auth).await.unwrap(), "xx");
    assert_eq!(read(&folder, "runs"), "xx");
}

#[tokio::test]
async fn the_expiry_decides_when_it_runs_again() {
    for (expiry, runs) in [
        (json!("2001-01-01T00:00:00+01:00"), "xx"),
        (json!("2999-01-01T00:00:00.5Z"), "x"),
        (json!("9999-12-31T23:59:59Z"), "x"),
        (json!("0001-01-01T00:00:00Z"), "x"),
        (json!(null), "x"),
    ] {
        let status = json!({"token": "t", "expirationTimestamp": expiry});
        let (plugin, folder) = plugin(&format!("{COUNTING}; reply '{status}'"));
        let auth = auth(offline().with_exec_plugin(plugin));
        for _ in 0..2 {
            assert_eq!(token(&auth).await.unwrap(), "t");
        }
        assert_eq!(read(&folder, "runs"), runs, "{expiry}");
    }
}

#[tokio::test]
async fn it_gets_its_arguments_the_environment_and_the_cluster() {
    let (plugin, folder) = plugin(
        r#"printf '%s|' "$@" "$(pwd -P)" "$CARGO_PKG_NAME" "$PATH" > "$DIR/seen"
        read -r line || printf 'no input' >> "$DIR/seen"
        printf %s "$KUBERNETES_EXEC_INFO" > "$DIR/info"
        reply '{"token":"t"}'"#,
    );
    let plugin = plugin
        .with_args(["a b", "$(id); *", ""])
        .with_env("PATH", "/no/shell/here")
        .with_cluster_info(Value::Null);
    let config = offline()
        .with_exec_plugin(plugin)
        .with_insecure_skip_tls_verify(true)
        .with_tls_server_name("name")
        .with_gzip(false);
    token(&auth(config)).await.unwrap();

    let here = env::current_dir().unwrap();
    let inherited = env::var("CARGO_PKG_NAME").unwrap_or_default();
    let seen = format!(
        "a b|$(id); *||{}|{inherited}|/no/shell/here|no input",
        here.display()
    );
    assert_eq!(read(&folder, "seen"), seen);
    let info: Value = serde_json::from_str(&read(&folder, "info")).unwrap();
    let cluster = json!({
        "server": "https://cluster.invalid",
        "insecure-skip-tls-verify": true,
        "tls-server-name": "name",
        "disable-compression": true,
        "config": null,
    });
    assert_eq!(
        info["spec"],
        json!({"cluster": cluster, "interactive": false})
    );
}

#[tokio::test]
async fn a_failure_is_explained_without_secrets() {
    let log = Log::start();
    for (script, why) in [
        ("echo hunter2; exit 3", "failed with exit status: 3"),
        ("true", "printed nothing"),
        ("echo hunter2", "not an ExecCredential"),
        ("yes hunter2 2>/dev/null", "more than 1 MiB"),
        (
            r#"reply '{"token":"hunter2"}' | sed s/v1/v1beta1/"#,
            "configured apiVersion",
        ),
        ("reply null", "no token and no certificate"),
        (r#"reply '{"token":["hunter2"]}'"#, "status.token"),
        (r#"reply '{"token":"hunter2\n"}'"#, "line break"),
        (r#"reply '{"clientKeyData":"hunter2"}'"#, "only one of"),
        (
            r#"reply '{"clientKeyData":"hunter2","clientCertificateData":"hunter2"}'"#,
            "PEM",
        ),
        (
            r#"reply '{"token":"t","expirationTimestamp":"hunter2"}'"#,
            "RFC 3339",
        ),
    ] {
        let (plugin, _folder) = plugin(script);
        let plugin = plugin.with_args(["hunter2"]).with_env("KEY", "hunter2");
        let config = offline().with_exec_plugin(plugin);
        let error = token(&auth(config.clone())).await.unwrap_err();
        assert_eq!(
            (error.kind(), error.is_retryable()),
            (ErrorKind::Auth, false)
        );
        let shown = format!("{error} {error:?} {config:?} {}", log.take());
        assert!(
            shown.starts_with("exec plugin \"sh\": ") && shown.contains(why),
            "{shown}"
        );
        assert!(!shown.contains("hunter2"), "{shown}");
    }
}

#[tokio::test]
async fn a_missing_plugin_gives_its_install_hint() {
    let folder = tempfile::tempdir().unwrap();
    let plugin = ExecPlugin::v1(folder.path().join("gone")).with_install_hint("Install\nit.");
    let error = token(&auth(offline().with_exec_plugin(plugin))).await;
    let error = error.unwrap_err().to_string();
    assert!(
        error.ends_with("gone\": it was not found. Install it."),
        "{error}"
    );
}

fn signal(signal: &str, pid: &str) -> bool {
    let mut kill = Command::new("sh");
    kill.args(["-c", r#"kill "$0" "$1""#, signal, pid.trim()]);
    kill.stderr(Stdio::null()).status().unwrap().success()
}

#[tokio::test]
async fn a_plugin_that_overruns_is_killed_and_reaped() {
    let (plugin, folder) = plugin(r#"echo $$ > "$DIR/pid"; exec sleep 60"#);
    let config = offline().with_exec_plugin(plugin);
    let auth = auth(config.with_credentials_timeout(Duration::from_secs(2)));
    let error = token(&auth).await.unwrap_err().to_string();
    assert!(error.ends_with("no credentials came within 2s"), "{error}");
    // A zombie would still take the signal.
    assert!(!signal("-0", &read(&folder, "pid")));
}

#[tokio::test]
async fn a_program_that_the_plugin_leaves_running_is_not_waited_for() {
    let (plugin, folder) = plugin(r#"sleep 60 & echo $! > "$DIR/pid"; reply '{"token":"t"}'"#);
    let config = offline().with_exec_plugin(plugin);
    let found = token(&auth(
        config.with_credentials_timeout(Duration::from_secs(20)),
    ))
    .await;
    assert!(signal("-TERM", &read(&folder, "pid")));
    assert_eq!(found.unwrap(), "t");
}

#[test]
fn the_mode_and_the_terminal_decide_who_gets_standard_input() {
    for (mode, expected) in [
        (InteractiveMode::Never, [Some(false), Some(false)]),
        (InteractiveMode::IfAvailable, [Some(false), Some(true)]),
        (InteractiveMode::Always, [None, Some(true)]),
    ] {
        assert_eq!(
            [false, true].map(|terminal| is_interactive(mode, terminal).ok()),
            expected
        );
    }
}
