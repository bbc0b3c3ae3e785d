//! How a controller starts and ends.

use super::*;
use k8s_api::error::ErrorKind;
use k8s_tests::cluster;

#[tokio::test]
async fn a_shutdown_lets_running_reconciles_end_and_starts_no_more() {
    let maps = maps().await;
    set(&maps, "a", "").await;
    set(&maps, "b", "").await;
    let mut script = Script::start(maps, |it| it.concurrency(1));
    assert!(!script.handle.is_ready());
    let a = script.expect("a").await;
    assert!(script.handle.is_ready());
    script.stop = None;
    eventually("the shutdown", || !script.handle.is_ready()).await;
    assert!(script.run.try_join_next().is_none());
    a.done();
    script.outcome().await.unwrap();
    script.expect_none().await;
    assert_eq!(script.handle.counters().succeeded, 1);
}

#[tokio::test]
async fn a_reconcile_that_outlasts_the_shutdown_is_cancelled_and_named() {
    let maps = maps().await;
    set(&maps, "stuck", "").await;
    let mut script = Script::start(maps, |it| it.shutdown_timeout(Duration::from_millis(50)));
    let stuck = script.expect("stuck").await;
    script.stop = None;
    let error = script.outcome().await.unwrap_err();
    assert!(stuck.answer.is_closed());
    assert_eq!(error.kind(), ErrorKind::Timeout);
    assert!(error.to_string().contains("/stuck"), "{error}");
}

#[tokio::test]
async fn dropping_the_run_cancels_its_reconciles() {
    let maps = maps().await;
    set(&maps, "a", "").await;
    let mut script = Script::start(maps, |it| it);
    let mut a = script.expect("a").await;
    script.run.abort_all();
    timeout(SOON, a.answer.closed()).await.unwrap();
    assert_eq!(script.handle.counters().running, 0);
}

#[tokio::test]
async fn nothing_is_reconciled_until_every_cache_has_filled() {
    let maps = maps().await;
    set(&maps, "a", "").await;
    let anonymous = cluster::client(cluster::shared().await.anonymous_config());
    let mut script = Script::start(maps, |it| {
        it.owns(anonymous.api::<ConfigMap>())
            .sync_timeout(Duration::from_secs(3))
    });
    let error = script.outcome().await.unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Timeout);
    assert!(
        error.to_string().contains("configmaps is forbidden"),
        "{error}"
    );
    script.expect_none().await;
}

#[tokio::test]
async fn settings_that_cannot_work_end_the_run_at_once() {
    let maps = maps().await;
    let error = Script::start(maps.clone(), |it| it.concurrency(0))
        .outcome()
        .await
        .unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Config);
    let malformed = maps.watcher().field_selector("no.such=field");
    let error = Script::start(maps, |it| it.owns(malformed))
        .outcome()
        .await
        .unwrap_err();
    assert_eq!(error.kind(), ErrorKind::BadRequest, "{error}");
}

/// A program may hold a reference to one across an `.await` in a spawned task.
const _: fn() = || {
    fn is_shareable<T: Send + Sync>() {}
    is_shareable::<super::Scripted>();
};
