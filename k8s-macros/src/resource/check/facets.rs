//! Checks that facets fit each other and the type that they are on, as far as its spelling tells.

use super::raw_schema;
use crate::json::Json;
use crate::mistakes::Mistakes;
use crate::resource::parse::facets::Facets;
use crate::types;
use quote::ToTokens;
use syn::{Expr, Type};

pub const NOT_A_LIST: &str = "this describes a list, and the type is not a `Vec`; remove it";
pub const PARTIAL_ON_FIELD: &str = "`partial` goes on a field, and holds for all that is in it";
const BAD_DEFAULT: &str = "the default is outside the bounds, so a server would refuse it";

/// `place` is the name that messages give the field or type.
pub fn check(facets: &Facets, place: &str, ty: &Type, mistakes: &mut Mistakes) {
    let (content, overlay) = (types::unwrapped(ty), &facets.overlay);
    let number = |keyword| overlay.get(keyword)?.number();
    // Reports each of the named facets that is present.
    let mut refuse = |names: &[&str], why: &str| {
        for name in names {
            mistakes.refuse(facets.get(name), format_args!("`{place}`: {why}"));
        }
    };
    if !types::is_list(content) {
        refuse(&["list_keys", "set", "items"], NOT_A_LIST);
    }
    if !types::is_map(content) {
        let why = "this describes a map, and the type is not one; remove it";
        refuse(&["values"], why);
    }
    let (lower, upper) = (&["min", "exclusive_min"][..], &["max", "exclusive_max"][..]);
    for (rivals, why) in [
        (
            &["list_keys", "set", "atomic", "granular"][..],
            "it merges in one way; keep one of `list_keys`, `set`, `atomic` and `granular`",
        ),
        (lower, "keep one of `min` and `exclusive_min`"),
        (upper, "keep one of `max` and `exclusive_max`"),
    ] {
        if let Some(second) = rivals.iter().filter(|name| facets.has(name)).nth(1) {
            refuse(&[second], why);
        }
    }
    for (least, most, names) in [
        ("minimum", "maximum", upper),
        ("minLength", "maxLength", &["max_length"]),
        ("minItems", "maxItems", &["max_items"]),
        ("minProperties", "maxProperties", &["max_properties"]),
    ] {
        if number(least).is_some_and(|least| number(most).is_some_and(|most| least > most)) {
            let why = "the upper bound is below the lower one, so no value fits";
            refuse(names, why);
        }
    }
    for (keyword, names) in [("minimum", lower), ("maximum", upper)] {
        if let Some((bound, range)) = number(keyword).zip(types::integer_range(content))
            && !range.contains(&bound)
        {
            let ty = types::name(content);
            let why = format!("this bound is outside what `{ty}` can hold");
            refuse(names, &why);
        }
    }
    if number("multipleOf").is_some_and(|factor| factor <= 0.0) {
        refuse(&["multiple_of"], "write a number above 0");
    }
    let pattern = overlay.get("pattern").and_then(Json::text);
    if let Some(Err(why)) = pattern.map(raw_schema::pattern) {
        refuse(&["pattern"], &why);
    }
    let patch = overlay.get("$patch");
    if let Some(Err(why)) = patch.map(|patch| raw_schema::check(patch, false)) {
        refuse(&["schema"], &why);
    }
    let default = overlay.get("default");
    if default.is_some_and(|default| !is_in_bounds(default, facets)) {
        refuse(&["default_json"], BAD_DEFAULT);
    }
    if let Some(inner) = &facets.inner {
        mistakes.refuse(inner.get("partial"), PARTIAL_ON_FIELD);
    }
    if let Some((inner, element)) = facets.inner.as_ref().zip(types::element(content)) {
        check(inner, place, element, mistakes);
    }
}

/// Checks the expression in `default = ..`. Only a literal can be compared with the bounds.
pub fn check_default(facets: &Facets, default: &Expr, place: &str, mistakes: &mut Mistakes) {
    if syn::parse2(default.to_token_stream()).is_ok_and(|value| !is_in_bounds(&value, facets)) {
        mistakes.add(default, format!("`{place}`: {BAD_DEFAULT}"));
    }
    let why = format!("`{place}`: keep one of `default` and `default_json`");
    mistakes.refuse(facets.get("default_json"), why);
}

fn is_in_bounds(value: &Json, facets: &Facets) -> bool {
    let (size, least, most) = match value {
        Json::Text(text) => (Some(text.chars().count() as f64), "minLength", "maxLength"),
        Json::List(items) => (Some(items.len() as f64), "minItems", "maxItems"),
        other => (other.number(), "minimum", "maximum"),
    };
    let is_beyond = |keyword: &str, exclusive: &str, sign: f64| {
        let bound = facets.overlay.get(keyword).and_then(Json::number);
        bound.zip(size).is_some_and(|(bound, size)| {
            size * sign > bound * sign
                || (size == bound && value.number().is_some() && facets.has(exclusive))
        })
    };
    !is_beyond(least, "exclusive_min", -1.0) && !is_beyond(most, "exclusive_max", 1.0)
}
