//! Compiles the file that `K8S_API_DESCRIPTIONS` names into the macros.
//!
//! Here a bad file is one error, cargo watches the variable and the file, and an expansion reads
//! neither, so it is the same in rustc and in an editor.

#[path = "src/descriptions/file.rs"]
mod file;
#[path = "src/descriptions/markdown.rs"]
mod markdown;

use std::error::Error;
use std::path::Path;
use std::{env, fs};

const VARIABLE: &str = "K8S_API_DESCRIPTIONS";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-env-changed={VARIABLE}");
    let entries = match env::var_os(VARIABLE).filter(|path| !path.is_empty()) {
        None => file::Entries::new(),
        Some(path) => read(Path::new(&path)).unwrap_or_else(|cause| {
            println!("cargo::error={VARIABLE} names {path:?}: {cause}");
            file::Entries::new()
        }),
    };
    let rows: String = entries
        .iter()
        .map(|(key, text)| format!("({key:?}, {:?}),\n", markdown::escape(text)))
        .collect();
    let folder = env::var_os("OUT_DIR").ok_or("OUT_DIR is not set")?;
    fs::write(
        Path::new(&folder).join("descriptions.rs"),
        format!("&[\n{rows}]"),
    )?;
    Ok(())
}

fn read(path: &Path) -> Result<file::Entries, String> {
    // A build script runs in its own package's folder, and is not told the user's.
    if path.is_relative() {
        return Err(format!(
            "the path must be absolute; in .cargo/config.toml write {VARIABLE} = {{ value = {path:?}, relative = true }}"
        ));
    }
    let bytes = fs::read(path).map_err(|error| format!("cannot read it: {error}"))?;
    println!("cargo::rerun-if-changed={}", path.display());
    file::parse(&bytes)
}
