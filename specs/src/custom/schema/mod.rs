//! Chooses the Rust type for a schema.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;

use super::facets::{self, Facets, INT_OR_STRING, PRESERVE, strings};
use super::types::{Argument, Body, Field, Id, Type, Types, Use};
use super::{builtin, identifiers, implied, scalars};
use crate::model::Model;

pub struct Reader<'a> {
    pub model: &'a Model,
    /// The OpenAPI document that references point into. A CRD has none.
    pub document: Option<&'a Value>,
    pub types: Types,
    pub definitions: BTreeMap<String, Id>,
    /// The definitions that have an id, but no fields yet.
    pub unread: Vec<(String, Id)>,
    /// The definitions other than structs that are being read.
    pub aliases: Vec<String>,
    pub place: String,
    pub notes: Vec<String>,
}

/// Where a schema stands.
#[derive(Clone)]
pub struct At {
    /// In the input, for messages.
    pub path: String,
    /// Words for its name, outermost first.
    pub trail: Vec<String>,
    pub in_status: bool,
}

/// A type, and what the place that holds it has to say.
pub struct Typed {
    pub ty: Type,
    pub doc: String,
    pub arguments: Vec<Argument>,
}

impl At {
    pub fn root(path: String, name: &str) -> Self {
        Self {
            path,
            trail: vec![name.to_owned()],
            in_status: false,
        }
    }

    fn field(&self, wire: &str) -> Self {
        let mut at = self.clone();
        at.path += &format!(".properties.{}", wire.escape_debug());
        at.in_status |= self.trail.len() == 1 && wire == "status";
        at.trail.push(identifiers::type_name(wire));
        at
    }

    fn element(&self, keyword: &str) -> Self {
        let mut at = self.clone();
        at.path += &format!(".{keyword}");
        if let [_, .., last] = &mut at.trail[..] {
            *last = identifiers::singular(last);
        }
        at
    }

    /// Names this place in an error.
    pub fn check<T>(&self, result: Result<T>) -> Result<T> {
        result.with_context(|| self.path.clone())
    }
}

impl<'a> Reader<'a> {
    pub fn new(model: &'a Model, document: Option<&'a Value>) -> Self {
        Self {
            model,
            document,
            types: Types::default(),
            definitions: BTreeMap::new(),
            unread: Vec::new(),
            aliases: Vec::new(),
            place: String::new(),
            notes: Vec::new(),
        }
    }

    pub fn facets(&mut self, schema: &Value, at: &At) -> Result<Facets> {
        let facets = at.check(Facets::of(schema))?;
        let names = schema
            .as_object()
            .into_iter()
            .flat_map(|schema| schema.keys());
        for name in names.filter(|name| self.document.is_none() && !facets::is_keyword(name)) {
            ensure!(name != "$ref", "{}: a CRD cannot have `$ref`", at.path);
            self.notes.push(format!(
                "{}: {}: left out {name:?}, which a CRD cannot have",
                self.place, at.path
            ));
        }
        Ok(facets)
    }

    /// An aggregated API validates for itself, and need not follow the rules of CRDs that the macro checks.
    pub fn finish(&self, facets: Facets, at: &At) -> Result<Vec<Argument>> {
        if self.document.is_some() {
            return Ok(Vec::new());
        }
        at.check(facets.finish())
    }

    pub fn read(&mut self, schema: &Value, at: &At) -> Result<Typed> {
        let mut facets = self.facets(schema, at)?;
        let mut doc = facets.take_text("description");
        let is_nullable = facets.take("nullable") == true;
        let default = facets.take("default");
        let mut ty = match self.reference(schema, at)? {
            Some(ty) => ty,
            None => self.choose(schema, &mut facets, &mut doc, at)?,
        };
        if is_nullable {
            ty = Type::Nullable(Box::new(ty));
        } else if ty == Type::json() && schema["type"].is_null() {
            // Free-form JSON would otherwise admit null.
            facets.rest.insert("nullable".to_owned(), false.into());
        }
        if !default.is_null() {
            facets
                .arguments
                .insert(0, Argument::Json("default_json", default));
        }
        Ok(Typed {
            ty,
            doc,
            arguments: self.finish(facets, at)?,
        })
    }

    fn choose(
        &mut self,
        schema: &Value,
        facets: &mut Facets,
        doc: &mut String,
        at: &At,
    ) -> Result<Type> {
        if facets.take(INT_OR_STRING) == true {
            return Ok(scalars::int_or_string(facets));
        }
        Ok(match facets.take_text("type").as_str() {
            "boolean" => Type::Plain("bool"),
            "integer" => scalars::integer(facets),
            "number" => {
                facets.bounds(false);
                facets.copy(&["format"]);
                Type::Plain("f64")
            }
            "string" => self.string(schema, facets, doc, at),
            "array" => {
                let items = facets.take("items");
                ensure!(!items.is_null(), "{}: an array needs `items`", at.path);
                facets.copy(&["minItems", "maxItems"]);
                let item = self.read(&items, &at.element("items"))?;
                at.check(facets.list_type(&item))?;
                Type::List(element(item, "items", facets, doc))
            }
            "object" => self.object(schema, facets, doc, at)?,
            "" if self.document.is_some() && schema["properties"].is_object() => {
                self.object(schema, facets, doc, at)?
            }
            "" if facets.take(PRESERVE) == true || self.document.is_some() => Type::json(),
            "" => bail!(
                "{}: a schema needs `type`, `{PRESERVE}` or `{INT_OR_STRING}`",
                at.path
            ),
            other => bail!("{}: {other:?} is not a type", at.path),
        })
    }

    fn string(&mut self, schema: &Value, facets: &mut Facets, doc: &str, at: &At) -> Type {
        let mut values: Vec<String> = Vec::new();
        for value in strings(&schema["enum"]) {
            if !values.iter().any(|known| known == value) {
                values.push(value.to_owned());
            }
        }
        if !values.is_empty() {
            let mut arguments = vec![Argument::flag("open")];
            // `Nullable` would add null to an enforced list, so a nullable field keeps the CRD's own.
            if schema["nullable"] != true && self.document.is_none() {
                facets.take("enum");
                arguments.push(Argument::flag("enforced"));
            }
            return self
                .types
                .share(Body::Enum(values), arguments, used(at, doc));
        }
        scalars::string(facets, at.in_status)
    }

    fn object(
        &mut self,
        schema: &Value,
        facets: &mut Facets,
        doc: &mut String,
        at: &At,
    ) -> Result<Type> {
        if schema["properties"]
            .as_object()
            .is_none_or(|properties| properties.is_empty())
        {
            facets.take("properties");
            if schema["additionalProperties"].is_object() {
                let values = facets.take("additionalProperties");
                at.check(facets.object())?;
                let value = self.read(&values, &at.element("additionalProperties"))?;
                return Ok(Type::Map(element(value, "values", facets, doc)));
            }
            if schema["additionalProperties"] == true {
                return Ok(Type::Map(Box::new(Type::json())));
            }
            if facets.take(PRESERVE) == true || self.document.is_some() {
                facets.rest.insert("type".to_owned(), "object".into());
                return Ok(Type::json());
            }
        }
        if let Some(name) = builtin::find(
            self.model,
            schema,
            at.trail.last().map_or("", String::as_str),
        ) {
            let mut own = at.check(implied::patch_of_struct(self.model, &name, schema))?;
            for keyword in ["description", "nullable", "default"] {
                own.remove(keyword);
            }
            facets.rest = own;
            return Ok(builtin::rust_type(&name));
        }
        let mut own = std::mem::take(facets);
        let fields = self.fields(&mut own, &[], at)?;
        let arguments = self.finish(own, at)?;
        Ok(self
            .types
            .share(Body::Struct(fields), arguments, used(at, doc)))
    }

    /// A struct's fields, but for those that the macro adds. What the struct itself says stays in `facets`.
    pub fn fields(&mut self, facets: &mut Facets, skipped: &[&str], at: &At) -> Result<Vec<Field>> {
        let properties = facets.take("properties");
        let required = facets.take("required");
        let mut fields = Vec::new();
        for (wire, schema) in properties.as_object().into_iter().flatten() {
            if skipped.contains(&wire.as_str()) {
                continue;
            }
            let Typed {
                ty,
                doc,
                mut arguments,
            } = self.read(schema, &at.field(wire))?;
            let is_enum = matches!(ty, Type::Declared(id) if matches!(self.types.all[id].body, Body::Enum(_)));
            if let Some(first) = arguments.first_mut() {
                scalars::plain_default(first, &ty, is_enum);
            }
            let flags = [
                ("value", is_enum),
                ("required", strings(&required).any(|name| name == wire)),
            ];
            arguments.splice(
                0..0,
                flags
                    .iter()
                    .filter(|flag| flag.1)
                    .map(|flag| Argument::flag(flag.0)),
            );
            fields.push(Field {
                wire: wire.clone(),
                doc,
                ty,
                is_bare: false,
                arguments,
            });
        }
        if !strings(&required).all(|name| fields.iter().any(|field| field.wire == name)) {
            facets.rest.insert("required".to_owned(), required);
        }
        at.check(facets.object())?;
        if facets.take(PRESERVE) == true {
            facets.arguments.push(Argument::flag("preserve_unknown"));
        }
        Ok(fields)
    }
}

/// Moves what is said of each item or value to the list or map.
fn element(
    element: Typed,
    argument: &'static str,
    facets: &mut Facets,
    doc: &mut String,
) -> Box<Type> {
    if !element.arguments.is_empty() {
        facets
            .arguments
            .push(Argument::Call(argument, element.arguments));
    }
    // A declared type has the description itself.
    if doc.is_empty() {
        *doc = element.doc;
    } else if matches!(element.ty, Type::Plain(_)) && !doc.contains(&element.doc) {
        *doc += &format!("\n\n{}", element.doc);
    }
    Box::new(element.ty)
}

fn used(at: &At, doc: &str) -> Use {
    Use {
        trail: at.trail.clone(),
        doc: doc.to_owned(),
    }
}
