// `k8s-specs declare` writes this file from specs/model. Do not edit it.

use crate::{List, Map, Quantity, RawJson, Time, resource};
use crate::core::v1::NodeSelector;
use crate::meta::v1::{Condition, ObjectMeta};

#[cfg(all(feature = "client", feature = "resource"))]
use crate::operation;
#[cfg(all(feature = "client", feature = "resource"))]
use crate::meta::v1::APIResourceList;

#[cfg(all(feature = "client", feature = "resource"))]
crate::handle!(ResourceV1beta2, "resource.k8s.io/v1beta2");

/// What a driver reports of a device that a claim has got.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#allocateddevicestatus-v1beta2-resource-k8s-io).
#[resource(upstream = "resource/v1beta2.AllocatedDeviceStatus")]
pub struct AllocatedDeviceStatus {
    /// The device's driver.
    #[k8s(tag = 1, required)] pub driver: Option<String>,
    /// The device's pool within that driver.
    #[k8s(tag = 2, required)] pub pool: Option<String>,
    /// The device's name within that pool.
    #[k8s(tag = 3, required)] pub device: Option<String>,
    /// Tells this allocation from others of the same shared device.
    #[k8s(tag = 7, rename = "shareID", default = "", since = "1.34", gate = "DRAConsumableCapacity")] pub share_id: Option<String>,
    /// Observations about the device. `Ready` says that it has been configured.
    #[k8s(tag = 4, list_keys(type_))] pub conditions: Option<Vec<Condition>>,
    /// Anything else that the driver reports, in up to 10 KiB.
    #[k8s(tag = 5)] pub data: Option<RawJson>,
    /// Its interface and addresses, if it is a network device.
    #[k8s(tag = 6)] pub network_data: Option<Box<NetworkDeviceData>>,
}

/// Where a device's configuration came from.
#[resource(open)]
pub enum AllocationConfigSource {
    /// The DeviceClass, and so an administrator.
    FromClass,
    /// The claim, and so its user.
    FromClaim,
}

/// What a claim has been given.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#allocationresult-v1beta2-resource-k8s-io).
#[resource(upstream = "resource/v1beta2.AllocationResult")]
pub struct AllocationResult {
    /// The devices and their configuration.
    #[k8s(tag = 1)] pub devices: Option<DeviceAllocationResult>,
    /// The nodes that can reach them. Unset means all.
    #[k8s(tag = 3)] pub node_selector: Option<Box<NodeSelector>>,
    /// When they were allocated, if that was recorded.
    #[k8s(tag = 5, since = "1.34", gate = "DRADeviceBindingConditions,DRAResourceClaimDeviceStatus")] pub allocation_timestamp: Option<Time>,
}

/// Picks devices by a CEL expression.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#celdeviceselector-v1beta2-resource-k8s-io).
#[resource(upstream = "resource/v1beta2.CELDeviceSelector")]
pub struct CELDeviceSelector {
    /// CEL that gives a bool. It can read `device.driver`, `device.attributes` and `device.capacity`.
    #[k8s(tag = 1, required)] pub expression: Option<String>,
}

/// The amounts in which a shared device's capacity is handed out. Set at most one of the two sorts of limit.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#capacityrequestpolicy-v1beta2-resource-k8s-io). Since Kubernetes 1.34.
#[resource(upstream = "resource/v1beta2.CapacityRequestPolicy")]
pub struct CapacityRequestPolicy {
    /// What a request gets if it names no amount.
    #[k8s(tag = 1)] pub default: Option<Quantity>,
    /// Up to 10 amounts in rising order, which include `default`. A request is rounded up to the next.
    #[k8s(tag = 3, atomic)] pub valid_values: Option<Vec<Quantity>>,
    /// The range that amounts must be in, which includes `default`.
    #[k8s(tag = 4)] pub valid_range: Option<Box<CapacityRequestPolicyRange>>,
}

/// A range of amounts of a capacity.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#capacityrequestpolicyrange-v1beta2-resource-k8s-io). Since Kubernetes 1.34.
#[resource(upstream = "resource/v1beta2.CapacityRequestPolicyRange")]
pub struct CapacityRequestPolicyRange {
    /// The least. A smaller request is rounded up to it.
    #[k8s(tag = 1, required)] pub min: Option<Quantity>,
    /// The most. A larger request cannot get this device.
    #[k8s(tag = 2)] pub max: Option<Quantity>,
    /// Requests are rounded up to `min` plus a multiple of this.
    #[k8s(tag = 3)] pub step: Option<Quantity>,
}

/// How much of a device a request needs.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#capacityrequirements-v1beta2-resource-k8s-io). Since Kubernetes 1.34.
#[resource(upstream = "resource/v1beta2.CapacityRequirements")]
pub struct CapacityRequirements {
    /// The least amounts, by the capacity's name. On a shared device they are also what the request uses up.
    #[k8s(tag = 1)] pub requests: Option<Map<Quantity>>,
}

/// An amount that the parts of one piece of hardware draw on.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#counter-v1beta2-resource-k8s-io).
#[resource(upstream = "resource/v1beta2.Counter")]
pub struct Counter {
    /// How much.
    #[k8s(tag = 1, required)] pub value: Option<Quantity>,
}

/// Amounts that several devices draw on, because they are parts of the same hardware.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#counterset-v1beta2-resource-k8s-io).
#[resource(upstream = "resource/v1beta2.CounterSet")]
pub struct CounterSet {
    /// A DNS label, unique in the pool.
    #[k8s(tag = 1, required)] pub name: Option<String>,
    /// Up to 32 amounts, by name.
    #[k8s(tag = 2, required)] pub counters: Option<Map<Counter>>,
}

/// One device that a driver offers.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#device-v1beta2-resource-k8s-io).
#[resource(upstream = "resource/v1beta2.Device")]
pub struct Device {
    /// A DNS label, unique in the pool.
    #[k8s(tag = 1, required)] pub name: Option<String>,
    /// Facts that selectors can test, such as its model. These and `capacity` may have 32 entries together.
    #[k8s(tag = 2)] pub attributes: Option<Map<DeviceAttribute>>,
    /// Amounts that it has, such as memory. These and `attributes` may have 32 entries together.
    #[k8s(tag = 3)] pub capacity: Option<Map<DeviceCapacity>>,
    /// What it takes from the pool's shared counters while it is allocated.
    #[k8s(tag = 4, atomic, gate = "DRAPartitionableDevices")] pub consumes_counters: Option<Vec<DeviceCounterConsumption>>,
    /// The one node that can reach it. This needs the slice's `per_device_node_selection`.
    #[k8s(tag = 5, gate = "DRAPartitionableDevices")] pub node_name: Option<String>,
    /// The nodes that can reach it, in exactly one term. This needs the slice's `per_device_node_selection`.
    #[k8s(tag = 6, gate = "DRAPartitionableDevices")] pub node_selector: Option<Box<NodeSelector>>,
    /// Whether every node can reach it. This needs the slice's `per_device_node_selection`.
    #[k8s(tag = 7, gate = "DRAPartitionableDevices")] pub all_nodes: Option<bool>,
    /// Up to 16 marks that repel the claims which do not tolerate them.
    #[k8s(tag = 8, atomic, gate = "DRADeviceTaints")] pub taints: Option<Vec<DeviceTaint>>,
    /// Whether an allocation holds only on the node for which it was made.
    #[k8s(tag = 9, since = "1.34", gate = "DRADeviceBindingConditions,DRAResourceClaimDeviceStatus")] pub binds_to_node: Option<bool>,
    /// Up to 4 conditions of the device that must be true before a pod is bound to its node.
    #[k8s(tag = 10, atomic, since = "1.34", gate = "DRADeviceBindingConditions,DRAResourceClaimDeviceStatus")] pub binding_conditions: Option<Vec<String>>,
    /// Up to 4 conditions of the device, any of which means that binding has failed.
    #[k8s(tag = 11, atomic, since = "1.34", gate = "DRADeviceBindingConditions,DRAResourceClaimDeviceStatus")] pub binding_failure_conditions: Option<Vec<String>>,
    /// Whether several requests may have it at once, each using up some of its capacity.
    #[k8s(tag = 12, since = "1.34", gate = "DRAConsumableCapacity")] pub allow_multiple_allocations: Option<bool>,
    /// How much of the node's own resources, such as CPU or memory, an allocation of it stands for.
    #[k8s(tag = 13, since = "1.36", gate = "DRANodeAllocatableResources")] pub node_allocatable_resource_mappings: Option<Map<NodeAllocatableResourceMapping>>,
}

/// Driver settings that go with an allocation.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#deviceallocationconfiguration-v1beta2-resource-k8s-io).
#[resource(upstream = "resource/v1beta2.DeviceAllocationConfiguration")]
pub struct DeviceAllocationConfiguration {
    /// Whether they came from the class or from the claim.
    #[k8s(tag = 1, value, required)] pub source: Option<AllocationConfigSource>,
    /// The requests that they are for, as `REQUEST` or `REQUEST/SUBREQUEST`. Empty means all.
    #[k8s(tag = 2, atomic)] pub requests: Option<Vec<String>>,
    /// The settings, in the driver's own format.
    #[k8s(tag = (3, 1))] pub opaque: Option<Box<OpaqueDeviceConfiguration>>,
}

/// How many devices a request wants.
#[resource(open)]
pub enum DeviceAllocationMode {
    /// As many as `count` says.
    ExactCount,
    /// All that match in a pool. It fails if any is taken.
    All,
}

/// The devices that a claim has been given.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#deviceallocationresult-v1beta2-resource-k8s-io).
#[resource(upstream = "resource/v1beta2.DeviceAllocationResult")]
pub struct DeviceAllocationResult {
    /// One entry for each device.
    #[k8s(tag = 1, atomic)] pub results: Option<Vec<DeviceRequestAllocationResult>>,
    /// The driver settings of the classes and of the claim, together.
    #[k8s(tag = 2, atomic)] pub config: Option<Vec<DeviceAllocationConfiguration>>,
}

/// The value of a fact about a device. Set exactly one field.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#deviceattribute-v1beta2-resource-k8s-io).
#[resource(upstream = "resource/v1beta2.DeviceAttribute")]
pub struct DeviceAttribute {
    /// An integer.
    #[k8s(tag = 2)] pub int: Option<i64>,
    /// True or false.
    #[k8s(tag = 3)] pub bool: Option<bool>,
    /// Text of up to 64 bytes.
    #[k8s(tag = 4)] pub string: Option<String>,
    /// A semantic version of up to 64 bytes.
    #[k8s(tag = 5)] pub version: Option<String>,
    /// One or more integers.
    #[k8s(tag = 6, atomic, since = "1.36", gate = "DRAListTypeAttributes")] pub ints: Option<Vec<i64>>,
    /// One or more booleans.
    #[k8s(tag = 7, atomic, since = "1.36", gate = "DRAListTypeAttributes")] pub bools: Option<Vec<bool>>,
    /// One or more texts of up to 64 bytes each.
    #[k8s(tag = 8, atomic, since = "1.36", gate = "DRAListTypeAttributes")] pub strings: Option<Vec<String>>,
    /// One or more semantic versions of up to 64 bytes each.
    #[k8s(tag = 9, atomic, since = "1.36", gate = "DRAListTypeAttributes")] pub versions: Option<Vec<String>>,
}

/// An amount that a device has.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#devicecapacity-v1beta2-resource-k8s-io).
#[resource(upstream = "resource/v1beta2.DeviceCapacity")]
pub struct DeviceCapacity {
    /// The total, which does not shrink as it is used.
    #[k8s(tag = 1, required)] pub value: Option<Quantity>,
    /// The amounts in which it is handed out. It needs `allow_multiple_allocations`.
    #[k8s(tag = 2, since = "1.34", gate = "DRAConsumableCapacity")] pub request_policy: Option<Box<CapacityRequestPolicy>>,
}

/// The devices that a claim asks for.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#deviceclaim-v1beta2-resource-k8s-io).
#[resource(upstream = "resource/v1beta2.DeviceClaim")]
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
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#deviceclaimconfiguration-v1beta2-resource-k8s-io).
#[resource(upstream = "resource/v1beta2.DeviceClaimConfiguration")]
pub struct DeviceClaimConfiguration {
    /// The requests that they are for, as `REQUEST` or `REQUEST/SUBREQUEST`. Empty means all.
    #[k8s(tag = 1, atomic)] pub requests: Option<Vec<String>>,
    /// The settings, in the driver's own format.
    #[k8s(tag = (2, 1))] pub opaque: Option<Box<OpaqueDeviceConfiguration>>,
}

/// A sort of device that claims can ask for by name, with settings that go with it.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#deviceclass-v1beta2-resource-k8s-io).
#[resource(api = "resource.k8s.io/v1beta2", plural = "deviceclasses", handle = ResourceV1beta2, feature = "resource", upstream = "resource/v1beta2.DeviceClass")]
pub struct DeviceClass {
    /// Its name, labels, version and the rest of what every object has.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// The devices in the class, and their settings.
    #[k8s(tag = 2, required)] pub spec: Option<DeviceClassSpec>,
}

/// Driver settings in a DeviceClass.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#deviceclassconfiguration-v1beta2-resource-k8s-io).
#[resource(upstream = "resource/v1beta2.DeviceClassConfiguration")]
pub struct DeviceClassConfiguration {
    /// The settings, in the driver's own format.
    #[k8s(tag = (1, 1))] pub opaque: Option<Box<OpaqueDeviceConfiguration>>,
}

/// A list of [`DeviceClass`].
pub type DeviceClassList = List<DeviceClass>;

/// The devices of a class, and their settings.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#deviceclassspec-v1beta2-resource-k8s-io).
#[resource(upstream = "resource/v1beta2.DeviceClassSpec")]
pub struct DeviceClassSpec {
    /// A device belongs to the class if it passes all of these.
    #[k8s(tag = 1, atomic)] pub selectors: Option<Vec<DeviceSelector>>,
    /// Settings for the drivers of the devices that are claimed through it.
    #[k8s(tag = 2, atomic)] pub config: Option<Vec<DeviceClassConfiguration>>,
    /// Lets containers ask for these devices in their `resources`, under a name such as `acme.io/gpu`.
    #[k8s(tag = 4, since = "1.34", gate = "DRAExtendedResource")] pub extended_resource_name: Option<String>,
}

/// A rule about the devices of a claim as a set. Set exactly one of the two attributes.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#deviceconstraint-v1beta2-resource-k8s-io).
#[resource(upstream = "resource/v1beta2.DeviceConstraint")]
pub struct DeviceConstraint {
    /// The requests that it covers, as `REQUEST` or `REQUEST/SUBREQUEST`. Empty means all.
    #[k8s(tag = 1, atomic)] pub requests: Option<Vec<String>>,
    /// An attribute, with its domain, that all the devices must have with the same value.
    #[k8s(tag = 2)] pub match_attribute: Option<String>,
    /// An attribute, with its domain, that all the devices must have with different values.
    #[k8s(tag = 3, since = "1.34", gate = "DRAConsumableCapacity")] pub distinct_attribute: Option<String>,
}

/// What a device takes from one set of shared counters.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#devicecounterconsumption-v1beta2-resource-k8s-io).
#[resource(upstream = "resource/v1beta2.DeviceCounterConsumption")]
pub struct DeviceCounterConsumption {
    /// The set's name.
    #[k8s(tag = 1, required)] pub counter_set: Option<String>,
    /// Up to 32 amounts, by the counter's name.
    #[k8s(tag = 2, required)] pub counters: Option<Map<Counter>>,
}

/// One need of a claim. Set either `exactly` or `first_available`.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#devicerequest-v1beta2-resource-k8s-io).
#[resource(upstream = "resource/v1beta2.DeviceRequest")]
pub struct DeviceRequest {
    /// A DNS label by which containers, constraints and settings refer to it.
    #[k8s(tag = 1, required)] pub name: Option<String>,
    /// The devices that are wanted.
    #[k8s(tag = 2)] pub exactly: Option<Box<ExactDeviceRequest>>,
    /// Alternatives, of which the first that can be met is taken.
    #[k8s(tag = 3, atomic, gate = "DRAPrioritizedList")] pub first_available: Option<Vec<DeviceSubRequest>>,
}

/// One device that a claim has been given.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#devicerequestallocationresult-v1beta2-resource-k8s-io).
#[resource(upstream = "resource/v1beta2.DeviceRequestAllocationResult")]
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
    /// The device's own list, as it was at allocation.
    #[k8s(tag = 7, atomic, since = "1.34", gate = "DRADeviceBindingConditions,DRAResourceClaimDeviceStatus")] pub binding_conditions: Option<Vec<String>>,
    /// The device's own list, as it was at allocation.
    #[k8s(tag = 8, atomic, since = "1.34", gate = "DRADeviceBindingConditions,DRAResourceClaimDeviceStatus")] pub binding_failure_conditions: Option<Vec<String>>,
    /// Tells this allocation from others of the same shared device.
    #[k8s(tag = 9, rename = "shareID", since = "1.34", gate = "DRAConsumableCapacity")] pub share_id: Option<String>,
    /// How much of a shared device it uses up, after rounding.
    #[k8s(tag = 10, since = "1.34", gate = "DRAConsumableCapacity")] pub consumed_capacity: Option<Map<Quantity>>,
}

/// One test of a device.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#deviceselector-v1beta2-resource-k8s-io).
#[resource(upstream = "resource/v1beta2.DeviceSelector")]
pub struct DeviceSelector {
    /// The test, in CEL.
    #[k8s(tag = 1)] pub cel: Option<Box<CELDeviceSelector>>,
}

/// One alternative of a request.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#devicesubrequest-v1beta2-resource-k8s-io).
#[resource(upstream = "resource/v1beta2.DeviceSubRequest")]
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
    #[k8s(tag = 6, atomic, gate = "DRADeviceTaints")] pub tolerations: Option<Vec<DeviceToleration>>,
    /// How much of each device is needed.
    #[k8s(tag = 7, since = "1.34", gate = "DRAConsumableCapacity")] pub capacity: Option<Box<CapacityRequirements>>,
}

/// A mark on a device that repels the claims which do not tolerate it.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#devicetaint-v1beta2-resource-k8s-io).
#[resource(upstream = "resource/v1beta2.DeviceTaint")]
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

/// A type of `resource.k8s.io/v1beta2`.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#devicetaintrule-v1beta2-resource-k8s-io). Since Kubernetes 1.36.
#[resource(api = "resource.k8s.io/v1beta2", plural = "devicetaintrules", status, handle = ResourceV1beta2, feature = "resource", upstream = "resource/v1beta2.DeviceTaintRule")]
pub struct DeviceTaintRule {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2, required)] pub spec: Option<DeviceTaintRuleSpec>,
    #[k8s(tag = 3)] pub status: Option<DeviceTaintRuleStatus>,
}

/// A list of [`DeviceTaintRule`].
///
/// Since Kubernetes 1.36.
pub type DeviceTaintRuleList = List<DeviceTaintRule>;

/// A type of `resource.k8s.io/v1beta2`.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#devicetaintrulespec-v1beta2-resource-k8s-io). Since Kubernetes 1.36.
#[resource(upstream = "resource/v1beta2.DeviceTaintRuleSpec")]
pub struct DeviceTaintRuleSpec {
    #[k8s(tag = 1)] pub device_selector: Option<Box<DeviceTaintSelector>>,
    #[k8s(tag = 2, required)] pub taint: Option<DeviceTaint>,
}

/// A type of `resource.k8s.io/v1beta2`.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#devicetaintrulestatus-v1beta2-resource-k8s-io). Since Kubernetes 1.36.
#[resource(upstream = "resource/v1beta2.DeviceTaintRuleStatus")]
pub struct DeviceTaintRuleStatus {
    #[k8s(tag = 1, list_keys(type_))] pub conditions: Option<Vec<Condition>>,
}

/// A type of `resource.k8s.io/v1beta2`.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#devicetaintselector-v1beta2-resource-k8s-io). Since Kubernetes 1.36.
#[resource(upstream = "resource/v1beta2.DeviceTaintSelector")]
pub struct DeviceTaintSelector {
    #[k8s(tag = 2)] pub driver: Option<String>,
    #[k8s(tag = 3)] pub pool: Option<String>,
    #[k8s(tag = 4)] pub device: Option<String>,
}

/// Lets a claim have devices with a matching taint.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#devicetoleration-v1beta2-resource-k8s-io).
#[resource(upstream = "resource/v1beta2.DeviceToleration")]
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
#[resource(open)]
pub enum DeviceTolerationOperator {
    /// Any value will do.
    Exists,
    /// It is the toleration's.
    Equal,
}

/// A request for devices of one class.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#exactdevicerequest-v1beta2-resource-k8s-io).
#[resource(upstream = "resource/v1beta2.ExactDeviceRequest")]
pub struct ExactDeviceRequest {
    /// The DeviceClass, whose selectors and settings apply too.
    #[k8s(tag = 1, required)] pub device_class_name: Option<String>,
    /// Further tests that each device must pass.
    #[k8s(tag = 2, atomic)] pub selectors: Option<Vec<DeviceSelector>>,
    /// Whether to take a number of devices, or all. Defaults to `ExactCount`.
    #[k8s(tag = 3, omit_zero, value)] pub allocation_mode: Option<DeviceAllocationMode>,
    /// How many devices. Defaults to `1` for `ExactCount`, the only mode that may have it.
    #[k8s(tag = 4, omit_zero)] pub count: Option<i64>,
    /// Asks for devices even if they are in use, as for monitoring. The namespace must be labelled `resource.kubernetes.io/admin-access`.
    #[k8s(tag = 5, gate = "DRAAdminAccess")] pub admin_access: Option<bool>,
    /// Up to 16 entries, for taints that should not rule a device out.
    #[k8s(tag = 6, atomic, gate = "DRADeviceTaints")] pub tolerations: Option<Vec<DeviceToleration>>,
    /// How much of each device is needed.
    #[k8s(tag = 7, since = "1.34", gate = "DRAConsumableCapacity")] pub capacity: Option<Box<CapacityRequirements>>,
}

/// How a network device appears in a pod.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#networkdevicedata-v1beta2-resource-k8s-io).
#[resource(upstream = "resource/v1beta2.NetworkDeviceData")]
pub struct NetworkDeviceData {
    /// Its interface, such as `eth1`.
    #[k8s(tag = 1, omit_zero)] pub interface_name: Option<String>,
    /// Its addresses with their prefix lengths, such as `192.0.2.5/24`.
    #[k8s(tag = 2, atomic)] pub ips: Option<Vec<String>>,
    /// Such as its MAC address.
    #[k8s(tag = 3, omit_zero)] pub hardware_address: Option<String>,
}

/// How an allocation of a device converts to an amount of one of the node's own resources.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#nodeallocatableresourcemapping-v1beta2-resource-k8s-io). Since Kubernetes 1.36.
#[resource(upstream = "resource/v1beta2.NodeAllocatableResourceMapping")]
pub struct NodeAllocatableResourceMapping {
    /// The capacity whose used amount is multiplied. Unset multiplies the number of devices.
    #[k8s(tag = 1)] pub capacity_key: Option<String>,
    /// The factor. Unset means 1.
    #[k8s(tag = 2)] pub allocation_multiplier: Option<Quantity>,
}

/// Settings that only one driver understands.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#opaquedeviceconfiguration-v1beta2-resource-k8s-io).
#[resource(upstream = "resource/v1beta2.OpaqueDeviceConfiguration")]
pub struct OpaqueDeviceConfiguration {
    /// The driver that gets them.
    #[k8s(tag = 1, required)] pub driver: Option<String>,
    /// Any JSON object of up to 10 KiB, usually with an `apiVersion` and a `kind`.
    #[k8s(tag = 2, omit_zero, required)] pub parameters: Option<RawJson>,
}

/// A request for devices such as GPUs, which the scheduler allocates when a pod needs them.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#resourceclaim-v1beta2-resource-k8s-io).
#[resource(api = "resource.k8s.io/v1beta2", plural = "resourceclaims", namespaced, status, handle = ResourceV1beta2, feature = "resource", upstream = "resource/v1beta2.ResourceClaim")]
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
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#resourceclaimconsumerreference-v1beta2-resource-k8s-io).
#[resource(upstream = "resource/v1beta2.ResourceClaimConsumerReference")]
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
pub type ResourceClaimList = List<ResourceClaim>;

/// What a claim asks for. It cannot change.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#resourceclaimspec-v1beta2-resource-k8s-io).
#[resource(upstream = "resource/v1beta2.ResourceClaimSpec")]
pub struct ResourceClaimSpec {
    /// The devices that are wanted.
    #[k8s(tag = 1)] pub devices: Option<DeviceClaim>,
}

/// What a claim has got, and who uses it.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#resourceclaimstatus-v1beta2-resource-k8s-io).
#[resource(upstream = "resource/v1beta2.ResourceClaimStatus")]
pub struct ResourceClaimStatus {
    /// Its devices, once it has them.
    #[k8s(tag = 1)] pub allocation: Option<Box<AllocationResult>>,
    /// Up to 256 users of the claim. A pod starts only once it is covered here.
    #[k8s(tag = 2, list_keys(uid))] pub reserved_for: Option<Vec<ResourceClaimConsumerReference>>,
    /// What the drivers report of each device.
    #[k8s(tag = 4, list_keys(driver, device, pool, "shareID"), gate = "DRAResourceClaimDeviceStatus")] pub devices: Option<Vec<AllocatedDeviceStatus>>,
}

/// A pattern from which each pod that names it gets a ResourceClaim of its own.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#resourceclaimtemplate-v1beta2-resource-k8s-io).
#[resource(api = "resource.k8s.io/v1beta2", plural = "resourceclaimtemplates", namespaced, handle = ResourceV1beta2, feature = "resource", upstream = "resource/v1beta2.ResourceClaimTemplate")]
pub struct ResourceClaimTemplate {
    /// Its name, labels, version and the rest of what every object has.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// The claims to make.
    #[k8s(tag = 2, required)] pub spec: Option<ResourceClaimTemplateSpec>,
}

/// A list of [`ResourceClaimTemplate`].
pub type ResourceClaimTemplateList = List<ResourceClaimTemplate>;

/// The claims that a template makes. It cannot change.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#resourceclaimtemplatespec-v1beta2-resource-k8s-io).
#[resource(upstream = "resource/v1beta2.ResourceClaimTemplateSpec")]
pub struct ResourceClaimTemplateSpec {
    /// Labels and annotations for each claim. Nothing else is allowed.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// What each claim asks for.
    #[k8s(tag = 2, required)] pub spec: Option<ResourceClaimSpec>,
}

/// The pool that a slice is part of.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#resourcepool-v1beta2-resource-k8s-io).
#[resource(upstream = "resource/v1beta2.ResourcePool")]
pub struct ResourcePool {
    /// Unique for the driver, and often the node's name. It cannot change.
    #[k8s(tag = 1, required)] pub name: Option<String>,
    /// The driver raises it in all the pool's slices when anything changes. Heed only those with the highest.
    #[k8s(tag = 2, required)] pub generation: Option<i64>,
    /// How many slices the pool has at this generation, so that you can tell when you have all.
    #[k8s(tag = 3, required)] pub resource_slice_count: Option<i64>,
}

/// Some of the devices that a driver offers. Drivers publish these, and the scheduler reads them.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#resourceslice-v1beta2-resource-k8s-io).
#[resource(api = "resource.k8s.io/v1beta2", plural = "resourceslices", handle = ResourceV1beta2, feature = "resource", upstream = "resource/v1beta2.ResourceSlice")]
pub struct ResourceSlice {
    /// Its name, labels, version and the rest of what every object has.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// The devices, as the driver publishes them.
    #[k8s(tag = 2, required)] pub spec: Option<ResourceSliceSpec>,
}

/// A list of [`ResourceSlice`].
pub type ResourceSliceList = List<ResourceSlice>;

/// The devices of a slice, and who can reach them. Set exactly one of the four fields about nodes.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#resourceslicespec-v1beta2-resource-k8s-io).
#[resource(upstream = "resource/v1beta2.ResourceSliceSpec")]
pub struct ResourceSliceSpec {
    /// The driver's name, such as `gpu.acme.io`. It cannot change.
    #[k8s(tag = 1, required)] pub driver: Option<String>,
    /// The pool that the devices are part of.
    #[k8s(tag = 2, required)] pub pool: Option<ResourcePool>,
    /// The one node that can reach them. It cannot change.
    #[k8s(tag = 3)] pub node_name: Option<String>,
    /// The nodes that can reach them, in exactly one term.
    #[k8s(tag = 4)] pub node_selector: Option<Box<NodeSelector>>,
    /// Whether every node can reach them.
    #[k8s(tag = 5)] pub all_nodes: Option<bool>,
    /// Up to 128 devices, or 64 if any has taints or consumes counters.
    #[k8s(tag = 6, atomic)] pub devices: Option<Vec<Device>>,
    /// Whether each device says for itself which nodes can reach it.
    #[k8s(tag = 7, gate = "DRAPartitionableDevices")] pub per_device_node_selection: Option<bool>,
    /// Amounts that the pool's devices draw on together.
    #[k8s(tag = 8, atomic, gate = "DRAPartitionableDevices")] pub shared_counters: Option<Vec<CounterSet>>,
}

#[cfg(all(feature = "client", feature = "resource"))]
#[operation]
impl ResourceV1beta2 {
    /// Lists the resources of this group version, with their verbs.
    #[operation(GET, "/apis/resource.k8s.io/v1beta2/", id = "getResourceV1beta2APIResources", upstream)]
    pub fn get_api_resources(&self) -> APIResourceList;
}
