//! The command line.

/// Works on a pod of the cluster that kubectl would use. Exits with 1 if that fails.
#[derive(clap::Parser)]
pub struct Options {
    #[arg(short, long, global = true)]
    pub namespace: Option<String>,
    #[arg(short, long, global = true)]
    pub container: Option<String>,
    #[command(subcommand)]
    pub command: Command,
}

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print the log
    Logs {
        pod: String,
        #[arg(short, long)]
        follow: bool,
    },
    /// Run a program, with this one's stdin, stdout, stderr and exit code
    Exec {
        pod: String,
        #[arg(last = true, required = true)]
        program: Vec<String>,
    },
    /// Forward a port on 127.0.0.1
    Forward {
        pod: String,
        /// PORT or LOCAL:PORT. LOCAL 0 picks a free one
        #[arg(value_parser = ports)]
        ports: (u16, u16),
    },
    /// Copy a file or folder out of a pod or into it. The path in the pod is POD:PATH
    Cp { source: String, target: String },
}

fn ports(text: &str) -> Result<(u16, u16), String> {
    let (local, remote) = text.split_once(':').unwrap_or((text, text));
    let port = |text: &str| text.parse().map_err(|_| format!("{text:?} is not a port"));
    Ok((port(local)?, port(remote)?))
}
