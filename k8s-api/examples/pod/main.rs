//! Reads a pod's log, runs a command in it, forwards a port to it, and copies files.
//!
//! ```sh
//! cargo run --example pod -- exec web-0 -- cat /etc/hostname
//! ```

mod options;

use clap::Parser;
use k8s_api::client::ProcessReader;
use k8s_api::core::v1::Pod;
use k8s_api::prelude::*;
use options::{Command, Options};
use std::io::Write;
use tokio::io::{self, AsyncWrite, AsyncWriteExt};

type Fallible<T> = Result<T, Box<dyn std::error::Error>>;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let code = run().await.unwrap_or_else(|cause| {
        tell(cause);
        1
    });
    // A return would wait for the read of stdin, which cannot be cancelled.
    std::process::exit(code)
}

fn tell(news: impl std::fmt::Display) {
    // With stderr closed there is nobody to tell.
    let _ = writeln!(std::io::stderr(), "pod: {news}");
}

async fn run() -> Fallible<i32> {
    let options = Options::try_parse().unwrap_or_else(|mistake| {
        let _ = mistake.print();
        std::process::exit(mistake.use_stderr().into())
    });
    if let Command::Cp { source, target } = &options.command
        && in_pod(source).is_some() == in_pod(target).is_some()
    {
        return Err("exactly one of the two paths has to begin with POD:".into());
    }
    let client = Client::infer().await?;
    let namespace = options
        .namespace
        .as_deref()
        .unwrap_or(client.config().namespace());
    let pods = client.api::<Pod>().namespace(namespace);
    // An empty name leaves the choice to the server.
    let container = options.container.unwrap_or_default();
    let copy = match options.command {
        Command::Logs { pod, follow } => {
            let call = pods.logs(&pod).container(container).follow(follow);
            let (mut chunks, mut stdout) = (call.chunks().await?, io::stdout());
            while let Some(chunk) = chunks.try_next().await? {
                stdout.write_all(&chunk).await?;
                stdout.flush().await?;
            }
            return Ok(0);
        }
        Command::Exec { pod, program } => {
            let call = pods.exec(&pod, program).container(container).stdin(true);
            let mut process = call.spawn().await?;
            if let Some(mut stdin) = process.stdin.take() {
                // The command may end before it has read it all.
                tokio::spawn(async move { io::copy(&mut io::stdin(), &mut stdin).await });
            }
            tokio::try_join!(
                pass(process.stdout.take(), io::stdout()),
                pass(process.stderr.take(), io::stderr())
            )?;
            return Ok(process.wait().await?);
        }
        Command::Forward { pod, ports } => {
            let (local, remote) = ports;
            pods.get(&pod).await?;
            let mut listener = pods.port_forward(&pod, remote).listen(local).await?;
            writeln!(
                std::io::stdout(),
                "{} leads to port {remote}",
                listener.local_addr()
            )?;
            loop {
                tell(listener.next_error().await);
            }
        }
        Command::Cp { source, target } => {
            match (in_pod(&source), in_pod(&target).unwrap_or_default()) {
                (Some((pod, path)), _) => pods.copy_from(pod, path, &target),
                (None, (pod, path)) => pods.copy_to(pod, &source, path),
            }
        }
    };
    for path in copy.container(container).await?.skipped {
        tell(format_args!("{path:?} was left out"));
    }
    Ok(0)
}

/// The pod and the path. As in scp, a slash before the colon makes it a local path.
fn in_pod(path: &str) -> Option<(&str, &str)> {
    path.split_once(':').filter(|(pod, _)| !pod.contains('/'))
}

async fn pass(from: Option<ProcessReader>, mut to: impl AsyncWrite + Unpin) -> io::Result<()> {
    if let Some(mut from) = from {
        io::copy(&mut from, &mut to).await?;
    }
    Ok(())
}
