//! What takes the place of a mistaken operation, so that its callers add no errors of their own.

use super::declaration::Function;
use super::emit::Expansion;
use crate::{names, types};
use quote::{format_ident, quote};
use syn::{FnArg, ReturnType};

/// The mistake stands as the return type: the compiler reports nothing about a value of a type that failed to expand.
pub fn expand(function: &Function, mistake: &syn::Error, with_error_type: bool) -> Expansion {
    let Function {
        visibility,
        signature,
        ..
    } = function;
    let (name, generics) = (&signature.ident, &signature.generics);
    let failed = mistake
        .clone()
        .into_iter()
        .next()
        .map(syn::Error::into_compile_error);

    let mut declared = Vec::new();
    let mut inputs = vec![if function.is_method() {
        quote!(&self)
    } else {
        quote!(_: #failed)
    }];
    for input in &signature.inputs {
        let FnArg::Typed(argument) = input else {
            continue;
        };
        declared.push(&*argument.ty);
        if types::inside(&argument.ty, "Option").is_none()
            && types::name(types::referent(&argument.ty)) != "Client"
        {
            inputs.push(quote!(_: #failed));
        }
    }
    if let ReturnType::Type(_, output) = &signature.output {
        declared.push(output);
    }
    let error = format_ident!("{}Error", names::upper_camel(name));
    Expansion {
        // The declared types stay in the body, where they keep their imports in use.
        function: quote!(#visibility fn #name #generics(#(#inputs),*) -> #failed { fn declared #generics(#(_: #declared),*) {} }),
        types: if with_error_type {
            quote!(#visibility type #error = #failed;)
        } else {
            quote!()
        },
    }
}
