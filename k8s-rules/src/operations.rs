//! The ids, method names and paths of a resource's standard operations.

use crate::names::{capitalised, operation_infix};

/// The HTTP methods that `#[operation]` takes.
pub const HTTP_METHODS: [&str; 7] = ["GET", "POST", "PUT", "PATCH", "DELETE", "HEAD", "OPTIONS"];

/// The words that `verbs(..)` takes.
pub const VERBS: [&str; 8] = [
    "create",
    "get",
    "list",
    "watch",
    "replace",
    "patch",
    "delete",
    "delete_collection",
];

/// What an operation does.
#[derive(Clone, Copy, PartialEq)]
#[allow(missing_docs)]
pub enum Action {
    Create,
    Get,
    Replace,
    Patch,
    Delete,
    DeleteCollection,
    List,
    WatchOne,
    WatchList,
}

/// The names from which those of a resource's operations are made.
pub struct Resource<'a> {
    /// Such as `apps/v1`.
    pub api_version: &'a str,
    /// Such as `ReplicaSet`.
    pub kind: &'a str,
    /// The kind as it stands in method names, such as `replica_set`.
    pub stem: &'a str,
    /// Such as `replicasets`.
    pub plural: &'a str,
    /// Whether each object is in a namespace.
    pub is_namespaced: bool,
}

/// One method of a handle.
pub struct Operation {
    /// What it does.
    pub action: Action,
    /// The one of [`VERBS`] that selects it.
    pub verb: &'static str,
    /// Whether it takes a namespace.
    pub in_namespace: bool,
    /// Upstream's id, such as `readAppsV1NamespacedReplicaSet`.
    pub id: String,
    /// The Rust method, such as `read_namespaced_replica_set`.
    pub name: String,
    /// One of [`HTTP_METHODS`].
    pub http_method: &'static str,
    /// The path, with `{namespace}` and `{name}` as placeholders.
    pub path: String,
    /// What it does, for its docs.
    pub summary: String,
}

impl Resource<'_> {
    /// The operations of every verb.
    pub fn operations(&self) -> Vec<Operation> {
        use Action::*;
        let mut operations = Vec::new();
        for action in [
            Create,
            Get,
            Replace,
            Patch,
            Delete,
            DeleteCollection,
            List,
            WatchOne,
            WatchList,
        ] {
            operations.push(self.operation(action, self.is_namespaced, ""));
            if self.is_namespaced && matches!(action, List | WatchList) {
                operations.push(self.operation(action, false, ""));
            }
        }
        operations
    }

    /// The operations that get, replace and patch a subresource.
    pub fn subresource_operations(&self, subresource: &str) -> [Operation; 3] {
        [Action::Get, Action::Replace, Action::Patch]
            .map(|action| self.operation(action, self.is_namespaced, subresource))
    }

    fn operation(&self, action: Action, in_namespace: bool, subresource: &str) -> Operation {
        // In a name, the words `before` and `after` stand on either side of the kind.
        let (verb, http_method, object, first_word, before, after) = match action {
            Action::Create => ("create", "POST", "", "create", "", ""),
            Action::Get => ("get", "GET", "/{name}", "read", "", subresource),
            Action::Replace => ("replace", "PUT", "/{name}", "replace", "", subresource),
            Action::Patch => ("patch", "PATCH", "/{name}", "patch", "", subresource),
            Action::Delete => ("delete", "DELETE", "/{name}", "delete", "", ""),
            Action::DeleteCollection => (
                "delete_collection",
                "DELETE",
                "",
                "delete",
                "collection",
                "",
            ),
            Action::List => ("list", "GET", "", "list", "", ""),
            Action::WatchOne => ("watch", "GET", "/{name}", "watch", "", ""),
            Action::WatchList => ("watch", "GET", "", "watch", "", "list"),
        };
        let (scope, namespaced, everywhere) = match (in_namespace, self.is_namespaced) {
            (true, _) => ("/namespaces/{namespace}", "namespaced", ""),
            (false, true) => ("", "", "for_all_namespaces"),
            (false, false) => ("", "", ""),
        };
        let (api_version, plural) = (self.api_version, self.plural);

        let mut name = vec![first_word, before, namespaced, self.stem, after, everywhere];
        name.retain(|word| !word.is_empty());
        let rest_of_id = [before, namespaced, self.kind, after, everywhere].join("_");
        let rest_of_id: String = rest_of_id.split('_').map(capitalised).collect();

        let suffix = if api_version.contains('/') { "s" } else { "" };
        let watch = if verb == "watch" { "/watch" } else { "" };
        let slash = if subresource.is_empty() { "" } else { "/" };
        let path = format!("/api{suffix}/{api_version}{watch}{scope}/{plural}{object}");
        Operation {
            action,
            verb,
            in_namespace,
            id: format!("{first_word}{}{rest_of_id}", operation_infix(api_version)),
            name: name.join("_"),
            http_method,
            path: path + slash + subresource,
            summary: self.summary(action, in_namespace, subresource),
        }
    }

    fn summary(&self, action: Action, in_namespace: bool, subresource: &str) -> String {
        let one = match subresource {
            "" => format!("one {}", self.kind),
            _ => format!("the `{subresource}` subresource of one {}", self.kind),
        };
        let all = match (in_namespace, self.is_namespaced) {
            (true, _) => format!("every {} in a namespace", self.kind),
            (false, true) => format!("every {} across namespaces", self.kind),
            (false, false) => format!("every {}", self.kind),
        };
        match action {
            Action::Create => format!("Creates {one}, and gives the server's answer."),
            Action::Get => format!("Reads {one}."),
            Action::Replace => {
                format!("Overwrites {one}. A stale `resourceVersion` is a conflict.")
            }
            Action::Patch => format!("Changes {one} by a patch, or by server-side apply."),
            Action::Delete => format!("Deletes {one}, which finalizers can delay."),
            Action::DeleteCollection => format!("Deletes {all}, unless selectors narrow that."),
            Action::List => format!("Lists {all}, unless selectors narrow that."),
            Action::WatchOne => format!("Watches {one}, by a deprecated path."),
            Action::WatchList => format!("Watches {all}, by a deprecated path."),
        }
    }
}
