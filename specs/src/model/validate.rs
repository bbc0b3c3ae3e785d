//! Checks what the declarations rely on: names that are safe to write as code, and no loose ends.

use std::collections::BTreeSet;
use std::fmt::Debug;

use anyhow::{Context, Result, bail, ensure};
use k8s_rules::operations::HTTP_METHODS;
use k8s_rules::table::MAX_TAG_DEPTH;

use super::*;
use crate::naming;

impl Model {
    pub(crate) fn validate(&self) -> Result<()> {
        for (home, package) in &self.packages {
            if home != SERVER {
                let (group, version) = split_package(home);
                ensure_identifiers([group, version])
                    .with_context(|| format!("package {home:?}"))?;
            }
            ensure_word(&package.api_version)?;
            ensure_identifiers(package.types.keys()).with_context(|| home.clone())?;
            for (name, ty) in &package.types {
                self.validate_type(home, ty)
                    .with_context(|| format!("{home}.{name}"))?;
            }
            ensure_identifiers(package.operations.keys()).with_context(|| home.clone())?;
            ensure_identifiers(package.operations.values().map(|operation| &operation.name))
                .with_context(|| home.clone())?;
            for (id, operation) in &package.operations {
                self.validate_operation(home, operation)
                    .with_context(|| id.clone())?;
            }
        }
        Ok(())
    }

    fn validate_type(&self, home: &str, ty: &Type) -> Result<()> {
        match &ty.shape {
            Shape::List(item) => self.validate_reference(home, &Ty::named(home, item))?,
            Shape::Enum(variants) => {
                ensure_identifiers(variants.iter().map(|variant| &variant.name))?;
                ensure_distinct("value", variants.iter().map(|variant| &variant.wire))?;
            }
            Shape::Struct(Struct {
                api_version: Some(api_version),
                ..
            }) => ensure_word(api_version)?,
            Shape::Struct(_) | Shape::Union(_) => {}
        }
        let fields = ty.fields();
        ensure_identifiers(fields.iter().map(|field| &field.name))?;
        ensure_distinct("wire name", fields.iter().map(|field| &field.wire))?;
        let tags = fields
            .iter()
            .map(|field| &field.tag)
            .filter(|tag| !tag.is_empty());
        ensure_distinct("protobuf number", tags)?;
        fields.iter().try_for_each(|field| {
            self.validate_field(home, field)
                .with_context(|| format!("field {}", field.name))
        })
    }

    fn validate_field(&self, home: &str, field: &Field) -> Result<()> {
        self.validate_reference(home, &field.ty)?;
        ensure!(field.tag.len() <= MAX_TAG_DEPTH, "it is inlined too deeply");
        let keys = &field.facts.list_keys;
        match (field.facts.merge.as_deref(), field.ty.mentioned()) {
            (Some("map"), Some(item)) if !keys.is_empty() => {
                let item_fields = self.get(item)?.fields();
                keys.iter().try_for_each(|key| {
                    let exists = item_fields.iter().any(|field| field.wire == *key);
                    ensure!(exists, "the list key {key:?} is no field of {item}");
                    Ok(())
                })
            }
            (None | Some("atomic" | "granular" | "set"), _) if keys.is_empty() => Ok(()),
            (merge, _) => bail!("the merge type {merge:?} does not go with the keys {keys:?}"),
        }
    }

    fn validate_operation(&self, home: &str, operation: &Operation) -> Result<()> {
        let method = operation.method.as_str();
        ensure!(
            HTTP_METHODS.contains(&method),
            "{method:?} is no HTTP method"
        );
        ensure_identifiers(operation.path_parameters())?;
        operation
            .query
            .keys()
            .try_for_each(|name| ensure_word(name))?;
        let mut types = operation.body.iter().chain([&operation.returns]);
        types.try_for_each(|ty| self.validate_reference(home, ty))
    }

    /// A type must exist, and be compiled whenever the package that mentions it is.
    fn validate_reference(&self, home: &str, ty: &Ty) -> Result<()> {
        let Some(name) = ty.mentioned() else {
            return Ok(());
        };
        self.get(name)?;
        let gate_of = |package| self.packages.get(package).and_then(|package| package.gate);
        match gate_of(name.package.as_str()) {
            Some(gate) if Some(gate) != gate_of(home) => {
                bail!("{name} needs the feature `{gate}`, which {home} does not")
            }
            _ => Ok(()),
        }
    }
}

fn ensure_word(text: &str) -> Result<()> {
    let is_plain = text
        .chars()
        .all(|c| c.is_ascii_alphanumeric() || "./-_".contains(c));
    ensure!(is_plain, "{text:?} has an unexpected character");
    Ok(())
}

fn ensure_identifiers<T: AsRef<str> + Ord + Debug>(
    names: impl IntoIterator<Item = T>,
) -> Result<()> {
    let names: Vec<T> = names.into_iter().collect();
    if let Some(name) = names
        .iter()
        .find(|name| !naming::is_identifier(name.as_ref()))
    {
        bail!("{name:?} is no Rust identifier");
    }
    ensure_distinct("name", names)
}

fn ensure_distinct<T: Ord + Debug>(what: &str, items: impl IntoIterator<Item = T>) -> Result<()> {
    let mut seen = BTreeSet::new();
    match items.into_iter().find_map(|item| seen.replace(item)) {
        Some(item) => bail!("the {what} {item:?} is used twice"),
        None => Ok(()),
    }
}
