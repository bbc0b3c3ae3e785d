//! What the imports of a crate may not do.

use crate::imports::{Imports, Name};
use std::collections::BTreeSet;

fn shown(file: &Name) -> String {
    file.join("/")
}

/// The imports by which a folder of `order` uses a later one, and the folders that `order` lacks.
pub fn against_order(imports: &Imports, order: &[&str]) -> Vec<String> {
    let rank = |file: &Name| {
        order
            .iter()
            .position(|name| Some(*name) == file.first().map(String::as_str))
    };
    let mut faults = Vec::new();
    for (file, used) in imports.iter().filter(|(file, _)| !file.is_empty()) {
        if rank(file).is_none() {
            faults.push(format!("{} is in none of {order:?}", shown(file)));
            continue;
        }
        let later = used.iter().filter(|used| rank(used) > rank(file));
        faults.extend(
            later.map(|used| format!("{} imports {}, of a later folder", shown(file), shown(used))),
        );
    }
    faults
}

/// The groups of files that import each other, other than a parent and its own children.
pub fn circles(imports: &Imports) -> Vec<String> {
    // The root is everyone's parent, and must not excuse every circle that it is part of.
    circles_among(
        imports,
        imports.keys().filter(|file| !file.is_empty()).collect(),
    )
}

fn circles_among<'a>(imports: &'a Imports, mut files: BTreeSet<&'a Name>) -> Vec<String> {
    let mut faults = Vec::new();
    while let Some(&first) = files.first() {
        let reached = |from| reached(imports, from, &files);
        let mut others = reached(first);
        others.retain(|&other| other != first && reached(other).contains(first));
        files.retain(|&file| file != first && !others.contains(file));
        // A parent sorts before its children.
        if others.iter().all(|other| other.starts_with(first)) {
            faults.extend(circles_among(imports, others));
            continue;
        }
        others.insert(first);
        let describe = |file: &&Name| {
            let used = imports[*file].iter().filter(|used| others.contains(used));
            format!(
                "\n  {} -> {}",
                shown(file),
                Vec::from_iter(used.map(shown)).join(", ")
            )
        };
        faults.push(format!(
            "a circle:{}",
            String::from_iter(others.iter().map(describe))
        ));
    }
    faults
}

fn reached<'a>(
    imports: &'a Imports,
    from: &'a Name,
    among: &BTreeSet<&Name>,
) -> BTreeSet<&'a Name> {
    let (mut reached, mut open) = (BTreeSet::new(), vec![from]);
    while let Some(file) = open.pop() {
        let used = imports[file].iter().filter(|used| among.contains(used));
        open.extend(used.filter(|&used| reached.insert(used)));
    }
    reached
}
