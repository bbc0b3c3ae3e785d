//! A small made-up API, `toys.k8s.io/v1`, that each test edits and imports.

use std::fs;
use std::path::Path;

use anyhow::Result;
use k8s_specs::corrections::Corrections;
use k8s_specs::declare;
use k8s_specs::docs::Docs;
use k8s_specs::import::{self, GoSource, Inputs};
use k8s_specs::model::Model;
use serde_json::{Value, json};

const META_GO: &str = r#"package v1
const GroupName = "meta.k8s.io"
type TypeMeta struct{}
type ObjectMeta struct{}
type ListMeta struct{}
"#;

const TOYS_GO: &str = r#"package v1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

const GroupName = "toys.k8s.io"

// +genclient

// Robot is described by words that must stay out of the model.
type Robot struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`
	// +optional
	Spec RobotSpec `json:"spec" protobuf:"bytes,9,opt,name=spec"`
}

type RobotList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`
	Items []Robot `json:"items"`
}

type RobotSpec struct {
	// +listType=set
	HomeIPs []string `json:"homeIPs,omitempty"` // +required
	Body `json:",inline"`
	// +featureGate=Moods
	// +default=ref(MoodCalm)
	Type Mood `json:"type,omitempty"`
	Height int32 `json:"height"`
}

type Body struct {
	Torso `json:",inline"`
	// +listType=map
	// +listMapKey=partID
	Arms []Arm `json:"arms,omitempty"`
}

type Torso struct {
	Spare *Arm `json:"spare,omitempty"`
}

// +structType=atomic
type Arm struct {
	// +default="left"
	PartID *string `json:"partID,omitempty"`
}

type Mood string

const (
	MoodCalm Mood = "Calm"
	MoodAFK = Mood("AFK")
	MoodQuiet Mood = MoodCalm
)
"#;

const TOYS_PROTO: &str = "message Robot {
  optional .meta.ObjectMeta metadata = 1;
  optional RobotSpec spec = 2;
}
message RobotList {
  optional .meta.ListMeta metadata = 1;
  repeated Robot items = 2;
}
message RobotSpec {
  repeated string homeIPs = 1;
  optional Body body = 2;
  optional string type = 3;
  optional int32 height = 4;
}
message Body {
  optional Torso torso = 5;
  repeated Arm arms = 6;
}
message Torso {
  optional Arm spare = 7;
}
message Arm {
  optional string partID = 1;
}
";

pub const ROBOT_PATH: &str = "/apis/toys.k8s.io/v1/namespaces/{namespace}/robots/{name}";

#[derive(Clone)]
pub struct Sample {
    go: String,
    proto: String,
    pub openapi: Value,
    corrections: String,
    other_files: Vec<(&'static str, &'static str)>,
}

impl Sample {
    pub fn new() -> Self {
        let properties = json!({"apiVersion": {}, "kind": {}, "metadata": {}, "spec": {}});
        Self {
            go: TOYS_GO.to_owned(),
            proto: TOYS_PROTO.to_owned(),
            openapi: json!({
                "paths": {ROBOT_PATH: read_robot("readToysV1NamespacedRobot")},
                "definitions": {"io.k8s.api.toys.v1.Robot": {"properties": properties}},
            }),
            corrections: "correction sample\nskip meta/v1.TypeMeta\n".to_owned(),
            other_files: Vec::new(),
        }
    }

    pub fn go(mut self, from: &str, to: &str) -> Self {
        assert!(self.go.contains(from), "the Go sample lacks {from}");
        self.go = self.go.replace(from, to);
        self
    }

    pub fn proto(mut self, from: &str, to: &str) -> Self {
        assert!(
            self.proto.contains(from),
            "the protobuf sample lacks {from}"
        );
        self.proto = self.proto.replace(from, to);
        self
    }

    pub fn correction(mut self, rule: &str) -> Self {
        self.corrections += &format!("{rule}\n");
        self
    }

    pub fn file(mut self, path: &'static str, text: &'static str) -> Self {
        self.other_files.push((path, text));
        self
    }

    /// Writes the sources, and the corrections where the program looks for them.
    pub fn write(&self, root: &Path) {
        let sources = [
            ("api/go.mod", "module k8s.io/api\n"),
            ("api/toys/v1/types.go", &self.go),
            ("api/toys/v1/generated.proto", &self.proto),
            ("apimachinery/go.mod", "module k8s.io/apimachinery\n"),
            ("apimachinery/pkg/apis/meta/v1/types.go", META_GO),
            ("apimachinery/pkg/version/doc.go", "package version\n"),
            ("swagger.json", &self.openapi.to_string()),
            ("specs/corrections.txt", &self.corrections),
        ];
        for (path, text) in sources.iter().chain(&self.other_files) {
            let path = root.join(path);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
    }

    /// Imports the sample as `release`, and checks that the result survives being saved.
    pub fn import_into(&self, model: Model, release: &str) -> Result<Model> {
        let folder = tempfile::tempdir()?;
        let root = folder.path();
        self.write(root);
        let tag = format!("{}.0", release.replace("1.", "v0."));
        let source = |module| GoSource {
            tag: tag.clone(),
            folder: root.join(module),
        };
        let inputs = Inputs {
            release: release.parse()?,
            openapi: root.join("swagger.json"),
            go_sources: vec![source("api"), source("apimachinery")],
        };
        let corrections = Corrections::load(&root.join("specs/corrections.txt"), inputs.release)?;
        let model = import::add_release(model, &inputs, &corrections)?;
        model.save(&root.join("model"))?;
        assert_eq!(Model::load(&root.join("model")).unwrap(), model);
        Ok(model)
    }

    /// Imports the sample as the first release, 1.40.
    pub fn first(&self) -> Result<Model> {
        self.import_into(Model::default(), "1.40")
    }

    /// Imports the sample as 1.41, after the unedited one.
    pub fn second(&self) -> Result<Model> {
        self.import_into(Self::new().first()?, "1.41")
    }
}

/// A path item with one GET that returns a Robot.
pub fn read_robot(id: &str) -> Value {
    json!({"get": {
        "operationId": id,
        "parameters": [{"in": "query", "name": "pretty", "type": "string"}],
        "responses": {"200": {"schema": {"$ref": "#/definitions/io.k8s.api.toys.v1.Robot"}}},
    }})
}

/// The declarations of `toys/v1`.
pub fn declared(model: Result<Model>) -> Result<String> {
    Ok(declare::sources(&model?, &Docs::default())?["k8s-api/src/generated/toys/v1.rs"].clone())
}

#[track_caller]
pub fn assert_declares(model: Result<Model>, expected: &[&str]) {
    let text = declared(model).unwrap();
    for part in expected {
        assert!(text.contains(part), "missing:\n{part}\nin:\n{text}");
    }
}

#[track_caller]
pub fn assert_fails<T>(result: Result<T>, expected: &[&str]) {
    let message = format!("{:#}", result.err().expect("it should have failed"));
    for part in expected {
        assert!(message.contains(part), "`{part}` is not in: {message}");
    }
}
