//! Which operations there are, what they are called and what they give.

use super::{corrections, documents, methods};
use k8s_api::{json::json, prelude::*};
use k8s_tests::mock::Mock;

#[test]
#[ignore = "needs K8S_UPSTREAM_DIR"]
fn the_methods_are_exactly_the_documented_operations() {
    let mut ids: Vec<&str> = methods::all().iter().map(|method| method.id).collect();
    ids.sort_unstable();
    let documented = documents::operations();
    assert_eq!(ids, documented.keys().collect::<Vec<_>>());
    assert_eq!(ids.len(), 1236);
}

#[test]
#[ignore = "needs K8S_UPSTREAM_DIR"]
fn a_name_is_the_id_without_its_group_and_version() {
    let documented = documents::operations();
    let mut unversioned = 0;
    for method in methods::all() {
        let infix = match documented[method.id][0]
            .path
            .split('/')
            .filter(|segment| !segment.is_empty())
            .collect::<Vec<_>>()[..]
        {
            ["api", version, ..] => upper_camel(&format!("core.{version}")),
            ["apis", group, version, ..] => {
                upper_camel(&format!("{}.{version}", group.trim_end_matches(".k8s.io")))
            }
            _ => String::new(),
        };
        assert!(method.id.contains(&infix), "{} lacks {infix}", method.id);
        assert_eq!(method.name, snake(&method.id.replacen(&infix, "", 1)));
        assert_eq!(method.handle == "server", infix.is_empty(), "{}", method.id);
        unversioned += usize::from(infix.is_empty());
    }
    assert_eq!(unversioned, 29);
}

#[tokio::test]
#[ignore = "needs K8S_UPSTREAM_DIR"]
async fn each_call_gives_the_documented_type() {
    let documented = documents::operations();
    let client = Mock::replying([]).await.client();
    for method in methods::all() {
        let output = (method.call)(&client, &Patch::merge(json!({}))).output();
        for operation in &documented[method.id] {
            assert_eq!(
                output,
                corrections::output(operation),
                "{} in {}",
                method.id,
                operation.release
            );
        }
    }
}

fn upper_camel(dotted: &str) -> String {
    dotted
        .split('.')
        .map(|word| word[..1].to_uppercase() + &word[1..])
        .collect()
}

/// A run of capitals is one word.
fn snake(camel: &str) -> String {
    let is_capital = |position: usize| {
        camel
            .as_bytes()
            .get(position)
            .is_none_or(u8::is_ascii_uppercase)
    };
    let mut snake = String::new();
    for (position, letter) in camel.char_indices() {
        if position > 0
            && is_capital(position)
            && !(is_capital(position - 1) && is_capital(position + 1))
        {
            snake.push('_');
        }
        snake.push(letter.to_ascii_lowercase());
    }
    snake
}
