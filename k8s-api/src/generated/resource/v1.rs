// `k8s-specs declare` writes this file from specs/model. Do not edit it.

use crate::{List, Map, Quantity, RawJson, Time, resource};
use crate::core::v1::NodeSelector;
use crate::meta::v1::{Condition, ObjectMeta};

#[cfg(all(feature = "client", feature = "resource"))]
use crate::operation;
#[cfg(all(feature = "client", feature = "resource"))]
use crate::meta::v1::APIResourceList;

#[cfg(all(feature = "client", feature = "resource"))]
crate::handle!(ResourceV1, "resource.k8s.io/v1");

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#allocateddevicestatus-v1-resource-k8s-io). Since Kubernetes 1.34.
#[resource(upstream = "resource/v1.AllocatedDeviceStatus")]
pub struct AllocatedDeviceStatus {
    #[k8s(tag = 1, required)] pub driver: Option<String>,
    #[k8s(tag = 2, required)] pub pool: Option<String>,
    #[k8s(tag = 3, required)] pub device: Option<String>,
    #[k8s(tag = 7, rename = "shareID", default = "", gate = "DRAConsumableCapacity")] pub share_id: Option<String>,
    #[k8s(tag = 4, list_keys(type_))] pub conditions: Option<Vec<Condition>>,
    #[k8s(tag = 5)] pub data: Option<RawJson>,
    #[k8s(tag = 6)] pub network_data: Option<Box<NetworkDeviceData>>,
}

/// A string of `resource.k8s.io/v1`, with its known values. Since Kubernetes 1.34.
#[resource(open)]
pub enum AllocationConfigSource {
    FromClass,
    FromClaim,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#allocationresult-v1-resource-k8s-io). Since Kubernetes 1.34.
#[resource(upstream = "resource/v1.AllocationResult")]
pub struct AllocationResult {
    #[k8s(tag = 1)] pub devices: Option<DeviceAllocationResult>,
    #[k8s(tag = 3)] pub node_selector: Option<Box<NodeSelector>>,
    #[k8s(tag = 5, gate = "DRADeviceBindingConditions,DRAResourceClaimDeviceStatus")] pub allocation_timestamp: Option<Time>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#celdeviceselector-v1-resource-k8s-io). Since Kubernetes 1.34.
#[resource(upstream = "resource/v1.CELDeviceSelector")]
pub struct CELDeviceSelector {
    #[k8s(tag = 1, required)] pub expression: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#capacityrequestpolicy-v1-resource-k8s-io). Since Kubernetes 1.34.
#[resource(upstream = "resource/v1.CapacityRequestPolicy")]
pub struct CapacityRequestPolicy {
    #[k8s(tag = 1)] pub default: Option<Quantity>,
    #[k8s(tag = 3, atomic)] pub valid_values: Option<Vec<Quantity>>,
    #[k8s(tag = 4)] pub valid_range: Option<Box<CapacityRequestPolicyRange>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#capacityrequestpolicyrange-v1-resource-k8s-io). Since Kubernetes 1.34.
#[resource(upstream = "resource/v1.CapacityRequestPolicyRange")]
pub struct CapacityRequestPolicyRange {
    #[k8s(tag = 1, required)] pub min: Option<Quantity>,
    #[k8s(tag = 2)] pub max: Option<Quantity>,
    #[k8s(tag = 3)] pub step: Option<Quantity>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#capacityrequirements-v1-resource-k8s-io). Since Kubernetes 1.34.
#[resource(upstream = "resource/v1.CapacityRequirements")]
pub struct CapacityRequirements {
    #[k8s(tag = 1)] pub requests: Option<Map<Quantity>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#counter-v1-resource-k8s-io). Since Kubernetes 1.34.
#[resource(upstream = "resource/v1.Counter")]
pub struct Counter {
    #[k8s(tag = 1, required)] pub value: Option<Quantity>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#counterset-v1-resource-k8s-io). Since Kubernetes 1.34.
#[resource(upstream = "resource/v1.CounterSet")]
pub struct CounterSet {
    #[k8s(tag = 1, required)] pub name: Option<String>,
    #[k8s(tag = 2, required)] pub counters: Option<Map<Counter>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#device-v1-resource-k8s-io). Since Kubernetes 1.34.
#[resource(upstream = "resource/v1.Device")]
pub struct Device {
    #[k8s(tag = 1, required)] pub name: Option<String>,
    #[k8s(tag = 2)] pub attributes: Option<Map<DeviceAttribute>>,
    #[k8s(tag = 3)] pub capacity: Option<Map<DeviceCapacity>>,
    #[k8s(tag = 4, atomic, gate = "DRAPartitionableDevices")] pub consumes_counters: Option<Vec<DeviceCounterConsumption>>,
    #[k8s(tag = 5, gate = "DRAPartitionableDevices")] pub node_name: Option<String>,
    #[k8s(tag = 6, gate = "DRAPartitionableDevices")] pub node_selector: Option<Box<NodeSelector>>,
    #[k8s(tag = 7, gate = "DRAPartitionableDevices")] pub all_nodes: Option<bool>,
    #[k8s(tag = 8, atomic, gate = "DRADeviceTaints")] pub taints: Option<Vec<DeviceTaint>>,
    #[k8s(tag = 9, gate = "DRADeviceBindingConditions,DRAResourceClaimDeviceStatus")] pub binds_to_node: Option<bool>,
    #[k8s(tag = 10, atomic, gate = "DRADeviceBindingConditions,DRAResourceClaimDeviceStatus")] pub binding_conditions: Option<Vec<String>>,
    #[k8s(tag = 11, atomic, gate = "DRADeviceBindingConditions,DRAResourceClaimDeviceStatus")] pub binding_failure_conditions: Option<Vec<String>>,
    #[k8s(tag = 12, gate = "DRAConsumableCapacity")] pub allow_multiple_allocations: Option<bool>,
    #[k8s(tag = 13, since = "1.36", gate = "DRANodeAllocatableResources")] pub node_allocatable_resource_mappings: Option<Map<NodeAllocatableResourceMapping>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#deviceallocationconfiguration-v1-resource-k8s-io). Since Kubernetes 1.34.
#[resource(upstream = "resource/v1.DeviceAllocationConfiguration")]
pub struct DeviceAllocationConfiguration {
    #[k8s(tag = 1, value, required)] pub source: Option<AllocationConfigSource>,
    #[k8s(tag = 2, atomic)] pub requests: Option<Vec<String>>,
    #[k8s(tag = (3, 1))] pub opaque: Option<Box<OpaqueDeviceConfiguration>>,
}

/// A string of `resource.k8s.io/v1`, with its known values. Since Kubernetes 1.34.
#[resource(open)]
pub enum DeviceAllocationMode {
    ExactCount,
    All,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#deviceallocationresult-v1-resource-k8s-io). Since Kubernetes 1.34.
#[resource(upstream = "resource/v1.DeviceAllocationResult")]
pub struct DeviceAllocationResult {
    #[k8s(tag = 1, atomic)] pub results: Option<Vec<DeviceRequestAllocationResult>>,
    #[k8s(tag = 2, atomic)] pub config: Option<Vec<DeviceAllocationConfiguration>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#deviceattribute-v1-resource-k8s-io). Since Kubernetes 1.34.
#[resource(upstream = "resource/v1.DeviceAttribute")]
pub struct DeviceAttribute {
    #[k8s(tag = 2)] pub int: Option<i64>,
    #[k8s(tag = 3)] pub bool: Option<bool>,
    #[k8s(tag = 4)] pub string: Option<String>,
    #[k8s(tag = 5)] pub version: Option<String>,
    #[k8s(tag = 6, atomic, since = "1.36", gate = "DRAListTypeAttributes")] pub ints: Option<Vec<i64>>,
    #[k8s(tag = 7, atomic, since = "1.36", gate = "DRAListTypeAttributes")] pub bools: Option<Vec<bool>>,
    #[k8s(tag = 8, atomic, since = "1.36", gate = "DRAListTypeAttributes")] pub strings: Option<Vec<String>>,
    #[k8s(tag = 9, atomic, since = "1.36", gate = "DRAListTypeAttributes")] pub versions: Option<Vec<String>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#devicecapacity-v1-resource-k8s-io). Since Kubernetes 1.34.
#[resource(upstream = "resource/v1.DeviceCapacity")]
pub struct DeviceCapacity {
    #[k8s(tag = 1, required)] pub value: Option<Quantity>,
    #[k8s(tag = 2, gate = "DRAConsumableCapacity")] pub request_policy: Option<Box<CapacityRequestPolicy>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#deviceclaim-v1-resource-k8s-io). Since Kubernetes 1.34.
#[resource(upstream = "resource/v1.DeviceClaim")]
pub struct DeviceClaim {
    #[k8s(tag = 1, atomic)] pub requests: Option<Vec<DeviceRequest>>,
    #[k8s(tag = 2, atomic)] pub constraints: Option<Vec<DeviceConstraint>>,
    #[k8s(tag = 3, atomic)] pub config: Option<Vec<DeviceClaimConfiguration>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#deviceclaimconfiguration-v1-resource-k8s-io). Since Kubernetes 1.34.
#[resource(upstream = "resource/v1.DeviceClaimConfiguration")]
pub struct DeviceClaimConfiguration {
    #[k8s(tag = 1, atomic)] pub requests: Option<Vec<String>>,
    #[k8s(tag = (2, 1))] pub opaque: Option<Box<OpaqueDeviceConfiguration>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#deviceclass-v1-resource-k8s-io). Since Kubernetes 1.34.
#[resource(api = "resource.k8s.io/v1", plural = "deviceclasses", handle = ResourceV1, feature = "resource", upstream = "resource/v1.DeviceClass")]
pub struct DeviceClass {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2, required)] pub spec: Option<DeviceClassSpec>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#deviceclassconfiguration-v1-resource-k8s-io). Since Kubernetes 1.34.
#[resource(upstream = "resource/v1.DeviceClassConfiguration")]
pub struct DeviceClassConfiguration {
    #[k8s(tag = (1, 1))] pub opaque: Option<Box<OpaqueDeviceConfiguration>>,
}

/// A list of [`DeviceClass`]. Since Kubernetes 1.34.
pub type DeviceClassList = List<DeviceClass>;

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#deviceclassspec-v1-resource-k8s-io). Since Kubernetes 1.34.
#[resource(upstream = "resource/v1.DeviceClassSpec")]
pub struct DeviceClassSpec {
    #[k8s(tag = 1, atomic)] pub selectors: Option<Vec<DeviceSelector>>,
    #[k8s(tag = 2, atomic)] pub config: Option<Vec<DeviceClassConfiguration>>,
    #[k8s(tag = 4, gate = "DRAExtendedResource")] pub extended_resource_name: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#deviceconstraint-v1-resource-k8s-io). Since Kubernetes 1.34.
#[resource(upstream = "resource/v1.DeviceConstraint")]
pub struct DeviceConstraint {
    #[k8s(tag = 1, atomic)] pub requests: Option<Vec<String>>,
    #[k8s(tag = 2)] pub match_attribute: Option<String>,
    #[k8s(tag = 3, gate = "DRAConsumableCapacity")] pub distinct_attribute: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#devicecounterconsumption-v1-resource-k8s-io). Since Kubernetes 1.34.
#[resource(upstream = "resource/v1.DeviceCounterConsumption")]
pub struct DeviceCounterConsumption {
    #[k8s(tag = 1, required)] pub counter_set: Option<String>,
    #[k8s(tag = 2, required)] pub counters: Option<Map<Counter>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#devicerequest-v1-resource-k8s-io). Since Kubernetes 1.34.
#[resource(upstream = "resource/v1.DeviceRequest")]
pub struct DeviceRequest {
    #[k8s(tag = 1, required)] pub name: Option<String>,
    #[k8s(tag = 2)] pub exactly: Option<Box<ExactDeviceRequest>>,
    #[k8s(tag = 3, atomic, gate = "DRAPrioritizedList")] pub first_available: Option<Vec<DeviceSubRequest>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#devicerequestallocationresult-v1-resource-k8s-io). Since Kubernetes 1.34.
#[resource(upstream = "resource/v1.DeviceRequestAllocationResult")]
pub struct DeviceRequestAllocationResult {
    #[k8s(tag = 1, required)] pub request: Option<String>,
    #[k8s(tag = 2, required)] pub driver: Option<String>,
    #[k8s(tag = 3, required)] pub pool: Option<String>,
    #[k8s(tag = 4, required)] pub device: Option<String>,
    #[k8s(tag = 5, gate = "DRAAdminAccess")] pub admin_access: Option<bool>,
    #[k8s(tag = 6, atomic, gate = "DRADeviceTaints")] pub tolerations: Option<Vec<DeviceToleration>>,
    #[k8s(tag = 7, atomic, gate = "DRADeviceBindingConditions,DRAResourceClaimDeviceStatus")] pub binding_conditions: Option<Vec<String>>,
    #[k8s(tag = 8, atomic, gate = "DRADeviceBindingConditions,DRAResourceClaimDeviceStatus")] pub binding_failure_conditions: Option<Vec<String>>,
    #[k8s(tag = 9, rename = "shareID", gate = "DRAConsumableCapacity")] pub share_id: Option<String>,
    #[k8s(tag = 10, gate = "DRAConsumableCapacity")] pub consumed_capacity: Option<Map<Quantity>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#deviceselector-v1-resource-k8s-io). Since Kubernetes 1.34.
#[resource(upstream = "resource/v1.DeviceSelector")]
pub struct DeviceSelector {
    #[k8s(tag = 1)] pub cel: Option<Box<CELDeviceSelector>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#devicesubrequest-v1-resource-k8s-io). Since Kubernetes 1.34.
#[resource(upstream = "resource/v1.DeviceSubRequest")]
pub struct DeviceSubRequest {
    #[k8s(tag = 1, required)] pub name: Option<String>,
    #[k8s(tag = 2, required)] pub device_class_name: Option<String>,
    #[k8s(tag = 3, atomic)] pub selectors: Option<Vec<DeviceSelector>>,
    #[k8s(tag = 4, omit_zero, value)] pub allocation_mode: Option<DeviceAllocationMode>,
    #[k8s(tag = 5, omit_zero)] pub count: Option<i64>,
    #[k8s(tag = 6, atomic, gate = "DRADeviceTaints")] pub tolerations: Option<Vec<DeviceToleration>>,
    #[k8s(tag = 7, gate = "DRAConsumableCapacity")] pub capacity: Option<Box<CapacityRequirements>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#devicetaint-v1-resource-k8s-io). Since Kubernetes 1.34.
#[resource(upstream = "resource/v1.DeviceTaint")]
pub struct DeviceTaint {
    #[k8s(tag = 1, required)] pub key: Option<String>,
    #[k8s(tag = 2, omit_zero)] pub value: Option<String>,
    #[k8s(tag = 3, value, required)] pub effect: Option<DeviceTaintEffect>,
    #[k8s(tag = 4)] pub time_added: Option<Time>,
}

/// A string of `resource.k8s.io/v1`, with its known values. Since Kubernetes 1.34.
#[resource(open)]
pub enum DeviceTaintEffect {
    #[k8s(since = "1.35")] None,
    NoSchedule,
    NoExecute,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#devicetoleration-v1-resource-k8s-io). Since Kubernetes 1.34.
#[resource(upstream = "resource/v1.DeviceToleration")]
pub struct DeviceToleration {
    #[k8s(tag = 1, omit_zero)] pub key: Option<String>,
    #[k8s(tag = 2, omit_zero, value)] pub operator: Option<DeviceTolerationOperator>,
    #[k8s(tag = 3, omit_zero)] pub value: Option<String>,
    #[k8s(tag = 4, omit_zero, value)] pub effect: Option<DeviceTaintEffect>,
    #[k8s(tag = 5)] pub toleration_seconds: Option<i64>,
}

/// A string of `resource.k8s.io/v1`, with its known values. Since Kubernetes 1.34.
#[resource(open)]
pub enum DeviceTolerationOperator {
    Exists,
    Equal,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#exactdevicerequest-v1-resource-k8s-io). Since Kubernetes 1.34.
#[resource(upstream = "resource/v1.ExactDeviceRequest")]
pub struct ExactDeviceRequest {
    #[k8s(tag = 1, required)] pub device_class_name: Option<String>,
    #[k8s(tag = 2, atomic)] pub selectors: Option<Vec<DeviceSelector>>,
    #[k8s(tag = 3, omit_zero, value)] pub allocation_mode: Option<DeviceAllocationMode>,
    #[k8s(tag = 4, omit_zero)] pub count: Option<i64>,
    #[k8s(tag = 5, gate = "DRAAdminAccess")] pub admin_access: Option<bool>,
    #[k8s(tag = 6, atomic, gate = "DRADeviceTaints")] pub tolerations: Option<Vec<DeviceToleration>>,
    #[k8s(tag = 7, gate = "DRAConsumableCapacity")] pub capacity: Option<Box<CapacityRequirements>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#networkdevicedata-v1-resource-k8s-io). Since Kubernetes 1.34.
#[resource(upstream = "resource/v1.NetworkDeviceData")]
pub struct NetworkDeviceData {
    #[k8s(tag = 1, omit_zero)] pub interface_name: Option<String>,
    #[k8s(tag = 2, atomic)] pub ips: Option<Vec<String>>,
    #[k8s(tag = 3, omit_zero)] pub hardware_address: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#nodeallocatableresourcemapping-v1-resource-k8s-io). Since Kubernetes 1.36.
#[resource(upstream = "resource/v1.NodeAllocatableResourceMapping")]
pub struct NodeAllocatableResourceMapping {
    #[k8s(tag = 1)] pub capacity_key: Option<String>,
    #[k8s(tag = 2)] pub allocation_multiplier: Option<Quantity>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#opaquedeviceconfiguration-v1-resource-k8s-io). Since Kubernetes 1.34.
#[resource(upstream = "resource/v1.OpaqueDeviceConfiguration")]
pub struct OpaqueDeviceConfiguration {
    #[k8s(tag = 1, required)] pub driver: Option<String>,
    #[k8s(tag = 2, omit_zero, required)] pub parameters: Option<RawJson>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#resourceclaim-v1-resource-k8s-io). Since Kubernetes 1.34.
#[resource(api = "resource.k8s.io/v1", plural = "resourceclaims", namespaced, status, handle = ResourceV1, feature = "resource", upstream = "resource/v1.ResourceClaim")]
pub struct ResourceClaim {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2, required)] pub spec: Option<ResourceClaimSpec>,
    #[k8s(tag = 3)] pub status: Option<ResourceClaimStatus>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#resourceclaimconsumerreference-v1-resource-k8s-io). Since Kubernetes 1.34.
#[resource(upstream = "resource/v1.ResourceClaimConsumerReference")]
pub struct ResourceClaimConsumerReference {
    #[k8s(tag = 1, omit_zero)] pub api_group: Option<String>,
    #[k8s(tag = 3, required)] pub resource: Option<String>,
    #[k8s(tag = 4, required)] pub name: Option<String>,
    #[k8s(tag = 5, required)] pub uid: Option<String>,
}

/// A list of [`ResourceClaim`]. Since Kubernetes 1.34.
pub type ResourceClaimList = List<ResourceClaim>;

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#resourceclaimspec-v1-resource-k8s-io). Since Kubernetes 1.34.
#[resource(upstream = "resource/v1.ResourceClaimSpec")]
pub struct ResourceClaimSpec {
    #[k8s(tag = 1)] pub devices: Option<DeviceClaim>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#resourceclaimstatus-v1-resource-k8s-io). Since Kubernetes 1.34.
#[resource(upstream = "resource/v1.ResourceClaimStatus")]
pub struct ResourceClaimStatus {
    #[k8s(tag = 1)] pub allocation: Option<Box<AllocationResult>>,
    #[k8s(tag = 2, list_keys(uid))] pub reserved_for: Option<Vec<ResourceClaimConsumerReference>>,
    #[k8s(tag = 4, list_keys(driver, device, pool, "shareID"), gate = "DRAResourceClaimDeviceStatus")] pub devices: Option<Vec<AllocatedDeviceStatus>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#resourceclaimtemplate-v1-resource-k8s-io). Since Kubernetes 1.34.
#[resource(api = "resource.k8s.io/v1", plural = "resourceclaimtemplates", namespaced, handle = ResourceV1, feature = "resource", upstream = "resource/v1.ResourceClaimTemplate")]
pub struct ResourceClaimTemplate {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2, required)] pub spec: Option<ResourceClaimTemplateSpec>,
}

/// A list of [`ResourceClaimTemplate`]. Since Kubernetes 1.34.
pub type ResourceClaimTemplateList = List<ResourceClaimTemplate>;

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#resourceclaimtemplatespec-v1-resource-k8s-io). Since Kubernetes 1.34.
#[resource(upstream = "resource/v1.ResourceClaimTemplateSpec")]
pub struct ResourceClaimTemplateSpec {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2, required)] pub spec: Option<ResourceClaimSpec>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#resourcepool-v1-resource-k8s-io). Since Kubernetes 1.34.
#[resource(upstream = "resource/v1.ResourcePool")]
pub struct ResourcePool {
    #[k8s(tag = 1, required)] pub name: Option<String>,
    #[k8s(tag = 2, required)] pub generation: Option<i64>,
    #[k8s(tag = 3, required)] pub resource_slice_count: Option<i64>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#resourceslice-v1-resource-k8s-io). Since Kubernetes 1.34.
#[resource(api = "resource.k8s.io/v1", plural = "resourceslices", handle = ResourceV1, feature = "resource", upstream = "resource/v1.ResourceSlice")]
pub struct ResourceSlice {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2, required)] pub spec: Option<ResourceSliceSpec>,
}

/// A list of [`ResourceSlice`]. Since Kubernetes 1.34.
pub type ResourceSliceList = List<ResourceSlice>;

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#resourceslicespec-v1-resource-k8s-io). Since Kubernetes 1.34.
#[resource(upstream = "resource/v1.ResourceSliceSpec")]
pub struct ResourceSliceSpec {
    #[k8s(tag = 1, required)] pub driver: Option<String>,
    #[k8s(tag = 2, required)] pub pool: Option<ResourcePool>,
    #[k8s(tag = 3)] pub node_name: Option<String>,
    #[k8s(tag = 4)] pub node_selector: Option<Box<NodeSelector>>,
    #[k8s(tag = 5)] pub all_nodes: Option<bool>,
    #[k8s(tag = 6, atomic)] pub devices: Option<Vec<Device>>,
    #[k8s(tag = 7, gate = "DRAPartitionableDevices")] pub per_device_node_selection: Option<bool>,
    #[k8s(tag = 8, atomic, gate = "DRAPartitionableDevices")] pub shared_counters: Option<Vec<CounterSet>>,
}

#[cfg(all(feature = "client", feature = "resource"))]
#[operation]
impl ResourceV1 {
    #[operation(GET, "/apis/resource.k8s.io/v1/", id = "getResourceV1APIResources", upstream)]
    pub fn get_api_resources(&self) -> APIResourceList;
}
