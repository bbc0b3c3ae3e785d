//! The rules that turn upstream's names into Rust's.

use k8s_rules::names::{self, capitalised};

const KEYWORDS: &[&str] = &[
    "abstract", "as", "async", "await", "become", "box", "break", "const", "continue", "crate",
    "do", "dyn", "else", "enum", "extern", "false", "final", "fn", "for", "gen", "if", "impl",
    "in", "let", "loop", "macro", "match", "mod", "move", "mut", "override", "priv", "pub", "ref",
    "return", "self", "Self", "static", "struct", "super", "trait", "true", "try", "type",
    "typeof", "unsafe", "unsized", "use", "virtual", "where", "while", "yield",
];

pub fn is_identifier(name: &str) -> bool {
    names::is_word(name) && !KEYWORDS.contains(&name)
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
    let name = String::from_iter(words(&spelled).iter().map(|word| capitalised(word)));
    (readable && is_identifier(&name)).then_some(name)
}

/// The resource name that upstream's client generator derives from a kind.
pub fn plural(kind: &str) -> String {
    let kind = kind.to_ascii_lowercase();
    let is_sibilant =
        kind.ends_with(['s', 'x', 'z']) || kind.ends_with("ch") || kind.ends_with("sh");
    match kind.strip_suffix('y') {
        Some(stem) if !stem.ends_with(['a', 'e', 'i', 'o', 'u']) => format!("{stem}ies"),
        _ if is_sibilant => kind + "es",
        _ => kind + "s",
    }
}

/// Splits any text into lower-case words. An acronym and its plural `s` are one word.
pub fn words(text: &str) -> Vec<String> {
    let snake = names::snake_case(text);
    let words = snake.split(|c: char| !c.is_alphanumeric());
    words
        .filter(|word| !word.is_empty())
        .map(str::to_owned)
        .collect()
}

/// Whether `text` fits a pattern in which `*` stands for any text.
pub fn matches(pattern: &str, text: &str) -> bool {
    let Some((prefix, pattern)) = pattern.split_once('*') else {
        return pattern == text;
    };
    text.strip_prefix(prefix).is_some_and(|text| {
        (0..=text.len())
            .filter_map(|start| text.get(start..))
            .any(|tail| matches(pattern, tail))
    })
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
    fn plurals_follow_the_client_generator() {
        let plurals = ["Ingress", "NetworkPolicy", "Gateway", "Pod"].map(plural);
        assert_eq!(
            plurals,
            ["ingresses", "networkpolicies", "gateways", "pods"]
        );
    }
}
