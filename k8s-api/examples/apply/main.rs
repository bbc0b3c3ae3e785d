//! Applies manifests on the server, as `kubectl apply --server-side` does.
//!
//! ```sh
//! cargo run --example apply -- --namespace prod --dry-run deploy/
//! ```

mod options;
#[cfg(test)]
mod tests;

use clap::Parser;
use k8s_api::manifest::{Manifest, Report};
use k8s_api::prelude::*;
use options::Options;
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::ExitCode;

type Fallible<T> = Result<T, Box<dyn std::error::Error>>;

#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    match run().await {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) => {
            // With stderr closed there is nobody to tell.
            let _ = writeln!(io::stderr(), "apply: {cause}");
            ExitCode::FAILURE
        }
    }
}

async fn run() -> Fallible<()> {
    let options = Options::try_parse().unwrap_or_else(|mistake| {
        let _ = mistake.print();
        std::process::exit(mistake.use_stderr().into())
    });
    let manifest = read(&options, io::stdin())?;
    let report = apply(&Client::infer().await?, &manifest, &options).await;
    print(&report, &options, io::stdout(), io::stderr())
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

async fn apply(client: &Client, manifest: &Manifest, options: &Options) -> Report {
    let mut call = client
        .apply_manifest(manifest)
        .field_validation(options.validate);
    if let Some(namespace) = &options.namespace {
        call = call.namespace(namespace);
    }
    if let Some(name) = &options.field_manager {
        call = call.field_manager(name);
    }
    if options.force_conflicts {
        call = call.force();
    }
    if options.dry_run.is_some() {
        call = call.dry_run();
    }
    call.await
}

fn print(
    report: &Report,
    options: &Options,
    mut stdout: impl Write,
    mut stderr: impl Write,
) -> Fallible<()> {
    let note = options.dry_run.as_ref().map_or("", |_| " (dry run)");
    let mut failed = 0;
    for outcome in report {
        for warning in outcome.warnings() {
            writeln!(stderr, "{} warning: {}", outcome.entry(), warning.text())?;
        }
        if outcome.result().is_ok() {
            writeln!(stdout, "{outcome}{note}")?;
        } else {
            failed += 1;
            writeln!(stderr, "{outcome}")?;
        }
    }
    match failed {
        0 => Ok(()),
        _ => Err(format!("{failed} of {} objects failed", report.outcomes().len()).into()),
    }
}
