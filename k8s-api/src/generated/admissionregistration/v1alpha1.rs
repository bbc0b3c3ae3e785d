// `k8s-specs declare` writes this file from specs/model. Do not edit it.

use crate::{List, resource};
use crate::admissionregistration::v1::{OperationType, ReinvocationPolicyType, ScopeType};
use crate::meta::v1::{Condition, LabelSelector, ObjectMeta, StatusReason};

#[cfg(all(feature = "client", feature = "admissionregistration"))]
use crate::operation;
#[cfg(all(feature = "client", feature = "admissionregistration"))]
use crate::meta::v1::APIResourceList;

#[cfg(all(feature = "client", feature = "admissionregistration"))]
crate::handle!(AdmissionregistrationV1alpha1, "admissionregistration.k8s.io/v1alpha1");

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#applyconfiguration-v1alpha1-admissionregistration-k8s-io).
#[resource(upstream = "admissionregistration/v1alpha1.ApplyConfiguration")]
pub struct ApplyConfiguration {
    #[k8s(tag = 1, omit_zero)] pub expression: Option<String>,
}

/// A type of `admissionregistration.k8s.io/v1alpha1`.
#[resource(upstream = "admissionregistration/v1alpha1.AuditAnnotation")]
pub struct AuditAnnotation {
    #[k8s(tag = 1, required)] pub key: Option<String>,
    #[k8s(tag = 2, required)] pub value_expression: Option<String>,
}

/// A type of `admissionregistration.k8s.io/v1alpha1`.
#[resource(upstream = "admissionregistration/v1alpha1.ExpressionWarning")]
pub struct ExpressionWarning {
    #[k8s(tag = 2, required)] pub field_ref: Option<String>,
    #[k8s(tag = 3, required)] pub warning: Option<String>,
}

/// A string of `admissionregistration.k8s.io/v1alpha1`, with its known values.
#[resource(open)]
pub enum FailurePolicyType {
    Ignore,
    Fail,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#jsonpatch-v1alpha1-admissionregistration-k8s-io).
#[resource(upstream = "admissionregistration/v1alpha1.JSONPatch")]
pub struct JSONPatch {
    #[k8s(tag = 1, omit_zero)] pub expression: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#matchcondition-v1alpha1-admissionregistration-k8s-io).
#[resource(upstream = "admissionregistration/v1alpha1.MatchCondition")]
pub struct MatchCondition {
    #[k8s(tag = 1, required)] pub name: Option<String>,
    #[k8s(tag = 2, required)] pub expression: Option<String>,
}

/// A string of `admissionregistration.k8s.io/v1alpha1`, with its known values.
#[resource(open)]
pub enum MatchPolicyType {
    Exact,
    Equivalent,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#matchresources-v1alpha1-admissionregistration-k8s-io).
#[resource(atomic, upstream = "admissionregistration/v1alpha1.MatchResources")]
pub struct MatchResources {
    #[k8s(tag = 1)] pub namespace_selector: Option<Box<LabelSelector>>,
    #[k8s(tag = 2)] pub object_selector: Option<Box<LabelSelector>>,
    #[k8s(tag = 3, atomic)] pub resource_rules: Option<Vec<NamedRuleWithOperations>>,
    #[k8s(tag = 4, atomic)] pub exclude_resource_rules: Option<Vec<NamedRuleWithOperations>>,
    #[k8s(tag = 7, value)] pub match_policy: Option<MatchPolicyType>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#mutatingadmissionpolicy-v1alpha1-admissionregistration-k8s-io).
#[resource(api = "admissionregistration.k8s.io/v1alpha1", plural = "mutatingadmissionpolicies", handle = AdmissionregistrationV1alpha1, feature = "admissionregistration", upstream = "admissionregistration/v1alpha1.MutatingAdmissionPolicy")]
pub struct MutatingAdmissionPolicy {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2)] pub spec: Option<MutatingAdmissionPolicySpec>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#mutatingadmissionpolicybinding-v1alpha1-admissionregistration-k8s-io).
#[resource(api = "admissionregistration.k8s.io/v1alpha1", plural = "mutatingadmissionpolicybindings", handle = AdmissionregistrationV1alpha1, feature = "admissionregistration", upstream = "admissionregistration/v1alpha1.MutatingAdmissionPolicyBinding")]
pub struct MutatingAdmissionPolicyBinding {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2)] pub spec: Option<MutatingAdmissionPolicyBindingSpec>,
}

/// A list of [`MutatingAdmissionPolicyBinding`].
pub type MutatingAdmissionPolicyBindingList = List<MutatingAdmissionPolicyBinding>;

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#mutatingadmissionpolicybindingspec-v1alpha1-admissionregistration-k8s-io).
#[resource(upstream = "admissionregistration/v1alpha1.MutatingAdmissionPolicyBindingSpec")]
pub struct MutatingAdmissionPolicyBindingSpec {
    #[k8s(tag = 1, omit_zero)] pub policy_name: Option<String>,
    #[k8s(tag = 2)] pub param_ref: Option<Box<ParamRef>>,
    #[k8s(tag = 3)] pub match_resources: Option<Box<MatchResources>>,
}

/// A list of [`MutatingAdmissionPolicy`].
pub type MutatingAdmissionPolicyList = List<MutatingAdmissionPolicy>;

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#mutatingadmissionpolicyspec-v1alpha1-admissionregistration-k8s-io).
#[resource(upstream = "admissionregistration/v1alpha1.MutatingAdmissionPolicySpec")]
pub struct MutatingAdmissionPolicySpec {
    #[k8s(tag = 1)] pub param_kind: Option<Box<ParamKind>>,
    #[k8s(tag = 2)] pub match_constraints: Option<Box<MatchResources>>,
    #[k8s(tag = 3, atomic)] pub variables: Option<Vec<Variable>>,
    #[k8s(tag = 4, atomic)] pub mutations: Option<Vec<Mutation>>,
    #[k8s(tag = 5, value)] pub failure_policy: Option<FailurePolicyType>,
    #[k8s(tag = 6, list_keys(name))] pub match_conditions: Option<Vec<MatchCondition>>,
    #[k8s(tag = 7, omit_zero, value)] pub reinvocation_policy: Option<ReinvocationPolicyType>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#mutation-v1alpha1-admissionregistration-k8s-io).
#[resource(upstream = "admissionregistration/v1alpha1.Mutation")]
pub struct Mutation {
    #[k8s(tag = 2, value, required)] pub patch_type: Option<PatchType>,
    #[k8s(tag = 3)] pub apply_configuration: Option<Box<ApplyConfiguration>>,
    #[k8s(tag = 4)] pub json_patch: Option<Box<JSONPatch>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#namedrulewithoperations-v1alpha1-admissionregistration-k8s-io).
#[resource(atomic, upstream = "admissionregistration/v1alpha1.NamedRuleWithOperations")]
pub struct NamedRuleWithOperations {
    #[k8s(tag = 1, atomic)] pub resource_names: Option<Vec<String>>,
    #[k8s(tag = (2, 1), atomic)] pub operations: Option<Vec<OperationType>>,
    #[k8s(tag = (2, 2, 1), atomic)] pub api_groups: Option<Vec<String>>,
    #[k8s(tag = (2, 2, 2), atomic)] pub api_versions: Option<Vec<String>>,
    #[k8s(tag = (2, 2, 3), atomic)] pub resources: Option<Vec<String>>,
    #[k8s(tag = (2, 2, 4), value)] pub scope: Option<ScopeType>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#paramkind-v1alpha1-admissionregistration-k8s-io).
#[resource(atomic, upstream = "admissionregistration/v1alpha1.ParamKind")]
pub struct ParamKind {
    #[k8s(tag = 1, omit_zero)] pub api_version: Option<String>,
    #[k8s(tag = 2, omit_zero)] pub kind: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#paramref-v1alpha1-admissionregistration-k8s-io).
#[resource(atomic, upstream = "admissionregistration/v1alpha1.ParamRef")]
pub struct ParamRef {
    #[k8s(tag = 1, omit_zero)] pub name: Option<String>,
    #[k8s(tag = 2, omit_zero)] pub namespace: Option<String>,
    #[k8s(tag = 3)] pub selector: Option<Box<LabelSelector>>,
    #[k8s(tag = 4, value)] pub parameter_not_found_action: Option<ParameterNotFoundActionType>,
}

/// A string of `admissionregistration.k8s.io/v1alpha1`, with its known values.
#[resource(open)]
pub enum ParameterNotFoundActionType {
    Allow,
    Deny,
}

/// A string of `admissionregistration.k8s.io/v1alpha1`, with its known values.
#[resource(open)]
pub enum PatchType {
    ApplyConfiguration,
    #[k8s(rename = "JSONPatch")] JsonPatch,
}

/// A type of `admissionregistration.k8s.io/v1alpha1`.
#[resource(upstream = "admissionregistration/v1alpha1.TypeChecking")]
pub struct TypeChecking {
    #[k8s(tag = 1, atomic)] pub expression_warnings: Option<Vec<ExpressionWarning>>,
}

/// A type of `admissionregistration.k8s.io/v1alpha1`.
#[resource(api = "admissionregistration.k8s.io/v1alpha1", plural = "validatingadmissionpolicies", upstream = "admissionregistration/v1alpha1.ValidatingAdmissionPolicy")]
pub struct ValidatingAdmissionPolicy {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2)] pub spec: Option<ValidatingAdmissionPolicySpec>,
    #[k8s(tag = 3)] pub status: Option<ValidatingAdmissionPolicyStatus>,
}

/// A type of `admissionregistration.k8s.io/v1alpha1`.
#[resource(api = "admissionregistration.k8s.io/v1alpha1", plural = "validatingadmissionpolicybindings", upstream = "admissionregistration/v1alpha1.ValidatingAdmissionPolicyBinding")]
pub struct ValidatingAdmissionPolicyBinding {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2, required)] pub spec: Option<ValidatingAdmissionPolicyBindingSpec>,
}

/// A list of [`ValidatingAdmissionPolicyBinding`].
pub type ValidatingAdmissionPolicyBindingList = List<ValidatingAdmissionPolicyBinding>;

/// A type of `admissionregistration.k8s.io/v1alpha1`.
#[resource(upstream = "admissionregistration/v1alpha1.ValidatingAdmissionPolicyBindingSpec")]
pub struct ValidatingAdmissionPolicyBindingSpec {
    #[k8s(tag = 1, omit_zero, required)] pub policy_name: Option<String>,
    #[k8s(tag = 2)] pub param_ref: Option<Box<ParamRef>>,
    #[k8s(tag = 3)] pub match_resources: Option<Box<MatchResources>>,
    #[k8s(tag = 4, required, set)] pub validation_actions: Option<Vec<ValidationAction>>,
}

/// A list of [`ValidatingAdmissionPolicy`].
pub type ValidatingAdmissionPolicyList = List<ValidatingAdmissionPolicy>;

/// A type of `admissionregistration.k8s.io/v1alpha1`.
#[resource(upstream = "admissionregistration/v1alpha1.ValidatingAdmissionPolicySpec")]
pub struct ValidatingAdmissionPolicySpec {
    #[k8s(tag = 1)] pub param_kind: Option<Box<ParamKind>>,
    #[k8s(tag = 2)] pub match_constraints: Option<Box<MatchResources>>,
    #[k8s(tag = 3, atomic)] pub validations: Option<Vec<Validation>>,
    #[k8s(tag = 4, value)] pub failure_policy: Option<FailurePolicyType>,
    #[k8s(tag = 5, atomic)] pub audit_annotations: Option<Vec<AuditAnnotation>>,
    #[k8s(tag = 6, list_keys(name))] pub match_conditions: Option<Vec<MatchCondition>>,
    #[k8s(tag = 7, list_keys(name))] pub variables: Option<Vec<Variable>>,
}

/// A type of `admissionregistration.k8s.io/v1alpha1`.
#[resource(upstream = "admissionregistration/v1alpha1.ValidatingAdmissionPolicyStatus")]
pub struct ValidatingAdmissionPolicyStatus {
    #[k8s(tag = 1, omit_zero)] pub observed_generation: Option<i64>,
    #[k8s(tag = 2)] pub type_checking: Option<Box<TypeChecking>>,
    #[k8s(tag = 3, list_keys(type_))] pub conditions: Option<Vec<Condition>>,
}

/// A type of `admissionregistration.k8s.io/v1alpha1`.
#[resource(upstream = "admissionregistration/v1alpha1.Validation")]
pub struct Validation {
    #[k8s(tag = 1, required)] pub expression: Option<String>,
    #[k8s(tag = 2, omit_zero)] pub message: Option<String>,
    #[k8s(tag = 3, value)] pub reason: Option<StatusReason>,
    #[k8s(tag = 4, omit_zero)] pub message_expression: Option<String>,
}

/// A string of `admissionregistration.k8s.io/v1alpha1`, with its known values.
#[resource(open)]
pub enum ValidationAction {
    Deny,
    Warn,
    Audit,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#variable-v1alpha1-admissionregistration-k8s-io).
#[resource(upstream = "admissionregistration/v1alpha1.Variable")]
pub struct Variable {
    #[k8s(tag = 1, required)] pub name: Option<String>,
    #[k8s(tag = 2, required)] pub expression: Option<String>,
}

#[cfg(all(feature = "client", feature = "admissionregistration"))]
#[operation]
impl AdmissionregistrationV1alpha1 {
    #[operation(GET, "/apis/admissionregistration.k8s.io/v1alpha1/", id = "getAdmissionregistrationV1alpha1APIResources", upstream)]
    pub fn get_api_resources(&self) -> APIResourceList;
}
