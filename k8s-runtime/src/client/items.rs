use super::CallFuture;
use crate::error::Error;
use std::collections::VecDeque;
use std::fmt;
use std::future::poll_fn;
use std::pin::Pin;
use std::task::{Context, Poll, ready};

/// Produces a stream's items a batch at a time.
pub(crate) trait Refill: Send + 'static {
    type Item: Send + 'static;

    /// Adds the next items to `batch`, and says whether more may follow. An error ends the stream.
    fn refill(
        &mut self,
        batch: &mut VecDeque<Result<Self::Item, Error>>,
    ) -> impl Future<Output = Result<bool, Error>> + Send;
}

struct Batch<T> {
    items: VecDeque<Result<T, Error>>,
    next: Option<CallFuture<Self>>,
}

fn next_batch<S: Refill>(mut source: S) -> CallFuture<Batch<S::Item>> {
    Box::pin(async move {
        let mut items = VecDeque::new();
        let has_more = source.refill(&mut items).await.unwrap_or_else(|error| {
            items.push_back(Err(error));
            false
        });
        Batch {
            items,
            next: has_more.then(|| next_batch(source)),
        }
    })
}

/// A stream of objects, pages, events or bytes. Nothing is fetched until it is asked for.
///
/// An object that does not decode is an `Err` item, after which the stream goes on. Any other error
/// is the last item. Dropping a `next` or `try_next` future loses nothing.
#[must_use = "a stream does nothing until it is read"]
pub struct Items<T>(Batch<T>);

// Items are only ever moved out, never pinned.
impl<T> Unpin for Items<T> {}

impl<T> Items<T> {
    pub(crate) fn new(source: impl Refill<Item = T>) -> Self {
        Self(Batch {
            items: VecDeque::new(),
            next: Some(next_batch(source)),
        })
    }

    /// The next item, or `None` at the end.
    pub async fn next(&mut self) -> Option<Result<T, Error>> {
        poll_fn(|context| self.poll_item(context)).await
    }

    /// The next item, in the form that suits `while let Some(item) = items.try_next().await?`.
    pub async fn try_next(&mut self) -> Result<Option<T>, Error> {
        self.next().await.transpose()
    }

    /// All the remaining items, or the first error.
    pub async fn try_collect<C: Default + Extend<T>>(mut self) -> Result<C, Error> {
        let mut collection = C::default();
        while let Some(item) = self.try_next().await? {
            collection.extend([item]);
        }
        Ok(collection)
    }

    pub(crate) fn poll_item(
        &mut self,
        context: &mut Context<'_>,
    ) -> Poll<Option<Result<T, Error>>> {
        while self.0.items.is_empty()
            && let Some(next) = &mut self.0.next
        {
            self.0 = ready!(next.as_mut().poll(context));
        }
        Poll::Ready(self.0.items.pop_front())
    }
}

impl<T> futures_core::Stream for Items<T> {
    type Item = Result<T, Error>;

    fn poll_next(self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<Option<Self::Item>> {
        self.get_mut().poll_item(context)
    }
}

impl<T> futures_core::FusedStream for Items<T> {
    fn is_terminated(&self) -> bool {
        self.0.items.is_empty() && self.0.next.is_none()
    }
}

impl<T> fmt::Debug for Items<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Items").finish_non_exhaustive()
    }
}
