//! The bodies of generated setters and getters. One call each keeps thousands of them cheap to compile,
//! and cheaper still where the compiler is told not to inline that call.

use super::Record;
use super::empty::empty;
use crate::wire::value::Map;

use std::collections::{BTreeMap, BTreeSet};

#[inline(never)]
pub fn set<T>(field: &mut Option<T>, value: impl Into<T>) {
    *field = Some(value.into());
}

#[inline(never)]
pub fn set_list<T>(field: &mut Option<Vec<T>>, items: impl IntoIterator<Item = impl Into<T>>) {
    set_bare_list(field.get_or_insert_default(), items);
}

#[inline(never)]
pub fn set_bare<T>(field: &mut T, value: impl Into<T>) {
    *field = value.into();
}

#[inline(never)]
pub fn set_bare_list<T>(field: &mut Vec<T>, items: impl IntoIterator<Item = impl Into<T>>) {
    *field = items.into_iter().map(Into::into).collect();
}

#[inline]
pub fn list<T>(field: &Option<Vec<T>>) -> &[T] {
    match field {
        Some(items) => items,
        None => &[],
    }
}

#[inline]
pub fn map<T: Empty>(field: &Option<T>) -> &T {
    field.as_ref().unwrap_or(T::EMPTY)
}

#[inline(never)]
pub fn collection_mut<T: Default>(field: &mut Option<T>) -> &mut T {
    field.get_or_insert_default()
}

#[inline]
pub fn nested<T: Record>(field: &Option<T>) -> &T {
    match field {
        Some(value) => value,
        None => empty(),
    }
}

#[inline(never)]
pub fn nested_mut<T: Record>(field: &mut Option<T>) -> &mut T {
    field.get_or_insert_default()
}

#[inline]
pub fn boxed<T: Record>(field: &Option<Box<T>>) -> &T {
    match field {
        Some(value) => value,
        None => empty(),
    }
}

#[inline(never)]
pub fn boxed_mut<T: Record>(field: &mut Option<Box<T>>) -> &mut T {
    field.get_or_insert_default()
}

pub trait Empty: 'static {
    const EMPTY: &'static Self;
}

impl<V: 'static> Empty for Map<V> {
    const EMPTY: &'static Self = &Self { entries: None };
}

impl<V: 'static> Empty for BTreeMap<String, V> {
    const EMPTY: &'static Self = &Self::new();
}

impl<T: 'static> Empty for BTreeSet<T> {
    const EMPTY: &'static Self = &Self::new();
}

/// Gives a bare field without `default = ..` a message that says what to write.
#[diagnostic::on_unimplemented(
    message = "a bare field needs a value to start from, and `{Self}` has no `Default`",
    label = "make this an `Option`, add `#[k8s(default = ..)]`, or derive `Default` for the type"
)]
pub trait BareField: Sized {
    fn initial() -> Self;
}

#[diagnostic::do_not_recommend]
impl<T: Default> BareField for T {
    #[inline]
    fn initial() -> Self {
        T::default()
    }
}
