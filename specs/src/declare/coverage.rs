//! Lists the items that must have a description.

use super::standard::Shorthands;
use crate::docs::Docs;
use crate::model::{Model, Shape, TypeName};

/// Every stable item by name, with its text. Lists and standard operations are left out, since theirs follow from their kind.
pub fn stable_texts<'a>(model: &Model, docs: &'a Docs) -> Vec<(String, Option<&'a str>)> {
    let mut texts = Vec::new();
    for (home, package) in model.packages.iter().filter(|(_, it)| it.gate.is_none()) {
        for (name, ty) in &package.types {
            if matches!(ty.shape, Shape::List(_)) {
                continue;
            }
            let name = TypeName::new(home, name);
            texts.push((name.to_string(), docs.of_type(model, &name)));
            for member in ty.member_names() {
                let text = docs.of_member(model, &name, member);
                texts.push((format!("{name}.{member}"), text));
            }
        }
        let shorthands = Shorthands::find(home, package);
        for (id, operation) in &package.operations {
            if !shorthands.covers(id) {
                let name = format!("{home}.{}", operation.name);
                texts.push((name, docs.of_operation(operation)));
            }
        }
    }
    texts
}
