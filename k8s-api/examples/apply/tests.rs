use crate::options::Options;
use crate::{Fallible, Line, deploy, read};
use clap::Parser;
use k8s_api::Client;
use k8s_api::testing::LocalCluster;
use std::sync::mpsc;

const SHOP: &str = "\
{apiVersion: v1, kind: ConfigMap, metadata: {name: prices}}
---
{apiVersion: v1, kind: Namespace, metadata: {name: shop}}
";

fn parse(line: &str) -> Result<Options, String> {
    Options::try_parse_from(["apply"].into_iter().chain(line.split_whitespace()))
        .map_err(|error| error.to_string())
}

/// What the program prints to stdout and stderr, and how it ends.
async fn run(client: &Client, line: &str, stdin: &str) -> (String, String, Fallible<()>) {
    let options = parse(line).unwrap();
    let (manifest, (sender, lines)) = (read(&options, stdin.as_bytes()).unwrap(), mpsc::channel());
    let end = deploy(client, &manifest, &options, move |line| {
        sender.send(line).unwrap()
    })
    .await;
    let (mut stdout, mut stderr) = (String::new(), String::new());
    for line in lines.try_iter() {
        match line {
            Line::Stdout(text) => stdout += &(text + "\n"),
            Line::Stderr(text) => stderr += &(text + "\n"),
        }
    }
    (stdout, stderr, end)
}

#[tokio::test]
async fn each_object_gets_a_line_and_any_failure_fails_the_run() {
    let cluster = LocalCluster::start().await.unwrap();
    let client = cluster.client();

    let (stdout, _, end) = run(&client, "--dry-run -n shop -", SHOP).await;
    assert!(
        stdout.starts_with("stdin:3: Namespace \"shop\" created (dry run)\n"),
        "{stdout}"
    );
    end.unwrap();

    let (stdout, stderr, end) = run(&client, "--namespace=shop -", SHOP).await;
    assert_eq!(
        stdout,
        "stdin:3: Namespace \"shop\" created\nstdin:1: ConfigMap \"shop/prices\" created\n"
    );
    assert_eq!(stderr, "");
    end.unwrap();

    let misspelled = format!("{SHOP}---\n{{apiVersion: v1, kind: Sevrice, metadata: {{name: a}}}}");
    let (stdout, stderr, end) = run(&client, "-n shop -", &misspelled).await;
    assert_eq!(stdout.matches(" unchanged\n").count(), 2, "{stdout}");
    assert!(
        stderr.starts_with("stdin:5: Sevrice \"a\" failed: "),
        "{stderr}"
    );
    assert_eq!(end.unwrap_err().to_string(), "1 of 3 objects failed");
}

#[test]
fn input_that_is_broken_or_empty_is_refused() {
    let options = parse("-").unwrap();
    for (stdin, expected) in [
        ("a: [", "stdin: invalid YAML at line"),
        ("# none", "no objects"),
    ] {
        let message = read(&options, stdin.as_bytes()).unwrap_err().to_string();
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn mistakes_on_the_command_line_are_named() {
    assert!(
        parse("a --help")
            .unwrap_err()
            .starts_with("Applies objects")
    );
    assert!(parse("--dry-run=server a").unwrap().dry_run.is_some());
    for (line, expected) in [
        ("-R", "<PATHS>"),
        (
            "a --field-manager --dry-run",
            "a value is required for '--field-manager",
        ),
        ("a --dry-run=client", "invalid value 'client'"),
        ("a --namespace=", "a value is required"),
        ("a --prune", "--set <NAME>"),
        ("a --wait 5m", "invalid value '5m'"),
        ("a --delete --diff", "cannot be used with"),
        ("a --validate=maybe", "strict, warn or ignore"),
    ] {
        assert!(parse(line).unwrap_err().contains(expected), "{line}");
    }
}
