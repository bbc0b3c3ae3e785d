//! The `k8s-specs` command line.

use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::{Args, Parser, Subcommand};
use k8s_runtime::object::yaml::files_at;
use k8s_specs::corrections::Corrections;
use k8s_specs::custom::{self, Document, Module, Rename};
use k8s_specs::docs::Docs;
use k8s_specs::import::{GoSource, Inputs};
use k8s_specs::model::{Model, Release};
use k8s_specs::{declare, descriptions, import};

const MODEL: &str = "specs/model";
const DOCS: &str = "specs/docs";
const CORRECTIONS: &str = "specs/corrections.txt";

/// Writes k8s-api declarations for CRDs, aggregated APIs and Kubernetes itself.
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Args)]
struct Naming {
    /// Give a type another Rust name, such as Uri=StringMatch or v1beta1::Uri=OldMatch; repeat it for more
    #[arg(long = "rename", value_name = "OLD=NEW")]
    renames: Vec<Rename>,
}

#[derive(Subcommand)]
enum Command {
    /// Print a Rust module that declares the kinds of CustomResourceDefinitions
    ///
    /// The module needs only k8s-api. Objects other than CRDs are skipped with a note.
    #[command(
        after_help = "Examples:\n  k8s-specs crd crds/ > src/crds.rs\n  k8s-specs crd --context staging databases.acme.io"
    )]
    Crd {
        /// Read the CRDs from the cluster of this kubeconfig context
        #[arg(long, value_name = "NAME")]
        context: Option<String>,
        /// YAML or JSON files, folders of them, or - for standard input; with --context, names of CRDs
        #[arg(required = true, value_name = "PATH|CRD_NAME")]
        inputs: Vec<PathBuf>,
        #[command(flatten)]
        naming: Naming,
    },
    /// Print a Rust module that declares an aggregated API, from its OpenAPI v3 document
    #[command(
        after_help = "Examples:\n  k8s-specs openapi acme.json > src/acme.rs\n  k8s-specs openapi --context staging metrics.k8s.io/v1beta1"
    )]
    Openapi {
        /// Read the document from the cluster of this kubeconfig context
        #[arg(long, value_name = "NAME")]
        context: Option<String>,
        /// A JSON or YAML file, or - for standard input; with --context, a group and version
        #[arg(value_name = "FILE|GROUP/VERSION")]
        input: PathBuf,
        #[command(flatten)]
        naming: Naming,
    },
    /// Print a file of upstream's descriptions, for k8s-api's docs and your editor
    ///
    /// Set K8S_API_DESCRIPTIONS to the file's absolute path when you build k8s-api.
    #[command(
        after_help = "Examples:\n  kubectl get --raw /openapi/v2 | k8s-specs descriptions - > k8s-descriptions.txt\n  k8s-specs descriptions --context staging > k8s-descriptions.txt"
    )]
    Descriptions {
        /// Read the document from the cluster of this kubeconfig context
        #[arg(long, value_name = "NAME", conflicts_with = "inputs")]
        context: Option<String>,
        /// OpenAPI v2 or v3 documents, or - for standard input; the first to describe an item wins
        #[arg(required_unless_present = "context", value_name = "FILE")]
        inputs: Vec<PathBuf>,
    },
    /// For maintainers: add the next Kubernetes release to the model in specs/model
    ///
    /// Applies specs/corrections.txt. Nothing is written if the release would change what the
    /// model already has, or if a correction no longer applies. Lists the stable items that
    /// specs/docs does not describe.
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
        /// The root of k8s-api's repository
        #[arg(long, default_value = ".", value_name = "DIR")]
        root: PathBuf,
    },
    /// For maintainers: write the declarations from the model, and delete generated files that it no longer gives
    Declare {
        /// Write nothing: list stale, missing and surplus files, and exit with 1 if there are any
        #[arg(long)]
        check: bool,
        /// The root of k8s-api's repository
        #[arg(long, default_value = ".", value_name = "DIR")]
        root: PathBuf,
    },
}

fn main() -> ExitCode {
    run(Cli::parse()).unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::from(2)
    })
}

fn run(Cli { command }: Cli) -> Result<ExitCode> {
    match command {
        Command::Crd {
            context,
            inputs,
            naming,
        } => {
            let documents = crds(context.as_deref(), &inputs)?;
            print(custom::from_crds(&documents, &naming.renames)?)
        }
        Command::Openapi {
            context,
            input,
            naming,
        } => {
            let document = match context {
                Some(context) => Document::get_openapi(&context, &input.to_string_lossy())?,
                None => Document::read_one(&input)?,
            };
            print(custom::from_openapi(&document, &naming.renames)?)
        }
        Command::Descriptions { context, inputs } => {
            let documents = match context {
                Some(context) => Document::get_openapi_v2(&context)?,
                None => inputs
                    .iter()
                    .map(|path| Document::read_one(path))
                    .collect::<Result<_>>()?,
            };
            write_out(&descriptions::write(&documents)?).context("cannot write the descriptions")
        }
        Command::Import {
            release,
            openapi,
            go_sources,
            root,
        } => import_release(
            workspace(&root)?,
            &Inputs {
                release,
                openapi,
                go_sources,
            },
        ),
        Command::Declare { check, root } => write_declarations(workspace(&root)?, check),
    }
}

fn crds(context: Option<&str>, inputs: &[PathBuf]) -> Result<Vec<Document>> {
    if let Some(context) = context {
        let names = inputs
            .iter()
            .map(|name| name.to_string_lossy().into_owned());
        return Document::get_crds(context, &names.collect::<Vec<_>>());
    }
    let mut documents = Vec::new();
    for input in inputs {
        // Editors and macOS leave hidden files beside the real ones.
        let is_wanted = |path: &PathBuf| {
            let name = path.file_name().unwrap_or_default();
            path == input || !name.as_encoded_bytes().starts_with(b".")
        };
        for path in files_at(input, false)?.into_iter().filter(is_wanted) {
            let found = Document::read_all(&path)?;
            if found.is_empty() {
                eprintln!("note: {}: holds no objects", path.display());
            }
            documents.extend(found);
        }
    }
    Ok(documents)
}

fn print(Module { text, notes }: Module) -> Result<ExitCode> {
    notes.iter().for_each(|note| eprintln!("note: {note}"));
    write_out(&text).context("cannot write the module")
}

fn write_out(text: &str) -> std::io::Result<ExitCode> {
    match std::io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error),
        _ => Ok(ExitCode::SUCCESS),
    }
}

fn workspace(root: &Path) -> Result<&Path> {
    ensure!(
        root.join(CORRECTIONS).is_file(),
        "{} has no {CORRECTIONS}: run in the workspace's root, or pass --root",
        root.display()
    );
    Ok(root)
}

fn import_release(root: &Path, inputs: &Inputs) -> Result<ExitCode> {
    let folder = root.join(MODEL);
    let model = if folder.exists() {
        Model::load(&folder)?
    } else {
        Model::default()
    };
    let corrections = Corrections::load(&root.join(CORRECTIONS), inputs.release)?;
    let docs = Docs::load(&root.join(DOCS))?;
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
    for (name, text) in declare::stable_texts(&model, &docs) {
        if text.is_none() {
            println!("{DOCS} lacks {name}");
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn write_declarations(root: &Path, check: bool) -> Result<ExitCode> {
    let docs = Docs::load(&root.join(DOCS))?;
    let changes = declare::changes(&Model::load(&root.join(MODEL))?, &docs, root)?;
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
