//! The source keeps to the layout of docs/architecture.md.

mod imports;
mod rules;

use imports::Imports;
use std::path::Path;

fn imports_of(package: &str) -> Imports {
    let source = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("..")
        .join(package)
        .join("src");
    imports::of_crate(&|path| std::fs::read_to_string(source.join(path)).ok())
}

#[track_caller]
fn assert_none(faults: Vec<String>) {
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn each_folder_of_the_runtime_uses_only_those_before_it() {
    let order = [
        "wire",
        "error",
        "object",
        "connect",
        "client",
        "watch",
        "streams",
        "testing",
        "fuzzing",
        "__private",
    ];
    assert_none(rules::against_order(&imports_of("k8s-runtime"), &order));
}

#[test]
fn each_folder_of_k8s_api_uses_only_those_before_it() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../k8s-api/src/generated");
    let entries = std::fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let generated =
        Vec::from_iter(entries.map(|path| path.file_stem().unwrap().to_str().unwrap().to_owned()));
    // What is generated is mounted at the crate's root, so that `apps::v1` is its path.
    let in_folder =
        |file: &imports::Name| match file.first().is_some_and(|first| generated.contains(first)) {
            true => vec!["generated".to_owned()],
            false => file.clone(),
        };
    let mut imports = Imports::new();
    for (file, used) in &imports_of("k8s-api") {
        imports
            .entry(in_folder(file))
            .or_default()
            .extend(used.iter().map(in_folder));
    }
    let order = [
        "generated",
        "custom_resource",
        "settings",
        "workloads",
        "manifest",
        "controller",
        "webhook",
        "testing",
        "prelude",
        "__private",
    ];
    assert_none(rules::against_order(&imports, &order));
}

#[test]
fn no_files_import_each_other_but_a_parent_and_its_children() {
    for package in ["k8s-api", "k8s-macros", "k8s-rules", "k8s-runtime", "specs"] {
        assert_none(rules::circles(&imports_of(package)));
    }
}

#[test]
fn the_rules_see_through_every_way_to_name_an_item() {
    let imports = |low: &'static str| {
        imports::of_crate(&|path| {
            let text = match path {
                "lib.rs" => "mod low; mod high; pub use high::High;",
                "low.rs" => low,
                "high/mod.rs" => "mod inner; pub use inner::High; pub struct Parent;",
                "high/inner.rs" => "use super::Parent; pub struct High(crate::low::Low);",
                _ => return None,
            };
            Some(text.to_owned())
        })
    };
    for (low, is_wrong) in [
        ("pub struct Low;", false),
        ("#[cfg(test)] use crate::High;", false),
        ("use crate::high::High;", true),
        ("use crate::{High as Other};", true),
        ("use super::high::*;", true),
        ("fn f(_: crate::High) {}", true),
        ("fn f() { dbg!(crate::High::new()); }", true),
        ("mod inline { use crate::High; }", true),
    ] {
        let imports = imports(low);
        assert_eq!(
            !rules::against_order(&imports, &["low", "high"]).is_empty(),
            is_wrong,
            "{low}"
        );
        assert_eq!(!rules::circles(&imports).is_empty(), is_wrong, "{low}");
    }
}
