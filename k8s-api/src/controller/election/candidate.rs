//! One candidate's reads and writes of the Lease. Every write is conditional on what was read.

use super::{LeaderStatus, Settings};
use crate::client::{CallExt, Retry};
use crate::coordination::v1::{Lease, LeaseSpec};
use crate::error::{Error, ErrorKind};
use crate::{Api, MicroTime};
use std::time::Duration;
use tokio::time::Instant;

pub struct Candidate {
    leases: Api<Lease>,
    pub settings: Settings,
    pub status: LeaderStatus,
    /// The Lease as it was last seen, which is kept when it goes missing.
    lease: Option<Lease>,
    is_missing: bool,
    /// When the record was last seen to change. Its own times are by another clock, and are never used.
    changed: Instant,
    /// The `acquireTime` that this run may have written. It tells this run from another with the same identity.
    claim: Option<MicroTime>,
}

pub enum Renewal {
    /// The Lease was renewed by a request that was sent no earlier than this instant.
    Renewed(Instant),
    Displaced,
}

impl Candidate {
    pub fn new(leases: Api<Lease>, settings: Settings, status: LeaderStatus) -> Self {
        Self {
            leases,
            settings,
            status,
            lease: None,
            is_missing: false,
            changed: Instant::now(),
            claim: None,
        }
    }

    /// Takes the Lease if it is free, and gives the instant before that was sent.
    pub async fn acquire(&mut self) -> Result<Option<Instant>, Error> {
        self.read().await?;
        let outcome = if self.is_ours() && !self.is_missing {
            // An earlier write took the Lease, but its response was lost.
            self.extend().await
        } else if self.changed.elapsed() >= self.takeover_delay() {
            self.take().await
        } else {
            return Ok(None);
        };
        match outcome {
            Err(error) if is_race(&error) => Ok(None),
            other => other.map(Some),
        }
    }

    pub async fn renew(&mut self) -> Result<Renewal, Error> {
        match self.extend().await {
            Err(error) if is_race(&error) || error.kind() == ErrorKind::NotFound => {}
            other => return other.map(Renewal::Renewed),
        }
        self.read().await?;
        if !self.is_ours() {
            return Ok(Renewal::Displaced);
        }
        self.extend().await.map(Renewal::Renewed)
    }

    /// Frees the Lease, if this run holds it.
    pub async fn release(&mut self) -> Result<(), Error> {
        if self.claim.is_none() {
            return Ok(());
        }
        self.read().await?;
        if self.is_missing || !self.is_ours() {
            return Ok(());
        }
        let now = MicroTime::now();
        let free = (self.record().with_holder_identity(""))
            .with_lease_duration_seconds(1)
            .with_acquire_time(now)
            .with_renew_time(now);
        self.write(free).await.map(drop)
    }

    pub fn holder(&self) -> Option<&str> {
        let holder = self.lease.as_ref()?.spec().holder_identity.as_deref();
        holder.filter(|holder| !holder.is_empty())
    }

    fn is_ours(&self) -> bool {
        self.holder() == Some(&self.settings.identity)
            && self.claim.is_some()
            && self.claim == self.record().acquire_time
    }

    fn record(&self) -> LeaseSpec {
        let spec = self.lease.as_ref().map(Lease::spec);
        spec.cloned().unwrap_or_default()
    }

    /// How long the record must stay as it is before the Lease may be taken.
    fn takeover_delay(&self) -> Duration {
        let own = self.settings.lease_duration;
        match (&self.lease, self.holder()) {
            (None, _) => Duration::ZERO,
            // Someone may have taken it between the last look and its deletion.
            (Some(_), None) if self.is_missing => own,
            (Some(_), None) => Duration::ZERO,
            (Some(lease), Some(_)) => (lease.spec().lease_duration_seconds)
                .and_then(|seconds| u64::try_from(seconds).ok())
                .filter(|seconds| *seconds > 0)
                .map_or(own, Duration::from_secs),
        }
    }

    async fn take(&mut self) -> Result<Instant, Error> {
        let (record, now) = (self.record(), MicroTime::now());
        let transitions = match self.lease {
            Some(_) => record.lease_transitions.unwrap_or(0).saturating_add(1),
            None => 0,
        };
        let record = record
            .with_holder_identity(&self.settings.identity)
            .with_lease_duration_seconds(self.settings.lease_seconds())
            .with_acquire_time(now)
            .with_renew_time(now)
            .with_lease_transitions(transitions);
        let earlier = self.claim.replace(now);
        let outcome = self.write(record).await;
        if (outcome.as_ref()).is_err_and(|error| !error.may_have_taken_effect()) {
            self.claim = earlier;
        }
        outcome
    }

    async fn extend(&mut self) -> Result<Instant, Error> {
        let record = (self.record().with_renew_time(MicroTime::now()))
            .with_lease_duration_seconds(self.settings.lease_seconds());
        self.write(record).await
    }

    async fn read(&mut self) -> Result<(), Error> {
        let get = self.leases.get(&self.settings.name);
        let found = self.without_retries(get).optional().await?;
        self.observe(found);
        Ok(())
    }

    /// Gives the instant before the request was sent: nobody can have seen the write earlier.
    async fn write(&mut self, record: LeaseSpec) -> Result<Instant, Error> {
        let sent = Instant::now();
        let written = match self.lease.clone().filter(|_| !self.is_missing) {
            Some(lease) => {
                let replace = self.leases.replace(&lease.with_spec(record));
                self.without_retries(replace).await?
            }
            None => {
                let lease = Lease::named(&self.settings.name).with_spec(record);
                self.without_retries(self.leases.create(&lease)).await?
            }
        };
        self.observe(Some(written));
        Ok(sent)
    }

    /// Sends a call once and with a short timeout, because the election does its own retrying.
    fn without_retries<C: CallExt>(&self, mut call: C) -> C {
        call.__request_mut().set_urgent();
        call.retry(Retry::never())
            .timeout(self.settings.request_timeout())
    }

    fn observe(&mut self, found: Option<Lease>) {
        let before = self.lease.as_ref().filter(|_| !self.is_missing);
        // A deletion is a change too, since a renewal may have come just before it.
        if before.map(Lease::spec) != found.as_ref().map(Lease::spec) {
            self.changed = Instant::now();
        }
        self.is_missing = found.is_none();
        self.lease = found.or(self.lease.take());
        let holder = self.holder().filter(|_| !self.is_missing);
        self.status.set_holder(holder);
    }
}

fn is_race(error: &Error) -> bool {
    matches!(error.kind(), ErrorKind::Conflict | ErrorKind::AlreadyExists)
}
