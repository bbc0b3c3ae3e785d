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
