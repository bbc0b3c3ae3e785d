//! What is done for every provider.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::time::Duration;

use jiff::Timestamp;
use tokio::runtime::Builder;
use tokio::sync::Semaphore;
use tokio::time::timeout;

use super::{auth, crowd, offline, token};
use crate::connect::auth::Auth;
use crate::connect::config::{Cause, Credentials, CredentialsProvider};
use crate::error::{Error, ErrorKind};

/// Answers by the number of the fetch, once the test lets it.
struct Scripted {
    fetches: AtomicUsize,
    gate: Semaphore,
    answer: fn(usize) -> Result<Credentials, Cause>,
}

impl CredentialsProvider for Arc<Scripted> {
    async fn credentials(&self) -> Result<Credentials, Cause> {
        let number = self.fetches.fetch_add(1, SeqCst) + 1;
        self.gate.acquire().await?.forget();
        (self.answer)(number)
    }
}

fn scripted(
    permits: usize,
    limit: Duration,
    answer: fn(usize) -> Result<Credentials, Cause>,
) -> (Arc<Auth>, Arc<Scripted>) {
    let provider = Arc::new(Scripted {
        fetches: AtomicUsize::new(0),
        gate: Semaphore::new(permits),
        answer,
    });
    let config = offline().with_credentials_provider(provider.clone());
    (auth(config.with_credentials_timeout(limit)), provider)
}

fn numbered(number: usize) -> Result<Credentials, Cause> {
    Ok(Credentials::token(number.to_string()))
}

#[tokio::test]
async fn credentials_are_kept_until_they_expire() {
    let (auth, _) = scripted(9, Duration::MAX, |number| {
        let expiry = match number {
            1 => Timestamp::UNIX_EPOCH,
            _ => Timestamp::now() + Duration::from_secs(5),
        };
        Ok(numbered(number)?.with_expiry(expiry))
    });
    for expected in ["1", "2", "2"] {
        assert_eq!(token(&auth).await.unwrap(), expected);
    }
}

#[tokio::test]
async fn late_401s_share_one_renewal_whatever_came_of_it() {
    let (auth, provider) = scripted(9, Duration::MAX, |number| match number {
        1 | 2 => numbered(0),
        3 => Err("down".into()),
        _ => numbered(number),
    });
    for (fetches, expected) in [(2, Some(false)), (3, None), (4, Some(true))] {
        let refused = auth.fresh_credentials().await.unwrap();
        for _ in 0..3 {
            assert_eq!(auth.renew(&refused).await.ok(), expected);
        }
        assert_eq!(provider.fetches.load(SeqCst), fetches);
    }
}

#[tokio::test]
async fn a_failure_is_shared_by_its_waiters_and_then_forgotten() {
    let (auth, provider) = scripted(0, Duration::MAX, |number| match number {
        1 => Err(Error::new(ErrorKind::NotFound, "no such secret").into()),
        _ => numbered(number),
    });
    let waiters = crowd(|| {
        let auth = auth.clone();
        async move { token(&auth).await }
    });
    let open = async {
        tokio::time::sleep(Duration::from_millis(100)).await;
        provider.gate.add_permits(2);
    };
    for result in tokio::join!(waiters, open).0 {
        let error = result.unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Auth);
        assert_eq!(
            error.to_string(),
            "the credentials provider: no such secret"
        );
    }
    assert_eq!(token(&auth).await.unwrap(), "2");
}

#[test]
fn a_fetch_outlives_the_call_and_the_runtime_that_began_it() {
    let runtime = || Builder::new_current_thread().enable_all().build().unwrap();
    let (auth, provider) = scripted(0, Duration::from_secs(60), numbered);
    let give_up = || async {
        timeout(Duration::from_millis(20), auth.fresh_credentials())
            .await
            .is_err()
    };
    assert!(runtime().block_on(give_up()));
    let idle = runtime();
    assert!(idle.block_on(give_up()));
    provider.gate.add_permits(1);
    assert_eq!(runtime().block_on(token(&auth)).unwrap(), "1");
}

#[tokio::test]
async fn a_provider_that_hangs_panics_or_gives_junk_is_asked_again() {
    let (auth, provider) = scripted(0, Duration::from_millis(500), |number| match number {
        2 => std::panic::resume_unwind(Box::new("hunter2")),
        3 => Ok(Credentials::token("hunter2\n")),
        _ => Ok(Credentials::basic("me", "pw")),
    });
    for why in ["no credentials came within 500ms", "panicked", "line break"] {
        let error = token(&auth).await.unwrap_err().to_string();
        assert!(error.contains(why) && !error.contains("hunter2"), "{error}");
        provider.gate.add_permits(1);
    }
    assert_eq!(token(&auth).await.unwrap(), "Basic bWU6cHc=");
}

#[tokio::test]
async fn a_provider_that_blocks_its_thread_does_not_hold_the_call() {
    let (auth, _) = scripted(1, Duration::from_millis(200), |number| {
        std::thread::sleep(Duration::from_secs(20));
        numbered(number)
    });
    let ended = timeout(Duration::from_secs(10), token(&auth)).await;
    assert_eq!(ended.unwrap().unwrap_err().kind(), ErrorKind::Auth);
}

#[test]
fn debug_shows_no_credentials() {
    for credentials in [
        Credentials::token("hunter2").with_client_certificate_pem("hunter2", "hunter2"),
        Credentials::basic("me", "hunter2"),
    ] {
        let shown = format!("{credentials:?}");
        assert!(
            !shown.contains("hunter2") && !shown.contains("104, 117"),
            "{shown}"
        );
    }
}
