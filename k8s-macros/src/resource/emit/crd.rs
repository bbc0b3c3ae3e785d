//! Emits what a custom resource needs to give its CRD.

use crate::json::Json;
use crate::resource::parse::Item;
use crate::resource::parse::arguments::Arguments;
use crate::resource::parse::field::{Field, is_numbered};
use proc_macro2::TokenStream;
use quote::quote;

pub fn expand(item: &Item, fields: &[Field]) -> TokenStream {
    let (name, visibility, private) = (&item.name, &item.visibility, &item.private);
    if item.arguments.definition.crd.is_none() {
        let could_have_one = item.arguments.api.is_some() && !is_numbered(fields);
        let marker = quote!(#[allow(deprecated)] impl #private::WithoutCrd for #name {});
        return if could_have_one {
            marker
        } else {
            TokenStream::new()
        };
    }
    let versions = &item.arguments.definition.versions;
    quote!(#private::with_crd! {
        #[allow(deprecated)]
        impl #private::CustomResource for #name {
            #[inline]
            fn __definition() -> #private::Result<#private::Value, #private::Error> {
                #private::definition(#private::Version::of::<Self>(), #private::vec![#(#private::Version::of::<#versions>()),*])
            }
        }
        #[allow(deprecated, dead_code)]
        impl #name {
            /// The CustomResourceDefinition that has a server serve this resource.
            ///
            /// # Errors
            ///
            /// If several types together make a shape that a server would refuse.
            #[inline]
            #visibility fn crd() -> #private::Result<#private::CustomResourceDefinition, #private::Error> {
                <Self as #private::CustomResource>::crd()
            }
        }
    })
}

/// Adds the parts of the CRD to a kind's schema overlay, where the runtime's `crd()` finds them.
pub fn add_to(overlay: &mut Json, arguments: &Arguments) {
    let definition = &arguments.definition;
    let mut version = definition.version.clone();
    if arguments.status.is_some() {
        version.set(&["subresources", "status"], Json::Object(Vec::new()));
    }
    if arguments.scale.is_some() {
        let scale = version.at(&["subresources", "scale"]);
        if scale.get("specReplicasPath").is_none() {
            scale.set(&["specReplicasPath"], ".spec.replicas");
            overlay.set(&["$needsReplicas"], true);
        }
        if scale.get("statusReplicasPath").is_none() {
            scale.set(&["statusReplicasPath"], ".status.replicas");
        }
    }
    for (key, part) in [("$version", version), ("$crd", definition.whole.clone())] {
        if part != Json::Null {
            overlay.set(&[key], part);
        }
    }
}
