//! Chooses the Rust types of numbers and strings.

use serde_json::{Value, json};

use super::facets::{Facets, INT_OR_STRING, PRESERVE};
use super::text::Argument;
use super::types::Type;

/// The pattern that controller-gen gives a quantity.
pub const QUANTITY: &str = r"^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$";

pub fn string(facets: &mut Facets, in_status: bool) -> Type {
    // These types write their own spelling, which a pattern or a length could refuse. `Time` also hides the
    // zone and fractions of a second, so it is only for what controllers write.
    let is_free = ["pattern", "minLength", "maxLength"]
        .iter()
        .all(|keyword| !facets.rest.contains_key(*keyword));
    if is_free && in_status && facets.is("format", "date-time") {
        facets.take("format");
        return Type::value("Time");
    }
    if is_free && facets.is("format", "byte") {
        facets.copy(&["format"]);
        return Type::value("ByteString");
    }
    facets.copy(&["minLength", "maxLength", "pattern", "format"]);
    Type::Plain("String")
}

/// Writes a default as a Rust literal where one fits.
pub fn plain_default(argument: &mut Argument, ty: &Type, is_enum: bool) {
    let Argument::Json("default_json", value) = &*argument else {
        return;
    };
    let is_literal = match (value, ty) {
        (Value::String(_), _) => is_enum || *ty == Type::Plain("String"),
        (Value::Bool(_), Type::Plain("bool")) => true,
        (_, Type::Plain("i32" | "i64")) => {
            value.as_i64().is_some_and(|it| i32::try_from(it).is_ok())
        }
        _ => false,
    };
    if is_literal {
        *argument = Argument::scalar("default", value);
    }
}

/// Whether no keyword shows that the schema is meant for more than 32 bits.
pub fn is_narrow(schema: &serde_json::Map<String, Value>) -> bool {
    let wide = |number: &Value| {
        number
            .as_f64()
            .is_some_and(|number| number > i32::MAX.into() || number < i32::MIN.into())
    };
    !["minimum", "maximum"]
        .iter()
        .filter_map(|bound| schema.get(*bound))
        .any(wide)
}

pub fn integer(facets: &mut Facets) -> Type {
    // Generators also write `int32` for Go's `uint32`, and a server does not enforce the format.
    let is_bounded = (["minimum", "maximum"].iter()).all(|bound| facets.rest.contains_key(*bound));
    let is_32_bits = facets.is("format", "int32") && is_bounded && is_narrow(&facets.rest);
    if is_32_bits || facets.is("format", "int64") {
        facets.take("format");
    }
    facets.bounds(true);
    facets.copy(&["format"]);
    Type::Plain(if is_32_bits { "i32" } else { "i64" })
}

pub fn int_or_string(facets: &mut Facets) -> Type {
    if facets.is("pattern", QUANTITY) && !facets.rest.contains_key("enum") {
        return Type::value("Quantity");
    }
    if is_narrow(&facets.rest) {
        return Type::value("IntOrString");
    }
    facets.rest.entry(PRESERVE).or_insert(Value::Null);
    facets.rest.insert(INT_OR_STRING.to_owned(), json!(true));
    Type::json()
}
