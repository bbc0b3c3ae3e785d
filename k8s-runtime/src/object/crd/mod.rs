//! Makes a CustomResourceDefinition from the tables of a type, and of the types in it.

mod cel;
mod check;
#[expect(missing_docs, reason = "only expansions use it")]
pub mod compile_time;
mod finalize;
mod overlay;
mod schema;
#[cfg(feature = "schemars")]
#[expect(missing_docs, reason = "only expansions use it")]
pub mod schemars;
#[expect(missing_docs, reason = "only expansions use it")]
mod version;

pub use version::Version;

use crate::error::{Error, ErrorKind};
use serde_json::{Value, json};

/// The CRD as JSON. `main` is the version that says `crd`.
#[inline]
pub fn definition(main: Version, others: Vec<Version>) -> Result<Value, Error> {
    let name = format!("{}.{}", main.plural, main.group);
    assemble(&name, main, others).map_err(|why| {
        let message = format!("cannot make the CRD {name}: {why}");
        Error::new(ErrorKind::InvalidRequest, message)
    })
}

#[inline]
fn assemble(name: &str, main: Version, others: Vec<Version>) -> Result<Value, String> {
    let (identity, mut crd) = (main.identity(), main.declared("$crd"));
    let fixed = json!({
        "apiVersion": "apiextensions.k8s.io/v1",
        "kind": "CustomResourceDefinition",
        "metadata": {"name": name},
        "spec": {
            "group": main.group,
            "names": {"kind": main.kind, "listKind": main.list_kind, "plural": main.plural},
            "scope": main.scope,
        },
    });
    overlay::merge_patch(&mut crd, &fixed);

    let mut versions: Vec<Value> = Vec::new();
    for version in [main].into_iter().chain(others) {
        let name = version.name;
        if version.identity() != identity {
            return Err(format!("{name} is {}, not {identity}", version.identity()));
        }
        if versions.iter().any(|earlier| earlier["name"] == name) {
            return Err(format!("the version {name} is there twice"));
        }
        versions.push(version.describe().map_err(|why| format!("{name}: {why}"))?);
    }

    match Vec::from_iter(versions.iter().filter(|version| version["storage"] == true))[..] {
        [] => versions[0]["storage"] = true.into(),
        [_] => {}
        [first, second, ..] => {
            let (first, second) = (&first["name"], &second["name"]);
            return Err(format!("{first} and {second} both say `stored`"));
        }
    }
    if crd["spec"]["conversion"].is_null() {
        check_alike(&versions)?;
    }
    crd["spec"]["versions"] = versions.into();
    Ok(crd)
}

/// Without conversion the server prunes what the other version lacks. The stored one counts even
/// if it is not served, since everything passes through it.
#[inline]
fn check_alike(versions: &[Value]) -> Result<(), String> {
    let used = versions
        .iter()
        .filter(|version| version["served"] == true || version["storage"] == true);
    for pair in Vec::from_iter(used).windows(2) {
        let [left, right] = [pair[0], pair[1]].map(|version| &version["schema"]["openAPIV3Schema"]);
        if let Some(path) = check::first_difference(left, right) {
            return Err(format!(
                "the versions {} and {} differ at {path:?}, so converting between them would lose data; \
                 make them alike, or add `conversion(..)`",
                pair[0]["name"], pair[1]["name"],
            ));
        }
    }
    Ok(())
}
