use k8s_api::manifest::Manifest;
use k8s_api::prelude::*;
use std::fs;

fn map(name: &str) -> String {
    format!(r#"{{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {{"name": "{name}"}}}}"#)
}

#[test]
fn a_folder_gives_its_manifests_in_the_order_of_their_names() {
    let folder = tempfile::tempdir().unwrap();
    let root = folder.path();
    assert!(
        Manifest::from_path(root)
            .unwrap_err()
            .to_string()
            .contains("has no .json")
    );
    fs::create_dir(root.join("b")).unwrap();
    for file in ["d.json", "c.txt", "b/inner.yml", "a.yaml"] {
        fs::write(root.join(file), map(file)).unwrap();
    }
    let names = |manifest: Manifest| -> Vec<String> {
        manifest
            .into_iter()
            .map(|entry| entry.object().name().to_owned())
            .collect()
    };
    assert_eq!(
        names(Manifest::from_path(root).unwrap()),
        ["a.yaml", "d.json"]
    );
    assert_eq!(
        names(Manifest::from_path_recursive(root).unwrap()),
        ["a.yaml", "b/inner.yml", "d.json"]
    );
    assert_eq!(
        names(Manifest::from_path(root.join("c.txt")).unwrap()),
        ["c.txt"]
    );
    assert!(
        Manifest::from_path(root.join("e"))
            .unwrap_err()
            .to_string()
            .contains("e: ")
    );
}

#[test]
fn each_object_knows_its_line() {
    let a = map("a");
    for (text, expected) in [
        (
            format!("# one\n{a}\n---\n---\nkind: List\nother: [1]\nitems:\n- {a}\n\n- {a}"),
            [2, 8, 10],
        ),
        (
            format!("\r\n{a}\r\n{{\"kind\": \"List\", \"items\": [\r\n{a},\r\n\r\n{a}]}}"),
            [2, 4, 6],
        ),
    ] {
        let manifest = Manifest::from_reader("in", text.as_bytes()).unwrap();
        let lines: Vec<_> = manifest
            .entries()
            .iter()
            .filter_map(|entry| entry.line())
            .collect();
        assert_eq!(lines, expected, "{text}");
    }
}

#[test]
fn a_fault_is_reported_with_its_file_and_line() {
    for (second, expected) in [
        (&b"a: [}"[..], "in.yaml: invalid YAML at line 3"),
        (b"words", "(the object at line 3)"),
        (b"a: caf\xe9", "(see line 3)"),
        (b"kind: A", "in.yaml:3: apiVersion: "),
        (b"apiVersion: v1", "in.yaml:3: kind: "),
        (b"apiVersion: v1\nkind: A", "in.yaml:3: metadata.name: "),
        (
            b"apiVersion: v1\nkind: A\nmetadata: {name: a, namespace: 7}",
            "in.yaml:3: metadata.namespace: ",
        ),
    ] {
        let text = [map("a").as_bytes(), b"\n---\n", second].concat();
        let message = Manifest::from_reader("in.yaml", &text[..])
            .unwrap_err()
            .to_string();
        assert!(
            message.starts_with("in.yaml") && message.contains(expected),
            "{message}"
        );
    }
}

#[test]
fn joined_files_may_each_have_a_byte_order_mark() {
    let file = "apiVersion: v1\r\nkind: A\r\nmetadata: {name: \"é\"}# close\r\n";
    let text = format!("\u{feff}{file}---\r\n\u{feff}{file}\u{feff}---\r\n{file}");
    let manifest = Manifest::from_reader("in", text.as_bytes()).unwrap();
    let entries: Vec<_> = manifest.entries().iter().map(ToString::to_string).collect();
    assert_eq!(entries, [1, 5, 9].map(|line| format!("in:{line}: A \"é\"")));
}
