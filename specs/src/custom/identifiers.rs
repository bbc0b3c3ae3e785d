//! Makes Rust identifiers of any text.

use std::collections::BTreeSet;

use anyhow::{Result, ensure};
use k8s_rules::names::{capitalised, default_wire_name, is_dns_label};

use crate::naming;

const SYMBOLS: &[(char, &str)] = &[
    ('!', "not"),
    ('=', "equal"),
    ('<', "less"),
    ('>', "greater"),
    ('~', "tilde"),
    ('*', "any"),
    ('+', "plus"),
    ('-', "minus"),
    ('/', "slash"),
    ('.', "dot"),
    ('_', "underscore"),
    (' ', "space"),
    ('%', "percent"),
    ('&', "and"),
    ('|', "or"),
    (',', "comma"),
    (':', "colon"),
];

/// Lower-case ASCII words, of which the first starts with a letter.
fn words(text: &str) -> Vec<String> {
    let code = |c: char| format!(" u{:x} ", u32::from(c));
    let has_letters = text.chars().any(char::is_alphanumeric);
    let spell = |c: char| match SYMBOLS.iter().find(|symbol| symbol.0 == c) {
        Some((_, name)) if !has_letters => format!(" {name} "),
        _ if c.is_ascii_alphanumeric() || (has_letters && !c.is_alphanumeric()) => c.to_string(),
        _ => unaccented(c).map_or_else(|| code(c), str::to_owned),
    };
    let mut words = naming::words(&text.chars().map(spell).collect::<String>());
    match words.first_mut() {
        Some(first) if first.starts_with(|c: char| c.is_ascii_digit()) => first.insert(0, 'n'),
        Some(_) => {}
        None => words.push("empty".to_owned()),
    }
    words
}

fn unaccented(letter: char) -> Option<&'static str> {
    let groups = [
        ("àáâãäå", "a"),
        ("ç", "c"),
        ("èéêë", "e"),
        ("ìíîï", "i"),
        ("ñ", "n"),
        ("òóôõöø", "o"),
        ("ùúûü", "u"),
        ("ß", "ss"),
    ];
    let lower = letter.to_lowercase().next()?;
    groups
        .iter()
        .find(|group| group.0.contains(lower))
        .map(|group| group.1)
}

pub fn type_name(text: &str) -> String {
    words(text).iter().map(|word| capitalised(word)).collect()
}

/// Without the underscore that a keyword needs.
pub fn snake_name(text: &str) -> String {
    words(text).join("_")
}

pub fn unreserved(name: String) -> String {
    if naming::is_identifier(&name) {
        name
    } else {
        name + "_"
    }
}

/// What one item of a list with this name is called.
pub fn singular(name: &str) -> String {
    let ends = |ends: &[&str]| {
        ends.iter()
            .any(|end| name.to_ascii_lowercase().ends_with(end))
    };
    if name.len() < 4
        || !ends(&["s"])
        || ends(&[
            "ss", "us", "is", "tls", "dns", "aws", "cors", "https", "alias", "series",
        ])
    {
        name.to_owned()
    } else if ends(&["ies"]) && !ends(&["cookies"]) {
        format!("{}y", &name[..name.len() - 3])
    } else if ends(&[
        "sses", "tches", "nches", "shes", "xes", "aliases", "statuses",
    ]) {
        name[..name.len() - 2].to_owned()
    } else {
        name[..name.len() - 1].to_owned()
    }
}

/// `stem`, `stem2`, `stem3` and so on.
pub fn numbered(stem: &str, separator: &str) -> impl Iterator<Item = String> {
    let others = (2_usize..).map(move |number| format!("{stem}{separator}{number}"));
    std::iter::once(stem.to_owned()).chain(others)
}

/// A different name for each text. Those that need no `rename` choose first, so that they keep their names when
/// others are added.
fn distinct(
    texts: &[&str],
    is_exact: impl Fn(&str) -> bool,
    mut claim: impl FnMut(&str) -> String,
) -> Vec<String> {
    let mut order: Vec<usize> = (0..texts.len()).collect();
    order.sort_by_key(|&index| (!is_exact(texts[index]), texts[index]));
    let mut names = vec![String::new(); texts.len()];
    for index in order {
        names[index] = claim(texts[index]);
    }
    names
}

/// Names for fields, such that their methods differ too.
pub fn field_names(wires: &[&str], reserved: &[&str]) -> Vec<String> {
    let mut taken: BTreeSet<String> = reserved.iter().map(|&name| name.to_owned()).collect();
    let is_exact = |wire: &str| default_wire_name(&snake_name(wire)) == wire;
    distinct(wires, is_exact, |wire| {
        let methods = |name: &str| {
            [
                name.to_owned(),
                format!("with_{name}"),
                format!("{name}_mut"),
            ]
        };
        let stem = snake_name(wire);
        let name = numbered(&stem, "_")
            .find(|name| methods(name).iter().all(|method| !taken.contains(method)));
        let name = name.unwrap_or_default();
        taken.extend(methods(&name));
        unreserved(name)
    })
}

pub fn variant_names(values: &[&str]) -> Vec<String> {
    let mut taken = BTreeSet::new();
    let stem = |value: &str| match naming::variant(value).unwrap_or_else(|| type_name(value)) {
        // `Self::Err` would be ambiguous beside `FromStr`'s type.
        name if name == "Self" || name == "Err" => name + "Value",
        name => name,
    };
    distinct(
        values,
        |value| stem(value) == value,
        |value| {
            numbered(&stem(value), "")
                .find(|name| taken.insert(name.clone()))
                .unwrap_or_default()
        },
    )
}

/// Refuses what `#[resource]` would refuse as `api`.
pub fn check_api(group: &str, version: &str) -> Result<()> {
    let is_core = group.is_empty() && version == "v1";
    ensure!(
        is_core || group.split('.').all(is_dns_label),
        "the group {group:?} is not a lower-case domain"
    );
    ensure!(
        is_dns_label(version),
        "the version {version:?} is not a lower-case name"
    );
    Ok(())
}

/// Refuses what `#[resource]` would refuse as a kind.
pub fn check_word(kind: &str) -> Result<()> {
    ensure!(
        kind.starts_with(|c: char| c.is_ascii_alphabetic())
            && kind.chars().all(|c| c.is_ascii_alphanumeric()),
        "{kind:?} is not one word of letters and digits"
    );
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fields_avoid_keywords_each_other_and_methods() {
        let wires = [
            "foo-bar", "fooBar", "self", "", "*", "2fa", "größe", "名", "tls", "withTls", "tlsMut",
        ];
        assert_eq!(
            field_names(&wires, &[]).join(" "),
            "foo_bar_2 foo_bar self_ empty any n2fa grosse u540d tls with_tls_2 tls_mut_2"
        );
    }

    #[test]
    fn variants_spell_out_what_has_no_letters() {
        let values = ["http", "HTTP", "Http", "", "!=", "=~", "self", "1.2"];
        assert_eq!(
            variant_names(&values).join(" "),
            "Http3 Http2 Http Empty NotEqual EqualTilde SelfValue N12"
        );
    }

    #[test]
    fn items_are_singular() {
        let names = [
            "Rules",
            "Policies",
            "Addresses",
            "Matches",
            "Status",
            "Tls",
            "Caches",
        ];
        assert_eq!(
            names.map(singular).join(" "),
            "Rule Policy Address Match Status Tls Cache"
        );
    }
}
