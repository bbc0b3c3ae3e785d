//! Takes valid JSON apart by one level, and leaves the parts as text.

use super::numbers::as_stored;
use super::scan::Scanner;
use std::borrow::Cow;
use std::collections::BTreeMap;

pub type Members<'a> = Vec<(Cow<'a, str>, &'a str)>;
pub type ByName<'a> = BTreeMap<Cow<'a, str>, &'a str>;

/// Every map and set here has this one type, since each further kind of B-tree is much code to compile.
pub fn by_name(members: Members<'_>) -> ByName<'_> {
    let mut map = ByName::new();
    map.extend(members);
    map
}

pub fn members(json: &str) -> Option<Members<'_>> {
    parts(json, b'{', |scanner| {
        Some((scanner.key().ok()?, scanner.text().ok()?))
    })
}

pub fn items(json: &str) -> Option<Vec<&str>> {
    parts(json, b'[', |scanner| scanner.text().ok())
}

/// What stands between the brackets, if `json` begins with this one.
fn parts<'a, T>(
    json: &'a str,
    bracket: u8,
    part: impl Fn(&mut Scanner<'a>) -> Option<T>,
) -> Option<Vec<T>> {
    (json.as_bytes().first() == Some(&bracket)).then_some(())?;
    let (mut scanner, mut parts) = (Scanner::without_nesting_limit(json), Vec::new());
    let mut more = scanner.open(bracket).ok()?;
    while more {
        parts.push(part(&mut scanner)?);
        more = scanner.another(bracket + 2).ok()?;
    }
    Some(parts)
}

pub fn is_same_scalar(written: &str, understood: &str) -> bool {
    let string = |text| Scanner::new(text).string().ok();
    match (string(written), string(understood)) {
        (Some(written), Some(understood)) => written == understood,
        _ => as_stored(written) == as_stored(understood),
    }
}
