//! What the macro's constant assertions ask of a type that it knows only by name.

use crate::wire::codec::{CodecError, Purpose, Shape, Table, Wire};
use serde_json::Value;
use std::marker::PhantomData;

pub(super) struct InCrd;

impl Purpose for InCrd {
    const IS_CRD: bool = true;
}

/// Checks the type of a field. If `T` is not `Wire`, `Unchecked::check` is called instead, which avoids a second error.
pub struct Inside<T: ?Sized>(PhantomData<T>);

impl<T: Wire> Inside<T> {
    /// Has the compiler instantiate `T`'s assertions. Calling them would never end on a recursive type.
    #[inline]
    pub fn check<P: Purpose>() {
        let _: fn() = T::__check::<P>;
    }
}

pub trait Unchecked {
    fn check<P: Purpose>() {}
}

impl<T: ?Sized> Unchecked for Inside<T> {}

/// A user's kind that does not say `crd`. `k8s-api` gives it a `crd()` that cannot be called, and says why.
pub trait WithoutCrd {}

/// The schema of a `serde` field's type. Unless `T` is `JsonSchema`, `NoSchema::structural` is called.
pub struct SchemaOf<T>(PhantomData<T>);

pub trait NoSchema {
    #[inline]
    fn structural() -> Option<Result<Value, CodecError>> {
        None
    }
}

impl<T> NoSchema for SchemaOf<T> {}

/// Whether validation that is meant for `wanted` can apply to a `T`.
pub const fn suits<T: Wire>(wanted: Shape) -> bool {
    matches!(T::__SHAPE, Shape::Any | Shape::Nullable)
        || wanted.covers(T::__SHAPE)
        || matches!(
            (T::__SHAPE, wanted),
            (Shape::IntegerOrString, Shape::Number | Shape::String)
        )
}

pub const fn have_one_shape<A: Wire, B: Wire>() -> bool {
    A::__SHAPE as u8 == B::__SHAPE as u8
}

pub const fn can_be_in_set<T: Wire>() -> bool {
    match T::__TABLE {
        Some(table) => table.is_atomic(),
        None => T::__HAS_MEMBERS || !matches!(T::__SHAPE, Shape::Object),
    }
}

pub const fn has_field<T: Wire>(name: &str) -> bool {
    match T::__TABLE {
        Some(table) => table.flattens() || position(table, name).is_some(),
        None => T::__HAS_MEMBERS,
    }
}

/// Whether a server always has a value for the field, if there is such a field.
pub const fn is_always_set<T: Wire>(name: &str) -> bool {
    let Some(table) = T::__TABLE else { return true };
    match position(table, name) {
        Some(position) => table.fields[position].is_always_set(),
        None => true,
    }
}

const fn position(table: &Table, name: &str) -> Option<usize> {
    let mut position = 0;
    while position < table.fields.len() {
        let (mut left, mut right) = (table.fields[position].0.as_bytes(), name.as_bytes());
        while let ([first, rest @ ..], [other, others @ ..]) = (left, right)
            && *first == *other
        {
            (left, right) = (rest, others);
        }
        if left.is_empty() && right.is_empty() {
            return Some(position);
        }
        position += 1;
    }
    None
}
