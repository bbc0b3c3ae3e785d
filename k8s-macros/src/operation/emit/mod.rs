//! Emits an operation's function, and its builder and error types when it has any.

pub mod stand_in;

use super::parse::arguments::error_kind;
use super::parse::template::Piece;
use super::parse::{Declaration, Parameter, Role};
use crate::attributes::paragraph;
use crate::descriptions::Description;
use crate::{names, types};
use proc_macro2::{Span, TokenStream};
use quote::{format_ident, quote};
use syn::{Ident, LitStr, Type};

pub struct Expansion {
    pub function: TokenStream,
    /// Items that have to stand at module level.
    pub types: TokenStream,
}

/// A local name that cannot collide with an argument's.
fn local(name: &str) -> Ident {
    Ident::new(name, Span::mixed_site())
}

pub fn expand(declaration: &Declaration<'_>) -> Expansion {
    let (arguments, function) = (&declaration.arguments, declaration.function);
    let (attributes, visibility) = (&function.attributes, &function.visibility);
    let (name, output, private) = (
        &function.signature.ident,
        &declaration.output,
        &declaration.private,
    );
    let (client, request) = (local("client"), local("request"));
    let conditions = cfg_attributes(declaration);
    let (optional, required): (Vec<_>, Vec<_>) = declaration
        .parameters
        .iter()
        .partition(|parameter| parameter.optional().is_some());
    let mut types = TokenStream::new();

    let error = if arguments.errors.is_empty() {
        quote!(#private::Error)
    } else {
        let error = format_ident!("{}Error", names::upper_camel(name));
        let doc = format!("How `{name}` can fail.");
        let variants = arguments.errors.iter().map(|failure| {
            let kind = error_kind(failure);
            let doc = format!("A failure of kind `{kind}`.");
            quote!(#[doc = #doc] #failure = #kind)
        });
        types.extend(quote!(#conditions #private::typed_error! { #[doc = #doc] #visibility enum #error { #(#variants),* } }));
        quote!(#error)
    };

    let plain_call = quote!(#private::Call<#output, #error>);
    let reader = reader(output, private);
    let new_call = quote!(#private::call(#client, #request, #reader));
    let (return_type, finish) = if arguments.builder.is_some() {
        let new_builder = quote!(#private::SharedBuilder::from_request(#client, #request));
        (quote!(#output), new_builder)
    } else if optional.is_empty() {
        (plain_call, new_call)
    } else {
        let builder = format_ident!("{}Call", names::upper_camel(name));
        types.extend(builder_type(declaration, &builder, &plain_call));
        (quote!(#builder), quote!(#builder(#new_call)))
    };

    let (first_parameter, find_client) = match function.signature.receiver() {
        Some(receiver) => {
            let this = &receiver.self_token;
            let find = quote!(let #client: &#private::Client = #private::AsRef::as_ref(#this););
            (quote!(#receiver), find)
        }
        None => (quote!(#client: &#private::Client), quote!()),
    };

    let signature = required
        .iter()
        .map(|Parameter { name, ty, .. }| quote!(#name: #ty));
    let pieces = declaration.path.iter();
    let path = pieces.map(|piece| path_statement(piece, declaration));
    let inputs = required
        .iter()
        .map(|parameter| input_statement(parameter, &parameter.ty, private));
    let method = &arguments.method;
    let request_line = format!("`{method} {}`", arguments.path.value());
    let request_line = paragraph(attributes, &request_line);
    let id = arguments.id.as_ref();
    let alias = id.filter(|id| *name != id.value()).into_iter();
    let upstream_id = id.filter(|_| arguments.is_upstream);
    let description = Description::of_operation(upstream_id.map(LitStr::value).as_deref());

    let function = quote! {
        #description
        #(#attributes)*
        #request_line
        #(#[doc(alias = #alias)])*
        #[inline]
        #visibility fn #name(#first_parameter, #(#signature),*) -> #return_type {
            #find_client
            let mut #request = #private::Request::new(#private::Method::#method);
            #(#path)*
            #(#inputs)*
            #finish
        }
    };
    Expansion {
        function: quote!(#conditions #private::needs_client! { #function }),
        types: if types.is_empty() {
            types
        } else {
            quote!(#private::with_client! { #types })
        },
    }
}

/// The function's `cfg` attributes, to be repeated on its types. Those of a method are still
/// unevaluated when its `impl` block expands.
fn cfg_attributes(declaration: &Declaration<'_>) -> TokenStream {
    let attributes = declaration.function.attributes.iter();
    let conditions = attributes.filter(|attribute| attribute.path().is_ident("cfg"));
    quote!(#(#conditions)*)
}

/// A wrapper of `call` with a setter for each optional parameter.
fn builder_type(declaration: &Declaration<'_>, builder: &Ident, call: &TokenStream) -> TokenStream {
    let (visibility, private) = (&declaration.function.visibility, &declaration.private);
    let (conditions, request) = (cfg_attributes(declaration), local("request"));
    let setters = declaration.parameters.iter().filter_map(|parameter| {
        let (name, ty) = (&parameter.name, parameter.optional()?);
        let doc = match &parameter.role {
            Role::Query(wire_name) => format!("Sets the query parameter `{wire_name}`."),
            _ => "Sets the request's body.".to_owned(),
        };
        let (accepted, convert) = match types::name(ty).as_str() {
            "String" => (
                quote!(impl #private::Into<#ty>),
                quote!(let #name: #ty = #name.into();),
            ),
            _ => (quote!(#ty), quote!()),
        };
        let statement = input_statement(parameter, ty, private);
        Some(quote! {
            #[doc = #doc]
            #[inline]
            #visibility fn #name(mut self, #name: #accepted) -> Self {
                #convert
                let #request = #private::HasRequest::__request_mut(&mut self);
                #statement
                self
            }
        })
    });
    let function = &declaration.function.signature.ident;
    let doc = format!("A call of `{function}`. Await it to send it.");
    quote! {
        #conditions
        #private::call_builder! { #[doc = #doc] #visibility struct #builder(#call); }
        #conditions
        #[allow(dead_code)]
        impl #builder { #(#setters)* }
    }
}

fn path_statement(piece: &Piece, declaration: &Declaration<'_>) -> TokenStream {
    let request = local("request");
    let argument = |name| declaration.path_parameter(name).map(|found| &found.name);
    let argument = piece.placeholder().and_then(argument);
    match piece {
        Piece::Literal(text) => quote!(#request.push_literal(#text);),
        Piece::Segment(name) => quote!(#request.push_segment(#name, &#argument);),
        Piece::Rest(name) => quote!(#request.push_rest(#name, &#argument);),
    }
}

/// The statement that puts a value of type `ty` into the request's query or body.
fn input_statement(parameter: &Parameter, ty: &Type, private: &TokenStream) -> TokenStream {
    let (name, request) = (&parameter.name, local("request"));
    let referent = types::referent(ty);
    match &parameter.role {
        Role::Path => quote!(),
        Role::Query(wire_name) if types::item(ty).is_some() => {
            quote!(#request.set_query_list(#wire_name, #name);)
        }
        Role::Query(wire_name) => quote!(#request.set_query(#wire_name, &#name);),
        Role::Body if types::name(referent) == "Patch" => quote!(#request.set_patch(&#name);),
        Role::Body if types::is_bytes(ty) => quote!(#request.set_bytes(&#name[..]);),
        Role::Body => {
            let is_borrowed = matches!(types::ungrouped(ty), Type::Reference(_));
            let borrow = (!is_borrowed).then(|| quote!(&));
            let body = codec(referent, quote!(write(#borrow #name)), private);
            quote!(#request.set_body(#body);)
        }
    }
}

fn reader(output: &Type, private: &TokenStream) -> TokenStream {
    match types::ungrouped(output) {
        Type::Tuple(unit) if unit.elems.is_empty() => quote!(#private::ResponseDecoder::nothing()),
        text if types::name(text) == "String" => quote!(#private::ResponseDecoder::text()),
        bytes if types::is_bytes(bytes) => quote!(#private::ResponseDecoder::bytes()),
        typed => codec(typed, quote!(reader()), private),
    }
}

/// Calls a function of `Codec<ty>`. A `#[resource]` type has it as an inherent function, which takes
/// precedence. Any other type falls back to the traits that use serde.
fn codec(ty: &Type, call: TokenStream, private: &TokenStream) -> TokenStream {
    quote!({
        #[allow(unused_imports)]
        use #private::{ReadWithSerde as _, WriteWithSerde as _};
        #private::Codec::<#ty>::#call
    })
}
