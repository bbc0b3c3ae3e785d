//! Checks a view, as far as its own text tells. The compiler compares it with its original.

use super::arguments::refuse;
use crate::mistakes::Mistakes;
use crate::resource::parse::Item;
use crate::resource::parse::field::Field;
use crate::resource::parse::member::VIEW_FIELD_ARGUMENTS;
use syn::{Data, Fields};

pub fn check(item: &mut Item, data: &Data, mistakes: &mut Mistakes) -> Option<Vec<Field>> {
    item.take_derives(mistakes);
    let (name, arguments) = (&item.name, &item.arguments);
    let why = "is not for a view, which takes all that from its original; remove it";
    let is_misplaced = |name: &str| !matches!(name, "view" | "crate");
    refuse(arguments, is_misplaced, why, mistakes);
    mistakes.refuse(arguments.facets.given.first(), format!("validation {why}"));

    let declared = match data {
        Data::Struct(data) if matches!(data.fields, Fields::Named(_)) => &data.fields,
        _ => {
            let advice = "a view is a struct with named fields; where the original has an enum, use that enum";
            mistakes.add(name, advice);
            return None;
        }
    };
    let owner = name.to_string();
    let fields = Field::parse_accepting(VIEW_FIELD_ARGUMENTS, &owner, declared, mistakes);
    for field in &fields {
        let without = &field.member.without;
        if !field.holds_object_metadata() {
            let advice = "`without` goes on `metadata: ObjectMeta`; for another field, declare a view of its type";
            mistakes.refuse(without.first(), advice);
            continue;
        }
        for name in without {
            if name != "annotations" && name != "labels" {
                let advice = "write `annotations` or `labels`; a view never has `managedFields`, and caches and controllers need the rest";
                mistakes.add(name, advice);
            }
        }
    }
    Some(fields)
}
