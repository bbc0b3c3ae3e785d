//! Which pods a drain evicts, by kubectl's rules.

use super::DrainCall;
use crate::client::CallExt;
use crate::core::v1::{Pod, PodPhase};
use crate::meta::ApiResource;
use crate::{Client, Error, ErrorKind, ObjectKey, Resource};

impl DrainCall {
    /// Fails if an eviction would lose what the call has not given up.
    #[inline]
    pub(super) async fn going_and_left(
        &self,
        client: &Client,
        pods: Vec<Pod>,
    ) -> Result<(Vec<Pod>, Vec<Pod>), Error> {
        let (mut going, mut left, mut unmanaged, mut with_data) = (vec![], vec![], vec![], vec![]);
        let daemon_sets = client.dynamic(&ApiResource::namespaced(
            "apps/v1",
            "DaemonSet",
            "daemonsets",
        ));
        for pod in pods {
            let is_finished = matches!(
                pod.status().phase,
                Some(PodPhase::Succeeded | PodPhase::Failed)
            );
            let controller =
                (pod.metadata.owner_references().iter()).find(|it| it.controller == Some(true));
            let (mut has_controller, mut stays) = (controller.is_some(), false);
            if let Some(owner) = controller.filter(|_| !is_finished)
                && (owner.api_version.as_deref(), owner.kind.as_deref())
                    == (Some("apps/v1"), Some("DaemonSet"))
            {
                let set = daemon_sets
                    .namespace_of(&pod)
                    .get(owner.name.as_deref().unwrap_or_default());
                has_controller = set.metadata_only().optional().await?.is_some();
                stays = has_controller;
            }
            if stays
                || self.is_overdue(&pod.metadata)
                || pod
                    .annotations()
                    .contains_key("kubernetes.io/config.mirror")
            {
                left.push(pod);
                continue;
            }
            if !is_finished {
                let has_data = pod.spec().volumes().iter().any(|it| it.empty_dir.is_some());
                with_data
                    .extend((has_data && !self.deletes_empty_dirs).then(|| ObjectKey::of(&pod)));
                unmanaged.extend((!has_controller && !self.is_forced).then(|| ObjectKey::of(&pod)));
            }
            going.push(pod);
        }
        let losses = [
            (unmanaged, "no controller would replace", "force"),
            (
                with_data,
                "data in an emptyDir would be lost with",
                "delete_empty_dir_data",
            ),
        ];
        let losses = Vec::from_iter(
            (losses.into_iter().filter(|(pods, ..)| !pods.is_empty())).map(
                |(pods, loss, setter)| {
                    format!("{loss} the pods {pods:?}, which `{setter}` accepts")
                },
            ),
        );
        match losses.is_empty() {
            true => Ok((going, left)),
            false => Err(Error::new(ErrorKind::InvalidRequest, losses.join("; "))),
        }
    }
}
