//! Our own descriptions of the model's items, as committed in `specs/docs`. `docs/model.md` has the format.

mod read;

use std::collections::BTreeMap;
use std::iter::successors;

use anyhow::{Result, ensure};

use crate::model::{Field, Gate, META, Model, Operation, Shape, Type, TypeName, split_package};
use crate::naming;

/// The entry in meta/v1 that every kind falls back on. It is no type.
const ANY_KIND: &str = "Kind";
/// Ends the search where entries are `like` each other.
const LONGEST_CHAIN: usize = 16;
/// Starts the last sentence of a text, if that says what a server fills in.
pub const DEFAULTS_TO: &str = " Defaults to ";

#[derive(Default)]
pub struct Docs {
    types: BTreeMap<TypeName, Entry>,
    /// Patterns of method names, with their texts.
    operations: Vec<(String, String)>,
}

#[derive(Default)]
struct Entry {
    /// The entry that has the texts which this one lacks.
    like: Option<TypeName>,
    text: Option<String>,
    /// By the Rust name of a field or variant.
    members: BTreeMap<String, String>,
}

impl Docs {
    pub fn of_type(&self, model: &Model, name: &TypeName) -> Option<&str> {
        let (stable, _) = stable_counterpart(model, name)?;
        self.chain(&stable).find_map(|entry| entry.text.as_deref())
    }

    /// The text of a field or a variant.
    pub fn of_member(&self, model: &Model, owner: &TypeName, member: &str) -> Option<&str> {
        let (stable, stable_type) = stable_counterpart(model, owner)?;
        let type_in = |ty: &Type, home: &str| {
            let is_it = |field: &&Field| field.name == member;
            Some(ty.fields().iter().find(is_it)?.ty.text(home))
        };
        if type_in(model.get(owner).ok()?, &owner.package) != type_in(stable_type, &stable.package)
        {
            return None;
        }
        let is_kind = matches!(&stable_type.shape, Shape::Struct(it) if it.api_version.is_some());
        let any_kind = self.types.get(&TypeName::new(META, ANY_KIND));
        let mut entries = self.chain(&stable).chain(any_kind.filter(|_| is_kind));
        let text = entries.find_map(|entry| entry.members.get(member))?;
        // Versions that no server has any more had defaults of their own.
        match model.packages.get(&owner.package)?.gate {
            Some(Gate::Unserved) => text.split(DEFAULTS_TO).next(),
            _ => Some(text),
        }
    }

    pub fn of_operation(&self, operation: &Operation) -> Option<&str> {
        let mut entries = self.operations.iter();
        let found = entries.find(|(pattern, _)| naming::matches(pattern, &operation.name));
        found.map(|(_, text)| text.as_str())
    }

    /// Fails if an entry names something that the model lacks.
    pub fn check_names(&self, model: &Model) -> Result<()> {
        for (name, entry) in &self.types {
            if *name == TypeName::new(META, ANY_KIND) {
                continue;
            }
            let members = model.get(name)?.member_names();
            for member in entry.members.keys() {
                ensure!(members.contains(&&**member), "{name} has no `{member}`");
            }
            if let Some(like) = &entry.like {
                ensure!(
                    self.types.contains_key(like),
                    "{name} is like {like}, which has no entry"
                );
            }
        }
        Ok(())
    }

    fn chain(&self, name: &TypeName) -> impl Iterator<Item = &Entry> + use<'_> {
        let entries = successors(self.types.get(name), |entry| {
            self.types.get(entry.like.as_ref()?)
        });
        entries.take(LONGEST_CHAIN)
    }
}

/// The stable type whose texts a type uses, which for a stable type is itself.
fn stable_counterpart<'a>(model: &'a Model, name: &TypeName) -> Option<(TypeName, &'a Type)> {
    let (group, _) = split_package(&name.package);
    let stable = || (model.packages.iter()).filter(|(_, package)| package.gate.is_none());
    let is_in_group = |package: &str| split_package(package).0 == group;
    // The kinds of `extensions` have moved to other groups.
    let has_moved = !stable().any(|(package, _)| is_in_group(package));
    stable()
        .filter(|(package, _)| has_moved || is_in_group(package))
        .filter_map(|(package, content)| Some((package, content.types.get(&name.name)?)))
        .min_by_key(|(package, _)| !name.package.starts_with(*package))
        .map(|(package, ty)| (TypeName::new(package, &name.name), ty))
}
