//! Collects what is logged through `tracing`, at every level and by every crate.

use std::fmt::{Debug, Write};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, Once, Weak};
use std::thread::{self, ThreadId};
use tracing::field::Field;
use tracing::span::{Attributes, Id, Record};
use tracing::subscriber::{Interest, NoSubscriber};
use tracing::{Dispatch, Event, Metadata, Subscriber};

type Lines = Mutex<Vec<(ThreadId, String)>>;

static LISTENERS: Mutex<Vec<Weak<Lines>>> = Mutex::new(Vec::new());

/// Gets a line for each event, new span and field added to a span, until it is dropped.
pub struct Logs(Arc<Lines>);

impl Logs {
    pub fn capture() -> Self {
        // A global subscriber, since a thread's own would miss what helper threads log.
        static INSTALL: Once = Once::new();
        INSTALL.call_once(|| {
            // While `tracing` knows one subscriber, it asks the current thread's whether a line is wanted, once for all.
            // In a test that began earlier, that may still be none.
            std::mem::forget(Dispatch::new(NoSubscriber::new()));
            tracing::subscriber::set_global_default(Collector::default()).unwrap();
        });
        let lines = Arc::default();
        LISTENERS.lock().unwrap().push(Arc::downgrade(&lines));
        Self(lines)
    }

    /// The lines of every thread, so those of other tests too.
    pub fn everything(&self) -> String {
        self.text(|_| true)
    }

    pub fn of_this_thread(&self) -> String {
        self.text(|thread| thread == thread::current().id())
    }

    fn text(&self, is_wanted: impl Fn(ThreadId) -> bool) -> String {
        let lines = self.0.lock().unwrap();
        let wanted = lines.iter().filter(|(thread, _)| is_wanted(*thread));
        wanted.flat_map(|(_, line)| [line, "\n"]).collect()
    }
}

#[derive(Default)]
struct Collector {
    spans: AtomicU64,
}

fn log(mut line: String, record: impl FnOnce(&mut dyn tracing::field::Visit)) {
    record(&mut |field: &Field, value: &dyn Debug| write!(line, " {field}={value:?}").unwrap());
    for lines in LISTENERS.lock().unwrap().iter().filter_map(Weak::upgrade) {
        lines
            .lock()
            .unwrap()
            .push((thread::current().id(), line.clone()));
    }
}

impl Subscriber for Collector {
    fn register_callsite(&self, _: &'static Metadata<'static>) -> Interest {
        Interest::sometimes()
    }

    fn enabled(&self, _: &Metadata<'_>) -> bool {
        LISTENERS
            .lock()
            .unwrap()
            .iter()
            .any(|lines| lines.strong_count() > 0)
    }

    fn new_span(&self, span: &Attributes<'_>) -> Id {
        let about = span.metadata();
        log(
            format!("span {} {}", about.target(), about.name()),
            |visit| span.record(visit),
        );
        Id::from_u64(self.spans.fetch_add(1, Ordering::Relaxed) + 1)
    }

    fn record(&self, _: &Id, values: &Record<'_>) {
        log("field".to_owned(), |visit| values.record(visit));
    }

    fn event(&self, event: &Event<'_>) {
        let about = event.metadata();
        log(format!("{} {}", about.level(), about.target()), |visit| {
            event.record(visit)
        });
    }

    fn record_follows_from(&self, _: &Id, _: &Id) {}
    fn enter(&self, _: &Id) {}
    fn exit(&self, _: &Id) {}
}
