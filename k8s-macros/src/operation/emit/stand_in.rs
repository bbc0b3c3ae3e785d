//! Emits a function in place of a mistaken operation, so that its callers add no errors of their own.

use super::Expansion;
use crate::mistakes::Mistakes;
use crate::operation::parse::Function;
use crate::types;
use quote::quote;
use syn::{FnArg, ReturnType};

pub fn expand(function: &Function, mistake: syn::Error) -> Expansion {
    let (visibility, signature) = (&function.visibility, &function.signature);
    let (name, generics) = (&signature.ident, &signature.generics);
    let (errors, silent) = Mistakes(vec![mistake]).with_silent_type(name);

    let mut declared = Vec::new();
    let mut inputs = match signature.receiver() {
        Some(_) => vec![quote!(&self)],
        None => vec![quote!(_: #silent)],
    };
    for input in &signature.inputs {
        let FnArg::Typed(argument) = input else {
            continue;
        };
        declared.push(&*argument.ty);
        if types::inside(&argument.ty, "Option").is_none()
            && types::name(types::referent(&argument.ty)) != "Client"
        {
            inputs.push(quote!(_: #silent));
        }
    }
    if let ReturnType::Type(_, output) = &signature.output {
        declared.push(output);
    }
    // The declared types stay in the body, where they keep their imports in use.
    let function = quote! {
        #visibility fn #name #generics(#(#inputs),*) -> #silent {
            fn declared #generics(#(_: #declared),*) {}
        }
    };
    Expansion {
        function,
        types: errors,
    }
}
