//! Gives each declaration a module and a name.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, ensure};
use k8s_rules::names::capitalised;

use super::identifiers::{snake_name, type_name, unreserved};
use super::rename::Rename;
use super::types::{Declaration, Id, Origin, Type, Types, Usage};
use crate::naming;

/// Rust's prelude, the library's, and the types that the macro knows by their spelling.
const RESERVED: &str = "Self Option Some None Result Ok Err String Vec Box Clone Copy Default Drop Eq Ord PartialEq \
    PartialOrd Send Sync Sized Unpin Fn FnMut FnOnce From Into TryFrom TryInto AsRef AsMut Iterator IntoIterator \
    FromIterator Extend ToString ToOwned Future IntoFuture Debug Hash Api Client Patch Kind Object Resource CallExt \
    ClientExt CrdExt JobExt ManifestExt PodExt ProxyExt RolloutExt CustomResource Conditions ConditionsMut \
    ObjectMeta ListMeta Map BTreeMap HashMap BTreeSet HashSet Nullable Value RawJson Quantity IntOrString \
    Time MicroTime Duration ByteString Bytes";

pub struct Names {
    /// The submodule of each declaration, which is empty for the top level.
    pub modules: Vec<String>,
    pub names: Vec<String>,
    /// Every declaration, each before those that it holds.
    pub order: Vec<Id>,
    /// The modules and names that are in use.
    taken: BTreeSet<(String, String)>,
    /// For a module and a stem, the last number that was tried.
    numbers: BTreeMap<(String, String), usize>,
}

pub fn module_of_version(version: &str) -> String {
    match snake_name(version) {
        // It would hide a crate.
        name if name == "k8s_api" || name == "std" || name == "core" => name + "_",
        name => unreserved(name),
    }
}

impl Names {
    pub fn new(types: &Types) -> Self {
        let count = types.all.len();
        let mut this = Self {
            modules: vec![String::new(); count],
            names: vec![String::new(); count],
            order: Vec::new(),
            taken: BTreeSet::new(),
            numbers: BTreeMap::new(),
        };
        this.place(types);
        let mut avoided: BTreeSet<&str> = RESERVED.split_whitespace().collect();
        let (inline, named): (Vec<Id>, Vec<Id>) = this
            .order
            .iter()
            .partition(|&&id| matches!(types.all[id].origin, Origin::Inline(_)));
        for id in named {
            this.claim(types, id, &candidates(&types.all[id]), &avoided);
        }
        for field in types.all.iter().flat_map(Declaration::fields) {
            if let Type::Library(_, name) = field.ty.innermost() {
                avoided.insert(name);
            }
        }
        let modules: BTreeSet<String> = this.modules.iter().cloned().collect();
        for module in modules {
            let ids = inline
                .iter()
                .copied()
                .filter(|&id| this.modules[id] == module)
                .collect();
            this.name_inline(types, ids, &avoided);
        }
        this
    }

    /// All the old names are given up first, so that two types can swap.
    pub fn rename(&mut self, types: &Types, renames: &[Rename]) -> Result<()> {
        let mut chosen = BTreeMap::new();
        for rename @ Rename { old, .. } in renames {
            let is_meant = |id: &Id| {
                let modules = self.modules_with(types, *id);
                modules
                    .iter()
                    .any(|module| rename.is_for(module, &self.names[*id]))
            };
            let ids = Vec::from_iter((0..types.all.len()).filter(is_meant));
            ensure!(!ids.is_empty(), "--rename: the module has no type {old:?}");
            for id in ids {
                ensure!(
                    chosen.insert(id, rename).is_none(),
                    "--rename: {old} is renamed twice"
                );
            }
        }
        for &id in chosen.keys() {
            for module in self.modules_with(types, id) {
                self.taken.remove(&(module, self.names[id].clone()));
            }
        }
        let reserved = RESERVED.split_whitespace().collect();
        for (id, Rename { old, new }) in chosen {
            ensure!(
                self.take(types, id, new, &reserved),
                "--rename {old}={new}: another type, Rust or k8s-api has that name"
            );
        }
        Ok(())
    }

    /// A type goes in a version's submodule if nothing outside uses it.
    fn place(&mut self, types: &Types) {
        let mut placed = vec![false; types.all.len()];
        let mut roots: Vec<Id> = (0..types.all.len())
            .filter(|&id| types.all[id].kind().is_some())
            .collect();
        roots.extend((0..types.all.len()).filter(|&id| types.all[id].kind().is_none()));
        for root in roots {
            if placed[root] {
                continue;
            }
            let secondary = types.all[root].kind().filter(|kind| kind.is_secondary);
            let module = secondary
                .map(|kind| module_of_version(&kind.version))
                .unwrap_or_default();
            let mut pending = vec![root];
            while let Some(id) = pending.pop() {
                if !std::mem::replace(&mut placed[id], true) {
                    self.order.push(id);
                    self.modules[id].clone_from(&module);
                } else if self.modules[id] != module && !self.modules[id].is_empty() {
                    self.modules[id].clear();
                } else {
                    continue;
                }
                pending.extend(types.all[id].children().rev());
            }
        }
    }

    /// A name that several types want goes to one that has most of the uses, or to none. So order decides little.
    fn name_inline(&mut self, types: &Types, ids: Vec<Id>, avoided: &BTreeSet<&str>) {
        let mut pending: Vec<(Id, Vec<String>)> = ids
            .into_iter()
            .map(|id| (id, candidates(&types.all[id])))
            .collect();
        let rounds = pending
            .iter()
            .map(|(_, names)| names.len())
            .max()
            .unwrap_or(0);
        let uses = |id: Id| match &types.all[id].origin {
            Origin::Inline(uses) => uses.len(),
            _ => 1,
        };
        for round in 0..rounds {
            let mut wanted: BTreeMap<String, usize> = BTreeMap::new();
            for (id, names) in &pending {
                if let Some(name) = names.get(round) {
                    *wanted.entry(name.clone()).or_default() += uses(*id);
                }
            }
            pending.retain(|(id, names)| {
                !names.get(round).is_some_and(|name| {
                    uses(*id) * 3 > wanted[name] * 2 && self.take(types, *id, name, avoided)
                })
            });
        }
        for (id, names) in pending {
            self.claim(types, id, &names, avoided);
        }
    }

    /// Takes the first free name, or else the first one with a number.
    fn claim(&mut self, types: &Types, id: Id, names: &[String], avoided: &BTreeSet<&str>) {
        let stem = names.first().map_or("Type", String::as_str);
        let mut plain = names.iter().map(String::as_str).chain([stem]);
        if plain.any(|name| self.take(types, id, name, avoided)) {
            return;
        }
        let series = (self.modules[id].clone(), stem.to_owned());
        let mut number = self.numbers.get(&series).map_or(2, |last| last + 1);
        while !self.take(types, id, &format!("{stem}{number}"), avoided) {
            number += 1;
        }
        self.numbers.insert(series, number);
    }

    /// The modules in which a type's name stands.
    fn modules_with(&self, types: &Types, id: Id) -> Vec<String> {
        let mut modules = vec![self.modules[id].clone()];
        // The stored version is exported from its submodule too.
        let exported = types.all[id]
            .kind()
            .filter(|kind| !kind.other_versions.is_empty());
        modules.extend(exported.map(|kind| module_of_version(&kind.version)));
        modules
    }

    fn take(&mut self, types: &Types, id: Id, name: &str, avoided: &BTreeSet<&str>) -> bool {
        let modules = self.modules_with(types, id);
        let is_free =
            !avoided.contains(name) && modules.iter().all(|module| !self.has(module, name));
        if is_free {
            self.taken
                .extend(modules.into_iter().map(|module| (module, name.to_owned())));
            self.names[id] = name.to_owned();
        }
        is_free
    }

    pub fn has(&self, module: &str, name: &str) -> bool {
        self.taken.contains(&(module.to_owned(), name.to_owned()))
    }
}

/// The names that would do, best first.
fn candidates(declaration: &Declaration) -> Vec<String> {
    match &declaration.origin {
        Origin::Kind(kind) => {
            let name = capitalised(&kind.kind);
            let group = type_name(kind.group.split('.').next().unwrap_or_default());
            let qualified = [group, type_name(&kind.version), type_name(&kind.group)]
                .map(|prefix| prefix + &name);
            std::iter::once(name).chain(qualified).collect()
        }
        Origin::Named(definition, _) => {
            let mut name = String::new();
            let parts = definition.rsplit('.').map(|part| {
                let is_ready = naming::is_identifier(part) && !part.contains('_');
                name.insert_str(
                    0,
                    &if is_ready {
                        capitalised(part)
                    } else {
                        type_name(part)
                    },
                );
                name.clone()
            });
            parts.collect()
        }
        Origin::Inline(uses) => inline_candidates(uses),
    }
}

/// Names that are made only of what all the uses have in common.
fn inline_candidates(uses: &[Usage]) -> Vec<String> {
    let trails = Vec::from_iter(uses.iter().map(Usage::words));
    let Some(first) = trails.first() else {
        return Vec::new();
    };
    let [kind, .., leaf] = &first[..] else {
        return vec![first.concat() + "Item"];
    };
    let is_of_one_kind = trails.iter().all(|trail| trail[0] == *kind);
    let shared_parents = (1..first.len()).map_while(|depth| {
        let parent = first.iter().nth_back(depth);
        parent.filter(|_| {
            trails
                .iter()
                .all(|trail| trail.iter().nth_back(depth) == parent)
        })
    });
    let parents = Vec::from_iter(shared_parents);

    let mut names = Vec::new();
    // One word, such as Type or Rule, says too little, unless the uses have nothing else in common.
    if naming::words(leaf).len() > 1 || parents.is_empty() {
        names.push(leaf.clone());
    }
    let of_kind =
        |name: &str| (is_of_one_kind && !name.starts_with(kind)).then(|| format!("{kind}{name}"));
    let mut name = leaf.clone();
    for parent in parents {
        if !name.starts_with(parent) {
            name.insert_str(0, parent);
        }
        names.push(name.clone());
        if names.len() <= 2 {
            names.extend(of_kind(&name));
        }
    }
    names.extend(of_kind(&name));
    names
}
