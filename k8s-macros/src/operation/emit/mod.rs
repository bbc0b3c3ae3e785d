//! Emits an operation's function, and its builder and error types when it has any.

use super::arguments::error_kind;
use super::declaration::{Declaration, Parameter, Role};
use super::template::Piece;
use crate::attributes::Library;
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

pub fn expand(declaration: &Declaration) -> Expansion {
    let Declaration {
        arguments,
        attributes,
        visibility,
        name,
        receiver,
        parameters,
        output,
        ..
    } = declaration;
    let library = Library::at(arguments.library.as_ref());
    let private = &library.private;
    let (client, request) = (local("client"), local("request"));
    // A method's `cfg` is still unevaluated when its block expands, and has to reach its types.
    let conditions = attributes
        .iter()
        .filter(|attribute| attribute.path().is_ident("cfg"));
    let conditions = quote!(#(#conditions)*);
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
    let (return_type, finish) = if arguments.builder.is_some() {
        (
            quote!(#output),
            quote!(#private::SharedBuilder::from_request(#client, #request)),
        )
    } else if parameters
        .iter()
        .any(|parameter| parameter.optional().is_some())
    {
        let builder = format_ident!("{}Call", names::upper_camel(name));
        types.extend(builder_type(
            declaration,
            &builder,
            &plain_call,
            &conditions,
            private,
        ));
        (
            quote!(#builder),
            quote!(#builder(#private::call(#client, #request, #reader))),
        )
    } else {
        (
            plain_call,
            quote!(#private::call(#client, #request, #reader)),
        )
    };

    let (first_parameter, find_client) = match receiver {
        Some(receiver) => {
            let this = &receiver.self_token;
            (
                quote!(#receiver),
                quote!(let #client: &#private::Client = #private::AsRef::as_ref(#this);),
            )
        }
        None => (quote!(#client: &#private::Client), quote!()),
    };
    let required: Vec<&Parameter> = parameters
        .iter()
        .filter(|parameter| parameter.optional().is_none())
        .collect();
    let signature = required
        .iter()
        .map(|Parameter { name, ty, .. }| quote!(#name: #ty));
    let path = declaration
        .path
        .iter()
        .map(|piece| path_statement(piece, declaration, &request));
    let inputs = required
        .iter()
        .map(|parameter| input_statement(parameter, &parameter.ty, &request, private));
    let method = &arguments.method;
    let request_line = format!("`{method} {}`", arguments.path.value());
    let request_line = crate::attributes::paragraph(attributes, &request_line);
    let alias = arguments
        .id
        .as_ref()
        .filter(|id| *name != id.value())
        .map(|id| quote!(#[doc(alias = #id)]));
    let upstream_id = arguments.id.as_ref().filter(|_| arguments.is_upstream);
    let description = Description::of_operation(upstream_id.map(LitStr::value).as_deref());

    let function = quote! {
        #description
        #(#attributes)*
        #(#request_line)*
        #alias
        #[inline]
        #visibility fn #name(#first_parameter, #(#signature),*) -> #return_type {
            #find_client
            let mut #request = #private::Request::new(#private::Method::#method);
            #(#path)*
            #(#inputs)*
            #finish
        }
    };
    Expansion { function, types }
}

fn builder_type(
    declaration: &Declaration,
    builder: &Ident,
    call: &TokenStream,
    conditions: &TokenStream,
    private: &TokenStream,
) -> TokenStream {
    let visibility = &declaration.visibility;
    let request = local("request");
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
        let statement = input_statement(parameter, ty, &request, private);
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
    let doc = format!("A call of `{}`. Await it to send it.", declaration.name);
    quote! {
        #conditions
        #private::call_builder! { #[doc = #doc] #visibility struct #builder(#call); }
        #conditions
        #[allow(dead_code)]
        impl #builder { #(#setters)* }
    }
}

fn path_statement(piece: &Piece, declaration: &Declaration, request: &Ident) -> TokenStream {
    let argument = piece
        .placeholder()
        .and_then(|name| declaration.path_parameter(name))
        .map(|parameter| &parameter.name);
    match piece {
        Piece::Literal(text) => quote!(#request.push_literal(#text);),
        Piece::Segment(name) => quote!(#request.push_segment(#name, &#argument);),
        Piece::Rest(name) => quote!(#request.push_rest(#name, &#argument);),
    }
}

fn input_statement(
    parameter: &Parameter,
    ty: &Type,
    request: &Ident,
    private: &TokenStream,
) -> TokenStream {
    let name = &parameter.name;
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
            let body = codec(referent, &quote!(write), &quote!(#borrow #name), private);
            quote!(#request.set_body(#body);)
        }
    }
}

fn reader(output: &Type, private: &TokenStream) -> TokenStream {
    match types::ungrouped(output) {
        Type::Tuple(unit) if unit.elems.is_empty() => quote!(#private::Reader::nothing()),
        text if types::name(text) == "String" => quote!(#private::Reader::text()),
        bytes if types::is_bytes(bytes) => quote!(#private::Reader::bytes()),
        typed => codec(typed, &quote!(reader), &quote!(), private),
    }
}

/// Calls the engine's function for a declared type, and else serde's: an inherent function whose
/// bounds hold wins over a trait's.
fn codec(
    ty: &Type,
    function: &TokenStream,
    argument: &TokenStream,
    private: &TokenStream,
) -> TokenStream {
    quote!({
        #[allow(unused_imports)]
        use #private::{ReadWithSerde as _, WriteWithSerde as _};
        #private::Codec::<#ty>::#function(#argument)
    })
}
