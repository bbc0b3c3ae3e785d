//! `BTreeSet` in a custom resource.

use super::installed::Installed;
use k8s_api::Duration;
use k8s_api::json::{self, json};
use k8s_api::prelude::*;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

#[resource]
struct Sets {
    #[k8s(max_items = 3, items(max_length = 4))]
    zones: Option<BTreeSet<String>>,
    peers: Option<BTreeSet<Peer>>,
}

#[resource]
#[derive(Eq, PartialOrd, Ord)]
struct Peer {
    port: u16,
}
holder!(SetHolder, "setholders", Sets);

#[tokio::test]
async fn a_server_refuses_repeats_and_gets_its_order_back() {
    let installed = Installed::<SetHolder>::new().await;
    let rows = json!([
        ["zones", [[], ["a", "b"]], [["a", "a"], ["large"], ["a", "b", "c", "d"]]],
        ["peers", [[{"port": 1}, {"port": 2}]], [[{"port": 1}, {"port": 1}], [{}]]],
    ]);
    installed.judges(rows).await;

    let stored = json!({"metadata": {"resourceVersion": "1"}, "spec": {"zones": ["b", "a", "b"]}});
    let mut holder: SetHolder = json::from_value(stored.clone()).unwrap();
    assert!(holder.spec.zones().iter().eq(["a", "b"]));
    assert_eq!(json!(holder)["spec"], stored["spec"]);
    holder.spec.zones_mut().insert("c".to_owned());
    assert_eq!(json!(holder)["spec"], json!({"zones": ["a", "b", "c"]}));
    holder.spec.zones_mut().retain(|zone| zone == "a");
    assert_eq!(json!(holder)["spec"], json!({"zones": ["a"]}));
}

#[test]
fn its_items_keep_their_unknown_fields_and_their_places_in_errors() {
    let written = json!({"peers": [{"port": 1, "weight": 2}]});
    let mut sets: Sets = json::from_value(written.clone()).unwrap();
    assert_eq!(json::to_value(&sets).unwrap(), written);
    assert_eq!(sets.unknown_fields(), ["peers[0].weight"]);
    sets.drop_unknown_fields();
    assert_eq!(
        sets,
        Sets::default().with_peers([Peer::default().with_port(1)])
    );
    assert!(
        format!("{sets:?}").contains("{Peer { port: 1 }}"),
        "{sets:?}"
    );

    let error = json::from_value::<Sets>(json!({"zones": ["a", 1]})).unwrap_err();
    assert!(error.to_string().contains("zones[1]"), "{error}");
}

#[resource]
#[derive(Eq, PartialOrd, Ord)]
struct Probe {
    port: u16,
    host: String,
    every: Option<Duration>,
}

#[derive(Clone, Debug, Eq, Ord, PartialEq, PartialOrd, Deserialize, Serialize)]
struct SerdeProbe {
    port: u16,
    host: String,
}

#[resource]
struct Probes {
    metadata: ObjectMeta,
    direct: Option<BTreeSet<Probe>>,
    listed: Option<Vec<BTreeSet<Probe>>>,
    periods: Option<BTreeSet<Duration>>,
    choice: Option<Choice>,
}

#[resource]
enum Choice {
    Declared(BTreeSet<Probe>),
    Serde {
        #[k8s(serde)]
        probes: BTreeSet<SerdeProbe>,
    },
}

#[test]
fn an_item_never_takes_the_text_of_the_one_that_stood_in_its_place() {
    let first = json!({"every": "1h", "host": "a", "port": 1});
    let second = json!({"every": "2h", "host": "b", "port": 2});
    for both in [json!([second, first]), json!([first, second])] {
        let metadata = json!({"resourceVersion": "1"});
        let stored = json!({"metadata": metadata, "direct": both, "listed": [both], "choice": {"declared": both}});
        let mut probes: Probes = json::from_value(stored.clone()).unwrap();
        assert_eq!(json!(probes), stored);

        probes.direct_mut().pop_last();
        probes.listed_mut()[0].pop_last();
        if let Some(Choice::Declared(set)) = &mut probes.choice {
            set.pop_last();
        }
        let left = json!({"metadata": metadata, "direct": [first], "listed": [[first]], "choice": {"declared": [first]}});
        assert_eq!(json!(probes), left);
    }

    let mut written: Probes = json::from_value(json!({"periods": ["2h", "1h"]})).unwrap();
    written.periods_mut().pop_last();
    assert_eq!(json!(written)["periods"], json!(["1h0m0s"]));

    let both = json!([{"host": "b", "port": 2}, {"host": "a", "port": 1}]);
    let stored =
        json!({"metadata": {"resourceVersion": "1"}, "choice": {"serde": {"probes": both}}});
    let mut probes: Probes = json::from_value(stored.clone()).unwrap();
    assert_eq!(json!(probes), stored);
    if let Some(Choice::Serde { probes }) = &mut probes.choice {
        probes.pop_last();
    }
    assert_eq!(json!(probes)["choice"]["serde"]["probes"], json!([both[1]]));
}
