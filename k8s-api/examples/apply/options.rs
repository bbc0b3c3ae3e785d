//! The command line.

use clap::builder::NonEmptyStringValueParser as NonEmpty;
use k8s_api::client::FieldValidation;
use std::path::PathBuf;

/// Applies objects to the cluster that kubectl would use. Exits with 1 if any fails.
#[derive(Debug, clap::Parser)]
pub struct Options {
    /// A YAML or JSON file, or a folder of them; - is stdin
    #[arg(required = true)]
    pub paths: Vec<PathBuf>,
    /// Also read the folders inside a folder
    #[arg(short = 'R', long)]
    pub recursive: bool,
    /// The namespace of the objects; others are refused
    #[arg(short, long, value_parser = NonEmpty::new())]
    pub namespace: Option<String>,
    /// The owner of the applied fields; the default is apply
    #[arg(long, value_parser = NonEmpty::new())]
    pub field_manager: Option<String>,
    /// Take over fields that other managers own
    #[arg(long)]
    pub force_conflicts: bool,
    /// Have the server check the objects, and store nothing
    #[arg(long, num_args = 0..=1, require_equals = true, value_parser = ["server"], default_missing_value = "server")]
    pub dry_run: Option<String>,
    /// The ApplySet that the objects belong to, which a Secret of this name records
    #[arg(long, value_name = "NAME", value_parser = NonEmpty::new())]
    pub set: Option<String>,
    /// Delete the members of the set that the files lack
    #[arg(long, requires = "set")]
    pub prune: bool,
    /// Only show what would change; exits with 1 if anything would, and with 2 on a failure
    #[arg(long)]
    pub diff: bool,
    /// Wait until the objects are ready, and the deleted ones gone
    #[arg(long, value_name = "SECONDS", value_parser = clap::value_parser!(u64).range(1..))]
    pub wait: Option<u64>,
    /// Delete the objects, or with --set the whole set
    #[arg(long, conflicts_with_all = ["diff", "prune", "force_conflicts"])]
    pub delete: bool,
    /// Take over another tool's set, and the members of other sets
    #[arg(long, requires = "set")]
    pub adopt: bool,
    /// Delete a Namespace or CRD even if it holds other objects, which are lost
    #[arg(long)]
    pub delete_contents: bool,
    /// What to do about unknown fields: strict, warn or ignore
    #[arg(long, default_value = "strict", value_parser = validation)]
    pub validate: FieldValidation,
}

fn validation(mode: &str) -> Result<FieldValidation, &'static str> {
    match mode {
        "strict" => Ok(FieldValidation::Strict),
        "warn" => Ok(FieldValidation::Warn),
        "ignore" => Ok(FieldValidation::Ignore),
        _ => Err("write strict, warn or ignore"),
    }
}
