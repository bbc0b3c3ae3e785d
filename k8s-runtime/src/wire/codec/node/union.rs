//! How the engine reaches into an enum with data.

use crate::wire::codec::{AnyRecord, Node, Shape, Slot, Table, ValueRef, Wire};

/// How an enum's variants are told apart.
#[derive(Clone, Copy)]
pub enum Tagging {
    /// By the value's JSON type, and objects by their fields.
    Untagged,
    /// By the name of an object's only member.
    External,
    /// By the value of this member.
    Internal(&'static str),
}

pub struct UnionTable {
    pub name: &'static str,
    pub tagging: Tagging,
    pub variants: &'static [Variant],
    pub messages: &'static [&'static [u8]],
    /// See [`Table::schema`].
    pub schema: &'static str,
}

pub struct Variant {
    /// The name on the wire.
    pub name: &'static str,
    pub shape: Shape,
    /// See `Wire::__HAS_MEMBERS`.
    pub has_members: bool,
    /// A flag that protobuf sets to `true` beside any other variant.
    pub implied: bool,
    /// Its own fields if it is inline, or else the one value that it holds.
    pub table: &'static Table,
}

impl UnionTable {
    /// Whether no earlier variant takes every value that the one at `position` would.
    pub const fn is_distinct(&self, position: usize) -> bool {
        let (mut earlier, later) = (0, &self.variants[position]);
        while earlier < position {
            let variant = &self.variants[earlier];
            if variant.shape.covers(later.shape) && !(variant.has_members && later.has_members) {
                return false;
            }
            earlier += 1;
        }
        true
    }

    pub const fn has_members(&self) -> bool {
        let mut position = 0;
        while position < self.variants.len() && self.variants[position].has_members {
            position += 1;
        }
        position == self.variants.len() || !matches!(self.tagging, Tagging::Untagged)
    }

    /// Whether one schema of a CRD can describe every variant.
    pub const fn is_structural(&self) -> bool {
        use Shape::{Integer, Number, String};
        match self.variants {
            [first, second] if !self.has_members() => matches!(
                (first.shape, second.shape),
                (Integer, String | Number) | (String, Integer)
            ),
            variants => variants.len() == 1 || self.has_members(),
        }
    }
}

/// An enum with data. As a record it is its present variant.
pub trait Variants: AnyRecord {
    const TABLE: &'static UnionTable;
    fn __position(&self) -> usize;
    fn __choose(&mut self, position: usize);
}

/// [`Variants`] with its type erased.
pub trait Union: AnyRecord {
    fn variants(&self) -> &'static UnionTable;
    fn position(&self) -> usize;
    /// Becomes that variant, with blank content.
    fn choose(&mut self, position: usize);
}

impl<T: Variants> Union for T {
    fn variants(&self) -> &'static UnionTable {
        T::TABLE
    }

    fn position(&self) -> usize {
        self.__position()
    }

    fn choose(&mut self, position: usize) {
        self.__choose(position);
    }
}

impl dyn Union + '_ {
    pub(crate) fn chosen(&self) -> &'static Variant {
        &self.variants().variants[self.position()]
    }

    pub(crate) fn content(&self) -> ValueRef<'_> {
        if self.table().is_inline() {
            ValueRef::Record(self)
        } else {
            self.field(0).value_ref()
        }
    }

    pub(crate) fn content_mut(&mut self) -> Slot<'_> {
        if self.table().is_inline() {
            Slot::Record(self)
        } else {
            self.field_mut(0).slot()
        }
    }
}

/// Stands after a variant's last field, where a struct has its unknown ones.
pub struct NoField;

pub fn no_field<'a>() -> &'a mut dyn Node {
    // It has no size, so nothing is allocated or leaked.
    Box::leak(Box::new(NoField))
}

impl Wire for NoField {
    const __SHAPE: Shape = Shape::Any;

    fn __blank() -> Self {
        Self
    }

    fn __value_ref(&self) -> ValueRef<'_> {
        ValueRef::Absent(Shape::Any)
    }

    fn __slot(&mut self) -> Slot<'_> {
        Slot::Nothing
    }
}
