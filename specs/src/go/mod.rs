//! Upstream's Go packages, reduced to their type and constant declarations.

mod load;
pub mod proto;
mod syntax;

use std::collections::BTreeMap;

pub use load::{load_module, sha256};

/// Packages by import path.
pub type Packages = BTreeMap<String, Package>;

#[derive(Default)]
pub struct Package {
    /// The model's package that it goes into.
    pub model_name: String,
    pub types: BTreeMap<String, TypeDecl>,
    /// In source order.
    pub constants: Vec<Constant>,
    /// The types that have a `MarshalJSON` method.
    pub custom_json: Vec<String>,
    /// `None` if the package has no `generated.proto`.
    pub messages: Option<BTreeMap<String, proto::Message>>,
}

/// A name with the import path of the package that declares it, which is empty for Go's own.
#[derive(Clone, Debug, PartialEq)]
pub struct Name {
    pub path: String,
    pub name: String,
}

impl Name {
    pub fn new(path: &str, name: &str) -> Self {
        Self {
            path: path.to_owned(),
            name: name.to_owned(),
        }
    }
}

pub struct TypeDecl {
    pub ty: GoType,
    /// Declared with `=`.
    pub is_alias: bool,
    pub markers: Markers,
    /// File and line.
    pub place: String,
}

pub enum GoType {
    Name(Name),
    Pointer(Box<GoType>),
    Slice(Box<GoType>),
    Map(Box<GoType>, Box<GoType>),
    Struct(Vec<GoField>),
    /// The empty interface.
    Any,
    /// Anything else, with its syntactic kind. It is an error only if a wire type uses it.
    Other(String),
}

pub struct GoField {
    /// For an embedded field, its type's name.
    pub name: String,
    pub is_embedded: bool,
    pub ty: GoType,
    /// The struct tag's keys and values.
    pub tags: BTreeMap<String, String>,
    pub markers: Markers,
    pub place: String,
}

pub struct Constant {
    pub name: String,
    /// The declared type, or the one that the value is converted to.
    pub ty: Option<Name>,
    pub value: Expression,
    pub place: String,
}

pub enum Expression {
    Text(String),
    Constant(Name),
    Concatenation(Box<Expression>, Box<Expression>),
    Other,
}

/// The `// +name=value` comments on a declaration, without the `+`.
#[derive(Clone, Default)]
pub struct Markers(Vec<String>);

impl Markers {
    pub fn has(&self, name: &str) -> bool {
        self.0
            .iter()
            .any(|marker| marker.split([' ', '=']).next() == Some(name))
    }

    pub fn values<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a str> {
        self.0
            .iter()
            .filter_map(move |marker| marker.strip_prefix(name)?.strip_prefix('='))
    }

    pub fn value<'a>(&'a self, name: &'a str) -> Option<&'a str> {
        self.values(name).next()
    }
}

pub fn is_exported(name: &str) -> bool {
    name.starts_with(char::is_uppercase)
}
