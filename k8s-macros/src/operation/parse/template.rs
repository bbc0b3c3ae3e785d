//! Splits a path with `{placeholders}` into pieces.

use crate::mistakes::fail;
use syn::LitStr;

pub enum Piece {
    Literal(String),
    /// `{name}`: exactly one segment.
    Segment(String),
    /// `{*name}`: the rest of the path, which may hold slashes.
    Rest(String),
}

impl Piece {
    pub fn placeholder(&self) -> Option<&str> {
        match self {
            Self::Literal(_) => None,
            Self::Segment(name) | Self::Rest(name) => Some(name),
        }
    }
}

pub fn parse(path: &LitStr) -> syn::Result<Vec<Piece>> {
    let mistake = |message: String| fail(path, message);
    let text = path.value();
    let Some(relative) = text.strip_prefix('/') else {
        return mistake(format!("a path starts with a slash; write \"/{text}\""));
    };
    let segments: Vec<&str> = relative.split('/').collect();
    let mut pieces = Vec::new();
    let mut literal = String::new();
    for (position, segment) in segments.iter().enumerate() {
        let is_last = position + 1 == segments.len();
        literal.push('/');
        if let Some(name) = segment
            .strip_prefix('{')
            .and_then(|rest| rest.strip_suffix('}'))
        {
            if !is_argument_name(name.strip_prefix('*').unwrap_or(name)) {
                return mistake(format!(
                    "`{segment}` does not name an argument; write its name in snake case, like `{{backup_name}}`"
                ));
            }
            pieces.push(Piece::Literal(std::mem::take(&mut literal)));
            pieces.push(match name.strip_prefix('*') {
                Some(_) if !is_last => {
                    return mistake(format!(
                        "`{segment}` takes the rest of the path, so it must come last"
                    ));
                }
                Some(name) => Piece::Rest(name.to_owned()),
                None => Piece::Segment(name.to_owned()),
            });
        } else if segment.contains('?') {
            return mistake(
                "a path holds no query; declare each parameter as a `#[query]` argument".to_owned(),
            );
        } else if segment.contains(['{', '}']) {
            return mistake(format!(
                "`{segment}` is not a whole segment in braces; write it like `/{{name}}/`"
            ));
        } else if !is_plain(segment) || (segment.is_empty() && !is_last) {
            return mistake(format!(
                "{segment:?} cannot be a segment of a path; write letters, digits and `-._~:`"
            ));
        } else {
            literal.push_str(segment);
        }
    }
    if !literal.is_empty() {
        pieces.push(Piece::Literal(literal));
    }
    Ok(pieces)
}

fn is_argument_name(name: &str) -> bool {
    name.starts_with(|first: char| !first.is_numeric())
        && name
            .chars()
            .all(|letter| letter == '_' || (letter.is_alphanumeric() && !letter.is_uppercase()))
}

fn is_plain(segment: &str) -> bool {
    !matches!(segment, "." | "..")
        && segment
            .chars()
            .all(|letter| letter.is_ascii_alphanumeric() || "-._~:".contains(letter))
}
