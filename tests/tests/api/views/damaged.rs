//! Bad bytes, most of which fall inside fields that the view steps over.

use super::{Placed, pod};
use k8s_api::core::v1::Pod;
use k8s_api::json;
use k8s_api::prelude::*;

#[test]
fn damage_never_panics_and_a_view_agrees_with_a_whole_object_that_survives_it() {
    let mut whole = pod("web");
    let entry = json::json!({"manager": "a", "fieldsV1": {"f:spec": {"f:hostname": {}}}});
    whole.metadata.managed_fields = Some(vec![json::from_value(entry).unwrap()]);
    type Read<T> = fn(&[u8]) -> Option<T>;
    let formats: [(Vec<u8>, Read<Pod>, Read<Placed>); 2] = [
        (
            whole.to_protobuf().unwrap(),
            |bytes| Pod::from_protobuf(bytes).ok(),
            |bytes| Placed::from_protobuf(bytes).ok(),
        ),
        (
            json::to_vec(&whole).unwrap(),
            |bytes| json::from_slice(bytes).ok(),
            |bytes| json::from_slice(bytes).ok(),
        ),
    ];
    let mut random = fastrand::Rng::with_seed(17);
    for (clean, read_whole, read_view) in formats {
        let (mut compared, mut stepped_over) = (0, 0);
        for _ in 0..20_000 {
            let mut bytes = clean.clone();
            for _ in 0..random.usize(1..4) {
                let (position, any) = (random.usize(..bytes.len()), random.u8(..));
                bytes[position] = random
                    .choice([any, any, 0, 0xff, b'"', b'{', b'\\'])
                    .unwrap();
            }
            match (read_whole(&bytes), read_view(&bytes)) {
                (Some(whole), view) => {
                    assert_eq!(view, Some(Placed::from(&whole)), "{}", bytes.escape_ascii());
                    compared += 1;
                }
                (None, view) => stepped_over += usize::from(view.is_some()),
            }
        }
        assert!(
            compared > 100 && stepped_over > 0,
            "{compared}, {stepped_over}"
        );
    }
}

#[test]
fn endless_nesting_in_a_skipped_field_is_an_error_that_names_the_field() {
    for open in ["[", r#"{"a":"#] {
        let text = format!(r#"{{"spec":{{"volumes":{}"#, open.repeat(1 << 20));
        let error = json::from_str::<Placed>(&text).unwrap_err();
        assert_eq!(error.field_path(), "spec.volumes");
        assert!(error.to_string().contains("nested deeper"), "{error}");
    }
}
