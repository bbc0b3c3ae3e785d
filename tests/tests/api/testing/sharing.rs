//! Many processes, one cluster. The processes run the tests in `forty`.

use k8s_api::core::v1::ConfigMap;
use k8s_api::testing::LocalCluster;
use std::collections::BTreeSet;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};
use tempfile::TempDir;

/// The folder in which each of the tests notes its server.
const NOTES: &str = "K8S_TEST_NOTES";
const STAYS: &str = "K8S_TEST_STAYS";

async fn use_the_cluster() {
    let sandbox = k8s_tests::cluster::shared().await.sandbox().await.unwrap();
    let maps = sandbox.client().api::<ConfigMap>().default_namespace();
    maps.create(&ConfigMap::named("one-name-for-all"))
        .await
        .unwrap();
    if let Some(notes) = env::var_os(NOTES) {
        let note = Path::new(&notes).join(std::process::id().to_string());
        fs::write(
            note.with_extension("new"),
            sandbox.client().config().server(),
        )
        .unwrap();
        fs::rename(note.with_extension("new"), note).unwrap();
    }
    if env::var_os(STAYS).is_some() {
        tokio::time::sleep(Duration::from_secs(120)).await;
    }
}

mod forty {
    macro_rules! tests {
        ($($name:ident)*) => {$(
            #[tokio::test]
            async fn $name() {
                super::use_the_cluster().await;
            }
        )*};
    }
    tests!(a0 a1 a2 a3 a4 a5 a6 a7 a8 a9 b0 b1 b2 b3 b4 b5 b6 b7 b8 b9 c0 c1 c2 c3 c4 c5 c6 c7 c8 c9 d0 d1 d2 d3 d4 d5 d6 d7 d8 d9);
}

struct Run {
    temp: TempDir,
    notes: TempDir,
}

impl Run {
    fn new() -> Self {
        let temp = tempfile::Builder::new()
            .prefix("it's a $folder, ")
            .tempdir();
        Self {
            temp: temp.unwrap(),
            notes: TempDir::new().unwrap(),
        }
    }

    fn start(&self, variables: &[(&str, &str)]) -> Child {
        let mut test = Command::new(env::current_exe().unwrap());
        test.args(["--exact", "testing::sharing::forty::a0"])
            .env_remove("NEXTEST_RUN_ID");
        test.env("TMPDIR", self.temp.path())
            .env(NOTES, self.notes.path());
        test.envs(variables.iter().copied())
            .stdout(Stdio::null())
            .spawn()
            .unwrap()
    }

    fn servers(&self) -> Vec<String> {
        let notes = fs::read_dir(&self.notes)
            .unwrap()
            .map(|it| it.unwrap().path());
        let notes = notes.filter(|path| path.extension().is_none());
        notes
            .map(|path| fs::read_to_string(path).unwrap())
            .collect()
    }

    /// Each id and command line of those that were started with this run's temporary folder.
    fn processes(&self) -> Vec<(String, String)> {
        let (all, mark) = (
            fs::read_dir("/proc").unwrap().flatten(),
            self.temp.path().to_str().unwrap(),
        );
        let text = |entry: &fs::DirEntry, name| {
            String::from_utf8_lossy(&fs::read(entry.path().join(name)).unwrap_or_default())
                .into_owned()
        };
        let ours = all.filter(|entry| text(entry, "environ").contains(mark));
        ours.map(|entry| {
            (
                entry.file_name().into_string().unwrap(),
                text(&entry, "cmdline"),
            )
        })
        .collect()
    }

    fn assert_nothing_is_left(&self) {
        within_a_minute(|| {
            self.processes().is_empty() && fs::read_dir(&self.temp).unwrap().count() == 0
        });
    }
}

#[track_caller]
fn within_a_minute(condition: impl Fn() -> bool) {
    let began = Instant::now();
    while !condition() {
        assert!(began.elapsed() < Duration::from_secs(60));
        thread::sleep(Duration::from_millis(100));
    }
}

fn kill(mut test: Child) {
    test.kill().unwrap();
    test.wait().unwrap();
}

#[test]
fn processes_share_one_server_that_outlives_its_founder_and_not_the_last_of_them() {
    let run = Run::new();
    let first = Vec::from_iter((0..6).map(|_| run.start(&[(STAYS, "")])));
    within_a_minute(|| run.servers().len() == 6);
    for folder in fs::read_dir(&run.temp).unwrap() {
        assert_eq!(
            folder.unwrap().metadata().unwrap().permissions().mode() & 0o077,
            0
        );
    }
    first.into_iter().for_each(kill);
    assert!(run.start(&[]).wait().unwrap().success());
    let last = run.start(&[(STAYS, "")]);
    within_a_minute(|| run.servers().len() == 8);
    assert_eq!(BTreeSet::from_iter(run.servers()).len(), 1);

    // A server that has died is passed over.
    let is_server =
        |(_, line): &(String, String)| line.split('\0').next().unwrap().ends_with("kube-apiserver");
    let (server, _) = run.processes().into_iter().find(is_server).unwrap();
    assert!(
        Command::new("/bin/sh")
            .args(["-c", r#"kill -KILL "$0""#, &server])
            .status()
            .unwrap()
            .success()
    );
    within_a_minute(|| !run.processes().iter().any(is_server));
    assert!(run.start(&[]).wait().unwrap().success());
    assert_eq!(BTreeSet::from_iter(run.servers()).len(), 2);
    kill(last);
    run.assert_nothing_is_left();
}

#[test]
fn a_founder_that_is_killed_as_it_starts_leaves_nothing() {
    let run = Run::new();
    let founder = run.start(&[]);
    within_a_minute(|| fs::read_dir(&run.temp).unwrap().count() == 2);
    kill(founder);
    run.assert_nothing_is_left();
}

#[tokio::test]
async fn other_settings_give_another_cluster() {
    let server = |cluster: &LocalCluster| cluster.config().server().to_owned();
    assert_ne!(
        server(super::cluster().await),
        server(k8s_tests::cluster::shared().await)
    );
}

#[tokio::test]
async fn nothing_remains_of_an_unshared_one_once_stop_returns() {
    let cluster = LocalCluster::builder().controllers().start().await.unwrap();
    let folder = cluster.kubeconfig().parent().unwrap().to_owned();
    let programs = || {
        let lines = fs::read_dir("/proc")
            .unwrap()
            .flatten()
            .filter_map(|it| fs::read_to_string(it.path().join("cmdline")).ok());
        lines
            .filter(|line| line.contains(folder.to_str().unwrap()))
            .count()
    };
    assert!(programs() >= 4);
    cluster.stop().await;
    assert!(!folder.exists());
    within_a_minute(|| programs() == 0);
}
