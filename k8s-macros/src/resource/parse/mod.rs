//! Parses the parts of a declaration, and refuses any argument that is malformed in itself.

pub mod arguments;
pub mod case;
pub mod crd;
mod crd_options;
pub mod facets;
pub mod field;
pub mod member;
pub mod tags;
pub mod variant;

use crate::attributes::{self, private_path};
use crate::mistakes::Mistakes;
use crate::names;
use arguments::Arguments;
use proc_macro2::TokenStream;
use syn::punctuated::Punctuated;
use syn::{Attribute, DeriveInput, Ident, LitStr, Path, Token, Visibility};

/// A struct or an enum, apart from its fields or variants.
pub struct Item {
    pub arguments: Arguments,
    pub attributes: Vec<Attribute>,
    /// The traits in the user's `#[derive]`, once `take_derives` has run.
    pub derives: Vec<Path>,
    pub visibility: Visibility,
    pub name: Ident,
    /// The path through which the expansion reaches the library.
    pub private: TokenStream,
}

impl Item {
    pub fn parse(arguments: Arguments, input: &DeriveInput, mistakes: &mut Mistakes) -> Self {
        let mut attributes = input.attrs.clone();
        for misplaced in attributes::take(&mut attributes, "k8s") {
            mistakes.add(misplaced, "`#[k8s(..)]` goes on a field or variant; a type's arguments go in `#[resource(..)]`");
        }
        if arguments.serde.is_none() {
            member::refuse_serde(&mut attributes, mistakes);
        }
        Self {
            private: private_path(arguments.library.as_ref()),
            arguments,
            attributes,
            derives: Vec::new(),
            visibility: input.vis.clone(),
            name: input.ident.clone(),
        }
    }

    pub fn take_derives(&mut self, mistakes: &mut Mistakes) {
        for attribute in attributes::take(&mut self.attributes, "derive") {
            let paths = attribute.parse_args_with(Punctuated::<Path, Token![,]>::parse_terminated);
            self.derives
                .extend(mistakes.keep(paths).unwrap_or_default());
        }
    }

    /// The `kind` on the wire.
    pub fn kind(&self) -> String {
        let given = self.arguments.kind.as_ref();
        given.map_or_else(|| names::bare(&self.name), LitStr::value)
    }
}
