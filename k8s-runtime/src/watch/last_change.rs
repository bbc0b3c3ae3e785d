//! Tells whether the server still has the history that a watcher has followed.
//!
//! After etcd is restored, other writes take the versions that were lost. A watch from one of them works,
//! and says nothing of what was undone.

use super::settings::{CHECK_TIMEOUT, Settings};
use crate::client::request::Form;
use crate::client::{Boxed, CallExt, ListCall};
use crate::connect::Retry;
use crate::error::{Error, ErrorKind};
use crate::object::ObjectKey;
use crate::wire::meta_v1::{ObjectMeta, PartialObjectMetadata};

/// The object that changed last. It is read again after an outage, to detect a restore of etcd.
#[derive(Clone)]
pub(super) struct LastChange {
    pub key: ObjectKey,
    pub uid: Option<String>,
    /// None if it was deleted.
    pub version: Option<String>,
}

impl LastChange {
    /// Fails with the kind `Expired` and no status code if the object was not so at `version`.
    #[inline(never)]
    pub fn check(self, version: &str, settings: &Settings) -> Boxed<'static, ()> {
        let (version, selection) = (version.to_owned(), &settings.selection);
        let mut call = selection.list_within(self.key.namespace(), Some(self.key.name()));
        call.request.set_query("limit", &1);
        call.request.set_query("resourceVersion", &version);
        call.request.set_query("resourceVersionMatch", &"Exact");
        let call: ListCall<PartialObjectMetadata> = call.for_metadata(Form::MetadataList);
        Box::pin(async move {
            let list = call.retry(Retry::never()).timeout(CHECK_TIMEOUT).await?;
            let found = (list.iter().map(|object| &object.metadata)).find(|object| self.is(object));
            let found = found.and_then(|object| object.resource_version.as_ref());
            // A server that answers for another version has ignored the question.
            if list.metadata.resource_version != Some(version) || found == self.version.as_ref() {
                return Ok(());
            }
            let message =
                "the server has lost changes that it had reported, as when etcd is restored";
            Err(Error::new(ErrorKind::Expired, message))
        })
    }

    fn is(&self, object: &ObjectMeta) -> bool {
        object.uid == self.uid && ObjectKey::from(object) == self.key
    }
}
