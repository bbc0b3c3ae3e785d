//! The objects that a run has left, and how two runs differ.

use super::LeaveOut;
use super::proxy::Proxy;
use super::scrub::Scrubber;
use crate::client::CallExt;
use crate::core::v1::Pod;
use crate::json::{self, Value};
use crate::meta::ApiResource;
use crate::testing::target::{api_at, resource_name};
use crate::{Client, DynamicObject, Error, Resource};
use k8s_runtime::__private::Address;
use k8s_runtime::object::Kind;
use std::collections::{BTreeMap, BTreeSet};
use std::hash::RandomState;

const MOST_SHOWN: usize = 15;
const LONGEST_VALUE: usize = 200;
/// The cluster's controllers put these in every namespace.
const FURNITURE: [(&str, &str); 2] = [
    ("ConfigMap", "kube-root-ca.crt"),
    ("ServiceAccount", "default"),
];

/// The kinds that the first run has written are read. The cluster's controllers make the others from those.
pub(super) struct State {
    resources: BTreeMap<String, Address>,
    strays: BTreeMap<String, Address>,
    /// By their kinds and names.
    objects: BTreeMap<String, Value>,
}

impl State {
    pub async fn read(
        admin: &Client,
        sandbox: &str,
        proxy: &Proxy,
        expected: Option<&Self>,
        left_out: &[LeaveOut<'_>],
        hasher: &RandomState,
    ) -> Result<Self, Error> {
        let (mut resources, mut strays, created, generated) = {
            let journal = proxy.journal();
            let strays = (journal.strays.iter()).map(|(key, it)| (key.clone(), it.address.clone()));
            (
                journal.written.clone(),
                BTreeMap::from_iter(strays),
                journal.created.clone(),
                journal.generated.clone(),
            )
        };
        // A StatefulSet's hold data, so one that only a fault deletes has to show.
        let claims = Address::of("/api/v1/persistentvolumeclaims");
        resources.extend(claims.map(|it| (resource_name(&it), it)));
        if let Some(expected) = expected {
            resources.extend(expected.resources.clone());
            strays.extend(expected.strays.clone());
        }
        let mut objects = Vec::new();
        for (resource, address) in &resources {
            let api = api_at(admin, address).await?.namespace(sandbox);
            let mut found = api.list().on_warning(|_| {}).await?.items;
            // The others of this kind may have been there in the first run too.
            if expected.is_some_and(|it| !it.resources.contains_key(resource)) {
                found.retain(|it| created.contains(&(resource.clone(), it.name().to_owned())));
            }
            objects.extend(found);
        }
        for address in strays.values() {
            let get = api_at(admin, address)
                .await?
                .get(address.name.as_deref().unwrap_or_default());
            objects.extend(get.optional().await?);
        }
        objects.retain(|it| !FURNITURE.contains(&(it.kind(), it.name())));
        // An operator may name them in a status without ever writing one.
        let pods = admin.dynamic(&ApiResource::of::<Pod>());
        let pods = pods.namespace(sandbox).list().await?.items;
        let scrubber = Scrubber::new(sandbox, generated, objects.iter().chain(&pods), hasher);
        let objects = Self::by_name(&objects, &scrubber, left_out)?;
        Ok(Self {
            resources,
            strays,
            objects,
        })
    }

    fn by_name(
        objects: &[DynamicObject],
        scrubber: &Scrubber<'_>,
        left_out: &[LeaveOut<'_>],
    ) -> Result<BTreeMap<String, Value>, Error> {
        let mut alike = BTreeMap::<String, Vec<Value>>::new();
        for object in objects {
            let mut tree = json::to_value(object)?;
            for edit in left_out {
                if !tree.is_null() {
                    edit(&mut tree);
                }
            }
            if !tree.is_null() {
                let name = format!("{} {}", object.kind(), scrubber.text(object.name()));
                alike.entry(name).or_default().push(scrubber.object(tree));
            }
        }
        let mut objects = BTreeMap::new();
        for (name, mut trees) in alike {
            trees.sort_by_cached_key(Value::to_string);
            let names = std::iter::once(name.clone())
                .chain((2..).map(|number| format!("{name} ({number})")));
            objects.extend(names.zip(trees));
        }
        Ok(objects)
    }

    /// Each way in which `other` is not this.
    pub fn difference(&self, other: &Self) -> Option<String> {
        let mut differences = Vec::new();
        for name in BTreeSet::from_iter(self.objects.keys().chain(other.objects.keys())) {
            match (self.objects.get(name), other.objects.get(name)) {
                (Some(one), Some(other)) => {
                    compare(&format!("{name}: "), "", one, other, &mut differences)
                }
                (Some(_), None) => differences.push(format!("{name} is missing")),
                (None, _) => differences.push(format!("{name} is left over")),
            }
        }
        if differences.len() > MOST_SHOWN {
            let more = differences.split_off(MOST_SHOWN).len();
            differences.push(format!("and {more} more"));
        }
        (!differences.is_empty()).then(|| differences.join("; "))
    }
}

fn compare(
    object: &str,
    path: &str,
    expected: &Value,
    found: &Value,
    differences: &mut Vec<String>,
) {
    match (expected, found) {
        _ if expected == found => {}
        (Value::Object(one), Value::Object(other)) => {
            for name in BTreeSet::from_iter(one.keys().chain(other.keys())) {
                compare(
                    object,
                    &format!("{path}.{name}"),
                    &expected[name],
                    &found[name],
                    differences,
                );
            }
        }
        (Value::Array(one), Value::Array(other)) => {
            for at in 0..one.len().max(other.len()) {
                compare(
                    object,
                    &format!("{path}[{at}]"),
                    &expected[at],
                    &found[at],
                    differences,
                );
            }
        }
        _ => differences.push(format!(
            "{object}{path} is {}, not {}",
            shown(found),
            shown(expected)
        )),
    }
}

fn shown(value: &Value) -> String {
    match value.to_string() {
        _ if value.is_null() => "unset".to_owned(),
        text if text.len() > LONGEST_VALUE => {
            format!("{}...", &text[..text.floor_char_boundary(LONGEST_VALUE)])
        }
        text => text,
    }
}
