//! The `#[k8s(..)]` attribute of a field or variant.

use super::tags::Tag;
use crate::attributes::{self, flag, list, value};
use crate::mistakes::Mistakes;
use crate::names;
use proc_macro2::TokenStream;
use syn::ext::IdentExt;
use syn::parse::{Parse, ParseStream};
use syn::{Attribute, Expr, Ident, LitStr, Path};

pub const FIELD_ARGUMENTS: &[&str] = &[
    "rename",
    "default",
    "secret",
    "required",
    "list_keys",
    "set",
    "atomic",
    "granular",
    "value",
    "tag",
    "omit_zero",
    "wrapped",
    "since",
    "gate",
];
pub const STRING_VARIANT_ARGUMENTS: &[&str] = &["rename", "since", "gate"];
pub const DATA_VARIANT_ARGUMENTS: &[&str] = &["tag", "implied"];

#[derive(Default)]
pub struct Member {
    pub rename: Option<LitStr>,
    pub default: Option<Expr>,
    pub secret: Option<Path>,
    pub required: Option<Path>,
    pub list_keys: Option<(Path, Vec<WireName>)>,
    pub set: Option<Path>,
    pub atomic: Option<Path>,
    pub granular: Option<Path>,
    pub value: Option<Path>,
    pub tag: Option<Tag>,
    pub omit_zero: Option<Path>,
    pub wrapped: Option<Path>,
    pub implied: Option<Path>,
    pub since: Option<LitStr>,
    pub gate: Option<LitStr>,
}

/// A field of another struct, given by its Rust name or, in quotes, by its wire name.
pub struct WireName(pub String);

impl Parse for WireName {
    fn parse(input: ParseStream<'_>) -> syn::Result<Self> {
        if input.peek(LitStr) {
            return Ok(Self(input.parse::<LitStr>()?.value()));
        }
        Ok(Self(names::wire(&Ident::parse_any(input)?)))
    }
}

impl Member {
    /// Takes our attributes out of `attributes`, accepting the arguments in `known`.
    pub fn take(attributes: &mut Vec<Attribute>, known: &[&str], mistakes: &mut Mistakes) -> Self {
        refuse_serde(attributes, mistakes);
        for conditional in attributes::take(attributes, "cfg") {
            mistakes.add(
                conditional,
                "a schema does not vary with `cfg`; put the `cfg` on the whole type",
            );
        }
        let mut this = Self::default();
        let mut given = Vec::new();
        for attribute in attributes::take(attributes, "k8s") {
            mistakes.keep(
                attributes::inner_tokens(&attribute)
                    .and_then(|tokens| this.read(tokens, known, &mut given)),
            );
        }
        this
    }

    fn read(
        &mut self,
        tokens: TokenStream,
        known: &[&str],
        given: &mut Vec<String>,
    ) -> syn::Result<()> {
        attributes::parse_arguments(tokens, known[0], |name, meta| {
            attributes::refuse_repeat(given, name, meta)?;
            match if known.contains(&name) { name } else { "" } {
                "rename" => self.rename = Some(value(meta, "rename = \"wireName\"")?),
                "default" => self.default = Some(value(meta, "default = 1")?),
                "secret" => self.secret = flag(meta)?,
                "required" => self.required = flag(meta)?,
                "list_keys" => {
                    self.list_keys = Some((meta.path.clone(), list(meta, "list_keys(name)")?))
                }
                "set" => self.set = flag(meta)?,
                "atomic" => self.atomic = flag(meta)?,
                "granular" => self.granular = flag(meta)?,
                "value" => self.value = flag(meta)?,
                "tag" => self.tag = Some(Tag::parse(meta)?),
                "omit_zero" => self.omit_zero = flag(meta)?,
                "wrapped" => self.wrapped = flag(meta)?,
                "implied" => self.implied = flag(meta)?,
                "since" => self.since = Some(value(meta, "since = \"1.34\"")?),
                "gate" => self.gate = Some(value(meta, "gate = \"FeatureGate\"")?),
                _ => return Err(attributes::unknown(meta, &known.join(", "))),
            }
            Ok(())
        })
    }

    /// A paragraph of documentation made from what the attribute says.
    pub fn facts(&self, wire_name: &str) -> String {
        let mut facts = format!("\n`{wire_name:?}` on the wire.");
        let flags = [
            (&self.required, " Required."),
            (&self.set, " A set."),
            (&self.atomic, " Applied as a whole."),
            (&self.granular, " Applied key by key."),
            (&self.secret, " Hidden from `Debug`."),
        ];
        facts.extend(
            flags
                .iter()
                .filter(|(given, _)| given.is_some())
                .map(|(_, fact)| *fact),
        );
        if let Some((_, keys)) = &self.list_keys {
            let keys: Vec<&str> = keys.iter().map(|key| key.0.as_str()).collect();
            facts += &format!(" Items are merged by `{}`.", keys.join("`, `"));
        }
        if let Some(release) = &self.since {
            facts += &format!(" Since {}.", release.value());
        }
        if let Some(gate) = &self.gate {
            facts += &format!(" Feature gate `{}`.", gate.value());
        }
        facts
    }
}

pub fn refuse_serde(attributes: &mut Vec<Attribute>, mistakes: &mut Mistakes) {
    for attribute in attributes::take(attributes, "serde") {
        mistakes.add(attribute, "`#[resource]` does not read serde's attributes; names are camelCase unless a field has `#[k8s(rename = \"..\")]`");
    }
}
