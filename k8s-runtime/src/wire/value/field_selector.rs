use crate::wire::parse_error::ParseError;
use std::collections::BTreeSet;
use std::fmt;
use std::str::FromStr;

/// A field selector, such as `spec.nodeName=a,status.phase!=Failed`. The default selects everything.
///
/// Values are escaped, so no text can change a selector's meaning. Which fields can be selected on
/// is the server's to say; `metadata.name` and `metadata.namespace` always can.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct FieldSelector(BTreeSet<Term>);

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Term {
    field: String,
    is_equal: bool,
    value: String,
}

impl FieldSelector {
    /// Selects every object.
    #[inline]
    pub fn everything() -> Self {
        Self::default()
    }

    /// Selects the object of this name.
    #[inline]
    pub fn name(name: impl Into<String>) -> Self {
        Self::everything().equals("metadata.name", name)
    }

    /// Also requires the field to have this value.
    #[must_use]
    #[inline]
    pub fn equals(self, field: impl Into<String>, value: impl Into<String>) -> Self {
        self.with(field.into(), true, value.into())
    }

    /// Also requires the field to have another value.
    #[must_use]
    #[inline]
    pub fn not_equals(self, field: impl Into<String>, value: impl Into<String>) -> Self {
        self.with(field.into(), false, value.into())
    }

    /// Whether an object is selected, given the text of each of its fields. An absent one counts as empty.
    #[inline]
    pub fn matches<'a>(&self, field: impl Fn(&str) -> Option<&'a str>) -> bool {
        self.0
            .iter()
            .all(|term| (field(&term.field).unwrap_or_default() == term.value) == term.is_equal)
    }

    #[inline]
    fn with(mut self, field: String, is_equal: bool, value: String) -> Self {
        self.0.insert(Term {
            field,
            is_equal,
            value,
        });
        self
    }
}

const ESCAPED: [char; 3] = ['\\', ',', '='];

impl FromStr for FieldSelector {
    type Err = ParseError;

    #[inline]
    fn from_str(text: &str) -> Result<Self, ParseError> {
        let refuse = |reason| ParseError::new("a field selector", text, reason);
        let mut is_escaped = false;
        let at_bare_comma = |letter| {
            let splits = letter == ',' && !is_escaped;
            is_escaped = letter == '\\' && !is_escaped;
            splits
        };
        text.split(at_bare_comma).filter(|term| !term.is_empty()).try_fold(Self::everything(), |selector, term| {
            let (left, right) = term.split_once('=').ok_or_else(|| refuse("write `field=value` or `field!=value`"))?;
            let (field, is_equal, value) = match left.strip_suffix('!') {
                Some(field) => (field, false, right),
                None => (left, true, right.strip_prefix('=').unwrap_or(right)),
            };
            if field.is_empty() || field.contains(ESCAPED) || field.contains('!') {
                return Err(refuse("write a field's path, such as `spec.nodeName`, before each operator"));
            }
            let value = unescaped(value).ok_or_else(|| refuse("in a value, write `\\`, `,` and `=` with a backslash before them, and nothing else"))?;
            Ok(selector.with(field.to_owned(), is_equal, value))
        })
    }
}

#[inline]
fn unescaped(value: &str) -> Option<String> {
    let mut letters = value.chars();
    let mut plain = String::new();
    while let Some(letter) = letters.next() {
        plain.push(match letter {
            '\\' => letters.next().filter(|escaped| ESCAPED.contains(escaped))?,
            '=' => return None,
            _ => letter,
        });
    }
    Some(plain)
}

/// Puts a backslash before each special character.
#[inline]
pub(crate) fn escaped(text: &str, is_special: impl Fn(char) -> bool) -> String {
    let mut escaped = String::new();
    for letter in text.chars() {
        escaped.extend(is_special(letter).then_some('\\'));
        escaped.push(letter);
    }
    escaped
}

impl fmt::Display for FieldSelector {
    #[inline]
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let terms = self.0.iter().map(|term| {
            // No real field has a `!` in its name. Escaping it makes the server refuse the selector.
            let field = escaped(&term.field, |it| it == '!' || ESCAPED.contains(&it));
            let operator = if term.is_equal { "=" } else { "!=" };
            field + operator + &escaped(&term.value, |it| ESCAPED.contains(&it))
        });
        formatter.pad(&Vec::from_iter(terms).join(","))
    }
}

impl fmt::Debug for FieldSelector {
    #[inline]
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = self.to_string();
        formatter.debug_tuple("FieldSelector").field(&text).finish()
    }
}
