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

pub fn is_map(ty: &Type) -> bool {
    matches!(name(ty).as_str(), "Map" | "BTreeMap" | "HashMap")
}

pub fn is_list(ty: &Type) -> bool {
    inside(ty, "Vec").or(inside(ty, "BTreeSet")).is_some()
}

/// The type of a list's items or of a map's values, if it is spelled out.
pub fn element(ty: &Type) -> Option<&Type> {
    match (name(ty).as_str(), &arguments(ty)[..]) {
        ("Map" | "BTreeSet", [value]) | ("BTreeMap" | "HashMap", [_, value]) => Some(value),
        _ => inside(ty, "Vec"),
    }
}

fn arguments(ty: &Type) -> Vec<&Type> {
    let Some(PathArguments::AngleBracketed(given)) =
        last_segment(ty).map(|segment| &segment.arguments)
    else {
        return Vec::new();
    };
    given
        .args
        .iter()
        .filter_map(|argument| match argument {
            GenericArgument::Type(ty) => Some(ty),
            _ => None,
        })
        .collect()
}

/// The type inside any `Option` and `Nullable`.
pub fn unwrapped(ty: &Type) -> &Type {
    inside(ty, "Option")
        .or(inside(ty, "Nullable"))
        .map_or(ty, unwrapped)
}

/// The type inside all the containers that are spelled out.
pub fn innermost(ty: &Type) -> &Type {
    let ty = unwrapped(ty);
    element(ty).or(inside(ty, "Box")).map_or(ty, innermost)
}

/// Whether `ty` is `owner`, or a container of it.
pub fn holds(ty: &Type, owner: &syn::Ident) -> bool {
    matches!(ungrouped(ty), Type::Path(path) if path.path.is_ident(owner) || path.path.is_ident("Self"))
        || arguments(ty).into_iter().any(|inner| holds(inner, owner))
}

pub fn integer_range(ty: &Type) -> Option<std::ops::RangeInclusive<f64>> {
    let name = name(ty).replace("size", "64");
    let span = 2_f64.powi(name.get(1..)?.parse().ok()?);
    match name.get(..1)? {
        "u" => Some(0.0..=span - 1.0),
        "i" => Some(-span / 2.0..=span / 2.0 - 1.0),
        _ => None,
    }
}
