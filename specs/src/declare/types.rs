//! Writes the declaration of one type.

use anyhow::{Context, Result};
use k8s_rules::names::default_wire_name;

use super::scope::{Scope, handle_name};

use crate::docs::Docs;
use crate::model::{
    Field, META, Model, Release, Scalar, Shape, Span, Struct, Ty, Type, TypeName, Variant,
    split_package,
};
use crate::naming;

const REFERENCE: &str = "https://kubernetes.io/docs/reference/generated/kubernetes-api";

pub struct TypeWriter<'a, 'scope> {
    pub model: &'a Model,
    pub docs: &'a Docs,
    pub home: &'a str,
    pub scope: &'a mut Scope<'scope>,
}

impl TypeWriter<'_, '_> {
    pub fn declaration(
        &mut self,
        name: &str,
        ty: &Type,
        shorthand: Option<&[String]>,
    ) -> Result<String> {
        let (model, docs, owner) = (self.model, self.docs, TypeName::new(self.home, name));
        let doc_of = |member: &str| member_doc(docs.of_member(model, &owner, member));
        let mut text = self.doc(name, ty)?;
        if let Some(removed) = ty.removed() {
            text += &format!("{}\n", deprecated(removed));
        }
        let (keyword, mut arguments, members) = match &ty.shape {
            Shape::List(item) => {
                let list = self.scope.import("crate", "List");
                let (package, name_of_item) = (self.home.to_owned(), item.clone());
                let item = self.scope.rust_type(&Ty::Named(TypeName {
                    package,
                    name: name_of_item,
                }));
                return Ok(format!("{text}pub type {name} = {list}<{item}>;\n"));
            }
            Shape::Enum(variants) => {
                let lines = variants
                    .iter()
                    .map(|variant| doc_of(&variant.name) + &variant_line(variant, ty.span));
                ("enum", vec!["open".to_owned()], lines.collect())
            }
            Shape::Union(fields) => {
                let lines = fields
                    .iter()
                    .map(|field| doc_of(&field.name) + &self.alternative_line(field));
                ("enum", vec!["untagged".to_owned()], lines.collect())
            }
            Shape::Struct(shape) => {
                let lines = shape
                    .fields
                    .iter()
                    .map(|field| Ok(doc_of(&field.name) + &self.field_line(field, name, ty)?));
                let lines = lines.collect::<Result<String>>()?;
                ("struct", self.struct_arguments(shape, shorthand), lines)
            }
        };
        // OpenAPI has no definition of a string type, and so no description.
        if !matches!(ty.shape, Shape::Enum(_)) {
            let upstream = TypeName::new(self.home, ty.upstream_name.as_deref().unwrap_or(name));
            arguments.push(format!("upstream = \"{upstream}\""));
        }
        let attribute = attribute(&self.scope.import("crate", "resource"), &arguments);
        let newline = if members.is_empty() { "" } else { "\n" };
        Ok(format!(
            "{text}{attribute}\npub {keyword} {name} {{{newline}{members}}}\n"
        ))
    }

    fn doc(&self, name: &str, ty: &Type) -> Result<String> {
        let releases = &self.model.releases;
        let ends = releases.keys().next().zip(releases.keys().next_back());
        let (&first, &last) = ends.context("the model has no release")?;
        let api_version = &self
            .model
            .packages
            .get(self.home)
            .context("no such package")?
            .api_version;
        let described = self
            .docs
            .of_type(self.model, &TypeName::new(self.home, name));
        let summary = match (described, &ty.shape) {
            (Some(text), _) => text.to_owned(),
            (None, Shape::List(item)) => format!("A list of [`{item}`]."),
            (None, Shape::Enum(_)) => {
                format!("A string of `{api_version}`, with its known values.")
            }
            (None, _) => format!("A type of `{api_version}`."),
        };
        let mut facts = Vec::new();
        // The reference has only the types of API groups, under upstream's names.
        if let (Shape::Struct(_) | Shape::Union(_), Some(documented), None) =
            (&ty.shape, ty.documented, &ty.upstream_name)
        {
            let release = documented.removed.map_or(last, Release::previous);
            let anchor = anchor(name, api_version);
            facts.push(format!(
                "[API reference]({REFERENCE}/v{release}/#{anchor})."
            ));
        }
        if ty.span.since > first {
            facts.push(format!("Since Kubernetes {}.", ty.span.since));
        }
        if let Some(removed) = ty.removed() {
            facts.push(format!("Removed in Kubernetes {removed}."));
        }
        Ok(match facts.join(" ").as_str() {
            "" => format!("/// {summary}\n"),
            facts => format!("/// {summary}\n///\n/// {facts}\n"),
        })
    }

    fn struct_arguments(&self, shape: &Struct, shorthand: Option<&[String]>) -> Vec<String> {
        let mut arguments = Vec::new();
        if let Some(api_version) = &shape.api_version {
            arguments.push(format!("api = {api_version:?}"));
            arguments.extend(flag("any_version", self.home == META));
        }
        if let Some(resource) = &shape.resource {
            arguments.push(format!("plural = {:?}", resource.plural));
            arguments.extend(flag("namespaced", resource.namespaced));
        }
        if let Some(shorthand) = shorthand {
            arguments.extend_from_slice(shorthand);
            arguments.push(format!("handle = {}", handle_name(self.home)));
            arguments.push(format!("feature = {:?}", split_package(self.home).0));
        }
        arguments.extend(flag("atomic", shape.atomic));
        arguments
    }

    fn field_line(&mut self, field: &Field, owner_name: &str, owner: &Type) -> Result<String> {
        let Field {
            name, wire, facts, ..
        } = field;
        let shape = match &field.ty {
            Ty::Named(name) => Some(&self.model.get(name)?.shape),
            _ => None,
        };
        let mut arguments = Vec::new();
        let has_protobuf = owner.fields().iter().any(|field| !field.tag.is_empty());
        arguments.extend(has_protobuf.then(|| tag(field)));
        arguments.extend(rename(wire, &default_wire_name(name)));
        arguments.extend(flag("omit_zero", has_protobuf && omits_zero(field, shape)));
        arguments.extend(flag(
            "value",
            matches!(shape, Some(Shape::Enum(_) | Shape::Union(_))),
        ));
        arguments.extend(flag("wrapped", facts.wrapped));
        arguments.extend(flag("secret", facts.secret));
        arguments.extend(flag("required", facts.required));
        if self
            .model
            .is_optional_key(&TypeName::new(self.home, owner_name), field)
        {
            let default = facts.default.as_ref().with_context(|| {
                format!(
                    "the list key {owner_name}.{wire} is optional; give it a `default` correction"
                )
            })?;
            arguments.push(format!("default = {default}"));
        }
        arguments.extend(match facts.merge.as_deref() {
            Some("map") => Some(list_keys(&facts.list_keys)),
            _ => facts.merge.clone(),
        });
        arguments.extend(since(field.span, owner.span));
        if !facts.feature_gates.is_empty() {
            arguments.push(format!("gate = {:?}", facts.feature_gates.join(",")));
        }

        let ty = self.scope.rust_type(&field.ty);
        let is_metadata = wire == "metadata"
            && ["ObjectMeta", "ListMeta"]
                .iter()
                .any(|meta| field.ty == Ty::named(META, meta));
        let ty = if is_metadata {
            ty
        } else {
            format!("Option<{ty}>")
        };
        Ok(member_line(
            field.span,
            &arguments,
            &format!("pub {name}: {ty}"),
        ))
    }

    fn alternative_line(&mut self, field: &Field) -> String {
        let mut arguments = vec![tag(field)];
        arguments.extend(flag("implied", field.facts.implied));
        let ty = self.scope.rust_type(&field.ty);
        member_line(field.span, &arguments, &format!("{}({ty})", field.name))
    }
}

/// The doc comment of a field, a variant or a method, or nothing.
pub fn member_doc(text: Option<&str>) -> String {
    text.map_or_else(String::new, |text| format!("    /// {text}\n"))
}

pub fn deprecated(removed: Release) -> String {
    format!("#[deprecated = \"removed in Kubernetes {removed}\"]")
}

/// Whether Go holds the field by value, so that protobuf has its zero, while JSON omits it or has null.
fn omits_zero(field: &Field, shape: Option<&Shape>) -> bool {
    use Scalar::{Bool, Float64, Int32, Int64, MicroTime, RawJson, String, Time};
    let facts = &field.facts;
    let omitted = match (&field.ty, shape) {
        (Ty::Scalar(Time | MicroTime | RawJson), _) => true,
        (Ty::Scalar(Bool | Float64 | Int32 | Int64 | String), _) | (_, Some(Shape::Enum(_))) => {
            facts.omitempty || facts.omitzero
        }
        (Ty::List(_) | Ty::Map(_), _) => false,
        _ => facts.omitzero,
    };
    omitted && !facts.pointer
}

fn variant_line(variant: &Variant, owner: Span) -> String {
    let arguments = rename(&variant.wire, &variant.name)
        .into_iter()
        .chain(since(variant.span, owner));
    member_line(variant.span, &arguments.collect::<Vec<_>>(), &variant.name)
}

fn member_line(span: Span, arguments: &[String], member: &str) -> String {
    let mut parts: Vec<String> = span.removed.map(deprecated).into_iter().collect();
    parts.extend((!arguments.is_empty()).then(|| attribute("k8s", arguments)));
    parts.push(member.to_owned());
    format!("    {},\n", parts.join(" "))
}

fn attribute(name: &str, arguments: &[String]) -> String {
    match arguments {
        [] => format!("#[{name}]"),
        _ => format!("#[{name}({})]", arguments.join(", ")),
    }
}

fn flag(name: &str, set: bool) -> Option<String> {
    set.then(|| name.to_owned())
}

fn rename(wire: &str, default: &str) -> Option<String> {
    (wire != default).then(|| format!("rename = {wire:?}"))
}

fn since(member: Span, owner: Span) -> Option<String> {
    (member.since > owner.since).then(|| format!("since = \"{}\"", member.since))
}

fn tag(field: &Field) -> String {
    let numbers: Vec<String> = field.tag.iter().map(u32::to_string).collect();
    match &numbers[..] {
        [] => "tag = none".to_owned(),
        [number] => format!("tag = {number}"),
        path => format!("tag = ({})", path.join(", ")),
    }
}

fn list_keys(keys: &[String]) -> String {
    let keys = keys.iter().map(|key| {
        let name = naming::snake_case(key);
        let is_exact = naming::is_identifier(&name) && default_wire_name(&name) == *key;
        if is_exact { name } else { format!("{key:?}") }
    });
    format!("list_keys({})", keys.collect::<Vec<_>>().join(", "))
}

/// A type's place in the one-page reference: `ingress-v1-networking-k8s-io`.
fn anchor(name: &str, api_version: &str) -> String {
    let (group, version) = api_version.split_once('/').unwrap_or(("core", api_version));
    let group = if group == "meta.k8s.io" {
        "meta"
    } else {
        group
    };
    format!("{name}-{version}-{}", group.replace('.', "-")).to_lowercase()
}
