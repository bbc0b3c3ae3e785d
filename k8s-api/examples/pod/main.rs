//! Reads a pod's log, runs a command in it, forwards a port to it, and copies files.
//!
//! ```sh
//! cargo run --example pod -- exec web-0 -- cat /etc/hostname
//! ```

mod options;

use k8s_api::client::ProcessReader;
use k8s_api::core::v1::Pod;
use k8s_api::prelude::*;
use options::{Command, Options, USAGE};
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
    let parsed = Options::parse(std::env::args_os().skip(1));
    let Some(options) = parsed.map_err(|mistake| format!("{mistake}\n{USAGE}"))? else {
        writeln!(std::io::stdout(), "{USAGE}")?;
        return Ok(0);
    };
    let client = Client::infer().await?;
    let namespace = options
        .namespace
        .as_deref()
        .unwrap_or(client.config().namespace());
    let pods = client.api::<Pod>().namespace(namespace);
    // An empty name leaves the choice to the server.
    let (name, container) = (&options.pod, options.container.unwrap_or_default());
    let copy = match options.command {
        Command::Logs { follow } => {
            let call = pods.logs(name).container(container).follow(follow);
            let (mut chunks, mut stdout) = (call.chunks().await?, io::stdout());
            while let Some(chunk) = chunks.try_next().await? {
                stdout.write_all(&chunk).await?;
                stdout.flush().await?;
            }
            return Ok(0);
        }
        Command::Exec { words } => {
            let call = pods.exec(name, words).container(container).stdin(true);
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
        Command::Forward { local, remote } => {
            pods.get(name).await?;
            let mut listener = pods.port_forward(name, remote).listen(local).await?;
            writeln!(
                std::io::stdout(),
                "{} leads to port {remote}",
                listener.local_addr()
            )?;
            loop {
                tell(listener.next_error().await);
            }
        }
        Command::Download { source, target } => pods.copy_from(name, &source, target),
        Command::Upload { source, target } => pods.copy_to(name, source, &target),
    };
    for path in copy.container(container).await?.skipped {
        tell(format_args!("{path:?} was left out"));
    }
    Ok(0)
}

async fn pass(from: Option<ProcessReader>, mut to: impl AsyncWrite + Unpin) -> io::Result<()> {
    if let Some(mut from) = from {
        io::copy(&mut from, &mut to).await?;
    }
    Ok(())
}
