// `k8s-specs declare` writes this file from specs/model. Do not edit it.

use crate::{List, Map, Quantity, RawJson, Time, resource};
use crate::core::v1::NodeSelector;
use crate::meta::v1::{Condition, ObjectMeta};

#[cfg(all(feature = "client", feature = "resource"))]
use crate::operation;
#[cfg(all(feature = "client", feature = "resource"))]
use crate::meta::v1::APIResourceList;

#[cfg(all(feature = "client", feature = "resource"))]
crate::handle!(ResourceV1alpha3, "resource.k8s.io/v1alpha3");

/// What a driver reports of a device that a claim has got.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.33/#allocateddevicestatus-v1alpha3-resource-k8s-io). Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
#[resource(upstream = "resource/v1alpha3.AllocatedDeviceStatus")]
pub struct AllocatedDeviceStatus {
    /// The device's driver.
    #[k8s(tag = 1, required)] pub driver: Option<String>,
    /// The device's pool within that driver.
    #[k8s(tag = 2, required)] pub pool: Option<String>,
    /// The device's name within that pool.
    #[k8s(tag = 3, required)] pub device: Option<String>,
    /// Observations about the device. `Ready` says that it has been configured.
    #[k8s(tag = 4, list_keys(type_))] pub conditions: Option<Vec<Condition>>,
    /// Anything else that the driver reports, in up to 10 KiB.
    #[k8s(tag = 5)] pub data: Option<RawJson>,
    /// Its interface and addresses, if it is a network device.
    #[k8s(tag = 6)] pub network_data: Option<Box<NetworkDeviceData>>,
}

/// Where a device's configuration came from.
///
/// Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
#[resource(open)]
pub enum AllocationConfigSource {
    /// The DeviceClass, and so an administrator.
    FromClass,
    /// The claim, and so its user.
    FromClaim,
}

/// What a claim has been given.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.33/#allocationresult-v1alpha3-resource-k8s-io). Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
#[resource(upstream = "resource/v1alpha3.AllocationResult")]
pub struct AllocationResult {
    /// The devices and their configuration.
    #[k8s(tag = 1)] pub devices: Option<DeviceAllocationResult>,
    /// The nodes that can reach them. Unset means all.
    #[k8s(tag = 3)] pub node_selector: Option<Box<NodeSelector>>,
}

/// A type of `resource.k8s.io/v1alpha3`.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.33/#basicdevice-v1alpha3-resource-k8s-io). Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
#[resource(upstream = "resource/v1alpha3.BasicDevice")]
pub struct BasicDevice {
    #[k8s(tag = 1)] pub attributes: Option<Map<DeviceAttribute>>,
    #[k8s(tag = 2)] pub capacity: Option<Map<Quantity>>,
    #[k8s(tag = 3, atomic, gate = "DRAPartitionableDevices")] pub consumes_counters: Option<Vec<DeviceCounterConsumption>>,
    #[k8s(tag = 4, gate = "DRAPartitionableDevices")] pub node_name: Option<String>,
    #[k8s(tag = 5, gate = "DRAPartitionableDevices")] pub node_selector: Option<Box<NodeSelector>>,
    #[k8s(tag = 6, gate = "DRAPartitionableDevices")] pub all_nodes: Option<bool>,
    #[k8s(tag = 7, atomic, gate = "DRADeviceTaints")] pub taints: Option<Vec<DeviceTaint>>,
}

/// Picks devices by a CEL expression.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.34/#celdeviceselector-v1alpha3-resource-k8s-io). Removed in Kubernetes 1.35.
#[deprecated = "removed in Kubernetes 1.35"]
#[resource(upstream = "resource/v1alpha3.CELDeviceSelector")]
pub struct CELDeviceSelector {
    /// CEL that gives a bool. It can read `device.driver`, `device.attributes` and `device.capacity`.
    #[k8s(tag = 1, required)] pub expression: Option<String>,
}

/// An amount that the parts of one piece of hardware draw on.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.33/#counter-v1alpha3-resource-k8s-io). Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
#[resource(upstream = "resource/v1alpha3.Counter")]
pub struct Counter {
    /// How much.
    #[k8s(tag = 1, required)] pub value: Option<Quantity>,
}

/// Amounts that several devices draw on, because they are parts of the same hardware.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.33/#counterset-v1alpha3-resource-k8s-io). Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
#[resource(upstream = "resource/v1alpha3.CounterSet")]
pub struct CounterSet {
    /// A DNS label, unique in the pool.
    #[k8s(tag = 1, required)] pub name: Option<String>,
    /// Up to 32 amounts, by name.
    #[k8s(tag = 2, required)] pub counters: Option<Map<Counter>>,
}

/// One device that a driver offers.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.33/#device-v1alpha3-resource-k8s-io). Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
#[resource(upstream = "resource/v1alpha3.Device")]
pub struct Device {
    /// A DNS label, unique in the pool.
    #[k8s(tag = 1, required)] pub name: Option<String>,
    #[k8s(tag = 2)] pub basic: Option<Box<BasicDevice>>,
}

/// Driver settings that go with an allocation.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.33/#deviceallocationconfiguration-v1alpha3-resource-k8s-io). Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
#[resource(upstream = "resource/v1alpha3.DeviceAllocationConfiguration")]
pub struct DeviceAllocationConfiguration {
    /// Whether they came from the class or from the claim.
    #[k8s(tag = 1, value, required)] pub source: Option<AllocationConfigSource>,
    /// The requests that they are for, as `REQUEST` or `REQUEST/SUBREQUEST`. Empty means all.
    #[k8s(tag = 2, atomic)] pub requests: Option<Vec<String>>,
    /// The settings, in the driver's own format.
    #[k8s(tag = (3, 1))] pub opaque: Option<Box<OpaqueDeviceConfiguration>>,
}

/// How many devices a request wants.
///
/// Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
#[resource(open)]
pub enum DeviceAllocationMode {
    /// As many as `count` says.
    ExactCount,
    /// All that match in a pool. It fails if any is taken.
    All,
}

/// The devices that a claim has been given.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.33/#deviceallocationresult-v1alpha3-resource-k8s-io). Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
#[resource(upstream = "resource/v1alpha3.DeviceAllocationResult")]
pub struct DeviceAllocationResult {
    /// One entry for each device.
    #[k8s(tag = 1, atomic)] pub results: Option<Vec<DeviceRequestAllocationResult>>,
    /// The driver settings of the classes and of the claim, together.
    #[k8s(tag = 2, atomic)] pub config: Option<Vec<DeviceAllocationConfiguration>>,
}

/// The value of a fact about a device. Set exactly one field.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.33/#deviceattribute-v1alpha3-resource-k8s-io). Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
#[resource(upstream = "resource/v1alpha3.DeviceAttribute")]
pub struct DeviceAttribute {
    /// An integer.
    #[k8s(tag = 2)] pub int: Option<i64>,
    /// True or false.
    #[k8s(tag = 3)] pub bool: Option<bool>,
    /// Text of up to 64 bytes.
    #[k8s(tag = 4)] pub string: Option<String>,
    /// A semantic version of up to 64 bytes.
    #[k8s(tag = 5)] pub version: Option<String>,
}

/// The devices that a claim asks for.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.33/#deviceclaim-v1alpha3-resource-k8s-io). Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
#[resource(upstream = "resource/v1alpha3.DeviceClaim")]
pub struct DeviceClaim {
    /// What is needed. All must be met.
    #[k8s(tag = 1, atomic)] pub requests: Option<Vec<DeviceRequest>>,
    /// What the chosen devices must have in common, or must not.
    #[k8s(tag = 2, atomic)] pub constraints: Option<Vec<DeviceConstraint>>,
    /// Settings for their drivers, which do not affect the choice.
    #[k8s(tag = 3, atomic)] pub config: Option<Vec<DeviceClaimConfiguration>>,
}

/// Driver settings in a claim.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.33/#deviceclaimconfiguration-v1alpha3-resource-k8s-io). Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
#[resource(upstream = "resource/v1alpha3.DeviceClaimConfiguration")]
pub struct DeviceClaimConfiguration {
    /// The requests that they are for, as `REQUEST` or `REQUEST/SUBREQUEST`. Empty means all.
    #[k8s(tag = 1, atomic)] pub requests: Option<Vec<String>>,
    /// The settings, in the driver's own format.
    #[k8s(tag = (2, 1))] pub opaque: Option<Box<OpaqueDeviceConfiguration>>,
}

/// A sort of device that claims can ask for by name, with settings that go with it.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.33/#deviceclass-v1alpha3-resource-k8s-io). Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
#[resource(api = "resource.k8s.io/v1alpha3", plural = "deviceclasses", handle = ResourceV1alpha3, feature = "resource", upstream = "resource/v1alpha3.DeviceClass")]
pub struct DeviceClass {
    /// Its name, labels, version and the rest of what every object has.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// The devices in the class, and their settings.
    #[k8s(tag = 2, required)] pub spec: Option<DeviceClassSpec>,
}

/// Driver settings in a DeviceClass.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.33/#deviceclassconfiguration-v1alpha3-resource-k8s-io). Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
#[resource(upstream = "resource/v1alpha3.DeviceClassConfiguration")]
pub struct DeviceClassConfiguration {
    /// The settings, in the driver's own format.
    #[k8s(tag = (1, 1))] pub opaque: Option<Box<OpaqueDeviceConfiguration>>,
}

/// A list of [`DeviceClass`].
///
/// Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
pub type DeviceClassList = List<DeviceClass>;

/// The devices of a class, and their settings.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.33/#deviceclassspec-v1alpha3-resource-k8s-io). Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
#[resource(upstream = "resource/v1alpha3.DeviceClassSpec")]
pub struct DeviceClassSpec {
    /// A device belongs to the class if it passes all of these.
    #[k8s(tag = 1, atomic)] pub selectors: Option<Vec<DeviceSelector>>,
    /// Settings for the drivers of the devices that are claimed through it.
    #[k8s(tag = 2, atomic)] pub config: Option<Vec<DeviceClassConfiguration>>,
}

/// A rule about the devices of a claim as a set. Set exactly one of the two attributes.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.33/#deviceconstraint-v1alpha3-resource-k8s-io). Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
#[resource(upstream = "resource/v1alpha3.DeviceConstraint")]
pub struct DeviceConstraint {
    /// The requests that it covers, as `REQUEST` or `REQUEST/SUBREQUEST`. Empty means all.
    #[k8s(tag = 1, atomic)] pub requests: Option<Vec<String>>,
    /// An attribute, with its domain, that all the devices must have with the same value.
    #[k8s(tag = 2)] pub match_attribute: Option<String>,
}

/// What a device takes from one set of shared counters.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.33/#devicecounterconsumption-v1alpha3-resource-k8s-io). Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
#[resource(upstream = "resource/v1alpha3.DeviceCounterConsumption")]
pub struct DeviceCounterConsumption {
    /// The set's name.
    #[k8s(tag = 1, required)] pub counter_set: Option<String>,
    /// Up to 32 amounts, by the counter's name.
    #[k8s(tag = 2, required)] pub counters: Option<Map<Counter>>,
}

/// One need of a claim. Set either `exactly` or `first_available`.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.33/#devicerequest-v1alpha3-resource-k8s-io). Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
#[resource(upstream = "resource/v1alpha3.DeviceRequest")]
pub struct DeviceRequest {
    /// A DNS label by which containers, constraints and settings refer to it.
    #[k8s(tag = 1, required)] pub name: Option<String>,
    #[k8s(tag = 2)] pub device_class_name: Option<String>,
    #[k8s(tag = 3, atomic)] pub selectors: Option<Vec<DeviceSelector>>,
    #[k8s(tag = 4, omit_zero, value)] pub allocation_mode: Option<DeviceAllocationMode>,
    #[k8s(tag = 5, omit_zero)] pub count: Option<i64>,
    #[k8s(tag = 6, gate = "DRAAdminAccess")] pub admin_access: Option<bool>,
    /// Alternatives, of which the first that can be met is taken.
    #[k8s(tag = 7, atomic, gate = "DRAPrioritizedList")] pub first_available: Option<Vec<DeviceSubRequest>>,
    #[k8s(tag = 8, atomic, gate = "DRADeviceTaints")] pub tolerations: Option<Vec<DeviceToleration>>,
}

/// One device that a claim has been given.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.33/#devicerequestallocationresult-v1alpha3-resource-k8s-io). Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
#[resource(upstream = "resource/v1alpha3.DeviceRequestAllocationResult")]
pub struct DeviceRequestAllocationResult {
    /// The request that it meets, as `REQUEST` or `REQUEST/SUBREQUEST`.
    #[k8s(tag = 1, required)] pub request: Option<String>,
    /// The device's driver.
    #[k8s(tag = 2, required)] pub driver: Option<String>,
    /// The device's pool within that driver.
    #[k8s(tag = 3, required)] pub pool: Option<String>,
    /// The device's name within that pool.
    #[k8s(tag = 4, required)] pub device: Option<String>,
    /// Whether it was given for administration, beside its ordinary users.
    #[k8s(tag = 5, gate = "DRAAdminAccess")] pub admin_access: Option<bool>,
    /// The request's tolerations, as they were at allocation.
    #[k8s(tag = 6, atomic, gate = "DRADeviceTaints")] pub tolerations: Option<Vec<DeviceToleration>>,
}

/// One test of a device.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.34/#deviceselector-v1alpha3-resource-k8s-io). Removed in Kubernetes 1.35.
#[deprecated = "removed in Kubernetes 1.35"]
#[resource(upstream = "resource/v1alpha3.DeviceSelector")]
pub struct DeviceSelector {
    /// The test, in CEL.
    #[k8s(tag = 1)] pub cel: Option<Box<CELDeviceSelector>>,
}

/// One alternative of a request.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.33/#devicesubrequest-v1alpha3-resource-k8s-io). Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
#[resource(upstream = "resource/v1alpha3.DeviceSubRequest")]
pub struct DeviceSubRequest {
    /// A DNS label. Refer to it as `REQUEST/SUBREQUEST`.
    #[k8s(tag = 1, required)] pub name: Option<String>,
    /// The DeviceClass, whose selectors and settings apply too.
    #[k8s(tag = 2, required)] pub device_class_name: Option<String>,
    /// Further tests that each device must pass.
    #[k8s(tag = 3, atomic)] pub selectors: Option<Vec<DeviceSelector>>,
    /// Whether to take a number of devices, or all. Defaults to `ExactCount`.
    #[k8s(tag = 4, omit_zero, value)] pub allocation_mode: Option<DeviceAllocationMode>,
    /// How many devices. Defaults to `1` for `ExactCount`, the only mode that may have it.
    #[k8s(tag = 5, omit_zero)] pub count: Option<i64>,
    /// Up to 16 entries, for taints that should not rule a device out.
    #[k8s(tag = 7, atomic, gate = "DRADeviceTaints")] pub tolerations: Option<Vec<DeviceToleration>>,
}

/// A mark on a device that repels the claims which do not tolerate it.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#devicetaint-v1alpha3-resource-k8s-io).
#[resource(upstream = "resource/v1alpha3.DeviceTaint")]
pub struct DeviceTaint {
    /// Its name, written like a label's.
    #[k8s(tag = 1, required)] pub key: Option<String>,
    /// A value that tolerations can test.
    #[k8s(tag = 2, omit_zero)] pub value: Option<String>,
    /// What it does to such claims and their pods.
    #[k8s(tag = 3, value, required)] pub effect: Option<DeviceTaintEffect>,
    /// When it was put on the device. The server fills it in.
    #[k8s(tag = 4)] pub time_added: Option<Time>,
}

/// What a device's taint does to claims that do not tolerate it.
#[resource(open)]
pub enum DeviceTaintEffect {
    /// Nothing. It only informs.
    #[k8s(since = "1.35")] None,
    /// New pods do not get the device. Running ones stay.
    NoSchedule,
    /// New pods do not get the device, and running ones are evicted.
    NoExecute,
}

/// A type of `resource.k8s.io/v1alpha3`.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#devicetaintrule-v1alpha3-resource-k8s-io).
#[resource(api = "resource.k8s.io/v1alpha3", plural = "devicetaintrules", status, handle = ResourceV1alpha3, feature = "resource", upstream = "resource/v1alpha3.DeviceTaintRule")]
pub struct DeviceTaintRule {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2, required)] pub spec: Option<DeviceTaintRuleSpec>,
    #[k8s(tag = 3, since = "1.35")] pub status: Option<DeviceTaintRuleStatus>,
}

/// A list of [`DeviceTaintRule`].
pub type DeviceTaintRuleList = List<DeviceTaintRule>;

/// A type of `resource.k8s.io/v1alpha3`.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#devicetaintrulespec-v1alpha3-resource-k8s-io).
#[resource(upstream = "resource/v1alpha3.DeviceTaintRuleSpec")]
pub struct DeviceTaintRuleSpec {
    #[k8s(tag = 1)] pub device_selector: Option<Box<DeviceTaintSelector>>,
    #[k8s(tag = 2, required)] pub taint: Option<DeviceTaint>,
}

/// A type of `resource.k8s.io/v1alpha3`.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#devicetaintrulestatus-v1alpha3-resource-k8s-io). Since Kubernetes 1.35.
#[resource(upstream = "resource/v1alpha3.DeviceTaintRuleStatus")]
pub struct DeviceTaintRuleStatus {
    #[k8s(tag = 1, list_keys(type_))] pub conditions: Option<Vec<Condition>>,
}

/// A type of `resource.k8s.io/v1alpha3`.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#devicetaintselector-v1alpha3-resource-k8s-io).
#[resource(upstream = "resource/v1alpha3.DeviceTaintSelector")]
pub struct DeviceTaintSelector {
    #[deprecated = "removed in Kubernetes 1.35"] #[k8s(tag = 1)] pub device_class_name: Option<String>,
    #[k8s(tag = 2)] pub driver: Option<String>,
    #[k8s(tag = 3)] pub pool: Option<String>,
    #[k8s(tag = 4)] pub device: Option<String>,
    #[deprecated = "removed in Kubernetes 1.35"] #[k8s(tag = 5, atomic)] pub selectors: Option<Vec<DeviceSelector>>,
}

/// Lets a claim have devices with a matching taint.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.33/#devicetoleration-v1alpha3-resource-k8s-io). Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
#[resource(upstream = "resource/v1alpha3.DeviceToleration")]
pub struct DeviceToleration {
    /// Which taints it is for. To tolerate every key, leave it out and use `Exists`.
    #[k8s(tag = 1, omit_zero)] pub key: Option<String>,
    /// How the taint's value is tested. Defaults to `Equal`.
    #[k8s(tag = 2, omit_zero, value)] pub operator: Option<DeviceTolerationOperator>,
    /// The value to compare with. Leave it unset with `Exists`.
    #[k8s(tag = 3, omit_zero)] pub value: Option<String>,
    /// The taint's effect. Unset matches any.
    #[k8s(tag = 4, omit_zero, value)] pub effect: Option<DeviceTaintEffect>,
    /// How long the pod may stay once a `NoExecute` taint appears. Unset means for ever.
    #[k8s(tag = 5)] pub toleration_seconds: Option<i64>,
}

/// How a toleration tests a taint's value.
///
/// Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
#[resource(open)]
pub enum DeviceTolerationOperator {
    /// Any value will do.
    Exists,
    /// It is the toleration's.
    Equal,
}

/// How a network device appears in a pod.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.33/#networkdevicedata-v1alpha3-resource-k8s-io). Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
#[resource(upstream = "resource/v1alpha3.NetworkDeviceData")]
pub struct NetworkDeviceData {
    /// Its interface, such as `eth1`.
    #[k8s(tag = 1, omit_zero)] pub interface_name: Option<String>,
    /// Its addresses with their prefix lengths, such as `192.0.2.5/24`.
    #[k8s(tag = 2, atomic)] pub ips: Option<Vec<String>>,
    /// Such as its MAC address.
    #[k8s(tag = 3, omit_zero)] pub hardware_address: Option<String>,
}

/// Settings that only one driver understands.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.33/#opaquedeviceconfiguration-v1alpha3-resource-k8s-io). Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
#[resource(upstream = "resource/v1alpha3.OpaqueDeviceConfiguration")]
pub struct OpaqueDeviceConfiguration {
    /// The driver that gets them.
    #[k8s(tag = 1, required)] pub driver: Option<String>,
    /// Any JSON object of up to 10 KiB, usually with an `apiVersion` and a `kind`.
    #[k8s(tag = 2, omit_zero, required)] pub parameters: Option<RawJson>,
}

/// A type of `resource.k8s.io/v1alpha3`.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#poolstatus-v1alpha3-resource-k8s-io). Since Kubernetes 1.36.
#[resource(upstream = "resource/v1alpha3.PoolStatus")]
pub struct PoolStatus {
    #[k8s(tag = 1, omit_zero, required)] pub driver: Option<String>,
    #[k8s(tag = 2, omit_zero, required)] pub pool_name: Option<String>,
    #[k8s(tag = 9, required)] pub generation: Option<i64>,
    #[k8s(tag = 8)] pub resource_slice_count: Option<i32>,
    #[k8s(tag = 4)] pub total_devices: Option<i32>,
    #[k8s(tag = 5)] pub allocated_devices: Option<i32>,
    #[k8s(tag = 6)] pub available_devices: Option<i32>,
    #[k8s(tag = 7)] pub unavailable_devices: Option<i32>,
    #[k8s(tag = 3)] pub node_name: Option<String>,
    #[k8s(tag = 10)] pub validation_error: Option<String>,
}

/// A request for devices such as GPUs, which the scheduler allocates when a pod needs them.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.33/#resourceclaim-v1alpha3-resource-k8s-io). Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
#[resource(api = "resource.k8s.io/v1alpha3", plural = "resourceclaims", namespaced, status, handle = ResourceV1alpha3, feature = "resource", upstream = "resource/v1alpha3.ResourceClaim")]
pub struct ResourceClaim {
    /// Its name, labels, version and the rest of what every object has.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// What is asked for.
    #[k8s(tag = 2, required)] pub spec: Option<ResourceClaimSpec>,
    /// What the cluster reports back.
    #[k8s(tag = 3)] pub status: Option<ResourceClaimStatus>,
}

/// An object in a claim's namespace that may use it, usually a Pod.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.33/#resourceclaimconsumerreference-v1alpha3-resource-k8s-io). Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
#[resource(upstream = "resource/v1alpha3.ResourceClaimConsumerReference")]
pub struct ResourceClaimConsumerReference {
    /// The object's API group, which is empty for the core group.
    #[k8s(tag = 1, omit_zero)] pub api_group: Option<String>,
    /// The object's resource, such as `pods`.
    #[k8s(tag = 3, required)] pub resource: Option<String>,
    /// The object's name.
    #[k8s(tag = 4, required)] pub name: Option<String>,
    /// The object's uid.
    #[k8s(tag = 5, required)] pub uid: Option<String>,
}

/// A list of [`ResourceClaim`].
///
/// Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
pub type ResourceClaimList = List<ResourceClaim>;

/// What a claim asks for. It cannot change.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.33/#resourceclaimspec-v1alpha3-resource-k8s-io). Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
#[resource(upstream = "resource/v1alpha3.ResourceClaimSpec")]
pub struct ResourceClaimSpec {
    /// The devices that are wanted.
    #[k8s(tag = 1)] pub devices: Option<DeviceClaim>,
}

/// What a claim has got, and who uses it.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.33/#resourceclaimstatus-v1alpha3-resource-k8s-io). Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
#[resource(upstream = "resource/v1alpha3.ResourceClaimStatus")]
pub struct ResourceClaimStatus {
    /// Its devices, once it has them.
    #[k8s(tag = 1)] pub allocation: Option<Box<AllocationResult>>,
    /// Up to 256 users of the claim. A pod starts only once it is covered here.
    #[k8s(tag = 2, list_keys(uid))] pub reserved_for: Option<Vec<ResourceClaimConsumerReference>>,
    /// What the drivers report of each device.
    #[k8s(tag = 4, list_keys(driver, device, pool), gate = "DRAResourceClaimDeviceStatus")] pub devices: Option<Vec<AllocatedDeviceStatus>>,
}

/// A pattern from which each pod that names it gets a ResourceClaim of its own.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.33/#resourceclaimtemplate-v1alpha3-resource-k8s-io). Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
#[resource(api = "resource.k8s.io/v1alpha3", plural = "resourceclaimtemplates", namespaced, handle = ResourceV1alpha3, feature = "resource", upstream = "resource/v1alpha3.ResourceClaimTemplate")]
pub struct ResourceClaimTemplate {
    /// Its name, labels, version and the rest of what every object has.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// The claims to make.
    #[k8s(tag = 2, required)] pub spec: Option<ResourceClaimTemplateSpec>,
}

/// A list of [`ResourceClaimTemplate`].
///
/// Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
pub type ResourceClaimTemplateList = List<ResourceClaimTemplate>;

/// The claims that a template makes. It cannot change.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.33/#resourceclaimtemplatespec-v1alpha3-resource-k8s-io). Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
#[resource(upstream = "resource/v1alpha3.ResourceClaimTemplateSpec")]
pub struct ResourceClaimTemplateSpec {
    /// Labels and annotations for each claim. Nothing else is allowed.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// What each claim asks for.
    #[k8s(tag = 2, required)] pub spec: Option<ResourceClaimSpec>,
}

/// The pool that a slice is part of.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.33/#resourcepool-v1alpha3-resource-k8s-io). Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
#[resource(upstream = "resource/v1alpha3.ResourcePool")]
pub struct ResourcePool {
    /// Unique for the driver, and often the node's name. It cannot change.
    #[k8s(tag = 1, required)] pub name: Option<String>,
    /// The driver raises it in all the pool's slices when anything changes. Heed only those with the highest.
    #[k8s(tag = 2, required)] pub generation: Option<i64>,
    /// How many slices the pool has at this generation, so that you can tell when you have all.
    #[k8s(tag = 3, required)] pub resource_slice_count: Option<i64>,
}

/// A type of `resource.k8s.io/v1alpha3`.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#resourcepoolstatusrequest-v1alpha3-resource-k8s-io). Since Kubernetes 1.36.
#[resource(api = "resource.k8s.io/v1alpha3", plural = "resourcepoolstatusrequests", status, handle = ResourceV1alpha3, feature = "resource", upstream = "resource/v1alpha3.ResourcePoolStatusRequest")]
pub struct ResourcePoolStatusRequest {
    #[k8s(tag = 1, required)] pub metadata: ObjectMeta,
    #[k8s(tag = 2, required)] pub spec: Option<ResourcePoolStatusRequestSpec>,
    #[k8s(tag = 3)] pub status: Option<Box<ResourcePoolStatusRequestStatus>>,
}

/// A list of [`ResourcePoolStatusRequest`].
///
/// Since Kubernetes 1.36.
pub type ResourcePoolStatusRequestList = List<ResourcePoolStatusRequest>;

/// A type of `resource.k8s.io/v1alpha3`.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#resourcepoolstatusrequestspec-v1alpha3-resource-k8s-io). Since Kubernetes 1.36.
#[resource(upstream = "resource/v1alpha3.ResourcePoolStatusRequestSpec")]
pub struct ResourcePoolStatusRequestSpec {
    #[k8s(tag = 1, required)] pub driver: Option<String>,
    #[k8s(tag = 2)] pub pool_name: Option<String>,
    #[k8s(tag = 3)] pub limit: Option<i32>,
}

/// A type of `resource.k8s.io/v1alpha3`.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#resourcepoolstatusrequeststatus-v1alpha3-resource-k8s-io). Since Kubernetes 1.36.
#[resource(upstream = "resource/v1alpha3.ResourcePoolStatusRequestStatus")]
pub struct ResourcePoolStatusRequestStatus {
    #[k8s(tag = 6, required)] pub pool_count: Option<i32>,
    #[k8s(tag = 2, atomic)] pub pools: Option<Vec<PoolStatus>>,
    #[k8s(tag = 3, list_keys(type_))] pub conditions: Option<Vec<Condition>>,
}

/// Some of the devices that a driver offers. Drivers publish these, and the scheduler reads them.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.33/#resourceslice-v1alpha3-resource-k8s-io). Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
#[resource(api = "resource.k8s.io/v1alpha3", plural = "resourceslices", handle = ResourceV1alpha3, feature = "resource", upstream = "resource/v1alpha3.ResourceSlice")]
pub struct ResourceSlice {
    /// Its name, labels, version and the rest of what every object has.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// The devices, as the driver publishes them.
    #[k8s(tag = 2, required)] pub spec: Option<ResourceSliceSpec>,
}

/// A list of [`ResourceSlice`].
///
/// Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
pub type ResourceSliceList = List<ResourceSlice>;

/// The devices of a slice, and who can reach them. Set exactly one of the four fields about nodes.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.33/#resourceslicespec-v1alpha3-resource-k8s-io). Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
#[resource(upstream = "resource/v1alpha3.ResourceSliceSpec")]
pub struct ResourceSliceSpec {
    /// The driver's name, such as `gpu.acme.io`. It cannot change.
    #[k8s(tag = 1, required)] pub driver: Option<String>,
    /// The pool that the devices are part of.
    #[k8s(tag = 2, required)] pub pool: Option<ResourcePool>,
    /// The one node that can reach them. It cannot change.
    #[k8s(tag = 3, omit_zero)] pub node_name: Option<String>,
    /// The nodes that can reach them, in exactly one term.
    #[k8s(tag = 4)] pub node_selector: Option<Box<NodeSelector>>,
    /// Whether every node can reach them.
    #[k8s(tag = 5, omit_zero)] pub all_nodes: Option<bool>,
    /// Up to 128 devices, or 64 if any has taints or consumes counters.
    #[k8s(tag = 6, atomic)] pub devices: Option<Vec<Device>>,
    /// Whether each device says for itself which nodes can reach it.
    #[k8s(tag = 7, gate = "DRAPartitionableDevices")] pub per_device_node_selection: Option<bool>,
    /// Amounts that the pool's devices draw on together.
    #[k8s(tag = 8, atomic, gate = "DRAPartitionableDevices")] pub shared_counters: Option<Vec<CounterSet>>,
}

#[cfg(all(feature = "client", feature = "resource"))]
#[operation]
impl ResourceV1alpha3 {
    /// Lists the resources of this group version, with their verbs.
    #[operation(GET, "/apis/resource.k8s.io/v1alpha3/", id = "getResourceV1alpha3APIResources", upstream)]
    pub fn get_api_resources(&self) -> APIResourceList;
}
