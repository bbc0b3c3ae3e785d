use crate::client::request::{Payload, TRANSFORMED};
use crate::client::{GetCall, HasRequest, Pending, ReplaceCall, SharedBuilder};
use crate::connect::Backoff;
use crate::error::{Error, ErrorKind};
use crate::object::Resource;
use crate::object::transformed::mark_of;
use crate::wire::codec::Wire;
use http::Method;
use std::pin::Pin;
use std::time::Duration;

const ATTEMPTS: u32 = 20;
const BACKOFF: Backoff = Backoff::new(Duration::from_millis(8), Duration::from_millis(1500));

/// Reads, changes and replaces an object, starting over on a conflict, up to 20 times.
#[must_use = "a call does nothing until it is awaited"]
pub struct ModifyCall<'a, K> {
    /// The replace, without its body. The read goes to the same URL.
    call: Pending,
    change: Box<dyn FnMut(&mut K) + Send + 'a>,
}
builder_without_clone!(ModifyCall<'a, K>);

impl<'a, K: Resource> ModifyCall<'a, K> {
    pub(super) fn new(read: GetCall<K, Error>, change: Box<dyn FnMut(&mut K) + Send + 'a>) -> Self {
        let mut call = read.__pending().clone();
        call.request.method = Method::PUT;
        let description = call.request.description.take();
        call.request.description = description.map(|text| text.replacen("get", "modify", 1));
        Self { call, change }
    }

    write_setters!();

    async fn attempt(&mut self) -> Result<K, Error> {
        let Pending { client, request } = &self.call;
        let mut read = request.clone();
        read.method = Method::GET;
        for only_for_writes in ["dryRun", "fieldManager", "fieldValidation"] {
            read.remove_query(only_for_writes);
        }
        let mut object = GetCall::<K, Error>::from_request(client, read).await?;

        // Without the version that was read, the replace would overwrite whatever came in between.
        let version = object.metadata().resource_version.clone();
        let before = Payload::object(&object);
        (self.change)(&mut object);
        object.metadata_mut().resource_version = version;
        let after = Payload::object(&object);
        // Compare the encoded text: equal values can be spelled differently, and a server stores the spelling.
        if matches!((&before, &after), (Ok(before), Ok(after)) if before.bytes == after.bytes) {
            return Ok(object);
        }

        let mut write = request.clone();
        write.set_body(after);
        if mark_of(object.__value_ref()).is_some() {
            write.refuse(TRANSFORMED);
        }
        ReplaceCall::from_request(client, write).await
    }
}

impl<'a, K: Resource> IntoFuture for ModifyCall<'a, K> {
    type Output = Result<K, Error>;
    type IntoFuture = Pin<Box<dyn Future<Output = Self::Output> + Send + 'a>>;

    fn into_future(mut self) -> Self::IntoFuture {
        Box::pin(async move {
            for conflicts in 1..ATTEMPTS {
                match self.attempt().await {
                    Err(error) if error.kind() == ErrorKind::Conflict => {
                        tokio::time::sleep(BACKOFF.after(conflicts)).await
                    }
                    outcome => return outcome,
                }
            }
            self.attempt().await
        })
    }
}
