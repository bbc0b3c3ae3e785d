//! Parses an operation's attribute and signature.

pub mod arguments;
pub mod template;

use crate::attributes::{inner_tokens, parse_arguments, private_path, unknown, value};
use crate::mistakes::{fail, refuse};
use crate::{names, types};
use arguments::Arguments;
use proc_macro2::TokenStream;
use syn::parse::{Parse, ParseStream};
use syn::{
    Attribute, Block, FnArg, Ident, LitStr, Pat, PatType, ReceiverKind, ReturnType, Signature,
    Token, Type, Visibility,
};
use template::Piece;

/// A function as it was written.
pub struct Function {
    pub attributes: Vec<Attribute>,
    pub visibility: Visibility,
    pub signature: Signature,
    /// A body is a mistake. It is parsed so that the message can say so.
    body: Option<Block>,
}

impl Parse for Function {
    fn parse(input: ParseStream<'_>) -> syn::Result<Self> {
        Ok(Self {
            attributes: input.call(Attribute::parse_outer)?,
            visibility: input.parse()?,
            signature: input.parse()?,
            body: match input.parse::<Option<Token![;]>>()? {
                Some(_) => None,
                None => Some(input.parse()?),
            },
        })
    }
}

/// The part of the request that a parameter goes into.
pub enum Role {
    Path,
    /// Holds the parameter's name on the wire.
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

    fn parse(argument: &PatType) -> syn::Result<Self> {
        let Pat::Ident(pattern) = &*argument.pat else {
            return fail(&argument.pat, "write a plain name for this argument");
        };
        let (name, ty) = (pattern.ident.clone(), (*argument.ty).clone());
        let role = match argument.attrs.first() {
            None => Role::Path,
            Some(marker) if marker.path().is_ident("query") => {
                Role::Query(query_name(marker, &name)?)
            }
            Some(marker) if !marker.path().is_ident("body") => {
                return fail(marker, "unknown attribute; write `#[query]` or `#[body]`");
            }
            Some(marker) if marker.meta.require_path_only().is_err() => {
                return fail(marker, "`body` takes no arguments; write `#[body]` alone");
            }
            Some(_) => Role::Body,
        };
        let second = argument.attrs.get(1);
        refuse(second, "an argument goes to one place; keep one attribute")?;
        Ok(Self { name, ty, role })
    }
}

fn query_name(marker: &Attribute, name: &Ident) -> syn::Result<String> {
    let mut wire_name = names::wire(name);
    parse_arguments(inner_tokens(marker)?, "rename", |argument, meta| {
        match argument {
            "rename" => wire_name = value::<LitStr>(meta, "rename = \"wireName\"")?.value(),
            _ => unknown(meta, "rename")?,
        }
        Ok(())
    })?;
    Ok(wire_name)
}

pub struct Declaration<'a> {
    pub arguments: Arguments,
    pub function: &'a Function,
    pub parameters: Vec<Parameter>,
    pub path: Vec<Piece>,
    pub output: Type,
    /// The path through which the expansion reaches the library.
    pub private: TokenStream,
}

impl<'a> Declaration<'a> {
    pub fn parse(arguments: Arguments, function: &'a Function) -> syn::Result<Self> {
        let signature = &function.signature;
        refuse(
            function.body.as_ref(),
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

        let mut parameters = Vec::new();
        for input in &signature.inputs {
            match input {
                FnArg::Typed(argument) => parameters.push(Parameter::parse(argument)?),
                FnArg::Receiver(this)
                    if matches!(this.kind, ReceiverKind::Reference(_, _, None)) => {}
                other => return fail(other, "an operation only borrows its client; write `&self`"),
            }
        }
        let output = match &signature.output {
            ReturnType::Default => {
                let advice = "name the builder as the return type, such as `-> CreateCall<Status>`";
                refuse(arguments.builder.as_ref(), advice)?;
                syn::parse_quote!(())
            }
            ReturnType::Type(_, output) => (**output).clone(),
        };
        Ok(Self {
            path: template::parse(&arguments.path)?,
            private: private_path(arguments.library.as_ref()),
            arguments,
            function,
            parameters,
            output,
        })
    }

    /// The parameter that fills a placeholder of the path.
    pub fn path_parameter(&self, placeholder: &str) -> Option<&Parameter> {
        self.parameters.iter().find(|parameter| {
            matches!(parameter.role, Role::Path) && names::bare(&parameter.name) == placeholder
        })
    }
}
