//! Parses the `#[k8s(..)]` attribute of a field or variant.

use super::facets::{self, Facets};
use super::tags::Tag;
use crate::attributes::{self, flag, inner_tokens, list, value};
use crate::mistakes::Mistakes;
use syn::meta::ParseNestedMeta;
use syn::{Attribute, Expr, Ident, LitStr, Path};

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
pub const VIEW_FIELD_ARGUMENTS: &[&str] = &["without", "serde"];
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
    /// What a view leaves out of its metadata.
    pub without: Vec<Ident>,
}

impl Member {
    /// Takes our attributes out of `attributes`, accepting the arguments in `known`.
    pub fn take(attributes: &mut Vec<Attribute>, known: &[&str], mistakes: &mut Mistakes) -> Self {
        refuse_serde(attributes, mistakes);
        for cfg in attributes::take(attributes, "cfg") {
            let advice = "a schema does not vary with `cfg`; put the `cfg` on the whole type";
            mistakes.add(cfg, advice);
        }
        let mut this = Self::default();
        // An argument may not be repeated in a second attribute either.
        let mut given = Vec::new();
        for attribute in attributes::take(attributes, "k8s") {
            mistakes.keep(inner_tokens(&attribute).and_then(|tokens| {
                attributes::parse_arguments(tokens, known[0], |name, meta| {
                    attributes::refuse_repeat(&mut given, name, meta)?;
                    this.read(name, meta, known)
                })
            }));
        }
        this
    }

    fn read(&mut self, name: &str, meta: &ParseNestedMeta<'_>, known: &[&str]) -> syn::Result<()> {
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
            "without" => self.without = list(meta, "without(annotations, labels)")?,
            _ if known.contains(&facets::KNOWN) && self.facets.read(name, meta)? => {}
            _ if known == VIEW_FIELD_ARGUMENTS => {
                return Err(meta.error(format!(
                    "a view's field takes `{name}` and the like from the original; remove it"
                )));
            }
            _ => attributes::unknown(meta, &known.join(", "))?,
        }
        Ok(())
    }

    /// The value of `rename`, or else `default`.
    pub fn wire_name(&self, default: String) -> String {
        self.rename.as_ref().map_or(default, LitStr::value)
    }
}

pub fn refuse_serde(attributes: &mut Vec<Attribute>, mistakes: &mut Mistakes) {
    for attribute in attributes::take(attributes, "serde") {
        mistakes.add(attribute, "`#[resource]` does not read serde's attributes; names are camelCase unless a field has `#[k8s(rename = \"..\")]`. A kind that is to keep its own serde impls says `#[resource(serde, ..)]`");
    }
}
