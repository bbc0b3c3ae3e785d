//! Starts the programs and waits until they serve.

use std::ffi::OsString;
use std::net::{Ipv4Addr, TcpListener};
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs, io};

use base64::prelude::{BASE64_STANDARD, Engine};
use bytes::Bytes;
use http::{Request, Uri};

use super::certificates::Certificates;
use super::controllers::{COLLECTOR, collector_command, manager_command};
use super::programs::{API_SERVER, CONTROLLER_MANAGER, ETCD, Programs};
use super::supervisor::{Folder, Process, supervised};
use super::{Access, Settings, cannot};
use crate::client::{CallExt, Client, Retry};
use crate::error::{Error, ErrorKind};

const READY: [&str; 2] = ["/readyz", "/api/v1/namespaces/default"];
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
    pub(super) access: Access,
    programs: Programs,
    ports: Ports,
    settings: Settings,
    /// These three are declared before `folder`, which cannot be dropped while they run.
    controllers: Vec<(&'static str, Process)>,
    api_server: Option<Process>,
    etcd: Process,
    folder: Folder,
}

pub(super) async fn start(
    programs: &Programs,
    settings: &Settings,
    mut pick_ports: impl FnMut() -> io::Result<Ports>,
) -> Result<Running, Error> {
    let mut attempt = 1;
    loop {
        let ports = pick_ports().map_err(cannot("find a free port"))?;
        let mut running = Running::spawn(programs, ports, settings)?;
        let Err((kind, why)) = running.start_up().await else {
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
    fn spawn(programs: &Programs, ports: Ports, settings: &Settings) -> Result<Self, Error> {
        let folder = Folder::create(&env::temp_dir(), "k8s-local-cluster")
            .map_err(cannot("create the cluster's folder"))?;
        let certificates = Certificates::generate().map_err(|error| {
            Error::new(ErrorKind::Tls, "cannot make the cluster's certificates").with_source(error)
        })?;
        let server = format!("https://127.0.0.1:{}", ports.api_server);
        write_files(folder.path(), &certificates, &server)
            .map_err(cannot("write the cluster's files"))?;
        let access = Access::to(folder.path())?;

        let command = etcd_command(folder.path(), &programs.etcd, &ports.etcd_url());
        let etcd = folder.spawn(ETCD, command).map_err(cannot("start etcd"))?;
        let mut running = Self {
            access,
            controllers: Vec::new(),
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
        let Err((kind, why)) = self.wait_for(&READY).await else {
            return Ok(());
        };
        self.stop_api_server().await;
        let logs = self.log_tails();
        let message = format!("the API server did not start again: {why}{logs}");
        Err(Error::new(kind, message))
    }

    async fn start_up(&mut self) -> Result<(), (ErrorKind, String)> {
        self.wait_for(&READY).await?;
        let Some(program) = &self.programs.controller_manager else {
            return Ok(());
        };
        let folder = self.folder.path();
        for (name, command) in [
            (CONTROLLER_MANAGER, manager_command(folder, program)),
            (COLLECTOR, collector_command(folder, program)),
        ] {
            let failed = |error| (ErrorKind::Io, format!("cannot start {name}: {error}"));
            self.controllers
                .push((name, self.folder.spawn(name, command).map_err(failed)?));
        }
        self.wait_for(&["/api/v1/namespaces/default/serviceaccounts/default"])
            .await
    }

    pub(super) fn processes(&mut self) -> impl Iterator<Item = (&'static str, &mut Process)> {
        let api_server = self.api_server.iter_mut().map(|it| (API_SERVER, it));
        let controllers = self.controllers.iter_mut().map(|(name, it)| (*name, it));
        api_server
            .chain([(ETCD, &mut self.etcd)])
            .chain(controllers)
    }

    async fn wait_for(&mut self, paths: &[&'static str]) -> Result<(), (ErrorKind, String)> {
        let (started, timeout) = (Instant::now(), self.settings.start_timeout);
        loop {
            let mut answer = Ok(());
            for path in paths {
                if answer.is_ok() {
                    answer = probe(&self.access.client, path).await;
                }
            }
            for (name, process) in self.processes() {
                if let Ok(Some(status)) = process.exit_status() {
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

    fn log_tails(&self) -> String {
        let controllers = self.controllers.first().map(|(name, _)| *name);
        let names = [ETCD, API_SERVER].into_iter().chain(controllers);
        names.map(|name| self.folder.log_tail(name)).collect()
    }
}

pub(super) async fn probe(client: &Client, path: &'static str) -> Result<(), Error> {
    let mut request = Request::new(Bytes::new());
    *request.uri_mut() = Uri::from_static(path);
    let call = client.request(request).retry(Retry::never());
    match call.timeout(PROBE_TIMEOUT).await?.status() {
        status if status.is_success() => Ok(()),
        status => Err(Error::new(
            ErrorKind::ServiceUnavailable,
            format!("{path} answered {status}"),
        )),
    }
}

/// Writes what the programs and other clients read.
fn write_files(folder: &Path, certificates: &Certificates, server: &str) -> io::Result<()> {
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
    Ok(())
}

fn etcd_command(folder: &Path, program: &Path, url: &str) -> Command {
    let mut command = supervised(program);
    remove_flag_variables(&mut command, env::vars_os().map(|(name, _)| name));
    // This is set as a variable, because versions of etcd that lack the flag would refuse it.
    command.env("ETCD_UNSAFE_NO_FSYNC", "true");
    command.args(["--listen-client-urls", url, "--advertise-client-urls", url]);
    // The port for peers serves the data too, to every user of the machine unless it asks for a certificate.
    command.args([
        "--listen-peer-urls=https://127.0.0.1:0",
        "--peer-client-cert-auth",
    ]);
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
        ("--peer-trusted-ca-file", "ca.crt"),
        ("--peer-cert-file", "server.crt"),
        ("--peer-key-file", "server.key"),
    ] {
        command.arg(flag).arg(folder.join(file));
    }
    command
}

/// etcd refuses to start if one of its variables shadows a flag. The one that lets it run on other processors shadows none.
pub(super) fn remove_flag_variables(command: &mut Command, names: impl Iterator<Item = OsString>) {
    for name in names {
        if name.as_encoded_bytes().starts_with(b"ETCD_") && name != "ETCD_UNSUPPORTED_ARCH" {
            command.env_remove(name);
        }
    }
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
