//! Reads the model's files.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use k8s_rules::names::default_wire_name;

use super::*;
use crate::lines::{self, Line};

impl Model {
    /// Reads and validates the model in `folder`.
    pub fn load(folder: &Path) -> Result<Self> {
        let releases = read_sources(&folder.join(SOURCES_FILE))?;
        let mut model = Self {
            releases,
            packages: BTreeMap::new(),
        };
        let unreadable = || format!("cannot read {}", folder.display());
        for entry in fs::read_dir(folder).with_context(unreadable)? {
            let path = entry.with_context(unreadable)?.path();
            if path
                .extension()
                .is_some_and(|extension| extension == PACKAGE_EXTENSION)
            {
                let mut reader = PackageReader::default();
                lines::read(&path, |line, _| reader.add(line))?;
                insert_new(&mut model.packages, &reader.name, reader.package)
                    .with_context(|| path.display().to_string())?;
            }
        }
        model
            .validate()
            .with_context(|| folder.display().to_string())?;
        Ok(model)
    }

    /// The packages of the model that the program was built with.
    pub fn embedded() -> Result<Self> {
        let mut reader = PackageReader::default();
        let mut model = Self::default();
        for (name, text) in include!(concat!(env!("OUT_DIR"), "/packages.rs")) {
            lines::parse(Path::new(name), text, |line, _| reader.add(line))?;
            let PackageReader { name, package, .. } = std::mem::take(&mut reader);
            model.packages.insert(name, package);
        }
        Ok(model)
    }
}

fn read_sources(path: &Path) -> Result<BTreeMap<Release, Vec<Source>>> {
    let mut releases: Vec<(Release, Vec<Source>)> = Vec::new();
    lines::read(path, |line, _| {
        match (line.keyword.as_str(), releases.last_mut()) {
            ("release", _) => releases.push((line.name.parse()?, Vec::new())),
            ("source", Some((_, sources))) => sources.push(Source {
                name: line.name.clone(),
                tag: line.take_value("tag")?,
                sha256: line.take_value("sha256")?,
            }),
            (keyword, _) => bail!("unexpected `{keyword}`"),
        }
        Ok(())
    })?;
    Ok(releases.into_iter().collect())
}

#[derive(Default)]
struct PackageReader {
    name: String,
    package: Package,
    /// The type that `field` and `value` lines add to.
    current_type: String,
    queries: BTreeMap<String, Query>,
}

impl PackageReader {
    fn add(&mut self, line: &mut Line) -> Result<()> {
        let name = line.name.clone();
        ensure!(
            (line.keyword == "package") == self.name.is_empty(),
            "a file has one `package` line, before all others"
        );
        match line.keyword.as_str() {
            "package" => {
                self.name = name;
                self.package.api_version = line.take_value("api")?;
                self.package.gate = line.take_optional("gate")?;
                Ok(())
            }
            "field" | "value" => self.add_member(line),
            "query" => insert_new(
                &mut self.queries,
                &name,
                line.take_pairs().into_iter().collect(),
            ),
            "operation" => {
                let operation = self.operation(line)?;
                insert_new(&mut self.package.operations, &name, operation)
            }
            _ => {
                insert_new(&mut self.package.types, &name, read_type(line)?)?;
                self.current_type = name;
                Ok(())
            }
        }
    }

    fn add_member(&mut self, line: &mut Line) -> Result<()> {
        let owner = self.package.types.get_mut(&self.current_type);
        let owner = owner.context("a type must come before its members")?;
        let span = line
            .take_optional("in")?
            .unwrap_or(Span::since(owner.span.since));
        match (line.keyword.as_str(), &mut owner.shape) {
            ("field", Shape::Struct(Struct { fields, .. }) | Shape::Union(fields)) => {
                fields.push(read_field(line, span, &self.name)?);
            }
            ("value", Shape::Enum(variants)) => {
                let wire = line
                    .take_optional("wire")?
                    .unwrap_or_else(|| line.name.clone());
                variants.push(Variant {
                    name: line.name.clone(),
                    wire,
                    span,
                });
            }
            (keyword, _) => bail!("{} cannot have a `{keyword}`", self.current_type),
        }
        Ok(())
    }

    fn operation(&self, line: &mut Line) -> Result<Operation> {
        let query = line.take_optional::<String>("query")?.map(|label| {
            self.queries
                .get(&label)
                .cloned()
                .with_context(|| format!("unknown query `{label}`"))
        });
        let body = line.take_optional::<String>("body")?;
        Ok(Operation {
            name: line.take_value("name")?,
            method: line.take_value("method")?,
            path: line.take_value("path")?,
            query: query.transpose()?.unwrap_or_default(),
            body: body.map(|text| Ty::parse(&text, &self.name)).transpose()?,
            returns: Ty::parse(&line.take_value::<String>("returns")?, &self.name)?,
            span: line.take_value("in")?,
        })
    }
}

fn read_type(line: &mut Line) -> Result<Type> {
    let shape = match line.keyword.as_str() {
        "enum" => Shape::Enum(Vec::new()),
        "union" => Shape::Union(Vec::new()),
        "list" => Shape::List(line.take_value("of")?),
        "struct" => Shape::Struct(Struct {
            api_version: line.take_optional("api")?,
            resource: line.take_optional("plural")?.map(|plural| Resource {
                plural,
                namespaced: line.take_flag("namespaced"),
            }),
            atomic: line.take_flag("atomic"),
            fields: Vec::new(),
        }),
        keyword => bail!("unexpected `{keyword}`"),
    };
    Ok(Type {
        upstream_name: line.take_optional("upstream")?,
        span: line.take_value("in")?,
        documented: line.take_optional("openapi")?,
        shape,
    })
}

fn read_field(line: &mut Line, span: Span, home: &str) -> Result<Field> {
    Ok(Field {
        name: line.name.clone(),
        wire: line
            .take_optional("wire")?
            .unwrap_or_else(|| default_wire_name(&line.name)),
        ty: Ty::parse(&line.take_value::<String>("type")?, home)?,
        tag: line.take_list("tag")?,
        span,
        facts: FieldFacts {
            pointer: line.take_flag("pointer"),
            omitempty: line.take_flag("omitempty"),
            omitzero: line.take_flag("omitzero"),
            required: line.take_flag("required"),
            wrapped: line.take_flag("wrapped"),
            implied: line.take_flag("implied"),
            secret: line.take_flag("secret"),
            merge: line.take_optional("merge")?,
            list_keys: line.take_list("keys")?,
            patch_strategy: line.take_optional("patch")?,
            patch_key: line.take_optional("patch-key")?,
            default: line.take_optional("default")?,
            feature_gates: line.take_list("gates")?,
        },
    })
}

fn insert_new<T>(map: &mut BTreeMap<String, T>, name: &str, value: T) -> Result<()> {
    ensure!(
        map.insert(name.to_owned(), value).is_none(),
        "`{name}` appears twice"
    );
    Ok(())
}
