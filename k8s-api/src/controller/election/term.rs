//! The timing of a term: waiting for it, keeping it, and ending it.

use super::LeaderStatus;
use super::candidate::{Candidate, Renewal};
use crate::controller::permit::with_permit;
use crate::error::{Error, ErrorKind};
use std::future::poll_fn;
use std::pin::pin;
use std::task::Poll;
use tokio::time::{Instant, sleep, sleep_until, timeout};

const RELEASE_ATTEMPTS: u32 = 3;

/// Waits for the Lease, and gives the instant before the request that won it was sent.
pub async fn campaign(candidate: &mut Candidate) -> Result<Instant, Error> {
    use ErrorKind::{
        BadRequest, Forbidden, Invalid, InvalidRequest, MethodNotAllowed, NotFound, NotServed,
        Unauthorized,
    };
    let settings = candidate.settings.clone();
    let (lease, identity) = (&settings.path, &settings.identity);
    tracing::info!(target: "k8s_api", lease, identity, "waiting for the lease");
    let mut refused_since = None;
    loop {
        match candidate.acquire().await {
            Ok(Some(sent)) if sent.elapsed() < settings.renew_deadline => {
                tracing::info!(target: "k8s_api", lease, identity, "acquired the lease");
                return Ok(sent);
            }
            Ok(_) => refused_since = None,
            Err(error) => {
                let is_final = match error.kind() {
                    Invalid | InvalidRequest => true,
                    // A server that is starting gives these for a moment.
                    BadRequest | Forbidden | MethodNotAllowed | NotFound | NotServed
                    | Unauthorized => {
                        let since = refused_since.get_or_insert_with(Instant::now);
                        since.elapsed() >= settings.renew_deadline
                    }
                    _ => {
                        refused_since = None;
                        false
                    }
                };
                if is_final {
                    return Err(error.__within("leader election"));
                }
                tracing::warn!(target: "k8s_api", lease, %error, "cannot stand for the lease; trying again");
            }
        }
        sleep(settings.retry_period.mul_f64(1.0 + fastrand::f64() / 5.0)).await;
    }
}

/// Leads, and frees the Lease if the work has succeeded.
pub async fn serve<T, E: From<Error>>(
    candidate: &mut Candidate,
    since: Instant,
    work: impl Future<Output = Result<T, E>>,
) -> Result<T, E> {
    let outcome = lead(candidate, since, work).await??;
    resign(candidate).await;
    Ok(outcome)
}

/// Runs `work` for as long as the Lease is safe. However this ends, the work has been dropped.
async fn lead<T>(
    candidate: &mut Candidate,
    mut renewed: Instant,
    work: impl Future<Output = T>,
) -> Result<T, Error> {
    let guard = LeaderGuard(candidate.status.clone());
    let limit = candidate.settings.renew_deadline;
    let status = candidate.status.clone();
    let mut work = pin!(with_permit(move || status.is_leader(), work));
    let why = loop {
        let deadline = renewed + limit;
        guard.0.set_deadline(Some(deadline));
        // Check the clock as well as the timer: after the process was suspended, the work may be woken first.
        let work_in_time = poll_fn(|cx| {
            if Instant::now() >= deadline {
                return Poll::Ready(None);
            }
            work.as_mut().poll(cx).map(Some)
        });
        let mut failure = None;
        let renewal = tokio::select! {
            biased;
            renewal = next_renewal(candidate, renewed, &mut failure) => Some(renewal),
            () = sleep_until(deadline) => None,
            outcome = work_in_time => match outcome {
                Some(outcome) => return Ok(outcome),
                None => None,
            },
        };
        match (renewal, candidate.holder(), failure) {
            (Some(Renewal::Renewed(sent)), ..) => renewed = sent,
            (Some(Renewal::Displaced), Some(holder), _) => break format!("{holder:?} holds it"),
            (Some(Renewal::Displaced), None, _) => break "someone has released it".to_owned(),
            (None, _, Some(error)) => break format!("it was not renewed in {limit:?}: {error}"),
            (None, _, None) => break format!("it was not renewed in {limit:?}"),
        }
    };
    let message = format!("lost the lease {:?}: {why}", candidate.settings.path);
    Err(Error::new(ErrorKind::LeadershipLost, message))
}

async fn next_renewal(
    candidate: &mut Candidate,
    last: Instant,
    failure: &mut Option<Error>,
) -> Renewal {
    let period = candidate.settings.retry_period;
    sleep_until(last + period).await;
    loop {
        match candidate.renew().await {
            Ok(renewal) => return renewal,
            Err(error) => {
                let lease = &candidate.settings.path;
                tracing::warn!(target: "k8s_api", lease, %error, "cannot renew the lease; trying again");
                *failure = Some(error);
            }
        }
        sleep(period / 4).await;
    }
}

/// Frees the Lease if it can. If not, the next leader only has to wait longer.
pub async fn resign(candidate: &mut Candidate) {
    let limit = candidate.settings.renew_deadline;
    let attempts = async {
        for _ in 1..RELEASE_ATTEMPTS {
            if candidate.release().await.is_ok() {
                return Ok(());
            }
        }
        candidate.release().await
    };
    let outcome = timeout(limit, attempts).await;
    let timed_out = |_| Err(Error::new(ErrorKind::Timeout, "the server did not answer"));
    if let Err(error) = outcome.unwrap_or_else(timed_out) {
        let lease = &candidate.settings.path;
        tracing::warn!(target: "k8s_api", lease, %error, "cannot release the lease, so it will run out");
    }
}

/// Ends the term in the status, also when the election is dropped or the work panics.
struct LeaderGuard(LeaderStatus);

impl Drop for LeaderGuard {
    fn drop(&mut self) {
        self.0.set_deadline(None);
    }
}
