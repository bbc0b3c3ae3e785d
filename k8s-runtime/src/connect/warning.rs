//! What a server warns of in its `Warning` headers.

use crate::error::one_line;
use std::fmt;
use std::sync::Arc;

pub(crate) type WarningHandler = Arc<dyn Fn(&Warning) + Send + Sync>;

/// A server's remark on a request, such as that a field is unknown or an API deprecated.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Warning {
    call: String,
    text: String,
}

impl Warning {
    /// What the server said, on one line.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The call that it is about, such as `create deployments.apps "prod/web"`.
    pub fn call(&self) -> &str {
        &self.call
    }

    /// The warnings in one header, up to any flaw in it. Kubernetes' own have the code 299.
    pub(crate) fn all_in(header: &[u8], call: &dyn fmt::Display) -> Vec<Self> {
        let header = String::from_utf8_lossy(header);
        let (mut rest, mut warnings) = (&*header, Vec::new());
        while let Some((code, text, after)) = first_value(rest) {
            let text = one_line(&text);
            if code == "299" && !text.is_empty() {
                warnings.push(Self {
                    call: one_line(&call.to_string()),
                    text,
                });
            }
            rest = after;
        }
        warnings
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}: {}", self.call, self.text)
    }
}

/// Splits `CODE AGENT "TEXT" ["DATE"], REST` into its code, text and rest.
fn first_value(header: &str) -> Option<(&str, String, &str)> {
    let (code, rest) = header
        .trim_start_matches([' ', '\t', ','])
        .split_once(' ')?;
    let (_agent, rest) = rest.split_once(' ')?;
    let (text, rest) = quoted(rest)?;
    Some((code, text, quoted(rest).map_or(rest, |(_date, rest)| rest)))
}

fn quoted(text: &str) -> Option<(String, &str)> {
    let (mut letters, mut unquoted) = (text.trim_start().strip_prefix('"')?.chars(), String::new());
    loop {
        match letters.next()? {
            '"' => return Some((unquoted, letters.as_str())),
            '\\' => unquoted.push(letters.next()?),
            letter => unquoted.push(letter),
        }
    }
}
