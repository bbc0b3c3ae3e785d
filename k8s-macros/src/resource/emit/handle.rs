//! Emits a resource's standard operations as methods of its handle.

use super::arguments::Arguments;
use super::structure::Structure;
use crate::attributes::{self, Library};
use crate::descriptions::Description;
use crate::names;
use k8s_rules::names::{capitalised, operation_infix, snake_case};
use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::{Attribute, Ident, LitStr};

#[derive(Clone, Copy)]
enum Verb {
    Create,
    Get,
    Replace,
    Patch,
    Delete,
    DeleteCollection,
    List,
    WatchOne,
    WatchList,
}

/// Each verb with the word in `verbs(..)` that selects it.
const VERBS: [(Verb, &str); 9] = [
    (Verb::Create, "create"),
    (Verb::Get, "get"),
    (Verb::Replace, "replace"),
    (Verb::Patch, "patch"),
    (Verb::Delete, "delete"),
    (Verb::DeleteCollection, "delete_collection"),
    (Verb::List, "list"),
    (Verb::WatchOne, "watch"),
    (Verb::WatchList, "watch"),
];

#[derive(Clone, Copy, PartialEq)]
enum Reach {
    Cluster,
    Namespace,
    AllNamespaces,
}

struct Methods<'a> {
    private: &'a TokenStream,
    structure: &'a Structure,
    kind: String,
    stem: String,
    id_infix: String,
    path_prefix: String,
    plural: String,
    deprecated: Option<&'a Attribute>,
    is_upstream: bool,
}

pub fn expand(structure: &Structure, arguments: &Arguments, library: &Library) -> TokenStream {
    let (Some(handle), Some(plural), Some((group, version)), Some(_)) = (
        &arguments.handle,
        &arguments.plural,
        arguments.group_and_version(),
        structure.object_metadata(),
    ) else {
        return TokenStream::new();
    };
    let private = &library.private;
    let kind = arguments.kind_name(&structure.name);
    let methods = Methods {
        private,
        structure,
        stem: arguments
            .stem
            .as_ref()
            .map_or_else(|| snake_case(&kind), LitStr::value),
        kind,
        id_infix: operation_infix(
            &arguments
                .api
                .as_ref()
                .map(LitStr::value)
                .unwrap_or_default(),
        ),
        path_prefix: if group.is_empty() {
            format!("/api/{version}")
        } else {
            format!("/apis/{group}/{version}")
        },
        plural: plural.value(),
        deprecated: attributes::find(&structure.attributes, "deprecated"),
        is_upstream: arguments.upstream.is_some(),
    };

    let reach = if arguments.namespaced.is_some() {
        Reach::Namespace
    } else {
        Reach::Cluster
    };
    let mut tokens = TokenStream::new();
    for (verb, _) in VERBS
        .into_iter()
        .filter(|(_, word)| arguments.has_verb(word))
    {
        tokens.extend(methods.one(verb, reach, ""));
        if reach == Reach::Namespace && matches!(verb, Verb::List | Verb::WatchList) {
            tokens.extend(methods.one(verb, Reach::AllNamespaces, ""));
        }
    }
    let standard = [
        arguments.status.as_ref().map(|_| "status".to_owned()),
        arguments.scale.as_ref().map(|_| "scale".to_owned()),
    ];
    for subresource in standard
        .into_iter()
        .flatten()
        .chain(arguments.subresources.iter().map(names::bare))
    {
        tokens.extend(
            [Verb::Get, Verb::Replace, Verb::Patch]
                .map(|verb| methods.one(verb, reach, &subresource)),
        );
    }

    let feature = arguments
        .feature
        .as_ref()
        .map(|feature| quote!(#[cfg(feature = #feature)]));
    let allow = &structure.allow_deprecated;
    quote!(#feature #private::with_client! { #allow #[allow(dead_code)] impl #handle { #tokens } })
}

impl Methods<'_> {
    fn one(&self, verb: Verb, reach: Reach, subresource: &str) -> TokenStream {
        let Self {
            private,
            deprecated,
            ..
        } = self;
        let Structure {
            name: resource,
            visibility,
            ..
        } = self.structure;
        let body = if subresource == "scale" {
            quote!(#private::Scale)
        } else {
            quote!(#resource)
        };
        let (parameters, call, build) = match verb {
            Verb::Create => (
                quote!(body: &#body),
                quote!(CreateCall),
                quote!(create(body)),
            ),
            Verb::Get => (quote!(name: &str), quote!(GetCall), quote!(get(name))),
            Verb::Replace => (
                quote!(name: &str, body: &#body),
                quote!(ReplaceCall),
                quote!(replace(name, body)),
            ),
            Verb::Patch => (
                quote!(name: &str, patch: #private::Patch),
                quote!(PatchCall),
                quote!(patch(name, patch)),
            ),
            Verb::Delete => (quote!(name: &str), quote!(DeleteCall), quote!(delete(name))),
            Verb::DeleteCollection => (
                quote!(),
                quote!(DeleteCollectionCall),
                quote!(delete_collection()),
            ),
            Verb::List => (quote!(), quote!(ListCall), quote!(list())),
            Verb::WatchOne => (
                quote!(name: &str),
                quote!(WatchCall),
                quote!(watch_by_path(#private::Some(name))),
            ),
            Verb::WatchList => (
                quote!(),
                quote!(WatchCall),
                quote!(watch_by_path(#private::None)),
            ),
        };
        let (namespace_parameter, namespace) = match reach {
            Reach::Namespace => (quote!(namespace: &str,), quote!(#private::Some(namespace))),
            _ => (quote!(), quote!(#private::None)),
        };
        let (method, id) = self.names(verb, reach, subresource);
        let doc = self.request_line(verb, reach, subresource);
        let description = Description::of_operation(self.is_upstream.then_some(&id));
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

    /// The method's name, and the operation id that it comes from.
    fn names(&self, verb: Verb, reach: Reach, subresource: &str) -> (Ident, String) {
        let (action, before, after) = match verb {
            Verb::Create => ("create", "", ""),
            Verb::Get => ("read", "", subresource),
            Verb::Replace => ("replace", "", subresource),
            Verb::Patch => ("patch", "", subresource),
            Verb::Delete => ("delete", "", ""),
            Verb::DeleteCollection => ("delete", "collection", ""),
            Verb::List => ("list", "", ""),
            Verb::WatchOne => ("watch", "", ""),
            Verb::WatchList => ("watch", "", "list"),
        };
        let namespaced = if reach == Reach::Namespace {
            "namespaced"
        } else {
            ""
        };
        let everywhere = if reach == Reach::AllNamespaces {
            "for_all_namespaces"
        } else {
            ""
        };
        let words = [action, before, namespaced, &self.stem, after, everywhere];
        let method = words
            .into_iter()
            .filter(|word| !word.is_empty())
            .collect::<Vec<_>>()
            .join("_");
        let id_words = [
            &self.id_infix,
            before,
            namespaced,
            &self.kind,
            after,
            everywhere,
        ];
        let id: String = id_words
            .iter()
            .flat_map(|words| words.split('_'))
            .map(capitalised)
            .collect();
        (format_ident!("{method}"), format!("{action}{id}"))
    }

    fn request_line(&self, verb: Verb, reach: Reach, subresource: &str) -> String {
        let (method, watch, name) = match verb {
            Verb::Create => ("POST", "", ""),
            Verb::Get => ("GET", "", "/{name}"),
            Verb::Replace => ("PUT", "", "/{name}"),
            Verb::Patch => ("PATCH", "", "/{name}"),
            Verb::Delete => ("DELETE", "", "/{name}"),
            Verb::DeleteCollection => ("DELETE", "", ""),
            Verb::List => ("GET", "", ""),
            Verb::WatchOne => ("GET", "/watch", "/{name}"),
            Verb::WatchList => ("GET", "/watch", ""),
        };
        let namespace = if reach == Reach::Namespace {
            "/namespaces/{namespace}"
        } else {
            ""
        };
        let slash = if subresource.is_empty() { "" } else { "/" };
        format!(
            "`{method} {}{watch}{namespace}/{}{name}{slash}{subresource}`",
            self.path_prefix, self.plural
        )
    }
}
