//! The settings of a program that prints credentials.

use std::ffi::OsString;
use std::fmt;
use std::path::PathBuf;

use serde_json::Value;

/// A program that prints an `ExecCredential`, as `exec` in a kubeconfig names one.
///
/// No shell reads the command or its arguments. `Debug` shows neither arguments nor variables.
///
/// ```
/// # use k8s_api::client::{Config, ExecPlugin};
///
/// let plugin = ExecPlugin::v1beta1("aws")
///     .with_args(["eks", "get-token", "--cluster-name", "prod"])
///     .with_env("AWS_PROFILE", "ops");
/// let config = Config::new("https://cluster.example")?.with_exec_plugin(plugin);
/// # Ok::<(), k8s_api::Error>(())
/// ```
#[derive(Clone)]
#[must_use]
pub struct ExecPlugin {
    /// What errors call it.
    pub(crate) name: String,
    pub(crate) api_version: &'static str,
    pub(crate) command: PathBuf,
    pub(crate) args: Vec<OsString>,
    pub(crate) env: Vec<(OsString, OsString)>,
    pub(crate) install_hint: Option<String>,
    pub(crate) interactive_mode: InteractiveMode,
    pub(crate) wants_cluster_info: bool,
    pub(crate) cluster_config: Value,
}

/// Whether an [`ExecPlugin`] may read this process's standard input.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum InteractiveMode {
    /// It may not.
    Never,
    /// It may if that is a terminal.
    #[default]
    IfAvailable,
    /// It has to, so logging in fails unless that is a terminal.
    Always,
}

impl ExecPlugin {
    pub(crate) const V1: &str = "client.authentication.k8s.io/v1";
    pub(crate) const V1BETA1: &str = "client.authentication.k8s.io/v1beta1";

    /// A plugin that speaks `client.authentication.k8s.io/v1`. A bare name is looked up in `PATH`.
    pub fn v1(command: impl Into<PathBuf>) -> Self {
        Self::new(Self::V1, command.into())
    }

    /// A plugin that speaks `client.authentication.k8s.io/v1beta1`.
    pub fn v1beta1(command: impl Into<PathBuf>) -> Self {
        Self::new(Self::V1BETA1, command.into())
    }

    fn new(api_version: &'static str, mut command: PathBuf) -> Self {
        // Pinned now, since the working directory may change before the next run.
        if command.components().count() > 1 {
            command = std::path::absolute(&command).unwrap_or(command);
        }
        Self {
            name: format!("exec plugin {command:?}"),
            api_version,
            command,
            args: Vec::new(),
            env: Vec::new(),
            install_hint: None,
            interactive_mode: InteractiveMode::default(),
            wants_cluster_info: false,
            cluster_config: Value::Null,
        }
    }

    /// Adds arguments.
    pub fn with_args(mut self, args: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        self.args.extend(args.into_iter().map(Into::into));
        self
    }

    /// Adds a variable to those that the plugin inherits.
    pub fn with_env(mut self, name: impl Into<OsString>, value: impl Into<OsString>) -> Self {
        self.env.push((name.into(), value.into()));
        self
    }

    /// Sets the advice that ends the error when the program is not found.
    pub fn with_install_hint(mut self, hint: impl Into<String>) -> Self {
        self.install_hint = Some(hint.into());
        self
    }

    /// Says whether the plugin may read standard input. By default it may if that is a terminal.
    pub fn with_interactive_mode(mut self, mode: InteractiveMode) -> Self {
        self.interactive_mode = mode;
        self
    }

    /// Tells the plugin the cluster's address and CA, as `provideClusterInfo` does.
    ///
    /// `config` reaches it as `spec.cluster.config`. Most plugins need only `Value::Null`.
    pub fn with_cluster_info(mut self, config: Value) -> Self {
        self.wants_cluster_info = true;
        self.cluster_config = config;
        self
    }
}

impl fmt::Debug for ExecPlugin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ExecPlugin")
            .field("command", &self.command)
            .field("api_version", &self.api_version)
            .field("interactive_mode", &self.interactive_mode)
            .finish_non_exhaustive()
    }
}
