//! Counts a client's requests, for a manager's metrics.

use crate::connect::transport::lock;
use http::{Method, StatusCode};
use std::sync::Mutex;

type Count = (Method, Option<StatusCode>, u64);

#[derive(Default)]
pub(super) struct Tally(Mutex<Vec<Count>>);

impl Tally {
    pub fn add(&self, method: &Method, status: Option<StatusCode>) {
        let mut counts = lock(&self.0);
        match counts
            .iter_mut()
            .find(|it| (&it.0, it.1) == (method, status))
        {
            Some((.., count)) => *count += 1,
            None => counts.push((method.clone(), status, 1)),
        }
    }

    pub fn counts(&self) -> Vec<Count> {
        lock(&self.0).clone()
    }
}
