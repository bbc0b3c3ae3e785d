use super::{Resource, Scope};
use std::fmt;
use std::hash::{Hash, Hasher};

/// Where a server keeps the objects of one kind, in one version.
///
/// Discovery gives these. It displays as kubectl names it in full: `deployments.v1.apps`.
/// Two are equal if they address the same objects, whatever else discovery has told of one.
#[derive(Clone, Debug)]
pub struct ApiResource {
    api_version: String,
    kind: String,
    plural: String,
    is_namespaced: bool,
    pub(crate) singular: String,
    pub(crate) short_names: Vec<String>,
    pub(crate) categories: Vec<String>,
    pub(crate) verbs: Vec<String>,
    /// None unless a server has listed them.
    pub(crate) subresources: Option<Vec<String>>,
}

impl ApiResource {
    /// A resource whose objects live in namespaces, without asking a server.
    pub fn namespaced(api_version: &str, kind: &str, plural: &str) -> Self {
        Self::new(api_version, kind, plural, true)
    }

    /// A resource whose objects belong to the cluster as a whole, without asking a server.
    pub fn cluster_scoped(api_version: &str, kind: &str, plural: &str) -> Self {
        Self::new(api_version, kind, plural, false)
    }

    fn address(&self) -> (&str, &str, &str, bool) {
        (
            &self.api_version,
            &self.kind,
            &self.plural,
            self.is_namespaced,
        )
    }

    /// The resource of a declared type.
    pub fn of<K: Resource>() -> Self {
        const { assert_declared(K::PLURAL) };
        Self::new(K::API_VERSION, K::KIND, K::PLURAL, K::Scope::IS_NAMESPACED)
    }

    pub(crate) fn new(api_version: &str, kind: &str, plural: &str, is_namespaced: bool) -> Self {
        Self {
            api_version: api_version.to_owned(),
            kind: kind.to_owned(),
            plural: plural.to_owned(),
            is_namespaced,
            singular: kind.to_lowercase(),
            short_names: Vec::new(),
            categories: Vec::new(),
            verbs: Vec::new(),
            subresources: None,
        }
    }

    /// Such as `apps/v1`.
    pub fn api_version(&self) -> &str {
        &self.api_version
    }

    /// Such as `apps`, and empty for the core group.
    pub fn group(&self) -> &str {
        split_api_version(&self.api_version).0
    }

    /// Such as `v1`.
    pub fn version(&self) -> &str {
        split_api_version(&self.api_version).1
    }

    /// Such as `Deployment`.
    pub fn kind(&self) -> &str {
        &self.kind
    }

    /// The name in URLs, such as `deployments`.
    pub fn plural(&self) -> &str {
        &self.plural
    }

    /// Such as `deployment`.
    pub fn singular(&self) -> &str {
        &self.singular
    }

    /// Whether its objects live in namespaces.
    pub fn is_namespaced(&self) -> bool {
        self.is_namespaced
    }

    /// Such as `deploy`. Only discovery fills this in.
    pub fn short_names(&self) -> &[String] {
        &self.short_names
    }

    /// Such as `all`. Only discovery fills this in.
    pub fn categories(&self) -> &[String] {
        &self.categories
    }

    /// Such as `list` and `watch`. Only discovery fills this in.
    pub fn verbs(&self) -> &[String] {
        &self.verbs
    }

    /// Such as `status` and `scale`. Only discovery fills this in.
    pub fn subresources(&self) -> &[String] {
        self.subresources.as_deref().unwrap_or_default()
    }
}

/// The group and the version.
pub(crate) fn split_api_version(api_version: &str) -> (&str, &str) {
    api_version.split_once('/').unwrap_or(("", api_version))
}

/// For a `const` block, where it stops the build.
pub(crate) const fn assert_declared(plural: &str) {
    assert!(
        !plural.is_empty(),
        "this type names no resource: use `client.dynamic(&resource)`, or a call's `metadata_only()`"
    );
}

impl PartialEq for ApiResource {
    fn eq(&self, other: &Self) -> bool {
        self.address() == other.address()
    }
}

impl Eq for ApiResource {}

impl Hash for ApiResource {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.address().hash(state);
    }
}

impl fmt::Display for ApiResource {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.group() {
            "" => formatter.write_str(&self.plural),
            group => write!(formatter, "{}.{}.{group}", self.plural, self.version()),
        }
    }
}

/// `v1` for `/v1`, which kubectl and a server take for the core group too.
#[cfg(feature = "yaml")]
pub(crate) fn without_empty_group(api_version: &str) -> &str {
    let version = api_version.strip_prefix('/');
    (version.filter(|version| !version.contains('/'))).unwrap_or(api_version)
}
