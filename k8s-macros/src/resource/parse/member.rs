//! The `#[k8s(..)]` attribute of a field or variant.

use super::facets::{self, Facets};
use super::tags::Tag;
use crate::attributes::{self, flag, value};
use crate::mistakes::Mistakes;
use proc_macro2::TokenStream;
use syn::{Attribute, Expr, LitStr, Path};

pub const FIELD_ARGUMENTS: &[&str] = &[
    "rename",
    "default",
    "secret",
    "required",
    "flatten",
    "serde",
    "value",
    "tag",
    "omit_zero",
    "wrapped",
    "since",
    "gate",
    facets::KNOWN,
];
pub const STRING_VARIANT_ARGUMENTS: &[&str] = &["rename", "since", "gate"];
pub const DATA_VARIANT_ARGUMENTS: &[&str] = &["rename", "serde", "tag", "implied", facets::KNOWN];

#[derive(Default)]
pub struct Member {
    pub rename: Option<LitStr>,
    pub default: Option<Expr>,
    pub secret: Option<Path>,
    pub required: Option<Path>,
    pub flatten: Option<Path>,
    pub serde: Option<Path>,
    pub facets: Facets,
    pub value: Option<Path>,
    pub tag: Option<Tag>,
    pub omit_zero: Option<Path>,
    pub wrapped: Option<Path>,
    pub implied: Option<Path>,
    pub since: Option<LitStr>,
    pub gate: Option<LitStr>,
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
                "flatten" => self.flatten = flag(meta)?,
                "serde" => self.serde = flag(meta)?,
                "value" => self.value = flag(meta)?,
                "tag" => self.tag = Some(Tag::parse(meta)?),
                "omit_zero" => self.omit_zero = flag(meta)?,
                "wrapped" => self.wrapped = flag(meta)?,
                "implied" => self.implied = flag(meta)?,
                "since" => self.since = Some(value(meta, "since = \"1.34\"")?),
                "gate" => self.gate = Some(value(meta, "gate = \"FeatureGate\"")?),
                _ if known.contains(&facets::KNOWN) && self.facets.read(name, meta)? => {}
                _ => return Err(attributes::unknown(meta, &known.join(", "))),
            }
            Ok(())
        })
    }

    /// A paragraph of documentation made from what the attribute says.
    pub fn facts(&self, wire_name: &str) -> String {
        if self.flatten.is_some() {
            return "Its fields stand among this type's on the wire.".to_owned();
        }
        let mut facts = format!("{} on the wire.", code(wire_name));
        let flags = [
            (self.required.as_ref(), " Required."),
            (self.facets.get("immutable"), " Immutable."),
            (self.facets.get("set"), " A set."),
            (self.facets.get("atomic"), " Applied as a whole."),
            (self.facets.get("granular"), " Applied key by key."),
            (self.secret.as_ref(), " Hidden from `Debug`."),
        ];
        facts.extend(
            flags
                .iter()
                .filter(|(given, _)| given.is_some())
                .map(|(_, fact)| *fact),
        );
        let keys = self.facets.list_keys();
        if !keys.is_empty() {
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

/// Quoted, in a code span that the text cannot end.
fn code(text: &str) -> String {
    format!("`{}`", format!("{text:?}").replace('`', "\\u{60}"))
}

pub fn refuse_serde(attributes: &mut Vec<Attribute>, mistakes: &mut Mistakes) {
    for attribute in attributes::take(attributes, "serde") {
        mistakes.add(attribute, "`#[resource]` does not read serde's attributes; names are camelCase unless a field has `#[k8s(rename = \"..\")]`. A kind that is to keep its own serde impls says `#[resource(serde, ..)]`");
    }
}
