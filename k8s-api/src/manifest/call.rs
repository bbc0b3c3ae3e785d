//! The call that applies a manifest.

use super::crd_wait::DEFAULT_WAIT;
use crate::Client;
use crate::client::FieldValidation;
use crate::manifest::Manifest;
use std::time::Duration;

/// Lets a [`Client`] apply manifests.
pub trait ManifestExt: crate::sealed::Sealed {
    /// Applies every object on the server. Namespaces and CRDs go first, and are waited for.
    ///
    /// An object that fails does not stop the others: the [`Report`](super::Report) has an outcome for each.
    fn apply_manifest(&self, manifest: &Manifest) -> ApplyManifestCall;
}

impl ManifestExt for Client {
    #[inline]
    fn apply_manifest(&self, manifest: &Manifest) -> ApplyManifestCall {
        ApplyManifestCall {
            client: self.clone(),
            manifest: manifest.clone(),
            namespace: None,
            field_manager: None,
            validation: FieldValidation::Strict,
            is_forced: false,
            is_dry_run: false,
            wait: DEFAULT_WAIT,
        }
    }
}

/// Applies a manifest. Awaiting it gives a [`Report`](super::Report), whatever failed.
#[derive(Clone, Debug)]
#[must_use = "a call does nothing until it is awaited"]
pub struct ApplyManifestCall {
    pub(super) client: Client,
    pub(super) manifest: Manifest,
    pub(super) namespace: Option<String>,
    pub(super) field_manager: Option<String>,
    pub(super) validation: FieldValidation,
    pub(super) is_forced: bool,
    pub(super) is_dry_run: bool,
    pub(super) wait: Duration,
}

impl ApplyManifestCall {
    /// Puts the objects that name no namespace in this one, and refuses those that name another.
    ///
    /// Without it they go to the namespace of the client's context, and may name any.
    pub fn namespace(mut self, namespace: impl AsRef<str>) -> Self {
        self.namespace = Some(namespace.as_ref().to_owned());
        self
    }

    /// Names the owner of the fields that the manifest sets. The default is the program's name.
    pub fn field_manager(mut self, name: impl AsRef<str>) -> Self {
        self.field_manager = Some(name.as_ref().to_owned());
        self
    }

    /// Says what the server does about unknown fields. The default is `Strict`, as in kubectl.
    #[inline]
    pub fn field_validation(mut self, validation: FieldValidation) -> Self {
        self.validation = validation;
        self
    }

    /// Takes over fields that other managers own.
    #[inline]
    pub fn force(mut self) -> Self {
        self.is_forced = true;
        self
    }

    /// Has the server check each object, but store nothing.
    #[inline]
    pub fn dry_run(mut self) -> Self {
        self.is_dry_run = true;
        self
    }

    /// Limits the wait for all the CRDs together. The default is 60 s.
    #[inline]
    pub fn wait_timeout(mut self, timeout: Duration) -> Self {
        self.wait = timeout;
        self
    }
}
