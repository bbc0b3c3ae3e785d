//! The program itself, in a workspace of its own.

use std::fs;
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

use crate::sample::Sample;

const IMPORT: &str =
    "import 1.40 --openapi swagger.json --go v0.40.1=api --go v0.40.1=apimachinery";
const MANIFEST: &str = "[features]\nmine = []\n# declare: begin\n# declare: end\nlast = []\n";

/// The exit code and everything printed.
fn run(root: &Path, arguments: &str) -> (i32, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_k8s-specs"));
    let output = command
        .current_dir(root)
        .args(arguments.split(' '))
        .output()
        .unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
    )
}

fn workspace() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let root = folder.path();
    Sample::new().write(root);
    fs::create_dir(root.join("k8s-api")).unwrap();
    fs::write(root.join("k8s-api/Cargo.toml"), MANIFEST).unwrap();
    folder
}

fn declared_workspace() -> TempDir {
    let folder = workspace();
    assert_eq!(run(folder.path(), IMPORT).0, 0);
    assert_eq!(run(folder.path(), "declare").0, 0);
    folder
}

#[test]
fn check_lists_what_declare_then_repairs() {
    let folder = declared_workspace();
    let root = folder.path();
    let source = root.join("k8s-api/src/generated");
    fs::rename(source.join("toys/v1.rs"), source.join("toys/v0.rs")).unwrap();
    fs::write(source.join("groups.rs"), "").unwrap();
    fs::write(source.join("toys/by_hand.rs"), "// Not generated.\n").unwrap();

    let (code, output) = run(root, "declare --check");
    let expected = "surplus: k8s-api/src/generated/toys/v0.rs\nstale: k8s-api/src/generated/groups.rs\nmissing: k8s-api/src/generated/toys/v1.rs\n";
    assert_eq!(code, 1);
    assert!(output.starts_with(expected), "{output}");
    assert!(source.join("toys/v0.rs").exists());

    assert_eq!(run(root, "declare").0, 0);
    assert_eq!(run(root, "declare --check"), (0, String::new()));
    assert!(source.join("toys/by_hand.rs").exists());
}

#[test]
fn features_go_between_the_markers() {
    let folder = declared_workspace();
    let features =
        "stable = [\"toys\"]\nall-groups = [\"toys\"]\ntoys = [\"toys-types\"]\ntoys-types = []\n";
    assert_eq!(
        fs::read_to_string(folder.path().join("k8s-api/Cargo.toml")).unwrap(),
        MANIFEST.replace("begin\n", &format!("begin\n{features}")),
    );
}

#[test]
fn a_refused_import_leaves_the_model_alone() {
    let folder = declared_workspace();
    let sources = || fs::read_to_string(folder.path().join("specs/model/sources.txt")).unwrap();
    let before = sources();
    for (go, message) in [
        ("--go v0.41.0=apimachinery", "k8s.io/api is missing"),
        (
            "--go v0.40.1=api --go v0.41.0=apimachinery",
            "does not start with v0.41.",
        ),
        ("--go v0.41.0=nowhere", "go.mod"),
    ] {
        let (code, output) = run(
            folder.path(),
            &format!("import 1.41 --openapi swagger.json {go}"),
        );
        assert_eq!(code, 2);
        assert!(output.contains(message), "{output}");
    }
    assert_eq!(sources(), before);
}

#[test]
fn an_import_lists_what_lacks_a_description_and_declare_writes_the_rest() {
    let folder = workspace();
    let root = folder.path();
    fs::create_dir(root.join("specs/docs")).unwrap();
    let describe = |text| fs::write(root.join("specs/docs/toys.v1.txt"), text).unwrap();
    describe("Robot: A plaything.\n  metadata: Its tag.\n");

    let (code, output) = run(root, IMPORT);
    assert_eq!(code, 0);
    assert!(
        output.contains("specs/docs lacks toys/v1.Robot.spec\n"),
        "{output}"
    );
    assert!(
        !output.contains("Robot\n") && !output.contains("Robot.metadata"),
        "{output}"
    );
    assert_eq!(run(root, "declare").0, 0);
    let declared = fs::read_to_string(root.join("k8s-api/src/generated/toys/v1.rs")).unwrap();
    assert!(declared.contains("/// A plaything.\n") && declared.contains("    /// Its tag.\n"));

    for (text, message) in [
        (
            "Robot: One.\n  metadta: Its tag.",
            "toys/v1.Robot has no `metadta`",
        ),
        ("Nothing: One.", "no type toys/v1.Nothing"),
        ("Robot like Nothing", "toys/v1.Nothing, which has no entry"),
        (
            "Robot: One.\nRobot: Two.",
            "toys.v1.txt:2: toys/v1.Robot is described twice",
        ),
        ("  spec: Early.", "toys.v1.txt:1: expected a type"),
    ] {
        describe(text);
        let (code, output) = run(root, "declare");
        assert!(code == 2 && output.contains(message), "{output}");
    }
}
