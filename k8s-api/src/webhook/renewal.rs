//! Keeps the manager's own certificate in a Secret, and its CA wherever a server looks for it.
//!
//! Every replica does this, and each write names the version that it has read. A renewal has two steps: the next
//! CA is published beside the present one, and only after an overlap is its certificate served. The CA before it
//! stays until the following renewal, for replicas that lag.

use super::certificate::{self, Current};
use super::configuration::Registration;
use crate::client::CallExt;
use crate::core::v1::Secret;
use crate::{Api, ByteString, Client, DynamicObject, Error, ErrorKind, FieldSelector, Time};
use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;
use tokio::sync::Notify;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, timeout};

/// API servers learn of a new `caBundle` by a watch, so this is ample.
const LONGEST_OVERLAP: Duration = Duration::from_secs(300);
/// A timer does not follow the clock through a suspension.
const LONGEST_PAUSE: Duration = Duration::from_secs(3600);
const AFTER_FAILURE: Duration = Duration::from_secs(2);
const ATTEMPTS: usize = 10;

/// The keys of one certificate in the Secret.
struct Slot {
    ca: &'static str,
    certificate: &'static str,
    key: &'static str,
    expiry: &'static str,
}

const SERVED: Slot = Slot {
    ca: "ca.crt",
    certificate: "tls.crt",
    key: "tls.key",
    expiry: "expires",
};
const NEXT: Slot = Slot {
    ca: "next-ca.crt",
    certificate: "next.crt",
    key: "next.key",
    expiry: "next-expires",
};
const PREVIOUS_CA: &str = "previous-ca.crt";

impl Slot {
    fn keys(&self) -> [&'static str; 4] {
        [self.ca, self.certificate, self.key, self.expiry]
    }

    /// How long its certificate has left, if that can be served as `host`.
    fn time_left(&self, secret: &Secret, host: &str) -> Option<Duration> {
        let [_, certificate, key, expiry] = self.keys().map(|key| secret.data().get(key));
        let pair = certificate::load(certificate?, key?).ok()?;
        let left = expiry?.to_str().ok()?.parse::<Time>().ok()?.unix_seconds()
            - Time::now().unix_seconds();
        let left = u64::try_from(left).ok().filter(|left| *left > 0)?;
        (secret.data().contains_key(self.ca) && certificate::is_for(&pair, host))
            .then(|| Duration::from_secs(left))
    }
}

pub(super) struct Keeper {
    pub client: Client,
    pub namespace: String,
    pub secret: String,
    pub host: String,
    pub lifetime: Duration,
    pub registrations: Vec<Registration>,
    pub current: Arc<Current>,
    /// The bundle that this replica has seen in every registration, and since when.
    pub published: Option<(ByteString, Instant)>,
}

impl Keeper {
    /// Brings everything up to date, and tells how soon there is more to do.
    pub async fn sync(&mut self) -> Result<Duration, Error> {
        for _ in 1..ATTEMPTS {
            match self.attempt().await {
                Err(error)
                    if matches!(error.kind(), ErrorKind::Conflict | ErrorKind::AlreadyExists) => {}
                outcome => return outcome,
            }
        }
        self.attempt().await
    }

    pub async fn follow(mut self, mut pause: Duration) -> Infallible {
        let (changed, mut watchers) = (Arc::new(Notify::new()), JoinSet::new());
        let secrets = self
            .client
            .dynamic(&self.secrets().resource())
            .namespace(&self.namespace);
        let others = self
            .registrations
            .iter()
            .map(|it| (it.api(&self.client), it.name()));
        for (api, name) in others.chain([(secrets, self.secret.as_str())]) {
            watchers.spawn(notify_of_changes(api, name.to_owned(), changed.clone()));
        }
        loop {
            let _ = timeout(pause.min(LONGEST_PAUSE), changed.notified()).await;
            pause = self.sync().await.unwrap_or_else(|error| {
                tracing::warn!(target: "k8s_api", %error, "cannot keep the webhooks' certificate up to date; trying again");
                AFTER_FAILURE
            });
            // Something else may insist on another `caBundle`.
            sleep(Duration::from_millis(200)).await;
        }
    }

    fn secrets(&self) -> Api<Secret> {
        self.client.api::<Secret>().namespace(&self.namespace)
    }

    async fn attempt(&mut self) -> Result<Duration, Error> {
        // Read before the Secret, so that a bundle is never written over a newer one.
        let mut registered = Vec::new();
        for registration in &self.registrations {
            registered.push(
                registration
                    .api(&self.client)
                    .get(registration.name())
                    .optional()
                    .await?,
            );
        }
        let stored = match self.secrets().get(&self.secret).optional().await? {
            Some(stored) => stored,
            // RBAC can limit an apply to one name, and a plain create not.
            None => self.secrets().apply(&Secret::named(&self.secret)).await?,
        };
        let mut secret = stored.clone();
        self.advance(&mut secret)?;
        if secret != stored {
            self.secrets().replace(&secret).await?;
        }
        let part = |key: &str| secret.data().get(key).map_or(&[][..], |bytes| bytes);
        self.current.set(certificate::load(
            part(SERVED.certificate),
            part(SERVED.key),
        )?);

        let (bundle, mut has_written) = (bundle_of(&secret), false);
        for (registration, object) in self.registrations.iter_mut().zip(registered) {
            has_written |= registration.publish(&self.client, object, &bundle).await?;
        }
        if has_written
            || self
                .published
                .as_ref()
                .is_none_or(|(known, _)| *known != bundle)
        {
            self.published = Some((bundle, Instant::now()));
        }
        Ok(match NEXT.time_left(&secret, &self.host) {
            Some(_) => self.rest_of_overlap(&secret),
            None => SERVED
                .time_left(&secret, &self.host)
                .unwrap_or_default()
                .saturating_sub(self.lifetime / 2),
        })
    }

    fn rest_of_overlap(&self, secret: &Secret) -> Duration {
        let seen = self
            .published
            .as_ref()
            .filter(|(bundle, _)| *bundle == bundle_of(secret));
        let overlap = LONGEST_OVERLAP.min(self.lifetime / 5);
        overlap.saturating_sub(seen.map(|(_, since)| since.elapsed()).unwrap_or_default())
    }

    /// Takes the step of a renewal that is due, if any.
    fn advance(&self, secret: &mut Secret) -> Result<(), Error> {
        match [SERVED, NEXT].map(|slot| slot.time_left(secret, &self.host)) {
            [Some(left), None] if left > self.lifetime / 2 => {}
            [Some(_), None] => self.issue_next(secret)?,
            [Some(_), Some(_)] if !self.rest_of_overlap(secret).is_zero() => {}
            [_, Some(_)] => serve_next(secret),
            [None, None] => {
                self.issue_next(secret)?;
                serve_next(secret);
            }
        }
        Ok(())
    }

    fn issue_next(&self, secret: &mut Secret) -> Result<(), Error> {
        let expiry = Time::from_unix_seconds(
            Time::now()
                .unix_seconds()
                .saturating_add_unsigned(self.lifetime.as_secs()),
        );
        let issued = certificate::issue(&self.host, self.lifetime)?;
        let values = [
            issued.ca,
            issued.certificate,
            issued.key,
            expiry.unwrap_or_default().to_string(),
        ];
        for (key, value) in NEXT.keys().into_iter().zip(values) {
            secret.data_mut().insert(key, value);
        }
        secret.data_mut().remove(PREVIOUS_CA);
        Ok(())
    }
}

fn serve_next(secret: &mut Secret) {
    let moves = [(SERVED.ca, PREVIOUS_CA)]
        .into_iter()
        .chain(NEXT.keys().into_iter().zip(SERVED.keys()));
    for (from, to) in moves {
        if let Some(value) = secret.data_mut().remove(from) {
            secret.data_mut().insert(to, value);
        }
    }
}

/// The oldest first, so that serving the next certificate does not change it.
fn bundle_of(secret: &Secret) -> ByteString {
    let cas = [PREVIOUS_CA, SERVED.ca, NEXT.ca]
        .into_iter()
        .filter_map(|key| secret.data().get(key));
    Vec::from_iter(cas.flat_map(|ca| ca.iter().copied())).into()
}

async fn notify_of_changes(api: Api<DynamicObject>, name: String, changed: Arc<Notify>) {
    let watcher = api.watcher().field_selector(FieldSelector::name(&name));
    let mut changes = watcher.metadata_only().changes();
    while changes.next().await.is_some() {
        changed.notify_one();
    }
}
