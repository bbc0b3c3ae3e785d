//! The command line.

use k8s_api::client::FieldValidation;
use std::ffi::OsString;
use std::path::PathBuf;

pub const USAGE: &str = "\
usage: apply [OPTION]... PATH...
Applies objects to the cluster that kubectl would use. Exits with 1 if any fails.
  PATH                   a YAML or JSON file, or a folder of them; - is stdin
  -R, --recursive        also read the folders inside a folder
  -n, --namespace NAME   the namespace of the objects; others are refused
  --field-manager NAME   the owner of the applied fields; the default is apply
  --force-conflicts      take over fields that other managers own
  --dry-run              have the server check the objects, and store nothing
  --validate MODE        strict (the default), warn or ignore, for unknown fields";

#[derive(Debug, Default, PartialEq)]
pub struct Options {
    pub paths: Vec<PathBuf>,
    pub is_recursive: bool,
    pub namespace: Option<String>,
    pub field_manager: Option<String>,
    pub is_forced: bool,
    pub is_dry_run: bool,
    pub validation: Option<FieldValidation>,
}

impl Options {
    /// `None` asks for help.
    pub fn parse(mut arguments: impl Iterator<Item = OsString>) -> Result<Option<Self>, String> {
        let mut options = Self::default();
        while let Some(argument) = arguments.next() {
            let text = argument.to_string_lossy();
            let (flag, attached) = match text.split_once('=') {
                Some((flag, value)) => (flag, Some(value)),
                None => (&*text, None),
            };
            let mut value = || {
                let next = || arguments.next()?.into_string().ok();
                // A forgotten value must not swallow `--dry-run`.
                (attached.map(str::to_owned).or_else(next))
                    .filter(|value| !value.is_empty() && !value.starts_with('-'))
                    .ok_or_else(|| format!("{flag} needs a value"))
            };
            match (flag, attached) {
                ("-h" | "--help", None) => return Ok(None),
                ("-R" | "--recursive", None) => options.is_recursive = true,
                ("--force-conflicts", None) => options.is_forced = true,
                ("--dry-run", None | Some("server")) => options.is_dry_run = true,
                ("-n" | "--namespace", _) => options.namespace = Some(value()?),
                ("--field-manager", _) => options.field_manager = Some(value()?),
                ("--validate", _) => options.validation = Some(validation(&value()?)?),
                ("--", None) => options.paths.extend(arguments.by_ref().map(PathBuf::from)),
                _ if text.starts_with('-') && text != "-" => {
                    return Err(format!("unknown option {text}"));
                }
                _ => options.paths.push(PathBuf::from(&argument)),
            }
        }
        if options.paths.is_empty() {
            return Err("name a file or a folder, or - for stdin".to_owned());
        }
        Ok(Some(options))
    }
}

fn validation(mode: &str) -> Result<FieldValidation, String> {
    match mode {
        "strict" => Ok(FieldValidation::Strict),
        "warn" => Ok(FieldValidation::Warn),
        "ignore" => Ok(FieldValidation::Ignore),
        _ => Err(format!(
            "--validate takes strict, warn or ignore, not {mode:?}"
        )),
    }
}
