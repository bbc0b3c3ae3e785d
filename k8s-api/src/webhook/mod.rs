//! Admission and conversion webhooks, which a [`Manager`] serves. Needs the feature `webhook`.

mod admission;
mod certificate;
mod configuration;
mod conversion;
mod denied;
mod files;
mod renewal;
mod request;
mod review;
mod routes;
mod server;

pub use crate::admission::v1::Operation;
pub use conversion::check_round_trip;
pub use denied::Denied;
pub use review::Review;

use self::admission::{Hook, Verb};
use self::conversion::Converter;
use self::routes::Meters;
use self::server::WebhookServer;
use crate::controller::Manager;
use crate::controller::manager::misconfigured;
use crate::meta::v1::LabelSelector;
use crate::{Error, Resource, Selector};
use std::fmt::{self, Display};
use std::path::PathBuf;
use std::time::Duration;

const DEFAULT_LIFETIME: Duration = Duration::from_secs(365 * 24 * 3600);

/// The hooks that an API server calls before it stores an object, or to change an object's version.
///
/// Every replica serves them, a standby too. The settings of a hook follow its `validate` or `mutate`.
///
/// # Examples
///
/// ```no_run
/// use k8s_api::webhook::{Denied, Review, Webhooks};
/// use k8s_api::{controller::Manager, core::v1::Pod, prelude::*};
///
/// # async fn example(client: Client) -> Result<(), k8s_api::Error> {
/// let webhooks = Webhooks::new()
///     .validate(async |review: Review<Pod>| match review.object().spec().host_network {
///         Some(true) => Err(Denied::field("spec.hostNetwork", "is not allowed here")),
///         _ => Ok(()),
///     })
///     .namespace_selector("acme.io/tier=tenant");
/// Manager::new(&client, "policies").webhooks(webhooks).run().await
/// # }
/// ```
#[must_use = "webhooks do nothing until a manager runs them"]
pub struct Webhooks {
    hooks: Vec<Hook>,
    converters: Vec<Converter>,
    place: Place,
    certificates: Certificates,
    mistake: Option<Error>,
}

#[derive(Clone)]
enum Place {
    Pod,
    BehindService(String),
    Loopback,
}

#[derive(Clone)]
enum Certificates {
    Own { lifetime: Duration },
    Files(PathBuf),
}

impl Webhooks {
    /// No hooks yet.
    pub fn new() -> Self {
        Self {
            hooks: Vec::new(),
            converters: Vec::new(),
            place: Place::Pod,
            certificates: Certificates::Own {
                lifetime: DEFAULT_LIFETIME,
            },
            mistake: None,
        }
    }

    /// Has `check` judge each create and update of a `K`, after all mutations. An object that is no `K` is denied.
    pub fn validate<K: Resource, F>(
        mut self,
        check: impl Fn(Review<K>) -> F + Send + Sync + 'static,
    ) -> Self
    where
        F: Future<Output = Result<(), Denied>> + Send + 'static,
    {
        self.hooks.push(Hook::new::<K>(
            Verb::Validate,
            admission::validator(check),
            &self.hooks,
        ));
        self
    }

    /// Has `change` give each new or updated `K` as it is to be stored. The patch holds only what it changed.
    pub fn mutate<K: Resource, F>(
        mut self,
        change: impl Fn(Review<K>) -> F + Send + Sync + 'static,
    ) -> Self
    where
        F: Future<Output = Result<K, Denied>> + Send + 'static,
    {
        self.hooks.push(Hook::new::<K>(
            Verb::Mutate,
            admission::mutator(change),
            &self.hooks,
        ));
        self
    }

    /// Converts between one version of a kind and its stored one. Call it for each other version: any two then
    /// convert through the stored one. The kind says `conversion(webhook)`, and the manager has its `crd`.
    ///
    /// A result without metadata gets that of its source. [`check_round_trip`] tests the pair.
    pub fn convert<Other: Resource, Stored: Resource>(
        mut self,
        to_stored: impl Fn(Other) -> Result<Stored, Denied> + Send + Sync + 'static,
        from_stored: impl Fn(Stored) -> Result<Other, Denied> + Send + Sync + 'static,
    ) -> Self {
        self.converters.push(Converter::new(to_stored, from_stored));
        self
    }

    /// The operations that the last hook is called for. The default is `Create` and `Update`.
    pub fn operations(self, operations: impl IntoIterator<Item = Operation>) -> Self {
        let operations = Vec::from_iter(operations);
        self.set("operations", |hook| {
            let is_typed = |it: &Operation| {
                matches!(
                    it,
                    Operation::Create | Operation::Update | Operation::Delete
                )
            };
            if operations.is_empty() || !operations.iter().all(is_typed) {
                return Err(misconfigured(
                    "`operations` takes one or more of Create, Update and Delete",
                ));
            }
            hook.operations = operations;
            Ok(())
        })
    }

    /// Calls the last hook only in the namespaces whose labels match, such as `tier=tenant`.
    pub fn namespace_selector(self, selector: impl Display) -> Self {
        self.set("namespace_selector", |hook| {
            parse(selector).map(|parsed| hook.namespace_selector = parsed)
        })
    }

    /// Calls the last hook only for the objects whose labels match, before or after the change.
    pub fn object_selector(self, selector: impl Display) -> Self {
        self.set("object_selector", |hook| {
            parse(selector).map(|parsed| hook.object_selector = parsed)
        })
    }

    /// Lets requests pass while the last hook cannot be reached. By default they are refused.
    pub fn fail_open(self) -> Self {
        self.set("fail_open", |hook| {
            hook.fails_open = true;
            Ok(())
        })
    }

    /// How long a server waits for the last hook, in whole seconds from 1 to 30. The default is 10 s.
    pub fn timeout(self, timeout: Duration) -> Self {
        self.set("timeout", |hook| {
            hook.timeout_seconds = timeout.as_secs();
            let advice = || {
                misconfigured(format!(
                    "a hook's timeout is from 1 s to 30 s, not {timeout:?}"
                ))
            };
            (1..=30)
                .contains(&timeout.as_secs())
                .then_some(())
                .ok_or_else(advice)
        })
    }

    /// Serves on a free loopback port and registers that URL, for an API server on this machine, such as a `LocalCluster`.
    pub fn on_loopback(mut self) -> Self {
        self.place = Place::Loopback;
        self
    }

    /// Serves at this IP address and port, which the Service leads to. In a pod the default is `0.0.0.0:9443`.
    pub fn listen(mut self, address: impl ToString) -> Self {
        self.place = Place::BehindService(address.to_string());
        self
    }

    /// How long the manager's own certificates last, from 10 s to 10 years. They are renewed halfway. The default is a year.
    pub fn certificate_lifetime(mut self, lifetime: Duration) -> Self {
        if !(Duration::from_secs(10)..=10 * DEFAULT_LIFETIME).contains(&lifetime) {
            let why =
                format!("a certificate's lifetime is from 10 s to 10 years, not {lifetime:?}");
            self.mistake.get_or_insert(misconfigured(why));
        }
        self.certificates = Certificates::Own { lifetime };
        self
    }

    /// Reads `tls.crt` and `tls.key` from `folder`, and again when they change. The manager then makes no
    /// certificate and sets no `caBundle`. The manifests mount the Secret `NAME-webhook` there.
    pub fn certificate_files(mut self, folder: impl Into<PathBuf>) -> Self {
        self.certificates = Certificates::Files(folder.into());
        self
    }

    fn set(mut self, setter: &str, change: impl FnOnce(&mut Hook) -> Result<(), Error>) -> Self {
        let no_hook = || {
            misconfigured(format!(
                "`{setter}` follows the `validate` or `mutate` that it is for"
            ))
        };
        if let Err(error) = self.hooks.last_mut().ok_or_else(no_hook).and_then(change) {
            self.mistake.get_or_insert(error);
        }
        self
    }
}

fn parse(selector: impl Display) -> Result<LabelSelector, Error> {
    Ok(selector.to_string().parse::<Selector>()?.try_into()?)
}

impl Manager {
    /// Serves `webhooks` on every replica, from before the caches begin. Needs the feature `webhook`.
    pub fn webhooks(self, webhooks: Webhooks) -> Self {
        let meters = Meters::default();
        self.metrics(|registry| meters.register(registry))
            .server(Box::new(WebhookServer { webhooks, meters }))
    }
}

impl Default for Webhooks {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Webhooks {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let paths = Vec::from_iter(self.hooks.iter().map(|hook| &hook.path));
        formatter.debug_tuple("Webhooks").field(&paths).finish()
    }
}
