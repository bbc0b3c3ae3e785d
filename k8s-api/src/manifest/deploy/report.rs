//! What became of a manifest's objects.

use crate::client::Warning;
use crate::manifest::Entry;
use crate::watch::Progress;
use crate::{DynamicObject, Error, ErrorKind, Resource};
use std::fmt;
use std::sync::Arc;

/// An error of one line has room for this many objects.
const MOST_NAMED: usize = 100;

/// An outcome for each object of a manifest and each that was pruned, in the order that they were sent.
#[derive(Clone, Debug)]
#[must_use = "objects may have failed: look at the outcomes, or call `into_result`"]
pub struct Report(pub(super) Vec<Outcome>);

impl Report {
    /// The outcomes.
    #[inline]
    pub fn outcomes(&self) -> &[Outcome] {
        &self.0
    }

    /// The outcomes if no object failed, or else the first failure, with its place and a count of them all.
    /// After a timeout it also says what each of the others was waiting for.
    #[inline]
    pub fn into_result(self) -> Result<Vec<Outcome>, Error> {
        let failures = Vec::from_iter(
            (self.0.iter()).filter_map(|outcome| Some((outcome, outcome.result().err()?))),
        );
        let Some((first, error)) = failures.first() else {
            return Ok(self.0);
        };
        let (failed, all) = (failures.len(), self.0.len());
        let error = (*error).clone().__within(&format!(
            "{failed} of {all} objects failed, first {}",
            first.entry
        ));
        let was_waiting =
            |outcome: &Outcome| matches!(outcome.progress, Some(Progress::Waiting(_)));
        if error.kind() != ErrorKind::Timeout || !was_waiting(first) {
            return Err(error);
        }
        let others = failures
            .iter()
            .filter(|(outcome, _)| was_waiting(outcome))
            .take(MOST_NAMED)
            .skip(1);
        let others = String::from_iter(
            others.map(|(outcome, error)| format!("; {}: {error}", outcome.entry)),
        );
        Err(Error::new(ErrorKind::Timeout, format!("{error}{others}")))
    }
}

impl IntoIterator for Report {
    type Item = Outcome;
    type IntoIter = std::vec::IntoIter<Outcome>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

impl<'a> IntoIterator for &'a Report {
    type Item = &'a Outcome;
    type IntoIter = std::slice::Iter<'a, Outcome>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.0.iter()
    }
}

/// What became of one object. It displays as one line: `web.yaml:12: Deployment "prod/web" created`.
#[derive(Clone, Debug)]
pub struct Outcome {
    pub(super) entry: Entry,
    pub(super) result: Result<Effect, Error>,
    pub(super) applied: Option<DynamicObject>,
    pub(super) warnings: Vec<Warning>,
    pub(super) superseded_by: Option<Arc<Entry>>,
    pub(super) taken_over_from: Vec<String>,
    pub(super) progress: Option<Progress<()>>,
}

impl Outcome {
    #[inline]
    pub(super) fn new(entry: Entry) -> Self {
        Self {
            entry,
            result: Ok(Effect::Unchecked),
            applied: None,
            warnings: Vec::new(),
            superseded_by: None,
            taken_over_from: Vec::new(),
            progress: None,
        }
    }

    #[inline]
    pub(super) fn is_being_deleted(&self) -> bool {
        (self.applied()).is_some_and(|it| it.metadata().deletion_timestamp.is_some())
    }

    /// The object as it was sent, with the namespace that it went to, and its file and line. A pruned one is as it was stored.
    #[inline]
    pub fn entry(&self) -> &Entry {
        &self.entry
    }

    /// What the call did, or in a dry run would do.
    #[inline]
    pub fn result(&self) -> Result<Effect, &Error> {
        self.result.as_ref().copied()
    }

    /// The object that the server answered with, or that a wait saw last. One whose wait failed has it too.
    #[inline]
    pub fn applied(&self) -> Option<&DynamicObject> {
        self.applied.as_ref()
    }

    /// How the wait for it stands, if there is one. It stays `Waiting` if another object's failure ends the wait.
    #[inline]
    pub fn progress(&self) -> Option<&Progress<()>> {
        self.progress.as_ref()
    }

    /// What the server warned of.
    #[inline]
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// The later entry for the same object, which was sent in place of this one.
    #[inline]
    pub fn superseded_by(&self) -> Option<&Entry> {
        self.superseded_by.as_deref()
    }

    /// The managers of client-side `kubectl apply` whose fields were taken over, or in a dry run would be.
    #[inline]
    pub fn taken_over_from(&self) -> &[String] {
        &self.taken_over_from
    }
}

impl fmt::Display for Outcome {
    #[inline]
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.result {
            Ok(effect) => write!(formatter, "{} {effect}", self.entry)?,
            Err(error) => write!(formatter, "{} failed: {error}", self.entry)?,
        }
        if let Some(later) = &self.superseded_by {
            write!(formatter, " by {later}")?;
        }
        if !self.taken_over_from.is_empty() {
            let managers = &self.taken_over_from;
            write!(
                formatter,
                ", with a takeover from client-side apply by {managers:?}"
            )?;
        }
        match (&self.result, &self.progress) {
            // Anyone who can write a status chooses these words.
            (Ok(_), Some(Progress::Waiting(what))) => write!(
                formatter,
                ", waiting for {}",
                what.replace(char::is_control, " ")
            ),
            (Ok(Effect::Pruned | Effect::Deleted), Some(_)) => formatter.write_str(", and gone"),
            (Ok(_), Some(_)) => formatter.write_str(", and ready"),
            (Ok(Effect::Configured | Effect::Unchanged | Effect::Applied), None)
                if self.is_being_deleted() =>
            {
                formatter.write_str(", but it is being deleted")
            }
            _ => Ok(()),
        }
    }
}

/// What a call did to an object.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Effect {
    /// It did not exist.
    Created,
    /// It existed, and is now different.
    Configured,
    /// It is as it was, but perhaps for who owns its fields.
    Unchanged,
    /// It was applied, but could not be read first, so what changed is not known.
    Applied,
    /// The server could not check it, because it needs a namespace or CRD as only the same dry run has it.
    Unchecked,
    /// It was not sent, because the manifest has the same object again later.
    Superseded,
    /// It was a member of the set that the manifest lacks, and was deleted.
    Pruned,
    /// It was deleted.
    Deleted,
    /// It was to be deleted, but is not there, or has meanwhile left the set.
    Absent,
}

impl fmt::Display for Effect {
    #[inline]
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Created => "created",
            Self::Configured => "configured",
            Self::Unchanged => "unchanged",
            Self::Applied => "applied",
            Self::Unchecked => "not checked: its namespace or CRD has yet to be applied",
            Self::Superseded => "superseded",
            Self::Pruned => "pruned",
            Self::Deleted => "deleted",
            Self::Absent => "absent",
        })
    }
}
