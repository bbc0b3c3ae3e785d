//! The `k8s-specs` command line.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::{Parser, Subcommand};
use k8s_specs::corrections::Corrections;
use k8s_specs::import::{GoSource, Inputs};
use k8s_specs::model::{Model, Release};
use k8s_specs::{declare, import};

const MODEL: &str = "specs/model";
const CORRECTIONS: &str = "specs/corrections.txt";

/// Imports the Kubernetes API model and writes k8s-api's declarations.
#[derive(Parser)]
#[command(version)]
struct Cli {
    /// The workspace's root folder
    #[arg(long, global = true, default_value = ".", value_name = "DIR")]
    root: PathBuf,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Add the next Kubernetes release to the model in specs/model
    ///
    /// Applies specs/corrections.txt. Nothing is written if the release would change what the
    /// model already has, or if a correction no longer applies.
    Import {
        /// The release, such as 1.37; it must follow the model's last one
        release: Release,
        /// The release's OpenAPI 2 document (api/openapi-spec/swagger.json)
        #[arg(long, value_name = "FILE")]
        openapi: PathBuf,
        /// A Go module's tag and folder, such as v0.37.1=src/api
        ///
        /// Give it once for each of api, apimachinery, apiextensions-apiserver, kube-aggregator
        /// and metrics. The folder's go.mod tells which one it is.
        #[arg(long = "go", value_name = "TAG=DIR", required = true)]
        go_sources: Vec<GoSource>,
    },
    /// Write the declarations from the model, and delete generated files that it no longer gives
    Declare {
        /// Write nothing: list stale, missing and surplus files, and exit with 1 if there are any
        #[arg(long)]
        check: bool,
    },
}

fn main() -> ExitCode {
    run(Cli::parse()).unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::from(2)
    })
}

fn run(Cli { root, command }: Cli) -> Result<ExitCode> {
    ensure!(
        root.join(CORRECTIONS).is_file(),
        "{} has no {CORRECTIONS}: run in the workspace's root, or pass --root",
        root.display()
    );
    match command {
        Command::Import {
            release,
            openapi,
            go_sources,
        } => import_release(
            &root,
            &Inputs {
                release,
                openapi,
                go_sources,
            },
        ),
        Command::Declare { check } => write_declarations(&root, check),
    }
}

fn import_release(root: &Path, inputs: &Inputs) -> Result<ExitCode> {
    let folder = root.join(MODEL);
    let model = if folder.exists() {
        Model::load(&folder)?
    } else {
        Model::default()
    };
    let corrections = Corrections::load(&root.join(CORRECTIONS), inputs.release)?;
    let model = import::add_release(model, inputs, &corrections)
        .with_context(|| format!("cannot import Kubernetes {}", inputs.release))?;
    model.save(&folder)?;
    let packages = || model.packages.values();
    println!(
        "Imported Kubernetes {}. The model has {} types and {} operations.",
        inputs.release,
        packages().map(|package| package.types.len()).sum::<usize>(),
        packages()
            .map(|package| package.operations.len())
            .sum::<usize>(),
    );
    Ok(ExitCode::SUCCESS)
}

fn write_declarations(root: &Path, check: bool) -> Result<ExitCode> {
    let changes = declare::changes(&Model::load(&root.join(MODEL))?, root)?;
    if check {
        changes.iter().for_each(|change| println!("{change}"));
        if !changes.is_empty() {
            eprintln!("The declarations differ from the model: run `k8s-specs declare`.");
            return Ok(ExitCode::FAILURE);
        }
    } else {
        changes.iter().try_for_each(|change| change.apply(root))?;
        println!("Files changed: {}.", changes.len());
    }
    Ok(ExitCode::SUCCESS)
}
