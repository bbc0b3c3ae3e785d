//! JSON that is written as tokens in an attribute, and as text into an expansion.

use std::fmt::{self, Display, Formatter, Write};
use syn::parse::{Parse, ParseStream};
use syn::{Lit, LitStr, Token, token};

syn::custom_keyword!(null);

#[derive(Clone, Default, PartialEq)]
pub enum Json {
    #[default]
    Null,
    Bool(bool),
    Number(String),
    Text(String),
    List(Vec<Json>),
    Object(Vec<(String, Json)>),
}

impl Json {
    pub fn get(&self, key: &str) -> Option<&Self> {
        let member = self.members().iter().find(|(name, _)| name == key)?;
        Some(&member.1)
    }

    pub fn members(&self) -> &[(String, Self)] {
        match self {
            Self::Object(members) => members,
            _ => &[],
        }
    }

    /// The items of the list under `key`, or none if there is no such list.
    pub fn list(&self, key: &str) -> &[Self] {
        match self.get(key) {
            Some(Self::List(items)) => items,
            _ => &[],
        }
    }

    pub fn number(&self) -> Option<f64> {
        match self {
            Self::Number(digits) => digits.parse().ok(),
            _ => None,
        }
    }

    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Text(text) => Some(text),
            _ => None,
        }
    }

    /// The value at `path`, making objects along the way.
    pub fn at(&mut self, path: &[&str]) -> &mut Self {
        let Some((key, rest)) = path.split_first() else {
            return self;
        };
        let Self::Object(members) = self else {
            *self = Self::Object(Vec::new());
            return self.at(path);
        };
        let found = members.iter().position(|(name, _)| name == key);
        let position = found.unwrap_or(members.len());
        if found.is_none() {
            members.push(((*key).to_owned(), Self::Null));
        }
        members[position].1.at(rest)
    }

    pub fn set(&mut self, path: &[&str], value: impl Into<Self>) {
        *self.at(path) = value.into();
    }

    pub fn push(&mut self, path: &[&str], item: Self) {
        match self.at(path) {
            Self::List(items) => items.push(item),
            other => *other = Self::List(vec![item]),
        }
    }
}

impl From<bool> for Json {
    fn from(value: bool) -> Self {
        Self::Bool(value)
    }
}

impl From<u32> for Json {
    fn from(number: u32) -> Self {
        Self::Number(number.to_string())
    }
}

impl From<&str> for Json {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<LitStr> for Json {
    fn from(text: LitStr) -> Self {
        Self::Text(text.value())
    }
}

impl<T: Into<Self>> From<Vec<T>> for Json {
    fn from(items: Vec<T>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }
}

impl Parse for Json {
    fn parse(input: ParseStream<'_>) -> syn::Result<Self> {
        let content;
        if input.peek(token::Brace) {
            syn::braced!(content in input);
            let member = |input: ParseStream<'_>| {
                let key: LitStr = input.parse()?;
                input.parse::<Token![:]>()?;
                Ok((key.value(), input.parse()?))
            };
            let members = content.parse_terminated(member, Token![,])?;
            return Ok(Self::Object(members.into_iter().collect()));
        }
        if input.peek(token::Bracket) {
            syn::bracketed!(content in input);
            let items = content.parse_terminated(Self::parse, Token![,])?;
            return Ok(Self::List(items.into_iter().collect()));
        }
        if input.parse::<Option<null>>()?.is_some() {
            return Ok(Self::Null);
        }
        let expected = input.error("expected JSON");
        Ok(match input.parse() {
            Ok(Lit::Bool(value)) => Self::Bool(value.value),
            Ok(Lit::Str(text)) => text.into(),
            Ok(Lit::Int(number)) => Self::Number(number.base10_digits().to_owned()),
            Ok(Lit::Float(number)) => match number.base10_parse::<f64>() {
                Ok(number) if number.is_finite() => Self::Number(format!("{number:?}")),
                _ => return Err(expected),
            },
            _ => return Err(expected),
        })
    }
}

impl Display for Json {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Null => out.write_str("null"),
            Self::Bool(value) => value.fmt(out),
            Self::Number(digits) => out.write_str(digits),
            Self::Text(text) => {
                out.write_char('"')?;
                for letter in text.chars() {
                    match letter {
                        '"' | '\\' => write!(out, "\\{letter}")?,
                        ..' ' => write!(out, "\\u{:04x}", u32::from(letter))?,
                        _ => out.write_char(letter)?,
                    }
                }
                out.write_char('"')
            }
            Self::List(items) => {
                let items = Vec::from_iter(items.iter().map(Self::to_string));
                write!(out, "[{}]", items.join(","))
            }
            Self::Object(members) => {
                let member =
                    |(key, value): &(String, Self)| format!("{}:{value}", Self::from(&**key));
                let members = Vec::from_iter(members.iter().map(member));
                write!(out, "{{{}}}", members.join(","))
            }
        }
    }
}
