//! kubectl, as the oracle for the commands that it has too.

use std::ffi::OsStr;
use std::path::PathBuf;
use std::process::{Command, Output, Stdio};
use tokio::io::AsyncWriteExt;

/// Runs a program that has only this `KUBECONFIG`. `line` is split at its spaces.
pub async fn run(
    program: impl AsRef<OsStr>,
    kubeconfig: impl AsRef<OsStr>,
    line: &str,
    stdin: &str,
) -> Output {
    let home = tempfile::tempdir().unwrap();
    let mut command = Command::new(&program);
    command
        .args(line.split(' '))
        .env("KUBECONFIG", kubeconfig)
        .env("HOME", home.path());
    command
        .env("KUBECTL_APPLYSET", "true")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let child = tokio::process::Command::from(command)
        .kill_on_drop(true)
        .spawn();
    let mut child = child.unwrap_or_else(|error| panic!("{:?}: {error}", program.as_ref()));
    // A program that refuses its command line reads nothing.
    let _ = child
        .stdin
        .take()
        .unwrap()
        .write_all(stdin.as_bytes())
        .await;
    child.wait_with_output().await.unwrap()
}

/// The one in `KUBEBUILDER_ASSETS`, or else on `PATH`.
pub fn program() -> PathBuf {
    PathBuf::from(std::env::var_os("KUBEBUILDER_ASSETS").unwrap_or_default()).join("kubectl")
}

/// Its stdout, after it has succeeded.
pub async fn kubectl(kubeconfig: impl AsRef<OsStr>, line: &str, stdin: &str) -> String {
    let output = run(program(), kubeconfig, line, stdin).await;
    assert!(
        output.status.success(),
        "kubectl {line}: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    String::from_utf8(output.stdout).unwrap()
}
