//! Divides an object by its `managedFields`, which are trees with keys such as `f:spec` and `k:{"name":"app"}`.

use crate::json::{self, Value};
use crate::meta::v1::ManagedFieldsEntry;
use std::collections::{BTreeSet, HashMap};

#[inline]
pub(super) fn tree(entry: &ManagedFieldsEntry) -> Value {
    (entry.fields_v1.as_ref()).map_or_else(|| json::json!({}), |fields| fields.to_value())
}

/// The trees of the chosen entries, and those of all others.
pub(super) struct Division {
    chosen: Vec<Value>,
    others: Vec<Value>,
}

/// The nodes of those trees for one value.
#[derive(Default)]
struct Owners<'a> {
    chosen: Vec<&'a Value>,
    others: Vec<&'a Value>,
    /// The members that identify the value in its list.
    keys: BTreeSet<String>,
}

impl Division {
    pub(super) fn of(
        entries: &[ManagedFieldsEntry],
        is_chosen: impl Fn(&ManagedFieldsEntry) -> bool,
    ) -> Self {
        let trees = |wanted| {
            entries
                .iter()
                .filter(|it| is_chosen(it) == wanted)
                .map(tree)
                .collect()
        };
        Self {
            chosen: trees(true),
            others: trees(false),
        }
    }

    /// Keeps the fields that a chosen entry has.
    #[inline]
    pub(super) fn keep_chosen(&self, object: &mut Value) {
        self.owners().retain(object, keep_chosen);
    }

    /// Removes the fields that only chosen entries have, as a server does when their managers give them up.
    #[cfg(feature = "client")]
    #[inline]
    pub(super) fn remove_chosen(&self, object: &mut Value) {
        let mut owners = self.owners();
        // Nobody owns the name, and yet it stays.
        let metadata = json::json!({"f:metadata": {}});
        owners.others.push(&metadata);
        owners.retain(object, remove_chosen);
    }

    #[inline]
    fn owners(&self) -> Owners<'_> {
        Owners {
            chosen: self.chosen.iter().collect(),
            others: self.others.iter().collect(),
            keys: BTreeSet::new(),
        }
    }
}

#[inline]
fn keep_chosen(value: &mut Value, owners: &Owners<'_>) -> bool {
    let has_children = |node: &&Value| node.as_object().is_some_and(|node| !node.is_empty());
    // A leaf stands for a whole value, unless someone has a part of that.
    if owners.chosen.iter().chain(&owners.others).any(has_children) {
        owners.retain(value, keep_chosen);
    }
    !owners.chosen.is_empty()
}

#[cfg(feature = "client")]
#[inline]
fn remove_chosen(value: &mut Value, owners: &Owners<'_>) -> bool {
    if !owners.chosen.is_empty() {
        owners.retain(value, remove_chosen);
    }
    owners.chosen.is_empty() || !owners.others.is_empty()
}

impl<'a> Owners<'a> {
    /// Keeps the members or items of `value` that `keep` wants.
    #[inline]
    fn retain(&self, value: &mut Value, keep: fn(&mut Value, &Owners<'_>) -> bool) {
        match value {
            Value::Object(members) => members.retain(|name, member| {
                self.keys.contains(name) || keep(member, &self.child(&format!("f:{name}")))
            }),
            Value::Array(items) => {
                let (keys, by_key) = self.keyed_items();
                let mut positions = 0_usize..;
                items.retain_mut(|item| {
                    let position = positions.next().unwrap_or_default();
                    let mut owners = match by_key.get(&identity(item, &keys)) {
                        Some(spellings) => self.children(spellings),
                        None => self.child(&format!("i:{position}")),
                    };
                    owners.keys.clone_from(&keys);
                    keep(item, &owners)
                });
            }
            _ => {}
        }
    }

    #[inline]
    fn child(&self, key: &str) -> Self {
        self.children(&[key])
    }

    #[inline]
    fn children(&self, keys: &[&str]) -> Self {
        let below = |nodes: &[&'a Value]| {
            Vec::from_iter(
                nodes
                    .iter()
                    .flat_map(|node| keys.iter().filter_map(|key| node.get(key))),
            )
        };
        Self {
            chosen: below(&self.chosen),
            others: below(&self.others),
            keys: BTreeSet::new(),
        }
    }

    /// The names of a list's keys, and the trees' keys for each item. A server spells their JSON in its own way.
    #[inline]
    fn keyed_items(&self) -> (BTreeSet<String>, HashMap<String, Vec<&'a str>>) {
        let (mut names, mut items) = (BTreeSet::new(), Vec::new());
        let nodes = self
            .chosen
            .iter()
            .chain(&self.others)
            .filter_map(|node| node.as_object());
        for key in nodes.flat_map(|node| node.keys()) {
            if let Some((sort @ ("k" | "v"), text)) = key.split_once(':')
                && let Ok(item) = json::from_str::<Value>(text)
            {
                names.extend(
                    item.as_object()
                        .filter(|_| sort == "k")
                        .into_iter()
                        .flat_map(|it| it.keys().cloned()),
                );
                items.push((item, key.as_str()));
            }
        }
        let mut by_key = HashMap::<_, Vec<_>>::new();
        for (item, key) in items {
            let spellings = by_key.entry(identity(&item, &names)).or_default();
            if !spellings.contains(&key) {
                spellings.push(key);
            }
        }
        (names, by_key)
    }
}

/// In a set, which has no keys, an item is its own identity.
#[inline]
fn identity(item: &Value, keys: &BTreeSet<String>) -> String {
    match keys.is_empty() {
        true => item.to_string(),
        false => Value::from_iter(keys.iter().map(|key| item[key].clone())).to_string(),
    }
}
