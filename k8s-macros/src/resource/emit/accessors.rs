//! Emits a struct's setters and getters. A view has only the getters that read.

use crate::descriptions::Description;
use crate::resource::parse::Item;
use crate::resource::parse::field::{Field, object_metadata};
use crate::{attributes, names, types};
use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::Type;

/// A getter with one of these names would hide a trait's method, so it takes a trailing underscore.
const RESERVED: &[&str] = &[
    "default",
    "clone",
    "eq",
    "ne",
    "fmt",
    "from",
    "into",
    "serialize",
    "deserialize",
    "named",
    "crd",
    "crd_yaml",
    "cmp",
    "hash",
    "unknown_fields",
];
/// The names that are reserved as well on a resource.
const RESERVED_ON_RESOURCES: &[&str] = &["name", "namespace"];

/// Gives the attributes of one of a field's accessors, from the first sentence of its docs.
type Head<'a> = &'a dyn Fn(String) -> TokenStream;

/// What the spelling of a field's type says about the accessors that suit it.
enum Shape<'a> {
    /// The setter takes exactly this type, so that a literal's type is inferred.
    Primitive,
    /// The setter takes `impl Into`. There is no getter, because no empty value could stand for `None`.
    Value,
    List(&'a Type),
    /// A map or a set.
    Map,
    Boxed(&'a Type),
    /// A struct, as far as its spelling tells.
    Nested,
}

fn shape(field: &Field) -> Shape<'_> {
    if field.is_foreign() {
        return Shape::Primitive;
    }
    let ty = field.content();
    if let Some(item) = types::inside(ty, "Vec") {
        return Shape::List(item);
    }
    if let Some(inner) = types::inside(ty, "Box") {
        return Shape::Boxed(inner);
    }
    match types::name(ty).as_str() {
        "bool" | "i8" | "i16" | "i32" | "i64" | "isize" | "u8" | "u16" | "u32" | "u64"
        | "usize" | "f32" | "f64" => Shape::Primitive,
        "String" | "Quantity" | "IntOrString" | "Time" | "MicroTime" | "Duration"
        | "ByteString" | "RawJson" | "Value" | "HashMap" | "Nullable" => Shape::Value,
        "Map" | "BTreeMap" | "BTreeSet" => Shape::Map,
        _ if field.member.value.is_some() => Shape::Value,
        _ => Shape::Nested,
    }
}

pub fn expand(item: &Item, fields: &[Field], allow: &TokenStream) -> TokenStream {
    let (name, visibility, private) = (&item.name, &item.visibility, &item.private);
    let mut methods = TokenStream::new();
    if let (Some(_), Some(metadata)) = (&item.arguments.api, object_metadata(fields)) {
        let metadata = &metadata.name;
        methods.extend(quote! {
            /// An object that has a name and nothing else.
            #[inline]
            #[must_use]
            #visibility fn named(name: impl #private::Into<#private::String>) -> Self {
                let mut object = <Self as #private::Default>::default();
                #private::set(&mut object.#metadata.name, name);
                object
            }
        });
    }
    let may_be_resource = item.arguments.plural.is_some()
        || (item.arguments.view.is_some() && object_metadata(fields).is_some());
    for field in fields {
        let description =
            Description::of_field(item.arguments.upstream.as_deref(), &field.wire_name);
        let deprecated = attributes::find(&field.attributes, "deprecated");
        // A user's docs are not repeated, since they may hold doctests.
        let about = match item.arguments.upstream {
            Some(_) => attributes::doc_text(&field.attributes),
            None => String::new(),
        };
        let head = |own: String| {
            let doc = format!("{own} {about}");
            let doc = doc.trim_end();
            quote!(#[doc = #doc] #description #deprecated #[inline])
        };
        if item.arguments.view.is_none() {
            methods.extend(setter(field, &head, private));
        }
        if !field.is_metadata() {
            methods.extend(getters(field, &head, item, may_be_resource));
        }
    }
    quote!(#allow #[allow(dead_code)] impl #name { #methods })
}

fn setter(field: &Field, head: Head<'_>, private: &TokenStream) -> TokenStream {
    let (name, visibility, content) = (&field.name, &field.visibility, field.content());
    let (parameter, is_list) = match shape(field) {
        Shape::Primitive | Shape::Nested => (quote!(#content), false),
        Shape::Boxed(inner) => (quote!(#inner), false),
        Shape::Value | Shape::Map => (quote!(impl #private::Into<#content>), false),
        Shape::List(item) if types::name(item) == "String" => (
            quote!(impl #private::IntoIterator<Item = impl #private::Into<#item>>),
            true,
        ),
        Shape::List(item) => (quote!(impl #private::IntoIterator<Item = #item>), true),
    };
    let assign = match (field.optional().is_some(), is_list) {
        (true, false) => quote!(set),
        (true, true) => quote!(set_list),
        (false, false) => quote!(set_bare),
        (false, true) => quote!(set_bare_list),
    };
    let method = format_ident!("with_{}", names::bare(name));
    let attributes = head(format!("Sets `{name}`."));
    quote! {
        #attributes
        #[must_use]
        #visibility fn #method(mut self, value: #parameter) -> Self {
            #private::#assign(&mut self.#name, value);
            self
        }
    }
}

fn getters(field: &Field, head: Head<'_>, item: &Item, may_be_resource: bool) -> TokenStream {
    let (name, visibility, content) = (&field.name, &field.visibility, field.content());
    let (shape, private) = (shape(field), &item.private);
    let (output, read, write) = match shape {
        Shape::Primitive | Shape::Value => return TokenStream::new(),
        Shape::List(item) => (quote!([#item]), quote!(list), quote!(collection_mut)),
        Shape::Map => (quote!(#content), quote!(map), quote!(collection_mut)),
        Shape::Boxed(inner) => (quote!(#inner), quote!(boxed), quote!(boxed_mut)),
        Shape::Nested => (quote!(#content), quote!(nested), quote!(nested_mut)),
    };
    let is_struct = matches!(shape, Shape::Boxed(_) | Shape::Nested);
    // The type may turn out to be an enum or an alias. A bound that mentions a lifetime is checked only
    // where the getter is called, so the struct still compiles. Built-in types mark such a field `value`.
    let bound = (is_struct && field.member.tag.is_none())
        .then(|| quote!(where for<'a> #output: #private::Record));
    let is_optional = field.optional().is_some();

    let bare_name = names::bare(name);
    let is_reserved = RESERVED.contains(&bare_name.as_str())
        || (may_be_resource && RESERVED_ON_RESOURCES.contains(&bare_name.as_str()));
    let getter = if is_reserved {
        format_ident!("{bare_name}_")
    } else {
        name.clone()
    };
    let (doc, body) = if is_optional {
        (
            format!("`{name}`, or an empty value if it is `None`."),
            quote!(#private::#read(&self.#name)),
        )
    } else {
        (format!("`{name}`."), quote!(&self.#name))
    };
    let attributes = head(doc);
    let mut methods =
        quote!(#attributes #visibility fn #getter(&self) -> &#output #bound { #body });
    if item.arguments.view.is_some() {
        return methods;
    }

    let getter = format_ident!("{bare_name}_mut");
    let output = if is_struct { output } else { quote!(#content) };
    let (doc, body) = if is_optional {
        (
            format!("`{name}`, which is first set to its default if it is `None`."),
            quote!(#private::#write(&mut self.#name)),
        )
    } else {
        (format!("`{name}`, to change."), quote!(&mut self.#name))
    };
    let attributes = head(doc);
    methods.extend(
        quote!(#attributes #visibility fn #getter(&mut self) -> &mut #output #bound { #body }),
    );
    methods
}
