//! The earlier templates of a workload, which its ReplicaSets or ControllerRevisions keep.

use super::status::rollout::unobserved;
use crate::json::{self, Value, json};
use crate::meta::ApiResource;
use crate::meta::v1::LabelSelector;
use crate::{Client, DynamicObject, Error, ErrorKind, Kind, Map, Patch, Resource, Selector};

const REVISION: &str = "deployment.kubernetes.io/revision";
/// An undo takes a Deployment's other annotations from the ReplicaSet.
const KEPT_ANNOTATIONS: [&str; 6] = [
    REVISION,
    "deployment.kubernetes.io/desired-replicas",
    "deployment.kubernetes.io/max-replicas",
    "deployment.kubernetes.io/revision-history",
    "deprecated.deployment.rollback.to",
    "kubectl.kubernetes.io/last-applied-configuration",
];

pub(super) struct History<'a> {
    pub workload: &'a DynamicObject,
}

struct Revision {
    number: i64,
    template: Value,
    /// Only a ReplicaSet keeps them.
    annotations: Option<Map>,
}

impl History<'_> {
    /// The patch that restores a revision, or else the previous one. None if the workload is at it.
    #[inline]
    pub(super) async fn patch_back(
        &self,
        client: &Client,
        wanted: Option<i64>,
    ) -> Result<Option<Patch>, Error> {
        let workload = json::to_value(self.workload)?;
        let (metadata, template) = (&workload["metadata"], &workload["spec"]["template"]);
        let revisions = self.revisions(client).await?;
        let target = match (wanted, &revisions[..]) {
            (Some(number), all) => all.iter().find(|it| it.number == number),
            // The controller has yet to record the current template, so kubectl would go back two.
            (None, [.., last]) if unobserved(&workload).is_some() && last.template != *template => {
                Some(last)
            }
            (None, all) => all.iter().nth_back(1),
        };
        let target = target.ok_or_else(|| {
            let lacking =
                wanted.map_or("earlier revision".to_owned(), |it| format!("revision {it}"));
            let numbers = Vec::from_iter(revisions.iter().map(|it| it.number));
            let (kind, name) = (self.workload.kind(), self.workload.name());
            let message =
                format!("the {kind} {name:?} has no {lacking}; its revisions are {numbers:?}");
            Error::new(ErrorKind::InvalidRequest, message)
        })?;
        if target.template == *template {
            return Ok(None);
        }
        // Not the resource version, which every change of the status moves.
        let mut steps = vec![
            json!({"op": "test", "path": "/metadata/uid", "value": metadata["uid"]}),
            json!({"op": "test", "path": "/metadata/generation", "value": metadata["generation"]}),
            json!({"op": "replace", "path": "/spec/template", "value": target.template}),
        ];
        if let Some(old) = &target.annotations {
            let is_kept = |(key, _): &(&String, &String)| KEPT_ANNOTATIONS.contains(&key.as_str());
            let all = (self.workload.annotations().iter().filter(is_kept))
                .chain(old.iter().filter(|it| !is_kept(it)));
            let all = Value::from_iter(all.map(|(key, value)| (key.as_str(), value.as_str())));
            steps.push(json!({"op": "add", "path": "/metadata/annotations", "value": all}));
        }
        Ok(Some(Patch::json(steps)))
    }

    /// The oldest comes first.
    #[inline]
    async fn revisions(&self, client: &Client) -> Result<Vec<Revision>, Error> {
        let resource = match self.workload.kind() {
            "Deployment" => ApiResource::namespaced("apps/v1", "ReplicaSet", "replicasets"),
            _ => ApiResource::namespaced("apps/v1", "ControllerRevision", "controllerrevisions"),
        };
        let selector: LabelSelector =
            json::from_value(self.workload.content()["spec"]["selector"].clone())?;
        let list = client.dynamic(&resource).namespace_of(self.workload).list();
        let all: Vec<_> = list
            .label_selector(Selector::try_from(&selector)?)
            .items()
            .try_collect()
            .await?;
        let is_its = |record: &DynamicObject| {
            let mut owners = record.metadata().owner_references().iter();
            owners.any(|it| it.controller == Some(true) && it.uid == self.workload.metadata().uid)
        };
        let mut revisions = Vec::from_iter(all.into_iter().filter(is_its).filter_map(Revision::of));
        revisions.sort_by_key(|revision| revision.number);
        Ok(revisions)
    }
}

impl Revision {
    #[inline]
    fn of(mut record: DynamicObject) -> Option<Self> {
        if record.kind() == "ReplicaSet" {
            let mut template = record.content()["spec"]["template"].clone();
            template
                .pointer_mut("/metadata/labels")?
                .as_object_mut()?
                .remove("pod-template-hash");
            return Some(Self {
                number: record.annotations().get(REVISION)?.parse().ok()?,
                template,
                annotations: record.metadata_mut().annotations.take(),
            });
        }
        let mut template = record.content()["data"]["spec"]["template"].clone();
        template.as_object_mut()?.remove("$patch");
        Some(Self {
            number: record.content()["revision"].as_i64()?,
            template,
            annotations: None,
        })
    }
}

/// A server answers a patch whose test fails with a 422 that names no field.
#[inline]
pub(super) fn as_conflict(error: Error, workload: &DynamicObject) -> Error {
    let has_no_cause = (error.status()).is_some_and(|status| status.details().causes().is_empty());
    if error.kind() != ErrorKind::Invalid || !has_no_cause {
        return error;
    }
    let message = format!(
        "the {} {:?} has changed meanwhile",
        workload.kind(),
        workload.name()
    );
    Error::new(ErrorKind::Conflict, message).with_source(error)
}
