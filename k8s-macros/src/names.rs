//! Conversions between Rust names and the names that Kubernetes uses.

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
    let name = bare(ident);
    let mut words = name.split('_');
    let first = words.next().unwrap_or_default().to_owned();
    words.fold(first, |joined, word| joined + &capitalised(word))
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

pub fn capitalised(word: &str) -> String {
    let mut letters = word.chars();
    letters.next().map_or_else(String::new, |first| {
        first.to_uppercase().chain(letters).collect()
    })
}

/// Snake case in which a run of capitals is one word: `CSIDriver` gives `csi_driver`.
pub fn snake(name: &str) -> String {
    let letters: Vec<char> = name.chars().collect();
    let mut snake = String::new();
    for (index, letter) in letters.iter().enumerate() {
        if letter.is_uppercase()
            && index > 0
            && (!letters[index - 1].is_uppercase() || leaves_acronym(&letters[index..]))
        {
            snake.push('_');
        }
        snake.extend(letter.to_lowercase());
    }
    snake
}

/// The `v` of IPv4 and the `s` of IPs continue an acronym; the `V3` of APIV3 does not.
fn leaves_acronym(rest: &[char]) -> bool {
    match rest {
        [_, 'v', digit, ..] if digit.is_ascii_digit() => false,
        [_, 's', after @ ..] => after.first().is_some_and(|next| next.is_lowercase()),
        ['V', digit, ..] if digit.is_ascii_digit() => true,
        [_, next, ..] => next.is_lowercase(),
        _ => false,
    }
}

/// The group and version as they stand inside an operation id, such as `RbacAuthorizationV1`.
pub fn operation_infix(group: &str, version: &str) -> String {
    let group = group.strip_suffix(".k8s.io").unwrap_or(group);
    let group = if group.is_empty() { "core" } else { group };
    group
        .split(['.', '-'])
        .chain([version])
        .map(capitalised)
        .collect()
}

/// Whether `text` is a lower-case DNS label, as versions, plurals and subresources must be.
pub fn is_dns_label(text: &str) -> bool {
    let allowed =
        |letter: char| letter.is_ascii_lowercase() || letter.is_ascii_digit() || letter == '-';
    (1..=63).contains(&text.len())
        && text.chars().all(allowed)
        && !text.starts_with('-')
        && !text.ends_with('-')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn acronyms_are_one_word() {
        for (kind, expected) in [
            ("CSIDriver", "csi_driver"),
            ("ServiceCIDR", "service_cidr"),
            ("S3Bucket", "s3_bucket"),
            ("Pod", "pod"),
            ("NodeIPs", "node_ips"),
            ("IPv6Pool", "ipv6_pool"),
            ("IPUsage", "ip_usage"),
            ("APIV3Route", "api_v3_route"),
        ] {
            assert_eq!(snake(kind), expected);
        }
    }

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

    #[test]
    fn operation_ids_follow_upstream() {
        assert_eq!(operation_infix("", "v1"), "CoreV1");
        assert_eq!(
            operation_infix("rbac.authorization.k8s.io", "v1beta1"),
            "RbacAuthorizationV1beta1"
        );
    }
}
