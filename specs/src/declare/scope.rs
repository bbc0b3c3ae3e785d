//! Where each type is declared, and how one file names the types of others.

use std::collections::{BTreeMap, BTreeSet};

use k8s_rules::names::capitalised;

use crate::model::{META, Package, Scalar, Ty, TypeName};

/// The Rust module that declares some of a package's types.
#[derive(Clone, Copy, PartialEq)]
pub struct Home<'a> {
    pub package: &'a str,
    /// The module in `k8s-runtime`, or `None` for the package's own in `k8s-api`.
    pub runtime_module: Option<&'static str>,
}

impl<'a> Home<'a> {
    /// The runtime declares the types that its generic calls send and receive.
    pub fn of(package: &'a str, type_name: &str) -> Self {
        let runtime_module = match (package, type_name) {
            // `List` is declared a layer above the structs of meta/v1.
            (META, "PartialObjectMetadataList") => Some("object::meta_v1_lists"),
            (META, _) => Some("wire::meta_v1"),
            ("autoscaling/v1", "Scale" | "ScaleSpec" | "ScaleStatus") => Some("object::scale"),
            ("apidiscovery/v2", _) => Some("object::discovery"),
            _ => None,
        };
        Self {
            package,
            runtime_module,
        }
    }

    pub fn all_of(name: &'a str, package: &Package) -> Vec<Self> {
        let mut modules: BTreeSet<_> = package
            .types
            .keys()
            .map(|ty| Self::of(name, ty).runtime_module)
            .collect();
        if name != META {
            modules.insert(None);
        }
        modules
            .into_iter()
            .map(|runtime_module| Self {
                package: name,
                runtime_module,
            })
            .collect()
    }

    pub fn file(self) -> String {
        match self.runtime_module {
            Some(module) => format!("k8s-runtime/src/{}.rs", module.replace("::", "/")),
            None => format!("k8s-api/src/generated/{}.rs", self.package),
        }
    }

    /// The module's path, as a file of `from` spells it.
    pub fn path_from(self, from: Home) -> String {
        match (self.runtime_module, from.runtime_module) {
            (Some(module), None) if self.package != META => format!("k8s_runtime::{module}"),
            (Some(module), Some(_)) => format!("crate::{module}"),
            _ => format!("crate::{}", module_path(self.package)),
        }
    }
}

/// A package's path inside `k8s-api`: `apps::v1`.
pub fn module_path(package: &str) -> String {
    package.replace('/', "::")
}

/// The name of a package's handle: `AppsV1` for `apps/v1`.
pub fn handle_name(package: &str) -> String {
    package.split('/').map(capitalised).collect()
}

/// The names that one file imports.
pub struct Scope<'a> {
    home: Home<'a>,
    package: &'a Package,
    /// Each name that is in scope, with the module that it comes from.
    modules: BTreeMap<String, String>,
    /// The names that no `use` has been written for yet.
    pending: BTreeSet<(String, String)>,
}

impl<'a> Scope<'a> {
    pub fn new(home: Home<'a>, package: &'a Package) -> Self {
        Self {
            home,
            package,
            modules: BTreeMap::new(),
            pending: BTreeSet::new(),
        }
    }

    /// Imports an item and returns its name, or returns its path if the name is taken.
    pub fn import(&mut self, module: &str, name: &str) -> String {
        let taken_by = self.modules.get(name);
        let is_declared_here = self.package.types.contains_key(name)
            && (self.home.runtime_module.is_none()
                || Home::of(self.home.package, name) == self.home);
        if is_declared_here || taken_by.is_some_and(|other| other != module) {
            return format!("{module}::{name}");
        }
        if taken_by.is_none() {
            self.modules.insert(name.to_owned(), module.to_owned());
            self.pending.insert((module.to_owned(), name.to_owned()));
        }
        name.to_owned()
    }

    /// The `use` lines for what was imported since the last call, each after `prefix`.
    pub fn take_imports(&mut self, prefix: &str) -> String {
        let mut by_module: BTreeMap<String, Vec<String>> = BTreeMap::new();
        for (module, name) in std::mem::take(&mut self.pending) {
            by_module.entry(module).or_default().push(name);
        }
        let lines = by_module
            .iter()
            .map(|(module, names)| format!("{prefix}{}", use_line(module, names)));
        lines.collect()
    }

    pub fn rust_type(&mut self, ty: &Ty) -> String {
        match ty {
            Ty::Scalar(scalar) => self.scalar(*scalar),
            Ty::Named(name) => self.named(name),
            Ty::Boxed(name) => format!("Box<{}>", self.named(name)),
            Ty::List(item) => format!("Vec<{}>", self.rust_type(item)),
            Ty::Map(value) => format!("{}<{}>", self.import("crate", "Map"), self.rust_type(value)),
        }
    }

    fn named(&mut self, TypeName { package, name }: &TypeName) -> String {
        let declared_in = Home::of(package, name);
        let is_reexported = *package == self.home.package && self.home.runtime_module.is_none();
        if declared_in == self.home || is_reexported {
            return name.clone();
        }
        self.import(&declared_in.path_from(self.home), name)
    }

    fn scalar(&mut self, scalar: Scalar) -> String {
        match scalar {
            Scalar::Bool => "bool".to_owned(),
            Scalar::Float64 => "f64".to_owned(),
            Scalar::Int32 => "i32".to_owned(),
            Scalar::Int64 => "i64".to_owned(),
            Scalar::String => "String".to_owned(),
            Scalar::Bytes => self.import("crate", "ByteString"),
            Scalar::Duration => self.import("crate", "Duration"),
            Scalar::IntOrString => self.import("crate", "IntOrString"),
            Scalar::Json => self.import("crate::json", "Value"),
            Scalar::MicroTime => self.import("crate", "MicroTime"),
            Scalar::Patch => self.import("crate", "Patch"),
            Scalar::Quantity => self.import("crate", "Quantity"),
            Scalar::RawJson => self.import("crate", "RawJson"),
            Scalar::Time => self.import("crate", "Time"),
        }
    }
}

pub fn use_line(module: &str, names: &[String]) -> String {
    match names {
        [name] => format!("use {module}::{name};\n"),
        _ => format!("use {module}::{{{}}};\n", names.join(", ")),
    }
}
