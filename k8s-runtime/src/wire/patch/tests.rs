use serde_json::{Value, json};

fn patched(original: &Value, before: &Value, after: &Value) -> Value {
    let [text, before, after] = [original, before, after].map(Value::to_string);
    let patch = super::text(&super::operations(&text, &before, &after).unwrap());
    let mut result = original.clone();
    json_patch::patch(
        &mut result,
        &serde_json::from_str::<json_patch::Patch>(&patch).unwrap(),
    )
    .expect(&patch);
    result
}

fn random(rng: &mut fastrand::Rng, depth: u8) -> Value {
    match rng.u8(..if depth == 0 { 3 } else { 7 }) {
        0 => Value::Null,
        1 => json!(rng.u8(..3)),
        2 => json!(rng.choice(["a", "b\"", ""])),
        3 | 4 => (0..rng.u8(..5)).map(|_| random(rng, depth - 1)).collect(),
        _ => {
            let member = |_| {
                (
                    rng.choice(["name", "a/b", "~1", ""]).unwrap(),
                    random(rng, depth - 1),
                )
            };
            (0..3).map(member).collect()
        }
    }
}

fn edit(value: &mut Value, rng: &mut fastrand::Rng) {
    match value {
        _ if rng.u8(..8) == 0 => *value = random(rng, 2),
        Value::Array(items) => {
            items.retain(|_| rng.u8(..6) > 0);
            items.iter_mut().for_each(|item| edit(item, rng));
            match rng.u8(..4) {
                0 => rng.shuffle(items),
                1 => items.insert(rng.usize(..=items.len()), random(rng, 2)),
                _ => {}
            }
        }
        Value::Object(members) => {
            members.retain(|_, _| rng.u8(..6) > 0);
            members.values_mut().for_each(|member| edit(member, rng));
        }
        _ => {}
    }
}

#[test]
fn any_edit_is_reproduced() {
    for seed in 0..5000 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let before = random(&mut rng, 4);
        let mut after = before.clone();
        edit(&mut after, &mut rng);
        assert_eq!(patched(&before, &before, &after), after, "seed {seed}");
    }
}

#[test]
fn a_changed_item_without_a_name_gains_no_default() {
    let [before, after] = [
        json!([{"a": 1, "default": 1}]),
        json!([{"a": 2, "default": 1}, {}]),
    ];
    assert_eq!(
        patched(&json!([{"a": 1}]), &before, &after),
        json!([{"a": 2}, {}])
    );
}

#[test]
fn what_the_type_added_respelled_or_dropped_stays_as_it_was() {
    let (a, b) = (
        json!({"name": "a", "hidden": 1}),
        json!({"name": "b", "hidden": 2}),
    );
    let original = json!({"list": [a, b], "every": "24h", "hidden": 3, "set": [2, 1]});
    let [typed_a, typed_b] = ["a", "b"].map(|name| json!({"name": name, "default": 1}));
    let before = json!({"list": [typed_a, typed_b], "every": "24h0m0s", "filled": {"x": 1, "y": 1}, "set": [1, 2]});
    for (member, after, expected) in [
        ("list", json!([typed_b, typed_a]), json!([b, a])),
        (
            "list",
            json!([0, {"name": "b", "default": 2}]),
            json!([0, {"name": "b", "hidden": 2, "default": 2}]),
        ),
        ("filled", json!({"x": 1, "y": 2}), json!({"y": 2})),
        ("set", json!([1]), json!([1])),
        ("set", json!([1, 2, 3]), json!([2, 1, 3])),
    ] {
        let (mut whole_after, mut whole_expected) = (before.clone(), original.clone());
        (whole_after[member], whole_expected[member]) = (after, expected);
        assert_eq!(patched(&original, &before, &whole_after), whole_expected);
    }
}

#[test]
fn an_item_is_found_though_its_list_was_sorted_merged_or_respelled() {
    let with = |list: Value| json!({"list": list});
    for [original, before, after, expected] in [
        [
            json!(["2h", "60m"]),
            json!(["1h0m0s", "2h0m0s"]),
            json!(["2h0m0s"]),
            json!(["2h"]),
        ],
        [
            json!([1024, "0.5"]),
            json!(["500m", "1024"]),
            json!(["1024"]),
            json!([1024]),
        ],
        [
            json!(["b", "a", "b"]),
            json!(["a", "b"]),
            json!(["a"]),
            json!(["a"]),
        ],
        [
            json!([{"every": "60s", "hidden": 1}, {"every": "1h", "hidden": 2}]),
            json!([{"every": "1m0s", "default": 1}, {"every": "1h0m0s", "default": 1}]),
            json!([{"every": "1m0s", "default": 1}, {"every": "1h0m0s", "default": 2}, {}]),
            json!([{"every": "60s", "hidden": 1}, {"every": "1h", "hidden": 2, "default": 2}, {}]),
        ],
        [
            json!([{"port": 2, "hidden": 2}, {"port": 1, "hidden": 1, "default": 1}]),
            json!([{"port": 1, "default": 1}, {"port": 2, "default": 1}]),
            json!([{"port": 1, "default": 1}, {"port": 3, "default": 1}]),
            json!([{"port": 3, "hidden": 2}, {"port": 1, "hidden": 1, "default": 1}]),
        ],
        [
            json!([{"port": 53, "protocol": "UDP"}, {"port": 53}]),
            json!([{"port": 53, "protocol": "TCP"}, {"port": 53, "protocol": "UDP"}]),
            json!([{"port": 53, "protocol": "UDP"}]),
            json!([{"port": 53, "protocol": "UDP"}]),
        ],
        [
            json!([{"b": {}}, {"a": {}}]),
            json!([{"a": {}}, {"b": {}}]),
            json!([{"a": {}}]),
            json!([{"a": {}}]),
        ],
    ] {
        assert_eq!(
            patched(&with(original), &with(before), &with(after)),
            with(expected)
        );
    }
}

#[test]
fn a_list_of_which_the_type_left_items_out_is_not_changed() {
    let [original, before] = [r#"{"a":["known","newer"]}"#, r#"{"a":["known"]}"#];
    let refusal = super::operations(original, before, r#"{"a":[]}"#)
        .err()
        .unwrap();
    assert!(refusal.to_string().contains("/a"), "{refusal}");
    assert!(
        super::operations(original, before, before)
            .unwrap()
            .is_empty()
    );
}

#[test]
fn a_stored_objects_set_keeps_its_spellings_when_it_changes() {
    #[crate::resource]
    struct Timer {
        metadata: crate::wire::meta_v1::ObjectMeta,
        every: std::collections::BTreeSet<crate::Duration>,
    }
    let original = json!({"metadata": {"resourceVersion": "1"}, "every": ["2h", "60m"]});
    let mut timer: Timer = crate::json::from_value(original.clone()).unwrap();
    let typed = |timer: &Timer| super::typed_text(timer).unwrap().parse::<Value>().unwrap();
    let before = typed(&timer);
    timer.every.insert(crate::Duration::from_secs(1));
    let result = patched(&original, &before, &typed(&timer));
    assert_eq!(result["every"], json!(["2h", "60m", "1s"]));
}
