//! Sends requests, and remembers which verbs of which resources the server has answered.

use super::discovery::{Served, Verb};
use super::samples::includes;
use super::senders::{self, Request, Senders};
use k8s_api::json::Value;
use k8s_api::{Client, Error};
use std::cell::RefCell;
use std::collections::HashSet;

pub struct Server {
    pub client: Client,
    senders: Senders,
    answered: RefCell<HashSet<((String, String), Verb)>>,
}

fn key(resource: &Served) -> (String, String) {
    (resource.api_version.clone(), resource.name.clone())
}

impl Server {
    pub fn new(client: Client) -> Self {
        Self {
            client,
            senders: senders::all(),
            answered: RefCell::default(),
        }
    }

    pub fn has_sender(&self, resource: &Served) -> bool {
        self.senders.contains_key(&key(resource))
    }

    pub fn has_answered(&self, resource: &Served, verb: Verb) -> bool {
        self.answered.borrow().contains(&(key(resource), verb))
    }

    /// Counts a call that was made without a sender.
    pub fn record_core(&self, name: &str, verb: Verb) {
        self.answered
            .borrow_mut()
            .insert((("v1".to_owned(), name.to_owned()), verb));
    }

    /// Does not count: nothing has checked the answer.
    pub async fn send(
        &self,
        resource: &Served,
        verb: Verb,
        name: &str,
        body: &Value,
    ) -> Result<Value, Error> {
        let typed = self.senders[&key(resource)];
        assert_eq!(
            (typed.kind, typed.is_namespaced),
            (resource.kind.as_str(), resource.is_namespaced),
            "{resource}"
        );
        (typed.send)(Request {
            client: self.client.clone(),
            verb,
            name: name.to_owned(),
            body: body.clone(),
        })
        .await
    }

    /// Counts the verb, once its answer is seen to hold all of `expected`.
    pub fn check(
        &self,
        resource: &Served,
        verb: Verb,
        answer: Result<Value, Error>,
        expected: &Value,
    ) {
        let answer = answer.unwrap_or_else(|error| panic!("{verb:?} {resource}: {error:?}"));
        assert!(
            includes(&answer, expected),
            "{verb:?} {resource}\nexpected: {expected}\nanswer: {answer}"
        );
        self.answered.borrow_mut().insert((key(resource), verb));
    }

    pub async fn expect(
        &self,
        resource: &Served,
        verb: Verb,
        name: &str,
        body: &Value,
        expected: &Value,
    ) {
        self.check(
            resource,
            verb,
            self.send(resource, verb, name, body).await,
            expected,
        );
    }
}
