//! Whether facets fit each other, and the type that they are on.

use super::{Facets, raw};
use crate::json::Json;
use crate::mistakes::Mistakes;
use crate::types;
use proc_macro2::TokenStream;
use quote::{ToTokens, quote, quote_spanned};
use syn::spanned::Spanned;
use syn::{Expr, Type};

/// A field or a type, with the name that messages give it.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub place: &'a str,
    pub ty: &'a Type,
}

impl<'a> Subject<'a> {
    fn content(self) -> &'a Type {
        types::unwrapped(self.ty)
    }

    fn inner(self) -> Option<Self> {
        let ty = types::inside(self.content(), "Vec").or(types::map_value(self.content()))?;
        Some(Self { ty, ..self })
    }
}

impl Facets {
    /// What the spelling of the type is enough for.
    pub fn check(&self, subject: Subject<'_>, mistakes: &mut Mistakes) {
        let (place, content) = (subject.place, subject.content());
        let mut refuse = |name: &str, why: &str| {
            if let Some(argument) = self.get(name) {
                mistakes.add(argument, format!("`{place}`: {why}"));
            }
        };
        if types::inside(content, "Vec").is_none() {
            for name in ["list_keys", "set", "items"] {
                refuse(
                    name,
                    "this describes a list, and the type is not a `Vec`; remove it",
                );
            }
        }
        if !types::is_map(content) {
            refuse(
                "values",
                "this describes a map, and the type is not one; remove it",
            );
        }
        let rivals: [(&[&str], &str); 3] = [
            (
                &["list_keys", "set", "atomic", "granular"],
                "it merges in one way; keep one of `list_keys`, `set`, `atomic` and `granular`",
            ),
            (
                &["min", "exclusive_min"],
                "keep one of `min` and `exclusive_min`",
            ),
            (
                &["max", "exclusive_max"],
                "keep one of `max` and `exclusive_max`",
            ),
        ];
        for (names, why) in rivals {
            if let Some(second) = names.iter().filter(|name| self.get(name).is_some()).nth(1) {
                refuse(second, why);
            }
        }
        for (least, most, names) in [
            ("minimum", "maximum", &["max", "exclusive_max"][..]),
            ("minLength", "maxLength", &["max_length"]),
            ("minItems", "maxItems", &["max_items"]),
            ("minProperties", "maxProperties", &["max_properties"]),
        ] {
            if self
                .number(least)
                .zip(self.number(most))
                .is_some_and(|(least, most)| least > most)
            {
                names.iter().for_each(|name| {
                    refuse(
                        name,
                        "the upper bound is below the lower one, so no value fits",
                    )
                });
            }
        }
        for (keyword, names) in [
            ("minimum", ["min", "exclusive_min"]),
            ("maximum", ["max", "exclusive_max"]),
        ] {
            let range = types::integer_range(content);
            if range
                .zip(self.number(keyword))
                .is_some_and(|(range, bound)| !range.contains(&bound))
            {
                let why = format!(
                    "this bound is outside what `{}` can hold",
                    types::name(content)
                );
                names.iter().for_each(|name| refuse(name, &why));
            }
        }
        if self
            .number("multipleOf")
            .is_some_and(|factor| factor <= 0.0)
        {
            refuse("multiple_of", "write a number above 0");
        }
        if let Some(Err(why)) = self
            .overlay
            .get("pattern")
            .and_then(Json::text)
            .map(raw::pattern)
        {
            refuse("pattern", &why);
        }
        if let Some(Err(why)) = self
            .overlay
            .get("$patch")
            .map(|patch| raw::check(patch, false))
        {
            refuse("schema", &why);
        }
        if self
            .overlay
            .get("default")
            .is_some_and(|default| !self.allows(default))
        {
            refuse(
                "default_json",
                "the default is outside the bounds, so a server would refuse it",
            );
        }
        if let Some((facets, subject)) = self.inner.as_ref().zip(subject.inner()) {
            facets.check(subject, mistakes);
        }
    }

    pub fn check_default(&self, default: &Expr, place: &str, mistakes: &mut Mistakes) {
        if syn::parse2(default.to_token_stream()).is_ok_and(|literal| !self.allows(&literal)) {
            mistakes.add(
                default,
                format!(
                    "`{place}`: the default is outside the bounds, so a server would refuse it"
                ),
            );
        }
        if let Some(argument) = self.get("default_json") {
            mistakes.add(
                argument,
                format!("`{place}`: keep one of `default` and `default_json`"),
            );
        }
    }

    fn number(&self, keyword: &str) -> Option<f64> {
        self.overlay.get(keyword)?.number()
    }

    fn allows(&self, value: &Json) -> bool {
        let (size, least, most) = match value {
            Json::Text(text) => (Some(text.chars().count() as f64), "minLength", "maxLength"),
            Json::List(items) => (Some(items.len() as f64), "minItems", "maxItems"),
            other => (other.number(), "minimum", "maximum"),
        };
        let is_beyond = |keyword: &str, exclusive: &str, sign: f64| {
            self.number(keyword).zip(size).is_some_and(|(bound, size)| {
                size * sign > bound * sign
                    || (size == bound && value.number().is_some() && self.get(exclusive).is_some())
            })
        };
        !is_beyond(least, "exclusive_min", -1.0) && !is_beyond(most, "exclusive_max", 1.0)
    }

    /// Constant assertions of what only the compiler knows about the type.
    pub fn assertions(&self, subject: Subject<'_>, private: &TokenStream) -> TokenStream {
        let (place, content) = (subject.place, subject.content());
        let mut tokens = TokenStream::new();
        let mut assert = |argument: &syn::Path, holds: TokenStream, why: String| {
            let message = format!("`{place}`: {why}");
            tokens
                .extend(quote_spanned!(argument.span()=> ::core::assert!(#holds, "{}", #message);));
        };
        for argument in &self.given {
            let name = argument.to_token_stream().to_string();
            let (shape, noun) = match name.as_str() {
                "min" | "max" | "exclusive_min" | "exclusive_max" | "multiple_of" => {
                    (quote!(Number), "a number")
                }
                "min_length" | "max_length" | "pattern" => (quote!(String), "a string"),
                "min_items" | "max_items" => (quote!(Array), "a list"),
                "min_properties" | "max_properties" | "preserve_unknown" | "granular" => {
                    (quote!(Object), "a map or a struct")
                }
                _ => continue,
            };
            assert(
                argument,
                quote!(#private::suits::<#content>(#private::Shape::#shape)),
                format!("`{name}` goes on {noun}"),
            );
        }
        let Some(inner) = subject.inner() else {
            return tokens;
        };
        let (item, of_items) = (inner.content(), |name| {
            self.inner.as_ref().and_then(|items| items.get(name))
        });
        // Raw schema can change what the items' type says. Then `crd()` checks the result.
        let is_patched = self.get("schema").or(of_items("schema")).is_some();
        if let Some(set) = self
            .get("set")
            .filter(|_| !is_patched && of_items("atomic").is_none())
        {
            assert(
                set,
                quote!(#private::can_be_in_set::<#item>()),
                "the objects in a `set` must be atomic; add `items(atomic)`".to_owned(),
            );
        }
        if let Some(argument) = self.get("list_keys").filter(|_| !is_patched) {
            for key in self.list_keys() {
                assert(
                    argument,
                    quote!(#private::has_field::<#item>(#key)),
                    format!("its items have no field {key:?} on the wire"),
                );
                assert(
                    argument,
                    quote!(#private::is_always_set::<#item>(#key)),
                    format!("the list key {key:?} must be bare, `required` or have a `default`"),
                );
            }
        }
        tokens.extend(
            self.inner
                .iter()
                .map(|facets| facets.assertions(inner, private)),
        );
        tokens
    }
}
