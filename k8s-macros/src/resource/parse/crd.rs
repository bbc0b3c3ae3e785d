//! The arguments of `#[resource(..)]` that go into a CRD, outside its schema.

mod check;
mod options;

use super::arguments::Arguments;
use super::structure::Structure;
use crate::attributes::{Library, flag, list, value};
use crate::json::Json;
use k8s_rules::names::is_dns_label;
use proc_macro2::TokenStream;
use quote::quote;
use syn::meta::ParseNestedMeta;
use syn::parse::{Parse, ParseStream};
use syn::{LitStr, Path, Token};

/// These describe the whole CRD.
pub const NEED_CRD: &[&str] = &[
    "singular",
    "short_names",
    "categories",
    "annotations",
    "labels",
    "versions",
    "conversion",
];
const MOST_SELECTABLE: usize = 8;

#[derive(Default)]
pub struct Definition {
    pub crd: Option<Path>,
    versions: Vec<Path>,
    /// Parts of the CRD.
    whole: Json,
    /// Parts of this version's entry in it.
    version: Json,
}

struct Pair(LitStr, LitStr);

impl Parse for Pair {
    fn parse(input: ParseStream<'_>) -> syn::Result<Self> {
        let key = input.parse()?;
        input.parse::<Token![=]>()?;
        Ok(Self(key, input.parse()?))
    }
}

impl Definition {
    /// Says whether `name` is one of these arguments, and reads it if so.
    pub fn read(&mut self, name: &str, meta: &ParseNestedMeta<'_>) -> syn::Result<bool> {
        match name {
            "crd" => self.crd = flag(meta)?,
            "versions" => self.versions = list(meta, "versions(v1beta1::Database)")?,
            "singular" => self.whole.set(
                &["spec", "names", name],
                label(value(meta, "singular = \"database\"")?)?,
            ),
            "short_names" | "categories" => {
                let labels = list(meta, &format!("{name}(\"db\")"))?
                    .into_iter()
                    .map(label);
                let key = if name == "categories" {
                    name
                } else {
                    "shortNames"
                };
                self.whole.set(
                    &["spec", "names", key],
                    labels.collect::<syn::Result<Vec<_>>>()?,
                );
            }
            "annotations" | "labels" => {
                for Pair(key, text) in list(meta, &format!("{name}(\"acme.io/team\" = \"data\")"))?
                {
                    self.whole.set(&["metadata", name, &key.value()], text);
                }
            }
            "conversion" => self
                .whole
                .set(&["spec", "conversion"], options::conversion(meta)?),
            "column" => self
                .version
                .push(&["additionalPrinterColumns"], options::column(meta)?),
            "selectable" => {
                let paths: Vec<LitStr> = list(meta, "selectable(\".spec.engine\")")?;
                if paths.len() > MOST_SELECTABLE {
                    return Err(meta.error(format!(
                        "a version has at most {MOST_SELECTABLE} selectable fields"
                    )));
                }
                for path in paths {
                    if path.value().starts_with(".metadata") {
                        return Err(syn::Error::new(
                            path.span(),
                            "a name and a namespace are always selectable, and other metadata never",
                        ));
                    }
                    let mut field = Json::Null;
                    field.set(&["jsonPath"], options::path_under(path, &["."])?);
                    self.version.push(&["selectableFields"], field);
                }
            }
            "stored" => self.version.set(&["storage"], flag(meta)?.is_some()),
            "unserved" => self.version.set(&["served"], flag(meta)?.is_none()),
            "deprecated" => {
                self.version.set(&[name], true);
                if meta.input.peek(Token![=]) {
                    self.version
                        .set(&["deprecationWarning"], options::warning(meta)?);
                }
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    pub fn read_scale(&mut self, meta: &ParseNestedMeta<'_>) -> syn::Result<()> {
        if meta.input.peek(syn::token::Paren) {
            self.version
                .set(&["subresources", "scale"], options::scale(meta)?);
            return Ok(());
        }
        flag(meta).map(drop)
    }

    pub fn add_to(&self, overlay: &mut Json, arguments: &Arguments) {
        let mut version = self.version.clone();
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
        for (key, part) in [("$version", version), ("$crd", self.whole.clone())] {
            if part != Json::Null {
                overlay.set(&[key], part);
            }
        }
    }
}

fn label(text: LitStr) -> syn::Result<LitStr> {
    let value = text.value();
    if is_dns_label(&value) && value.starts_with(char::is_alphabetic) {
        return Ok(text);
    }
    Err(syn::Error::new(
        text.span(),
        "write a lower-case word that starts with a letter, such as \"db\"",
    ))
}

pub fn expand(structure: &Structure, arguments: &Arguments, library: &Library) -> TokenStream {
    let Definition {
        crd: Some(_),
        versions,
        ..
    } = &arguments.definition
    else {
        return TokenStream::new();
    };
    let (
        Structure {
            name, visibility, ..
        },
        private,
    ) = (structure, &library.private);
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
