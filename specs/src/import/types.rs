//! Turns Go's type declarations into the model's structs, lists, unions and enums.

use std::collections::BTreeSet;

use anyhow::{Context, Result, bail, ensure};

use super::resolve::Resolver;
use super::{Packages, fields};
use crate::corrections::Action;
use crate::go::{self, GoType, Markers, Name};
use crate::model::{
    Field, META, Resource, Shape, Span, Struct, Ty, Type, TypeName, Variant, split_package,
};
use crate::naming;

pub fn read(resolver: &Resolver) -> Result<Packages> {
    let mut packages = Packages::new();
    let mut types = Vec::new();
    // The types that are worth declaring only if some field has them.
    let mut dependent = BTreeSet::new();
    for (path, go_package) in resolver.packages {
        let api_version = api_version(resolver, path, go_package).context(path.clone())?;
        let package = packages.entry(go_package.model_name.clone()).or_default();
        if let Some(api_version) = &api_version {
            package.api_version.clone_from(api_version);
        }
        for (name, declaration) in &go_package.types {
            let name = Name::new(path, name);
            let shape = shape(resolver, &name, api_version.as_deref(), &mut dependent)
                .with_context(|| format!("{}: {}", declaration.place, name.name))?;
            if let Some(shape) = shape {
                let type_name = resolver.type_name(&name)?;
                let ty = Type {
                    upstream_name: (name.name != type_name.name).then_some(name.name),
                    span: Span::since(resolver.release),
                    documented: None,
                    shape,
                };
                types.push((type_name, ty));
            }
        }
    }

    for field in types.iter().flat_map(|(_, ty)| ty.fields()) {
        if let Some(used) = field.ty.mentioned() {
            dependent.remove(used);
        }
    }
    for (name, ty) in types
        .into_iter()
        .filter(|(name, _)| !dependent.contains(name))
    {
        let package = packages.entry(name.package.clone()).or_default();
        ensure!(
            package.types.insert(name.name.clone(), ty).is_none(),
            "{name} is declared twice"
        );
    }
    if let Some((name, _)) = packages
        .iter()
        .find(|(_, package)| package.api_version.is_empty())
    {
        bail!("{name} has no GroupName constant");
    }
    Ok(packages)
}

fn api_version(resolver: &Resolver, path: &str, package: &go::Package) -> Result<Option<String>> {
    let name = Name::new(path, "GroupName");
    if package
        .constants
        .iter()
        .all(|constant| constant.name != name.name)
    {
        return Ok(None);
    }
    let (_, version) = split_package(&package.model_name);
    let group = resolver.constant(&name)?;
    Ok(Some(if group.is_empty() {
        version.to_owned()
    } else {
        format!("{group}/{version}")
    }))
}

/// `None` for a declaration that gives no type of its own, such as an alias or a named slice.
fn shape(
    resolver: &Resolver,
    name: &Name,
    api_version: Option<&str>,
    dependent: &mut BTreeSet<TypeName>,
) -> Result<Option<Shape>> {
    let corrections = resolver.corrections;
    let target = resolver.target(name);
    let declaration = resolver.declaration(name)?;
    if !go::is_exported(&name.name)
        || declaration.is_alias
        || corrections.has(Action::Skip, &target)
        || corrections.has(Action::Type, &target)
    {
        return Ok(None);
    }
    if corrections.has(Action::Union, &target) {
        return Ok(Some(Shape::Union(fields::alternatives(resolver, name)?)));
    }
    ensure!(
        !resolver.package(name)?.custom_json.contains(&name.name),
        "it writes its own JSON, so it needs a `type`, `union` or `skip` correction"
    );
    if resolver.is_string(name) {
        dependent.insert(resolver.type_name(name)?);
        return Ok(Some(Shape::Enum(variants(resolver, name)?)));
    }
    if !matches!(resolver.underlying(name)?, GoType::Struct(_)) {
        return Ok(None);
    }

    let flat = fields::flatten(resolver, name)?;
    dependent.extend(flat.inlined);
    let markers = &declaration.markers;
    let atomic = markers.value("structType") == Some("atomic");
    let mut shape = Struct {
        atomic,
        fields: flat.fields,
        ..Struct::default()
    };
    if flat.is_kind {
        if let Some(item) = list_item(&resolver.type_name(name)?, &shape.fields) {
            return Ok(Some(Shape::List(item)));
        }
        let api_version = api_version.context("its package has no GroupName constant")?;
        shape.api_version = Some(corrections.correct(Action::Api, &target, api_version));
        shape.resource = resource(resolver, name, markers);
    }
    Ok(Some(Shape::Struct(shape)))
}

/// The item of a kind that is exactly what `List<T>` is.
fn list_item(list: &TypeName, fields: &[Field]) -> Option<String> {
    let item = list.name.strip_suffix("List")?;
    let items_type = Ty::List(Box::new(Ty::named(&list.package, item)));
    let standard = [
        ("metadata", &Ty::named(META, "ListMeta"), &[1][..]),
        ("items", &items_type, &[2]),
    ];
    let found = fields
        .iter()
        .map(|field| (field.wire.as_str(), &field.ty, &field.tag[..]));
    found.eq(standard).then(|| item.to_owned())
}

/// A kind is a resource if upstream generates a client with verbs for it.
fn resource(resolver: &Resolver, name: &Name, markers: &Markers) -> Option<Resource> {
    if !markers.has("genclient") || markers.has("genclient:noVerbs") {
        return None;
    }
    let plural = markers
        .value("resourceName")
        .map_or_else(|| naming::plural(&name.name), str::to_owned);
    Some(Resource {
        plural: resolver
            .corrections
            .correct(Action::Plural, &resolver.target(name), &plural),
        namespaced: !markers.has("genclient:nonNamespaced"),
    })
}

/// The distinct values of the exported constants that the type's own package declares.
fn variants(resolver: &Resolver, owner: &Name) -> Result<Vec<Variant>> {
    let mut variants: Vec<Variant> = Vec::new();
    for constant in &resolver.package(owner)?.constants {
        let belongs = match &constant.ty {
            Some(ty) => resolver.unalias(ty).is_ok_and(|ty| ty == *owner),
            None => {
                let target = format!("{}#{}", resolver.target(owner), constant.name);
                resolver.corrections.has(Action::Constant, &target)
            }
        };
        if !belongs || !go::is_exported(&constant.name) {
            continue;
        }
        let name = Name::new(&owner.path, &constant.name);
        let wire = resolver
            .constant(&name)
            .with_context(|| constant.place.clone())?;
        let target = format!("{}#{wire}", resolver.target(owner));
        if variants.iter().any(|variant| variant.wire == wire)
            || resolver.corrections.has(Action::Skip, &target)
        {
            continue;
        }
        let name = naming::variant(&wire).unwrap_or_default();
        let name = resolver.corrections.correct(Action::Rename, &target, &name);
        ensure!(
            !name.is_empty(),
            "{}: {target} needs a `rename` correction",
            constant.place
        );
        variants.push(Variant {
            name,
            wire,
            span: Span::since(resolver.release),
        });
    }
    Ok(variants)
}
