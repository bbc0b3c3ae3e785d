//! Lets the test processes of one run find each other's servers.
//!
//! A private folder in the temporary one announces them. Each process that uses them holds its FIFO open, and a shell
//! stops them when none does.

use std::env;
use std::fs::{self, File};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::{self, Read, Write};
use std::os::fd::OwnedFd;
use std::os::unix::fs::MetadataExt;
use std::os::unix::process::parent_id;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::{Duration, Instant};

use tokio::net::unix::pipe;

use super::launch::{self, Ports, Running, probe};
use super::programs::Programs;
use super::supervisor::{Folder, Process, shell};
use super::{Access, Settings, blocking, cannot};
use crate::error::{Error, ErrorKind};

const USERS: &str = "users";
/// A link to the servers' own folder.
const SERVERS: &str = "servers";
/// Others can lock the temporary folder too. Going on without it risks no more than a second cluster.
const LONGEST_LOCK_WAIT: Duration = Duration::from_secs(5);

/// Makes the FIFO in `$1`, prints a line, and exits when it has had no writer for 5 s and the process `$2`, if any, has ended.
/// Each new user writes a line. The first one is there once the input ends, and the last is in before the FIFO's name goes.
const COUNT_USERS: &str = r#"
trap '' HUP INT PIPE TERM
command -p mkfifo -m 600 -- "$1/users" || exit
exec 3<>"$1/users" 4<"$1/users"
echo
read -r _
exec 3>&-
while [ -n "$2" ] && [ -e "$1/users" ] && kill -0 "$2" 2>/dev/null; do command -p sleep 1; done
while :; do
  while read -r _; do :; done
  command -p sleep 5
  read -r _ || break
done <&4
command -p rm -f -- "$1/users"
while read -r _; do :; done <&4
"#;

/// Keeps the servers running, for as long as it is open in any process.
pub(super) struct Membership(#[expect(dead_code, reason = "it only has to stay open")] File);

enum Role {
    /// With the lock that keeps the others waiting.
    Founder(Folder, File),
    Joiner(PathBuf),
}

pub(super) async fn join_or_start(
    programs: &Programs,
    settings: &Settings,
) -> Result<(Access, Membership), Error> {
    // cargo-nextest names its run. Otherwise the binaries of a run are the children of one cargo.
    let nextest = env::var("NEXTEST_RUN_ID").ok();
    let run = nextest.clone().unwrap_or_else(|| parent_id().to_string());
    let key = (run, programs, settings.key(), env!("CARGO_PKG_VERSION"));
    let hash = BuildHasherDefault::<DefaultHasher>::default().hash_one(key);
    let prefix = format!("k8s-shared-cluster-{hash:016x}");
    let mut useless = Vec::new();
    loop {
        let (prefix, passed_over) = (prefix.clone(), useless.clone());
        let role = blocking(move || {
            take_role(&prefix, &passed_over).map_err(cannot("look for a shared cluster"))
        });
        match role.await? {
            Role::Founder(folder, _lock) => {
                let running = launch::start(programs, settings, Ports::free).await?;
                let (access, runner) = (running.access.clone(), nextest.map(|_| parent_id()));
                let membership = hand_over(running, folder, runner);
                return Ok((access, membership.map_err(cannot("share the cluster"))?));
            }
            Role::Joiner(folder) => match join(&folder).await {
                Some(joined) => return Ok(joined),
                None => useless.push(folder),
            },
        }
    }
}

/// A joiner returns when the founder has succeeded, failed or died.
fn take_role(prefix: &str, useless: &[PathBuf]) -> io::Result<Role> {
    let temp = std::path::absolute(env::temp_dir())?;
    let (turn, began) = (File::open(&temp)?, Instant::now());
    while turn.try_lock().is_err() && began.elapsed() < LONGEST_LOCK_WAIT {
        std::thread::sleep(Duration::from_millis(2));
    }
    let user = File::from(OwnedFd::from(io::pipe()?.0)).metadata()?.uid();
    let is_ours = |entry: &fs::DirEntry| {
        let is_private =
            |it: fs::Metadata| it.is_dir() && it.uid() == user && it.mode() & 0o077 == 0;
        entry
            .file_name()
            .as_encoded_bytes()
            .starts_with(prefix.as_bytes())
            && entry.metadata().is_ok_and(is_private)
    };
    let ours = fs::read_dir(&temp)?.flatten().filter(is_ours);
    let Some(path) = ours.map(|it| it.path()).find(|it| !useless.contains(it)) else {
        let folder = Folder::create(&temp, prefix)?;
        let lock = File::open(folder.path())?;
        return lock.lock().map(|()| Role::Founder(folder, lock));
    };
    drop(turn);
    if let Ok(folder) = File::open(&path) {
        folder.lock_shared()?;
    }
    Ok(Role::Joiner(path))
}

async fn join(folder: &Path) -> Option<(Access, Membership)> {
    let membership = enter(folder).ok()?;
    let access = Access::to(&fs::read_link(folder.join(SERVERS)).ok()?).ok()?;
    match probe(&access.client, "/version").await {
        // The server has died. Without its name, the folder keeps it from nobody else.
        Err(error) if error.kind() == ErrorKind::Connect => {
            fs::remove_file(folder.join(USERS)).ok().and(None)
        }
        _ => Some((access, membership)),
    }
}

/// Fails if the shell has ended, or has made up its mind to.
fn enter(folder: &Path) -> io::Result<Membership> {
    let users = folder.join(USERS);
    let mut fifo = File::from(
        pipe::OpenOptions::new()
            .open_sender(&users)?
            .into_nonblocking_fd()?,
    );
    // If it is full, the shell has lines enough to go on.
    let _ = fifo.write(b"\n");
    fs::metadata(users).map(|_| Membership(fifo))
}

/// Makes the servers depend on their users, and no longer on this process.
fn hand_over(mut running: Running, folder: Folder, runner: Option<u32>) -> io::Result<Membership> {
    std::os::unix::fs::symlink(running.access.folder(), folder.path().join(SERVERS))?;
    let (mut in_use, counted) = io::pipe()?;
    let runner = runner.map(|id| id.to_string()).unwrap_or_default();
    let mut counter = Process::spawn(
        (shell(COUNT_USERS).arg(folder.path()).arg(runner))
            .stdin(Stdio::piped())
            .stdout(counted)
            .stderr(folder.keep_alive()?),
    )?;
    in_use.read_exact(&mut [0])?;
    let membership = enter(folder.path())?;
    drop(counter.take_input());
    let mut holders = Vec::new();
    for input in running
        .processes()
        .filter_map(|(_, process)| process.take_input())
    {
        let mut holder = shell("trap '' HUP INT PIPE TERM; read -r _");
        holders.push(Process::spawn(
            holder
                .stdin(in_use.try_clone()?)
                .stdout(input)
                .stderr(Stdio::null()),
        )?);
    }
    // Each of these waits for its process, so none is left a zombie if the servers end first.
    std::thread::Builder::new().spawn(|| drop((running, holders, counter, folder)))?;
    Ok(membership)
}
