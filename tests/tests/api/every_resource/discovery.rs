//! What the server says that it serves.

use k8s_api::meta::v1::APIResourceList;
use k8s_api::prelude::*;
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verb {
    Create,
    Get,
    List,
    Watch,
    Update,
    Patch,
    Delete,
    DeleteCollection,
}

impl Verb {
    fn parse(word: &str) -> Self {
        match word {
            "create" => Self::Create,
            "get" => Self::Get,
            "list" => Self::List,
            "watch" => Self::Watch,
            "update" => Self::Update,
            "patch" => Self::Patch,
            "delete" => Self::Delete,
            "deletecollection" => Self::DeleteCollection,
            _ => panic!("discovery has a new verb, {word}"),
        }
    }
}

/// A resource or subresource in one group version.
pub struct Served {
    pub api_version: String,
    /// Such as `pods` or `pods/status`.
    pub name: String,
    pub kind: String,
    pub is_namespaced: bool,
    pub verbs: Vec<Verb>,
}

impl Served {
    pub fn has(&self, verb: Verb) -> bool {
        self.verbs.contains(&verb)
    }

    pub fn is_subresource_of(&self, other: &Self) -> bool {
        self.api_version == other.api_version
            && self
                .name
                .split_once('/')
                .is_some_and(|(parent, _)| parent == other.name)
    }
}

impl fmt::Display for Served {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} {}", self.api_version, self.name)
    }
}

// The handles' `get_api_resources` would only find the group versions that we know of.
#[operation(GET, "/apis/{*group_version}")]
fn resources_of(group_version: &str) -> APIResourceList;

pub async fn served(client: &Client) -> Vec<Served> {
    assert_eq!(
        client
            .server()
            .get_core_api_versions()
            .await
            .unwrap()
            .versions(),
        ["v1"]
    );
    let groups = client.server().get_api_versions().await.unwrap();
    assert_eq!(groups.unknown_fields(), [""; 0]);
    let mut lists = vec![client.core_v1().get_api_resources().await.unwrap()];
    for version in groups.groups().iter().flat_map(|group| group.versions()) {
        lists.push(
            resources_of(client, version.group_version.as_deref().unwrap())
                .await
                .unwrap(),
        );
    }

    let mut served = Vec::new();
    for list in &lists {
        assert_eq!(list.unknown_fields(), [""; 0]);
        served.extend(list.resources().iter().map(|resource| {
            Served {
                api_version: list.group_version.clone().unwrap(),
                name: resource.name.clone().unwrap(),
                kind: resource.kind.clone().unwrap(),
                is_namespaced: resource.namespaced.unwrap(),
                verbs: resource
                    .verbs()
                    .iter()
                    .map(|verb| Verb::parse(verb))
                    .collect(),
            }
        }));
    }
    served
}
