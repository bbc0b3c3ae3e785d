//! Follows Go's names across packages, to the model's types and to the text of constants.

use anyhow::{Context, Result, bail, ensure};

use crate::corrections::{Action, Corrections};
use crate::go::{self, Expression, GoType, Name, TypeDecl};
use crate::model::{Release, Scalar, Ty, TypeName};

/// No real chain of definitions is this long, so one that is must be a cycle.
const MAX_DEPTH: usize = 32;

pub struct Resolver<'a> {
    pub packages: &'a go::Packages,
    pub corrections: &'a Corrections,
    pub release: Release,
}

impl<'a> Resolver<'a> {
    /// How corrections and errors name a Go type: `core/v1.Pod`, or by import path if we do not read it.
    pub fn target(&self, name: &Name) -> String {
        let package = self
            .packages
            .get(&name.path)
            .map_or(&name.path, |found| &found.model_name);
        format!("{package}.{}", name.name)
    }

    pub fn package(&self, name: &Name) -> Result<&'a go::Package> {
        self.packages.get(&name.path).with_context(|| {
            format!(
                "{} is in no imported package, and has no `type` correction",
                self.target(name)
            )
        })
    }

    pub fn declaration(&self, name: &Name) -> Result<&'a TypeDecl> {
        let found = self.package(name)?.types.get(&name.name);
        found.with_context(|| format!("{} is not declared in Go", self.target(name)))
    }

    pub fn type_name(&self, name: &Name) -> Result<TypeName> {
        let rust = self
            .corrections
            .correct(Action::Rename, &self.target(name), &name.name);
        Ok(TypeName::new(&self.package(name)?.model_name, &rust))
    }

    /// The type that `name` stands for, if it is an alias, else `name`.
    pub fn unalias(&self, name: &Name) -> Result<Name> {
        self.follow(name, |declaration| declaration.is_alias)
    }

    /// What `name` is in the end defined as: a struct, a slice, one of Go's own types and so on.
    pub fn underlying(&self, name: &Name) -> Result<&'a GoType> {
        Ok(&self.declaration(&self.follow(name, |_| true)?)?.ty)
    }

    fn follow(&self, start: &Name, through: impl Fn(&TypeDecl) -> bool) -> Result<Name> {
        let mut name = start;
        for _ in 0..MAX_DEPTH {
            let declaration = self.declaration(name)?;
            match &declaration.ty {
                GoType::Name(next) if !next.path.is_empty() && through(declaration) => name = next,
                _ => return Ok(name.clone()),
            }
        }
        bail!("{} is defined in terms of itself", self.target(start))
    }

    pub fn is_string(&self, name: &Name) -> bool {
        matches!(self.underlying(name), Ok(GoType::Name(basic)) if basic.name == "string")
    }

    /// The type of a struct's field. A pointer to a struct is boxed; any other pointer is its target.
    pub fn field_type(&self, ty: &GoType) -> Result<Ty> {
        let GoType::Pointer(pointee) = ty else {
            return self.ty(ty, 0);
        };
        match (self.ty(pointee, 0)?, &**pointee) {
            (Ty::Named(target), GoType::Name(name))
                if !self.is_string(name)
                    && !self.corrections.has(Action::Union, &self.target(name)) =>
            {
                Ok(Ty::Boxed(target))
            }
            (ty, _) => Ok(ty),
        }
    }

    pub fn named_type(&self, name: &Name) -> Result<Ty> {
        self.named(name, 0)
    }

    fn ty(&self, ty: &GoType, depth: usize) -> Result<Ty> {
        ensure!(depth < MAX_DEPTH, "the type is defined in terms of itself");
        let inner = |ty| self.ty(ty, depth + 1).map(Box::new);
        Ok(match ty {
            GoType::Any => Ty::Scalar(Scalar::Json),
            GoType::Name(name) => self.named(name, depth)?,
            GoType::Slice(item) => match &**item {
                GoType::Name(name) if name.name == "byte" => Ty::Scalar(Scalar::Bytes),
                item => Ty::List(inner(item)?),
            },
            GoType::Map(key, value) => {
                let is_text = matches!(&**key, GoType::Name(name) if self.is_string(name))
                    || *inner(key)? == Ty::Scalar(Scalar::String);
                ensure!(is_text, "a map's keys must be strings");
                Ty::Map(inner(value)?)
            }
            GoType::Pointer(_) => bail!("a pointer inside another type is not supported"),
            GoType::Struct(_) => bail!("an anonymous struct is not supported"),
            GoType::Other(kind) => bail!("a {kind} is not supported"),
        })
    }

    fn named(&self, name: &Name, depth: usize) -> Result<Ty> {
        if name.path.is_empty() {
            return Ok(Ty::Scalar(match name.name.as_str() {
                "bool" => Scalar::Bool,
                "float64" => Scalar::Float64,
                "int32" => Scalar::Int32,
                "int64" => Scalar::Int64,
                "string" => Scalar::String,
                other => bail!("Go's {other} is not supported"),
            }));
        }
        if let Some(corrected) = self.corrections.get(Action::Type, &self.target(name)) {
            return Ty::parse(corrected, "");
        }
        let declaration = self.declaration(name)?;
        if !declaration.is_alias
            && (self.is_string(name) || matches!(self.underlying(name), Ok(GoType::Struct(_))))
        {
            return self.type_name(name).map(Ty::Named);
        }
        self.ty(&declaration.ty, depth + 1)
    }

    /// The text of a string constant.
    pub fn constant(&self, name: &Name) -> Result<String> {
        self.evaluate(&Expression::Constant(name.clone()), 0)
    }

    fn evaluate(&self, expression: &Expression, depth: usize) -> Result<String> {
        ensure!(
            depth < MAX_DEPTH,
            "the constant is defined in terms of itself"
        );
        match expression {
            Expression::Text(text) => Ok(text.clone()),
            Expression::Concatenation(left, right) => {
                Ok(self.evaluate(left, depth + 1)? + &self.evaluate(right, depth + 1)?)
            }
            Expression::Constant(name) => {
                let constants = &self.package(name)?.constants;
                let found = constants.iter().find(|constant| constant.name == name.name);
                let found =
                    found.with_context(|| format!("{} is no constant", self.target(name)))?;
                self.evaluate(&found.value, depth + 1)
            }
            Expression::Other => bail!("the constant's value is not understood"),
        }
    }
}
