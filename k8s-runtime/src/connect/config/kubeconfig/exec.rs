//! A user's `exec`, as written.

use std::path::{PathBuf, is_separator};

use super::entries::Cluster;
use super::fields::{Fields, Origin};
use crate::connect::config::{ExecPlugin, InteractiveMode};
use crate::error::Error;

pub(super) struct Exec {
    origin: Origin,
    api_version: Option<String>,
    command: Option<PathBuf>,
    args: Vec<String>,
    env: Vec<(Option<String>, Option<String>)>,
    install_hint: Option<String>,
    interactive_mode: Option<String>,
    provide_cluster_info: bool,
}

impl Exec {
    pub(super) fn read(fields: &Fields) -> Result<Self, Error> {
        let locate = |command: String| {
            if command.contains(is_separator) {
                fields.locate(&command)
            } else {
                command.into()
            }
        };
        let exec = Self {
            origin: fields.origin.clone(),
            api_version: fields.string("apiVersion")?,
            command: fields.string("command")?.map(locate),
            args: fields.strings("args")?,
            env: (fields.maps("env")?.iter())
                .map(|variable| Ok((variable.string("name")?, variable.string("value")?)))
                .collect::<Result<_, Error>>()?,
            install_hint: fields.string("installHint")?,
            interactive_mode: fields.string("interactiveMode")?,
            provide_cluster_info: fields.flag("provideClusterInfo")?,
        };
        fields.warn_of_unread_keys();
        Ok(exec)
    }

    pub(super) fn plugin(&self, cluster: &Cluster) -> Result<ExecPlugin, Error> {
        let origin = &self.origin;
        let command = self.command.as_ref();
        let command = command.ok_or_else(|| origin.invalid("command is not set"))?;
        let mut plugin = match self.api_version.as_deref() {
            Some(ExecPlugin::V1) => ExecPlugin::v1(command),
            Some(ExecPlugin::V1BETA1) => ExecPlugin::v1beta1(command),
            _ => {
                return Err(origin.invalid(&format!(
                    "apiVersion must be {} or {}; have the tool that wrote this entry write it again",
                    ExecPlugin::V1,
                    ExecPlugin::V1BETA1
                )));
            }
        };
        let modes = "Never, IfAvailable or Always";
        plugin.interactive_mode = match self.interactive_mode.as_deref() {
            Some("Never") => InteractiveMode::Never,
            Some("IfAvailable") => InteractiveMode::IfAvailable,
            Some("Always") => InteractiveMode::Always,
            Some(_) => return Err(origin.invalid(&format!("interactiveMode must be {modes}"))),
            None if plugin.api_version == ExecPlugin::V1BETA1 => InteractiveMode::IfAvailable,
            None => {
                let why = format!("interactiveMode is required in v1; set it to {modes}");
                return Err(origin.invalid(&why));
            }
        };
        for (name, value) in &self.env {
            let name = name.as_ref();
            let name = name.ok_or_else(|| origin.invalid("a variable in env has no name"))?;
            plugin = plugin.with_env(name, value.as_deref().unwrap_or_default());
        }
        if self.provide_cluster_info {
            plugin = plugin.with_cluster_info(cluster.exec_config.clone().unwrap_or_default());
        }
        plugin.name = format!("{origin} plugin {command:?}");
        plugin.install_hint = self.install_hint.clone();
        Ok(plugin.with_args(&self.args))
    }
}
