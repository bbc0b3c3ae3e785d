// `k8s-specs declare` writes this file from specs/model. Do not edit it.

use crate::{List, Time, resource};
use crate::meta::v1::ObjectMeta;

/// A string of `flowcontrol.apiserver.k8s.io/v1beta1`, with its known values.
#[resource(open)]
pub enum ConditionStatus {
    True,
    False,
    Unknown,
}

/// A type of `flowcontrol.apiserver.k8s.io/v1beta1`.
#[resource(upstream = "flowcontrol/v1beta1.ExemptPriorityLevelConfiguration")]
pub struct ExemptPriorityLevelConfiguration {
    #[k8s(tag = 1)] pub nominal_concurrency_shares: Option<i32>,
    #[k8s(tag = 2)] pub lendable_percent: Option<i32>,
}

/// A type of `flowcontrol.apiserver.k8s.io/v1beta1`.
#[resource(upstream = "flowcontrol/v1beta1.FlowDistinguisherMethod")]
pub struct FlowDistinguisherMethod {
    #[k8s(tag = 1, value, required)] pub type_: Option<FlowDistinguisherMethodType>,
}

/// A string of `flowcontrol.apiserver.k8s.io/v1beta1`, with its known values.
#[resource(open)]
pub enum FlowDistinguisherMethodType {
    ByUser,
    ByNamespace,
}

/// A type of `flowcontrol.apiserver.k8s.io/v1beta1`.
#[resource(api = "flowcontrol.apiserver.k8s.io/v1beta1", plural = "flowschemas", upstream = "flowcontrol/v1beta1.FlowSchema")]
pub struct FlowSchema {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2)] pub spec: Option<FlowSchemaSpec>,
    #[k8s(tag = 3)] pub status: Option<FlowSchemaStatus>,
}

/// A type of `flowcontrol.apiserver.k8s.io/v1beta1`.
#[resource(upstream = "flowcontrol/v1beta1.FlowSchemaCondition")]
pub struct FlowSchemaCondition {
    #[k8s(tag = 1, omit_zero, value, default = "")] pub type_: Option<FlowSchemaConditionType>,
    #[k8s(tag = 2, omit_zero, value)] pub status: Option<ConditionStatus>,
    #[k8s(tag = 3, omit_zero)] pub last_transition_time: Option<Time>,
    #[k8s(tag = 4, omit_zero)] pub reason: Option<String>,
    #[k8s(tag = 5, omit_zero)] pub message: Option<String>,
}

/// A string of `flowcontrol.apiserver.k8s.io/v1beta1`, with its known values.
#[resource(open)]
pub enum FlowSchemaConditionType {
    Dangling,
}

/// A list of [`FlowSchema`].
pub type FlowSchemaList = List<FlowSchema>;

/// A type of `flowcontrol.apiserver.k8s.io/v1beta1`.
#[resource(upstream = "flowcontrol/v1beta1.FlowSchemaSpec")]
pub struct FlowSchemaSpec {
    #[k8s(tag = 1, required)] pub priority_level_configuration: Option<PriorityLevelConfigurationReference>,
    #[k8s(tag = 2)] pub matching_precedence: Option<i32>,
    #[k8s(tag = 3)] pub distinguisher_method: Option<Box<FlowDistinguisherMethod>>,
    #[k8s(tag = 4, atomic)] pub rules: Option<Vec<PolicyRulesWithSubjects>>,
}

/// A type of `flowcontrol.apiserver.k8s.io/v1beta1`.
#[resource(upstream = "flowcontrol/v1beta1.FlowSchemaStatus")]
pub struct FlowSchemaStatus {
    #[k8s(tag = 1, list_keys(type_))] pub conditions: Option<Vec<FlowSchemaCondition>>,
}

/// A type of `flowcontrol.apiserver.k8s.io/v1beta1`.
#[resource(upstream = "flowcontrol/v1beta1.GroupSubject")]
pub struct GroupSubject {
    #[k8s(tag = 1, required)] pub name: Option<String>,
}

/// A type of `flowcontrol.apiserver.k8s.io/v1beta1`.
#[resource(upstream = "flowcontrol/v1beta1.LimitResponse")]
pub struct LimitResponse {
    #[k8s(tag = 1, value, required)] pub type_: Option<LimitResponseType>,
    #[k8s(tag = 2)] pub queuing: Option<Box<QueuingConfiguration>>,
}

/// A string of `flowcontrol.apiserver.k8s.io/v1beta1`, with its known values.
#[resource(open)]
pub enum LimitResponseType {
    Queue,
    Reject,
}

/// A type of `flowcontrol.apiserver.k8s.io/v1beta1`.
#[resource(upstream = "flowcontrol/v1beta1.LimitedPriorityLevelConfiguration")]
pub struct LimitedPriorityLevelConfiguration {
    #[k8s(tag = 1)] pub assured_concurrency_shares: Option<i32>,
    #[k8s(tag = 2)] pub limit_response: Option<LimitResponse>,
    #[k8s(tag = 3)] pub lendable_percent: Option<i32>,
    #[k8s(tag = 4)] pub borrowing_limit_percent: Option<i32>,
}

/// A type of `flowcontrol.apiserver.k8s.io/v1beta1`.
#[resource(upstream = "flowcontrol/v1beta1.NonResourcePolicyRule")]
pub struct NonResourcePolicyRule {
    #[k8s(tag = 1, required, set)] pub verbs: Option<Vec<String>>,
    #[k8s(tag = 6, rename = "nonResourceURLs", required, set)] pub non_resource_urls: Option<Vec<String>>,
}

/// A type of `flowcontrol.apiserver.k8s.io/v1beta1`.
#[resource(upstream = "flowcontrol/v1beta1.PolicyRulesWithSubjects")]
pub struct PolicyRulesWithSubjects {
    #[k8s(tag = 1, required, atomic)] pub subjects: Option<Vec<Subject>>,
    #[k8s(tag = 2, atomic)] pub resource_rules: Option<Vec<ResourcePolicyRule>>,
    #[k8s(tag = 3, atomic)] pub non_resource_rules: Option<Vec<NonResourcePolicyRule>>,
}

/// A type of `flowcontrol.apiserver.k8s.io/v1beta1`.
#[resource(api = "flowcontrol.apiserver.k8s.io/v1beta1", plural = "prioritylevelconfigurations", upstream = "flowcontrol/v1beta1.PriorityLevelConfiguration")]
pub struct PriorityLevelConfiguration {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2)] pub spec: Option<PriorityLevelConfigurationSpec>,
    #[k8s(tag = 3)] pub status: Option<PriorityLevelConfigurationStatus>,
}

/// A type of `flowcontrol.apiserver.k8s.io/v1beta1`.
#[resource(upstream = "flowcontrol/v1beta1.PriorityLevelConfigurationCondition")]
pub struct PriorityLevelConfigurationCondition {
    #[k8s(tag = 1, omit_zero, value, default = "")] pub type_: Option<PriorityLevelConfigurationConditionType>,
    #[k8s(tag = 2, omit_zero, value)] pub status: Option<ConditionStatus>,
    #[k8s(tag = 3, omit_zero)] pub last_transition_time: Option<Time>,
    #[k8s(tag = 4, omit_zero)] pub reason: Option<String>,
    #[k8s(tag = 5, omit_zero)] pub message: Option<String>,
}

/// A string of `flowcontrol.apiserver.k8s.io/v1beta1`, with its known values.
#[resource(open)]
pub enum PriorityLevelConfigurationConditionType {
    ConcurrencyShared,
}

/// A list of [`PriorityLevelConfiguration`].
pub type PriorityLevelConfigurationList = List<PriorityLevelConfiguration>;

/// A type of `flowcontrol.apiserver.k8s.io/v1beta1`.
#[resource(upstream = "flowcontrol/v1beta1.PriorityLevelConfigurationReference")]
pub struct PriorityLevelConfigurationReference {
    #[k8s(tag = 1, required)] pub name: Option<String>,
}

/// A type of `flowcontrol.apiserver.k8s.io/v1beta1`.
#[resource(upstream = "flowcontrol/v1beta1.PriorityLevelConfigurationSpec")]
pub struct PriorityLevelConfigurationSpec {
    #[k8s(tag = 1, value, required)] pub type_: Option<PriorityLevelEnablement>,
    #[k8s(tag = 2)] pub limited: Option<Box<LimitedPriorityLevelConfiguration>>,
    #[k8s(tag = 3)] pub exempt: Option<Box<ExemptPriorityLevelConfiguration>>,
}

/// A type of `flowcontrol.apiserver.k8s.io/v1beta1`.
#[resource(upstream = "flowcontrol/v1beta1.PriorityLevelConfigurationStatus")]
pub struct PriorityLevelConfigurationStatus {
    #[k8s(tag = 1, list_keys(type_))] pub conditions: Option<Vec<PriorityLevelConfigurationCondition>>,
}

/// A string of `flowcontrol.apiserver.k8s.io/v1beta1`, with its known values.
#[resource(open)]
pub enum PriorityLevelEnablement {
    Exempt,
    Limited,
}

/// A type of `flowcontrol.apiserver.k8s.io/v1beta1`.
#[resource(upstream = "flowcontrol/v1beta1.QueuingConfiguration")]
pub struct QueuingConfiguration {
    #[k8s(tag = 1)] pub queues: Option<i32>,
    #[k8s(tag = 2)] pub hand_size: Option<i32>,
    #[k8s(tag = 3)] pub queue_length_limit: Option<i32>,
}

/// A type of `flowcontrol.apiserver.k8s.io/v1beta1`.
#[resource(upstream = "flowcontrol/v1beta1.ResourcePolicyRule")]
pub struct ResourcePolicyRule {
    #[k8s(tag = 1, required, set)] pub verbs: Option<Vec<String>>,
    #[k8s(tag = 2, required, set)] pub api_groups: Option<Vec<String>>,
    #[k8s(tag = 3, required, set)] pub resources: Option<Vec<String>>,
    #[k8s(tag = 4, omit_zero)] pub cluster_scope: Option<bool>,
    #[k8s(tag = 5, set)] pub namespaces: Option<Vec<String>>,
}

/// A type of `flowcontrol.apiserver.k8s.io/v1beta1`.
#[resource(upstream = "flowcontrol/v1beta1.ServiceAccountSubject")]
pub struct ServiceAccountSubject {
    #[k8s(tag = 1, required)] pub namespace: Option<String>,
    #[k8s(tag = 2, required)] pub name: Option<String>,
}

/// A type of `flowcontrol.apiserver.k8s.io/v1beta1`.
#[resource(upstream = "flowcontrol/v1beta1.Subject")]
pub struct Subject {
    #[k8s(tag = 1, value, required)] pub kind: Option<SubjectKind>,
    #[k8s(tag = 2)] pub user: Option<Box<UserSubject>>,
    #[k8s(tag = 3)] pub group: Option<Box<GroupSubject>>,
    #[k8s(tag = 4)] pub service_account: Option<Box<ServiceAccountSubject>>,
}

/// A string of `flowcontrol.apiserver.k8s.io/v1beta1`, with its known values.
#[resource(open)]
pub enum SubjectKind {
    User,
    Group,
    ServiceAccount,
}

/// A type of `flowcontrol.apiserver.k8s.io/v1beta1`.
#[resource(upstream = "flowcontrol/v1beta1.UserSubject")]
pub struct UserSubject {
    #[k8s(tag = 1, required)] pub name: Option<String>,
}
