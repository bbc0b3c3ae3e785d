//! Finds what a server would refuse or ignore in `schema = {..}` and in `pattern = ".."`.

use crate::json::Json;

const PLAIN: &str = "description format title default maximum minimum maxLength minLength maxItems minItems multipleOf enum \
    maxProperties minProperties required externalDocs example nullable x-kubernetes-preserve-unknown-fields \
    x-kubernetes-embedded-resource x-kubernetes-int-or-string x-kubernetes-list-map-keys x-kubernetes-list-type \
    x-kubernetes-map-type x-kubernetes-validations";
const TYPES: [&str; 6] = ["array", "boolean", "integer", "number", "object", "string"];

/// `is_branch` holds inside `oneOf`, `anyOf`, `allOf` and `not`, where only values are validated.
pub fn check(schema: &Json, is_branch: bool) -> Result<(), String> {
    if !matches!(schema, Json::Object(_)) {
        return Err("a schema is an object in braces".to_owned());
    }
    let properties = schema.get("properties");
    let has_properties = properties.is_some_and(|fields| !fields.members().is_empty());
    for (keyword, value) in schema.members() {
        // The schema is a merge patch, in which `null` only removes a keyword.
        if *value == Json::Null {
            continue;
        }
        let describes = matches!(
            keyword.as_str(),
            "type" | "description" | "title" | "default" | "nullable" | "additionalProperties"
        );
        let is_unset = *value == Json::Bool(false) || value.text() == Some("");
        if is_branch && !is_unset && (describes || keyword.starts_with("x-kubernetes-")) {
            return Err(format!(
                "a branch of `oneOf`, `anyOf`, `allOf` or `not` may not have `{keyword}`; put that on the field itself"
            ));
        }
        match (keyword.as_str(), value) {
            ("anyOf", _) if value.to_string() == r#"[{"type":"integer"},{"type":"string"}]"# => {}
            ("oneOf" | "anyOf" | "allOf", Json::List(branches)) => {
                branches.iter().try_for_each(|branch| check(branch, true))?
            }
            ("not", _) => check(value, true)?,
            ("properties", Json::Object(fields)) => {
                let mut kept = fields.iter().filter(|(_, field)| *field != Json::Null);
                kept.try_for_each(|(_, field)| check(field, is_branch))?;
            }
            ("additionalProperties", _) if *value != Json::Bool(true) && has_properties => {
                return Err("`properties` and `additionalProperties` exclude each other".to_owned());
            }
            ("additionalProperties" | "exclusiveMinimum" | "exclusiveMaximum", Json::Bool(_))
            | ("uniqueItems", Json::Bool(false)) => {}
            ("items" | "additionalProperties", _) => check(value, is_branch)?,
            ("type", Json::Text(name)) if TYPES.contains(&name.as_str()) => {}
            ("type", _) => {
                return Err(format!(
                    "`type` is one of: {}; for null write `Nullable<T>`",
                    TYPES.join(", ")
                ));
            }
            ("pattern", Json::Text(text)) => pattern(text)?,
            ("exclusiveMinimum" | "exclusiveMaximum", _) => {
                return Err(format!("`{keyword}` is true or false"));
            }
            ("uniqueItems", _) => {
                return Err("a CRD cannot have `uniqueItems`; write `set`".to_owned());
            }
            ("const", _) => {
                return Err("a server ignores `const`; write an `enum` of one value".to_owned());
            }
            _ if PLAIN.split(' ').any(|known| known == keyword) => {}
            _ => {
                return Err(format!(
                    "a CRD cannot have `{keyword}`, or not in this form"
                ));
            }
        }
    }
    Ok(())
}

/// Refuses unbalanced brackets, and the syntax of other regex dialects that Go lacks.
/// The server reports any other mistake.
pub fn pattern(text: &str) -> Result<(), String> {
    let (mut letters, mut class_start, mut depth) = (text.chars(), None, 0_i32);
    while let Some(letter) = letters.next() {
        let rest = letters.as_str();
        let starts = |starts: &[&str]| starts.iter().any(|start| rest.starts_with(start));
        match (letter, class_start) {
            ('\\', _) if starts(&["Q"]) => {
                letters = rest.split_once("\\E").unwrap_or_default().1.chars()
            }
            ('\\', _) if is_back_reference(rest) => {
                return Err(
                    "a server's patterns have no back-references; write a `rule`".to_owned(),
                );
            }
            ('\\', _) => drop(letters.next()),
            ('[', Some(_)) if starts(&[":"]) && rest.contains(":]") => {
                letters = rest.split_once(":]").unwrap_or_default().1.chars()
            }
            ('[', None) => class_start = Some(rest.strip_prefix('^').unwrap_or(rest).len()),
            // A bracket that comes first in a class stands for itself.
            (']', Some(start)) if rest.len() + 1 < start => class_start = None,
            ('(', None) if starts(&["?=", "?!", "?<=", "?<!"]) => {
                return Err(
                    "a server's patterns have no look-ahead or look-behind; write a `rule`"
                        .to_owned(),
                );
            }
            ('(', None) => depth += 1,
            (')', None) => depth -= 1,
            _ => {}
        }
        if depth < 0 {
            break;
        }
    }
    if depth != 0 || class_start.is_some() {
        return Err("the pattern's brackets do not match".to_owned());
    }
    Ok(())
}

/// `escape` is the text after a backslash. One digit is a back-reference; more are an octal code.
fn is_back_reference(escape: &str) -> bool {
    matches!(escape.as_bytes(), [b'1'..=b'9', rest @ ..] if !matches!(rest, [b'0'..=b'7', ..]))
}

#[cfg(test)]
mod tests {
    use super::pattern;

    #[test]
    fn only_what_go_refuses_is_refused() {
        for good in [
            r"^[a-z]([-a-z]*)?$",
            r"\(?=",
            r"[(?=]",
            r"[]()]",
            r"[^](]",
            r"[[:alpha:](]",
            r"\Q(?=\E",
            r"\123",
            r"(?i)(?P<a>b)",
            r"\\1",
        ] {
            assert_eq!(pattern(good), Ok(()), "{good}");
        }
        for bad in [
            r"^(?!kube-)",
            r"(?<=a)b",
            r"(a)\1",
            r"(a",
            r")(",
            r"[a",
            r"[]",
        ] {
            assert!(pattern(bad).is_err(), "{bad}");
        }
    }
}
