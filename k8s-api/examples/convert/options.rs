//! The command line.

use std::path::PathBuf;

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub enum Format {
    Json,
    Yaml,
    Protobuf,
}

/// Converts Kubernetes objects between JSON, YAML and protobuf.
#[derive(Debug, PartialEq, clap::Parser)]
pub struct Options {
    /// The format to write. JSON has one object a line
    #[arg(long = "to", default_value = "json")]
    pub format: Format,
    /// Pass JSON and YAML through as they are, not through their kinds' structs
    #[arg(long = "untyped")]
    pub is_untyped: bool,
    /// JSON, YAML or protobuf; - is stdin
    #[arg(required = true)]
    pub files: Vec<PathBuf>,
}
