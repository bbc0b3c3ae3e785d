use super::list::Pager;
use super::{Call, CallFuture, GetCall, HasRequest, ListCall, Pending, WatchCall, call};
use crate::client::event_reader::EventSource;
use crate::client::request::{Accept, Form};
use crate::client::{Event, Items, Refill, Response, ResponseDecoder, decode};
use crate::error::Error;
use crate::object::{DynamicObject, Kind};
use crate::wire::meta_v1::{IncludeObjectPolicy, Table, TableColumnDefinition};
use bytes::Bytes;
use serde_json::{Value, json};
use std::collections::VecDeque;

const ACCEPT: Accept = Accept::Objects {
    protobuf: None,
    form: Form::Table,
};

/// Reads objects as the rows that `kubectl get` shows. Awaiting it sends one request.
#[must_use = "a call does nothing until it is awaited"]
pub struct TableCall<E = Error> {
    call: Call<Table, E>,
}
builder!(TableCall<E>);
awaits_call!(TableCall<E> => Table);

impl<T, E> GetCall<T, E> {
    /// Asks for the object as a table of one row.
    pub fn table(self) -> TableCall<E> {
        TableCall::of(self.__pending())
    }
}

impl<K> ListCall<K> {
    /// Asks for the objects as a table. Selectors and a `limit` come before this.
    pub fn table(self) -> TableCall {
        TableCall::of(self.__pending())
    }
}

/// Decodes a table. If the server ignored the request for one, builds the default table from the objects it sent.
#[inline]
fn read(response: &Response, body: Bytes) -> Result<Table, Error> {
    let format = response.format()?;
    let not_a_table = match decode::<Table>(format, &body) {
        Ok(table) if table.column_definitions.is_some() || table.rows.is_some() => {
            return Ok(table);
        }
        other => other,
    };
    let whole: Value = decode(format, &body)?;
    let (objects, metadata) = match whole["items"].as_array() {
        _ if whole["kind"] == "Table" => return not_a_table,
        _ if whole["metadata"]["name"].is_string() => (std::slice::from_ref(&whole), &json!({})),
        Some(items) => (items.as_slice(), &whole["metadata"]),
        None => return not_a_table,
    };
    default_table(objects, metadata)
}

#[inline]
fn default_table(objects: &[Value], metadata: &Value) -> Result<Table, Error> {
    let row = |object: &Value| {
        let cells = ["name", "creationTimestamp"].map(|field| &object["metadata"][field]);
        json!({"cells": cells, "object": object})
    };
    Ok(crate::json::from_value(json!({
        "metadata": metadata,
        "columnDefinitions": [
            {"name": "Name", "type": "string", "format": "name", "description": "", "priority": 0},
            {"name": "Created At", "type": "date", "format": "", "description": "", "priority": 0},
        ],
        "rows": Vec::from_iter(objects.iter().map(row)),
    }))?)
}

impl<E> TableCall<E> {
    fn of(Pending { client, request }: &Pending) -> Self {
        let reader = ResponseDecoder {
            accept: ACCEPT,
            is_one_object: false,
            read,
        };
        Self {
            call: call(client, request.clone(), reader),
        }
    }

    setters! {
        /// How much of its object each row carries. The default is the metadata.
        include_object(IncludeObjectPolicy) => "includeObject";
    }
}

impl TableCall {
    /// Every page, as a table of its own. Pages hold 500 rows unless there is a `limit`.
    pub fn pages(self) -> Items<Table> {
        Items::new(EachTable(Pager::new(self.__pending().clone())))
    }
}

struct EachTable(Pager);

impl Refill for EachTable {
    type Item = Table;

    async fn refill(&mut self, batch: &mut VecDeque<Result<Table, Error>>) -> Result<bool, Error> {
        let page = TableCall::<Error>::of(&self.0.call).await?;
        let token = page.metadata.continue_.as_deref();
        let has_more = self.0.next_page(token.filter(|token| !token.is_empty()));
        batch.push_back(Ok(page));
        has_more
    }
}

impl<K> WatchCall<K> {
    /// Asks for each event's object as a table of one row, as `kubectl get --watch` does. Selectors come before this.
    pub fn table(self) -> TableWatchCall {
        let mut call = self.__pending().clone();
        call.request.accept = ACCEPT;
        TableWatchCall { call }
    }
}

/// Watches objects as rows, over one connection. Every table has the column definitions.
#[must_use = "a call does nothing until it is awaited"]
pub struct TableWatchCall {
    call: Pending,
}
builder!(TableWatchCall);

impl TableWatchCall {
    setters! {
        /// How much of its object each row carries. The default is the metadata.
        include_object(IncludeObjectPolicy) => "includeObject";
    }
}

impl IntoFuture for TableWatchCall {
    type Output = Result<Items<Event<Table>>, Error>;
    type IntoFuture = CallFuture<Self::Output>;

    #[inline]
    fn into_future(self) -> Self::IntoFuture {
        Box::pin(async move {
            Ok(Items::new(EachRow {
                events: EventSource::open(self.call).await?,
                columns: None,
            }))
        })
    }
}

struct EachRow {
    events: EventSource<DynamicObject>,
    /// A server sends them only with the first event.
    columns: Option<Vec<TableColumnDefinition>>,
}

impl EachRow {
    #[inline]
    fn table(&mut self, object: &DynamicObject) -> Result<Table, Error> {
        if object.kind() != Table::KIND || !object.api_version().starts_with("meta.k8s.io/") {
            let whole = crate::json::to_value(object)?;
            let metadata = json!({"resourceVersion": whole["metadata"]["resourceVersion"]});
            return default_table(&[whole], &metadata);
        }
        let mut table: Table = object.to_typed()?;
        match table.column_definitions().is_empty() {
            true => table.column_definitions.clone_from(&self.columns),
            false => self.columns.clone_from(&table.column_definitions),
        }
        Ok(table)
    }
}

impl Refill for EachRow {
    type Item = Event<Table>;

    async fn refill(
        &mut self,
        batch: &mut VecDeque<Result<Self::Item, Error>>,
    ) -> Result<bool, Error> {
        let mut events = VecDeque::new();
        let has_more = self.events.refill(&mut events).await;
        batch.extend(events.into_iter().map(|event| match event? {
            Event::Added(object) => self.table(&object).map(Event::Added),
            Event::Modified(object) => self.table(&object).map(Event::Modified),
            Event::Deleted(object) => self.table(&object).map(Event::Deleted),
            Event::Bookmark(bookmark) => Ok(Event::Bookmark(bookmark)),
        }));
        has_more
    }
}
