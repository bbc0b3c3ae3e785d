//! The types that are to be declared, before they have Rust names.

use std::collections::HashMap;

use k8s_rules::names::capitalised;

use super::text::Argument;
use crate::naming;

/// The fields that every kind has. The macro writes the first two itself.
pub const KIND_FIELDS: [&str; 3] = ["apiVersion", "kind", "metadata"];

/// A position in [`Types::all`].
pub type Id = usize;

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Type {
    /// A type of Rust's prelude.
    Plain(&'static str),
    /// A module of the library, and a type in it.
    Library(String, String),
    Declared(Id),
    List(Box<Type>),
    Map(Box<Type>),
    Nullable(Box<Type>),
}

/// A schema's type, with the docs and arguments for the field, list or map that holds it.
pub struct Typed {
    pub ty: Type,
    pub doc: String,
    pub arguments: Vec<Argument>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Field {
    pub wire: String,
    pub doc: String,
    pub ty: Type,
    /// Only `metadata` is not an `Option`.
    pub is_bare: bool,
    pub arguments: Vec<Argument>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Body {
    Struct(Vec<Field>),
    Enum(Vec<String>),
}

pub struct Declaration {
    pub body: Body,
    pub arguments: Vec<Argument>,
    pub origin: Origin,
}

pub enum Origin {
    Kind(Kind),
    /// An OpenAPI definition's name and description.
    Named(String, String),
    /// A schema without a name, and the places where it is used.
    Inline(Vec<Usage>),
}

#[derive(Default)]
pub struct Kind {
    pub group: String,
    pub version: String,
    pub kind: String,
    pub doc: String,
    /// This is not the stored version, so it goes in a submodule named after the version.
    pub is_secondary: bool,
    pub other_versions: Vec<Id>,
}

pub struct Usage {
    /// The kind's name and those of the fields that lead here, from which a type name is made.
    pub trail: Vec<String>,
    pub doc: String,
}

#[derive(Default)]
pub struct Types {
    pub all: Vec<Declaration>,
    by_shape: HashMap<(Body, Vec<Argument>, Vec<String>), Id>,
}

impl Usage {
    /// The trail as it stands in names, where a kind's `spec` goes without saying.
    pub fn words(&self) -> Vec<String> {
        let mut words = Vec::from_iter(self.trail.iter().map(|word| capitalised(word)));
        if words.len() > 2 && words[1] == "Spec" {
            words.remove(1);
        }
        words
    }

    /// The least that a name must say: the field, and its parent too if the field alone says nothing.
    fn stem(&self, is_enum: bool) -> Vec<String> {
        let words = self.words();
        let is_vague = words.last().is_some_and(|leaf| {
            let is_common = ["Spec", "Status", "Metadata", "Config"].contains(&leaf.as_str());
            is_common || is_enum && naming::words(leaf).len() == 1
        });
        (words.into_iter().rev().take(1 + usize::from(is_vague))).collect()
    }
}

impl Type {
    pub fn library(module: &str, name: &str) -> Self {
        Self::Library(module.to_owned(), name.to_owned())
    }

    pub fn value(name: &str) -> Self {
        Self::library("k8s_api", name)
    }

    pub fn json() -> Self {
        Self::library("k8s_api::json", "Value")
    }

    /// The type inside all lists, maps and `Nullable`s.
    pub fn innermost(&self) -> &Self {
        match self {
            Self::List(inner) | Self::Map(inner) | Self::Nullable(inner) => inner.innermost(),
            other => other,
        }
    }

    /// The declared type that a field of this type holds in place, not on the heap.
    fn held_in_place(&self) -> Option<Id> {
        match self {
            Self::Declared(id) => Some(*id),
            Self::Nullable(inner) => inner.held_in_place(),
            _ => None,
        }
    }
}

impl Field {
    /// The `metadata` of a kind, whose type is `ObjectMeta` or `ListMeta`.
    pub fn metadata(type_name: &str) -> Self {
        Self {
            wire: "metadata".to_owned(),
            doc: "The standard metadata.".to_owned(),
            ty: Type::library("k8s_api::meta::v1", type_name),
            is_bare: true,
            arguments: Vec::new(),
        }
    }
}

impl Declaration {
    pub fn fields(&self) -> &[Field] {
        match &self.body {
            Body::Struct(fields) => fields,
            Body::Enum(_) => &[],
        }
    }

    pub fn kind(&self) -> Option<&Kind> {
        match &self.origin {
            Origin::Kind(kind) => Some(kind),
            _ => None,
        }
    }

    /// The declared types that its fields name.
    pub fn children(&self) -> impl DoubleEndedIterator<Item = Id> {
        self.fields()
            .iter()
            .filter_map(|field| field.ty.innermost().held_in_place())
    }
}

impl Types {
    pub fn add(&mut self, body: Body, arguments: Vec<Argument>, origin: Origin) -> Id {
        self.all.push(Declaration {
            body,
            arguments,
            origin,
        });
        self.all.len() - 1
    }

    /// Adds a schema without a name, unless an equal one is there that the same name would fit.
    pub fn share(&mut self, body: Body, arguments: Vec<Argument>, place: Usage) -> Type {
        let stem = place.stem(matches!(body, Body::Enum(_)));
        let shape = (body, arguments, stem);
        let id = self.by_shape.get(&shape).copied().unwrap_or_else(|| {
            let id = self.add(shape.0.clone(), shape.1.clone(), Origin::Inline(Vec::new()));
            self.by_shape.insert(shape, id);
            id
        });
        if let Origin::Inline(uses) = &mut self.all[id].origin {
            uses.push(place);
        }
        Type::Declared(id)
    }

    /// Whether a field of this type would make `owner` contain itself.
    pub fn needs_box(&self, owner: Id, ty: &Type) -> bool {
        let mut visited = std::collections::BTreeSet::new();
        let mut pending: Vec<Id> = ty.held_in_place().into_iter().collect();
        while let Some(id) = pending.pop() {
            if visited.insert(id) {
                let fields = self.all[id].fields().iter();
                pending.extend(fields.filter_map(|field| field.ty.held_in_place()));
            }
        }
        visited.contains(&owner)
    }
}
