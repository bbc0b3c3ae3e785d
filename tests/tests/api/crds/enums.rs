//! Enums with data.

use super::installed::{Installed, schema_of};
use k8s_api::json::json;
use k8s_api::prelude::*;

#[resource(rule("self.size > 0"))]
pub struct Disk {
    pub size: u32,
}

#[resource]
pub enum Storage {
    /// Lost with the pod.
    EmptyDir,
    Disk(Disk),
    #[k8s(rename = "hostPath", pattern = "^/")]
    Path(String),
    NFSShare {
        server: String,
        #[k8s(default = 2049)]
        port: u16,
    },
}

#[resource(tag = "type")]
pub enum Source {
    Nothing,
    Git {
        url: String,
        branch: Option<String>,
    },
    #[k8s(rename = "http", rule("self.url != ''"))]
    Http {
        url: String,
        #[k8s(max = 9)]
        retries: u8,
    },
    Disk(Disk),
}

#[resource]
pub struct ByLabel {
    pub label: String,
}

#[resource(untagged)]
pub enum Target {
    Named { name: String },
    Qualified { name: String, namespace: String },
    Labelled(ByLabel),
}

#[resource]
pub enum Keyword {
    #[k8s(rename = "a.l+l")]
    All,
}

#[resource(untagged)]
pub enum Amount {
    Count(u8),
    Keyword(Keyword),
}

#[resource]
pub struct Mounted {
    pub at: String,
    #[k8s(flatten, default = Storage::EmptyDir)]
    pub storage: Storage,
    #[k8s(flatten, default = Source::Nothing)]
    pub source: Source,
}

#[resource]
struct Choices {
    storage: Option<Storage>,
    source: Option<Source>,
    target: Option<Target>,
    amount: Option<Amount>,
    mounted: Option<Mounted>,
}
holder!(Choice, "choices", Choices);

#[tokio::test]
async fn the_server_takes_each_variant_and_no_mix_of_them() {
    let rows = json!([
        ["storage",
            [{"emptyDir": {}}, {"disk": {"size": 1}}, {"hostPath": "/a"}, {"nfsShare": {"server": "a", "port": 1}}],
            [{}, "EmptyDir", {"emptyDir": {}, "hostPath": "/a"}, {"hostPath": "a"}, {"disk": {"size": 0}}, {"nfsShare": {}}, {"tape": {}}]],
        ["source",
            [{"type": "Nothing"}, {"type": "Git", "url": ""}, {"type": "http", "url": "a", "retries": 9}, {"type": "Disk", "size": 1}],
            [{}, {"type": "Svn"}, {"type": "Git"}, {"type": "Git", "url": "a", "retries": 1}, {"type": "Nothing", "url": "a"},
             {"type": "http", "url": "a", "retries": 10}, {"type": "http", "url": "", "retries": 1}, {"type": "Disk", "size": 0}]],
        ["target",
            [{"name": "a"}, {"name": "a", "namespace": "b"}, {"label": "a"}],
            [{}, {"namespace": "b"}, {"name": "a", "label": "b"}]],
        ["amount", [0, 255, "a.l+l"], [256, "axll", "1", true]],
        ["mounted",
            [{"at": "/", "hostPath": "/a", "type": "Git", "url": "a"}],
            [{"at": "/", "type": "Nothing"}, {"at": "/", "emptyDir": {}}, {"emptyDir": {}, "type": "Nothing"}]],
    ]);
    let installed = Installed::<Choice>::new().await;
    installed.judges(rows).await;

    let spec =
        json!({"target": {"name": "a", "namespace": "b"}, "source": {"type": "Disk", "size": 3}});
    let read = installed.accepts(spec).await.spec;
    assert_eq!(
        read.target,
        Some(Target::Qualified {
            name: "a".into(),
            namespace: "b".into()
        })
    );
    assert_eq!(
        read.source,
        Some(Source::Disk(Disk::default().with_size(3)))
    );
    let storage = &schema_of::<Choice>()["properties"]["spec"]["properties"]["storage"];
    assert_eq!(
        storage["properties"]["emptyDir"]["description"],
        "Lost with the pod."
    );
}
