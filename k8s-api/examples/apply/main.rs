//! Deploys manifests, as `kubectl apply --server-side`, `kubectl diff` and `kubectl delete` do.
//!
//! ```sh
//! cargo run --example apply -- --namespace prod --set shop --prune --diff deploy/
//! cargo run --example apply -- --namespace prod --set shop --prune --wait 300 deploy/
//! ```

mod options;
#[cfg(test)]
mod tests;

use clap::Parser;
use k8s_api::manifest::{ApplyManifestCall, Diff, Manifest, Outcome};
use k8s_api::prelude::*;
use options::Options;
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

type Fallible<T> = Result<T, Box<dyn std::error::Error>>;

enum Line {
    Stdout(String),
    Stderr(String),
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    // The command line may be what fails, so this cannot come from the options.
    let is_diff = std::env::args_os().any(|argument| argument == "--diff");
    let failure = ExitCode::from(if is_diff { 2 } else { 1 });
    match Options::try_parse() {
        Ok(options) => run(&options).await.unwrap_or_else(|cause| {
            print(Line::Stderr(format!("apply: {cause}")));
            failure
        }),
        Err(mistake) => match mistake.print() {
            Ok(()) if !mistake.use_stderr() => ExitCode::SUCCESS,
            _ => failure,
        },
    }
}

async fn run(options: &Options) -> Fallible<ExitCode> {
    let manifest = read(options, io::stdin())?;
    let client = Client::infer().await?;
    if !options.diff {
        deploy(&client, &manifest, options, print).await?;
        return Ok(ExitCode::SUCCESS);
    }
    let diff = diff(&client, &manifest, options).await?;
    write!(io::stdout(), "{diff}")?;
    Ok(ExitCode::from(u8::from(!diff.is_empty())))
}

/// A closed pipe must not stop a deploy halfway.
fn print(line: Line) {
    let _ = match line {
        Line::Stdout(text) => writeln!(io::stdout(), "{text}"),
        Line::Stderr(text) => writeln!(io::stderr(), "{text}"),
    };
}

/// Reads everything first, so that a broken file leaves the cluster untouched.
fn read(options: &Options, mut stdin: impl Read) -> Fallible<Manifest> {
    let mut manifest = Manifest::default();
    for path in &options.paths {
        manifest.extend(if path == Path::new("-") {
            Manifest::from_reader("stdin", &mut stdin)?
        } else if options.recursive {
            Manifest::from_path_recursive(path)?
        } else {
            Manifest::from_path(path)?
        });
    }
    if manifest.entries().is_empty() {
        return Err("there are no objects to apply".into());
    }
    Ok(manifest)
}

/// Calls the setters that applying and deleting both have.
macro_rules! with_shared {
    ($call:expr, $options:expr) => {{
        let mut call = $call;
        if let Some(namespace) = &$options.namespace {
            call = call.namespace(namespace);
        }
        if let Some(name) = &$options.field_manager {
            call = call.field_manager(name);
        }
        if let Some(name) = &$options.set {
            call = call.set(name);
        }
        if let Some(seconds) = $options.wait {
            call = call.wait(Duration::from_secs(seconds));
        }
        if $options.dry_run.is_some() {
            call = call.dry_run();
        }
        if $options.adopt {
            call = call.adopt();
        }
        if $options.delete_contents {
            call = call.delete_contents();
        }
        call
    }};
}

fn apply(client: &Client, manifest: &Manifest, options: &Options) -> ApplyManifestCall {
    let mut call = with_shared!(client.apply_manifest(manifest), options);
    if options.force_conflicts {
        call = call.force();
    }
    if options.prune {
        call = call.prune();
    }
    call.field_validation(options.validate)
}

async fn diff(client: &Client, manifest: &Manifest, options: &Options) -> Fallible<Diff> {
    Ok(apply(client, manifest, options).diff().await?)
}

async fn deploy(
    client: &Client,
    manifest: &Manifest,
    options: &Options,
    print: impl Fn(Line) + Send + Sync + 'static,
) -> Fallible<()> {
    let note = options.dry_run.as_ref().map_or("", |_| " (dry run)");
    let show = move |outcome: &Outcome| {
        // A wait shows the outcome again.
        for warning in (outcome.warnings().iter()).filter(|_| outcome.progress().is_none()) {
            print(Line::Stderr(format!(
                "{} warning: {}",
                outcome.entry(),
                warning.text()
            )));
        }
        print(match outcome.result() {
            Ok(_) => Line::Stdout(format!("{outcome}{note}")),
            Err(_) => Line::Stderr(outcome.to_string()),
        });
    };
    let report = match options.delete {
        true => {
            with_shared!(client.delete_manifest(manifest), options)
                .on_progress(show)
                .await
        }
        false => apply(client, manifest, options).on_progress(show).await,
    };
    let outcomes = report.outcomes();
    match outcomes.iter().filter(|it| it.result().is_err()).count() {
        0 => Ok(()),
        failed => Err(format!("{failed} of {} objects failed", outcomes.len()).into()),
    }
}
