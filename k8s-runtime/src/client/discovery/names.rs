//! Finds the resource that a name stands for.

use super::Discovery;
use crate::error::{Error, ErrorKind};
use crate::object::{ApiResource, split_api_version, without_empty_group};
use crate::wire::parse_error::shortened;

const NAME_SHOWN: usize = 320;

impl Discovery {
    /// The resource that `kubectl get NAME` would read.
    ///
    /// `name` is a plural, singular, kind or short name in any case, and may go on with `.group` or
    /// `.version.group`. If there is none, the error has the kind `NotServed`.
    pub fn resolve(&self, name: &str) -> Result<&ApiResource, Error> {
        let lowered = name.to_lowercase();
        let (word, rest) = lowered.split_once('.').unwrap_or((&lowered, ""));
        let with_version = || {
            let (version, group) = rest.split_once('.')?;
            self.first(word, &|resource| {
                resource.version() == version && (group.is_empty() || resource.group() == group)
            })
        };
        let in_group = |resource: &ApiResource| !rest.is_empty() && resource.group() == rest;
        let found = with_version()
            .or_else(|| self.first(word, &in_group))
            // A group may be cut short, or left out.
            .or_else(|| self.first(word, &|resource| resource.group().starts_with(rest)));
        found.ok_or_else(|| {
            let name = shortened(name, NAME_SHOWN);
            let mut message = format!("the server has no resource named {name:?}");
            let failed: Vec<&str> = self.failures().map(|(failed, _)| failed).collect();
            if !failed.is_empty() {
                let failed = failed.join(" or ");
                message += &format!(", unless it is in {failed}, which could not be read");
            }
            Error::new(ErrorKind::NotServed, message)
        })
    }

    /// The resource of the objects that have exactly this `apiVersion` and `kind`.
    ///
    /// If there is none, the error has the kind `NotServed`, or is that of the group version if it could not be read.
    pub fn resolve_kind(&self, api_version: &str, kind: &str) -> Result<&ApiResource, Error> {
        let api_version = without_empty_group(api_version);
        let of_kind = || self.resources().filter(|resource| resource.kind() == kind);
        let candidates = of_kind().filter(|resource| resource.api_version() == api_version);
        if let Some(resource) = candidates.min_by_key(|resource| rank(resource)) {
            return Ok(resource);
        }
        if let Some((_, error)) = self.failures().find(|(failed, _)| *failed == api_version) {
            return Err(error.clone());
        }
        let (group, _) = split_api_version(api_version);
        let elsewhere = of_kind().min_by_key(|resource| resource.group() != group);
        let hint = match elsewhere {
            Some(resource) => format!("it has one in {}", resource.api_version()),
            None => "its CRD or API may be missing from the cluster".to_owned(),
        };
        let [kind, api_version] = [kind, api_version].map(|text| shortened(text, NAME_SHOWN));
        let message = format!("the server has no kind {kind:?} in {api_version:?}; {hint}");
        Err(Error::new(ErrorKind::NotServed, message))
    }

    /// A short name never hides a full name, whatever the priority of their groups.
    fn first(&self, word: &str, is_wanted: &dyn Fn(&ApiResource) -> bool) -> Option<&ApiResource> {
        let wanted = || self.resources().filter(|resource| is_wanted(resource));
        let is_word = |name: &str| name.eq_ignore_ascii_case(word);
        let by_full_name = wanted()
            .find(|it| is_word(it.plural()) || is_word(it.singular()) || is_word(it.kind()));
        by_full_name
            .or_else(|| wanted().find(|it| it.short_names().iter().any(|name| is_word(name))))
    }
}

/// Orders resources of the same kind. The lowest can be listed and is named after the kind, so it stores the objects.
fn rank(resource: &ApiResource) -> (bool, bool, usize) {
    let kind = resource.kind().to_lowercase();
    let stem = kind.strip_suffix('y').unwrap_or(&kind);
    (
        !resource.verbs().iter().any(|verb| verb == "list"),
        !resource.plural().starts_with(stem),
        resource.plural().len(),
    )
}
