//! Starts the two programs and waits until they serve.

use std::net::{Ipv4Addr, TcpListener};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs, io};

use base64::prelude::{BASE64_STANDARD, Engine};
use bytes::Bytes;
use http::{Request, Uri};

use super::certificates::Certificates;
use super::programs::{API_SERVER, ETCD, Programs};
use super::supervisor::{Folder, Process, supervised};
use super::{LocalClusterBuilder, cannot};
use crate::client::{CallExt, Client, Retry};
use crate::connect::config::Config;
use crate::error::{Error, ErrorKind};

const ATTEMPTS: usize = 5;
const POLL_INTERVAL: Duration = Duration::from_millis(50);
const PROBE_TIMEOUT: Duration = Duration::from_secs(5);

#[derive(Clone, Copy)]
pub(super) struct Ports {
    pub(super) etcd: u16,
    pub(super) api_server: u16,
}

impl Ports {
    fn etcd_url(self) -> String {
        format!("https://127.0.0.1:{}", self.etcd)
    }

    /// Two ports that are free now. Another process may take one before the programs do.
    pub(super) fn free() -> io::Result<Self> {
        let bind = || TcpListener::bind((Ipv4Addr::LOCALHOST, 0));
        let (etcd, api_server) = (bind()?, bind()?);
        Ok(Self {
            etcd: etcd.local_addr()?.port(),
            api_server: api_server.local_addr()?.port(),
        })
    }
}

pub(super) struct Running {
    pub(super) client: Client,
    pub(super) config: Config,
    pub(super) kubeconfig: PathBuf,
    programs: Programs,
    ports: Ports,
    settings: LocalClusterBuilder,
    /// These two are declared before `folder`, which cannot be dropped while they run.
    api_server: Option<Process>,
    etcd: Process,
    folder: Folder,
}

pub(super) async fn start(
    programs: &Programs,
    settings: &LocalClusterBuilder,
    mut pick_ports: impl FnMut() -> io::Result<Ports>,
) -> Result<Running, Error> {
    let mut attempt = 1;
    loop {
        let ports = pick_ports().map_err(cannot("find a free port"))?;
        let mut running = Running::spawn(programs, ports, settings)?;
        let Err((kind, why)) = running.wait_until_ready().await else {
            return Ok(running);
        };
        let logs = running.log_tails();
        if attempt == ATTEMPTS || !logs.contains("address already in use") {
            let message = format!("the local cluster did not start: {why}{logs}");
            return Err(Error::new(kind, message));
        }
        attempt += 1;
    }
}

impl Running {
    fn spawn(
        programs: &Programs,
        ports: Ports,
        settings: &LocalClusterBuilder,
    ) -> Result<Self, Error> {
        let folder = Folder::create(&env::temp_dir(), "k8s-local-cluster")
            .map_err(cannot("create the cluster's folder"))?;
        let certificates = Certificates::generate().map_err(|error| {
            Error::new(ErrorKind::Tls, "cannot make the cluster's certificates").with_source(error)
        })?;
        let server = format!("https://127.0.0.1:{}", ports.api_server);
        let kubeconfig = write_files(folder.path(), &certificates, &server)
            .map_err(cannot("write the cluster's files"))?;
        let config = Config::from_kubeconfig(&kubeconfig, None)?;
        let client = Client::new(config.clone())?;

        let command = etcd_command(folder.path(), &programs.etcd, &ports.etcd_url());
        let etcd = folder.spawn(ETCD, command).map_err(cannot("start etcd"))?;
        let mut running = Self {
            client,
            config,
            kubeconfig,
            programs: programs.clone(),
            ports,
            settings: settings.clone(),
            api_server: None,
            etcd,
            folder,
        };
        running.spawn_api_server()?;
        Ok(running)
    }

    fn spawn_api_server(&mut self) -> Result<(), Error> {
        let program = &self.programs.api_server;
        let mut command = api_server_command(self.folder.path(), program, self.ports);
        command.args(&self.settings.api_server_args);
        let process = self.folder.spawn(API_SERVER, command);
        self.api_server = Some(process.map_err(cannot("start kube-apiserver"))?);
        Ok(())
    }

    pub(super) async fn stop_api_server(&mut self) {
        let process = self.api_server.take();
        // If the task is cancelled, the process is dropped with it.
        let _ = tokio::task::spawn_blocking(|| drop(process)).await;
    }

    pub(super) async fn start_api_server(&mut self) -> Result<(), Error> {
        if self.api_server.is_none() {
            self.spawn_api_server()?;
        }
        let Err((kind, why)) = self.wait_until_ready().await else {
            return Ok(());
        };
        self.stop_api_server().await;
        let logs = self.log_tails();
        let message = format!("the API server did not start again: {why}{logs}");
        Err(Error::new(kind, message))
    }

    async fn wait_until_ready(&mut self) -> Result<(), (ErrorKind, String)> {
        let (started, timeout) = (Instant::now(), self.settings.start_timeout);
        loop {
            let answer = match self.probe("/readyz").await {
                Ok(()) => self.probe("/api/v1/namespaces/default").await,
                failed => failed,
            };
            for (name, process) in [
                (API_SERVER, self.api_server.as_mut()),
                (ETCD, Some(&mut self.etcd)),
            ] {
                if let Some(Ok(Some(status))) = process.map(Process::exit_status) {
                    return Err((ErrorKind::Io, format!("{name} ended with {status}")));
                }
            }
            match answer {
                Ok(()) => return Ok(()),
                Err(why) if started.elapsed() >= timeout => {
                    let why = format!("not ready after {timeout:?}: {why}");
                    return Err((ErrorKind::Timeout, why));
                }
                Err(_) => tokio::time::sleep(POLL_INTERVAL).await,
            }
        }
    }

    async fn probe(&self, path: &'static str) -> Result<(), String> {
        let mut request = Request::new(Bytes::new());
        *request.uri_mut() = Uri::from_static(path);
        let call = self.client.request(request).retry(Retry::never());
        match call.timeout(PROBE_TIMEOUT).await {
            Ok(response) if response.status().is_success() => Ok(()),
            Ok(response) => Err(format!("{path} answered {}", response.status())),
            Err(error) => Err(error.to_string()),
        }
    }

    fn log_tails(&self) -> String {
        self.folder.log_tail(ETCD) + &self.folder.log_tail(API_SERVER)
    }
}

/// Writes what the programs and other clients read, and returns the kubeconfig's path.
fn write_files(folder: &Path, certificates: &Certificates, server: &str) -> io::Result<PathBuf> {
    let (ca, admin) = (&certificates.ca, &certificates.admin);
    let (serving, service_accounts) = (&certificates.server, &certificates.service_accounts);
    let [ca_data, certificate_data, key_data] =
        [ca, &admin.public, &admin.private].map(|pem| BASE64_STANDARD.encode(pem));
    let kubeconfig = format!(
        "apiVersion: v1
kind: Config
current-context: local
contexts:
- name: local
  context: {{cluster: local, user: admin}}
clusters:
- name: local
  cluster:
    server: {server}
    certificate-authority-data: {ca_data}
users:
- name: admin
  user:
    client-certificate-data: {certificate_data}
    client-key-data: {key_data}
"
    );
    for (name, contents) in [
        ("ca.crt", ca),
        ("server.crt", &serving.public),
        ("server.key", &serving.private),
        ("service-accounts.pub", &service_accounts.public),
        ("service-accounts.key", &service_accounts.private),
        ("kubeconfig", &kubeconfig),
    ] {
        fs::write(folder.join(name), contents)?;
    }
    Ok(folder.join("kubeconfig"))
}

fn etcd_command(folder: &Path, program: &Path, url: &str) -> Command {
    let mut command = supervised(program);
    // etcd refuses to start if one of its variables shadows a flag.
    for (name, _) in
        env::vars_os().filter(|(name, _)| name.as_encoded_bytes().starts_with(b"ETCD_"))
    {
        command.env_remove(name);
    }
    // This is set as a variable, because versions of etcd that lack the flag would refuse it.
    command.env("ETCD_UNSAFE_NO_FSYNC", "true");
    command.args(["--listen-client-urls", url, "--advertise-client-urls", url]);
    command.arg("--listen-peer-urls=http://127.0.0.1:0");
    // With TLS both ways, a cluster that loses the race for a port cannot use the winner's data.
    command.arg("--client-cert-auth");
    // A watch that names no version waits 3 s for the server's cache to catch up with etcd, and then fails.
    // The server cannot request progress from an old etcd, so such an etcd has to report it periodically.
    if is_old_etcd(program) {
        command.arg("--experimental-watch-progress-notify-interval=250ms");
    }
    for (flag, file) in [
        ("--data-dir", "etcd"),
        ("--trusted-ca-file", "ca.crt"),
        ("--cert-file", "server.crt"),
        ("--key-file", "server.key"),
    ] {
        command.arg(flag).arg(folder.join(file));
    }
    command
}

/// Whether this etcd has the flag for periodic progress, and is older than 3.4.31 or 3.5.13.
fn is_old_etcd(program: &Path) -> bool {
    let Ok(output) = Command::new(program).arg("--version").output() else {
        return false;
    };
    let text = String::from_utf8_lossy(&output.stdout);
    let version = text.split_whitespace().nth(2).unwrap_or_default();
    let numbers = version
        .split('.')
        .map_while(|part| part.parse::<u32>().ok());
    matches!(Vec::from_iter(numbers)[..], [3, 4, 11..31] | [3, 5, ..13])
}

fn api_server_command(folder: &Path, program: &Path, ports: Ports) -> Command {
    let (port, etcd_url) = (ports.api_server, ports.etcd_url());
    let mut command = supervised(program);
    command.args([
        &format!("--etcd-servers={etcd_url}"),
        &format!("--secure-port={port}"),
        &format!("--service-account-issuer=https://127.0.0.1:{port}"),
        "--bind-address=127.0.0.1",
        "--advertise-address=127.0.0.1",
        // The reconciler refuses to publish a loopback address.
        "--endpoint-reconciler-type=none",
        "--authorization-mode=RBAC",
        "--service-cluster-ip-range=10.0.0.0/16",
        "--allow-privileged=true",
        // This plugin refuses pods until a controller manager has made their namespace's service account.
        "--disable-admission-plugins=ServiceAccount",
    ]);
    for (flag, file) in [
        ("--client-ca-file", "ca.crt"),
        ("--tls-cert-file", "server.crt"),
        ("--tls-private-key-file", "server.key"),
        ("--etcd-cafile", "ca.crt"),
        ("--etcd-certfile", "server.crt"),
        ("--etcd-keyfile", "server.key"),
        ("--service-account-key-file", "service-accounts.pub"),
        ("--service-account-signing-key-file", "service-accounts.key"),
    ] {
        command.arg(flag).arg(folder.join(file));
    }
    command
}
