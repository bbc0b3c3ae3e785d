// `k8s-specs declare` writes this file from specs/model. Do not edit it.

use crate::{Map, RawJson, Time, resource};
use crate::json::Value;

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#apigroup-v1-meta).
#[resource(api = "v1", any_version, upstream = "meta/v1.APIGroup")]
pub struct APIGroup {
    #[k8s(tag = 1, required)] pub name: Option<String>,
    #[k8s(tag = 2, required, atomic)] pub versions: Option<Vec<GroupVersionForDiscovery>>,
    #[k8s(tag = 3)] pub preferred_version: Option<GroupVersionForDiscovery>,
    #[k8s(tag = 4, rename = "serverAddressByClientCIDRs", atomic)] pub server_address_by_client_cidrs: Option<Vec<ServerAddressByClientCIDR>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#apigrouplist-v1-meta).
#[resource(api = "v1", any_version, upstream = "meta/v1.APIGroupList")]
pub struct APIGroupList {
    #[k8s(tag = 1, required, atomic)] pub groups: Option<Vec<APIGroup>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#apiresource-v1-meta).
#[resource(upstream = "meta/v1.APIResource")]
pub struct APIResource {
    #[k8s(tag = 1, required)] pub name: Option<String>,
    #[k8s(tag = 6, required)] pub singular_name: Option<String>,
    #[k8s(tag = 2, required)] pub namespaced: Option<bool>,
    #[k8s(tag = 8, omit_zero)] pub group: Option<String>,
    #[k8s(tag = 9, omit_zero)] pub version: Option<String>,
    #[k8s(tag = 3, required)] pub kind: Option<String>,
    #[k8s(tag = 4, wrapped, required)] pub verbs: Option<Vec<String>>,
    #[k8s(tag = 5, atomic)] pub short_names: Option<Vec<String>>,
    #[k8s(tag = 7, atomic)] pub categories: Option<Vec<String>>,
    #[k8s(tag = 10, omit_zero)] pub storage_version_hash: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#apiresourcelist-v1-meta).
#[resource(api = "v1", any_version, upstream = "meta/v1.APIResourceList")]
pub struct APIResourceList {
    #[k8s(tag = 1, required)] pub group_version: Option<String>,
    #[k8s(tag = 2, required, atomic)] pub resources: Option<Vec<APIResource>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#apiversions-v1-meta).
#[resource(api = "v1", any_version, upstream = "meta/v1.APIVersions")]
pub struct APIVersions {
    #[k8s(tag = 1, required, atomic)] pub versions: Option<Vec<String>>,
    #[k8s(tag = 2, rename = "serverAddressByClientCIDRs", required, atomic)] pub server_address_by_client_cidrs: Option<Vec<ServerAddressByClientCIDR>>,
}

/// A string of `meta.k8s.io/v1`, with its known values.
#[resource(open)]
pub enum CauseType {
    FieldValueNotFound,
    FieldValueRequired,
    FieldValueDuplicate,
    FieldValueInvalid,
    FieldValueNotSupported,
    FieldValueForbidden,
    FieldValueTooLong,
    FieldValueTooMany,
    InternalError,
    FieldValueTypeInvalid,
    UnexpectedServerResponse,
    FieldManagerConflict,
    ResourceVersionTooLarge,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#condition-v1-meta).
#[resource(upstream = "meta/v1.Condition")]
pub struct Condition {
    #[k8s(tag = 1, required)] pub type_: Option<String>,
    #[k8s(tag = 2, value, required)] pub status: Option<ConditionStatus>,
    #[k8s(tag = 3, omit_zero)] pub observed_generation: Option<i64>,
    #[k8s(tag = 4, omit_zero, required)] pub last_transition_time: Option<Time>,
    #[k8s(tag = 5, required)] pub reason: Option<String>,
    #[k8s(tag = 6, required)] pub message: Option<String>,
}

/// A string of `meta.k8s.io/v1`, with its known values.
#[resource(open)]
pub enum ConditionStatus {
    True,
    False,
    Unknown,
}

/// A type of `meta.k8s.io/v1`.
#[resource(api = "v1", any_version, upstream = "meta/v1.CreateOptions")]
pub struct CreateOptions {
    #[k8s(tag = 1, atomic)] pub dry_run: Option<Vec<String>>,
    #[k8s(tag = 3, omit_zero)] pub field_manager: Option<String>,
    #[k8s(tag = 4, omit_zero)] pub field_validation: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#deleteoptions-v1-meta).
#[resource(api = "v1", any_version, upstream = "meta/v1.DeleteOptions")]
pub struct DeleteOptions {
    #[k8s(tag = 1)] pub grace_period_seconds: Option<i64>,
    #[k8s(tag = 2)] pub preconditions: Option<Box<Preconditions>>,
    #[k8s(tag = 3)] pub orphan_dependents: Option<bool>,
    #[k8s(tag = 4, value)] pub propagation_policy: Option<DeletionPropagation>,
    #[k8s(tag = 5, atomic)] pub dry_run: Option<Vec<String>>,
    #[k8s(tag = 6)] pub ignore_store_read_error_with_cluster_breaking_potential: Option<bool>,
}

/// A string of `meta.k8s.io/v1`, with its known values.
#[resource(open)]
pub enum DeletionPropagation {
    Orphan,
    Background,
    Foreground,
}

/// A string of `meta.k8s.io/v1`, with its known values.
#[resource(open)]
pub enum FieldSelectorOperator {
    In,
    NotIn,
    Exists,
    DoesNotExist,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#fieldselectorrequirement-v1-meta).
#[resource(upstream = "meta/v1.FieldSelectorRequirement")]
pub struct FieldSelectorRequirement {
    #[k8s(tag = 1, required)] pub key: Option<String>,
    #[k8s(tag = 2, value, required)] pub operator: Option<FieldSelectorOperator>,
    #[k8s(tag = 3, atomic)] pub values: Option<Vec<String>>,
}

/// A type of `meta.k8s.io/v1`.
#[resource(api = "v1", any_version, upstream = "meta/v1.GetOptions")]
pub struct GetOptions {
    #[k8s(tag = 1, omit_zero)] pub resource_version: Option<String>,
}

/// A type of `meta.k8s.io/v1`.
#[resource(upstream = "meta/v1.GroupKind")]
pub struct GroupKind {
    #[k8s(tag = 1, required)] pub group: Option<String>,
    #[k8s(tag = 2, required)] pub kind: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#groupresource-v1-meta).
#[resource(upstream = "meta/v1.GroupResource")]
pub struct GroupResource {
    #[k8s(tag = 1, required)] pub group: Option<String>,
    #[k8s(tag = 2, required)] pub resource: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#groupversionfordiscovery-v1-meta).
#[resource(upstream = "meta/v1.GroupVersionForDiscovery")]
pub struct GroupVersionForDiscovery {
    #[k8s(tag = 1, required)] pub group_version: Option<String>,
    #[k8s(tag = 2, required)] pub version: Option<String>,
}

/// A type of `meta.k8s.io/v1`.
#[resource(upstream = "meta/v1.GroupVersionKind")]
pub struct GroupVersionKind {
    #[k8s(tag = 1, required)] pub group: Option<String>,
    #[k8s(tag = 2, required)] pub version: Option<String>,
    #[k8s(tag = 3, required)] pub kind: Option<String>,
}

/// A type of `meta.k8s.io/v1`.
#[resource(upstream = "meta/v1.GroupVersionResource")]
pub struct GroupVersionResource {
    #[k8s(tag = 1, required)] pub group: Option<String>,
    #[k8s(tag = 2, required)] pub version: Option<String>,
    #[k8s(tag = 3, required)] pub resource: Option<String>,
}

/// A string of `meta.k8s.io/v1`, with its known values.
#[resource(open)]
pub enum IncludeObjectPolicy {
    None,
    Metadata,
    Object,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#labelselector-v1-meta).
#[resource(atomic, upstream = "meta/v1.LabelSelector")]
pub struct LabelSelector {
    #[k8s(tag = 1)] pub match_labels: Option<Map<String>>,
    #[k8s(tag = 2, atomic)] pub match_expressions: Option<Vec<LabelSelectorRequirement>>,
}

/// A string of `meta.k8s.io/v1`, with its known values.
#[resource(open)]
pub enum LabelSelectorOperator {
    In,
    NotIn,
    Exists,
    DoesNotExist,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#labelselectorrequirement-v1-meta).
#[resource(upstream = "meta/v1.LabelSelectorRequirement")]
pub struct LabelSelectorRequirement {
    #[k8s(tag = 1, required)] pub key: Option<String>,
    #[k8s(tag = 2, value, required)] pub operator: Option<LabelSelectorOperator>,
    #[k8s(tag = 3, atomic)] pub values: Option<Vec<String>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#listmeta-v1-meta).
#[resource(upstream = "meta/v1.ListMeta")]
pub struct ListMeta {
    #[k8s(tag = 1, omit_zero)] pub self_link: Option<String>,
    #[k8s(tag = 2, omit_zero)] pub resource_version: Option<String>,
    #[k8s(tag = 3, omit_zero)] pub continue_: Option<String>,
    #[k8s(tag = 4)] pub remaining_item_count: Option<i64>,
    #[k8s(tag = 5, since = "1.36", gate = "ShardedListAndWatch")] pub shard_info: Option<Box<ShardInfo>>,
}

/// A type of `meta.k8s.io/v1`.
#[resource(api = "v1", any_version, upstream = "meta/v1.ListOptions")]
pub struct ListOptions {
    #[k8s(tag = 1, omit_zero)] pub label_selector: Option<String>,
    #[k8s(tag = 2, omit_zero)] pub field_selector: Option<String>,
    #[k8s(tag = 3, omit_zero)] pub watch: Option<bool>,
    #[k8s(tag = 9, omit_zero)] pub allow_watch_bookmarks: Option<bool>,
    #[k8s(tag = 4, omit_zero)] pub resource_version: Option<String>,
    #[k8s(tag = 10, omit_zero, value)] pub resource_version_match: Option<ResourceVersionMatch>,
    #[k8s(tag = 5)] pub timeout_seconds: Option<i64>,
    #[k8s(tag = 7, omit_zero)] pub limit: Option<i64>,
    #[k8s(tag = 8, omit_zero)] pub continue_: Option<String>,
    #[k8s(tag = 11)] pub send_initial_events: Option<bool>,
    #[k8s(tag = 15, omit_zero, since = "1.36", gate = "ShardedListAndWatch")] pub shard_selector: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#managedfieldsentry-v1-meta).
#[resource(upstream = "meta/v1.ManagedFieldsEntry")]
pub struct ManagedFieldsEntry {
    #[k8s(tag = 1, omit_zero)] pub manager: Option<String>,
    #[k8s(tag = 2, omit_zero, value)] pub operation: Option<ManagedFieldsOperationType>,
    #[k8s(tag = 3, omit_zero)] pub api_version: Option<String>,
    #[k8s(tag = 4)] pub time: Option<Time>,
    #[k8s(tag = 6, omit_zero)] pub fields_type: Option<String>,
    #[k8s(tag = 7)] pub fields_v1: Option<RawJson>,
    #[k8s(tag = 8, omit_zero)] pub subresource: Option<String>,
}

/// A string of `meta.k8s.io/v1`, with its known values.
#[resource(open)]
pub enum ManagedFieldsOperationType {
    Apply,
    Update,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#objectmeta-v1-meta).
#[resource(upstream = "meta/v1.ObjectMeta")]
pub struct ObjectMeta {
    #[k8s(tag = 1, omit_zero)] pub name: Option<String>,
    #[k8s(tag = 2, omit_zero)] pub generate_name: Option<String>,
    #[k8s(tag = 3, omit_zero)] pub namespace: Option<String>,
    #[k8s(tag = 4, omit_zero)] pub self_link: Option<String>,
    #[k8s(tag = 5, omit_zero)] pub uid: Option<String>,
    #[k8s(tag = 6, omit_zero)] pub resource_version: Option<String>,
    #[k8s(tag = 7, omit_zero)] pub generation: Option<i64>,
    #[k8s(tag = 8, omit_zero)] pub creation_timestamp: Option<Time>,
    #[k8s(tag = 9)] pub deletion_timestamp: Option<Time>,
    #[k8s(tag = 10)] pub deletion_grace_period_seconds: Option<i64>,
    #[k8s(tag = 11)] pub labels: Option<Map<String>>,
    #[k8s(tag = 12)] pub annotations: Option<Map<String>>,
    #[k8s(tag = 13, list_keys(uid))] pub owner_references: Option<Vec<OwnerReference>>,
    #[k8s(tag = 14, set)] pub finalizers: Option<Vec<String>>,
    #[k8s(tag = 17, atomic)] pub managed_fields: Option<Vec<ManagedFieldsEntry>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#ownerreference-v1-meta).
#[resource(atomic, upstream = "meta/v1.OwnerReference")]
pub struct OwnerReference {
    #[k8s(tag = 5, required)] pub api_version: Option<String>,
    #[k8s(tag = 1, required)] pub kind: Option<String>,
    #[k8s(tag = 3, required)] pub name: Option<String>,
    #[k8s(tag = 4, required)] pub uid: Option<String>,
    #[k8s(tag = 6)] pub controller: Option<bool>,
    #[k8s(tag = 7)] pub block_owner_deletion: Option<bool>,
}

/// A type of `meta.k8s.io/v1`.
#[resource(api = "meta.k8s.io/v1", any_version, upstream = "meta/v1.PartialObjectMetadata")]
pub struct PartialObjectMetadata {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
}

/// A type of `meta.k8s.io/v1`.
#[resource(api = "v1", any_version, upstream = "meta/v1.PatchOptions")]
pub struct PatchOptions {
    #[k8s(tag = 1, atomic)] pub dry_run: Option<Vec<String>>,
    #[k8s(tag = 2)] pub force: Option<bool>,
    #[k8s(tag = 3, omit_zero)] pub field_manager: Option<String>,
    #[k8s(tag = 4, omit_zero)] pub field_validation: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#preconditions-v1-meta).
#[resource(upstream = "meta/v1.Preconditions")]
pub struct Preconditions {
    #[k8s(tag = 1)] pub uid: Option<String>,
    #[k8s(tag = 2)] pub resource_version: Option<String>,
}

/// A string of `meta.k8s.io/v1`, with its known values.
#[resource(open)]
pub enum ResourceVersionMatch {
    NotOlderThan,
    Exact,
}

/// A type of `meta.k8s.io/v1`.
#[resource(upstream = "meta/v1.RootPaths")]
pub struct RootPaths {
    #[k8s(tag = 1, required, atomic)] pub paths: Option<Vec<String>>,
}

/// A string of `meta.k8s.io/v1`, with its known values.
#[resource(open)]
pub enum RowConditionType {
    Completed,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#serveraddressbyclientcidr-v1-meta).
#[resource(upstream = "meta/v1.ServerAddressByClientCIDR")]
pub struct ServerAddressByClientCIDR {
    #[k8s(tag = 1, rename = "clientCIDR", required)] pub client_cidr: Option<String>,
    #[k8s(tag = 2, required)] pub server_address: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#shardinfo-v1-meta). Since Kubernetes 1.36.
#[resource(upstream = "meta/v1.ShardInfo")]
pub struct ShardInfo {
    #[k8s(tag = 1, required)] pub selector: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#status-v1-meta).
#[resource(api = "v1", any_version, upstream = "meta/v1.Status")]
pub struct Status {
    #[k8s(tag = 1)] pub metadata: ListMeta,
    #[k8s(tag = 2, omit_zero)] pub status: Option<String>,
    #[k8s(tag = 3, omit_zero)] pub message: Option<String>,
    #[k8s(tag = 4, omit_zero, value)] pub reason: Option<StatusReason>,
    #[k8s(tag = 5)] pub details: Option<Box<StatusDetails>>,
    #[k8s(tag = 6, omit_zero)] pub code: Option<i32>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#statuscause-v1-meta).
#[resource(upstream = "meta/v1.StatusCause")]
pub struct StatusCause {
    #[k8s(tag = 1, omit_zero, value)] pub reason: Option<CauseType>,
    #[k8s(tag = 2, omit_zero)] pub message: Option<String>,
    #[k8s(tag = 3, omit_zero)] pub field: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#statusdetails-v1-meta).
#[resource(upstream = "meta/v1.StatusDetails")]
pub struct StatusDetails {
    #[k8s(tag = 1, omit_zero)] pub name: Option<String>,
    #[k8s(tag = 2, omit_zero)] pub group: Option<String>,
    #[k8s(tag = 3, omit_zero)] pub kind: Option<String>,
    #[k8s(tag = 6, omit_zero)] pub uid: Option<String>,
    #[k8s(tag = 4, atomic)] pub causes: Option<Vec<StatusCause>>,
    #[k8s(tag = 5, omit_zero)] pub retry_after_seconds: Option<i32>,
}

/// A string of `meta.k8s.io/v1`, with its known values.
#[resource(open)]
pub enum StatusReason {
    #[k8s(rename = "")] Unspecified,
    Unauthorized,
    Forbidden,
    NotFound,
    AlreadyExists,
    Conflict,
    Gone,
    Invalid,
    ServerTimeout,
    StorageReadError,
    Timeout,
    TooManyRequests,
    BadRequest,
    MethodNotAllowed,
    NotAcceptable,
    RequestEntityTooLarge,
    UnsupportedMediaType,
    InternalError,
    Expired,
    ServiceUnavailable,
}

/// A type of `meta.k8s.io/v1`.
#[resource(api = "meta.k8s.io/v1", any_version, upstream = "meta/v1.Table")]
pub struct Table {
    pub metadata: ListMeta,
    #[k8s(required, atomic)] pub column_definitions: Option<Vec<TableColumnDefinition>>,
    #[k8s(required, atomic)] pub rows: Option<Vec<TableRow>>,
}

/// A type of `meta.k8s.io/v1`.
#[resource(upstream = "meta/v1.TableColumnDefinition")]
pub struct TableColumnDefinition {
    #[k8s(required)] pub name: Option<String>,
    #[k8s(required)] pub type_: Option<String>,
    #[k8s(required)] pub format: Option<String>,
    #[k8s(required)] pub description: Option<String>,
    #[k8s(required)] pub priority: Option<i32>,
}

/// A type of `meta.k8s.io/v1`.
#[resource(api = "meta.k8s.io/v1", any_version, upstream = "meta/v1.TableOptions")]
pub struct TableOptions {
    #[k8s(tag = 1, omit_zero, value)] pub include_object: Option<IncludeObjectPolicy>,
}

/// A type of `meta.k8s.io/v1`.
#[resource(upstream = "meta/v1.TableRow")]
pub struct TableRow {
    #[k8s(required, atomic)] pub cells: Option<Vec<Value>>,
    #[k8s(atomic)] pub conditions: Option<Vec<TableRowCondition>>,
    #[k8s(secret)] pub object: Option<RawJson>,
}

/// A type of `meta.k8s.io/v1`.
#[resource(upstream = "meta/v1.TableRowCondition")]
pub struct TableRowCondition {
    #[k8s(value, required)] pub type_: Option<RowConditionType>,
    #[k8s(value, required)] pub status: Option<ConditionStatus>,
    pub reason: Option<String>,
    pub message: Option<String>,
}

/// A type of `meta.k8s.io/v1`.
#[resource(api = "v1", any_version, upstream = "meta/v1.UpdateOptions")]
pub struct UpdateOptions {
    #[k8s(tag = 1, atomic)] pub dry_run: Option<Vec<String>>,
    #[k8s(tag = 2, omit_zero)] pub field_manager: Option<String>,
    #[k8s(tag = 3, omit_zero)] pub field_validation: Option<String>,
}

/// A type of `meta.k8s.io/v1`.
#[resource(upstream = "meta/v1.Info")]
pub struct VersionInfo {
    #[k8s(required)] pub major: Option<String>,
    #[k8s(required)] pub minor: Option<String>,
    pub emulation_major: Option<String>,
    pub emulation_minor: Option<String>,
    pub min_compatibility_major: Option<String>,
    pub min_compatibility_minor: Option<String>,
    #[k8s(required)] pub git_version: Option<String>,
    #[k8s(required)] pub git_commit: Option<String>,
    #[k8s(required)] pub git_tree_state: Option<String>,
    #[k8s(required)] pub build_date: Option<String>,
    #[k8s(required)] pub go_version: Option<String>,
    #[k8s(required)] pub compiler: Option<String>,
    #[k8s(required)] pub platform: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#watchevent-v1-meta).
#[resource(upstream = "meta/v1.WatchEvent")]
pub struct WatchEvent {
    #[k8s(tag = 1, required)] pub type_: Option<String>,
    #[k8s(tag = 2, omit_zero, secret, required)] pub object: Option<RawJson>,
}
