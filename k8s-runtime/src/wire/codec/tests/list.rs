use super::*;
use crate::List;
use crate::json::from_str;
use crate::wire::codec::list::Sink;
use crate::wire::codec::{CodecError, Format, ListDecoder, Shared};

/// Feeds `bytes` in pieces of `size`, and gives the list and the text of each bad item's error.
pub fn in_pieces(
    format: Format,
    bytes: &[u8],
    size: usize,
) -> Result<(List<Sample>, Vec<String>), CodecError> {
    let (mut decoder, mut list, mut bad, mut buffer) = (
        ListDecoder::new(format),
        List::default(),
        Vec::new(),
        Vec::new(),
    );
    let mut shared = Shared::default();
    for piece in bytes.chunks(size).chain([&[][..]]) {
        buffer.extend_from_slice(piece);
        let mut sink = Sink {
            list: &mut list,
            shared: &mut shared,
            bad: Vec::new(),
        };
        let consumed = decoder.feed(&buffer, piece.is_empty(), &mut sink)?;
        bad.append(&mut sink.bad);
        buffer.drain(..consumed);
    }
    Ok((
        list,
        bad.iter().map(|item| item.error.to_string()).collect(),
    ))
}

#[test]
fn a_json_list_may_be_cut_anywhere() {
    let text = format!(
        r#"{{"kind":"SampleList", "items": [{EVERY_FIELD} , {{"number":123}}],"count":100,"metadata":{{"continue":"x"}}}}{}"#,
        '\n'
    );
    let whole: List<Sample> = from_str(&text).unwrap();
    assert_eq!((whole.len(), whole.continue_token()), (2, Some("x")));
    for size in 1..=40 {
        assert_eq!(
            in_pieces(Format::Json, text.as_bytes(), size).unwrap(),
            (whole.clone(), vec![]),
            "{size}"
        );
    }
}

#[test]
fn a_bad_item_does_not_stop_the_rest() {
    let deep = format!("{}{}", "[".repeat(1000), "]".repeat(1000));
    let text = format!(
        r#"{{"items":[{{"number":"]"}},{{"number":1}},{{"free":{deep}}},{{"number":2}}]}}"#
    );
    for size in [1, 7, 10_000] {
        let (list, bad) = in_pieces(Format::Json, text.as_bytes(), size).unwrap();
        assert_eq!(
            list.iter().map(|sample| sample.number).collect::<Vec<_>>(),
            [Some(1), Some(2)]
        );
        assert!(
            bad.len() == 2
                && bad[0].starts_with("number: expected an integer")
                && bad[1].ends_with("256 levels"),
            "{bad:?}"
        );
    }
}

#[test]
fn a_list_that_ends_early_is_an_error() {
    let text = br#"{"metadata":{},"items":[{"number":1},{"number":2}]}"#;
    for length in 0..text.len() {
        assert!(
            in_pieces(Format::Json, &text[..length], 5).is_err(),
            "{length}"
        );
    }
}
