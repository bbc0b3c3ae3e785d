//! Programs and folders that do not outlive this process.
//!
//! No destructor runs for a static or after SIGKILL, but the kernel always closes our pipes. So
//! each folder and program is in the care of a small shell, which cleans up when its input ends.

use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, PipeWriter, Read};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};

const LOG_TAIL_LINES: usize = 15;
const LOG_LINE_LENGTH: usize = 400;

/// Makes the folder `$1`, prints a line, and removes the folder at the end of its input.
const KEEP_FOLDER: &str = r#"
trap '' HUP INT PIPE TERM
command -p mkdir -m 700 -- "$1" || exit
echo
read -r _
command -p rm -rf -- "$1"
"#;

/// Runs `$@` with its output on stderr, kills it at the end of the input, and exits when it does.
/// On its way out it signals its own group, in case the program was a wrapper that left children.
const KEEP_PROGRAM: &str = r#"
exec 3<&0
"$@" </dev/null >&2 3<&- &
program=$!
trap '' HUP INT PIPE TERM
exec 2>/dev/null
{ read -r _ <&3; kill -KILL "$program"; } &
watcher=$!
wait "$program"
status=$?
kill -KILL "$watcher"
wait "$watcher"
kill -s TERM -- "-$$"
exit "$status"
"#;

/// A private folder. Dropping it waits for its [`Process`]es to end, so drop those first.
pub(super) struct Folder {
    path: PathBuf,
    /// Declared before `_keeper`, so that it is closed before the keeper is waited for.
    keep_alive: PipeWriter,
    _keeper: Process,
}

impl Folder {
    pub(super) fn create(parent: &Path, prefix: &str) -> io::Result<Self> {
        let random = RandomState::new().hash_one(std::process::id());
        let path = std::path::absolute(parent)?.join(format!("{prefix}-{random:016x}"));
        let (input, keep_alive) = io::pipe()?;
        let mut keeper = shell(KEEP_FOLDER)
            .arg(&path)
            .stdin(input)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()?;
        let output = keeper.stdout.take();
        let created = output.is_some_and(|mut output| output.read_exact(&mut [0]).is_ok());
        if !created {
            drop(keep_alive);
            let complaint = keeper.wait_with_output()?.stderr;
            return Err(io::Error::other(String::from_utf8_lossy(&complaint).trim()));
        }
        Ok(Self {
            path,
            keep_alive,
            _keeper: Process(keeper),
        })
    }

    pub(super) fn path(&self) -> &Path {
        &self.path
    }

    /// The folder stays for as long as any process has this open.
    pub(super) fn keep_alive(&self) -> io::Result<PipeWriter> {
        self.keep_alive.try_clone()
    }

    /// Starts a command made by [`supervised`], and writes its output to the log `name` in this folder.
    pub(super) fn spawn(&self, name: &str, mut command: Command) -> io::Result<Process> {
        command.stdin(Stdio::piped());
        // The program's shell holds the folder's pipe open too, so the folder outlives the program.
        command.stdout(self.keep_alive()?);
        command.stderr(File::create(self.path.join(format!("{name}.log")))?);
        Process::spawn(&mut command)
    }

    /// The last lines of the log `name` under a heading, for the end of an error message.
    pub(super) fn log_tail(&self, name: &str) -> String {
        let log = fs::read(self.path.join(format!("{name}.log"))).unwrap_or_default();
        let log = String::from_utf8_lossy(&log);
        let lines: Vec<_> = log.lines().collect();
        let mut tail = format!("\n--- end of the {name} log ---");
        for line in &lines[lines.len().saturating_sub(LOG_TAIL_LINES)..] {
            tail.push('\n');
            tail.extend(line.chars().take(LOG_LINE_LENGTH));
        }
        tail
    }
}

/// A command that runs `program` under a supervising shell. Start it with [`Folder::spawn`].
pub(super) fn supervised(program: &Path) -> Command {
    let mut command = shell(KEEP_PROGRAM);
    command.arg(program);
    command
}

/// A supervised program. Dropping it kills the program and waits for that.
pub(super) struct Process(Child);

impl Process {
    pub(super) fn spawn(command: &mut Command) -> io::Result<Self> {
        command.spawn().map(Self)
    }

    /// The pipe whose end is its signal to stop. From then on, dropping it only waits.
    #[cfg(unix)]
    pub(super) fn take_input(&mut self) -> Option<std::process::ChildStdin> {
        self.0.stdin.take()
    }

    pub(super) fn exit_status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.0.try_wait()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // `wait` first closes the shell's input, which is the signal to clean up.
        let _ = self.0.wait();
    }
}

pub(super) fn shell(script: &str) -> Command {
    let mut command = Command::new("/bin/sh");
    command.args(["-c", script, "local-cluster"]);
    // Ctrl-C and test runners signal our whole group, and the shell must survive that.
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    command
}
