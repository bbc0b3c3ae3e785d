//! The commands `crd`, `openapi` and `descriptions`, run outside the workspace. `tests/` compiles what they print.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use k8s_runtime::deps::http::Request;
use k8s_runtime::testing::Servers;
use serde_json::{Value, json};

fn crd(spec: Value) -> Value {
    let schema = json!({"openAPIV3Schema": {"type": "object", "description": "Größe", "properties": {"spec": spec}}});
    json!({
        "apiVersion": "apiextensions.k8s.io/v1", "kind": "CustomResourceDefinition", "metadata": {"name": "bolts.acme.io"},
        "spec": {
            "group": "acme.io", "scope": "Cluster", "names": {"kind": "Bolt", "plural": "bolts"},
            "versions": [{"name": "v1", "served": true, "storage": true, "schema": schema}],
        },
    })
}

/// Runs it with `input` as `in.yaml` and as standard input. Gives what it printed, and its notes or its error.
fn run(
    arguments: &[&str],
    input: impl AsRef<[u8]>,
    kubeconfig: &Path,
) -> Result<(String, String), String> {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("in.yaml");
    fs::write(&file, input).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_k8s-specs"));
    command
        .args(arguments)
        .current_dir(&folder)
        .env("KUBECONFIG", kubeconfig);
    let output = command
        .stdin(Stdio::from(fs::File::open(file).unwrap()))
        .output()
        .unwrap();
    let [out, errors] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    if output.status.success() {
        return Ok((out, errors));
    }
    assert_eq!(
        (output.status.code(), out.as_str()),
        (Some(2), ""),
        "{errors}"
    );
    Err(errors)
}

fn import(input: impl AsRef<[u8]>) -> Result<(String, String), String> {
    run(&["crd", "in.yaml"], input, Path::new("none"))
}

#[test]
fn every_form_of_a_file_gives_the_same_module() {
    let crd = crd(json!({"type": "string"}));
    let yaml = k8s_runtime::object::yaml::manifest::to_yaml(&crd).unwrap();
    let expected = import(&yaml).unwrap();
    assert!(
        expected.0.contains("/// Größe\n") && expected.0.contains("pub struct Bolt {"),
        "{expected:?}"
    );
    let windows = format!("\u{feff}{}", yaml.replace('\n', "\r\n"));
    for input in [
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        windows.into_bytes(),
        json!({"apiVersion": "v1", "kind": "List", "items": [crd]})
            .to_string()
            .into_bytes(),
        format!("---\n{yaml}---\n---\n{yaml}").into_bytes(),
    ] {
        assert_eq!(import(input).unwrap(), expected);
    }
    assert_eq!(
        run(&["crd", "-"], &yaml, Path::new("none")).unwrap(),
        expected
    );
    let beside = import(format!(
        "kind: Namespace\nmetadata: {{name: a}}\n---\n{yaml}"
    ))
    .unwrap();
    assert_eq!(
        beside,
        (
            expected.0,
            "note: in.yaml: a: skipped a Namespace\n".to_owned()
        )
    );
}

#[test]
fn errors_name_the_file_and_the_place() {
    let spec = "in.yaml: bolts.acme.io: spec.versions[0].schema.openAPIV3Schema.properties.spec";
    let text = |spec| crd(spec).to_string();
    let fine = text(json!({"type": "string"}));
    for (input, expected) in [
        (
            text(json!({"type": "array"})),
            format!("{spec}: an array needs `items`"),
        ),
        (
            text(json!({"type": "array", "items": {}})),
            format!("{spec}.items: a schema needs `type`"),
        ),
        (
            text(json!({"type": "string", "maxLength": "9"})),
            format!("{spec}: `maxLength` must be a count"),
        ),
        (
            text(json!({"$ref": "#/a"})),
            format!("{spec}: a CRD cannot have `$ref`"),
        ),
        (text(json!(true)), format!("{spec}: a schema must be a map")),
        (
            fine.replace("k8s.io/v1", "k8s.io/v1beta1"),
            "in.yaml: bolts.acme.io: apiextensions.k8s.io/v1beta1 was removed".into(),
        ),
        (
            fine.replace("Cluster", "Global"),
            "spec.scope: expected Namespaced or Cluster".into(),
        ),
        (
            fine + &text(json!({"type": "number"})),
            "defines the same resource differently".into(),
        ),
        ("a: b\nc: d: e\n".into(), "line 2".into()),
        (
            String::new(),
            "in.yaml: holds no objects\nerror: found no CustomResourceDefinition".into(),
        ),
    ] {
        let error = import(input).unwrap_err();
        assert!(error.contains(&expected), "{error}");
    }
    let error = run(&["openapi", "in.yaml"], "swagger: '2.0'", Path::new("none")).unwrap_err();
    assert!(
        error.contains("in.yaml: not an OpenAPI v3 document"),
        "{error}"
    );
}

#[test]
fn a_built_in_type_needs_evidence_and_must_lose_nothing() {
    let string = json!({"type": "string"});
    let type_of = |properties: &Value| {
        let (module, _) =
            import(crd(json!({"type": "object", "properties": properties})).to_string()).unwrap();
        let (_, rest) = module.split_once("pub spec: Option<").unwrap();
        rest.split_once('>').unwrap().0.to_owned()
    };
    assert_eq!(type_of(&json!({"name": string})), "BoltSpec");
    assert_eq!(
        type_of(&json!({"name": {"type": "string", "description": "Name of the referent."}})),
        "LocalObjectReference"
    );
    let toleration = json!({"key": string, "operator": string, "value": string, "effect": string, "tolerationSeconds": {"type": "integer"}});
    assert_eq!(type_of(&toleration), "Toleration");
    for (field, schema) in [
        ("key", json!({"type": "string", "nullable": true})),
        ("tolerationSeconds", string.clone()),
        ("own", string),
    ] {
        let mut other = toleration.clone();
        other[field] = schema;
        assert_eq!(type_of(&other), "BoltSpec", "{field}");
    }
}

#[test]
fn a_context_gives_what_the_file_gives() {
    let crd = crd(json!({"type": "integer", "maximum": 9})).to_string();
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()
        .unwrap();
    let cluster = runtime.block_on(async {
        let cluster = Servers::start(&Default::default()).await.unwrap();
        let request = Request::post("/apis/apiextensions.k8s.io/v1/customresourcedefinitions")
            .body(crd.clone());
        assert_eq!(
            cluster
                .client()
                .request(request.unwrap())
                .await
                .unwrap()
                .status(),
            201
        );
        cluster
    });
    let config =
        k8s_runtime::connect::config::Config::from_kubeconfig(cluster.kubeconfig(), None).unwrap();
    let context = config.context().unwrap();
    let ask = |command, context, name| {
        run(
            &[command, "--context", context, name],
            "",
            cluster.kubeconfig(),
        )
    };
    assert_eq!(
        ask("crd", context, "bolts.acme.io").unwrap(),
        import(crd).unwrap()
    );
    assert!(
        ask("openapi", context, "batch/v1")
            .unwrap()
            .0
            .contains("pub struct CronJob {")
    );
    let (described, _) = run(
        &["descriptions", "--context", context],
        "",
        cluster.kubeconfig(),
    )
    .unwrap();
    assert!(described.contains("\nfield apps/v1.DeploymentSpec#replicas "));
    assert!(!described.contains("Bolt"));
    assert!(
        ask("crd", context, "bolts")
            .unwrap_err()
            .contains("bolts: no such CRD")
    );
    assert!(
        ask("crd", "elsewhere", "bolts.acme.io")
            .unwrap_err()
            .contains("elsewhere")
    );
}

fn describe(input: impl AsRef<[u8]>) -> Result<String, String> {
    run(&["descriptions", "-"], input, Path::new("none")).map(|(file, _)| file)
}

#[test]
fn both_versions_of_openapi_give_the_file_that_the_macros_read() {
    let about = |text: &str| json!({"description": text});
    let spec = "What the herd should be: [Pod], <b>bold</b>, C:\\new, größer.\r\n\n\tpanic!();\n\n```\npanic!();\n```\n";
    let schemas = json!({
        "io.k8s.api.apps.v1.Deployment": {
            "description": "A herd of pods.\n\nSee https://example.com/herds.",
            "properties": {"spec": about(spec), "status": about(" "), "two words": about("No name."), "metadata": 7},
        },
        "io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.JSONSchemaPropsOrBool": about("A shape, or a plain yes or no."),
        "io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta": {
            "description": "The label on the jar.", "properties": {"generateName": about("The start of a name.")},
        },
        "io.k8s.apimachinery.pkg.version.Info": about("The age of a server."),
        "io.acme.apps.v1.Deployment": about("A CRD."),
        "io.k8s.apps.v1.Deployment": about("Another CRD."),
    });
    let get = |id: &str, text: &str| json!({"parameters": [], "get": {"operationId": id, "description": text}});
    let paths = json!({
        "/version/": get("getCodeVersion", "Asks the server its age."),
        "/apis/apps/v1/namespaces/{namespace}/deployments/{name}": get("readAppsV1NamespacedDeployment", "Fetches one herd."),
        "/apis/apps.acme.io/v1/deployments": get("listAppsAcmeIoV1Deployment", "Of a CRD."),
    });
    let sample =
        Path::new(env!("CARGO_MANIFEST_DIR")).join("../k8s-macros/testdata/descriptions-1.txt");
    let expected = fs::read_to_string(sample).unwrap();
    let v2 = json!({"swagger": "2.0", "paths": paths, "definitions": schemas});
    assert_eq!(describe(v2.to_string()).unwrap(), expected);

    // Version 3 comes in parts, which repeat the shared types.
    let folder = tempfile::tempdir().unwrap();
    let other = folder.path().join("other.json");
    let again = json!({"io.k8s.apimachinery.pkg.version.Info": about("Said again.")});
    fs::write(
        &other,
        json!({"openapi": "3.0.0", "paths": paths, "components": {"schemas": again}}).to_string(),
    )
    .unwrap();
    let first = json!({"openapi": "3.0.0", "components": {"schemas": schemas}}).to_string();
    let arguments = ["descriptions", "in.yaml", other.to_str().unwrap()];
    assert_eq!(
        run(&arguments, first, Path::new("none")).unwrap().0,
        expected
    );
}

#[test]
fn a_document_without_descriptions_gives_no_file() {
    for (input, cause) in [
        ("", "standard input: "),
        (r#"{"swagger": "2.0", "paths": {"#, "standard input: "),
        (r#"{"paths": {"api/v1": {}}}"#, "no OpenAPI document"),
        ("[1]", "standard input: "),
        (r#"{"swagger": "2.0", "paths": 1}"#, "found no description"),
    ] {
        let error = describe(input).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

fn declared(module: &str) -> Vec<&str> {
    let names = module.lines().filter_map(|line| {
        let line = line.trim_start();
        line.strip_prefix("pub struct ")
            .or(line.strip_prefix("pub enum "))
    });
    names.filter_map(|rest| rest.split(' ').next()).collect()
}

fn routes() -> String {
    let object = |properties| json!({"type": "object", "properties": properties});
    let exact = object(json!({"exact": {"type": "string"}}));
    let mode = json!({"type": "string", "enum": ["On", "Off"]});
    let spec = object(json!({
        "cors": object(json!({"allowOrigins": {"type": "array", "items": exact}, "mode": mode})),
        "match": object(json!({"uri": exact, "mode": mode})),
        "rewrite": object(json!({"uri": exact})),
    }));
    crd(spec).to_string()
}

#[test]
fn a_name_fits_every_use_of_its_type() {
    let (module, _) = import(routes()).unwrap();
    assert_eq!(
        declared(&module).join(" "),
        "Bolt BoltSpec BoltCors AllowOrigin CorsMode BoltMatch MatchMode Uri BoltRewrite"
    );
    assert_eq!(module.matches("pub uri: Option<Uri>").count(), 2);
}

#[test]
fn types_can_be_renamed() {
    let rename = |renames: &[&str]| {
        let renames = renames.iter().flat_map(|rename| ["--rename", rename]);
        let arguments = Vec::from_iter(["crd", "in.yaml"].into_iter().chain(renames));
        run(&arguments, routes(), Path::new("none"))
    };
    let (module, _) = rename(&["Uri=AllowOrigin", "AllowOrigin=Uri", "Bolt=Screw"]).unwrap();
    assert_eq!(module.matches("pub uri: Option<AllowOrigin>").count(), 2);
    assert!(module.contains("kind = \"Bolt\"") && module.contains("pub struct Screw {"));

    for (renames, message) in [
        (&["Url=Address"][..], "no type \"Url\""),
        (&["v2::Uri=Address"], "no type \"v2::Uri\""),
        (&["Uri=BoltSpec"], "has that name"),
        (&["Uri=Option"], "has that name"),
        (&["Uri=A", "Uri=B"], "renamed twice"),
        (&["Uri=A {} struct B"], "no name for a type"),
        (&["Uri"], "OLD=NEW"),
    ] {
        let error = rename(renames).unwrap_err();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn a_folder_gives_what_its_files_give() {
    let in_folder = |folder: &str| run(&["crd", folder], routes(), Path::new("none"));
    assert_eq!(in_folder(".").unwrap().0, import(routes()).unwrap().0);
    let empty = tempfile::tempdir().unwrap();
    let error = in_folder(empty.path().to_str().unwrap()).unwrap_err();
    assert!(
        error.contains("the folder has no .json, .yaml or .yml file"),
        "{error}"
    );

    std::fs::write(empty.path().join("._in.yaml"), b"\0\x05\x16\x07").unwrap();
    let arguments = ["crd", empty.path().to_str().unwrap(), "in.yaml"];
    assert!(run(&arguments, routes(), Path::new("none")).is_ok());
}
