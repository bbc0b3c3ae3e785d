//! The names that Rust identifiers have on the wire and in generated items.

use k8s_rules::names::{capitalised, default_wire_name};
use syn::Ident;
use syn::ext::IdentExt;

/// An identifier without the `r#` or trailing `_` that keeps it from being a keyword.
pub fn bare(ident: &Ident) -> String {
    let mut name = ident.unraw().to_string();
    if name.len() > 1 && name.ends_with('_') {
        name.pop();
    }
    name
}

/// The wire name of a field or parameter that has no `rename`.
pub fn wire(ident: &Ident) -> String {
    default_wire_name(&bare(ident))
}

pub fn upper_camel(ident: &Ident) -> String {
    let name = capitalised(&wire(ident));
    // `_2fa` loses the underscore that made it an identifier.
    if name.starts_with(char::is_alphabetic) {
        name
    } else {
        format!("_{name}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wire_names_drop_keyword_escapes() {
        for (field, expected) in [
            ("type_", "type"),
            ("r#type", "type"),
            ("host_path", "hostPath"),
        ] {
            assert_eq!(wire(&syn::parse_str(field).unwrap()), expected);
        }
    }

    #[test]
    fn type_names_are_always_identifiers() {
        for (function, expected) in [("back_up", "BackUp"), ("r#type", "Type"), ("_2fa", "_2fa")] {
            assert_eq!(upper_camel(&syn::parse_str(function).unwrap()), expected);
        }
    }
}
