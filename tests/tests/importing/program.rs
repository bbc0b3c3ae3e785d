//! Compiles imported modules into a program that prints their CRDs and passes objects through their types.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use k8s_api::json::Value;
use tempfile::TempDir;

const MAIN: &str = r#"
use k8s_api::json::{self, Value};

/// An object that has the label `passed` gets another value for it on the way.
fn pass<K: k8s_api::Kind + k8s_api::Wire>(object: &Value) -> Option<Value> {
    let is_ours = object["apiVersion"] == K::API_VERSION && object["kind"] == K::KIND;
    let typed: K = is_ours.then(|| json::from_value(object.clone()).unwrap())?;
    let mut passed = json::to_value(&typed).unwrap();
    if passed["metadata"]["labels"]["passed"].is_string() {
        passed["metadata"]["labels"]["passed"] = "yes".into();
    }
    Some(passed)
}

fn main() {
    let objects: Vec<Value> = json::from_slice(&std::fs::read("objects.json").unwrap()).unwrap();
    let passes: &[fn(&Value) -> Option<Value>] = &[PASSES];
    let objects = objects.iter().map(|object| passes.iter().find_map(|pass| pass(object)).expect("no such type"));
    let results: Vec<Value> = vec![RESULTS];
    print!("{}", json::json!({"objects": objects.collect::<Vec<_>>(), "results": results}));
}
"#;

/// A crate that depends on nothing but `k8s-api`.
pub struct Program {
    folder: TempDir,
}

pub struct Output {
    pub objects: Vec<Value>,
    pub results: Vec<Value>,
}

impl Program {
    /// `head` declares the modules. `kinds` are the types that objects pass through, and `results` are expressions.
    pub fn new(head: &str, modules: &[(&str, &str)], kinds: &[String], results: &[String]) -> Self {
        let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        for (name, text) in modules {
            fs::write(folder.path().join(format!("{name}.rs")), text).unwrap();
        }
        let passes: String = kinds
            .iter()
            .map(|kind| format!("pass::<{kind}>, "))
            .collect();
        let results: String = results
            .iter()
            .map(|result| format!("json::to_value(&{result}).unwrap(), "))
            .collect();
        let main = MAIN.replace("PASSES", &passes).replace("RESULTS", &results);
        fs::write(folder.path().join("main.rs"), format!("{head}\n{main}")).unwrap();
        Self { folder }
    }

    /// Builds it with `rustc` or `clippy-driver`, refusing any warning, and runs it.
    pub fn run(&self, compiler: &str, objects: &[Value]) -> Output {
        self.compile(compiler, &["-Cdebuginfo=0", "-Cstrip=debuginfo"]);
        self.run_again(objects)
    }

    pub fn run_again(&self, objects: &[Value]) -> Output {
        fs::write(
            self.folder.path().join("objects.json"),
            Value::from(objects).to_string(),
        )
        .unwrap();
        let program = self
            .folder
            .path()
            .join(format!("main{}", std::env::consts::EXE_SUFFIX));
        let mut output: Value =
            serde_json::from_slice(&self.succeed(&mut Command::new(program))).unwrap();
        let mut list = |name: &str| serde_json::from_value(output[name].take()).unwrap();
        Output {
            objects: list("objects"),
            results: list("results"),
        }
    }

    /// Asserts that rustdoc has no warning and finds no doctest.
    pub fn check_docs(&self) {
        self.compile("rustdoc", &["--document-private-items"]);
        let listing = self.compile("rustdoc", &["--test", "--test-args=--list"]);
        let listing = String::from_utf8(listing).unwrap();
        assert!(!listing.contains(": test"), "{listing}");
    }

    fn compile(&self, tool: &str, arguments: &[&str]) -> Vec<u8> {
        let test = std::env::current_exe().unwrap();
        // The tools beside the cargo that built this test can read its libraries.
        let mut command = Command::new(Path::new(env!("CARGO")).with_file_name(tool));
        command
            .args(["main.rs", "--edition=2024", "-Dwarnings"])
            .args(arguments);
        command.arg(format!("-Ldependency={}", test.parent().unwrap().display()));
        self.succeed(command.arg(format!("--extern=k8s_api={}", library(&test).display())))
    }

    fn succeed(&self, command: &mut Command) -> Vec<u8> {
        let output = command.current_dir(self.folder.path()).output();
        let output = output.unwrap_or_else(|error| panic!("{command:?}: {error}"));
        let errors = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.success() && errors.is_empty(),
            "{command:?}:\n{errors}"
        );
        output.stdout
    }
}

/// The `k8s-api` that was built for this test. Going through cargo would build it again, with other features.
fn library(test: &Path) -> PathBuf {
    let modified = |path: &Path| path.metadata().unwrap().modified().unwrap();
    let entries = fs::read_dir(test.parent().unwrap()).unwrap();
    let builds = entries.filter_map(|entry| {
        let path = entry.unwrap().path();
        let hash = path
            .file_name()?
            .to_str()?
            .strip_prefix("libk8s_api-")?
            .strip_suffix(".rlib")?;
        let sources = fs::read_to_string(path.with_file_name(format!("k8s_api-{hash}.d"))).ok()?;
        // Only a build with every feature, as this test's is, reads that group.
        (sources.contains("imagepolicy") && modified(&path) <= modified(test)).then_some(path)
    });
    builds
        .max_by_key(|path| modified(path))
        .expect("k8s-api is not beside this test")
}
