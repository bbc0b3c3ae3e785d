//! The fields of a pod that tell what runs where: as a view, and as kube's users keep them.

use k8s_api::core::v1::{Container, Pod, PodPhase, PodSpec, PodStatus};
use k8s_api::prelude::*;
use k8s_openapi::api::core::v1 as peer;

#[resource(view = Pod)]
pub struct Placed {
    pub metadata: ObjectMeta,
    pub spec: Option<PlacedSpec>,
    pub status: Option<PlacedStatus>,
}

#[resource(view = PodSpec)]
pub struct PlacedSpec {
    pub node_name: Option<String>,
    pub containers: Option<Vec<Image>>,
}

#[resource(view = Container)]
pub struct Image {
    pub image: Option<String>,
}

#[resource(view = PodStatus)]
pub struct PlacedStatus {
    pub phase: Option<PodPhase>,
    pub pod_ip: Option<String>,
}

pub fn strip(pod: &mut peer::Pod) {
    let image = |container: peer::Container| peer::Container {
        image: container.image,
        ..Default::default()
    };
    pod.metadata.managed_fields = None;
    pod.spec = pod.spec.take().map(|spec| {
        let mut containers: Vec<_> = spec.containers.into_iter().map(image).collect();
        containers.shrink_to_fit();
        peer::PodSpec {
            node_name: spec.node_name,
            containers,
            ..Default::default()
        }
    });
    pod.status = pod.status.take().map(|status| peer::PodStatus {
        phase: status.phase,
        pod_ip: status.pod_ip,
        ..Default::default()
    });
}
