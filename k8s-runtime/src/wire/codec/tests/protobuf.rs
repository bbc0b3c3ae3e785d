use super::list::in_pieces;
use super::*;
use crate::client::request::Payload;
use crate::json::{from_str, to_string};
use crate::object::Object;
use crate::wire::codec::Format;
use crate::wire::error::NESTING_LIMIT;
use crate::{List, Patch};
use std::sync::Arc;

/// `Sample` as an older client knows it.
#[resource(api = "test.io/v1", kind = "Sample")]
struct Older {
    #[k8s(tag = 1)]
    metadata: ObjectMeta,
    #[k8s(tag = 3)]
    number: Option<i32>,
    #[k8s(tag = (10, 2, 2))]
    moment: Option<MicroTime>,
}

fn field(number: u8, content: &[u8]) -> Vec<u8> {
    let varint = |mut value: usize| {
        let mut bytes = Vec::new();
        while value >= 0x80 {
            bytes.push(value as u8 | 0x80);
            value >>= 7;
        }
        [bytes, vec![value as u8]].concat()
    };
    [
        varint(usize::from(number) << 3 | 2),
        varint(content.len()),
        content.to_vec(),
    ]
    .concat()
}

fn enveloped(message: &[u8]) -> Vec<u8> {
    [&b"k8s\0"[..], &field(2, message)].concat()
}

fn read(message: &[u8]) -> Result<Sample, String> {
    Sample::from_protobuf(&enveloped(message)).map_err(|error| error.to_string())
}

fn sample() -> Sample {
    from_str(EVERY_FIELD).unwrap()
}

#[test]
fn every_type_of_field_comes_back_the_same() {
    assert_eq!(
        to_string(&Sample::from_protobuf(&sample().to_protobuf().unwrap()).unwrap()).unwrap(),
        EVERY_FIELD
    );
}

#[test]
fn zeros_that_json_omits_are_none_and_others_are_kept() {
    let zeros = [
        field(2, b""),
        vec![3 << 3, 0, 4 << 3, 0],
        field(10, &field(2, &field(1, b""))),
        field(13, b""),
    ]
    .concat();
    assert_eq!(
        read(&zeros).unwrap(),
        Sample::default().with_number(0).with_flag(false)
    );
}

#[test]
fn a_string_that_is_not_utf8_reads_as_it_does_in_json() {
    assert_eq!(
        read(&field(2, b"a\xe2\x82b")).unwrap().text.unwrap(),
        "a\u{fffd}\u{fffd}b"
    );
}

#[test]
fn lists_may_be_packed_and_maps_scattered() {
    let entry = |key: &[u8], amount: &[u8]| {
        field(9, &[field(1, key), field(2, &field(1, amount))].concat())
    };
    let message = [
        entry(b"b", b"1"),
        field(18, &[1, 2]),
        entry(b"a", b"2"),
        field(18, &[3]),
        entry(b"b", b"3"),
    ]
    .concat();
    assert_eq!(
        read(&message).unwrap(),
        from_str(r#"{"amounts":{"a":"2","b":"3"},"numbers":[1,2,3]}"#).unwrap()
    );
}

#[test]
fn unknown_fields_are_written_back_in_place() {
    let bytes = sample().to_protobuf().unwrap();
    let older = Older::from_protobuf(&bytes).unwrap();
    assert!(older.unknown_fields().contains(&"#12".to_owned()));
    assert_eq!(older.to_protobuf().unwrap(), bytes);
}

#[test]
fn unknown_fields_never_vanish_from_a_request() {
    let mut older = Older::from_protobuf(&sample().to_protobuf().unwrap()).unwrap();
    assert!(!Payload::in_either_format(&older).unwrap().is_json());
    assert!(!Patch::apply(&older).is_apply());
    assert!(RawJson::encode(&older).is_err());
    let refusals = [
        Payload::in_either_format(&vec![older.clone()])
            .err()
            .unwrap(),
        to_string(&older).unwrap_err().to_string(),
        crate::object::yaml::manifest::to_yaml(&older)
            .unwrap_err()
            .to_string(),
        serde_json::to_value(&older).unwrap_err().to_string(),
    ];
    for refusal in refusals {
        let ways_out = ["`to_protobuf()`", "`drop_unknown_fields()`"];
        assert!(
            ways_out.iter().all(|way| refusal.contains(way)),
            "{refusal}"
        );
    }

    older.drop_unknown_fields();
    assert!(Payload::object(&older).unwrap().is_json() && Patch::apply(&older).is_apply());

    let from_json: Sample = from_str(r#"{"child":{"new":1}}"#).unwrap();
    assert_eq!(
        from_json.to_protobuf().unwrap_err().field_path(),
        "child.new"
    );
}

#[test]
fn errors_give_the_path() {
    for (message, expected) in [
        (
            [field(8, b""), field(8, &[1 << 3, 7])].concat(),
            "children[1].name: expected a string or message, found an integer",
        ),
        (
            vec![3 << 3, 0x80, 0x80, 0x80, 0x80, 0x10],
            "number: the number does not fit i32",
        ),
        (
            field(7, &[1 << 3 | 2, 9, b'a']),
            "child.name: the input ends too soon",
        ),
        (
            field(13, &field(1, b"{\"a\":")),
            "raw: the embedded JSON ends too soon",
        ),
        (
            field(13, &field(1, b"{} x")),
            "raw: expected the end of the input, found text that is not JSON",
        ),
        (vec![0, 0], "a field has the number 0"),
    ] {
        assert_eq!(read(&message).unwrap_err(), expected);
    }
    let status = Status::default().to_protobuf().unwrap();
    assert_eq!(
        Sample::from_protobuf(&status).unwrap_err().to_string(),
        r#"kind: expected "Sample", found "Status""#
    );
    assert!(
        Sample::from_protobuf(b"{}")
            .unwrap_err()
            .to_string()
            .starts_with("this is not Kubernetes protobuf")
    );
}

#[test]
fn nesting_is_limited() {
    let nested = |depth: usize| field(7, &(2..depth).fold(Vec::new(), |inner, _| field(2, &inner)));
    assert!(read(&nested(NESTING_LIMIT)).is_ok());
    assert!(
        read(&nested(NESTING_LIMIT + 1))
            .unwrap_err()
            .ends_with("nested deeper than the limit of 256 levels")
    );
}

#[test]
fn a_list_may_be_cut_anywhere_but_not_end_early() {
    let mut list: List<Sample> = [sample(), Sample::default(), sample()]
        .into_iter()
        .collect();
    list.metadata.continue_ = Some("next".to_owned());
    let bytes = list.to_protobuf().unwrap();
    for size in 1..=40 {
        assert_eq!(
            in_pieces(Format::Protobuf, &bytes, size).unwrap(),
            (list.clone(), vec![]),
            "{size}"
        );
    }
    // The envelope's last two fields are empty, and may be left out.
    for length in 0..bytes.len() - 4 {
        assert!(
            in_pieces(Format::Protobuf, &bytes[..length], 64).is_err(),
            "{length}"
        );
    }
}

#[test]
fn a_bad_item_does_not_stop_the_rest() {
    let items = [
        field(2, &field(7, &[1 << 3 | 2, 9])),
        field(2, &[3 << 3, 5]),
    ]
    .concat();
    let (list, bad) = in_pieces(Format::Protobuf, &enveloped(&items), 3).unwrap();
    assert_eq!(
        (list.items, bad),
        (
            vec![Sample::default().with_number(5)],
            vec!["child.name: a field runs past the end of its message".to_owned()]
        )
    );
}

#[test]
fn the_items_of_a_list_share_equal_maps_until_one_changes() {
    let list: List<Sample> = [sample(), sample()].into_iter().collect();
    for (format, bytes) in [
        (Format::Protobuf, list.to_protobuf().unwrap()),
        (Format::Json, to_string(&list).unwrap().into_bytes()),
    ] {
        let [mut first, second]: [Sample; 2] = in_pieces(format, &bytes, 100)
            .unwrap()
            .0
            .items
            .try_into()
            .unwrap();
        assert!(Arc::ptr_eq(
            first.amounts().entries.as_ref().unwrap(),
            second.amounts().entries.as_ref().unwrap()
        ));
        assert!(std::ptr::eq(
            first.raw.as_ref().unwrap().as_str(),
            second.raw.as_ref().unwrap().as_str()
        ));
        first.amounts.as_mut().unwrap().insert("memory", 1);
        assert_eq!((first.amounts().len(), second), (2, sample()));
    }
}

#[test]
fn a_default_comes_back_when_its_object_is_decoded_over() {
    #[resource(api = "test.io/v1", plural = "dials")]
    struct Dial {
        #[k8s(tag = 1)]
        metadata: ObjectMeta,
        #[k8s(tag = 2, omit_zero, default = 7)]
        level: i32,
    }
    let (format, mut dial) = (crate::wire::codec::Format::Protobuf, Dial::default());
    dial.level = 0;
    let without_level = dial.to_protobuf().unwrap();
    dial.level = 3;
    let outcome = format.decode_over(&without_level, &mut dial, &mut Default::default());
    assert_eq!((outcome, dial.level), (Ok(()), 7));
}
