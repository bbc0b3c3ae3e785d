//! Installs a CRD.

use super::crd_wait::{DEFAULT_WAIT, wait};
use crate::apiextensions::v1::CustomResourceDefinition;
use crate::client::{CallFuture, FieldValidation};
use crate::settings::has_settings;
use crate::{Client, Error, Resource};
use k8s_runtime::client::Pending;
use std::time::Duration;

/// Lets a [`Client`] install CRDs.
pub trait CrdExt: crate::sealed::Sealed {
    /// Applies `crd` on the server, and waits until its objects can be used.
    ///
    /// The call fails with the kind `Invalid` if the server refuses a schema or a rule, `Conflict` if
    /// another CRD has one of the names or another manager owns a field, and `Timeout` if the wait runs out.
    fn install_crd(&self, crd: &CustomResourceDefinition) -> InstallCrdCall;
}

impl CrdExt for Client {
    #[inline]
    fn install_crd(&self, crd: &CustomResourceDefinition) -> InstallCrdCall {
        InstallCrdCall {
            settings: Pending::for_many(self),
            crd: crd.clone(),
            field_manager: None,
            is_forced: false,
            wait: DEFAULT_WAIT,
        }
    }
}

/// Applies a CRD and waits for it. Awaiting it gives the CRD as the server then has it.
#[derive(Clone, Debug)]
#[must_use = "a call does nothing until it is awaited"]
pub struct InstallCrdCall {
    settings: Pending,
    crd: CustomResourceDefinition,
    field_manager: Option<String>,
    is_forced: bool,
    wait: Duration,
}
has_settings!(InstallCrdCall, settings);

impl InstallCrdCall {
    /// Names the owner of the CRD's fields. The default is the program's name.
    pub fn field_manager(mut self, name: impl AsRef<str>) -> Self {
        self.field_manager = Some(name.as_ref().to_owned());
        self
    }

    /// Takes over fields that other managers own, as of a CRD that another program installed.
    #[inline]
    pub fn force(mut self) -> Self {
        self.is_forced = true;
        self
    }

    /// Limits the wait that follows the apply. The default is 60 s.
    #[inline]
    pub fn wait_timeout(mut self, timeout: Duration) -> Self {
        self.wait = timeout;
        self
    }
}

impl IntoFuture for InstallCrdCall {
    type Output = Result<CustomResourceDefinition, Error>;
    type IntoFuture = CallFuture<Self::Output>;

    #[inline]
    fn into_future(self) -> Self::IntoFuture {
        Box::pin(async move {
            let client = self.settings.to_client();
            let crds = client.api::<CustomResourceDefinition>();
            let mut apply = crds
                .apply(&self.crd)
                .field_validation(FieldValidation::Strict);
            if let Some(name) = &self.field_manager {
                apply = apply.field_manager(name);
            }
            if self.is_forced {
                apply = apply.force();
            }
            let applied = apply.await?;
            if let Some((_, error)) = wait(&client, vec![applied.name()], self.wait).await.pop() {
                return Err(error);
            }
            crds.get(applied.name()).await
        })
    }
}
