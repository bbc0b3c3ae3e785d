// `k8s-specs declare` writes this file from specs/model. Do not edit it.

use crate::{List, Time, resource};
use crate::meta::v1::ObjectMeta;

#[cfg(all(feature = "client", feature = "flowcontrol"))]
use crate::operation;
#[cfg(all(feature = "client", feature = "flowcontrol"))]
use crate::meta::v1::APIResourceList;

#[cfg(all(feature = "client", feature = "flowcontrol"))]
crate::handle!(FlowcontrolV1, "flowcontrol.apiserver.k8s.io/v1");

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

/// How a level without limits affects those that have them.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#exemptprioritylevelconfiguration-v1-flowcontrol-apiserver-k8s-io).
#[resource(upstream = "flowcontrol/v1.ExemptPriorityLevelConfiguration")]
pub struct ExemptPriorityLevelConfiguration {
    /// The share of the server's seats that is kept from the other levels. Unset means none.
    #[k8s(tag = 1)] pub nominal_concurrency_shares: Option<i32>,
    /// How much of that share they may borrow, from 0 to 100. Unset means none.
    #[k8s(tag = 2)] pub lendable_percent: Option<i32>,
}

/// How a FlowSchema's requests are split into flows, which take fair turns.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#flowdistinguishermethod-v1-flowcontrol-apiserver-k8s-io).
#[resource(upstream = "flowcontrol/v1.FlowDistinguisherMethod")]
pub struct FlowDistinguisherMethod {
    /// What tells one flow from another.
    #[k8s(tag = 1, value, required)] pub type_: Option<FlowDistinguisherMethodType>,
}

/// What tells one flow of requests from another.
#[resource(open)]
pub enum FlowDistinguisherMethodType {
    /// Who sent them.
    ByUser,
    /// The namespace that they act in.
    ByNamespace,
}

/// Assigns some of the API server's requests to a priority level.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#flowschema-v1-flowcontrol-apiserver-k8s-io).
#[resource(api = "flowcontrol.apiserver.k8s.io/v1", plural = "flowschemas", status, handle = FlowcontrolV1, feature = "flowcontrol", upstream = "flowcontrol/v1.FlowSchema")]
pub struct FlowSchema {
    /// Its name, labels, version and the rest of what every object has.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// What is asked for.
    #[k8s(tag = 2)] pub spec: Option<FlowSchemaSpec>,
    /// What the cluster reports back.
    #[k8s(tag = 3)] pub status: Option<FlowSchemaStatus>,
}

/// One observation about a FlowSchema.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#flowschemacondition-v1-flowcontrol-apiserver-k8s-io).
#[resource(upstream = "flowcontrol/v1.FlowSchemaCondition")]
pub struct FlowSchemaCondition {
    /// What it is about.
    #[k8s(tag = 1, omit_zero, value, default = "")] pub type_: Option<FlowSchemaConditionType>,
    /// Whether it holds.
    #[k8s(tag = 2, omit_zero, value)] pub status: Option<ConditionStatus>,
    /// When `status` last changed.
    #[k8s(tag = 3, omit_zero)] pub last_transition_time: Option<Time>,
    /// One word in CamelCase for why it has this status, for programs.
    #[k8s(tag = 4, omit_zero)] pub reason: Option<String>,
    /// Why it has this status, for people.
    #[k8s(tag = 5, omit_zero)] pub message: Option<String>,
}

/// What a FlowSchema's condition is about.
#[resource(open)]
pub enum FlowSchemaConditionType {
    /// Its priority level does not exist.
    Dangling,
}

/// A list of [`FlowSchema`].
pub type FlowSchemaList = List<FlowSchema>;

/// The requests that a FlowSchema matches, and where they go.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#flowschemaspec-v1-flowcontrol-apiserver-k8s-io).
#[resource(upstream = "flowcontrol/v1.FlowSchemaSpec")]
pub struct FlowSchemaSpec {
    /// The level that serves them. While it does not exist, the schema is ignored.
    #[k8s(tag = 1, required)] pub priority_level_configuration: Option<PriorityLevelConfigurationReference>,
    /// Of the schemas that match a request, the lowest wins. It goes from 1 to 10000. Defaults to `1000`.
    #[k8s(tag = 2)] pub matching_precedence: Option<i32>,
    /// How to split the requests into flows. Unset makes them one flow.
    #[k8s(tag = 3)] pub distinguisher_method: Option<Box<FlowDistinguisherMethod>>,
    /// A request matches if any of these does.
    #[k8s(tag = 4, atomic)] pub rules: Option<Vec<PolicyRulesWithSubjects>>,
}

/// Whether a FlowSchema is usable.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#flowschemastatus-v1-flowcontrol-apiserver-k8s-io).
#[resource(upstream = "flowcontrol/v1.FlowSchemaStatus")]
pub struct FlowSchemaStatus {
    /// Whether its priority level is missing.
    #[k8s(tag = 1, list_keys(type_))] pub conditions: Option<Vec<FlowSchemaCondition>>,
}

/// Matches requests by a group of their sender.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#groupsubject-v1-flowcontrol-apiserver-k8s-io).
#[resource(upstream = "flowcontrol/v1.GroupSubject")]
pub struct GroupSubject {
    /// The group, or `*` for all.
    #[k8s(tag = 1, required)] pub name: Option<String>,
}

/// What a priority level does with a request when it has no free seat.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#limitresponse-v1-flowcontrol-apiserver-k8s-io).
#[resource(upstream = "flowcontrol/v1.LimitResponse")]
pub struct LimitResponse {
    /// Whether the request waits.
    #[k8s(tag = 1, value, required)] pub type_: Option<LimitResponseType>,
    /// The queues' sizes. Only the type `Queue` may have it.
    #[k8s(tag = 2)] pub queuing: Option<Box<QueuingConfiguration>>,
}

/// What becomes of a request that cannot run yet.
#[resource(open)]
pub enum LimitResponseType {
    /// It waits, if there is room.
    Queue,
    /// It gets a 429.
    Reject,
}

/// How many requests a priority level may run at once, counted in seats.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#limitedprioritylevelconfiguration-v1-flowcontrol-apiserver-k8s-io).
#[resource(upstream = "flowcontrol/v1.LimitedPriorityLevelConfiguration")]
pub struct LimitedPriorityLevelConfiguration {
    /// Its share of the server's seats, relative to the other levels'. Defaults to `30`.
    #[k8s(tag = 1)] pub nominal_concurrency_shares: Option<i32>,
    /// What to do with requests beyond that.
    #[k8s(tag = 2)] pub limit_response: Option<LimitResponse>,
    /// How much of its share other levels may borrow while it is idle, from 0 to 100. Defaults to `0`.
    #[k8s(tag = 3)] pub lendable_percent: Option<i32>,
    /// How much it may borrow, as a percentage of its own seats. Unset means no limit.
    #[k8s(tag = 4)] pub borrowing_limit_percent: Option<i32>,
}

/// Matches requests for paths that are no resource.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#nonresourcepolicyrule-v1-flowcontrol-apiserver-k8s-io).
#[resource(upstream = "flowcontrol/v1.NonResourcePolicyRule")]
pub struct NonResourcePolicyRule {
    /// HTTP methods in lower case, or `*` alone for all.
    #[k8s(tag = 1, required, set)] pub verbs: Option<Vec<String>>,
    /// Paths such as `/healthz` or `/healthz/*`, or `*` alone for all.
    #[k8s(tag = 6, rename = "nonResourceURLs", required, set)] pub non_resource_urls: Option<Vec<String>>,
}

/// Matches a request if one of the subjects sent it, and one of the rules fits it.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#policyruleswithsubjects-v1-flowcontrol-apiserver-k8s-io).
#[resource(upstream = "flowcontrol/v1.PolicyRulesWithSubjects")]
pub struct PolicyRulesWithSubjects {
    /// The senders, at least one.
    #[k8s(tag = 1, required, atomic)] pub subjects: Option<Vec<Subject>>,
    /// Rules for requests on resources. Give at least one of these or of `non_resource_rules`.
    #[k8s(tag = 2, atomic)] pub resource_rules: Option<Vec<ResourcePolicyRule>>,
    /// Rules for requests on other paths.
    #[k8s(tag = 3, atomic)] pub non_resource_rules: Option<Vec<NonResourcePolicyRule>>,
}

/// A share of the API server's capacity, to which FlowSchemas assign requests.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#prioritylevelconfiguration-v1-flowcontrol-apiserver-k8s-io).
#[resource(api = "flowcontrol.apiserver.k8s.io/v1", plural = "prioritylevelconfigurations", status, handle = FlowcontrolV1, feature = "flowcontrol", upstream = "flowcontrol/v1.PriorityLevelConfiguration")]
pub struct PriorityLevelConfiguration {
    /// Its name, labels, version and the rest of what every object has.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// What is asked for.
    #[k8s(tag = 2)] pub spec: Option<PriorityLevelConfigurationSpec>,
    /// What the cluster reports back.
    #[k8s(tag = 3)] pub status: Option<PriorityLevelConfigurationStatus>,
}

/// One observation about a priority level.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#prioritylevelconfigurationcondition-v1-flowcontrol-apiserver-k8s-io).
#[resource(upstream = "flowcontrol/v1.PriorityLevelConfigurationCondition")]
pub struct PriorityLevelConfigurationCondition {
    /// What it is about.
    #[k8s(tag = 1, omit_zero, value, default = "")] pub type_: Option<PriorityLevelConfigurationConditionType>,
    /// Whether it holds.
    #[k8s(tag = 2, omit_zero, value)] pub status: Option<ConditionStatus>,
    /// When `status` last changed.
    #[k8s(tag = 3, omit_zero)] pub last_transition_time: Option<Time>,
    /// One word in CamelCase for why it has this status, for programs.
    #[k8s(tag = 4, omit_zero)] pub reason: Option<String>,
    /// Why it has this status, for people.
    #[k8s(tag = 5, omit_zero)] pub message: Option<String>,
}

/// What a priority level's condition is about.
#[resource(open)]
pub enum PriorityLevelConfigurationConditionType {
    /// Reserved for whether the level has been given its share of seats.
    ConcurrencyShared,
}

/// A list of [`PriorityLevelConfiguration`].
pub type PriorityLevelConfigurationList = List<PriorityLevelConfiguration>;

/// Refers to a priority level.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#prioritylevelconfigurationreference-v1-flowcontrol-apiserver-k8s-io).
#[resource(upstream = "flowcontrol/v1.PriorityLevelConfigurationReference")]
pub struct PriorityLevelConfigurationReference {
    /// The PriorityLevelConfiguration's name.
    #[k8s(tag = 1, required)] pub name: Option<String>,
}

/// Whether and how a priority level is limited.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#prioritylevelconfigurationspec-v1-flowcontrol-apiserver-k8s-io).
#[resource(upstream = "flowcontrol/v1.PriorityLevelConfigurationSpec")]
pub struct PriorityLevelConfigurationSpec {
    /// Whether it has limits.
    #[k8s(tag = 1, value, required)] pub type_: Option<PriorityLevelEnablement>,
    /// The limits. Set it if and only if `type_` is `Limited`.
    #[k8s(tag = 2)] pub limited: Option<Box<LimitedPriorityLevelConfiguration>>,
    /// Settings that only an `Exempt` level may have.
    #[k8s(tag = 3)] pub exempt: Option<Box<ExemptPriorityLevelConfiguration>>,
}

/// What is known of a priority level.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#prioritylevelconfigurationstatus-v1-flowcontrol-apiserver-k8s-io).
#[resource(upstream = "flowcontrol/v1.PriorityLevelConfigurationStatus")]
pub struct PriorityLevelConfigurationStatus {
    /// Observations about it.
    #[k8s(tag = 1, list_keys(type_))] pub conditions: Option<Vec<PriorityLevelConfigurationCondition>>,
}

/// Whether a priority level has limits.
#[resource(open)]
pub enum PriorityLevelEnablement {
    /// Its requests always run at once.
    Exempt,
    /// Its requests need a free seat.
    Limited,
}

/// The queues of a priority level, in each API server.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#queuingconfiguration-v1-flowcontrol-apiserver-k8s-io).
#[resource(upstream = "flowcontrol/v1.QueuingConfiguration")]
pub struct QueuingConfiguration {
    /// How many there are. With one, flows are not kept apart. Defaults to `64`.
    #[k8s(tag = 1)] pub queues: Option<i32>,
    /// How many of them each flow may use, taking the shortest. Defaults to `8`.
    #[k8s(tag = 2)] pub hand_size: Option<i32>,
    /// How many requests may wait in each before more are refused. Defaults to `50`.
    #[k8s(tag = 3)] pub queue_length_limit: Option<i32>,
}

/// Matches requests for resources.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#resourcepolicyrule-v1-flowcontrol-apiserver-k8s-io).
#[resource(upstream = "flowcontrol/v1.ResourcePolicyRule")]
pub struct ResourcePolicyRule {
    /// Such as `get` and `list`, or `*` alone for all.
    #[k8s(tag = 1, required, set)] pub verbs: Option<Vec<String>>,
    /// The groups, or `*` alone for all.
    #[k8s(tag = 2, required, set)] pub api_groups: Option<Vec<String>>,
    /// Plurals, or subresources such as `nodes/status`, or `*` alone for all.
    #[k8s(tag = 3, required, set)] pub resources: Option<Vec<String>>,
    /// Whether to match requests that name no namespace, such as a list across all of them.
    #[k8s(tag = 4, omit_zero)] pub cluster_scope: Option<bool>,
    /// Matches requests in these namespaces. `*` is any namespace, but not the absence of one.
    #[k8s(tag = 5, set)] pub namespaces: Option<Vec<String>>,
}

/// Matches the requests of ServiceAccounts.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#serviceaccountsubject-v1-flowcontrol-apiserver-k8s-io).
#[resource(upstream = "flowcontrol/v1.ServiceAccountSubject")]
pub struct ServiceAccountSubject {
    /// Their namespace.
    #[k8s(tag = 1, required)] pub namespace: Option<String>,
    /// One account, or `*` for all in the namespace.
    #[k8s(tag = 2, required)] pub name: Option<String>,
}

/// Matches requests by who sent them.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#subject-v1-flowcontrol-apiserver-k8s-io).
#[resource(upstream = "flowcontrol/v1.Subject")]
pub struct Subject {
    /// Which one of the other fields is set.
    #[k8s(tag = 1, value, required)] pub kind: Option<SubjectKind>,
    /// By user name.
    #[k8s(tag = 2)] pub user: Option<Box<UserSubject>>,
    /// By group.
    #[k8s(tag = 3)] pub group: Option<Box<GroupSubject>>,
    /// By ServiceAccount.
    #[k8s(tag = 4)] pub service_account: Option<Box<ServiceAccountSubject>>,
}

/// What a subject names.
#[resource(open)]
pub enum SubjectKind {
    /// A user.
    User,
    /// A group of users.
    Group,
    /// A ServiceAccount.
    ServiceAccount,
}

/// Matches requests by their sender's name.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#usersubject-v1-flowcontrol-apiserver-k8s-io).
#[resource(upstream = "flowcontrol/v1.UserSubject")]
pub struct UserSubject {
    /// The user, or `*` for all.
    #[k8s(tag = 1, required)] pub name: Option<String>,
}

#[cfg(all(feature = "client", feature = "flowcontrol"))]
#[operation]
impl FlowcontrolV1 {
    /// Lists the resources of this group version, with their verbs.
    #[operation(GET, "/apis/flowcontrol.apiserver.k8s.io/v1/", id = "getFlowcontrolApiserverV1APIResources", upstream)]
    pub fn get_api_resources(&self) -> APIResourceList;
}
