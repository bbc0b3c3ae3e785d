//! What subscribers are told, and what a slow one costs.

use super::*;
use k8s_api::json::json;
use k8s_api::watch::{Subscription, Update};
use k8s_tests::mock::{Mock, Reply};
use std::collections::HashSet;

pub fn describe(update: &Update<ConfigMap>) -> String {
    match update {
        Update::Added(map) => format!("+{}={}", map.name(), value(map)),
        Update::Modified { old, new, .. } => {
            format!("{}={}>{}", new.name(), value(old), value(new))
        }
        Update::Deleted(map) => format!("-{}={}", map.name(), value(map)),
        other => format!("{other:?}"),
    }
}

async fn waiting(updates: &mut Subscription<ConfigMap>) -> Vec<String> {
    let mut told = Vec::new();
    while updates.backlog() > 0 {
        told.push(describe(&updates.next().await.unwrap()));
    }
    told
}

#[tokio::test]
async fn a_slow_subscriber_gets_changes_merged_and_every_deletion() {
    let maps = maps().await;
    set(&maps, "a", "0").await;
    set(&maps, "b", "0").await;
    let cache = maps.watcher().cache();
    cache.wait_until_synced(SOON).await.unwrap();
    let (mut quick, mut slow) = (cache.subscribe(), cache.subscribe());
    assert_eq!(waiting(&mut quick).await, ["+a=0", "+b=0"]);
    assert_eq!(waiting(&mut slow).await, ["+a=0", "+b=0"]);

    for round in 1..=3 {
        set(&maps, "a", &round.to_string()).await;
        let told = describe(&timeout(SOON, quick.next()).await.unwrap().unwrap());
        assert_eq!(told, format!("a={}>{round}", round - 1));
    }
    set(&maps, "brief", "1").await;
    maps.delete("brief").await.unwrap();
    maps.delete("b").await.unwrap();
    cached(&cache, &set(&maps, "b", "new").await).await;
    assert_eq!(
        waiting(&mut slow).await,
        ["a=0>3", "+brief=1", "-brief=1", "-b=0", "+b=new"]
    );
}

#[tokio::test]
async fn what_waits_for_a_subscriber_that_never_reads_is_bounded() {
    let event = |change: &str, name: &str, version: usize| {
        let metadata = json!({"name": name, "uid": name, "resourceVersion": version.to_string()});
        format!(
            "{}\n",
            json!({"type": change, "object": {"metadata": metadata}})
        )
    };
    let mut events = String::new();
    for round in 1..=10_000 {
        events += &event("ADDED", &format!("brief-{round}"), 3 * round);
        events += &event("DELETED", &format!("brief-{round}"), 3 * round + 1);
        events += &event("MODIFIED", "busy", 3 * round + 2);
    }
    events += &event("ADDED", "last", 40_000);
    let empty = json!({"metadata": {"resourceVersion": "1"}, "items": []});
    let mock = Mock::replying([
        Reply::json(200, &empty),
        Reply::status(200).chunk(events).stall(),
    ])
    .await;
    let cache = mock
        .client()
        .api::<ConfigMap>()
        .watcher()
        .streaming_list(false)
        .cache();
    let mut idle = cache.subscribe();
    eventually("the last event", || cache.get(("", "last")).is_some()).await;

    assert!(idle.backlog() < 2100, "{}", idle.backlog());
    let told = waiting(&mut idle).await;
    assert_eq!(told.iter().filter(|update| *update == "Gap").count(), 1);
    let mut present = HashSet::new();
    for (sign, name) in told.iter().map(|update| update.split_at(1)) {
        assert!(match sign {
            "+" => present.insert(name),
            "-" => present.remove(name),
            _ => true,
        });
    }
    assert_eq!(present, HashSet::from(["busy=", "last="]));
}
