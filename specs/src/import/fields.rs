//! Reads a Go struct's fields as JSON sees them, each with its protobuf numbers.

use anyhow::{Context, Result, bail, ensure};

use super::resolve::Resolver;
use crate::corrections::Action;
use crate::go::proto::{Label, ProtoField};
use crate::go::{self, GoField, GoType, Markers, Name};
use crate::model::{Field, FieldFacts, Scalar, Span, Ty, TypeName};
use crate::naming;

const TYPE_META: &str = "meta/v1.TypeMeta";
/// Stops a struct that inlines itself.
const MAX_INLINE_DEPTH: usize = 8;

#[derive(Default)]
pub struct FlatStruct {
    pub fields: Vec<Field>,
    /// It embeds `TypeMeta`.
    pub is_kind: bool,
    /// The structs whose fields it took over.
    pub inlined: Vec<TypeName>,
}

pub fn flatten(resolver: &Resolver, name: &Name) -> Result<FlatStruct> {
    flatten_at(resolver, name, 0)
}

fn flatten_at(resolver: &Resolver, owner: &Name, depth: usize) -> Result<FlatStruct> {
    ensure!(depth < MAX_INLINE_DEPTH, "{} inlines itself", owner.name);
    let mut flat = FlatStruct::default();
    let mut message = Message::of(resolver, owner)?;
    for go_field in go_fields(resolver, owner)? {
        let mut add = || -> Result<()> {
            let json = JsonTag::of(go_field);
            match &go_field.ty {
                _ if json.name == "-" || !go::is_exported(&go_field.name) => {}
                GoType::Name(name) if json.is_inline && resolver.target(name) == TYPE_META => {
                    flat.is_kind = true;
                }
                GoType::Name(name) if json.is_inline => {
                    let name = resolver.unalias(name)?;
                    let number = message.claim(go_field)?.map(|proto| proto.number);
                    let inner = flatten_at(resolver, &name, depth + 1)?;
                    flat.inlined.push(resolver.type_name(&name)?);
                    flat.is_kind |= inner.is_kind;
                    for mut field in inner.fields {
                        match number {
                            Some(number) if !field.tag.is_empty() => field.tag.insert(0, number),
                            _ => field.tag.clear(),
                        }
                        flat.fields.push(field);
                    }
                }
                _ if json.is_inline => bail!("only a struct held by value can be inlined"),
                _ => {
                    let name = naming::snake_case(json.name);
                    flat.fields
                        .push(field(resolver, owner, go_field, &name, &mut message)?);
                }
            }
            Ok(())
        };
        add().with_context(|| format!("{}: {}", go_field.place, go_field.name))?;
    }
    message.ensure_all_claimed()?;
    Ok(flat)
}

/// The fields of a union, named as variants. Structs come first: protobuf may set a scalar beside one.
pub fn alternatives(resolver: &Resolver, owner: &Name) -> Result<Vec<Field>> {
    let mut message = Message::of(resolver, owner)?;
    let mut fields = Vec::new();
    for go_field in go_fields(resolver, owner)? {
        let mut field = field(resolver, owner, go_field, &go_field.name, &mut message)
            .with_context(|| format!("{}: {}", go_field.place, go_field.name))?;
        let target = format!("{}#{}", resolver.target(owner), field.wire);
        field.facts.implied = resolver.corrections.has(Action::Implied, &target);
        field.facts.required = false;
        fields.push(field);
    }
    message.ensure_all_claimed()?;
    fields.sort_by_key(|field| !matches!(field.ty, Ty::Boxed(_)));
    Ok(fields)
}

fn go_fields<'a>(resolver: &Resolver<'a>, name: &Name) -> Result<&'a [GoField]> {
    match resolver.underlying(name)? {
        GoType::Struct(fields) => Ok(fields),
        _ => bail!("{} is no struct", name.name),
    }
}

fn field(
    resolver: &Resolver,
    owner: &Name,
    go_field: &GoField,
    name: &str,
    message: &mut Message,
) -> Result<Field> {
    let json = JsonTag::of(go_field);
    let target = format!("{}#{}", resolver.target(owner), json.name);
    let ty = resolver.field_type(&go_field.ty)?;
    let proto = message.claim(go_field)?;
    let markers = &go_field.markers;
    let omitempty = json.options.contains(&"omitempty");
    let marked = |name: &str| markers.has(name) || markers.has(&format!("k8s:{name}"));
    let gates = markers
        .values("featureGate")
        .filter_map(|gates| gates.split(' ').next());
    let (merge, list_keys) = merge_rule(resolver, go_field, &ty);
    let facts = FieldFacts {
        pointer: matches!(go_field.ty, GoType::Pointer(_)),
        omitempty,
        omitzero: json.options.contains(&"omitzero"),
        required: marked("required") || !(omitempty || marked("optional")),
        wrapped: proto
            .map(|proto| is_wrapped(&ty, proto))
            .transpose()?
            .unwrap_or(false),
        implied: false,
        secret: resolver.corrections.has(Action::Secret, &target),
        merge,
        list_keys,
        patch_strategy: go_field.tags.get("patchStrategy").cloned(),
        patch_key: go_field.tags.get("patchMergeKey").cloned(),
        default: markers
            .value("default")
            .or_else(|| resolver.corrections.get(Action::Default, &target))
            .map(|text| default(resolver, owner, text))
            .transpose()?,
        feature_gates: gates
            .flat_map(|gates| gates.split(','))
            .map(str::to_owned)
            .collect(),
    };
    Ok(Field {
        name: resolver.corrections.correct(Action::Rename, &target, name),
        wire: json.name.to_owned(),
        ty,
        tag: proto.map(|proto| proto.number).into_iter().collect(),
        span: Span::since(resolver.release),
        facts,
    })
}

/// The merge type and list keys, from the field or else from its named list or map type.
fn merge_rule(resolver: &Resolver, field: &GoField, ty: &Ty) -> (Option<String>, Vec<String>) {
    let rule = |markers: &Markers| {
        let names: &[&str] = match ty {
            Ty::List(_) | Ty::Scalar(Scalar::Bytes) => &["listType", "k8s:listType"],
            _ => &["mapType", "structType"],
        };
        let merge = names.iter().find_map(|name| markers.value(name))?;
        let keys = if markers.has("listMapKey") {
            "listMapKey"
        } else {
            "k8s:listMapKey"
        };
        // On any other list, keys only ask validation for unique items.
        let keys = markers.values(keys).filter(|_| merge == "map");
        Some((Some(merge.to_owned()), keys.map(str::to_owned).collect()))
    };
    let of_type = || match (&field.ty, ty) {
        (GoType::Name(name), Ty::List(_) | Ty::Map(_)) => {
            rule(&resolver.declaration(name).ok()?.markers)
        }
        _ => None,
    };
    rule(&field.markers).or_else(of_type).unwrap_or_default()
}

/// A `+default` as JSON. `ref(Name)` is a constant of the owner's package.
fn default(resolver: &Resolver, owner: &Name, text: &str) -> Result<String> {
    let value: serde_json::Value = match text
        .strip_prefix("ref(")
        .and_then(|rest| rest.strip_suffix(')'))
    {
        Some(name) => resolver.constant(&Name::new(&owner.path, name))?.into(),
        None => {
            serde_json::from_str(text).with_context(|| format!("+default={text} is not JSON"))?
        }
    };
    Ok(value.to_string())
}

/// Whether protobuf wraps the list in a message. Fails if the two types disagree in any other way.
fn is_wrapped(ty: &Ty, proto: &ProtoField) -> Result<bool> {
    let is_message = proto.ty.rsplit('.').next().is_some_and(go::is_exported);
    let (label, element) = match ty {
        Ty::List(_) if proto.label == Label::Optional && is_message => return Ok(true),
        Ty::List(item) => (Label::Repeated, &**item),
        Ty::Map(value) => (Label::Map, &**value),
        _ => (Label::Optional, ty),
    };
    let agrees = match element {
        Ty::Scalar(Scalar::Float64) => proto.ty == "double",
        Ty::Scalar(
            Scalar::Bool | Scalar::Bytes | Scalar::Int32 | Scalar::Int64 | Scalar::String,
        ) => proto.ty == element.to_string(),
        Ty::Named(_) => is_message || proto.ty == "string",
        _ => is_message,
    };
    ensure!(
        agrees && label == proto.label,
        "Go has {ty}, but generated.proto has {:?} {}",
        proto.label,
        proto.ty
    );
    Ok(false)
}

struct JsonTag<'a> {
    name: &'a str,
    options: Vec<&'a str>,
    is_inline: bool,
}

impl<'a> JsonTag<'a> {
    fn of(field: &'a GoField) -> Self {
        let mut parts = field.tags.get("json").map_or("", String::as_str).split(',');
        let name = parts.next().filter(|name| !name.is_empty());
        Self {
            name: name.unwrap_or(&field.name),
            options: parts.collect(),
            is_inline: field.is_embedded && name.is_none(),
        }
    }
}

/// The fields of a struct's protobuf message that no Go field has been matched with yet.
struct Message<'a> {
    /// `None` for a struct that protobuf lacks.
    unclaimed: Option<Vec<&'a ProtoField>>,
}

impl<'a> Message<'a> {
    fn of(resolver: &Resolver<'a>, name: &Name) -> Result<Self> {
        let opted_out = resolver.declaration(name)?.markers.value("protobuf") == Some("false");
        let unclaimed = match &resolver.package(name)?.messages {
            Some(messages) if !opted_out => {
                let message = messages
                    .get(&name.name)
                    .context("generated.proto lacks the type")?;
                Some(message.iter().collect())
            }
            _ => None,
        };
        Ok(Self { unclaimed })
    }

    /// Matches by name alone, because the number in a Go tag is not what the encoder is built from.
    fn claim(&mut self, field: &GoField) -> Result<Option<&'a ProtoField>> {
        let tag = field.tags.get("protobuf").map_or("", String::as_str);
        let Some(unclaimed) = self.unclaimed.as_mut().filter(|_| tag != "-") else {
            return Ok(None);
        };
        let tag_name = tag.split(',').find_map(|part| part.strip_prefix("name="));
        let mut names = [JsonTag::of(field).name, &field.name]
            .into_iter()
            .chain(tag_name);
        let index = names
            .find_map(|name| {
                unclaimed
                    .iter()
                    .position(|proto| proto.name.eq_ignore_ascii_case(name))
            })
            .context("generated.proto lacks the field")?;
        Ok(Some(unclaimed.remove(index)))
    }

    fn ensure_all_claimed(self) -> Result<()> {
        match self.unclaimed.iter().flatten().next() {
            Some(proto) => bail!(
                "generated.proto has the field {}, which Go lacks",
                proto.name
            ),
            None => Ok(()),
        }
    }
}
