//! How far a watcher has come, and so which request it sends next and when.

use super::watcher::Settings;
use super::witness::Witness;
use crate::client::request::{Accept, Form};
use crate::client::{Boxed, Pending};
use crate::connect::Retry;
use crate::error::{Error, ErrorKind};
use crate::wire::meta_v1::CauseType;
use std::time::Duration;
use tokio::time::Instant;

/// Whatever a server asks for, a cache should not be left stale for longer.
const LONGEST_RETRY_AFTER: Duration = Duration::from_secs(60);
/// A server takes 3 s to say that it has not reached a version.
const CHECK_TIMEOUT: Duration = Duration::from_secs(10);
/// A shorter outage has no room for etcd to be restored, pass our version and compact that, which takes it 5 minutes.
const RESTORE_AND_COMPACTION: Duration = Duration::from_secs(60);
const FAILURES_BEFORE_A_LIST: u32 = 8;

pub(super) struct Position {
    pub settings: Settings,
    /// Where to resume. Without it, the next step is a list.
    version: Option<String>,
    /// Whether the server has been silent or away since it gave that version.
    pub doubts_version: bool,
    /// The first attempt that failed since then. The server may have been restored meanwhile.
    outage_began: Option<Instant>,
    list_form: ListForm,
    pub pause: Duration,
    /// These two count since the last progress. A list is none, or a watch that always fails would list without pause.
    failures: u32,
    expiries: u32,
    has_ever_watched: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum ListForm {
    Stream,
    Pages,
    /// For a list so long that the server forgets it before its last page.
    Whole,
}

pub(super) enum Step {
    Stream(Pending),
    Page(Pending),
    Resume(Pending),
}

pub(super) enum Verdict {
    /// The next step follows at once, and nobody needs to know.
    Routine,
    Report(Error),
    Hopeless(Error),
}

impl Position {
    pub fn new(settings: Settings) -> Self {
        Self {
            settings,
            version: None,
            doubts_version: false,
            outage_began: None,
            list_form: ListForm::Stream,
            pause: Duration::ZERO,
            failures: 0,
            expiries: 0,
            has_ever_watched: false,
        }
    }

    pub fn next_step(&mut self) -> Step {
        // A list without a version gives no place to resume from, so each watch needs a list before it.
        if self.version.take_if(|version| version.is_empty()).is_some() {
            return Step::Resume(self.watch());
        }
        if let Some(version) = &self.version {
            let mut call = self.watch();
            call.request.set_query("resourceVersion", version);
            return Step::Resume(call);
        }
        if self.list_form == ListForm::Stream && !self.settings.streaming_list {
            self.list_form = ListForm::Pages;
        }
        // Neither form names a version, so a list is never older than what was reported before it.
        if self.list_form == ListForm::Stream {
            let mut call = self.watch();
            call.request.set_query("sendInitialEvents", &true);
            call.request
                .set_query("resourceVersionMatch", &"NotOlderThan");
            return Step::Stream(call);
        }
        let mut call = self.list();
        if self.list_form == ListForm::Whole {
            call.request.set_query("limit", &0);
        }
        Step::Page(call)
    }

    /// The watcher's own backoff stands in for the client's retries.
    fn list(&self) -> Pending {
        let mut call = self.settings.list.clone();
        call.request.retry.get_or_insert_with(Retry::never);
        call
    }

    fn watch(&self) -> Pending {
        let mut call = self.list();
        let request = &mut call.request;
        request.is_stream = true;
        if let Accept::Objects { form, .. } = &mut request.accept
            && *form == Form::MetadataList
        {
            *form = Form::Metadata;
        }
        request.description =
            (request.description.take()).map(|text| text.replacen("list", "watch", 1));
        let seconds = (self.settings.watch_timeout.as_secs()).clamp(1, 1 << 30);
        request.remove_query("limit");
        request.set_query("watch", &true);
        request.set_query("allowWatchBookmarks", &true);
        request.set_query("timeoutSeconds", &fastrand::u64(seconds..2 * seconds));
        call
    }

    /// A watch from a version that the server has not reached, as after etcd was restored, stays
    /// silent. Only a list tells.
    #[inline(never)]
    pub fn check_version(&mut self) -> Boxed<'_, ()> {
        let mut call = self.list();
        let request = &mut call.request;
        request.timeout = Some(CHECK_TIMEOUT);
        request.set_query("limit", &1);
        request.set_query("resourceVersion", &self.version.as_deref().unwrap_or("0"));
        request.set_query("resourceVersionMatch", &"NotOlderThan");
        Box::pin(async {
            match call.open().await {
                Err(error) if is_from_the_future(&error) => Err(error),
                // No answer, so the doubt stays.
                Err(error) if error.is_retryable() => Ok(()),
                _ => {
                    self.doubts_version = false;
                    Ok(())
                }
            }
        })
    }

    /// After an outage, checks that the server's history is still the one that was followed.
    pub async fn check_history(
        &mut self,
        witness: impl FnOnce() -> Option<Witness>,
    ) -> Result<(), Error> {
        let Some(began) = self.outage_began else {
            return Ok(());
        };
        let outcome = match (self.version.clone(), witness()) {
            (Some(version), Some(witness)) => {
                witness
                    .holds_at(version, &self.settings.selection(), CHECK_TIMEOUT)
                    .await
            }
            _ => Ok(true),
        };
        match outcome {
            Ok(false) => {
                let message =
                    "the server has lost changes that it had reported, as when etcd is restored";
                return Err(Error::new(ErrorKind::Expired, message));
            }
            Err(error) if error.is_retryable() => {
                // A server that cannot answer this may still list.
                let is_stuck =
                    error.kind() != ErrorKind::Network && self.failures >= FAILURES_BEFORE_A_LIST;
                self.version.take_if(|_| is_stuck);
                return Err(error);
            }
            Err(error)
                if error.code() == Some(410) && began.elapsed() >= RESTORE_AND_COMPACTION =>
            {
                return Err(error);
            }
            // Any other refusal says that the server does not know the question.
            _ => self.outage_began = None,
        }
        Ok(())
    }

    pub fn listed(&mut self, version: Option<String>) {
        let version = version.unwrap_or_default();
        self.list_form = match version.is_empty() {
            true => ListForm::Pages,
            false => ListForm::Stream,
        };
        self.version = Some(version);
        (self.doubts_version, self.outage_began) = (false, None);
    }

    pub fn watching(&mut self) {
        self.has_ever_watched = true;
    }

    /// Says whether `version` is a new one.
    pub fn advance(&mut self, version: Option<&str>) -> bool {
        let (Some(current), Some(version)) = (&mut self.version, version) else {
            return false;
        };
        if version.is_empty() {
            return false;
        }
        self.doubts_version = false;
        let is_new = current != version;
        if is_new {
            version.clone_into(current);
            self.progressed();
        }
        is_new
    }

    /// Says whether a watch without events stayed open for long enough to count as one that worked.
    pub fn stayed_open(&mut self, time: Duration) -> bool {
        let Settings {
            backoff,
            watch_timeout,
            ..
        } = self.settings;
        let has_worked = time
            >= backoff
                .longest
                .min(watch_timeout.max(Duration::from_secs(1)) / 2);
        if has_worked {
            self.progressed();
        }
        has_worked
    }

    fn progressed(&mut self) {
        (self.failures, self.expiries) = (0, 0);
    }

    pub fn failed(&mut self, error: Error) -> Verdict {
        if self.settings.list.falls_back_to_json(&error) {
            return Verdict::Routine;
        }
        let kind = error.kind();
        let is_listing = self.version.is_none();
        self.doubts_version = true;
        if kind == ErrorKind::InvalidRequest || is_bad_shard_selector(&error) {
            return Verdict::Hopeless(error);
        }
        if is_listing
            && self.list_form == ListForm::Stream
            && !matches!(kind, ErrorKind::Connect | ErrorKind::TooManyRequests)
        {
            tracing::debug!(target: "k8s_api", %error, "listing by pages");
            self.list_form = ListForm::Pages;
            return Verdict::Routine;
        }
        // Once the same request has worked, such an answer is a proxy's or a passing one.
        if !self.has_ever_watched
            && matches!(
                kind,
                ErrorKind::BadRequest
                    | ErrorKind::Invalid
                    | ErrorKind::MethodNotAllowed
                    | ErrorKind::NotAcceptable
            )
        {
            return Verdict::Hopeless(error);
        }
        if matches!(kind, ErrorKind::Expired | ErrorKind::Gone) || is_from_the_future(&error) {
            self.version = None;
            if is_listing {
                self.list_form = ListForm::Whole;
            }
            self.expiries = self.expiries.saturating_add(1);
            if self.expiries == 1 {
                tracing::debug!(target: "k8s_api", %error, "listing again");
                return Verdict::Routine;
            }
        } else if !leaves_version_usable(kind) || self.may_be_stuck(kind) {
            self.version = None;
        }
        self.outage_began.get_or_insert_with(Instant::now);
        self.failures = self.failures.saturating_add(1);
        let asked = error.retry_after().unwrap_or_default();
        self.pause =
            (self.settings.backoff.after(self.failures)).max(asked.min(LONGEST_RETRY_AFTER));
        tracing::warn!(target: "k8s_api", %error, pause = ?self.pause, "the watch is interrupted");
        Verdict::Report(error)
    }

    /// These mostly pass, but may hit only watches, or only that version.
    fn may_be_stuck(&self, kind: ErrorKind) -> bool {
        matches!(kind, ErrorKind::Forbidden | ErrorKind::ServerError)
            && self.failures % FAILURES_BEFORE_A_LIST == FAILURES_BEFORE_A_LIST - 1
    }
}

/// Any other failure may be about the next event, which resuming would only meet again.
fn leaves_version_usable(kind: ErrorKind) -> bool {
    use ErrorKind::*;
    matches!(
        kind,
        Connect
            | Tls
            | Network
            | Timeout
            | Io
            | Service
            | Auth
            | Unauthorized
            | Forbidden
            | TooManyRequests
            | ServiceUnavailable
            | ServerTimeout
            | GatewayTimeout
            | ServerError
    )
}

/// A server refuses other selectors with a 400, and this one with a 500.
fn is_bad_shard_selector(error: &Error) -> bool {
    let message = error.status().and_then(|status| status.message.as_deref());
    message.is_some_and(|message| message.starts_with("invalid shard selector"))
}

fn is_from_the_future(error: &Error) -> bool {
    let mut causes = error
        .status()
        .into_iter()
        .flat_map(|status| status.details().causes());
    causes.any(|cause| cause.reason == Some(CauseType::ResourceVersionTooLarge))
}
