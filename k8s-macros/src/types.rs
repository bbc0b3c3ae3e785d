//! What a macro can tell about a type from its spelling alone.

use syn::{GenericArgument, PathArguments, PathSegment, Type};

/// Sees through the invisible groups that `macro_rules!` leaves around a type.
pub fn ungrouped(ty: &Type) -> &Type {
    match ty {
        Type::Group(group) => ungrouped(&group.elem),
        Type::Paren(paren) => ungrouped(&paren.elem),
        other => other,
    }
}

fn last_segment(ty: &Type) -> Option<&PathSegment> {
    match ungrouped(ty) {
        Type::Path(path) => path.path.segments.last(),
        _ => None,
    }
}

/// The last name in a type's path, or nothing for a type that is not a path.
pub fn name(ty: &Type) -> String {
    last_segment(ty)
        .map(|segment| segment.ident.to_string())
        .unwrap_or_default()
}

/// The `T` of `Wrapper<T>`.
pub fn inside<'a>(ty: &'a Type, wrapper: &str) -> Option<&'a Type> {
    let segment = last_segment(ty).filter(|segment| segment.ident == wrapper)?;
    let PathArguments::AngleBracketed(arguments) = &segment.arguments else {
        return None;
    };
    match arguments.args.first()? {
        GenericArgument::Type(inner) => Some(inner),
        _ => None,
    }
}

/// The type behind any number of `&`.
pub fn referent(ty: &Type) -> &Type {
    match ungrouped(ty) {
        Type::Reference(reference) => referent(&reference.elem),
        other => other,
    }
}

/// The item type of a vector, slice or array.
pub fn item(ty: &Type) -> Option<&Type> {
    match referent(ty) {
        Type::Slice(slice) => Some(&slice.elem),
        Type::Array(array) => Some(&array.elem),
        other => inside(other, "Vec"),
    }
}

pub fn is_bytes(ty: &Type) -> bool {
    name(referent(ty)) == "Bytes" || item(ty).is_some_and(|item| name(item) == "u8")
}
