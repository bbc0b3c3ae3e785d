// `k8s-specs declare` writes this file from specs/model. Do not edit it.

use crate::{Map, RawJson, Time, resource};
use crate::json::Value;

/// One API group, and its versions.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#apigroup-v1-meta).
#[resource(api = "v1", any_version, upstream = "meta/v1.APIGroup")]
pub struct APIGroup {
    /// Such as `apps`.
    #[k8s(tag = 1, required)] pub name: Option<String>,
    /// The versions that are served.
    #[k8s(tag = 2, required, atomic)] pub versions: Option<Vec<GroupVersionForDiscovery>>,
    /// The one to use if you have no other reason to choose.
    #[k8s(tag = 3)] pub preferred_version: Option<GroupVersionForDiscovery>,
    /// The best address of the server for clients in each network. It is often absent.
    #[k8s(tag = 4, rename = "serverAddressByClientCIDRs", atomic)] pub server_address_by_client_cidrs: Option<Vec<ServerAddressByClientCIDR>>,
}

/// The answer of `/apis`.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#apigrouplist-v1-meta).
#[resource(api = "v1", any_version, upstream = "meta/v1.APIGroupList")]
pub struct APIGroupList {
    /// Every group but the core one.
    #[k8s(tag = 1, required, atomic)] pub groups: Option<Vec<APIGroup>>,
}

/// One resource or subresource, as discovery reports it.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#apiresource-v1-meta).
#[resource(upstream = "meta/v1.APIResource")]
pub struct APIResource {
    /// The plural that stands in URLs, such as `pods`, or a subresource such as `pods/log`.
    #[k8s(tag = 1, required)] pub name: Option<String>,
    /// The singular, such as `pod`.
    #[k8s(tag = 6, required)] pub singular_name: Option<String>,
    /// Whether its objects live in namespaces.
    #[k8s(tag = 2, required)] pub namespaced: Option<bool>,
    /// The group of `kind`, if it is not that of the list, as for a `scale` subresource.
    #[k8s(tag = 8, omit_zero)] pub group: Option<String>,
    /// The version of `kind`, if it is not that of the list.
    #[k8s(tag = 9, omit_zero)] pub version: Option<String>,
    /// The kind of its objects, such as `Pod`.
    #[k8s(tag = 3, required)] pub kind: Option<String>,
    /// What can be done with it, such as `get` and `watch`.
    #[k8s(tag = 4, wrapped, required)] pub verbs: Option<Vec<String>>,
    /// Abbreviations for command lines, such as `deploy`.
    #[k8s(tag = 5, atomic)] pub short_names: Option<Vec<String>>,
    /// Names that stand for several resources at once, such as `all`.
    #[k8s(tag = 7, atomic)] pub categories: Option<Vec<String>>,
    /// Changes when the version in which objects are stored does. Compare it only for equality.
    #[k8s(tag = 10, omit_zero)] pub storage_version_hash: Option<String>,
}

/// The resources of one group version.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#apiresourcelist-v1-meta).
#[resource(api = "v1", any_version, upstream = "meta/v1.APIResourceList")]
pub struct APIResourceList {
    /// Such as `apps/v1`.
    #[k8s(tag = 1, required)] pub group_version: Option<String>,
    /// Its resources and their subresources.
    #[k8s(tag = 2, required, atomic)] pub resources: Option<Vec<APIResource>>,
}

/// The answer of `/api`, which lists the core group's versions.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#apiversions-v1-meta).
#[resource(api = "v1", any_version, upstream = "meta/v1.APIVersions")]
pub struct APIVersions {
    /// The versions that are served.
    #[k8s(tag = 1, required, atomic)] pub versions: Option<Vec<String>>,
    /// The best address of the server for clients in each network. It is often absent.
    #[k8s(tag = 2, rename = "serverAddressByClientCIDRs", required, atomic)] pub server_address_by_client_cidrs: Option<Vec<ServerAddressByClientCIDR>>,
}

/// One sort of fault in a refused request.
#[resource(open)]
pub enum CauseType {
    /// A value refers to something that does not exist.
    FieldValueNotFound,
    /// Something is missing.
    FieldValueRequired,
    /// A value occurs twice.
    FieldValueDuplicate,
    /// A value is malformed or out of range.
    FieldValueInvalid,
    /// A value is not among the allowed ones.
    FieldValueNotSupported,
    /// A value is well formed, but not allowed here.
    FieldValueForbidden,
    /// A value is over its limit of length.
    FieldValueTooLong,
    /// A list or map has too many entries.
    FieldValueTooMany,
    /// The server failed, through no fault of the request.
    InternalError,
    /// A value has the wrong JSON type.
    FieldValueTypeInvalid,
    /// The answer was not what the API gives, and may have come from a proxy.
    UnexpectedServerResponse,
    /// An apply would change a field that another manager owns.
    FieldManagerConflict,
    /// The server has not yet seen the version that was asked for.
    ResourceVersionTooLarge,
}

/// One observation about an object. A list has at most one of each type.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#condition-v1-meta).
#[resource(upstream = "meta/v1.Condition")]
pub struct Condition {
    /// What it is about.
    #[k8s(tag = 1, required)] pub type_: Option<String>,
    /// Whether it holds.
    #[k8s(tag = 2, value, required)] pub status: Option<ConditionStatus>,
    /// The `metadata.generation` that it describes. If the object's is higher, it may be out of date.
    #[k8s(tag = 3, omit_zero)] pub observed_generation: Option<i64>,
    /// When `status` last changed.
    #[k8s(tag = 4, omit_zero, required)] pub last_transition_time: Option<Time>,
    /// One word in CamelCase for why it has this status, for programs.
    #[k8s(tag = 5, required)] pub reason: Option<String>,
    /// Why it has this status, for people.
    #[k8s(tag = 6, required)] pub message: Option<String>,
}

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

/// The query of a create.
#[resource(api = "v1", any_version, upstream = "meta/v1.CreateOptions")]
pub struct CreateOptions {
    /// With `All`, the request is checked and answered as usual, but nothing is stored.
    #[k8s(tag = 1, atomic)] pub dry_run: Option<Vec<String>>,
    /// The name under which `managed_fields` records this write, in up to 128 bytes.
    #[k8s(tag = 3, omit_zero)] pub field_manager: Option<String>,
    /// What to do about unknown and repeated fields: `Ignore`, `Warn` or `Strict`. Unset means `Warn`.
    #[k8s(tag = 4, omit_zero)] pub field_validation: Option<String>,
}

/// The settings of a delete.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#deleteoptions-v1-meta).
#[resource(api = "v1", any_version, upstream = "meta/v1.DeleteOptions")]
pub struct DeleteOptions {
    /// How long the object gets to stop, where 0 removes it without waiting. Unset means its own period, and most kinds have none.
    #[k8s(tag = 1)] pub grace_period_seconds: Option<i64>,
    /// Deletes only if these hold, and otherwise gives a 409.
    #[k8s(tag = 2)] pub preconditions: Option<Box<Preconditions>>,
    /// Deprecated. Use `propagation_policy`, and never both.
    #[k8s(tag = 3)] pub orphan_dependents: Option<bool>,
    /// What becomes of the objects that it owns. Unset leaves it to the object's finalizers and its kind.
    #[k8s(tag = 4, value)] pub propagation_policy: Option<DeletionPropagation>,
    /// With `All`, the request is checked and answered as usual, but nothing is stored.
    #[k8s(tag = 5, atomic)] pub dry_run: Option<Vec<String>>,
    /// Removes an object that the server can no longer decode or decrypt, skipping its finalizers. A last resort.
    #[k8s(tag = 6)] pub ignore_store_read_error_with_cluster_breaking_potential: Option<bool>,
}

/// What becomes of the objects that a deleted one owns.
#[resource(open)]
pub enum DeletionPropagation {
    /// They stay, and lose their reference to it.
    Orphan,
    /// It goes first, and they are deleted afterwards.
    Background,
    /// They are deleted first, and it stays until those with `block_owner_deletion` are gone.
    Foreground,
}

/// How a field is tested.
#[resource(open)]
pub enum FieldSelectorOperator {
    /// It has one of the values.
    In,
    /// It has none of the values, or is absent.
    NotIn,
    /// It is there, with any value.
    Exists,
    /// It is absent.
    DoesNotExist,
}

/// One test of a field.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#fieldselectorrequirement-v1-meta).
#[resource(upstream = "meta/v1.FieldSelectorRequirement")]
pub struct FieldSelectorRequirement {
    /// The field's path, such as `spec.nodeName`.
    #[k8s(tag = 1, required)] pub key: Option<String>,
    /// The test to make.
    #[k8s(tag = 2, value, required)] pub operator: Option<FieldSelectorOperator>,
    /// At least one for `In` and `NotIn`, and otherwise none.
    #[k8s(tag = 3, atomic)] pub values: Option<Vec<String>>,
}

/// The query of a get.
#[resource(api = "v1", any_version, upstream = "meta/v1.GetOptions")]
pub struct GetOptions {
    /// Accepts a cached copy that is at least this new, where `0` accepts any. Unset reads the newest.
    #[k8s(tag = 1, omit_zero)] pub resource_version: Option<String>,
}

/// A kind, in any version.
#[resource(upstream = "meta/v1.GroupKind")]
pub struct GroupKind {
    /// The API group, which is empty for the core group.
    #[k8s(tag = 1, required)] pub group: Option<String>,
    /// Such as `Deployment`.
    #[k8s(tag = 2, required)] pub kind: Option<String>,
}

/// A resource, in any version.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#groupresource-v1-meta).
#[resource(upstream = "meta/v1.GroupResource")]
pub struct GroupResource {
    /// The API group, which is empty for the core group.
    #[k8s(tag = 1, required)] pub group: Option<String>,
    /// The plural, such as `deployments`.
    #[k8s(tag = 2, required)] pub resource: Option<String>,
}

/// One version of a group.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#groupversionfordiscovery-v1-meta).
#[resource(upstream = "meta/v1.GroupVersionForDiscovery")]
pub struct GroupVersionForDiscovery {
    /// The group with the version, such as `apps/v1`.
    #[k8s(tag = 1, required)] pub group_version: Option<String>,
    /// The version alone, such as `v1`.
    #[k8s(tag = 2, required)] pub version: Option<String>,
}

/// A kind in one version.
#[resource(upstream = "meta/v1.GroupVersionKind")]
pub struct GroupVersionKind {
    /// The API group, which is empty for the core group.
    #[k8s(tag = 1, required)] pub group: Option<String>,
    /// Such as `v1`.
    #[k8s(tag = 2, required)] pub version: Option<String>,
    /// Such as `Deployment`.
    #[k8s(tag = 3, required)] pub kind: Option<String>,
}

/// A resource in one version.
#[resource(upstream = "meta/v1.GroupVersionResource")]
pub struct GroupVersionResource {
    /// The API group, which is empty for the core group.
    #[k8s(tag = 1, required)] pub group: Option<String>,
    /// Such as `v1`.
    #[k8s(tag = 2, required)] pub version: Option<String>,
    /// The plural, such as `deployments`.
    #[k8s(tag = 3, required)] pub resource: Option<String>,
}

/// How much of each object a table's rows carry.
#[resource(open)]
pub enum IncludeObjectPolicy {
    /// Nothing.
    None,
    /// Its metadata.
    Metadata,
    /// All of it.
    Object,
}

/// Picks objects whose labels pass all its tests. An empty selector picks all, and an absent one usually none.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#labelselector-v1-meta).
#[resource(atomic, upstream = "meta/v1.LabelSelector")]
pub struct LabelSelector {
    /// Labels that must have exactly these values.
    #[k8s(tag = 1)] pub match_labels: Option<Map<String>>,
    /// Further tests, such as for one of several values.
    #[k8s(tag = 2, atomic)] pub match_expressions: Option<Vec<LabelSelectorRequirement>>,
}

/// How a label is tested.
#[resource(open)]
pub enum LabelSelectorOperator {
    /// It has one of the values.
    In,
    /// It has none of the values, or is absent.
    NotIn,
    /// It is there, with any value.
    Exists,
    /// It is absent.
    DoesNotExist,
}

/// One test of a label.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#labelselectorrequirement-v1-meta).
#[resource(upstream = "meta/v1.LabelSelectorRequirement")]
pub struct LabelSelectorRequirement {
    /// The label's name.
    #[k8s(tag = 1, required)] pub key: Option<String>,
    /// The test to make.
    #[k8s(tag = 2, value, required)] pub operator: Option<LabelSelectorOperator>,
    /// At least one for `In` and `NotIn`, and otherwise none.
    #[k8s(tag = 3, atomic)] pub values: Option<Vec<String>>,
}

/// The metadata of a list.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#listmeta-v1-meta).
#[resource(upstream = "meta/v1.ListMeta")]
pub struct ListMeta {
    /// No longer set.
    #[k8s(tag = 1, omit_zero)] pub self_link: Option<String>,
    /// The moment that the list shows. Watch from it to miss nothing.
    #[k8s(tag = 2, omit_zero)] pub resource_version: Option<String>,
    /// Set if there are more pages. Send it to get the next, before it expires in a few minutes.
    #[k8s(tag = 3, omit_zero)] pub continue_: Option<String>,
    /// About how many objects the later pages have. It is unset if the list has a selector.
    #[k8s(tag = 4)] pub remaining_item_count: Option<i64>,
    /// Set if the server has listed only one shard.
    #[k8s(tag = 5, since = "1.36", gate = "ShardedListAndWatch")] pub shard_info: Option<Box<ShardInfo>>,
}

/// The query of a list or a watch.
#[resource(api = "v1", any_version, upstream = "meta/v1.ListOptions")]
pub struct ListOptions {
    /// Only objects with matching labels, as in `app=web,tier!=db`.
    #[k8s(tag = 1, omit_zero)] pub label_selector: Option<String>,
    /// Only objects with matching fields, as in `metadata.name=web`. Each kind supports just a few.
    #[k8s(tag = 2, omit_zero)] pub field_selector: Option<String>,
    /// Streams changes in place of a list.
    #[k8s(tag = 3, omit_zero)] pub watch: Option<bool>,
    /// Lets a watch send events that only advance the version, so that it can resume from later.
    #[k8s(tag = 9, omit_zero)] pub allow_watch_bookmarks: Option<bool>,
    /// For a watch, the version after which to start. For a list, a bound that `resource_version_match` explains.
    #[k8s(tag = 4, omit_zero)] pub resource_version: Option<String>,
    /// Whether a list must be at exactly `resource_version`, or may be newer.
    #[k8s(tag = 10, omit_zero, value)] pub resource_version_match: Option<ResourceVersionMatch>,
    /// The server ends the call after this long, however busy it is.
    #[k8s(tag = 5)] pub timeout_seconds: Option<i64>,
    /// The most objects in one page. Only the answer's `continue_` says whether more follow.
    #[k8s(tag = 7, omit_zero)] pub limit: Option<i64>,
    /// The token from the previous page. Keep the rest of the query the same.
    #[k8s(tag = 8, omit_zero)] pub continue_: Option<String>,
    /// Starts a watch with an event for each existing object, and then a bookmark.
    #[k8s(tag = 11)] pub send_initial_events: Option<bool>,
    /// Only objects whose hash is in some ranges, written with `shardRange(..)`.
    #[k8s(tag = 15, omit_zero, since = "1.36", gate = "ShardedListAndWatch")] pub shard_selector: Option<String>,
}

/// The fields that one manager owns, for server-side apply.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#managedfieldsentry-v1-meta).
#[resource(upstream = "meta/v1.ManagedFieldsEntry")]
pub struct ManagedFieldsEntry {
    /// The writer's name, such as `kubectl`.
    #[k8s(tag = 1, omit_zero)] pub manager: Option<String>,
    /// How it came to own them: by an apply, or by another write.
    #[k8s(tag = 2, omit_zero, value)] pub operation: Option<ManagedFieldsOperationType>,
    /// The version in which the fields are named.
    #[k8s(tag = 3, omit_zero)] pub api_version: Option<String>,
    /// When this manager last changed any of them.
    #[k8s(tag = 4)] pub time: Option<Time>,
    /// The format of the set, which is always `FieldsV1`.
    #[k8s(tag = 6, omit_zero)] pub fields_type: Option<String>,
    /// The set, as a tree of keys such as `f:spec`.
    #[k8s(tag = 7)] pub fields_v1: Option<RawJson>,
    /// The subresource that was written, such as `status`. Each has its own entry.
    #[k8s(tag = 8, omit_zero)] pub subresource: Option<String>,
}

/// How a manager wrote its fields.
#[resource(open)]
pub enum ManagedFieldsOperationType {
    /// By server-side apply.
    Apply,
    /// By a create, a replace or any other patch.
    Update,
}

/// What every stored object has.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#objectmeta-v1-meta).
#[resource(upstream = "meta/v1.ObjectMeta")]
pub struct ObjectMeta {
    /// Unique among the objects of its resource in its namespace. It cannot change.
    #[k8s(tag = 1, omit_zero)] pub name: Option<String>,
    /// On a create without `name`, the server makes one from this and a random ending.
    #[k8s(tag = 2, omit_zero)] pub generate_name: Option<String>,
    /// The namespace that it lives in, unless it is cluster-scoped. It cannot change.
    #[k8s(tag = 3, omit_zero)] pub namespace: Option<String>,
    /// No longer set.
    #[k8s(tag = 4, omit_zero)] pub self_link: Option<String>,
    /// Tells it from every other object, even one that had the same name. The server sets it.
    #[k8s(tag = 5, omit_zero)] pub uid: Option<String>,
    /// Changes with every stored change. A write that carries an old one is refused with a conflict.
    #[k8s(tag = 6, omit_zero)] pub resource_version: Option<String>,
    /// Rises when what is asked for changes, such as the spec. The server sets it, but not for every kind.
    #[k8s(tag = 7, omit_zero)] pub generation: Option<i64>,
    /// When the server created it.
    #[k8s(tag = 8, omit_zero)] pub creation_timestamp: Option<Time>,
    /// Set by the server once it is being deleted, to the end of its grace period. Finalizers can keep it past that time.
    #[k8s(tag = 9)] pub deletion_timestamp: Option<Time>,
    /// The grace period of the deletion that is under way.
    #[k8s(tag = 10)] pub deletion_grace_period_seconds: Option<i64>,
    /// Short values by which selectors find it, of up to 63 characters each.
    #[k8s(tag = 11)] pub labels: Option<Map<String>>,
    /// Free-form values for tools, up to 256 KiB in all. Selectors cannot test them.
    #[k8s(tag = 12)] pub annotations: Option<Map<String>>,
    /// Its owners. It is deleted once all of them are gone.
    #[k8s(tag = 13, list_keys(uid))] pub owner_references: Option<Vec<OwnerReference>>,
    /// Names of clean-ups that must finish before it can go. Once it is being deleted, none can be added.
    #[k8s(tag = 14, set)] pub finalizers: Option<Vec<String>>,
    /// Who owns which fields, for server-side apply. The server keeps it.
    #[k8s(tag = 17, atomic)] pub managed_fields: Option<Vec<ManagedFieldsEntry>>,
}

/// An object's owner, which is in the same namespace or cluster-scoped.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#ownerreference-v1-meta).
#[resource(atomic, upstream = "meta/v1.OwnerReference")]
pub struct OwnerReference {
    /// The owner's group and version, such as `apps/v1`.
    #[k8s(tag = 5, required)] pub api_version: Option<String>,
    /// The owner's kind.
    #[k8s(tag = 1, required)] pub kind: Option<String>,
    /// The owner's name.
    #[k8s(tag = 3, required)] pub name: Option<String>,
    /// The owner's uid. A new object with the same name is not the owner.
    #[k8s(tag = 4, required)] pub uid: Option<String>,
    /// Whether this owner manages the object. At most one may.
    #[k8s(tag = 6)] pub controller: Option<bool>,
    /// Makes a foreground deletion of the owner wait for this object.
    #[k8s(tag = 7)] pub block_owner_deletion: Option<bool>,
}

/// Only the metadata of an object of any kind.
#[resource(api = "meta.k8s.io/v1", any_version, upstream = "meta/v1.PartialObjectMetadata")]
pub struct PartialObjectMetadata {
    /// Its name, labels, version and the rest of what every object has.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
}

/// The query of a patch.
#[resource(api = "v1", any_version, upstream = "meta/v1.PatchOptions")]
pub struct PatchOptions {
    /// With `All`, the request is checked and answered as usual, but nothing is stored.
    #[k8s(tag = 1, atomic)] pub dry_run: Option<Vec<String>>,
    /// Has an apply take over the fields that others own, in place of a conflict. Other patches cannot have it.
    #[k8s(tag = 2)] pub force: Option<bool>,
    /// The name under which `managed_fields` records this write, in up to 128 bytes. An apply must have it.
    #[k8s(tag = 3, omit_zero)] pub field_manager: Option<String>,
    /// What to do about unknown and repeated fields: `Ignore`, `Warn` or `Strict`. Unset means `Warn`.
    #[k8s(tag = 4, omit_zero)] pub field_validation: Option<String>,
}

/// What must hold for a delete to go ahead.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#preconditions-v1-meta).
#[resource(upstream = "meta/v1.Preconditions")]
pub struct Preconditions {
    /// The object must have this uid.
    #[k8s(tag = 1)] pub uid: Option<String>,
    /// The object must be at this version.
    #[k8s(tag = 2)] pub resource_version: Option<String>,
}

/// How a list's version relates to the one that was asked for.
#[resource(open)]
pub enum ResourceVersionMatch {
    /// It is that one, or newer.
    NotOlderThan,
    /// It is that one. If that is too old, the answer is a 410.
    Exact,
}

/// The answer of `/`.
#[resource(upstream = "meta/v1.RootPaths")]
pub struct RootPaths {
    /// The paths that the server has, such as `/apis` and `/healthz`.
    #[k8s(tag = 1, required, atomic)] pub paths: Option<Vec<String>>,
}

/// What a table row's condition is about.
#[resource(open)]
pub enum RowConditionType {
    /// Its object has finished, so the row may be shown dimmed.
    Completed,
}

/// The server's best address for clients in one network.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#serveraddressbyclientcidr-v1-meta).
#[resource(upstream = "meta/v1.ServerAddressByClientCIDR")]
pub struct ServerAddressByClientCIDR {
    /// The network.
    #[k8s(tag = 1, rename = "clientCIDR", required)] pub client_cidr: Option<String>,
    /// A host name or an IP address, perhaps with a port.
    #[k8s(tag = 2, required)] pub server_address: Option<String>,
}

/// Says that a list holds only one shard.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#shardinfo-v1-meta). Since Kubernetes 1.36.
#[resource(upstream = "meta/v1.ShardInfo")]
pub struct ShardInfo {
    /// The request's shard selector, which the server has applied.
    #[k8s(tag = 1, required)] pub selector: Option<String>,
}

/// The server's answer when it has no object to give, as for every error.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#status-v1-meta).
#[resource(api = "v1", any_version, upstream = "meta/v1.Status")]
pub struct Status {
    /// Usually empty. When a list's token has expired, it may hold one with which to go on.
    #[k8s(tag = 1)] pub metadata: ListMeta,
    /// `Success` or `Failure`.
    #[k8s(tag = 2, omit_zero)] pub status: Option<String>,
    /// What happened, for people.
    #[k8s(tag = 3, omit_zero)] pub message: Option<String>,
    /// What went wrong, for programs. It says more than `code`.
    #[k8s(tag = 4, omit_zero, value)] pub reason: Option<StatusReason>,
    /// The object and the fields concerned, if the server gives them.
    #[k8s(tag = 5)] pub details: Option<Box<StatusDetails>>,
    /// The HTTP status that goes with it.
    #[k8s(tag = 6, omit_zero)] pub code: Option<i32>,
}

/// One of the faults for which a request was refused.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#statuscause-v1-meta).
#[resource(upstream = "meta/v1.StatusCause")]
pub struct StatusCause {
    /// What sort of fault it is.
    #[k8s(tag = 1, omit_zero, value)] pub reason: Option<CauseType>,
    /// The same for people.
    #[k8s(tag = 2, omit_zero)] pub message: Option<String>,
    /// Where it is, by wire names, such as `spec.containers[0].image`.
    #[k8s(tag = 3, omit_zero)] pub field: Option<String>,
}

/// What a Status is about.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#statusdetails-v1-meta).
#[resource(upstream = "meta/v1.StatusDetails")]
pub struct StatusDetails {
    /// The object's name.
    #[k8s(tag = 1, omit_zero)] pub name: Option<String>,
    /// The object's API group.
    #[k8s(tag = 2, omit_zero)] pub group: Option<String>,
    /// The object's kind, or often its resource, such as `pods`.
    #[k8s(tag = 3, omit_zero)] pub kind: Option<String>,
    /// The object's uid.
    #[k8s(tag = 6, omit_zero)] pub uid: Option<String>,
    /// The single faults, such as each invalid field.
    #[k8s(tag = 4, atomic)] pub causes: Option<Vec<StatusCause>>,
    /// How long to wait before trying again.
    #[k8s(tag = 5, omit_zero)] pub retry_after_seconds: Option<i32>,
}

/// Why a request failed.
#[resource(open)]
pub enum StatusReason {
    /// The server gave no reason.
    #[k8s(rename = "")] Unspecified,
    /// 401: the credentials are missing or not accepted.
    Unauthorized,
    /// 403: the user may not do this, or admission refused it.
    Forbidden,
    /// 404: there is no such object or resource.
    NotFound,
    /// 409: the name is taken.
    AlreadyExists,
    /// 409: the object has changed since it was read, or another manager owns a field.
    Conflict,
    /// 410: what was asked for is no longer there.
    Gone,
    /// 422: the object failed validation, and the causes name the fields.
    Invalid,
    /// 500: the server could not finish in time, and a retry may work.
    ServerTimeout,
    /// 500: stored objects could not be read or decoded.
    StorageReadError,
    /// 504: the request's time ran out, though it may still take effect.
    Timeout,
    /// 429: wait, and try again.
    TooManyRequests,
    /// 400: the request itself makes no sense.
    BadRequest,
    /// 405: the resource does not have this verb.
    MethodNotAllowed,
    /// 406: the server has none of the formats that were asked for.
    NotAcceptable,
    /// 413: the body is too large.
    RequestEntityTooLarge,
    /// 415: the server cannot read the body's format.
    UnsupportedMediaType,
    /// 500: the server failed, and the request may or may not have taken effect.
    InternalError,
    /// 410: the version or page token is too old, so list again.
    Expired,
    /// 503: whatever serves this is down for now.
    ServiceUnavailable,
}

/// Objects as rows and columns, as `kubectl get` shows them.
#[resource(api = "meta.k8s.io/v1", any_version, upstream = "meta/v1.Table")]
pub struct Table {
    /// The version and the page token, as in a list.
    pub metadata: ListMeta,
    /// One for each cell of a row.
    #[k8s(required, atomic)] pub column_definitions: Option<Vec<TableColumnDefinition>>,
    /// The rows, usually one for each object.
    #[k8s(required, atomic)] pub rows: Option<Vec<TableRow>>,
}

/// One column of a table.
#[resource(upstream = "meta/v1.TableColumnDefinition")]
pub struct TableColumnDefinition {
    /// The heading.
    #[k8s(required)] pub name: Option<String>,
    /// The cells' OpenAPI type, such as `string` or `integer`.
    #[k8s(required)] pub type_: Option<String>,
    /// A hint for display. `name` marks the column that names the object.
    #[k8s(required)] pub format: Option<String>,
    /// What the column shows, for people.
    #[k8s(required)] pub description: Option<String>,
    /// Above 0, kubectl shows the column only with `-o wide`.
    #[k8s(required)] pub priority: Option<i32>,
}

/// The query of a request for a table.
#[resource(api = "meta.k8s.io/v1", any_version, upstream = "meta/v1.TableOptions")]
pub struct TableOptions {
    /// How much of each object to send with its row. Unset means its metadata.
    #[k8s(tag = 1, omit_zero, value)] pub include_object: Option<IncludeObjectPolicy>,
}

/// One row of a table.
#[resource(upstream = "meta/v1.TableRow")]
pub struct TableRow {
    /// One value for each column.
    #[k8s(required, atomic)] pub cells: Option<Vec<Value>>,
    /// Hints for showing the row.
    #[k8s(atomic)] pub conditions: Option<Vec<TableRowCondition>>,
    /// The object, its metadata or nothing, as `include_object` asked.
    #[k8s(secret)] pub object: Option<RawJson>,
}

/// A hint for showing a table's row.
#[resource(upstream = "meta/v1.TableRowCondition")]
pub struct TableRowCondition {
    /// What it is about.
    #[k8s(value, required)] pub type_: Option<RowConditionType>,
    /// Whether it holds.
    #[k8s(value, required)] pub status: Option<ConditionStatus>,
    /// One word in CamelCase for why it has this status, for programs.
    pub reason: Option<String>,
    /// Why it has this status, for people.
    pub message: Option<String>,
}

/// The query of a replace.
#[resource(api = "v1", any_version, upstream = "meta/v1.UpdateOptions")]
pub struct UpdateOptions {
    /// With `All`, the request is checked and answered as usual, but nothing is stored.
    #[k8s(tag = 1, atomic)] pub dry_run: Option<Vec<String>>,
    /// The name under which `managed_fields` records this write, in up to 128 bytes.
    #[k8s(tag = 2, omit_zero)] pub field_manager: Option<String>,
    /// What to do about unknown and repeated fields: `Ignore`, `Warn` or `Strict`. Unset means `Warn`.
    #[k8s(tag = 3, omit_zero)] pub field_validation: Option<String>,
}

/// The answer of `/version`.
#[resource(upstream = "meta/v1.Info")]
pub struct VersionInfo {
    /// The binary's major version, which is `1`.
    #[k8s(required)] pub major: Option<String>,
    /// The binary's minor version, such as `34`. Some providers add a `+`.
    #[k8s(required)] pub minor: Option<String>,
    /// The major version that the server behaves as.
    pub emulation_major: Option<String>,
    /// The minor version that the server behaves as, which may be older than the binary's.
    pub emulation_minor: Option<String>,
    /// The major part of the oldest version that the server stays compatible with.
    pub min_compatibility_major: Option<String>,
    /// The minor part of the oldest version that the server stays compatible with.
    pub min_compatibility_minor: Option<String>,
    /// The whole version, such as `v1.34.1`.
    #[k8s(required)] pub git_version: Option<String>,
    /// The commit that it was built from.
    #[k8s(required)] pub git_commit: Option<String>,
    /// Whether that checkout was `clean` or `dirty`.
    #[k8s(required)] pub git_tree_state: Option<String>,
    /// When it was built.
    #[k8s(required)] pub build_date: Option<String>,
    /// The Go release that built it.
    #[k8s(required)] pub go_version: Option<String>,
    /// The Go compiler that built it, usually `gc`.
    #[k8s(required)] pub compiler: Option<String>,
    /// Such as `linux/amd64`.
    #[k8s(required)] pub platform: Option<String>,
}

/// One event of a watch, with its object not yet decoded.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#watchevent-v1-meta).
#[resource(upstream = "meta/v1.WatchEvent")]
pub struct WatchEvent {
    /// `ADDED`, `MODIFIED`, `DELETED`, `BOOKMARK` or `ERROR`.
    #[k8s(tag = 1, required)] pub type_: Option<String>,
    /// The object after the change, or its last state if it was deleted. An error carries a Status.
    #[k8s(tag = 2, omit_zero, secret, required)] pub object: Option<RawJson>,
}
