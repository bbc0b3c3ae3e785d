//! What the operator and the scenario have done in one run.

use super::fault::Write;
use crate::deps::bytes::Bytes;
use crate::deps::http::Method;
use k8s_runtime::__private::Address;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::time::Duration;
use tokio::time::Instant;

/// After a fault or a restart, the run is not over before the operator has had this long to try again.
const RECOVERY: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Side {
    Operator,
    Scenario,
}

/// An object that a run has written outside its sandbox.
#[derive(Clone)]
pub(super) struct Stray {
    pub address: Address,
    pub is_new: bool,
}

impl Stray {
    pub fn is_new_namespace(&self) -> bool {
        self.is_new && self.address.group.is_empty() && self.address.plural == "namespaces"
    }
}

#[derive(Default)]
pub(super) struct Journal {
    pub writes: Vec<(Side, Write)>,
    counts: HashMap<(Side, String), usize>,
    /// The operator's last write to each path, unless the scenario has written there since.
    latest: HashMap<String, (Method, Bytes)>,
    /// The resources that the operator watches.
    pub watched: BTreeSet<String>,
    /// The resources that have been written in the sandbox, by their names.
    pub written: BTreeMap<String, Address>,
    /// By their resources, namespaces and names.
    pub strays: BTreeMap<String, Stray>,
    /// The first write that a shared cluster could not take.
    pub trespass: Option<String>,
    /// The namespaces and names of the Leases that the operator has asked for.
    pub leases: BTreeSet<(String, String)>,
    /// The resources and names of what has been created in the sandbox.
    pub created: BTreeSet<(String, String)>,
    /// Whether it has used something outside the sandbox, which is the same in every run.
    pub reaches_out: bool,
    /// Names that the server has made up, with their prefixes.
    pub generated: BTreeMap<String, String>,
    /// When each side last did something new.
    pub operator_acted: Option<Instant>,
    pub scenario_acted: Option<Instant>,
    /// When the operator was last started, if it has not watched anything since.
    pub starting_since: Option<Instant>,
    /// The scenario is under way, or has ended.
    pub has_begun: bool,
    /// The object that the fault has struck at, once it has.
    pub struck: Option<String>,
}

impl Journal {
    /// Gives nothing if the operator only repeats itself, as most do in every reconcile. Each fault there would be one already tried.
    pub fn add(
        &mut self,
        side: Side,
        action: String,
        path: &str,
        content: (Method, Bytes),
    ) -> Option<Write> {
        if side == Side::Scenario {
            self.latest.retain(|other, _| !other.starts_with(path));
        } else if content.0 != Method::POST
            && self.latest.insert(path.to_owned(), content.clone()) == Some(content)
        {
            return None;
        }
        let count = self.counts.entry((side, action.clone())).or_default();
        *count += 1;
        let write = Write {
            action,
            number: *count,
        };
        self.writes.push((side, write.clone()));
        self.note_action(side);
        Some(write)
    }

    pub fn note_start(&mut self) {
        self.starting_since = Some(Instant::now());
    }

    pub fn note_strike(&mut self, object: String) {
        self.struck = Some(object);
        self.expect_operator_in(RECOVERY);
    }

    pub fn note_watch(&mut self, resource: String) {
        let is_first = self.starting_since.take().is_some();
        if self.watched.insert(resource) || is_first {
            self.note_action(Side::Operator);
        }
        if is_first && self.struck.is_some() {
            self.expect_operator_in(RECOVERY);
        }
    }

    pub fn expect_operator_in(&mut self, time: Duration) {
        self.operator_acted = self.operator_acted.max(Some(Instant::now() + time));
    }

    pub fn has_made_a_namespace(&self) -> bool {
        self.strays.values().any(Stray::is_new_namespace)
    }

    fn note_action(&mut self, side: Side) {
        let acted = match side {
            Side::Operator => &mut self.operator_acted,
            Side::Scenario => &mut self.scenario_acted,
        };
        *acted = (*acted).max(Some(Instant::now()));
    }
}
