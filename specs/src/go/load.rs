//! Finds and reads the API packages of a Go module.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use sha2::{Digest, Sha256};

use super::{Package, Packages, proto, syntax};
use crate::lines::read_text;
use crate::model::META;

pub struct Module {
    pub path: String,
    /// The SHA-256 of the lines `<file's SHA-256>  <its path in the module>`, sorted by path.
    pub sha256: String,
    pub packages: Packages,
}

pub fn load_module(root: &Path) -> Result<Module> {
    let manifest = root.join("go.mod");
    let text = read_text(&manifest)?;
    let module = text.lines().find_map(|line| line.strip_prefix("module "));
    let module = module
        .with_context(|| format!("{} names no module", manifest.display()))?
        .trim();

    let mut packages = Packages::new();
    let mut checksums = Vec::new();
    for (folder, model_name) in api_folders(root, module)? {
        let import_path = format!("{module}/{folder}");
        let mut package = Package {
            model_name,
            ..Package::default()
        };
        for file in entries(&root.join(&folder))? {
            let is_proto = file == "generated.proto";
            if !is_proto && !is_hand_written_go(&file) {
                continue;
            }
            let path = root.join(&folder).join(&file);
            let text = read_text(&path)?;
            checksums.push((format!("{folder}/{file}"), sha256(&text)));
            if is_proto {
                package.messages = Some(proto::parse(&text, &path)?);
            } else if is_built_by_default(&text).with_context(|| path.display().to_string())? {
                syntax::parse_file(&text, &path, &import_path, &mut package)?;
            }
        }
        packages.insert(import_path, package);
    }
    ensure!(
        !packages.is_empty(),
        "{} has no API packages",
        root.display()
    );
    checksums.sort();
    let listing: String = checksums
        .iter()
        .map(|(file, sum)| format!("{sum}  {file}\n"))
        .collect();
    Ok(Module {
        path: module.to_owned(),
        sha256: sha256(&listing),
        packages,
    })
}

pub fn sha256(text: &str) -> String {
    Sha256::digest(text)
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .collect()
}

/// The folders to read, each with the model's package that it goes into.
fn api_folders(root: &Path, module: &str) -> Result<Vec<(String, String)>> {
    let (parent, groups) = match module {
        "k8s.io/api" => ("", entries(root)?),
        "k8s.io/apiextensions-apiserver" => ("pkg/apis/", vec!["apiextensions".to_owned()]),
        "k8s.io/kube-aggregator" => ("pkg/apis/", vec!["apiregistration".to_owned()]),
        "k8s.io/metrics" => ("pkg/apis/", vec!["metrics".to_owned()]),
        "k8s.io/apimachinery" => {
            let folders = ["pkg/apis/meta/v1", "pkg/version"];
            return Ok(folders
                .map(|folder| (folder.to_owned(), META.to_owned()))
                .into());
        }
        _ => bail!(
            "{} holds {module}, which is no Kubernetes API module",
            root.display()
        ),
    };
    let mut folders = Vec::new();
    for group in groups {
        let folder = root.join(parent).join(&group);
        if folder.is_dir() {
            let versions = entries(&folder)?
                .into_iter()
                .filter(|name| is_version(name) && folder.join(name).is_dir());
            let names = versions.map(|version| format!("{group}/{version}"));
            folders.extend(names.map(|name| (format!("{parent}{name}"), name)));
        }
    }
    Ok(folders)
}

/// The names in a folder that Go itself looks at, sorted.
fn entries(folder: &Path) -> Result<Vec<String>> {
    let names = fs::read_dir(folder).and_then(|entries| {
        entries
            .map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned()))
            .collect()
    });
    let mut names: Vec<String> =
        names.with_context(|| format!("cannot read {}", folder.display()))?;
    names.retain(|name| !name.starts_with(['.', '_']) && name != "testdata" && name != "vendor");
    names.sort();
    Ok(names)
}

fn is_version(name: &str) -> bool {
    name.strip_prefix('v')
        .is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
}

fn is_hand_written_go(file: &str) -> bool {
    file.ends_with(".go") && !file.ends_with("_test.go") && !file.contains("generated")
}

/// Whether Go compiles the file when no build tag is set.
fn is_built_by_default(text: &str) -> Result<bool> {
    let mut header = text
        .lines()
        .take_while(|line| !line.starts_with("package "));
    let Some(constraint) = header.find_map(|line| line.strip_prefix("//go:build ")) else {
        return Ok(true);
    };
    let negated = constraint.strip_prefix('!');
    let is_one_tag = negated
        .unwrap_or(constraint)
        .chars()
        .all(|c| c.is_alphanumeric() || c == '_');
    ensure!(
        is_one_tag,
        "the build constraint `{constraint}` is not supported"
    );
    Ok(negated.is_some())
}
