use super::{CallFuture, HasRequest, Pending, SharedBuilder};
use crate::client::delivered::Delivered;
use crate::client::list_reader::ListReader;
use crate::client::request::{Form, Request};
use crate::client::{Client, Items, Refill, ResponseDecoder};
use crate::error::{Error, ErrorKind};
use crate::object::{Kind, List, label_items};
use crate::wire::codec::{Node, Shared};
use crate::wire::meta_v1::PartialObjectMetadata;
use std::collections::{HashSet, VecDeque};
use std::hash::BuildHasher;
use std::marker::PhantomData;

const DEFAULT_PAGE_SIZE: u32 = 500;

/// Lists objects.
///
/// Awaiting it sends one request, which gives everything unless it has a [`limit`](Self::limit).
/// [`items`](Self::items) and [`pages`](Self::pages) go through the collection a page at a time.
#[must_use = "a call does nothing until it is awaited"]
pub struct ListCall<K> {
    call: Pending,
    kind: PhantomData<fn() -> K>,
}
builder!(ListCall<K> { kind });

impl<K> ListCall<K> {
    list_setters!();

    /// Asks for the objects' metadata alone.
    pub fn metadata_only(self) -> ListCall<PartialObjectMetadata> {
        self.call.for_metadata(Form::MetadataList)
    }
}

impl<K: Kind> ListCall<K> {
    /// Every object, as it arrives. Pages hold 500 unless there is a `limit`.
    ///
    /// A reader that is so slow that the server forgets the list gets an error of kind `Expired`.
    pub fn items(self) -> Items<K> {
        Items::new(EachItem::new(self.call))
    }

    /// Every page. Pages hold 500 unless there is a `limit`.
    pub fn pages(self) -> Items<List<K>> {
        Items::new(EachPage {
            pager: Pager::new(self.call),
            kind: self.kind,
        })
    }
}

impl<K: Kind> SharedBuilder for ListCall<K> {
    fn from_request(client: &Client, mut request: Request) -> Self {
        request.accept = ResponseDecoder::<K>::typed().accept;
        let client = client.clone();
        Self {
            call: Pending { client, request },
            kind: PhantomData,
        }
    }
}

impl<K: Kind> IntoFuture for ListCall<K> {
    type Output = Result<List<K>, Error>;
    type IntoFuture = CallFuture<Self::Output>;

    fn into_future(self) -> Self::IntoFuture {
        Box::pin(async move { whole_page(&self.call, &mut Shared::default()).await })
    }
}

async fn whole_page<K: Kind>(call: &Pending, shared: &mut Shared) -> Result<List<K>, Error> {
    let mut page = List::default();
    let reader = ListReader::new(call, K::KIND);
    reader.read_to_end(&mut page, shared).await?;
    label_items(&mut page);
    page.items.shrink_to_fit();
    Ok(page)
}

pub(crate) struct Pager {
    pub call: Pending,
    shared: Shared,
    /// The hashes of the continue tokens so far.
    tokens: HashSet<u64>,
}

impl Pager {
    pub fn new(mut call: Pending) -> Self {
        if call.request.query("limit").is_none() {
            call.request.set_query("limit", &DEFAULT_PAGE_SIZE);
        }
        Self {
            call,
            shared: Shared::default(),
            tokens: HashSet::new(),
        }
    }

    /// Prepares the request for the next page, given the continue token of the last. Returns whether there is one.
    pub fn next_page(&mut self, token: Option<&str>) -> Result<bool, Error> {
        let request = &mut self.call.request;
        let Some(token) = token else {
            return Ok(false);
        };
        let is_new = self.tokens.insert(self.tokens.hasher().hash_one(token));
        if !is_new || request.query("continue") == Some(token) {
            let why = "the server repeated its continue token, so the list would never end";
            return Err(request.blame(Error::new(ErrorKind::Protocol, why)));
        }
        request.set_query("continue", &token);
        // The token holds the version, and the server refuses to be given both.
        request.remove_query("resourceVersion");
        request.remove_query("resourceVersionMatch");
        Ok(true)
    }
}

struct EachPage<K> {
    pager: Pager,
    kind: PhantomData<fn() -> K>,
}

impl<K: Kind> Refill for EachPage<K> {
    type Item = List<K>;

    async fn refill(
        &mut self,
        batch: &mut VecDeque<Result<List<K>, Error>>,
    ) -> Result<bool, Error> {
        let page = whole_page(&self.pager.call, &mut self.pager.shared).await?;
        let has_more = self.pager.next_page(page.continue_token());
        batch.push_back(Ok(page));
        has_more
    }
}

pub(crate) struct EachItem<K> {
    pub pager: Pager,
    /// The version of the list, once a page of it has ended.
    pub resource_version: Option<String>,
    reader: Option<ListReader>,
    page: List<K>,
    delivered: Delivered,
}

impl<K: Kind> EachItem<K> {
    pub fn new(call: Pending) -> Self {
        Self {
            pager: Pager::new(call),
            resource_version: None,
            reader: None,
            page: List::default(),
            delivered: Delivered::default(),
        }
    }
}

impl<K: Kind> Refill for EachItem<K> {
    type Item = K;

    async fn refill(&mut self, batch: &mut VecDeque<Result<K, Error>>) -> Result<bool, Error> {
        let open = || ListReader::new(&self.pager.call, K::KIND).streaming();
        let reader = self.reader.get_or_insert_with(open);
        let mut undecodable = Vec::new();
        let page_goes_on = reader
            .advance(&mut self.page, &mut self.pager.shared, &mut undecodable)
            .await;
        label_items(&mut self.page);
        if std::mem::take(&mut reader.has_started_over) {
            self.delivered.start_over();
        }
        let items = (self.page.items.drain(..).map(Ok)).chain(undecodable.into_iter().map(Err));
        batch.extend(items.filter(|item| {
            !K::__RECORD.has_protobuf() || self.delivered.is_new(item.as_ref().map(Node::value_ref))
        }));
        if page_goes_on? {
            return Ok(true);
        }
        self.reader = None;
        self.delivered.end_page();
        let mut finished = std::mem::take(&mut self.page);
        self.resource_version = finished.metadata.resource_version.take();
        self.pager.next_page(finished.continue_token())
    }
}
