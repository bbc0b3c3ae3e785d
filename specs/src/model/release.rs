//! Kubernetes releases, and the range of them in which something exists.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Error, Result};

/// A minor release of Kubernetes 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Release {
    pub minor: u16,
}

/// Written `1.33..` or, for something that 1.36 no longer has, `1.33..1.36`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Span {
    pub since: Release,
    pub removed: Option<Release>,
}

impl Release {
    pub fn previous(self) -> Self {
        Self {
            minor: self.minor.saturating_sub(1),
        }
    }
}

impl Span {
    pub fn since(since: Release) -> Self {
        Self {
            since,
            removed: None,
        }
    }

    /// Notes that `release` lacks the item.
    pub fn end(&mut self, release: Release) {
        self.removed.get_or_insert(release);
    }

    pub fn contains(self, release: Release) -> bool {
        self.since <= release && self.removed.is_none_or(|removed| release < removed)
    }
}

impl fmt::Display for Release {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "1.{}", self.minor)
    }
}

impl FromStr for Release {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let minor = text.strip_prefix("1.").and_then(|minor| minor.parse().ok());
        let minor = minor.with_context(|| format!("`{text}` is not a release such as 1.36"))?;
        Ok(Self { minor })
    }
}

impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}..", self.since)?;
        self.removed.map_or(Ok(()), |removed| removed.fmt(f))
    }
}

impl FromStr for Span {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (since, removed) = text
            .split_once("..")
            .with_context(|| format!("`{text}` is not a range such as 1.33.. or 1.33..1.36"))?;
        let removed = (!removed.is_empty()).then(|| removed.parse()).transpose()?;
        Ok(Self {
            since: since.parse()?,
            removed,
        })
    }
}
