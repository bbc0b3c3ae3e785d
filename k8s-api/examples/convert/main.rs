//! Converts Kubernetes objects between JSON, YAML and protobuf, through their typed structs.
//!
//! ```sh
//! cargo run --example convert -- --to yaml pod.pb deployment.json
//! ```

mod conversion;
#[rustfmt::skip]
#[macro_use]
mod kinds;
mod options;
#[cfg(test)]
mod tests;
mod typed;

use clap::Parser;
use conversion::Conversion;
use options::{Format, Options};
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::ExitCode;

fn main() -> ExitCode {
    let options = Options::try_parse().unwrap_or_else(|mistake| {
        let _ = mistake.print();
        std::process::exit(mistake.use_stderr().into())
    });
    match convert(&options).and_then(|output| print(&output)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            report(&message);
            ExitCode::FAILURE
        }
    }
}

/// Holds the output back until the end, so that a pipe never gets half of a manifest.
fn convert(options: &Options) -> Result<Vec<u8>, String> {
    if options.is_untyped && options.format == Format::Protobuf {
        return Err("protobuf is written from a kind's struct, so leave out --untyped".to_owned());
    }
    let mut conversion = Conversion::new(options.format, options.is_untyped);
    for file in &options.files {
        let (name, bytes) = if file == Path::new("-") {
            let mut bytes = Vec::new();
            (
                "stdin".to_owned(),
                io::stdin().read_to_end(&mut bytes).map(|_| bytes),
            )
        } else {
            (file.display().to_string(), std::fs::read(file))
        };
        let warnings = bytes
            .map_err(Into::into)
            .and_then(|bytes| conversion.add(&bytes))
            .map_err(|cause| format!("{name}: {cause}"))?;
        for warning in warnings {
            report(&format!("warning: {name}: {warning}"));
        }
    }
    Ok(conversion.into_output())
}

fn report(message: &str) {
    // With stderr closed there is nobody to tell.
    let _ = writeln!(io::stderr(), "convert: {message}");
}

fn print(output: &[u8]) -> Result<(), String> {
    let mut stdout = io::stdout();
    match stdout.write_all(output).and_then(|()| stdout.flush()) {
        Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => {
            Err(format!("cannot write the output: {cause}"))
        }
        _ => Ok(()),
    }
}
