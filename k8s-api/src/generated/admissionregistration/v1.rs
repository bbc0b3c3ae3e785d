// `k8s-specs declare` writes this file from specs/model. Do not edit it.

use crate::{ByteString, List, resource};
use crate::meta::v1::{Condition, LabelSelector, ObjectMeta, StatusReason};

#[cfg(all(feature = "client", feature = "admissionregistration"))]
use crate::operation;
#[cfg(all(feature = "client", feature = "admissionregistration"))]
use crate::meta::v1::APIResourceList;

#[cfg(all(feature = "client", feature = "admissionregistration"))]
crate::handle!(AdmissionregistrationV1, "admissionregistration.k8s.io/v1");

/// A mutation that is merged into the object, as by server-side apply.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#applyconfiguration-v1-admissionregistration-k8s-io). Since Kubernetes 1.36.
#[resource(upstream = "admissionregistration/v1.ApplyConfiguration")]
pub struct ApplyConfiguration {
    /// CEL that gives the fields to set, such as `Object{spec: Object.spec{priority: 1}}`. It cannot touch atomic structs, maps or lists.
    #[k8s(tag = 1, omit_zero)] pub expression: Option<String>,
}

/// An entry that a policy adds to a request's audit event.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#auditannotation-v1-admissionregistration-k8s-io).
#[resource(upstream = "admissionregistration/v1.AuditAnnotation")]
pub struct AuditAnnotation {
    /// Unique in the policy, and at most 63 bytes. The event has it as `POLICY/KEY`.
    #[k8s(tag = 1, required)] pub key: Option<String>,
    /// CEL that gives a string. Null or an empty string leaves the entry out.
    #[k8s(tag = 2, required)] pub value_expression: Option<String>,
}

/// A type error in one of a policy's expressions.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#expressionwarning-v1-admissionregistration-k8s-io).
#[resource(upstream = "admissionregistration/v1.ExpressionWarning")]
pub struct ExpressionWarning {
    /// Where the expression stands, such as `spec.validations[0].expression`.
    #[k8s(tag = 2, required)] pub field_ref: Option<String>,
    /// The compiler's messages, with the type that each was checked against.
    #[k8s(tag = 3, required)] pub warning: Option<String>,
}

/// What becomes of a request when its webhook or policy breaks.
#[resource(open)]
pub enum FailurePolicyType {
    /// The request goes ahead.
    Ignore,
    /// The request is refused.
    Fail,
}

/// A mutation in the form of a JSON Patch.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#jsonpatch-v1-admissionregistration-k8s-io). Since Kubernetes 1.36.
#[resource(upstream = "admissionregistration/v1.JSONPatch")]
pub struct JSONPatch {
    /// CEL that gives a list of operations, such as `[JSONPatch{op: "remove", path: "/spec/priority"}]`.
    #[k8s(tag = 1, omit_zero)] pub expression: Option<String>,
}

/// A CEL test that narrows which requests a webhook or policy sees.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#matchcondition-v1-admissionregistration-k8s-io).
#[resource(upstream = "admissionregistration/v1.MatchCondition")]
pub struct MatchCondition {
    /// A qualified name that identifies the condition in its list and in logs.
    #[k8s(tag = 1, required)] pub name: Option<String>,
    /// CEL that gives a bool. It can read `object`, `oldObject`, `request` and `authorizer`.
    #[k8s(tag = 2, required)] pub expression: Option<String>,
}

/// Whether rules also catch a resource under its other groups and versions.
#[resource(open)]
pub enum MatchPolicyType {
    /// Only the groups and versions that the rules name.
    Exact,
    /// The others too. The server converts the object to a version that the rules name.
    Equivalent,
}

/// The requests to which a policy or a binding applies: those that pass both selectors, fit a rule and fit no exclusion.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#matchresources-v1-admissionregistration-k8s-io).
#[resource(atomic, upstream = "admissionregistration/v1.MatchResources")]
pub struct MatchResources {
    /// Tests the labels of the object's namespace, or a Namespace's own. Other cluster-scoped objects always pass. Defaults to `{}`, which matches all.
    #[k8s(tag = 1)] pub namespace_selector: Option<Box<LabelSelector>>,
    /// Tests the labels of the old and the new object, and either may match. Defaults to `{}`, which matches all.
    #[k8s(tag = 2)] pub object_selector: Option<Box<LabelSelector>>,
    /// A request is included if any of these fits it.
    #[k8s(tag = 3, atomic)] pub resource_rules: Option<Vec<NamedRuleWithOperations>>,
    /// A request is left out if any of these fits it, whatever `resource_rules` says.
    #[k8s(tag = 4, atomic)] pub exclude_resource_rules: Option<Vec<NamedRuleWithOperations>>,
    /// Whether the rules also catch other versions of their resources. Defaults to `Equivalent`.
    #[k8s(tag = 7, value)] pub match_policy: Option<MatchPolicyType>,
}

/// CEL with which the API server changes objects before it stores them. It does nothing without a binding.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#mutatingadmissionpolicy-v1-admissionregistration-k8s-io). Since Kubernetes 1.36.
#[resource(api = "admissionregistration.k8s.io/v1", plural = "mutatingadmissionpolicies", handle = AdmissionregistrationV1, feature = "admissionregistration", upstream = "admissionregistration/v1.MutatingAdmissionPolicy")]
pub struct MutatingAdmissionPolicy {
    /// Its name, labels, version and the rest of what every object has.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// What is asked for.
    #[k8s(tag = 2)] pub spec: Option<MutatingAdmissionPolicySpec>,
}

/// Puts a MutatingAdmissionPolicy into force, and gives it parameters.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#mutatingadmissionpolicybinding-v1-admissionregistration-k8s-io). Since Kubernetes 1.36.
#[resource(api = "admissionregistration.k8s.io/v1", plural = "mutatingadmissionpolicybindings", handle = AdmissionregistrationV1, feature = "admissionregistration", upstream = "admissionregistration/v1.MutatingAdmissionPolicyBinding")]
pub struct MutatingAdmissionPolicyBinding {
    /// Its name, labels, version and the rest of what every object has.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// What is asked for.
    #[k8s(tag = 2)] pub spec: Option<MutatingAdmissionPolicyBindingSpec>,
}

/// A list of [`MutatingAdmissionPolicyBinding`].
///
/// Since Kubernetes 1.36.
pub type MutatingAdmissionPolicyBindingList = List<MutatingAdmissionPolicyBinding>;

/// The policy to run, its parameters and its reach.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#mutatingadmissionpolicybindingspec-v1-admissionregistration-k8s-io). Since Kubernetes 1.36.
#[resource(upstream = "admissionregistration/v1.MutatingAdmissionPolicyBindingSpec")]
pub struct MutatingAdmissionPolicyBindingSpec {
    /// The MutatingAdmissionPolicy. While there is none of this name, the binding has no effect.
    #[k8s(tag = 1, omit_zero)] pub policy_name: Option<String>,
    /// The objects that the policy gets as `params`. They have its `param_kind`.
    #[k8s(tag = 2)] pub param_ref: Option<Box<ParamRef>>,
    /// Narrows the policy's own `match_constraints`. Unset narrows nothing.
    #[k8s(tag = 3)] pub match_resources: Option<Box<MatchResources>>,
}

/// A list of [`MutatingAdmissionPolicy`].
///
/// Since Kubernetes 1.36.
pub type MutatingAdmissionPolicyList = List<MutatingAdmissionPolicy>;

/// What a policy changes, and in which requests.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#mutatingadmissionpolicyspec-v1-admissionregistration-k8s-io). Since Kubernetes 1.36.
#[resource(upstream = "admissionregistration/v1.MutatingAdmissionPolicySpec")]
pub struct MutatingAdmissionPolicySpec {
    /// The kind of the objects that bindings pass as `params`. Unset means that there is no such variable.
    #[k8s(tag = 1)] pub param_kind: Option<Box<ParamKind>>,
    /// The requests that the policy is written for. It must be set.
    #[k8s(tag = 2)] pub match_constraints: Option<Box<MatchResources>>,
    /// Named expressions for use as `variables.NAME`, except in `match_conditions`. Each may use those before it.
    #[k8s(tag = 3, atomic)] pub variables: Option<Vec<Variable>>,
    /// The changes, made in order. There must be at least one.
    #[k8s(tag = 4, atomic)] pub mutations: Option<Vec<Mutation>>,
    /// What to do if an expression fails, or the policy is set up wrongly. Unset means `Fail`.
    #[k8s(tag = 5, value)] pub failure_policy: Option<FailurePolicyType>,
    /// Up to 64 further tests. If one is false, the policy is skipped.
    #[k8s(tag = 6, list_keys(name))] pub match_conditions: Option<Vec<MatchCondition>>,
    /// Whether to run again after later admission steps have changed the object.
    #[k8s(tag = 7, omit_zero, value)] pub reinvocation_policy: Option<ReinvocationPolicyType>,
}

/// An HTTPS endpoint that may change or refuse requests.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#mutatingwebhook-v1-admissionregistration-k8s-io).
#[resource(upstream = "admissionregistration/v1.MutatingWebhook")]
pub struct MutatingWebhook {
    /// A domain name of three or more parts, such as `check.acme.io`.
    #[k8s(tag = 1, required)] pub name: Option<String>,
    /// Where the webhook is, and how to trust it.
    #[k8s(tag = 2, required)] pub client_config: Option<WebhookClientConfig>,
    /// The webhook gets a request if any of these fits. It never gets those for webhook configurations.
    #[k8s(tag = 3, atomic)] pub rules: Option<Vec<RuleWithOperations>>,
    /// What to do if the call fails or times out. Defaults to `Fail`.
    #[k8s(tag = 4, value)] pub failure_policy: Option<FailurePolicyType>,
    /// Whether the rules also catch other versions of their resources. Defaults to `Equivalent`.
    #[k8s(tag = 9, value)] pub match_policy: Option<MatchPolicyType>,
    /// Tests the labels of the object's namespace, or a Namespace's own. Other cluster-scoped objects always pass. Defaults to `{}`, which matches all.
    #[k8s(tag = 5)] pub namespace_selector: Option<Box<LabelSelector>>,
    /// Tests the labels of the old and the new object, and either may match. Defaults to `{}`, which matches all.
    #[k8s(tag = 11)] pub object_selector: Option<Box<LabelSelector>>,
    /// Whether a call changes anything else. It must be `None` or `NoneOnDryRun`.
    #[k8s(tag = 6, value, required)] pub side_effects: Option<SideEffectClass>,
    /// How long the server waits for an answer, from 1 to 30. Defaults to `10`.
    #[k8s(tag = 7)] pub timeout_seconds: Option<i32>,
    /// The versions of AdmissionReview that the webhook reads, best first. Usually `v1` alone.
    #[k8s(tag = 8, required, atomic)] pub admission_review_versions: Option<Vec<String>>,
    /// Whether to call again after later admission steps have changed the object. Defaults to `Never`.
    #[k8s(tag = 10, value)] pub reinvocation_policy: Option<ReinvocationPolicyType>,
    /// Up to 64 further tests. If one is false, the webhook is not called.
    #[k8s(tag = 12, list_keys(name))] pub match_conditions: Option<Vec<MatchCondition>>,
}

/// Registers webhooks that may change objects before they are validated and stored.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#mutatingwebhookconfiguration-v1-admissionregistration-k8s-io).
#[resource(api = "admissionregistration.k8s.io/v1", plural = "mutatingwebhookconfigurations", handle = AdmissionregistrationV1, feature = "admissionregistration", upstream = "admissionregistration/v1.MutatingWebhookConfiguration")]
pub struct MutatingWebhookConfiguration {
    /// Its name, labels, version and the rest of what every object has.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// The webhooks, which are called one after another.
    #[k8s(tag = 2, list_keys(name))] pub webhooks: Option<Vec<MutatingWebhook>>,
}

/// A list of [`MutatingWebhookConfiguration`].
pub type MutatingWebhookConfigurationList = List<MutatingWebhookConfiguration>;

/// One change that a policy makes.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#mutation-v1-admissionregistration-k8s-io). Since Kubernetes 1.36.
#[resource(upstream = "admissionregistration/v1.Mutation")]
pub struct Mutation {
    /// Which of the other two fields is set.
    #[k8s(tag = 2, value, required)] pub patch_type: Option<PatchType>,
    /// The change, as fields to merge in.
    #[k8s(tag = 3)] pub apply_configuration: Option<Box<ApplyConfiguration>>,
    /// The change, as JSON Patch operations.
    #[k8s(tag = 4)] pub json_patch: Option<Box<JSONPatch>>,
}

/// Matches requests by operation, resource and object name.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#namedrulewithoperations-v1-admissionregistration-k8s-io).
#[resource(atomic, upstream = "admissionregistration/v1.NamedRuleWithOperations")]
pub struct NamedRuleWithOperations {
    /// Only objects with these names. Empty means any name.
    #[k8s(tag = 1, atomic)] pub resource_names: Option<Vec<String>>,
    /// The operations. `*` must stand alone.
    #[k8s(tag = (2, 1), atomic)] pub operations: Option<Vec<OperationType>>,
    /// The groups, with an empty string for the core group. `*` means all, and must stand alone.
    #[k8s(tag = (2, 2, 1), atomic)] pub api_groups: Option<Vec<String>>,
    /// The versions. `*` means all, and must stand alone.
    #[k8s(tag = (2, 2, 2), atomic)] pub api_versions: Option<Vec<String>>,
    /// Plurals such as `pods`, or subresources such as `pods/log`. `*` leaves subresources out, and `*/*` takes them in.
    #[k8s(tag = (2, 2, 3), atomic)] pub resources: Option<Vec<String>>,
    /// Only namespaced or only cluster-scoped resources. Defaults to `*`, which is both.
    #[k8s(tag = (2, 2, 4), value)] pub scope: Option<ScopeType>,
}

/// An operation that an admission rule matches.
#[resource(open)]
pub enum OperationType {
    /// Every operation, even those that later releases add.
    #[k8s(rename = "*")] All,
    /// Making an object.
    #[k8s(rename = "CREATE")] Create,
    /// Replacing or patching one.
    #[k8s(rename = "UPDATE")] Update,
    /// Deleting one.
    #[k8s(rename = "DELETE")] Delete,
    /// Opening a connection, as exec and proxy do.
    #[k8s(rename = "CONNECT")] Connect,
}

/// The kind of a policy's parameter objects.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#paramkind-v1-admissionregistration-k8s-io).
#[resource(atomic, upstream = "admissionregistration/v1.ParamKind")]
pub struct ParamKind {
    /// Such as `v1` or `acme.io/v1`.
    #[k8s(tag = 1, omit_zero)] pub api_version: Option<String>,
    /// Such as `ConfigMap`.
    #[k8s(tag = 2, omit_zero)] pub kind: Option<String>,
}

/// Finds the parameter objects of a binding.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#paramref-v1-admissionregistration-k8s-io).
#[resource(atomic, upstream = "admissionregistration/v1.ParamRef")]
pub struct ParamRef {
    /// One object, by name. Set either this or `selector`.
    #[k8s(tag = 1, omit_zero)] pub name: Option<String>,
    /// Where to look. For a namespaced kind, unset means the request's own namespace. Leave it unset for a cluster-scoped kind.
    #[k8s(tag = 2, omit_zero)] pub namespace: Option<String>,
    /// Any number of objects, by label. The policy runs once with each.
    #[k8s(tag = 3)] pub selector: Option<Box<LabelSelector>>,
    /// What to do when nothing is found.
    #[k8s(tag = 4, value)] pub parameter_not_found_action: Option<ParameterNotFoundActionType>,
}

/// What a binding does when it finds no parameter object.
#[resource(open)]
pub enum ParameterNotFoundActionType {
    /// It lets the request through.
    Allow,
    /// It counts as a failure, which the policy's `failure_policy` handles.
    Deny,
}

/// The form of a mutation.
///
/// Since Kubernetes 1.36.
#[resource(open)]
pub enum PatchType {
    /// Fields to merge in.
    ApplyConfiguration,
    /// JSON Patch operations.
    #[k8s(rename = "JSONPatch")] JsonPatch,
}

/// Whether a mutation may run more than once for a request.
#[resource(open)]
pub enum ReinvocationPolicyType {
    /// At most once.
    Never,
    /// Again if a later step changed the object, so it must be idempotent.
    IfNeeded,
}

/// Matches requests by operation and resource.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#rulewithoperations-v1-admissionregistration-k8s-io).
#[resource(upstream = "admissionregistration/v1.RuleWithOperations")]
pub struct RuleWithOperations {
    /// The operations. `*` must stand alone.
    #[k8s(tag = 1, atomic)] pub operations: Option<Vec<OperationType>>,
    /// The groups, with an empty string for the core group. `*` means all, and must stand alone.
    #[k8s(tag = (2, 1), atomic)] pub api_groups: Option<Vec<String>>,
    /// The versions. `*` means all, and must stand alone.
    #[k8s(tag = (2, 2), atomic)] pub api_versions: Option<Vec<String>>,
    /// Plurals such as `pods`, or subresources such as `pods/log`. `*` leaves subresources out, and `*/*` takes them in.
    #[k8s(tag = (2, 3), atomic)] pub resources: Option<Vec<String>>,
    /// Only namespaced or only cluster-scoped resources. Defaults to `*`, which is both.
    #[k8s(tag = (2, 4), value)] pub scope: Option<ScopeType>,
}

/// The scopes that an admission rule matches.
#[resource(open)]
pub enum ScopeType {
    /// Resources outside namespaces, which includes Namespaces themselves.
    Cluster,
    /// Resources inside namespaces.
    Namespaced,
    /// Both.
    #[k8s(rename = "*")] All,
}

/// The Service behind which a webhook runs.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#servicereference-v1-admissionregistration-k8s-io).
#[resource(upstream = "admissionregistration/v1.ServiceReference")]
pub struct ServiceReference {
    /// The Service's namespace.
    #[k8s(tag = 1, required)] pub namespace: Option<String>,
    /// The Service's name.
    #[k8s(tag = 2, required)] pub name: Option<String>,
    /// The URL path to call, such as `/validate`.
    #[k8s(tag = 3)] pub path: Option<String>,
    /// The Service's port. Defaults to `443`.
    #[k8s(tag = 4)] pub port: Option<i32>,
}

/// Whether a webhook changes anything beside the object, which matters to dry runs.
#[resource(open)]
pub enum SideEffectClass {
    /// Not stated, so dry runs that reach it fail. New webhooks cannot say this.
    Unknown,
    /// It changes nothing else.
    None,
    /// It may, so dry runs that reach it fail. New webhooks cannot say this.
    Some,
    /// It may, but not when the request is a dry run.
    NoneOnDryRun,
}

/// What the type checker found in a policy's expressions.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#typechecking-v1-admissionregistration-k8s-io).
#[resource(upstream = "admissionregistration/v1.TypeChecking")]
pub struct TypeChecking {
    /// One entry for each expression with a fault. They do not stop the policy.
    #[k8s(tag = 1, atomic)] pub expression_warnings: Option<Vec<ExpressionWarning>>,
}

/// CEL with which the API server accepts or refuses requests. It does nothing without a binding.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#validatingadmissionpolicy-v1-admissionregistration-k8s-io).
#[resource(api = "admissionregistration.k8s.io/v1", plural = "validatingadmissionpolicies", status, handle = AdmissionregistrationV1, feature = "admissionregistration", upstream = "admissionregistration/v1.ValidatingAdmissionPolicy")]
pub struct ValidatingAdmissionPolicy {
    /// Its name, labels, version and the rest of what every object has.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// What is asked for.
    #[k8s(tag = 2)] pub spec: Option<ValidatingAdmissionPolicySpec>,
    /// What the cluster reports back.
    #[k8s(tag = 3)] pub status: Option<ValidatingAdmissionPolicyStatus>,
}

/// Puts a ValidatingAdmissionPolicy into force, and gives it parameters.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#validatingadmissionpolicybinding-v1-admissionregistration-k8s-io).
#[resource(api = "admissionregistration.k8s.io/v1", plural = "validatingadmissionpolicybindings", handle = AdmissionregistrationV1, feature = "admissionregistration", upstream = "admissionregistration/v1.ValidatingAdmissionPolicyBinding")]
pub struct ValidatingAdmissionPolicyBinding {
    /// Its name, labels, version and the rest of what every object has.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// What is asked for.
    #[k8s(tag = 2, required)] pub spec: Option<ValidatingAdmissionPolicyBindingSpec>,
}

/// A list of [`ValidatingAdmissionPolicyBinding`].
pub type ValidatingAdmissionPolicyBindingList = List<ValidatingAdmissionPolicyBinding>;

/// The policy to enforce, how strictly, and where.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#validatingadmissionpolicybindingspec-v1-admissionregistration-k8s-io).
#[resource(upstream = "admissionregistration/v1.ValidatingAdmissionPolicyBindingSpec")]
pub struct ValidatingAdmissionPolicyBindingSpec {
    /// The ValidatingAdmissionPolicy. While there is none of this name, the binding has no effect.
    #[k8s(tag = 1, omit_zero, required)] pub policy_name: Option<String>,
    /// The objects that the policy gets as `params`. They have its `param_kind`.
    #[k8s(tag = 2)] pub param_ref: Option<Box<ParamRef>>,
    /// Narrows the policy's own `match_constraints`. Unset narrows nothing.
    #[k8s(tag = 3)] pub match_resources: Option<Box<MatchResources>>,
    /// What follows a failed validation. `Deny` and `Warn` cannot be combined.
    #[k8s(tag = 4, required, set)] pub validation_actions: Option<Vec<ValidationAction>>,
}

/// A list of [`ValidatingAdmissionPolicy`].
pub type ValidatingAdmissionPolicyList = List<ValidatingAdmissionPolicy>;

/// What a policy checks, and in which requests.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#validatingadmissionpolicyspec-v1-admissionregistration-k8s-io).
#[resource(upstream = "admissionregistration/v1.ValidatingAdmissionPolicySpec")]
pub struct ValidatingAdmissionPolicySpec {
    /// The kind of the objects that bindings pass as `params`. Unset means that there is no such variable.
    #[k8s(tag = 1)] pub param_kind: Option<Box<ParamKind>>,
    /// The requests that the policy is written for. It must be set.
    #[k8s(tag = 2)] pub match_constraints: Option<Box<MatchResources>>,
    /// The checks. A policy needs at least one of these or of `audit_annotations`.
    #[k8s(tag = 3, atomic)] pub validations: Option<Vec<Validation>>,
    /// What to do if an expression fails, or the policy is set up wrongly. Defaults to `Fail`.
    #[k8s(tag = 4, value)] pub failure_policy: Option<FailurePolicyType>,
    /// Entries to add to the audit events of matching requests.
    #[k8s(tag = 5, atomic)] pub audit_annotations: Option<Vec<AuditAnnotation>>,
    /// Up to 64 further tests. If one is false, the policy is skipped.
    #[k8s(tag = 6, list_keys(name))] pub match_conditions: Option<Vec<MatchCondition>>,
    /// Named expressions for use as `variables.NAME`, except in `match_conditions`. Each may use those before it.
    #[k8s(tag = 7, list_keys(name))] pub variables: Option<Vec<Variable>>,
}

/// The outcome of type-checking a policy.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#validatingadmissionpolicystatus-v1-admissionregistration-k8s-io).
#[resource(upstream = "admissionregistration/v1.ValidatingAdmissionPolicyStatus")]
pub struct ValidatingAdmissionPolicyStatus {
    /// The `metadata.generation` that was checked.
    #[k8s(tag = 1, omit_zero)] pub observed_generation: Option<i64>,
    /// The findings. It appears once the check is done.
    #[k8s(tag = 2)] pub type_checking: Option<Box<TypeChecking>>,
    /// Other observations about the policy.
    #[k8s(tag = 3, list_keys(type_))] pub conditions: Option<Vec<Condition>>,
}

/// An HTTPS endpoint that may refuse requests.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#validatingwebhook-v1-admissionregistration-k8s-io).
#[resource(upstream = "admissionregistration/v1.ValidatingWebhook")]
pub struct ValidatingWebhook {
    /// A domain name of three or more parts, such as `check.acme.io`.
    #[k8s(tag = 1, required)] pub name: Option<String>,
    /// Where the webhook is, and how to trust it.
    #[k8s(tag = 2, required)] pub client_config: Option<WebhookClientConfig>,
    /// The webhook gets a request if any of these fits. It never gets those for webhook configurations.
    #[k8s(tag = 3, atomic)] pub rules: Option<Vec<RuleWithOperations>>,
    /// What to do if the call fails or times out. Defaults to `Fail`.
    #[k8s(tag = 4, value)] pub failure_policy: Option<FailurePolicyType>,
    /// Whether the rules also catch other versions of their resources. Defaults to `Equivalent`.
    #[k8s(tag = 9, value)] pub match_policy: Option<MatchPolicyType>,
    /// Tests the labels of the object's namespace, or a Namespace's own. Other cluster-scoped objects always pass. Defaults to `{}`, which matches all.
    #[k8s(tag = 5)] pub namespace_selector: Option<Box<LabelSelector>>,
    /// Tests the labels of the old and the new object, and either may match. Defaults to `{}`, which matches all.
    #[k8s(tag = 10)] pub object_selector: Option<Box<LabelSelector>>,
    /// Whether a call changes anything else. It must be `None` or `NoneOnDryRun`.
    #[k8s(tag = 6, value, required)] pub side_effects: Option<SideEffectClass>,
    /// How long the server waits for an answer, from 1 to 30. Defaults to `10`.
    #[k8s(tag = 7)] pub timeout_seconds: Option<i32>,
    /// The versions of AdmissionReview that the webhook reads, best first. Usually `v1` alone.
    #[k8s(tag = 8, required, atomic)] pub admission_review_versions: Option<Vec<String>>,
    /// Up to 64 further tests. If one is false, the webhook is not called.
    #[k8s(tag = 11, list_keys(name))] pub match_conditions: Option<Vec<MatchCondition>>,
}

/// Registers webhooks that may refuse requests, after all mutation is done.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#validatingwebhookconfiguration-v1-admissionregistration-k8s-io).
#[resource(api = "admissionregistration.k8s.io/v1", plural = "validatingwebhookconfigurations", handle = AdmissionregistrationV1, feature = "admissionregistration", upstream = "admissionregistration/v1.ValidatingWebhookConfiguration")]
pub struct ValidatingWebhookConfiguration {
    /// Its name, labels, version and the rest of what every object has.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// The webhooks, which are called in parallel.
    #[k8s(tag = 2, list_keys(name))] pub webhooks: Option<Vec<ValidatingWebhook>>,
}

/// A list of [`ValidatingWebhookConfiguration`].
pub type ValidatingWebhookConfigurationList = List<ValidatingWebhookConfiguration>;

/// One check of a policy.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#validation-v1-admissionregistration-k8s-io).
#[resource(upstream = "admissionregistration/v1.Validation")]
pub struct Validation {
    /// CEL that must give true. It can read `object`, `oldObject`, `request`, `params`, `namespaceObject`, `variables` and `authorizer`.
    #[k8s(tag = 1, required)] pub expression: Option<String>,
    /// One line for the client if the check fails. Unset shows the expression.
    #[k8s(tag = 2, omit_zero)] pub message: Option<String>,
    /// The reason of the refusal, which also picks its HTTP status. Unset means `Invalid`.
    #[k8s(tag = 3, value)] pub reason: Option<StatusReason>,
    /// CEL that gives the message. If it fails, `message` is used.
    #[k8s(tag = 4, omit_zero)] pub message_expression: Option<String>,
}

/// What a binding does about a failed validation.
#[resource(open)]
pub enum ValidationAction {
    /// Refuses the request.
    Deny,
    /// Sends the client a warning.
    Warn,
    /// Notes it in the audit event.
    Audit,
}

/// A named CEL expression, which is evaluated when first used.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#variable-v1-admissionregistration-k8s-io).
#[resource(atomic, upstream = "admissionregistration/v1.Variable")]
pub struct Variable {
    /// A CEL identifier, unique in the policy.
    #[k8s(tag = 1, required)] pub name: Option<String>,
    /// CEL that gives the value.
    #[k8s(tag = 2, required)] pub expression: Option<String>,
}

/// How the API server reaches a webhook.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#webhookclientconfig-v1-admissionregistration-k8s-io).
#[resource(upstream = "admissionregistration/v1.WebhookClientConfig")]
pub struct WebhookClientConfig {
    /// An `https` address without user, query or fragment. Set either this or `service`.
    #[k8s(tag = 3)] pub url: Option<String>,
    /// A Service in the cluster. Set either this or `url`.
    #[k8s(tag = 1)] pub service: Option<Box<ServiceReference>>,
    /// PEM certificates by which to trust the webhook. Unset means the API server's system roots.
    #[k8s(tag = 2)] pub ca_bundle: Option<ByteString>,
}

#[cfg(all(feature = "client", feature = "admissionregistration"))]
#[operation]
impl AdmissionregistrationV1 {
    /// Lists the resources of this group version, with their verbs.
    #[operation(GET, "/apis/admissionregistration.k8s.io/v1/", id = "getAdmissionregistrationV1APIResources", upstream)]
    pub fn get_api_resources(&self) -> APIResourceList;
}
