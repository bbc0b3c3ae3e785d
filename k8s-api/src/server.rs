// `k8s-specs declare` writes this file from specs/model. Do not edit it.

use crate::operation;
use crate::deps::bytes::Bytes;
use crate::meta::v1::{APIGroup, APIGroupList, APIVersions, VersionInfo};

crate::handle!(Server, "/");

#[operation]
impl Server {
    #[operation(GET, "/.well-known/openid-configuration/", id = "getServiceAccountIssuerOpenIDConfiguration", __builtin)]
    pub fn get_service_account_issuer_open_id_configuration(&self) -> String;

    #[operation(GET, "/api/", id = "getCoreAPIVersions", __builtin)]
    pub fn get_core_api_versions(&self) -> APIVersions;

    #[operation(GET, "/apis/", id = "getAPIVersions", __builtin)]
    pub fn get_api_versions(&self) -> APIGroupList;

    #[operation(GET, "/apis/admissionregistration.k8s.io/", id = "getAdmissionregistrationAPIGroup", __builtin)]
    pub fn get_admissionregistration_api_group(&self) -> APIGroup;

    #[operation(GET, "/apis/apiextensions.k8s.io/", id = "getApiextensionsAPIGroup", __builtin)]
    pub fn get_apiextensions_api_group(&self) -> APIGroup;

    #[operation(GET, "/apis/apiregistration.k8s.io/", id = "getApiregistrationAPIGroup", __builtin)]
    pub fn get_apiregistration_api_group(&self) -> APIGroup;

    #[operation(GET, "/apis/apps/", id = "getAppsAPIGroup", __builtin)]
    pub fn get_apps_api_group(&self) -> APIGroup;

    #[operation(GET, "/apis/authentication.k8s.io/", id = "getAuthenticationAPIGroup", __builtin)]
    pub fn get_authentication_api_group(&self) -> APIGroup;

    #[operation(GET, "/apis/authorization.k8s.io/", id = "getAuthorizationAPIGroup", __builtin)]
    pub fn get_authorization_api_group(&self) -> APIGroup;

    #[operation(GET, "/apis/autoscaling/", id = "getAutoscalingAPIGroup", __builtin)]
    pub fn get_autoscaling_api_group(&self) -> APIGroup;

    #[operation(GET, "/apis/batch/", id = "getBatchAPIGroup", __builtin)]
    pub fn get_batch_api_group(&self) -> APIGroup;

    #[operation(GET, "/apis/certificates.k8s.io/", id = "getCertificatesAPIGroup", __builtin)]
    pub fn get_certificates_api_group(&self) -> APIGroup;

    #[operation(GET, "/apis/coordination.k8s.io/", id = "getCoordinationAPIGroup", __builtin)]
    pub fn get_coordination_api_group(&self) -> APIGroup;

    #[operation(GET, "/apis/discovery.k8s.io/", id = "getDiscoveryAPIGroup", __builtin)]
    pub fn get_discovery_api_group(&self) -> APIGroup;

    #[operation(GET, "/apis/events.k8s.io/", id = "getEventsAPIGroup", __builtin)]
    pub fn get_events_api_group(&self) -> APIGroup;

    #[operation(GET, "/apis/flowcontrol.apiserver.k8s.io/", id = "getFlowcontrolApiserverAPIGroup", __builtin)]
    pub fn get_flowcontrol_apiserver_api_group(&self) -> APIGroup;

    #[operation(GET, "/apis/internal.apiserver.k8s.io/", id = "getInternalApiserverAPIGroup", __builtin)]
    pub fn get_internal_apiserver_api_group(&self) -> APIGroup;

    #[operation(GET, "/apis/networking.k8s.io/", id = "getNetworkingAPIGroup", __builtin)]
    pub fn get_networking_api_group(&self) -> APIGroup;

    #[operation(GET, "/apis/node.k8s.io/", id = "getNodeAPIGroup", __builtin)]
    pub fn get_node_api_group(&self) -> APIGroup;

    #[operation(GET, "/apis/policy/", id = "getPolicyAPIGroup", __builtin)]
    pub fn get_policy_api_group(&self) -> APIGroup;

    #[operation(GET, "/apis/rbac.authorization.k8s.io/", id = "getRbacAuthorizationAPIGroup", __builtin)]
    pub fn get_rbac_authorization_api_group(&self) -> APIGroup;

    #[operation(GET, "/apis/resource.k8s.io/", id = "getResourceAPIGroup", __builtin)]
    pub fn get_resource_api_group(&self) -> APIGroup;

    #[operation(GET, "/apis/scheduling.k8s.io/", id = "getSchedulingAPIGroup", __builtin)]
    pub fn get_scheduling_api_group(&self) -> APIGroup;

    #[operation(GET, "/apis/storage.k8s.io/", id = "getStorageAPIGroup", __builtin)]
    pub fn get_storage_api_group(&self) -> APIGroup;

    #[operation(GET, "/apis/storagemigration.k8s.io/", id = "getStoragemigrationAPIGroup", __builtin)]
    pub fn get_storagemigration_api_group(&self) -> APIGroup;

    #[operation(GET, "/logs/", id = "logFileListHandler", __builtin)]
    pub fn log_file_list_handler(&self) -> String;

    #[operation(GET, "/logs/{*logpath}", id = "logFileHandler", __builtin)]
    pub fn log_file_handler(&self, logpath: &str) -> Bytes;

    #[operation(GET, "/openid/v1/jwks/", id = "getServiceAccountIssuerOpenIDKeyset", __builtin)]
    pub fn get_service_account_issuer_open_id_keyset(&self) -> String;

    #[operation(GET, "/version/", id = "getCodeVersion", __builtin)]
    pub fn get_code_version(&self) -> VersionInfo;
}
