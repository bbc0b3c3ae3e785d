//! Parses the arguments of `#[resource(..)]` that go into a CRD, outside its schema.

use super::crd_options as options;
use crate::attributes::{flag, list, value};
use crate::json::Json;
use crate::mistakes::fail;
use k8s_rules::names::{default_wire_name, is_dns_label};
use syn::meta::ParseNestedMeta;
use syn::parse::{Parse, ParseStream};
use syn::{LitStr, Path, Token};

const MOST_SELECTABLE: usize = 8;

#[derive(Default)]
pub struct CrdArguments {
    pub crd: Option<Path>,
    pub versions: Vec<Path>,
    /// The parts of the CRD that the arguments give.
    pub whole: Json,
    /// The parts of this version's entry in `spec.versions`.
    pub version: Json,
}

struct Pair(LitStr, LitStr);

impl Parse for Pair {
    fn parse(input: ParseStream<'_>) -> syn::Result<Self> {
        let key = input.parse()?;
        input.parse::<Token![=]>()?;
        Ok(Self(key, input.parse()?))
    }
}

impl CrdArguments {
    /// Says whether `name` is one of these arguments, and reads it if so.
    pub fn read(&mut self, name: &str, meta: &ParseNestedMeta<'_>) -> syn::Result<bool> {
        match name {
            "crd" => self.crd = flag(meta)?,
            "versions" => self.versions = list(meta, "versions(v1beta1::Database)")?,
            "singular" => {
                let singular = label(value(meta, "singular = \"database\"")?)?;
                self.whole.set(&["spec", "names", name], singular);
            }
            "short_names" | "categories" => {
                let key = default_wire_name(name);
                for text in list(meta, &format!("{name}(\"db\")"))? {
                    self.whole
                        .push(&["spec", "names", &key], label(text)?.into());
                }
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
                        let why = "a name and a namespace are always selectable, and other metadata never";
                        return fail(path, why);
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
}

fn label(text: LitStr) -> syn::Result<LitStr> {
    let value = text.value();
    if is_dns_label(&value) && value.starts_with(char::is_alphabetic) {
        return Ok(text);
    }
    let advice = "write a lower-case word that starts with a letter, such as \"db\"";
    fail(text, advice)
}
