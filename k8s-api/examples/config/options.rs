//! The command line.

use std::ffi::OsString;
use std::path::PathBuf;

pub const USAGE: &str = "\
Usage: config [--kubeconfig FILE] [--context NAME] [--whoami]

Prints the context, server and namespace that a client would use, as JSON.

  --kubeconfig FILE  Read this file, and not KUBECONFIG or ~/.kube/config
  --context NAME     Use this context, and not the current one
  --whoami           Ask the server who the user is, and add `user` and `groups`";

#[derive(Debug, Default, PartialEq)]
pub struct Options {
    pub kubeconfig: Option<PathBuf>,
    pub context: Option<String>,
    pub whoami: bool,
}

impl Options {
    /// `None` if the user asked for help.
    pub fn parse(mut arguments: impl Iterator<Item = OsString>) -> Result<Option<Self>, String> {
        let mut options = Self::default();
        while let Some(argument) = arguments.next() {
            let (flag, attached) = match argument.to_str().and_then(|text| text.split_once('=')) {
                Some((flag, value)) => (flag.into(), Some(OsString::from(value))),
                None => (argument.to_string_lossy(), None),
            };
            let is_bare = attached.is_none();
            let value = || {
                let value = attached.or_else(|| arguments.next());
                value.ok_or_else(|| format!("{flag} needs a value"))
            };
            match &*flag {
                "--kubeconfig" => options.kubeconfig = Some(value()?.into()),
                "--context" => options.context = Some(value()?.to_string_lossy().into_owned()),
                "--whoami" if is_bare => options.whoami = true,
                "--whoami" => return Err("--whoami takes no value".to_owned()),
                "--help" | "-h" => return Ok(None),
                _ => return Err(format!("unknown argument {flag:?}")),
            }
        }
        Ok(Some(options))
    }
}
