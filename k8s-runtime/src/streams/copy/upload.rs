//! Copies into a container.

use super::{COMPLETE, Copied, CopyCall, at, blocking, failed, failure_of, name_of, pack};
use crate::error::{Error, ErrorKind};
use crate::streams::socket::V5;
use crate::streams::{Process, ProcessReader};
use std::path::MAIN_SEPARATOR;
use tokio::io::AsyncReadExt;

const READY: &str = "ready";

/// Takes the target, the source's name unless only its contents are meant, and a random word. The archive has `item`, and
/// then `complete`. Each move goes by a hidden name, since across volumes it is a copy that can fail. The
/// input is always read to its end, or containerd would never report the exit.
const SCRIPT: &str = r#"set -e
exists() { [ -e "$1" ] || [ -L "$1" ]; }
is_folder() { [ -d "$1" ] && [ ! -L "$1" ]; }
place() {
  if is_folder "$2" && [ -d "$3" ]; then
    for entry in "$2"/* "$2"/.[!.]* "$2"/..?*; do
      if exists "$entry"; then place "$1" "$entry" "$3/${entry##*/}"; fi
    done
  elif exists "$3" && { is_folder "$2" || { [ ! -f "$3" ] && [ ! -L "$3" ]; }; }; then
    echo "$3 is in the way" >&2; exit 1
  elif [ "$1" = check ]; then
    if [ ! -w "${3%/*}/" ]; then echo "${3%/*}/ is not writable" >&2; exit 1; fi
  else
    near=${3%/*}/.k8s-copy-$word.part
    mv "$2" "$near"
    if [ -d "$3" ]; then rm "$3"; fi
    mv -f "$near" "$3"
  fi
}
word=$3 near=
target=$1
if [ -n "$2" ] && [ -d "$target" ]; then target=$target/$2; fi
if [ -d "$target" ]; then home=$target; else home=${target%/*}; fi
stage=$home/.k8s-copy-$word
if [ ! -d "$home/" ]; then echo "the folder $home does not exist" >&2; exit 1; fi
mkdir -m 700 "$stage"
trap 'rm -rf "$stage" ${near:+"$near"}; cat >/dev/null' EXIT
trap 'exit 1' HUP INT PIPE TERM
printf ready
(cd "$stage" && tar xof -)
[ -e "$stage/complete" ]
place check "$stage/item" "$target"
place move "$stage/item" "$target"
printf complete"#;

pub(super) async fn run(copy: CopyCall) -> Result<Copied, Error> {
    let source = copy.local.clone();
    let found = std::fs::metadata(&source).map_err(at(&source))?;
    if !found.is_dir() && !found.is_file() {
        let message = format!("{source:?} is neither a file nor a folder");
        return Err(Error::new(ErrorKind::Io, message));
    }
    let text = source.to_string_lossy().replace(MAIN_SEPARATOR, "/");
    let name = name_of(&text).unwrap_or_default();
    // A file cannot become `folder/`, but a folder can.
    let target = match copy.remote.trim_end_matches('/') {
        trimmed if found.is_dir() && !trimmed.is_empty() => trimmed,
        _ => &copy.remote,
    };
    let random = format!("{:016x}", fastrand::u64(..));
    // `tar` may read on until its input is closed.
    let mut process = Process::open(copy.script(SCRIPT, &[target, name, &random]), &[V5]).await?;
    let (Some(stdin), Some(mut stdout)) = (process.stdin.take(), process.stdout.take()) else {
        return Err(failed("it has no input or output"));
    };
    // So that a wrong target fails before a large archive is sent.
    if says(&mut stdout, READY).await {
        let work = move |archive: &mut _| pack::pack(&source, archive);
        if let Some(copied) = blocking::run(&process, stdin, work).await?
            && says(&mut stdout, COMPLETE).await
        {
            drop(stdout);
            // So that the script has tidied up.
            _ = process.wait().await;
            return Ok(copied);
        }
    } else {
        drop(stdin);
    }
    drop(stdout);
    Err(failure_of(process).await)
}

async fn says(stdout: &mut ProcessReader, word: &str) -> bool {
    let mut said = vec![0; word.len()];
    stdout.read_exact(&mut said).await.is_ok() && said == word.as_bytes()
}
