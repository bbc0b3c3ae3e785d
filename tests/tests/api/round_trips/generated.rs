//! Generated objects, in every spelling that the server admits. The seed is fixed.

use super::probe::{Probe, Probes, label};
use fastrand::Rng;
use k8s_api::DynamicObject;
use k8s_api::json::{self, Value, json};
use k8s_api::manifest::{read_one, to_yaml};
use k8s_tests::difference::difference;

type Generator = fn(&mut Rng) -> Value;

fn one_of(rng: &mut Rng, choices: Value) -> Value {
    rng.choice(choices.as_array().unwrap()).unwrap().clone()
}

fn word(rng: &mut Rng, words: &'static str) -> &'static str {
    rng.choice(Vec::from_iter(words.split('|'))).unwrap()
}

fn decimal(rng: &mut Rng) -> String {
    let mut digits = || (rng.u32(..) >> rng.u32(..32)).to_string();
    let (whole, fraction) = (digits(), digits());
    word(rng, "W|W|00W|W.|.F|W.F")
        .replace('W', &whole)
        .replace('F', &fraction)
}

fn duration(rng: &mut Rng) -> Value {
    let term = |rng: &mut Rng| decimal(rng) + word(rng, "ns|us|µs|μs|ms|s|m|h");
    let terms: String = (0..rng.usize(..4)).map(|_| term(rng)).collect();
    json!(word(rng, "||+|-").to_owned() + if terms.is_empty() { "0" } else { &terms })
}

fn quantity(rng: &mut Rng) -> Value {
    let suffix = word(rng, "|n|u|m|k|M|G|T|P|E|Ki|Mi|Ei|e3|E+03|e-7|e4096");
    let text = [word(rng, "||+|-"), &decimal(rng), suffix].concat();
    let number = rng.i64(..) >> rng.u32(..64);
    one_of(rng, json!([text, text, number, 1_000_000_000.5]))
}

fn time(rng: &mut Rng) -> Value {
    let parts = [
        "2026-03-01|2024-02-29|0000-01-01|0001-01-01|9999-12-31",
        "T|T|t",
        "00:00:00|09:30:07|23:59:59",
        "|||.5|.000|.000000|,123456|.123456789012|x25|é1",
        "Z|Z|z|+00:00|-00:00|+02:00|-07:30|+99:99",
        "||||||Tand more",
    ];
    json!(parts.map(|words| word(rng, words)).concat())
}

fn float(rng: &mut Rng) -> Value {
    let any = (rng.f64() - 0.5) * 10_f64.powi(rng.i32(-300..300));
    let (plain, integer) = (rng.f64() * 100.0, rng.i64(..) >> rng.u32(..64));
    one_of(
        rng,
        json!([
            any, plain, integer, 2.0, -0.0, 0.1, 1e19, 1e21, 1e39, 1e-50, 16_777_217
        ]),
    )
}

fn bytes(rng: &mut Rng) -> Value {
    json!(word(rng, "|aGk+/w00").to_owned() + word(rng, "|YQ==|YR==|YWI=|YWJ="))
}

fn free(rng: &mut Rng) -> Value {
    match rng.u8(..6) {
        0 => list(rng, free_leaf),
        1 => map(rng, free),
        _ => free_leaf(rng),
    }
}

fn free_leaf(rng: &mut Rng) -> Value {
    let number = float(rng);
    one_of(
        rng,
        json!([null, {}, [], "", "<é\u{2028}\"\n>", "24h", true, number]),
    )
}

fn list(rng: &mut Rng, item: Generator) -> Value {
    (0..rng.usize(..4)).map(|_| item(rng)).collect()
}

fn map(rng: &mut Rng, value: Generator) -> Value {
    (0..rng.usize(..4))
        .map(|_| (word(rng, "a|b|c.d/é|<"), value(rng)))
        .collect()
}

/// An object with about half of these members.
fn some(rng: &mut Rng, members: &[(&str, Generator)]) -> Value {
    let member =
        |(name, value): &(&str, Generator)| rng.bool().then(|| (name.to_string(), value(rng)));
    members.iter().filter_map(member).collect()
}

fn step(rng: &mut Rng) -> Value {
    let mut wait = some(rng, &[("until", time), ("tries", |rng| rng.u8(..5).into())]);
    wait["do"] = "Wait".into();
    one_of(rng, json!([wait, wait, {"do": "Stop"}]))
}

fn part(rng: &mut Rng) -> Value {
    let mut part = step(rng);
    let more = some(rng, &[("every", duration), ("undeclared", free)]);
    part.as_object_mut()
        .unwrap()
        .extend(more.as_object().unwrap().clone());
    part
}

fn template(rng: &mut Rng) -> Value {
    let spec: Generator = |rng| {
        let limits = map(rng, quantity);
        json!({"containers": [{"name": "a", "resources": {"limits": limits}, "env": []}]})
    };
    let metadata: Generator = |rng| {
        some(
            rng,
            &[("creationTimestamp", time), ("labels", |_| json!({}))],
        )
    };
    some(rng, &[("metadata", metadata), ("spec", spec)])
}

fn workload(rng: &mut Rng) -> Value {
    let claim: Generator = |rng| {
        let header: [(&str, Generator); 3] = [
            ("apiVersion", |_| json!("v1")),
            ("kind", |_| json!("PersistentVolumeClaim")),
            ("metadata", |_| json!({})),
        ];
        some(rng, &header)
    };
    json!({"selector": {}, "template": template(rng), "volumeClaimTemplates": list(rng, claim)})
}

fn or_null(rng: &mut Rng, value: Generator) -> Value {
    if rng.bool() { value(rng) } else { Value::Null }
}

const FIELDS: [(&str, Generator); 34] = [
    ("replicas", |rng| {
        one_of(rng, json!([1, 5.0, null, 1_000_000_000.5, i32::MIN]))
    }),
    ("every", duration),
    ("fixed", duration),
    ("size", quantity),
    ("start", time),
    ("moment", time),
    ("gain", float),
    ("small", float),
    ("bytes", bytes),
    ("free", free),
    ("raw", free),
    ("port", |rng| {
        one_of(rng, json!([80, "80", "25%", "", 1.000_000_000_1]))
    }),
    ("flag", |rng| rng.bool().into()),
    ("host", |_| json!("a.example")),
    ("byte", |rng| rng.u8(..).into()),
    ("count", |rng| rng.i64(0..).into()),
    ("mode", |rng| word(rng, "Fast|Slow").into()),
    ("maybe", |rng| or_null(rng, duration)),
    ("hours", |rng| json!(decimal(rng) + "h")),
    ("waits", |rng| list(rng, duration)),
    ("grid", |rng| {
        list(rng, |rng| list(rng, |rng| or_null(rng, time)))
    }),
    ("sizes", |rng| map(rng, quantity)),
    ("gains", |rng| map(rng, float)),
    ("blobs", |rng| map(rng, bytes)),
    ("extras", |rng| map(rng, free)),
    ("parts", |rng| list(rng, part)),
    ("steps", |rng| list(rng, step)),
    ("source", |rng| {
        let all = json!([{"size": quantity(rng)}, {"pause": {"length": duration(rng)}}, {"anything": free(rng)}]);
        one_of(rng, all)
    }),
    ("amount", float),
    ("template", template),
    ("workload", workload),
    ("embedded", |rng| {
        let mut map = some(
            rng,
            &[
                ("metadata", |_| json!({"name": "a"})),
                ("binaryData", |rng| map(rng, bytes)),
            ],
        );
        (map["apiVersion"], map["kind"]) = ("v1".into(), "ConfigMap".into());
        map
    }),
    ("anyObject", |rng| {
        some(rng, &[("metadata", free), ("spec", free)])
    }),
    ("own", |rng| {
        some(rng, &[("level", |rng| rng.f64().into()), ("dropped", free)])
    }),
];

/// The ways that an object can take between a read and a write.
fn detour(number: usize, probe: Probe) -> Probe {
    match number % 5 {
        0 => probe,
        1 => json::from_value(json!(probe)).unwrap(),
        2 => serde_json::from_value(json::to_value(&probe).unwrap()).unwrap(),
        3 => read_one(to_yaml(&probe).unwrap()).unwrap(),
        _ => DynamicObject::from_typed(&probe)
            .unwrap()
            .to_typed()
            .unwrap(),
    }
}

#[test]
fn every_field_of_the_spec_is_generated() {
    let crd = json::to_value(&Probe::crd().unwrap()).unwrap();
    let root = &crd["spec"]["versions"][0]["schema"]["openAPIV3Schema"];
    let declared = root["properties"]["spec"]["properties"]
        .as_object()
        .unwrap();
    let mut generated = FIELDS.map(|(name, _)| name);
    generated.sort_unstable();
    assert_eq!(Vec::from_iter(declared.keys()), generated);
}

#[tokio::test]
async fn a_change_of_one_label_changes_nothing_else() {
    let (probes, mut rng) = (Probes::new().await, Rng::with_seed(14));
    let mut all = Vec::new();
    for number in 0..150 {
        let (name, spec) = (format!("p{number:03}"), some(&mut rng, &FIELDS));
        let before = probes.store(&name, &spec).await.unwrap();
        let mut read = detour(number, probes.api.get(&name).await.unwrap());
        label(&mut read, "yes");
        probes.api.replace(&read).await.unwrap();
        probes.assert_untouched(&before).await;
        all.push(before);
    }
    // The items of a list share their maps, and take another way through the decoder.
    let listed = probes.api.list().await.unwrap();
    assert_eq!(listed.len(), all.len());
    for (before, probe) in all.iter().zip(&listed) {
        assert_eq!(
            difference(&before["spec"], &json::to_value(&probe.spec).unwrap()),
            None
        );
    }
}
