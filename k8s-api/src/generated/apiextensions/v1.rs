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

/// A string of `apiextensions.k8s.io/v1`, with its known values.
#[resource(open)]
pub enum ConditionStatus {
    True,
    False,
    Unknown,
}

/// A type of `apiextensions.k8s.io/v1`.
#[resource(upstream = "apiextensions/v1.ConversionRequest")]
pub struct ConversionRequest {
    #[k8s(tag = 1, required)] pub uid: Option<String>,
    #[k8s(tag = 2, rename = "desiredAPIVersion", required)] pub desired_api_version: Option<String>,
    #[k8s(tag = 3, secret, required, atomic)] pub objects: Option<Vec<RawJson>>,
}

/// A type of `apiextensions.k8s.io/v1`.
#[resource(upstream = "apiextensions/v1.ConversionResponse")]
pub struct ConversionResponse {
    #[k8s(tag = 1, required)] pub uid: Option<String>,
    #[k8s(tag = 2, secret, required, atomic)] pub converted_objects: Option<Vec<RawJson>>,
    #[k8s(tag = 3, required)] pub result: Option<Status>,
}

/// A type of `apiextensions.k8s.io/v1`.
#[resource(api = "apiextensions.k8s.io/v1", upstream = "apiextensions/v1.ConversionReview")]
pub struct ConversionReview {
    #[k8s(tag = 1)] pub request: Option<Box<ConversionRequest>>,
    #[k8s(tag = 2)] pub response: Option<Box<ConversionResponse>>,
}

/// A string of `apiextensions.k8s.io/v1`, with its known values.
#[resource(open)]
pub enum ConversionStrategyType {
    None,
    Webhook,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#customresourcecolumndefinition-v1-apiextensions-k8s-io).
#[resource(upstream = "apiextensions/v1.CustomResourceColumnDefinition")]
pub struct CustomResourceColumnDefinition {
    #[k8s(tag = 1, required)] pub name: Option<String>,
    #[k8s(tag = 2, required)] pub type_: Option<String>,
    #[k8s(tag = 3, omit_zero)] pub format: Option<String>,
    #[k8s(tag = 4, omit_zero)] pub description: Option<String>,
    #[k8s(tag = 5, omit_zero)] pub priority: Option<i32>,
    #[k8s(tag = 6, required)] pub json_path: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#customresourceconversion-v1-apiextensions-k8s-io).
#[resource(upstream = "apiextensions/v1.CustomResourceConversion")]
pub struct CustomResourceConversion {
    #[k8s(tag = 1, value, required)] pub strategy: Option<ConversionStrategyType>,
    #[k8s(tag = 2)] pub webhook: Option<Box<WebhookConversion>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#customresourcedefinition-v1-apiextensions-k8s-io).
#[resource(api = "apiextensions.k8s.io/v1", plural = "customresourcedefinitions", status, handle = ApiextensionsV1, feature = "apiextensions", upstream = "apiextensions/v1.CustomResourceDefinition")]
pub struct CustomResourceDefinition {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2, required)] pub spec: Option<CustomResourceDefinitionSpec>,
    #[k8s(tag = 3)] pub status: Option<CustomResourceDefinitionStatus>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#customresourcedefinitioncondition-v1-apiextensions-k8s-io).
#[resource(upstream = "apiextensions/v1.CustomResourceDefinitionCondition")]
pub struct CustomResourceDefinitionCondition {
    #[k8s(tag = 1, value, required)] pub type_: Option<CustomResourceDefinitionConditionType>,
    #[k8s(tag = 2, value, required)] pub status: Option<ConditionStatus>,
    #[k8s(tag = 3, omit_zero)] pub last_transition_time: Option<Time>,
    #[k8s(tag = 4, omit_zero)] pub reason: Option<String>,
    #[k8s(tag = 5, omit_zero)] pub message: Option<String>,
    #[k8s(tag = 6, omit_zero, since = "1.35", gate = "CRDObservedGenerationTracking")] pub observed_generation: Option<i64>,
}

/// A string of `apiextensions.k8s.io/v1`, with its known values.
#[resource(open)]
pub enum CustomResourceDefinitionConditionType {
    Established,
    NamesAccepted,
    NonStructuralSchema,
    Terminating,
    #[k8s(rename = "KubernetesAPIApprovalPolicyConformant")] KubernetesApiApprovalPolicyConformant,
    #[k8s(since = "1.36")] StorageMigrating,
}

/// A list of [`CustomResourceDefinition`].
pub type CustomResourceDefinitionList = List<CustomResourceDefinition>;

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#customresourcedefinitionnames-v1-apiextensions-k8s-io).
#[resource(upstream = "apiextensions/v1.CustomResourceDefinitionNames")]
pub struct CustomResourceDefinitionNames {
    #[k8s(tag = 1, required)] pub plural: Option<String>,
    #[k8s(tag = 2, omit_zero)] pub singular: Option<String>,
    #[k8s(tag = 3, atomic)] pub short_names: Option<Vec<String>>,
    #[k8s(tag = 4, required)] pub kind: Option<String>,
    #[k8s(tag = 5, omit_zero)] pub list_kind: Option<String>,
    #[k8s(tag = 6, atomic)] pub categories: Option<Vec<String>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#customresourcedefinitionspec-v1-apiextensions-k8s-io).
#[resource(upstream = "apiextensions/v1.CustomResourceDefinitionSpec")]
pub struct CustomResourceDefinitionSpec {
    #[k8s(tag = 1, required)] pub group: Option<String>,
    #[k8s(tag = 3, required)] pub names: Option<CustomResourceDefinitionNames>,
    #[k8s(tag = 4, value, required)] pub scope: Option<ResourceScope>,
    #[k8s(tag = 7, required, atomic)] pub versions: Option<Vec<CustomResourceDefinitionVersion>>,
    #[k8s(tag = 9)] pub conversion: Option<Box<CustomResourceConversion>>,
    #[k8s(tag = 10, omit_zero)] pub preserve_unknown_fields: Option<bool>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#customresourcedefinitionstatus-v1-apiextensions-k8s-io).
#[resource(upstream = "apiextensions/v1.CustomResourceDefinitionStatus")]
pub struct CustomResourceDefinitionStatus {
    #[k8s(tag = 1, list_keys(type_))] pub conditions: Option<Vec<CustomResourceDefinitionCondition>>,
    #[k8s(tag = 2)] pub accepted_names: Option<CustomResourceDefinitionNames>,
    #[k8s(tag = 3, atomic)] pub stored_versions: Option<Vec<String>>,
    #[k8s(tag = 4, omit_zero, since = "1.35", gate = "CRDObservedGenerationTracking")] pub observed_generation: Option<i64>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#customresourcedefinitionversion-v1-apiextensions-k8s-io).
#[resource(upstream = "apiextensions/v1.CustomResourceDefinitionVersion")]
pub struct CustomResourceDefinitionVersion {
    #[k8s(tag = 1, required)] pub name: Option<String>,
    #[k8s(tag = 2, required)] pub served: Option<bool>,
    #[k8s(tag = 3, required)] pub storage: Option<bool>,
    #[k8s(tag = 7, omit_zero)] pub deprecated: Option<bool>,
    #[k8s(tag = 8)] pub deprecation_warning: Option<String>,
    #[k8s(tag = 4)] pub schema: Option<Box<CustomResourceValidation>>,
    #[k8s(tag = 5)] pub subresources: Option<Box<CustomResourceSubresources>>,
    #[k8s(tag = 6, atomic)] pub additional_printer_columns: Option<Vec<CustomResourceColumnDefinition>>,
    #[k8s(tag = 9, atomic, gate = "CustomResourceFieldSelectors")] pub selectable_fields: Option<Vec<SelectableField>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#customresourcesubresourcescale-v1-apiextensions-k8s-io).
#[resource(upstream = "apiextensions/v1.CustomResourceSubresourceScale")]
pub struct CustomResourceSubresourceScale {
    #[k8s(tag = 1, required)] pub spec_replicas_path: Option<String>,
    #[k8s(tag = 2, required)] pub status_replicas_path: Option<String>,
    #[k8s(tag = 3)] pub label_selector_path: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#customresourcesubresourcestatus-v1-apiextensions-k8s-io).
#[resource(upstream = "apiextensions/v1.CustomResourceSubresourceStatus")]
pub struct CustomResourceSubresourceStatus {}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#customresourcesubresources-v1-apiextensions-k8s-io).
#[resource(upstream = "apiextensions/v1.CustomResourceSubresources")]
pub struct CustomResourceSubresources {
    #[k8s(tag = 1)] pub status: Option<Box<CustomResourceSubresourceStatus>>,
    #[k8s(tag = 2)] pub scale: Option<Box<CustomResourceSubresourceScale>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#customresourcevalidation-v1-apiextensions-k8s-io).
#[resource(upstream = "apiextensions/v1.CustomResourceValidation")]
pub struct CustomResourceValidation {
    #[k8s(tag = 1, rename = "openAPIV3Schema")] pub open_api_v3_schema: Option<Box<JSONSchemaProps>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#externaldocumentation-v1-apiextensions-k8s-io).
#[resource(upstream = "apiextensions/v1.ExternalDocumentation")]
pub struct ExternalDocumentation {
    #[k8s(tag = 1, omit_zero)] pub description: Option<String>,
    #[k8s(tag = 2, omit_zero)] pub url: Option<String>,
}

/// A string of `apiextensions.k8s.io/v1`, with its known values.
#[resource(open)]
pub enum FieldValueErrorReason {
    FieldValueRequired,
    FieldValueDuplicate,
    FieldValueInvalid,
    FieldValueForbidden,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#jsonschemaprops-v1-apiextensions-k8s-io).
#[resource(upstream = "apiextensions/v1.JSONSchemaProps")]
pub struct JSONSchemaProps {
    #[k8s(tag = 1, omit_zero)] pub id: Option<String>,
    #[k8s(tag = 2, rename = "$schema", omit_zero)] pub schema: Option<String>,
    #[k8s(tag = 3, rename = "$ref")] pub ref_: Option<String>,
    #[k8s(tag = 4, omit_zero)] pub description: Option<String>,
    #[k8s(tag = 5, omit_zero)] pub type_: Option<String>,
    #[k8s(tag = 6, omit_zero)] pub format: Option<String>,
    #[k8s(tag = 7, omit_zero)] pub title: Option<String>,
    #[k8s(tag = 8)] pub default: Option<Value>,
    #[k8s(tag = 9)] pub maximum: Option<f64>,
    #[k8s(tag = 10, omit_zero)] pub exclusive_maximum: Option<bool>,
    #[k8s(tag = 11)] pub minimum: Option<f64>,
    #[k8s(tag = 12, omit_zero)] pub exclusive_minimum: Option<bool>,
    #[k8s(tag = 13)] pub max_length: Option<i64>,
    #[k8s(tag = 14)] pub min_length: Option<i64>,
    #[k8s(tag = 15, omit_zero)] pub pattern: Option<String>,
    #[k8s(tag = 16)] pub max_items: Option<i64>,
    #[k8s(tag = 17)] pub min_items: Option<i64>,
    #[k8s(tag = 18, omit_zero)] pub unique_items: Option<bool>,
    #[k8s(tag = 19)] pub multiple_of: Option<f64>,
    #[k8s(tag = 20, atomic)] pub enum_: Option<Vec<Value>>,
    #[k8s(tag = 21)] pub max_properties: Option<i64>,
    #[k8s(tag = 22)] pub min_properties: Option<i64>,
    #[k8s(tag = 23, atomic)] pub required: Option<Vec<String>>,
    #[k8s(tag = 24, value)] pub items: Option<JSONSchemaPropsOrArray>,
    #[k8s(tag = 25, atomic)] pub all_of: Option<Vec<JSONSchemaProps>>,
    #[k8s(tag = 26, atomic)] pub one_of: Option<Vec<JSONSchemaProps>>,
    #[k8s(tag = 27, atomic)] pub any_of: Option<Vec<JSONSchemaProps>>,
    #[k8s(tag = 28)] pub not: Option<Box<JSONSchemaProps>>,
    #[k8s(tag = 29)] pub properties: Option<Map<JSONSchemaProps>>,
    #[k8s(tag = 30, value)] pub additional_properties: Option<JSONSchemaPropsOrBool>,
    #[k8s(tag = 31)] pub pattern_properties: Option<Map<JSONSchemaProps>>,
    #[k8s(tag = 32)] pub dependencies: Option<Map<JSONSchemaPropsOrStringArray>>,
    #[k8s(tag = 33, value)] pub additional_items: Option<JSONSchemaPropsOrBool>,
    #[k8s(tag = 34)] pub definitions: Option<Map<JSONSchemaProps>>,
    #[k8s(tag = 35)] pub external_docs: Option<Box<ExternalDocumentation>>,
    #[k8s(tag = 36)] pub example: Option<Value>,
    #[k8s(tag = 37, omit_zero)] pub nullable: Option<bool>,
    #[k8s(tag = 38, rename = "x-kubernetes-preserve-unknown-fields")] pub x_kubernetes_preserve_unknown_fields: Option<bool>,
    #[k8s(tag = 39, rename = "x-kubernetes-embedded-resource", omit_zero)] pub x_kubernetes_embedded_resource: Option<bool>,
    #[k8s(tag = 40, rename = "x-kubernetes-int-or-string", omit_zero)] pub x_kubernetes_int_or_string: Option<bool>,
    #[k8s(tag = 41, rename = "x-kubernetes-list-map-keys", atomic)] pub x_kubernetes_list_map_keys: Option<Vec<String>>,
    #[k8s(tag = 42, rename = "x-kubernetes-list-type")] pub x_kubernetes_list_type: Option<String>,
    #[k8s(tag = 43, rename = "x-kubernetes-map-type")] pub x_kubernetes_map_type: Option<String>,
    #[k8s(tag = 44, rename = "x-kubernetes-validations", list_keys(rule))] pub x_kubernetes_validations: Option<Vec<ValidationRule>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#jsonschemapropsorarray-v1-apiextensions-k8s-io).
#[resource(untagged, upstream = "apiextensions/v1.JSONSchemaPropsOrArray")]
pub enum JSONSchemaPropsOrArray {
    #[k8s(tag = 1)] Schema(Box<JSONSchemaProps>),
    #[k8s(tag = 2)] Array(Vec<JSONSchemaProps>),
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#jsonschemapropsorbool-v1-apiextensions-k8s-io).
#[resource(untagged, upstream = "apiextensions/v1.JSONSchemaPropsOrBool")]
pub enum JSONSchemaPropsOrBool {
    #[k8s(tag = 2)] Schema(Box<JSONSchemaProps>),
    #[k8s(tag = 1, implied)] Bool(bool),
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#jsonschemapropsorstringarray-v1-apiextensions-k8s-io).
#[resource(untagged, upstream = "apiextensions/v1.JSONSchemaPropsOrStringArray")]
pub enum JSONSchemaPropsOrStringArray {
    #[k8s(tag = 1)] Schema(Box<JSONSchemaProps>),
    #[k8s(tag = 2)] Array(Vec<String>),
}

/// A string of `apiextensions.k8s.io/v1`, with its known values.
#[resource(open)]
pub enum ResourceScope {
    Cluster,
    Namespaced,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#selectablefield-v1-apiextensions-k8s-io).
#[resource(upstream = "apiextensions/v1.SelectableField")]
pub struct SelectableField {
    #[k8s(tag = 1, required)] pub json_path: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#servicereference-v1-apiextensions-k8s-io).
#[resource(upstream = "apiextensions/v1.ServiceReference")]
pub struct ServiceReference {
    #[k8s(tag = 1, required)] pub namespace: Option<String>,
    #[k8s(tag = 2, required)] pub name: Option<String>,
    #[k8s(tag = 3)] pub path: Option<String>,
    #[k8s(tag = 4)] pub port: Option<i32>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#validationrule-v1-apiextensions-k8s-io).
#[resource(upstream = "apiextensions/v1.ValidationRule")]
pub struct ValidationRule {
    #[k8s(tag = 1, required)] pub rule: Option<String>,
    #[k8s(tag = 2, omit_zero)] pub message: Option<String>,
    #[k8s(tag = 3, omit_zero)] pub message_expression: Option<String>,
    #[k8s(tag = 4, value)] pub reason: Option<FieldValueErrorReason>,
    #[k8s(tag = 5, omit_zero)] pub field_path: Option<String>,
    #[k8s(tag = 6, gate = "CRDValidationRatcheting")] pub optional_old_self: Option<bool>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#webhookclientconfig-v1-apiextensions-k8s-io).
#[resource(upstream = "apiextensions/v1.WebhookClientConfig")]
pub struct WebhookClientConfig {
    #[k8s(tag = 3)] pub url: Option<String>,
    #[k8s(tag = 1)] pub service: Option<Box<ServiceReference>>,
    #[k8s(tag = 2)] pub ca_bundle: Option<ByteString>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#webhookconversion-v1-apiextensions-k8s-io).
#[resource(upstream = "apiextensions/v1.WebhookConversion")]
pub struct WebhookConversion {
    #[k8s(tag = 2)] pub client_config: Option<Box<WebhookClientConfig>>,
    #[k8s(tag = 3, required, atomic)] pub conversion_review_versions: Option<Vec<String>>,
}

#[cfg(all(feature = "client", feature = "apiextensions"))]
#[operation]
impl ApiextensionsV1 {
    #[operation(GET, "/apis/apiextensions.k8s.io/v1/", id = "getApiextensionsV1APIResources", upstream)]
    pub fn get_api_resources(&self) -> APIResourceList;
}
