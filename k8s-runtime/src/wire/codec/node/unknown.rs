//! What a struct holds beside its declared fields, so that it can be written back as it came.

use crate::wire::codec::{CodecError, Node, Shape, Slot, Tagging, ValueRef, Wire};
use crate::wire::error::field_segment;
use crate::wire::json_text::Spelling;
use crate::wire::value::RawJson;
use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, LazyLock};

/// It has no `Default`, so a struct literal has to end in `..Default::default()`.
#[derive(Clone)]
pub struct Unknown(Option<Arc<Kept>>);

pub const NOTHING_UNKNOWN: Unknown = Unknown(None);

#[derive(Clone, Default)]
struct Kept {
    fields: Fields,
    /// By the name of a declared field. They do not count when structs are compared.
    spellings: Vec<(&'static str, Spelling)>,
    /// Only in an object's metadata. It does not count either.
    #[cfg_attr(not(feature = "client"), expect(dead_code))]
    transformed: Option<Transformed>,
}

/// The fields that the type does not declare.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
struct Fields {
    json: BTreeMap<String, RawJson>,
    /// Whole encoded fields, by the message that they were in and their number.
    protobuf: BTreeMap<(usize, u64), Vec<u8>>,
}

/// Marks an object that differs from the stored one, because of a watcher's transform or a view's `without`.
#[derive(Clone)]
#[cfg_attr(not(feature = "client"), expect(dead_code))]
pub(crate) struct Transformed {
    pub in_status: bool,
    pub in_metadata: bool,
    /// The managers that have applied to the object, each with whether that was to its status.
    pub appliers: Box<[(String, bool)]>,
}

impl Unknown {
    #[inline]
    fn fields(&self) -> &Fields {
        static NONE: Fields = Fields {
            json: BTreeMap::new(),
            protobuf: BTreeMap::new(),
        };
        self.0.as_ref().map_or(&NONE, |kept| &kept.fields)
    }

    fn kept_mut(&mut self) -> &mut Kept {
        Arc::make_mut(self.0.get_or_insert_default())
    }

    /// Whether there are no unknown fields.
    pub(crate) fn is_empty(&self) -> bool {
        self.fields().json.is_empty() && self.fields().protobuf.is_empty()
    }

    #[inline]
    pub(crate) fn spelling(&self, name: &str) -> Option<&Spelling> {
        let mut all = self.0.as_ref()?.spellings.iter();
        all.find(|(field, _)| *field == name).map(|(_, kept)| kept)
    }

    pub(crate) fn set_spelling(&mut self, name: &'static str, spelling: Option<Spelling>) {
        if self.spelling(name).is_some() {
            self.kept_mut()
                .spellings
                .retain(|(field, _)| *field != name);
        }
        if let Some(spelling) = spelling {
            let spellings = &mut self.kept_mut().spellings;
            spellings.reserve_exact(1);
            spellings.push((name, spelling));
        }
    }

    #[cfg(feature = "client")]
    pub(crate) fn transformed(&self) -> Option<&Transformed> {
        self.0.as_ref()?.transformed.as_ref()
    }

    #[cfg(feature = "client")]
    pub(crate) fn mark_transformed(&mut self, mark: Transformed) {
        self.kept_mut().transformed = Some(mark);
    }

    /// Marks the metadata of a view that has left out its labels or annotations, as a transform might have.
    pub(crate) fn mark_incomplete(&mut self) {
        // All views share one mark, since they are there to save memory.
        static MARK: LazyLock<Arc<Kept>> = LazyLock::new(|| {
            Arc::new(Kept {
                transformed: Some(Transformed {
                    in_status: false,
                    in_metadata: true,
                    appliers: Box::default(),
                }),
                ..Kept::default()
            })
        });
        self.0 = Some(MARK.clone());
    }

    /// Fails if JSON would have to leave a field out.
    #[inline]
    pub(crate) fn check_names(&self) -> Result<(), CodecError> {
        match self.fields().protobuf.first_key_value() {
            None => Ok(()),
            Some(((_, number), _)) => Err(CodecError::wrong_format(
                "an unknown field that was read from protobuf has no name in JSON; keep it with \
                 `to_protobuf()`, read the object as JSON, or call `drop_unknown_fields()`",
            )
            .in_field(&format!("#{number}"))),
        }
    }

    pub(crate) fn json(&self) -> impl Iterator<Item = (&String, &RawJson)> {
        self.fields().json.iter()
    }

    pub(crate) fn keep_json(&mut self, name: String, value: RawJson) {
        self.kept_mut().fields.json.insert(name, value);
    }

    /// The unknown fields of one of the struct's messages, in the order of their numbers.
    pub(crate) fn protobuf(&self, message: usize) -> impl Iterator<Item = (u64, &[u8])> {
        let fields = (self.fields().protobuf).range((message, 0)..=(message, u64::MAX));
        fields.map(|((_, number), bytes)| (*number, bytes.as_slice()))
    }

    pub(crate) fn keep_protobuf(&mut self, message: usize, number: u64, field: &[u8]) {
        let fields = &mut self.kept_mut().fields.protobuf;
        let bytes = fields.entry((message, number)).or_default();
        bytes.extend_from_slice(field);
    }

    /// Protobuf has no names, so its fields go by `#` and their number.
    fn names(&self) -> impl Iterator<Item = String> {
        let numbers = (self.fields().protobuf.keys()).map(|(_, number)| format!("#{number}"));
        self.json().map(|(name, _)| name.clone()).chain(numbers)
    }

    fn sort_key(&self) -> impl Ord {
        let sorted = |raw: &RawJson| {
            let mut value = raw.to_value();
            value.sort_all_objects();
            value.to_string()
        };
        let json: Vec<_> = self
            .json()
            .map(|(name, value)| (name, sorted(value)))
            .collect();
        (json, &self.fields().protobuf)
    }
}

impl PartialEq for Unknown {
    fn eq(&self, other: &Self) -> bool {
        (self.0.is_none() && other.0.is_none()) || self.fields() == other.fields()
    }
}

impl Eq for Unknown {}

impl Hash for Unknown {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.fields().hash(state);
    }
}

// So that users can derive the orderings on their own types.
impl Ord for Unknown {
    fn cmp(&self, other: &Self) -> Ordering {
        self.sort_key().cmp(&other.sort_key())
    }
}

impl PartialOrd for Unknown {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// Names only: nothing says that an unknown field is not a secret.
impl fmt::Debug for Unknown {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_list().entries(self.names()).finish()
    }
}

impl Wire for Unknown {
    const __SHAPE: Shape = Shape::Object;

    fn __blank() -> Self {
        NOTHING_UNKNOWN
    }

    fn __value_ref(&self) -> ValueRef<'_> {
        ValueRef::Unknown(self)
    }

    fn __slot(&mut self) -> Slot<'_> {
        Slot::Unknown(self)
    }
}

/// Whether any struct in `node` has unknown fields.
pub(crate) fn exist(node: &dyn Node) -> bool {
    match node.value_ref() {
        ValueRef::Unknown(unknown) => !unknown.is_empty(),
        ValueRef::Record(record) => {
            (0..=record.table().fields.len()).any(|position| exist(record.field(position)))
        }
        ValueRef::List(items) => (0..items.count()).any(|position| exist(items.item(position))),
        ValueRef::Set(set) => set.items().into_iter().any(exist),
        ValueRef::Map(entries) => entries
            .try_each(|_, value| if exist(value) { Err(()) } else { Ok(()) })
            .is_err(),
        ValueRef::Union(union) => {
            (0..union.table().fields.len()).any(|position| exist(union.field(position)))
        }
        _ => false,
    }
}

/// The path of every unknown field in `node`.
pub(crate) fn paths(node: &dyn Node) -> Vec<String> {
    let mut found = Vec::new();
    collect_paths(node.value_ref(), "", &mut found);
    found
}

fn collect_paths(value: ValueRef<'_>, path: &str, found: &mut Vec<String>) {
    match value {
        ValueRef::Record(record) => {
            for (position, field) in record.table().fields.iter().enumerate() {
                collect_paths(
                    record.field(position).value_ref(),
                    &if field.is_flattened() {
                        path.to_owned()
                    } else {
                        [path, &field_segment(field.name())].concat()
                    },
                    found,
                );
            }
            let own = record
                .unknown()
                .names()
                .map(|name| [path, &field_segment(&name)].concat());
            found.extend(own.map(|path| path.trim_start_matches('.').to_owned()));
        }
        ValueRef::List(items) => (0..items.count()).for_each(|position| {
            collect_paths(
                items.item(position).value_ref(),
                &format!("{path}[{position}]"),
                found,
            )
        }),
        ValueRef::Set(set) => {
            for (position, item) in set.items().into_iter().enumerate() {
                collect_paths(item.value_ref(), &format!("{path}[{position}]"), found);
            }
        }
        ValueRef::Map(entries) => entries.visit(&mut |key, value| {
            collect_paths(
                value.value_ref(),
                &[path, &field_segment(key)].concat(),
                found,
            );
            true
        }),
        ValueRef::Union(union) if matches!(union.variants().tagging, Tagging::External) => {
            collect_paths(
                union.content(),
                &[path, &field_segment(union.chosen().name)].concat(),
                found,
            )
        }
        ValueRef::Union(union) => collect_paths(union.content(), path, found),
        _ => {}
    }
}

pub(crate) fn remove_all(node: &mut dyn Node) {
    // Taking a slot would fill a `None` and unshare a map, so look first.
    if !exist(node) {
        return;
    }
    match node.slot() {
        Slot::Unknown(unknown) => unknown.kept_mut().fields = Fields::default(),
        other => other.each_child(&mut remove_all),
    }
}
