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

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.33/#allocateddevicestatus-v1alpha3-resource-k8s-io). Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
#[resource(upstream = "resource/v1alpha3.AllocatedDeviceStatus")]
pub struct AllocatedDeviceStatus {
    #[k8s(tag = 1, required)] pub driver: Option<String>,
    #[k8s(tag = 2, required)] pub pool: Option<String>,
    #[k8s(tag = 3, required)] pub device: Option<String>,
    #[k8s(tag = 4, list_keys(type_))] pub conditions: Option<Vec<Condition>>,
    #[k8s(tag = 5)] pub data: Option<RawJson>,
    #[k8s(tag = 6)] pub network_data: Option<Box<NetworkDeviceData>>,
}

/// A string of `resource.k8s.io/v1alpha3`, with its known values. Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
#[resource(open)]
pub enum AllocationConfigSource {
    FromClass,
    FromClaim,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.33/#allocationresult-v1alpha3-resource-k8s-io). Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
#[resource(upstream = "resource/v1alpha3.AllocationResult")]
pub struct AllocationResult {
    #[k8s(tag = 1)] pub devices: Option<DeviceAllocationResult>,
    #[k8s(tag = 3)] pub node_selector: Option<Box<NodeSelector>>,
}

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

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.34/#celdeviceselector-v1alpha3-resource-k8s-io). Removed in Kubernetes 1.35.
#[deprecated = "removed in Kubernetes 1.35"]
#[resource(upstream = "resource/v1alpha3.CELDeviceSelector")]
pub struct CELDeviceSelector {
    #[k8s(tag = 1, required)] pub expression: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.33/#counter-v1alpha3-resource-k8s-io). Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
#[resource(upstream = "resource/v1alpha3.Counter")]
pub struct Counter {
    #[k8s(tag = 1, required)] pub value: Option<Quantity>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.33/#counterset-v1alpha3-resource-k8s-io). Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
#[resource(upstream = "resource/v1alpha3.CounterSet")]
pub struct CounterSet {
    #[k8s(tag = 1, required)] pub name: Option<String>,
    #[k8s(tag = 2, required)] pub counters: Option<Map<Counter>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.33/#device-v1alpha3-resource-k8s-io). Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
#[resource(upstream = "resource/v1alpha3.Device")]
pub struct Device {
    #[k8s(tag = 1, required)] pub name: Option<String>,
    #[k8s(tag = 2)] pub basic: Option<Box<BasicDevice>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.33/#deviceallocationconfiguration-v1alpha3-resource-k8s-io). Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
#[resource(upstream = "resource/v1alpha3.DeviceAllocationConfiguration")]
pub struct DeviceAllocationConfiguration {
    #[k8s(tag = 1, value, required)] pub source: Option<AllocationConfigSource>,
    #[k8s(tag = 2, atomic)] pub requests: Option<Vec<String>>,
    #[k8s(tag = (3, 1))] pub opaque: Option<Box<OpaqueDeviceConfiguration>>,
}

/// A string of `resource.k8s.io/v1alpha3`, with its known values. Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
#[resource(open)]
pub enum DeviceAllocationMode {
    ExactCount,
    All,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.33/#deviceallocationresult-v1alpha3-resource-k8s-io). Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
#[resource(upstream = "resource/v1alpha3.DeviceAllocationResult")]
pub struct DeviceAllocationResult {
    #[k8s(tag = 1, atomic)] pub results: Option<Vec<DeviceRequestAllocationResult>>,
    #[k8s(tag = 2, atomic)] pub config: Option<Vec<DeviceAllocationConfiguration>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.33/#deviceattribute-v1alpha3-resource-k8s-io). Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
#[resource(upstream = "resource/v1alpha3.DeviceAttribute")]
pub struct DeviceAttribute {
    #[k8s(tag = 2)] pub int: Option<i64>,
    #[k8s(tag = 3)] pub bool: Option<bool>,
    #[k8s(tag = 4)] pub string: Option<String>,
    #[k8s(tag = 5)] pub version: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.33/#deviceclaim-v1alpha3-resource-k8s-io). Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
#[resource(upstream = "resource/v1alpha3.DeviceClaim")]
pub struct DeviceClaim {
    #[k8s(tag = 1, atomic)] pub requests: Option<Vec<DeviceRequest>>,
    #[k8s(tag = 2, atomic)] pub constraints: Option<Vec<DeviceConstraint>>,
    #[k8s(tag = 3, atomic)] pub config: Option<Vec<DeviceClaimConfiguration>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.33/#deviceclaimconfiguration-v1alpha3-resource-k8s-io). Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
#[resource(upstream = "resource/v1alpha3.DeviceClaimConfiguration")]
pub struct DeviceClaimConfiguration {
    #[k8s(tag = 1, atomic)] pub requests: Option<Vec<String>>,
    #[k8s(tag = (2, 1))] pub opaque: Option<Box<OpaqueDeviceConfiguration>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.33/#deviceclass-v1alpha3-resource-k8s-io). Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
#[resource(api = "resource.k8s.io/v1alpha3", plural = "deviceclasses", handle = ResourceV1alpha3, feature = "resource", upstream = "resource/v1alpha3.DeviceClass")]
pub struct DeviceClass {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2, required)] pub spec: Option<DeviceClassSpec>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.33/#deviceclassconfiguration-v1alpha3-resource-k8s-io). Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
#[resource(upstream = "resource/v1alpha3.DeviceClassConfiguration")]
pub struct DeviceClassConfiguration {
    #[k8s(tag = (1, 1))] pub opaque: Option<Box<OpaqueDeviceConfiguration>>,
}

/// A list of [`DeviceClass`]. Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
pub type DeviceClassList = List<DeviceClass>;

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.33/#deviceclassspec-v1alpha3-resource-k8s-io). Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
#[resource(upstream = "resource/v1alpha3.DeviceClassSpec")]
pub struct DeviceClassSpec {
    #[k8s(tag = 1, atomic)] pub selectors: Option<Vec<DeviceSelector>>,
    #[k8s(tag = 2, atomic)] pub config: Option<Vec<DeviceClassConfiguration>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.33/#deviceconstraint-v1alpha3-resource-k8s-io). Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
#[resource(upstream = "resource/v1alpha3.DeviceConstraint")]
pub struct DeviceConstraint {
    #[k8s(tag = 1, atomic)] pub requests: Option<Vec<String>>,
    #[k8s(tag = 2)] pub match_attribute: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.33/#devicecounterconsumption-v1alpha3-resource-k8s-io). Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
#[resource(upstream = "resource/v1alpha3.DeviceCounterConsumption")]
pub struct DeviceCounterConsumption {
    #[k8s(tag = 1, required)] pub counter_set: Option<String>,
    #[k8s(tag = 2, required)] pub counters: Option<Map<Counter>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.33/#devicerequest-v1alpha3-resource-k8s-io). Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
#[resource(upstream = "resource/v1alpha3.DeviceRequest")]
pub struct DeviceRequest {
    #[k8s(tag = 1, required)] pub name: Option<String>,
    #[k8s(tag = 2)] pub device_class_name: Option<String>,
    #[k8s(tag = 3, atomic)] pub selectors: Option<Vec<DeviceSelector>>,
    #[k8s(tag = 4, omit_zero, value)] pub allocation_mode: Option<DeviceAllocationMode>,
    #[k8s(tag = 5, omit_zero)] pub count: Option<i64>,
    #[k8s(tag = 6, gate = "DRAAdminAccess")] pub admin_access: Option<bool>,
    #[k8s(tag = 7, atomic, gate = "DRAPrioritizedList")] pub first_available: Option<Vec<DeviceSubRequest>>,
    #[k8s(tag = 8, atomic, gate = "DRADeviceTaints")] pub tolerations: Option<Vec<DeviceToleration>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.33/#devicerequestallocationresult-v1alpha3-resource-k8s-io). Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
#[resource(upstream = "resource/v1alpha3.DeviceRequestAllocationResult")]
pub struct DeviceRequestAllocationResult {
    #[k8s(tag = 1, required)] pub request: Option<String>,
    #[k8s(tag = 2, required)] pub driver: Option<String>,
    #[k8s(tag = 3, required)] pub pool: Option<String>,
    #[k8s(tag = 4, required)] pub device: Option<String>,
    #[k8s(tag = 5, gate = "DRAAdminAccess")] pub admin_access: Option<bool>,
    #[k8s(tag = 6, atomic, gate = "DRADeviceTaints")] pub tolerations: Option<Vec<DeviceToleration>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.34/#deviceselector-v1alpha3-resource-k8s-io). Removed in Kubernetes 1.35.
#[deprecated = "removed in Kubernetes 1.35"]
#[resource(upstream = "resource/v1alpha3.DeviceSelector")]
pub struct DeviceSelector {
    #[k8s(tag = 1)] pub cel: Option<Box<CELDeviceSelector>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.33/#devicesubrequest-v1alpha3-resource-k8s-io). Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
#[resource(upstream = "resource/v1alpha3.DeviceSubRequest")]
pub struct DeviceSubRequest {
    #[k8s(tag = 1, required)] pub name: Option<String>,
    #[k8s(tag = 2, required)] pub device_class_name: Option<String>,
    #[k8s(tag = 3, atomic)] pub selectors: Option<Vec<DeviceSelector>>,
    #[k8s(tag = 4, omit_zero, value)] pub allocation_mode: Option<DeviceAllocationMode>,
    #[k8s(tag = 5, omit_zero)] pub count: Option<i64>,
    #[k8s(tag = 7, atomic, gate = "DRADeviceTaints")] pub tolerations: Option<Vec<DeviceToleration>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#devicetaint-v1alpha3-resource-k8s-io).
#[resource(upstream = "resource/v1alpha3.DeviceTaint")]
pub struct DeviceTaint {
    #[k8s(tag = 1, required)] pub key: Option<String>,
    #[k8s(tag = 2, omit_zero)] pub value: Option<String>,
    #[k8s(tag = 3, value, required)] pub effect: Option<DeviceTaintEffect>,
    #[k8s(tag = 4)] pub time_added: Option<Time>,
}

/// A string of `resource.k8s.io/v1alpha3`, with its known values.
#[resource(open)]
pub enum DeviceTaintEffect {
    #[k8s(since = "1.35")] None,
    NoSchedule,
    NoExecute,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#devicetaintrule-v1alpha3-resource-k8s-io).
#[resource(api = "resource.k8s.io/v1alpha3", plural = "devicetaintrules", status, handle = ResourceV1alpha3, feature = "resource", upstream = "resource/v1alpha3.DeviceTaintRule")]
pub struct DeviceTaintRule {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2, required)] pub spec: Option<DeviceTaintRuleSpec>,
    #[k8s(tag = 3, since = "1.35")] pub status: Option<DeviceTaintRuleStatus>,
}

/// A list of [`DeviceTaintRule`].
pub type DeviceTaintRuleList = List<DeviceTaintRule>;

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#devicetaintrulespec-v1alpha3-resource-k8s-io).
#[resource(upstream = "resource/v1alpha3.DeviceTaintRuleSpec")]
pub struct DeviceTaintRuleSpec {
    #[k8s(tag = 1)] pub device_selector: Option<Box<DeviceTaintSelector>>,
    #[k8s(tag = 2, required)] pub taint: Option<DeviceTaint>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#devicetaintrulestatus-v1alpha3-resource-k8s-io). Since Kubernetes 1.35.
#[resource(upstream = "resource/v1alpha3.DeviceTaintRuleStatus")]
pub struct DeviceTaintRuleStatus {
    #[k8s(tag = 1, list_keys(type_))] pub conditions: Option<Vec<Condition>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#devicetaintselector-v1alpha3-resource-k8s-io).
#[resource(upstream = "resource/v1alpha3.DeviceTaintSelector")]
pub struct DeviceTaintSelector {
    #[deprecated = "removed in Kubernetes 1.35"] #[k8s(tag = 1)] pub device_class_name: Option<String>,
    #[k8s(tag = 2)] pub driver: Option<String>,
    #[k8s(tag = 3)] pub pool: Option<String>,
    #[k8s(tag = 4)] pub device: Option<String>,
    #[deprecated = "removed in Kubernetes 1.35"] #[k8s(tag = 5, atomic)] pub selectors: Option<Vec<DeviceSelector>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.33/#devicetoleration-v1alpha3-resource-k8s-io). Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
#[resource(upstream = "resource/v1alpha3.DeviceToleration")]
pub struct DeviceToleration {
    #[k8s(tag = 1, omit_zero)] pub key: Option<String>,
    #[k8s(tag = 2, omit_zero, value)] pub operator: Option<DeviceTolerationOperator>,
    #[k8s(tag = 3, omit_zero)] pub value: Option<String>,
    #[k8s(tag = 4, omit_zero, value)] pub effect: Option<DeviceTaintEffect>,
    #[k8s(tag = 5)] pub toleration_seconds: Option<i64>,
}

/// A string of `resource.k8s.io/v1alpha3`, with its known values. Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
#[resource(open)]
pub enum DeviceTolerationOperator {
    Exists,
    Equal,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.33/#networkdevicedata-v1alpha3-resource-k8s-io). Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
#[resource(upstream = "resource/v1alpha3.NetworkDeviceData")]
pub struct NetworkDeviceData {
    #[k8s(tag = 1, omit_zero)] pub interface_name: Option<String>,
    #[k8s(tag = 2, atomic)] pub ips: Option<Vec<String>>,
    #[k8s(tag = 3, omit_zero)] pub hardware_address: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.33/#opaquedeviceconfiguration-v1alpha3-resource-k8s-io). Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
#[resource(upstream = "resource/v1alpha3.OpaqueDeviceConfiguration")]
pub struct OpaqueDeviceConfiguration {
    #[k8s(tag = 1, required)] pub driver: Option<String>,
    #[k8s(tag = 2, omit_zero, required)] pub parameters: Option<RawJson>,
}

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

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.33/#resourceclaim-v1alpha3-resource-k8s-io). Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
#[resource(api = "resource.k8s.io/v1alpha3", plural = "resourceclaims", namespaced, status, handle = ResourceV1alpha3, feature = "resource", upstream = "resource/v1alpha3.ResourceClaim")]
pub struct ResourceClaim {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2, required)] pub spec: Option<ResourceClaimSpec>,
    #[k8s(tag = 3)] pub status: Option<ResourceClaimStatus>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.33/#resourceclaimconsumerreference-v1alpha3-resource-k8s-io). Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
#[resource(upstream = "resource/v1alpha3.ResourceClaimConsumerReference")]
pub struct ResourceClaimConsumerReference {
    #[k8s(tag = 1, omit_zero)] pub api_group: Option<String>,
    #[k8s(tag = 3, required)] pub resource: Option<String>,
    #[k8s(tag = 4, required)] pub name: Option<String>,
    #[k8s(tag = 5, required)] pub uid: Option<String>,
}

/// A list of [`ResourceClaim`]. Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
pub type ResourceClaimList = List<ResourceClaim>;

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.33/#resourceclaimspec-v1alpha3-resource-k8s-io). Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
#[resource(upstream = "resource/v1alpha3.ResourceClaimSpec")]
pub struct ResourceClaimSpec {
    #[k8s(tag = 1)] pub devices: Option<DeviceClaim>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.33/#resourceclaimstatus-v1alpha3-resource-k8s-io). Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
#[resource(upstream = "resource/v1alpha3.ResourceClaimStatus")]
pub struct ResourceClaimStatus {
    #[k8s(tag = 1)] pub allocation: Option<Box<AllocationResult>>,
    #[k8s(tag = 2, list_keys(uid))] pub reserved_for: Option<Vec<ResourceClaimConsumerReference>>,
    #[k8s(tag = 4, list_keys(driver, device, pool), gate = "DRAResourceClaimDeviceStatus")] pub devices: Option<Vec<AllocatedDeviceStatus>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.33/#resourceclaimtemplate-v1alpha3-resource-k8s-io). Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
#[resource(api = "resource.k8s.io/v1alpha3", plural = "resourceclaimtemplates", namespaced, handle = ResourceV1alpha3, feature = "resource", upstream = "resource/v1alpha3.ResourceClaimTemplate")]
pub struct ResourceClaimTemplate {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2, required)] pub spec: Option<ResourceClaimTemplateSpec>,
}

/// A list of [`ResourceClaimTemplate`]. Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
pub type ResourceClaimTemplateList = List<ResourceClaimTemplate>;

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.33/#resourceclaimtemplatespec-v1alpha3-resource-k8s-io). Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
#[resource(upstream = "resource/v1alpha3.ResourceClaimTemplateSpec")]
pub struct ResourceClaimTemplateSpec {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2, required)] pub spec: Option<ResourceClaimSpec>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.33/#resourcepool-v1alpha3-resource-k8s-io). Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
#[resource(upstream = "resource/v1alpha3.ResourcePool")]
pub struct ResourcePool {
    #[k8s(tag = 1, required)] pub name: Option<String>,
    #[k8s(tag = 2, required)] pub generation: Option<i64>,
    #[k8s(tag = 3, required)] pub resource_slice_count: Option<i64>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#resourcepoolstatusrequest-v1alpha3-resource-k8s-io). Since Kubernetes 1.36.
#[resource(api = "resource.k8s.io/v1alpha3", plural = "resourcepoolstatusrequests", status, handle = ResourceV1alpha3, feature = "resource", upstream = "resource/v1alpha3.ResourcePoolStatusRequest")]
pub struct ResourcePoolStatusRequest {
    #[k8s(tag = 1, required)] pub metadata: ObjectMeta,
    #[k8s(tag = 2, required)] pub spec: Option<ResourcePoolStatusRequestSpec>,
    #[k8s(tag = 3)] pub status: Option<Box<ResourcePoolStatusRequestStatus>>,
}

/// A list of [`ResourcePoolStatusRequest`]. Since Kubernetes 1.36.
pub type ResourcePoolStatusRequestList = List<ResourcePoolStatusRequest>;

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#resourcepoolstatusrequestspec-v1alpha3-resource-k8s-io). Since Kubernetes 1.36.
#[resource(upstream = "resource/v1alpha3.ResourcePoolStatusRequestSpec")]
pub struct ResourcePoolStatusRequestSpec {
    #[k8s(tag = 1, required)] pub driver: Option<String>,
    #[k8s(tag = 2)] pub pool_name: Option<String>,
    #[k8s(tag = 3)] pub limit: Option<i32>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#resourcepoolstatusrequeststatus-v1alpha3-resource-k8s-io). Since Kubernetes 1.36.
#[resource(upstream = "resource/v1alpha3.ResourcePoolStatusRequestStatus")]
pub struct ResourcePoolStatusRequestStatus {
    #[k8s(tag = 6, required)] pub pool_count: Option<i32>,
    #[k8s(tag = 2, atomic)] pub pools: Option<Vec<PoolStatus>>,
    #[k8s(tag = 3, list_keys(type_))] pub conditions: Option<Vec<Condition>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.33/#resourceslice-v1alpha3-resource-k8s-io). Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
#[resource(api = "resource.k8s.io/v1alpha3", plural = "resourceslices", handle = ResourceV1alpha3, feature = "resource", upstream = "resource/v1alpha3.ResourceSlice")]
pub struct ResourceSlice {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2, required)] pub spec: Option<ResourceSliceSpec>,
}

/// A list of [`ResourceSlice`]. Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
pub type ResourceSliceList = List<ResourceSlice>;

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.33/#resourceslicespec-v1alpha3-resource-k8s-io). Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
#[resource(upstream = "resource/v1alpha3.ResourceSliceSpec")]
pub struct ResourceSliceSpec {
    #[k8s(tag = 1, required)] pub driver: Option<String>,
    #[k8s(tag = 2, required)] pub pool: Option<ResourcePool>,
    #[k8s(tag = 3, omit_zero)] pub node_name: Option<String>,
    #[k8s(tag = 4)] pub node_selector: Option<Box<NodeSelector>>,
    #[k8s(tag = 5, omit_zero)] pub all_nodes: Option<bool>,
    #[k8s(tag = 6, atomic)] pub devices: Option<Vec<Device>>,
    #[k8s(tag = 7, gate = "DRAPartitionableDevices")] pub per_device_node_selection: Option<bool>,
    #[k8s(tag = 8, atomic, gate = "DRAPartitionableDevices")] pub shared_counters: Option<Vec<CounterSet>>,
}

#[cfg(all(feature = "client", feature = "resource"))]
#[operation]
impl ResourceV1alpha3 {
    #[operation(GET, "/apis/resource.k8s.io/v1alpha3/", id = "getResourceV1alpha3APIResources", upstream)]
    pub fn get_api_resources(&self) -> APIResourceList;
}
