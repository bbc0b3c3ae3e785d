//! Reading a watcher's changes as short lines, and seeing what it asks for.

use k8s_api::Error;
use k8s_api::client::{Body, Items};
use k8s_api::deps::http::Request;
use k8s_api::prelude::*;
use k8s_api::watch::Cache;
use k8s_api::watch::Change;
use k8s_tests::mock::Received;
use std::fmt::Debug;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use tokio::time::{sleep, timeout};
use tower::util::MapRequestLayer;

/// Far more than anything takes, so that a hang fails its test.
pub const PATIENCE: Duration = Duration::from_secs(60);

pub struct Follower<K> {
    pub changes: Items<Change<K>>,
    /// Those of `Interrupted`, which have no line: a busy server may add one at any time.
    pub interruptions: Vec<Error>,
    pub undecodable: Vec<Error>,
}

pub fn follow<K>(changes: Items<Change<K>>) -> Follower<K> {
    Follower {
        changes,
        interruptions: Vec::new(),
        undecodable: Vec::new(),
    }
}

impl<K: Resource> Follower<K> {
    pub async fn next(&mut self) -> Change<K> {
        let next = timeout(PATIENCE, self.changes.try_next()).await;
        next.expect("no change came").unwrap().expect("it ended")
    }

    /// The lines before `last`, which is such as `added a` or `synced`.
    pub async fn until(&mut self, last: &str) -> Vec<String> {
        let (mut lines, start) = (Vec::new(), tokio::time::Instant::now());
        loop {
            let errors = &self.interruptions;
            assert!(
                start.elapsed() < PATIENCE,
                "no {last}: {lines:?} {errors:?}"
            );
            let line = match self.next().await {
                Change::Added(object) => format!("added {}", object.name()),
                Change::Modified(object) => format!("modified {}", object.name()),
                Change::Deleted { key, .. } => format!("deleted {}", key.name()),
                Change::Syncing => "syncing".into(),
                Change::Synced => "synced".into(),
                Change::Undecodable(error) => {
                    self.undecodable.push(error);
                    "undecodable".into()
                }
                Change::Interrupted(error) => {
                    self.interruptions.push(error);
                    continue;
                }
                _ => continue,
            };
            if line == last {
                return lines;
            }
            lines.push(line);
        }
    }

    /// What the next list changes, sorted.
    pub async fn sync(&mut self) -> Vec<String> {
        let mut lines = self.until("synced").await;
        assert_eq!(lines.remove(0), "syncing");
        lines.sort();
        lines
    }

    /// Fails if any other line comes first.
    pub async fn expect(&mut self, line: &str) {
        assert_eq!(self.until(line).await, [""; 0], "before {line}");
    }

    pub async fn interruption(&mut self) -> Error {
        loop {
            match self.next().await {
                Change::Interrupted(error) => return error,
                Change::Syncing | Change::Resumed => {}
                _ => panic!("a change came before any interruption"),
            }
        }
    }
}

pub async fn eventually<T: PartialEq<U> + Debug, U: Debug>(look: impl Fn() -> T, expected: U) {
    let start = Instant::now();
    while look() != expected && start.elapsed() < PATIENCE {
        sleep(Duration::from_millis(20)).await;
    }
    assert_eq!(look(), expected);
}

pub fn cached<K: Resource>(cache: &Cache<K>) -> Vec<String> {
    let mut names = Vec::from_iter(cache.list().iter().map(|object| object.name().to_owned()));
    names.sort();
    names
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Asked {
    StreamingList,
    FirstPage,
    NextPage,
    Watch,
    /// A list that only asks whether the server has reached a version.
    Check,
}

impl Asked {
    pub fn by(request: &Received) -> Self {
        let has = |name| request.parameter(name).is_some();
        match (has("sendInitialEvents"), has("watch"), has("continue")) {
            (true, ..) => Self::StreamingList,
            (_, true, _) => Self::Watch,
            (.., true) => Self::NextPage,
            _ if has("resourceVersion") => Self::Check,
            _ => Self::FirstPage,
        }
    }
}

/// Every attempt of a client, oldest first.
#[derive(Clone, Default)]
pub struct Requests(Arc<Mutex<Vec<Received>>>);

impl Requests {
    pub fn of(client: Client) -> (Client, Self) {
        let requests = Self::default();
        let noted = requests.clone();
        let layer = MapRequestLayer::new(move |request: Request<Body>| {
            noted.0.lock().unwrap().push(received(&request));
            request
        });
        (client.with_layer(layer), requests)
    }

    /// Without the checks, which come or not by how long a watch is idle.
    pub fn all(&self) -> Vec<Received> {
        let mut all = self.0.lock().unwrap().clone();
        all.retain(|request| Asked::by(request) != Asked::Check);
        all
    }

    pub fn asked(&self) -> Vec<Asked> {
        self.all().iter().map(Asked::by).collect()
    }

    pub fn count(&self, wanted: Asked) -> usize {
        let asked = self.asked().into_iter();
        asked.filter(|asked| *asked == wanted).count()
    }
}

pub fn received(request: &Request<Body>) -> Received {
    Received {
        method: request.method().clone(),
        uri: request.uri().clone(),
        headers: request.headers().clone(),
        body: Default::default(),
    }
}
