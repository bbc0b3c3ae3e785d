//! Copies out of a container.

use super::{Copied, CopyCall, blocking, failed, failure_of, name_of, unpack};
use crate::error::Error;
use crate::streams::Process;
use crate::streams::socket::{V4, V5};
use tokio::io::AsyncWriteExt;

/// Takes the path, its folder and its last part. A server can drop the end of an output when the process
/// exits before that was read, so this one stays until it is told to go.
const SCRIPT: &str = r#"set -e
if [ -d "$1" ]; then cd "$1"; tar cf - .
elif [ -f "$1" ] && [ ! -s "$1" ] && [ "$(head -c 1 "$1" | wc -c)" -gt 0 ]; then echo "$1 misstates its size" >&2; exit 1
elif [ -f "$1" ]; then cd "$2"; TAR_OPTIONS=--no-unquote tar chf - "./$3"
elif [ -e "$1" ]; then echo "$1 is neither a file nor a folder" >&2; exit 1
else echo "$1 does not exist" >&2; exit 1
fi
printf complete
read -r _"#;

pub(super) async fn run(copy: CopyCall) -> Result<Copied, Error> {
    let (folder, name) = copy.remote.rsplit_once('/').unwrap_or_default();
    let call = copy.script(SCRIPT, &[&copy.remote, &format!("{folder}/"), name]);
    let mut process = Process::open(call, &[V5, V4]).await?;
    let stdout = (process.stdout.take()).ok_or_else(|| failed("it has no output"))?;
    let (target, name) = (copy.local.clone(), name_of(&copy.remote).map(str::to_owned));
    let work = move |archive: &mut _| unpack::unpack(archive, &target, name.as_deref());
    let Some(copied) = blocking::run(&process, stdout, work).await? else {
        return Err(failure_of(process).await);
    };
    if let Some(stdin) = &mut process.stdin {
        // The copy is whole, whatever becomes of the script.
        _ = stdin.write_all(b"\n").await;
        _ = stdin.flush().await;
    }
    Ok(copied)
}
