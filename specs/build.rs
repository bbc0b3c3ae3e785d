//! Lists the model's files for `Model::embedded`, so that the installed program needs no checkout.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=model");
    let mut entries = Vec::new();
    // The folder is absent while the model is rebuilt from its sources.
    for entry in fs::read_dir("model").into_iter().flatten() {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if name.ends_with(".model") {
            let path = format!("concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/model/\", {name:?})");
            entries.push(format!("({name:?}, include_str!({path}))"));
        }
    }
    entries.sort();
    let list = format!("&[{}] as &[(&str, &str)]", entries.join(", "));
    fs::write(Path::new(&env::var("OUT_DIR")?).join("packages.rs"), list)?;
    Ok(())
}
