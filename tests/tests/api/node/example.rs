//! The example `pod`, as a program.

use super::*;
use k8s_api::rbac::v1::RoleBinding;
use std::fs;
use std::process::{Output, Stdio};
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;
use tokio::process::{Child, Command};

const PROGRAM: &str = env!("CARGO_BIN_EXE_pod");

fn start(scene: &Scene, arguments: &[&str]) -> Child {
    let mut command = Command::new(PROGRAM);
    command.env("KUBECONFIG", variable("K8S_TEST_KUBECONFIG"));
    command
        .args(["-n", &scene.namespace])
        .args(arguments)
        .kill_on_drop(true);
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command.spawn().unwrap()
}

async fn run(scene: &Scene, arguments: &[&str]) -> Output {
    start(scene, arguments).wait_with_output().await.unwrap()
}

#[test]
fn a_wrong_command_line_is_explained() {
    for (line, complaint) in [
        ("", "<COMMAND>"),
        ("exec a ls", "unexpected argument 'ls'"),
        ("exec a --", "<PROGRAM>"),
        ("logs a -n", "a value is required for '--namespace"),
        ("logs a -x", "unexpected argument '-x'"),
        ("forward a 1:65536", "\"65536\" is not a port"),
        ("cp ./a:b c", "exactly one"),
    ] {
        let mut command = std::process::Command::new(PROGRAM);
        let output = command
            .env_clear()
            .args(line.split_whitespace())
            .output()
            .unwrap();
        let stderr = String::from_utf8(output.stderr).unwrap();
        assert!(stderr.contains(complaint), "{line}: {stderr}");
        assert_eq!(output.status.code(), Some(1));
    }
}

on_a_node! {
    async fn exec_passes_the_streams_and_the_exit_code_through() {
        let scene = Scene::idle().await;
        let mut child = start(&scene, &["exec", "a", "--", "sh", "-c", "cat; printf err >&2; exit 7"]);
        let (mut stdin, input) = (child.stdin.take().unwrap(), noise(300_000));
        let feed = async {
            stdin.write_all(&input).await.unwrap();
            drop(stdin);
        };
        let (output, ()) = tokio::join!(child.wait_with_output(), feed);
        let output = output.unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(7), &b"err"[..]));
        assert!(output.stdout == input);

        let mut child = start(&scene, &["exec", "a", "--", "true"]);
        let _still_open = child.stdin.take();
        assert!(child.wait().await.unwrap().success());
        let missing = run(&scene, &["exec", "a", "--", "absent"]).await;
        assert_eq!(missing.status.code(), Some(1));
        assert!(String::from_utf8_lossy(&missing.stderr).contains("not found"));
    }

    async fn logs_forward_and_cp_work() {
        let (scene, local) = (Scene::serving().await, tempfile::tempdir().unwrap());
        scene.sh("echo logged >/proc/1/fd/1").await;
        let mut logs = start(&scene, &["logs", "-f", "a", "-c", "main"]);
        let mut lines = BufReader::new(logs.stdout.take().unwrap()).lines();
        assert_eq!(lines.next_line().await.unwrap().unwrap(), "logged");

        let mut forward = start(&scene, &["forward", "a", "0:80"]);
        let mut lines = BufReader::new(forward.stdout.take().unwrap()).lines();
        let line = lines.next_line().await.unwrap().unwrap();
        let stream = TcpStream::connect(line.split(' ').next().unwrap()).await.unwrap();
        forward::assert_serves_the_page(stream).await;

        let file = local.path().join("page").into_os_string().into_string().unwrap();
        assert!(run(&scene, &["cp", "a:/tmp/index.html", &file]).await.status.success());
        assert_eq!(fs::read(&file).unwrap(), b"hello\n");
        assert!(run(&scene, &["cp", &file, "a:/tmp"]).await.status.success());
        assert_eq!(scene.sh("cat /tmp/page").await, "hello\n");
    }

    async fn inside_a_pod_it_is_the_service_account() {
        // The image has no C library, so this machine's comes along.
        let folders = ["/lib", "/lib64", "/usr/lib"].into_iter().filter(|path| fs::exists(path).unwrap());
        let mounts = folders.map(|path| (path, path)).chain([(PROGRAM, "/pod")]);
        let (volumes, mounts): (Vec<_>, Vec<_>) = (mounts.enumerate())
            .map(|(number, (outside, inside))| {
                let name = format!("host-{number}");
                let mount = json!({"name": name, "mountPath": inside, "readOnly": true});
                (json!({"name": name, "hostPath": {"path": outside}}), mount)
            })
            .unzip();
        let mut spec = pod_spec("echo started; sleep 3600");
        (spec["volumes"], spec["containers"][0]["volumeMounts"]) = (volumes.into(), mounts.into());
        let scene = Scene::with(spec).await;

        let refused = scene.sh("/pod logs a 2>&1 || true").await;
        let account = format!("system:serviceaccount:{}:default", scene.namespace);
        assert!(refused.contains("forbidden") && refused.contains(&account), "{refused}");

        let role = json!({"apiGroup": "rbac.authorization.k8s.io", "kind": "ClusterRole", "name": "edit"});
        let binding = json!({"metadata": {"name": "edit"}, "roleRef": role, "subjects": [{"kind": "User", "name": account}]});
        let bindings = scene.client.api::<RoleBinding>().namespace(&scene.namespace);
        bindings.create(&json::from_value(binding).unwrap()).await.unwrap();
        let allowed = scene.sh("until /pod logs a 2>/dev/null; do sleep 0.2; done; /pod exec a -- echo nested");
        assert_eq!(allowed.await, "started\nnested\n");
    }
}
