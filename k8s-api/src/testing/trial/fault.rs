//! The faults, and their names.

use crate::Error;
use crate::testing::misuse;
use std::fmt;
use std::str::FromStr;

/// The nth write with one verb to one resource. Unlike a count of all writes, that does not shift when two reconciles swap places.
#[derive(Clone, PartialEq)]
pub(super) struct Write {
    /// Such as `patch deployments.apps/status`.
    pub action: String,
    pub number: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mishap {
    Crash,
    LostAnswer,
    Conflict,
    ServerError,
    /// The only one that comes at a write of the scenario's.
    Away,
}

const WORDS: [(Mishap, &str, &str); 5] = [
    (
        Mishap::Crash,
        "crash after",
        "the operator crashes after its write",
    ),
    (
        Mishap::LostAnswer,
        "lose",
        "the answer is lost to the operator's write",
    ),
    (
        Mishap::Conflict,
        "conflict on",
        "a conflict refuses the operator's write",
    ),
    (
        Mishap::ServerError,
        "500 on",
        "a 500 refuses the operator's write",
    ),
    (
        Mishap::Away,
        "away from",
        "the operator is away from the scenario's write",
    ),
];

#[derive(Clone, PartialEq)]
pub(super) enum Fault {
    At(Mishap, Write),
    /// Of the watches of this resource.
    Lag(String),
}

impl Fault {
    /// For a sentence.
    pub fn story(&self) -> String {
        match self {
            Self::At(mishap, Write { action, number }) => {
                format!("{} {action} #{number}", words(*mishap).1)
            }
            Self::Lag(resource) => format!("the operator's watch of {resource} lags"),
        }
    }
}

fn words(mishap: Mishap) -> (&'static str, &'static str) {
    let found = WORDS.iter().find(|it| it.0 == mishap);
    found.map(|it| (it.1, it.2)).unwrap_or_default()
}

/// As `Trial::only` takes it.
impl fmt::Display for Fault {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::At(mishap, Write { action, number }) => {
                write!(formatter, "{} {action} #{number}", words(*mishap).0)
            }
            Self::Lag(resource) => write!(formatter, "lag {resource}"),
        }
    }
}

impl FromStr for Fault {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let at = |(mishap, name, _): &(Mishap, &str, &str)| {
            let (action, number) = text.strip_prefix(name)?.trim().split_once(" #")?;
            let (action, number) = (action.to_owned(), number.parse().ok()?);
            Some(Self::At(*mishap, Write { action, number }))
        };
        let lag = text
            .strip_prefix("lag ")
            .map(|resource| Self::Lag(resource.to_owned()));
        (lag.or_else(|| WORDS.iter().find_map(at))).ok_or_else(|| {
            misuse(format!("{text:?} is no fault; `only` takes one as a failure has named it, such as \"crash after create secrets #1\""))
        })
    }
}
