//! Checks the values of `#[resource(..)]`'s arguments, and how the arguments combine.

use crate::mistakes::Mistakes;
use crate::resource::parse::arguments::Arguments;
use k8s_rules::names::{is_dns_label, is_word};
use k8s_rules::operations::VERBS;
use quote::ToTokens;

/// The arguments that describe the whole CRD, and not one version.
const NEED_CRD: &[&str] = &[
    "singular",
    "short_names",
    "categories",
    "annotations",
    "labels",
    "versions",
    "conversion",
];

/// Reports the first argument whose name is `misplaced`.
pub fn refuse(
    arguments: &Arguments,
    misplaced: impl Fn(&str) -> bool,
    why: &str,
    mistakes: &mut Mistakes,
) {
    for argument in &arguments.given {
        let name = argument.to_token_stream().to_string();
        if misplaced(&name) {
            return mistakes.add(argument, format!("`{name}` {why}"));
        }
    }
}

/// Reports a missing argument once, on the first of those that need it.
pub fn check_companions(arguments: &Arguments, mistakes: &mut Mistakes) {
    let needs: [(bool, &[&str], &str); 4] = [
        (
            arguments.api.is_none(),
            &["plural", "kind", "any_version", "serde"],
            "describes a kind; add `api = \"acme.io/v1\"`",
        ),
        (
            arguments.plural.is_none(),
            &[
                "namespaced",
                "status",
                "scale",
                "list_kind",
                "handle",
                "crd",
                "column",
                "selectable",
                "stored",
                "unserved",
                "deprecated",
            ],
            "describes a resource that a server lists; add `plural = \"databases\"`",
        ),
        (
            arguments.definition.crd.is_none(),
            NEED_CRD,
            "describes the whole CRD; add `crd`, or move it to the version that has it",
        ),
        (
            arguments.handle.is_none(),
            &["feature", "stem", "verbs", "subresources"],
            "describes a handle's methods; add `handle = AcmeV1`",
        ),
    ];
    for (_, dependants, why) in needs.into_iter().filter(|(is_missing, ..)| *is_missing) {
        refuse(arguments, |name| dependants.contains(&name), why, mistakes);
    }
}

pub fn check_values(arguments: &Arguments, mistakes: &mut Mistakes) {
    mistakes.refuse(
        arguments
            .api
            .as_ref()
            .filter(|api| !is_api_version(&api.value())),
        "write a lower-case group and a version, such as \"acme.io/v1\"",
    );
    let plural = arguments.plural.as_ref();
    mistakes.refuse(
        plural.filter(|plural| !is_dns_label(&plural.value())),
        "write the name that stands in the URL, in lower case, such as \"databases\"",
    );
    for word in [&arguments.kind, &arguments.list_kind, &arguments.stem] {
        mistakes.refuse(
            word.as_ref().filter(|word| !is_word(&word.value())),
            "write one word of letters and digits that starts with a letter",
        );
    }
    for (position, name) in arguments.subresources.iter().enumerate() {
        if name == "status" || name == "scale" {
            let advice = "is an argument of its own; write it outside `subresources(..)`";
            mistakes.add(name, format!("`{name}` {advice}"));
        } else if arguments.subresources[..position].contains(name) {
            mistakes.add(name, format!("`{name}` is already listed; remove it"));
        }
    }
    for verb in &arguments.verbs {
        if !VERBS.iter().any(|known| verb == known) {
            let advice = format!("unknown verb `{verb}`; write one of: {}", VERBS.join(", "));
            mistakes.add(verb, advice);
        }
    }
}

fn is_api_version(text: &str) -> bool {
    match text.split_once('/') {
        Some((group, version)) => group.split('.').chain([version]).all(is_dns_label),
        None => text == "v1",
    }
}
