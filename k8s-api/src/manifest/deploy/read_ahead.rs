//! Reads what the server has of many objects. Reads change nothing, so they need not keep the manifest's order.

use super::item::Item;
use super::run::together;
use crate::client::CallExt;
use crate::{DynamicObject, Resource};
use std::collections::HashMap;

/// From this many objects of one collection on, a list is cheaper than a get for each.
const FEWEST_FOR_A_LIST: usize = 32;

/// Fills in `live`.
#[inline]
pub(super) async fn read_ahead(items: &mut [Item]) {
    let mut collections = HashMap::<_, Vec<_>>::new();
    for item in items.iter_mut().filter(|item| item.api.is_some()) {
        collections.entry(item.collection()).or_default().push(item);
    }
    let mut unread = Vec::new();
    let lists = collections.into_values().map(from_a_list).collect();
    together(lists, |rest| unread.extend(rest)).await;
    together(unread.into_iter().map(from_a_get).collect(), drop).await;
}

/// Gives those that the list tells nothing about. It is one page, so that others' objects cannot make it long.
#[inline]
async fn from_a_list(mut items: Vec<&mut Item>) -> Vec<&mut Item> {
    let first = items.first().filter(|_| items.len() >= FEWEST_FOR_A_LIST);
    let Some(api) = first.and_then(|item| item.api.as_ref()) else {
        return items;
    };
    let limit = u32::try_from(2 * items.len()).unwrap_or(u32::MAX);
    let Ok(list) = api.list().limit(limit).on_warning(|_| {}).await else {
        return items;
    };
    let is_whole = list.continue_token().is_none();
    let named = |object: DynamicObject| (object.name().to_owned(), object);
    let mut by_name: HashMap<_, _> = list.items.into_iter().map(named).collect();
    items.retain_mut(|item| {
        let live = by_name.remove(item.object().name());
        let is_unread = live.is_none() && !is_whole;
        item.live = Ok(live);
        is_unread
    });
    items
}

#[inline]
async fn from_a_get(item: &mut Item) {
    item.live = item.read().await;
}
