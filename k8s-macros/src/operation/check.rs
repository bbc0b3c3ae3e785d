//! An operation's signature, parsed and checked against its path.

use super::arguments::Arguments;
use super::template::{self, Piece};
use crate::attributes;
use crate::{names, types};
use quote::ToTokens;
use syn::parse::{Parse, ParseStream};
use syn::{
    Attribute, Block, FnArg, Ident, LitStr, Pat, PatType, Receiver, ReceiverKind, ReturnType,
    Signature, Token, Type, Visibility,
};

/// A function as written. A body is a mistake, but one that deserves its own message.
#[derive(Clone)]
pub struct Function {
    pub attributes: Vec<Attribute>,
    pub visibility: Visibility,
    pub signature: Signature,
    body: Option<Block>,
}

impl Parse for Function {
    fn parse(input: ParseStream<'_>) -> syn::Result<Self> {
        let (attributes, visibility, signature) = (
            input.call(Attribute::parse_outer)?,
            input.parse()?,
            input.parse()?,
        );
        let body = if input.parse::<Option<Token![;]>>()?.is_some() {
            None
        } else {
            Some(input.parse()?)
        };
        Ok(Self {
            attributes,
            visibility,
            signature,
            body,
        })
    }
}

impl Function {
    pub fn is_method(&self) -> bool {
        self.signature.receiver().is_some()
    }
}

pub enum Role {
    Path,
    Query(String),
    Body,
}

pub struct Parameter {
    pub name: Ident,
    pub ty: Type,
    pub role: Role,
}

impl Parameter {
    /// The `T` of an `Option<T>` parameter, which becomes a setter.
    pub fn optional(&self) -> Option<&Type> {
        types::inside(&self.ty, "Option")
    }

    fn parse(mut argument: PatType) -> syn::Result<Self> {
        let Pat::Ident(pattern) = &*argument.pat else {
            return Err(syn::Error::new_spanned(
                &argument.pat,
                "write a plain name for this argument",
            ));
        };
        let name = pattern.ident.clone();
        let mut markers = argument.attrs.drain(..);
        let role = match markers.next() {
            None => Role::Path,
            Some(marker) if marker.path().is_ident("body") => {
                refuse(
                    marker.meta.require_path_only().err().map(|_| &marker),
                    "`body` takes no arguments; write `#[body]` alone",
                )?;
                Role::Body
            }
            Some(marker) if marker.path().is_ident("query") => {
                Role::Query(query_name(&marker, &name)?)
            }
            Some(marker) => {
                return Err(syn::Error::new_spanned(
                    marker,
                    "unknown attribute; write `#[query]` or `#[body]`",
                ));
            }
        };
        if let Some(second) = markers.next() {
            return Err(syn::Error::new_spanned(
                second,
                "an argument goes to one place; keep one attribute",
            ));
        }
        Ok(Self {
            name,
            ty: *argument.ty,
            role,
        })
    }
}

fn query_name(marker: &Attribute, name: &Ident) -> syn::Result<String> {
    let mut wire_name = names::wire(name);
    attributes::parse_arguments(
        attributes::inner_tokens(marker)?,
        "rename",
        |argument, meta| match argument {
            "rename" => attributes::value::<LitStr>(meta, "rename = \"wireName\"")
                .map(|renamed| wire_name = renamed.value()),
            _ => Err(attributes::unknown(meta, "rename")),
        },
    )?;
    Ok(wire_name)
}

pub struct Declaration {
    pub arguments: Arguments,
    pub attributes: Vec<Attribute>,
    pub visibility: Visibility,
    pub name: Ident,
    pub receiver: Option<Receiver>,
    pub parameters: Vec<Parameter>,
    pub path: Vec<Piece>,
    pub output: Type,
}

impl Declaration {
    pub fn parse(arguments: Arguments, function: Function) -> syn::Result<Self> {
        let Function {
            attributes,
            visibility,
            signature,
            body,
        } = function;
        refuse(
            body,
            "the body is written for you; end the signature with `;`",
        )?;
        refuse(
            signature.asyncness,
            "remove `async`: the function returns a call, which callers await",
        )?;
        refuse(
            signature.constness,
            "remove `const`: a call is built at run time",
        )?;
        refuse(
            signature.generics.params.first(),
            "an operation cannot be generic; write concrete types",
        )?;

        let (mut receiver, mut parameters) = (None, Vec::new());
        for input in signature.inputs {
            match input {
                FnArg::Receiver(this)
                    if matches!(this.kind, ReceiverKind::Reference(_, _, None)) =>
                {
                    receiver = Some(this)
                }
                FnArg::Receiver(other) => refuse(
                    Some(other),
                    "an operation only borrows its client; write `&self`",
                )?,
                FnArg::Typed(argument) => parameters.push(Parameter::parse(argument)?),
            }
        }
        let output = match signature.output {
            ReturnType::Default if arguments.builder.is_some() => {
                return Err(syn::Error::new_spanned(
                    &arguments.builder,
                    "name the builder as the return type, such as `-> CreateCall<Status>`",
                ));
            }
            ReturnType::Default => syn::parse_quote!(()),
            ReturnType::Type(_, output) => *output,
        };
        let path = template::parse(&arguments.path)?;
        let this = Self {
            arguments,
            attributes,
            visibility,
            name: signature.ident,
            receiver,
            parameters,
            path,
            output,
        };
        this.check()?;
        Ok(this)
    }

    pub fn path_parameter(&self, placeholder: &str) -> Option<&Parameter> {
        let matches = |parameter: &&Parameter| {
            matches!(parameter.role, Role::Path) && names::bare(&parameter.name) == placeholder
        };
        self.parameters.iter().find(matches)
    }

    fn check(&self) -> syn::Result<()> {
        if types::name(&self.output) == "Result" {
            refuse(
                Some(&self.output),
                "write the response's type alone: awaiting the call gives the `Result`",
            )?;
        }
        let placeholders = || self.path.iter().filter_map(Piece::placeholder);
        if let Some(missing) =
            placeholders().find(|placeholder| self.path_parameter(placeholder).is_none())
        {
            refuse(
                Some(&self.arguments.path),
                &format!(
                    "no argument fills `{{{missing}}}`; add `{missing}: &str`, or correct the name"
                ),
            )?;
        }
        let mut has_body = false;
        let mut query_names = Vec::new();
        for parameter in &self.parameters {
            let Parameter { name, ty, role } = parameter;
            match role {
                Role::Path if types::name(types::referent(ty)) == "Client" => {
                    refuse(
                        Some(name),
                        "the client is added as the first argument for you; remove this one",
                    )?;
                }
                Role::Path
                    if placeholders().all(|placeholder| names::bare(name) != placeholder) =>
                {
                    refuse(
                        Some(name),
                        &format!(
                            "`{name}` is not sent; put `{{{name}}}` in the path, or mark it `#[query]` or `#[body]`"
                        ),
                    )?;
                }
                Role::Path => refuse(
                    parameter.optional().map(|_| ty),
                    "a part of the path cannot be left out; remove the `Option`",
                )?,
                Role::Body if has_body => {
                    refuse(Some(name), "a request has one body; keep one `#[body]`")?
                }
                Role::Body if self.arguments.method == "GET" || self.arguments.method == "HEAD" => {
                    refuse(
                        Some(name),
                        &format!(
                            "a {} has no body; write `#[query]`, or another method",
                            self.arguments.method
                        ),
                    )?;
                }
                Role::Body => has_body = true,
                Role::Query(wire_name) if query_names.contains(&wire_name) => {
                    refuse(
                        Some(name),
                        &format!(
                            "another argument is already sent as {wire_name:?}; give one of them another `rename`"
                        ),
                    )?;
                }
                Role::Query(wire_name) => query_names.push(wire_name),
            }
            if self.arguments.builder.is_some() {
                refuse(
                    parameter.optional().map(|_| ty),
                    "a shared builder has its own setters; remove this argument or `builder`",
                )?;
            }
        }
        Ok(())
    }
}

fn refuse(offender: Option<impl ToTokens>, message: &str) -> syn::Result<()> {
    offender.map_or(Ok(()), |tokens| {
        Err(syn::Error::new_spanned(tokens, message))
    })
}
