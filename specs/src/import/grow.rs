//! Merges one release into the model, so that the Rust API only gains.
//!
//! Names, types, numbers and gates stay as first imported. Facts that no signature depends on,
//! such as `required`, follow the newest release.

use std::fmt::Debug;
use std::mem::take;

use anyhow::{Result, ensure};

use super::Packages;
use crate::corrections::{Action, Corrections};
use crate::model::{Field, Operation, Package, Release, Shape, Span, Type, Variant};

pub fn grow(
    model: &mut Packages,
    mut newer: Packages,
    release: Release,
    corrections: &Corrections,
) -> Result<()> {
    let mut growth = Growth {
        release,
        corrections,
        refusals: Vec::new(),
    };
    for (name, package) in model.iter_mut() {
        growth.package(name, package, newer.remove(name));
    }
    model.extend(newer);
    keep_types_in_use(model, release);
    ensure!(
        growth.refusals.is_empty(),
        "the release changes what the model already has (where only a field's Go type changed, and not \
         its encoding, add a `pin` correction):\n  {}",
        growth.refusals.join("\n  ")
    );
    Ok(())
}

/// A pinned field may be all that still has a type, which then must not be deprecated.
fn keep_types_in_use(model: &mut Packages, release: Release) {
    let types = model.values().flat_map(|package| package.types.values());
    let fields = types
        .filter(|ty| ty.span.contains(release))
        .flat_map(Type::fields);
    let current = fields.filter(|field| field.span.contains(release));
    let in_use: Vec<_> = current
        .filter_map(|field| field.ty.mentioned().cloned())
        .collect();
    for name in in_use {
        let package = model.get_mut(&name.package);
        if let Some(ty) = package.and_then(|package| package.types.get_mut(&name.name)) {
            ty.span.removed = None;
        }
    }
}

struct Growth<'a> {
    release: Release,
    corrections: &'a Corrections,
    refusals: Vec<String>,
}

impl Growth<'_> {
    fn keep<T: PartialEq + Debug>(&mut self, target: &str, what: &str, old: T, new: T) {
        if old != new {
            self.refusals
                .push(format!("{target}: {what} was {old:?}, is now {new:?}"));
        }
    }

    fn package(&mut self, home: &str, old: &mut Package, new: Option<Package>) {
        if let Some(new) = &new {
            self.keep(home, "the apiVersion", &old.api_version, &new.api_version);
        }
        let mut new = new.unwrap_or_default();
        for (name, ty) in &mut old.types {
            let newer = new.types.remove(name);
            match (
                &mut ty.documented,
                newer.as_ref().and_then(|newer| newer.documented),
            ) {
                (Some(span), None) => span.end(self.release),
                (Some(span), Some(_)) => span.removed = None,
                (documented @ None, span) => *documented = span,
            }
            match newer {
                Some(newer) => self.ty(&format!("{home}.{name}"), ty, newer),
                None => ty.span.end(self.release),
            }
        }
        old.types.extend(new.types);
        for (id, operation) in &mut old.operations {
            match new.operations.remove(id) {
                Some(newer) => self.operation(id, operation, newer),
                None => operation.span.end(self.release),
            }
        }
        old.operations.extend(new.operations);
    }

    fn ty(&mut self, target: &str, old: &mut Type, new: Type) {
        old.span.removed = None;
        match (&mut old.shape, new.shape) {
            (Shape::Struct(old), Shape::Struct(new)) => {
                self.keep(target, "the apiVersion", &old.api_version, &new.api_version);
                if let (Some(old), Some(new)) = (&old.resource, &new.resource) {
                    self.keep(target, "the resource", old, new);
                }
                old.resource = old.resource.take().or(new.resource);
                old.atomic = new.atomic;
                old.fields = self.members(target, take(&mut old.fields), new.fields);
            }
            (Shape::Union(old), Shape::Union(new)) => {
                // Unlike an open enum, a union is matched exhaustively.
                let wires =
                    |fields: &[Field]| fields.iter().map(|field| field.wire.clone()).collect();
                self.keep::<Vec<_>>(target, "the set of alternatives", wires(old), wires(&new));
                *old = self.members(target, take(old), new);
            }
            (Shape::Enum(old), Shape::Enum(new)) => *old = self.members(target, take(old), new),
            (Shape::List(_), Shape::List(_)) => {}
            _ => self
                .refusals
                .push(format!("{target}: it is now another sort of type")),
        }
    }

    /// The new members in their order, with each removed one after the member that it followed.
    fn members<T: Member>(&mut self, owner: &str, old: Vec<T>, mut merged: Vec<T>) -> Vec<T> {
        let mut next = 0;
        for mut earlier in old {
            match merged
                .iter()
                .position(|member| member.wire() == earlier.wire())
            {
                Some(index) => {
                    let target = format!("{owner}#{}", earlier.wire());
                    merged[index].span().since = earlier.span().since;
                    merged[index].inherit(earlier, &target, self);
                    next = index + 1;
                }
                None => {
                    earlier.span().end(self.release);
                    merged.insert(next, earlier);
                    next += 1;
                }
            }
        }
        merged
    }

    fn operation(&mut self, id: &str, old: &mut Operation, new: Operation) {
        old.span.removed = None;
        self.keep(id, "the method", &old.method, &new.method);
        self.keep(id, "the path", &old.path, &new.path);
        self.keep(id, "the body", &old.body, &new.body);
        self.keep(id, "the response", &old.returns, &new.returns);
        for (name, ty) in new.query {
            let target = format!("{id}#{name}");
            self.keep(
                &target,
                "the type",
                &*old.query.entry(name).or_insert(ty.clone()),
                &ty,
            );
        }
    }
}

/// A field or a variant, identified across releases by its text on the wire.
trait Member {
    fn wire(&self) -> &str;
    fn span(&mut self) -> &mut Span;
    /// Takes over what must not change from the same member of earlier releases.
    fn inherit(&mut self, earlier: Self, target: &str, growth: &mut Growth);
}

impl Member for Field {
    fn wire(&self) -> &str {
        &self.wire
    }

    fn span(&mut self) -> &mut Span {
        &mut self.span
    }

    fn inherit(&mut self, earlier: Self, target: &str, growth: &mut Growth) {
        if earlier.ty != self.ty && !growth.corrections.has(Action::Pin, target) {
            growth.keep(
                target,
                "the type",
                earlier.ty.to_string(),
                self.ty.to_string(),
            );
        }
        growth.keep(target, "the protobuf number", &earlier.tag, &self.tag);
        growth.keep(
            target,
            "being wrapped in protobuf",
            earlier.facts.wrapped,
            self.facts.wrapped,
        );
        self.name = earlier.name;
        self.ty = earlier.ty;
        self.facts.secret |= earlier.facts.secret;
    }
}

impl Member for Variant {
    fn wire(&self) -> &str {
        &self.wire
    }

    fn span(&mut self) -> &mut Span {
        &mut self.span
    }

    fn inherit(&mut self, earlier: Self, _: &str, _: &mut Growth) {
        self.name = earlier.name;
    }
}
