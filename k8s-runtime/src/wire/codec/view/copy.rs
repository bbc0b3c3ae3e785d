//! Copies a view's fields out of a whole value.
//!
//! The macro nests these functions as the field's type is spelled, so they are also what checks that type.

use crate::wire::codec::node::unknown;
use crate::wire::codec::{AnyRecord, Record, Slot, Unknown, ValueRef};
use crate::wire::value::{Map, Nullable};
use std::collections::{BTreeMap, HashMap};
use std::hash::Hash;

/// A type that a view may have where its original has an `Original`. A `Box` makes no difference.
#[diagnostic::on_unimplemented(
    message = "the original has `{Original}` here, and `{Self}` is neither that nor a view of it",
    label = "write the original's type, or a struct that says `#[resource(view = ..)]` of it",
    note = "write out any `Option`, `Vec` or map around a view, since the macro cannot see through an alias"
)]
pub trait ViewOf<Original> {
    fn __of(original: &Original) -> Self;
}

#[diagnostic::do_not_recommend]
impl<T: Clone> ViewOf<T> for T {
    fn __of(original: &T) -> Self {
        original.clone()
    }
}

#[diagnostic::do_not_recommend]
impl<T: Clone> ViewOf<Box<T>> for T {
    fn __of(original: &Box<T>) -> Self {
        T::clone(original)
    }
}

pub fn option<T, V>(whole: &Option<T>, view: impl Fn(&T) -> V) -> Option<V> {
    whole.as_ref().map(view)
}

pub fn nullable<T, V>(whole: &Nullable<T>, view: impl Fn(&T) -> V) -> Nullable<V> {
    whole
        .value()
        .map_or(Nullable::Null, |value| Nullable::Value(view(value)))
}

#[expect(
    clippy::ptr_arg,
    reason = "a slice would let other types pass the check"
)]
pub fn list<T, V>(whole: &Vec<T>, view: impl Fn(&T) -> V) -> Vec<V> {
    whole.iter().map(view).collect()
}

pub fn map<T, V: Clone>(whole: &Map<T>, view: impl Fn(&T) -> V) -> Map<V> {
    entries(whole, view)
}

pub fn btree_map<K: Clone + Ord, T, V>(
    whole: &BTreeMap<K, T>,
    view: impl Fn(&T) -> V,
) -> BTreeMap<K, V> {
    entries(whole, view)
}

pub fn hash_map<K: Clone + Eq + Hash, T, V>(
    whole: &HashMap<K, T>,
    view: impl Fn(&T) -> V,
) -> HashMap<K, V> {
    entries(whole, view)
}

fn entries<'a, K: Clone + 'a, T: 'a, V, M: FromIterator<(K, V)>>(
    whole: impl IntoIterator<Item = (&'a K, &'a T)>,
    view: impl Fn(&T) -> V,
) -> M {
    let entry = |(key, value): (&K, &T)| (key.clone(), view(value));
    whole.into_iter().map(entry).collect()
}

/// The copy without what a reader would have stepped over.
pub fn trimmed<V: Record>(mut view: V) -> V {
    trim_metadata(&mut view);
    unknown::remove_all(&mut view);
    view
}

fn trim_metadata(view: &mut dyn AnyRecord) {
    for (position, field) in view.table().fields.iter().enumerate() {
        let node = view.field_mut(position);
        // Taking the slot of a `None` would fill it.
        if field.is_view_metadata()
            && !matches!(node.value_ref(), ValueRef::Absent(_))
            && let Slot::Record(metadata) = node.slot()
        {
            if field.is_incomplete_metadata() {
                metadata.update_unknown(Unknown::mark_incomplete);
            }
            for (position, member) in metadata.table().fields.iter().enumerate() {
                if field.leaves_out(member.name()) {
                    metadata.field_mut(position).reset();
                }
            }
        }
    }
}
