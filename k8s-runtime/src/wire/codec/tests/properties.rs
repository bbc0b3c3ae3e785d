//! What has to hold for generated and for damaged input. The seeds are fixed.

use super::list::in_pieces;
use super::*;
use crate::List;
use crate::json::{from_slice, from_str, from_value, json, to_string, to_vec};
use crate::object::Object;
use crate::object::yaml::manifest::{read_one, to_yaml};
use crate::wire::codec::{Format, Shared};
use fastrand::Rng;

fn text(rng: &mut Rng) -> String {
    let letter = |rng: &mut Rng| match rng.u8(..8) {
        0 => rng.char(..),
        1 => rng.char(..='\u{7f}'),
        2 => rng.choice(['"', '\\', '\n', ' ']).unwrap(),
        _ => rng.alphanumeric(),
    };
    (0..rng.usize(1..20)).map(|_| letter(rng)).collect()
}

fn integer(rng: &mut Rng) -> i64 {
    rng.i64(..) >> rng.u32(..64)
}

/// A short binary fraction, which every JSON reader gets exactly.
fn fraction(rng: &mut Rng) -> f64 {
    f64::from(rng.i16(..) | 1) / 64.0
}

fn list(rng: &mut Rng, item: impl Fn(&mut Rng) -> Value) -> Value {
    (0..rng.usize(1..4)).map(|_| item(rng)).collect()
}

fn map(rng: &mut Rng, value: impl Fn(&mut Rng) -> Value) -> Value {
    (0..rng.usize(1..4))
        .map(|_| (text(rng), value(rng)))
        .collect()
}

fn tree(rng: &mut Rng, depth: u8) -> Value {
    match rng.u8(..if depth == 0 { 5 } else { 9 }) {
        0 => rng
            .choice([json!(null), json!(true), json!(false), json!([]), json!({})])
            .unwrap(),
        1 => integer(rng).into(),
        2 => rng.u64(..).into(),
        3 => fraction(rng).into(),
        4 => text(rng).into(),
        5..7 => list(rng, |rng| tree(rng, depth - 1)),
        _ => map(rng, |rng| tree(rng, depth - 1)),
    }
}

/// Its lists and maps are not empty, since protobuf cannot tell those from absent ones.
fn sample(rng: &mut Rng) -> Sample {
    let child = |rng: &mut Rng| json!({"name": text(rng), "child": {}});
    let time = |rng: &mut Rng| {
        MicroTime::from_unix_micros(integer(rng) >> 9)
            .unwrap()
            .to_string()
    };
    let texts = |rng: &mut Rng| list(rng, |rng| text(rng).into());
    let mut fields = json!({
        "metadata": {"name": text(rng), "labels": map(rng, |rng| text(rng).into())},
        "text": text(rng),
        "number": integer(rng) as i32,
        "flag": rng.bool(),
        "ratio": fraction(rng) * 10_f64.powi(rng.i32(-300..300)),
        "colour": if rng.bool() { "Red".to_owned() } else { text(rng) },
        "child": child(rng),
        "children": list(rng, child),
        "amounts": map(rng, |rng| format!("{}m", integer(rng)).into()),
        "port": if rng.bool() { json!(rng.i32(..)) } else { json!(text(rng)) },
        "time": time(rng),
        "moment": time(rng),
        "wait": format!("{}ns", integer(rng)),
        "data": map(rng, |rng| ByteString::from(text(rng)).to_base64().into()),
        "raw": map(rng, |rng| tree(rng, 2)),
        "free": list(rng, |rng| tree(rng, 2)),
        "times": map(rng, |rng| time(rng).into()),
        "either": if rng.bool() { child(rng) } else { json!(rng.bool()) },
        "groups": map(rng, texts),
        "numbers": list(rng, |rng| integer(rng).into()),
        "verbs": texts(rng),
    });
    fields.as_object_mut().unwrap().retain(|_, _| rng.bool());
    from_value(fields).unwrap()
}

fn damaged(rng: &mut Rng, bytes: &[u8]) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    let (place, other) = (rng.usize(..bytes.len()), rng.usize(..bytes.len()));
    match rng.u8(..6) {
        0 => bytes.truncate(place),
        1 => bytes[place] = rng.u8(..),
        2 => bytes[place] ^= 1 << rng.u8(..8),
        3 => bytes.insert(place, rng.choice(*b"\"\\{}[],:-.e0 \n&*|#").unwrap()),
        4 => bytes.swap(place, other),
        _ => drop(bytes.drain(place.min(other)..place.max(other))),
    }
    bytes
}

#[test]
fn json_reads_as_in_serde_json() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..1000 {
        let value = tree(&mut rng, 3);
        for text in [format!("{value}"), format!("{value:#}")] {
            assert_eq!(from_str(&text).as_ref(), Ok(&value));
            let bytes = damaged(&mut rng, text.as_bytes());
            let shown = String::from_utf8_lossy(&bytes);
            match serde_json::from_slice::<Value>(&bytes) {
                // Half a surrogate pair, which we read as the server does.
                Err(_) if shown.to_lowercase().contains("\\ud") => {}
                theirs => {
                    assert_eq!(
                        from_slice::<Value>(&bytes).is_ok(),
                        theirs.is_ok(),
                        "{shown}"
                    );
                    assert_eq!(
                        from_slice::<RawJson>(&bytes).is_ok(),
                        theirs.is_ok(),
                        "{shown}"
                    );
                }
            }
        }
    }
}

#[test]
fn generated_objects_come_back_from_every_format() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..300 {
        let sample = sample(&mut rng);
        let json = to_string(&sample).unwrap();
        assert_eq!(from_str::<Sample>(&json).unwrap(), sample);
        assert_eq!(
            Sample::from_protobuf(&sample.to_protobuf().unwrap()).unwrap(),
            sample
        );
        assert_eq!(
            read_one::<Sample>(to_yaml(&sample).unwrap()).unwrap(),
            sample
        );
        assert_eq!(
            serde_json::from_value::<Sample>(serde_json::to_value(&sample).unwrap()).unwrap(),
            sample
        );
    }
}

/// Damaged input is refused, or gives an object that is written and read like any other.
fn survives_damage(write: fn(&Sample) -> Option<Vec<u8>>, read: fn(&[u8]) -> Option<Sample>) {
    let mut rng = Rng::with_seed(3);
    let mut accepted = 0;
    for _ in 0..100 {
        let bytes = write(&sample(&mut rng)).unwrap();
        for _ in 0..20 {
            let Some(sample) = read(&damaged(&mut rng, &bytes)) else {
                continue;
            };
            accepted += 1;
            let written = write(&sample).unwrap();
            assert_eq!(
                write(&read(&written).unwrap()).unwrap(),
                written,
                "{sample:?}"
            );
        }
    }
    assert!((100..1900).contains(&accepted), "{accepted}");
}

#[test]
fn damaged_json_is_refused_or_usable() {
    survives_damage(|sample| to_vec(sample).ok(), |bytes| from_slice(bytes).ok());
}

#[test]
fn damaged_protobuf_is_refused_or_usable() {
    survives_damage(
        |sample| sample.to_protobuf().ok(),
        |bytes| Sample::from_protobuf(bytes).ok(),
    );
}

#[test]
fn nothing_shows_of_an_object_that_was_decoded_over() {
    let mut rng = Rng::with_seed(6);
    let (mut shared, mut used) = (Shared::default(), Sample::default());
    let empty = Sample::default().to_protobuf().unwrap();
    for _ in 0..1000 {
        let whole = sample(&mut rng).to_protobuf().unwrap();
        let (json, broken) = (
            to_vec(&sample(&mut rng)).unwrap(),
            damaged(&mut rng, &whole),
        );
        let inputs = [
            (Format::Protobuf, &whole),
            (Format::Protobuf, &broken),
            (Format::Protobuf, &empty),
            (Format::Json, &json),
        ];
        for _ in 0..4 {
            let (format, bytes) = rng.choice(inputs).unwrap();
            let mut fresh = Sample::default();
            // The object that is decoded over may have come from JSON, with unknown fields.
            if rng.u8(..8) == 0 {
                used = from_str(r#"{"new":1,"child":{"new":1}}"#).unwrap();
            }
            let expected = format.decode(bytes, &mut fresh, None).map(|()| &fresh);
            let outcome = format.decode_over(bytes, &mut used, &mut shared);
            assert_eq!(outcome.map(|()| &used), expected);
        }
    }
}

#[test]
fn damaged_yaml_is_refused_or_usable() {
    survives_damage(
        |sample| to_yaml(sample).ok().map(String::into_bytes),
        |bytes| read_one(bytes).ok(),
    );
}

#[test]
fn a_damaged_list_reads_the_same_however_it_is_cut() {
    let mut rng = Rng::with_seed(4);
    for _ in 0..40 {
        let list: List<Sample> = (0..3).map(|_| sample(&mut rng)).collect();
        for (format, bytes) in [
            (Format::Json, to_vec(&list).unwrap()),
            (Format::Protobuf, list.to_protobuf().unwrap()),
        ] {
            assert_eq!(
                in_pieces(format, &bytes, rng.usize(1..200)).unwrap(),
                (list.clone(), vec![])
            );
            for _ in 0..10 {
                let bytes = damaged(&mut rng, &bytes);
                let read = |size| {
                    in_pieces(format, &bytes, size)
                        .ok()
                        .map(|(list, bad)| (list.to_protobuf(), bad))
                };
                assert_eq!(read(rng.usize(20..200)), read(usize::MAX), "{format:?}");
            }
        }
    }
}

#[test]
fn a_damaged_watch_event_is_refused_or_gives_a_part_of_itself() {
    let mut rng = Rng::with_seed(5);
    let json = format!(r#"{{"type":"ADDED","object":{EVERY_FIELD}}}"#);
    for (format, frame) in [
        (Format::Json, json.as_bytes()),
        (Format::Protobuf, b"\x0a\x05ADDED\x12\x06\x0a\x04k8s\0"),
    ] {
        assert_eq!(format.split_event(frame).unwrap().0, "ADDED");
        for _ in 0..1000 {
            let frame = damaged(&mut rng, frame);
            if let Ok((_, object)) = format.split_event(&frame) {
                assert!(memchr::memmem::find(&frame, object).is_some());
            }
        }
    }
}
