//! Runs kube-controller-manager.
//!
//! Its garbage collector looks for new kinds only every 30 s, and no flag changes that. So the collector has a
//! process of its own, which is started anew when the CRDs change.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use tokio::time::{sleep, timeout};

use super::supervisor::supervised;
use crate::client::Client;
use crate::error::Error;
use crate::object::{ApiResource, Resource};

pub(super) const COLLECTOR: &str = "garbage-collector";
const RESTART: &str = "restart-collector";
/// The CRDs that there were when the collector last started.
const KNOWN: &str = "collected-kinds";
/// CRDs often come several at a time.
const CALM: Duration = Duration::from_millis(200);

/// Runs the rest of its arguments, and anew for each line that is written to the FIFO `$1`.
const RESTARTING: &str = r#"
command -p mkfifo -m 600 -- "$1" || exit
exec 3<>"$1"
shift
while :; do
  "$@" 3>&- &
  read -r _ <&3
  kill -KILL $!
  wait $!
done
"#;

/// Every controller but the collector, and the one that would evict the pods of nodes for having no kubelet.
pub(super) fn manager_command(folder: &Path, program: &Path) -> Command {
    with_arguments(
        supervised(program),
        folder,
        "*,-garbagecollector,-nodelifecycle",
    )
}

pub(super) fn collector_command(folder: &Path, program: &Path) -> Command {
    let mut command = supervised(Path::new("/bin/sh"));
    command.args(["-c", RESTARTING, COLLECTOR]);
    command.arg(folder.join(RESTART)).arg(program);
    with_arguments(command, folder, "garbagecollector")
}

fn with_arguments(mut command: Command, folder: &Path, controllers: &str) -> Command {
    command.arg(format!("--controllers={controllers}"));
    command.args([
        "--leader-elect=false",
        "--secure-port=0",
        "--kube-api-qps=1000",
        "--kube-api-burst=2000",
    ]);
    for (flag, file) in [
        ("--kubeconfig", "kubeconfig"),
        ("--root-ca-file", "ca.crt"),
        ("--service-account-private-key-file", "service-accounts.key"),
        // It would make this folder under /usr.
        ("--flex-volume-plugin-dir", "volume-plugins"),
    ] {
        command.arg(flag).arg(folder.join(file));
    }
    command
}

/// Every process that uses the cluster runs this, and the first to see a change restarts the collector.
pub(super) async fn follow_crds(client: Client, folder: PathBuf) {
    let resource = ApiResource::cluster_scoped(
        "apiextensions.k8s.io/v1",
        "CustomResourceDefinition",
        "customresourcedefinitions",
    );
    let crds = client.dynamic(&resource).watcher().metadata_only().cache();
    let mut updates = crds.subscribe();
    while updates.next().await.is_some() {
        while let Ok(Some(_)) = timeout(CALM, updates.next()).await {}
        // Discovery has a CRD a moment after it is established, and never if it is refused.
        for _ in 0..25 {
            let Ok(discovery) = client.discover().await else {
                sleep(CALM).await;
                continue;
            };
            let all = crds.list();
            let is_served = |name: &str| {
                (discovery.resources())
                    .any(|it| name.split_once('.') == Some((it.plural(), it.group())))
            };
            let served = all.iter().filter(|crd| is_served(crd.name()));
            let served = Vec::from_iter(
                served.map(|crd| format!("{:?}", (&crd.metadata.uid, crd.metadata.generation))),
            );
            if let Err(error) = restart_unless_known(&folder, &served).map_err(Error::from) {
                tracing::warn!(target: "k8s_api", %error, "cannot restart the garbage collector");
            }
            if served.len() == all.len() {
                break;
            }
            sleep(CALM).await;
        }
    }
}

/// Two processes may both restart it, which does no harm.
fn restart_unless_known(folder: &Path, served: &[String]) -> io::Result<()> {
    let known = fs::read_to_string(folder.join(KNOWN)).unwrap_or_default();
    if served.iter().all(|crd| known.contains(crd)) {
        return Ok(());
    }
    // Opened for reading too, so that it cannot block.
    let mut restart = File::options()
        .read(true)
        .write(true)
        .open(folder.join(RESTART))?;
    restart.write_all(b"\n")?;
    fs::write(folder.join(KNOWN), served.join("\n"))
}
