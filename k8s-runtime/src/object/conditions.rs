//! The conditions in a status.

use super::{AsResource, Resource};
use crate::sealed::Sealed;
use crate::wire::meta_v1::{Condition, ConditionStatus};
use crate::wire::value::Time;

impl From<bool> for ConditionStatus {
    fn from(holds: bool) -> Self {
        if holds { Self::True } else { Self::False }
    }
}

impl Condition {
    /// A condition with every field that a server requires: its message is empty, and its transition is now.
    ///
    /// `status` may be a `bool`. `reason` is one word in UpperCamelCase.
    pub fn new(
        type_: impl Into<String>,
        status: impl Into<ConditionStatus>,
        reason: impl Into<String>,
    ) -> Self {
        Self::default()
            .with_type(type_)
            .with_status(status)
            .with_reason(reason)
            .with_message("")
            .with_last_transition_time(Time::now())
    }

    /// Says which state of `object` the condition is about, by copying its generation.
    #[must_use]
    pub fn observing(mut self, object: &impl AsResource) -> Self {
        self.observed_generation = object.as_resource().metadata().generation;
        self
    }

    fn is(&self, type_: &str) -> bool {
        self.type_.as_deref() == Some(type_)
    }
}

/// A list of conditions, which holds one of each type.
pub trait Conditions: Sealed {
    /// The condition of this type.
    fn condition(&self, type_: &str) -> Option<&Condition>;

    /// Whether there is a condition of this type, and its status is `True`.
    fn is_condition_true(&self, type_: &str) -> bool {
        self.condition(type_)
            .is_some_and(|condition| condition.status == Some(ConditionStatus::True))
    }
}

/// A list of conditions that can be changed.
pub trait ConditionsMut: Conditions {
    /// Adds `condition`, or replaces the one of its type, and says whether that changed anything.
    ///
    /// `lastTransitionTime` moves only when the status does.
    fn set_condition(&mut self, condition: Condition) -> bool;

    /// Removes the condition of this type, and says whether there was one.
    fn remove_condition(&mut self, type_: &str) -> bool;
}

impl Sealed for [Condition] {}

impl Conditions for [Condition] {
    fn condition(&self, type_: &str) -> Option<&Condition> {
        self.iter().find(|condition| condition.is(type_))
    }
}

impl Sealed for Vec<Condition> {}

impl Conditions for Vec<Condition> {
    fn condition(&self, type_: &str) -> Option<&Condition> {
        self.as_slice().condition(type_)
    }
}

impl ConditionsMut for Vec<Condition> {
    fn set_condition(&mut self, mut condition: Condition) -> bool {
        condition.message.get_or_insert_default();
        condition.last_transition_time.get_or_insert_with(Time::now);
        let Some(old) = self.iter_mut().find(|old| old.type_ == condition.type_) else {
            self.push(condition);
            return true;
        };
        // Field by field, so that those which this version does not know stay.
        let before = old.clone();
        if old.status != condition.status || old.last_transition_time.is_none() {
            old.last_transition_time = condition.last_transition_time;
        }
        old.status = condition.status;
        old.reason = condition.reason;
        old.message = condition.message;
        old.observed_generation = condition.observed_generation;
        *old != before
    }

    fn remove_condition(&mut self, type_: &str) -> bool {
        let before = self.len();
        self.retain(|condition| !condition.is(type_));
        self.len() < before
    }
}

impl Sealed for Option<Vec<Condition>> {}

impl Conditions for Option<Vec<Condition>> {
    fn condition(&self, type_: &str) -> Option<&Condition> {
        self.as_ref()?.condition(type_)
    }
}

impl ConditionsMut for Option<Vec<Condition>> {
    fn set_condition(&mut self, condition: Condition) -> bool {
        self.get_or_insert_default().set_condition(condition)
    }

    fn remove_condition(&mut self, type_: &str) -> bool {
        self.as_mut().is_some_and(|all| all.remove_condition(type_))
    }
}
