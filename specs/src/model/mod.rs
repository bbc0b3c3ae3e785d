//! The facts about every imported release, as committed in `specs/model`.

mod read;
mod release;
mod ty;
mod validate;
mod write;

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Error, Result, bail};

pub use release::{Release, Span};
pub use ty::{Scalar, Ty, TypeName};

/// The package of `ObjectMeta`, `Status` and the other shared types.
pub const META: &str = "meta/v1";
/// The package of the operations that belong to no group version.
pub const SERVER: &str = "server";

const SOURCES_FILE: &str = "sources.txt";
const PACKAGE_EXTENSION: &str = "model";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Model {
    /// What each release was read from.
    pub releases: BTreeMap<Release, Vec<Source>>,
    /// By Go package name and version: `rbac/v1`.
    pub packages: BTreeMap<String, Package>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Source {
    /// A Go module's path, or `openapi`.
    pub name: String,
    pub tag: String,
    pub sha256: String,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Package {
    /// Empty for [`SERVER`].
    pub api_version: String,
    /// The Cargo feature that the package needs beside its group's.
    pub gate: Option<Gate>,
    /// By Rust name.
    pub types: BTreeMap<String, Type>,
    /// By operation id.
    pub operations: BTreeMap<String, Operation>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gate {
    Alpha,
    Beta,
    Unserved,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Type {
    /// Upstream's name, if it is not ours.
    pub upstream_name: Option<String>,
    /// The releases whose Go source has the type.
    pub span: Span,
    /// The releases whose OpenAPI document has it.
    pub documented: Option<Span>,
    pub shape: Shape,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Struct(Struct),
    /// An open string enum.
    Enum(Vec<Variant>),
    /// Exactly one of the fields, with nothing in JSON to say which.
    Union(Vec<Field>),
    /// A standard list of the named kind of the same package.
    List(String),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Struct {
    /// Set for a kind.
    pub api_version: Option<String>,
    /// Set for a kind that has, or had, a path of its own.
    pub resource: Option<Resource>,
    pub atomic: bool,
    pub fields: Vec<Field>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Resource {
    pub plural: String,
    pub namespaced: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    pub name: String,
    pub wire: String,
    pub ty: Ty,
    /// Protobuf numbers, outermost first: several if Go inlines the field, none if protobuf lacks it.
    pub tag: Vec<u32>,
    pub span: Span,
    pub facts: FieldFacts,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct FieldFacts {
    pub pointer: bool,
    pub omitempty: bool,
    pub omitzero: bool,
    pub required: bool,
    /// Protobuf wraps the list in a message.
    pub wrapped: bool,
    /// Protobuf sets this alternative of a union to true whenever the other one is present.
    pub implied: bool,
    pub secret: bool,
    /// Upstream's list type, map type or struct type: `atomic`, `set`, `map` or `granular`.
    pub merge: Option<String>,
    pub list_keys: Vec<String>,
    pub patch_strategy: Option<String>,
    pub patch_key: Option<String>,
    /// As JSON.
    pub default: Option<String>,
    pub feature_gates: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Variant {
    pub name: String,
    pub wire: String,
    pub span: Span,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Operation {
    /// The Rust method's name.
    pub name: String,
    pub method: String,
    /// With `{name}` for a parameter, and `{*name}` for one that may hold slashes.
    pub path: String,
    pub query: Query,
    pub body: Option<Ty>,
    pub returns: Ty,
    pub span: Span,
}

/// Query parameters and their OpenAPI types, with `[]` before those that repeat.
pub type Query = BTreeMap<String, String>;

impl Model {
    pub fn get(&self, name: &TypeName) -> Result<&Type> {
        let package = self.packages.get(&name.package);
        let found = package.and_then(|package| package.types.get(&name.name));
        found.with_context(|| format!("the model has no type {name}"))
    }

    /// Whether the field is a key of some list but not required. In a CRD it then needs a default.
    pub fn is_optional_key(&self, owner: &TypeName, field: &Field) -> bool {
        let types = self
            .packages
            .values()
            .flat_map(|package| package.types.values());
        !field.facts.required
            && types.flat_map(Type::fields).any(|list| {
                list.facts.list_keys.contains(&field.wire) && list.ty.mentioned() == Some(owner)
            })
    }
}

impl Type {
    /// The release that dropped the type. Go often keeps one that servers no longer have.
    pub fn removed(&self) -> Option<Release> {
        self.documented
            .and_then(|span| span.removed)
            .or(self.span.removed)
    }

    pub fn fields(&self) -> &[Field] {
        match &self.shape {
            Shape::Struct(Struct { fields, .. }) | Shape::Union(fields) => fields,
            Shape::Enum(_) | Shape::List(_) => &[],
        }
    }

    /// The Rust names of its fields or variants.
    pub fn member_names(&self) -> Vec<&str> {
        match &self.shape {
            Shape::Enum(variants) => variants.iter().map(|variant| &*variant.name).collect(),
            _ => self.fields().iter().map(|field| &*field.name).collect(),
        }
    }
}

impl Operation {
    pub fn path_parameters(&self) -> impl Iterator<Item = &str> {
        let segments = self.path.split('/');
        let names = segments.filter_map(|segment| segment.strip_prefix('{')?.strip_suffix('}'));
        names.map(|name| name.trim_start_matches('*'))
    }
}

/// The group's module and the version of a package: `("rbac", "v1")`.
pub fn split_package(package: &str) -> (&str, &str) {
    package.split_once('/').unwrap_or((package, ""))
}

impl Gate {
    /// The gate that a version's name suggests; `None` for a stable one.
    pub fn of_version(version: &str) -> Option<Self> {
        [Self::Alpha, Self::Beta]
            .into_iter()
            .find(|gate| version.contains(&gate.to_string()))
    }
}

impl fmt::Display for Gate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Alpha => "alpha",
            Self::Beta => "beta",
            Self::Unserved => "unserved",
        })
    }
}

impl FromStr for Gate {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match text {
            "alpha" => Ok(Self::Alpha),
            "beta" => Ok(Self::Beta),
            "unserved" => Ok(Self::Unserved),
            _ => bail!("`{text}` is not alpha, beta or unserved"),
        }
    }
}
