//! The JSON patch that does to a document what a function did to its typed copy.
//!
//! A type adds defaults, respells values and may drop members. So three texts are compared: the `original`, and what
//! the type wrote `before` and `after` the function. Only where the last two differ is the first one touched.

mod pairing;
#[cfg(test)]
mod tests;

use self::pairing::{origins, sources};
use super::codec::json::{Spellings, Writer};
use super::codec::{CodecError, Table, Wire};
use super::json_text::parts::{ByName, Members, by_name, items};
use super::json_text::{Scanner, push_string};

const USUAL_OBJECT: usize = 8 << 10;

/// One step of a patch.
pub struct Operation {
    name: &'static str,
    /// A JSON pointer.
    pub path: String,
    value: Option<String>,
}

/// The steps. All three texts have to be valid JSON. It fails rather than overwrite items that the type has not read.
pub fn operations(original: &str, before: &str, after: &str) -> Result<Vec<Operation>, CodecError> {
    let mut patch = Patch(Vec::new());
    patch.value("", Some(original.trim_ascii()), before, after)?;
    Ok(patch.0)
}

/// A `before` or an `after`: the value as its type writes it, whatever it was read from.
pub fn typed_text<T: Wire>(value: &T) -> Result<String, CodecError> {
    let is_built_in = T::__TABLE.is_some_and(Table::is_built_in_kind);
    let mut writer = Writer::new(if is_built_in {
        Spellings::BuiltIn
    } else {
        Spellings::SetAside
    });
    writer.output.reserve(USUAL_OBJECT);
    writer.value(value, None).map(|()| writer.output)
}

/// The patch as RFC 6902 writes it.
pub fn text(operations: &[Operation]) -> String {
    let of = |Operation { name, path, value }: &Operation| {
        let mut text = format!(r#"{{"op":"{name}","path":"#);
        push_string(&mut text, path);
        text.extend(value.iter().flat_map(|value| [r#","value":"#, value]));
        text + "}"
    };
    format!("[{}]", Vec::from_iter(operations.iter().map(of)).join(","))
}

struct Patch(Vec<Operation>);

impl Patch {
    fn push(&mut self, name: &'static str, path: &str, value: Option<&str>) {
        let (path, value) = (path.to_owned(), value.map(str::to_owned));
        self.0.push(Operation { name, path, value });
    }

    /// Other text may follow the value in `original`, whose end is not looked for until it is needed.
    fn value(
        &mut self,
        path: &str,
        original: Option<&str>,
        before: &str,
        after: &str,
    ) -> Result<(), CodecError> {
        if before == after {
            return Ok(());
        }
        let verb = if original.is_some() { "replace" } else { "add" };
        if before.starts_with('{') && after.starts_with('{') {
            let original = original.filter(|text| text.starts_with('{'));
            // The type has filled in a whole object, of which only the changes are wanted.
            if original.is_none() {
                self.push(verb, path, Some("{}"));
            }
            return self.object(path, original.unwrap_or("{}"), before, after);
        }
        match (original.and_then(items), items(before), items(after)) {
            (Some(original), Some(before), Some(after)) if !original.is_empty() => {
                self.list(path, &original, &before, &after)?;
            }
            _ => self.push(verb, path, Some(after)),
        }
        Ok(())
    }

    fn object(
        &mut self,
        path: &str,
        original: &str,
        before: &str,
        after: &str,
    ) -> Result<(), CodecError> {
        let [before, after] = differing_members(before, after)?;
        let mut before = by_name(before);
        let original = find_members(original, &before)?;
        let path_of = |name: &str| format!("{path}/{}", name.replace('~', "~0").replace('/', "~1"));
        for (name, after) in after {
            match before.remove(&*name) {
                Some(before) if before == after => {}
                Some(before) => self.value(
                    &path_of(&name),
                    original.get(&*name).copied(),
                    before,
                    after,
                )?,
                None => self.push("add", &path_of(&name), Some(after)),
            }
        }
        for name in before.keys().filter(|name| original.contains_key(&***name)) {
            self.push("remove", &path_of(name), None);
        }
        Ok(())
    }

    fn list(
        &mut self,
        path: &str,
        original: &[&str],
        before: &[&str],
        after: &[&str],
    ) -> Result<(), CodecError> {
        let sources = sources(original, before).ok_or_else(|| {
            CodecError::new(format!(
                "the list {path} cannot be changed, since its type does not keep the items that were sent"
            ))
        })?;
        let origins = origins(before, after);
        let path_of = |position: usize| format!("{path}/{position}");
        let kept = Vec::from_iter(origins.iter().flatten().copied());
        let mut is_gone = vec![false; original.len()];
        sources.iter().flatten().for_each(|at| is_gone[*at] = true);
        (kept.iter().flat_map(|at| &sources[*at])).for_each(|at| is_gone[*at] = false);
        let gone = (0..original.len()).rev().filter(|at| is_gone[*at]);

        // A type that has an order of its own says nothing by its items' positions.
        if original.len() != before.len() || !sources.is_sorted() {
            for (after, origin) in after.iter().zip(origins) {
                let Some(at) = origin else {
                    self.push("add", &format!("{path}/-"), Some(after));
                    continue;
                };
                for from in &sources[at] {
                    self.value(&path_of(*from), Some(original[*from]), before[at], after)?;
                }
            }
            gone.for_each(|at| self.push("remove", &path_of(at), None));
            return Ok(());
        }
        if kept.is_sorted() {
            gone.for_each(|at| self.push("remove", &path_of(at), None));
        } else {
            let reordered = Vec::from_iter(kept.iter().map(|at| original[*at]));
            self.push("replace", path, Some(&format!("[{}]", reordered.join(","))));
        }
        for (position, (after, origin)) in after.iter().zip(origins).enumerate() {
            match origin {
                Some(at) => {
                    self.value(&path_of(position), Some(original[at]), before[at], after)?
                }
                None => self.push("add", &path_of(position), Some(after)),
            }
        }
        Ok(())
    }
}

/// The members of two objects, without those that are evidently the same in both. Most are, and are not scanned twice.
fn differing_members<'a>(one: &'a str, other: &'a str) -> Result<[Members<'a>; 2], CodecError> {
    let mut scanners = [one, other].map(Scanner::without_nesting_limit);
    let mut more = [scanners[0].open(b'{')?, scanners[1].open(b'{')?];
    let mut differing = [Members::new(), Members::new()];
    let next = |scanner: &mut Scanner<'a>| {
        Ok::<_, CodecError>(((scanner.key()?, scanner.text()?), scanner.another(b'}')?))
    };
    let [one, other] = &mut scanners;
    while more != [false; 2] {
        let start = one.position;
        if more[0] {
            let (read, has_more) = next(one)?;
            if more[1] && other.remaining_text().starts_with(one.since(start)) {
                other.position += one.position - start;
                more = [has_more; 2];
                continue;
            }
            differing[0].push(read);
            more[0] = has_more;
        }
        if more[1] {
            let (read, has_more) = next(other)?;
            differing[1].push(read);
            more[1] = has_more;
        }
        if one.rest() == other.rest() {
            break;
        }
    }
    Ok(differing)
}

/// For each `wanted` member that `object` has, the text from its value on.
fn find_members<'a>(object: &'a str, wanted: &ByName<'_>) -> Result<ByName<'a>, CodecError> {
    let (mut scanner, mut found) = (Scanner::without_nesting_limit(object), ByName::new());
    let mut more = scanner.open(b'{')? && !wanted.is_empty();
    while more {
        let name = scanner.key()?;
        if wanted.contains_key(&*name) {
            scanner.peek()?;
            found.insert(name, scanner.remaining_text());
        }
        more = found.len() < wanted.len() && scanner.skip().and_then(|()| scanner.another(b'}'))?;
    }
    Ok(found)
}
