//! The samples in the manual are compiled as doctests.

use std::fs;
use std::path::Path;

/// One that ran would reach the reader's own cluster.
#[test]
fn every_sample_is_compiled_and_none_is_run() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let doctests = include_str!("../../src/manual.rs");
    let pages = fs::read_dir(root.join("docs")).unwrap();
    let mut samples = 0;
    for page in (pages.map(|page| page.unwrap().path())).chain([root.join("README.md")]) {
        // `tests/from-kube` runs its samples, which need kube and no cluster.
        if page.ends_with("from-kube.md") {
            continue;
        }
        let text = fs::read_to_string(&page).unwrap();
        let fences = text
            .lines()
            .filter_map(|line| line.trim().strip_prefix("```"));
        // Rustdoc takes a block without a language for Rust.
        for language in (fences.step_by(2)).filter(|name| name.is_empty() || name.contains("rust"))
        {
            assert_eq!(language, "rust,no_run", "{page:?}");
            let name = page.file_name().unwrap().to_str().unwrap();
            assert!(doctests.contains(&format!("/{name}")), "{page:?}");
            samples += 1;
        }
    }
    assert_ne!(samples, 0);
}
