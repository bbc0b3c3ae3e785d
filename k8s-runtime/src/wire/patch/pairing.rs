//! Which item of one list is which of another.

use crate::wire::json_text::parts::members;
use crate::wire::json_text::{numbers::as_stored, tree_of_valid};
use crate::wire::value::{Duration, MicroTime, Quantity};
use serde_json::Value;
use std::collections::{BTreeMap, HashMap};
use std::hash::{BuildHasher, RandomState};

/// For each item of `after`, the one of `before` that it was: an equal one, or else one of the same `name`.
/// Those that are left over are paired in their order if they have no names.
pub fn origins<'a>(before: &[&'a str], after: &[&'a str]) -> Vec<Option<usize>> {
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

fn name_of(item: &str) -> Option<&str> {
    Some(members(item)?.into_iter().find(|(key, _)| key == "name")?.1)
}

/// For each item of `typed`, those of `original` that it was read from, if that can be told. A set sorts and merges its items.
///
/// Items are known by the fields that have the same values in both lists, which the type has evidently left alone.
pub fn sources(original: &[&str], typed: &[&str]) -> Option<Vec<Vec<usize>>> {
    if original == typed {
        return Some(Vec::from_iter((0..typed.len()).map(|at| vec![at])));
    }
    let (hasher, lengths) = (RandomState::new(), [original.len(), typed.len()]);
    let mut columns = HashMap::<u64, [Column; 2]>::new();
    for (side, list) in [original, typed].into_iter().enumerate() {
        for (at, item) in list.iter().enumerate() {
            each_scalar(&tree_of_valid(item), 0, &hasher, &mut |path, text| {
                columns.entry(path).or_default()[side].push((at, text));
            });
        }
    }
    let mut items = lengths.map(|length| vec![Item::default(); length]);
    for (path, both) in columns.iter().filter(|it| !it.1.iter().any(Vec::is_empty)) {
        let read = |read| both.each_ref().map(|column| cells(column, read, &hasher));
        match READINGS
            .into_iter()
            .map(read)
            .find(|cells| agree(cells, lengths))
        {
            Some(cells) => {
                for (items, cells) in items.iter_mut().zip(cells) {
                    (cells.into_iter())
                        .for_each(|(at, cell)| items[at].key ^= hasher.hash_one((path, cell)));
                }
            }
            // Items are missing that differ from all the others.
            None if lengths[0] != lengths[1] => return None,
            None => {
                for (side, cells) in READINGS
                    .into_iter()
                    .flat_map(|it| read(it).into_iter().enumerate())
                {
                    for (at, cell) in cells {
                        items[side][at].altered.entry(*path).or_default().push(cell);
                    }
                }
            }
        }
    }
    let mut groups = HashMap::<u64, [Vec<usize>; 2]>::new();
    for (side, items) in items.iter().enumerate() {
        for (at, item) in items.iter().enumerate() {
            groups.entry(item.key).or_default()[side].push(at);
        }
    }
    let mut sources = vec![Vec::new(); typed.len()];
    for [original, typed] in groups.into_values() {
        match typed[..] {
            [] => {}
            [merged] if !original.is_empty() => sources[merged] = original,
            _ => (pairs(&original, &typed, &items)?.into_iter())
                .for_each(|(from, at)| sources[at].push(from)),
        }
    }
    Some(sources)
}

#[derive(Clone, Default)]
struct Item {
    /// A hash of the fields that the type has left alone.
    key: u64,
    /// Its value, by each of the `READINGS`, in the fields that the type has filled in or rewritten in some item.
    altered: BTreeMap<u64, Vec<u64>>,
}

/// Pairs items that differ only in altered fields: in their order if they fit so, or else the equal ones first.
fn pairs(
    original: &[usize],
    typed: &[usize],
    [old, new]: &[Vec<Item>; 2],
) -> Option<Vec<(usize, usize)>> {
    let fits = |(from, at): &(usize, usize)| {
        old[*from].altered.iter().all(|(path, one)| {
            (new[*at].altered.get(path))
                .is_none_or(|other| one.iter().zip(other).any(|it| it.0 == it.1))
        })
    };
    let in_order = |original: &[usize], typed: &[usize]| {
        let pairs = Vec::from_iter(original.iter().copied().zip(typed.iter().copied()));
        (original.len() == typed.len() && (pairs.len() == 1 || pairs.iter().all(fits)))
            .then_some(pairs)
    };
    in_order(original, typed).or_else(|| {
        let mut free = HashMap::<_, Vec<usize>>::new();
        (original.iter().rev()).for_each(|at| free.entry(&old[*at].altered).or_default().push(*at));
        let (mut pairs, mut unpaired) = (Vec::new(), Vec::new());
        for at in typed {
            match free.get_mut(&new[*at].altered).and_then(Vec::pop) {
                Some(from) => pairs.push((from, *at)),
                None => unpaired.push(*at),
            }
        }
        let mut free = Vec::from_iter(free.into_values().flatten());
        free.sort_unstable();
        Some([pairs, in_order(&free, &unpaired)?].concat())
    })
}

/// The scalars at one path, each with the position of its item.
type Column = Vec<(usize, String)>;
/// A hash of all that an item has at one path, with the item's position.
type Cells = Vec<(usize, u64)>;
type Reading = fn(&str) -> Option<String>;

/// The ways in which two texts can be one value.
const READINGS: [Reading; 4] = [
    |_| None,
    |text| Some(text.parse::<Quantity>().ok()?.to_nanos()?.to_string()),
    |text| Some(text.parse::<Duration>().ok()?.to_string()),
    |text| Some(text.parse::<MicroTime>().ok()?.unix_seconds().to_string()),
];

/// A path leaves out the positions in inner lists, which may be sets too.
fn each_scalar(value: &Value, path: u64, hasher: &RandomState, each: &mut dyn FnMut(u64, String)) {
    match value {
        Value::Null => {}
        Value::Object(members) if members.is_empty() => each(path, "{}".to_owned()),
        Value::Array(items) => (items.iter()).for_each(|it| each_scalar(it, path, hasher, each)),
        Value::Object(members) => (members.iter())
            .for_each(|(name, it)| each_scalar(it, hasher.hash_one((path, name)), hasher, each)),
        Value::String(text) => each(path, text.clone()),
        other => each(path, as_stored(&other.to_string()).into_owned()),
    }
}

fn cells(column: &Column, read: Reading, hasher: &RandomState) -> Cells {
    let value = |(_, text): &(usize, String)| hasher.hash_one(read(text).as_ref().unwrap_or(text));
    let of_item = |scalars: &[(usize, String)]| {
        let mut values = Vec::from_iter(scalars.iter().map(value));
        values.sort_unstable();
        values.dedup();
        (scalars[0].0, hasher.hash_one(values))
    };
    Vec::from_iter(column.chunk_by(|one, next| one.0 == next.0).map(of_item))
}

/// Whether two lists have the same values at a path, and both or neither have items with none.
fn agree(cells: &[Cells; 2], lengths: [usize; 2]) -> bool {
    let [original, typed] = [0, 1].map(|side| {
        let mut values = Vec::from_iter(cells[side].iter().map(|cell| cell.1));
        values.sort_unstable();
        if lengths[0] != lengths[1] {
            values.dedup();
        }
        (values, cells[side].len() < lengths[side])
    });
    original == typed
}
