//! How the engine reaches into a value without knowing its type.

pub mod foreign;
pub mod table;
pub mod union;
pub mod unknown;

use super::{CodecError, Table, Union, Unknown};
use crate::wire::value::{ByteString, Duration, IntOrString, MicroTime, Quantity, RawJson, Time};
use foreign::Foreign;
use serde_json::Value;
use std::ops::RangeInclusive;

/// A type that can be a field of a `#[resource]`, and that this crate's codecs read and write.
///
/// It is implemented for every declared type, the value types, `String`, `bool`, numbers,
/// [`serde_json::Value`], and options, vectors, `BTreeSet`s and string-keyed maps of these. It is not for
/// implementing by hand.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be a field of a resource",
    label = "put `#[resource]` on this type's declaration",
    note = "or put `#[k8s(serde)]` on the field, or use `k8s_api::json::Value` for free-form data",
    note = "for a time or a duration, use `k8s_api::Time` or `k8s_api::Duration`"
)]
pub trait Wire: Sized + 'static {
    #[doc(hidden)]
    const __SHAPE: Shape;
    #[doc(hidden)]
    const __TABLE: Option<&'static Table> = None;
    /// Whether it is always an object with declared members, which can stand among another's.
    #[doc(hidden)]
    const __HAS_MEMBERS: bool = Self::__TABLE.is_some();
    /// Holds the assertions that only matter in a CRD, and mentions those of the types inside.
    #[doc(hidden)]
    #[inline]
    fn __check<P: Purpose>() {}
    /// Something to decode into.
    #[doc(hidden)]
    fn __blank() -> Self;
    #[doc(hidden)]
    fn __value_ref(&self) -> ValueRef<'_>;
    /// Where a reader puts the value. An `Option` becomes `Some`.
    #[doc(hidden)]
    fn __slot(&mut self) -> Slot<'_>;
}

/// The JSON type of a value.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Shape {
    Bool,
    Integer,
    Number,
    String,
    IntegerOrString,
    Array,
    Object,
    Any,
    /// Any other shape, or a `null` that is kept.
    Nullable,
}

impl Shape {
    pub const fn covers(self, other: Self) -> bool {
        self as u8 == other as u8
            || matches!(
                (self, other),
                (Self::Any, _)
                    | (Self::Number, Self::Integer)
                    | (Self::IntegerOrString, Self::Integer | Self::String)
            )
    }
}

#[derive(Clone, Copy)]
pub enum ValueRef<'a> {
    Absent(Shape),
    Bool(bool),
    Signed(i64),
    Unsigned(u64),
    Float(f64),
    SingleFloat(f32),
    String(&'a str),
    Text(&'a str),
    Bytes(&'a ByteString),
    Quantity(&'a Quantity),
    IntOrString(&'a IntOrString),
    Time(Time),
    MicroTime(MicroTime),
    Duration(Duration),
    Raw(&'a RawJson),
    Json(&'a Value),
    Record(&'a dyn AnyRecord),
    List(&'a dyn Sequence),
    Set(&'a dyn Set),
    Map(&'a dyn Entries),
    Union(&'a dyn Union),
    Unknown(&'a Unknown),
    Null,
    Foreign(&'a dyn Foreign),
}

#[cfg(feature = "client")]
impl ValueRef<'_> {
    /// Gives `read` what stands at a path of member names, if anything does.
    pub(crate) fn at<T>(
        self,
        path: &[&str],
        read: &dyn Fn(ValueRef<'_>) -> Option<T>,
    ) -> Option<T> {
        match (self, path) {
            (ValueRef::Absent(_), _) => None,
            (value, []) => read(value),
            (ValueRef::Json(value), [name, rest @ ..]) => match value.get(name)? {
                Value::String(text) => ValueRef::String(text).at(rest, read),
                other => ValueRef::Json(other).at(rest, read),
            },
            (ValueRef::Record(record), [name, rest @ ..]) => {
                let mut fields = record.table().fields.iter();
                let position = fields.position(|field| field.name() == *name)?;
                record.field(position).value_ref().at(rest, read)
            }
            (ValueRef::Map(entries), [name, rest @ ..]) => {
                let stop_at_name = |key: &str, value: &dyn Node| match key == *name {
                    true => Err(value.value_ref().at(rest, read)),
                    false => Ok(()),
                };
                entries.try_each(stop_at_name).err()?
            }
            _ => None,
        }
    }

    /// A string in an object's `metadata`.
    pub(crate) fn metadata_text(self, name: &str) -> Option<String> {
        self.at(&["metadata", name], &|value| match value {
            ValueRef::String(text) => Some(text.to_owned()),
            _ => None,
        })
    }
}

pub enum Slot<'a> {
    Bool(&'a mut bool),
    Integer(&'a mut dyn Integer),
    Float(&'a mut f64),
    SingleFloat(&'a mut f32),
    String(&'a mut String),
    Text(&'a mut dyn Text),
    Bytes(&'a mut ByteString),
    Quantity(&'a mut Quantity),
    IntOrString(&'a mut IntOrString),
    Time(&'a mut Time),
    MicroTime(&'a mut MicroTime),
    Duration(&'a mut Duration),
    Raw(&'a mut RawJson),
    Json(&'a mut Value),
    Record(&'a mut dyn AnyRecord),
    List(&'a mut dyn Sequence),
    Set(&'a mut dyn Set),
    Map(&'a mut dyn Entries),
    Union(&'a mut dyn Union),
    Unknown(&'a mut Unknown),
    Nullable(&'a mut dyn MaybeNull),
    Foreign(&'a mut dyn Foreign),
    Nothing,
}

impl Slot<'_> {
    /// Visits what this directly holds, a struct's unknown fields included.
    pub(crate) fn each_child(self, visit: &mut dyn FnMut(&mut dyn Node)) {
        match self {
            Self::Record(record) => (0..=record.table().fields.len())
                .for_each(|position| visit(record.field_mut(position))),
            Self::List(items) => {
                (0..items.count()).for_each(|position| visit(items.item_mut(position)))
            }
            Self::Set(set) => {
                set.edit(&mut |items| Slot::List(items).each_child(visit));
            }
            Self::Map(entries) => entries.visit_mut(visit),
            Self::Union(union) => Slot::Record(union).each_child(visit),
            Self::Nullable(nullable) if !nullable.is_null() => visit(nullable.fill()),
            _ => {}
        }
    }
}

/// [`Wire`] with its type erased.
// A field that cannot be stored fails here first, so the advice is repeated.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be a field of a resource",
    label = "put `#[resource]` on this type's declaration",
    note = "or put `#[k8s(serde)]` on the field, or use `k8s_api::json::Value` for free-form data",
    note = "for a time or a duration, use `k8s_api::Time` or `k8s_api::Duration`"
)]
pub trait Node {
    fn value_ref(&self) -> ValueRef<'_>;
    fn slot(&mut self) -> Slot<'_>;
    fn reset(&mut self);
}

#[diagnostic::do_not_recommend]
impl<T: Wire> Node for T {
    #[inline]
    fn value_ref(&self) -> ValueRef<'_> {
        self.__value_ref()
    }

    #[inline]
    fn slot(&mut self) -> Slot<'_> {
        self.__slot()
    }

    fn reset(&mut self) {
        *self = T::__blank();
    }
}

/// A declared struct. The position after its last field holds its [`Unknown`].
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a struct declared with `#[resource]`",
    note = "a field that has a `tag` and holds an enum also needs `value`"
)]
pub trait Record: Default + Sync + 'static {
    #[doc(hidden)]
    const __RECORD: &'static Table;
    /// Whether it is read and written as its first field is.
    #[doc(hidden)]
    const __IS_TRANSPARENT: bool = false;
    fn __field(&self, position: usize) -> &dyn Node;
    fn __field_mut(&mut self, position: usize) -> &mut dyn Node;
    #[inline]
    fn __check_fields<P: Purpose>() {}
}

#[diagnostic::do_not_recommend]
impl<T: Record> Wire for T {
    const __SHAPE: Shape = Shape::Object;
    const __TABLE: Option<&'static Table> = Some(T::__RECORD);

    #[inline]
    fn __check<P: Purpose>() {
        T::__check_fields::<P>();
    }

    #[inline]
    fn __blank() -> Self {
        T::default()
    }

    #[inline]
    fn __value_ref(&self) -> ValueRef<'_> {
        if T::__IS_TRANSPARENT {
            return self.__field(0).value_ref();
        }
        ValueRef::Record(self)
    }

    #[inline]
    fn __slot(&mut self) -> Slot<'_> {
        if T::__IS_TRANSPARENT {
            return self.__field_mut(0).slot();
        }
        Slot::Record(self)
    }
}

impl<T: Record> Record for Box<T> {
    const __RECORD: &'static Table = T::__RECORD;
    const __IS_TRANSPARENT: bool = T::__IS_TRANSPARENT;

    #[inline]
    fn __check_fields<P: Purpose>() {
        T::__check_fields::<P>();
    }

    #[inline]
    fn __field(&self, position: usize) -> &dyn Node {
        T::__field(self, position)
    }

    #[inline]
    fn __field_mut(&mut self, position: usize) -> &mut dyn Node {
        T::__field_mut(self, position)
    }
}

/// [`Record`] with its type erased.
pub trait AnyRecord {
    fn table(&self) -> &'static Table;
    fn field(&self, position: usize) -> &dyn Node;
    fn field_mut(&mut self, position: usize) -> &mut dyn Node;
}

impl<T: Record> AnyRecord for T {
    #[inline]
    fn table(&self) -> &'static Table {
        T::__RECORD
    }

    #[inline]
    fn field(&self, position: usize) -> &dyn Node {
        self.__field(position)
    }

    #[inline]
    fn field_mut(&mut self, position: usize) -> &mut dyn Node {
        self.__field_mut(position)
    }
}

impl dyn AnyRecord + '_ {
    pub(crate) fn unknown(&self) -> &Unknown {
        match self.field(usize::MAX).value_ref() {
            ValueRef::Unknown(unknown) => unknown,
            _ => &unknown::NOTHING_UNKNOWN,
        }
    }

    pub(crate) fn update_unknown(&mut self, update: impl FnOnce(&mut Unknown)) {
        if let Slot::Unknown(unknown) = self.field_mut(usize::MAX).slot() {
            update(unknown);
        }
    }
}

pub trait Integer {
    /// Fails with the type's name if `number` does not fit.
    fn set(&mut self, number: i128) -> Result<(), &'static str>;
    fn range(&self) -> RangeInclusive<i128>;
}

pub trait MaybeNull {
    fn is_null(&self) -> bool;
    /// The value, which is first made blank if there is none.
    fn fill(&mut self) -> &mut dyn Node;
}

/// A string enum.
pub trait Text {
    /// Fails with the known values if the enum is closed and `text` is none of them.
    fn __set(&mut self, text: &str) -> Result<(), &'static [&'static str]>;
    /// See [`Table::schema`].
    #[inline]
    fn __schema(&self) -> &'static str {
        "{}"
    }
}

pub trait Sequence {
    fn item_shape(&self) -> Shape;
    fn count(&self) -> usize;
    fn item(&self, position: usize) -> &dyn Node;
    fn item_mut(&mut self, position: usize) -> &mut dyn Node;
    fn reserve(&mut self, additional: usize);
    fn push_blank(&mut self) -> &mut dyn Node;
    fn truncate(&mut self, count: usize);
    /// Gives back spare room once the last item is in.
    fn finish(&mut self);
}

/// A list whose items cannot be changed in place.
pub trait Set {
    fn items(&self) -> Vec<&dyn Node>;
    /// Lends the items as a list, and then sorts them in again. Says whether that moved or merged any.
    fn edit(&mut self, edit: &mut dyn FnMut(&mut dyn Sequence)) -> bool;
}

impl dyn Set + '_ {
    pub(crate) fn try_edit<E>(
        &mut self,
        mut edit: impl FnMut(&mut dyn Sequence) -> Result<(), E>,
    ) -> Result<bool, E> {
        let mut outcome = Ok(());
        let is_reordered = self.edit(&mut |items| outcome = edit(items));
        outcome.map(|()| is_reordered)
    }
}

pub type SharedEntries = std::sync::Arc<dyn std::any::Any + Send + Sync>;

pub trait Entries {
    fn count(&self) -> usize;
    /// Visits the entries in key order, for as long as `each` returns `true`.
    fn visit(&self, each: &mut dyn FnMut(&str, &dyn Node) -> bool);
    fn visit_mut(&mut self, each: &mut dyn FnMut(&mut dyn Node));
    fn clear(&mut self);
    fn reserve(&mut self, _additional: usize) {}
    /// The entries, if they are plain values that another map of the same type can hold as well.
    fn share(&self) -> Option<SharedEntries> {
        None
    }
    /// Takes on what another map shared, unless that has another type.
    fn adopt(&mut self, _entries: &SharedEntries) -> bool {
        false
    }
    fn is_shareable(&self) -> bool {
        false
    }
    /// Whether `Debug` leaves this entry's value out.
    fn hides(&self, _key: &str) -> bool {
        false
    }
    /// Fails if writing the entries would leave something out.
    fn check(&self) -> Result<(), CodecError> {
        Ok(())
    }
    /// Adds an entry. Look-ups may be wrong until `finish`.
    fn push_blank(&mut self, key: &str) -> &mut dyn Node;
    fn finish(&mut self);
}

impl dyn Entries + '_ {
    pub(crate) fn try_each<E>(
        &self,
        mut each: impl FnMut(&str, &dyn Node) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut outcome = Ok(());
        self.visit(&mut |key, value| {
            outcome = each(key, value);
            outcome.is_ok()
        });
        outcome
    }
}

/// Some shapes are fine except in a CRD. Their assertions mention a type parameter with this
/// bound, so the compiler evaluates them only in the types that a `crd()` reaches.
pub trait Purpose {
    const IS_CRD: bool;
}
