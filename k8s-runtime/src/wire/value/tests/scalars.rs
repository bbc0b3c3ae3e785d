use super::hash;
use crate::wire::meta_v1::ObjectMeta;
use crate::{ByteString, IntOrString, RawJson, json};

#[test]
fn percentages_round_as_asked() {
    for (value, total, down, up) in [
        (IntOrString::percent(25), 10, 2, 3),
        (IntOrString::percent(50), 10, 5, 5),
        (IntOrString::percent(1), 0, 0, 0),
        (IntOrString::percent(-25), 10, -3, -2),
        (IntOrString::percent(100), i32::MAX, i32::MAX, i32::MAX),
        (IntOrString::Int(7), 3, 7, 7),
    ] {
        assert_eq!(
            (value.of_rounded_down(total), value.of_rounded_up(total)),
            (Ok(down), Ok(up)),
            "{value}"
        );
    }
    for text in ["25", "%", "2.5%", "http", "200%"] {
        assert!(
            IntOrString::from(text).of_rounded_up(i32::MAX).is_err(),
            "{text}"
        );
    }
}

#[test]
fn a_port_keeps_its_json_type() {
    for (text, port) in [("80", IntOrString::Int(80)), ("\"80\"", "80".into())] {
        assert_eq!(json::to_string(&port).unwrap(), text);
        assert_eq!(json::from_str(text), Ok(port));
    }
}

#[test]
fn base64_is_as_strict_as_in_go_and_never_shown() {
    for text in ["aGk=", "aG\r\nk=\n", "aGl="] {
        assert_eq!(ByteString::from_base64(text).unwrap().to_str(), Ok("hi"));
    }
    for text in ["hunter2", "hunter2 =", "hunter-_"] {
        assert!(
            !ByteString::from_base64(text)
                .unwrap_err()
                .to_string()
                .contains("hunter")
        );
    }
    let bytes = ByteString::from(b"\xfb\xff");
    assert_eq!(
        (&*bytes.to_base64(), &*format!("{bytes:?}")),
        ("+/8=", "<2 bytes>")
    );
}

#[test]
fn raw_json_keeps_its_text_and_compares_by_value() {
    let raw: RawJson = r#"{"uid": "\u0026", "name": "a b"}"#.parse().unwrap();
    assert_eq!(raw.as_str(), r#"{"uid":"\u0026","name":"a b"}"#);
    let same = RawJson::from(json::json!({"name": "a b", "uid": "&"}));
    assert_eq!((&raw, hash(&raw)), (&same, hash(&same)));
    assert_eq!(
        RawJson::encode(&raw.decode::<ObjectMeta>().unwrap()),
        Ok(same)
    );
    assert!(" null ".parse::<RawJson>().unwrap().is_null());
    assert_ne!(raw, RawJson::default());
    for text in ["", "{", "1 2", "{a:1}"] {
        assert!(text.parse::<RawJson>().is_err(), "{text}");
    }
}
