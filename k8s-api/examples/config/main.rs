//! Prints where a client would connect, as one JSON object. It sends nothing without `--whoami`.
//!
//! ```sh
//! cargo run --example config -- --whoami
//! ```

mod options;
#[cfg(test)]
mod tests;

use k8s_api::authentication::v1::SelfSubjectReview;
use k8s_api::client::Config;
use k8s_api::json::{Value, json};
use k8s_api::prelude::*;
use options::{Options, USAGE};
use std::io::{self, Write};
use std::process::ExitCode;
use tracing_subscriber::filter::LevelFilter;

#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    // The library reports what it ignores in a kubeconfig through `tracing`.
    tracing_subscriber::fmt()
        .with_max_level(LevelFilter::WARN)
        .with_writer(io::stderr)
        .without_time()
        .with_target(false)
        .init();
    let outcome = match Options::parse(std::env::args_os().skip(1)) {
        Ok(Some(options)) => (describe(&options).await)
            .map(|settings| settings.to_string())
            .map_err(|error| error.to_string()),
        Ok(None) => Ok(USAGE.to_owned()),
        Err(mistake) => Err(format!("{mistake}\n{USAGE}")),
    };
    match outcome.and_then(|output| print(&output)) {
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

fn print(output: &str) -> Result<(), String> {
    match writeln!(io::stdout(), "{output}") {
        Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => {
            Err(format!("cannot write the output: {cause}"))
        }
        _ => Ok(()),
    }
}
