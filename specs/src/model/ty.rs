//! The type of a field or a body.

use std::fmt;

use anyhow::{Result, bail, ensure};

#[derive(Clone, Debug, PartialEq)]
pub enum Ty {
    Scalar(Scalar),
    Named(TypeName),
    /// A struct behind a Go pointer.
    Boxed(TypeName),
    List(Box<Ty>),
    /// A map with string keys.
    Map(Box<Ty>),
}

/// A type that the model does not look into.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scalar {
    Bool,
    Bytes,
    Duration,
    Float64,
    Int32,
    Int64,
    IntOrString,
    Json,
    MicroTime,
    Patch,
    Quantity,
    RawJson,
    String,
    Time,
}

const SCALARS: &[(Scalar, &str)] = &[
    (Scalar::Bool, "bool"),
    (Scalar::Bytes, "bytes"),
    (Scalar::Duration, "duration"),
    (Scalar::Float64, "float64"),
    (Scalar::Int32, "int32"),
    (Scalar::Int64, "int64"),
    (Scalar::IntOrString, "int-or-string"),
    (Scalar::Json, "json"),
    (Scalar::MicroTime, "micro-time"),
    (Scalar::Patch, "patch"),
    (Scalar::Quantity, "quantity"),
    (Scalar::RawJson, "raw-json"),
    (Scalar::String, "string"),
    (Scalar::Time, "time"),
];

/// Bounds the recursion of everything that walks a parsed type.
const MAX_TEXT_LENGTH: usize = 256;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct TypeName {
    pub package: String,
    pub name: String,
}

impl TypeName {
    pub fn new(package: &str, name: &str) -> Self {
        Self {
            package: package.to_owned(),
            name: name.to_owned(),
        }
    }

    /// Reads `apps/v1.Deployment`, or a bare name in the package `home`.
    pub fn parse(text: &str, home: &str) -> Result<Self> {
        let (package, name) = text.split_once('.').unwrap_or((home, text));
        if !name.starts_with(|c: char| c.is_ascii_uppercase()) {
            bail!("`{text}` is not a type");
        }
        Ok(Self::new(package, name))
    }

    fn text(&self, home: &str) -> String {
        if self.package == home {
            self.name.clone()
        } else {
            self.to_string()
        }
    }
}

impl Ty {
    pub fn named(package: &str, name: &str) -> Self {
        Self::Named(TypeName::new(package, name))
    }

    /// The declared type that this one is or holds.
    pub fn mentioned(&self) -> Option<&TypeName> {
        match self {
            Self::Scalar(_) => None,
            Self::Named(name) | Self::Boxed(name) => Some(name),
            Self::List(item) | Self::Map(item) => item.mentioned(),
        }
    }

    /// Reads what [`Ty::text`] writes.
    pub fn parse(text: &str, home: &str) -> Result<Self> {
        ensure!(text.len() <= MAX_TEXT_LENGTH, "the type is too long");
        Ok(if let Some(item) = text.strip_prefix("[]") {
            Self::List(Box::new(Self::parse(item, home)?))
        } else if let Some(value) = text.strip_prefix("map[]") {
            Self::Map(Box::new(Self::parse(value, home)?))
        } else if let Some(name) = text.strip_prefix('*') {
            Self::Boxed(TypeName::parse(name, home)?)
        } else if let Some(&(scalar, _)) = SCALARS.iter().find(|entry| entry.1 == text) {
            Self::Scalar(scalar)
        } else {
            Self::Named(TypeName::parse(text, home)?)
        })
    }

    /// The type as the model's file for the package `home` spells it.
    pub fn text(&self, home: &str) -> String {
        match self {
            Self::Scalar(scalar) => SCALARS
                .iter()
                .filter(|entry| entry.0 == *scalar)
                .map(|entry| entry.1)
                .collect(),
            Self::Named(name) => name.text(home),
            Self::Boxed(name) => format!("*{}", name.text(home)),
            Self::List(item) => format!("[]{}", item.text(home)),
            Self::Map(value) => format!("map[]{}", value.text(home)),
        }
    }
}

impl fmt::Display for TypeName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.package, self.name)
    }
}

impl fmt::Display for Ty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text(""))
    }
}
