//! Conversion between three versions, two of which know only the stored one.

use super::*;

#[resource(
    api = "conversion.acme.io/v1",
    plural = "timers",
    namespaced,
    crd,
    versions(InMinutes, InHours),
    conversion(webhook)
)]
pub struct Timer {
    metadata: ObjectMeta,
    seconds: i64,
}

#[resource(
    api = "conversion.acme.io/v2",
    kind = "Timer",
    plural = "timers",
    namespaced
)]
pub struct InMinutes {
    metadata: ObjectMeta,
    minutes: i64,
}

#[resource(
    api = "conversion.acme.io/v3",
    kind = "Timer",
    plural = "timers",
    namespaced
)]
pub struct InHours {
    metadata: ObjectMeta,
    hours: i64,
}

pub fn with_minutes() -> Webhooks {
    Webhooks::new().convert(
        |it: InMinutes| Ok(Timer::default().with_seconds(it.minutes * 60)),
        |it: Timer| Ok(InMinutes::default().with_minutes(it.seconds / 60)),
    )
}

#[tokio::test]
async fn any_two_versions_convert_and_the_cache_may_need_that() {
    let (client, home) = client().await;
    let to_hours = |it: Timer| match it.seconds {
        1 => panic!("as asked"),
        seconds if seconds % 3600 != 0 => Err(Denied::new("is no whole hour")),
        seconds => Ok(InHours::default().with_hours(seconds / 3600)),
    };
    let webhooks = with_minutes().convert(
        |it: InHours| Ok(Timer::default().with_seconds(it.hours * 3600)),
        to_hours,
    );
    let webhooks = webhooks.validate(async |_: Review<Timer>| Ok(()));
    let controller = Controller::new(client.api::<InMinutes>(), (), done);
    let cache = controller.cache().clone();
    let manager = Manager::new(&client, "timers")
        .crd::<Timer>()
        .controller(controller)
        .webhooks(webhooks.on_loopback());
    let hooks = manifests(&manager, &home).pop().unwrap();
    assert_eq!(
        hooks["webhooks"][0]["namespaceSelector"],
        json!({}),
        "its own kinds are checked everywhere"
    );
    let running = Running::start(manager);
    running.until("/readyz", 200, "ok").await;

    let (minutes, hours) = (
        client.api::<InMinutes>().default_namespace(),
        client.api::<InHours>().default_namespace(),
    );
    let mut timer = InMinutes::named("a").with_minutes(120);
    timer.metadata.labels_mut().insert("kept", "yes");
    eventually("it is served", async || {
        minutes.create(&timer).await.is_ok()
    })
    .await;
    let converted = hours.get("a").await.unwrap();
    assert_eq!((converted.hours, converted.labels()), (2, timer.labels()));
    eventually("it is cached", async || {
        cache
            .get((home.as_str(), "a"))
            .is_some_and(|it| it.minutes == 120)
    })
    .await;

    let timers = client.api::<Timer>().default_namespace();
    // A list is one review, here of 10 MB, and only two of those are read at a time.
    for number in 0..40 {
        let mut large = Timer::named(format!("large-{number}")).with_seconds(3600);
        large
            .metadata
            .annotations_mut()
            .insert("filler", "x".repeat(250_000));
        timers.create(&large).await.unwrap();
    }
    let list = async || hours.list().await.unwrap().items.len();
    assert_eq!(tokio::join!(list(), list(), list()), (41, 41, 41));
    timers
        .delete_collection()
        .field_selector("metadata.name!=a")
        .await
        .unwrap();

    for (seconds, why) in [(60, "is no whole hour"), (1, "the conversion panicked")] {
        timers.modify("a", |it| it.seconds = seconds).await.unwrap();
        let error = hours
            .get("a")
            .retry(k8s_api::client::Retry::never())
            .await
            .unwrap_err();
        assert!(error.to_string().contains(why), "{error}");
    }
}
