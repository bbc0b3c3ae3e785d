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

/// An existing Amazon EBS disk. Deprecated: the driver `ebs.csi.aws.com` now mounts these.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#awselasticblockstorevolumesource-v1-core).
#[resource(upstream = "core/v1.AWSElasticBlockStoreVolumeSource")]
pub struct AWSElasticBlockStoreVolumeSource {
    /// The disk's id at AWS.
    #[k8s(tag = 1, rename = "volumeID", required)] pub volume_id: Option<String>,
    /// The disk's file system, such as `ext4` or `xfs`.
    #[k8s(tag = 2, omit_zero)] pub fs_type: Option<String>,
    /// Which partition to mount, counting from 1. Unset means the whole disk.
    #[k8s(tag = 3, omit_zero)] pub partition: Option<i32>,
    /// Makes every mount of the volume read-only.
    #[k8s(tag = 4, omit_zero)] pub read_only: Option<bool>,
}

/// Where a pod must or would rather run.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#affinity-v1-core).
#[resource(upstream = "core/v1.Affinity")]
pub struct Affinity {
    /// Draws it to nodes, by their labels.
    #[k8s(tag = 1)] pub node_affinity: Option<Box<NodeAffinity>>,
    /// Draws it to where certain other pods run.
    #[k8s(tag = 2)] pub pod_affinity: Option<Box<PodAffinity>>,
    /// Keeps it from where certain other pods run.
    #[k8s(tag = 3)] pub pod_anti_affinity: Option<Box<PodAntiAffinity>>,
}

/// The AppArmor profile that confines a container.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#apparmorprofile-v1-core).
#[resource(upstream = "core/v1.AppArmorProfile")]
pub struct AppArmorProfile {
    /// Where the profile comes from.
    #[k8s(tag = 1, value, required)] pub type_: Option<AppArmorProfileType>,
    /// The name of a profile that the node has loaded. Set it if and only if `type_` is `Localhost`.
    #[k8s(tag = 2)] pub localhost_profile: Option<String>,
}

/// Where an AppArmor profile comes from.
#[resource(open)]
pub enum AppArmorProfileType {
    /// There is none.
    Unconfined,
    /// The container runtime's own.
    RuntimeDefault,
    /// One that the node has loaded.
    Localhost,
}

/// A volume that is attached to a node.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#attachedvolume-v1-core).
#[resource(upstream = "core/v1.AttachedVolume")]
pub struct AttachedVolume {
    /// The volume's unique name, which includes that of its plugin.
    #[k8s(tag = 1, required)] pub name: Option<String>,
    /// Where the device shows up on the node.
    #[k8s(tag = 2, required)] pub device_path: Option<String>,
}

/// The value of the old node annotation `scheduler.alpha.kubernetes.io/preferAvoidPods`. Use taints.
#[resource(upstream = "core/v1.AvoidPods")]
pub struct AvoidPods {
    /// The pods to keep away, oldest entry first.
    #[k8s(tag = 1, atomic)] pub prefer_avoid_pods: Option<Vec<PreferAvoidPodsEntry>>,
}

/// What the host caches of an Azure disk.
#[resource(open)]
pub enum AzureDataDiskCachingMode {
    /// Nothing.
    None,
    /// Reads.
    ReadOnly,
    /// Reads and writes.
    ReadWrite,
}

/// How an Azure disk is stored.
#[resource(open)]
pub enum AzureDataDiskKind {
    /// As a blob, in a storage account with other disks.
    Shared,
    /// As a blob, in a storage account of its own.
    Dedicated,
    /// As a managed disk.
    Managed,
}

/// An Azure data disk. Deprecated: the driver `disk.csi.azure.com` now mounts these.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#azurediskvolumesource-v1-core).
#[resource(upstream = "core/v1.AzureDiskVolumeSource")]
pub struct AzureDiskVolumeSource {
    /// The disk's name.
    #[k8s(tag = 1, required)] pub disk_name: Option<String>,
    /// The disk's address at Azure.
    #[k8s(tag = 2, rename = "diskURI", required)] pub disk_uri: Option<String>,
    /// What the host caches. Defaults to `ReadWrite`.
    #[k8s(tag = 3, value)] pub caching_mode: Option<AzureDataDiskCachingMode>,
    /// The disk's file system. Defaults to `ext4`.
    #[k8s(tag = 4)] pub fs_type: Option<String>,
    /// Makes every mount of the volume read-only. Defaults to `false`.
    #[k8s(tag = 5)] pub read_only: Option<bool>,
    /// How the disk is stored. Defaults to `Shared`.
    #[k8s(tag = 6, value)] pub kind: Option<AzureDataDiskKind>,
}

/// An Azure file share. Deprecated: the driver `file.csi.azure.com` now mounts these.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#azurefilepersistentvolumesource-v1-core).
#[resource(upstream = "core/v1.AzureFilePersistentVolumeSource")]
pub struct AzureFilePersistentVolumeSource {
    /// The Secret with the storage account's name and key.
    #[k8s(tag = 1, required)] pub secret_name: Option<String>,
    /// The share to mount.
    #[k8s(tag = 2, required)] pub share_name: Option<String>,
    /// Makes every mount of the volume read-only.
    #[k8s(tag = 3, omit_zero)] pub read_only: Option<bool>,
    /// That Secret's namespace. Unset means the pod's.
    #[k8s(tag = 4)] pub secret_namespace: Option<String>,
}

/// An Azure file share. Deprecated: the driver `file.csi.azure.com` now mounts these.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#azurefilevolumesource-v1-core).
#[resource(upstream = "core/v1.AzureFileVolumeSource")]
pub struct AzureFileVolumeSource {
    /// The Secret with the storage account's name and key.
    #[k8s(tag = 1, required)] pub secret_name: Option<String>,
    /// The share to mount.
    #[k8s(tag = 2, required)] pub share_name: Option<String>,
    /// Makes every mount of the volume read-only.
    #[k8s(tag = 3, omit_zero)] pub read_only: Option<bool>,
}

/// Assigns the pod of the same name to a node. Schedulers create these, and they are not stored.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#binding-v1-core).
#[resource(api = "v1", upstream = "core/v1.Binding")]
pub struct Binding {
    /// Names the pod. Its annotations are added to the pod.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// The node.
    #[k8s(tag = 2, required)] pub target: Option<ObjectReference>,
}

/// A persistent volume that a CSI driver provides.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#csipersistentvolumesource-v1-core).
#[resource(upstream = "core/v1.CSIPersistentVolumeSource")]
pub struct CSIPersistentVolumeSource {
    /// The driver's name, such as `ebs.csi.aws.com`.
    #[k8s(tag = 1, required)] pub driver: Option<String>,
    /// The id by which the driver knows the volume.
    #[k8s(tag = 2, required)] pub volume_handle: Option<String>,
    /// Asks the driver to attach the volume read-only.
    #[k8s(tag = 3, omit_zero)] pub read_only: Option<bool>,
    /// The file system, such as `ext4` or `xfs`.
    #[k8s(tag = 4, omit_zero)] pub fs_type: Option<String>,
    /// Settings that only the driver understands.
    #[k8s(tag = 5)] pub volume_attributes: Option<Map<String>>,
    /// A Secret that the driver gets when it attaches or detaches the volume.
    #[k8s(tag = 6)] pub controller_publish_secret_ref: Option<Box<SecretReference>>,
    /// A Secret that the driver gets when it first mounts the volume on a node.
    #[k8s(tag = 7)] pub node_stage_secret_ref: Option<Box<SecretReference>>,
    /// A Secret that the driver gets when it mounts the volume into a pod.
    #[k8s(tag = 8)] pub node_publish_secret_ref: Option<Box<SecretReference>>,
    /// A Secret that the driver gets when it enlarges the volume.
    #[k8s(tag = 9)] pub controller_expand_secret_ref: Option<Box<SecretReference>>,
    /// A Secret that the driver gets when it finishes enlarging the volume on a node.
    #[k8s(tag = 10)] pub node_expand_secret_ref: Option<Box<SecretReference>>,
}

/// A volume that a CSI driver provides for the life of one pod, without a claim.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#csivolumesource-v1-core).
#[resource(upstream = "core/v1.CSIVolumeSource")]
pub struct CSIVolumeSource {
    /// The driver's name, such as `ebs.csi.aws.com`.
    #[k8s(tag = 1, required)] pub driver: Option<String>,
    /// Asks the driver to mount the volume read-only.
    #[k8s(tag = 2)] pub read_only: Option<bool>,
    /// The file system, such as `ext4`. Unset leaves it to the driver.
    #[k8s(tag = 3)] pub fs_type: Option<String>,
    /// Settings that only the driver understands.
    #[k8s(tag = 4)] pub volume_attributes: Option<Map<String>>,
    /// A Secret that the driver gets when it mounts the volume into a pod.
    #[k8s(tag = 5)] pub node_publish_secret_ref: Option<Box<LocalObjectReference>>,
}

/// Changes to the Linux capabilities that the runtime gives a container.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#capabilities-v1-core).
#[resource(upstream = "core/v1.Capabilities")]
pub struct Capabilities {
    /// Those to grant, such as `NET_BIND_SERVICE`.
    #[k8s(tag = 1, atomic)] pub add: Option<Vec<String>>,
    /// Those to take away, or `ALL`.
    #[k8s(tag = 2, atomic)] pub drop: Option<Vec<String>>,
}

/// A Ceph file system. Kubernetes no longer mounts these; use a CSI driver.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#cephfspersistentvolumesource-v1-core).
#[resource(upstream = "core/v1.CephFSPersistentVolumeSource")]
pub struct CephFSPersistentVolumeSource {
    /// The addresses of the Ceph monitors.
    #[k8s(tag = 1, required, atomic)] pub monitors: Option<Vec<String>>,
    /// The directory to mount. Unset means the root.
    #[k8s(tag = 2, omit_zero)] pub path: Option<String>,
    /// The Ceph user. Unset means `admin`.
    #[k8s(tag = 3, omit_zero)] pub user: Option<String>,
    /// A file on the node with the user's key.
    #[k8s(tag = 4, omit_zero)] pub secret_file: Option<String>,
    /// A Secret with the user's key, in place of `secret_file`.
    #[k8s(tag = 5)] pub secret_ref: Option<Box<SecretReference>>,
    /// Makes every mount of the volume read-only.
    #[k8s(tag = 6, omit_zero)] pub read_only: Option<bool>,
}

/// A Ceph file system. Kubernetes no longer mounts these; use a CSI driver.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#cephfsvolumesource-v1-core).
#[resource(upstream = "core/v1.CephFSVolumeSource")]
pub struct CephFSVolumeSource {
    /// The addresses of the Ceph monitors.
    #[k8s(tag = 1, required, atomic)] pub monitors: Option<Vec<String>>,
    /// The directory to mount. Unset means the root.
    #[k8s(tag = 2, omit_zero)] pub path: Option<String>,
    /// The Ceph user. Unset means `admin`.
    #[k8s(tag = 3, omit_zero)] pub user: Option<String>,
    /// A file on the node with the user's key.
    #[k8s(tag = 4, omit_zero)] pub secret_file: Option<String>,
    /// A Secret with the user's key, in place of `secret_file`.
    #[k8s(tag = 5)] pub secret_ref: Option<Box<LocalObjectReference>>,
    /// Makes every mount of the volume read-only.
    #[k8s(tag = 6, omit_zero)] pub read_only: Option<bool>,
}

/// An existing OpenStack Cinder volume. Deprecated: the driver `cinder.csi.openstack.org` now mounts these.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#cinderpersistentvolumesource-v1-core).
#[resource(upstream = "core/v1.CinderPersistentVolumeSource")]
pub struct CinderPersistentVolumeSource {
    /// The volume's id in Cinder.
    #[k8s(tag = 1, rename = "volumeID", required)] pub volume_id: Option<String>,
    /// The disk's file system, such as `ext4` or `xfs`.
    #[k8s(tag = 2, omit_zero)] pub fs_type: Option<String>,
    /// Makes every mount of the volume read-only.
    #[k8s(tag = 3, omit_zero)] pub read_only: Option<bool>,
    /// A Secret with the settings for reaching OpenStack.
    #[k8s(tag = 4)] pub secret_ref: Option<Box<SecretReference>>,
}

/// An existing OpenStack Cinder volume. Deprecated: the driver `cinder.csi.openstack.org` now mounts these.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#cindervolumesource-v1-core).
#[resource(upstream = "core/v1.CinderVolumeSource")]
pub struct CinderVolumeSource {
    /// The volume's id in Cinder.
    #[k8s(tag = 1, rename = "volumeID", required)] pub volume_id: Option<String>,
    /// The disk's file system, such as `ext4` or `xfs`.
    #[k8s(tag = 2, omit_zero)] pub fs_type: Option<String>,
    /// Makes every mount of the volume read-only.
    #[k8s(tag = 3, omit_zero)] pub read_only: Option<bool>,
    /// A Secret with the settings for reaching OpenStack.
    #[k8s(tag = 4)] pub secret_ref: Option<Box<LocalObjectReference>>,
}

/// How far the enlarging of a claim's volume has got.
#[resource(open)]
pub enum ClaimResourceStatus {
    /// The storage system is enlarging it.
    ControllerResizeInProgress,
    /// The storage system has refused for good.
    ControllerResizeInfeasible,
    /// The storage system is done, and a node has yet to do its part.
    NodeResizePending,
    /// The kubelet is doing its part.
    NodeResizeInProgress,
    /// The kubelet has failed for good.
    NodeResizeInfeasible,
}

/// Settings for keeping a client with one pod.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#clientipconfig-v1-core).
#[resource(upstream = "core/v1.ClientIPConfig")]
pub struct ClientIPConfig {
    /// How long a client's address stays tied to a pod, from 1 to 86400. Defaults to `10800`, which is three hours.
    #[k8s(tag = 1)] pub timeout_seconds: Option<i32>,
}

/// A PEM file of root certificates from ClusterTrustBundles, which the kubelet keeps current.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#clustertrustbundleprojection-v1-core).
#[resource(upstream = "core/v1.ClusterTrustBundleProjection")]
pub struct ClusterTrustBundleProjection {
    /// One bundle, by name. Set either this or `signer_name`.
    #[k8s(tag = 1)] pub name: Option<String>,
    /// The bundles of this signer that `label_selector` matches.
    #[k8s(tag = 2)] pub signer_name: Option<String>,
    /// Picks among the signer's bundles. Unset picks none, and an empty selector all.
    #[k8s(tag = 3)] pub label_selector: Option<Box<LabelSelector>>,
    /// Lets the pod start even if no bundle is found.
    #[k8s(tag = 5)] pub optional: Option<bool>,
    /// The file's path within the volume.
    #[k8s(tag = 4, required)] pub path: Option<String>,
}

/// The result of probing a control plane component.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#componentcondition-v1-core).
#[resource(upstream = "core/v1.ComponentCondition")]
pub struct ComponentCondition {
    /// What it is about.
    #[k8s(tag = 1, value, required)] pub type_: Option<ComponentConditionType>,
    /// Whether it holds.
    #[k8s(tag = 2, value, required)] pub status: Option<ConditionStatus>,
    /// What the component answered.
    #[k8s(tag = 3, omit_zero)] pub message: Option<String>,
    /// Why the probe failed.
    #[k8s(tag = 4, omit_zero)] pub error: Option<String>,
}

/// What a component's condition is about.
#[resource(open)]
pub enum ComponentConditionType {
    /// It passed its health check.
    Healthy,
}

/// The health of the scheduler, the controller manager or etcd. Deprecated: ask each one's own health endpoint.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#componentstatus-v1-core).
#[resource(api = "v1", plural = "componentstatuses", verbs(get, list), handle = CoreV1, feature = "core", upstream = "core/v1.ComponentStatus")]
pub struct ComponentStatus {
    /// Its name is the component's, such as `scheduler`.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// The result of the probe.
    #[k8s(tag = 2, list_keys(type_))] pub conditions: Option<Vec<ComponentCondition>>,
}

/// A list of [`ComponentStatus`].
pub type ComponentStatusList = List<ComponentStatus>;

/// Whether a condition holds.
#[resource(open)]
pub enum ConditionStatus {
    /// The condition holds.
    True,
    /// The condition does not hold.
    False,
    /// Its controller cannot tell.
    Unknown,
}

/// Settings that pods read as files or variables. It holds up to 1 MiB, and is not meant for secrets.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#configmap-v1-core).
#[resource(api = "v1", plural = "configmaps", namespaced, handle = CoreV1, feature = "core", upstream = "core/v1.ConfigMap")]
pub struct ConfigMap {
    /// Its name, labels, version and the rest of what every object has.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// Freezes the data, and this flag, until the object is deleted. Kubelets then need not watch it.
    #[k8s(tag = 4)] pub immutable: Option<bool>,
    /// Text values. Keys are made of letters, digits, `-`, `_` and `.`.
    #[k8s(tag = 2)] pub data: Option<Map<String>>,
    /// Values that need not be UTF-8. A key cannot be both here and in `data`.
    #[k8s(tag = 3)] pub binary_data: Option<Map<ByteString>>,
}

/// A ConfigMap whose every key becomes an environment variable.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#configmapenvsource-v1-core).
#[resource(upstream = "core/v1.ConfigMapEnvSource")]
pub struct ConfigMapEnvSource {
    /// The ConfigMap, in the pod's namespace.
    #[k8s(tag = (1, 1), omit_zero)] pub name: Option<String>,
    /// Lets the container start without the ConfigMap.
    #[k8s(tag = 2)] pub optional: Option<bool>,
}

/// One value of a ConfigMap.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#configmapkeyselector-v1-core).
#[resource(atomic, upstream = "core/v1.ConfigMapKeySelector")]
pub struct ConfigMapKeySelector {
    /// The ConfigMap, in the pod's namespace.
    #[k8s(tag = (1, 1), omit_zero)] pub name: Option<String>,
    /// The key whose value is taken.
    #[k8s(tag = 2, required)] pub key: Option<String>,
    /// Lets the container start without the ConfigMap or the key.
    #[k8s(tag = 3)] pub optional: Option<bool>,
}

/// A list of [`ConfigMap`].
pub type ConfigMapList = List<ConfigMap>;

/// A ConfigMap with a kubelet's configuration. Kubelets no longer read it.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#configmapnodeconfigsource-v1-core).
#[resource(upstream = "core/v1.ConfigMapNodeConfigSource")]
pub struct ConfigMapNodeConfigSource {
    /// The ConfigMap's namespace.
    #[k8s(tag = 1, required)] pub namespace: Option<String>,
    /// The ConfigMap's name.
    #[k8s(tag = 2, required)] pub name: Option<String>,
    /// The ConfigMap's uid. Only a node's status has it.
    #[k8s(tag = 3, omit_zero)] pub uid: Option<String>,
    /// The ConfigMap's version. Only a node's status has it.
    #[k8s(tag = 4, omit_zero)] pub resource_version: Option<String>,
    /// The key that holds the configuration.
    #[k8s(tag = 5, required)] pub kubelet_config_key: Option<String>,
}

/// A ConfigMap's values as files in a projected volume.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#configmapprojection-v1-core).
#[resource(upstream = "core/v1.ConfigMapProjection")]
pub struct ConfigMapProjection {
    /// The ConfigMap, in the pod's namespace.
    #[k8s(tag = (1, 1), omit_zero)] pub name: Option<String>,
    /// Only these keys, at these paths. Unset gives every key a file of its name.
    #[k8s(tag = 2, atomic)] pub items: Option<Vec<KeyToPath>>,
    /// Lets the pod start without the ConfigMap, or without keys that `items` names.
    #[k8s(tag = 4)] pub optional: Option<bool>,
}

/// A ConfigMap's values as files. They follow its changes after a delay, except in a `sub_path` mount.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#configmapvolumesource-v1-core).
#[resource(upstream = "core/v1.ConfigMapVolumeSource")]
pub struct ConfigMapVolumeSource {
    /// The ConfigMap, in the pod's namespace.
    #[k8s(tag = (1, 1), omit_zero)] pub name: Option<String>,
    /// Only these keys, at these paths. Unset gives every key a file of its name.
    #[k8s(tag = 2, atomic)] pub items: Option<Vec<KeyToPath>>,
    /// The files' permission bits, up to `0o777`. Defaults to `0o644`.
    #[k8s(tag = 3)] pub default_mode: Option<i32>,
    /// Lets the pod start without the ConfigMap, or without keys that `items` names.
    #[k8s(tag = 4)] pub optional: Option<bool>,
}

/// A program that a pod runs. In an existing Pod little can change but `image`, and `resources` through `resize`.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#container-v1-core).
#[resource(upstream = "core/v1.Container")]
pub struct Container {
    /// A DNS label, unique among all the pod's containers.
    #[k8s(tag = 1, required)] pub name: Option<String>,
    /// The image to run, such as `nginx:1.27`. A template may leave it out, but a Pod may not.
    #[k8s(tag = 2, omit_zero)] pub image: Option<String>,
    /// Replaces the image's `ENTRYPOINT`. No shell is involved, but `$(NAME)` gives an environment variable.
    #[k8s(tag = 3, atomic)] pub command: Option<Vec<String>>,
    /// Replaces the image's `CMD`. No shell is involved, but `$(NAME)` gives an environment variable.
    #[k8s(tag = 4, atomic)] pub args: Option<Vec<String>>,
    /// Where the program starts. Unset leaves it to the image and the runtime.
    #[k8s(tag = 5, omit_zero)] pub working_dir: Option<String>,
    /// Names and describes ports. Those that are not listed can be reached all the same.
    #[k8s(tag = 6, list_keys(container_port, protocol))] pub ports: Option<Vec<ContainerPort>>,
    /// Takes variables from whole ConfigMaps and Secrets. Later sources override earlier ones, and `env` overrides all.
    #[k8s(tag = 19, atomic)] pub env_from: Option<Vec<EnvFromSource>>,
    /// Environment variables, which are read once as the container starts.
    #[k8s(tag = 7, list_keys(name))] pub env: Option<Vec<EnvVar>>,
    /// The CPU, memory and other resources that it asks for and may use.
    #[k8s(tag = 8)] pub resources: Option<ResourceRequirements>,
    /// For each resource, whether resizing it restarts the container.
    #[k8s(tag = 23, atomic, gate = "InPlacePodVerticalScaling")] pub resize_policy: Option<Vec<ContainerResizePolicy>>,
    /// Overrides the pod's restart policy. `Always` makes an init container a sidecar, which keeps running beside the others.
    #[k8s(tag = 24, value)] pub restart_policy: Option<ContainerRestartPolicy>,
    /// Up to 20 exceptions to `restart_policy` by exit code, of which the first match counts.
    #[k8s(tag = 25, atomic, since = "1.34", gate = "ContainerRestartRules")] pub restart_policy_rules: Option<Vec<ContainerRestartRule>>,
    /// Where the pod's volumes appear in its file system.
    #[k8s(tag = 9, list_keys(mount_path))] pub volume_mounts: Option<Vec<VolumeMount>>,
    /// Where the pod's block volumes appear as devices.
    #[k8s(tag = 21, list_keys(device_path))] pub volume_devices: Option<Vec<VolumeDevice>>,
    /// A repeated check. When it fails, the container is killed, and then its restart policy applies.
    #[k8s(tag = 10)] pub liveness_probe: Option<Box<Probe>>,
    /// A repeated check. While it fails, the pod is not ready and Services send it no traffic.
    #[k8s(tag = 11)] pub readiness_probe: Option<Box<Probe>>,
    /// A check that holds the other probes off until it first passes. When it fails, the container is killed.
    #[k8s(tag = 22)] pub startup_probe: Option<Box<Probe>>,
    /// Hooks that run after it starts and before it is stopped.
    #[k8s(tag = 12)] pub lifecycle: Option<Box<Lifecycle>>,
    /// A file in which the program can leave a last message for its status. Defaults to `/dev/termination-log`.
    #[k8s(tag = 13, omit_zero)] pub termination_message_path: Option<String>,
    /// Whether the log stands in for a failed container's missing last message. Defaults to `File`.
    #[k8s(tag = 20, omit_zero, value)] pub termination_message_policy: Option<TerminationMessagePolicy>,
    /// When to fetch the image. Defaults to `Always` for the tag `latest` or an image with neither tag nor digest, and otherwise to `IfNotPresent`.
    #[k8s(tag = 14, omit_zero, value)] pub image_pull_policy: Option<PullPolicy>,
    /// Its user and privileges. What is set here overrides the pod's.
    #[k8s(tag = 15)] pub security_context: Option<Box<SecurityContext>>,
    /// Keeps standard input open, so that you can attach to it. Otherwise reads end at once.
    #[k8s(tag = 16, omit_zero)] pub stdin: Option<bool>,
    /// Closes standard input when the first attached client leaves.
    #[k8s(tag = 17, omit_zero)] pub stdin_once: Option<bool>,
    /// Gives it a terminal. Set `stdin` too.
    #[k8s(tag = 18, omit_zero)] pub tty: Option<bool>,
}

/// Ties one container's extended resource to a request in a generated ResourceClaim.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#containerextendedresourcerequest-v1-core). Since Kubernetes 1.34.
#[resource(upstream = "core/v1.ContainerExtendedResourceRequest")]
pub struct ContainerExtendedResourceRequest {
    /// The container that asks.
    #[k8s(tag = 1, required)] pub container_name: Option<String>,
    /// The extended resource that it asks for.
    #[k8s(tag = 2, required)] pub resource_name: Option<String>,
    /// The request in the claim that provides it.
    #[k8s(tag = 3, required)] pub request_name: Option<String>,
}

/// An image that a node has on disk.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#containerimage-v1-core).
#[resource(upstream = "core/v1.ContainerImage")]
pub struct ContainerImage {
    /// The tags and digests by which it is known.
    #[k8s(tag = 1, atomic)] pub names: Option<Vec<String>>,
    /// How large it is.
    #[k8s(tag = 2, omit_zero)] pub size_bytes: Option<i64>,
}

/// A port on which a container listens.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#containerport-v1-core).
#[resource(upstream = "core/v1.ContainerPort")]
pub struct ContainerPort {
    /// Lets Services and probes refer to the port. It has at most 15 lower-case letters, digits and hyphens.
    #[k8s(tag = 1, omit_zero)] pub name: Option<String>,
    /// Also opens the port on the node, under this number. With `host_network` it must equal `container_port`.
    #[k8s(tag = 2, omit_zero)] pub host_port: Option<i32>,
    /// The number, from 1 to 65535.
    #[k8s(tag = 3, required)] pub container_port: Option<i32>,
    /// The transport. Defaults to `TCP`.
    #[k8s(tag = 4, omit_zero, value, default = "TCP")] pub protocol: Option<Protocol>,
    /// The node's address on which `host_port` is opened.
    #[k8s(tag = 5, rename = "hostIP", omit_zero)] pub host_ip: Option<String>,
}

/// Whether resizing one resource restarts a container.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#containerresizepolicy-v1-core).
#[resource(upstream = "core/v1.ContainerResizePolicy")]
pub struct ContainerResizePolicy {
    /// `cpu` or `memory`.
    #[k8s(tag = 1, required)] pub resource_name: Option<String>,
    /// Whether the new amount needs a restart.
    #[k8s(tag = 2, value, required)] pub restart_policy: Option<ResourceResizeRestartPolicy>,
}

/// When one container is started again, whatever its pod says.
#[resource(open)]
pub enum ContainerRestartPolicy {
    /// It restarts whatever its exit code.
    Always,
    /// It stays ended.
    #[k8s(since = "1.34")] Never,
    /// It restarts unless its exit code is 0.
    #[k8s(since = "1.34")] OnFailure,
}

/// An exception to a container's restart policy.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#containerrestartrule-v1-core). Since Kubernetes 1.34.
#[resource(upstream = "core/v1.ContainerRestartRule")]
pub struct ContainerRestartRule {
    /// What to do when the rule matches.
    #[k8s(tag = 1, omit_zero, value, required)] pub action: Option<ContainerRestartRuleAction>,
    /// The exit codes that it matches.
    #[k8s(tag = 2)] pub exit_codes: Option<Box<ContainerRestartRuleOnExitCodes>>,
}

/// What a restart rule does.
///
/// Since Kubernetes 1.34.
#[resource(open)]
pub enum ContainerRestartRuleAction {
    /// Starts the container again.
    Restart,
    /// Starts all the pod's containers again.
    #[k8s(since = "1.35")] RestartAllContainers,
}

/// The exit codes that a restart rule matches.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#containerrestartruleonexitcodes-v1-core). Since Kubernetes 1.34.
#[resource(upstream = "core/v1.ContainerRestartRuleOnExitCodes")]
pub struct ContainerRestartRuleOnExitCodes {
    /// Whether to match the listed codes, or the others.
    #[k8s(tag = 1, omit_zero, value, required)] pub operator: Option<ContainerRestartRuleOnExitCodesOperator>,
    /// Up to 255 exit codes.
    #[k8s(tag = 2, set)] pub values: Option<Vec<i32>>,
}

/// How an exit code is compared with a list.
///
/// Since Kubernetes 1.34.
#[resource(open)]
pub enum ContainerRestartRuleOnExitCodesOperator {
    /// The code is in the list.
    In,
    /// The code is not in the list.
    NotIn,
}

/// What a container is doing. Look for the one field that is set; with none, it is waiting.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#containerstate-v1-core).
#[resource(upstream = "core/v1.ContainerState")]
pub struct ContainerState {
    /// It has yet to start, or to start again.
    #[k8s(tag = 1)] pub waiting: Option<Box<ContainerStateWaiting>>,
    /// It is running.
    #[k8s(tag = 2)] pub running: Option<Box<ContainerStateRunning>>,
    /// It has ended.
    #[k8s(tag = 3)] pub terminated: Option<Box<ContainerStateTerminated>>,
}

/// A container that is running.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#containerstaterunning-v1-core).
#[resource(upstream = "core/v1.ContainerStateRunning")]
pub struct ContainerStateRunning {
    /// When this run began.
    #[k8s(tag = 1, omit_zero)] pub started_at: Option<Time>,
}

/// A container that has ended.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#containerstateterminated-v1-core).
#[resource(upstream = "core/v1.ContainerStateTerminated")]
pub struct ContainerStateTerminated {
    /// The program's exit code. 137 usually means that it was killed.
    #[k8s(tag = 1, required)] pub exit_code: Option<i32>,
    /// The signal that ended it, if that was reported.
    #[k8s(tag = 2, omit_zero)] pub signal: Option<i32>,
    /// One word, such as `Completed`, `Error` or `OOMKilled`.
    #[k8s(tag = 3, omit_zero)] pub reason: Option<String>,
    /// What the program left at its `termination_message_path`, or other detail.
    #[k8s(tag = 4, omit_zero)] pub message: Option<String>,
    /// When the run began.
    #[k8s(tag = 5, omit_zero)] pub started_at: Option<Time>,
    /// When it ended.
    #[k8s(tag = 6, omit_zero)] pub finished_at: Option<Time>,
    /// The runtime's id for that run, such as `containerd://ID`.
    #[k8s(tag = 7, rename = "containerID", omit_zero)] pub container_id: Option<String>,
}

/// A container that is not running yet.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#containerstatewaiting-v1-core).
#[resource(upstream = "core/v1.ContainerStateWaiting")]
pub struct ContainerStateWaiting {
    /// One word, such as `ContainerCreating`, `ImagePullBackOff` or `CrashLoopBackOff`.
    #[k8s(tag = 1, omit_zero)] pub reason: Option<String>,
    /// More detail, for people.
    #[k8s(tag = 2, omit_zero)] pub message: Option<String>,
}

/// What the kubelet reports of one container.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#containerstatus-v1-core).
#[resource(upstream = "core/v1.ContainerStatus")]
pub struct ContainerStatus {
    /// The container's name in the pod's spec.
    #[k8s(tag = 1, required)] pub name: Option<String>,
    /// What it is doing now.
    #[k8s(tag = 2)] pub state: Option<ContainerState>,
    /// How its previous run ended, if it had one.
    #[k8s(tag = 3)] pub last_state: Option<ContainerState>,
    /// Whether it passes its readiness probe. Without a probe, it is ready once it has started.
    #[k8s(tag = 4, required)] pub ready: Option<bool>,
    /// How often it was restarted. A reboot of the node can reset this.
    #[k8s(tag = 5, required)] pub restart_count: Option<i32>,
    /// The image that it runs, as the runtime names it, which may differ from the spec.
    #[k8s(tag = 6, required)] pub image: Option<String>,
    /// The exact image, usually with its digest.
    #[k8s(tag = 7, rename = "imageID", required)] pub image_id: Option<String>,
    /// The runtime's id for it, such as `containerd://ID`.
    #[k8s(tag = 8, rename = "containerID", omit_zero)] pub container_id: Option<String>,
    /// Whether its `post_start` hook has finished and its startup probe has passed.
    #[k8s(tag = 9)] pub started: Option<bool>,
    /// The requests that the node has set aside for it.
    #[k8s(tag = 10)] pub allocated_resources: Option<Map<Quantity>>,
    /// The requests and limits in force, which lag behind the spec during a resize.
    #[k8s(tag = 11, gate = "InPlacePodVerticalScaling")] pub resources: Option<Box<ResourceRequirements>>,
    /// How its volumes were in fact mounted.
    #[k8s(tag = 12, list_keys(mount_path))] pub volume_mounts: Option<Vec<VolumeMountStatus>>,
    /// The user and groups with which it started.
    #[k8s(tag = 13, gate = "SupplementalGroupsPolicy")] pub user: Option<Box<ContainerUser>>,
    /// The health of its devices.
    #[k8s(tag = 14, list_keys(name), gate = "ResourceHealthStatus")] pub allocated_resources_status: Option<Vec<ResourceStatus>>,
    /// The signal that will be sent to stop it.
    #[k8s(tag = 15, value, gate = "ContainerStopSignals")] pub stop_signal: Option<Signal>,
}

/// Who a container's first process started as.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#containeruser-v1-core).
#[resource(upstream = "core/v1.ContainerUser")]
pub struct ContainerUser {
    /// Its ids on Linux.
    #[k8s(tag = 1)] pub linux: Option<Box<LinuxContainerUser>>,
}

/// Where a pod's DNS settings come from.
#[resource(open)]
pub enum DNSPolicy {
    /// The cluster's DNS, even for a pod with `host_network`.
    ClusterFirstWithHostNet,
    /// The cluster's DNS, but the node's settings for a pod with `host_network`.
    ClusterFirst,
    /// The node's settings, so the names of Services usually do not resolve.
    Default,
    /// Only the pod's own `dns_config`.
    None,
}

/// Where a daemon on a node listens.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#daemonendpoint-v1-core).
#[resource(upstream = "core/v1.DaemonEndpoint")]
pub struct DaemonEndpoint {
    /// The port's number.
    #[k8s(tag = 1, rename = "Port", required)] pub port: Option<i32>,
}

/// Facts about the pod as files in a projected volume.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#downwardapiprojection-v1-core).
#[resource(upstream = "core/v1.DownwardAPIProjection")]
pub struct DownwardAPIProjection {
    /// The files to make.
    #[k8s(tag = 1, atomic)] pub items: Option<Vec<DownwardAPIVolumeFile>>,
}

/// One file with a fact about the pod. Set either `field_ref` or `resource_field_ref`.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#downwardapivolumefile-v1-core).
#[resource(upstream = "core/v1.DownwardAPIVolumeFile")]
pub struct DownwardAPIVolumeFile {
    /// The file's path within the volume, without `..`.
    #[k8s(tag = 1, required)] pub path: Option<String>,
    /// The pod's name, namespace, uid, labels or annotations.
    #[k8s(tag = 2)] pub field_ref: Option<Box<ObjectFieldSelector>>,
    /// A request or limit of one of its containers.
    #[k8s(tag = 3)] pub resource_field_ref: Option<Box<ResourceFieldSelector>>,
    /// The file's permission bits, up to `0o777`. Unset means the volume's `default_mode`.
    #[k8s(tag = 4)] pub mode: Option<i32>,
}

/// Facts about the pod itself, as files.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#downwardapivolumesource-v1-core).
#[resource(upstream = "core/v1.DownwardAPIVolumeSource")]
pub struct DownwardAPIVolumeSource {
    /// The files to make.
    #[k8s(tag = 1, atomic)] pub items: Option<Vec<DownwardAPIVolumeFile>>,
    /// The files' permission bits, up to `0o777`. Defaults to `0o644`.
    #[k8s(tag = 2)] pub default_mode: Option<i32>,
}

/// A scratch directory. It outlives restarts of containers, but not the pod.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#emptydirvolumesource-v1-core).
#[resource(upstream = "core/v1.EmptyDirVolumeSource")]
pub struct EmptyDirVolumeSource {
    /// What holds it. Unset means the node's disk, and `Memory` counts towards the memory limits.
    #[k8s(tag = 1, omit_zero, value)] pub medium: Option<StorageMedium>,
    /// How much it may hold. On disk, a pod that goes over is evicted.
    #[k8s(tag = 2)] pub size_limit: Option<Quantity>,
}

/// One backend in the deprecated Endpoints API.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#endpointaddress-v1-core).
#[resource(atomic, upstream = "core/v1.EndpointAddress")]
pub struct EndpointAddress {
    /// Its address, which cannot be loopback or link-local.
    #[k8s(tag = 1, required)] pub ip: Option<String>,
    /// Its own DNS label under a headless Service.
    #[k8s(tag = 3, omit_zero)] pub hostname: Option<String>,
    /// The node that it runs on.
    #[k8s(tag = 4)] pub node_name: Option<String>,
    /// The object behind it, usually a Pod.
    #[k8s(tag = 2)] pub target_ref: Option<Box<ObjectReference>>,
}

/// One port in the deprecated Endpoints API.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#endpointport-v1-core).
#[resource(atomic, upstream = "core/v1.EndpointPort")]
pub struct EndpointPort {
    /// The name of the Service's port that it serves. A lone port needs none.
    #[k8s(tag = 1, omit_zero)] pub name: Option<String>,
    /// The number on the backends.
    #[k8s(tag = 2, required)] pub port: Option<i32>,
    /// The transport. Defaults to `TCP`.
    #[k8s(tag = 3, omit_zero, value)] pub protocol: Option<Protocol>,
    /// A hint at what is spoken there, such as `http` or `kubernetes.io/h2c`.
    #[k8s(tag = 4)] pub app_protocol: Option<String>,
}

/// Backends that all have the same ports, in the deprecated Endpoints API.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#endpointsubset-v1-core).
#[resource(upstream = "core/v1.EndpointSubset")]
pub struct EndpointSubset {
    /// Those that are ready for traffic.
    #[k8s(tag = 1, atomic)] pub addresses: Option<Vec<EndpointAddress>>,
    /// Those that are not.
    #[k8s(tag = 2, atomic)] pub not_ready_addresses: Option<Vec<EndpointAddress>>,
    /// The ports that each has.
    #[k8s(tag = 3, atomic)] pub ports: Option<Vec<EndpointPort>>,
}

/// The backends of the Service of the same name. Deprecated: it can be incomplete, so read EndpointSlices.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#endpoints-v1-core).
#[resource(api = "v1", plural = "endpoints", namespaced, handle = CoreV1, feature = "core", upstream = "core/v1.Endpoints")]
pub struct Endpoints {
    /// Its name, labels, version and the rest of what every object has.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// The backends, grouped by the ports that they have.
    #[k8s(tag = 2, atomic)] pub subsets: Option<Vec<EndpointSubset>>,
}

/// A list of [`Endpoints`].
pub type EndpointsList = List<Endpoints>;

/// A source of many environment variables. Set one of the two references.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#envfromsource-v1-core).
#[resource(upstream = "core/v1.EnvFromSource")]
pub struct EnvFromSource {
    /// Put before each key to make the variable's name.
    #[k8s(tag = 1, omit_zero)] pub prefix: Option<String>,
    /// A ConfigMap to take them from.
    #[k8s(tag = 2)] pub config_map_ref: Option<Box<ConfigMapEnvSource>>,
    /// A Secret to take them from.
    #[k8s(tag = 3)] pub secret_ref: Option<Box<SecretEnvSource>>,
}

/// One environment variable of a container.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#envvar-v1-core).
#[resource(upstream = "core/v1.EnvVar")]
pub struct EnvVar {
    /// The variable's name, which cannot contain `=`.
    #[k8s(tag = 1, required)] pub name: Option<String>,
    /// Its text. `$(NAME)` gives an earlier variable, and `$$` gives one `$`.
    #[k8s(tag = 2, omit_zero)] pub value: Option<String>,
    /// Takes the text from elsewhere, in place of `value`.
    #[k8s(tag = 3)] pub value_from: Option<Box<EnvVarSource>>,
}

/// Where a variable's value comes from. Set exactly one field.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#envvarsource-v1-core).
#[resource(upstream = "core/v1.EnvVarSource")]
pub struct EnvVarSource {
    /// A field of the pod, such as `metadata.name`, `spec.nodeName` or `status.podIP`.
    #[k8s(tag = 1)] pub field_ref: Option<Box<ObjectFieldSelector>>,
    /// A request or limit of a container.
    #[k8s(tag = 2)] pub resource_field_ref: Option<Box<ResourceFieldSelector>>,
    /// A value in a ConfigMap.
    #[k8s(tag = 3)] pub config_map_key_ref: Option<Box<ConfigMapKeySelector>>,
    /// A value in a Secret.
    #[k8s(tag = 4)] pub secret_key_ref: Option<Box<SecretKeySelector>>,
    /// A value in a file of variables, in one of the pod's volumes.
    #[k8s(tag = 5, since = "1.34", gate = "EnvFiles")] pub file_key_ref: Option<Box<FileKeySelector>>,
}

/// A container that is added to a running pod, for debugging. It is never restarted, and cannot be changed or removed.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#ephemeralcontainer-v1-core).
#[resource(upstream = "core/v1.EphemeralContainer")]
pub struct EphemeralContainer {
    /// A DNS label, unique among all the pod's containers.
    #[k8s(tag = (1, 1), required)] pub name: Option<String>,
    /// The image to run, such as `busybox:1.36`.
    #[k8s(tag = (1, 2), omit_zero)] pub image: Option<String>,
    /// Replaces the image's `ENTRYPOINT`. No shell is involved, but `$(NAME)` gives an environment variable.
    #[k8s(tag = (1, 3), atomic)] pub command: Option<Vec<String>>,
    /// Replaces the image's `CMD`. No shell is involved, but `$(NAME)` gives an environment variable.
    #[k8s(tag = (1, 4), atomic)] pub args: Option<Vec<String>>,
    /// Where the program starts. Unset leaves it to the image and the runtime.
    #[k8s(tag = (1, 5), omit_zero)] pub working_dir: Option<String>,
    /// Not allowed here.
    #[k8s(tag = (1, 6), list_keys(container_port, protocol))] pub ports: Option<Vec<ContainerPort>>,
    /// Takes variables from whole ConfigMaps and Secrets. Later sources override earlier ones, and `env` overrides all.
    #[k8s(tag = (1, 19), atomic)] pub env_from: Option<Vec<EnvFromSource>>,
    /// Environment variables, which are read once as the container starts.
    #[k8s(tag = (1, 7), list_keys(name))] pub env: Option<Vec<EnvVar>>,
    /// Not allowed here. It lives on what the pod has to spare.
    #[k8s(tag = (1, 8))] pub resources: Option<ResourceRequirements>,
    /// Not allowed here.
    #[k8s(tag = (1, 23), atomic, gate = "InPlacePodVerticalScaling")] pub resize_policy: Option<Vec<ContainerResizePolicy>>,
    /// Not allowed here.
    #[k8s(tag = (1, 24), value)] pub restart_policy: Option<ContainerRestartPolicy>,
    /// Not allowed here.
    #[k8s(tag = (1, 25), atomic, since = "1.34", gate = "ContainerRestartRules")] pub restart_policy_rules: Option<Vec<ContainerRestartRule>>,
    /// Where the pod's volumes appear in its file system. Sub-paths are not allowed.
    #[k8s(tag = (1, 9), list_keys(mount_path))] pub volume_mounts: Option<Vec<VolumeMount>>,
    /// Where the pod's block volumes appear as devices.
    #[k8s(tag = (1, 21), list_keys(device_path))] pub volume_devices: Option<Vec<VolumeDevice>>,
    /// Not allowed here.
    #[k8s(tag = (1, 10))] pub liveness_probe: Option<Box<Probe>>,
    /// Not allowed here.
    #[k8s(tag = (1, 11))] pub readiness_probe: Option<Box<Probe>>,
    /// Not allowed here.
    #[k8s(tag = (1, 22))] pub startup_probe: Option<Box<Probe>>,
    /// Not allowed here.
    #[k8s(tag = (1, 12))] pub lifecycle: Option<Box<Lifecycle>>,
    /// A file in which the program can leave a last message for its status. Defaults to `/dev/termination-log`.
    #[k8s(tag = (1, 13), omit_zero)] pub termination_message_path: Option<String>,
    /// Whether the log stands in for a failed container's missing last message. Defaults to `File`.
    #[k8s(tag = (1, 20), omit_zero, value)] pub termination_message_policy: Option<TerminationMessagePolicy>,
    /// When to fetch the image. Defaults to `Always` for the tag `latest` or an image with neither tag nor digest, and otherwise to `IfNotPresent`.
    #[k8s(tag = (1, 14), omit_zero, value)] pub image_pull_policy: Option<PullPolicy>,
    /// Its user and privileges. What is set here overrides the pod's.
    #[k8s(tag = (1, 15))] pub security_context: Option<Box<SecurityContext>>,
    /// Keeps standard input open, so that you can attach to it. Otherwise reads end at once.
    #[k8s(tag = (1, 16), omit_zero)] pub stdin: Option<bool>,
    /// Closes standard input when the first attached client leaves.
    #[k8s(tag = (1, 17), omit_zero)] pub stdin_once: Option<bool>,
    /// Gives it a terminal. Set `stdin` too.
    #[k8s(tag = (1, 18), omit_zero)] pub tty: Option<bool>,
    /// A container whose namespaces it joins, so that it sees that one's processes.
    #[k8s(tag = 2, omit_zero)] pub target_container_name: Option<String>,
}

/// A volume from a claim that is made for the pod, and deleted with it.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#ephemeralvolumesource-v1-core).
#[resource(upstream = "core/v1.EphemeralVolumeSource")]
pub struct EphemeralVolumeSource {
    /// The claim to make, which is named `POD-VOLUME`. It must be set.
    #[k8s(tag = 1)] pub volume_claim_template: Option<Box<PersistentVolumeClaimTemplate>>,
}

/// A report of something that happened to an object. The server soon deletes it, usually after an hour.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#event-v1-core).
#[resource(api = "v1", plural = "events", namespaced, handle = CoreV1, feature = "core", upstream = "core/v1.Event")]
pub struct Event {
    /// Its name, labels, version and the rest of what every object has.
    #[k8s(tag = 1, required)] pub metadata: ObjectMeta,
    /// What it is about.
    #[k8s(tag = 2, required)] pub involved_object: Option<ObjectReference>,
    /// One word for what happened, such as `FailedScheduling`.
    #[k8s(tag = 3, omit_zero)] pub reason: Option<String>,
    /// The same for people.
    #[k8s(tag = 4, omit_zero)] pub message: Option<String>,
    /// Who reported it, in the older form of `reporting_component` and `reporting_instance`.
    #[k8s(tag = 5)] pub source: Option<EventSource>,
    /// When it first happened. Newer reporters set `event_time` instead.
    #[k8s(tag = 6, omit_zero)] pub first_timestamp: Option<Time>,
    /// When it last happened. Newer reporters set `series` instead.
    #[k8s(tag = 7, omit_zero)] pub last_timestamp: Option<Time>,
    /// How often it happened. Newer reporters set `series` instead.
    #[k8s(tag = 8, omit_zero)] pub count: Option<i32>,
    /// `Normal` or `Warning`, so far.
    #[k8s(tag = 9, omit_zero)] pub type_: Option<String>,
    /// When it first happened, to the microsecond.
    #[k8s(tag = 10, omit_zero)] pub event_time: Option<MicroTime>,
    /// How often and how lately it recurred. A one-off event has none.
    #[k8s(tag = 11)] pub series: Option<Box<EventSeries>>,
    /// What the reporter did or tried, such as `Binding`.
    #[k8s(tag = 12, omit_zero)] pub action: Option<String>,
    /// A second object that was involved.
    #[k8s(tag = 13)] pub related: Option<Box<ObjectReference>>,
    /// The controller that reported it, such as `acme.io/operator`.
    #[k8s(tag = 14)] pub reporting_component: Option<String>,
    /// Which copy of that controller.
    #[k8s(tag = 15)] pub reporting_instance: Option<String>,
}

/// A list of [`Event`].
pub type EventList = List<Event>;

/// The repeats of an event.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#eventseries-v1-core).
#[resource(upstream = "core/v1.EventSeries")]
pub struct EventSeries {
    /// How often it has happened, as of the last update.
    #[k8s(tag = 1, omit_zero)] pub count: Option<i32>,
    /// When it last happened, as of the last update.
    #[k8s(tag = 2, omit_zero)] pub last_observed_time: Option<MicroTime>,
}

/// Who reported an event.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#eventsource-v1-core).
#[resource(upstream = "core/v1.EventSource")]
pub struct EventSource {
    /// The program, such as `kubelet`.
    #[k8s(tag = 1, omit_zero)] pub component: Option<String>,
    /// The node that it runs on.
    #[k8s(tag = 2, omit_zero)] pub host: Option<String>,
}

/// A command that is run inside the container. Exit code 0 is success.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#execaction-v1-core).
#[resource(upstream = "core/v1.ExecAction")]
pub struct ExecAction {
    /// The program and its arguments. No shell is involved.
    #[k8s(tag = 1, atomic)] pub command: Option<Vec<String>>,
}

/// A Fibre Channel disk.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#fcvolumesource-v1-core).
#[resource(upstream = "core/v1.FCVolumeSource")]
pub struct FCVolumeSource {
    /// The targets' worldwide names. Set either these and `lun`, or `wwids`.
    #[k8s(tag = 1, rename = "targetWWNs", atomic)] pub target_wwns: Option<Vec<String>>,
    /// The logical unit's number on those targets.
    #[k8s(tag = 2)] pub lun: Option<i32>,
    /// The disk's file system, such as `ext4` or `xfs`.
    #[k8s(tag = 3, omit_zero)] pub fs_type: Option<String>,
    /// Makes every mount of the volume read-only.
    #[k8s(tag = 4, omit_zero)] pub read_only: Option<bool>,
    /// The disk's worldwide identifiers, in place of `target_wwns` and `lun`.
    #[k8s(tag = 5, atomic)] pub wwids: Option<Vec<String>>,
}

/// One value in a file of variables.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#filekeyselector-v1-core). Since Kubernetes 1.34.
#[resource(atomic, upstream = "core/v1.FileKeySelector")]
pub struct FileKeySelector {
    /// The pod's volume that holds the file.
    #[k8s(tag = 1, required)] pub volume_name: Option<String>,
    /// The file's path within the volume, without `..`.
    #[k8s(tag = 2, required)] pub path: Option<String>,
    /// The variable to take from the file.
    #[k8s(tag = 3, required)] pub key: Option<String>,
    /// Lets the container start without the file or the key.
    #[k8s(tag = 4)] pub optional: Option<bool>,
}

/// A volume that a program on the node mounts. Deprecated: use a CSI driver.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#flexpersistentvolumesource-v1-core).
#[resource(upstream = "core/v1.FlexPersistentVolumeSource")]
pub struct FlexPersistentVolumeSource {
    /// The program's name, as `VENDOR/DRIVER`.
    #[k8s(tag = 1, required)] pub driver: Option<String>,
    /// The file system, such as `ext4`. Unset leaves it to the driver.
    #[k8s(tag = 2, omit_zero)] pub fs_type: Option<String>,
    /// A Secret whose values are passed to the driver.
    #[k8s(tag = 3)] pub secret_ref: Option<Box<SecretReference>>,
    /// Makes every mount of the volume read-only.
    #[k8s(tag = 4, omit_zero)] pub read_only: Option<bool>,
    /// Further settings for the driver.
    #[k8s(tag = 5)] pub options: Option<Map<String>>,
}

/// A volume that a program on the node mounts. Deprecated: use a CSI driver.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#flexvolumesource-v1-core).
#[resource(upstream = "core/v1.FlexVolumeSource")]
pub struct FlexVolumeSource {
    /// The program's name, as `VENDOR/DRIVER`.
    #[k8s(tag = 1, required)] pub driver: Option<String>,
    /// The file system, such as `ext4`. Unset leaves it to the driver.
    #[k8s(tag = 2, omit_zero)] pub fs_type: Option<String>,
    /// A Secret whose values are passed to the driver.
    #[k8s(tag = 3)] pub secret_ref: Option<Box<LocalObjectReference>>,
    /// Makes every mount of the volume read-only.
    #[k8s(tag = 4, omit_zero)] pub read_only: Option<bool>,
    /// Further settings for the driver.
    #[k8s(tag = 5)] pub options: Option<Map<String>>,
}

/// A Flocker dataset. Kubernetes no longer mounts these.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#flockervolumesource-v1-core).
#[resource(upstream = "core/v1.FlockerVolumeSource")]
pub struct FlockerVolumeSource {
    /// The dataset, by name. Set either this or `dataset_uuid`.
    #[k8s(tag = 1, omit_zero)] pub dataset_name: Option<String>,
    /// The dataset, by id.
    #[k8s(tag = 2, rename = "datasetUUID", omit_zero)] pub dataset_uuid: Option<String>,
}

/// An existing Google Compute Engine disk. Deprecated: the driver `pd.csi.storage.gke.io` now mounts these.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#gcepersistentdiskvolumesource-v1-core).
#[resource(upstream = "core/v1.GCEPersistentDiskVolumeSource")]
pub struct GCEPersistentDiskVolumeSource {
    /// The disk's name at Google.
    #[k8s(tag = 1, required)] pub pd_name: Option<String>,
    /// The disk's file system, such as `ext4` or `xfs`.
    #[k8s(tag = 2, omit_zero)] pub fs_type: Option<String>,
    /// Which partition to mount, counting from 1. Unset means the whole disk.
    #[k8s(tag = 3, omit_zero)] pub partition: Option<i32>,
    /// Makes every mount of the volume read-only.
    #[k8s(tag = 4, omit_zero)] pub read_only: Option<bool>,
}

/// A call of gRPC's standard health check.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#grpcaction-v1-core).
#[resource(upstream = "core/v1.GRPCAction")]
pub struct GRPCAction {
    /// The port's number. A name is not allowed.
    #[k8s(tag = 1, required)] pub port: Option<i32>,
    /// The service to ask about. Defaults to `""`, which by convention is the whole server.
    #[k8s(tag = 2)] pub service: Option<String>,
}

/// A clone of a git repository. Deprecated: clone into an `empty_dir` from an init container.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#gitrepovolumesource-v1-core).
#[resource(upstream = "core/v1.GitRepoVolumeSource")]
pub struct GitRepoVolumeSource {
    /// The URL to clone.
    #[k8s(tag = 1, required)] pub repository: Option<String>,
    /// The commit to check out.
    #[k8s(tag = 2, omit_zero)] pub revision: Option<String>,
    /// Where in the volume to clone, without `..`. With `.` the volume itself is the clone.
    #[k8s(tag = 3, omit_zero)] pub directory: Option<String>,
}

/// A GlusterFS volume. Kubernetes no longer mounts these.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#glusterfspersistentvolumesource-v1-core).
#[resource(upstream = "core/v1.GlusterfsPersistentVolumeSource")]
pub struct GlusterfsPersistentVolumeSource {
    /// The Endpoints object that lists the Gluster servers.
    #[k8s(tag = 1, required)] pub endpoints: Option<String>,
    /// The Gluster volume to mount.
    #[k8s(tag = 2, required)] pub path: Option<String>,
    /// Makes every mount of the volume read-only.
    #[k8s(tag = 3, omit_zero)] pub read_only: Option<bool>,
    /// The namespace of `endpoints`. Unset means that of the bound claim.
    #[k8s(tag = 4)] pub endpoints_namespace: Option<String>,
}

/// A GlusterFS volume. Kubernetes no longer mounts these.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#glusterfsvolumesource-v1-core).
#[resource(upstream = "core/v1.GlusterfsVolumeSource")]
pub struct GlusterfsVolumeSource {
    /// The Endpoints object that lists the Gluster servers.
    #[k8s(tag = 1, required)] pub endpoints: Option<String>,
    /// The Gluster volume to mount.
    #[k8s(tag = 2, required)] pub path: Option<String>,
    /// Makes every mount of the volume read-only.
    #[k8s(tag = 3, omit_zero)] pub read_only: Option<bool>,
}

/// An HTTP request that the kubelet sends. For a probe, a status from 200 to 399 is success.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#httpgetaction-v1-core).
#[resource(upstream = "core/v1.HTTPGetAction")]
pub struct HTTPGetAction {
    /// The URL's path. Defaults to `/`.
    #[k8s(tag = 1, omit_zero)] pub path: Option<String>,
    /// The port, by number or by its name in the container.
    #[k8s(tag = 2, required)] pub port: Option<IntOrString>,
    /// Where to connect. Unset means the pod's address.
    #[k8s(tag = 3, omit_zero)] pub host: Option<String>,
    /// Whether to use TLS, in which case the certificate is not checked. Defaults to `HTTP`.
    #[k8s(tag = 4, omit_zero, value)] pub scheme: Option<URIScheme>,
    /// Headers to send. A name may be repeated.
    #[k8s(tag = 5, atomic)] pub http_headers: Option<Vec<HTTPHeader>>,
}

/// A header of a probe's or a hook's request.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#httpheader-v1-core).
#[resource(upstream = "core/v1.HTTPHeader")]
pub struct HTTPHeader {
    /// Its name, in any case.
    #[k8s(tag = 1, required)] pub name: Option<String>,
    /// Its value.
    #[k8s(tag = 2, required)] pub value: Option<String>,
}

/// A line to add to a pod's `/etc/hosts`.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#hostalias-v1-core).
#[resource(upstream = "core/v1.HostAlias")]
pub struct HostAlias {
    /// The address.
    #[k8s(tag = 1, required)] pub ip: Option<String>,
    /// The names that should resolve to it.
    #[k8s(tag = 2, atomic)] pub hostnames: Option<Vec<String>>,
}

/// One address of the node that a pod runs on.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#hostip-v1-core).
#[resource(upstream = "core/v1.HostIP")]
pub struct HostIP {
    /// An IPv4 or IPv6 address.
    #[k8s(tag = 1, required)] pub ip: Option<String>,
}

/// What must be at a host path before it is mounted.
#[resource(open)]
pub enum HostPathType {
    /// Nothing is checked.
    #[k8s(rename = "")] Unset,
    /// A directory, which is made with mode `0o755` if nothing is there.
    DirectoryOrCreate,
    /// A directory.
    Directory,
    /// A file, which is made with mode `0o644` if nothing is there. Its parent must exist.
    FileOrCreate,
    /// A file.
    File,
    /// A Unix socket.
    Socket,
    /// A character device.
    CharDevice,
    /// A block device.
    BlockDevice,
}

/// A file or directory of the node itself. It can give a pod control of the node.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#hostpathvolumesource-v1-core).
#[resource(upstream = "core/v1.HostPathVolumeSource")]
pub struct HostPathVolumeSource {
    /// The path on the node. Symbolic links are followed.
    #[k8s(tag = 1, required)] pub path: Option<String>,
    /// What must be there. Defaults to `""`, which checks nothing.
    #[k8s(tag = 2, value)] pub type_: Option<HostPathType>,
}

/// A version of IP.
#[resource(open)]
pub enum IPFamily {
    /// Version 4.
    #[k8s(rename = "IPv4")] Ipv4,
    /// Version 6.
    #[k8s(rename = "IPv6")] Ipv6,
    /// Not known.
    #[k8s(rename = "")] Unspecified,
}

/// Whether a Service gets an address of each IP version.
#[resource(open)]
pub enum IPFamilyPolicy {
    /// One address.
    SingleStack,
    /// Both if the cluster has both, and otherwise one.
    PreferDualStack,
    /// Both. The Service is refused where it cannot have them.
    RequireDualStack,
}

/// An existing iSCSI disk.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#iscsipersistentvolumesource-v1-core).
#[resource(upstream = "core/v1.ISCSIPersistentVolumeSource")]
pub struct ISCSIPersistentVolumeSource {
    /// The target's address, with a port unless it is the standard one.
    #[k8s(tag = 1, required)] pub target_portal: Option<String>,
    /// The target's qualified name.
    #[k8s(tag = 2, required)] pub iqn: Option<String>,
    /// The logical unit's number on the target.
    #[k8s(tag = 3, required)] pub lun: Option<i32>,
    /// The node's iSCSI interface to use. Defaults to `default`, which is TCP.
    #[k8s(tag = 4, omit_zero)] pub iscsi_interface: Option<String>,
    /// The disk's file system, such as `ext4` or `xfs`.
    #[k8s(tag = 5, omit_zero)] pub fs_type: Option<String>,
    /// Makes every mount of the volume read-only.
    #[k8s(tag = 6, omit_zero)] pub read_only: Option<bool>,
    /// Further addresses of the target, for multipath.
    #[k8s(tag = 7, atomic)] pub portals: Option<Vec<String>>,
    /// Whether discovery logs in with CHAP.
    #[k8s(tag = 8, omit_zero)] pub chap_auth_discovery: Option<bool>,
    /// Whether the session logs in with CHAP.
    #[k8s(tag = 11, omit_zero)] pub chap_auth_session: Option<bool>,
    /// The Secret with the CHAP credentials.
    #[k8s(tag = 10)] pub secret_ref: Option<Box<SecretReference>>,
    /// The name to connect as, in place of the node's.
    #[k8s(tag = 12)] pub initiator_name: Option<String>,
}

/// An existing iSCSI disk.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#iscsivolumesource-v1-core).
#[resource(upstream = "core/v1.ISCSIVolumeSource")]
pub struct ISCSIVolumeSource {
    /// The target's address, with a port unless it is the standard one.
    #[k8s(tag = 1, required)] pub target_portal: Option<String>,
    /// The target's qualified name.
    #[k8s(tag = 2, required)] pub iqn: Option<String>,
    /// The logical unit's number on the target.
    #[k8s(tag = 3, required)] pub lun: Option<i32>,
    /// The node's iSCSI interface to use. Defaults to `default`, which is TCP.
    #[k8s(tag = 4, omit_zero)] pub iscsi_interface: Option<String>,
    /// The disk's file system, such as `ext4` or `xfs`.
    #[k8s(tag = 5, omit_zero)] pub fs_type: Option<String>,
    /// Makes every mount of the volume read-only.
    #[k8s(tag = 6, omit_zero)] pub read_only: Option<bool>,
    /// Further addresses of the target, for multipath.
    #[k8s(tag = 7, atomic)] pub portals: Option<Vec<String>>,
    /// Whether discovery logs in with CHAP.
    #[k8s(tag = 8, omit_zero)] pub chap_auth_discovery: Option<bool>,
    /// Whether the session logs in with CHAP.
    #[k8s(tag = 11, omit_zero)] pub chap_auth_session: Option<bool>,
    /// The Secret with the CHAP credentials.
    #[k8s(tag = 10)] pub secret_ref: Option<Box<LocalObjectReference>>,
    /// The name to connect as, in place of the node's.
    #[k8s(tag = 12)] pub initiator_name: Option<String>,
}

/// The files of an OCI image or artifact, read-only.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#imagevolumesource-v1-core).
#[resource(upstream = "core/v1.ImageVolumeSource")]
pub struct ImageVolumeSource {
    /// The image, written as for a container. The pod's pull secrets apply.
    #[k8s(tag = 1, omit_zero)] pub reference: Option<String>,
    /// When to fetch it, as for a container's `image_pull_policy`.
    #[k8s(tag = 2, omit_zero, value)] pub pull_policy: Option<PullPolicy>,
}

/// Which image a volume was made from.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#imagevolumestatus-v1-core). Since Kubernetes 1.36.
#[resource(upstream = "core/v1.ImageVolumeStatus")]
pub struct ImageVolumeStatus {
    /// The image's digest.
    #[k8s(tag = 1, omit_zero, required)] pub image_ref: Option<String>,
}

/// Puts one value of a ConfigMap or Secret in a file.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#keytopath-v1-core).
#[resource(upstream = "core/v1.KeyToPath")]
pub struct KeyToPath {
    /// The key whose value is taken.
    #[k8s(tag = 1, required)] pub key: Option<String>,
    /// The file's path within the volume, without `..`.
    #[k8s(tag = 2, required)] pub path: Option<String>,
    /// The file's permission bits, up to `0o777`. Unset means the volume's `default_mode`.
    #[k8s(tag = 3)] pub mode: Option<i32>,
}

/// What happens as a container starts and stops.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#lifecycle-v1-core).
#[resource(upstream = "core/v1.Lifecycle")]
pub struct Lifecycle {
    /// Runs as soon as the container is created, alongside its program. If it fails, the container is killed.
    #[k8s(tag = 1)] pub post_start: Option<Box<LifecycleHandler>>,
    /// Runs before the stop signal is sent, and uses up part of the grace period. It does not run if the program ends by itself.
    #[k8s(tag = 2)] pub pre_stop: Option<Box<LifecycleHandler>>,
    /// The signal that asks the program to stop. It needs the pod's `os` to be set.
    #[k8s(tag = 3, value)] pub stop_signal: Option<Signal>,
}

/// What a hook does. Set exactly one field.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#lifecyclehandler-v1-core).
#[resource(upstream = "core/v1.LifecycleHandler")]
pub struct LifecycleHandler {
    /// Runs a command in the container.
    #[k8s(tag = 1)] pub exec: Option<Box<ExecAction>>,
    /// Sends an HTTP request.
    #[k8s(tag = 2)] pub http_get: Option<Box<HTTPGetAction>>,
    /// Not supported: a hook that has this fails.
    #[k8s(tag = 3)] pub tcp_socket: Option<Box<TCPSocketAction>>,
    /// Waits for a time.
    #[k8s(tag = 4)] pub sleep: Option<Box<SleepAction>>,
}

/// Bounds and default amounts for the resources of each pod, container or claim in a namespace. It acts as they are admitted.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#limitrange-v1-core).
#[resource(api = "v1", plural = "limitranges", namespaced, handle = CoreV1, feature = "core", upstream = "core/v1.LimitRange")]
pub struct LimitRange {
    /// Its name, labels, version and the rest of what every object has.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// What is asked for.
    #[k8s(tag = 2)] pub spec: Option<LimitRangeSpec>,
}

/// The bounds for one sort of object.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#limitrangeitem-v1-core).
#[resource(upstream = "core/v1.LimitRangeItem")]
pub struct LimitRangeItem {
    /// The sort of object.
    #[k8s(tag = 1, value, required)] pub type_: Option<LimitType>,
    /// The most that one may have, by resource.
    #[k8s(tag = 2)] pub max: Option<Map<Quantity>>,
    /// The least that one may ask for, by resource.
    #[k8s(tag = 3)] pub min: Option<Map<Quantity>>,
    /// The limits for a container that gives none.
    #[k8s(tag = 4)] pub default: Option<Map<Quantity>>,
    /// The requests for a container that gives none.
    #[k8s(tag = 5)] pub default_request: Option<Map<Quantity>>,
    /// How many times its request a limit may be, by resource.
    #[k8s(tag = 6)] pub max_limit_request_ratio: Option<Map<Quantity>>,
}

/// A list of [`LimitRange`].
pub type LimitRangeList = List<LimitRange>;

/// What a LimitRange enforces.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#limitrangespec-v1-core).
#[resource(upstream = "core/v1.LimitRangeSpec")]
pub struct LimitRangeSpec {
    /// The bounds, for each sort of object.
    #[k8s(tag = 1, required, atomic)] pub limits: Option<Vec<LimitRangeItem>>,
}

/// What a LimitRange's item applies to.
#[resource(open)]
pub enum LimitType {
    /// The sum over a pod's containers.
    Pod,
    /// Each container.
    Container,
    /// The storage that each claim asks for.
    PersistentVolumeClaim,
}

/// The ids with which a container's first process started.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#linuxcontaineruser-v1-core).
#[resource(upstream = "core/v1.LinuxContainerUser")]
pub struct LinuxContainerUser {
    /// Its user.
    #[k8s(tag = 1, required)] pub uid: Option<i64>,
    /// Its primary group.
    #[k8s(tag = 2, required)] pub gid: Option<i64>,
    /// Its other groups.
    #[k8s(tag = 3, atomic)] pub supplemental_groups: Option<Vec<i64>>,
}

/// Which destination address a load balancer's packets have when they reach the cluster.
#[resource(open)]
pub enum LoadBalancerIPMode {
    /// Still the load balancer's own.
    #[k8s(rename = "VIP")] Vip,
    /// That of the node or the pod.
    Proxy,
}

/// One address of a load balancer.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#loadbalanceringress-v1-core).
#[resource(upstream = "core/v1.LoadBalancerIngress")]
pub struct LoadBalancerIngress {
    /// Its IP address, if it has a fixed one.
    #[k8s(tag = 1, omit_zero)] pub ip: Option<String>,
    /// Its DNS name, if it goes by one.
    #[k8s(tag = 2, omit_zero)] pub hostname: Option<String>,
    /// How packets for `ip` arrive. It needs `ip`.
    #[k8s(tag = 3, value)] pub ip_mode: Option<LoadBalancerIPMode>,
    /// The state of each of the Service's ports, if the provider reports it.
    #[k8s(tag = 4, atomic)] pub ports: Option<Vec<PortStatus>>,
}

/// Where a Service's load balancer can be reached.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#loadbalancerstatus-v1-core).
#[resource(upstream = "core/v1.LoadBalancerStatus")]
pub struct LoadBalancerStatus {
    /// Its addresses. There are none until it has been set up.
    #[k8s(tag = 1, atomic)] pub ingress: Option<Vec<LoadBalancerIngress>>,
}

/// Refers to an object in the same namespace, whose kind follows from the field.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#localobjectreference-v1-core).
#[resource(atomic, upstream = "core/v1.LocalObjectReference")]
pub struct LocalObjectReference {
    /// The object's name.
    #[k8s(tag = 1, omit_zero, default = "")] pub name: Option<String>,
}

/// A disk or directory on one node. The PersistentVolume's `node_affinity` must say which.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#localvolumesource-v1-core).
#[resource(upstream = "core/v1.LocalVolumeSource")]
pub struct LocalVolumeSource {
    /// The directory or block device on the node.
    #[k8s(tag = 1, required)] pub path: Option<String>,
    /// The file system, if `path` is a block device. Unset picks one.
    #[k8s(tag = 2)] pub fs_type: Option<String>,
}

/// A volume's change to another VolumeAttributesClass.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#modifyvolumestatus-v1-core).
#[resource(upstream = "core/v1.ModifyVolumeStatus")]
pub struct ModifyVolumeStatus {
    /// The class that it is changing to.
    #[k8s(tag = 1, omit_zero)] pub target_volume_attributes_class_name: Option<String>,
    /// How far the change has got.
    #[k8s(tag = 2, value, required)] pub status: Option<PersistentVolumeClaimModifyVolumeStatus>,
}

/// Whether later mounts under a volume pass between the node and the container.
#[resource(open)]
pub enum MountPropagationMode {
    /// In neither direction.
    None,
    /// From the node to the container.
    HostToContainer,
    /// In both directions. Only privileged containers may ask for this.
    Bidirectional,
}

/// An existing NFS export.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#nfsvolumesource-v1-core).
#[resource(upstream = "core/v1.NFSVolumeSource")]
pub struct NFSVolumeSource {
    /// The server's name or address.
    #[k8s(tag = 1, required)] pub server: Option<String>,
    /// The exported path.
    #[k8s(tag = 2, required)] pub path: Option<String>,
    /// Makes every mount of the volume read-only.
    #[k8s(tag = 3, omit_zero)] pub read_only: Option<bool>,
}

/// A scope for the names of objects, and for permissions and quotas. Deleting it deletes all that is in it.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#namespace-v1-core).
#[resource(api = "v1", plural = "namespaces", status, verbs(create, get, list, watch, replace, patch, delete), handle = CoreV1, feature = "core", upstream = "core/v1.Namespace")]
pub struct Namespace {
    /// Its name, labels, version and the rest of what every object has.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// What is asked for.
    #[k8s(tag = 2)] pub spec: Option<NamespaceSpec>,
    /// What the cluster reports back.
    #[k8s(tag = 3)] pub status: Option<NamespaceStatus>,
}

/// One observation about the deletion of a namespace.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#namespacecondition-v1-core).
#[resource(upstream = "core/v1.NamespaceCondition")]
pub struct NamespaceCondition {
    /// What it is about.
    #[k8s(tag = 1, value, required)] pub type_: Option<NamespaceConditionType>,
    /// Whether it holds.
    #[k8s(tag = 2, value, required)] pub status: Option<ConditionStatus>,
    /// When `status` last changed.
    #[k8s(tag = 4, omit_zero)] pub last_transition_time: Option<Time>,
    /// One word in CamelCase for why it has this status, for programs.
    #[k8s(tag = 5, omit_zero)] pub reason: Option<String>,
    /// Why it has this status, for people.
    #[k8s(tag = 6, omit_zero)] pub message: Option<String>,
}

/// What holds up the deletion of a namespace.
#[resource(open)]
pub enum NamespaceConditionType {
    /// Not all kinds could be discovered, often because an APIService is down.
    NamespaceDeletionDiscoveryFailure,
    /// Deleting some objects failed.
    NamespaceDeletionContentFailure,
    /// A discovered group version could not be parsed.
    NamespaceDeletionGroupVersionParsingFailure,
    /// Some objects are still there.
    NamespaceContentRemaining,
    /// Some of those objects still have finalizers.
    NamespaceFinalizersRemaining,
}

/// A list of [`Namespace`].
pub type NamespaceList = List<Namespace>;

/// Whether a namespace is being deleted.
#[resource(open)]
pub enum NamespacePhase {
    /// It is in use.
    Active,
    /// It is being emptied, and takes no new objects.
    Terminating,
}

/// What must happen before a namespace can go.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#namespacespec-v1-core).
#[resource(upstream = "core/v1.NamespaceSpec")]
pub struct NamespaceSpec {
    /// The namespace stays until this is empty. The server adds `kubernetes`, and only the `finalize` subresource changes the list.
    #[k8s(tag = 1, atomic)] pub finalizers: Option<Vec<String>>,
}

/// How far the deletion of a namespace has got.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#namespacestatus-v1-core).
#[resource(upstream = "core/v1.NamespaceStatus")]
pub struct NamespaceStatus {
    /// Whether it is being deleted.
    #[k8s(tag = 1, omit_zero, value)] pub phase: Option<NamespacePhase>,
    /// What holds the deletion up.
    #[k8s(tag = 2, list_keys(type_))] pub conditions: Option<Vec<NamespaceCondition>>,
}

/// A machine that runs pods. Its kubelet usually registers it.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#node-v1-core).
#[resource(api = "v1", plural = "nodes", status, handle = CoreV1, feature = "core", upstream = "core/v1.Node")]
pub struct Node {
    /// Its name, labels, version and the rest of what every object has.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// Its address ranges and taints, and whether it takes pods.
    #[k8s(tag = 2)] pub spec: Option<NodeSpec>,
    /// What the cluster reports back.
    #[k8s(tag = 3)] pub status: Option<NodeStatus>,
}

/// One way to reach a node.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#nodeaddress-v1-core).
#[resource(upstream = "core/v1.NodeAddress")]
pub struct NodeAddress {
    /// What sort of address it is.
    #[k8s(tag = 1, value, required)] pub type_: Option<NodeAddressType>,
    /// An IP address or a DNS name.
    #[k8s(tag = 2, required)] pub address: Option<String>,
}

/// What sort of address a node reports.
#[resource(open)]
pub enum NodeAddressType {
    /// The node's host name, which need not resolve.
    Hostname,
    /// An address of one of its interfaces, for use within the cluster.
    #[k8s(rename = "InternalIP")] InternalIp,
    /// An address meant for use from outside the cluster.
    #[k8s(rename = "ExternalIP")] ExternalIp,
    /// A name that resolves to an internal address.
    #[k8s(rename = "InternalDNS")] InternalDns,
    /// A name that resolves to an external address.
    #[k8s(rename = "ExternalDNS")] ExternalDns,
}

/// The nodes that a pod must or would rather run on. It counts only while the pod is being scheduled.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#nodeaffinity-v1-core).
#[resource(upstream = "core/v1.NodeAffinity")]
pub struct NodeAffinity {
    /// The node must match this.
    #[k8s(tag = 1)] pub required_during_scheduling_ignored_during_execution: Option<Box<NodeSelector>>,
    /// A node scores the weights of those that it matches.
    #[k8s(tag = 2, atomic)] pub preferred_during_scheduling_ignored_during_execution: Option<Vec<PreferredSchedulingTerm>>,
}

/// The share of a node's own resources, such as CPU, that a pod got through a ResourceClaim.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#nodeallocatableresourceclaimstatus-v1-core). Since Kubernetes 1.36.
#[resource(upstream = "core/v1.NodeAllocatableResourceClaimStatus")]
pub struct NodeAllocatableResourceClaimStatus {
    /// The claim.
    #[k8s(tag = 1, required)] pub resource_claim_name: Option<String>,
    /// The pod's containers that use it.
    #[k8s(tag = 2, set)] pub containers: Option<Vec<String>>,
    /// How much the claim got, by resource.
    #[k8s(tag = 3, required)] pub resources: Option<Map<Quantity>>,
}

/// One observation about a node.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#nodecondition-v1-core).
#[resource(upstream = "core/v1.NodeCondition")]
pub struct NodeCondition {
    /// What it is about.
    #[k8s(tag = 1, value, required)] pub type_: Option<NodeConditionType>,
    /// Whether it holds.
    #[k8s(tag = 2, value, required)] pub status: Option<ConditionStatus>,
    /// When this condition was last reported.
    #[k8s(tag = 3, omit_zero)] pub last_heartbeat_time: Option<Time>,
    /// When `status` last changed.
    #[k8s(tag = 4, omit_zero)] pub last_transition_time: Option<Time>,
    /// One word in CamelCase for why it has this status, for programs.
    #[k8s(tag = 5, omit_zero)] pub reason: Option<String>,
    /// Why it has this status, for people.
    #[k8s(tag = 6, omit_zero)] pub message: Option<String>,
}

/// What a node's condition is about.
#[resource(open)]
pub enum NodeConditionType {
    /// It can run pods. The status is `Unknown` once its kubelet has gone silent.
    Ready,
    /// It is short of memory.
    MemoryPressure,
    /// It is short of disk space or inodes.
    DiskPressure,
    /// It is short of process ids.
    #[k8s(rename = "PIDPressure")] PidPressure,
    /// Its network is not set up.
    NetworkUnavailable,
}

/// Where a kubelet's configuration came from. Kubelets no longer read it.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#nodeconfigsource-v1-core).
#[resource(upstream = "core/v1.NodeConfigSource")]
pub struct NodeConfigSource {
    /// The ConfigMap that held it.
    #[k8s(tag = 2)] pub config_map: Option<Box<ConfigMapNodeConfigSource>>,
}

/// The state of dynamic kubelet configuration, which Kubernetes no longer has.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#nodeconfigstatus-v1-core).
#[resource(upstream = "core/v1.NodeConfigStatus")]
pub struct NodeConfigStatus {
    /// The configuration that the kubelet was told to use.
    #[k8s(tag = 1)] pub assigned: Option<Box<NodeConfigSource>>,
    /// The one that it was using.
    #[k8s(tag = 2)] pub active: Option<Box<NodeConfigSource>>,
    /// The one that it would fall back to.
    #[k8s(tag = 3)] pub last_known_good: Option<Box<NodeConfigSource>>,
    /// Why the assigned one could not be used.
    #[k8s(tag = 4, omit_zero)] pub error: Option<String>,
}

/// The ports of a node's daemons.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#nodedaemonendpoints-v1-core).
#[resource(upstream = "core/v1.NodeDaemonEndpoints")]
pub struct NodeDaemonEndpoints {
    /// Where the kubelet listens.
    #[k8s(tag = 1)] pub kubelet_endpoint: Option<DaemonEndpoint>,
}

/// What a node's container runtime supports, with any handler.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#nodefeatures-v1-core).
#[resource(upstream = "core/v1.NodeFeatures")]
pub struct NodeFeatures {
    /// Whether pods may set `supplemental_groups_policy`, and get `user` in their containers' status.
    #[k8s(tag = 1)] pub supplemental_groups_policy: Option<bool>,
}

/// Whether a restriction on nodes counts when a pod's spread is worked out.
#[resource(open)]
pub enum NodeInclusionPolicy {
    /// Nodes count although it rules them out.
    Ignore,
    /// Nodes that it rules out do not count.
    Honor,
}

/// A list of [`Node`].
pub type NodeList = List<Node>;

/// A stage in a node's life. Nothing sets it any more.
#[resource(open)]
pub enum NodePhase {
    /// Added, but not set up.
    Pending,
    /// Set up and working.
    Running,
    /// Removed.
    Terminated,
}

/// The query of a request that is proxied to a node.
#[resource(api = "v1", upstream = "core/v1.NodeProxyOptions")]
pub struct NodeProxyOptions {
    /// The URL path to ask for there.
    #[k8s(tag = 1, omit_zero)] pub path: Option<String>,
}

/// One of the ways in which a node's runtime can run containers.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#noderuntimehandler-v1-core).
#[resource(upstream = "core/v1.NodeRuntimeHandler")]
pub struct NodeRuntimeHandler {
    /// The name that a RuntimeClass gives as its `handler`. The default one has none.
    #[k8s(tag = 1)] pub name: Option<String>,
    /// What it supports.
    #[k8s(tag = 2)] pub features: Option<Box<NodeRuntimeHandlerFeatures>>,
}

/// What one runtime handler supports.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#noderuntimehandlerfeatures-v1-core).
#[resource(upstream = "core/v1.NodeRuntimeHandlerFeatures")]
pub struct NodeRuntimeHandlerFeatures {
    /// Whether mounts may set `recursive_read_only`.
    #[k8s(tag = 1)] pub recursive_read_only_mounts: Option<bool>,
    /// Whether pods may set `host_users` to false.
    #[k8s(tag = 2)] pub user_namespaces: Option<bool>,
}

/// Picks nodes by their labels and names.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#nodeselector-v1-core).
#[resource(atomic, upstream = "core/v1.NodeSelector")]
pub struct NodeSelector {
    /// A node is picked if it matches any of these.
    #[k8s(tag = 1, required, atomic)] pub node_selector_terms: Option<Vec<NodeSelectorTerm>>,
}

/// How a node's label or field is tested.
#[resource(open)]
pub enum NodeSelectorOperator {
    /// It has one of the values.
    In,
    /// It has none of the values, or is absent.
    NotIn,
    /// It is there, with any value.
    Exists,
    /// It is absent.
    DoesNotExist,
    /// It is an integer above the one value.
    Gt,
    /// It is an integer below the one value.
    Lt,
}

/// One test of a node's label or field.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#nodeselectorrequirement-v1-core).
#[resource(upstream = "core/v1.NodeSelectorRequirement")]
pub struct NodeSelectorRequirement {
    /// The label, or the field's path.
    #[k8s(tag = 1, required)] pub key: Option<String>,
    /// The test to make.
    #[k8s(tag = 2, value, required)] pub operator: Option<NodeSelectorOperator>,
    /// At least one for `In` and `NotIn`, exactly one integer for `Gt` and `Lt`, and otherwise none.
    #[k8s(tag = 3, atomic)] pub values: Option<Vec<String>>,
}

/// Tests that a node must all pass. A term with none matches no node.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#nodeselectorterm-v1-core).
#[resource(atomic, upstream = "core/v1.NodeSelectorTerm")]
pub struct NodeSelectorTerm {
    /// Tests of its labels.
    #[k8s(tag = 1, atomic)] pub match_expressions: Option<Vec<NodeSelectorRequirement>>,
    /// Tests of its fields, of which only `metadata.name` is supported.
    #[k8s(tag = 2, atomic)] pub match_fields: Option<Vec<NodeSelectorRequirement>>,
}

/// The settings of a node.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#nodespec-v1-core).
#[resource(upstream = "core/v1.NodeSpec")]
pub struct NodeSpec {
    /// The first of `pod_cidrs`.
    #[k8s(tag = 1, rename = "podCIDR", omit_zero)] pub pod_cidr: Option<String>,
    /// The ranges from which its pods get addresses, at most one for each IP version. Once set, they cannot change.
    #[k8s(tag = 7, rename = "podCIDRs", set)] pub pod_cidrs: Option<Vec<String>>,
    /// The machine's id at its cloud, as `PROVIDER://ID`. Once set, it cannot change.
    #[k8s(tag = 3, rename = "providerID", omit_zero)] pub provider_id: Option<String>,
    /// Keeps new pods away, and leaves running ones alone. `kubectl cordon` sets it.
    #[k8s(tag = 4, omit_zero)] pub unschedulable: Option<bool>,
    /// Marks that repel the pods which do not tolerate them.
    #[k8s(tag = 5, atomic)] pub taints: Option<Vec<Taint>>,
    /// No longer used.
    #[k8s(tag = 6)] pub config_source: Option<Box<NodeConfigSource>>,
    /// No longer used.
    #[k8s(tag = 2, rename = "externalID", omit_zero)] pub external_id: Option<String>,
}

/// What is known of a node, mostly from its kubelet.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#nodestatus-v1-core).
#[resource(upstream = "core/v1.NodeStatus")]
pub struct NodeStatus {
    /// All the resources that it has.
    #[k8s(tag = 1)] pub capacity: Option<Map<Quantity>>,
    /// What is left of them for pods, after the system's reserve. It does not shrink as pods arrive.
    #[k8s(tag = 2)] pub allocatable: Option<Map<Quantity>>,
    /// No longer set.
    #[k8s(tag = 3, omit_zero, value)] pub phase: Option<NodePhase>,
    /// Whether it is ready, and what it is short of.
    #[k8s(tag = 4, list_keys(type_))] pub conditions: Option<Vec<NodeCondition>>,
    /// How to reach it. A type can occur twice, so patch the list only as a whole.
    #[k8s(tag = 5, list_keys(type_))] pub addresses: Option<Vec<NodeAddress>>,
    /// Where its kubelet listens.
    #[k8s(tag = 6)] pub daemon_endpoints: Option<NodeDaemonEndpoints>,
    /// Its ids, and the versions of its software.
    #[k8s(tag = 7)] pub node_info: Option<NodeSystemInfo>,
    /// Images that it has on disk. The kubelet may list only the largest.
    #[k8s(tag = 8, atomic)] pub images: Option<Vec<ContainerImage>>,
    /// Attachable volumes that it has mounted, or is about to.
    #[k8s(tag = 9, atomic)] pub volumes_in_use: Option<Vec<String>>,
    /// Volumes that are attached to it.
    #[k8s(tag = 10, atomic)] pub volumes_attached: Option<Vec<AttachedVolume>>,
    /// No longer set.
    #[k8s(tag = 11)] pub config: Option<Box<NodeConfigStatus>>,
    /// The ways in which its runtime can run containers.
    #[k8s(tag = 12, atomic)] pub runtime_handlers: Option<Vec<NodeRuntimeHandler>>,
    /// What its runtime supports.
    #[k8s(tag = 13, gate = "SupplementalGroupsPolicy")] pub features: Option<Box<NodeFeatures>>,
    /// The gated features that it says it has.
    #[k8s(tag = 14, atomic, since = "1.35", gate = "NodeDeclaredFeatures")] pub declared_features: Option<Vec<String>>,
}

/// A node's swap space.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#nodeswapstatus-v1-core).
#[resource(upstream = "core/v1.NodeSwapStatus")]
pub struct NodeSwapStatus {
    /// Its size in bytes.
    #[k8s(tag = 1)] pub capacity: Option<i64>,
}

/// A node's ids, and the versions of its software.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#nodesysteminfo-v1-core).
#[resource(upstream = "core/v1.NodeSystemInfo")]
pub struct NodeSystemInfo {
    /// The contents of `/etc/machine-id`.
    #[k8s(tag = 1, rename = "machineID", required)] pub machine_id: Option<String>,
    /// The id that the machine's firmware gives.
    #[k8s(tag = 2, rename = "systemUUID", required)] pub system_uuid: Option<String>,
    /// An id that changes with each boot.
    #[k8s(tag = 3, rename = "bootID", required)] pub boot_id: Option<String>,
    /// As `uname -r` prints it.
    #[k8s(tag = 4, required)] pub kernel_version: Option<String>,
    /// The distribution's name, such as `Ubuntu 24.04 LTS`.
    #[k8s(tag = 5, required)] pub os_image: Option<String>,
    /// Such as `containerd://2.1.0`.
    #[k8s(tag = 6, required)] pub container_runtime_version: Option<String>,
    /// Such as `v1.34.1`.
    #[k8s(tag = 7, required)] pub kubelet_version: Option<String>,
    /// Deprecated, and either empty or unreliable.
    #[k8s(tag = 8, required)] pub kube_proxy_version: Option<String>,
    /// Such as `linux`.
    #[k8s(tag = 9, required)] pub operating_system: Option<String>,
    /// Such as `amd64` or `arm64`.
    #[k8s(tag = 10, required)] pub architecture: Option<String>,
    /// Its swap space.
    #[k8s(tag = 11)] pub swap: Option<Box<NodeSwapStatus>>,
}

/// An operating system that pods run on.
#[resource(open)]
pub enum OSName {
    /// For Linux containers.
    #[k8s(rename = "linux")] Linux,
    /// For Windows containers.
    #[k8s(rename = "windows")] Windows,
}

/// One field of the pod itself.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#objectfieldselector-v1-core).
#[resource(atomic, upstream = "core/v1.ObjectFieldSelector")]
pub struct ObjectFieldSelector {
    /// The API version in which the path is written. Defaults to `v1`.
    #[k8s(tag = 1, omit_zero)] pub api_version: Option<String>,
    /// Such as `metadata.name` or `metadata.labels['app']`.
    #[k8s(tag = 2, required)] pub field_path: Option<String>,
}

/// Refers to any object. Which fields matter depends on where it is used.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#objectreference-v1-core).
#[resource(atomic, upstream = "core/v1.ObjectReference")]
pub struct ObjectReference {
    /// The object's kind.
    #[k8s(tag = 1, omit_zero)] pub kind: Option<String>,
    /// The object's namespace.
    #[k8s(tag = 2, omit_zero)] pub namespace: Option<String>,
    /// The object's name.
    #[k8s(tag = 3, omit_zero, default = "")] pub name: Option<String>,
    /// The object's uid, which tells it from others that had the name.
    #[k8s(tag = 4, omit_zero)] pub uid: Option<String>,
    /// The object's group and version, such as `apps/v1`.
    #[k8s(tag = 5, omit_zero)] pub api_version: Option<String>,
    /// The version of the object that is meant.
    #[k8s(tag = 6, omit_zero)] pub resource_version: Option<String>,
    /// The part of it that is meant, such as `spec.containers{web}`.
    #[k8s(tag = 7, omit_zero)] pub field_path: Option<String>,
}

/// A piece of storage that lives apart from any pod. Pods use it through a PersistentVolumeClaim.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#persistentvolume-v1-core).
#[resource(api = "v1", plural = "persistentvolumes", status, handle = CoreV1, feature = "core", upstream = "core/v1.PersistentVolume")]
pub struct PersistentVolume {
    /// Its name, labels, version and the rest of what every object has.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// The storage, and how it may be used.
    #[k8s(tag = 2)] pub spec: Option<PersistentVolumeSpec>,
    /// What the cluster reports back.
    #[k8s(tag = 3)] pub status: Option<PersistentVolumeStatus>,
}

/// How widely a volume can be mounted at one time.
#[resource(open)]
pub enum PersistentVolumeAccessMode {
    /// For writing on one node, where several pods may share it.
    ReadWriteOnce,
    /// For reading on many nodes.
    ReadOnlyMany,
    /// For writing on many nodes.
    ReadWriteMany,
    /// For writing in one pod. It cannot be combined with other modes.
    ReadWriteOncePod,
}

/// A request for storage. It is bound to one PersistentVolume, which may be made for it.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#persistentvolumeclaim-v1-core).
#[resource(api = "v1", plural = "persistentvolumeclaims", namespaced, status, handle = CoreV1, feature = "core", upstream = "core/v1.PersistentVolumeClaim")]
pub struct PersistentVolumeClaim {
    /// Its name, labels, version and the rest of what every object has.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// What is asked for.
    #[k8s(tag = 2)] pub spec: Option<PersistentVolumeClaimSpec>,
    /// What the cluster reports back.
    #[k8s(tag = 3)] pub status: Option<PersistentVolumeClaimStatus>,
}

/// One observation about a claim.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#persistentvolumeclaimcondition-v1-core).
#[resource(upstream = "core/v1.PersistentVolumeClaimCondition")]
pub struct PersistentVolumeClaimCondition {
    /// What it is about.
    #[k8s(tag = 1, value, required)] pub type_: Option<PersistentVolumeClaimConditionType>,
    /// Whether it holds.
    #[k8s(tag = 2, value, required)] pub status: Option<ConditionStatus>,
    /// When it was last checked. It is often unset.
    #[k8s(tag = 3, omit_zero)] pub last_probe_time: Option<Time>,
    /// When `status` last changed.
    #[k8s(tag = 4, omit_zero)] pub last_transition_time: Option<Time>,
    /// One word in CamelCase for why it has this status, for programs.
    #[k8s(tag = 5, omit_zero)] pub reason: Option<String>,
    /// Why it has this status, for people.
    #[k8s(tag = 6, omit_zero)] pub message: Option<String>,
}

/// What a claim's condition is about.
#[resource(open)]
pub enum PersistentVolumeClaimConditionType {
    /// Its volume is being enlarged.
    Resizing,
    /// The volume is larger, and a node has yet to grow the file system.
    FileSystemResizePending,
    /// The storage system failed to enlarge it.
    ControllerResizeError,
    /// The node failed to enlarge it.
    NodeResizeError,
    /// Changing to another VolumeAttributesClass failed.
    ModifyVolumeError,
    /// It is changing to another VolumeAttributesClass.
    ModifyingVolume,
    /// No pod that has yet to finish refers to it.
    #[k8s(since = "1.36")] Unused,
}

/// A list of [`PersistentVolumeClaim`].
pub type PersistentVolumeClaimList = List<PersistentVolumeClaim>;

/// How far a change of VolumeAttributesClass has got.
#[resource(open)]
pub enum PersistentVolumeClaimModifyVolumeStatus {
    /// It cannot start, as when the class does not exist.
    Pending,
    /// The driver is at work.
    InProgress,
    /// The driver has refused. Name another class.
    Infeasible,
}

/// Whether a claim has its volume.
#[resource(open)]
pub enum PersistentVolumeClaimPhase {
    /// It has no volume yet.
    Pending,
    /// It has its volume.
    Bound,
    /// It had one, which is gone.
    Lost,
}

/// The storage that a claim asks for. Once it is bound, only the size and the attributes class can change.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#persistentvolumeclaimspec-v1-core).
#[resource(upstream = "core/v1.PersistentVolumeClaimSpec")]
pub struct PersistentVolumeClaimSpec {
    /// The volume must support all of these. Give at least one.
    #[k8s(tag = 1, atomic)] pub access_modes: Option<Vec<PersistentVolumeAccessMode>>,
    /// Binds only to an existing volume with matching labels.
    #[k8s(tag = 4)] pub selector: Option<Box<LabelSelector>>,
    /// The least size, as the request `storage`. Raising it enlarges the volume, if its class allows that.
    #[k8s(tag = 2)] pub resources: Option<VolumeResourceRequirements>,
    /// The PersistentVolume that it is bound to. Set it yourself to ask for a certain one.
    #[k8s(tag = 3, omit_zero)] pub volume_name: Option<String>,
    /// The StorageClass of the volume. Unset takes the class that the cluster marks as its default, and an empty string means no class.
    #[k8s(tag = 5)] pub storage_class_name: Option<String>,
    /// Whether pods get a file system or a raw device. Defaults to `Filesystem`.
    #[k8s(tag = 6, value)] pub volume_mode: Option<PersistentVolumeMode>,
    /// A VolumeSnapshot or another claim with which to fill a new volume.
    #[k8s(tag = 7)] pub data_source: Option<Box<TypedLocalObjectReference>>,
    /// Like `data_source`, but it can also name a custom resource that a populator understands. Without a namespace, the server keeps the two alike.
    #[k8s(tag = 8)] pub data_source_ref: Option<Box<TypedObjectReference>>,
    /// A VolumeAttributesClass with settings such as throughput. Changing it modifies the volume.
    #[k8s(tag = 9, gate = "VolumeAttributesClass")] pub volume_attributes_class_name: Option<String>,
}

/// The storage that a claim has got.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#persistentvolumeclaimstatus-v1-core).
#[resource(upstream = "core/v1.PersistentVolumeClaimStatus")]
pub struct PersistentVolumeClaimStatus {
    /// Whether it has its volume.
    #[k8s(tag = 1, omit_zero, value)] pub phase: Option<PersistentVolumeClaimPhase>,
    /// The modes that its volume supports.
    #[k8s(tag = 2, atomic)] pub access_modes: Option<Vec<PersistentVolumeAccessMode>>,
    /// Its volume's real size, under `storage`. It can be more than was asked for.
    #[k8s(tag = 3)] pub capacity: Option<Map<Quantity>>,
    /// Whether its volume is being enlarged or modified.
    #[k8s(tag = 4, list_keys(type_))] pub conditions: Option<Vec<PersistentVolumeClaimCondition>>,
    /// The size that its volume is being enlarged to. Quota counts this if it is above the request.
    #[k8s(tag = 5)] pub allocated_resources: Option<Map<Quantity>>,
    /// How far the enlarging has got, by resource.
    #[k8s(tag = 7, granular)] pub allocated_resource_statuses: Option<Map<ClaimResourceStatus>>,
    /// The VolumeAttributesClass that is in force, if any.
    #[k8s(tag = 8, gate = "VolumeAttributesClass")] pub current_volume_attributes_class_name: Option<String>,
    /// The change to another class, while there is one.
    #[k8s(tag = 9, gate = "VolumeAttributesClass")] pub modify_volume_status: Option<Box<ModifyVolumeStatus>>,
}

/// The claim to make for a pod's ephemeral volume.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#persistentvolumeclaimtemplate-v1-core).
#[resource(upstream = "core/v1.PersistentVolumeClaimTemplate")]
pub struct PersistentVolumeClaimTemplate {
    /// Labels and annotations for the claim. Nothing else is allowed.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// The claim's spec.
    #[k8s(tag = 2, required)] pub spec: Option<PersistentVolumeClaimSpec>,
}

/// The volume that a claim is bound to.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#persistentvolumeclaimvolumesource-v1-core).
#[resource(upstream = "core/v1.PersistentVolumeClaimVolumeSource")]
pub struct PersistentVolumeClaimVolumeSource {
    /// The PersistentVolumeClaim, in the pod's namespace.
    #[k8s(tag = 1, required)] pub claim_name: Option<String>,
    /// Makes every mount of the volume read-only.
    #[k8s(tag = 2, omit_zero)] pub read_only: Option<bool>,
}

/// A list of [`PersistentVolume`].
pub type PersistentVolumeList = List<PersistentVolume>;

/// The form in which pods get a volume.
#[resource(open)]
pub enum PersistentVolumeMode {
    /// A raw device, through `volume_devices`.
    Block,
    /// A directory, through `volume_mounts`.
    Filesystem,
}

/// Whether a volume has a claim.
#[resource(open)]
pub enum PersistentVolumePhase {
    /// It is not ready to be claimed.
    Pending,
    /// It is free.
    Available,
    /// A claim has it.
    Bound,
    /// Its claim was deleted, and it has not been reclaimed. No other claim can have it yet.
    Released,
    /// Deleting or recycling it went wrong.
    Failed,
}

/// What becomes of a volume once its claim is deleted.
#[resource(open)]
pub enum PersistentVolumeReclaimPolicy {
    /// Its files are erased and it is offered again. Deprecated.
    Recycle,
    /// It is deleted, with the storage behind it.
    Delete,
    /// It stays with its data, until someone deals with it.
    Retain,
}

/// A volume's size, its use and the storage behind it. Set exactly one source, such as `csi` or `nfs`.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#persistentvolumespec-v1-core).
#[resource(upstream = "core/v1.PersistentVolumeSpec")]
pub struct PersistentVolumeSpec {
    /// Its size, under `storage`.
    #[k8s(tag = 1)] pub capacity: Option<Map<Quantity>>,
    /// A Google Compute Engine disk. Deprecated: use its CSI driver.
    #[k8s(tag = (2, 1))] pub gce_persistent_disk: Option<Box<GCEPersistentDiskVolumeSource>>,
    /// An Amazon EBS disk. Deprecated: use its CSI driver.
    #[k8s(tag = (2, 2))] pub aws_elastic_block_store: Option<Box<AWSElasticBlockStoreVolumeSource>>,
    /// A path on whichever node the pod runs on, so it suits only a one-node cluster.
    #[k8s(tag = (2, 3))] pub host_path: Option<Box<HostPathVolumeSource>>,
    /// A GlusterFS volume. No longer supported.
    #[k8s(tag = (2, 4))] pub glusterfs: Option<Box<GlusterfsPersistentVolumeSource>>,
    /// An NFS export.
    #[k8s(tag = (2, 5))] pub nfs: Option<Box<NFSVolumeSource>>,
    /// A Ceph block device. No longer supported.
    #[k8s(tag = (2, 6))] pub rbd: Option<Box<RBDPersistentVolumeSource>>,
    /// An iSCSI disk.
    #[k8s(tag = (2, 7))] pub iscsi: Option<Box<ISCSIPersistentVolumeSource>>,
    /// An OpenStack Cinder volume. Deprecated: use its CSI driver.
    #[k8s(tag = (2, 8))] pub cinder: Option<Box<CinderPersistentVolumeSource>>,
    /// A Ceph file system. No longer supported.
    #[k8s(tag = (2, 9))] pub cephfs: Option<Box<CephFSPersistentVolumeSource>>,
    /// A Fibre Channel disk.
    #[k8s(tag = (2, 10))] pub fc: Option<Box<FCVolumeSource>>,
    /// A Flocker dataset. No longer supported.
    #[k8s(tag = (2, 11))] pub flocker: Option<Box<FlockerVolumeSource>>,
    /// A volume that a program on the node mounts. Deprecated: use a CSI driver.
    #[k8s(tag = (2, 12))] pub flex_volume: Option<Box<FlexPersistentVolumeSource>>,
    /// An Azure file share. Deprecated: use its CSI driver.
    #[k8s(tag = (2, 13))] pub azure_file: Option<Box<AzureFilePersistentVolumeSource>>,
    /// A vSphere disk. Deprecated: use its CSI driver.
    #[k8s(tag = (2, 14))] pub vsphere_volume: Option<Box<VsphereVirtualDiskVolumeSource>>,
    /// A Quobyte volume. No longer supported.
    #[k8s(tag = (2, 15))] pub quobyte: Option<Box<QuobyteVolumeSource>>,
    /// An Azure data disk. Deprecated: use its CSI driver.
    #[k8s(tag = (2, 16))] pub azure_disk: Option<Box<AzureDiskVolumeSource>>,
    /// A Photon Controller disk. No longer supported.
    #[k8s(tag = (2, 17))] pub photon_persistent_disk: Option<Box<PhotonPersistentDiskVolumeSource>>,
    /// A Portworx volume. Deprecated: use its CSI driver.
    #[k8s(tag = (2, 18))] pub portworx_volume: Option<Box<PortworxVolumeSource>>,
    /// A ScaleIO volume. No longer supported.
    #[k8s(tag = (2, 19), rename = "scaleIO")] pub scale_io: Option<Box<ScaleIOPersistentVolumeSource>>,
    /// A disk or directory on one node. It needs `node_affinity`.
    #[k8s(tag = (2, 20))] pub local: Option<Box<LocalVolumeSource>>,
    /// A StorageOS volume. No longer supported.
    #[k8s(tag = (2, 21))] pub storageos: Option<Box<StorageOSPersistentVolumeSource>>,
    /// Storage that a CSI driver provides.
    #[k8s(tag = (2, 22))] pub csi: Option<Box<CSIPersistentVolumeSource>>,
    /// All the ways in which it can be mounted.
    #[k8s(tag = 3, atomic)] pub access_modes: Option<Vec<PersistentVolumeAccessMode>>,
    /// The claim that it is bound to. Set it yourself to reserve the volume.
    #[k8s(tag = 4, granular)] pub claim_ref: Option<Box<ObjectReference>>,
    /// What becomes of it once its claim is deleted. Defaults to `Retain`, but a provisioner sets that of the class.
    #[k8s(tag = 5, omit_zero, value)] pub persistent_volume_reclaim_policy: Option<PersistentVolumeReclaimPolicy>,
    /// Its StorageClass, if any. A claim must ask for the same.
    #[k8s(tag = 6, omit_zero)] pub storage_class_name: Option<String>,
    /// Options for `mount`, such as `noatime`. A bad one shows only when mounting fails.
    #[k8s(tag = 7, atomic)] pub mount_options: Option<Vec<String>>,
    /// Whether pods get a file system or a raw device. Defaults to `Filesystem`.
    #[k8s(tag = 8, value)] pub volume_mode: Option<PersistentVolumeMode>,
    /// The nodes that can reach it. Pods that use it are scheduled there.
    #[k8s(tag = 9)] pub node_affinity: Option<Box<VolumeNodeAffinity>>,
    /// Its VolumeAttributesClass, if any. An empty string is refused.
    #[k8s(tag = 10, gate = "VolumeAttributesClass")] pub volume_attributes_class_name: Option<String>,
}

/// Whether a volume has a claim.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#persistentvolumestatus-v1-core).
#[resource(upstream = "core/v1.PersistentVolumeStatus")]
pub struct PersistentVolumeStatus {
    /// Whether it is free, bound or released.
    #[k8s(tag = 1, omit_zero, value)] pub phase: Option<PersistentVolumePhase>,
    /// Why it is in this phase, for people.
    #[k8s(tag = 2, omit_zero)] pub message: Option<String>,
    /// One word for a failure.
    #[k8s(tag = 3, omit_zero)] pub reason: Option<String>,
    /// When `phase` last changed.
    #[k8s(tag = 4)] pub last_phase_transition_time: Option<Time>,
}

/// A Photon Controller disk. Kubernetes no longer mounts these.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#photonpersistentdiskvolumesource-v1-core).
#[resource(upstream = "core/v1.PhotonPersistentDiskVolumeSource")]
pub struct PhotonPersistentDiskVolumeSource {
    /// The disk's id.
    #[k8s(tag = 1, rename = "pdID", required)] pub pd_id: Option<String>,
    /// The disk's file system, such as `ext4` or `xfs`.
    #[k8s(tag = 2, omit_zero)] pub fs_type: Option<String>,
}

/// Containers that run together on one node, and share an address and volumes. Usually a controller makes it from a template.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#pod-v1-core).
#[resource(api = "v1", plural = "pods", namespaced, status, subresources(ephemeralcontainers, resize), handle = CoreV1, feature = "core", upstream = "core/v1.Pod")]
pub struct Pod {
    /// Its name, labels, version and the rest of what every object has.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// What is asked for.
    #[k8s(tag = 2)] pub spec: Option<PodSpec>,
    /// What the cluster reports back.
    #[k8s(tag = 3)] pub status: Option<PodStatus>,
}

/// The pods that a pod must or would rather be near. It counts only while the pod is being scheduled.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#podaffinity-v1-core).
#[resource(upstream = "core/v1.PodAffinity")]
pub struct PodAffinity {
    /// The node must satisfy all of these.
    #[k8s(tag = 1, atomic)] pub required_during_scheduling_ignored_during_execution: Option<Vec<PodAffinityTerm>>,
    /// A node scores the weights of those that it satisfies.
    #[k8s(tag = 2, atomic)] pub preferred_during_scheduling_ignored_during_execution: Option<Vec<WeightedPodAffinityTerm>>,
}

/// A set of pods, and what it means to be near them.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#podaffinityterm-v1-core).
#[resource(upstream = "core/v1.PodAffinityTerm")]
pub struct PodAffinityTerm {
    /// Picks the pods. Unset picks none.
    #[k8s(tag = 1)] pub label_selector: Option<Box<LabelSelector>>,
    /// Where to look, as well as where `namespace_selector` says. With neither, it is the pod's own namespace.
    #[k8s(tag = 2, atomic)] pub namespaces: Option<Vec<String>>,
    /// A node label, such as `kubernetes.io/hostname`. Nodes with the same value count as near.
    #[k8s(tag = 3, required)] pub topology_key: Option<String>,
    /// Picks namespaces to look in, as well as `namespaces`. An empty selector picks all.
    #[k8s(tag = 4)] pub namespace_selector: Option<Box<LabelSelector>>,
    /// Picks only pods that have the same values as this one for these labels.
    #[k8s(tag = 5, atomic)] pub match_label_keys: Option<Vec<String>>,
    /// Picks only pods that do not have the same values as this one for these labels.
    #[k8s(tag = 6, atomic)] pub mismatch_label_keys: Option<Vec<String>>,
}

/// The pods that a pod must or would rather stay away from. Running pods are never moved for it.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#podantiaffinity-v1-core).
#[resource(upstream = "core/v1.PodAntiAffinity")]
pub struct PodAntiAffinity {
    /// The node cannot be near the pods of any of these.
    #[k8s(tag = 1, atomic)] pub required_during_scheduling_ignored_during_execution: Option<Vec<PodAffinityTerm>>,
    /// A node loses the weights of those whose pods it is near.
    #[k8s(tag = 2, atomic)] pub preferred_during_scheduling_ignored_during_execution: Option<Vec<WeightedPodAffinityTerm>>,
}

/// The query of a request to attach to a container.
#[resource(api = "v1", upstream = "core/v1.PodAttachOptions")]
pub struct PodAttachOptions {
    /// Whether you will send standard input.
    #[k8s(tag = 1, omit_zero)] pub stdin: Option<bool>,
    /// Whether you want standard output.
    #[k8s(tag = 2, omit_zero)] pub stdout: Option<bool>,
    /// Whether you want standard error.
    #[k8s(tag = 3, omit_zero)] pub stderr: Option<bool>,
    /// Whether the container's terminal is used.
    #[k8s(tag = 4, omit_zero)] pub tty: Option<bool>,
    /// Which container. A pod with only one needs no name.
    #[k8s(tag = 5, omit_zero)] pub container: Option<String>,
}

/// A private key and a certificate, which the kubelet obtains and renews for the pod.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#podcertificateprojection-v1-core). Since Kubernetes 1.34.
#[resource(upstream = "core/v1.PodCertificateProjection")]
pub struct PodCertificateProjection {
    /// Who is asked to issue the certificate.
    #[k8s(tag = 1, omit_zero, required)] pub signer_name: Option<String>,
    /// One of `RSA3072`, `RSA4096`, `ECDSAP256`, `ECDSAP384`, `ECDSAP521` and `ED25519`.
    #[k8s(tag = 2, omit_zero, required)] pub key_type: Option<String>,
    /// The longest that a certificate may last, from an hour to 91 days. The signer may give less.
    #[k8s(tag = 3)] pub max_expiration_seconds: Option<i32>,
    /// One PEM file with the key and then the chain. Prefer it, since the two always match.
    #[k8s(tag = 4, omit_zero)] pub credential_bundle_path: Option<String>,
    /// A file with the key alone. During a renewal it may not match the chain that you read.
    #[k8s(tag = 5, omit_zero)] pub key_path: Option<String>,
    /// A file with the chain alone. During a renewal it may not match the key that you read.
    #[k8s(tag = 6, omit_zero)] pub certificate_chain_path: Option<String>,
    /// Extra data for the signer, which Kubernetes passes on unverified.
    #[k8s(tag = 7, since = "1.35")] pub user_annotations: Option<Map<String>>,
}

/// One observation about a pod.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#podcondition-v1-core).
#[resource(upstream = "core/v1.PodCondition")]
pub struct PodCondition {
    /// What it is about.
    #[k8s(tag = 1, value, required)] pub type_: Option<PodConditionType>,
    /// The `metadata.generation` that it describes. If the object's is higher, it may be out of date.
    #[k8s(tag = 7, omit_zero)] pub observed_generation: Option<i64>,
    /// Whether it holds.
    #[k8s(tag = 2, value, required)] pub status: Option<ConditionStatus>,
    /// When it was last checked. It is often unset.
    #[k8s(tag = 3, omit_zero)] pub last_probe_time: Option<Time>,
    /// When `status` last changed.
    #[k8s(tag = 4, omit_zero)] pub last_transition_time: Option<Time>,
    /// One word in CamelCase for why it has this status, for programs.
    #[k8s(tag = 5, omit_zero)] pub reason: Option<String>,
    /// Why it has this status, for people.
    #[k8s(tag = 6, omit_zero)] pub message: Option<String>,
}

/// What a pod's condition is about.
#[resource(open)]
pub enum PodConditionType {
    /// All its containers are ready.
    ContainersReady,
    /// Its init containers have finished, or started if they are sidecars.
    Initialized,
    /// Its containers are ready and its readiness gates are met, so Services send it traffic.
    Ready,
    /// It has been given a node.
    PodScheduled,
    /// It is about to be ended by preemption, eviction or the like, through no fault of its own.
    DisruptionTarget,
    /// Its sandbox and network are set up.
    PodReadyToStartContainers,
    /// The node has not granted a resize.
    PodResizePending,
    /// The node has granted a resize, and is applying it.
    PodResizeInProgress,
    /// All its containers are being started again.
    #[k8s(since = "1.35")] AllContainersRestarting,
}

/// Additions to the `resolv.conf` that a pod's DNS policy gives.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#poddnsconfig-v1-core).
#[resource(upstream = "core/v1.PodDNSConfig")]
pub struct PodDNSConfig {
    /// Servers to ask after the policy's own. At most 3 are used in all.
    #[k8s(tag = 1, atomic)] pub nameservers: Option<Vec<String>>,
    /// More search domains.
    #[k8s(tag = 2, atomic)] pub searches: Option<Vec<String>>,
    /// Resolver options, which override those of the same name.
    #[k8s(tag = 3, atomic)] pub options: Option<Vec<PodDNSConfigOption>>,
}

/// One resolver option.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#poddnsconfigoption-v1-core).
#[resource(upstream = "core/v1.PodDNSConfigOption")]
pub struct PodDNSConfigOption {
    /// Such as `ndots`. It must be set.
    #[k8s(tag = 1, omit_zero)] pub name: Option<String>,
    /// Its value, if it takes one.
    #[k8s(tag = 2)] pub value: Option<String>,
}

/// The query of a request to run a command in a container.
#[resource(api = "v1", upstream = "core/v1.PodExecOptions")]
pub struct PodExecOptions {
    /// Whether you will send standard input.
    #[k8s(tag = 1, omit_zero)] pub stdin: Option<bool>,
    /// Whether you want standard output.
    #[k8s(tag = 2, omit_zero)] pub stdout: Option<bool>,
    /// Whether you want standard error.
    #[k8s(tag = 3, omit_zero)] pub stderr: Option<bool>,
    /// Whether the command gets a terminal.
    #[k8s(tag = 4, omit_zero)] pub tty: Option<bool>,
    /// Which container. A pod with only one needs no name.
    #[k8s(tag = 5, omit_zero)] pub container: Option<String>,
    /// The program and its arguments. No shell is involved.
    #[k8s(tag = 6, required, atomic)] pub command: Option<Vec<String>>,
}

/// The ResourceClaim that the scheduler made for a pod's extended resources.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#podextendedresourceclaimstatus-v1-core). Since Kubernetes 1.34.
#[resource(upstream = "core/v1.PodExtendedResourceClaimStatus")]
pub struct PodExtendedResourceClaimStatus {
    /// Which of its requests serves each container's resource.
    #[k8s(tag = 1, required, atomic)] pub request_mappings: Option<Vec<ContainerExtendedResourceRequest>>,
    /// The claim, in the pod's namespace.
    #[k8s(tag = 2, required)] pub resource_claim_name: Option<String>,
}

/// When a volume's files are given to the pod's `fs_group`.
#[resource(open)]
pub enum PodFSGroupChangePolicy {
    /// Only if its top directory has the wrong owner or mode, which is quicker for large volumes.
    OnRootMismatch,
    /// On every mount.
    Always,
}

/// One address of a pod.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#podip-v1-core).
#[resource(upstream = "core/v1.PodIP")]
pub struct PodIP {
    /// An IPv4 or IPv6 address.
    #[k8s(tag = 1, required)] pub ip: Option<String>,
}

/// A list of [`Pod`].
pub type PodList = List<Pod>;

/// The query of a request for a container's log.
#[resource(api = "v1", upstream = "core/v1.PodLogOptions")]
pub struct PodLogOptions {
    /// Which container. A pod with only one needs no name.
    #[k8s(tag = 1, omit_zero)] pub container: Option<String>,
    /// Keeps sending lines as they are written.
    #[k8s(tag = 2, omit_zero)] pub follow: Option<bool>,
    /// Reads the log of the run before this one.
    #[k8s(tag = 3, omit_zero)] pub previous: Option<bool>,
    /// Only lines of the last so many seconds. Set either this or `since_time`.
    #[k8s(tag = 4)] pub since_seconds: Option<i64>,
    /// Only lines from this time on.
    #[k8s(tag = 5)] pub since_time: Option<Time>,
    /// Puts its RFC 3339 time before each line.
    #[k8s(tag = 6, omit_zero)] pub timestamps: Option<bool>,
    /// Only so many lines from the end.
    #[k8s(tag = 7)] pub tail_lines: Option<i64>,
    /// Stops after about so many bytes, even within a line.
    #[k8s(tag = 8)] pub limit_bytes: Option<i64>,
    /// Lets the API server accept any certificate from the kubelet.
    #[k8s(tag = 9, rename = "insecureSkipTLSVerifyBackend", omit_zero)] pub insecure_skip_tls_verify_backend: Option<bool>,
    /// `Stdout`, `Stderr` or `All`. Unset means both.
    #[k8s(tag = 10, gate = "PodLogsQuerySplitStreams")] pub stream: Option<String>,
}

/// The operating system that a pod needs.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#podos-v1-core).
#[resource(upstream = "core/v1.PodOS")]
pub struct PodOS {
    /// Which one.
    #[k8s(tag = 1, value, required)] pub name: Option<OSName>,
}

/// A rough summary of where a pod is in its life. Its conditions say whether it works.
#[resource(open)]
pub enum PodPhase {
    /// It waits for a node, for images or for its init containers.
    Pending,
    /// Its containers have started, and at least one is running or restarting.
    Running,
    /// All its containers ended with code 0, and none will restart.
    Succeeded,
    /// It has ended for good, and a container failed or was killed.
    Failed,
    /// No longer set.
    Unknown,
}

/// The query of a request to forward ports to a pod.
#[resource(api = "v1", upstream = "core/v1.PodPortForwardOptions")]
pub struct PodPortForwardOptions {
    /// The pod's ports to connect to.
    #[k8s(tag = 1, atomic)] pub ports: Option<Vec<i32>>,
}

/// The query of a request that is proxied to a pod.
#[resource(api = "v1", upstream = "core/v1.PodProxyOptions")]
pub struct PodProxyOptions {
    /// The URL path to ask for there.
    #[k8s(tag = 1, omit_zero)] pub path: Option<String>,
}

/// How firmly a pod has reserved its CPU and memory, which bears on who is killed first when a node runs short.
#[resource(open)]
pub enum PodQOSClass {
    /// It has limits for CPU and memory throughout, and requests equal to them.
    Guaranteed,
    /// It has some request or limit for CPU or memory, but is not guaranteed.
    Burstable,
    /// It has no request or limit for CPU or memory.
    BestEffort,
}

/// An extra condition without which a pod is not ready.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#podreadinessgate-v1-core).
#[resource(upstream = "core/v1.PodReadinessGate")]
pub struct PodReadinessGate {
    /// The condition, which your own controller sets in the pod's status.
    #[k8s(tag = 1, value, required)] pub condition_type: Option<PodConditionType>,
}

/// How far a change of resources, up or down, has got. Deprecated: read the pod's conditions.
#[resource(open)]
pub enum PodResizeStatus {
    /// The node is applying it.
    InProgress,
    /// It does not fit now, and the node will try again.
    Deferred,
    /// It can never fit on this node.
    Infeasible,
}

/// A ResourceClaim that a pod uses. Set exactly one of the two sources.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#podresourceclaim-v1-core).
#[resource(upstream = "core/v1.PodResourceClaim")]
pub struct PodResourceClaim {
    /// A DNS label by which the pod's containers refer to it.
    #[k8s(tag = 1, required)] pub name: Option<String>,
    /// An existing claim in the pod's namespace, which other pods may share.
    #[k8s(tag = 3)] pub resource_claim_name: Option<String>,
    /// A ResourceClaimTemplate from which a claim is made for the pod, and deleted with it.
    #[k8s(tag = 4)] pub resource_claim_template_name: Option<String>,
}

/// The claim that was made for a pod from a template.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#podresourceclaimstatus-v1-core).
#[resource(upstream = "core/v1.PodResourceClaimStatus")]
pub struct PodResourceClaimStatus {
    /// The entry of the pod's `resource_claims`.
    #[k8s(tag = 1, required)] pub name: Option<String>,
    /// The claim. Unset means that none was needed.
    #[k8s(tag = 2)] pub resource_claim_name: Option<String>,
}

/// How a pod's volumes get its SELinux label.
#[resource(open)]
pub enum PodSELinuxChangePolicy {
    /// Each file is relabelled, which is slow for large volumes.
    Recursive,
    /// By an option of the mount, where possible. Pods that share a volume must then have the same label.
    MountOption,
}

/// A hold on the scheduling of a pod.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#podschedulinggate-v1-core).
#[resource(upstream = "core/v1.PodSchedulingGate")]
pub struct PodSchedulingGate {
    /// Says whose hold it is. It is unique in the pod.
    #[k8s(tag = 1, required)] pub name: Option<String>,
}

/// The group with which a pod is scheduled.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#podschedulinggroup-v1-core). Since Kubernetes 1.36.
#[resource(upstream = "core/v1.PodSchedulingGroup")]
pub struct PodSchedulingGroup {
    /// The PodGroup, in the pod's namespace.
    #[k8s(tag = 1)] pub pod_group_name: Option<String>,
}

/// Security settings for a whole pod. A container's own override those that both have.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#podsecuritycontext-v1-core).
#[resource(upstream = "core/v1.PodSecurityContext")]
pub struct PodSecurityContext {
    /// The SELinux label. Without one, the runtime picks it.
    #[k8s(tag = 1)] pub se_linux_options: Option<Box<SELinuxOptions>>,
    /// Settings for Windows containers.
    #[k8s(tag = 8)] pub windows_options: Option<Box<WindowsSecurityContextOptions>>,
    /// The user id of the program, in place of the image's.
    #[k8s(tag = 2)] pub run_as_user: Option<i64>,
    /// The primary group id of the program.
    #[k8s(tag = 6)] pub run_as_group: Option<i64>,
    /// Has the kubelet refuse to start a container that would run as user 0.
    #[k8s(tag = 3)] pub run_as_non_root: Option<bool>,
    /// More groups for the first process of each container.
    #[k8s(tag = 4, atomic)] pub supplemental_groups: Option<Vec<i64>>,
    /// Whether the groups that the image gives its user count too. Unset means that they do.
    #[k8s(tag = 12, value, gate = "SupplementalGroupsPolicy")] pub supplemental_groups_policy: Option<SupplementalGroupsPolicy>,
    /// A group that every container joins, and that is given the files of volumes which allow it.
    #[k8s(tag = 5)] pub fs_group: Option<i64>,
    /// Kernel parameters to set for the pod. Unsafe ones must be allowed by the kubelet.
    #[k8s(tag = 7, atomic)] pub sysctls: Option<Vec<Sysctl>>,
    /// When volumes' files are given to `fs_group`. Unset means on every mount.
    #[k8s(tag = 9, value)] pub fs_group_change_policy: Option<PodFSGroupChangePolicy>,
    /// The filter on system calls.
    #[k8s(tag = 10)] pub seccomp_profile: Option<Box<SeccompProfile>>,
    /// The AppArmor profile to run under.
    #[k8s(tag = 11)] pub app_armor_profile: Option<Box<AppArmorProfile>>,
    /// How volumes get the pod's SELinux label.
    #[k8s(tag = 13, value, gate = "SELinuxChangePolicy")] pub se_linux_change_policy: Option<PodSELinuxChangePolicy>,
}

/// The pods that an old `preferAvoidPods` annotation means.
#[resource(upstream = "core/v1.PodSignature")]
pub struct PodSignature {
    /// The controller whose pods are meant.
    #[k8s(tag = 1)] pub pod_controller: Option<Box<OwnerReference>>,
}

/// What a pod runs, and where. Little of it can change in an existing Pod, so controllers replace their pods.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#podspec-v1-core).
#[resource(upstream = "core/v1.PodSpec")]
pub struct PodSpec {
    /// The volumes that its containers can mount.
    #[k8s(tag = 1, list_keys(name))] pub volumes: Option<Vec<Volume>>,
    /// Run one by one, each to success, before `containers` start. One whose `restart_policy` is `Always` keeps running as a sidecar.
    #[k8s(tag = 20, list_keys(name))] pub init_containers: Option<Vec<Container>>,
    /// The programs to run, at least one. None can be added or removed later.
    #[k8s(tag = 2, required, list_keys(name))] pub containers: Option<Vec<Container>>,
    /// Containers for debugging. Add them to a running pod through its `ephemeralcontainers` subresource.
    #[k8s(tag = 34, list_keys(name))] pub ephemeral_containers: Option<Vec<EphemeralContainer>>,
    /// When the kubelet starts an ended container again. Defaults to `Always`.
    #[k8s(tag = 3, omit_zero, value)] pub restart_policy: Option<RestartPolicy>,
    /// How long its containers get to stop before they are killed. Defaults to `30`.
    #[k8s(tag = 4)] pub termination_grace_period_seconds: Option<i64>,
    /// The pod is killed and fails this long after its `start_time`.
    #[k8s(tag = 5)] pub active_deadline_seconds: Option<i64>,
    /// Where its DNS settings come from. Defaults to `ClusterFirst`.
    #[k8s(tag = 6, omit_zero, value)] pub dns_policy: Option<DNSPolicy>,
    /// Labels that its node must have.
    #[k8s(tag = 7, atomic)] pub node_selector: Option<Map<String>>,
    /// The ServiceAccount that it runs as. A Pod without one is admitted with the account `default`.
    #[k8s(tag = 8, omit_zero)] pub service_account_name: Option<String>,
    /// A deprecated copy of `service_account_name`, which the server keeps in step.
    #[k8s(tag = 9, omit_zero)] pub service_account: Option<String>,
    /// Whether its containers get a token for the API. Unset leaves it to the ServiceAccount.
    #[k8s(tag = 21)] pub automount_service_account_token: Option<bool>,
    /// The node that runs it. The scheduler sets this, and setting it yourself bypasses the scheduler.
    #[k8s(tag = 10, omit_zero)] pub node_name: Option<String>,
    /// Shares the node's network, so that its ports are the node's.
    #[k8s(tag = 11, omit_zero)] pub host_network: Option<bool>,
    /// Shares the node's process ids, so that it sees all processes.
    #[k8s(tag = 12, rename = "hostPID", omit_zero)] pub host_pid: Option<bool>,
    /// Shares the node's IPC namespace.
    #[k8s(tag = 13, rename = "hostIPC", omit_zero)] pub host_ipc: Option<bool>,
    /// Lets its containers see and signal each other's processes. None of their programs is then process 1.
    #[k8s(tag = 27)] pub share_process_namespace: Option<bool>,
    /// Security settings for all its containers.
    #[k8s(tag = 14)] pub security_context: Option<Box<PodSecurityContext>>,
    /// Secrets in its namespace with credentials for image registries.
    #[k8s(tag = 15, list_keys(name))] pub image_pull_secrets: Option<Vec<LocalObjectReference>>,
    /// Its host name. Unset means the pod's name.
    #[k8s(tag = 16, omit_zero)] pub hostname: Option<String>,
    /// Makes its full name `HOSTNAME.SUBDOMAIN.NAMESPACE.svc` in the cluster's domain, which a headless Service of this name lets resolve.
    #[k8s(tag = 17, omit_zero)] pub subdomain: Option<String>,
    /// The nodes and pods that it should be near to, or away from.
    #[k8s(tag = 18)] pub affinity: Option<Box<Affinity>>,
    /// The scheduler that places it. Defaults to `default-scheduler`.
    #[k8s(tag = 19, omit_zero)] pub scheduler_name: Option<String>,
    /// The taints that do not keep it off a node. An existing Pod can gain more.
    #[k8s(tag = 22, atomic)] pub tolerations: Option<Vec<Toleration>>,
    /// Lines to add to its `/etc/hosts`.
    #[k8s(tag = 23, list_keys(ip))] pub host_aliases: Option<Vec<HostAlias>>,
    /// The PriorityClass that gives its priority. Unset takes the class that has `global_default`, if there is one.
    #[k8s(tag = 24, omit_zero)] pub priority_class_name: Option<String>,
    /// Pods with more are scheduled first, and may preempt others. Admission copies it from the class.
    #[k8s(tag = 25)] pub priority: Option<i32>,
    /// Additions to what `dns_policy` gives.
    #[k8s(tag = 26)] pub dns_config: Option<Box<PodDNSConfig>>,
    /// Conditions that must also be true before it is ready.
    #[k8s(tag = 28, atomic)] pub readiness_gates: Option<Vec<PodReadinessGate>>,
    /// The RuntimeClass to run it with. Unset means the runtime's usual handler.
    #[k8s(tag = 29)] pub runtime_class_name: Option<String>,
    /// Whether each Service in its namespace adds environment variables. Defaults to `true` in a Pod, and stays unset in a template.
    #[k8s(tag = 30)] pub enable_service_links: Option<bool>,
    /// Whether it may displace pods of lower priority. Admission copies it from the class.
    #[k8s(tag = 31, value)] pub preemption_policy: Option<PreemptionPolicy>,
    /// What its runtime uses beyond its containers' requests. Admission copies it from the RuntimeClass.
    #[k8s(tag = 32)] pub overhead: Option<Map<Quantity>>,
    /// How evenly it and its like must be spread. All of these apply.
    #[k8s(tag = 33, list_keys(topology_key, when_unsatisfiable))] pub topology_spread_constraints: Option<Vec<TopologySpreadConstraint>>,
    /// Makes its host name the fully qualified one.
    #[k8s(tag = 35, rename = "setHostnameAsFQDN")] pub set_hostname_as_fqdn: Option<bool>,
    /// The operating system that it needs. Fields that belong to the other one are then refused.
    #[k8s(tag = 36)] pub os: Option<Box<PodOS>>,
    /// False gives it a user namespace of its own, so that its root is not the node's.
    #[k8s(tag = 37)] pub host_users: Option<bool>,
    /// It is not scheduled while any is left. They can be removed later, but not added.
    #[k8s(tag = 38, list_keys(name))] pub scheduling_gates: Option<Vec<PodSchedulingGate>>,
    /// Claims on devices, which must be allocated before it starts. Containers opt in by `resources.claims`.
    #[k8s(tag = 39, list_keys(name), gate = "DynamicResourceAllocation")] pub resource_claims: Option<Vec<PodResourceClaim>>,
    /// CPU, memory and huge pages for the pod as a whole, which its containers share.
    #[k8s(tag = 40, gate = "PodLevelResources")] pub resources: Option<Box<ResourceRequirements>>,
    /// The host name that it sees, whatever `hostname` and `subdomain` say. DNS records are not affected.
    #[k8s(tag = 41, since = "1.34", gate = "HostnameOverride")] pub hostname_override: Option<String>,
    /// The Workload and group with which it is scheduled. `scheduling_group` took its place.
    #[deprecated = "removed in Kubernetes 1.36"] #[k8s(tag = 42, since = "1.35", gate = "GenericWorkload")] pub workload_ref: Option<Box<WorkloadReference>>,
    /// The group with which it is scheduled. It cannot change.
    #[k8s(tag = 43, since = "1.36", gate = "GenericWorkload")] pub scheduling_group: Option<Box<PodSchedulingGroup>>,
}

/// What is known of a pod, mostly from its kubelet. It goes stale if the node is cut off.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#podstatus-v1-core).
#[resource(upstream = "core/v1.PodStatus")]
pub struct PodStatus {
    /// The `metadata.generation` that this status describes.
    #[k8s(tag = 17, omit_zero)] pub observed_generation: Option<i64>,
    /// A rough summary. A pod that is `Running` need not be ready.
    #[k8s(tag = 1, omit_zero, value)] pub phase: Option<PodPhase>,
    /// Whether it is scheduled, initialized and ready, among others.
    #[k8s(tag = 2, list_keys(type_))] pub conditions: Option<Vec<PodCondition>>,
    /// Why it is in this state, for people.
    #[k8s(tag = 3, omit_zero)] pub message: Option<String>,
    /// One word for that, such as `Evicted`.
    #[k8s(tag = 4, omit_zero)] pub reason: Option<String>,
    /// The node that it is expected to get, as when other pods are being preempted there. It may end up elsewhere.
    #[k8s(tag = 11, omit_zero)] pub nominated_node_name: Option<String>,
    /// The first of `host_ips`.
    #[k8s(tag = 5, rename = "hostIP", omit_zero)] pub host_ip: Option<String>,
    /// Its node's addresses, once the kubelet has reported them.
    #[k8s(tag = 16, rename = "hostIPs", atomic)] pub host_ips: Option<Vec<HostIP>>,
    /// The first of `pod_ips`.
    #[k8s(tag = 6, rename = "podIP", omit_zero)] pub pod_ip: Option<String>,
    /// Its addresses, at most one for each IP version. There are none until its network is set up.
    #[k8s(tag = 12, rename = "podIPs", list_keys(ip))] pub pod_ips: Option<Vec<PodIP>>,
    /// When the kubelet took it on, before fetching any image.
    #[k8s(tag = 7)] pub start_time: Option<Time>,
    /// The state of each init container. Match them by name.
    #[k8s(tag = 10, atomic)] pub init_container_statuses: Option<Vec<ContainerStatus>>,
    /// The state of each container. Match them by name, since the order can differ from the spec's.
    #[k8s(tag = 8, atomic)] pub container_statuses: Option<Vec<ContainerStatus>>,
    /// The class that follows from its requests and limits. The server sets it on creation.
    #[k8s(tag = 9, omit_zero, value)] pub qos_class: Option<PodQOSClass>,
    /// The state of each ephemeral container. Match them by name.
    #[k8s(tag = 13, atomic)] pub ephemeral_container_statuses: Option<Vec<ContainerStatus>>,
    /// Deprecated. Read the conditions `PodResizePending` and `PodResizeInProgress`.
    #[k8s(tag = 14, omit_zero, value, gate = "InPlacePodVerticalScaling")] pub resize: Option<PodResizeStatus>,
    /// The claims that were made for it from templates.
    #[k8s(tag = 15, list_keys(name), gate = "DynamicResourceAllocation")] pub resource_claim_statuses: Option<Vec<PodResourceClaimStatus>>,
    /// The claim that was made for its extended resources.
    #[k8s(tag = 18, since = "1.34", gate = "DRAExtendedResource")] pub extended_resource_claim_status: Option<Box<PodExtendedResourceClaimStatus>>,
    /// The requests that the node has set aside for the whole pod.
    #[k8s(tag = 19, since = "1.35", gate = "InPlacePodLevelResourcesVerticalScaling")] pub allocated_resources: Option<Map<Quantity>>,
    /// The pod-level requests and limits in force.
    #[k8s(tag = 20, since = "1.35", gate = "InPlacePodLevelResourcesVerticalScaling")] pub resources: Option<Box<ResourceRequirements>>,
    /// The node's own resources, such as CPU, that it got through claims.
    #[k8s(tag = 21, atomic, since = "1.36", gate = "DRANodeAllocatableResources")] pub node_allocatable_resource_claim_statuses: Option<Vec<NodeAllocatableResourceClaimStatus>>,
}

/// A pod's status in an object of its own. The API server has no path for it.
#[resource(api = "v1", upstream = "core/v1.PodStatusResult")]
pub struct PodStatusResult {
    /// That of the pod.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// What the cluster reports back.
    #[k8s(tag = 2)] pub status: Option<PodStatus>,
}

/// A stored pod template. Nothing built in makes pods from it.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#podtemplate-v1-core).
#[resource(api = "v1", plural = "podtemplates", namespaced, handle = CoreV1, feature = "core", upstream = "core/v1.PodTemplate")]
pub struct PodTemplate {
    /// Its name, labels, version and the rest of what every object has.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// The pod that it describes.
    #[k8s(tag = 2)] pub template: Option<PodTemplateSpec>,
}

/// A list of [`PodTemplate`].
pub type PodTemplateList = List<PodTemplate>;

/// The pods that a controller makes.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#podtemplatespec-v1-core).
#[resource(upstream = "core/v1.PodTemplateSpec")]
pub struct PodTemplateSpec {
    /// Labels and annotations for each pod.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// What each pod runs.
    #[k8s(tag = 2)] pub spec: Option<PodSpec>,
}

/// The state of one port of a load balancer.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#portstatus-v1-core).
#[resource(upstream = "core/v1.PortStatus")]
pub struct PortStatus {
    /// The port's number.
    #[k8s(tag = 1, required)] pub port: Option<i32>,
    /// The port's transport.
    #[k8s(tag = 2, value, required)] pub protocol: Option<Protocol>,
    /// What is wrong with it, as one word that a provider's domain may precede.
    #[k8s(tag = 3)] pub error: Option<String>,
}

/// A Portworx volume. Deprecated: the driver `pxd.portworx.com` now mounts these.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#portworxvolumesource-v1-core).
#[resource(upstream = "core/v1.PortworxVolumeSource")]
pub struct PortworxVolumeSource {
    /// The volume's id in Portworx.
    #[k8s(tag = 1, rename = "volumeID", required)] pub volume_id: Option<String>,
    /// The disk's file system, such as `ext4` or `xfs`.
    #[k8s(tag = 2, omit_zero)] pub fs_type: Option<String>,
    /// Makes every mount of the volume read-only.
    #[k8s(tag = 3, omit_zero)] pub read_only: Option<bool>,
}

/// What must hold for a request to go ahead. Deletes use the type of this name in `meta`.
#[resource(upstream = "core/v1.Preconditions")]
pub struct Preconditions {
    /// The object must have this uid.
    #[k8s(tag = 1)] pub uid: Option<String>,
}

/// Whether a pod that does not fit may displace others.
#[resource(open)]
pub enum PreemptionPolicy {
    /// It may have pods of lower priority deleted.
    PreemptLowerPriority,
    /// It waits for room.
    Never,
}

/// One entry of an old `preferAvoidPods` annotation.
#[resource(upstream = "core/v1.PreferAvoidPodsEntry")]
pub struct PreferAvoidPodsEntry {
    /// The pods to keep away.
    #[k8s(tag = 1, required)] pub pod_signature: Option<PodSignature>,
    /// When the entry was added.
    #[k8s(tag = 2, omit_zero)] pub eviction_time: Option<Time>,
    /// One word for why.
    #[k8s(tag = 3, omit_zero)] pub reason: Option<String>,
    /// The same for people.
    #[k8s(tag = 4, omit_zero)] pub message: Option<String>,
}

/// Nodes that a pod would rather run on.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#preferredschedulingterm-v1-core).
#[resource(upstream = "core/v1.PreferredSchedulingTerm")]
pub struct PreferredSchedulingTerm {
    /// What a matching node scores, from 1 to 100.
    #[k8s(tag = 1, required)] pub weight: Option<i32>,
    /// The nodes.
    #[k8s(tag = 2, required)] pub preference: Option<NodeSelectorTerm>,
}

/// A check that the kubelet makes of a container. Set exactly one of the four methods.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#probe-v1-core).
#[resource(upstream = "core/v1.Probe")]
pub struct Probe {
    /// Runs a command in the container.
    #[k8s(tag = (1, 1))] pub exec: Option<Box<ExecAction>>,
    /// Sends an HTTP request.
    #[k8s(tag = (1, 2))] pub http_get: Option<Box<HTTPGetAction>>,
    /// Opens a TCP connection.
    #[k8s(tag = (1, 3))] pub tcp_socket: Option<Box<TCPSocketAction>>,
    /// Calls gRPC's health service.
    #[k8s(tag = (1, 4))] pub grpc: Option<Box<GRPCAction>>,
    /// How long to wait after the container starts.
    #[k8s(tag = 2, omit_zero)] pub initial_delay_seconds: Option<i32>,
    /// How long one check may take. Defaults to `1`.
    #[k8s(tag = 3, omit_zero)] pub timeout_seconds: Option<i32>,
    /// How often to check. Defaults to `10`.
    #[k8s(tag = 4, omit_zero)] pub period_seconds: Option<i32>,
    /// How many passes in a row undo a failure. Only a readiness probe may ask for more than one. Defaults to `1`.
    #[k8s(tag = 5, omit_zero)] pub success_threshold: Option<i32>,
    /// How many failures in a row make the probe fail. Defaults to `3`.
    #[k8s(tag = 6, omit_zero)] pub failure_threshold: Option<i32>,
    /// Replaces the pod's grace period when this probe has the container killed. A readiness probe cannot have it.
    #[k8s(tag = 7)] pub termination_grace_period_seconds: Option<i64>,
}

/// How much of `/proc` a container sees.
#[resource(open)]
pub enum ProcMountType {
    /// The runtime hides sensitive paths, or makes them read-only.
    Default,
    /// All of it.
    Unmasked,
}

/// Files from several sources in one directory.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#projectedvolumesource-v1-core).
#[resource(upstream = "core/v1.ProjectedVolumeSource")]
pub struct ProjectedVolumeSource {
    /// Where the files come from.
    #[k8s(tag = 1, atomic)] pub sources: Option<Vec<VolumeProjection>>,
    /// The files' permission bits, up to `0o777`. Defaults to `0o644`.
    #[k8s(tag = 2)] pub default_mode: Option<i32>,
}

/// A transport protocol.
#[resource(open)]
pub enum Protocol {
    /// The Transmission Control Protocol.
    #[k8s(rename = "TCP")] Tcp,
    /// The User Datagram Protocol.
    #[k8s(rename = "UDP")] Udp,
    /// The Stream Control Transmission Protocol, which the network plugin must support.
    #[k8s(rename = "SCTP")] Sctp,
}

/// When the kubelet fetches an image.
#[resource(open)]
pub enum PullPolicy {
    /// It asks the registry at every start, and fails if it cannot.
    Always,
    /// The node must have it already.
    Never,
    /// Only if the node lacks it.
    IfNotPresent,
}

/// A Quobyte volume. Kubernetes no longer mounts these.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#quobytevolumesource-v1-core).
#[resource(upstream = "core/v1.QuobyteVolumeSource")]
pub struct QuobyteVolumeSource {
    /// The Quobyte registries, as `HOST:PORT` with commas between them.
    #[k8s(tag = 1, required)] pub registry: Option<String>,
    /// The name of an existing volume.
    #[k8s(tag = 2, required)] pub volume: Option<String>,
    /// Makes every mount of the volume read-only.
    #[k8s(tag = 3, omit_zero)] pub read_only: Option<bool>,
    /// The user to act as.
    #[k8s(tag = 4, omit_zero)] pub user: Option<String>,
    /// The group to act as.
    #[k8s(tag = 5, omit_zero)] pub group: Option<String>,
    /// The tenant that owns the volume.
    #[k8s(tag = 6, omit_zero)] pub tenant: Option<String>,
}

/// A Ceph block device. Kubernetes no longer mounts these; use a CSI driver.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#rbdpersistentvolumesource-v1-core).
#[resource(upstream = "core/v1.RBDPersistentVolumeSource")]
pub struct RBDPersistentVolumeSource {
    /// The addresses of the Ceph monitors.
    #[k8s(tag = 1, required, atomic)] pub monitors: Option<Vec<String>>,
    /// The RADOS image.
    #[k8s(tag = 2, required)] pub image: Option<String>,
    /// The disk's file system, such as `ext4` or `xfs`.
    #[k8s(tag = 3, omit_zero)] pub fs_type: Option<String>,
    /// The RADOS pool. Defaults to `rbd`.
    #[k8s(tag = 4, omit_zero)] pub pool: Option<String>,
    /// The Ceph user. Defaults to `admin`.
    #[k8s(tag = 5, omit_zero)] pub user: Option<String>,
    /// A file on the node with the user's key. Defaults to `/etc/ceph/keyring`.
    #[k8s(tag = 6, omit_zero)] pub keyring: Option<String>,
    /// A Secret with the user's key, in place of `keyring`.
    #[k8s(tag = 7)] pub secret_ref: Option<Box<SecretReference>>,
    /// Makes every mount of the volume read-only.
    #[k8s(tag = 8, omit_zero)] pub read_only: Option<bool>,
}

/// A Ceph block device. Kubernetes no longer mounts these; use a CSI driver.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#rbdvolumesource-v1-core).
#[resource(upstream = "core/v1.RBDVolumeSource")]
pub struct RBDVolumeSource {
    /// The addresses of the Ceph monitors.
    #[k8s(tag = 1, required, atomic)] pub monitors: Option<Vec<String>>,
    /// The RADOS image.
    #[k8s(tag = 2, required)] pub image: Option<String>,
    /// The disk's file system, such as `ext4` or `xfs`.
    #[k8s(tag = 3, omit_zero)] pub fs_type: Option<String>,
    /// The RADOS pool. Defaults to `rbd`.
    #[k8s(tag = 4, omit_zero)] pub pool: Option<String>,
    /// The Ceph user. Defaults to `admin`.
    #[k8s(tag = 5, omit_zero)] pub user: Option<String>,
    /// A file on the node with the user's key. Defaults to `/etc/ceph/keyring`.
    #[k8s(tag = 6, omit_zero)] pub keyring: Option<String>,
    /// A Secret with the user's key, in place of `keyring`.
    #[k8s(tag = 7)] pub secret_ref: Option<Box<LocalObjectReference>>,
    /// Makes every mount of the volume read-only.
    #[k8s(tag = 8, omit_zero)] pub read_only: Option<bool>,
}

/// The API server's own record of which addresses or ports are taken. It is not served.
#[resource(api = "v1", upstream = "core/v1.RangeAllocation")]
pub struct RangeAllocation {
    /// Its name, labels, version and the rest of what every object has.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// The addresses or ports that it covers.
    #[k8s(tag = 2, required)] pub range: Option<String>,
    /// One bit for each, set if it is taken.
    #[k8s(tag = 3, required)] pub data: Option<ByteString>,
}

/// Whether the mounts below a read-only mount are read-only too.
#[resource(open)]
pub enum RecursiveReadOnlyMode {
    /// Mounts below it are left as they are.
    Disabled,
    /// They become read-only, if the node can do that.
    IfPossible,
    /// They become read-only, or the container does not start.
    Enabled,
}

/// The forerunner of ReplicaSet. Prefer a Deployment.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#replicationcontroller-v1-core).
#[resource(api = "v1", plural = "replicationcontrollers", namespaced, status, scale, handle = CoreV1, feature = "core", upstream = "core/v1.ReplicationController")]
pub struct ReplicationController {
    /// Its name, labels, version and the rest of what every object has.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// What is asked for.
    #[k8s(tag = 2)] pub spec: Option<ReplicationControllerSpec>,
    /// What the cluster reports back.
    #[k8s(tag = 3)] pub status: Option<ReplicationControllerStatus>,
}

/// One observation about a ReplicationController.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#replicationcontrollercondition-v1-core).
#[resource(upstream = "core/v1.ReplicationControllerCondition")]
pub struct ReplicationControllerCondition {
    /// What it is about.
    #[k8s(tag = 1, value, required)] pub type_: Option<ReplicationControllerConditionType>,
    /// Whether it holds.
    #[k8s(tag = 2, value, required)] pub status: Option<ConditionStatus>,
    /// When `status` last changed.
    #[k8s(tag = 3, omit_zero)] pub last_transition_time: Option<Time>,
    /// One word in CamelCase for why it has this status, for programs.
    #[k8s(tag = 4, omit_zero)] pub reason: Option<String>,
    /// Why it has this status, for people.
    #[k8s(tag = 5, omit_zero)] pub message: Option<String>,
}

/// What a ReplicationController's condition is about.
#[resource(open)]
pub enum ReplicationControllerConditionType {
    /// A pod could not be created or deleted, as when a quota is used up.
    ReplicaFailure,
}

/// A list of [`ReplicationController`].
pub type ReplicationControllerList = List<ReplicationController>;

/// The pods that a ReplicationController should have.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#replicationcontrollerspec-v1-core).
#[resource(upstream = "core/v1.ReplicationControllerSpec")]
pub struct ReplicationControllerSpec {
    /// How many pods to run. Leave it out of an apply if an autoscaler sets it. Defaults to `1`.
    #[k8s(tag = 1)] pub replicas: Option<i32>,
    /// How long a pod must stay ready before it counts as available. Unset means at once.
    #[k8s(tag = 4, omit_zero)] pub min_ready_seconds: Option<i32>,
    /// Labels that its pods have. Defaults to the template's labels.
    #[k8s(tag = 2, atomic)] pub selector: Option<Map<String>>,
    /// The pod to make when there are too few. Changing it leaves existing pods alone.
    #[k8s(tag = 3)] pub template: Option<Box<PodTemplateSpec>>,
}

/// How many pods a ReplicationController has.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#replicationcontrollerstatus-v1-core).
#[resource(upstream = "core/v1.ReplicationControllerStatus")]
pub struct ReplicationControllerStatus {
    /// Its pods, apart from those that have ended or are being deleted.
    #[k8s(tag = 1, required)] pub replicas: Option<i32>,
    /// Its pods that have all the template's labels.
    #[k8s(tag = 2, omit_zero)] pub fully_labeled_replicas: Option<i32>,
    /// Its pods that are ready.
    #[k8s(tag = 4, omit_zero)] pub ready_replicas: Option<i32>,
    /// Its pods that have been ready for `min_ready_seconds`.
    #[k8s(tag = 5, omit_zero)] pub available_replicas: Option<i32>,
    /// The `metadata.generation` that this status describes. If it is behind, so are the counts.
    #[k8s(tag = 3, omit_zero)] pub observed_generation: Option<i64>,
    /// Whether it is failing to make or delete pods.
    #[k8s(tag = 6, list_keys(type_))] pub conditions: Option<Vec<ReplicationControllerCondition>>,
}

/// Gives a container the devices of one of its pod's claims.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#resourceclaim-v1-core).
#[resource(upstream = "core/v1.ResourceClaim")]
pub struct ResourceClaim {
    /// The entry of the pod's `resource_claims`.
    #[k8s(tag = 1, required)] pub name: Option<String>,
    /// Only the devices of this request in the claim. Unset means all.
    #[k8s(tag = 2, omit_zero)] pub request: Option<String>,
}

/// A request or limit of a container, as a number.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#resourcefieldselector-v1-core).
#[resource(atomic, upstream = "core/v1.ResourceFieldSelector")]
pub struct ResourceFieldSelector {
    /// The container. A volume must name one, and a variable takes its own unless it does.
    #[k8s(tag = 1, omit_zero)] pub container_name: Option<String>,
    /// Such as `limits.cpu` or `requests.memory`.
    #[k8s(tag = 2, required)] pub resource: Option<String>,
    /// The unit to count in, such as `1m` or `1Mi`. The result is rounded up.
    #[k8s(tag = 3)] pub divisor: Option<Quantity>,
}

/// The health of one device.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#resourcehealth-v1-core).
#[resource(upstream = "core/v1.ResourceHealth")]
pub struct ResourceHealth {
    /// The device's id on its node.
    #[k8s(tag = 1, rename = "resourceID", required)] pub resource_id: Option<String>,
    /// Whether it works.
    #[k8s(tag = 2, omit_zero, value)] pub health: Option<ResourceHealthStatus>,
    /// Detail from its driver, for people.
    #[k8s(tag = 6, since = "1.36", gate = "ResourceHealthStatusMessage")] pub message: Option<String>,
}

/// Whether a device works.
#[resource(open)]
pub enum ResourceHealthStatus {
    /// The device works.
    Healthy,
    /// The device is faulty, though it may recover.
    Unhealthy,
    /// Its driver has not said.
    Unknown,
}

/// Caps the total resources and objects in a namespace. A request that would go over is refused.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#resourcequota-v1-core).
#[resource(api = "v1", plural = "resourcequotas", namespaced, status, handle = CoreV1, feature = "core", upstream = "core/v1.ResourceQuota")]
pub struct ResourceQuota {
    /// Its name, labels, version and the rest of what every object has.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// What is asked for.
    #[k8s(tag = 2)] pub spec: Option<ResourceQuotaSpec>,
    /// What the cluster reports back.
    #[k8s(tag = 3)] pub status: Option<ResourceQuotaStatus>,
}

/// A list of [`ResourceQuota`].
pub type ResourceQuotaList = List<ResourceQuota>;

/// The objects that a quota counts.
#[resource(open)]
pub enum ResourceQuotaScope {
    /// Pods that have `active_deadline_seconds`.
    Terminating,
    /// Pods that do not have `active_deadline_seconds`.
    NotTerminating,
    /// Pods of the class `BestEffort`.
    BestEffort,
    /// Pods of any other class.
    NotBestEffort,
    /// Pods by their PriorityClass.
    PriorityClass,
    /// Pods whose affinity or anti-affinity names or selects namespaces.
    CrossNamespacePodAffinity,
    /// Claims by their VolumeAttributesClass.
    VolumeAttributesClass,
}

/// The caps of a quota, and what counts towards them.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#resourcequotaspec-v1-core).
#[resource(upstream = "core/v1.ResourceQuotaSpec")]
pub struct ResourceQuotaSpec {
    /// The caps, under names such as `requests.cpu`, `pods` or `count/jobs.batch`.
    #[k8s(tag = 1)] pub hard: Option<Map<Quantity>>,
    /// Counts only objects that are in all of these.
    #[k8s(tag = 2, atomic)] pub scopes: Option<Vec<ResourceQuotaScope>>,
    /// Like `scopes`, but it can also test values, such as a class's name. Both apply.
    #[k8s(tag = 3)] pub scope_selector: Option<Box<ScopeSelector>>,
}

/// How much of a quota is used.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#resourcequotastatus-v1-core).
#[resource(upstream = "core/v1.ResourceQuotaStatus")]
pub struct ResourceQuotaStatus {
    /// The caps in force.
    #[k8s(tag = 1)] pub hard: Option<Map<Quantity>>,
    /// The present totals, under the same names.
    #[k8s(tag = 2)] pub used: Option<Map<Quantity>>,
}

/// The CPU, memory and other resources of a container or pod.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#resourcerequirements-v1-core).
#[resource(upstream = "core/v1.ResourceRequirements")]
pub struct ResourceRequirements {
    /// The most that it may use. Over a CPU limit it is slowed, and over a memory limit it is killed.
    #[k8s(tag = 1)] pub limits: Option<Map<Quantity>>,
    /// What the scheduler reserves for it. Defaults to `limits` for each resource of a Pod's container, and stays unset in a template.
    #[k8s(tag = 2)] pub requests: Option<Map<Quantity>>,
    /// Which of the pod's `resource_claims` the container uses.
    #[k8s(tag = 3, list_keys(name), gate = "DynamicResourceAllocation")] pub claims: Option<Vec<ResourceClaim>>,
}

/// Whether a container restarts to take a new amount of a resource.
#[resource(open)]
pub enum ResourceResizeRestartPolicy {
    /// It is resized while it runs, if possible.
    NotRequired,
    /// It restarts.
    RestartContainer,
}

/// The health of a container's devices of one sort.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#resourcestatus-v1-core).
#[resource(upstream = "core/v1.ResourceStatus")]
pub struct ResourceStatus {
    /// The resource's name, or `claim:CLAIM/REQUEST` for devices from a claim.
    #[k8s(tag = 1, required)] pub name: Option<String>,
    /// One entry for each device.
    #[k8s(tag = 2, list_keys("resourceID"))] pub resources: Option<Vec<ResourceHealth>>,
}

/// When the kubelet starts an ended container again. Repeated restarts are delayed more and more.
#[resource(open)]
pub enum RestartPolicy {
    /// It restarts whatever its exit code.
    Always,
    /// It restarts unless its exit code is 0.
    OnFailure,
    /// It stays ended.
    Never,
}

/// The four parts of an SELinux label.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#selinuxoptions-v1-core).
#[resource(upstream = "core/v1.SELinuxOptions")]
pub struct SELinuxOptions {
    /// Such as `system_u`.
    #[k8s(tag = 1, omit_zero)] pub user: Option<String>,
    /// Such as `system_r`.
    #[k8s(tag = 2, omit_zero)] pub role: Option<String>,
    /// Such as `container_t`.
    #[k8s(tag = 3, omit_zero)] pub type_: Option<String>,
    /// Such as `s0:c123,c456`.
    #[k8s(tag = 4, omit_zero)] pub level: Option<String>,
}

/// A ScaleIO volume. Kubernetes no longer mounts these.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#scaleiopersistentvolumesource-v1-core).
#[resource(upstream = "core/v1.ScaleIOPersistentVolumeSource")]
pub struct ScaleIOPersistentVolumeSource {
    /// The address of ScaleIO's API.
    #[k8s(tag = 1, required)] pub gateway: Option<String>,
    /// The storage system's name.
    #[k8s(tag = 2, required)] pub system: Option<String>,
    /// The Secret with the credentials.
    #[k8s(tag = 3, required)] pub secret_ref: Option<Box<SecretReference>>,
    /// Whether to reach the gateway over TLS.
    #[k8s(tag = 4, omit_zero)] pub ssl_enabled: Option<bool>,
    /// The protection domain that the volume is in.
    #[k8s(tag = 5, omit_zero)] pub protection_domain: Option<String>,
    /// The pool within that domain.
    #[k8s(tag = 6, omit_zero)] pub storage_pool: Option<String>,
    /// `ThickProvisioned` or `ThinProvisioned`. Defaults to `ThinProvisioned`.
    #[k8s(tag = 7, omit_zero)] pub storage_mode: Option<String>,
    /// The name of an existing volume.
    #[k8s(tag = 8, omit_zero)] pub volume_name: Option<String>,
    /// The disk's file system. Defaults to `xfs`.
    #[k8s(tag = 9, omit_zero)] pub fs_type: Option<String>,
    /// Makes every mount of the volume read-only.
    #[k8s(tag = 10, omit_zero)] pub read_only: Option<bool>,
}

/// A ScaleIO volume. Kubernetes no longer mounts these.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#scaleiovolumesource-v1-core).
#[resource(upstream = "core/v1.ScaleIOVolumeSource")]
pub struct ScaleIOVolumeSource {
    /// The address of ScaleIO's API.
    #[k8s(tag = 1, required)] pub gateway: Option<String>,
    /// The storage system's name.
    #[k8s(tag = 2, required)] pub system: Option<String>,
    /// The Secret with the credentials.
    #[k8s(tag = 3, required)] pub secret_ref: Option<Box<LocalObjectReference>>,
    /// Whether to reach the gateway over TLS.
    #[k8s(tag = 4, omit_zero)] pub ssl_enabled: Option<bool>,
    /// The protection domain that the volume is in.
    #[k8s(tag = 5, omit_zero)] pub protection_domain: Option<String>,
    /// The pool within that domain.
    #[k8s(tag = 6, omit_zero)] pub storage_pool: Option<String>,
    /// `ThickProvisioned` or `ThinProvisioned`. Defaults to `ThinProvisioned`.
    #[k8s(tag = 7, omit_zero)] pub storage_mode: Option<String>,
    /// The name of an existing volume.
    #[k8s(tag = 8, omit_zero)] pub volume_name: Option<String>,
    /// The disk's file system. Defaults to `xfs`.
    #[k8s(tag = 9, omit_zero)] pub fs_type: Option<String>,
    /// Makes every mount of the volume read-only.
    #[k8s(tag = 10, omit_zero)] pub read_only: Option<bool>,
}

/// Picks the objects that a quota counts.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#scopeselector-v1-core).
#[resource(atomic, upstream = "core/v1.ScopeSelector")]
pub struct ScopeSelector {
    /// Tests that an object must all pass.
    #[k8s(tag = 1, atomic)] pub match_expressions: Option<Vec<ScopedResourceSelectorRequirement>>,
}

/// How a quota's scope is tested.
#[resource(open)]
pub enum ScopeSelectorOperator {
    /// The object's value is among the listed ones.
    In,
    /// It is not among them.
    NotIn,
    /// The scope applies to the object.
    Exists,
    /// The scope does not apply to the object.
    DoesNotExist,
}

/// One test of whether a quota counts an object.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#scopedresourceselectorrequirement-v1-core).
#[resource(upstream = "core/v1.ScopedResourceSelectorRequirement")]
pub struct ScopedResourceSelectorRequirement {
    /// The scope to test.
    #[k8s(tag = 1, value, required)] pub scope_name: Option<ResourceQuotaScope>,
    /// The test to make.
    #[k8s(tag = 2, value, required)] pub operator: Option<ScopeSelectorOperator>,
    /// At least one for `In` and `NotIn`, and otherwise none.
    #[k8s(tag = 3, atomic)] pub values: Option<Vec<String>>,
}

/// The filter on a container's system calls.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#seccompprofile-v1-core).
#[resource(upstream = "core/v1.SeccompProfile")]
pub struct SeccompProfile {
    /// Where the filter comes from.
    #[k8s(tag = 1, value, required)] pub type_: Option<SeccompProfileType>,
    /// A file under the kubelet's seccomp directory. Set it if and only if `type_` is `Localhost`.
    #[k8s(tag = 2)] pub localhost_profile: Option<String>,
}

/// Where a seccomp filter comes from.
#[resource(open)]
pub enum SeccompProfileType {
    /// There is none.
    Unconfined,
    /// The container runtime's own.
    RuntimeDefault,
    /// A file on the node.
    Localhost,
}

/// Passwords, keys and the like, up to 1 MiB. It is stored unencrypted unless the cluster is set up otherwise.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#secret-v1-core).
#[resource(api = "v1", plural = "secrets", namespaced, handle = CoreV1, feature = "core", upstream = "core/v1.Secret")]
pub struct Secret {
    /// Its name, labels, version and the rest of what every object has.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// Freezes the data, and this flag, until the object is deleted. Kubelets then need not watch it.
    #[k8s(tag = 5)] pub immutable: Option<bool>,
    /// The values, which this type holds decoded from base64. Keys are made of letters, digits, `-`, `_` and `.`.
    #[k8s(tag = 2, secret)] pub data: Option<Map<ByteString>>,
    /// Values as text, which the server moves into `data` over any with the same key. It is never read back.
    #[k8s(tag = 4, secret)] pub string_data: Option<Map<String>>,
    /// Says which keys it must have. It cannot change. Defaults to `Opaque`.
    #[k8s(tag = 3, omit_zero, value)] pub type_: Option<SecretType>,
}

/// A Secret whose every key becomes an environment variable.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#secretenvsource-v1-core).
#[resource(upstream = "core/v1.SecretEnvSource")]
pub struct SecretEnvSource {
    /// The Secret, in the pod's namespace.
    #[k8s(tag = (1, 1), omit_zero)] pub name: Option<String>,
    /// Lets the container start without the Secret.
    #[k8s(tag = 2)] pub optional: Option<bool>,
}

/// One value of a Secret.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#secretkeyselector-v1-core).
#[resource(atomic, upstream = "core/v1.SecretKeySelector")]
pub struct SecretKeySelector {
    /// The Secret, in the pod's namespace.
    #[k8s(tag = (1, 1), omit_zero)] pub name: Option<String>,
    /// The key whose value is taken.
    #[k8s(tag = 2, required)] pub key: Option<String>,
    /// Lets the container start without the Secret or the key.
    #[k8s(tag = 3)] pub optional: Option<bool>,
}

/// A list of [`Secret`].
pub type SecretList = List<Secret>;

/// A Secret's values as files in a projected volume.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#secretprojection-v1-core).
#[resource(upstream = "core/v1.SecretProjection")]
pub struct SecretProjection {
    /// The Secret, in the pod's namespace.
    #[k8s(tag = (1, 1), omit_zero)] pub name: Option<String>,
    /// Only these keys, at these paths. Unset gives every key a file of its name.
    #[k8s(tag = 2, atomic)] pub items: Option<Vec<KeyToPath>>,
    /// Lets the pod start without the Secret, or without keys that `items` names.
    #[k8s(tag = 4)] pub optional: Option<bool>,
}

/// Refers to a Secret in any namespace.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#secretreference-v1-core).
#[resource(atomic, upstream = "core/v1.SecretReference")]
pub struct SecretReference {
    /// The Secret's name.
    #[k8s(tag = 1, omit_zero)] pub name: Option<String>,
    /// The Secret's namespace.
    #[k8s(tag = 2, omit_zero)] pub namespace: Option<String>,
}

/// What a Secret holds.
#[resource(open)]
pub enum SecretType {
    /// Anything.
    Opaque,
    /// A token that does not expire, which a controller fills in. The annotation `kubernetes.io/service-account.name` says whose.
    #[k8s(rename = "kubernetes.io/service-account-token")] ServiceAccountToken,
    /// Registry credentials in Docker's old format, under `.dockercfg`.
    #[k8s(rename = "kubernetes.io/dockercfg")] Dockercfg,
    /// Registry credentials as in Docker's `config.json`, under `.dockerconfigjson`.
    #[k8s(rename = "kubernetes.io/dockerconfigjson")] DockerConfigJson,
    /// A `username`, a `password` or both.
    #[k8s(rename = "kubernetes.io/basic-auth")] BasicAuth,
    /// A key under `ssh-privatekey`.
    #[k8s(rename = "kubernetes.io/ssh-auth")] SshAuth,
    /// A certificate under `tls.crt`, and its key under `tls.key`.
    #[k8s(rename = "kubernetes.io/tls")] Tls,
    /// A token with which new nodes join the cluster.
    #[k8s(rename = "bootstrap.kubernetes.io/token")] BootstrapToken,
}

/// A Secret's values as files. They follow its changes after a delay, except in a `sub_path` mount.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#secretvolumesource-v1-core).
#[resource(upstream = "core/v1.SecretVolumeSource")]
pub struct SecretVolumeSource {
    /// The Secret, in the pod's namespace.
    #[k8s(tag = 1, omit_zero)] pub secret_name: Option<String>,
    /// Only these keys, at these paths. Unset gives every key a file of its name.
    #[k8s(tag = 2, atomic)] pub items: Option<Vec<KeyToPath>>,
    /// The files' permission bits, up to `0o777`. Defaults to `0o644`.
    #[k8s(tag = 3)] pub default_mode: Option<i32>,
    /// Lets the pod start without the Secret, or without keys that `items` names.
    #[k8s(tag = 4)] pub optional: Option<bool>,
}

/// The user and privileges of one container. These override the pod's.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#securitycontext-v1-core).
#[resource(upstream = "core/v1.SecurityContext")]
pub struct SecurityContext {
    /// Linux capabilities to add or drop.
    #[k8s(tag = 1)] pub capabilities: Option<Box<Capabilities>>,
    /// Gives it all capabilities and the node's devices, which amounts to root on the node.
    #[k8s(tag = 2)] pub privileged: Option<bool>,
    /// The SELinux label. Without one, the runtime picks it.
    #[k8s(tag = 3)] pub se_linux_options: Option<Box<SELinuxOptions>>,
    /// Settings for Windows containers.
    #[k8s(tag = 10)] pub windows_options: Option<Box<WindowsSecurityContextOptions>>,
    /// The user id of the program, in place of the image's.
    #[k8s(tag = 4)] pub run_as_user: Option<i64>,
    /// The primary group id of the program.
    #[k8s(tag = 8)] pub run_as_group: Option<i64>,
    /// Has the kubelet refuse to start a container that would run as user 0.
    #[k8s(tag = 5)] pub run_as_non_root: Option<bool>,
    /// Makes the image's own files read-only. Volumes are not affected.
    #[k8s(tag = 6)] pub read_only_root_filesystem: Option<bool>,
    /// False stops a process from gaining privileges, as through setuid. A container that is privileged or has `CAP_SYS_ADMIN` always can.
    #[k8s(tag = 7)] pub allow_privilege_escalation: Option<bool>,
    /// Whether parts of `/proc` are hidden. Unset means that they are.
    #[k8s(tag = 9, value)] pub proc_mount: Option<ProcMountType>,
    /// The filter on system calls.
    #[k8s(tag = 11)] pub seccomp_profile: Option<Box<SeccompProfile>>,
    /// The AppArmor profile to run under.
    #[k8s(tag = 12)] pub app_armor_profile: Option<Box<AppArmorProfile>>,
}

/// An ObjectReference in an object of its own. The API server has no path for it.
#[resource(api = "v1", upstream = "core/v1.SerializedReference")]
pub struct SerializedReference {
    /// The object that is meant.
    #[k8s(tag = 1)] pub reference: Option<ObjectReference>,
}

/// One stable name and address for a changing set of pods.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#service-v1-core).
#[resource(api = "v1", plural = "services", namespaced, status, handle = CoreV1, feature = "core", upstream = "core/v1.Service")]
pub struct Service {
    /// Its name, labels, version and the rest of what every object has.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// What is asked for.
    #[k8s(tag = 2)] pub spec: Option<ServiceSpec>,
    /// What the cluster reports back.
    #[k8s(tag = 3)] pub status: Option<ServiceStatus>,
}

/// An identity that pods use towards the API server.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#serviceaccount-v1-core).
#[resource(api = "v1", plural = "serviceaccounts", namespaced, handle = CoreV1, feature = "core", upstream = "core/v1.ServiceAccount")]
pub struct ServiceAccount {
    /// Its name, labels, version and the rest of what every object has.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// The only Secrets that its pods may mount, if the deprecated annotation `kubernetes.io/enforce-mountable-secrets` is on. Do not look for tokens here.
    #[k8s(tag = 2, list_keys(name))] pub secrets: Option<Vec<ObjectReference>>,
    /// Registry credentials for those of its pods that name none themselves.
    #[k8s(tag = 3, atomic)] pub image_pull_secrets: Option<Vec<LocalObjectReference>>,
    /// Whether its pods get a token for the API, unless they say otherwise. Unset means that they do.
    #[k8s(tag = 4)] pub automount_service_account_token: Option<bool>,
}

/// A list of [`ServiceAccount`].
pub type ServiceAccountList = List<ServiceAccount>;

/// A file with a token of the pod's ServiceAccount, which the kubelet renews.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#serviceaccounttokenprojection-v1-core).
#[resource(upstream = "core/v1.ServiceAccountTokenProjection")]
pub struct ServiceAccountTokenProjection {
    /// Who should accept the token. Unset means the API server.
    #[k8s(tag = 1, omit_zero)] pub audience: Option<String>,
    /// How long each token should last, at least 600. Defaults to `3600`.
    #[k8s(tag = 2)] pub expiration_seconds: Option<i64>,
    /// The file's path within the volume.
    #[k8s(tag = 3, required)] pub path: Option<String>,
}

/// Whether a Service keeps a client with one pod.
#[resource(open)]
pub enum ServiceAffinity {
    /// Connections from one address go to one pod.
    #[k8s(rename = "ClientIP")] ClientIp,
    /// Each connection may go to any pod.
    None,
}

/// Where a node sends a Service's traffic that comes from outside the cluster.
#[resource(open)]
pub enum ServiceExternalTrafficPolicy {
    /// To any pod, which may hide the client's address.
    Cluster,
    /// Only to its own pods, which see the client's address. A node with none drops it.
    Local,
}

/// Where a node sends traffic for a Service's cluster IP.
#[resource(open)]
pub enum ServiceInternalTrafficPolicy {
    /// To any pod.
    Cluster,
    /// Only to its own pods. A node with none drops it.
    Local,
}

/// A list of [`Service`].
pub type ServiceList = List<Service>;

/// One port of a Service.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#serviceport-v1-core).
#[resource(upstream = "core/v1.ServicePort")]
pub struct ServicePort {
    /// A DNS label, unique in the Service. A lone port needs none.
    #[k8s(tag = 1, omit_zero)] pub name: Option<String>,
    /// The transport. Defaults to `TCP`.
    #[k8s(tag = 2, omit_zero, value, default = "TCP")] pub protocol: Option<Protocol>,
    /// A hint at what is spoken there, such as `http` or `kubernetes.io/h2c`.
    #[k8s(tag = 6)] pub app_protocol: Option<String>,
    /// The number that clients connect to.
    #[k8s(tag = 3, required)] pub port: Option<i32>,
    /// The pods' port, by number or by its name in a container. Defaults to the value of `port`.
    #[k8s(tag = 4)] pub target_port: Option<IntOrString>,
    /// The port that every node opens for a `NodePort` or `LoadBalancer` Service. Unset has the server pick one.
    #[k8s(tag = 5, omit_zero)] pub node_port: Option<i32>,
}

/// The query of a request that is proxied to a Service.
#[resource(api = "v1", upstream = "core/v1.ServiceProxyOptions")]
pub struct ServiceProxyOptions {
    /// The URL path to ask for there.
    #[k8s(tag = 1, omit_zero)] pub path: Option<String>,
}

/// The pods behind a Service, and how they are reached.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#servicespec-v1-core).
#[resource(upstream = "core/v1.ServiceSpec")]
pub struct ServiceSpec {
    /// The ports that it offers.
    #[k8s(tag = 1, list_keys(port, protocol))] pub ports: Option<Vec<ServicePort>>,
    /// Labels that its pods have. Without any, you keep its EndpointSlices yourself.
    #[k8s(tag = 2, atomic)] pub selector: Option<Map<String>>,
    /// Its address in the cluster, which the server picks unless you do. The text `None` makes it headless, so that DNS gives the pods' addresses. It changes only to or from `ExternalName`.
    #[k8s(tag = 3, rename = "clusterIP", omit_zero)] pub cluster_ip: Option<String>,
    /// Its address for each of `ip_families`, starting with `cluster_ip`.
    #[k8s(tag = 18, rename = "clusterIPs", atomic)] pub cluster_ips: Option<Vec<String>>,
    /// How far it is exposed. Defaults to `ClusterIP`.
    #[k8s(tag = 4, omit_zero, value)] pub type_: Option<ServiceType>,
    /// More addresses on which nodes accept its traffic. Routing them to the nodes is up to you.
    #[k8s(tag = 5, rename = "externalIPs", atomic)] pub external_ips: Option<Vec<String>>,
    /// Whether a client stays with one pod. Defaults to `None`.
    #[k8s(tag = 7, omit_zero, value)] pub session_affinity: Option<ServiceAffinity>,
    /// The address to ask the provider for. Deprecated: use the provider's annotations.
    #[k8s(tag = 8, rename = "loadBalancerIP", omit_zero)] pub load_balancer_ip: Option<String>,
    /// Only clients in these CIDR ranges may use the load balancer, if the provider supports that.
    #[k8s(tag = 9, atomic)] pub load_balancer_source_ranges: Option<Vec<String>>,
    /// The DNS name for which an `ExternalName` Service is an alias.
    #[k8s(tag = 10, omit_zero)] pub external_name: Option<String>,
    /// Whether traffic from outside may pass on to another node. Defaults to `Cluster` for a Service that can be reached from outside.
    #[k8s(tag = 11, omit_zero, value)] pub external_traffic_policy: Option<ServiceExternalTrafficPolicy>,
    /// Where a load balancer asks a node whether it has any of the pods. Only a `LoadBalancer` with the external policy `Local` has one, which the server picks unless you do.
    #[k8s(tag = 12, omit_zero)] pub health_check_node_port: Option<i32>,
    /// Treats all its pods as ready, so that those of a StatefulSet can find each other as they start.
    #[k8s(tag = 13, omit_zero)] pub publish_not_ready_addresses: Option<bool>,
    /// How long a client stays with one pod.
    #[k8s(tag = 14)] pub session_affinity_config: Option<Box<SessionAffinityConfig>>,
    /// The IP versions of its addresses, which the server picks unless you do. The first cannot change.
    #[k8s(tag = 19, atomic)] pub ip_families: Option<Vec<IPFamily>>,
    /// Whether it gets an address of each IP version. Defaults to `SingleStack`, but to `RequireDualStack` for a headless Service with no selector.
    #[k8s(tag = 17, value)] pub ip_family_policy: Option<IPFamilyPolicy>,
    /// Whether the ports of a `LoadBalancer` get node ports too. Defaults to `true` for that type.
    #[k8s(tag = 20)] pub allocate_load_balancer_node_ports: Option<bool>,
    /// Which controller provides the load balancer, if not the cluster's usual one. It cannot change while the type is `LoadBalancer`.
    #[k8s(tag = 21)] pub load_balancer_class: Option<String>,
    /// Whether traffic for its cluster IP may leave the client's node. Defaults to `Cluster`, except for an `ExternalName`.
    #[k8s(tag = 22, value)] pub internal_traffic_policy: Option<ServiceInternalTrafficPolicy>,
    /// A hint to favour nearby pods: `PreferSameZone`, `PreferSameNode`, or the older `PreferClose`.
    #[k8s(tag = 23)] pub traffic_distribution: Option<String>,
}

/// What has been set up for a Service.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#servicestatus-v1-core).
#[resource(upstream = "core/v1.ServiceStatus")]
pub struct ServiceStatus {
    /// Where its load balancer can be reached, if it has one.
    #[k8s(tag = 1)] pub load_balancer: Option<LoadBalancerStatus>,
    /// Observations about it, such as from its load balancer's provider.
    #[k8s(tag = 2, list_keys(type_))] pub conditions: Option<Vec<Condition>>,
}

/// How far a Service is exposed.
#[resource(open)]
pub enum ServiceType {
    /// Within the cluster only.
    #[k8s(rename = "ClusterIP")] ClusterIp,
    /// Also on a port of every node.
    NodePort,
    /// Also through a load balancer, which a cloud or another controller provides.
    LoadBalancer,
    /// It is only a DNS alias for another name.
    ExternalName,
}

/// Settings for keeping a client with one pod.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#sessionaffinityconfig-v1-core).
#[resource(upstream = "core/v1.SessionAffinityConfig")]
pub struct SessionAffinityConfig {
    /// Those for affinity by the client's address.
    #[k8s(tag = 1, rename = "clientIP")] pub client_ip: Option<Box<ClientIPConfig>>,
}

/// A signal with which a container can be asked to stop.
#[resource(open)]
pub enum Signal {
    /// Abort.
    #[k8s(rename = "SIGABRT")] Sigabrt,
    /// A timer has run out.
    #[k8s(rename = "SIGALRM")] Sigalrm,
    /// A bus error.
    #[k8s(rename = "SIGBUS")] Sigbus,
    /// A child has ended or stopped.
    #[k8s(rename = "SIGCHLD")] Sigchld,
    /// Another name for `SIGCHLD`.
    #[k8s(rename = "SIGCLD")] Sigcld,
    /// Continue after a stop.
    #[k8s(rename = "SIGCONT")] Sigcont,
    /// An arithmetic error.
    #[k8s(rename = "SIGFPE")] Sigfpe,
    /// The terminal has hung up.
    #[k8s(rename = "SIGHUP")] Sighup,
    /// An illegal instruction.
    #[k8s(rename = "SIGILL")] Sigill,
    /// An interrupt, as from Ctrl-C.
    #[k8s(rename = "SIGINT")] Sigint,
    /// Input or output is possible.
    #[k8s(rename = "SIGIO")] Sigio,
    /// Another name for `SIGABRT`.
    #[k8s(rename = "SIGIOT")] Sigiot,
    /// Ends the process at once, and cannot be caught.
    #[k8s(rename = "SIGKILL")] Sigkill,
    /// A write to a closed pipe.
    #[k8s(rename = "SIGPIPE")] Sigpipe,
    /// Another name for `SIGIO`.
    #[k8s(rename = "SIGPOLL")] Sigpoll,
    /// The profiling timer has run out.
    #[k8s(rename = "SIGPROF")] Sigprof,
    /// The power is failing.
    #[k8s(rename = "SIGPWR")] Sigpwr,
    /// Quit, as from the keyboard.
    #[k8s(rename = "SIGQUIT")] Sigquit,
    /// A bad memory access.
    #[k8s(rename = "SIGSEGV")] Sigsegv,
    /// A coprocessor's stack fault.
    #[k8s(rename = "SIGSTKFLT")] Sigstkflt,
    /// Suspends the process, and cannot be caught.
    #[k8s(rename = "SIGSTOP")] Sigstop,
    /// A bad system call.
    #[k8s(rename = "SIGSYS")] Sigsys,
    /// The usual request to end.
    #[k8s(rename = "SIGTERM")] Sigterm,
    /// A breakpoint.
    #[k8s(rename = "SIGTRAP")] Sigtrap,
    /// Suspend, as from Ctrl-Z.
    #[k8s(rename = "SIGTSTP")] Sigtstp,
    /// A background process has read from its terminal.
    #[k8s(rename = "SIGTTIN")] Sigttin,
    /// A background process has written to its terminal.
    #[k8s(rename = "SIGTTOU")] Sigttou,
    /// Urgent data on a socket.
    #[k8s(rename = "SIGURG")] Sigurg,
    /// The first signal that a program may give its own meaning.
    #[k8s(rename = "SIGUSR1")] Sigusr1,
    /// The second signal that a program may give its own meaning.
    #[k8s(rename = "SIGUSR2")] Sigusr2,
    /// The virtual timer has run out.
    #[k8s(rename = "SIGVTALRM")] Sigvtalrm,
    /// The terminal has a new size.
    #[k8s(rename = "SIGWINCH")] Sigwinch,
    /// The limit on CPU time is passed.
    #[k8s(rename = "SIGXCPU")] Sigxcpu,
    /// The limit on a file's size is passed.
    #[k8s(rename = "SIGXFSZ")] Sigxfsz,
    /// The first real-time signal.
    #[k8s(rename = "SIGRTMIN")] Sigrtmin,
    /// The real-time signal 1 above the first.
    #[k8s(rename = "SIGRTMIN+1")] SigrtminPlus1,
    /// The real-time signal 2 above the first.
    #[k8s(rename = "SIGRTMIN+2")] SigrtminPlus2,
    /// The real-time signal 3 above the first.
    #[k8s(rename = "SIGRTMIN+3")] SigrtminPlus3,
    /// The real-time signal 4 above the first.
    #[k8s(rename = "SIGRTMIN+4")] SigrtminPlus4,
    /// The real-time signal 5 above the first.
    #[k8s(rename = "SIGRTMIN+5")] SigrtminPlus5,
    /// The real-time signal 6 above the first.
    #[k8s(rename = "SIGRTMIN+6")] SigrtminPlus6,
    /// The real-time signal 7 above the first.
    #[k8s(rename = "SIGRTMIN+7")] SigrtminPlus7,
    /// The real-time signal 8 above the first.
    #[k8s(rename = "SIGRTMIN+8")] SigrtminPlus8,
    /// The real-time signal 9 above the first.
    #[k8s(rename = "SIGRTMIN+9")] SigrtminPlus9,
    /// The real-time signal 10 above the first.
    #[k8s(rename = "SIGRTMIN+10")] SigrtminPlus10,
    /// The real-time signal 11 above the first.
    #[k8s(rename = "SIGRTMIN+11")] SigrtminPlus11,
    /// The real-time signal 12 above the first.
    #[k8s(rename = "SIGRTMIN+12")] SigrtminPlus12,
    /// The real-time signal 13 above the first.
    #[k8s(rename = "SIGRTMIN+13")] SigrtminPlus13,
    /// The real-time signal 14 above the first.
    #[k8s(rename = "SIGRTMIN+14")] SigrtminPlus14,
    /// The real-time signal 15 above the first.
    #[k8s(rename = "SIGRTMIN+15")] SigrtminPlus15,
    /// The real-time signal 14 below the last.
    #[k8s(rename = "SIGRTMAX-14")] SigrtmaxMinus14,
    /// The real-time signal 13 below the last.
    #[k8s(rename = "SIGRTMAX-13")] SigrtmaxMinus13,
    /// The real-time signal 12 below the last.
    #[k8s(rename = "SIGRTMAX-12")] SigrtmaxMinus12,
    /// The real-time signal 11 below the last.
    #[k8s(rename = "SIGRTMAX-11")] SigrtmaxMinus11,
    /// The real-time signal 10 below the last.
    #[k8s(rename = "SIGRTMAX-10")] SigrtmaxMinus10,
    /// The real-time signal 9 below the last.
    #[k8s(rename = "SIGRTMAX-9")] SigrtmaxMinus9,
    /// The real-time signal 8 below the last.
    #[k8s(rename = "SIGRTMAX-8")] SigrtmaxMinus8,
    /// The real-time signal 7 below the last.
    #[k8s(rename = "SIGRTMAX-7")] SigrtmaxMinus7,
    /// The real-time signal 6 below the last.
    #[k8s(rename = "SIGRTMAX-6")] SigrtmaxMinus6,
    /// The real-time signal 5 below the last.
    #[k8s(rename = "SIGRTMAX-5")] SigrtmaxMinus5,
    /// The real-time signal 4 below the last.
    #[k8s(rename = "SIGRTMAX-4")] SigrtmaxMinus4,
    /// The real-time signal 3 below the last.
    #[k8s(rename = "SIGRTMAX-3")] SigrtmaxMinus3,
    /// The real-time signal 2 below the last.
    #[k8s(rename = "SIGRTMAX-2")] SigrtmaxMinus2,
    /// The real-time signal 1 below the last.
    #[k8s(rename = "SIGRTMAX-1")] SigrtmaxMinus1,
    /// The last real-time signal.
    #[k8s(rename = "SIGRTMAX")] Sigrtmax,
}

/// A pause, which needs no program in the image.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#sleepaction-v1-core).
#[resource(upstream = "core/v1.SleepAction")]
pub struct SleepAction {
    /// How long it lasts.
    #[k8s(tag = 1, required)] pub seconds: Option<i64>,
}

/// What holds an `empty_dir` volume.
#[resource(open)]
pub enum StorageMedium {
    /// The node's disk, or whatever holds the kubelet's directory.
    #[k8s(rename = "")] Default,
    /// A tmpfs.
    Memory,
    /// Huge pages, which the pod must request.
    HugePages,
}

/// A StorageOS volume. Kubernetes no longer mounts these.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#storageospersistentvolumesource-v1-core).
#[resource(upstream = "core/v1.StorageOSPersistentVolumeSource")]
pub struct StorageOSPersistentVolumeSource {
    /// The volume's name in StorageOS.
    #[k8s(tag = 1, omit_zero)] pub volume_name: Option<String>,
    /// Its namespace in StorageOS. Unset means one named as the pod's.
    #[k8s(tag = 2, omit_zero)] pub volume_namespace: Option<String>,
    /// The disk's file system, such as `ext4` or `xfs`.
    #[k8s(tag = 3, omit_zero)] pub fs_type: Option<String>,
    /// Makes every mount of the volume read-only.
    #[k8s(tag = 4, omit_zero)] pub read_only: Option<bool>,
    /// The Secret with the credentials for StorageOS.
    #[k8s(tag = 5)] pub secret_ref: Option<Box<ObjectReference>>,
}

/// A StorageOS volume. Kubernetes no longer mounts these.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#storageosvolumesource-v1-core).
#[resource(upstream = "core/v1.StorageOSVolumeSource")]
pub struct StorageOSVolumeSource {
    /// The volume's name in StorageOS.
    #[k8s(tag = 1, omit_zero)] pub volume_name: Option<String>,
    /// Its namespace in StorageOS. Unset means one named as the pod's.
    #[k8s(tag = 2, omit_zero)] pub volume_namespace: Option<String>,
    /// The disk's file system, such as `ext4` or `xfs`.
    #[k8s(tag = 3, omit_zero)] pub fs_type: Option<String>,
    /// Makes every mount of the volume read-only.
    #[k8s(tag = 4, omit_zero)] pub read_only: Option<bool>,
    /// The Secret with the credentials for StorageOS.
    #[k8s(tag = 5)] pub secret_ref: Option<Box<LocalObjectReference>>,
}

/// Whether a container's user keeps the groups that the image's `/etc/group` gives it.
#[resource(open)]
pub enum SupplementalGroupsPolicy {
    /// It has the image's groups, beside those that the pod names.
    Merge,
    /// It has only those that the pod names.
    Strict,
}

/// One kernel parameter.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#sysctl-v1-core).
#[resource(upstream = "core/v1.Sysctl")]
pub struct Sysctl {
    /// Such as `net.ipv4.ip_local_port_range`.
    #[k8s(tag = 1, required)] pub name: Option<String>,
    /// What to set it to.
    #[k8s(tag = 2, required)] pub value: Option<String>,
}

/// A TCP connection that the kubelet opens. If it is accepted, that is success.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#tcpsocketaction-v1-core).
#[resource(upstream = "core/v1.TCPSocketAction")]
pub struct TCPSocketAction {
    /// The port, by number or by its name in the container.
    #[k8s(tag = 1, required)] pub port: Option<IntOrString>,
    /// Where to connect. Unset means the pod's address.
    #[k8s(tag = 2, omit_zero)] pub host: Option<String>,
}

/// A mark on a node that repels the pods which do not tolerate it.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#taint-v1-core).
#[resource(upstream = "core/v1.Taint")]
pub struct Taint {
    /// Its name, written like a label's.
    #[k8s(tag = 1, required)] pub key: Option<String>,
    /// A value that tolerations can test.
    #[k8s(tag = 2, omit_zero)] pub value: Option<String>,
    /// What it does to other pods.
    #[k8s(tag = 3, value, required)] pub effect: Option<TaintEffect>,
    /// When it was put on the node, if that was recorded.
    #[k8s(tag = 4)] pub time_added: Option<Time>,
}

/// What a taint does to pods that do not tolerate it.
#[resource(open)]
pub enum TaintEffect {
    /// New ones are not scheduled there. Running ones stay.
    NoSchedule,
    /// New ones go elsewhere if they can.
    PreferNoSchedule,
    /// New ones are not scheduled there, and running ones are evicted.
    NoExecute,
}

/// Where an ended container's last message comes from.
#[resource(open)]
pub enum TerminationMessagePolicy {
    /// Only from its `termination_message_path`.
    File,
    /// From the end of its log, if it failed and left that file empty.
    FallbackToLogsOnError,
}

/// Lets a pod onto nodes that have a matching taint.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#toleration-v1-core).
#[resource(upstream = "core/v1.Toleration")]
pub struct Toleration {
    /// Which taints it is for. To tolerate every key, leave it out and use `Exists`.
    #[k8s(tag = 1, omit_zero)] pub key: Option<String>,
    /// How the taint's value is tested. Unset means `Equal`.
    #[k8s(tag = 2, omit_zero, value)] pub operator: Option<TolerationOperator>,
    /// The value to compare with. Leave it unset with `Exists`.
    #[k8s(tag = 3, omit_zero)] pub value: Option<String>,
    /// The taint's effect. Unset matches any.
    #[k8s(tag = 4, omit_zero, value)] pub effect: Option<TaintEffect>,
    /// How long the pod may stay once a `NoExecute` taint appears. Unset means for ever.
    #[k8s(tag = 5)] pub toleration_seconds: Option<i64>,
}

/// How a toleration tests a taint's value.
#[resource(open)]
pub enum TolerationOperator {
    /// Any value will do.
    Exists,
    /// It is the toleration's.
    Equal,
    /// It is an integer below the toleration's.
    #[k8s(since = "1.35")] Lt,
    /// It is an integer above the toleration's.
    #[k8s(since = "1.35")] Gt,
}

/// One test of a node's topology.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#topologyselectorlabelrequirement-v1-core).
#[resource(upstream = "core/v1.TopologySelectorLabelRequirement")]
pub struct TopologySelectorLabelRequirement {
    /// A label, such as `topology.kubernetes.io/zone`.
    #[k8s(tag = 1, required)] pub key: Option<String>,
    /// The label must have one of these.
    #[k8s(tag = 2, required, atomic)] pub values: Option<Vec<String>>,
}

/// A part of the cluster in which volumes may be made.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#topologyselectorterm-v1-core).
#[resource(atomic, upstream = "core/v1.TopologySelectorTerm")]
pub struct TopologySelectorTerm {
    /// Tests that must all hold. A term with none matches nothing.
    #[k8s(tag = 1, atomic)] pub match_label_expressions: Option<Vec<TopologySelectorLabelRequirement>>,
}

/// Spreads similar pods evenly over domains such as zones or nodes.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#topologyspreadconstraint-v1-core).
#[resource(upstream = "core/v1.TopologySpreadConstraint")]
pub struct TopologySpreadConstraint {
    /// How many more of the pods a domain may have than the emptiest one. It is at least 1.
    #[k8s(tag = 1, required)] pub max_skew: Option<i32>,
    /// A node label, each of whose values is one domain.
    #[k8s(tag = 2, required)] pub topology_key: Option<String>,
    /// Whether the limit is a rule or a preference.
    #[k8s(tag = 3, value, required)] pub when_unsatisfiable: Option<UnsatisfiableConstraintAction>,
    /// The pods to count, in this pod's namespace.
    #[k8s(tag = 4)] pub label_selector: Option<Box<LabelSelector>>,
    /// With fewer domains than this, the emptiest counts as having no pods. It needs `DoNotSchedule`.
    #[k8s(tag = 5)] pub min_domains: Option<i32>,
    /// Whether to leave out the nodes that the pod's node selector and affinity exclude. Unset means `Honor`.
    #[k8s(tag = 6, value)] pub node_affinity_policy: Option<NodeInclusionPolicy>,
    /// Whether to leave out the nodes with taints that the pod does not tolerate. Unset means `Ignore`.
    #[k8s(tag = 7, value)] pub node_taints_policy: Option<NodeInclusionPolicy>,
    /// Counts only pods that have the same values as this one for these labels, such as `pod-template-hash`.
    #[k8s(tag = 8, atomic)] pub match_label_keys: Option<Vec<String>>,
}

/// Refers to an object of any kind in the same namespace.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#typedlocalobjectreference-v1-core).
#[resource(atomic, upstream = "core/v1.TypedLocalObjectReference")]
pub struct TypedLocalObjectReference {
    /// The object's API group. Unset means the core group.
    #[k8s(tag = 1)] pub api_group: Option<String>,
    /// The object's kind.
    #[k8s(tag = 2, required)] pub kind: Option<String>,
    /// The object's name.
    #[k8s(tag = 3, required)] pub name: Option<String>,
}

/// Refers to an object of any kind, perhaps in another namespace.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#typedobjectreference-v1-core).
#[resource(upstream = "core/v1.TypedObjectReference")]
pub struct TypedObjectReference {
    /// The object's API group. Unset means the core group.
    #[k8s(tag = 1)] pub api_group: Option<String>,
    /// The object's kind.
    #[k8s(tag = 2, required)] pub kind: Option<String>,
    /// The object's name.
    #[k8s(tag = 3, required)] pub name: Option<String>,
    /// The object's namespace, if it is another. A ReferenceGrant there must allow this.
    #[k8s(tag = 4, gate = "CrossNamespaceVolumeDataSource")] pub namespace: Option<String>,
}

/// Whether a probe or hook uses TLS.
#[resource(open)]
pub enum URIScheme {
    /// Plain HTTP.
    #[k8s(rename = "HTTP")] Http,
    /// HTTP over TLS.
    #[k8s(rename = "HTTPS")] Https,
}

/// What to do with a pod that cannot be spread as evenly as it asks.
#[resource(open)]
pub enum UnsatisfiableConstraintAction {
    /// It stays pending.
    DoNotSchedule,
    /// It is scheduled, by preference where it adds least to the skew.
    ScheduleAnyway,
}

/// Storage that a pod's containers can mount. Set one source; with none it is an `empty_dir`.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#volume-v1-core).
#[resource(upstream = "core/v1.Volume")]
pub struct Volume {
    /// A DNS label, by which mounts refer to it.
    #[k8s(tag = 1, required)] pub name: Option<String>,
    /// A file or directory of the node itself.
    #[k8s(tag = (2, 1))] pub host_path: Option<Box<HostPathVolumeSource>>,
    /// A scratch directory that lasts as long as the pod.
    #[k8s(tag = (2, 2))] pub empty_dir: Option<Box<EmptyDirVolumeSource>>,
    /// A Google Compute Engine disk. Deprecated: use its CSI driver.
    #[k8s(tag = (2, 3))] pub gce_persistent_disk: Option<Box<GCEPersistentDiskVolumeSource>>,
    /// An Amazon EBS disk. Deprecated: use its CSI driver.
    #[k8s(tag = (2, 4))] pub aws_elastic_block_store: Option<Box<AWSElasticBlockStoreVolumeSource>>,
    /// A clone of a git repository. Deprecated: clone from an init container.
    #[k8s(tag = (2, 5))] pub git_repo: Option<Box<GitRepoVolumeSource>>,
    /// A Secret's values as files.
    #[k8s(tag = (2, 6))] pub secret: Option<Box<SecretVolumeSource>>,
    /// An NFS export.
    #[k8s(tag = (2, 7))] pub nfs: Option<Box<NFSVolumeSource>>,
    /// An iSCSI disk.
    #[k8s(tag = (2, 8))] pub iscsi: Option<Box<ISCSIVolumeSource>>,
    /// A GlusterFS volume. No longer supported.
    #[k8s(tag = (2, 9))] pub glusterfs: Option<Box<GlusterfsVolumeSource>>,
    /// The volume of an existing claim, which outlives the pod.
    #[k8s(tag = (2, 10))] pub persistent_volume_claim: Option<Box<PersistentVolumeClaimVolumeSource>>,
    /// A Ceph block device. No longer supported.
    #[k8s(tag = (2, 11))] pub rbd: Option<Box<RBDVolumeSource>>,
    /// A volume that a program on the node mounts. Deprecated: use a CSI driver.
    #[k8s(tag = (2, 12))] pub flex_volume: Option<Box<FlexVolumeSource>>,
    /// An OpenStack Cinder volume. Deprecated: use its CSI driver.
    #[k8s(tag = (2, 13))] pub cinder: Option<Box<CinderVolumeSource>>,
    /// A Ceph file system. No longer supported.
    #[k8s(tag = (2, 14))] pub cephfs: Option<Box<CephFSVolumeSource>>,
    /// A Flocker dataset. No longer supported.
    #[k8s(tag = (2, 15))] pub flocker: Option<Box<FlockerVolumeSource>>,
    /// Facts about the pod itself, as files.
    #[k8s(tag = (2, 16), rename = "downwardAPI")] pub downward_api: Option<Box<DownwardAPIVolumeSource>>,
    /// A Fibre Channel disk.
    #[k8s(tag = (2, 17))] pub fc: Option<Box<FCVolumeSource>>,
    /// An Azure file share. Deprecated: use its CSI driver.
    #[k8s(tag = (2, 18))] pub azure_file: Option<Box<AzureFileVolumeSource>>,
    /// A ConfigMap's values as files.
    #[k8s(tag = (2, 19))] pub config_map: Option<Box<ConfigMapVolumeSource>>,
    /// A vSphere disk. Deprecated: use its CSI driver.
    #[k8s(tag = (2, 20))] pub vsphere_volume: Option<Box<VsphereVirtualDiskVolumeSource>>,
    /// A Quobyte volume. No longer supported.
    #[k8s(tag = (2, 21))] pub quobyte: Option<Box<QuobyteVolumeSource>>,
    /// An Azure data disk. Deprecated: use its CSI driver.
    #[k8s(tag = (2, 22))] pub azure_disk: Option<Box<AzureDiskVolumeSource>>,
    /// A Photon Controller disk. No longer supported.
    #[k8s(tag = (2, 23))] pub photon_persistent_disk: Option<Box<PhotonPersistentDiskVolumeSource>>,
    /// Secrets, ConfigMaps, tokens and more in one directory.
    #[k8s(tag = (2, 26))] pub projected: Option<Box<ProjectedVolumeSource>>,
    /// A Portworx volume. Deprecated: use its CSI driver.
    #[k8s(tag = (2, 24))] pub portworx_volume: Option<Box<PortworxVolumeSource>>,
    /// A ScaleIO volume. No longer supported.
    #[k8s(tag = (2, 25), rename = "scaleIO")] pub scale_io: Option<Box<ScaleIOVolumeSource>>,
    /// A StorageOS volume. No longer supported.
    #[k8s(tag = (2, 27))] pub storageos: Option<Box<StorageOSVolumeSource>>,
    /// A volume that a CSI driver provides for this pod alone, without a claim.
    #[k8s(tag = (2, 28))] pub csi: Option<Box<CSIVolumeSource>>,
    /// A volume from a claim that is made for the pod, and deleted with it.
    #[k8s(tag = (2, 29))] pub ephemeral: Option<Box<EphemeralVolumeSource>>,
    /// The files of an OCI image or artifact, read-only.
    #[k8s(tag = (2, 30))] pub image: Option<Box<ImageVolumeSource>>,
}

/// Gives a container a volume as a raw block device.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#volumedevice-v1-core).
#[resource(upstream = "core/v1.VolumeDevice")]
pub struct VolumeDevice {
    /// The pod's volume, which must come from a claim.
    #[k8s(tag = 1, required)] pub name: Option<String>,
    /// Where the device appears in the container.
    #[k8s(tag = 2, required)] pub device_path: Option<String>,
}

/// Puts one of the pod's volumes into a container's file system.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#volumemount-v1-core).
#[resource(upstream = "core/v1.VolumeMount")]
pub struct VolumeMount {
    /// The pod's volume.
    #[k8s(tag = 1, required)] pub name: Option<String>,
    /// Stops the container from writing to it.
    #[k8s(tag = 2, omit_zero)] pub read_only: Option<bool>,
    /// Whether mounts below it are read-only too. It needs `read_only`.
    #[k8s(tag = 7, value)] pub recursive_read_only: Option<RecursiveReadOnlyMode>,
    /// Where it appears in the container.
    #[k8s(tag = 3, required)] pub mount_path: Option<String>,
    /// Mounts only this path of the volume. Files of a ConfigMap or Secret then never update.
    #[k8s(tag = 4, omit_zero)] pub sub_path: Option<String>,
    /// Whether later mounts pass between the node and the container. Unset means that they do not.
    #[k8s(tag = 5, value)] pub mount_propagation: Option<MountPropagationMode>,
    /// Like `sub_path`, but `$(NAME)` gives an environment variable. Set only one of the two.
    #[k8s(tag = 6, omit_zero)] pub sub_path_expr: Option<String>,
}

/// How a volume was in fact mounted.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#volumemountstatus-v1-core).
#[resource(upstream = "core/v1.VolumeMountStatus")]
pub struct VolumeMountStatus {
    /// The pod's volume.
    #[k8s(tag = 1, required)] pub name: Option<String>,
    /// Where it appears in the container.
    #[k8s(tag = 2, required)] pub mount_path: Option<String>,
    /// Whether the mount is read-only.
    #[k8s(tag = 3, omit_zero)] pub read_only: Option<bool>,
    /// `Enabled` or `Disabled` for a read-only mount, and never `IfPossible`.
    #[k8s(tag = 4, value)] pub recursive_read_only: Option<RecursiveReadOnlyMode>,
    /// Detail that depends on the sort of volume.
    #[k8s(tag = 5, since = "1.36")] pub volume_status: Option<Box<VolumeStatus>>,
}

/// The nodes that can reach a volume.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#volumenodeaffinity-v1-core).
#[resource(upstream = "core/v1.VolumeNodeAffinity")]
pub struct VolumeNodeAffinity {
    /// A node must match this.
    #[k8s(tag = 1)] pub required: Option<Box<NodeSelector>>,
}

/// One source of a projected volume. Set exactly one field.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#volumeprojection-v1-core).
#[resource(upstream = "core/v1.VolumeProjection")]
pub struct VolumeProjection {
    /// A Secret's values as files.
    #[k8s(tag = 1)] pub secret: Option<Box<SecretProjection>>,
    /// Facts about the pod itself, as files.
    #[k8s(tag = 2, rename = "downwardAPI")] pub downward_api: Option<Box<DownwardAPIProjection>>,
    /// A ConfigMap's values as files.
    #[k8s(tag = 3)] pub config_map: Option<Box<ConfigMapProjection>>,
    /// A token of the pod's ServiceAccount.
    #[k8s(tag = 4)] pub service_account_token: Option<Box<ServiceAccountTokenProjection>>,
    /// Root certificates from ClusterTrustBundles.
    #[k8s(tag = 5, gate = "ClusterTrustBundleProjection")] pub cluster_trust_bundle: Option<Box<ClusterTrustBundleProjection>>,
    /// A key and a certificate for the pod.
    #[k8s(tag = 6, since = "1.34", gate = "PodCertificateProjection")] pub pod_certificate: Option<Box<PodCertificateProjection>>,
}

/// The size that a claim asks for.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#volumeresourcerequirements-v1-core).
#[resource(upstream = "core/v1.VolumeResourceRequirements")]
pub struct VolumeResourceRequirements {
    /// The largest size, under `storage`.
    #[k8s(tag = 1)] pub limits: Option<Map<Quantity>>,
    /// The least size, under `storage`.
    #[k8s(tag = 2)] pub requests: Option<Map<Quantity>>,
}

/// Detail about a mounted volume.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#volumestatus-v1-core). Since Kubernetes 1.36.
#[resource(upstream = "core/v1.VolumeStatus")]
pub struct VolumeStatus {
    /// Set for an image volume.
    #[k8s(tag = 1, gate = "ImageVolumeWithDigest")] pub image: Option<Box<ImageVolumeStatus>>,
}

/// A vSphere disk. Deprecated: the driver `csi.vsphere.vmware.com` now mounts these.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#vspherevirtualdiskvolumesource-v1-core).
#[resource(upstream = "core/v1.VsphereVirtualDiskVolumeSource")]
pub struct VsphereVirtualDiskVolumeSource {
    /// The path of its VMDK file.
    #[k8s(tag = 1, required)] pub volume_path: Option<String>,
    /// The disk's file system, such as `ext4` or `xfs`.
    #[k8s(tag = 2, omit_zero)] pub fs_type: Option<String>,
    /// The name of its storage policy in vSphere.
    #[k8s(tag = 3, omit_zero)] pub storage_policy_name: Option<String>,
    /// The id of its storage policy in vSphere.
    #[k8s(tag = 4, rename = "storagePolicyID", omit_zero)] pub storage_policy_id: Option<String>,
}

/// A preference about being near certain pods.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#weightedpodaffinityterm-v1-core).
#[resource(upstream = "core/v1.WeightedPodAffinityTerm")]
pub struct WeightedPodAffinityTerm {
    /// How much it counts, from 1 to 100.
    #[k8s(tag = 1, required)] pub weight: Option<i32>,
    /// The pods, and what counts as near.
    #[k8s(tag = 2, required)] pub pod_affinity_term: Option<PodAffinityTerm>,
}

/// Security settings for Windows containers.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#windowssecuritycontextoptions-v1-core).
#[resource(upstream = "core/v1.WindowsSecurityContextOptions")]
pub struct WindowsSecurityContextOptions {
    /// The group managed service account to use, by the name of its credential spec.
    #[k8s(tag = 1)] pub gmsa_credential_spec_name: Option<String>,
    /// That spec's contents, which an admission webhook fills in.
    #[k8s(tag = 2, secret)] pub gmsa_credential_spec: Option<String>,
    /// The Windows user of the program, in place of the image's.
    #[k8s(tag = 3)] pub run_as_user_name: Option<String>,
    /// Runs it directly on the node. All the pod's containers must agree, and it needs `host_network`.
    #[k8s(tag = 4)] pub host_process: Option<bool>,
}

/// A pod's place in a Workload, for scheduling pods together.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.35/#workloadreference-v1-core). Since Kubernetes 1.35. Removed in Kubernetes 1.36.
#[deprecated = "removed in Kubernetes 1.36"]
#[resource(upstream = "core/v1.WorkloadReference")]
pub struct WorkloadReference {
    /// The Workload, in the pod's namespace.
    #[k8s(tag = 1, required)] pub name: Option<String>,
    /// The group within it.
    #[k8s(tag = 2, required)] pub pod_group: Option<String>,
    /// Tells apart copies of that group, each of which is scheduled by itself.
    #[k8s(tag = 3, omit_zero)] pub pod_group_replica_key: Option<String>,
}

#[cfg(all(feature = "client", feature = "core"))]
#[operation]
impl CoreV1 {
    /// Lists the resources of this group version, with their verbs.
    #[operation(GET, "/api/v1/", id = "getCoreV1APIResources", upstream)]
    pub fn get_api_resources(&self) -> APIResourceList;

    /// Assigns a pod to a node, as a scheduler does.
    #[operation(POST, "/api/v1/namespaces/{namespace}/bindings", id = "createCoreV1NamespacedBinding", builder, upstream)]
    pub fn create_namespaced_binding(&self, namespace: &str, #[body] body: &Binding) -> CreateCall<Status>;

    /// Connects to the streams of a container's main process.
    #[operation(GET, "/api/v1/namespaces/{namespace}/pods/{name}/attach", id = "connectCoreV1GetNamespacedPodAttach", builder, upstream)]
    pub fn connect_get_namespaced_pod_attach(&self, namespace: &str, name: &str) -> AttachCall;

    /// Connects to the streams of a container's main process.
    #[operation(GET, "/api/v1/namespaces/{namespace}/pods/{name}/attach", id = "connectCoreV1PostNamespacedPodAttach", builder, upstream)]
    pub fn connect_post_namespaced_pod_attach(&self, namespace: &str, name: &str) -> AttachCall;

    /// Assigns a pod to a node, as a scheduler does.
    #[operation(POST, "/api/v1/namespaces/{namespace}/pods/{name}/binding", id = "createCoreV1NamespacedPodBinding", builder, upstream)]
    pub fn create_namespaced_pod_binding(&self, namespace: &str, name: &str, #[body] body: &Binding) -> CreateCall<Status>;

    /// Deletes a pod if its PodDisruptionBudget allows that, and otherwise fails with a 429.
    #[operation(POST, "/api/v1/namespaces/{namespace}/pods/{name}/eviction", id = "createCoreV1NamespacedPodEviction", builder, upstream)]
    pub fn create_namespaced_pod_eviction(&self, namespace: &str, name: &str, #[body] body: &Eviction) -> CreateCall<Status>;

    /// Runs a command in a container, and connects to its streams.
    #[operation(GET, "/api/v1/namespaces/{namespace}/pods/{name}/exec", id = "connectCoreV1GetNamespacedPodExec", builder, upstream)]
    pub fn connect_get_namespaced_pod_exec(&self, namespace: &str, name: &str) -> ExecCall;

    /// Runs a command in a container, and connects to its streams.
    #[operation(GET, "/api/v1/namespaces/{namespace}/pods/{name}/exec", id = "connectCoreV1PostNamespacedPodExec", builder, upstream)]
    pub fn connect_post_namespaced_pod_exec(&self, namespace: &str, name: &str) -> ExecCall;

    /// Reads a container's log.
    #[operation(GET, "/api/v1/namespaces/{namespace}/pods/{name}/log", id = "readCoreV1NamespacedPodLog", builder, upstream)]
    pub fn read_namespaced_pod_log(&self, namespace: &str, name: &str) -> LogCall;

    /// Connects to TCP ports inside a pod.
    #[operation(GET, "/api/v1/namespaces/{namespace}/pods/{name}/portforward", id = "connectCoreV1GetNamespacedPodPortforward", builder, upstream)]
    pub fn connect_get_namespaced_pod_portforward(&self, namespace: &str, name: &str) -> PortForwardCall;

    /// Connects to TCP ports inside a pod.
    #[operation(GET, "/api/v1/namespaces/{namespace}/pods/{name}/portforward", id = "connectCoreV1PostNamespacedPodPortforward", builder, upstream)]
    pub fn connect_post_namespaced_pod_portforward(&self, namespace: &str, name: &str) -> PortForwardCall;

    /// Has the API server pass an HTTP request on to the object, and gives its answer.
    #[operation(DELETE, "/api/v1/namespaces/{namespace}/pods/{name}/proxy", id = "connectCoreV1DeleteNamespacedPodProxy", builder, upstream)]
    pub fn connect_delete_namespaced_pod_proxy(&self, namespace: &str, name: &str) -> ProxyCall;

    /// Has the API server pass an HTTP request on to the object, and gives its answer.
    #[operation(GET, "/api/v1/namespaces/{namespace}/pods/{name}/proxy", id = "connectCoreV1GetNamespacedPodProxy", builder, upstream)]
    pub fn connect_get_namespaced_pod_proxy(&self, namespace: &str, name: &str) -> ProxyCall;

    /// Has the API server pass an HTTP request on to the object, and gives its answer.
    #[operation(HEAD, "/api/v1/namespaces/{namespace}/pods/{name}/proxy", id = "connectCoreV1HeadNamespacedPodProxy", builder, upstream)]
    pub fn connect_head_namespaced_pod_proxy(&self, namespace: &str, name: &str) -> ProxyCall;

    /// Has the API server pass an HTTP request on to the object, and gives its answer.
    #[operation(OPTIONS, "/api/v1/namespaces/{namespace}/pods/{name}/proxy", id = "connectCoreV1OptionsNamespacedPodProxy", builder, upstream)]
    pub fn connect_options_namespaced_pod_proxy(&self, namespace: &str, name: &str) -> ProxyCall;

    /// Has the API server pass an HTTP request on to the object, and gives its answer.
    #[operation(PATCH, "/api/v1/namespaces/{namespace}/pods/{name}/proxy", id = "connectCoreV1PatchNamespacedPodProxy", builder, upstream)]
    pub fn connect_patch_namespaced_pod_proxy(&self, namespace: &str, name: &str) -> ProxyCall;

    /// Has the API server pass an HTTP request on to the object, and gives its answer.
    #[operation(POST, "/api/v1/namespaces/{namespace}/pods/{name}/proxy", id = "connectCoreV1PostNamespacedPodProxy", builder, upstream)]
    pub fn connect_post_namespaced_pod_proxy(&self, namespace: &str, name: &str) -> ProxyCall;

    /// Has the API server pass an HTTP request on to the object, and gives its answer.
    #[operation(PUT, "/api/v1/namespaces/{namespace}/pods/{name}/proxy", id = "connectCoreV1PutNamespacedPodProxy", builder, upstream)]
    pub fn connect_put_namespaced_pod_proxy(&self, namespace: &str, name: &str) -> ProxyCall;

    /// Has the API server pass an HTTP request on to a path of the object, and gives its answer.
    #[operation(DELETE, "/api/v1/namespaces/{namespace}/pods/{name}/proxy/{*path}", id = "connectCoreV1DeleteNamespacedPodProxyWithPath", builder, upstream)]
    pub fn connect_delete_namespaced_pod_proxy_with_path(&self, namespace: &str, name: &str, path: &str) -> ProxyCall;

    /// Has the API server pass an HTTP request on to a path of the object, and gives its answer.
    #[operation(GET, "/api/v1/namespaces/{namespace}/pods/{name}/proxy/{*path}", id = "connectCoreV1GetNamespacedPodProxyWithPath", builder, upstream)]
    pub fn connect_get_namespaced_pod_proxy_with_path(&self, namespace: &str, name: &str, path: &str) -> ProxyCall;

    /// Has the API server pass an HTTP request on to a path of the object, and gives its answer.
    #[operation(HEAD, "/api/v1/namespaces/{namespace}/pods/{name}/proxy/{*path}", id = "connectCoreV1HeadNamespacedPodProxyWithPath", builder, upstream)]
    pub fn connect_head_namespaced_pod_proxy_with_path(&self, namespace: &str, name: &str, path: &str) -> ProxyCall;

    /// Has the API server pass an HTTP request on to a path of the object, and gives its answer.
    #[operation(OPTIONS, "/api/v1/namespaces/{namespace}/pods/{name}/proxy/{*path}", id = "connectCoreV1OptionsNamespacedPodProxyWithPath", builder, upstream)]
    pub fn connect_options_namespaced_pod_proxy_with_path(&self, namespace: &str, name: &str, path: &str) -> ProxyCall;

    /// Has the API server pass an HTTP request on to a path of the object, and gives its answer.
    #[operation(PATCH, "/api/v1/namespaces/{namespace}/pods/{name}/proxy/{*path}", id = "connectCoreV1PatchNamespacedPodProxyWithPath", builder, upstream)]
    pub fn connect_patch_namespaced_pod_proxy_with_path(&self, namespace: &str, name: &str, path: &str) -> ProxyCall;

    /// Has the API server pass an HTTP request on to a path of the object, and gives its answer.
    #[operation(POST, "/api/v1/namespaces/{namespace}/pods/{name}/proxy/{*path}", id = "connectCoreV1PostNamespacedPodProxyWithPath", builder, upstream)]
    pub fn connect_post_namespaced_pod_proxy_with_path(&self, namespace: &str, name: &str, path: &str) -> ProxyCall;

    /// Has the API server pass an HTTP request on to a path of the object, and gives its answer.
    #[operation(PUT, "/api/v1/namespaces/{namespace}/pods/{name}/proxy/{*path}", id = "connectCoreV1PutNamespacedPodProxyWithPath", builder, upstream)]
    pub fn connect_put_namespaced_pod_proxy_with_path(&self, namespace: &str, name: &str, path: &str) -> ProxyCall;

    /// Issues a token for a ServiceAccount.
    #[operation(POST, "/api/v1/namespaces/{namespace}/serviceaccounts/{name}/token", id = "createCoreV1NamespacedServiceAccountToken", builder, upstream)]
    pub fn create_namespaced_service_account_token(&self, namespace: &str, name: &str, #[body] body: &TokenRequest) -> CreateCall<TokenRequest>;

    /// Has the API server pass an HTTP request on to the object, and gives its answer.
    #[operation(DELETE, "/api/v1/namespaces/{namespace}/services/{name}/proxy", id = "connectCoreV1DeleteNamespacedServiceProxy", builder, upstream)]
    pub fn connect_delete_namespaced_service_proxy(&self, namespace: &str, name: &str) -> ProxyCall;

    /// Has the API server pass an HTTP request on to the object, and gives its answer.
    #[operation(GET, "/api/v1/namespaces/{namespace}/services/{name}/proxy", id = "connectCoreV1GetNamespacedServiceProxy", builder, upstream)]
    pub fn connect_get_namespaced_service_proxy(&self, namespace: &str, name: &str) -> ProxyCall;

    /// Has the API server pass an HTTP request on to the object, and gives its answer.
    #[operation(HEAD, "/api/v1/namespaces/{namespace}/services/{name}/proxy", id = "connectCoreV1HeadNamespacedServiceProxy", builder, upstream)]
    pub fn connect_head_namespaced_service_proxy(&self, namespace: &str, name: &str) -> ProxyCall;

    /// Has the API server pass an HTTP request on to the object, and gives its answer.
    #[operation(OPTIONS, "/api/v1/namespaces/{namespace}/services/{name}/proxy", id = "connectCoreV1OptionsNamespacedServiceProxy", builder, upstream)]
    pub fn connect_options_namespaced_service_proxy(&self, namespace: &str, name: &str) -> ProxyCall;

    /// Has the API server pass an HTTP request on to the object, and gives its answer.
    #[operation(PATCH, "/api/v1/namespaces/{namespace}/services/{name}/proxy", id = "connectCoreV1PatchNamespacedServiceProxy", builder, upstream)]
    pub fn connect_patch_namespaced_service_proxy(&self, namespace: &str, name: &str) -> ProxyCall;

    /// Has the API server pass an HTTP request on to the object, and gives its answer.
    #[operation(POST, "/api/v1/namespaces/{namespace}/services/{name}/proxy", id = "connectCoreV1PostNamespacedServiceProxy", builder, upstream)]
    pub fn connect_post_namespaced_service_proxy(&self, namespace: &str, name: &str) -> ProxyCall;

    /// Has the API server pass an HTTP request on to the object, and gives its answer.
    #[operation(PUT, "/api/v1/namespaces/{namespace}/services/{name}/proxy", id = "connectCoreV1PutNamespacedServiceProxy", builder, upstream)]
    pub fn connect_put_namespaced_service_proxy(&self, namespace: &str, name: &str) -> ProxyCall;

    /// Has the API server pass an HTTP request on to a path of the object, and gives its answer.
    #[operation(DELETE, "/api/v1/namespaces/{namespace}/services/{name}/proxy/{*path}", id = "connectCoreV1DeleteNamespacedServiceProxyWithPath", builder, upstream)]
    pub fn connect_delete_namespaced_service_proxy_with_path(&self, namespace: &str, name: &str, path: &str) -> ProxyCall;

    /// Has the API server pass an HTTP request on to a path of the object, and gives its answer.
    #[operation(GET, "/api/v1/namespaces/{namespace}/services/{name}/proxy/{*path}", id = "connectCoreV1GetNamespacedServiceProxyWithPath", builder, upstream)]
    pub fn connect_get_namespaced_service_proxy_with_path(&self, namespace: &str, name: &str, path: &str) -> ProxyCall;

    /// Has the API server pass an HTTP request on to a path of the object, and gives its answer.
    #[operation(HEAD, "/api/v1/namespaces/{namespace}/services/{name}/proxy/{*path}", id = "connectCoreV1HeadNamespacedServiceProxyWithPath", builder, upstream)]
    pub fn connect_head_namespaced_service_proxy_with_path(&self, namespace: &str, name: &str, path: &str) -> ProxyCall;

    /// Has the API server pass an HTTP request on to a path of the object, and gives its answer.
    #[operation(OPTIONS, "/api/v1/namespaces/{namespace}/services/{name}/proxy/{*path}", id = "connectCoreV1OptionsNamespacedServiceProxyWithPath", builder, upstream)]
    pub fn connect_options_namespaced_service_proxy_with_path(&self, namespace: &str, name: &str, path: &str) -> ProxyCall;

    /// Has the API server pass an HTTP request on to a path of the object, and gives its answer.
    #[operation(PATCH, "/api/v1/namespaces/{namespace}/services/{name}/proxy/{*path}", id = "connectCoreV1PatchNamespacedServiceProxyWithPath", builder, upstream)]
    pub fn connect_patch_namespaced_service_proxy_with_path(&self, namespace: &str, name: &str, path: &str) -> ProxyCall;

    /// Has the API server pass an HTTP request on to a path of the object, and gives its answer.
    #[operation(POST, "/api/v1/namespaces/{namespace}/services/{name}/proxy/{*path}", id = "connectCoreV1PostNamespacedServiceProxyWithPath", builder, upstream)]
    pub fn connect_post_namespaced_service_proxy_with_path(&self, namespace: &str, name: &str, path: &str) -> ProxyCall;

    /// Has the API server pass an HTTP request on to a path of the object, and gives its answer.
    #[operation(PUT, "/api/v1/namespaces/{namespace}/services/{name}/proxy/{*path}", id = "connectCoreV1PutNamespacedServiceProxyWithPath", builder, upstream)]
    pub fn connect_put_namespaced_service_proxy_with_path(&self, namespace: &str, name: &str, path: &str) -> ProxyCall;

    /// Sets a namespace's `spec.finalizers`, which no other call can change.
    #[operation(PUT, "/api/v1/namespaces/{name}/finalize", id = "replaceCoreV1NamespaceFinalize", builder, upstream)]
    pub fn replace_namespace_finalize(&self, name: &str, #[body] body: &Namespace) -> ReplaceCall<Namespace>;

    /// Has the API server pass an HTTP request on to the object, and gives its answer.
    #[operation(DELETE, "/api/v1/nodes/{name}/proxy", id = "connectCoreV1DeleteNodeProxy", builder, upstream)]
    pub fn connect_delete_node_proxy(&self, name: &str) -> ProxyCall;

    /// Has the API server pass an HTTP request on to the object, and gives its answer.
    #[operation(GET, "/api/v1/nodes/{name}/proxy", id = "connectCoreV1GetNodeProxy", builder, upstream)]
    pub fn connect_get_node_proxy(&self, name: &str) -> ProxyCall;

    /// Has the API server pass an HTTP request on to the object, and gives its answer.
    #[operation(HEAD, "/api/v1/nodes/{name}/proxy", id = "connectCoreV1HeadNodeProxy", builder, upstream)]
    pub fn connect_head_node_proxy(&self, name: &str) -> ProxyCall;

    /// Has the API server pass an HTTP request on to the object, and gives its answer.
    #[operation(OPTIONS, "/api/v1/nodes/{name}/proxy", id = "connectCoreV1OptionsNodeProxy", builder, upstream)]
    pub fn connect_options_node_proxy(&self, name: &str) -> ProxyCall;

    /// Has the API server pass an HTTP request on to the object, and gives its answer.
    #[operation(PATCH, "/api/v1/nodes/{name}/proxy", id = "connectCoreV1PatchNodeProxy", builder, upstream)]
    pub fn connect_patch_node_proxy(&self, name: &str) -> ProxyCall;

    /// Has the API server pass an HTTP request on to the object, and gives its answer.
    #[operation(POST, "/api/v1/nodes/{name}/proxy", id = "connectCoreV1PostNodeProxy", builder, upstream)]
    pub fn connect_post_node_proxy(&self, name: &str) -> ProxyCall;

    /// Has the API server pass an HTTP request on to the object, and gives its answer.
    #[operation(PUT, "/api/v1/nodes/{name}/proxy", id = "connectCoreV1PutNodeProxy", builder, upstream)]
    pub fn connect_put_node_proxy(&self, name: &str) -> ProxyCall;

    /// Has the API server pass an HTTP request on to a path of the object, and gives its answer.
    #[operation(DELETE, "/api/v1/nodes/{name}/proxy/{*path}", id = "connectCoreV1DeleteNodeProxyWithPath", builder, upstream)]
    pub fn connect_delete_node_proxy_with_path(&self, name: &str, path: &str) -> ProxyCall;

    /// Has the API server pass an HTTP request on to a path of the object, and gives its answer.
    #[operation(GET, "/api/v1/nodes/{name}/proxy/{*path}", id = "connectCoreV1GetNodeProxyWithPath", builder, upstream)]
    pub fn connect_get_node_proxy_with_path(&self, name: &str, path: &str) -> ProxyCall;

    /// Has the API server pass an HTTP request on to a path of the object, and gives its answer.
    #[operation(HEAD, "/api/v1/nodes/{name}/proxy/{*path}", id = "connectCoreV1HeadNodeProxyWithPath", builder, upstream)]
    pub fn connect_head_node_proxy_with_path(&self, name: &str, path: &str) -> ProxyCall;

    /// Has the API server pass an HTTP request on to a path of the object, and gives its answer.
    #[operation(OPTIONS, "/api/v1/nodes/{name}/proxy/{*path}", id = "connectCoreV1OptionsNodeProxyWithPath", builder, upstream)]
    pub fn connect_options_node_proxy_with_path(&self, name: &str, path: &str) -> ProxyCall;

    /// Has the API server pass an HTTP request on to a path of the object, and gives its answer.
    #[operation(PATCH, "/api/v1/nodes/{name}/proxy/{*path}", id = "connectCoreV1PatchNodeProxyWithPath", builder, upstream)]
    pub fn connect_patch_node_proxy_with_path(&self, name: &str, path: &str) -> ProxyCall;

    /// Has the API server pass an HTTP request on to a path of the object, and gives its answer.
    #[operation(POST, "/api/v1/nodes/{name}/proxy/{*path}", id = "connectCoreV1PostNodeProxyWithPath", builder, upstream)]
    pub fn connect_post_node_proxy_with_path(&self, name: &str, path: &str) -> ProxyCall;

    /// Has the API server pass an HTTP request on to a path of the object, and gives its answer.
    #[operation(PUT, "/api/v1/nodes/{name}/proxy/{*path}", id = "connectCoreV1PutNodeProxyWithPath", builder, upstream)]
    pub fn connect_put_node_proxy_with_path(&self, name: &str, path: &str) -> ProxyCall;
}
