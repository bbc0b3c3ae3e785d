//! The JSON patch that does to a document what a function did to its typed copy.
//!
//! A type adds defaults, respells values and may drop members. So three texts are compared: the `original`, and what
//! the type wrote `before` and `after` the function. Only where the last two differ is the first one touched.

use super::parts::{Members, by_name, is_same_scalar, items, members};
use super::write::push_string;
use std::collections::{HashMap, HashSet};

/// One step of a patch.
pub struct Operation {
    name: &'static str,
    /// A JSON pointer.
    pub path: String,
    value: Option<String>,
}

/// The steps. All three texts have to be valid JSON.
pub fn operations(original: &str, before: &str, after: &str) -> Vec<Operation> {
    let mut patch = Patch(Vec::new());
    patch.value("", Some(original.trim_ascii()), before, after);
    patch.0
}

/// The patch as RFC 6902 writes it.
pub fn text(operations: &[Operation]) -> String {
    let of = |Operation { name, path, value }: &Operation| {
        let mut text = format!(r#"{{"op":"{name}","path":"#);
        push_string(&mut text, path);
        text.extend(value.iter().flat_map(|value| [r#","value":"#, value]));
        text + "}"
    };
    format!("[{}]", Vec::from_iter(operations.iter().map(of)).join(","))
}

struct Patch(Vec<Operation>);

impl Patch {
    fn push(&mut self, name: &'static str, path: &str, value: Option<&str>) {
        let (path, value) = (path.to_owned(), value.map(str::to_owned));
        self.0.push(Operation { name, path, value });
    }

    fn value(&mut self, path: &str, original: Option<&str>, before: &str, after: &str) {
        if before == after {
            return;
        }
        let verb = if original.is_some() { "replace" } else { "add" };
        if let (Some(before), Some(after)) = (members(before), members(after)) {
            let original = original.and_then(members);
            // The type has filled in a whole object, of which only the changes are wanted.
            if original.is_none() {
                self.push(verb, path, Some("{}"));
            }
            return self.object(path, original.unwrap_or_default(), before, after);
        }
        match (original.and_then(items), items(before), items(after)) {
            (Some(original), Some(before), Some(after)) if are_in_step(&original, &before) => {
                self.list(path, &original, &before, &after);
            }
            _ => self.push(verb, path, Some(after)),
        }
    }

    fn object(
        &mut self,
        path: &str,
        original: Members<'_>,
        before: Members<'_>,
        after: Members<'_>,
    ) {
        let (original, mut before) = (by_name(original), by_name(before));
        let path_of = |name: &str| format!("{path}/{}", name.replace('~', "~0").replace('/', "~1"));
        for (name, after) in after {
            match before.remove(&*name) {
                Some(before) if before == after => {}
                Some(before) => self.value(
                    &path_of(&name),
                    original.get(&*name).copied(),
                    before,
                    after,
                ),
                None => self.push("add", &path_of(&name), Some(after)),
            }
        }
        for name in before.keys().filter(|name| original.contains_key(&***name)) {
            self.push("remove", &path_of(name), None);
        }
    }

    fn list(&mut self, path: &str, original: &[&str], before: &[&str], after: &[&str]) {
        let origins = origins(before, after);
        let path_of = |position: usize| format!("{path}/{position}");
        let kept = Vec::from_iter(origins.iter().flatten().copied());
        if kept.is_sorted() {
            for gone in (0..before.len())
                .rev()
                .filter(|at| kept.binary_search(at).is_err())
            {
                self.push("remove", &path_of(gone), None);
            }
        } else {
            let reordered = Vec::from_iter(kept.iter().map(|at| original[*at]));
            self.push("replace", path, Some(&format!("[{}]", reordered.join(","))));
        }
        for (position, (after, origin)) in after.iter().zip(origins).enumerate() {
            match origin {
                Some(at) => self.value(&path_of(position), Some(original[at]), before[at], after),
                None => self.push("add", &path_of(position), Some(after)),
            }
        }
    }
}

/// For each item of `after`, the one of `before` that it was: an equal one, or else one of the same `name`.
/// Those that are left over are paired in their order if they have no names.
fn origins<'a>(before: &[&'a str], after: &[&'a str]) -> Vec<Option<usize>> {
    let (mut origins, mut is_taken) = (vec![None; after.len()], vec![false; before.len()]);
    let keys: [&dyn Fn(&'a str) -> Option<&'a str>; 3] = [&Some, &name_of, &|item| {
        name_of(item).is_none().then_some("")
    }];
    for key_of in keys {
        let mut free = HashMap::<&str, Vec<usize>>::new();
        for at in (0..before.len()).rev().filter(|at| !is_taken[*at]) {
            if let Some(key) = key_of(before[at]) {
                free.entry(key).or_default().push(at);
            }
        }
        for (origin, item) in origins
            .iter_mut()
            .zip(after)
            .filter(|(origin, _)| origin.is_none())
        {
            *origin = key_of(item).and_then(|key| free.get_mut(key)?.pop());
            origin.iter().for_each(|at| is_taken[*at] = true);
        }
    }
    origins
}

/// Whether the items correspond one by one, which those of a set need not.
fn are_in_step(original: &[&str], before: &[&str]) -> bool {
    let mut names = HashSet::new();
    let mut has_own_name = |one, other| {
        (name_of(one).zip(name_of(other)))
            .is_some_and(|(one, other)| is_same_scalar(one, other) && names.insert(other))
    };
    let pairs = || original.iter().zip(before);
    original.len() == before.len()
        && (pairs().all(|(one, other)| agree(one, other))
            || pairs().all(|(one, other)| has_own_name(one, other)))
}

fn name_of(item: &str) -> Option<&str> {
    Some(members(item)?.into_iter().find(|(key, _)| key == "name")?.1)
}

/// Whether all that both texts have is the same.
fn agree(one: &str, other: &str) -> bool {
    if one == other || one == "null" {
        return true;
    }
    if let (Some(one), Some(other)) = (members(one), members(other)) {
        let other = by_name(other);
        return (one.iter())
            .all(|(name, one)| other.get(&**name).is_none_or(|other| agree(one, other)));
    }
    match (items(one), items(other)) {
        (Some(one), Some(other)) => are_in_step(&one, &other),
        // A quantity may have come as a number.
        _ => is_same_scalar(one, other) || one == other.trim_matches('"'),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    fn patched(original: &Value, before: &Value, after: &Value) -> Value {
        let [text, before, after] = [original, before, after].map(Value::to_string);
        let patch = super::text(&super::operations(&text, &before, &after));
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
        ] {
            let (mut whole_after, mut whole_expected) = (before.clone(), original.clone());
            (whole_after[member], whole_expected[member]) = (after, expected);
            assert_eq!(patched(&original, &before, &whole_after), whole_expected);
        }
    }
}
