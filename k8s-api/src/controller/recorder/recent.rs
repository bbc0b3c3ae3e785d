//! Finds the series that an occurrence belongs to, in bounded memory.

use super::occurrence::{Occurrence, Topic};
use super::series::Series;
use crate::Client;
use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

const MOST_SERIES: usize = 4096;
/// A repeat after this much silence is a new Event. A server keeps one for an hour by default.
const SERIES_ENDS_AFTER: Duration = Duration::from_secs(30 * 60);
/// A note that has a time or an id in it never repeats, so a topic gets only so many in a window.
const MOST_NOTES: usize = 10;
const NOTES_WINDOW: Duration = Duration::from_secs(60);

#[derive(Default)]
pub struct Recent {
    topics: HashMap<Topic, Vec<Entry>>,
    len: usize,
}

struct Entry {
    /// None for the series that takes the notes beyond the limit.
    note: Option<String>,
    series: Arc<Series>,
}

impl Recent {
    pub fn series_of(&mut self, client: &Client, mut occurrence: Occurrence) -> Arc<Series> {
        let entries = self.topics.get(&occurrence.topic).map_or(&[][..], |it| it);
        let find = |note: Option<&str>, within| {
            let mut same = entries.iter().filter(|it| it.note.as_deref() == note);
            same.find(|entry| entry.series.last_seen().elapsed() < within)
        };
        if let Some(entry) = find(Some(&occurrence.note), SERIES_ENDS_AFTER) {
            return entry.series.clone();
        }
        let mut note = Some(occurrence.note.clone());
        let young = entries.iter().filter(|it| it.series.age() < NOTES_WINDOW);
        if young.count() >= MOST_NOTES {
            if let Some(entry) = find(None, NOTES_WINDOW) {
                return entry.series.clone();
            }
            let combined = format!("(and others like it) {}", occurrence.note);
            (note, occurrence) = (None, Occurrence::new(occurrence.topic, combined));
        }
        if self.len >= MOST_SERIES {
            self.evict_least_recent();
        }
        let series = Arc::new(Series::new(client, &occurrence));
        self.len += 1;
        let entries = self.topics.entry(occurrence.topic).or_default();
        entries.push(Entry {
            note,
            series: series.clone(),
        });
        series
    }

    pub fn all(&self) -> Vec<Arc<Series>> {
        let entries = self.topics.values().flatten();
        entries.map(|entry| entry.series.clone()).collect()
    }

    /// Evicts the least recently seen quarter of the series at once, so that the sort is rarely needed.
    fn evict_least_recent(&mut self) {
        let entries = self.topics.values().flatten();
        let mut times = Vec::from_iter(entries.map(|entry| entry.series.last_seen()));
        times.sort_unstable();
        let Some(&cutoff) = times.get(times.len() / 4) else {
            return;
        };
        self.topics.retain(|_, entries| {
            for entry in entries.extract_if(.., |entry| entry.series.last_seen() <= cutoff) {
                entry.series.write_now();
            }
            !entries.is_empty()
        });
        self.len = self.topics.values().map(Vec::len).sum();
    }
}
