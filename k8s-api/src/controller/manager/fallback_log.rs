//! Prints failures to stderr for a program that has no `tracing` subscriber.

use std::fmt::{Debug, Write as _};
use std::io::Write as _;
use tracing::field::Field;
use tracing::level_filters::LevelFilter;
use tracing::span::{Attributes, Id, Record};
use tracing::subscriber::NoSubscriber;
use tracing::{Dispatch, Event, Level, Metadata, Subscriber};

/// None if the program has a subscriber. It is never made the global one, so the program still can set its own.
pub(super) fn if_needed() -> Option<Dispatch> {
    tracing::dispatcher::get_default(|current| current.is::<NoSubscriber>())
        .then(|| Dispatch::new(Stderr))
}

struct Stderr;

impl Subscriber for Stderr {
    fn enabled(&self, about: &Metadata<'_>) -> bool {
        about.is_event() && *about.level() <= Level::WARN
    }

    fn max_level_hint(&self) -> Option<LevelFilter> {
        Some(LevelFilter::WARN)
    }

    fn event(&self, event: &Event<'_>) {
        let mut line = event.metadata().level().to_string();
        event.record(&mut |field: &Field, value: &dyn Debug| {
            let _ = match field.name() {
                "message" => write!(line, " {value:?}"),
                name => write!(line, " {name}={value:?}"),
            };
        });
        // A trial causes failures. The test harness keeps these until the test fails.
        #[cfg(feature = "testing")]
        if k8s_runtime::testing::part::current().is_some() {
            return eprintln!("{line}");
        }
        let _ = writeln!(std::io::stderr(), "{line}");
    }

    fn new_span(&self, _: &Attributes<'_>) -> Id {
        Id::from_u64(1)
    }

    fn record(&self, _: &Id, _: &Record<'_>) {}
    fn record_follows_from(&self, _: &Id, _: &Id) {}
    fn enter(&self, _: &Id) {}
    fn exit(&self, _: &Id) {}
}
