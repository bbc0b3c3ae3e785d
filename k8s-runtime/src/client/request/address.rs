//! What a request's path says about the objects that it is for.

use percent_encoding::percent_decode_str;

#[derive(Clone, Debug, PartialEq)]
#[doc(hidden)]
pub struct Address {
    pub group: String,
    pub version: String,
    pub namespace: Option<String>,
    pub plural: String,
    pub name: Option<String>,
    pub subresource: Option<String>,
}

impl Address {
    /// None for a path that is no resource's, such as `/version`.
    pub fn of(path: &str) -> Option<Self> {
        let segments: Vec<&str> = path.split('/').filter(|part| !part.is_empty()).collect();
        let (group, version, rest) = match segments.as_slice() {
            ["api", version, rest @ ..] => ("", *version, rest),
            ["apis", group, version, rest @ ..] => (*group, *version, rest),
            _ => return None,
        };
        let (namespace, rest) = match rest {
            ["namespaces", _] | ["namespaces", _, "status" | "finalize"] => (None, rest),
            ["namespaces", namespace, rest @ ..] => (Some(*namespace), rest),
            _ => (None, rest),
        };
        let decoded = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
        Some(Self {
            group: decoded(group),
            version: decoded(version),
            namespace: namespace.map(decoded),
            plural: decoded(rest.first()?),
            name: rest.get(1).copied().map(decoded),
            subresource: rest.get(2).copied().map(decoded),
        })
    }

    /// The path of the collection.
    pub(super) fn write_collection(&self, request: &mut super::Request) {
        request.path.clear();
        request.push_api_version(&match self.group.as_str() {
            "" => self.version.clone(),
            group => format!("{group}/{}", self.version),
        });
        if let Some(namespace) = &self.namespace {
            request.push_literal("/namespaces/");
            request.push_segment("namespace", namespace);
        }
        request.push_literal("/");
        request.push_segment("plural", &self.plural);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_is_taken_apart() {
        for (path, expected) in [
            ("/api/v1/nodes", "||nodes||"),
            ("/api/v1/namespaces", "||namespaces||"),
            ("/api/v1/namespaces/a", "||namespaces|a|"),
            ("/api/v1/namespaces/a/status", "||namespaces|a|status"),
            ("/api/v1/namespaces/a/pods/b/eviction", "|a|pods|b|eviction"),
            ("/apis/x.io/v1/namespaces/a/items", "x.io|a|items||"),
            ("/apis/x.io/v1/roles/a%20b:c", "x.io||roles|a b:c|"),
        ] {
            let found = Address::of(path).unwrap();
            let [namespace, name, subresource] =
                [found.namespace, found.name, found.subresource].map(Option::unwrap_or_default);
            let parts = [found.group, namespace, found.plural, name, subresource];
            assert_eq!(parts.join("|"), expected);
        }
        assert_eq!(Address::of("/version"), None);
        assert_eq!(Address::of("/apis/x.io/v1"), None);
    }
}
