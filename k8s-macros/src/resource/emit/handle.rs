//! Emits a resource's standard operations as methods of its handle.

use crate::descriptions::Description;
use crate::resource::parse::Item;
use crate::{attributes, names};
use k8s_rules::names::snake_case;
use k8s_rules::operations::{Action, Operation, Resource};
use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::LitStr;

pub fn expand(item: &Item, allow: &TokenStream) -> TokenStream {
    let (arguments, private) = (&item.arguments, &item.private);
    let (Some(handle), Some(api), Some(plural)) =
        (&arguments.handle, &arguments.api, &arguments.plural)
    else {
        return TokenStream::new();
    };
    let (kind, stem) = (item.kind(), arguments.stem.as_ref());
    let resource = Resource {
        api_version: &api.value(),
        kind: &kind,
        stem: &stem.map_or_else(|| snake_case(&kind), LitStr::value),
        plural: &plural.value(),
        is_namespaced: arguments.namespaced.is_some(),
    };

    let mut methods = TokenStream::new();
    for operation in resource.operations() {
        if arguments.verbs.is_empty() || arguments.verbs.iter().any(|verb| verb == operation.verb) {
            methods.extend(method(item, &operation, ""));
        }
    }
    let standard = arguments.status.iter().chain(&arguments.scale);
    let standard = standard.filter_map(syn::Path::get_ident);
    for subresource in standard.chain(&arguments.subresources).map(names::bare) {
        for operation in resource.subresource_operations(&subresource) {
            methods.extend(method(item, &operation, &subresource));
        }
    }
    let feature = arguments.feature.iter();
    quote!(#(#[cfg(feature = #feature)])* #private::with_client! { #allow #[allow(dead_code)] impl #handle { #methods } })
}

fn method(item: &Item, operation: &Operation, subresource: &str) -> TokenStream {
    let (resource, visibility, private) = (&item.name, &item.visibility, &item.private);
    let body = match subresource {
        "scale" => quote!(#private::Scale),
        _ => quote!(#resource),
    };
    let parameters = match operation.action {
        Action::Create => quote!(body: &#body),
        Action::Replace => quote!(name: &str, body: &#body),
        Action::Patch => quote!(name: &str, patch: #private::Patch),
        Action::Get | Action::Delete | Action::WatchOne => quote!(name: &str),
        Action::DeleteCollection | Action::List | Action::WatchList => quote!(),
    };
    let (call, build) = match operation.action {
        Action::Create => ("CreateCall", quote!(create(body))),
        Action::Get => ("GetCall", quote!(get(name))),
        Action::Replace => ("ReplaceCall", quote!(replace(name, body))),
        Action::Patch => ("PatchCall", quote!(patch(name, patch))),
        Action::Delete => ("DeleteCall", quote!(delete(name))),
        Action::DeleteCollection => ("DeleteCollectionCall", quote!(delete_collection())),
        Action::List => ("ListCall", quote!(list())),
        Action::WatchOne => ("WatchCall", quote!(watch_by_path(#private::Some(name)))),
        Action::WatchList => ("WatchCall", quote!(watch_by_path(#private::None))),
    };
    let (namespace_parameter, namespace) = if operation.in_namespace {
        (quote!(namespace: &str,), quote!(#private::Some(namespace)))
    } else {
        (quote!(), quote!(#private::None))
    };
    let (method, call) = (format_ident!("{}", operation.name), format_ident!("{call}"));
    let (id, is_upstream) = (&operation.id, item.arguments.upstream.is_some());
    let (summary, path) = (&operation.summary, &operation.path);
    let doc = format!("{summary}\n\n`{} {path}`", operation.http_method);
    let description = Description::of_operation(is_upstream.then_some(id));
    let deprecated = attributes::find(&item.attributes, "deprecated");
    quote! {
        #description
        #[doc = #doc]
        #[doc(alias = #id)]
        #deprecated
        #[inline]
        #visibility fn #method(&self, #namespace_parameter #parameters) -> #private::#call<#body> {
            #private::Target::of::<#resource>(self, #namespace, #subresource).#build
        }
    }
}
