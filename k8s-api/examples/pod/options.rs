//! The command line.

use std::ffi::OsString;

pub const USAGE: &str = "\
usage: pod [-n NAMESPACE] [-c CONTAINER] COMMAND
Works on a pod of the cluster that kubectl would use. Exits with 1 if that fails.
  logs [-f] NAME              print the log; -f follows it
  exec NAME -- PROGRAM...     run a program, with this one's stdin, stdout, stderr and exit code
  forward NAME [LOCAL:]PORT   forward a port on 127.0.0.1; LOCAL 0 picks a free one
  cp NAME:PATH PATH           copy a file or folder out
  cp PATH NAME:PATH           or in";

pub struct Options {
    pub namespace: Option<String>,
    pub container: Option<String>,
    pub pod: String,
    pub command: Command,
}

pub enum Command {
    Logs { follow: bool },
    Exec { words: Vec<String> },
    Forward { local: u16, remote: u16 },
    Download { source: String, target: String },
    Upload { source: String, target: String },
}

impl Options {
    /// `None` asks for help.
    pub fn parse(arguments: impl Iterator<Item = OsString>) -> Result<Option<Self>, String> {
        let texts: Result<Vec<_>, _> = arguments.map(OsString::into_string).collect();
        let mut texts = texts
            .map_err(|text| format!("{text:?} is not UTF-8"))?
            .into_iter();
        let (mut namespace, mut container, mut follow) = (None, None, false);
        let (mut operands, mut words) = (Vec::new(), Vec::new());
        while let Some(text) = texts.next() {
            let mut value = || {
                let value = texts.next().filter(|value| !value.starts_with('-'));
                value.ok_or_else(|| format!("{text} needs a value"))
            };
            match text.as_str() {
                "-h" | "--help" => return Ok(None),
                "-n" | "--namespace" => namespace = Some(value()?),
                "-c" | "--container" => container = Some(value()?),
                "-f" | "--follow" => follow = true,
                "--" => words.extend(texts.by_ref()),
                _ if text.starts_with('-') => return Err(format!("unknown option {text}")),
                _ => operands.push(text),
            }
        }
        let operands = Vec::from_iter(operands.iter().map(String::as_str));
        let (pod, command) = match (&operands[..], follow, words.is_empty()) {
            (&["logs", pod], _, true) => (pod, Command::Logs { follow }),
            (&["exec", pod], false, false) => (pod, Command::Exec { words }),
            (&["forward", pod, ports], false, true) => (pod, forward(ports)?),
            (&["cp", source, target], false, true) => copy(source, target)?,
            _ => return Err("that is none of the commands".to_owned()),
        };
        Ok(Some(Self {
            namespace,
            container,
            pod: pod.to_owned(),
            command,
        }))
    }
}

fn forward(ports: &str) -> Result<Command, String> {
    let (local, remote) = ports.split_once(':').unwrap_or((ports, ports));
    let port = |text: &str| text.parse().map_err(|_| format!("{text:?} is not a port"));
    Ok(Command::Forward {
        local: port(local)?,
        remote: port(remote)?,
    })
}

fn copy<'a>(source: &'a str, target: &'a str) -> Result<(&'a str, Command), String> {
    // As in scp, a slash before the colon makes it a local path.
    let in_pod = |text: &'a str| text.split_once(':').filter(|(pod, _)| !pod.contains('/'));
    match (in_pod(source), in_pod(target)) {
        (Some((pod, source)), None) => {
            let (source, target) = (source.into(), target.into());
            Ok((pod, Command::Download { source, target }))
        }
        (None, Some((pod, target))) => {
            let (source, target) = (source.into(), target.into());
            Ok((pod, Command::Upload { source, target }))
        }
        _ => Err("exactly one of the two paths has to begin with NAME:".to_owned()),
    }
}
