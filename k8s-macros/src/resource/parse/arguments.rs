//! Parses the arguments of `#[resource(..)]`.

use super::case::Case;
use super::crd::CrdArguments;
use super::facets::Facets;
use crate::attributes::{flag, list, parse_arguments, unknown, value};
use crate::mistakes::Mistakes;
use proc_macro2::TokenStream;
use syn::{Ident, LitStr, Path};

const KNOWN: &str = "api, plural, namespaced, view, status, scale, subresources, kind, list_kind, any_version, \
                     handle, feature, stem, verbs, serde, rename_all, open, enforced, tag, untagged, upstream, crate, crd, singular, \
                     short_names, categories, annotations, labels, versions, conversion, column, selectable, \
                     stored, unserved, deprecated, or validation such as rule and schema";
const ONE_API: &str = "the group and the version are one argument; write `api = \"acme.io/v1\"`";

#[derive(Default)]
pub struct Arguments {
    pub api: Option<LitStr>,
    pub plural: Option<LitStr>,
    pub kind: Option<LitStr>,
    pub list_kind: Option<LitStr>,
    pub namespaced: Option<Path>,
    /// The type whose fields a view takes.
    pub view: Option<Path>,
    pub status: Option<Path>,
    pub scale: Option<Path>,
    pub subresources: Vec<Ident>,
    pub any_version: Option<Path>,
    pub handle: Option<Path>,
    pub feature: Option<LitStr>,
    pub stem: Option<LitStr>,
    pub verbs: Vec<Ident>,
    pub serde: Option<Path>,
    pub rename_all: Option<Case>,
    pub enforced: Option<Path>,
    pub tag: Option<LitStr>,
    pub facets: Facets,
    pub definition: CrdArguments,
    pub open: Option<Path>,
    pub untagged: Option<Path>,
    pub library: Option<Path>,
    /// Upstream's name for a built-in type, under which a descriptions file has it.
    pub upstream: Option<String>,
    /// Every argument's name as written, for messages about how they combine.
    pub given: Vec<Path>,
}

impl Arguments {
    pub fn parse(tokens: TokenStream, mistakes: &mut Mistakes) -> Self {
        let mut this = Self::default();
        let parsed = parse_arguments(tokens, "api", |name, meta| {
            match name {
                "api" => this.api = Some(value(meta, "api = \"acme.io/v1\"")?),
                "plural" => this.plural = Some(value(meta, "plural = \"databases\"")?),
                "kind" => this.kind = Some(value(meta, "kind = \"Database\"")?),
                "list_kind" => this.list_kind = Some(value(meta, "list_kind = \"DatabaseList\"")?),
                "namespaced" => this.namespaced = flag(meta)?,
                "view" => this.view = Some(value(meta, "view = Pod")?),
                "status" => this.status = flag(meta)?,
                "scale" => {
                    this.definition.read_scale(meta)?;
                    this.scale = Some(meta.path.clone());
                }
                "subresources" => this.subresources = list(meta, "subresources(approval, resize)")?,
                "any_version" => this.any_version = flag(meta)?,
                "handle" => this.handle = Some(value(meta, "handle = AcmeV1")?),
                "feature" => this.feature = Some(value(meta, "feature = \"acme\"")?),
                "stem" => this.stem = Some(value(meta, "stem = \"database\"")?),
                "verbs" => this.verbs = list(meta, "verbs(get, list)")?,
                "serde" => this.serde = flag(meta)?,
                "rename_all" => this.rename_all = Some(Case::parse(meta)?),
                "enforced" => this.enforced = flag(meta)?,
                "tag" => this.tag = Some(value(meta, "tag = \"type\"")?),
                "open" => this.open = flag(meta)?,
                "untagged" => this.untagged = flag(meta)?,
                "crate" => this.library = Some(value(meta, "crate = path::to::k8s_api")?),
                // Any type may have `upstream` and facets, so these are left out of `given`.
                "upstream" => {
                    let name: LitStr = value(meta, "upstream = \"apps/v1.Deployment\"")?;
                    this.upstream = Some(name.value());
                    return Ok(());
                }
                _ if this.facets.read(name, meta)? => return Ok(()),
                _ if this.definition.read(name, meta)? => {}
                "group" | "version" => return Err(meta.error(ONE_API)),
                _ => unknown(meta, KNOWN)?,
            }
            this.given.push(meta.path.clone());
            Ok(())
        });
        // After a syntax error the later arguments are unread, so they would seem to be missing.
        if mistakes.keep(parsed).is_none() {
            this.given.clear();
        }

        this
    }

    /// Whether an enum's variant is the key of a one-entry object: `{"variant": ..}`.
    pub fn is_externally_tagged(&self) -> bool {
        self.tag.is_none() && self.untagged.is_none()
    }
}
