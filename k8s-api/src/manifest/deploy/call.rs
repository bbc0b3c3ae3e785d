//! The calls that apply and delete a manifest.

use super::readiness::Rule;
use super::report::Outcome;
use super::run::{Callback, Options};
use crate::client::FieldValidation;
use crate::manifest::Manifest;
use crate::manifest::crd_wait::DEFAULT_WAIT;
use crate::settings::has_settings;
use crate::watch::Progress;
use crate::{Client, DynamicObject};
use std::sync::Arc;
use std::time::Duration;

/// Lets a [`Client`] deploy manifests. The manual's page `deploying` has the rules.
pub trait ManifestExt: crate::sealed::Sealed {
    /// Applies every object on the server. Namespaces and CRDs go first, and are waited for.
    ///
    /// An object that fails does not stop the others: the [`Report`](super::Report) has an outcome for each.
    ///
    /// # Examples
    ///
    /// ```no_run
    /// # use k8s_api::{manifest::Manifest, prelude::*};
    /// # use std::time::Duration;
    /// # async fn example(client: Client, manifest: Manifest) -> Result<(), k8s_api::Error> {
    /// let call = client.apply_manifest(&manifest).namespace("prod").set("shop").prune();
    /// print!("{}", call.clone().diff().await?);
    /// call.wait(Duration::from_secs(300)).await.into_result()?;
    /// # Ok(()) }
    /// ```
    fn apply_manifest(&self, manifest: &Manifest) -> ApplyManifestCall;

    /// Deletes every object, in the reverse of the order that they are applied in, and with them what they own.
    ///
    /// One that does not exist is no failure. A Namespace or CRD that holds other objects is refused.
    fn delete_manifest(&self, manifest: &Manifest) -> DeleteManifestCall;
}

impl ManifestExt for Client {
    #[inline]
    fn apply_manifest(&self, manifest: &Manifest) -> ApplyManifestCall {
        ApplyManifestCall {
            manifest: manifest.clone(),
            options: Options::new(self),
            applying: ApplyOptions {
                validation: FieldValidation::Strict,
                crd_wait: DEFAULT_WAIT,
                readiness: None,
                is_forced: false,
                prunes: false,
            },
        }
    }

    #[inline]
    fn delete_manifest(&self, manifest: &Manifest) -> DeleteManifestCall {
        DeleteManifestCall {
            manifest: manifest.clone(),
            options: Options::new(self),
        }
    }
}

/// Applies a manifest. Awaiting it gives a [`Report`](super::Report), whatever failed.
///
/// The setters of `CallExt`, such as `timeout` and `retry`, hold for each of its requests.
#[derive(Clone, Debug)]
#[must_use = "a call does nothing until it is awaited"]
pub struct ApplyManifestCall {
    pub(super) manifest: Manifest,
    pub(super) options: Options,
    pub(super) applying: ApplyOptions,
}
has_settings!(ApplyManifestCall, options.settings);

#[derive(Clone, Debug)]
pub(super) struct ApplyOptions {
    pub validation: FieldValidation,
    pub crd_wait: Duration,
    pub readiness: Option<Rule>,
    pub is_forced: bool,
    pub prunes: bool,
}

/// Deletes a manifest. Awaiting it gives a [`Report`](super::Report), whatever failed.
///
/// The setters of `CallExt`, such as `timeout` and `retry`, hold for each of its requests.
#[derive(Clone, Debug)]
#[must_use = "a call does nothing until it is awaited"]
pub struct DeleteManifestCall {
    pub(super) manifest: Manifest,
    pub(super) options: Options,
}
has_settings!(DeleteManifestCall, options.settings);

macro_rules! shared_setters {
    () => {
        /// The namespace of the objects that name none. Those that name another are refused.
        ///
        /// Without it that is the namespace of the client's context, and they may name any.
        pub fn namespace(mut self, namespace: impl AsRef<str>) -> Self {
            self.options.namespace = Some(namespace.as_ref().to_owned());
            self
        }

        /// Names the owner of the fields that the manifest sets. The default is the program's name.
        pub fn field_manager(mut self, name: impl AsRef<str>) -> Self {
            self.options.field_manager = Some(name.as_ref().to_owned());
            self
        }

        /// Names the ApplySet that the objects belong to. A delete then takes the whole set, and only its members.
        ///
        /// The set's record is a Secret of this name in the call's namespace, or a ConfigMap for `configmap/NAME`.
        pub fn set(mut self, name: impl AsRef<str>) -> Self {
            self.options.set = Some(name.as_ref().to_owned());
            self
        }

        /// Has the server check each write, but store nothing. Nothing is waited for.
        #[inline]
        pub fn dry_run(mut self) -> Self {
            self.options.is_dry_run = true;
            self
        }

        /// Waits until the applied objects are ready and the deleted ones are gone, for this long in all.
        #[inline]
        pub fn wait(mut self, timeout: Duration) -> Self {
            self.options.wait = Some(timeout);
            self
        }

        /// Shows `handler` each outcome as soon as it is known, and again whenever a wait changes it.
        pub fn on_progress(mut self, handler: impl Fn(&Outcome) + Send + Sync + 'static) -> Self {
            self.options.on_progress = Some(Callback(Arc::new(handler)));
            self
        }

        /// Lets an empty manifest delete every member of the set.
        #[inline]
        pub fn allow_empty(mut self) -> Self {
            self.options.allows_empty = true;
            self
        }

        /// Takes over a set that another tool manages, and in an apply the objects that are members of another set.
        #[inline]
        pub fn adopt(mut self) -> Self {
            self.options.adopts = true;
            self
        }

        /// Deletes a Namespace or CRD even if it holds objects that are not the set's or the manifest's. They are lost.
        #[inline]
        pub fn delete_contents(mut self) -> Self {
            self.options.deletes_contents = true;
            self
        }
    };
}

impl DeleteManifestCall {
    shared_setters!();
}

impl ApplyManifestCall {
    shared_setters!();

    /// Deletes the members of the [`set`](Self::set) that the manifest lacks, once every apply and the wait have succeeded.
    #[inline]
    pub fn prune(mut self) -> Self {
        self.applying.prunes = true;
        self
    }

    /// Judges objects for [`wait`](Self::wait). Where `rule` gives `None` the usual rules hold.
    pub fn readiness(
        mut self,
        rule: impl Fn(&DynamicObject) -> Option<Progress<()>> + Send + Sync + 'static,
    ) -> Self {
        self.applying.readiness = Some(Callback(Arc::new(rule)));
        self
    }

    /// Says what the server does about unknown fields. The default is `Strict`, as in kubectl.
    #[inline]
    pub fn field_validation(mut self, validation: FieldValidation) -> Self {
        self.applying.validation = validation;
        self
    }

    /// Takes over fields that other managers own.
    #[inline]
    pub fn force(mut self) -> Self {
        self.applying.is_forced = true;
        self
    }

    /// Limits the wait for all the CRDs together, before their objects are applied. The default is 60 s.
    #[inline]
    pub fn wait_timeout(mut self, timeout: Duration) -> Self {
        self.applying.crd_wait = timeout;
        self
    }
}
