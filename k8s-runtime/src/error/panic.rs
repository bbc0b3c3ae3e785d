//! Confines a panic in a user's function to the object that it was given.

use super::{Error, ErrorKind};
use std::any::Any;
use std::fmt::Display;
use std::future::poll_fn;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::pin::pin;
use std::task::Poll;

/// Whatever `function` was changing is thrown away after a panic, so nothing sees it half done.
pub fn confined<T>(what: &dyn Display, function: impl FnOnce() -> T) -> Result<T, Error> {
    catch_unwind(AssertUnwindSafe(function)).map_err(|payload| panicked(what, &*payload))
}

/// As [`confined`], for each step of a future.
pub async fn confined_future<T>(what: &str, future: impl Future<Output = T>) -> Result<T, Error> {
    let mut future = pin!(future);
    poll_fn(
        |context| match confined(&what, || future.as_mut().poll(context)) {
            Ok(step) => step.map(Ok),
            Err(panic) => Poll::Ready(Err(panic)),
        },
    )
    .await
}

pub fn panicked(what: &dyn Display, payload: &(dyn Any + Send)) -> Error {
    let text = (payload.downcast_ref::<&str>().copied())
        .or_else(|| payload.downcast_ref::<String>().map(String::as_str))
        .unwrap_or("no message");
    Error::new(ErrorKind::Panicked, format!("{what} panicked: {text}"))
}
