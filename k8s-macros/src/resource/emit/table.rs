//! Emits the static table that describes some fields to the runtime.

use super::field::default_value;
use crate::json::Json;
use crate::resource::parse::field::{Field, is_numbered};
use crate::types;
use k8s_rules::table::{field as flag, form};
use proc_macro2::{Literal, TokenStream};
use quote::{ToTokens, quote};
use syn::Ident;
use syn::ext::IdentExt;

pub struct Table<'a> {
    pub name: &'a Ident,
    /// A kind's `apiVersion` and `kind`, as an `Option<&Header>`.
    pub header: TokenStream,
    pub fields: &'a [Field],
    pub messages: &'a [Vec<u8>],
    pub form: u8,
    /// The type's own schema keywords, to which those of its fields are added.
    pub overlay: Json,
}

impl Table<'_> {
    pub fn emit(mut self, private: &TokenStream) -> TokenStream {
        let fields = self.fields;
        // The docs of a built-in type are not written to be schema descriptions.
        let has_docs = !is_numbered(fields);
        for field in fields {
            let docs = if has_docs { &field.attributes[..] } else { &[] };
            let own = field.member.facets.described(docs);
            if field.is_flattened() {
                self.form |= form::FLATTENS;
            } else if own != Json::Null {
                self.overlay.set(&["properties", &field.wire_name], own);
            }
        }
        let entries = fields.iter().map(|field| {
            let (wire_name, flags) = (&field.wire_name, Literal::u16_unsuffixed(flags(field)));
            quote!(#private::Field(#wire_name, #flags))
        });
        let defaults = fields.iter().enumerate().filter_map(|(position, field)| {
            let (value, ty) = (default_value(field)?, types::unwrapped(field.optional()?));
            let boxed = if field.is_foreign() {
                quote!(serde_value::<#ty>)
            } else {
                quote!(Box::<#ty>::new)
            };
            Some(quote!((#position, || #private::#boxed(#value))))
        });
        let mut serde_schemas = serde_schemas(fields, private);
        if self.form & form::FOREIGN != 0 {
            serde_schemas.extend(serde_schema(fields.len(), self.name, private));
        }
        let has_mandatory = fields.iter().any(|it| flags(it) & flag::MANDATORY != 0);
        let (name, header, form) = (self.name.to_string(), self.header, self.form);
        let rust_names = rust_names(fields);
        let (messages, schema) = (messages(self.messages), schema_text(&self.overlay));
        quote!(&#private::Table {
            name: #name,
            header: #header,
            fields: &[#(#entries),*],
            rust_names: #rust_names,
            has_mandatory: #has_mandatory,
            messages: #messages,
            form: #form,
            schema: #schema,
            defaults: &[#(#defaults),*],
            serde_schemas: &[#serde_schemas],
        })
    }
}

/// The entries of a table's `serde_schemas`.
pub fn serde_schemas(fields: &[Field], private: &TokenStream) -> TokenStream {
    let foreign = fields.iter().enumerate().filter(|(_, it)| it.is_foreign());
    let entries = foreign.map(|(position, field)| serde_schema(position, field.content(), private));
    entries.collect()
}

fn serde_schema(position: usize, ty: impl ToTokens, private: &TokenStream) -> TokenStream {
    quote!((#position, || {
        #[allow(unused_imports)]
        use #private::NoSchema as _;
        #private::SchemaOf::<#ty>::structural()
    }),)
}

pub fn rust_names(fields: &[Field]) -> String {
    let names = fields.iter().map(|field| field.name.unraw().to_string());
    names.collect::<Vec<_>>().join(" ")
}

fn flags(field: &Field) -> u16 {
    let (member, facets) = (&field.member, &field.member.facets);
    let is_bare = field.optional().is_none() && !field.is_metadata() && !field.is_flattened();
    let is_json_only = matches!(&member.tag, Some(tag) if tag.numbers.is_empty());
    let has_default = member.default.is_some();
    let has_server_default = has_default || facets.has("default_json") || facets.has("schema");
    let is_escaped = |letter| matches!(letter, '"' | '\\' | ..' ');
    let bits = [
        (field.wire_name.contains(is_escaped), flag::ESCAPED),
        (member.omit_zero.is_some(), flag::OMIT_ZERO),
        (member.secret.is_some(), flag::SECRET),
        (is_json_only, flag::JSON_ONLY),
        (member.wrapped.is_some(), flag::WRAPPED),
        (is_bare && !has_default, flag::MANDATORY),
        (is_bare && has_default, flag::DEFAULTED),
        (member.required.is_some(), flag::REQUIRED),
        (field.is_flattened(), flag::FLATTENED),
        (field.is_foreign(), flag::SERDE),
        (has_server_default, flag::SERVER_DEFAULT),
    ];
    let set = bits.into_iter().filter(|(is_set, _)| *is_set);
    set.map(|(_, bit)| bit).sum()
}

/// The protobuf look-up tables, as a slice of byte strings.
pub fn messages(tables: &[Vec<u8>]) -> TokenStream {
    let tables = tables.iter().map(|entries| Literal::byte_string(entries));
    quote!(&[#(#tables),*])
}

pub fn schema_text(overlay: &Json) -> String {
    match overlay {
        Json::Null => "{}".to_owned(),
        overlay => overlay.to_string(),
    }
}
