//! Waits for one object whose status has a known meaning.

use crate::client::CallFuture;
use crate::json::{self, Value};
use crate::watch::Progress;
use crate::{Api, Error, Resource};
use std::time::Duration;

impl<K> crate::sealed::Sealed for Api<K> {}

/// Waits for the object to exist and then for `check`, and fails if it is deleted meanwhile.
pub fn wait<K: Resource>(
    api: &Api<K>,
    name: &str,
    timeout: Duration,
    check: fn(&Value) -> Progress<()>,
) -> CallFuture<Result<K, Error>> {
    let mut has_existed = false;
    Box::pin(api.wait_for(name, timeout, move |object| {
        let Some(object) = object else {
            return match has_existed {
                true => Progress::Failed("it was deleted".to_owned()),
                false => Progress::Waiting("it to exist".to_owned()),
            };
        };
        has_existed = true;
        match json::to_value(object).map(|object| check(&object)) {
            Ok(Progress::Waiting(what)) => Progress::Waiting(what),
            Ok(Progress::Failed(why)) => Progress::Failed(why),
            Ok(_) => Progress::Done(object.clone()),
            Err(cause) => Progress::Failed(cause.to_string()),
        }
    }))
}
