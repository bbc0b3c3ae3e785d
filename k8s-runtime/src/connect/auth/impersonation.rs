//! The headers that ask to act as another user.

use http::{HeaderMap, HeaderName, HeaderValue};

use crate::connect::config::Impersonation;
use crate::connect::url::{RESERVED, without};
use crate::error::{Error, ErrorKind};
use percent_encoding::utf8_percent_encode;

pub(super) const USER: &str = "impersonate-user";

pub(super) fn headers(other: &Impersonation) -> Result<HeaderMap, Error> {
    let invalid = |why: &str| Error::new(ErrorKind::Config, format!("{} {why}", other.name));
    // The server would take that for no impersonation, and grant all the caller's own rights.
    if other.user.trim().is_empty() {
        return Err(invalid("has an empty user name"));
    }
    let mut headers = HeaderMap::new();
    let mut add = |name: &str, value: &str| {
        let name = HeaderName::try_from(name).map_err(|_| invalid("has a key that is too long"))?;
        let value = HeaderValue::from_bytes(value.as_bytes())
            .map_err(|_| invalid(&format!("has a control character in {name}")))?;
        // A request's own headers need room too.
        if headers.len() >= 10_000 {
            return Err(invalid("has too many values"));
        }
        headers.append(name, value);
        Ok(())
    };
    add(USER, &other.user)?;
    if let Some(uid) = &other.uid {
        add("impersonate-uid", uid)?;
    }
    for group in &other.groups {
        add("impersonate-group", group)?;
    }
    for (key, value) in &other.extra {
        let key = utf8_percent_encode(key, &const { without(RESERVED, b"!#$&'*+^`|") });
        add(&format!("impersonate-extra-{key}"), value)?;
    }
    Ok(headers)
}
