//! How a value stood in JSON, where its type would write it otherwise.
//!
//! A server compares custom resources as JSON, so `24h` written back as `24h0m0s` is a change. The
//! enclosing struct keeps the difference, and it is undone for as long as the value stays the same.

use super::parts::{Members, by_name, is_same_scalar, items, members};
use super::scan::compacted;
use super::tree_of_valid;
use super::write::object;
use foldhash::fast::FixedState;
use std::borrow::Cow;
use std::collections::HashMap;
use std::hash::BuildHasher;

#[derive(Clone)]
pub enum Spelling {
    /// The text that was read, and the one that its type writes. `None` is a member that is left out.
    Whole {
        written: Option<Box<str>>,
        understood: Option<Box<str>>,
    },
    /// The members of an object that have a spelling, and the [`hash`] and [`identity`] of that object.
    Members {
        /// In the order of their names.
        odd: Vec<(String, Spelling)>,
        hash: u64,
        identity: Option<u64>,
    },
    /// Every item of a list, with a hash by which it is found again after it has moved.
    Items(Vec<(u64, Option<Spelling>)>),
}

/// When a member is left out or put back as it was read. In another object than the one that was
/// read, such as another variant, that would change a value.
#[derive(Clone, Copy, PartialEq)]
pub enum Gaps {
    Always,
    IfAlike,
    Never,
}

impl Spelling {
    /// The difference between two texts of one value. Unless `is_exact`, it leaves out what a server
    /// might refuse or take otherwise, such as a `null`, a missing default or `0.5` for a quantity.
    pub fn between(
        written: Option<&str>,
        understood: Option<&str>,
        is_exact: bool,
    ) -> Option<Self> {
        if written == understood {
            return None;
        }
        if let (Some(written), Some(understood)) = (written, understood) {
            if let (Some(written), Some(parts)) = (members(written), members(understood)) {
                let (hash, identity) = (hash(understood), identity(&parts));
                let odd = Self::of_members(written, parts, is_exact);
                return (!odd.is_empty()).then_some(Self::Members {
                    odd,
                    hash,
                    identity,
                });
            }
            if let (Some(written), Some(understood)) = (items(written), items(understood))
                && written.len() == understood.len()
            {
                let by_item = Self::of_items(&written, &understood, is_exact);
                if by_item.is_none() || !is_reordered(&written, &understood) {
                    return by_item;
                }
            }
            if is_same_scalar(written, understood) {
                return None;
            }
        }
        Self::whole(written, understood, is_exact)
    }

    /// As [`between`](Self::between), for texts whose parts do not correspond.
    pub fn whole(written: Option<&str>, understood: Option<&str>, is_exact: bool) -> Option<Self> {
        (is_exact || is_harmless(written, understood)).then(|| Self::Whole {
            written: written.map(|text| compacted(text).into()),
            understood: understood.map(Into::into),
        })
    }

    fn of_members(
        written: Members<'_>,
        understood: Members<'_>,
        is_exact: bool,
    ) -> Vec<(String, Self)> {
        let (written, understood) = (by_name(written), by_name(understood));
        let mut both = written.clone();
        both.extend(understood.clone());
        let of_member = |name: &Cow<'_, str>| {
            let [written, understood] = [&written, &understood].map(|all| all.get(name).copied());
            let spelling = Self::between(written, understood, is_exact)?;
            Some((name.to_string(), spelling))
        };
        both.keys().filter_map(of_member).collect()
    }

    fn of_items(written: &[&str], understood: &[&str], is_exact: bool) -> Option<Self> {
        let of_item = |(written, understood): (&&str, &&str)| {
            let spelling = Self::between(Some(written), Some(understood), is_exact);
            (hash(understood), spelling)
        };
        let all: Vec<_> = written.iter().zip(understood).map(of_item).collect();
        (all.iter().any(|(_, spelling)| spelling.is_some())).then_some(Self::Items(all))
    }

    /// `now`, with each part that has not changed as it was read.
    pub fn restore<'a>(&'a self, now: Option<&'a str>, gaps: Gaps) -> Option<Cow<'a, str>> {
        let restored = match self {
            Self::Whole {
                written,
                understood,
            } if understood.as_deref() == now => return written.as_deref().map(Cow::Borrowed),
            Self::Whole { .. } => None,
            Self::Members { odd, .. } => now.and_then(|text| {
                let has_gaps =
                    gaps == Gaps::Always || (gaps == Gaps::IfAlike && self.is_like(text));
                Some(restore_members(odd, &members(text)?, gaps, has_gaps))
            }),
            Self::Items(all) => (now.and_then(items)).map(|now| restore_items(all, &now, gaps)),
        };
        restored.map(Cow::Owned).or(now.map(Cow::Borrowed))
    }

    /// Whether `now` is evidently the object that was read.
    fn is_like(&self, now: &str) -> bool {
        let Self::Members {
            hash: was,
            identity: known,
            ..
        } = self
        else {
            return false;
        };
        *was == hash(now)
            || (known.is_some() && *known == members(now).and_then(|now| identity(&now)))
    }

    fn is_gap(&self) -> bool {
        matches!(
            self,
            Self::Whole { written: None, .. }
                | Self::Whole {
                    understood: None,
                    ..
                }
        )
    }
}

fn restore_members(
    odd: &[(String, Spelling)],
    now: &Members<'_>,
    gaps: Gaps,
    has_gaps: bool,
) -> String {
    let present = by_name(now.clone());
    let left_out =
        (odd.iter().map(|(name, _)| &**name)).filter(|name| !present.contains_key(*name));
    let spelling_of = |name: &str| {
        let position = odd.binary_search_by(|(other, _)| other.as_str().cmp(name));
        Some(&odd[position.ok()?].1)
    };
    let all = (now.iter().map(|(name, text)| (&**name, Some(*text))))
        .chain(left_out.map(|name| (name, None)));
    object(all.filter_map(|(name, text)| {
        let restored = match spelling_of(name).filter(|odd| has_gaps || !odd.is_gap()) {
            Some(odd) => odd.restore(text, gaps),
            None => text.map(Cow::Borrowed),
        };
        Some((name, restored?))
    }))
}

fn restore_items(before: &[(u64, Option<Spelling>)], now: &[&str], gaps: Gaps) -> String {
    let hashes: Vec<u64> = now.iter().map(|text| hash(text)).collect();
    let has_stayed = |position: usize| {
        let old = before.get(position).map(|(hash, _)| hash);
        before.len() == now.len() && old == hashes.get(position)
    };
    let mut unclaimed = HashMap::<u64, Vec<usize>>::new();
    for position in (0..before.len()).rev().filter(|at| !has_stayed(*at)) {
        let positions = unclaimed.entry(before[position].0).or_default();
        positions.push(position);
    }
    let origins: Vec<Option<usize>> = (0..now.len())
        .map(|position| match has_stayed(position) {
            true => Some(position),
            false => unclaimed.get_mut(&hashes[position])?.pop(),
        })
        .collect();
    let mut is_claimed = vec![false; before.len()];
    origins
        .iter()
        .flatten()
        .for_each(|at| is_claimed[*at] = true);
    let mut unclaimed = (0..before.len()).filter(|at| !is_claimed[*at]);

    let restored = now.iter().zip(origins).map(|(text, origin)| {
        // An item that is nowhere else may be the next unclaimed one, changed, or a new one in its place.
        let spelling = (origin.or_else(|| unclaimed.next())).and_then(|at| before[at].1.as_ref());
        let restored = spelling.and_then(|spelling| {
            let is_same = origin.is_some() || spelling.is_like(text);
            spelling.restore(Some(text), if is_same { gaps } else { Gaps::Never })
        });
        restored.unwrap_or(Cow::Borrowed(text))
    });
    format!("[{}]", restored.collect::<Vec<_>>().join(","))
}

fn hash(text: &str) -> u64 {
    FixedState::with_seed(0).hash_one(text)
}

/// A hash of an object's strings, among which are its name and its tag. None if it has none.
fn identity(members: &Members<'_>) -> Option<u64> {
    let strings = Vec::from_iter(members.iter().filter(|(_, text)| text.starts_with('"')));
    (!strings.is_empty()).then(|| FixedState::with_seed(0).hash_one(strings))
}

/// Whether the same items stand in another order. A serde type may be a set, which has an order of its own.
fn is_reordered(written: &[&str], understood: &[&str]) -> bool {
    let plain = |item: &&str| {
        let mut tree = tree_of_valid(item);
        tree.sort_all_objects();
        (Cow::Owned(tree.to_string()), "")
    };
    let [written, understood] =
        [written, understood].map(|items| Members::from_iter(items.iter().map(plain)));
    written != understood && by_name(written) == by_name(understood)
}

fn is_harmless(written: Option<&str>, understood: Option<&str>) -> bool {
    let is_text = |json: &str| json.starts_with('"');
    match (written, understood) {
        (Some(written), Some(understood)) if is_text(understood) => {
            is_text(written) || written.parse::<i64>().is_ok()
        }
        (Some(written), Some(_)) => written.parse::<f64>().is_ok(),
        (written, _) => written.is_some_and(|written| written != "null"),
    }
}
