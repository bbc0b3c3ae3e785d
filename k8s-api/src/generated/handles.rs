// `k8s-specs declare` writes this file from specs/model. Do not edit it.

/// Gives a [`Client`](crate::Client) a handle for each group version.
pub trait ClientExt: crate::sealed::Sealed {
    /// The operations of `admissionregistration.k8s.io/v1`.
    #[cfg(feature = "admissionregistration")]
    fn admissionregistration_v1(&self) -> crate::admissionregistration::v1::AdmissionregistrationV1;

    /// The operations of `admissionregistration.k8s.io/v1alpha1`.
    #[cfg(all(feature = "admissionregistration", feature = "alpha"))]
    fn admissionregistration_v1alpha1(&self) -> crate::admissionregistration::v1alpha1::AdmissionregistrationV1alpha1;

    /// The operations of `admissionregistration.k8s.io/v1beta1`.
    #[cfg(all(feature = "admissionregistration", feature = "beta"))]
    fn admissionregistration_v1beta1(&self) -> crate::admissionregistration::v1beta1::AdmissionregistrationV1beta1;

    /// The operations of `apiextensions.k8s.io/v1`.
    #[cfg(feature = "apiextensions")]
    fn apiextensions_v1(&self) -> crate::apiextensions::v1::ApiextensionsV1;

    /// The operations of `apiregistration.k8s.io/v1`.
    #[cfg(feature = "apiregistration")]
    fn apiregistration_v1(&self) -> crate::apiregistration::v1::ApiregistrationV1;

    /// The operations of `internal.apiserver.k8s.io/v1alpha1`.
    #[cfg(all(feature = "apiserverinternal", feature = "alpha"))]
    fn apiserverinternal_v1alpha1(&self) -> crate::apiserverinternal::v1alpha1::ApiserverinternalV1alpha1;

    /// The operations of `apps/v1`.
    #[cfg(feature = "apps")]
    fn apps_v1(&self) -> crate::apps::v1::AppsV1;

    /// The operations of `authentication.k8s.io/v1`.
    #[cfg(feature = "authentication")]
    fn authentication_v1(&self) -> crate::authentication::v1::AuthenticationV1;

    /// The operations of `authorization.k8s.io/v1`.
    #[cfg(feature = "authorization")]
    fn authorization_v1(&self) -> crate::authorization::v1::AuthorizationV1;

    /// The operations of `autoscaling/v1`.
    #[cfg(feature = "autoscaling")]
    fn autoscaling_v1(&self) -> crate::autoscaling::v1::AutoscalingV1;

    /// The operations of `autoscaling/v2`.
    #[cfg(feature = "autoscaling")]
    fn autoscaling_v2(&self) -> crate::autoscaling::v2::AutoscalingV2;

    /// The operations of `batch/v1`.
    #[cfg(feature = "batch")]
    fn batch_v1(&self) -> crate::batch::v1::BatchV1;

    /// The operations of `certificates.k8s.io/v1`.
    #[cfg(feature = "certificates")]
    fn certificates_v1(&self) -> crate::certificates::v1::CertificatesV1;

    /// The operations of `certificates.k8s.io/v1alpha1`.
    #[cfg(all(feature = "certificates", feature = "alpha"))]
    fn certificates_v1alpha1(&self) -> crate::certificates::v1alpha1::CertificatesV1alpha1;

    /// The operations of `certificates.k8s.io/v1beta1`.
    #[cfg(all(feature = "certificates", feature = "beta"))]
    fn certificates_v1beta1(&self) -> crate::certificates::v1beta1::CertificatesV1beta1;

    /// The operations of `coordination.k8s.io/v1`.
    #[cfg(feature = "coordination")]
    fn coordination_v1(&self) -> crate::coordination::v1::CoordinationV1;

    /// The operations of `coordination.k8s.io/v1alpha2`.
    #[cfg(all(feature = "coordination", feature = "alpha"))]
    fn coordination_v1alpha2(&self) -> crate::coordination::v1alpha2::CoordinationV1alpha2;

    /// The operations of `coordination.k8s.io/v1beta1`.
    #[cfg(all(feature = "coordination", feature = "beta"))]
    fn coordination_v1beta1(&self) -> crate::coordination::v1beta1::CoordinationV1beta1;

    /// The operations of `v1`.
    #[cfg(feature = "core")]
    fn core_v1(&self) -> crate::core::v1::CoreV1;

    /// The operations of `discovery.k8s.io/v1`.
    #[cfg(feature = "discovery")]
    fn discovery_v1(&self) -> crate::discovery::v1::DiscoveryV1;

    /// The operations of `events.k8s.io/v1`.
    #[cfg(feature = "events")]
    fn events_v1(&self) -> crate::events::v1::EventsV1;

    /// The operations of `flowcontrol.apiserver.k8s.io/v1`.
    #[cfg(feature = "flowcontrol")]
    fn flowcontrol_v1(&self) -> crate::flowcontrol::v1::FlowcontrolV1;

    /// The operations of `networking.k8s.io/v1`.
    #[cfg(feature = "networking")]
    fn networking_v1(&self) -> crate::networking::v1::NetworkingV1;

    /// The operations of `networking.k8s.io/v1beta1`.
    #[cfg(all(feature = "networking", feature = "beta"))]
    fn networking_v1beta1(&self) -> crate::networking::v1beta1::NetworkingV1beta1;

    /// The operations of `node.k8s.io/v1`.
    #[cfg(feature = "node")]
    fn node_v1(&self) -> crate::node::v1::NodeV1;

    /// The operations of `policy/v1`.
    #[cfg(feature = "policy")]
    fn policy_v1(&self) -> crate::policy::v1::PolicyV1;

    /// The operations of `rbac.authorization.k8s.io/v1`.
    #[cfg(feature = "rbac")]
    fn rbac_v1(&self) -> crate::rbac::v1::RbacV1;

    /// The operations of `resource.k8s.io/v1`.
    #[cfg(feature = "resource")]
    fn resource_v1(&self) -> crate::resource::v1::ResourceV1;

    /// The operations of `resource.k8s.io/v1alpha3`.
    #[cfg(all(feature = "resource", feature = "alpha"))]
    fn resource_v1alpha3(&self) -> crate::resource::v1alpha3::ResourceV1alpha3;

    /// The operations of `resource.k8s.io/v1beta1`.
    #[cfg(all(feature = "resource", feature = "beta"))]
    fn resource_v1beta1(&self) -> crate::resource::v1beta1::ResourceV1beta1;

    /// The operations of `resource.k8s.io/v1beta2`.
    #[cfg(all(feature = "resource", feature = "beta"))]
    fn resource_v1beta2(&self) -> crate::resource::v1beta2::ResourceV1beta2;

    /// The operations of `scheduling.k8s.io/v1`.
    #[cfg(feature = "scheduling")]
    fn scheduling_v1(&self) -> crate::scheduling::v1::SchedulingV1;

    /// The operations of `scheduling.k8s.io/v1alpha1`.
    #[cfg(all(feature = "scheduling", feature = "alpha"))]
    fn scheduling_v1alpha1(&self) -> crate::scheduling::v1alpha1::SchedulingV1alpha1;

    /// The operations of `scheduling.k8s.io/v1alpha2`.
    #[cfg(all(feature = "scheduling", feature = "alpha"))]
    fn scheduling_v1alpha2(&self) -> crate::scheduling::v1alpha2::SchedulingV1alpha2;

    /// The operations that belong to no group version.
    fn server(&self) -> crate::server::Server;

    /// The operations of `storage.k8s.io/v1`.
    #[cfg(feature = "storage")]
    fn storage_v1(&self) -> crate::storage::v1::StorageV1;

    /// The operations of `storage.k8s.io/v1alpha1`.
    #[cfg(all(feature = "storage", feature = "alpha"))]
    fn storage_v1alpha1(&self) -> crate::storage::v1alpha1::StorageV1alpha1;

    /// The operations of `storage.k8s.io/v1beta1`.
    #[cfg(all(feature = "storage", feature = "beta"))]
    fn storage_v1beta1(&self) -> crate::storage::v1beta1::StorageV1beta1;

    /// The operations of `storagemigration.k8s.io/v1alpha1`.
    #[cfg(all(feature = "storagemigration", feature = "alpha"))]
    fn storagemigration_v1alpha1(&self) -> crate::storagemigration::v1alpha1::StoragemigrationV1alpha1;

    /// The operations of `storagemigration.k8s.io/v1beta1`.
    #[cfg(all(feature = "storagemigration", feature = "beta"))]
    fn storagemigration_v1beta1(&self) -> crate::storagemigration::v1beta1::StoragemigrationV1beta1;
}

impl ClientExt for crate::Client {
    #[cfg(feature = "admissionregistration")]
    fn admissionregistration_v1(&self) -> crate::admissionregistration::v1::AdmissionregistrationV1 { crate::admissionregistration::v1::AdmissionregistrationV1(self.clone()) }

    #[cfg(all(feature = "admissionregistration", feature = "alpha"))]
    fn admissionregistration_v1alpha1(&self) -> crate::admissionregistration::v1alpha1::AdmissionregistrationV1alpha1 { crate::admissionregistration::v1alpha1::AdmissionregistrationV1alpha1(self.clone()) }

    #[cfg(all(feature = "admissionregistration", feature = "beta"))]
    fn admissionregistration_v1beta1(&self) -> crate::admissionregistration::v1beta1::AdmissionregistrationV1beta1 { crate::admissionregistration::v1beta1::AdmissionregistrationV1beta1(self.clone()) }

    #[cfg(feature = "apiextensions")]
    fn apiextensions_v1(&self) -> crate::apiextensions::v1::ApiextensionsV1 { crate::apiextensions::v1::ApiextensionsV1(self.clone()) }

    #[cfg(feature = "apiregistration")]
    fn apiregistration_v1(&self) -> crate::apiregistration::v1::ApiregistrationV1 { crate::apiregistration::v1::ApiregistrationV1(self.clone()) }

    #[cfg(all(feature = "apiserverinternal", feature = "alpha"))]
    fn apiserverinternal_v1alpha1(&self) -> crate::apiserverinternal::v1alpha1::ApiserverinternalV1alpha1 { crate::apiserverinternal::v1alpha1::ApiserverinternalV1alpha1(self.clone()) }

    #[cfg(feature = "apps")]
    fn apps_v1(&self) -> crate::apps::v1::AppsV1 { crate::apps::v1::AppsV1(self.clone()) }

    #[cfg(feature = "authentication")]
    fn authentication_v1(&self) -> crate::authentication::v1::AuthenticationV1 { crate::authentication::v1::AuthenticationV1(self.clone()) }

    #[cfg(feature = "authorization")]
    fn authorization_v1(&self) -> crate::authorization::v1::AuthorizationV1 { crate::authorization::v1::AuthorizationV1(self.clone()) }

    #[cfg(feature = "autoscaling")]
    fn autoscaling_v1(&self) -> crate::autoscaling::v1::AutoscalingV1 { crate::autoscaling::v1::AutoscalingV1(self.clone()) }

    #[cfg(feature = "autoscaling")]
    fn autoscaling_v2(&self) -> crate::autoscaling::v2::AutoscalingV2 { crate::autoscaling::v2::AutoscalingV2(self.clone()) }

    #[cfg(feature = "batch")]
    fn batch_v1(&self) -> crate::batch::v1::BatchV1 { crate::batch::v1::BatchV1(self.clone()) }

    #[cfg(feature = "certificates")]
    fn certificates_v1(&self) -> crate::certificates::v1::CertificatesV1 { crate::certificates::v1::CertificatesV1(self.clone()) }

    #[cfg(all(feature = "certificates", feature = "alpha"))]
    fn certificates_v1alpha1(&self) -> crate::certificates::v1alpha1::CertificatesV1alpha1 { crate::certificates::v1alpha1::CertificatesV1alpha1(self.clone()) }

    #[cfg(all(feature = "certificates", feature = "beta"))]
    fn certificates_v1beta1(&self) -> crate::certificates::v1beta1::CertificatesV1beta1 { crate::certificates::v1beta1::CertificatesV1beta1(self.clone()) }

    #[cfg(feature = "coordination")]
    fn coordination_v1(&self) -> crate::coordination::v1::CoordinationV1 { crate::coordination::v1::CoordinationV1(self.clone()) }

    #[cfg(all(feature = "coordination", feature = "alpha"))]
    fn coordination_v1alpha2(&self) -> crate::coordination::v1alpha2::CoordinationV1alpha2 { crate::coordination::v1alpha2::CoordinationV1alpha2(self.clone()) }

    #[cfg(all(feature = "coordination", feature = "beta"))]
    fn coordination_v1beta1(&self) -> crate::coordination::v1beta1::CoordinationV1beta1 { crate::coordination::v1beta1::CoordinationV1beta1(self.clone()) }

    #[cfg(feature = "core")]
    fn core_v1(&self) -> crate::core::v1::CoreV1 { crate::core::v1::CoreV1(self.clone()) }

    #[cfg(feature = "discovery")]
    fn discovery_v1(&self) -> crate::discovery::v1::DiscoveryV1 { crate::discovery::v1::DiscoveryV1(self.clone()) }

    #[cfg(feature = "events")]
    fn events_v1(&self) -> crate::events::v1::EventsV1 { crate::events::v1::EventsV1(self.clone()) }

    #[cfg(feature = "flowcontrol")]
    fn flowcontrol_v1(&self) -> crate::flowcontrol::v1::FlowcontrolV1 { crate::flowcontrol::v1::FlowcontrolV1(self.clone()) }

    #[cfg(feature = "networking")]
    fn networking_v1(&self) -> crate::networking::v1::NetworkingV1 { crate::networking::v1::NetworkingV1(self.clone()) }

    #[cfg(all(feature = "networking", feature = "beta"))]
    fn networking_v1beta1(&self) -> crate::networking::v1beta1::NetworkingV1beta1 { crate::networking::v1beta1::NetworkingV1beta1(self.clone()) }

    #[cfg(feature = "node")]
    fn node_v1(&self) -> crate::node::v1::NodeV1 { crate::node::v1::NodeV1(self.clone()) }

    #[cfg(feature = "policy")]
    fn policy_v1(&self) -> crate::policy::v1::PolicyV1 { crate::policy::v1::PolicyV1(self.clone()) }

    #[cfg(feature = "rbac")]
    fn rbac_v1(&self) -> crate::rbac::v1::RbacV1 { crate::rbac::v1::RbacV1(self.clone()) }

    #[cfg(feature = "resource")]
    fn resource_v1(&self) -> crate::resource::v1::ResourceV1 { crate::resource::v1::ResourceV1(self.clone()) }

    #[cfg(all(feature = "resource", feature = "alpha"))]
    fn resource_v1alpha3(&self) -> crate::resource::v1alpha3::ResourceV1alpha3 { crate::resource::v1alpha3::ResourceV1alpha3(self.clone()) }

    #[cfg(all(feature = "resource", feature = "beta"))]
    fn resource_v1beta1(&self) -> crate::resource::v1beta1::ResourceV1beta1 { crate::resource::v1beta1::ResourceV1beta1(self.clone()) }

    #[cfg(all(feature = "resource", feature = "beta"))]
    fn resource_v1beta2(&self) -> crate::resource::v1beta2::ResourceV1beta2 { crate::resource::v1beta2::ResourceV1beta2(self.clone()) }

    #[cfg(feature = "scheduling")]
    fn scheduling_v1(&self) -> crate::scheduling::v1::SchedulingV1 { crate::scheduling::v1::SchedulingV1(self.clone()) }

    #[cfg(all(feature = "scheduling", feature = "alpha"))]
    fn scheduling_v1alpha1(&self) -> crate::scheduling::v1alpha1::SchedulingV1alpha1 { crate::scheduling::v1alpha1::SchedulingV1alpha1(self.clone()) }

    #[cfg(all(feature = "scheduling", feature = "alpha"))]
    fn scheduling_v1alpha2(&self) -> crate::scheduling::v1alpha2::SchedulingV1alpha2 { crate::scheduling::v1alpha2::SchedulingV1alpha2(self.clone()) }

    fn server(&self) -> crate::server::Server { crate::server::Server(self.clone()) }

    #[cfg(feature = "storage")]
    fn storage_v1(&self) -> crate::storage::v1::StorageV1 { crate::storage::v1::StorageV1(self.clone()) }

    #[cfg(all(feature = "storage", feature = "alpha"))]
    fn storage_v1alpha1(&self) -> crate::storage::v1alpha1::StorageV1alpha1 { crate::storage::v1alpha1::StorageV1alpha1(self.clone()) }

    #[cfg(all(feature = "storage", feature = "beta"))]
    fn storage_v1beta1(&self) -> crate::storage::v1beta1::StorageV1beta1 { crate::storage::v1beta1::StorageV1beta1(self.clone()) }

    #[cfg(all(feature = "storagemigration", feature = "alpha"))]
    fn storagemigration_v1alpha1(&self) -> crate::storagemigration::v1alpha1::StoragemigrationV1alpha1 { crate::storagemigration::v1alpha1::StoragemigrationV1alpha1(self.clone()) }

    #[cfg(all(feature = "storagemigration", feature = "beta"))]
    fn storagemigration_v1beta1(&self) -> crate::storagemigration::v1beta1::StoragemigrationV1beta1 { crate::storagemigration::v1beta1::StoragemigrationV1beta1(self.clone()) }
}
