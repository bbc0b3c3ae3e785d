//! The command line.

use std::ffi::OsString;
use std::path::PathBuf;

pub const USAGE: &str = "\
usage: convert [--to json|yaml|protobuf] [--untyped] FILE...
  FILE       JSON, YAML or protobuf; - is stdin
  --to       the format to write; JSON, the default, has one object a line
  --untyped  pass JSON and YAML through as they are, not through their kinds' structs";

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Format {
    #[default]
    Json,
    Yaml,
    Protobuf,
}

#[derive(Debug, Default, PartialEq)]
pub struct Options {
    pub format: Format,
    pub is_untyped: bool,
    pub files: Vec<PathBuf>,
}

impl Options {
    /// `None` asks for help.
    pub fn parse(mut arguments: impl Iterator<Item = OsString>) -> Result<Option<Self>, String> {
        let mut options = Self::default();
        while let Some(argument) = arguments.next() {
            match &*argument.to_string_lossy() {
                "-h" | "--help" => return Ok(None),
                "--untyped" => options.is_untyped = true,
                "--to" => {
                    options.format =
                        format(&arguments.next().unwrap_or_default().to_string_lossy())?
                }
                "--" => options.files.extend(arguments.by_ref().map(PathBuf::from)),
                flag if flag.starts_with('-') && flag != "-" => match flag.strip_prefix("--to=") {
                    Some(name) => options.format = format(name)?,
                    None => return Err(format!("unknown option {flag}")),
                },
                _ => options.files.push(PathBuf::from(&argument)),
            }
        }
        if options.files.is_empty() {
            return Err("name a file, or - for stdin".to_owned());
        }
        if options.is_untyped && options.format == Format::Protobuf {
            return Err(
                "protobuf is written from a kind's struct, so leave out --untyped".to_owned(),
            );
        }
        Ok(Some(options))
    }
}

fn format(name: &str) -> Result<Format, String> {
    match name {
        "json" => Ok(Format::Json),
        "yaml" => Ok(Format::Yaml),
        "protobuf" => Ok(Format::Protobuf),
        _ => Err(format!("--to takes json, yaml or protobuf, not {name:?}")),
    }
}
