mod parse;
mod syntax;

use super::Map;
use crate::wire::parse_error::ParseError;
use std::collections::BTreeSet;
use std::fmt;
use std::str::FromStr;

/// A label selector, such as `app in (web, db), !canary`. An object has to meet all its requirements.
///
/// The default has none, and so selects everything. Keys and values are checked as they are added,
/// so no text can change a selector's meaning. Two selectors with the same requirements are equal,
/// in whichever order they were given.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Selector(BTreeSet<Requirement>);

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Requirement {
    pub key: String,
    pub test: Test,
}

impl Requirement {
    #[inline]
    fn new(key: &str, test: Test) -> Self {
        let key = key.to_owned();
        Self { key, test }
    }
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Test {
    In(BTreeSet<String>),
    NotIn(BTreeSet<String>),
    Exists,
    DoesNotExist,
    GreaterThan(i64),
    LessThan(i64),
}

impl Selector {
    /// Selects every object.
    #[inline]
    pub fn everything() -> Self {
        Self::default()
    }

    /// Selects no object, here or on a server, as an absent `LabelSelector` does.
    #[inline]
    pub fn nothing() -> Self {
        let tests = [Test::Exists, Test::DoesNotExist];
        Self(tests.map(|test| Requirement::new("nothing", test)).into())
    }

    /// Selects the objects that have all of these labels, which is every object if there are none.
    ///
    /// Mind that a Service with no `selector` selects nothing.
    #[inline]
    pub fn from_labels(labels: &Map) -> Result<Self, ParseError> {
        let require =
            |selector: Self, (key, value): (&String, &String)| selector.equals(key, value);
        labels.iter().try_fold(Self::everything(), require)
    }

    /// Also requires the label to have this value.
    #[inline]
    pub fn equals(self, key: &str, value: &str) -> Result<Self, ParseError> {
        self.one_of(key, [value])
    }

    /// Also requires the label to be absent or to have another value.
    #[inline]
    pub fn not_equals(self, key: &str, value: &str) -> Result<Self, ParseError> {
        self.none_of(key, [value])
    }

    /// Also requires the label to have one of these values, of which there must be at least one.
    #[doc(alias = "in")]
    #[inline]
    pub fn one_of(
        self,
        key: &str,
        values: impl IntoIterator<Item = impl Into<String>>,
    ) -> Result<Self, ParseError> {
        self.with(key, Test::In(values.into_iter().map(Into::into).collect()))
    }

    /// Also requires the label to be absent or to have none of these values, of which there must be at least one.
    #[doc(alias = "notin")]
    #[inline]
    pub fn none_of(
        self,
        key: &str,
        values: impl IntoIterator<Item = impl Into<String>>,
    ) -> Result<Self, ParseError> {
        let values = values.into_iter().map(Into::into).collect();
        self.with(key, Test::NotIn(values))
    }

    /// Also requires the label to be there.
    #[inline]
    pub fn exists(self, key: &str) -> Result<Self, ParseError> {
        self.with(key, Test::Exists)
    }

    /// Also requires the label to be absent.
    #[inline]
    pub fn does_not_exist(self, key: &str) -> Result<Self, ParseError> {
        self.with(key, Test::DoesNotExist)
    }

    /// Selects what both select.
    #[must_use]
    #[inline]
    pub fn and(mut self, other: Self) -> Self {
        self.0.extend(other.0);
        self
    }

    /// Whether there are no requirements, so that everything is selected.
    #[inline]
    pub fn is_everything(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether an object with these labels is selected.
    #[inline]
    pub fn matches(&self, labels: &Map) -> bool {
        self.0.iter().all(|Requirement { key, test }| {
            let label = labels.get(key);
            let number = || label.and_then(|label| label.parse::<i64>().ok());
            match test {
                Test::In(values) => label.is_some_and(|label| values.contains(label)),
                Test::NotIn(values) => label.is_none_or(|label| !values.contains(label)),
                Test::Exists => label.is_some(),
                Test::DoesNotExist => label.is_none(),
                Test::GreaterThan(bound) => number().is_some_and(|number| number > *bound),
                Test::LessThan(bound) => number().is_some_and(|number| number < *bound),
            }
        })
    }

    #[inline]
    pub(crate) fn requirements(&self) -> impl Iterator<Item = &Requirement> {
        self.0.iter()
    }

    #[inline]
    fn with(mut self, key: &str, test: Test) -> Result<Self, ParseError> {
        syntax::check_key(key)?;
        if let Test::In(values) | Test::NotIn(values) = &test {
            if values.is_empty() {
                let reason = "give the label at least one value";
                return Err(ParseError::new("a usable requirement", key, reason));
            }
            values.iter().try_for_each(|it| syntax::check_value(it))?;
        }
        self.0.insert(Requirement::new(key, test));
        Ok(self)
    }
}

impl FromStr for Selector {
    type Err = ParseError;

    #[inline]
    fn from_str(text: &str) -> Result<Self, ParseError> {
        parse::selector(text)
    }
}

impl fmt::Display for Selector {
    #[inline]
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let list = |values: &BTreeSet<String>| Vec::from_iter(values.iter().cloned()).join(",");
        let written = self.0.iter().map(|Requirement { key, test }| match test {
            Test::In(values) if values.len() == 1 => format!("{key}={}", list(values)),
            Test::NotIn(values) if values.len() == 1 => format!("{key}!={}", list(values)),
            Test::In(values) => format!("{key} in ({})", list(values)),
            Test::NotIn(values) => format!("{key} notin ({})", list(values)),
            Test::Exists => key.clone(),
            Test::DoesNotExist => format!("!{key}"),
            Test::GreaterThan(bound) => format!("{key}>{bound}"),
            Test::LessThan(bound) => format!("{key}<{bound}"),
        });
        formatter.pad(&written.collect::<Vec<_>>().join(","))
    }
}

impl fmt::Debug for Selector {
    #[inline]
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = self.to_string();
        formatter.debug_tuple("Selector").field(&text).finish()
    }
}
