//! Parses a named field of a struct or of a variant.

use super::case::Case;
use super::member::{FIELD_ARGUMENTS, Member};
use crate::mistakes::Mistakes;
use crate::{names, types};
use syn::ext::IdentExt;
use syn::{Attribute, Ident, Type, Visibility};

pub struct Field {
    pub attributes: Vec<Attribute>,
    pub visibility: Visibility,
    pub name: Ident,
    pub ty: Type,
    pub wire_name: String,
    pub member: Member,
    /// Such as `DatabaseSpec.replicas`, for messages.
    pub place: String,
}

impl Field {
    pub fn parse_all(
        owner: &str,
        declared: &syn::Fields,
        case: Option<&Case>,
        mistakes: &mut Mistakes,
    ) -> Vec<Self> {
        let mut fields = Self::parse_accepting(FIELD_ARGUMENTS, owner, declared, mistakes);
        if let Some(case) = case {
            for field in &mut fields {
                field.wire_name =
                    (field.member).wire_name(case.of_field(&field.name.unraw().to_string()));
            }
        }
        fields
    }

    /// Accepts the arguments of `#[k8s(..)]` that are `known`.
    pub fn parse_accepting(
        known: &[&str],
        owner: &str,
        declared: &syn::Fields,
        mistakes: &mut Mistakes,
    ) -> Vec<Self> {
        let parse = |mut field: syn::Field| {
            let name = field.ident?;
            let member = Member::take(&mut field.attrs, known, mistakes);
            Some(Self {
                attributes: field.attrs,
                visibility: field.vis,
                ty: field.ty,
                wire_name: member.wire_name(names::wire(&name)),
                member,
                place: format!("{owner}.{name}"),
                name,
            })
        };
        declared.iter().cloned().filter_map(parse).collect()
    }

    /// The `T` of an `Option<T>` field.
    pub fn optional(&self) -> Option<&Type> {
        types::inside(&self.ty, "Option")
    }

    pub fn content(&self) -> &Type {
        self.optional().unwrap_or(&self.ty)
    }

    pub fn is_metadata(&self) -> bool {
        self.wire_name == "metadata"
            && matches!(types::name(&self.ty).as_str(), "ObjectMeta" | "ListMeta")
    }

    /// In a view, this is read without `managedFields`. It may be in an `Option` or a `Box`.
    pub fn holds_object_metadata(&self) -> bool {
        let content = types::inside(self.content(), "Box").unwrap_or(self.content());
        self.wire_name == "metadata" && types::name(content) == "ObjectMeta"
    }

    pub fn is_flattened(&self) -> bool {
        self.member.flatten.is_some()
    }

    /// Whether the value is encoded by serde impls of its own.
    pub fn is_foreign(&self) -> bool {
        self.member.serde.is_some()
    }
}

/// The field `metadata: ObjectMeta`.
pub fn object_metadata(fields: &[Field]) -> Option<&Field> {
    let is_wanted = |field: &&Field| field.is_metadata() && types::name(&field.ty) == "ObjectMeta";
    fields.iter().find(is_wanted)
}

/// Whether the fields have protobuf numbers, as only those of the built-in types do.
pub fn is_numbered(fields: &[Field]) -> bool {
    fields.iter().any(|field| field.member.tag.is_some())
}
