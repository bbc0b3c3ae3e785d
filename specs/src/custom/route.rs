//! What a path of an OpenAPI document addresses.

use serde_json::Value;

const METHODS: [&str; 7] = ["get", "post", "put", "patch", "delete", "head", "options"];

/// One method of one path.
pub struct Route<'a> {
    pub path: &'a str,
    pub method: &'static str,
    pub item: &'a Value,
    pub operation: &'a Value,
    /// Empty outside the API groups, as is `plural`.
    pub api_version: &'a str,
    pub plural: &'a str,
    /// All that follows the object's name.
    pub subresource: Option<&'a str>,
    pub is_namespaced: bool,
    /// The old form of a list with `watch=true`.
    pub is_watch: bool,
    pub is_discovery: bool,
}

impl<'a> Route<'a> {
    pub fn all(path: &'a str, item: &'a Value) -> impl Iterator<Item = Self> {
        let grouped = path.strip_prefix("/apis/").map(|rest| (rest, 1));
        let (api_version, rest) = match grouped.or(path.strip_prefix("/api/").map(|rest| (rest, 0)))
        {
            Some((rest, slashes)) => rest
                .match_indices('/')
                .nth(slashes)
                .map_or((rest, ""), |(end, _)| (&rest[..end], &rest[end + 1..])),
            None => ("", ""),
        };
        let watched = rest.strip_prefix("watch/");
        let rest = watched.unwrap_or(rest);
        let namespaced = rest.strip_prefix("namespaces/{namespace}/");
        let (plural, below) = namespaced
            .unwrap_or(rest)
            .split_once('/')
            .unwrap_or((namespaced.unwrap_or(rest), ""));
        let subresource = match below {
            "" | "{name}" => None,
            _ => Some(below.strip_prefix("{name}/").unwrap_or(below)),
        };
        METHODS.into_iter().filter_map(move |method| {
            Some(Self {
                path,
                method,
                item,
                operation: item.get(method)?,
                api_version,
                plural,
                subresource,
                is_namespaced: namespaced.is_some(),
                is_watch: watched.is_some(),
                is_discovery: !api_version.is_empty() && plural.is_empty(),
            })
        })
    }
}
