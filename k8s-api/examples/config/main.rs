//! Prints where a client would connect, as one JSON object. It sends nothing without `--whoami`.
//!
//! ```sh
//! cargo run --example config -- --whoami
//! ```

#[cfg(test)]
mod tests;

use clap::Parser;
use k8s_api::authentication::v1::SelfSubjectReview;
use k8s_api::client::Config;
use k8s_api::json::{Value, json};
use k8s_api::prelude::*;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use tracing_subscriber::filter::LevelFilter;

/// Prints the context, server and namespace that a client would use, as JSON.
#[derive(Debug, PartialEq, Parser)]
struct Options {
    /// Read this file, and not KUBECONFIG or ~/.kube/config
    #[arg(long)]
    kubeconfig: Option<PathBuf>,
    /// Use this context, and not the current one
    #[arg(long)]
    context: Option<String>,
    /// Ask the server who the user is, and add `user` and `groups`
    #[arg(long)]
    whoami: bool,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    // The library reports what it ignores in a kubeconfig through `tracing`.
    tracing_subscriber::fmt()
        .with_max_level(LevelFilter::WARN)
        .with_writer(io::stderr)
        .without_time()
        .with_target(false)
        .init();
    let options = Options::try_parse().unwrap_or_else(|mistake| {
        let _ = mistake.print();
        std::process::exit(mistake.use_stderr().into())
    });
    let settings = describe(&options).await.map_err(|error| error.to_string());
    match settings.and_then(|settings| print(&settings)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            // With stderr closed there is nobody to tell.
            let _ = writeln!(io::stderr(), "config: {message}");
            ExitCode::FAILURE
        }
    }
}

async fn describe(options: &Options) -> Result<Value, k8s_api::Error> {
    let config = match (&options.kubeconfig, options.context.as_deref()) {
        (Some(path), context) => Config::from_kubeconfig(path, context)?,
        (None, Some(context)) => Config::from_context(context)?,
        (None, None) => Config::infer()?,
    };
    let mut settings = json!({
        "context": config.context(),
        "server": config.server(),
        "namespace": config.namespace(),
    });
    // This is what reads and checks the certificates and the token.
    let client = Client::new(config)?;
    if options.whoami {
        let review = client
            .authentication_v1()
            .create_self_subject_review(&SelfSubjectReview::default())
            .await?;
        let user = review.status().user_info();
        settings["user"] = json!(user.username);
        settings["groups"] = json!(user.groups());
    }
    Ok(settings)
}

fn print(output: &Value) -> Result<(), String> {
    match writeln!(io::stdout(), "{output}") {
        Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => {
            Err(format!("cannot write the output: {cause}"))
        }
        _ => Ok(()),
    }
}
