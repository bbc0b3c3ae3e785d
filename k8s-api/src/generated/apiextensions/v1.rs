// `k8s-specs declare` writes this file from specs/model. Do not edit it.

use crate::{ByteString, List, Map, RawJson, Time, resource};
use crate::json::Value;
use crate::meta::v1::{ObjectMeta, Status};

#[cfg(all(feature = "client", feature = "apiextensions"))]
use crate::operation;
#[cfg(all(feature = "client", feature = "apiextensions"))]
use crate::meta::v1::APIResourceList;

#[cfg(all(feature = "client", feature = "apiextensions"))]
crate::handle!(ApiextensionsV1, "apiextensions.k8s.io/v1");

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

/// Custom resources for a webhook to convert.
#[resource(upstream = "apiextensions/v1.ConversionRequest")]
pub struct ConversionRequest {
    /// Identifies this one call. Copy it into the response.
    #[k8s(tag = 1, required)] pub uid: Option<String>,
    /// The `apiVersion` to convert to, such as `acme.io/v2`.
    #[k8s(tag = 2, rename = "desiredAPIVersion", required)] pub desired_api_version: Option<String>,
    /// The objects. They need not all have the same version.
    #[k8s(tag = 3, secret, required, atomic)] pub objects: Option<Vec<RawJson>>,
}

/// A conversion webhook's answer.
#[resource(upstream = "apiextensions/v1.ConversionResponse")]
pub struct ConversionResponse {
    /// The request's `uid`, unchanged.
    #[k8s(tag = 1, required)] pub uid: Option<String>,
    /// The results, in the request's order. Of their metadata, only labels and annotations may differ.
    #[k8s(tag = 2, secret, required, atomic)] pub converted_objects: Option<Vec<RawJson>>,
    /// Its `status` is `Success`, or else `Failure` with a `message` for the user.
    #[k8s(tag = 3, required)] pub result: Option<Status>,
}

/// The body of a call to a conversion webhook, and of its answer.
#[resource(api = "apiextensions.k8s.io/v1", upstream = "apiextensions/v1.ConversionReview")]
pub struct ConversionReview {
    /// Set by the API server.
    #[k8s(tag = 1)] pub request: Option<Box<ConversionRequest>>,
    /// Set by the webhook.
    #[k8s(tag = 2)] pub response: Option<Box<ConversionResponse>>,
}

/// How a custom resource passes from one version to another.
#[resource(open)]
pub enum ConversionStrategyType {
    /// Only `apiVersion` changes.
    None,
    /// A webhook converts it.
    Webhook,
}

/// A column that `kubectl get` shows.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#customresourcecolumndefinition-v1-apiextensions-k8s-io).
#[resource(upstream = "apiextensions/v1.CustomResourceColumnDefinition")]
pub struct CustomResourceColumnDefinition {
    /// The heading.
    #[k8s(tag = 1, required)] pub name: Option<String>,
    /// One of `integer`, `number`, `string`, `boolean` and `date`.
    #[k8s(tag = 2, required)] pub type_: Option<String>,
    /// A hint for display, such as `int32` or `date-time`.
    #[k8s(tag = 3, omit_zero)] pub format: Option<String>,
    /// What the column shows, for people.
    #[k8s(tag = 4, omit_zero)] pub description: Option<String>,
    /// Above 0, kubectl shows the column only with `-o wide`.
    #[k8s(tag = 5, omit_zero)] pub priority: Option<i32>,
    /// Where the value is, such as `.spec.replicas`.
    #[k8s(tag = 6, required)] pub json_path: Option<String>,
}

/// How the server converts between a CRD's versions.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#customresourceconversion-v1-apiextensions-k8s-io).
#[resource(upstream = "apiextensions/v1.CustomResourceConversion")]
pub struct CustomResourceConversion {
    /// Whether a webhook does it.
    #[k8s(tag = 1, value, required)] pub strategy: Option<ConversionStrategyType>,
    /// The webhook. Set it if and only if `strategy` is `Webhook`.
    #[k8s(tag = 2)] pub webhook: Option<Box<WebhookConversion>>,
}

/// Adds a resource to the API server. Its name must be `PLURAL.GROUP`, and deleting it deletes all its objects.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#customresourcedefinition-v1-apiextensions-k8s-io).
#[resource(api = "apiextensions.k8s.io/v1", plural = "customresourcedefinitions", status, handle = ApiextensionsV1, feature = "apiextensions", upstream = "apiextensions/v1.CustomResourceDefinition")]
pub struct CustomResourceDefinition {
    /// Its name, labels, version and the rest of what every object has.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// What is asked for.
    #[k8s(tag = 2, required)] pub spec: Option<CustomResourceDefinitionSpec>,
    /// What the cluster reports back.
    #[k8s(tag = 3)] pub status: Option<CustomResourceDefinitionStatus>,
}

/// One observation about a CRD.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#customresourcedefinitioncondition-v1-apiextensions-k8s-io).
#[resource(upstream = "apiextensions/v1.CustomResourceDefinitionCondition")]
pub struct CustomResourceDefinitionCondition {
    /// What it is about.
    #[k8s(tag = 1, value, required)] pub type_: Option<CustomResourceDefinitionConditionType>,
    /// Whether it holds.
    #[k8s(tag = 2, value, required)] pub status: Option<ConditionStatus>,
    /// When `status` last changed.
    #[k8s(tag = 3, omit_zero)] pub last_transition_time: Option<Time>,
    /// One word in CamelCase for why it has this status, for programs.
    #[k8s(tag = 4, omit_zero)] pub reason: Option<String>,
    /// Why it has this status, for people.
    #[k8s(tag = 5, omit_zero)] pub message: Option<String>,
    /// The `metadata.generation` that it describes. If the object's is higher, it may be out of date.
    #[k8s(tag = 6, omit_zero, since = "1.35", gate = "CRDObservedGenerationTracking")] pub observed_generation: Option<i64>,
}

/// What a CRD's condition is about.
#[resource(open)]
pub enum CustomResourceDefinitionConditionType {
    /// The resource is being served.
    Established,
    /// No other resource in the group has its names.
    NamesAccepted,
    /// A schema is not structural, as when a field has no type.
    NonStructuralSchema,
    /// The CRD was deleted, and its objects are being removed.
    Terminating,
    /// A CRD under `k8s.io` or `kubernetes.io` has the approval annotation that those groups need.
    #[k8s(rename = "KubernetesAPIApprovalPolicyConformant")] KubernetesApiApprovalPolicyConformant,
    /// Stored objects are being rewritten in the storage version.
    #[k8s(since = "1.36")] StorageMigrating,
}

/// A list of [`CustomResourceDefinition`].
pub type CustomResourceDefinitionList = List<CustomResourceDefinition>;

/// The names of a custom resource.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#customresourcedefinitionnames-v1-apiextensions-k8s-io).
#[resource(upstream = "apiextensions/v1.CustomResourceDefinitionNames")]
pub struct CustomResourceDefinitionNames {
    /// The name in URLs, in lower case.
    #[k8s(tag = 1, required)] pub plural: Option<String>,
    /// Another name for command lines. Defaults to `kind` in lower case.
    #[k8s(tag = 2, omit_zero)] pub singular: Option<String>,
    /// Abbreviations for command lines, in lower case.
    #[k8s(tag = 3, atomic)] pub short_names: Option<Vec<String>>,
    /// The `kind` of its objects, such as `Database`.
    #[k8s(tag = 4, required)] pub kind: Option<String>,
    /// The `kind` of its lists. Defaults to `kind` with `List` after it.
    #[k8s(tag = 5, omit_zero)] pub list_kind: Option<String>,
    /// Names that stand for several resources at once, such as `all`.
    #[k8s(tag = 6, atomic)] pub categories: Option<Vec<String>>,
}

/// The names, scope and versions of a custom resource.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#customresourcedefinitionspec-v1-apiextensions-k8s-io).
#[resource(upstream = "apiextensions/v1.CustomResourceDefinitionSpec")]
pub struct CustomResourceDefinitionSpec {
    /// The API group, which must contain a dot. It cannot change.
    #[k8s(tag = 1, required)] pub group: Option<String>,
    /// What the resource and its kind are called.
    #[k8s(tag = 3, required)] pub names: Option<CustomResourceDefinitionNames>,
    /// Whether its objects live in namespaces. It cannot change once the CRD is established.
    #[k8s(tag = 4, value, required)] pub scope: Option<ResourceScope>,
    /// Its versions, of which exactly one is stored.
    #[k8s(tag = 7, required, atomic)] pub versions: Option<Vec<CustomResourceDefinitionVersion>>,
    /// How to convert between the versions. Defaults to `{"strategy":"None"}`.
    #[k8s(tag = 9)] pub conversion: Option<Box<CustomResourceConversion>>,
    /// Deprecated, and refused in new CRDs. Use `x-kubernetes-preserve-unknown-fields` in the schema.
    #[k8s(tag = 10, omit_zero)] pub preserve_unknown_fields: Option<bool>,
}

/// Whether a CRD is served, and how its objects are stored.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#customresourcedefinitionstatus-v1-apiextensions-k8s-io).
#[resource(upstream = "apiextensions/v1.CustomResourceDefinitionStatus")]
pub struct CustomResourceDefinitionStatus {
    /// Wait for `Established` before you use the resource.
    #[k8s(tag = 1, list_keys(type_))] pub conditions: Option<Vec<CustomResourceDefinitionCondition>>,
    /// The names in use. They lag behind the spec's if another resource has those.
    #[k8s(tag = 2)] pub accepted_names: Option<CustomResourceDefinitionNames>,
    /// Every version in which objects may still be stored. Remove one after migrating, and only then can the spec drop it.
    #[k8s(tag = 3, atomic)] pub stored_versions: Option<Vec<String>>,
    /// The `metadata.generation` that this status describes.
    #[k8s(tag = 4, omit_zero, since = "1.35", gate = "CRDObservedGenerationTracking")] pub observed_generation: Option<i64>,
}

/// One version of a custom resource.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#customresourcedefinitionversion-v1-apiextensions-k8s-io).
#[resource(upstream = "apiextensions/v1.CustomResourceDefinitionVersion")]
pub struct CustomResourceDefinitionVersion {
    /// Such as `v1` or `v2beta1`.
    #[k8s(tag = 1, required)] pub name: Option<String>,
    /// Whether clients can use this version.
    #[k8s(tag = 2, required)] pub served: Option<bool>,
    /// Whether writes are stored in this version. Exactly one version says so.
    #[k8s(tag = 3, required)] pub storage: Option<bool>,
    /// Whether clients of this version get a warning.
    #[k8s(tag = 7, omit_zero)] pub deprecated: Option<bool>,
    /// Your own text for that warning. It needs `deprecated`.
    #[k8s(tag = 8)] pub deprecation_warning: Option<String>,
    /// The schema by which objects are validated, pruned and defaulted. It must be set.
    #[k8s(tag = 4)] pub schema: Option<Box<CustomResourceValidation>>,
    /// Turns on `status` and `scale`.
    #[k8s(tag = 5)] pub subresources: Option<Box<CustomResourceSubresources>>,
    /// What `kubectl get` shows beside the name. Without any it shows the age.
    #[k8s(tag = 6, atomic)] pub additional_printer_columns: Option<Vec<CustomResourceColumnDefinition>>,
    /// Up to 8 fields that field selectors may name.
    #[k8s(tag = 9, atomic, gate = "CustomResourceFieldSelectors")] pub selectable_fields: Option<Vec<SelectableField>>,
}

/// Where a custom resource keeps the numbers that its `scale` subresource shows.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#customresourcesubresourcescale-v1-apiextensions-k8s-io).
#[resource(upstream = "apiextensions/v1.CustomResourceSubresourceScale")]
pub struct CustomResourceSubresourceScale {
    /// The wanted count: a path under `.spec`, with no array indexes.
    #[k8s(tag = 1, required)] pub spec_replicas_path: Option<String>,
    /// The actual count: a path under `.status`, with no array indexes. A missing value reads as 0.
    #[k8s(tag = 2, required)] pub status_replicas_path: Option<String>,
    /// The pods' selector as a string: a path under `.spec` or `.status`. A HorizontalPodAutoscaler needs it.
    #[k8s(tag = 3)] pub label_selector_path: Option<String>,
}

/// Turns on the `status` subresource. It has no settings.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#customresourcesubresourcestatus-v1-apiextensions-k8s-io).
#[resource(upstream = "apiextensions/v1.CustomResourceSubresourceStatus")]
pub struct CustomResourceSubresourceStatus {}

/// The subresources of one version of a custom resource.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#customresourcesubresources-v1-apiextensions-k8s-io).
#[resource(upstream = "apiextensions/v1.CustomResourceSubresources")]
pub struct CustomResourceSubresources {
    /// If set, `status` is written only through its subresource, and changing it does not raise `metadata.generation`.
    #[k8s(tag = 1)] pub status: Option<Box<CustomResourceSubresourceStatus>>,
    /// If set, `kubectl scale` and autoscalers can change the replica count.
    #[k8s(tag = 2)] pub scale: Option<Box<CustomResourceSubresourceScale>>,
}

/// Holds the schema of one version of a custom resource.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#customresourcevalidation-v1-apiextensions-k8s-io).
#[resource(upstream = "apiextensions/v1.CustomResourceValidation")]
pub struct CustomResourceValidation {
    /// The schema of the whole object. It must be structural.
    #[k8s(tag = 1, rename = "openAPIV3Schema")] pub open_api_v3_schema: Option<Box<JSONSchemaProps>>,
}

/// A link from a schema to more documentation.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#externaldocumentation-v1-apiextensions-k8s-io).
#[resource(upstream = "apiextensions/v1.ExternalDocumentation")]
pub struct ExternalDocumentation {
    /// What the link leads to.
    #[k8s(tag = 1, omit_zero)] pub description: Option<String>,
    /// The address.
    #[k8s(tag = 2, omit_zero)] pub url: Option<String>,
}

/// The kind of fault that a failed rule reports.
#[resource(open)]
pub enum FieldValueErrorReason {
    /// Something is missing.
    FieldValueRequired,
    /// A value occurs twice.
    FieldValueDuplicate,
    /// A value is malformed or out of range.
    FieldValueInvalid,
    /// A value is well formed, but not allowed here.
    FieldValueForbidden,
}

/// An OpenAPI v3 schema, with Kubernetes' extensions.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#jsonschemaprops-v1-apiextensions-k8s-io).
#[resource(upstream = "apiextensions/v1.JSONSchemaProps")]
pub struct JSONSchemaProps {
    /// JSON Schema's `id`. CRDs cannot use it.
    #[k8s(tag = 1, omit_zero)] pub id: Option<String>,
    /// The dialect of JSON Schema. CRDs cannot use it.
    #[k8s(tag = 2, rename = "$schema", omit_zero)] pub schema: Option<String>,
    /// A reference to another schema. CRDs cannot use it.
    #[k8s(tag = 3, rename = "$ref")] pub ref_: Option<String>,
    /// Text for people, which `kubectl explain` shows.
    #[k8s(tag = 4, omit_zero)] pub description: Option<String>,
    /// One of `object`, `array`, `string`, `integer`, `number` and `boolean`.
    #[k8s(tag = 5, omit_zero)] pub type_: Option<String>,
    /// A finer type, such as `date-time`, `byte` or `ipv4`. The server checks those that it knows, and ignores the rest.
    #[k8s(tag = 6, omit_zero)] pub format: Option<String>,
    /// A short heading for people.
    #[k8s(tag = 7, omit_zero)] pub title: Option<String>,
    /// What the server fills in for a missing field, on reads as well as writes.
    #[k8s(tag = 8)] pub default: Option<Value>,
    /// The upper bound of a number.
    #[k8s(tag = 9)] pub maximum: Option<f64>,
    /// Whether `maximum` itself is refused.
    #[k8s(tag = 10, omit_zero)] pub exclusive_maximum: Option<bool>,
    /// The lower bound of a number.
    #[k8s(tag = 11)] pub minimum: Option<f64>,
    /// Whether `minimum` itself is refused.
    #[k8s(tag = 12, omit_zero)] pub exclusive_minimum: Option<bool>,
    /// The most characters in a string.
    #[k8s(tag = 13)] pub max_length: Option<i64>,
    /// The fewest characters in a string.
    #[k8s(tag = 14)] pub min_length: Option<i64>,
    /// A regular expression, in Go's syntax, that must match somewhere in a string.
    #[k8s(tag = 15, omit_zero)] pub pattern: Option<String>,
    /// The most items in an array.
    #[k8s(tag = 16)] pub max_items: Option<i64>,
    /// The fewest items in an array.
    #[k8s(tag = 17)] pub min_items: Option<i64>,
    /// CRDs cannot set this to true. Use the list type `set`.
    #[k8s(tag = 18, omit_zero)] pub unique_items: Option<bool>,
    /// A number must be divisible by this.
    #[k8s(tag = 19)] pub multiple_of: Option<f64>,
    /// The only values allowed.
    #[k8s(tag = 20, atomic)] pub enum_: Option<Vec<Value>>,
    /// The most members in an object.
    #[k8s(tag = 21)] pub max_properties: Option<i64>,
    /// The fewest members in an object.
    #[k8s(tag = 22)] pub min_properties: Option<i64>,
    /// The members that an object must have.
    #[k8s(tag = 23, atomic)] pub required: Option<Vec<String>>,
    /// The schema of an array's items. In a CRD it is a single schema.
    #[k8s(tag = 24, value)] pub items: Option<JSONSchemaPropsOrArray>,
    /// The value must satisfy each of these.
    #[k8s(tag = 25, atomic)] pub all_of: Option<Vec<JSONSchemaProps>>,
    /// The value must satisfy exactly one of these.
    #[k8s(tag = 26, atomic)] pub one_of: Option<Vec<JSONSchemaProps>>,
    /// The value must satisfy at least one of these.
    #[k8s(tag = 27, atomic)] pub any_of: Option<Vec<JSONSchemaProps>>,
    /// The value must not satisfy this.
    #[k8s(tag = 28)] pub not: Option<Box<JSONSchemaProps>>,
    /// The schemas of an object's members, by name.
    #[k8s(tag = 29)] pub properties: Option<Map<JSONSchemaProps>>,
    /// The schema of a map's values. In a CRD only `true` may stand beside `properties`.
    #[k8s(tag = 30, value)] pub additional_properties: Option<JSONSchemaPropsOrBool>,
    /// Schemas for members whose names match a pattern. CRDs cannot use it.
    #[k8s(tag = 31)] pub pattern_properties: Option<Map<JSONSchemaProps>>,
    /// What else an object needs if it has a given member. CRDs cannot use it.
    #[k8s(tag = 32)] pub dependencies: Option<Map<JSONSchemaPropsOrStringArray>>,
    /// The schema of items beyond a tuple. CRDs cannot use it.
    #[k8s(tag = 33, value)] pub additional_items: Option<JSONSchemaPropsOrBool>,
    /// Named schemas to refer to. CRDs cannot use it.
    #[k8s(tag = 34)] pub definitions: Option<Map<JSONSchemaProps>>,
    /// A link to more documentation.
    #[k8s(tag = 35)] pub external_docs: Option<Box<ExternalDocumentation>>,
    /// A sample value for people. It is not validated.
    #[k8s(tag = 36)] pub example: Option<Value>,
    /// Whether `null` is kept. Otherwise a null member is dropped, or given its default.
    #[k8s(tag = 37, omit_zero)] pub nullable: Option<bool>,
    /// Keeps members that the schema does not name, which would otherwise be pruned. It is true or absent.
    #[k8s(tag = 38, rename = "x-kubernetes-preserve-unknown-fields")] pub x_kubernetes_preserve_unknown_fields: Option<bool>,
    /// The value is a whole Kubernetes object, so its `apiVersion`, `kind` and `metadata` are checked and kept.
    #[k8s(tag = 39, rename = "x-kubernetes-embedded-resource", omit_zero)] pub x_kubernetes_embedded_resource: Option<bool>,
    /// Allows both integers and strings. Leave `type_` unset.
    #[k8s(tag = 40, rename = "x-kubernetes-int-or-string", omit_zero)] pub x_kubernetes_int_or_string: Option<bool>,
    /// The members that identify an item in a list of type `map`. Each is a scalar that is required or has a default.
    #[k8s(tag = 41, rename = "x-kubernetes-list-map-keys", atomic)] pub x_kubernetes_list_map_keys: Option<Vec<String>>,
    /// How apply merges an array: `atomic`, `set` or `map`. Unset means `atomic`.
    #[k8s(tag = 42, rename = "x-kubernetes-list-type")] pub x_kubernetes_list_type: Option<String>,
    /// How apply merges an object: `granular` or `atomic`. Unset means `granular`.
    #[k8s(tag = 43, rename = "x-kubernetes-map-type")] pub x_kubernetes_map_type: Option<String>,
    /// CEL rules that the value must satisfy.
    #[k8s(tag = 44, rename = "x-kubernetes-validations", list_keys(rule))] pub x_kubernetes_validations: Option<Vec<ValidationRule>>,
}

/// The `items` of a schema.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#jsonschemapropsorarray-v1-apiextensions-k8s-io).
#[resource(untagged, upstream = "apiextensions/v1.JSONSchemaPropsOrArray")]
pub enum JSONSchemaPropsOrArray {
    /// One schema for every item.
    #[k8s(tag = 1)] Schema(Box<JSONSchemaProps>),
    /// One schema for each position. CRDs cannot use it.
    #[k8s(tag = 2)] Array(Vec<JSONSchemaProps>),
}

/// A schema, or a plain yes or no.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#jsonschemapropsorbool-v1-apiextensions-k8s-io).
#[resource(untagged, upstream = "apiextensions/v1.JSONSchemaPropsOrBool")]
pub enum JSONSchemaPropsOrBool {
    /// Values must satisfy this.
    #[k8s(tag = 2)] Schema(Box<JSONSchemaProps>),
    /// True allows any value, and false none.
    #[k8s(tag = 1, implied)] Bool(bool),
}

/// An entry of a schema's `dependencies`.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#jsonschemapropsorstringarray-v1-apiextensions-k8s-io).
#[resource(untagged, upstream = "apiextensions/v1.JSONSchemaPropsOrStringArray")]
pub enum JSONSchemaPropsOrStringArray {
    /// The object must also satisfy this.
    #[k8s(tag = 1)] Schema(Box<JSONSchemaProps>),
    /// The object must also have these members.
    #[k8s(tag = 2)] Array(Vec<String>),
}

/// Whether a resource's objects live in namespaces.
#[resource(open)]
pub enum ResourceScope {
    /// They belong to the cluster as a whole.
    Cluster,
    /// Each belongs to one namespace.
    Namespaced,
}

/// A field of a custom resource that field selectors may name.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#selectablefield-v1-apiextensions-k8s-io).
#[resource(upstream = "apiextensions/v1.SelectableField")]
pub struct SelectableField {
    /// A path such as `.spec.color`, with no array indexes. It leads to a string, integer or boolean outside `metadata`.
    #[k8s(tag = 1, required)] pub json_path: Option<String>,
}

/// The Service behind which a webhook runs.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#servicereference-v1-apiextensions-k8s-io).
#[resource(upstream = "apiextensions/v1.ServiceReference")]
pub struct ServiceReference {
    /// The Service's namespace.
    #[k8s(tag = 1, required)] pub namespace: Option<String>,
    /// The Service's name.
    #[k8s(tag = 2, required)] pub name: Option<String>,
    /// The URL path to call, such as `/convert`.
    #[k8s(tag = 3)] pub path: Option<String>,
    /// The Service's port. Defaults to `443`.
    #[k8s(tag = 4)] pub port: Option<i32>,
}

/// A CEL rule in a CRD's schema.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#validationrule-v1-apiextensions-k8s-io).
#[resource(upstream = "apiextensions/v1.ValidationRule")]
pub struct ValidationRule {
    /// CEL that must give true, with the value as `self`. A rule that reads `oldSelf` runs only when there is an old value.
    #[k8s(tag = 1, required)] pub rule: Option<String>,
    /// One line for the client if the rule fails. Unset shows the rule.
    #[k8s(tag = 2, omit_zero)] pub message: Option<String>,
    /// CEL that gives the message. If it fails, `message` is used.
    #[k8s(tag = 3, omit_zero)] pub message_expression: Option<String>,
    /// The kind of fault to report. Unset means `FieldValueInvalid`.
    #[k8s(tag = 4, value)] pub reason: Option<FieldValueErrorReason>,
    /// The field to blame, relative to where the rule stands, such as `.replicas`.
    #[k8s(tag = 5, omit_zero)] pub field_path: Option<String>,
    /// Runs a rule that reads `oldSelf` even without an old value, as on create. `oldSelf` is then a CEL optional.
    #[k8s(tag = 6, gate = "CRDValidationRatcheting")] pub optional_old_self: Option<bool>,
}

/// How the API server reaches a webhook.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#webhookclientconfig-v1-apiextensions-k8s-io).
#[resource(upstream = "apiextensions/v1.WebhookClientConfig")]
pub struct WebhookClientConfig {
    /// An `https` address without user, query or fragment. Set either this or `service`.
    #[k8s(tag = 3)] pub url: Option<String>,
    /// A Service in the cluster. Set either this or `url`.
    #[k8s(tag = 1)] pub service: Option<Box<ServiceReference>>,
    /// PEM certificates by which to trust the webhook. Unset means the API server's system roots.
    #[k8s(tag = 2)] pub ca_bundle: Option<ByteString>,
}

/// A CRD's conversion webhook.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#webhookconversion-v1-apiextensions-k8s-io).
#[resource(upstream = "apiextensions/v1.WebhookConversion")]
pub struct WebhookConversion {
    /// Where the webhook is, and how to trust it.
    #[k8s(tag = 2)] pub client_config: Option<Box<WebhookClientConfig>>,
    /// The versions of ConversionReview that the webhook reads, best first. Usually `v1` alone.
    #[k8s(tag = 3, required, atomic)] pub conversion_review_versions: Option<Vec<String>>,
}

#[cfg(all(feature = "client", feature = "apiextensions"))]
#[operation]
impl ApiextensionsV1 {
    /// Lists the resources of this group version, with their verbs.
    #[operation(GET, "/apis/apiextensions.k8s.io/v1/", id = "getApiextensionsV1APIResources", upstream)]
    pub fn get_api_resources(&self) -> APIResourceList;
}
