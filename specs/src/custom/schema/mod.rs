//! Chooses the Rust type for a schema.

pub mod definitions;

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;

use super::facets::{self, Facets, INT_OR_STRING, PRESERVE};
use super::text::Argument;
use super::types::{Body, Field, Id, Type, Typed, Types, Usage};
use super::{builtin, identifiers, implied, scalars};
use crate::json::{members, strings};
use crate::model::Model;

/// Collects the types that the schemas of the input need.
pub struct SchemaReader<'a> {
    model: &'a Model,
    /// The OpenAPI document that references point into. A CRD has none.
    document: Option<&'a Value>,
    pub types: Types,
    definitions: BTreeMap<String, Id>,
    /// The definitions that have an id, but no fields yet.
    unread: Vec<(String, Id)>,
    /// The definitions other than structs that are being read.
    aliases: Vec<String>,
    pub place: String,
    pub notes: Vec<String>,
}

/// Where a schema stands.
#[derive(Clone)]
pub struct Location {
    /// Its path in the input, for messages.
    pub path: String,
    /// The kind's name and those of the fields that lead here, from which a type name is made.
    pub trail: Vec<String>,
    pub in_status: bool,
}

impl Location {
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

impl<'a> SchemaReader<'a> {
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

    pub fn facets(&mut self, schema: &Value, at: &Location) -> Result<Facets> {
        let facets = at.check(Facets::of(schema))?;
        let names = members(schema).map(|(name, _)| name);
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
    pub fn finish(&self, facets: Facets, at: &Location) -> Result<Vec<Argument>> {
        if self.document.is_some() {
            return Ok(Vec::new());
        }
        at.check(facets.finish())
    }

    pub fn read(&mut self, schema: &Value, at: &Location) -> Result<Typed> {
        let mut facets = self.facets(schema, at)?;

        let is_nullable = facets.take("nullable") == true;
        let default = facets.take("default");
        let mut ty = match self.reference(schema, at)? {
            Some(ty) => ty,
            None => self.choose(schema, &mut facets, at)?,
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
            doc: std::mem::take(&mut facets.doc),
            arguments: self.finish(facets, at)?,
        })
    }

    fn choose(&mut self, schema: &Value, facets: &mut Facets, at: &Location) -> Result<Type> {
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
            "string" => self.string(schema, facets, at),
            "array" => {
                let items = facets.take("items");
                ensure!(!items.is_null(), "{}: an array needs `items`", at.path);
                facets.copy(&["minItems", "maxItems"]);
                let item = self.read(&items, &at.element("items"))?;
                at.check(facets.list_type(&item))?;
                Type::List(element(item, "items", facets))
            }
            "object" => self.object(schema, facets, at)?,
            "" if self.document.is_some() && schema["properties"].is_object() => {
                self.object(schema, facets, at)?
            }
            "" if facets.take(PRESERVE) == true || self.document.is_some() => Type::json(),
            "" => bail!(
                "{}: a schema needs `type`, `{PRESERVE}` or `{INT_OR_STRING}`",
                at.path
            ),
            other => bail!("{}: {other:?} is not a type", at.path),
        })
    }

    fn string(&mut self, schema: &Value, facets: &mut Facets, at: &Location) -> Type {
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
                .share(Body::Enum(values), arguments, used(at, &facets.doc));
        }
        scalars::string(facets, at.in_status)
    }

    fn object(&mut self, schema: &Value, facets: &mut Facets, at: &Location) -> Result<Type> {
        if members(&schema["properties"]).next().is_none() {
            facets.take("properties");
            if schema["additionalProperties"].is_object() {
                let values = facets.take("additionalProperties");
                at.check(facets.object())?;
                let value = self.read(&values, &at.element("additionalProperties"))?;
                return Ok(Type::Map(element(value, "values", facets)));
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
        // The keywords go to the struct. The description is also the field's.
        let mut own = std::mem::take(facets);
        facets.doc.clone_from(&own.doc);
        let fields = self.fields(&mut own, &[], at)?;
        let arguments = self.finish(own, at)?;
        Ok(self
            .types
            .share(Body::Struct(fields), arguments, used(at, &facets.doc)))
    }

    /// Reads a struct's fields, except the `skipped` ones. The struct's own keywords stay in `facets`.
    pub fn fields(
        &mut self,
        facets: &mut Facets,
        skipped: &[&str],
        at: &Location,
    ) -> Result<Vec<Field>> {
        let properties = facets.take("properties");
        let required = facets.take("required");
        let mut fields = Vec::new();
        for (wire, schema) in members(&properties) {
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
            if strings(&required).any(|name| name == wire) {
                arguments.insert(0, Argument::flag("required"));
            }
            if is_enum {
                arguments.insert(0, Argument::flag("value"));
            }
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

/// Moves the arguments and docs of an item or value to the `facets` of its list or map.
fn element(element: Typed, argument: &'static str, facets: &mut Facets) -> Box<Type> {
    if !element.arguments.is_empty() {
        facets
            .arguments
            .push(Argument::Call(argument, element.arguments));
    }
    // A declared type has the description itself.
    let doc = &mut facets.doc;
    if doc.is_empty() {
        *doc = element.doc;
    } else if matches!(element.ty, Type::Plain(_)) && !doc.contains(&element.doc) {
        *doc += &format!("\n\n{}", element.doc);
    }
    Box::new(element.ty)
}

fn used(at: &Location, doc: &str) -> Usage {
    Usage {
        trail: at.trail.clone(),
        doc: doc.to_owned(),
    }
}
