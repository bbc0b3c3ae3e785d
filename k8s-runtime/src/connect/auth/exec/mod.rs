//! Gets credentials from an exec plugin.

mod lookup;
mod process;
mod reply;

use std::io::{self, IsTerminal};
use std::process::{Command, Stdio};
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use self::process::Process;
use crate::connect::config::{
    Cause, Config, Credentials, CredentialsProvider, ExecPlugin, InteractiveMode, Trust,
    process_environment,
};
use crate::error::Error;

pub(super) struct Runner {
    plugin: Arc<ExecPlugin>,
    cluster_info: Option<Value>,
}

impl Runner {
    pub(super) fn new(plugin: &Arc<ExecPlugin>, config: &Config) -> Result<Self, Error> {
        let cluster_info = (plugin.wants_cluster_info).then(|| cluster_info(plugin, config));
        Ok(Self {
            plugin: plugin.clone(),
            cluster_info: cluster_info.transpose()?,
        })
    }

    fn command(&self, is_interactive: bool) -> Command {
        let plugin = &self.plugin;
        let mut info = json!({
            "kind": "ExecCredential",
            "apiVersion": plugin.api_version,
            "spec": {"interactive": is_interactive},
        });
        if let Some(cluster) = &self.cluster_info {
            info["spec"]["cluster"] = cluster.clone();
        }
        let mut command = Command::new(lookup::program(plugin, &process_environment));
        command
            .args(&plugin.args)
            .envs(plugin.env.iter().cloned())
            .env("KUBERNETES_EXEC_INFO", info.to_string());
        if !is_interactive {
            command.stdin(Stdio::null());
        }
        command
    }

    fn not_started(&self, error: io::Error) -> String {
        match (error.kind(), &self.plugin.install_hint) {
            (io::ErrorKind::NotFound, Some(hint)) => format!("it was not found. {hint}"),
            (io::ErrorKind::NotFound, None) => "it was not found; install it, or check PATH".into(),
            _ => format!("it cannot be started: {error}"),
        }
    }
}

impl CredentialsProvider for Runner {
    async fn credentials(&self) -> Result<Credentials, Cause> {
        let has_terminal = io::stdin().is_terminal();
        let command = self.command(is_interactive(self.plugin.interactive_mode, has_terminal)?);
        let process = Process::start(command).map_err(|error| self.not_started(error))?;
        reply::read(&process.output().await?, self.plugin.api_version)
    }
}

pub(super) fn is_interactive(mode: InteractiveMode, has_terminal: bool) -> Result<bool, Cause> {
    match mode {
        InteractiveMode::Never => Ok(false),
        InteractiveMode::Always if !has_terminal => {
            Err("interactiveMode is Always, but standard input is not a terminal".into())
        }
        InteractiveMode::Always | InteractiveMode::IfAvailable => Ok(has_terminal),
    }
}

fn cluster_info(plugin: &ExecPlugin, config: &Config) -> Result<Value, Error> {
    let connection = &config.connection;
    let mut info = json!({"server": config.server(), "config": plugin.cluster_config});
    match &connection.trust {
        Trust::Authority(ca) => {
            info["certificate-authority-data"] = BASE64_STANDARD.encode(ca.read()?).into();
        }
        Trust::Anything => info["insecure-skip-tls-verify"] = true.into(),
        Trust::SystemRoots => {}
    }
    if let Some(name) = &connection.tls_server_name {
        info["tls-server-name"] = name.as_str().into();
    }
    if let Some(url) = connection.proxy_url() {
        info["proxy-url"] = url.into();
    }
    if !config.policy.gzip {
        info["disable-compression"] = true.into();
    }
    Ok(info)
}
