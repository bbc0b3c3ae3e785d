//! The rules that turn upstream's names into Rust's.

const KEYWORDS: &[&str] = &[
    "abstract", "as", "async", "await", "become", "box", "break", "const", "continue", "crate",
    "do", "dyn", "else", "enum", "extern", "false", "final", "fn", "for", "gen", "if", "impl",
    "in", "let", "loop", "macro", "match", "mod", "move", "mut", "override", "priv", "pub", "ref",
    "return", "self", "Self", "static", "struct", "super", "trait", "true", "try", "type",
    "typeof", "unsafe", "unsized", "use", "virtual", "where", "while", "yield",
];

pub fn is_identifier(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_alphabetic())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
        && !KEYWORDS.contains(&name)
}

/// The name of a field or method.
pub fn snake_case(name: &str) -> String {
    let name = words(name).join("_");
    if KEYWORDS.contains(&name.as_str()) {
        name + "_"
    } else {
        name
    }
}

/// The name of an enum's variant, or `None` if the value does not make a readable one.
pub fn variant(value: &str) -> Option<String> {
    let spelled = match value.rsplit_once(['+', '-']) {
        Some((stem, offset)) if offset.parse::<u32>().is_ok() => {
            let sign = if value[stem.len()..].starts_with('+') {
                "plus"
            } else {
                "minus"
            };
            format!("{stem} {sign} {offset}")
        }
        _ => value.to_owned(),
    };
    let readable = spelled
        .chars()
        .all(|c| c.is_ascii_alphanumeric() || " -_".contains(c));
    let name: String = words(&spelled)
        .iter()
        .map(|word| capitalized(word))
        .collect();
    (readable && is_identifier(&name)).then_some(name)
}

/// The wire name that `#[resource]` gives a field that has no `rename`.
pub fn default_wire_name(field: &str) -> String {
    let mut parts = field.split('_');
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |name, part| name + &capitalized(part))
}

/// The stem that `#[resource]` gives the methods of a kind that has no `stem`.
pub fn default_stem(kind: &str) -> String {
    words(kind).join("_")
}

/// How an `apiVersion` is spelled inside operation ids: `RbacAuthorizationV1`.
pub fn id_infix(api_version: &str) -> String {
    let (group, version) = api_version.split_once('/').unwrap_or(("core", api_version));
    let group = group.strip_suffix(".k8s.io").unwrap_or(group);
    group.split('.').chain([version]).map(capitalized).collect()
}

/// The resource name that upstream's client generator derives from a kind.
pub fn plural(kind: &str) -> String {
    let kind = kind.to_ascii_lowercase();
    match kind.strip_suffix('y') {
        Some(stem) if !stem.ends_with(['a', 'e', 'i', 'o', 'u']) => format!("{stem}ies"),
        _ if ["s", "x", "z", "ch", "sh"]
            .iter()
            .any(|end| kind.ends_with(end)) =>
        {
            kind + "es"
        }
        _ => kind + "s",
    }
}

pub fn capitalized(word: &str) -> String {
    let mut chars = word.chars();
    chars
        .next()
        .map(|first| first.to_ascii_uppercase())
        .into_iter()
        .chain(chars)
        .collect()
}

/// Splits a name into lower-case words. An acronym and its plural `s` are one word.
pub fn words(name: &str) -> Vec<String> {
    let mut words = Vec::new();
    for part in name.split(|c: char| !c.is_alphanumeric()) {
        let chars: Vec<char> = part.chars().collect();
        let mut word = String::new();
        for (index, c) in chars.iter().enumerate() {
            if let [.., previous] = chars[..index]
                && starts_word(previous, &chars[index..])
            {
                words.push(std::mem::take(&mut word));
            }
            word.push(c.to_ascii_lowercase());
        }
        words.extend((!word.is_empty()).then_some(word));
    }
    words
}

fn starts_word(previous: char, rest: &[char]) -> bool {
    match rest {
        [first, ..] if !first.is_ascii_uppercase() => false,
        _ if !previous.is_ascii_uppercase() => true,
        // The `v` of IPv4 and the `s` of IPs continue the acronym; the `V3` of APIV3 does not.
        [_, 'v', digit, ..] if digit.is_ascii_digit() => false,
        [_, 's', after @ ..] => after.first().is_some_and(char::is_ascii_lowercase),
        ['V', digit, ..] if digit.is_ascii_digit() => true,
        [_, next, ..] => next.is_ascii_lowercase(),
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fields_keep_acronyms_whole() {
        for (wire, rust) in [
            ("clusterIPs", "cluster_ips"),
            ("podCIDRs", "pod_cidrs"),
            ("hostIPsInUse", "host_ips_in_use"),
            ("nodeIPUsage", "node_ip_usage"),
            ("openAPIV3Schema", "open_api_v3_schema"),
            ("stubPKCS10Request", "stub_pkcs10_request"),
            ("JSONPath", "json_path"),
            ("x-kubernetes-list-type", "x_kubernetes_list_type"),
            ("$ref", "ref_"),
            ("continue", "continue_"),
            ("default", "default"),
        ] {
            assert_eq!(snake_case(wire), rust);
        }
    }

    #[test]
    fn variants_are_upper_camel_case() {
        for (value, rust) in [
            ("TCP", "Tcp"),
            ("ClusterIP", "ClusterIp"),
            ("IPv4", "Ipv4"),
            ("digital signature", "DigitalSignature"),
            ("SIGRTMIN+1", "SigrtminPlus1"),
            ("SIGRTMAX-14", "SigrtmaxMinus14"),
        ] {
            assert_eq!(variant(value).as_deref(), Some(rust));
        }
        for value in ["", "*", "example.com/tls", "4k", "self"] {
            assert_eq!(variant(value), None, "{value}");
        }
    }

    #[test]
    fn defaults_follow_the_macro() {
        assert_eq!(default_wire_name("type_"), "type");
        assert_eq!(default_wire_name("fields_v1"), "fieldsV1");
        assert_eq!(default_stem("CSIDriver"), "csi_driver");
        assert_eq!(default_stem("NodeIPs"), "node_ips");
        assert_eq!(id_infix("v1"), "CoreV1");
        assert_eq!(
            id_infix("rbac.authorization.k8s.io/v1beta1"),
            "RbacAuthorizationV1beta1"
        );
    }

    #[test]
    fn plurals_follow_the_client_generator() {
        let plurals = ["Ingress", "NetworkPolicy", "Gateway", "Pod"].map(plural);
        assert_eq!(
            plurals,
            ["ingresses", "networkpolicies", "gateways", "pods"]
        );
    }
}
