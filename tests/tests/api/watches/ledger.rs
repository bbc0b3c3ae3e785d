//! The state that a reader of changes builds up, with every step checked.

use k8s_api::client::Items;
use k8s_api::core::v1::ConfigMap;
use k8s_api::prelude::*;
use k8s_api::watch::Change;
use k8s_api::watch::{Subscription, Update};
use std::collections::{BTreeMap, HashSet};
use std::sync::{Arc, Mutex};

#[derive(Default)]
pub struct Ledger {
    pub objects: BTreeMap<String, ConfigMap>,
    /// The uids. Each object is in `objects` from when it is first seen until it moves here.
    pub deleted: HashSet<String>,
    pub relists: usize,
    pub resumptions: usize,
    /// Deletions that only a list revealed.
    pub vanished: usize,
}

fn uid(map: &ConfigMap) -> String {
    map.metadata().uid.clone().unwrap()
}

fn version(map: &ConfigMap) -> u64 {
    crate::calls::objects::version(map).parse().unwrap()
}

impl Ledger {
    fn add(&mut self, new: ConfigMap) {
        assert!(!self.deleted.contains(&uid(&new)), "{new:?} came back");
        let old = self.objects.insert(new.name().to_owned(), new);
        assert_eq!(old, None, "its deletion was missed");
    }

    fn modify(&mut self, new: ConfigMap) -> ConfigMap {
        let old = self.objects.insert(new.name().to_owned(), new.clone());
        let old = old.expect("what is modified was added");
        assert_eq!(uid(&old), uid(&new), "the deletion of {old:?} was missed");
        assert!(version(&old) < version(&new), "{new:?} followed {old:?}");
        old
    }

    fn delete(&mut self, name: &str, last: Option<&ConfigMap>) {
        let old = self
            .objects
            .remove(name)
            .expect("what is deleted was added");
        assert!(last.is_none_or(|last| uid(last) == uid(&old)));
        assert!(self.deleted.insert(uid(&old)), "{old:?} was deleted twice");
    }
}

pub async fn replay_changes(mut changes: Items<Change<ConfigMap>>, ledger: Arc<Mutex<Ledger>>) {
    let mut has_synced = false;
    while let Some(change) = changes.try_next().await.unwrap() {
        let mut ledger = ledger.lock().unwrap();
        match change {
            Change::Added(new) => ledger.add(new),
            Change::Modified(new) => drop(ledger.modify(new)),
            Change::Deleted { key, last, .. } => {
                ledger.vanished += usize::from(last.is_none());
                ledger.delete(key.name(), last.as_ref());
            }
            Change::Synced => {
                ledger.relists += usize::from(has_synced);
                has_synced = true;
            }
            Change::Resumed => ledger.resumptions += 1,
            Change::Undecodable(error) => panic!("{error}"),
            _ => {}
        }
    }
}

pub async fn replay_updates(mut updates: Subscription<ConfigMap>, ledger: Arc<Mutex<Ledger>>) {
    while let Some(update) = updates.next().await {
        let mut ledger = ledger.lock().unwrap();
        match update {
            Update::Added(new) => ledger.add(ConfigMap::clone(&new)),
            Update::Modified { old, new, .. } => {
                assert_eq!(ledger.modify(ConfigMap::clone(&new)), *old);
            }
            Update::Deleted(last) => ledger.delete(last.name(), Some(&last)),
            _ => ledger.relists += 1,
        }
    }
}
