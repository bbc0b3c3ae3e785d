//! The runtime's shared call types, and the query parameters that each one can send.
//!
//! A parameter that upstream adds fits none of them, which stops `declare` until it has a setter.

use crate::model::Operation;

#[derive(Clone, Copy, PartialEq)]
pub enum Call {
    /// No builder: the operation has no query.
    Plain,
    Get,
    /// Also the `/watch/` paths. `watch` is no setter: the method decides it.
    List,
    Create,
    Replace,
    Patch,
    Delete,
    DeleteCollection,
    Log,
    Attach,
    Exec,
    PortForward,
    Proxy,
}

/// Parameters as `name:type`.
type Parameters = &'static [&'static str];

const PRETTY: Parameters = &["pretty:string"];
const WRITE: Parameters = &[
    "dryRun:string",
    "fieldManager:string",
    "fieldValidation:string",
];
const SELECT: Parameters = &[
    "continue:string",
    "fieldSelector:string",
    "labelSelector:string",
    "limit:integer",
    "resourceVersion:string",
    "resourceVersionMatch:string",
    "sendInitialEvents:boolean",
    "shardSelector:string",
    "timeoutSeconds:integer",
];
const WATCH: Parameters = &["allowWatchBookmarks:boolean", "watch:boolean"];
const DELETE: Parameters = &[
    "dryRun:string",
    "gracePeriodSeconds:integer",
    "ignoreStoreReadErrorWithClusterBreakingPotential:boolean",
    "orphanDependents:boolean",
    "propagationPolicy:string",
];
const LOG: Parameters = &[
    "container:string",
    "follow:boolean",
    "insecureSkipTLSVerifyBackend:boolean",
    "limitBytes:integer",
    "previous:boolean",
    "sinceSeconds:integer",
    "stream:string",
    "tailLines:integer",
    "timestamps:boolean",
];
const STREAMS: Parameters = &[
    "container:string",
    "stderr:boolean",
    "stdin:boolean",
    "stdout:boolean",
    "tty:boolean",
];

/// Those that the model's first release lacks.
const ADDED_LATER: Parameters = &["shardSelector:string"];

impl Call {
    /// Whether the call sends the operation's method and has a setter for each of its parameters.
    ///
    /// It may have more only if the operation was removed, or last imported, before upstream added them.
    pub fn fits(self, operation: &Operation) -> bool {
        let setters = self.parameters();
        let query = Vec::from_iter(
            operation
                .query
                .iter()
                .map(|(name, ty)| format!("{name}:{ty}")),
        );
        let may_have =
            |setter: &&str| ADDED_LATER.contains(setter) || query.iter().any(|it| it == setter);
        self.method()
            .is_none_or(|method| method == operation.method)
            && query.iter().all(|it| setters.contains(&it.as_str()))
            && (setters.iter().all(may_have) || operation.span.removed.is_some())
    }

    fn method(self) -> Option<&'static str> {
        match self {
            Self::Plain | Self::Proxy => None,
            Self::Get | Self::List | Self::Log | Self::Attach | Self::Exec | Self::PortForward => {
                Some("GET")
            }
            Self::Create => Some("POST"),
            Self::Replace => Some("PUT"),
            Self::Patch => Some("PATCH"),
            Self::Delete | Self::DeleteCollection => Some("DELETE"),
        }
    }

    fn parameters(self) -> Vec<&'static str> {
        let groups: &[Parameters] = match self {
            Self::Plain => &[],
            Self::Get => &[PRETTY],
            Self::List => &[PRETTY, SELECT, WATCH],
            Self::Create | Self::Replace => &[PRETTY, WRITE],
            Self::Patch => &[PRETTY, WRITE, &["force:boolean"]],
            Self::Delete => &[PRETTY, DELETE],
            Self::DeleteCollection => &[PRETTY, DELETE, SELECT],
            Self::Log => &[PRETTY, LOG],
            Self::Attach => &[STREAMS],
            Self::Exec => &[STREAMS, &["command:[]string"]],
            Self::PortForward => &[&["ports:[]integer"]],
            Self::Proxy => &[&["path:string"]],
        };
        groups.concat()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Model;

    #[test]
    fn a_list_fits_without_a_later_parameter_but_not_without_another() {
        let model = Model::embedded().unwrap();
        let mut list = model.packages["core/v1"].operations["listCoreV1Node"].clone();
        list.query.remove("shardSelector").unwrap();
        assert!(Call::List.fits(&list));
        list.query.remove("limit").unwrap();
        assert!(!Call::List.fits(&list));
    }
}
