//! The arguments of `#[resource(..)]`.

use super::definition::{self, Definition};
use super::facets::Facets;
use crate::attributes::{self, flag, list, value};
use crate::mistakes::Mistakes;
use crate::names;
use k8s_rules::names::is_dns_label;
use proc_macro2::TokenStream;
use quote::ToTokens;
use syn::{Ident, LitStr, Path};

const KNOWN: &str = "api, plural, namespaced, status, scale, subresources, kind, list_kind, any_version, \
                     handle, feature, stem, verbs, serde, open, enforced, tag, untagged, upstream, crate, crd, singular, \
                     short_names, categories, annotations, labels, versions, conversion, column, selectable, \
                     stored, unserved, deprecated, or validation such as rule and schema";
const ONE_API: &str = "the group and the version are one argument; write `api = \"acme.io/v1\"`";
const VERBS: [&str; 8] = [
    "create",
    "get",
    "list",
    "watch",
    "replace",
    "patch",
    "delete",
    "delete_collection",
];

#[derive(Default)]
pub struct Arguments {
    pub api: Option<LitStr>,
    pub plural: Option<LitStr>,
    pub kind: Option<LitStr>,
    pub list_kind: Option<LitStr>,
    pub namespaced: Option<Path>,
    pub status: Option<Path>,
    pub scale: Option<Path>,
    pub subresources: Vec<Ident>,
    pub any_version: Option<Path>,
    pub handle: Option<Path>,
    pub feature: Option<LitStr>,
    pub stem: Option<LitStr>,
    pub verbs: Vec<Ident>,
    pub serde: Option<Path>,
    pub enforced: Option<Path>,
    pub tag: Option<LitStr>,
    pub facets: Facets,
    pub definition: Definition,
    pub open: Option<Path>,
    pub untagged: Option<Path>,
    pub library: Option<Path>,
    /// Upstream's name for a built-in type, under which a descriptions file has it.
    pub upstream: Option<String>,
    /// Every argument's name as written, for messages about how they combine.
    given: Vec<Path>,
}

impl Arguments {
    pub fn parse(tokens: TokenStream, mistakes: &mut Mistakes) -> Self {
        let mut this = Self::default();
        let parsed = attributes::parse_arguments(tokens, "api", |name, meta| {
            match name {
                "api" => this.api = Some(value(meta, "api = \"acme.io/v1\"")?),
                "plural" => this.plural = Some(value(meta, "plural = \"databases\"")?),
                "kind" => this.kind = Some(value(meta, "kind = \"Database\"")?),
                "list_kind" => this.list_kind = Some(value(meta, "list_kind = \"DatabaseList\"")?),
                "namespaced" => this.namespaced = flag(meta)?,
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
                "enforced" => this.enforced = flag(meta)?,
                "tag" => this.tag = Some(value(meta, "tag = \"type\"")?),
                "open" => this.open = flag(meta)?,
                "untagged" => this.untagged = flag(meta)?,
                "crate" => this.library = Some(value(meta, "crate = path::to::k8s_api")?),
                // Every sort of type takes these, so they are not among `given`.
                "upstream" => {
                    let name: LitStr = value(meta, "upstream = \"apps/v1.Deployment\"")?;
                    this.upstream = Some(name.value());
                    return Ok(());
                }
                _ if this.facets.read(name, meta)? => return Ok(()),
                _ if this.definition.read(name, meta)? => {}
                "group" | "version" => return Err(meta.error(ONE_API)),
                _ => return Err(attributes::unknown(meta, KNOWN)),
            }
            this.given.push(meta.path.clone());
            Ok(())
        });
        // After a syntax error the later arguments are unread, so they would seem to be missing.
        if mistakes.keep(parsed).is_none() {
            this.given.clear();
        }
        this.check_values(mistakes);
        this
    }

    /// The API group, which is empty for the core group, and the version.
    pub fn group_and_version(&self) -> Option<(String, String)> {
        let api = self.api.as_ref()?.value();
        let (group, version) = api.split_once('/').unwrap_or(("", &api));
        Some((group.to_owned(), version.to_owned()))
    }

    pub fn kind_name(&self, name: &Ident) -> String {
        self.kind
            .as_ref()
            .map_or_else(|| names::bare(name), LitStr::value)
    }

    pub fn has_verb(&self, verb: &str) -> bool {
        self.verbs.is_empty() || self.verbs.iter().any(|given| given == verb)
    }

    /// Reports the first given argument for which `misplaced` holds.
    pub fn refuse(&self, misplaced: impl Fn(&str) -> bool, why: &str, mistakes: &mut Mistakes) {
        let mut named = self
            .given
            .iter()
            .map(|argument| (argument, argument.to_token_stream().to_string()));
        if let Some((argument, name)) = named.find(|(_, name)| misplaced(name)) {
            mistakes.add(argument, format!("`{name}` {why}"));
        }
    }

    /// Reports a missing argument once, on the first of those that need it.
    pub fn check_companions(&self, mistakes: &mut Mistakes) {
        let needs: [(bool, &[&str], &str); 4] = [
            (
                self.api.is_none(),
                &["plural", "kind", "any_version", "serde"],
                "describes a kind; add `api = \"acme.io/v1\"`",
            ),
            (
                self.plural.is_none(),
                &[
                    "namespaced",
                    "status",
                    "scale",
                    "list_kind",
                    "handle",
                    "crd",
                    "column",
                    "selectable",
                    "stored",
                    "unserved",
                    "deprecated",
                ],
                "describes a resource that a server lists; add `plural = \"databases\"`",
            ),
            (
                self.definition.crd.is_none(),
                definition::NEED_CRD,
                "describes the whole CRD; add `crd`, or move it to the version that has it",
            ),
            (
                self.handle.is_none(),
                &["feature", "stem", "verbs", "subresources"],
                "describes a handle's methods; add `handle = AcmeV1`",
            ),
        ];
        for (_, dependants, why) in needs.into_iter().filter(|(is_missing, ..)| *is_missing) {
            self.refuse(|name| dependants.contains(&name), why, mistakes);
        }
    }

    fn check_values(&self, mistakes: &mut Mistakes) {
        if let (Some(api), Some((group, version))) = (&self.api, self.group_and_version()) {
            let group_is_valid = if api.value().contains('/') {
                group.split('.').all(is_dns_label)
            } else {
                version == "v1"
            };
            if !group_is_valid || !is_dns_label(&version) {
                mistakes.add(
                    api,
                    "write a lower-case group and a version, such as \"acme.io/v1\"",
                );
            }
        }
        if let Some(plural) = self
            .plural
            .as_ref()
            .filter(|plural| !is_dns_label(&plural.value()))
        {
            mistakes.add(
                plural,
                "write the name that stands in the URL, in lower case, such as \"databases\"",
            );
        }
        let is_word = |text: &str| {
            text.starts_with(|first: char| first.is_ascii_alphabetic())
                && text
                    .chars()
                    .all(|letter| letter.is_ascii_alphanumeric() || letter == '_')
        };
        for word in [&self.kind, &self.list_kind, &self.stem]
            .into_iter()
            .flatten()
            .filter(|word| !is_word(&word.value()))
        {
            mistakes.add(
                word,
                "write one word of letters and digits that starts with a letter",
            );
        }
        for (position, subresource) in self.subresources.iter().enumerate() {
            if subresource == "status" || subresource == "scale" {
                mistakes.add(subresource, format!("`{subresource}` is an argument of its own; write it outside `subresources(..)`"));
            } else if self.subresources[..position].contains(subresource) {
                mistakes.add(
                    subresource,
                    format!("`{subresource}` is already listed; remove it"),
                );
            }
        }
        for verb in self
            .verbs
            .iter()
            .filter(|verb| !VERBS.iter().any(|known| verb == known))
        {
            mistakes.add(
                verb,
                format!("unknown verb `{verb}`; write one of: {}", VERBS.join(", ")),
            );
        }
    }
}
