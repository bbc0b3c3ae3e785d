use super::Payload;
use serde::Serialize;
use std::fmt;

/// A change to an object, in one of the four forms that Kubernetes takes.
///
/// Each constructor takes a `json!` value or any declared type. One that cannot be encoded fails
/// the call that sends it.
///
/// # Examples
///
/// ```no_run
/// use k8s_api::{apps::v1::Deployment, json::json, prelude::*};
///
/// # async fn example(deployments: Api<Deployment>) -> Result<(), k8s_api::Error> {
/// let patch = Patch::merge(json!({"metadata": {"labels": {"tier": "front"}}}));
/// deployments.patch("web", patch).await?;
/// # Ok(()) }
/// ```
#[derive(Clone)]
pub struct Patch {
    pub(super) payload: Result<Payload, String>,
}

impl Patch {
    /// A JSON merge patch (RFC 7386): objects merge, lists are replaced, and `null` removes a field.
    ///
    /// # Examples
    ///
    /// ```
    /// use k8s_api::{Patch, json::json};
    ///
    /// let resume = Patch::merge(json!({"spec": {"replicas": 3, "paused": null}}));
    /// ```
    pub fn merge(patch: impl Serialize) -> Self {
        Self::typed("application/merge-patch+json", &patch)
    }

    /// A strategic merge patch, which merges lists by their keys. Custom resources refuse it.
    ///
    /// # Examples
    ///
    /// ```
    /// use k8s_api::{Patch, json::json};
    ///
    /// // The other containers stay, which a merge patch would drop.
    /// let containers = json!([{"name": "app", "image": "app:2"}]);
    /// let upgrade = Patch::strategic(json!({"spec": {"template": {"spec": {"containers": containers}}}}));
    /// ```
    pub fn strategic(patch: impl Serialize) -> Self {
        Self::typed("application/strategic-merge-patch+json", &patch)
    }

    /// A JSON patch (RFC 6902): a list of operations such as `{"op": "remove", "path": "/spec/paused"}`.
    ///
    /// # Examples
    ///
    /// ```
    /// use k8s_api::{Patch, json::json};
    ///
    /// // If the test fails, so does the whole patch.
    /// let grow = Patch::json(json!([
    ///     {"op": "test", "path": "/spec/replicas", "value": 2},
    ///     {"op": "replace", "path": "/spec/replicas", "value": 3},
    /// ]));
    /// ```
    pub fn json(operations: impl Serialize) -> Self {
        Self::typed("application/json-patch+json", &operations)
    }

    /// A server-side apply of the fields that `object` has, which must include `apiVersion` and `kind`.
    ///
    /// # Examples
    ///
    /// ```
    /// use k8s_api::{Patch, json::json};
    ///
    /// let scale = Patch::apply(json!({"apiVersion": "apps/v1", "kind": "Deployment", "spec": {"replicas": 3}}));
    /// ```
    pub fn apply(object: impl Serialize) -> Self {
        Self::apply_encoded(Payload::serialized(&object))
    }

    pub(crate) fn apply_encoded(object: Result<Payload, String>) -> Self {
        Self {
            payload: object.map(Payload::into_apply),
        }
    }

    pub(crate) fn is_apply(&self) -> bool {
        self.payload.as_ref().is_ok_and(Payload::is_apply)
    }

    fn typed(content_type: &'static str, patch: &impl Serialize) -> Self {
        Self {
            payload: Payload::serialized(patch).map(|payload| Payload {
                content_type,
                ..payload
            }),
        }
    }
}

/// Without the content, which may hold a Secret's data.
impl fmt::Debug for Patch {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let content_type = self
            .payload
            .as_ref()
            .map_or("not encodable", |payload| payload.content_type);
        formatter.debug_tuple("Patch").field(&content_type).finish()
    }
}
