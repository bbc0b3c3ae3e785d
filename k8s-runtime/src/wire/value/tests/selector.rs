use super::rows;
use crate::wire::meta_v1::LabelSelector;
use crate::{FieldSelector, Map, Selector, json};
use fastrand::Rng;

fn label_selector(text: &str) -> LabelSelector {
    json::from_str(text).unwrap()
}

#[test]
fn every_answer_of_the_server_is_ours() {
    let objects: Map<Map> =
        json::from_str(include_str!("../../../../testdata/selector-labels.json")).unwrap();
    let rows = rows(include_str!("../../../../testdata/selectors.tsv"));
    assert_eq!(rows.len(), 42);
    for [text, validity, matches] in rows {
        let Ok(selector) = text.parse::<Selector>() else {
            assert_eq!([validity, matches], ["invalid", "-"], "{text:?}");
            continue;
        };
        assert_eq!(validity, "valid", "{text:?}");
        let selected = objects
            .keys()
            .filter(|name| selector.matches(&objects[name]));
        assert!(
            selected.eq(matches.split(',').filter(|name| *name != "-")),
            "{text:?}"
        );
        assert_eq!(selector.to_string().parse().as_ref(), Ok(&selector));
        let through_struct = LabelSelector::try_from(&selector).and_then(Selector::try_from);
        assert_eq!(
            through_struct.ok(),
            (!text.contains(['<', '>'])).then_some(selector)
        );
    }
}

#[test]
fn the_struct_and_the_text_say_the_same() {
    let selector: Selector = "a=1,b in (2,3),c!=4,d,!e".parse().unwrap();
    let expected = label_selector(
        r#"{"matchLabels": {"a": "1"}, "matchExpressions": [
            {"key": "b", "operator": "In", "values": ["2", "3"]},
            {"key": "c", "operator": "NotIn", "values": ["4"]},
            {"key": "d", "operator": "Exists"},
            {"key": "e", "operator": "DoesNotExist"}]}"#,
    );
    assert_eq!(LabelSelector::try_from(&selector).unwrap(), expected);
    assert_eq!(Selector::try_from(expected).unwrap(), selector);
}

#[test]
fn an_empty_struct_selects_everything_and_an_absent_one_nothing() {
    assert!(
        Selector::try_from(LabelSelector::default())
            .unwrap()
            .is_everything()
    );
    let absent = Selector::try_from(None::<&LabelSelector>).unwrap();
    let as_sent: Selector = absent.to_string().parse().unwrap();
    for labels in [Map::new(), Map::from([("nothing", "")])] {
        assert!(!absent.matches(&labels) && !as_sent.matches(&labels));
    }
}

#[test]
fn unusable_requirements_are_refused() {
    for expression in [
        r#"{"key": "a", "operator": "In"}"#,
        r#"{"key": "a", "operator": "Exists", "values": ["1"]}"#,
        r#"{"key": "a", "operator": "Like", "values": ["1"]}"#,
        r#"{"operator": "Exists"}"#,
    ] {
        let source = label_selector(&format!(r#"{{"matchExpressions": [{expression}]}}"#));
        assert!(Selector::try_from(source).is_err(), "{expression}");
    }
    assert!(Selector::everything().equals("a", "1,b=2").is_err());
    assert!(Selector::from_labels(&Map::from([("!a", "")])).is_err());
}

#[test]
fn a_field_selector_matches_and_escapes() {
    let selector: FieldSelector = r"a==1\,\=\\,,b!=,c=".parse().unwrap();
    assert_eq!(
        selector,
        FieldSelector::everything()
            .equals("a", r"1,=\")
            .not_equals("b", "")
            .equals("c", "")
    );
    assert_eq!(selector.to_string(), r"a=1\,\=\\,b!=,c=");
    assert!(selector.matches(|field| (field != "c").then_some(r"1,=\")));
    assert!(!selector.matches(|field| (field == "a").then_some(r"1,=\")));
    assert_eq!(FieldSelector::name("web").to_string(), "metadata.name=web");
    for text in ["a", "=1", "a=1=2", r"a=\n", r"a=\", "a in (1)"] {
        assert!(text.parse::<FieldSelector>().is_err(), "{text}");
    }
}

#[test]
fn any_field_value_reads_back() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..1000 {
        let mut value = || {
            String::from_iter(
                (0..rng.usize(..5)).filter_map(|_| rng.choice(['\\', ',', '=', '!', ' ', 'é'])),
            )
        };
        let selector = FieldSelector::name(value()).not_equals("spec.nodeName", value());
        assert_eq!(selector.to_string().parse(), Ok(selector));
    }
}
