//! Tells whether the server still has the history that a watcher has followed.
//!
//! After etcd is restored, other writes take the versions that were lost. A watch from one of them works,
//! and says nothing of what was undone.

use super::Selection;
use crate::client::request::Form;
use crate::client::{Boxed, CallExt, ListCall};
use crate::connect::Retry;
use crate::object::ObjectKey;
use crate::wire::meta_v1::{ObjectMeta, PartialObjectMetadata};
use std::time::Duration;

/// What the latest change left of its object.
#[derive(Clone)]
pub(super) struct Witness {
    pub key: ObjectKey,
    pub uid: Option<String>,
    /// None if it was deleted.
    pub version: Option<String>,
}

impl Witness {
    /// Whether the object was so at `version`.
    #[inline(never)]
    pub fn holds_at(
        self,
        version: String,
        selection: &Selection,
        timeout: Duration,
    ) -> Boxed<'static, bool> {
        let mut call = selection.list_within(self.key.namespace(), Some(self.key.name()));
        call.request.set_query("limit", &1);
        call.request.set_query("resourceVersion", &version);
        call.request.set_query("resourceVersionMatch", &"Exact");
        let call: ListCall<PartialObjectMetadata> = call.for_metadata(Form::MetadataList);
        Box::pin(async move {
            let list = call.retry(Retry::never()).timeout(timeout).await?;
            let found = (list.iter().map(|object| &object.metadata)).find(|object| self.is(object));
            // A server that answers for another version does not know the question.
            Ok(list.metadata.resource_version != Some(version)
                || found.and_then(|object| object.resource_version.as_ref())
                    == self.version.as_ref())
        })
    }

    fn is(&self, object: &ObjectMeta) -> bool {
        object.uid == self.uid && ObjectKey::from(object) == self.key
    }
}
