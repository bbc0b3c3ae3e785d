use super::*;
use crate::json::from_str;

#[test]
fn debug_shows_the_fields_that_are_set() {
    let sample = Sample::named("a")
        .with_colour("green")
        .with_children([Child::default().with_name("b")]);
    assert_eq!(
        format!("{sample:?}"),
        r#"Sample { metadata: ObjectMeta { name: "a" }, colour: green, children: [Child { name: "b" }] }"#
    );
}

#[test]
fn debug_hides_a_secret_wherever_it_may_be() {
    let sample: Sample = from_str(
        r#"{"metadata":{"annotations":{"kubectl.kubernetes.io/last-applied-configuration":"hunter2"}},"data":{"password":"aHVudGVyMg=="},
            "newField":"hunter2","raw":{"kind":"Secret","stringData":{"a":"hunter2"}},"free":[{"kind":"SecretList","items":[{"data":{"a":"aHVudGVyMg=="}}]},{"kind":"Secret","data":{"a":"aHVudGVyMg=="}}]}"#,
    )
    .unwrap();
    let shown = format!(
        "{sample:#?} {:?} {:?} {:?}",
        sample.metadata.annotations, sample.data, sample.raw
    );
    assert!(
        shown.contains("password") && shown.contains("newField"),
        "{shown}"
    );
    assert!(
        !["hunter2", "aHVudGVy", "104"]
            .iter()
            .any(|secret| shown.contains(secret)),
        "{shown}"
    );
}
