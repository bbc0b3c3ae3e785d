//! The example `apply`, as a program.

use super::{map, text, workload};
use k8s_api::json::Value;
use k8s_api::testing::{PodOutcome, Sandbox};
use k8s_tests::cluster::with_controllers;
use k8s_tests::kubectl;
use std::ffi::OsStr;

const APPLY: &str = env!("CARGO_BIN_EXE_apply");

/// The exit code, and stdout and stderr without the namespace.
async fn run(
    program: impl AsRef<OsStr>,
    sandbox: &Sandbox<'_>,
    line: &str,
    objects: &[Value],
) -> (i32, String) {
    let (kubeconfig, namespace) = (with_controllers().await.kubeconfig(), sandbox.namespace());
    let output = kubectl::run(
        program,
        kubeconfig,
        &format!("{line} - -n {namespace}"),
        &text(objects),
    )
    .await;
    let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    (
        output.status.code().unwrap(),
        printed.replace(&format!("{namespace}/"), ""),
    )
}

#[tokio::test]
async fn it_waits_prunes_and_deletes_and_shows_each_step() {
    let sandbox = with_controllers().await.sandbox().await.unwrap();
    let apply = async |line: &str, objects: &[Value]| run(APPLY, &sandbox, line, objects).await;
    let first = [workload("Deployment", "web", "web:1"), map("old", "1")];
    sandbox.pods(|_| PodOutcome::Pending);
    let (code, printed) = apply("--set shop --wait 1", &first).await;
    assert!(
        code == 1 && printed.contains("failed: after 1s, still waiting for"),
        "{printed}"
    );
    assert!(
        printed.contains("\"old\" created\nstdin:1: Deployment \"web\" created, waiting for "),
        "{printed}"
    );

    sandbox.pods(|_| PodOutcome::Ready);
    let second = [workload("Deployment", "web", "web:2")];
    let (code, printed) = apply("--set shop --prune --diff", &second).await;
    assert!(
        code == 1 && printed.contains("\n-kind: ConfigMap\n"),
        "{printed}"
    );
    let (code, printed) = apply("--set shop --prune --wait 40", &second).await;
    assert!(
        code == 0 && printed.ends_with("configured, and ready\nConfigMap \"old\" pruned\n"),
        "{printed}"
    );
    assert_eq!(
        apply("--set shop --prune --diff", &second).await,
        (0, String::new())
    );
    let deleted = "stdin:1: Deployment \"web\" deleted\nSecret \"shop\" deleted\n";
    assert_eq!(
        apply("--set shop --delete --wait 40", &second).await,
        (0, deleted.to_owned())
    );
}

#[tokio::test]
#[ignore = "needs kubectl"]
async fn kubectl_diff_exits_with_the_same_codes() {
    let sandbox = with_controllers().await.sandbox().await.unwrap();
    assert_eq!(
        run(APPLY, &sandbox, "--field-manager kubectl", &[map("a", "1")])
            .await
            .0,
        0
    );
    for (flags, object, expected) in [
        ("", map("a", "1"), 0),
        ("", map("a", "2"), 1),
        ("", map("b", "1"), 1),
        ("", map("Bad!", "1"), 2),
        ("", Value::from("no object"), 2),
        (" --no-such-flag", map("a", "1"), 2),
    ] {
        let objects = [object];
        let ours = run(
            APPLY,
            &sandbox,
            &format!("--diff --field-manager kubectl{flags}"),
            &objects,
        )
        .await;
        let theirs = run(
            kubectl::program(),
            &sandbox,
            &format!("diff --server-side{flags} -f"),
            &objects,
        )
        .await;
        assert_eq!(
            (ours.0, theirs.0),
            (expected, expected),
            "{ours:?} {theirs:?}"
        );
    }
}
