use super::{CallFuture, HasRequest, Pending, SharedBuilder};
use crate::client::request::{Form, Request};
use crate::client::{Client, Items, ResponseDecoder};
use crate::client::{Event, event_reader::EventSource};
use crate::error::Error;
use crate::object::Kind;
use crate::wire::meta_v1::PartialObjectMetadata;
use std::marker::PhantomData;

/// Watches objects over one connection. Awaiting it gives the stream of events.
///
/// The stream ends when the server closes it, and does not resume after that. An `ERROR` event, such as an
/// expired resource version, is its last item.
#[must_use = "a call does nothing until it is awaited"]
pub struct WatchCall<K> {
    call: Pending,
    kind: PhantomData<fn() -> K>,
}
builder!(WatchCall<K> { kind });

impl<K> WatchCall<K> {
    list_setters!();

    /// Asks for the objects' metadata alone.
    pub fn metadata_only(self) -> WatchCall<PartialObjectMetadata> {
        self.call.for_metadata(Form::Metadata)
    }
}

impl<K: Kind> SharedBuilder for WatchCall<K> {
    fn from_request(client: &Client, mut request: Request) -> Self {
        (request.is_watch, request.is_bare_watch) = (true, true);
        request.accept = ResponseDecoder::<K>::typed().accept;
        let client = client.clone();
        Self {
            call: Pending { client, request },
            kind: PhantomData,
        }
    }
}

impl<K: Kind> IntoFuture for WatchCall<K> {
    type Output = Result<Items<Event<K>>, Error>;
    type IntoFuture = CallFuture<Self::Output>;

    fn into_future(self) -> Self::IntoFuture {
        Box::pin(async move { EventSource::open(self.call).await.map(Items::new) })
    }
}
