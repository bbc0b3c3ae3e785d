//! Tells a manager what it is to do in a trial. Its webhooks are served once, apart from the starts that meet the faults.

use std::cell::RefCell;

use tokio::sync::watch;

/// How far a trial's webhooks are.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub enum Webhooks {
    /// No manager has asked for any.
    #[default]
    Unwanted,
    /// A manager waits for them.
    Wanted,
    /// They are registered and served.
    Served,
}

/// What the managers of one runtime run.
#[derive(Clone)]
pub struct Part {
    /// The webhooks alone, or else all but those.
    pub serves_webhooks: bool,
    /// Shared by all the parts of a trial.
    pub webhooks: watch::Sender<Webhooks>,
}

thread_local! {
    static PART: RefCell<Option<Part>> = const { RefCell::new(None) };
}

/// Gives this thread its part.
pub fn play(part: Part) {
    PART.set(Some(part));
}

/// None outside a trial.
pub fn current() -> Option<Part> {
    PART.with_borrow(Clone::clone)
}

impl Part {
    /// A stage that has been passed is not gone back to.
    pub fn reach(&self, stage: Webhooks) {
        self.webhooks
            .send_if_modified(|now| *now < stage && std::mem::replace(now, stage) < stage);
    }
}
