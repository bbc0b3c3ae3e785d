//! How far a cache has come.

use crate::wire::meta_v1::ObjectMeta;
use tokio::time::Instant;

#[derive(Clone, Copy, Default)]
pub struct Watermark {
    /// The cache has every change up to this version. It may have more.
    pub version: u128,
    /// It has every write that had ended by then.
    pub listed: Option<Instant>,
}

/// The versions of one resource are in order if they are decimal numbers (KEP-5504).
pub(crate) fn as_number(version: &str) -> Option<u128> {
    let is_plain = version.starts_with(|first| matches!(first, '1'..='9'));
    version.parse().ok().filter(|_| is_plain)
}

/// One for each namespace that has a watch of its own, in order. A lone watch has the namespace "".
pub(super) struct Watermarks(Vec<(String, Watermark)>);

impl Watermarks {
    pub fn new(namespaces: Option<Vec<String>>) -> Self {
        let namespaces = namespaces.unwrap_or_else(|| vec![String::new()]);
        Self(
            namespaces
                .into_iter()
                .map(|name| (name, Watermark::default()))
                .collect(),
        )
    }

    pub fn position(&self, namespace: Option<&str>) -> Option<usize> {
        match self.0.len() {
            1 => Some(0),
            _ => self
                .0
                .binary_search_by(|(own, _)| Some(own.as_str()).cmp(&namespace))
                .ok(),
        }
    }

    /// That of the watch of `namespace`, or else what all the watches have reached.
    pub fn of(&self, namespace: Option<&str>) -> Watermark {
        let all = || self.0.iter().map(|(_, watermark)| watermark);
        match self.position(namespace) {
            Some(position) => self.0[position].1,
            None => Watermark {
                version: all().map(|it| it.version).min().unwrap_or_default(),
                listed: all().map(|it| it.listed).min().flatten(),
            },
        }
    }

    pub fn reach(&mut self, object: &ObjectMeta) {
        let version = object.resource_version.as_deref().and_then(as_number);
        if let Some(position) = self.position(object.namespace.as_deref()) {
            let reached = &mut self.0[position].1.version;
            *reached = version.unwrap_or_default().max(*reached);
        }
    }

    /// After etcd was restored, a list's versions are lower than those before it.
    pub fn begin_anew(&mut self, part: usize, listed: Instant) {
        self.0[part].1 = Watermark {
            version: 0,
            listed: Some(listed),
        };
    }
}
