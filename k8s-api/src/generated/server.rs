// `k8s-specs declare` writes this file from specs/model. Do not edit it.

use crate::operation;
use crate::deps::bytes::Bytes;
use crate::meta::v1::{APIGroup, APIGroupList, APIVersions, VersionInfo};

crate::handle!(Server, "/");

#[operation]
impl Server {
    /// The OpenID discovery document of the issuer of ServiceAccount tokens, as JSON.
    #[operation(GET, "/.well-known/openid-configuration/", id = "getServiceAccountIssuerOpenIDConfiguration", upstream)]
    pub fn get_service_account_issuer_open_id_configuration(&self) -> String;

    /// Lists the versions of the core group.
    #[operation(GET, "/api/", id = "getCoreAPIVersions", upstream)]
    pub fn get_core_api_versions(&self) -> APIVersions;

    /// Lists every API group but the core one.
    #[operation(GET, "/apis/", id = "getAPIVersions", upstream)]
    pub fn get_api_versions(&self) -> APIGroupList;

    /// Lists the versions in which the server offers this group.
    #[operation(GET, "/apis/admissionregistration.k8s.io/", id = "getAdmissionregistrationAPIGroup", upstream)]
    pub fn get_admissionregistration_api_group(&self) -> APIGroup;

    /// Lists the versions in which the server offers this group.
    #[operation(GET, "/apis/apiextensions.k8s.io/", id = "getApiextensionsAPIGroup", upstream)]
    pub fn get_apiextensions_api_group(&self) -> APIGroup;

    /// Lists the versions in which the server offers this group.
    #[operation(GET, "/apis/apiregistration.k8s.io/", id = "getApiregistrationAPIGroup", upstream)]
    pub fn get_apiregistration_api_group(&self) -> APIGroup;

    /// Lists the versions in which the server offers this group.
    #[operation(GET, "/apis/apps/", id = "getAppsAPIGroup", upstream)]
    pub fn get_apps_api_group(&self) -> APIGroup;

    /// Lists the versions in which the server offers this group.
    #[operation(GET, "/apis/authentication.k8s.io/", id = "getAuthenticationAPIGroup", upstream)]
    pub fn get_authentication_api_group(&self) -> APIGroup;

    /// Lists the versions in which the server offers this group.
    #[operation(GET, "/apis/authorization.k8s.io/", id = "getAuthorizationAPIGroup", upstream)]
    pub fn get_authorization_api_group(&self) -> APIGroup;

    /// Lists the versions in which the server offers this group.
    #[operation(GET, "/apis/autoscaling/", id = "getAutoscalingAPIGroup", upstream)]
    pub fn get_autoscaling_api_group(&self) -> APIGroup;

    /// Lists the versions in which the server offers this group.
    #[operation(GET, "/apis/batch/", id = "getBatchAPIGroup", upstream)]
    pub fn get_batch_api_group(&self) -> APIGroup;

    /// Lists the versions in which the server offers this group.
    #[operation(GET, "/apis/certificates.k8s.io/", id = "getCertificatesAPIGroup", upstream)]
    pub fn get_certificates_api_group(&self) -> APIGroup;

    /// Lists the versions in which the server offers this group.
    #[operation(GET, "/apis/coordination.k8s.io/", id = "getCoordinationAPIGroup", upstream)]
    pub fn get_coordination_api_group(&self) -> APIGroup;

    /// Lists the versions in which the server offers this group.
    #[operation(GET, "/apis/discovery.k8s.io/", id = "getDiscoveryAPIGroup", upstream)]
    pub fn get_discovery_api_group(&self) -> APIGroup;

    /// Lists the versions in which the server offers this group.
    #[operation(GET, "/apis/events.k8s.io/", id = "getEventsAPIGroup", upstream)]
    pub fn get_events_api_group(&self) -> APIGroup;

    /// Lists the versions in which the server offers this group.
    #[operation(GET, "/apis/flowcontrol.apiserver.k8s.io/", id = "getFlowcontrolApiserverAPIGroup", upstream)]
    pub fn get_flowcontrol_apiserver_api_group(&self) -> APIGroup;

    /// Lists the versions in which the server offers this group.
    #[operation(GET, "/apis/internal.apiserver.k8s.io/", id = "getInternalApiserverAPIGroup", upstream)]
    pub fn get_internal_apiserver_api_group(&self) -> APIGroup;

    /// Lists the versions in which the server offers this group.
    #[operation(GET, "/apis/networking.k8s.io/", id = "getNetworkingAPIGroup", upstream)]
    pub fn get_networking_api_group(&self) -> APIGroup;

    /// Lists the versions in which the server offers this group.
    #[operation(GET, "/apis/node.k8s.io/", id = "getNodeAPIGroup", upstream)]
    pub fn get_node_api_group(&self) -> APIGroup;

    /// Lists the versions in which the server offers this group.
    #[operation(GET, "/apis/policy/", id = "getPolicyAPIGroup", upstream)]
    pub fn get_policy_api_group(&self) -> APIGroup;

    /// Lists the versions in which the server offers this group.
    #[operation(GET, "/apis/rbac.authorization.k8s.io/", id = "getRbacAuthorizationAPIGroup", upstream)]
    pub fn get_rbac_authorization_api_group(&self) -> APIGroup;

    /// Lists the versions in which the server offers this group.
    #[operation(GET, "/apis/resource.k8s.io/", id = "getResourceAPIGroup", upstream)]
    pub fn get_resource_api_group(&self) -> APIGroup;

    /// Lists the versions in which the server offers this group.
    #[operation(GET, "/apis/scheduling.k8s.io/", id = "getSchedulingAPIGroup", upstream)]
    pub fn get_scheduling_api_group(&self) -> APIGroup;

    /// Lists the versions in which the server offers this group.
    #[operation(GET, "/apis/storage.k8s.io/", id = "getStorageAPIGroup", upstream)]
    pub fn get_storage_api_group(&self) -> APIGroup;

    /// Lists the versions in which the server offers this group.
    #[operation(GET, "/apis/storagemigration.k8s.io/", id = "getStoragemigrationAPIGroup", upstream)]
    pub fn get_storagemigration_api_group(&self) -> APIGroup;

    /// Lists `/var/log` on the API server's machine. Servers have this off unless told otherwise.
    #[operation(GET, "/logs/", id = "logFileListHandler", upstream)]
    pub fn log_file_list_handler(&self) -> String;

    /// Reads a file under `/var/log` on the API server's machine. Servers have this off unless told otherwise.
    #[operation(GET, "/logs/{*logpath}", id = "logFileHandler", upstream)]
    pub fn log_file_handler(&self, logpath: &str) -> Bytes;

    /// The public keys that verify ServiceAccount tokens, as a JSON Web Key Set.
    #[operation(GET, "/openid/v1/jwks/", id = "getServiceAccountIssuerOpenIDKeyset", upstream)]
    pub fn get_service_account_issuer_open_id_keyset(&self) -> String;

    /// Says which release the server is.
    #[operation(GET, "/version/", id = "getCodeVersion", upstream)]
    pub fn get_code_version(&self) -> VersionInfo;
}
