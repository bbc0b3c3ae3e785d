//! What a server asks of a CRD's names and of its top level.

use super::Definition;
use crate::json::Json;
use crate::mistakes::Mistakes;
use crate::resource::arguments::Arguments;
use crate::resource::structure::Structure;
use crate::resource::table;
use k8s_rules::names::is_dns_label;

const APPROVAL: &str = "api-approved.kubernetes.io";

impl Definition {
    pub fn check(&self, structure: &Structure, arguments: &Arguments, mistakes: &mut Mistakes) {
        let (Some(crd), Some((group, version))) = (&self.crd, arguments.group_and_version()) else {
            return;
        };
        let name = &structure.name;
        let is_protected = ["k8s.io", "kubernetes.io"]
            .iter()
            .any(|own| group == *own || group.ends_with(&format!(".{own}")));
        let approval = self
            .whole
            .get("metadata")
            .and_then(|metadata| metadata.get("annotations")?.get(APPROVAL));
        if !group.contains('.') {
            mistakes.add(
                &arguments.api,
                format!("`{name}`: the group of a CRD has a dot, as in \"acme.io/v1\""),
            );
        } else if is_protected && approval.is_none() {
            mistakes.add(&arguments.api, format!("`{name}`: this group is Kubernetes' own; choose another, or add `annotations({APPROVAL:?} = \"..\")`"));
        }
        let plural = arguments.plural.as_ref().map(syn::LitStr::value);
        let words = [
            Some(version),
            plural,
            Some(arguments.kind_name(name).to_lowercase()),
        ];
        if let Some(word) = words
            .iter()
            .flatten()
            .find(|word| !is_dns_label(word) || !word.starts_with(char::is_alphabetic))
        {
            mistakes.add(crd, format!("`{name}`: in a CRD {word:?} must start with a letter, and have only letters, digits and `-`"));
        }
        if table::is_numbered(&structure.fields) {
            mistakes.add(
                crd,
                format!("`{name}`: a custom resource travels as JSON; remove each field's `tag`"),
            );
        }
        for field in &structure.fields {
            let (place, facets) = (&field.place, &field.member.facets);
            let is_mandatory = (field.optional().is_none() || field.member.required.is_some())
                && field.member.default.is_none();
            if field.wire_name == "status"
                && arguments.status.is_some()
                && is_mandatory
                && facets.get("default_json").is_none()
            {
                mistakes.add(&field.ty, format!("`{place}`: a server drops the status of a new object, so it cannot be required; make it an `Option`"));
            }
            let restricted = facets.overlay.get("$patch").map_or(&[][..], Json::members);
            let is_allowed = |(keyword, fields): &(String, Json)| {
                keyword == "type"
                    || keyword == "properties"
                        && fields
                            .members()
                            .iter()
                            .all(|(name, _)| name == "name" || name == "generateName")
            };
            if field.is_metadata()
                && let Some(argument) = facets.all().find(|argument| {
                    !argument.is_ident("schema") || !restricted.iter().all(is_allowed)
                })
            {
                mistakes.add(argument, format!("`{place}`: a CRD may restrict only the name and `generateName`, as in `schema = {{\"properties\": {{\"name\": {{\"type\": \"string\", \"maxLength\": 20}}}}}}`"));
            }
        }
    }
}
