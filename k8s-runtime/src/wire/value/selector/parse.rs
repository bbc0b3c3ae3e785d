//! Reads a label selector as a server does.

use super::{Selector, Test, syntax};
use crate::wire::parse_error::{ParseError, shortened};
use std::collections::BTreeSet;

const SPACES: [char; 4] = [' ', '\t', '\r', '\n'];

struct Parser<'a> {
    text: &'a str,
    rest: &'a str,
}

#[inline]
pub fn selector(text: &str) -> Result<Selector, ParseError> {
    let rest = text.trim_matches(SPACES);
    let mut parser = Parser { text, rest };
    let mut selector = Selector::everything();
    let mut more = !parser.rest.is_empty();
    while more {
        let (key, test) = parser.requirement()?;
        selector = selector.with(key, test)?;
        more = parser.take(",");
    }
    if parser.rest.is_empty() {
        Ok(selector)
    } else {
        Err(parser.expected("a comma"))
    }
}

impl<'a> Parser<'a> {
    #[inline]
    fn expected(&self, what: &str) -> ParseError {
        let place = if self.rest.is_empty() {
            "at the end".to_owned()
        } else {
            format!("before {:?}", shortened(self.rest, 20))
        };
        let reason = format!("expected {what} {place}");
        ParseError::new("a label selector", self.text, reason)
    }

    #[inline]
    fn take(&mut self, symbol: &str) -> bool {
        let Some(rest) = self.rest.strip_prefix(symbol) else {
            return false;
        };
        self.rest = rest.trim_start_matches(SPACES);
        true
    }

    /// A key, a value or a keyword. It may be empty.
    #[inline]
    fn word(&mut self) -> &'a str {
        let ends_word = |letter| SPACES.contains(&letter) || "=!<>(),".contains(letter);
        let end = self.rest.find(ends_word);
        let (word, rest) = self.rest.split_at(end.unwrap_or(self.rest.len()));
        self.rest = rest.trim_start_matches(SPACES);
        word
    }

    #[inline]
    fn requirement(&mut self) -> Result<(&'a str, Test), ParseError> {
        let is_negated = self.take("!");
        let key = self.word();
        let test = if key.is_empty() {
            return Err(self.expected("a label key"));
        } else if is_negated {
            Test::DoesNotExist
        } else if self.rest.is_empty() || self.rest.starts_with(',') {
            Test::Exists
        } else if self.take("==") || self.take("=") {
            Test::In([self.word().to_owned()].into())
        } else if self.take("!=") {
            Test::NotIn([self.word().to_owned()].into())
        } else if self.take(">") {
            Test::GreaterThan(self.bound()?)
        } else if self.take("<") {
            Test::LessThan(self.bound()?)
        } else {
            let unknown_operator = self.expected("`=`, `!=`, `in`, `notin`, `>` or `<`");
            match self.word() {
                "in" => Test::In(self.values()?),
                "notin" => Test::NotIn(self.values()?),
                _ => return Err(unknown_operator),
            }
        };
        Ok((key, test))
    }

    /// A bound has to be a label value too, so it has no sign.
    #[inline]
    fn bound(&mut self) -> Result<i64, ParseError> {
        let not_a_number = self.expected("a whole number that is not negative");
        let word = self.word();
        syntax::check_value(word).map_err(|_| not_a_number.clone())?;
        word.parse().map_err(|_| not_a_number)
    }

    /// Reads `(a, b)`. A missing word is the empty value, so `()` is a set of one value.
    #[inline]
    fn values(&mut self) -> Result<BTreeSet<String>, ParseError> {
        if !self.take("(") {
            return Err(self.expected("`(`"));
        }
        let mut values = BTreeSet::from([self.word().to_owned()]);
        while self.take(",") {
            values.insert(self.word().to_owned());
        }
        if self.take(")") {
            Ok(values)
        } else {
            Err(self.expected("`,` or `)`"))
        }
    }
}
