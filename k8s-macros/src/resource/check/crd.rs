//! Checks what a server asks of a CRD's names and of its top-level fields.

use crate::json::Json;
use crate::mistakes::Mistakes;
use crate::resource::parse::Item;
use crate::resource::parse::field::{Field, is_numbered};
use k8s_rules::names::{is_dns_label, split_api_version};
use syn::LitStr;

const APPROVAL: &str = "api-approved.kubernetes.io";

pub fn check(item: &Item, fields: &[Field], mistakes: &mut Mistakes) {
    let (name, arguments) = (&item.name, &item.arguments);
    let (Some(crd), Some(api)) = (&arguments.definition.crd, &arguments.api) else {
        return;
    };
    let api_version = api.value();
    let (group, version) = split_api_version(&api_version);
    let is_protected = [".k8s.io", ".kubernetes.io"]
        .iter()
        .any(|own| format!(".{group}").ends_with(own));
    let metadata = arguments.definition.whole.get("metadata");
    let approval = metadata.and_then(|metadata| metadata.get("annotations")?.get(APPROVAL));
    if !group.contains('.') {
        let why = format!("`{name}`: the group of a CRD has a dot, as in \"acme.io/v1\"");
        mistakes.add(api, why);
    } else if is_protected && approval.is_none() {
        mistakes.add(api, format!("`{name}`: this group is Kubernetes' own; choose another, or add `annotations({APPROVAL:?} = \"..\")`"));
    }
    let plural = arguments.plural.as_ref().map(LitStr::value);
    let singular = item.kind().to_lowercase();
    let words = [Some(version), plural.as_deref(), Some(&singular)];
    let is_refused = |word: &&str| !is_dns_label(word) || !word.starts_with(char::is_alphabetic);
    if let Some(word) = words.into_iter().flatten().find(is_refused) {
        mistakes.add(crd, format!("`{name}`: in a CRD {word:?} must start with a letter, and have only letters, digits and `-`"));
    }
    if is_numbered(fields) {
        let why = "a custom resource travels as JSON; remove each field's `tag`";
        mistakes.add(crd, format!("`{name}`: {why}"));
    }
    for field in fields {
        let (place, facets) = (&field.place, &field.member.facets);
        let is_mandatory = (field.optional().is_none() || field.member.required.is_some())
            && field.member.default.is_none()
            && !facets.has("default_json");
        if field.wire_name == "status" && arguments.status.is_some() && is_mandatory {
            mistakes.add(&field.ty, format!("`{place}`: a server drops the status of a new object, so it cannot be required; make it an `Option`"));
        }
        if field.is_metadata() {
            let is_allowed = facets
                .overlay
                .get("$patch")
                .is_none_or(restricts_only_names);
            let mut given = facets.given.iter();
            let offender = given.find(|argument| !argument.is_ident("schema") || !is_allowed);
            mistakes.refuse(offender, format!("`{place}`: a CRD may restrict only the name and `generateName`, as in `schema = {{\"properties\": {{\"name\": {{\"type\": \"string\", \"maxLength\": 20}}}}}}`"));
        }
    }
}

fn restricts_only_names(schema: &Json) -> bool {
    let is_name = |(field, _): &(String, Json)| field == "name" || field == "generateName";
    schema.members().iter().all(|(keyword, value)| {
        keyword == "type" || (keyword == "properties" && value.members().iter().all(is_name))
    })
}
