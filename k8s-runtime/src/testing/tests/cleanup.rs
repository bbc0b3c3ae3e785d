//! Runs a cluster in a second process, ends it in each possible way, and looks for remains.

use std::io::{self, BufRead, BufReader, Write};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::sync::OnceLock;
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use tempfile::TempDir;

use crate::testing::Servers;

/// Set in the second process, where the test that started it plays the cluster's owner.
const OWNER: &str = "LOCAL_CLUSTER_TEST_OWNER";

/// Starts a cluster, and then does with it what the line on stdin says.
fn own_a_cluster() {
    static KEPT: OnceLock<Servers> = OnceLock::new();
    let runtime = tokio::runtime::Runtime::new().unwrap();
    let cluster = runtime
        .block_on(Servers::start(&Default::default()))
        .unwrap();
    println!("\nready");
    let mut orders = io::stdin().lines().map_while(Result::ok);
    match orders.next().as_deref() {
        Some("drop") => drop(cluster),
        Some("keep") => return KEPT.set(cluster).unwrap(),
        // A panic without the message, which would look like a failure in the test output.
        _ => std::panic::resume_unwind(Box::new(())),
    }
    println!("done");
    orders.next();
}

struct Owner {
    process: Child,
    temp: TempDir,
    started: Vec<u32>,
}

impl Owner {
    /// Runs the current test again in a second process. Returns `None` in that process.
    fn start() -> Option<Self> {
        if env::var_os(OWNER).is_some() {
            own_a_cluster();
            return None;
        }
        let temp = tempfile::Builder::new()
            .prefix("it's a $folder, ")
            .tempdir()
            .unwrap();
        let process = Command::new(env::current_exe().unwrap())
            .args(["--exact", thread::current().name().unwrap(), "--nocapture"])
            .env(OWNER, "1")
            .env("TMPDIR", temp.path())
            .env("ETCD_DATA_DIR", "shadows-a-flag")
            .process_group(0)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut owner = Self {
            process,
            temp,
            started: Vec::new(),
        };
        owner.wait_for("ready");
        owner.started = descendants(owner.process.id());
        let names: Vec<_> = owner
            .started
            .iter()
            .filter_map(|&id| Some(status(id)?.name))
            .collect();
        assert!(
            ["etcd", "kube-apiserver"]
                .iter()
                .all(|name| names.iter().any(|found| found == name)),
            "{names:?}"
        );
        assert_eq!(fs::read_dir(&owner.temp).unwrap().count(), 1);
        Some(owner)
    }

    fn wait_for(&mut self, expected: &str) {
        let mut lines = BufReader::new(self.process.stdout.as_mut().unwrap()).lines();
        assert!(
            lines.any(|line| line.unwrap() == expected),
            "the owner ended before {expected:?}"
        );
    }

    fn order(&mut self, order: &str) {
        writeln!(self.process.stdin.as_mut().unwrap(), "{order}").unwrap();
    }

    fn assert_no_remains_within(&mut self, patience: Duration) {
        let deadline = Instant::now() + patience;
        loop {
            let running: Vec<_> = self
                .started
                .iter()
                .filter(|&&id| status(id).is_some())
                .collect();
            let files: Vec<_> = fs::read_dir(&self.temp).unwrap().collect();
            if running.is_empty() && files.is_empty() {
                break;
            }
            assert!(
                Instant::now() < deadline,
                "left behind: {running:?} {files:?}"
            );
            thread::sleep(Duration::from_millis(20));
        }
        self.process.wait().unwrap();
    }
}

struct Status {
    name: String,
    parent: u32,
}

/// `None` once the process has ended, even if nobody has collected it yet.
fn status(id: u32) -> Option<Status> {
    let stat = fs::read_to_string(format!("/proc/{id}/stat")).ok()?;
    let (name, rest) = stat.split_once('(')?.1.rsplit_once(") ")?;
    let mut fields = rest.split(' ');
    fields.next().filter(|state| !["Z", "X"].contains(state))?;
    Some(Status {
        name: name.to_owned(),
        parent: fields.next()?.parse().ok()?,
    })
}

fn descendants(ancestor: u32) -> Vec<u32> {
    let ids = fs::read_dir("/proc")
        .unwrap()
        .filter_map(|entry| entry.ok()?.file_name().to_str()?.parse().ok());
    ids.filter(|&id| status(id).is_some_and(|status| status.parent == ancestor))
        .flat_map(|child| descendants(child).into_iter().chain([child]))
        .collect()
}

const SOON: Duration = Duration::from_secs(20);

#[test]
fn nothing_remains_once_drop_returns() {
    let Some(mut owner) = Owner::start() else {
        return;
    };
    owner.order("drop");
    owner.wait_for("done");
    owner.assert_no_remains_within(Duration::ZERO);
}

#[test]
fn nothing_remains_after_a_panic() {
    let Some(mut owner) = Owner::start() else {
        return;
    };
    owner.order("panic");
    assert!(!owner.process.wait().unwrap().success());
    owner.assert_no_remains_within(Duration::ZERO);
}

#[test]
fn nothing_remains_after_exit_with_the_cluster_in_a_static() {
    let Some(mut owner) = Owner::start() else {
        return;
    };
    owner.order("keep");
    assert!(owner.process.wait().unwrap().success());
    owner.assert_no_remains_within(SOON);
}

#[test]
fn nothing_remains_after_sigkill_of_the_whole_group() {
    let Some(mut owner) = Owner::start() else {
        return;
    };
    let group = format!("-{}", owner.process.id());
    let kill = Command::new("/bin/sh")
        .args(["-c", r#"kill -s KILL -- "$0""#, &group])
        .status();
    assert!(kill.unwrap().success());
    owner.assert_no_remains_within(SOON);
}
