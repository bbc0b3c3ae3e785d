// `k8s-specs declare` writes this file from specs/model. Do not edit it.

use crate::{ByteString, IntOrString, List, Map, MicroTime, Quantity, Time, resource};
use crate::meta::v1::{Condition, LabelSelector, ObjectMeta, OwnerReference};

#[cfg(all(feature = "client", feature = "core"))]
use crate::operation;
#[cfg(all(feature = "client", feature = "core"))]
use crate::authentication::v1::TokenRequest;
#[cfg(all(feature = "client", feature = "core"))]
use crate::client::{AttachCall, CreateCall, ExecCall, LogCall, PortForwardCall, ProxyCall, ReplaceCall};
#[cfg(all(feature = "client", feature = "core"))]
use crate::meta::v1::{APIResourceList, Status};
#[cfg(all(feature = "client", feature = "core"))]
use crate::policy::v1::Eviction;

#[cfg(all(feature = "client", feature = "core"))]
crate::handle!(CoreV1, "v1");

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#awselasticblockstorevolumesource-v1-core).
#[resource(upstream = "core/v1.AWSElasticBlockStoreVolumeSource")]
pub struct AWSElasticBlockStoreVolumeSource {
    #[k8s(tag = 1, rename = "volumeID", required)] pub volume_id: Option<String>,
    #[k8s(tag = 2, omit_zero)] pub fs_type: Option<String>,
    #[k8s(tag = 3, omit_zero)] pub partition: Option<i32>,
    #[k8s(tag = 4, omit_zero)] pub read_only: Option<bool>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#affinity-v1-core).
#[resource(upstream = "core/v1.Affinity")]
pub struct Affinity {
    #[k8s(tag = 1)] pub node_affinity: Option<Box<NodeAffinity>>,
    #[k8s(tag = 2)] pub pod_affinity: Option<Box<PodAffinity>>,
    #[k8s(tag = 3)] pub pod_anti_affinity: Option<Box<PodAntiAffinity>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#apparmorprofile-v1-core).
#[resource(upstream = "core/v1.AppArmorProfile")]
pub struct AppArmorProfile {
    #[k8s(tag = 1, value, required)] pub type_: Option<AppArmorProfileType>,
    #[k8s(tag = 2)] pub localhost_profile: Option<String>,
}

/// A string of `v1`, with its known values.
#[resource(open)]
pub enum AppArmorProfileType {
    Unconfined,
    RuntimeDefault,
    Localhost,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#attachedvolume-v1-core).
#[resource(upstream = "core/v1.AttachedVolume")]
pub struct AttachedVolume {
    #[k8s(tag = 1, required)] pub name: Option<String>,
    #[k8s(tag = 2, required)] pub device_path: Option<String>,
}

/// A type of `v1`.
#[resource(upstream = "core/v1.AvoidPods")]
pub struct AvoidPods {
    #[k8s(tag = 1, atomic)] pub prefer_avoid_pods: Option<Vec<PreferAvoidPodsEntry>>,
}

/// A string of `v1`, with its known values.
#[resource(open)]
pub enum AzureDataDiskCachingMode {
    None,
    ReadOnly,
    ReadWrite,
}

/// A string of `v1`, with its known values.
#[resource(open)]
pub enum AzureDataDiskKind {
    Shared,
    Dedicated,
    Managed,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#azurediskvolumesource-v1-core).
#[resource(upstream = "core/v1.AzureDiskVolumeSource")]
pub struct AzureDiskVolumeSource {
    #[k8s(tag = 1, required)] pub disk_name: Option<String>,
    #[k8s(tag = 2, rename = "diskURI", required)] pub disk_uri: Option<String>,
    #[k8s(tag = 3, value)] pub caching_mode: Option<AzureDataDiskCachingMode>,
    #[k8s(tag = 4)] pub fs_type: Option<String>,
    #[k8s(tag = 5)] pub read_only: Option<bool>,
    #[k8s(tag = 6, value)] pub kind: Option<AzureDataDiskKind>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#azurefilepersistentvolumesource-v1-core).
#[resource(upstream = "core/v1.AzureFilePersistentVolumeSource")]
pub struct AzureFilePersistentVolumeSource {
    #[k8s(tag = 1, required)] pub secret_name: Option<String>,
    #[k8s(tag = 2, required)] pub share_name: Option<String>,
    #[k8s(tag = 3, omit_zero)] pub read_only: Option<bool>,
    #[k8s(tag = 4)] pub secret_namespace: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#azurefilevolumesource-v1-core).
#[resource(upstream = "core/v1.AzureFileVolumeSource")]
pub struct AzureFileVolumeSource {
    #[k8s(tag = 1, required)] pub secret_name: Option<String>,
    #[k8s(tag = 2, required)] pub share_name: Option<String>,
    #[k8s(tag = 3, omit_zero)] pub read_only: Option<bool>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#binding-v1-core).
#[resource(api = "v1", upstream = "core/v1.Binding")]
pub struct Binding {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2, required)] pub target: Option<ObjectReference>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#csipersistentvolumesource-v1-core).
#[resource(upstream = "core/v1.CSIPersistentVolumeSource")]
pub struct CSIPersistentVolumeSource {
    #[k8s(tag = 1, required)] pub driver: Option<String>,
    #[k8s(tag = 2, required)] pub volume_handle: Option<String>,
    #[k8s(tag = 3, omit_zero)] pub read_only: Option<bool>,
    #[k8s(tag = 4, omit_zero)] pub fs_type: Option<String>,
    #[k8s(tag = 5)] pub volume_attributes: Option<Map<String>>,
    #[k8s(tag = 6)] pub controller_publish_secret_ref: Option<Box<SecretReference>>,
    #[k8s(tag = 7)] pub node_stage_secret_ref: Option<Box<SecretReference>>,
    #[k8s(tag = 8)] pub node_publish_secret_ref: Option<Box<SecretReference>>,
    #[k8s(tag = 9)] pub controller_expand_secret_ref: Option<Box<SecretReference>>,
    #[k8s(tag = 10)] pub node_expand_secret_ref: Option<Box<SecretReference>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#csivolumesource-v1-core).
#[resource(upstream = "core/v1.CSIVolumeSource")]
pub struct CSIVolumeSource {
    #[k8s(tag = 1, required)] pub driver: Option<String>,
    #[k8s(tag = 2)] pub read_only: Option<bool>,
    #[k8s(tag = 3)] pub fs_type: Option<String>,
    #[k8s(tag = 4)] pub volume_attributes: Option<Map<String>>,
    #[k8s(tag = 5)] pub node_publish_secret_ref: Option<Box<LocalObjectReference>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#capabilities-v1-core).
#[resource(upstream = "core/v1.Capabilities")]
pub struct Capabilities {
    #[k8s(tag = 1, atomic)] pub add: Option<Vec<String>>,
    #[k8s(tag = 2, atomic)] pub drop: Option<Vec<String>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#cephfspersistentvolumesource-v1-core).
#[resource(upstream = "core/v1.CephFSPersistentVolumeSource")]
pub struct CephFSPersistentVolumeSource {
    #[k8s(tag = 1, required, atomic)] pub monitors: Option<Vec<String>>,
    #[k8s(tag = 2, omit_zero)] pub path: Option<String>,
    #[k8s(tag = 3, omit_zero)] pub user: Option<String>,
    #[k8s(tag = 4, omit_zero)] pub secret_file: Option<String>,
    #[k8s(tag = 5)] pub secret_ref: Option<Box<SecretReference>>,
    #[k8s(tag = 6, omit_zero)] pub read_only: Option<bool>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#cephfsvolumesource-v1-core).
#[resource(upstream = "core/v1.CephFSVolumeSource")]
pub struct CephFSVolumeSource {
    #[k8s(tag = 1, required, atomic)] pub monitors: Option<Vec<String>>,
    #[k8s(tag = 2, omit_zero)] pub path: Option<String>,
    #[k8s(tag = 3, omit_zero)] pub user: Option<String>,
    #[k8s(tag = 4, omit_zero)] pub secret_file: Option<String>,
    #[k8s(tag = 5)] pub secret_ref: Option<Box<LocalObjectReference>>,
    #[k8s(tag = 6, omit_zero)] pub read_only: Option<bool>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#cinderpersistentvolumesource-v1-core).
#[resource(upstream = "core/v1.CinderPersistentVolumeSource")]
pub struct CinderPersistentVolumeSource {
    #[k8s(tag = 1, rename = "volumeID", required)] pub volume_id: Option<String>,
    #[k8s(tag = 2, omit_zero)] pub fs_type: Option<String>,
    #[k8s(tag = 3, omit_zero)] pub read_only: Option<bool>,
    #[k8s(tag = 4)] pub secret_ref: Option<Box<SecretReference>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#cindervolumesource-v1-core).
#[resource(upstream = "core/v1.CinderVolumeSource")]
pub struct CinderVolumeSource {
    #[k8s(tag = 1, rename = "volumeID", required)] pub volume_id: Option<String>,
    #[k8s(tag = 2, omit_zero)] pub fs_type: Option<String>,
    #[k8s(tag = 3, omit_zero)] pub read_only: Option<bool>,
    #[k8s(tag = 4)] pub secret_ref: Option<Box<LocalObjectReference>>,
}

/// A string of `v1`, with its known values.
#[resource(open)]
pub enum ClaimResourceStatus {
    ControllerResizeInProgress,
    ControllerResizeInfeasible,
    NodeResizePending,
    NodeResizeInProgress,
    NodeResizeInfeasible,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#clientipconfig-v1-core).
#[resource(upstream = "core/v1.ClientIPConfig")]
pub struct ClientIPConfig {
    #[k8s(tag = 1)] pub timeout_seconds: Option<i32>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#clustertrustbundleprojection-v1-core).
#[resource(upstream = "core/v1.ClusterTrustBundleProjection")]
pub struct ClusterTrustBundleProjection {
    #[k8s(tag = 1)] pub name: Option<String>,
    #[k8s(tag = 2)] pub signer_name: Option<String>,
    #[k8s(tag = 3)] pub label_selector: Option<Box<LabelSelector>>,
    #[k8s(tag = 5)] pub optional: Option<bool>,
    #[k8s(tag = 4, required)] pub path: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#componentcondition-v1-core).
#[resource(upstream = "core/v1.ComponentCondition")]
pub struct ComponentCondition {
    #[k8s(tag = 1, value, required)] pub type_: Option<ComponentConditionType>,
    #[k8s(tag = 2, value, required)] pub status: Option<ConditionStatus>,
    #[k8s(tag = 3, omit_zero)] pub message: Option<String>,
    #[k8s(tag = 4, omit_zero)] pub error: Option<String>,
}

/// A string of `v1`, with its known values.
#[resource(open)]
pub enum ComponentConditionType {
    Healthy,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#componentstatus-v1-core).
#[resource(api = "v1", plural = "componentstatuses", verbs(get, list), handle = CoreV1, feature = "core", upstream = "core/v1.ComponentStatus")]
pub struct ComponentStatus {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2, list_keys(type_))] pub conditions: Option<Vec<ComponentCondition>>,
}

/// A list of [`ComponentStatus`].
pub type ComponentStatusList = List<ComponentStatus>;

/// A string of `v1`, with its known values.
#[resource(open)]
pub enum ConditionStatus {
    True,
    False,
    Unknown,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#configmap-v1-core).
#[resource(api = "v1", plural = "configmaps", namespaced, handle = CoreV1, feature = "core", upstream = "core/v1.ConfigMap")]
pub struct ConfigMap {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 4)] pub immutable: Option<bool>,
    #[k8s(tag = 2)] pub data: Option<Map<String>>,
    #[k8s(tag = 3)] pub binary_data: Option<Map<ByteString>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#configmapenvsource-v1-core).
#[resource(upstream = "core/v1.ConfigMapEnvSource")]
pub struct ConfigMapEnvSource {
    #[k8s(tag = (1, 1), omit_zero)] pub name: Option<String>,
    #[k8s(tag = 2)] pub optional: Option<bool>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#configmapkeyselector-v1-core).
#[resource(atomic, upstream = "core/v1.ConfigMapKeySelector")]
pub struct ConfigMapKeySelector {
    #[k8s(tag = (1, 1), omit_zero)] pub name: Option<String>,
    #[k8s(tag = 2, required)] pub key: Option<String>,
    #[k8s(tag = 3)] pub optional: Option<bool>,
}

/// A list of [`ConfigMap`].
pub type ConfigMapList = List<ConfigMap>;

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#configmapnodeconfigsource-v1-core).
#[resource(upstream = "core/v1.ConfigMapNodeConfigSource")]
pub struct ConfigMapNodeConfigSource {
    #[k8s(tag = 1, required)] pub namespace: Option<String>,
    #[k8s(tag = 2, required)] pub name: Option<String>,
    #[k8s(tag = 3, omit_zero)] pub uid: Option<String>,
    #[k8s(tag = 4, omit_zero)] pub resource_version: Option<String>,
    #[k8s(tag = 5, required)] pub kubelet_config_key: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#configmapprojection-v1-core).
#[resource(upstream = "core/v1.ConfigMapProjection")]
pub struct ConfigMapProjection {
    #[k8s(tag = (1, 1), omit_zero)] pub name: Option<String>,
    #[k8s(tag = 2, atomic)] pub items: Option<Vec<KeyToPath>>,
    #[k8s(tag = 4)] pub optional: Option<bool>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#configmapvolumesource-v1-core).
#[resource(upstream = "core/v1.ConfigMapVolumeSource")]
pub struct ConfigMapVolumeSource {
    #[k8s(tag = (1, 1), omit_zero)] pub name: Option<String>,
    #[k8s(tag = 2, atomic)] pub items: Option<Vec<KeyToPath>>,
    #[k8s(tag = 3)] pub default_mode: Option<i32>,
    #[k8s(tag = 4)] pub optional: Option<bool>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#container-v1-core).
#[resource(upstream = "core/v1.Container")]
pub struct Container {
    #[k8s(tag = 1, required)] pub name: Option<String>,
    #[k8s(tag = 2, omit_zero)] pub image: Option<String>,
    #[k8s(tag = 3, atomic)] pub command: Option<Vec<String>>,
    #[k8s(tag = 4, atomic)] pub args: Option<Vec<String>>,
    #[k8s(tag = 5, omit_zero)] pub working_dir: Option<String>,
    #[k8s(tag = 6, list_keys(container_port, protocol))] pub ports: Option<Vec<ContainerPort>>,
    #[k8s(tag = 19, atomic)] pub env_from: Option<Vec<EnvFromSource>>,
    #[k8s(tag = 7, list_keys(name))] pub env: Option<Vec<EnvVar>>,
    #[k8s(tag = 8)] pub resources: Option<ResourceRequirements>,
    #[k8s(tag = 23, atomic, gate = "InPlacePodVerticalScaling")] pub resize_policy: Option<Vec<ContainerResizePolicy>>,
    #[k8s(tag = 24, value)] pub restart_policy: Option<ContainerRestartPolicy>,
    #[k8s(tag = 25, atomic, since = "1.34", gate = "ContainerRestartRules")] pub restart_policy_rules: Option<Vec<ContainerRestartRule>>,
    #[k8s(tag = 9, list_keys(mount_path))] pub volume_mounts: Option<Vec<VolumeMount>>,
    #[k8s(tag = 21, list_keys(device_path))] pub volume_devices: Option<Vec<VolumeDevice>>,
    #[k8s(tag = 10)] pub liveness_probe: Option<Box<Probe>>,
    #[k8s(tag = 11)] pub readiness_probe: Option<Box<Probe>>,
    #[k8s(tag = 22)] pub startup_probe: Option<Box<Probe>>,
    #[k8s(tag = 12)] pub lifecycle: Option<Box<Lifecycle>>,
    #[k8s(tag = 13, omit_zero)] pub termination_message_path: Option<String>,
    #[k8s(tag = 20, omit_zero, value)] pub termination_message_policy: Option<TerminationMessagePolicy>,
    #[k8s(tag = 14, omit_zero, value)] pub image_pull_policy: Option<PullPolicy>,
    #[k8s(tag = 15)] pub security_context: Option<Box<SecurityContext>>,
    #[k8s(tag = 16, omit_zero)] pub stdin: Option<bool>,
    #[k8s(tag = 17, omit_zero)] pub stdin_once: Option<bool>,
    #[k8s(tag = 18, omit_zero)] pub tty: Option<bool>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#containerextendedresourcerequest-v1-core). Since Kubernetes 1.34.
#[resource(upstream = "core/v1.ContainerExtendedResourceRequest")]
pub struct ContainerExtendedResourceRequest {
    #[k8s(tag = 1, required)] pub container_name: Option<String>,
    #[k8s(tag = 2, required)] pub resource_name: Option<String>,
    #[k8s(tag = 3, required)] pub request_name: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#containerimage-v1-core).
#[resource(upstream = "core/v1.ContainerImage")]
pub struct ContainerImage {
    #[k8s(tag = 1, atomic)] pub names: Option<Vec<String>>,
    #[k8s(tag = 2, omit_zero)] pub size_bytes: Option<i64>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#containerport-v1-core).
#[resource(upstream = "core/v1.ContainerPort")]
pub struct ContainerPort {
    #[k8s(tag = 1, omit_zero)] pub name: Option<String>,
    #[k8s(tag = 2, omit_zero)] pub host_port: Option<i32>,
    #[k8s(tag = 3, required)] pub container_port: Option<i32>,
    #[k8s(tag = 4, omit_zero, value, default = "TCP")] pub protocol: Option<Protocol>,
    #[k8s(tag = 5, rename = "hostIP", omit_zero)] pub host_ip: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#containerresizepolicy-v1-core).
#[resource(upstream = "core/v1.ContainerResizePolicy")]
pub struct ContainerResizePolicy {
    #[k8s(tag = 1, required)] pub resource_name: Option<String>,
    #[k8s(tag = 2, value, required)] pub restart_policy: Option<ResourceResizeRestartPolicy>,
}

/// A string of `v1`, with its known values.
#[resource(open)]
pub enum ContainerRestartPolicy {
    Always,
    #[k8s(since = "1.34")] Never,
    #[k8s(since = "1.34")] OnFailure,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#containerrestartrule-v1-core). Since Kubernetes 1.34.
#[resource(upstream = "core/v1.ContainerRestartRule")]
pub struct ContainerRestartRule {
    #[k8s(tag = 1, omit_zero, value, required)] pub action: Option<ContainerRestartRuleAction>,
    #[k8s(tag = 2)] pub exit_codes: Option<Box<ContainerRestartRuleOnExitCodes>>,
}

/// A string of `v1`, with its known values. Since Kubernetes 1.34.
#[resource(open)]
pub enum ContainerRestartRuleAction {
    Restart,
    #[k8s(since = "1.35")] RestartAllContainers,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#containerrestartruleonexitcodes-v1-core). Since Kubernetes 1.34.
#[resource(upstream = "core/v1.ContainerRestartRuleOnExitCodes")]
pub struct ContainerRestartRuleOnExitCodes {
    #[k8s(tag = 1, omit_zero, value, required)] pub operator: Option<ContainerRestartRuleOnExitCodesOperator>,
    #[k8s(tag = 2, set)] pub values: Option<Vec<i32>>,
}

/// A string of `v1`, with its known values. Since Kubernetes 1.34.
#[resource(open)]
pub enum ContainerRestartRuleOnExitCodesOperator {
    In,
    NotIn,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#containerstate-v1-core).
#[resource(upstream = "core/v1.ContainerState")]
pub struct ContainerState {
    #[k8s(tag = 1)] pub waiting: Option<Box<ContainerStateWaiting>>,
    #[k8s(tag = 2)] pub running: Option<Box<ContainerStateRunning>>,
    #[k8s(tag = 3)] pub terminated: Option<Box<ContainerStateTerminated>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#containerstaterunning-v1-core).
#[resource(upstream = "core/v1.ContainerStateRunning")]
pub struct ContainerStateRunning {
    #[k8s(tag = 1, omit_zero)] pub started_at: Option<Time>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#containerstateterminated-v1-core).
#[resource(upstream = "core/v1.ContainerStateTerminated")]
pub struct ContainerStateTerminated {
    #[k8s(tag = 1, required)] pub exit_code: Option<i32>,
    #[k8s(tag = 2, omit_zero)] pub signal: Option<i32>,
    #[k8s(tag = 3, omit_zero)] pub reason: Option<String>,
    #[k8s(tag = 4, omit_zero)] pub message: Option<String>,
    #[k8s(tag = 5, omit_zero)] pub started_at: Option<Time>,
    #[k8s(tag = 6, omit_zero)] pub finished_at: Option<Time>,
    #[k8s(tag = 7, rename = "containerID", omit_zero)] pub container_id: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#containerstatewaiting-v1-core).
#[resource(upstream = "core/v1.ContainerStateWaiting")]
pub struct ContainerStateWaiting {
    #[k8s(tag = 1, omit_zero)] pub reason: Option<String>,
    #[k8s(tag = 2, omit_zero)] pub message: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#containerstatus-v1-core).
#[resource(upstream = "core/v1.ContainerStatus")]
pub struct ContainerStatus {
    #[k8s(tag = 1, required)] pub name: Option<String>,
    #[k8s(tag = 2)] pub state: Option<ContainerState>,
    #[k8s(tag = 3)] pub last_state: Option<ContainerState>,
    #[k8s(tag = 4, required)] pub ready: Option<bool>,
    #[k8s(tag = 5, required)] pub restart_count: Option<i32>,
    #[k8s(tag = 6, required)] pub image: Option<String>,
    #[k8s(tag = 7, rename = "imageID", required)] pub image_id: Option<String>,
    #[k8s(tag = 8, rename = "containerID", omit_zero)] pub container_id: Option<String>,
    #[k8s(tag = 9)] pub started: Option<bool>,
    #[k8s(tag = 10)] pub allocated_resources: Option<Map<Quantity>>,
    #[k8s(tag = 11, gate = "InPlacePodVerticalScaling")] pub resources: Option<Box<ResourceRequirements>>,
    #[k8s(tag = 12, list_keys(mount_path))] pub volume_mounts: Option<Vec<VolumeMountStatus>>,
    #[k8s(tag = 13, gate = "SupplementalGroupsPolicy")] pub user: Option<Box<ContainerUser>>,
    #[k8s(tag = 14, list_keys(name), gate = "ResourceHealthStatus")] pub allocated_resources_status: Option<Vec<ResourceStatus>>,
    #[k8s(tag = 15, value, gate = "ContainerStopSignals")] pub stop_signal: Option<Signal>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#containeruser-v1-core).
#[resource(upstream = "core/v1.ContainerUser")]
pub struct ContainerUser {
    #[k8s(tag = 1)] pub linux: Option<Box<LinuxContainerUser>>,
}

/// A string of `v1`, with its known values.
#[resource(open)]
pub enum DNSPolicy {
    ClusterFirstWithHostNet,
    ClusterFirst,
    Default,
    None,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#daemonendpoint-v1-core).
#[resource(upstream = "core/v1.DaemonEndpoint")]
pub struct DaemonEndpoint {
    #[k8s(tag = 1, rename = "Port", required)] pub port: Option<i32>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#downwardapiprojection-v1-core).
#[resource(upstream = "core/v1.DownwardAPIProjection")]
pub struct DownwardAPIProjection {
    #[k8s(tag = 1, atomic)] pub items: Option<Vec<DownwardAPIVolumeFile>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#downwardapivolumefile-v1-core).
#[resource(upstream = "core/v1.DownwardAPIVolumeFile")]
pub struct DownwardAPIVolumeFile {
    #[k8s(tag = 1, required)] pub path: Option<String>,
    #[k8s(tag = 2)] pub field_ref: Option<Box<ObjectFieldSelector>>,
    #[k8s(tag = 3)] pub resource_field_ref: Option<Box<ResourceFieldSelector>>,
    #[k8s(tag = 4)] pub mode: Option<i32>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#downwardapivolumesource-v1-core).
#[resource(upstream = "core/v1.DownwardAPIVolumeSource")]
pub struct DownwardAPIVolumeSource {
    #[k8s(tag = 1, atomic)] pub items: Option<Vec<DownwardAPIVolumeFile>>,
    #[k8s(tag = 2)] pub default_mode: Option<i32>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#emptydirvolumesource-v1-core).
#[resource(upstream = "core/v1.EmptyDirVolumeSource")]
pub struct EmptyDirVolumeSource {
    #[k8s(tag = 1, omit_zero, value)] pub medium: Option<StorageMedium>,
    #[k8s(tag = 2)] pub size_limit: Option<Quantity>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#endpointaddress-v1-core).
#[resource(atomic, upstream = "core/v1.EndpointAddress")]
pub struct EndpointAddress {
    #[k8s(tag = 1, required)] pub ip: Option<String>,
    #[k8s(tag = 3, omit_zero)] pub hostname: Option<String>,
    #[k8s(tag = 4)] pub node_name: Option<String>,
    #[k8s(tag = 2)] pub target_ref: Option<Box<ObjectReference>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#endpointport-v1-core).
#[resource(atomic, upstream = "core/v1.EndpointPort")]
pub struct EndpointPort {
    #[k8s(tag = 1, omit_zero)] pub name: Option<String>,
    #[k8s(tag = 2, required)] pub port: Option<i32>,
    #[k8s(tag = 3, omit_zero, value)] pub protocol: Option<Protocol>,
    #[k8s(tag = 4)] pub app_protocol: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#endpointsubset-v1-core).
#[resource(upstream = "core/v1.EndpointSubset")]
pub struct EndpointSubset {
    #[k8s(tag = 1, atomic)] pub addresses: Option<Vec<EndpointAddress>>,
    #[k8s(tag = 2, atomic)] pub not_ready_addresses: Option<Vec<EndpointAddress>>,
    #[k8s(tag = 3, atomic)] pub ports: Option<Vec<EndpointPort>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#endpoints-v1-core).
#[resource(api = "v1", plural = "endpoints", namespaced, handle = CoreV1, feature = "core", upstream = "core/v1.Endpoints")]
pub struct Endpoints {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2, atomic)] pub subsets: Option<Vec<EndpointSubset>>,
}

/// A list of [`Endpoints`].
pub type EndpointsList = List<Endpoints>;

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#envfromsource-v1-core).
#[resource(upstream = "core/v1.EnvFromSource")]
pub struct EnvFromSource {
    #[k8s(tag = 1, omit_zero)] pub prefix: Option<String>,
    #[k8s(tag = 2)] pub config_map_ref: Option<Box<ConfigMapEnvSource>>,
    #[k8s(tag = 3)] pub secret_ref: Option<Box<SecretEnvSource>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#envvar-v1-core).
#[resource(upstream = "core/v1.EnvVar")]
pub struct EnvVar {
    #[k8s(tag = 1, required)] pub name: Option<String>,
    #[k8s(tag = 2, omit_zero)] pub value: Option<String>,
    #[k8s(tag = 3)] pub value_from: Option<Box<EnvVarSource>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#envvarsource-v1-core).
#[resource(upstream = "core/v1.EnvVarSource")]
pub struct EnvVarSource {
    #[k8s(tag = 1)] pub field_ref: Option<Box<ObjectFieldSelector>>,
    #[k8s(tag = 2)] pub resource_field_ref: Option<Box<ResourceFieldSelector>>,
    #[k8s(tag = 3)] pub config_map_key_ref: Option<Box<ConfigMapKeySelector>>,
    #[k8s(tag = 4)] pub secret_key_ref: Option<Box<SecretKeySelector>>,
    #[k8s(tag = 5, since = "1.34", gate = "EnvFiles")] pub file_key_ref: Option<Box<FileKeySelector>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#ephemeralcontainer-v1-core).
#[resource(upstream = "core/v1.EphemeralContainer")]
pub struct EphemeralContainer {
    #[k8s(tag = (1, 1), required)] pub name: Option<String>,
    #[k8s(tag = (1, 2), omit_zero)] pub image: Option<String>,
    #[k8s(tag = (1, 3), atomic)] pub command: Option<Vec<String>>,
    #[k8s(tag = (1, 4), atomic)] pub args: Option<Vec<String>>,
    #[k8s(tag = (1, 5), omit_zero)] pub working_dir: Option<String>,
    #[k8s(tag = (1, 6), list_keys(container_port, protocol))] pub ports: Option<Vec<ContainerPort>>,
    #[k8s(tag = (1, 19), atomic)] pub env_from: Option<Vec<EnvFromSource>>,
    #[k8s(tag = (1, 7), list_keys(name))] pub env: Option<Vec<EnvVar>>,
    #[k8s(tag = (1, 8))] pub resources: Option<ResourceRequirements>,
    #[k8s(tag = (1, 23), atomic, gate = "InPlacePodVerticalScaling")] pub resize_policy: Option<Vec<ContainerResizePolicy>>,
    #[k8s(tag = (1, 24), value)] pub restart_policy: Option<ContainerRestartPolicy>,
    #[k8s(tag = (1, 25), atomic, since = "1.34", gate = "ContainerRestartRules")] pub restart_policy_rules: Option<Vec<ContainerRestartRule>>,
    #[k8s(tag = (1, 9), list_keys(mount_path))] pub volume_mounts: Option<Vec<VolumeMount>>,
    #[k8s(tag = (1, 21), list_keys(device_path))] pub volume_devices: Option<Vec<VolumeDevice>>,
    #[k8s(tag = (1, 10))] pub liveness_probe: Option<Box<Probe>>,
    #[k8s(tag = (1, 11))] pub readiness_probe: Option<Box<Probe>>,
    #[k8s(tag = (1, 22))] pub startup_probe: Option<Box<Probe>>,
    #[k8s(tag = (1, 12))] pub lifecycle: Option<Box<Lifecycle>>,
    #[k8s(tag = (1, 13), omit_zero)] pub termination_message_path: Option<String>,
    #[k8s(tag = (1, 20), omit_zero, value)] pub termination_message_policy: Option<TerminationMessagePolicy>,
    #[k8s(tag = (1, 14), omit_zero, value)] pub image_pull_policy: Option<PullPolicy>,
    #[k8s(tag = (1, 15))] pub security_context: Option<Box<SecurityContext>>,
    #[k8s(tag = (1, 16), omit_zero)] pub stdin: Option<bool>,
    #[k8s(tag = (1, 17), omit_zero)] pub stdin_once: Option<bool>,
    #[k8s(tag = (1, 18), omit_zero)] pub tty: Option<bool>,
    #[k8s(tag = 2, omit_zero)] pub target_container_name: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#ephemeralvolumesource-v1-core).
#[resource(upstream = "core/v1.EphemeralVolumeSource")]
pub struct EphemeralVolumeSource {
    #[k8s(tag = 1)] pub volume_claim_template: Option<Box<PersistentVolumeClaimTemplate>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#event-v1-core).
#[resource(api = "v1", plural = "events", namespaced, handle = CoreV1, feature = "core", upstream = "core/v1.Event")]
pub struct Event {
    #[k8s(tag = 1, required)] pub metadata: ObjectMeta,
    #[k8s(tag = 2, required)] pub involved_object: Option<ObjectReference>,
    #[k8s(tag = 3, omit_zero)] pub reason: Option<String>,
    #[k8s(tag = 4, omit_zero)] pub message: Option<String>,
    #[k8s(tag = 5)] pub source: Option<EventSource>,
    #[k8s(tag = 6, omit_zero)] pub first_timestamp: Option<Time>,
    #[k8s(tag = 7, omit_zero)] pub last_timestamp: Option<Time>,
    #[k8s(tag = 8, omit_zero)] pub count: Option<i32>,
    #[k8s(tag = 9, omit_zero)] pub type_: Option<String>,
    #[k8s(tag = 10, omit_zero)] pub event_time: Option<MicroTime>,
    #[k8s(tag = 11)] pub series: Option<Box<EventSeries>>,
    #[k8s(tag = 12, omit_zero)] pub action: Option<String>,
    #[k8s(tag = 13)] pub related: Option<Box<ObjectReference>>,
    #[k8s(tag = 14)] pub reporting_component: Option<String>,
    #[k8s(tag = 15)] pub reporting_instance: Option<String>,
}

/// A list of [`Event`].
pub type EventList = List<Event>;

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#eventseries-v1-core).
#[resource(upstream = "core/v1.EventSeries")]
pub struct EventSeries {
    #[k8s(tag = 1, omit_zero)] pub count: Option<i32>,
    #[k8s(tag = 2, omit_zero)] pub last_observed_time: Option<MicroTime>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#eventsource-v1-core).
#[resource(upstream = "core/v1.EventSource")]
pub struct EventSource {
    #[k8s(tag = 1, omit_zero)] pub component: Option<String>,
    #[k8s(tag = 2, omit_zero)] pub host: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#execaction-v1-core).
#[resource(upstream = "core/v1.ExecAction")]
pub struct ExecAction {
    #[k8s(tag = 1, atomic)] pub command: Option<Vec<String>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#fcvolumesource-v1-core).
#[resource(upstream = "core/v1.FCVolumeSource")]
pub struct FCVolumeSource {
    #[k8s(tag = 1, rename = "targetWWNs", atomic)] pub target_wwns: Option<Vec<String>>,
    #[k8s(tag = 2)] pub lun: Option<i32>,
    #[k8s(tag = 3, omit_zero)] pub fs_type: Option<String>,
    #[k8s(tag = 4, omit_zero)] pub read_only: Option<bool>,
    #[k8s(tag = 5, atomic)] pub wwids: Option<Vec<String>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#filekeyselector-v1-core). Since Kubernetes 1.34.
#[resource(atomic, upstream = "core/v1.FileKeySelector")]
pub struct FileKeySelector {
    #[k8s(tag = 1, required)] pub volume_name: Option<String>,
    #[k8s(tag = 2, required)] pub path: Option<String>,
    #[k8s(tag = 3, required)] pub key: Option<String>,
    #[k8s(tag = 4)] pub optional: Option<bool>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#flexpersistentvolumesource-v1-core).
#[resource(upstream = "core/v1.FlexPersistentVolumeSource")]
pub struct FlexPersistentVolumeSource {
    #[k8s(tag = 1, required)] pub driver: Option<String>,
    #[k8s(tag = 2, omit_zero)] pub fs_type: Option<String>,
    #[k8s(tag = 3)] pub secret_ref: Option<Box<SecretReference>>,
    #[k8s(tag = 4, omit_zero)] pub read_only: Option<bool>,
    #[k8s(tag = 5)] pub options: Option<Map<String>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#flexvolumesource-v1-core).
#[resource(upstream = "core/v1.FlexVolumeSource")]
pub struct FlexVolumeSource {
    #[k8s(tag = 1, required)] pub driver: Option<String>,
    #[k8s(tag = 2, omit_zero)] pub fs_type: Option<String>,
    #[k8s(tag = 3)] pub secret_ref: Option<Box<LocalObjectReference>>,
    #[k8s(tag = 4, omit_zero)] pub read_only: Option<bool>,
    #[k8s(tag = 5)] pub options: Option<Map<String>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#flockervolumesource-v1-core).
#[resource(upstream = "core/v1.FlockerVolumeSource")]
pub struct FlockerVolumeSource {
    #[k8s(tag = 1, omit_zero)] pub dataset_name: Option<String>,
    #[k8s(tag = 2, rename = "datasetUUID", omit_zero)] pub dataset_uuid: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#gcepersistentdiskvolumesource-v1-core).
#[resource(upstream = "core/v1.GCEPersistentDiskVolumeSource")]
pub struct GCEPersistentDiskVolumeSource {
    #[k8s(tag = 1, required)] pub pd_name: Option<String>,
    #[k8s(tag = 2, omit_zero)] pub fs_type: Option<String>,
    #[k8s(tag = 3, omit_zero)] pub partition: Option<i32>,
    #[k8s(tag = 4, omit_zero)] pub read_only: Option<bool>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#grpcaction-v1-core).
#[resource(upstream = "core/v1.GRPCAction")]
pub struct GRPCAction {
    #[k8s(tag = 1, required)] pub port: Option<i32>,
    #[k8s(tag = 2)] pub service: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#gitrepovolumesource-v1-core).
#[resource(upstream = "core/v1.GitRepoVolumeSource")]
pub struct GitRepoVolumeSource {
    #[k8s(tag = 1, required)] pub repository: Option<String>,
    #[k8s(tag = 2, omit_zero)] pub revision: Option<String>,
    #[k8s(tag = 3, omit_zero)] pub directory: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#glusterfspersistentvolumesource-v1-core).
#[resource(upstream = "core/v1.GlusterfsPersistentVolumeSource")]
pub struct GlusterfsPersistentVolumeSource {
    #[k8s(tag = 1, required)] pub endpoints: Option<String>,
    #[k8s(tag = 2, required)] pub path: Option<String>,
    #[k8s(tag = 3, omit_zero)] pub read_only: Option<bool>,
    #[k8s(tag = 4)] pub endpoints_namespace: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#glusterfsvolumesource-v1-core).
#[resource(upstream = "core/v1.GlusterfsVolumeSource")]
pub struct GlusterfsVolumeSource {
    #[k8s(tag = 1, required)] pub endpoints: Option<String>,
    #[k8s(tag = 2, required)] pub path: Option<String>,
    #[k8s(tag = 3, omit_zero)] pub read_only: Option<bool>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#httpgetaction-v1-core).
#[resource(upstream = "core/v1.HTTPGetAction")]
pub struct HTTPGetAction {
    #[k8s(tag = 1, omit_zero)] pub path: Option<String>,
    #[k8s(tag = 2, required)] pub port: Option<IntOrString>,
    #[k8s(tag = 3, omit_zero)] pub host: Option<String>,
    #[k8s(tag = 4, omit_zero, value)] pub scheme: Option<URIScheme>,
    #[k8s(tag = 5, atomic)] pub http_headers: Option<Vec<HTTPHeader>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#httpheader-v1-core).
#[resource(upstream = "core/v1.HTTPHeader")]
pub struct HTTPHeader {
    #[k8s(tag = 1, required)] pub name: Option<String>,
    #[k8s(tag = 2, required)] pub value: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#hostalias-v1-core).
#[resource(upstream = "core/v1.HostAlias")]
pub struct HostAlias {
    #[k8s(tag = 1, required)] pub ip: Option<String>,
    #[k8s(tag = 2, atomic)] pub hostnames: Option<Vec<String>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#hostip-v1-core).
#[resource(upstream = "core/v1.HostIP")]
pub struct HostIP {
    #[k8s(tag = 1, required)] pub ip: Option<String>,
}

/// A string of `v1`, with its known values.
#[resource(open)]
pub enum HostPathType {
    #[k8s(rename = "")] Unset,
    DirectoryOrCreate,
    Directory,
    FileOrCreate,
    File,
    Socket,
    CharDevice,
    BlockDevice,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#hostpathvolumesource-v1-core).
#[resource(upstream = "core/v1.HostPathVolumeSource")]
pub struct HostPathVolumeSource {
    #[k8s(tag = 1, required)] pub path: Option<String>,
    #[k8s(tag = 2, value)] pub type_: Option<HostPathType>,
}

/// A string of `v1`, with its known values.
#[resource(open)]
pub enum IPFamily {
    #[k8s(rename = "IPv4")] Ipv4,
    #[k8s(rename = "IPv6")] Ipv6,
    #[k8s(rename = "")] Unspecified,
}

/// A string of `v1`, with its known values.
#[resource(open)]
pub enum IPFamilyPolicy {
    SingleStack,
    PreferDualStack,
    RequireDualStack,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#iscsipersistentvolumesource-v1-core).
#[resource(upstream = "core/v1.ISCSIPersistentVolumeSource")]
pub struct ISCSIPersistentVolumeSource {
    #[k8s(tag = 1, required)] pub target_portal: Option<String>,
    #[k8s(tag = 2, required)] pub iqn: Option<String>,
    #[k8s(tag = 3, required)] pub lun: Option<i32>,
    #[k8s(tag = 4, omit_zero)] pub iscsi_interface: Option<String>,
    #[k8s(tag = 5, omit_zero)] pub fs_type: Option<String>,
    #[k8s(tag = 6, omit_zero)] pub read_only: Option<bool>,
    #[k8s(tag = 7, atomic)] pub portals: Option<Vec<String>>,
    #[k8s(tag = 8, omit_zero)] pub chap_auth_discovery: Option<bool>,
    #[k8s(tag = 11, omit_zero)] pub chap_auth_session: Option<bool>,
    #[k8s(tag = 10)] pub secret_ref: Option<Box<SecretReference>>,
    #[k8s(tag = 12)] pub initiator_name: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#iscsivolumesource-v1-core).
#[resource(upstream = "core/v1.ISCSIVolumeSource")]
pub struct ISCSIVolumeSource {
    #[k8s(tag = 1, required)] pub target_portal: Option<String>,
    #[k8s(tag = 2, required)] pub iqn: Option<String>,
    #[k8s(tag = 3, required)] pub lun: Option<i32>,
    #[k8s(tag = 4, omit_zero)] pub iscsi_interface: Option<String>,
    #[k8s(tag = 5, omit_zero)] pub fs_type: Option<String>,
    #[k8s(tag = 6, omit_zero)] pub read_only: Option<bool>,
    #[k8s(tag = 7, atomic)] pub portals: Option<Vec<String>>,
    #[k8s(tag = 8, omit_zero)] pub chap_auth_discovery: Option<bool>,
    #[k8s(tag = 11, omit_zero)] pub chap_auth_session: Option<bool>,
    #[k8s(tag = 10)] pub secret_ref: Option<Box<LocalObjectReference>>,
    #[k8s(tag = 12)] pub initiator_name: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#imagevolumesource-v1-core).
#[resource(upstream = "core/v1.ImageVolumeSource")]
pub struct ImageVolumeSource {
    #[k8s(tag = 1, omit_zero)] pub reference: Option<String>,
    #[k8s(tag = 2, omit_zero, value)] pub pull_policy: Option<PullPolicy>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#imagevolumestatus-v1-core). Since Kubernetes 1.36.
#[resource(upstream = "core/v1.ImageVolumeStatus")]
pub struct ImageVolumeStatus {
    #[k8s(tag = 1, omit_zero, required)] pub image_ref: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#keytopath-v1-core).
#[resource(upstream = "core/v1.KeyToPath")]
pub struct KeyToPath {
    #[k8s(tag = 1, required)] pub key: Option<String>,
    #[k8s(tag = 2, required)] pub path: Option<String>,
    #[k8s(tag = 3)] pub mode: Option<i32>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#lifecycle-v1-core).
#[resource(upstream = "core/v1.Lifecycle")]
pub struct Lifecycle {
    #[k8s(tag = 1)] pub post_start: Option<Box<LifecycleHandler>>,
    #[k8s(tag = 2)] pub pre_stop: Option<Box<LifecycleHandler>>,
    #[k8s(tag = 3, value)] pub stop_signal: Option<Signal>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#lifecyclehandler-v1-core).
#[resource(upstream = "core/v1.LifecycleHandler")]
pub struct LifecycleHandler {
    #[k8s(tag = 1)] pub exec: Option<Box<ExecAction>>,
    #[k8s(tag = 2)] pub http_get: Option<Box<HTTPGetAction>>,
    #[k8s(tag = 3)] pub tcp_socket: Option<Box<TCPSocketAction>>,
    #[k8s(tag = 4)] pub sleep: Option<Box<SleepAction>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#limitrange-v1-core).
#[resource(api = "v1", plural = "limitranges", namespaced, handle = CoreV1, feature = "core", upstream = "core/v1.LimitRange")]
pub struct LimitRange {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2)] pub spec: Option<LimitRangeSpec>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#limitrangeitem-v1-core).
#[resource(upstream = "core/v1.LimitRangeItem")]
pub struct LimitRangeItem {
    #[k8s(tag = 1, value, required)] pub type_: Option<LimitType>,
    #[k8s(tag = 2)] pub max: Option<Map<Quantity>>,
    #[k8s(tag = 3)] pub min: Option<Map<Quantity>>,
    #[k8s(tag = 4)] pub default: Option<Map<Quantity>>,
    #[k8s(tag = 5)] pub default_request: Option<Map<Quantity>>,
    #[k8s(tag = 6)] pub max_limit_request_ratio: Option<Map<Quantity>>,
}

/// A list of [`LimitRange`].
pub type LimitRangeList = List<LimitRange>;

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#limitrangespec-v1-core).
#[resource(upstream = "core/v1.LimitRangeSpec")]
pub struct LimitRangeSpec {
    #[k8s(tag = 1, required, atomic)] pub limits: Option<Vec<LimitRangeItem>>,
}

/// A string of `v1`, with its known values.
#[resource(open)]
pub enum LimitType {
    Pod,
    Container,
    PersistentVolumeClaim,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#linuxcontaineruser-v1-core).
#[resource(upstream = "core/v1.LinuxContainerUser")]
pub struct LinuxContainerUser {
    #[k8s(tag = 1, required)] pub uid: Option<i64>,
    #[k8s(tag = 2, required)] pub gid: Option<i64>,
    #[k8s(tag = 3, atomic)] pub supplemental_groups: Option<Vec<i64>>,
}

/// A string of `v1`, with its known values.
#[resource(open)]
pub enum LoadBalancerIPMode {
    #[k8s(rename = "VIP")] Vip,
    Proxy,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#loadbalanceringress-v1-core).
#[resource(upstream = "core/v1.LoadBalancerIngress")]
pub struct LoadBalancerIngress {
    #[k8s(tag = 1, omit_zero)] pub ip: Option<String>,
    #[k8s(tag = 2, omit_zero)] pub hostname: Option<String>,
    #[k8s(tag = 3, value)] pub ip_mode: Option<LoadBalancerIPMode>,
    #[k8s(tag = 4, atomic)] pub ports: Option<Vec<PortStatus>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#loadbalancerstatus-v1-core).
#[resource(upstream = "core/v1.LoadBalancerStatus")]
pub struct LoadBalancerStatus {
    #[k8s(tag = 1, atomic)] pub ingress: Option<Vec<LoadBalancerIngress>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#localobjectreference-v1-core).
#[resource(atomic, upstream = "core/v1.LocalObjectReference")]
pub struct LocalObjectReference {
    #[k8s(tag = 1, omit_zero, default = "")] pub name: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#localvolumesource-v1-core).
#[resource(upstream = "core/v1.LocalVolumeSource")]
pub struct LocalVolumeSource {
    #[k8s(tag = 1, required)] pub path: Option<String>,
    #[k8s(tag = 2)] pub fs_type: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#modifyvolumestatus-v1-core).
#[resource(upstream = "core/v1.ModifyVolumeStatus")]
pub struct ModifyVolumeStatus {
    #[k8s(tag = 1, omit_zero)] pub target_volume_attributes_class_name: Option<String>,
    #[k8s(tag = 2, value, required)] pub status: Option<PersistentVolumeClaimModifyVolumeStatus>,
}

/// A string of `v1`, with its known values.
#[resource(open)]
pub enum MountPropagationMode {
    None,
    HostToContainer,
    Bidirectional,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#nfsvolumesource-v1-core).
#[resource(upstream = "core/v1.NFSVolumeSource")]
pub struct NFSVolumeSource {
    #[k8s(tag = 1, required)] pub server: Option<String>,
    #[k8s(tag = 2, required)] pub path: Option<String>,
    #[k8s(tag = 3, omit_zero)] pub read_only: Option<bool>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#namespace-v1-core).
#[resource(api = "v1", plural = "namespaces", status, verbs(create, get, list, watch, replace, patch, delete), handle = CoreV1, feature = "core", upstream = "core/v1.Namespace")]
pub struct Namespace {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2)] pub spec: Option<NamespaceSpec>,
    #[k8s(tag = 3)] pub status: Option<NamespaceStatus>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#namespacecondition-v1-core).
#[resource(upstream = "core/v1.NamespaceCondition")]
pub struct NamespaceCondition {
    #[k8s(tag = 1, value, required)] pub type_: Option<NamespaceConditionType>,
    #[k8s(tag = 2, value, required)] pub status: Option<ConditionStatus>,
    #[k8s(tag = 4, omit_zero)] pub last_transition_time: Option<Time>,
    #[k8s(tag = 5, omit_zero)] pub reason: Option<String>,
    #[k8s(tag = 6, omit_zero)] pub message: Option<String>,
}

/// A string of `v1`, with its known values.
#[resource(open)]
pub enum NamespaceConditionType {
    NamespaceDeletionDiscoveryFailure,
    NamespaceDeletionContentFailure,
    NamespaceDeletionGroupVersionParsingFailure,
    NamespaceContentRemaining,
    NamespaceFinalizersRemaining,
}

/// A list of [`Namespace`].
pub type NamespaceList = List<Namespace>;

/// A string of `v1`, with its known values.
#[resource(open)]
pub enum NamespacePhase {
    Active,
    Terminating,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#namespacespec-v1-core).
#[resource(upstream = "core/v1.NamespaceSpec")]
pub struct NamespaceSpec {
    #[k8s(tag = 1, atomic)] pub finalizers: Option<Vec<String>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#namespacestatus-v1-core).
#[resource(upstream = "core/v1.NamespaceStatus")]
pub struct NamespaceStatus {
    #[k8s(tag = 1, omit_zero, value)] pub phase: Option<NamespacePhase>,
    #[k8s(tag = 2, list_keys(type_))] pub conditions: Option<Vec<NamespaceCondition>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#node-v1-core).
#[resource(api = "v1", plural = "nodes", status, handle = CoreV1, feature = "core", upstream = "core/v1.Node")]
pub struct Node {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2)] pub spec: Option<NodeSpec>,
    #[k8s(tag = 3)] pub status: Option<NodeStatus>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#nodeaddress-v1-core).
#[resource(upstream = "core/v1.NodeAddress")]
pub struct NodeAddress {
    #[k8s(tag = 1, value, required)] pub type_: Option<NodeAddressType>,
    #[k8s(tag = 2, required)] pub address: Option<String>,
}

/// A string of `v1`, with its known values.
#[resource(open)]
pub enum NodeAddressType {
    Hostname,
    #[k8s(rename = "InternalIP")] InternalIp,
    #[k8s(rename = "ExternalIP")] ExternalIp,
    #[k8s(rename = "InternalDNS")] InternalDns,
    #[k8s(rename = "ExternalDNS")] ExternalDns,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#nodeaffinity-v1-core).
#[resource(upstream = "core/v1.NodeAffinity")]
pub struct NodeAffinity {
    #[k8s(tag = 1)] pub required_during_scheduling_ignored_during_execution: Option<Box<NodeSelector>>,
    #[k8s(tag = 2, atomic)] pub preferred_during_scheduling_ignored_during_execution: Option<Vec<PreferredSchedulingTerm>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#nodeallocatableresourceclaimstatus-v1-core). Since Kubernetes 1.36.
#[resource(upstream = "core/v1.NodeAllocatableResourceClaimStatus")]
pub struct NodeAllocatableResourceClaimStatus {
    #[k8s(tag = 1, required)] pub resource_claim_name: Option<String>,
    #[k8s(tag = 2, set)] pub containers: Option<Vec<String>>,
    #[k8s(tag = 3, required)] pub resources: Option<Map<Quantity>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#nodecondition-v1-core).
#[resource(upstream = "core/v1.NodeCondition")]
pub struct NodeCondition {
    #[k8s(tag = 1, value, required)] pub type_: Option<NodeConditionType>,
    #[k8s(tag = 2, value, required)] pub status: Option<ConditionStatus>,
    #[k8s(tag = 3, omit_zero)] pub last_heartbeat_time: Option<Time>,
    #[k8s(tag = 4, omit_zero)] pub last_transition_time: Option<Time>,
    #[k8s(tag = 5, omit_zero)] pub reason: Option<String>,
    #[k8s(tag = 6, omit_zero)] pub message: Option<String>,
}

/// A string of `v1`, with its known values.
#[resource(open)]
pub enum NodeConditionType {
    Ready,
    MemoryPressure,
    DiskPressure,
    #[k8s(rename = "PIDPressure")] PidPressure,
    NetworkUnavailable,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#nodeconfigsource-v1-core).
#[resource(upstream = "core/v1.NodeConfigSource")]
pub struct NodeConfigSource {
    #[k8s(tag = 2)] pub config_map: Option<Box<ConfigMapNodeConfigSource>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#nodeconfigstatus-v1-core).
#[resource(upstream = "core/v1.NodeConfigStatus")]
pub struct NodeConfigStatus {
    #[k8s(tag = 1)] pub assigned: Option<Box<NodeConfigSource>>,
    #[k8s(tag = 2)] pub active: Option<Box<NodeConfigSource>>,
    #[k8s(tag = 3)] pub last_known_good: Option<Box<NodeConfigSource>>,
    #[k8s(tag = 4, omit_zero)] pub error: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#nodedaemonendpoints-v1-core).
#[resource(upstream = "core/v1.NodeDaemonEndpoints")]
pub struct NodeDaemonEndpoints {
    #[k8s(tag = 1)] pub kubelet_endpoint: Option<DaemonEndpoint>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#nodefeatures-v1-core).
#[resource(upstream = "core/v1.NodeFeatures")]
pub struct NodeFeatures {
    #[k8s(tag = 1)] pub supplemental_groups_policy: Option<bool>,
}

/// A string of `v1`, with its known values.
#[resource(open)]
pub enum NodeInclusionPolicy {
    Ignore,
    Honor,
}

/// A list of [`Node`].
pub type NodeList = List<Node>;

/// A string of `v1`, with its known values.
#[resource(open)]
pub enum NodePhase {
    Pending,
    Running,
    Terminated,
}

/// A type of `v1`.
#[resource(api = "v1", upstream = "core/v1.NodeProxyOptions")]
pub struct NodeProxyOptions {
    #[k8s(tag = 1, omit_zero)] pub path: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#noderuntimehandler-v1-core).
#[resource(upstream = "core/v1.NodeRuntimeHandler")]
pub struct NodeRuntimeHandler {
    #[k8s(tag = 1)] pub name: Option<String>,
    #[k8s(tag = 2)] pub features: Option<Box<NodeRuntimeHandlerFeatures>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#noderuntimehandlerfeatures-v1-core).
#[resource(upstream = "core/v1.NodeRuntimeHandlerFeatures")]
pub struct NodeRuntimeHandlerFeatures {
    #[k8s(tag = 1)] pub recursive_read_only_mounts: Option<bool>,
    #[k8s(tag = 2)] pub user_namespaces: Option<bool>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#nodeselector-v1-core).
#[resource(atomic, upstream = "core/v1.NodeSelector")]
pub struct NodeSelector {
    #[k8s(tag = 1, required, atomic)] pub node_selector_terms: Option<Vec<NodeSelectorTerm>>,
}

/// A string of `v1`, with its known values.
#[resource(open)]
pub enum NodeSelectorOperator {
    In,
    NotIn,
    Exists,
    DoesNotExist,
    Gt,
    Lt,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#nodeselectorrequirement-v1-core).
#[resource(upstream = "core/v1.NodeSelectorRequirement")]
pub struct NodeSelectorRequirement {
    #[k8s(tag = 1, required)] pub key: Option<String>,
    #[k8s(tag = 2, value, required)] pub operator: Option<NodeSelectorOperator>,
    #[k8s(tag = 3, atomic)] pub values: Option<Vec<String>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#nodeselectorterm-v1-core).
#[resource(atomic, upstream = "core/v1.NodeSelectorTerm")]
pub struct NodeSelectorTerm {
    #[k8s(tag = 1, atomic)] pub match_expressions: Option<Vec<NodeSelectorRequirement>>,
    #[k8s(tag = 2, atomic)] pub match_fields: Option<Vec<NodeSelectorRequirement>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#nodespec-v1-core).
#[resource(upstream = "core/v1.NodeSpec")]
pub struct NodeSpec {
    #[k8s(tag = 1, rename = "podCIDR", omit_zero)] pub pod_cidr: Option<String>,
    #[k8s(tag = 7, rename = "podCIDRs", set)] pub pod_cidrs: Option<Vec<String>>,
    #[k8s(tag = 3, rename = "providerID", omit_zero)] pub provider_id: Option<String>,
    #[k8s(tag = 4, omit_zero)] pub unschedulable: Option<bool>,
    #[k8s(tag = 5, atomic)] pub taints: Option<Vec<Taint>>,
    #[k8s(tag = 6)] pub config_source: Option<Box<NodeConfigSource>>,
    #[k8s(tag = 2, rename = "externalID", omit_zero)] pub external_id: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#nodestatus-v1-core).
#[resource(upstream = "core/v1.NodeStatus")]
pub struct NodeStatus {
    #[k8s(tag = 1)] pub capacity: Option<Map<Quantity>>,
    #[k8s(tag = 2)] pub allocatable: Option<Map<Quantity>>,
    #[k8s(tag = 3, omit_zero, value)] pub phase: Option<NodePhase>,
    #[k8s(tag = 4, list_keys(type_))] pub conditions: Option<Vec<NodeCondition>>,
    #[k8s(tag = 5, list_keys(type_))] pub addresses: Option<Vec<NodeAddress>>,
    #[k8s(tag = 6)] pub daemon_endpoints: Option<NodeDaemonEndpoints>,
    #[k8s(tag = 7)] pub node_info: Option<NodeSystemInfo>,
    #[k8s(tag = 8, atomic)] pub images: Option<Vec<ContainerImage>>,
    #[k8s(tag = 9, atomic)] pub volumes_in_use: Option<Vec<String>>,
    #[k8s(tag = 10, atomic)] pub volumes_attached: Option<Vec<AttachedVolume>>,
    #[k8s(tag = 11)] pub config: Option<Box<NodeConfigStatus>>,
    #[k8s(tag = 12, atomic)] pub runtime_handlers: Option<Vec<NodeRuntimeHandler>>,
    #[k8s(tag = 13, gate = "SupplementalGroupsPolicy")] pub features: Option<Box<NodeFeatures>>,
    #[k8s(tag = 14, atomic, since = "1.35", gate = "NodeDeclaredFeatures")] pub declared_features: Option<Vec<String>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#nodeswapstatus-v1-core).
#[resource(upstream = "core/v1.NodeSwapStatus")]
pub struct NodeSwapStatus {
    #[k8s(tag = 1)] pub capacity: Option<i64>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#nodesysteminfo-v1-core).
#[resource(upstream = "core/v1.NodeSystemInfo")]
pub struct NodeSystemInfo {
    #[k8s(tag = 1, rename = "machineID", required)] pub machine_id: Option<String>,
    #[k8s(tag = 2, rename = "systemUUID", required)] pub system_uuid: Option<String>,
    #[k8s(tag = 3, rename = "bootID", required)] pub boot_id: Option<String>,
    #[k8s(tag = 4, required)] pub kernel_version: Option<String>,
    #[k8s(tag = 5, required)] pub os_image: Option<String>,
    #[k8s(tag = 6, required)] pub container_runtime_version: Option<String>,
    #[k8s(tag = 7, required)] pub kubelet_version: Option<String>,
    #[k8s(tag = 8, required)] pub kube_proxy_version: Option<String>,
    #[k8s(tag = 9, required)] pub operating_system: Option<String>,
    #[k8s(tag = 10, required)] pub architecture: Option<String>,
    #[k8s(tag = 11)] pub swap: Option<Box<NodeSwapStatus>>,
}

/// A string of `v1`, with its known values.
#[resource(open)]
pub enum OSName {
    #[k8s(rename = "linux")] Linux,
    #[k8s(rename = "windows")] Windows,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#objectfieldselector-v1-core).
#[resource(atomic, upstream = "core/v1.ObjectFieldSelector")]
pub struct ObjectFieldSelector {
    #[k8s(tag = 1, omit_zero)] pub api_version: Option<String>,
    #[k8s(tag = 2, required)] pub field_path: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#objectreference-v1-core).
#[resource(atomic, upstream = "core/v1.ObjectReference")]
pub struct ObjectReference {
    #[k8s(tag = 1, omit_zero)] pub kind: Option<String>,
    #[k8s(tag = 2, omit_zero)] pub namespace: Option<String>,
    #[k8s(tag = 3, omit_zero, default = "")] pub name: Option<String>,
    #[k8s(tag = 4, omit_zero)] pub uid: Option<String>,
    #[k8s(tag = 5, omit_zero)] pub api_version: Option<String>,
    #[k8s(tag = 6, omit_zero)] pub resource_version: Option<String>,
    #[k8s(tag = 7, omit_zero)] pub field_path: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#persistentvolume-v1-core).
#[resource(api = "v1", plural = "persistentvolumes", status, handle = CoreV1, feature = "core", upstream = "core/v1.PersistentVolume")]
pub struct PersistentVolume {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2)] pub spec: Option<PersistentVolumeSpec>,
    #[k8s(tag = 3)] pub status: Option<PersistentVolumeStatus>,
}

/// A string of `v1`, with its known values.
#[resource(open)]
pub enum PersistentVolumeAccessMode {
    ReadWriteOnce,
    ReadOnlyMany,
    ReadWriteMany,
    ReadWriteOncePod,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#persistentvolumeclaim-v1-core).
#[resource(api = "v1", plural = "persistentvolumeclaims", namespaced, status, handle = CoreV1, feature = "core", upstream = "core/v1.PersistentVolumeClaim")]
pub struct PersistentVolumeClaim {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2)] pub spec: Option<PersistentVolumeClaimSpec>,
    #[k8s(tag = 3)] pub status: Option<PersistentVolumeClaimStatus>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#persistentvolumeclaimcondition-v1-core).
#[resource(upstream = "core/v1.PersistentVolumeClaimCondition")]
pub struct PersistentVolumeClaimCondition {
    #[k8s(tag = 1, value, required)] pub type_: Option<PersistentVolumeClaimConditionType>,
    #[k8s(tag = 2, value, required)] pub status: Option<ConditionStatus>,
    #[k8s(tag = 3, omit_zero)] pub last_probe_time: Option<Time>,
    #[k8s(tag = 4, omit_zero)] pub last_transition_time: Option<Time>,
    #[k8s(tag = 5, omit_zero)] pub reason: Option<String>,
    #[k8s(tag = 6, omit_zero)] pub message: Option<String>,
}

/// A string of `v1`, with its known values.
#[resource(open)]
pub enum PersistentVolumeClaimConditionType {
    Resizing,
    FileSystemResizePending,
    ControllerResizeError,
    NodeResizeError,
    ModifyVolumeError,
    ModifyingVolume,
    #[k8s(since = "1.36")] Unused,
}

/// A list of [`PersistentVolumeClaim`].
pub type PersistentVolumeClaimList = List<PersistentVolumeClaim>;

/// A string of `v1`, with its known values.
#[resource(open)]
pub enum PersistentVolumeClaimModifyVolumeStatus {
    Pending,
    InProgress,
    Infeasible,
}

/// A string of `v1`, with its known values.
#[resource(open)]
pub enum PersistentVolumeClaimPhase {
    Pending,
    Bound,
    Lost,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#persistentvolumeclaimspec-v1-core).
#[resource(upstream = "core/v1.PersistentVolumeClaimSpec")]
pub struct PersistentVolumeClaimSpec {
    #[k8s(tag = 1, atomic)] pub access_modes: Option<Vec<PersistentVolumeAccessMode>>,
    #[k8s(tag = 4)] pub selector: Option<Box<LabelSelector>>,
    #[k8s(tag = 2)] pub resources: Option<VolumeResourceRequirements>,
    #[k8s(tag = 3, omit_zero)] pub volume_name: Option<String>,
    #[k8s(tag = 5)] pub storage_class_name: Option<String>,
    #[k8s(tag = 6, value)] pub volume_mode: Option<PersistentVolumeMode>,
    #[k8s(tag = 7)] pub data_source: Option<Box<TypedLocalObjectReference>>,
    #[k8s(tag = 8)] pub data_source_ref: Option<Box<TypedObjectReference>>,
    #[k8s(tag = 9, gate = "VolumeAttributesClass")] pub volume_attributes_class_name: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#persistentvolumeclaimstatus-v1-core).
#[resource(upstream = "core/v1.PersistentVolumeClaimStatus")]
pub struct PersistentVolumeClaimStatus {
    #[k8s(tag = 1, omit_zero, value)] pub phase: Option<PersistentVolumeClaimPhase>,
    #[k8s(tag = 2, atomic)] pub access_modes: Option<Vec<PersistentVolumeAccessMode>>,
    #[k8s(tag = 3)] pub capacity: Option<Map<Quantity>>,
    #[k8s(tag = 4, list_keys(type_))] pub conditions: Option<Vec<PersistentVolumeClaimCondition>>,
    #[k8s(tag = 5)] pub allocated_resources: Option<Map<Quantity>>,
    #[k8s(tag = 7, granular)] pub allocated_resource_statuses: Option<Map<ClaimResourceStatus>>,
    #[k8s(tag = 8, gate = "VolumeAttributesClass")] pub current_volume_attributes_class_name: Option<String>,
    #[k8s(tag = 9, gate = "VolumeAttributesClass")] pub modify_volume_status: Option<Box<ModifyVolumeStatus>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#persistentvolumeclaimtemplate-v1-core).
#[resource(upstream = "core/v1.PersistentVolumeClaimTemplate")]
pub struct PersistentVolumeClaimTemplate {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2, required)] pub spec: Option<PersistentVolumeClaimSpec>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#persistentvolumeclaimvolumesource-v1-core).
#[resource(upstream = "core/v1.PersistentVolumeClaimVolumeSource")]
pub struct PersistentVolumeClaimVolumeSource {
    #[k8s(tag = 1, required)] pub claim_name: Option<String>,
    #[k8s(tag = 2, omit_zero)] pub read_only: Option<bool>,
}

/// A list of [`PersistentVolume`].
pub type PersistentVolumeList = List<PersistentVolume>;

/// A string of `v1`, with its known values.
#[resource(open)]
pub enum PersistentVolumeMode {
    Block,
    Filesystem,
}

/// A string of `v1`, with its known values.
#[resource(open)]
pub enum PersistentVolumePhase {
    Pending,
    Available,
    Bound,
    Released,
    Failed,
}

/// A string of `v1`, with its known values.
#[resource(open)]
pub enum PersistentVolumeReclaimPolicy {
    Recycle,
    Delete,
    Retain,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#persistentvolumespec-v1-core).
#[resource(upstream = "core/v1.PersistentVolumeSpec")]
pub struct PersistentVolumeSpec {
    #[k8s(tag = 1)] pub capacity: Option<Map<Quantity>>,
    #[k8s(tag = (2, 1))] pub gce_persistent_disk: Option<Box<GCEPersistentDiskVolumeSource>>,
    #[k8s(tag = (2, 2))] pub aws_elastic_block_store: Option<Box<AWSElasticBlockStoreVolumeSource>>,
    #[k8s(tag = (2, 3))] pub host_path: Option<Box<HostPathVolumeSource>>,
    #[k8s(tag = (2, 4))] pub glusterfs: Option<Box<GlusterfsPersistentVolumeSource>>,
    #[k8s(tag = (2, 5))] pub nfs: Option<Box<NFSVolumeSource>>,
    #[k8s(tag = (2, 6))] pub rbd: Option<Box<RBDPersistentVolumeSource>>,
    #[k8s(tag = (2, 7))] pub iscsi: Option<Box<ISCSIPersistentVolumeSource>>,
    #[k8s(tag = (2, 8))] pub cinder: Option<Box<CinderPersistentVolumeSource>>,
    #[k8s(tag = (2, 9))] pub cephfs: Option<Box<CephFSPersistentVolumeSource>>,
    #[k8s(tag = (2, 10))] pub fc: Option<Box<FCVolumeSource>>,
    #[k8s(tag = (2, 11))] pub flocker: Option<Box<FlockerVolumeSource>>,
    #[k8s(tag = (2, 12))] pub flex_volume: Option<Box<FlexPersistentVolumeSource>>,
    #[k8s(tag = (2, 13))] pub azure_file: Option<Box<AzureFilePersistentVolumeSource>>,
    #[k8s(tag = (2, 14))] pub vsphere_volume: Option<Box<VsphereVirtualDiskVolumeSource>>,
    #[k8s(tag = (2, 15))] pub quobyte: Option<Box<QuobyteVolumeSource>>,
    #[k8s(tag = (2, 16))] pub azure_disk: Option<Box<AzureDiskVolumeSource>>,
    #[k8s(tag = (2, 17))] pub photon_persistent_disk: Option<Box<PhotonPersistentDiskVolumeSource>>,
    #[k8s(tag = (2, 18))] pub portworx_volume: Option<Box<PortworxVolumeSource>>,
    #[k8s(tag = (2, 19), rename = "scaleIO")] pub scale_io: Option<Box<ScaleIOPersistentVolumeSource>>,
    #[k8s(tag = (2, 20))] pub local: Option<Box<LocalVolumeSource>>,
    #[k8s(tag = (2, 21))] pub storageos: Option<Box<StorageOSPersistentVolumeSource>>,
    #[k8s(tag = (2, 22))] pub csi: Option<Box<CSIPersistentVolumeSource>>,
    #[k8s(tag = 3, atomic)] pub access_modes: Option<Vec<PersistentVolumeAccessMode>>,
    #[k8s(tag = 4, granular)] pub claim_ref: Option<Box<ObjectReference>>,
    #[k8s(tag = 5, omit_zero, value)] pub persistent_volume_reclaim_policy: Option<PersistentVolumeReclaimPolicy>,
    #[k8s(tag = 6, omit_zero)] pub storage_class_name: Option<String>,
    #[k8s(tag = 7, atomic)] pub mount_options: Option<Vec<String>>,
    #[k8s(tag = 8, value)] pub volume_mode: Option<PersistentVolumeMode>,
    #[k8s(tag = 9)] pub node_affinity: Option<Box<VolumeNodeAffinity>>,
    #[k8s(tag = 10, gate = "VolumeAttributesClass")] pub volume_attributes_class_name: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#persistentvolumestatus-v1-core).
#[resource(upstream = "core/v1.PersistentVolumeStatus")]
pub struct PersistentVolumeStatus {
    #[k8s(tag = 1, omit_zero, value)] pub phase: Option<PersistentVolumePhase>,
    #[k8s(tag = 2, omit_zero)] pub message: Option<String>,
    #[k8s(tag = 3, omit_zero)] pub reason: Option<String>,
    #[k8s(tag = 4)] pub last_phase_transition_time: Option<Time>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#photonpersistentdiskvolumesource-v1-core).
#[resource(upstream = "core/v1.PhotonPersistentDiskVolumeSource")]
pub struct PhotonPersistentDiskVolumeSource {
    #[k8s(tag = 1, rename = "pdID", required)] pub pd_id: Option<String>,
    #[k8s(tag = 2, omit_zero)] pub fs_type: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#pod-v1-core).
#[resource(api = "v1", plural = "pods", namespaced, status, subresources(ephemeralcontainers, resize), handle = CoreV1, feature = "core", upstream = "core/v1.Pod")]
pub struct Pod {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2)] pub spec: Option<PodSpec>,
    #[k8s(tag = 3)] pub status: Option<PodStatus>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#podaffinity-v1-core).
#[resource(upstream = "core/v1.PodAffinity")]
pub struct PodAffinity {
    #[k8s(tag = 1, atomic)] pub required_during_scheduling_ignored_during_execution: Option<Vec<PodAffinityTerm>>,
    #[k8s(tag = 2, atomic)] pub preferred_during_scheduling_ignored_during_execution: Option<Vec<WeightedPodAffinityTerm>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#podaffinityterm-v1-core).
#[resource(upstream = "core/v1.PodAffinityTerm")]
pub struct PodAffinityTerm {
    #[k8s(tag = 1)] pub label_selector: Option<Box<LabelSelector>>,
    #[k8s(tag = 2, atomic)] pub namespaces: Option<Vec<String>>,
    #[k8s(tag = 3, required)] pub topology_key: Option<String>,
    #[k8s(tag = 4)] pub namespace_selector: Option<Box<LabelSelector>>,
    #[k8s(tag = 5, atomic)] pub match_label_keys: Option<Vec<String>>,
    #[k8s(tag = 6, atomic)] pub mismatch_label_keys: Option<Vec<String>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#podantiaffinity-v1-core).
#[resource(upstream = "core/v1.PodAntiAffinity")]
pub struct PodAntiAffinity {
    #[k8s(tag = 1, atomic)] pub required_during_scheduling_ignored_during_execution: Option<Vec<PodAffinityTerm>>,
    #[k8s(tag = 2, atomic)] pub preferred_during_scheduling_ignored_during_execution: Option<Vec<WeightedPodAffinityTerm>>,
}

/// A type of `v1`.
#[resource(api = "v1", upstream = "core/v1.PodAttachOptions")]
pub struct PodAttachOptions {
    #[k8s(tag = 1, omit_zero)] pub stdin: Option<bool>,
    #[k8s(tag = 2, omit_zero)] pub stdout: Option<bool>,
    #[k8s(tag = 3, omit_zero)] pub stderr: Option<bool>,
    #[k8s(tag = 4, omit_zero)] pub tty: Option<bool>,
    #[k8s(tag = 5, omit_zero)] pub container: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#podcertificateprojection-v1-core). Since Kubernetes 1.34.
#[resource(upstream = "core/v1.PodCertificateProjection")]
pub struct PodCertificateProjection {
    #[k8s(tag = 1, omit_zero, required)] pub signer_name: Option<String>,
    #[k8s(tag = 2, omit_zero, required)] pub key_type: Option<String>,
    #[k8s(tag = 3)] pub max_expiration_seconds: Option<i32>,
    #[k8s(tag = 4, omit_zero)] pub credential_bundle_path: Option<String>,
    #[k8s(tag = 5, omit_zero)] pub key_path: Option<String>,
    #[k8s(tag = 6, omit_zero)] pub certificate_chain_path: Option<String>,
    #[k8s(tag = 7, since = "1.35")] pub user_annotations: Option<Map<String>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#podcondition-v1-core).
#[resource(upstream = "core/v1.PodCondition")]
pub struct PodCondition {
    #[k8s(tag = 1, value, required)] pub type_: Option<PodConditionType>,
    #[k8s(tag = 7, omit_zero)] pub observed_generation: Option<i64>,
    #[k8s(tag = 2, value, required)] pub status: Option<ConditionStatus>,
    #[k8s(tag = 3, omit_zero)] pub last_probe_time: Option<Time>,
    #[k8s(tag = 4, omit_zero)] pub last_transition_time: Option<Time>,
    #[k8s(tag = 5, omit_zero)] pub reason: Option<String>,
    #[k8s(tag = 6, omit_zero)] pub message: Option<String>,
}

/// A string of `v1`, with its known values.
#[resource(open)]
pub enum PodConditionType {
    ContainersReady,
    Initialized,
    Ready,
    PodScheduled,
    DisruptionTarget,
    PodReadyToStartContainers,
    PodResizePending,
    PodResizeInProgress,
    #[k8s(since = "1.35")] AllContainersRestarting,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#poddnsconfig-v1-core).
#[resource(upstream = "core/v1.PodDNSConfig")]
pub struct PodDNSConfig {
    #[k8s(tag = 1, atomic)] pub nameservers: Option<Vec<String>>,
    #[k8s(tag = 2, atomic)] pub searches: Option<Vec<String>>,
    #[k8s(tag = 3, atomic)] pub options: Option<Vec<PodDNSConfigOption>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#poddnsconfigoption-v1-core).
#[resource(upstream = "core/v1.PodDNSConfigOption")]
pub struct PodDNSConfigOption {
    #[k8s(tag = 1, omit_zero)] pub name: Option<String>,
    #[k8s(tag = 2)] pub value: Option<String>,
}

/// A type of `v1`.
#[resource(api = "v1", upstream = "core/v1.PodExecOptions")]
pub struct PodExecOptions {
    #[k8s(tag = 1, omit_zero)] pub stdin: Option<bool>,
    #[k8s(tag = 2, omit_zero)] pub stdout: Option<bool>,
    #[k8s(tag = 3, omit_zero)] pub stderr: Option<bool>,
    #[k8s(tag = 4, omit_zero)] pub tty: Option<bool>,
    #[k8s(tag = 5, omit_zero)] pub container: Option<String>,
    #[k8s(tag = 6, required, atomic)] pub command: Option<Vec<String>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#podextendedresourceclaimstatus-v1-core). Since Kubernetes 1.34.
#[resource(upstream = "core/v1.PodExtendedResourceClaimStatus")]
pub struct PodExtendedResourceClaimStatus {
    #[k8s(tag = 1, required, atomic)] pub request_mappings: Option<Vec<ContainerExtendedResourceRequest>>,
    #[k8s(tag = 2, required)] pub resource_claim_name: Option<String>,
}

/// A string of `v1`, with its known values.
#[resource(open)]
pub enum PodFSGroupChangePolicy {
    OnRootMismatch,
    Always,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#podip-v1-core).
#[resource(upstream = "core/v1.PodIP")]
pub struct PodIP {
    #[k8s(tag = 1, required)] pub ip: Option<String>,
}

/// A list of [`Pod`].
pub type PodList = List<Pod>;

/// A type of `v1`.
#[resource(api = "v1", upstream = "core/v1.PodLogOptions")]
pub struct PodLogOptions {
    #[k8s(tag = 1, omit_zero)] pub container: Option<String>,
    #[k8s(tag = 2, omit_zero)] pub follow: Option<bool>,
    #[k8s(tag = 3, omit_zero)] pub previous: Option<bool>,
    #[k8s(tag = 4)] pub since_seconds: Option<i64>,
    #[k8s(tag = 5)] pub since_time: Option<Time>,
    #[k8s(tag = 6, omit_zero)] pub timestamps: Option<bool>,
    #[k8s(tag = 7)] pub tail_lines: Option<i64>,
    #[k8s(tag = 8)] pub limit_bytes: Option<i64>,
    #[k8s(tag = 9, rename = "insecureSkipTLSVerifyBackend", omit_zero)] pub insecure_skip_tls_verify_backend: Option<bool>,
    #[k8s(tag = 10, gate = "PodLogsQuerySplitStreams")] pub stream: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#podos-v1-core).
#[resource(upstream = "core/v1.PodOS")]
pub struct PodOS {
    #[k8s(tag = 1, value, required)] pub name: Option<OSName>,
}

/// A string of `v1`, with its known values.
#[resource(open)]
pub enum PodPhase {
    Pending,
    Running,
    Succeeded,
    Failed,
    Unknown,
}

/// A type of `v1`.
#[resource(api = "v1", upstream = "core/v1.PodPortForwardOptions")]
pub struct PodPortForwardOptions {
    #[k8s(tag = 1, atomic)] pub ports: Option<Vec<i32>>,
}

/// A type of `v1`.
#[resource(api = "v1", upstream = "core/v1.PodProxyOptions")]
pub struct PodProxyOptions {
    #[k8s(tag = 1, omit_zero)] pub path: Option<String>,
}

/// A string of `v1`, with its known values.
#[resource(open)]
pub enum PodQOSClass {
    Guaranteed,
    Burstable,
    BestEffort,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#podreadinessgate-v1-core).
#[resource(upstream = "core/v1.PodReadinessGate")]
pub struct PodReadinessGate {
    #[k8s(tag = 1, value, required)] pub condition_type: Option<PodConditionType>,
}

/// A string of `v1`, with its known values.
#[resource(open)]
pub enum PodResizeStatus {
    InProgress,
    Deferred,
    Infeasible,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#podresourceclaim-v1-core).
#[resource(upstream = "core/v1.PodResourceClaim")]
pub struct PodResourceClaim {
    #[k8s(tag = 1, required)] pub name: Option<String>,
    #[k8s(tag = 3)] pub resource_claim_name: Option<String>,
    #[k8s(tag = 4)] pub resource_claim_template_name: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#podresourceclaimstatus-v1-core).
#[resource(upstream = "core/v1.PodResourceClaimStatus")]
pub struct PodResourceClaimStatus {
    #[k8s(tag = 1, required)] pub name: Option<String>,
    #[k8s(tag = 2)] pub resource_claim_name: Option<String>,
}

/// A string of `v1`, with its known values.
#[resource(open)]
pub enum PodSELinuxChangePolicy {
    Recursive,
    MountOption,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#podschedulinggate-v1-core).
#[resource(upstream = "core/v1.PodSchedulingGate")]
pub struct PodSchedulingGate {
    #[k8s(tag = 1, required)] pub name: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#podschedulinggroup-v1-core). Since Kubernetes 1.36.
#[resource(upstream = "core/v1.PodSchedulingGroup")]
pub struct PodSchedulingGroup {
    #[k8s(tag = 1)] pub pod_group_name: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#podsecuritycontext-v1-core).
#[resource(upstream = "core/v1.PodSecurityContext")]
pub struct PodSecurityContext {
    #[k8s(tag = 1)] pub se_linux_options: Option<Box<SELinuxOptions>>,
    #[k8s(tag = 8)] pub windows_options: Option<Box<WindowsSecurityContextOptions>>,
    #[k8s(tag = 2)] pub run_as_user: Option<i64>,
    #[k8s(tag = 6)] pub run_as_group: Option<i64>,
    #[k8s(tag = 3)] pub run_as_non_root: Option<bool>,
    #[k8s(tag = 4, atomic)] pub supplemental_groups: Option<Vec<i64>>,
    #[k8s(tag = 12, value, gate = "SupplementalGroupsPolicy")] pub supplemental_groups_policy: Option<SupplementalGroupsPolicy>,
    #[k8s(tag = 5)] pub fs_group: Option<i64>,
    #[k8s(tag = 7, atomic)] pub sysctls: Option<Vec<Sysctl>>,
    #[k8s(tag = 9, value)] pub fs_group_change_policy: Option<PodFSGroupChangePolicy>,
    #[k8s(tag = 10)] pub seccomp_profile: Option<Box<SeccompProfile>>,
    #[k8s(tag = 11)] pub app_armor_profile: Option<Box<AppArmorProfile>>,
    #[k8s(tag = 13, value, gate = "SELinuxChangePolicy")] pub se_linux_change_policy: Option<PodSELinuxChangePolicy>,
}

/// A type of `v1`.
#[resource(upstream = "core/v1.PodSignature")]
pub struct PodSignature {
    #[k8s(tag = 1)] pub pod_controller: Option<Box<OwnerReference>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#podspec-v1-core).
#[resource(upstream = "core/v1.PodSpec")]
pub struct PodSpec {
    #[k8s(tag = 1, list_keys(name))] pub volumes: Option<Vec<Volume>>,
    #[k8s(tag = 20, list_keys(name))] pub init_containers: Option<Vec<Container>>,
    #[k8s(tag = 2, required, list_keys(name))] pub containers: Option<Vec<Container>>,
    #[k8s(tag = 34, list_keys(name))] pub ephemeral_containers: Option<Vec<EphemeralContainer>>,
    #[k8s(tag = 3, omit_zero, value)] pub restart_policy: Option<RestartPolicy>,
    #[k8s(tag = 4)] pub termination_grace_period_seconds: Option<i64>,
    #[k8s(tag = 5)] pub active_deadline_seconds: Option<i64>,
    #[k8s(tag = 6, omit_zero, value)] pub dns_policy: Option<DNSPolicy>,
    #[k8s(tag = 7, atomic)] pub node_selector: Option<Map<String>>,
    #[k8s(tag = 8, omit_zero)] pub service_account_name: Option<String>,
    #[k8s(tag = 9, omit_zero)] pub service_account: Option<String>,
    #[k8s(tag = 21)] pub automount_service_account_token: Option<bool>,
    #[k8s(tag = 10, omit_zero)] pub node_name: Option<String>,
    #[k8s(tag = 11, omit_zero)] pub host_network: Option<bool>,
    #[k8s(tag = 12, rename = "hostPID", omit_zero)] pub host_pid: Option<bool>,
    #[k8s(tag = 13, rename = "hostIPC", omit_zero)] pub host_ipc: Option<bool>,
    #[k8s(tag = 27)] pub share_process_namespace: Option<bool>,
    #[k8s(tag = 14)] pub security_context: Option<Box<PodSecurityContext>>,
    #[k8s(tag = 15, list_keys(name))] pub image_pull_secrets: Option<Vec<LocalObjectReference>>,
    #[k8s(tag = 16, omit_zero)] pub hostname: Option<String>,
    #[k8s(tag = 17, omit_zero)] pub subdomain: Option<String>,
    #[k8s(tag = 18)] pub affinity: Option<Box<Affinity>>,
    #[k8s(tag = 19, omit_zero)] pub scheduler_name: Option<String>,
    #[k8s(tag = 22, atomic)] pub tolerations: Option<Vec<Toleration>>,
    #[k8s(tag = 23, list_keys(ip))] pub host_aliases: Option<Vec<HostAlias>>,
    #[k8s(tag = 24, omit_zero)] pub priority_class_name: Option<String>,
    #[k8s(tag = 25)] pub priority: Option<i32>,
    #[k8s(tag = 26)] pub dns_config: Option<Box<PodDNSConfig>>,
    #[k8s(tag = 28, atomic)] pub readiness_gates: Option<Vec<PodReadinessGate>>,
    #[k8s(tag = 29)] pub runtime_class_name: Option<String>,
    #[k8s(tag = 30)] pub enable_service_links: Option<bool>,
    #[k8s(tag = 31, value)] pub preemption_policy: Option<PreemptionPolicy>,
    #[k8s(tag = 32)] pub overhead: Option<Map<Quantity>>,
    #[k8s(tag = 33, list_keys(topology_key, when_unsatisfiable))] pub topology_spread_constraints: Option<Vec<TopologySpreadConstraint>>,
    #[k8s(tag = 35, rename = "setHostnameAsFQDN")] pub set_hostname_as_fqdn: Option<bool>,
    #[k8s(tag = 36)] pub os: Option<Box<PodOS>>,
    #[k8s(tag = 37)] pub host_users: Option<bool>,
    #[k8s(tag = 38, list_keys(name))] pub scheduling_gates: Option<Vec<PodSchedulingGate>>,
    #[k8s(tag = 39, list_keys(name), gate = "DynamicResourceAllocation")] pub resource_claims: Option<Vec<PodResourceClaim>>,
    #[k8s(tag = 40, gate = "PodLevelResources")] pub resources: Option<Box<ResourceRequirements>>,
    #[k8s(tag = 41, since = "1.34", gate = "HostnameOverride")] pub hostname_override: Option<String>,
    #[deprecated = "removed in Kubernetes 1.36"] #[k8s(tag = 42, since = "1.35", gate = "GenericWorkload")] pub workload_ref: Option<Box<WorkloadReference>>,
    #[k8s(tag = 43, since = "1.36", gate = "GenericWorkload")] pub scheduling_group: Option<Box<PodSchedulingGroup>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#podstatus-v1-core).
#[resource(upstream = "core/v1.PodStatus")]
pub struct PodStatus {
    #[k8s(tag = 17, omit_zero)] pub observed_generation: Option<i64>,
    #[k8s(tag = 1, omit_zero, value)] pub phase: Option<PodPhase>,
    #[k8s(tag = 2, list_keys(type_))] pub conditions: Option<Vec<PodCondition>>,
    #[k8s(tag = 3, omit_zero)] pub message: Option<String>,
    #[k8s(tag = 4, omit_zero)] pub reason: Option<String>,
    #[k8s(tag = 11, omit_zero)] pub nominated_node_name: Option<String>,
    #[k8s(tag = 5, rename = "hostIP", omit_zero)] pub host_ip: Option<String>,
    #[k8s(tag = 16, rename = "hostIPs", atomic)] pub host_ips: Option<Vec<HostIP>>,
    #[k8s(tag = 6, rename = "podIP", omit_zero)] pub pod_ip: Option<String>,
    #[k8s(tag = 12, rename = "podIPs", list_keys(ip))] pub pod_ips: Option<Vec<PodIP>>,
    #[k8s(tag = 7)] pub start_time: Option<Time>,
    #[k8s(tag = 10, atomic)] pub init_container_statuses: Option<Vec<ContainerStatus>>,
    #[k8s(tag = 8, atomic)] pub container_statuses: Option<Vec<ContainerStatus>>,
    #[k8s(tag = 9, omit_zero, value)] pub qos_class: Option<PodQOSClass>,
    #[k8s(tag = 13, atomic)] pub ephemeral_container_statuses: Option<Vec<ContainerStatus>>,
    #[k8s(tag = 14, omit_zero, value, gate = "InPlacePodVerticalScaling")] pub resize: Option<PodResizeStatus>,
    #[k8s(tag = 15, list_keys(name), gate = "DynamicResourceAllocation")] pub resource_claim_statuses: Option<Vec<PodResourceClaimStatus>>,
    #[k8s(tag = 18, since = "1.34", gate = "DRAExtendedResource")] pub extended_resource_claim_status: Option<Box<PodExtendedResourceClaimStatus>>,
    #[k8s(tag = 19, since = "1.35", gate = "InPlacePodLevelResourcesVerticalScaling")] pub allocated_resources: Option<Map<Quantity>>,
    #[k8s(tag = 20, since = "1.35", gate = "InPlacePodLevelResourcesVerticalScaling")] pub resources: Option<Box<ResourceRequirements>>,
    #[k8s(tag = 21, atomic, since = "1.36", gate = "DRANodeAllocatableResources")] pub node_allocatable_resource_claim_statuses: Option<Vec<NodeAllocatableResourceClaimStatus>>,
}

/// A type of `v1`.
#[resource(api = "v1", upstream = "core/v1.PodStatusResult")]
pub struct PodStatusResult {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2)] pub status: Option<PodStatus>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#podtemplate-v1-core).
#[resource(api = "v1", plural = "podtemplates", namespaced, handle = CoreV1, feature = "core", upstream = "core/v1.PodTemplate")]
pub struct PodTemplate {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2)] pub template: Option<PodTemplateSpec>,
}

/// A list of [`PodTemplate`].
pub type PodTemplateList = List<PodTemplate>;

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#podtemplatespec-v1-core).
#[resource(upstream = "core/v1.PodTemplateSpec")]
pub struct PodTemplateSpec {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2)] pub spec: Option<PodSpec>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#portstatus-v1-core).
#[resource(upstream = "core/v1.PortStatus")]
pub struct PortStatus {
    #[k8s(tag = 1, required)] pub port: Option<i32>,
    #[k8s(tag = 2, value, required)] pub protocol: Option<Protocol>,
    #[k8s(tag = 3)] pub error: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#portworxvolumesource-v1-core).
#[resource(upstream = "core/v1.PortworxVolumeSource")]
pub struct PortworxVolumeSource {
    #[k8s(tag = 1, rename = "volumeID", required)] pub volume_id: Option<String>,
    #[k8s(tag = 2, omit_zero)] pub fs_type: Option<String>,
    #[k8s(tag = 3, omit_zero)] pub read_only: Option<bool>,
}

/// A type of `v1`.
#[resource(upstream = "core/v1.Preconditions")]
pub struct Preconditions {
    #[k8s(tag = 1)] pub uid: Option<String>,
}

/// A string of `v1`, with its known values.
#[resource(open)]
pub enum PreemptionPolicy {
    PreemptLowerPriority,
    Never,
}

/// A type of `v1`.
#[resource(upstream = "core/v1.PreferAvoidPodsEntry")]
pub struct PreferAvoidPodsEntry {
    #[k8s(tag = 1, required)] pub pod_signature: Option<PodSignature>,
    #[k8s(tag = 2, omit_zero)] pub eviction_time: Option<Time>,
    #[k8s(tag = 3, omit_zero)] pub reason: Option<String>,
    #[k8s(tag = 4, omit_zero)] pub message: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#preferredschedulingterm-v1-core).
#[resource(upstream = "core/v1.PreferredSchedulingTerm")]
pub struct PreferredSchedulingTerm {
    #[k8s(tag = 1, required)] pub weight: Option<i32>,
    #[k8s(tag = 2, required)] pub preference: Option<NodeSelectorTerm>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#probe-v1-core).
#[resource(upstream = "core/v1.Probe")]
pub struct Probe {
    #[k8s(tag = (1, 1))] pub exec: Option<Box<ExecAction>>,
    #[k8s(tag = (1, 2))] pub http_get: Option<Box<HTTPGetAction>>,
    #[k8s(tag = (1, 3))] pub tcp_socket: Option<Box<TCPSocketAction>>,
    #[k8s(tag = (1, 4))] pub grpc: Option<Box<GRPCAction>>,
    #[k8s(tag = 2, omit_zero)] pub initial_delay_seconds: Option<i32>,
    #[k8s(tag = 3, omit_zero)] pub timeout_seconds: Option<i32>,
    #[k8s(tag = 4, omit_zero)] pub period_seconds: Option<i32>,
    #[k8s(tag = 5, omit_zero)] pub success_threshold: Option<i32>,
    #[k8s(tag = 6, omit_zero)] pub failure_threshold: Option<i32>,
    #[k8s(tag = 7)] pub termination_grace_period_seconds: Option<i64>,
}

/// A string of `v1`, with its known values.
#[resource(open)]
pub enum ProcMountType {
    Default,
    Unmasked,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#projectedvolumesource-v1-core).
#[resource(upstream = "core/v1.ProjectedVolumeSource")]
pub struct ProjectedVolumeSource {
    #[k8s(tag = 1, atomic)] pub sources: Option<Vec<VolumeProjection>>,
    #[k8s(tag = 2)] pub default_mode: Option<i32>,
}

/// A string of `v1`, with its known values.
#[resource(open)]
pub enum Protocol {
    #[k8s(rename = "TCP")] Tcp,
    #[k8s(rename = "UDP")] Udp,
    #[k8s(rename = "SCTP")] Sctp,
}

/// A string of `v1`, with its known values.
#[resource(open)]
pub enum PullPolicy {
    Always,
    Never,
    IfNotPresent,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#quobytevolumesource-v1-core).
#[resource(upstream = "core/v1.QuobyteVolumeSource")]
pub struct QuobyteVolumeSource {
    #[k8s(tag = 1, required)] pub registry: Option<String>,
    #[k8s(tag = 2, required)] pub volume: Option<String>,
    #[k8s(tag = 3, omit_zero)] pub read_only: Option<bool>,
    #[k8s(tag = 4, omit_zero)] pub user: Option<String>,
    #[k8s(tag = 5, omit_zero)] pub group: Option<String>,
    #[k8s(tag = 6, omit_zero)] pub tenant: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#rbdpersistentvolumesource-v1-core).
#[resource(upstream = "core/v1.RBDPersistentVolumeSource")]
pub struct RBDPersistentVolumeSource {
    #[k8s(tag = 1, required, atomic)] pub monitors: Option<Vec<String>>,
    #[k8s(tag = 2, required)] pub image: Option<String>,
    #[k8s(tag = 3, omit_zero)] pub fs_type: Option<String>,
    #[k8s(tag = 4, omit_zero)] pub pool: Option<String>,
    #[k8s(tag = 5, omit_zero)] pub user: Option<String>,
    #[k8s(tag = 6, omit_zero)] pub keyring: Option<String>,
    #[k8s(tag = 7)] pub secret_ref: Option<Box<SecretReference>>,
    #[k8s(tag = 8, omit_zero)] pub read_only: Option<bool>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#rbdvolumesource-v1-core).
#[resource(upstream = "core/v1.RBDVolumeSource")]
pub struct RBDVolumeSource {
    #[k8s(tag = 1, required, atomic)] pub monitors: Option<Vec<String>>,
    #[k8s(tag = 2, required)] pub image: Option<String>,
    #[k8s(tag = 3, omit_zero)] pub fs_type: Option<String>,
    #[k8s(tag = 4, omit_zero)] pub pool: Option<String>,
    #[k8s(tag = 5, omit_zero)] pub user: Option<String>,
    #[k8s(tag = 6, omit_zero)] pub keyring: Option<String>,
    #[k8s(tag = 7)] pub secret_ref: Option<Box<LocalObjectReference>>,
    #[k8s(tag = 8, omit_zero)] pub read_only: Option<bool>,
}

/// A type of `v1`.
#[resource(api = "v1", upstream = "core/v1.RangeAllocation")]
pub struct RangeAllocation {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2, required)] pub range: Option<String>,
    #[k8s(tag = 3, required)] pub data: Option<ByteString>,
}

/// A string of `v1`, with its known values.
#[resource(open)]
pub enum RecursiveReadOnlyMode {
    Disabled,
    IfPossible,
    Enabled,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#replicationcontroller-v1-core).
#[resource(api = "v1", plural = "replicationcontrollers", namespaced, status, scale, handle = CoreV1, feature = "core", upstream = "core/v1.ReplicationController")]
pub struct ReplicationController {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2)] pub spec: Option<ReplicationControllerSpec>,
    #[k8s(tag = 3)] pub status: Option<ReplicationControllerStatus>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#replicationcontrollercondition-v1-core).
#[resource(upstream = "core/v1.ReplicationControllerCondition")]
pub struct ReplicationControllerCondition {
    #[k8s(tag = 1, value, required)] pub type_: Option<ReplicationControllerConditionType>,
    #[k8s(tag = 2, value, required)] pub status: Option<ConditionStatus>,
    #[k8s(tag = 3, omit_zero)] pub last_transition_time: Option<Time>,
    #[k8s(tag = 4, omit_zero)] pub reason: Option<String>,
    #[k8s(tag = 5, omit_zero)] pub message: Option<String>,
}

/// A string of `v1`, with its known values.
#[resource(open)]
pub enum ReplicationControllerConditionType {
    ReplicaFailure,
}

/// A list of [`ReplicationController`].
pub type ReplicationControllerList = List<ReplicationController>;

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#replicationcontrollerspec-v1-core).
#[resource(upstream = "core/v1.ReplicationControllerSpec")]
pub struct ReplicationControllerSpec {
    #[k8s(tag = 1)] pub replicas: Option<i32>,
    #[k8s(tag = 4, omit_zero)] pub min_ready_seconds: Option<i32>,
    #[k8s(tag = 2, atomic)] pub selector: Option<Map<String>>,
    #[k8s(tag = 3)] pub template: Option<Box<PodTemplateSpec>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#replicationcontrollerstatus-v1-core).
#[resource(upstream = "core/v1.ReplicationControllerStatus")]
pub struct ReplicationControllerStatus {
    #[k8s(tag = 1, required)] pub replicas: Option<i32>,
    #[k8s(tag = 2, omit_zero)] pub fully_labeled_replicas: Option<i32>,
    #[k8s(tag = 4, omit_zero)] pub ready_replicas: Option<i32>,
    #[k8s(tag = 5, omit_zero)] pub available_replicas: Option<i32>,
    #[k8s(tag = 3, omit_zero)] pub observed_generation: Option<i64>,
    #[k8s(tag = 6, list_keys(type_))] pub conditions: Option<Vec<ReplicationControllerCondition>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#resourceclaim-v1-core).
#[resource(upstream = "core/v1.ResourceClaim")]
pub struct ResourceClaim {
    #[k8s(tag = 1, required)] pub name: Option<String>,
    #[k8s(tag = 2, omit_zero)] pub request: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#resourcefieldselector-v1-core).
#[resource(atomic, upstream = "core/v1.ResourceFieldSelector")]
pub struct ResourceFieldSelector {
    #[k8s(tag = 1, omit_zero)] pub container_name: Option<String>,
    #[k8s(tag = 2, required)] pub resource: Option<String>,
    #[k8s(tag = 3)] pub divisor: Option<Quantity>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#resourcehealth-v1-core).
#[resource(upstream = "core/v1.ResourceHealth")]
pub struct ResourceHealth {
    #[k8s(tag = 1, rename = "resourceID", required)] pub resource_id: Option<String>,
    #[k8s(tag = 2, omit_zero, value)] pub health: Option<ResourceHealthStatus>,
    #[k8s(tag = 6, since = "1.36", gate = "ResourceHealthStatusMessage")] pub message: Option<String>,
}

/// A string of `v1`, with its known values.
#[resource(open)]
pub enum ResourceHealthStatus {
    Healthy,
    Unhealthy,
    Unknown,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#resourcequota-v1-core).
#[resource(api = "v1", plural = "resourcequotas", namespaced, status, handle = CoreV1, feature = "core", upstream = "core/v1.ResourceQuota")]
pub struct ResourceQuota {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2)] pub spec: Option<ResourceQuotaSpec>,
    #[k8s(tag = 3)] pub status: Option<ResourceQuotaStatus>,
}

/// A list of [`ResourceQuota`].
pub type ResourceQuotaList = List<ResourceQuota>;

/// A string of `v1`, with its known values.
#[resource(open)]
pub enum ResourceQuotaScope {
    Terminating,
    NotTerminating,
    BestEffort,
    NotBestEffort,
    PriorityClass,
    CrossNamespacePodAffinity,
    VolumeAttributesClass,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#resourcequotaspec-v1-core).
#[resource(upstream = "core/v1.ResourceQuotaSpec")]
pub struct ResourceQuotaSpec {
    #[k8s(tag = 1)] pub hard: Option<Map<Quantity>>,
    #[k8s(tag = 2, atomic)] pub scopes: Option<Vec<ResourceQuotaScope>>,
    #[k8s(tag = 3)] pub scope_selector: Option<Box<ScopeSelector>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#resourcequotastatus-v1-core).
#[resource(upstream = "core/v1.ResourceQuotaStatus")]
pub struct ResourceQuotaStatus {
    #[k8s(tag = 1)] pub hard: Option<Map<Quantity>>,
    #[k8s(tag = 2)] pub used: Option<Map<Quantity>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#resourcerequirements-v1-core).
#[resource(upstream = "core/v1.ResourceRequirements")]
pub struct ResourceRequirements {
    #[k8s(tag = 1)] pub limits: Option<Map<Quantity>>,
    #[k8s(tag = 2)] pub requests: Option<Map<Quantity>>,
    #[k8s(tag = 3, list_keys(name), gate = "DynamicResourceAllocation")] pub claims: Option<Vec<ResourceClaim>>,
}

/// A string of `v1`, with its known values.
#[resource(open)]
pub enum ResourceResizeRestartPolicy {
    NotRequired,
    RestartContainer,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#resourcestatus-v1-core).
#[resource(upstream = "core/v1.ResourceStatus")]
pub struct ResourceStatus {
    #[k8s(tag = 1, required)] pub name: Option<String>,
    #[k8s(tag = 2, list_keys("resourceID"))] pub resources: Option<Vec<ResourceHealth>>,
}

/// A string of `v1`, with its known values.
#[resource(open)]
pub enum RestartPolicy {
    Always,
    OnFailure,
    Never,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#selinuxoptions-v1-core).
#[resource(upstream = "core/v1.SELinuxOptions")]
pub struct SELinuxOptions {
    #[k8s(tag = 1, omit_zero)] pub user: Option<String>,
    #[k8s(tag = 2, omit_zero)] pub role: Option<String>,
    #[k8s(tag = 3, omit_zero)] pub type_: Option<String>,
    #[k8s(tag = 4, omit_zero)] pub level: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#scaleiopersistentvolumesource-v1-core).
#[resource(upstream = "core/v1.ScaleIOPersistentVolumeSource")]
pub struct ScaleIOPersistentVolumeSource {
    #[k8s(tag = 1, required)] pub gateway: Option<String>,
    #[k8s(tag = 2, required)] pub system: Option<String>,
    #[k8s(tag = 3, required)] pub secret_ref: Option<Box<SecretReference>>,
    #[k8s(tag = 4, omit_zero)] pub ssl_enabled: Option<bool>,
    #[k8s(tag = 5, omit_zero)] pub protection_domain: Option<String>,
    #[k8s(tag = 6, omit_zero)] pub storage_pool: Option<String>,
    #[k8s(tag = 7, omit_zero)] pub storage_mode: Option<String>,
    #[k8s(tag = 8, omit_zero)] pub volume_name: Option<String>,
    #[k8s(tag = 9, omit_zero)] pub fs_type: Option<String>,
    #[k8s(tag = 10, omit_zero)] pub read_only: Option<bool>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#scaleiovolumesource-v1-core).
#[resource(upstream = "core/v1.ScaleIOVolumeSource")]
pub struct ScaleIOVolumeSource {
    #[k8s(tag = 1, required)] pub gateway: Option<String>,
    #[k8s(tag = 2, required)] pub system: Option<String>,
    #[k8s(tag = 3, required)] pub secret_ref: Option<Box<LocalObjectReference>>,
    #[k8s(tag = 4, omit_zero)] pub ssl_enabled: Option<bool>,
    #[k8s(tag = 5, omit_zero)] pub protection_domain: Option<String>,
    #[k8s(tag = 6, omit_zero)] pub storage_pool: Option<String>,
    #[k8s(tag = 7, omit_zero)] pub storage_mode: Option<String>,
    #[k8s(tag = 8, omit_zero)] pub volume_name: Option<String>,
    #[k8s(tag = 9, omit_zero)] pub fs_type: Option<String>,
    #[k8s(tag = 10, omit_zero)] pub read_only: Option<bool>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#scopeselector-v1-core).
#[resource(atomic, upstream = "core/v1.ScopeSelector")]
pub struct ScopeSelector {
    #[k8s(tag = 1, atomic)] pub match_expressions: Option<Vec<ScopedResourceSelectorRequirement>>,
}

/// A string of `v1`, with its known values.
#[resource(open)]
pub enum ScopeSelectorOperator {
    In,
    NotIn,
    Exists,
    DoesNotExist,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#scopedresourceselectorrequirement-v1-core).
#[resource(upstream = "core/v1.ScopedResourceSelectorRequirement")]
pub struct ScopedResourceSelectorRequirement {
    #[k8s(tag = 1, value, required)] pub scope_name: Option<ResourceQuotaScope>,
    #[k8s(tag = 2, value, required)] pub operator: Option<ScopeSelectorOperator>,
    #[k8s(tag = 3, atomic)] pub values: Option<Vec<String>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#seccompprofile-v1-core).
#[resource(upstream = "core/v1.SeccompProfile")]
pub struct SeccompProfile {
    #[k8s(tag = 1, value, required)] pub type_: Option<SeccompProfileType>,
    #[k8s(tag = 2)] pub localhost_profile: Option<String>,
}

/// A string of `v1`, with its known values.
#[resource(open)]
pub enum SeccompProfileType {
    Unconfined,
    RuntimeDefault,
    Localhost,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#secret-v1-core).
#[resource(api = "v1", plural = "secrets", namespaced, handle = CoreV1, feature = "core", upstream = "core/v1.Secret")]
pub struct Secret {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 5)] pub immutable: Option<bool>,
    #[k8s(tag = 2, secret)] pub data: Option<Map<ByteString>>,
    #[k8s(tag = 4, secret)] pub string_data: Option<Map<String>>,
    #[k8s(tag = 3, omit_zero, value)] pub type_: Option<SecretType>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#secretenvsource-v1-core).
#[resource(upstream = "core/v1.SecretEnvSource")]
pub struct SecretEnvSource {
    #[k8s(tag = (1, 1), omit_zero)] pub name: Option<String>,
    #[k8s(tag = 2)] pub optional: Option<bool>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#secretkeyselector-v1-core).
#[resource(atomic, upstream = "core/v1.SecretKeySelector")]
pub struct SecretKeySelector {
    #[k8s(tag = (1, 1), omit_zero)] pub name: Option<String>,
    #[k8s(tag = 2, required)] pub key: Option<String>,
    #[k8s(tag = 3)] pub optional: Option<bool>,
}

/// A list of [`Secret`].
pub type SecretList = List<Secret>;

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#secretprojection-v1-core).
#[resource(upstream = "core/v1.SecretProjection")]
pub struct SecretProjection {
    #[k8s(tag = (1, 1), omit_zero)] pub name: Option<String>,
    #[k8s(tag = 2, atomic)] pub items: Option<Vec<KeyToPath>>,
    #[k8s(tag = 4)] pub optional: Option<bool>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#secretreference-v1-core).
#[resource(atomic, upstream = "core/v1.SecretReference")]
pub struct SecretReference {
    #[k8s(tag = 1, omit_zero)] pub name: Option<String>,
    #[k8s(tag = 2, omit_zero)] pub namespace: Option<String>,
}

/// A string of `v1`, with its known values.
#[resource(open)]
pub enum SecretType {
    Opaque,
    #[k8s(rename = "kubernetes.io/service-account-token")] ServiceAccountToken,
    #[k8s(rename = "kubernetes.io/dockercfg")] Dockercfg,
    #[k8s(rename = "kubernetes.io/dockerconfigjson")] DockerConfigJson,
    #[k8s(rename = "kubernetes.io/basic-auth")] BasicAuth,
    #[k8s(rename = "kubernetes.io/ssh-auth")] SshAuth,
    #[k8s(rename = "kubernetes.io/tls")] Tls,
    #[k8s(rename = "bootstrap.kubernetes.io/token")] BootstrapToken,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#secretvolumesource-v1-core).
#[resource(upstream = "core/v1.SecretVolumeSource")]
pub struct SecretVolumeSource {
    #[k8s(tag = 1, omit_zero)] pub secret_name: Option<String>,
    #[k8s(tag = 2, atomic)] pub items: Option<Vec<KeyToPath>>,
    #[k8s(tag = 3)] pub default_mode: Option<i32>,
    #[k8s(tag = 4)] pub optional: Option<bool>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#securitycontext-v1-core).
#[resource(upstream = "core/v1.SecurityContext")]
pub struct SecurityContext {
    #[k8s(tag = 1)] pub capabilities: Option<Box<Capabilities>>,
    #[k8s(tag = 2)] pub privileged: Option<bool>,
    #[k8s(tag = 3)] pub se_linux_options: Option<Box<SELinuxOptions>>,
    #[k8s(tag = 10)] pub windows_options: Option<Box<WindowsSecurityContextOptions>>,
    #[k8s(tag = 4)] pub run_as_user: Option<i64>,
    #[k8s(tag = 8)] pub run_as_group: Option<i64>,
    #[k8s(tag = 5)] pub run_as_non_root: Option<bool>,
    #[k8s(tag = 6)] pub read_only_root_filesystem: Option<bool>,
    #[k8s(tag = 7)] pub allow_privilege_escalation: Option<bool>,
    #[k8s(tag = 9, value)] pub proc_mount: Option<ProcMountType>,
    #[k8s(tag = 11)] pub seccomp_profile: Option<Box<SeccompProfile>>,
    #[k8s(tag = 12)] pub app_armor_profile: Option<Box<AppArmorProfile>>,
}

/// A type of `v1`.
#[resource(api = "v1", upstream = "core/v1.SerializedReference")]
pub struct SerializedReference {
    #[k8s(tag = 1)] pub reference: Option<ObjectReference>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#service-v1-core).
#[resource(api = "v1", plural = "services", namespaced, status, handle = CoreV1, feature = "core", upstream = "core/v1.Service")]
pub struct Service {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2)] pub spec: Option<ServiceSpec>,
    #[k8s(tag = 3)] pub status: Option<ServiceStatus>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#serviceaccount-v1-core).
#[resource(api = "v1", plural = "serviceaccounts", namespaced, handle = CoreV1, feature = "core", upstream = "core/v1.ServiceAccount")]
pub struct ServiceAccount {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2, list_keys(name))] pub secrets: Option<Vec<ObjectReference>>,
    #[k8s(tag = 3, atomic)] pub image_pull_secrets: Option<Vec<LocalObjectReference>>,
    #[k8s(tag = 4)] pub automount_service_account_token: Option<bool>,
}

/// A list of [`ServiceAccount`].
pub type ServiceAccountList = List<ServiceAccount>;

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#serviceaccounttokenprojection-v1-core).
#[resource(upstream = "core/v1.ServiceAccountTokenProjection")]
pub struct ServiceAccountTokenProjection {
    #[k8s(tag = 1, omit_zero)] pub audience: Option<String>,
    #[k8s(tag = 2)] pub expiration_seconds: Option<i64>,
    #[k8s(tag = 3, required)] pub path: Option<String>,
}

/// A string of `v1`, with its known values.
#[resource(open)]
pub enum ServiceAffinity {
    #[k8s(rename = "ClientIP")] ClientIp,
    None,
}

/// A string of `v1`, with its known values.
#[resource(open)]
pub enum ServiceExternalTrafficPolicy {
    Cluster,
    Local,
}

/// A string of `v1`, with its known values.
#[resource(open)]
pub enum ServiceInternalTrafficPolicy {
    Cluster,
    Local,
}

/// A list of [`Service`].
pub type ServiceList = List<Service>;

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#serviceport-v1-core).
#[resource(upstream = "core/v1.ServicePort")]
pub struct ServicePort {
    #[k8s(tag = 1, omit_zero)] pub name: Option<String>,
    #[k8s(tag = 2, omit_zero, value, default = "TCP")] pub protocol: Option<Protocol>,
    #[k8s(tag = 6)] pub app_protocol: Option<String>,
    #[k8s(tag = 3, required)] pub port: Option<i32>,
    #[k8s(tag = 4)] pub target_port: Option<IntOrString>,
    #[k8s(tag = 5, omit_zero)] pub node_port: Option<i32>,
}

/// A type of `v1`.
#[resource(api = "v1", upstream = "core/v1.ServiceProxyOptions")]
pub struct ServiceProxyOptions {
    #[k8s(tag = 1, omit_zero)] pub path: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#servicespec-v1-core).
#[resource(upstream = "core/v1.ServiceSpec")]
pub struct ServiceSpec {
    #[k8s(tag = 1, list_keys(port, protocol))] pub ports: Option<Vec<ServicePort>>,
    #[k8s(tag = 2, atomic)] pub selector: Option<Map<String>>,
    #[k8s(tag = 3, rename = "clusterIP", omit_zero)] pub cluster_ip: Option<String>,
    #[k8s(tag = 18, rename = "clusterIPs", atomic)] pub cluster_ips: Option<Vec<String>>,
    #[k8s(tag = 4, omit_zero, value)] pub type_: Option<ServiceType>,
    #[k8s(tag = 5, rename = "externalIPs", atomic)] pub external_ips: Option<Vec<String>>,
    #[k8s(tag = 7, omit_zero, value)] pub session_affinity: Option<ServiceAffinity>,
    #[k8s(tag = 8, rename = "loadBalancerIP", omit_zero)] pub load_balancer_ip: Option<String>,
    #[k8s(tag = 9, atomic)] pub load_balancer_source_ranges: Option<Vec<String>>,
    #[k8s(tag = 10, omit_zero)] pub external_name: Option<String>,
    #[k8s(tag = 11, omit_zero, value)] pub external_traffic_policy: Option<ServiceExternalTrafficPolicy>,
    #[k8s(tag = 12, omit_zero)] pub health_check_node_port: Option<i32>,
    #[k8s(tag = 13, omit_zero)] pub publish_not_ready_addresses: Option<bool>,
    #[k8s(tag = 14)] pub session_affinity_config: Option<Box<SessionAffinityConfig>>,
    #[k8s(tag = 19, atomic)] pub ip_families: Option<Vec<IPFamily>>,
    #[k8s(tag = 17, value)] pub ip_family_policy: Option<IPFamilyPolicy>,
    #[k8s(tag = 20)] pub allocate_load_balancer_node_ports: Option<bool>,
    #[k8s(tag = 21)] pub load_balancer_class: Option<String>,
    #[k8s(tag = 22, value)] pub internal_traffic_policy: Option<ServiceInternalTrafficPolicy>,
    #[k8s(tag = 23)] pub traffic_distribution: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#servicestatus-v1-core).
#[resource(upstream = "core/v1.ServiceStatus")]
pub struct ServiceStatus {
    #[k8s(tag = 1)] pub load_balancer: Option<LoadBalancerStatus>,
    #[k8s(tag = 2, list_keys(type_))] pub conditions: Option<Vec<Condition>>,
}

/// A string of `v1`, with its known values.
#[resource(open)]
pub enum ServiceType {
    #[k8s(rename = "ClusterIP")] ClusterIp,
    NodePort,
    LoadBalancer,
    ExternalName,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#sessionaffinityconfig-v1-core).
#[resource(upstream = "core/v1.SessionAffinityConfig")]
pub struct SessionAffinityConfig {
    #[k8s(tag = 1, rename = "clientIP")] pub client_ip: Option<Box<ClientIPConfig>>,
}

/// A string of `v1`, with its known values.
#[resource(open)]
pub enum Signal {
    #[k8s(rename = "SIGABRT")] Sigabrt,
    #[k8s(rename = "SIGALRM")] Sigalrm,
    #[k8s(rename = "SIGBUS")] Sigbus,
    #[k8s(rename = "SIGCHLD")] Sigchld,
    #[k8s(rename = "SIGCLD")] Sigcld,
    #[k8s(rename = "SIGCONT")] Sigcont,
    #[k8s(rename = "SIGFPE")] Sigfpe,
    #[k8s(rename = "SIGHUP")] Sighup,
    #[k8s(rename = "SIGILL")] Sigill,
    #[k8s(rename = "SIGINT")] Sigint,
    #[k8s(rename = "SIGIO")] Sigio,
    #[k8s(rename = "SIGIOT")] Sigiot,
    #[k8s(rename = "SIGKILL")] Sigkill,
    #[k8s(rename = "SIGPIPE")] Sigpipe,
    #[k8s(rename = "SIGPOLL")] Sigpoll,
    #[k8s(rename = "SIGPROF")] Sigprof,
    #[k8s(rename = "SIGPWR")] Sigpwr,
    #[k8s(rename = "SIGQUIT")] Sigquit,
    #[k8s(rename = "SIGSEGV")] Sigsegv,
    #[k8s(rename = "SIGSTKFLT")] Sigstkflt,
    #[k8s(rename = "SIGSTOP")] Sigstop,
    #[k8s(rename = "SIGSYS")] Sigsys,
    #[k8s(rename = "SIGTERM")] Sigterm,
    #[k8s(rename = "SIGTRAP")] Sigtrap,
    #[k8s(rename = "SIGTSTP")] Sigtstp,
    #[k8s(rename = "SIGTTIN")] Sigttin,
    #[k8s(rename = "SIGTTOU")] Sigttou,
    #[k8s(rename = "SIGURG")] Sigurg,
    #[k8s(rename = "SIGUSR1")] Sigusr1,
    #[k8s(rename = "SIGUSR2")] Sigusr2,
    #[k8s(rename = "SIGVTALRM")] Sigvtalrm,
    #[k8s(rename = "SIGWINCH")] Sigwinch,
    #[k8s(rename = "SIGXCPU")] Sigxcpu,
    #[k8s(rename = "SIGXFSZ")] Sigxfsz,
    #[k8s(rename = "SIGRTMIN")] Sigrtmin,
    #[k8s(rename = "SIGRTMIN+1")] SigrtminPlus1,
    #[k8s(rename = "SIGRTMIN+2")] SigrtminPlus2,
    #[k8s(rename = "SIGRTMIN+3")] SigrtminPlus3,
    #[k8s(rename = "SIGRTMIN+4")] SigrtminPlus4,
    #[k8s(rename = "SIGRTMIN+5")] SigrtminPlus5,
    #[k8s(rename = "SIGRTMIN+6")] SigrtminPlus6,
    #[k8s(rename = "SIGRTMIN+7")] SigrtminPlus7,
    #[k8s(rename = "SIGRTMIN+8")] SigrtminPlus8,
    #[k8s(rename = "SIGRTMIN+9")] SigrtminPlus9,
    #[k8s(rename = "SIGRTMIN+10")] SigrtminPlus10,
    #[k8s(rename = "SIGRTMIN+11")] SigrtminPlus11,
    #[k8s(rename = "SIGRTMIN+12")] SigrtminPlus12,
    #[k8s(rename = "SIGRTMIN+13")] SigrtminPlus13,
    #[k8s(rename = "SIGRTMIN+14")] SigrtminPlus14,
    #[k8s(rename = "SIGRTMIN+15")] SigrtminPlus15,
    #[k8s(rename = "SIGRTMAX-14")] SigrtmaxMinus14,
    #[k8s(rename = "SIGRTMAX-13")] SigrtmaxMinus13,
    #[k8s(rename = "SIGRTMAX-12")] SigrtmaxMinus12,
    #[k8s(rename = "SIGRTMAX-11")] SigrtmaxMinus11,
    #[k8s(rename = "SIGRTMAX-10")] SigrtmaxMinus10,
    #[k8s(rename = "SIGRTMAX-9")] SigrtmaxMinus9,
    #[k8s(rename = "SIGRTMAX-8")] SigrtmaxMinus8,
    #[k8s(rename = "SIGRTMAX-7")] SigrtmaxMinus7,
    #[k8s(rename = "SIGRTMAX-6")] SigrtmaxMinus6,
    #[k8s(rename = "SIGRTMAX-5")] SigrtmaxMinus5,
    #[k8s(rename = "SIGRTMAX-4")] SigrtmaxMinus4,
    #[k8s(rename = "SIGRTMAX-3")] SigrtmaxMinus3,
    #[k8s(rename = "SIGRTMAX-2")] SigrtmaxMinus2,
    #[k8s(rename = "SIGRTMAX-1")] SigrtmaxMinus1,
    #[k8s(rename = "SIGRTMAX")] Sigrtmax,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#sleepaction-v1-core).
#[resource(upstream = "core/v1.SleepAction")]
pub struct SleepAction {
    #[k8s(tag = 1, required)] pub seconds: Option<i64>,
}

/// A string of `v1`, with its known values.
#[resource(open)]
pub enum StorageMedium {
    #[k8s(rename = "")] Default,
    Memory,
    HugePages,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#storageospersistentvolumesource-v1-core).
#[resource(upstream = "core/v1.StorageOSPersistentVolumeSource")]
pub struct StorageOSPersistentVolumeSource {
    #[k8s(tag = 1, omit_zero)] pub volume_name: Option<String>,
    #[k8s(tag = 2, omit_zero)] pub volume_namespace: Option<String>,
    #[k8s(tag = 3, omit_zero)] pub fs_type: Option<String>,
    #[k8s(tag = 4, omit_zero)] pub read_only: Option<bool>,
    #[k8s(tag = 5)] pub secret_ref: Option<Box<ObjectReference>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#storageosvolumesource-v1-core).
#[resource(upstream = "core/v1.StorageOSVolumeSource")]
pub struct StorageOSVolumeSource {
    #[k8s(tag = 1, omit_zero)] pub volume_name: Option<String>,
    #[k8s(tag = 2, omit_zero)] pub volume_namespace: Option<String>,
    #[k8s(tag = 3, omit_zero)] pub fs_type: Option<String>,
    #[k8s(tag = 4, omit_zero)] pub read_only: Option<bool>,
    #[k8s(tag = 5)] pub secret_ref: Option<Box<LocalObjectReference>>,
}

/// A string of `v1`, with its known values.
#[resource(open)]
pub enum SupplementalGroupsPolicy {
    Merge,
    Strict,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#sysctl-v1-core).
#[resource(upstream = "core/v1.Sysctl")]
pub struct Sysctl {
    #[k8s(tag = 1, required)] pub name: Option<String>,
    #[k8s(tag = 2, required)] pub value: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#tcpsocketaction-v1-core).
#[resource(upstream = "core/v1.TCPSocketAction")]
pub struct TCPSocketAction {
    #[k8s(tag = 1, required)] pub port: Option<IntOrString>,
    #[k8s(tag = 2, omit_zero)] pub host: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#taint-v1-core).
#[resource(upstream = "core/v1.Taint")]
pub struct Taint {
    #[k8s(tag = 1, required)] pub key: Option<String>,
    #[k8s(tag = 2, omit_zero)] pub value: Option<String>,
    #[k8s(tag = 3, value, required)] pub effect: Option<TaintEffect>,
    #[k8s(tag = 4)] pub time_added: Option<Time>,
}

/// A string of `v1`, with its known values.
#[resource(open)]
pub enum TaintEffect {
    NoSchedule,
    PreferNoSchedule,
    NoExecute,
}

/// A string of `v1`, with its known values.
#[resource(open)]
pub enum TerminationMessagePolicy {
    File,
    FallbackToLogsOnError,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#toleration-v1-core).
#[resource(upstream = "core/v1.Toleration")]
pub struct Toleration {
    #[k8s(tag = 1, omit_zero)] pub key: Option<String>,
    #[k8s(tag = 2, omit_zero, value)] pub operator: Option<TolerationOperator>,
    #[k8s(tag = 3, omit_zero)] pub value: Option<String>,
    #[k8s(tag = 4, omit_zero, value)] pub effect: Option<TaintEffect>,
    #[k8s(tag = 5)] pub toleration_seconds: Option<i64>,
}

/// A string of `v1`, with its known values.
#[resource(open)]
pub enum TolerationOperator {
    Exists,
    Equal,
    #[k8s(since = "1.35")] Lt,
    #[k8s(since = "1.35")] Gt,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#topologyselectorlabelrequirement-v1-core).
#[resource(upstream = "core/v1.TopologySelectorLabelRequirement")]
pub struct TopologySelectorLabelRequirement {
    #[k8s(tag = 1, required)] pub key: Option<String>,
    #[k8s(tag = 2, required, atomic)] pub values: Option<Vec<String>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#topologyselectorterm-v1-core).
#[resource(atomic, upstream = "core/v1.TopologySelectorTerm")]
pub struct TopologySelectorTerm {
    #[k8s(tag = 1, atomic)] pub match_label_expressions: Option<Vec<TopologySelectorLabelRequirement>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#topologyspreadconstraint-v1-core).
#[resource(upstream = "core/v1.TopologySpreadConstraint")]
pub struct TopologySpreadConstraint {
    #[k8s(tag = 1, required)] pub max_skew: Option<i32>,
    #[k8s(tag = 2, required)] pub topology_key: Option<String>,
    #[k8s(tag = 3, value, required)] pub when_unsatisfiable: Option<UnsatisfiableConstraintAction>,
    #[k8s(tag = 4)] pub label_selector: Option<Box<LabelSelector>>,
    #[k8s(tag = 5)] pub min_domains: Option<i32>,
    #[k8s(tag = 6, value)] pub node_affinity_policy: Option<NodeInclusionPolicy>,
    #[k8s(tag = 7, value)] pub node_taints_policy: Option<NodeInclusionPolicy>,
    #[k8s(tag = 8, atomic)] pub match_label_keys: Option<Vec<String>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#typedlocalobjectreference-v1-core).
#[resource(atomic, upstream = "core/v1.TypedLocalObjectReference")]
pub struct TypedLocalObjectReference {
    #[k8s(tag = 1)] pub api_group: Option<String>,
    #[k8s(tag = 2, required)] pub kind: Option<String>,
    #[k8s(tag = 3, required)] pub name: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#typedobjectreference-v1-core).
#[resource(upstream = "core/v1.TypedObjectReference")]
pub struct TypedObjectReference {
    #[k8s(tag = 1)] pub api_group: Option<String>,
    #[k8s(tag = 2, required)] pub kind: Option<String>,
    #[k8s(tag = 3, required)] pub name: Option<String>,
    #[k8s(tag = 4, gate = "CrossNamespaceVolumeDataSource")] pub namespace: Option<String>,
}

/// A string of `v1`, with its known values.
#[resource(open)]
pub enum URIScheme {
    #[k8s(rename = "HTTP")] Http,
    #[k8s(rename = "HTTPS")] Https,
}

/// A string of `v1`, with its known values.
#[resource(open)]
pub enum UnsatisfiableConstraintAction {
    DoNotSchedule,
    ScheduleAnyway,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#volume-v1-core).
#[resource(upstream = "core/v1.Volume")]
pub struct Volume {
    #[k8s(tag = 1, required)] pub name: Option<String>,
    #[k8s(tag = (2, 1))] pub host_path: Option<Box<HostPathVolumeSource>>,
    #[k8s(tag = (2, 2))] pub empty_dir: Option<Box<EmptyDirVolumeSource>>,
    #[k8s(tag = (2, 3))] pub gce_persistent_disk: Option<Box<GCEPersistentDiskVolumeSource>>,
    #[k8s(tag = (2, 4))] pub aws_elastic_block_store: Option<Box<AWSElasticBlockStoreVolumeSource>>,
    #[k8s(tag = (2, 5))] pub git_repo: Option<Box<GitRepoVolumeSource>>,
    #[k8s(tag = (2, 6))] pub secret: Option<Box<SecretVolumeSource>>,
    #[k8s(tag = (2, 7))] pub nfs: Option<Box<NFSVolumeSource>>,
    #[k8s(tag = (2, 8))] pub iscsi: Option<Box<ISCSIVolumeSource>>,
    #[k8s(tag = (2, 9))] pub glusterfs: Option<Box<GlusterfsVolumeSource>>,
    #[k8s(tag = (2, 10))] pub persistent_volume_claim: Option<Box<PersistentVolumeClaimVolumeSource>>,
    #[k8s(tag = (2, 11))] pub rbd: Option<Box<RBDVolumeSource>>,
    #[k8s(tag = (2, 12))] pub flex_volume: Option<Box<FlexVolumeSource>>,
    #[k8s(tag = (2, 13))] pub cinder: Option<Box<CinderVolumeSource>>,
    #[k8s(tag = (2, 14))] pub cephfs: Option<Box<CephFSVolumeSource>>,
    #[k8s(tag = (2, 15))] pub flocker: Option<Box<FlockerVolumeSource>>,
    #[k8s(tag = (2, 16), rename = "downwardAPI")] pub downward_api: Option<Box<DownwardAPIVolumeSource>>,
    #[k8s(tag = (2, 17))] pub fc: Option<Box<FCVolumeSource>>,
    #[k8s(tag = (2, 18))] pub azure_file: Option<Box<AzureFileVolumeSource>>,
    #[k8s(tag = (2, 19))] pub config_map: Option<Box<ConfigMapVolumeSource>>,
    #[k8s(tag = (2, 20))] pub vsphere_volume: Option<Box<VsphereVirtualDiskVolumeSource>>,
    #[k8s(tag = (2, 21))] pub quobyte: Option<Box<QuobyteVolumeSource>>,
    #[k8s(tag = (2, 22))] pub azure_disk: Option<Box<AzureDiskVolumeSource>>,
    #[k8s(tag = (2, 23))] pub photon_persistent_disk: Option<Box<PhotonPersistentDiskVolumeSource>>,
    #[k8s(tag = (2, 26))] pub projected: Option<Box<ProjectedVolumeSource>>,
    #[k8s(tag = (2, 24))] pub portworx_volume: Option<Box<PortworxVolumeSource>>,
    #[k8s(tag = (2, 25), rename = "scaleIO")] pub scale_io: Option<Box<ScaleIOVolumeSource>>,
    #[k8s(tag = (2, 27))] pub storageos: Option<Box<StorageOSVolumeSource>>,
    #[k8s(tag = (2, 28))] pub csi: Option<Box<CSIVolumeSource>>,
    #[k8s(tag = (2, 29))] pub ephemeral: Option<Box<EphemeralVolumeSource>>,
    #[k8s(tag = (2, 30))] pub image: Option<Box<ImageVolumeSource>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#volumedevice-v1-core).
#[resource(upstream = "core/v1.VolumeDevice")]
pub struct VolumeDevice {
    #[k8s(tag = 1, required)] pub name: Option<String>,
    #[k8s(tag = 2, required)] pub device_path: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#volumemount-v1-core).
#[resource(upstream = "core/v1.VolumeMount")]
pub struct VolumeMount {
    #[k8s(tag = 1, required)] pub name: Option<String>,
    #[k8s(tag = 2, omit_zero)] pub read_only: Option<bool>,
    #[k8s(tag = 7, value)] pub recursive_read_only: Option<RecursiveReadOnlyMode>,
    #[k8s(tag = 3, required)] pub mount_path: Option<String>,
    #[k8s(tag = 4, omit_zero)] pub sub_path: Option<String>,
    #[k8s(tag = 5, value)] pub mount_propagation: Option<MountPropagationMode>,
    #[k8s(tag = 6, omit_zero)] pub sub_path_expr: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#volumemountstatus-v1-core).
#[resource(upstream = "core/v1.VolumeMountStatus")]
pub struct VolumeMountStatus {
    #[k8s(tag = 1, required)] pub name: Option<String>,
    #[k8s(tag = 2, required)] pub mount_path: Option<String>,
    #[k8s(tag = 3, omit_zero)] pub read_only: Option<bool>,
    #[k8s(tag = 4, value)] pub recursive_read_only: Option<RecursiveReadOnlyMode>,
    #[k8s(tag = 5, since = "1.36")] pub volume_status: Option<Box<VolumeStatus>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#volumenodeaffinity-v1-core).
#[resource(upstream = "core/v1.VolumeNodeAffinity")]
pub struct VolumeNodeAffinity {
    #[k8s(tag = 1)] pub required: Option<Box<NodeSelector>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#volumeprojection-v1-core).
#[resource(upstream = "core/v1.VolumeProjection")]
pub struct VolumeProjection {
    #[k8s(tag = 1)] pub secret: Option<Box<SecretProjection>>,
    #[k8s(tag = 2, rename = "downwardAPI")] pub downward_api: Option<Box<DownwardAPIProjection>>,
    #[k8s(tag = 3)] pub config_map: Option<Box<ConfigMapProjection>>,
    #[k8s(tag = 4)] pub service_account_token: Option<Box<ServiceAccountTokenProjection>>,
    #[k8s(tag = 5, gate = "ClusterTrustBundleProjection")] pub cluster_trust_bundle: Option<Box<ClusterTrustBundleProjection>>,
    #[k8s(tag = 6, since = "1.34", gate = "PodCertificateProjection")] pub pod_certificate: Option<Box<PodCertificateProjection>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#volumeresourcerequirements-v1-core).
#[resource(upstream = "core/v1.VolumeResourceRequirements")]
pub struct VolumeResourceRequirements {
    #[k8s(tag = 1)] pub limits: Option<Map<Quantity>>,
    #[k8s(tag = 2)] pub requests: Option<Map<Quantity>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#volumestatus-v1-core). Since Kubernetes 1.36.
#[resource(upstream = "core/v1.VolumeStatus")]
pub struct VolumeStatus {
    #[k8s(tag = 1, gate = "ImageVolumeWithDigest")] pub image: Option<Box<ImageVolumeStatus>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#vspherevirtualdiskvolumesource-v1-core).
#[resource(upstream = "core/v1.VsphereVirtualDiskVolumeSource")]
pub struct VsphereVirtualDiskVolumeSource {
    #[k8s(tag = 1, required)] pub volume_path: Option<String>,
    #[k8s(tag = 2, omit_zero)] pub fs_type: Option<String>,
    #[k8s(tag = 3, omit_zero)] pub storage_policy_name: Option<String>,
    #[k8s(tag = 4, rename = "storagePolicyID", omit_zero)] pub storage_policy_id: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#weightedpodaffinityterm-v1-core).
#[resource(upstream = "core/v1.WeightedPodAffinityTerm")]
pub struct WeightedPodAffinityTerm {
    #[k8s(tag = 1, required)] pub weight: Option<i32>,
    #[k8s(tag = 2, required)] pub pod_affinity_term: Option<PodAffinityTerm>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#windowssecuritycontextoptions-v1-core).
#[resource(upstream = "core/v1.WindowsSecurityContextOptions")]
pub struct WindowsSecurityContextOptions {
    #[k8s(tag = 1)] pub gmsa_credential_spec_name: Option<String>,
    #[k8s(tag = 2, secret)] pub gmsa_credential_spec: Option<String>,
    #[k8s(tag = 3)] pub run_as_user_name: Option<String>,
    #[k8s(tag = 4)] pub host_process: Option<bool>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.35/#workloadreference-v1-core). Since Kubernetes 1.35. Removed in Kubernetes 1.36.
#[deprecated = "removed in Kubernetes 1.36"]
#[resource(upstream = "core/v1.WorkloadReference")]
pub struct WorkloadReference {
    #[k8s(tag = 1, required)] pub name: Option<String>,
    #[k8s(tag = 2, required)] pub pod_group: Option<String>,
    #[k8s(tag = 3, omit_zero)] pub pod_group_replica_key: Option<String>,
}

#[cfg(all(feature = "client", feature = "core"))]
#[operation]
impl CoreV1 {
    #[operation(GET, "/api/v1/", id = "getCoreV1APIResources", upstream)]
    pub fn get_api_resources(&self) -> APIResourceList;

    #[operation(POST, "/api/v1/namespaces/{namespace}/bindings", id = "createCoreV1NamespacedBinding", builder, upstream)]
    pub fn create_namespaced_binding(&self, namespace: &str, #[body] body: &Binding) -> CreateCall<Status>;

    #[operation(GET, "/api/v1/namespaces/{namespace}/pods/{name}/attach", id = "connectCoreV1GetNamespacedPodAttach", builder, upstream)]
    pub fn connect_get_namespaced_pod_attach(&self, namespace: &str, name: &str) -> AttachCall;

    #[operation(GET, "/api/v1/namespaces/{namespace}/pods/{name}/attach", id = "connectCoreV1PostNamespacedPodAttach", builder, upstream)]
    pub fn connect_post_namespaced_pod_attach(&self, namespace: &str, name: &str) -> AttachCall;

    #[operation(POST, "/api/v1/namespaces/{namespace}/pods/{name}/binding", id = "createCoreV1NamespacedPodBinding", builder, upstream)]
    pub fn create_namespaced_pod_binding(&self, namespace: &str, name: &str, #[body] body: &Binding) -> CreateCall<Status>;

    #[operation(POST, "/api/v1/namespaces/{namespace}/pods/{name}/eviction", id = "createCoreV1NamespacedPodEviction", builder, upstream)]
    pub fn create_namespaced_pod_eviction(&self, namespace: &str, name: &str, #[body] body: &Eviction) -> CreateCall<Status>;

    #[operation(GET, "/api/v1/namespaces/{namespace}/pods/{name}/exec", id = "connectCoreV1GetNamespacedPodExec", builder, upstream)]
    pub fn connect_get_namespaced_pod_exec(&self, namespace: &str, name: &str) -> ExecCall;

    #[operation(GET, "/api/v1/namespaces/{namespace}/pods/{name}/exec", id = "connectCoreV1PostNamespacedPodExec", builder, upstream)]
    pub fn connect_post_namespaced_pod_exec(&self, namespace: &str, name: &str) -> ExecCall;

    #[operation(GET, "/api/v1/namespaces/{namespace}/pods/{name}/log", id = "readCoreV1NamespacedPodLog", builder, upstream)]
    pub fn read_namespaced_pod_log(&self, namespace: &str, name: &str) -> LogCall;

    #[operation(GET, "/api/v1/namespaces/{namespace}/pods/{name}/portforward", id = "connectCoreV1GetNamespacedPodPortforward", builder, upstream)]
    pub fn connect_get_namespaced_pod_portforward(&self, namespace: &str, name: &str) -> PortForwardCall;

    #[operation(GET, "/api/v1/namespaces/{namespace}/pods/{name}/portforward", id = "connectCoreV1PostNamespacedPodPortforward", builder, upstream)]
    pub fn connect_post_namespaced_pod_portforward(&self, namespace: &str, name: &str) -> PortForwardCall;

    #[operation(DELETE, "/api/v1/namespaces/{namespace}/pods/{name}/proxy", id = "connectCoreV1DeleteNamespacedPodProxy", builder, upstream)]
    pub fn connect_delete_namespaced_pod_proxy(&self, namespace: &str, name: &str) -> ProxyCall;

    #[operation(GET, "/api/v1/namespaces/{namespace}/pods/{name}/proxy", id = "connectCoreV1GetNamespacedPodProxy", builder, upstream)]
    pub fn connect_get_namespaced_pod_proxy(&self, namespace: &str, name: &str) -> ProxyCall;

    #[operation(HEAD, "/api/v1/namespaces/{namespace}/pods/{name}/proxy", id = "connectCoreV1HeadNamespacedPodProxy", builder, upstream)]
    pub fn connect_head_namespaced_pod_proxy(&self, namespace: &str, name: &str) -> ProxyCall;

    #[operation(OPTIONS, "/api/v1/namespaces/{namespace}/pods/{name}/proxy", id = "connectCoreV1OptionsNamespacedPodProxy", builder, upstream)]
    pub fn connect_options_namespaced_pod_proxy(&self, namespace: &str, name: &str) -> ProxyCall;

    #[operation(PATCH, "/api/v1/namespaces/{namespace}/pods/{name}/proxy", id = "connectCoreV1PatchNamespacedPodProxy", builder, upstream)]
    pub fn connect_patch_namespaced_pod_proxy(&self, namespace: &str, name: &str) -> ProxyCall;

    #[operation(POST, "/api/v1/namespaces/{namespace}/pods/{name}/proxy", id = "connectCoreV1PostNamespacedPodProxy", builder, upstream)]
    pub fn connect_post_namespaced_pod_proxy(&self, namespace: &str, name: &str) -> ProxyCall;

    #[operation(PUT, "/api/v1/namespaces/{namespace}/pods/{name}/proxy", id = "connectCoreV1PutNamespacedPodProxy", builder, upstream)]
    pub fn connect_put_namespaced_pod_proxy(&self, namespace: &str, name: &str) -> ProxyCall;

    #[operation(DELETE, "/api/v1/namespaces/{namespace}/pods/{name}/proxy/{*path}", id = "connectCoreV1DeleteNamespacedPodProxyWithPath", builder, upstream)]
    pub fn connect_delete_namespaced_pod_proxy_with_path(&self, namespace: &str, name: &str, path: &str) -> ProxyCall;

    #[operation(GET, "/api/v1/namespaces/{namespace}/pods/{name}/proxy/{*path}", id = "connectCoreV1GetNamespacedPodProxyWithPath", builder, upstream)]
    pub fn connect_get_namespaced_pod_proxy_with_path(&self, namespace: &str, name: &str, path: &str) -> ProxyCall;

    #[operation(HEAD, "/api/v1/namespaces/{namespace}/pods/{name}/proxy/{*path}", id = "connectCoreV1HeadNamespacedPodProxyWithPath", builder, upstream)]
    pub fn connect_head_namespaced_pod_proxy_with_path(&self, namespace: &str, name: &str, path: &str) -> ProxyCall;

    #[operation(OPTIONS, "/api/v1/namespaces/{namespace}/pods/{name}/proxy/{*path}", id = "connectCoreV1OptionsNamespacedPodProxyWithPath", builder, upstream)]
    pub fn connect_options_namespaced_pod_proxy_with_path(&self, namespace: &str, name: &str, path: &str) -> ProxyCall;

    #[operation(PATCH, "/api/v1/namespaces/{namespace}/pods/{name}/proxy/{*path}", id = "connectCoreV1PatchNamespacedPodProxyWithPath", builder, upstream)]
    pub fn connect_patch_namespaced_pod_proxy_with_path(&self, namespace: &str, name: &str, path: &str) -> ProxyCall;

    #[operation(POST, "/api/v1/namespaces/{namespace}/pods/{name}/proxy/{*path}", id = "connectCoreV1PostNamespacedPodProxyWithPath", builder, upstream)]
    pub fn connect_post_namespaced_pod_proxy_with_path(&self, namespace: &str, name: &str, path: &str) -> ProxyCall;

    #[operation(PUT, "/api/v1/namespaces/{namespace}/pods/{name}/proxy/{*path}", id = "connectCoreV1PutNamespacedPodProxyWithPath", builder, upstream)]
    pub fn connect_put_namespaced_pod_proxy_with_path(&self, namespace: &str, name: &str, path: &str) -> ProxyCall;

    #[operation(POST, "/api/v1/namespaces/{namespace}/serviceaccounts/{name}/token", id = "createCoreV1NamespacedServiceAccountToken", builder, upstream)]
    pub fn create_namespaced_service_account_token(&self, namespace: &str, name: &str, #[body] body: &TokenRequest) -> CreateCall<TokenRequest>;

    #[operation(DELETE, "/api/v1/namespaces/{namespace}/services/{name}/proxy", id = "connectCoreV1DeleteNamespacedServiceProxy", builder, upstream)]
    pub fn connect_delete_namespaced_service_proxy(&self, namespace: &str, name: &str) -> ProxyCall;

    #[operation(GET, "/api/v1/namespaces/{namespace}/services/{name}/proxy", id = "connectCoreV1GetNamespacedServiceProxy", builder, upstream)]
    pub fn connect_get_namespaced_service_proxy(&self, namespace: &str, name: &str) -> ProxyCall;

    #[operation(HEAD, "/api/v1/namespaces/{namespace}/services/{name}/proxy", id = "connectCoreV1HeadNamespacedServiceProxy", builder, upstream)]
    pub fn connect_head_namespaced_service_proxy(&self, namespace: &str, name: &str) -> ProxyCall;

    #[operation(OPTIONS, "/api/v1/namespaces/{namespace}/services/{name}/proxy", id = "connectCoreV1OptionsNamespacedServiceProxy", builder, upstream)]
    pub fn connect_options_namespaced_service_proxy(&self, namespace: &str, name: &str) -> ProxyCall;

    #[operation(PATCH, "/api/v1/namespaces/{namespace}/services/{name}/proxy", id = "connectCoreV1PatchNamespacedServiceProxy", builder, upstream)]
    pub fn connect_patch_namespaced_service_proxy(&self, namespace: &str, name: &str) -> ProxyCall;

    #[operation(POST, "/api/v1/namespaces/{namespace}/services/{name}/proxy", id = "connectCoreV1PostNamespacedServiceProxy", builder, upstream)]
    pub fn connect_post_namespaced_service_proxy(&self, namespace: &str, name: &str) -> ProxyCall;

    #[operation(PUT, "/api/v1/namespaces/{namespace}/services/{name}/proxy", id = "connectCoreV1PutNamespacedServiceProxy", builder, upstream)]
    pub fn connect_put_namespaced_service_proxy(&self, namespace: &str, name: &str) -> ProxyCall;

    #[operation(DELETE, "/api/v1/namespaces/{namespace}/services/{name}/proxy/{*path}", id = "connectCoreV1DeleteNamespacedServiceProxyWithPath", builder, upstream)]
    pub fn connect_delete_namespaced_service_proxy_with_path(&self, namespace: &str, name: &str, path: &str) -> ProxyCall;

    #[operation(GET, "/api/v1/namespaces/{namespace}/services/{name}/proxy/{*path}", id = "connectCoreV1GetNamespacedServiceProxyWithPath", builder, upstream)]
    pub fn connect_get_namespaced_service_proxy_with_path(&self, namespace: &str, name: &str, path: &str) -> ProxyCall;

    #[operation(HEAD, "/api/v1/namespaces/{namespace}/services/{name}/proxy/{*path}", id = "connectCoreV1HeadNamespacedServiceProxyWithPath", builder, upstream)]
    pub fn connect_head_namespaced_service_proxy_with_path(&self, namespace: &str, name: &str, path: &str) -> ProxyCall;

    #[operation(OPTIONS, "/api/v1/namespaces/{namespace}/services/{name}/proxy/{*path}", id = "connectCoreV1OptionsNamespacedServiceProxyWithPath", builder, upstream)]
    pub fn connect_options_namespaced_service_proxy_with_path(&self, namespace: &str, name: &str, path: &str) -> ProxyCall;

    #[operation(PATCH, "/api/v1/namespaces/{namespace}/services/{name}/proxy/{*path}", id = "connectCoreV1PatchNamespacedServiceProxyWithPath", builder, upstream)]
    pub fn connect_patch_namespaced_service_proxy_with_path(&self, namespace: &str, name: &str, path: &str) -> ProxyCall;

    #[operation(POST, "/api/v1/namespaces/{namespace}/services/{name}/proxy/{*path}", id = "connectCoreV1PostNamespacedServiceProxyWithPath", builder, upstream)]
    pub fn connect_post_namespaced_service_proxy_with_path(&self, namespace: &str, name: &str, path: &str) -> ProxyCall;

    #[operation(PUT, "/api/v1/namespaces/{namespace}/services/{name}/proxy/{*path}", id = "connectCoreV1PutNamespacedServiceProxyWithPath", builder, upstream)]
    pub fn connect_put_namespaced_service_proxy_with_path(&self, namespace: &str, name: &str, path: &str) -> ProxyCall;

    #[operation(PUT, "/api/v1/namespaces/{name}/finalize", id = "replaceCoreV1NamespaceFinalize", builder, upstream)]
    pub fn replace_namespace_finalize(&self, name: &str, #[body] body: &Namespace) -> ReplaceCall<Namespace>;

    #[operation(DELETE, "/api/v1/nodes/{name}/proxy", id = "connectCoreV1DeleteNodeProxy", builder, upstream)]
    pub fn connect_delete_node_proxy(&self, name: &str) -> ProxyCall;

    #[operation(GET, "/api/v1/nodes/{name}/proxy", id = "connectCoreV1GetNodeProxy", builder, upstream)]
    pub fn connect_get_node_proxy(&self, name: &str) -> ProxyCall;

    #[operation(HEAD, "/api/v1/nodes/{name}/proxy", id = "connectCoreV1HeadNodeProxy", builder, upstream)]
    pub fn connect_head_node_proxy(&self, name: &str) -> ProxyCall;

    #[operation(OPTIONS, "/api/v1/nodes/{name}/proxy", id = "connectCoreV1OptionsNodeProxy", builder, upstream)]
    pub fn connect_options_node_proxy(&self, name: &str) -> ProxyCall;

    #[operation(PATCH, "/api/v1/nodes/{name}/proxy", id = "connectCoreV1PatchNodeProxy", builder, upstream)]
    pub fn connect_patch_node_proxy(&self, name: &str) -> ProxyCall;

    #[operation(POST, "/api/v1/nodes/{name}/proxy", id = "connectCoreV1PostNodeProxy", builder, upstream)]
    pub fn connect_post_node_proxy(&self, name: &str) -> ProxyCall;

    #[operation(PUT, "/api/v1/nodes/{name}/proxy", id = "connectCoreV1PutNodeProxy", builder, upstream)]
    pub fn connect_put_node_proxy(&self, name: &str) -> ProxyCall;

    #[operation(DELETE, "/api/v1/nodes/{name}/proxy/{*path}", id = "connectCoreV1DeleteNodeProxyWithPath", builder, upstream)]
    pub fn connect_delete_node_proxy_with_path(&self, name: &str, path: &str) -> ProxyCall;

    #[operation(GET, "/api/v1/nodes/{name}/proxy/{*path}", id = "connectCoreV1GetNodeProxyWithPath", builder, upstream)]
    pub fn connect_get_node_proxy_with_path(&self, name: &str, path: &str) -> ProxyCall;

    #[operation(HEAD, "/api/v1/nodes/{name}/proxy/{*path}", id = "connectCoreV1HeadNodeProxyWithPath", builder, upstream)]
    pub fn connect_head_node_proxy_with_path(&self, name: &str, path: &str) -> ProxyCall;

    #[operation(OPTIONS, "/api/v1/nodes/{name}/proxy/{*path}", id = "connectCoreV1OptionsNodeProxyWithPath", builder, upstream)]
    pub fn connect_options_node_proxy_with_path(&self, name: &str, path: &str) -> ProxyCall;

    #[operation(PATCH, "/api/v1/nodes/{name}/proxy/{*path}", id = "connectCoreV1PatchNodeProxyWithPath", builder, upstream)]
    pub fn connect_patch_node_proxy_with_path(&self, name: &str, path: &str) -> ProxyCall;

    #[operation(POST, "/api/v1/nodes/{name}/proxy/{*path}", id = "connectCoreV1PostNodeProxyWithPath", builder, upstream)]
    pub fn connect_post_node_proxy_with_path(&self, name: &str, path: &str) -> ProxyCall;

    #[operation(PUT, "/api/v1/nodes/{name}/proxy/{*path}", id = "connectCoreV1PutNodeProxyWithPath", builder, upstream)]
    pub fn connect_put_node_proxy_with_path(&self, name: &str, path: &str) -> ProxyCall;
}
