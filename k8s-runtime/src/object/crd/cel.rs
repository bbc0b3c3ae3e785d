//! Field names in CEL, the language of validation rules.

const RESERVED: &str = "true false null in as break const continue else for function if import let loop package namespace return var void while";

/// The identifier by which a rule refers to the field `name`, if it has one.
#[inline]
pub fn field_name(name: &str) -> Option<String> {
    if RESERVED.split(' ').any(|word| word == name) {
        return Some(format!("__{name}__"));
    }
    let escaped = name
        .replace("__", "__underscores__")
        .replace('.', "__dot__")
        .replace('-', "__dash__")
        .replace('/', "__slash__");
    let starts_well = escaped.starts_with(|first: char| !first.is_ascii_digit());
    (starts_well && escaped.chars().all(is_word)).then_some(escaped)
}

/// Whether a rule takes the value of a field of this name, and does not only ask whether it is there.
#[inline]
pub fn reads(rule: &str, name: &str) -> bool {
    rule.match_indices(name).any(|(start, _)| {
        let (before, after) = (&rule[..start], &rule[start + name.len()..]);
        let call = before.trim_end_matches(|letter| is_word(letter) || letter == '.');
        let is_only_tested = call.ends_with("has(") && after.starts_with(')');
        before.ends_with(['.', '?']) && !after.starts_with(is_word) && !is_only_tested
    })
}

#[inline]
fn is_word(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || letter == '_'
}
