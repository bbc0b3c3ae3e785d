// `k8s-specs declare` writes this file from specs/model. Do not edit it.

use crate::{ByteString, List, resource};
use crate::meta::v1::{Condition, LabelSelector, ObjectMeta, StatusReason};

#[cfg(all(feature = "client", feature = "admissionregistration"))]
use crate::operation;
#[cfg(all(feature = "client", feature = "admissionregistration"))]
use crate::meta::v1::APIResourceList;

#[cfg(all(feature = "client", feature = "admissionregistration"))]
crate::handle!(AdmissionregistrationV1, "admissionregistration.k8s.io/v1");

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#applyconfiguration-v1-admissionregistration-k8s-io). Since Kubernetes 1.36.
#[resource(upstream = "admissionregistration/v1.ApplyConfiguration")]
pub struct ApplyConfiguration {
    #[k8s(tag = 1, omit_zero)] pub expression: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#auditannotation-v1-admissionregistration-k8s-io).
#[resource(upstream = "admissionregistration/v1.AuditAnnotation")]
pub struct AuditAnnotation {
    #[k8s(tag = 1, required)] pub key: Option<String>,
    #[k8s(tag = 2, required)] pub value_expression: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#expressionwarning-v1-admissionregistration-k8s-io).
#[resource(upstream = "admissionregistration/v1.ExpressionWarning")]
pub struct ExpressionWarning {
    #[k8s(tag = 2, required)] pub field_ref: Option<String>,
    #[k8s(tag = 3, required)] pub warning: Option<String>,
}

/// A string of `admissionregistration.k8s.io/v1`, with its known values.
#[resource(open)]
pub enum FailurePolicyType {
    Ignore,
    Fail,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#jsonpatch-v1-admissionregistration-k8s-io). Since Kubernetes 1.36.
#[resource(upstream = "admissionregistration/v1.JSONPatch")]
pub struct JSONPatch {
    #[k8s(tag = 1, omit_zero)] pub expression: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#matchcondition-v1-admissionregistration-k8s-io).
#[resource(upstream = "admissionregistration/v1.MatchCondition")]
pub struct MatchCondition {
    #[k8s(tag = 1, required)] pub name: Option<String>,
    #[k8s(tag = 2, required)] pub expression: Option<String>,
}

/// A string of `admissionregistration.k8s.io/v1`, with its known values.
#[resource(open)]
pub enum MatchPolicyType {
    Exact,
    Equivalent,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#matchresources-v1-admissionregistration-k8s-io).
#[resource(atomic, upstream = "admissionregistration/v1.MatchResources")]
pub struct MatchResources {
    #[k8s(tag = 1)] pub namespace_selector: Option<Box<LabelSelector>>,
    #[k8s(tag = 2)] pub object_selector: Option<Box<LabelSelector>>,
    #[k8s(tag = 3, atomic)] pub resource_rules: Option<Vec<NamedRuleWithOperations>>,
    #[k8s(tag = 4, atomic)] pub exclude_resource_rules: Option<Vec<NamedRuleWithOperations>>,
    #[k8s(tag = 7, value)] pub match_policy: Option<MatchPolicyType>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#mutatingadmissionpolicy-v1-admissionregistration-k8s-io). Since Kubernetes 1.36.
#[resource(api = "admissionregistration.k8s.io/v1", plural = "mutatingadmissionpolicies", handle = AdmissionregistrationV1, feature = "admissionregistration", upstream = "admissionregistration/v1.MutatingAdmissionPolicy")]
pub struct MutatingAdmissionPolicy {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2)] pub spec: Option<MutatingAdmissionPolicySpec>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#mutatingadmissionpolicybinding-v1-admissionregistration-k8s-io). Since Kubernetes 1.36.
#[resource(api = "admissionregistration.k8s.io/v1", plural = "mutatingadmissionpolicybindings", handle = AdmissionregistrationV1, feature = "admissionregistration", upstream = "admissionregistration/v1.MutatingAdmissionPolicyBinding")]
pub struct MutatingAdmissionPolicyBinding {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2)] pub spec: Option<MutatingAdmissionPolicyBindingSpec>,
}

/// A list of [`MutatingAdmissionPolicyBinding`]. Since Kubernetes 1.36.
pub type MutatingAdmissionPolicyBindingList = List<MutatingAdmissionPolicyBinding>;

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#mutatingadmissionpolicybindingspec-v1-admissionregistration-k8s-io). Since Kubernetes 1.36.
#[resource(upstream = "admissionregistration/v1.MutatingAdmissionPolicyBindingSpec")]
pub struct MutatingAdmissionPolicyBindingSpec {
    #[k8s(tag = 1, omit_zero)] pub policy_name: Option<String>,
    #[k8s(tag = 2)] pub param_ref: Option<Box<ParamRef>>,
    #[k8s(tag = 3)] pub match_resources: Option<Box<MatchResources>>,
}

/// A list of [`MutatingAdmissionPolicy`]. Since Kubernetes 1.36.
pub type MutatingAdmissionPolicyList = List<MutatingAdmissionPolicy>;

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#mutatingadmissionpolicyspec-v1-admissionregistration-k8s-io). Since Kubernetes 1.36.
#[resource(upstream = "admissionregistration/v1.MutatingAdmissionPolicySpec")]
pub struct MutatingAdmissionPolicySpec {
    #[k8s(tag = 1)] pub param_kind: Option<Box<ParamKind>>,
    #[k8s(tag = 2)] pub match_constraints: Option<Box<MatchResources>>,
    #[k8s(tag = 3, atomic)] pub variables: Option<Vec<Variable>>,
    #[k8s(tag = 4, atomic)] pub mutations: Option<Vec<Mutation>>,
    #[k8s(tag = 5, value)] pub failure_policy: Option<FailurePolicyType>,
    #[k8s(tag = 6, list_keys(name))] pub match_conditions: Option<Vec<MatchCondition>>,
    #[k8s(tag = 7, omit_zero, value)] pub reinvocation_policy: Option<ReinvocationPolicyType>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#mutatingwebhook-v1-admissionregistration-k8s-io).
#[resource(upstream = "admissionregistration/v1.MutatingWebhook")]
pub struct MutatingWebhook {
    #[k8s(tag = 1, required)] pub name: Option<String>,
    #[k8s(tag = 2, required)] pub client_config: Option<WebhookClientConfig>,
    #[k8s(tag = 3, atomic)] pub rules: Option<Vec<RuleWithOperations>>,
    #[k8s(tag = 4, value)] pub failure_policy: Option<FailurePolicyType>,
    #[k8s(tag = 9, value)] pub match_policy: Option<MatchPolicyType>,
    #[k8s(tag = 5)] pub namespace_selector: Option<Box<LabelSelector>>,
    #[k8s(tag = 11)] pub object_selector: Option<Box<LabelSelector>>,
    #[k8s(tag = 6, value, required)] pub side_effects: Option<SideEffectClass>,
    #[k8s(tag = 7)] pub timeout_seconds: Option<i32>,
    #[k8s(tag = 8, required, atomic)] pub admission_review_versions: Option<Vec<String>>,
    #[k8s(tag = 10, value)] pub reinvocation_policy: Option<ReinvocationPolicyType>,
    #[k8s(tag = 12, list_keys(name))] pub match_conditions: Option<Vec<MatchCondition>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#mutatingwebhookconfiguration-v1-admissionregistration-k8s-io).
#[resource(api = "admissionregistration.k8s.io/v1", plural = "mutatingwebhookconfigurations", handle = AdmissionregistrationV1, feature = "admissionregistration", upstream = "admissionregistration/v1.MutatingWebhookConfiguration")]
pub struct MutatingWebhookConfiguration {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2, list_keys(name))] pub webhooks: Option<Vec<MutatingWebhook>>,
}

/// A list of [`MutatingWebhookConfiguration`].
pub type MutatingWebhookConfigurationList = List<MutatingWebhookConfiguration>;

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#mutation-v1-admissionregistration-k8s-io). Since Kubernetes 1.36.
#[resource(upstream = "admissionregistration/v1.Mutation")]
pub struct Mutation {
    #[k8s(tag = 2, value, required)] pub patch_type: Option<PatchType>,
    #[k8s(tag = 3)] pub apply_configuration: Option<Box<ApplyConfiguration>>,
    #[k8s(tag = 4)] pub json_patch: Option<Box<JSONPatch>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#namedrulewithoperations-v1-admissionregistration-k8s-io).
#[resource(atomic, upstream = "admissionregistration/v1.NamedRuleWithOperations")]
pub struct NamedRuleWithOperations {
    #[k8s(tag = 1, atomic)] pub resource_names: Option<Vec<String>>,
    #[k8s(tag = (2, 1), atomic)] pub operations: Option<Vec<OperationType>>,
    #[k8s(tag = (2, 2, 1), atomic)] pub api_groups: Option<Vec<String>>,
    #[k8s(tag = (2, 2, 2), atomic)] pub api_versions: Option<Vec<String>>,
    #[k8s(tag = (2, 2, 3), atomic)] pub resources: Option<Vec<String>>,
    #[k8s(tag = (2, 2, 4), value)] pub scope: Option<ScopeType>,
}

/// A string of `admissionregistration.k8s.io/v1`, with its known values.
#[resource(open)]
pub enum OperationType {
    #[k8s(rename = "*")] All,
    #[k8s(rename = "CREATE")] Create,
    #[k8s(rename = "UPDATE")] Update,
    #[k8s(rename = "DELETE")] Delete,
    #[k8s(rename = "CONNECT")] Connect,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#paramkind-v1-admissionregistration-k8s-io).
#[resource(atomic, upstream = "admissionregistration/v1.ParamKind")]
pub struct ParamKind {
    #[k8s(tag = 1, omit_zero)] pub api_version: Option<String>,
    #[k8s(tag = 2, omit_zero)] pub kind: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#paramref-v1-admissionregistration-k8s-io).
#[resource(atomic, upstream = "admissionregistration/v1.ParamRef")]
pub struct ParamRef {
    #[k8s(tag = 1, omit_zero)] pub name: Option<String>,
    #[k8s(tag = 2, omit_zero)] pub namespace: Option<String>,
    #[k8s(tag = 3)] pub selector: Option<Box<LabelSelector>>,
    #[k8s(tag = 4, value)] pub parameter_not_found_action: Option<ParameterNotFoundActionType>,
}

/// A string of `admissionregistration.k8s.io/v1`, with its known values.
#[resource(open)]
pub enum ParameterNotFoundActionType {
    Allow,
    Deny,
}

/// A string of `admissionregistration.k8s.io/v1`, with its known values. Since Kubernetes 1.36.
#[resource(open)]
pub enum PatchType {
    ApplyConfiguration,
    #[k8s(rename = "JSONPatch")] JsonPatch,
}

/// A string of `admissionregistration.k8s.io/v1`, with its known values.
#[resource(open)]
pub enum ReinvocationPolicyType {
    Never,
    IfNeeded,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#rulewithoperations-v1-admissionregistration-k8s-io).
#[resource(upstream = "admissionregistration/v1.RuleWithOperations")]
pub struct RuleWithOperations {
    #[k8s(tag = 1, atomic)] pub operations: Option<Vec<OperationType>>,
    #[k8s(tag = (2, 1), atomic)] pub api_groups: Option<Vec<String>>,
    #[k8s(tag = (2, 2), atomic)] pub api_versions: Option<Vec<String>>,
    #[k8s(tag = (2, 3), atomic)] pub resources: Option<Vec<String>>,
    #[k8s(tag = (2, 4), value)] pub scope: Option<ScopeType>,
}

/// A string of `admissionregistration.k8s.io/v1`, with its known values.
#[resource(open)]
pub enum ScopeType {
    Cluster,
    Namespaced,
    #[k8s(rename = "*")] All,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#servicereference-v1-admissionregistration-k8s-io).
#[resource(upstream = "admissionregistration/v1.ServiceReference")]
pub struct ServiceReference {
    #[k8s(tag = 1, required)] pub namespace: Option<String>,
    #[k8s(tag = 2, required)] pub name: Option<String>,
    #[k8s(tag = 3)] pub path: Option<String>,
    #[k8s(tag = 4)] pub port: Option<i32>,
}

/// A string of `admissionregistration.k8s.io/v1`, with its known values.
#[resource(open)]
pub enum SideEffectClass {
    Unknown,
    None,
    Some,
    NoneOnDryRun,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#typechecking-v1-admissionregistration-k8s-io).
#[resource(upstream = "admissionregistration/v1.TypeChecking")]
pub struct TypeChecking {
    #[k8s(tag = 1, atomic)] pub expression_warnings: Option<Vec<ExpressionWarning>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#validatingadmissionpolicy-v1-admissionregistration-k8s-io).
#[resource(api = "admissionregistration.k8s.io/v1", plural = "validatingadmissionpolicies", status, handle = AdmissionregistrationV1, feature = "admissionregistration", upstream = "admissionregistration/v1.ValidatingAdmissionPolicy")]
pub struct ValidatingAdmissionPolicy {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2)] pub spec: Option<ValidatingAdmissionPolicySpec>,
    #[k8s(tag = 3)] pub status: Option<ValidatingAdmissionPolicyStatus>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#validatingadmissionpolicybinding-v1-admissionregistration-k8s-io).
#[resource(api = "admissionregistration.k8s.io/v1", plural = "validatingadmissionpolicybindings", handle = AdmissionregistrationV1, feature = "admissionregistration", upstream = "admissionregistration/v1.ValidatingAdmissionPolicyBinding")]
pub struct ValidatingAdmissionPolicyBinding {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2, required)] pub spec: Option<ValidatingAdmissionPolicyBindingSpec>,
}

/// A list of [`ValidatingAdmissionPolicyBinding`].
pub type ValidatingAdmissionPolicyBindingList = List<ValidatingAdmissionPolicyBinding>;

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#validatingadmissionpolicybindingspec-v1-admissionregistration-k8s-io).
#[resource(upstream = "admissionregistration/v1.ValidatingAdmissionPolicyBindingSpec")]
pub struct ValidatingAdmissionPolicyBindingSpec {
    #[k8s(tag = 1, omit_zero, required)] pub policy_name: Option<String>,
    #[k8s(tag = 2)] pub param_ref: Option<Box<ParamRef>>,
    #[k8s(tag = 3)] pub match_resources: Option<Box<MatchResources>>,
    #[k8s(tag = 4, required, set)] pub validation_actions: Option<Vec<ValidationAction>>,
}

/// A list of [`ValidatingAdmissionPolicy`].
pub type ValidatingAdmissionPolicyList = List<ValidatingAdmissionPolicy>;

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#validatingadmissionpolicyspec-v1-admissionregistration-k8s-io).
#[resource(upstream = "admissionregistration/v1.ValidatingAdmissionPolicySpec")]
pub struct ValidatingAdmissionPolicySpec {
    #[k8s(tag = 1)] pub param_kind: Option<Box<ParamKind>>,
    #[k8s(tag = 2)] pub match_constraints: Option<Box<MatchResources>>,
    #[k8s(tag = 3, atomic)] pub validations: Option<Vec<Validation>>,
    #[k8s(tag = 4, value)] pub failure_policy: Option<FailurePolicyType>,
    #[k8s(tag = 5, atomic)] pub audit_annotations: Option<Vec<AuditAnnotation>>,
    #[k8s(tag = 6, list_keys(name))] pub match_conditions: Option<Vec<MatchCondition>>,
    #[k8s(tag = 7, list_keys(name))] pub variables: Option<Vec<Variable>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#validatingadmissionpolicystatus-v1-admissionregistration-k8s-io).
#[resource(upstream = "admissionregistration/v1.ValidatingAdmissionPolicyStatus")]
pub struct ValidatingAdmissionPolicyStatus {
    #[k8s(tag = 1, omit_zero)] pub observed_generation: Option<i64>,
    #[k8s(tag = 2)] pub type_checking: Option<Box<TypeChecking>>,
    #[k8s(tag = 3, list_keys(type_))] pub conditions: Option<Vec<Condition>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#validatingwebhook-v1-admissionregistration-k8s-io).
#[resource(upstream = "admissionregistration/v1.ValidatingWebhook")]
pub struct ValidatingWebhook {
    #[k8s(tag = 1, required)] pub name: Option<String>,
    #[k8s(tag = 2, required)] pub client_config: Option<WebhookClientConfig>,
    #[k8s(tag = 3, atomic)] pub rules: Option<Vec<RuleWithOperations>>,
    #[k8s(tag = 4, value)] pub failure_policy: Option<FailurePolicyType>,
    #[k8s(tag = 9, value)] pub match_policy: Option<MatchPolicyType>,
    #[k8s(tag = 5)] pub namespace_selector: Option<Box<LabelSelector>>,
    #[k8s(tag = 10)] pub object_selector: Option<Box<LabelSelector>>,
    #[k8s(tag = 6, value, required)] pub side_effects: Option<SideEffectClass>,
    #[k8s(tag = 7)] pub timeout_seconds: Option<i32>,
    #[k8s(tag = 8, required, atomic)] pub admission_review_versions: Option<Vec<String>>,
    #[k8s(tag = 11, list_keys(name))] pub match_conditions: Option<Vec<MatchCondition>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#validatingwebhookconfiguration-v1-admissionregistration-k8s-io).
#[resource(api = "admissionregistration.k8s.io/v1", plural = "validatingwebhookconfigurations", handle = AdmissionregistrationV1, feature = "admissionregistration", upstream = "admissionregistration/v1.ValidatingWebhookConfiguration")]
pub struct ValidatingWebhookConfiguration {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2, list_keys(name))] pub webhooks: Option<Vec<ValidatingWebhook>>,
}

/// A list of [`ValidatingWebhookConfiguration`].
pub type ValidatingWebhookConfigurationList = List<ValidatingWebhookConfiguration>;

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#validation-v1-admissionregistration-k8s-io).
#[resource(upstream = "admissionregistration/v1.Validation")]
pub struct Validation {
    #[k8s(tag = 1, required)] pub expression: Option<String>,
    #[k8s(tag = 2, omit_zero)] pub message: Option<String>,
    #[k8s(tag = 3, value)] pub reason: Option<StatusReason>,
    #[k8s(tag = 4, omit_zero)] pub message_expression: Option<String>,
}

/// A string of `admissionregistration.k8s.io/v1`, with its known values.
#[resource(open)]
pub enum ValidationAction {
    Deny,
    Warn,
    Audit,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#variable-v1-admissionregistration-k8s-io).
#[resource(atomic, upstream = "admissionregistration/v1.Variable")]
pub struct Variable {
    #[k8s(tag = 1, required)] pub name: Option<String>,
    #[k8s(tag = 2, required)] pub expression: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#webhookclientconfig-v1-admissionregistration-k8s-io).
#[resource(upstream = "admissionregistration/v1.WebhookClientConfig")]
pub struct WebhookClientConfig {
    #[k8s(tag = 3)] pub url: Option<String>,
    #[k8s(tag = 1)] pub service: Option<Box<ServiceReference>>,
    #[k8s(tag = 2)] pub ca_bundle: Option<ByteString>,
}

#[cfg(all(feature = "client", feature = "admissionregistration"))]
#[operation]
impl AdmissionregistrationV1 {
    #[operation(GET, "/apis/admissionregistration.k8s.io/v1/", id = "getAdmissionregistrationV1APIResources", upstream)]
    pub fn get_api_resources(&self) -> APIResourceList;
}
