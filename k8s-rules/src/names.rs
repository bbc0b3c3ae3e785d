//! Conversions between Rust names and the names that Kubernetes uses.

/// The wire name of a field or parameter that has no `rename`: `host_path` gives `hostPath`.
pub fn default_wire_name(name: &str) -> String {
    let mut words = name.split('_');
    let first = words.next().unwrap_or_default().to_owned();
    words.fold(first, |joined, word| joined + &capitalised(word))
}

/// The word with its first letter in upper case.
pub fn capitalised(word: &str) -> String {
    let mut letters = word.chars();
    letters.next().map_or_else(String::new, |first| {
        first.to_uppercase().chain(letters).collect()
    })
}

/// Snake case in which a run of capitals is one word: `CSIDriver` gives `csi_driver`.
pub fn snake_case(name: &str) -> String {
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

/// The group, which is empty for the core group, and the version of an `apiVersion`.
pub fn split_api_version(api_version: &str) -> (&str, &str) {
    api_version.split_once('/').unwrap_or(("", api_version))
}

/// How an `apiVersion` is spelled inside an operation id, such as `RbacAuthorizationV1`.
pub fn operation_infix(api_version: &str) -> String {
    let (group, version) = api_version.split_once('/').unwrap_or(("core", api_version));
    let group = group.strip_suffix(".k8s.io").unwrap_or(group);
    let words = group.split(['.', '-']).chain([version]);
    words.map(capitalised).collect()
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

/// Whether `text` is an ASCII letter followed by letters, digits and underscores.
pub fn is_word(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_alphabetic())
        && text.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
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
            ("Foo_Bar", "foo__bar"),
            ("ÜberGröße", "über_größe"),
            ("NodeIPs", "node_ips"),
            ("IPv6Pool", "ipv6_pool"),
            ("IPUsage", "ip_usage"),
            ("APIV3Route", "api_v3_route"),
        ] {
            assert_eq!(snake_case(kind), expected);
        }
    }

    #[test]
    fn operation_ids_follow_upstream() {
        assert_eq!(operation_infix("v1"), "CoreV1");
        assert_eq!(operation_infix("cluster.x-k8s.io/v1"), "ClusterXK8sIoV1");
        assert_eq!(
            operation_infix("rbac.authorization.k8s.io/v1beta1"),
            "RbacAuthorizationV1beta1"
        );
    }

    #[test]
    fn wire_names_are_camel_case() {
        assert_eq!(default_wire_name("type_"), "type");
        assert_eq!(default_wire_name("fields_v1"), "fieldsV1");
    }
}
