//! Reconciles that fail, panic or hang.

use super::*;
use k8s_api::json::json;
use k8s_tests::mock::{Mock, Reply};
use std::sync::Mutex;
use tokio::time::Instant;

#[tokio::test]
async fn each_object_backs_off_on_its_own_until_it_succeeds() {
    let items = ["a", "b"].map(|name| json!({"metadata": {"name": name}}));
    let list = json!({"metadata": {"resourceVersion": "1"}, "items": items});
    let mock = Mock::replying([Reply::json(200, &list), Reply::status(200).stall()]).await;
    let second = Duration::from_secs(1);
    let source = mock
        .client()
        .api::<ConfigMap>()
        .watcher()
        .streaming_list(false);
    let mut script = Script::start(source, |it| it.backoff(second, 8 * second));
    let (mut a, b) = (script.expect("a").await, script.expect("b").await);

    tokio::time::pause();
    let mut fail = async |call: Call, full_pause: Duration| {
        let (name, began) = (call.object.name().to_owned(), Instant::now());
        call.end(Err("no luck"));
        let again = script.expect(&name).await;
        let pause = began.elapsed();
        assert!(
            full_pause / 2 <= pause && pause <= full_pause + second / 100,
            "{pause:?} of {full_pause:?}"
        );
        again
    };
    for seconds in [1, 2, 4, 8, 8] {
        a = fail(a, seconds * second).await;
    }
    let _b = fail(b, second).await;
    let counters = script.handle.counters();
    assert_eq!((counters.failed, counters.failing), (6, 2));

    a.end(Ok(Action::requeue_after(second)));
    let (a, began) = (script.expect("a").await, Instant::now());
    a.end(Err("no luck"));
    script.expect("a").await.done();
    assert!(began.elapsed() < 2 * second);
}

#[tokio::test]
async fn a_panic_or_a_hang_is_a_failure_of_that_object_alone() {
    let maps = maps().await;
    for name in ["hangs", "panics", "works"] {
        set(&maps, name, "").await;
    }
    let reports = Arc::new(Mutex::new(Vec::new()));
    let log = reports.clone();
    let mut script = Script::start(maps, |it| {
        it.concurrency(1)
            .reconcile_timeout(Duration::from_secs(1))
            .backoff(Duration::ZERO, Duration::ZERO)
            .on_error(move |key, error| {
                log.lock().unwrap().push(format!("{}: {error}", key.name()));
                panic!("and so does the handler");
            })
    });
    let hanging = script.expect("hangs").await;
    drop(script.expect("panics").await);
    assert!(hanging.answer.is_closed());
    for name in ["works", "hangs", "panics"] {
        script.expect(name).await.done();
    }
    eventually("three successes", || {
        script.handle.counters().succeeded == 3
    })
    .await;
    let counters = script.handle.counters();
    assert_eq!(
        (counters.failed, counters.panicked, counters.failing),
        (2, 1, 0)
    );
    let reports = reports.lock().unwrap();
    assert_eq!(reports[0], "hangs: the reconcile was cancelled after 1s");
    assert!(
        reports[1].starts_with("panics: the reconcile panicked: the test made"),
        "{reports:?}"
    );
}
