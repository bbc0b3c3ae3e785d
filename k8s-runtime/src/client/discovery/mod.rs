//! Which resources a server has, and what their names stand for.

mod calls;
mod documents;
mod names;

pub(crate) use calls::Cache;
pub use calls::{DiscoverCall, ResolveCall};

use crate::error::Error;
use crate::object::ApiResource;
use std::collections::HashSet;
use std::sync::Arc;

/// The resources that a server had at one moment. It is cheap to clone.
///
/// A group version that could not be read is among the [`failures`](Self::failures), and spoils nothing else.
#[derive(Clone, Debug)]
pub struct Discovery(Arc<Found>);

#[derive(Debug, Default)]
struct Found {
    resources: Vec<ApiResource>,
    failures: Vec<(String, Error)>,
}

impl Discovery {
    /// Every resource in every version, by priority: groups in the server's order, and in each the
    /// preferred version first.
    pub fn resources(&self) -> impl Iterator<Item = &ApiResource> {
        self.0.resources.iter()
    }

    /// Every resource once, in the most preferred version that has it, as `kubectl api-resources` lists them.
    pub fn preferred(&self) -> impl Iterator<Item = &ApiResource> {
        let mut seen = HashSet::new();
        self.resources()
            .filter(move |resource| seen.insert((resource.group(), resource.plural())))
    }

    /// The preferred resources of a category, which `kubectl get all` lists for `all`.
    pub fn category<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a ApiResource> {
        self.preferred()
            .filter(move |resource| resource.categories().iter().any(|own| own == name))
    }

    /// The `apiVersion` of each group version that could not be read, and why.
    pub fn failures(&self) -> impl Iterator<Item = (&str, &Error)> {
        let failures = self.0.failures.iter();
        failures.map(|(api_version, error)| (api_version.as_str(), error))
    }
}
