//! Sends requests, and remembers which verbs of which resources the server has answered.

use super::discovery::{Served, Verb};
use super::formats;
use super::samples::includes;
use super::senders::{self, Request, Senders};
use k8s_api::client::Config;
use k8s_api::json::Value;
use k8s_api::{Client, Error};
use k8s_tests::cluster;
use k8s_tests::format::Format;
use std::cell::RefCell;
use std::collections::HashSet;

pub struct Server {
    pub client: Client,
    as_json: Client,
    as_protobuf: Client,
    config: Config,
    senders: Senders,
    answered: RefCell<HashSet<((String, String), Verb)>>,
}

fn key(resource: &Served) -> (String, String) {
    (resource.api_version.clone(), resource.name.clone())
}

impl Server {
    pub fn new(config: Config) -> Self {
        Self {
            as_json: Format::Json.client(config.clone()),
            as_protobuf: Format::Protobuf.client(config.clone()),
            client: cluster::client(config.clone()),
            config,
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
        self.send_through(&self.client, resource, verb, name, body)
            .await
    }

    async fn send_through(
        &self,
        client: &Client,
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
            client: client.clone(),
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
        if matches!(verb, Verb::Get | Verb::List) {
            let read = async |format| {
                let client = match format {
                    Format::Json => &self.as_json,
                    Format::Protobuf => &self.as_protobuf,
                };
                self.send_through(client, resource, verb, name, body)
                    .await
                    .unwrap()
            };
            formats::assert_agree(read, &format!("{verb:?} {resource}")).await;

            for send in self.senders[&key(resource)].older.into_iter().flatten() {
                // A new client each time, which has yet to find that the type lacks a field.
                let read = async |format: Format| {
                    let request = Request {
                        client: format.client(self.config.clone()),
                        verb,
                        name: name.to_owned(),
                        body: Value::Null,
                    };
                    send(request).await.unwrap()
                };
                formats::assert_agree(read, &format!("{verb:?} an older {resource}")).await;
            }
        }
    }
}
