//! What is not changed is written as it was read. The server's part is tested in `tests/`.

use super::*;
use crate::json::{from_value, json, to_value};
use crate::object::Object;
use crate::wire::json_text::numbers::with_stored_numbers;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

#[resource]
struct Odd {
    metadata: ObjectMeta,
    every: Option<Duration>,
    waits: Option<Vec<Duration>>,
    sizes: Option<Map<Quantity>>,
    steps: Option<Vec<Step>>,
    #[k8s(default = 1)]
    replicas: i32,
    #[k8s(default = Vec::new())]
    names: Vec<String>,
    sample: Option<Sample>,
    #[k8s(serde)]
    own: Option<Own>,
    #[k8s(serde)]
    users: Option<Vec<User>>,
}

#[resource(tag = "do")]
enum Step {
    Poll {
        #[k8s(default = 3)]
        tries: u8,
    },
    Ping {
        #[k8s(default = 10)]
        tries: u8,
    },
    Wait {
        every: Duration,
        note: Option<String>,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct User {
    name: String,
    level: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Own {
    #[serde(alias = "old")]
    new: u8,
    #[serde(default)]
    set: BTreeSet<u8>,
}

/// The members of a stored object with these, after `change`, through both writers.
#[track_caller]
fn after(mut members: Value, change: impl FnOnce(&mut Odd)) -> Value {
    members["metadata"] = json!({"resourceVersion": "1"});
    let mut object: Odd = from_value(members).unwrap();
    change(&mut object);
    let mut written = to_value(&object).unwrap();
    assert_eq!(serde_json::to_value(&object).unwrap(), written);
    assert_eq!(from_value::<Odd>(written.clone()).unwrap(), object);
    written.as_object_mut().unwrap().remove("metadata");
    written
}

#[test]
fn a_changed_value_is_written_anew_and_its_neighbours_are_not() {
    let read = json!({"every": "24h", "waits": ["60m", "90s"], "sizes": {"a": 1, "b": 2}});
    let written = after(read, |odd| {
        odd.every = Some(Duration::from_secs(60));
        odd.waits_mut()[1] = Duration::from_secs(1);
        odd.sizes_mut().insert("b", Quantity::from(3));
        odd.replicas = 2;
    });
    assert_eq!(
        written,
        json!({"every": "1m0s", "waits": ["60m", "1s"], "sizes": {"a": 1, "b": "3"}, "replicas": 2})
    );
    assert_eq!(
        after(json!({"every": "24h"}), |odd| odd.every = None),
        json!({})
    );
}

#[test]
fn an_item_keeps_its_spelling_when_it_moves() {
    let waits = json!({"waits": ["1h0m0s", "60m", "90s"]});
    assert_eq!(
        after(waits.clone(), |odd| odd
            .waits_mut()
            .insert(0, Duration::default())),
        json!({"waits": ["0s", "1h0m0s", "60m", "90s"]})
    );
    assert_eq!(
        after(waits, |odd| odd.waits_mut().reverse()),
        json!({"waits": ["90s", "60m", "1h0m0s"]})
    );
    let steps = json!([{"do": "Wait", "every": "1m"}, {"do": "Wait", "every": "2m", "note": null}]);
    assert_eq!(
        after(json!({"steps": steps}), |odd| drop(
            odd.steps_mut().remove(0)
        )),
        json!({"steps": [steps[1]]})
    );
}

#[test]
fn what_was_left_out_of_one_variant_is_written_in_another() {
    let written = after(json!({"steps": [{"do": "Poll"}]}), |odd| {
        odd.steps = Some(vec![Step::Ping { tries: 3 }]);
    });
    assert_eq!(written, json!({"steps": [{"do": "Ping", "tries": 3}]}));
}

#[test]
fn a_changed_item_keeps_its_hidden_members_and_a_new_one_gets_none() {
    let read = json!({"users": [{"name": "a", "level": 1, "admin": true}]});
    let user = |name: &str, level| User {
        name: name.to_owned(),
        level,
    };
    assert_eq!(
        after(read.clone(), |odd| odd.users =
            Some(vec![user("a", 2), user("b", 1)])),
        json!({"users": [{"name": "a", "level": 2, "admin": true}, {"name": "b", "level": 1}]})
    );
    assert_eq!(
        after(read, |odd| odd.users = Some(vec![user("b", 1)])),
        json!({"users": [{"name": "b", "level": 1}]})
    );
}

#[test]
fn a_spelling_is_no_unknown_field_and_no_difference() {
    let mut read: Odd = from_value(json!({"every": "24h", "waits": null, "new": 1})).unwrap();
    read.drop_unknown_fields();
    assert!(!read.has_unknown_fields());
    assert_eq!(read, Odd::default().with_every(Duration::from_secs(86_400)));
    assert_eq!(to_value(&read).unwrap()["every"], "24h");
}

#[test]
fn a_serde_type_keeps_what_it_drops_unless_that_would_spoil_it() {
    let own = json!({"own": {"old": 1, "set": [3, 2], "extra": true}});
    assert_eq!(after(own.clone(), |_| {}), own);
    assert_eq!(
        after(
            json!({"own": {"new": 1, "set": [3, 2], "extra": true}}),
            |odd| {
                odd.own.as_mut().unwrap().set.remove(&3);
            }
        ),
        json!({"own": {"new": 1, "set": [2], "extra": true}})
    );
    // With both of its names the field could not be read again.
    assert_eq!(
        after(json!({"own": {"old": 1}}), |odd| odd
            .own
            .as_mut()
            .unwrap()
            .new = 2),
        json!({"own": {"new": 2, "set": []}})
    );
}

#[test]
fn an_embedded_kind_gains_and_loses_no_header() {
    let read = json!({"sample": {"wait": "24h", "status": {"apiVersion": "v1", "kind": "Status"}}});
    assert_eq!(after(read.clone(), |_| {}), read);
}

#[test]
fn what_a_person_wrote_gets_its_defaults_and_is_not_approximated() {
    let read: Odd = from_value(
        json!({"every": "24h", "waits": null, "names": null, "sizes": {"a": 0.5, "b": 2}}),
    )
    .unwrap();
    assert_eq!(
        to_value(&read).unwrap(),
        json!({"every": "24h", "names": [], "replicas": 1, "sizes": {"a": "0.5", "b": 2}})
    );
    let error = from_value::<Odd>(json!({"every": "9999999h"})).unwrap_err();
    assert!(error.to_string().contains("292 years"), "{error}");
}

#[test]
fn a_struct_that_moves_into_a_built_in_kind_is_written_as_go_reads_it() {
    let metadata: ObjectMeta =
        from_value(json!({"creationTimestamp": "2026-01-01t00:00:00z"})).unwrap();
    assert_eq!(
        to_value(&Sample::default().with_metadata(metadata)).unwrap()["metadata"],
        json!({"creationTimestamp": "2026-01-01T00:00:00Z"})
    );
}

#[test]
fn whole_floats_are_sent_as_integers_and_text_is_left_alone() {
    let sent = r#"{"2.0":"\"2.0","a":[2.0,-0.0,1e3,2.5,1e21,1.2345678901234567e18,true,null,7]}"#;
    assert_eq!(
        with_stored_numbers(sent.to_owned()),
        r#"{"2.0":"\"2.0","a":[2,0,1000,2.5,1e21,1234567890123456800,true,null,7]}"#
    );
}
