//! Takes a sample through the verbs that discovery gives its resource.

use super::discovery::{Served, Verb};
use super::samples::{Sample, includes, merge};
use super::server::Server;
use k8s_api::core::v1::Namespace;
use k8s_api::error::ErrorKind;
use k8s_api::json::{Value, json};
use k8s_api::prelude::*;
use std::time::Duration;

const NO_BODY: &Value = &Value::Null;
const ATTEMPTS: usize = 100;

pub async fn exercise(server: &Server, resource: &Served, served: &[Served]) {
    let parent = served
        .iter()
        .find(|parent| resource.is_subresource_of(parent));
    let whole = parent.unwrap_or(resource);
    let subject = Subject {
        server,
        resource: whole,
        sample: Sample::of(whole),
    };
    match parent {
        Some(_) => subject.write_through(resource).await,
        None if resource.verbs == [Verb::Create] => subject.review().await,
        None if resource.has(Verb::Create) => subject.store().await,
        None => subject.read(&subject.sample.object).await,
    }
}

struct Subject<'a> {
    server: &'a Server,
    resource: &'a Served,
    sample: Sample,
}

impl Subject<'_> {
    async fn expect(&self, verb: Verb, body: &Value, expected: &Value) {
        self.server
            .expect(self.resource, verb, &self.sample.name, body, expected)
            .await;
    }

    async fn review(&self) {
        assert!(
            self.sample.status.is_object(),
            "the sample of {} needs the status to expect",
            self.resource
        );
        self.expect(
            Verb::Create,
            &self.sample.object,
            &json!({"status": self.sample.status}),
        )
        .await;
    }

    async fn create(&self) -> Value {
        let object = self.sample.to_store();
        self.expect(Verb::Create, &object, &object).await;
        object
    }

    async fn read(&self, object: &Value) {
        self.expect(Verb::Get, NO_BODY, object).await;
        let mut item = object.clone();
        item.as_object_mut()
            .unwrap()
            .retain(|key, _| key != "apiVersion" && key != "kind");
        self.expect(
            Verb::List,
            NO_BODY,
            &json!({"kind": format!("{}List", self.resource.kind), "items": [item]}),
        )
        .await;
        if self.resource.has(Verb::Watch) {
            self.expect(Verb::Watch, NO_BODY, object).await;
        }
    }

    async fn store(&self) {
        let mut object = self.create().await;
        self.read(&object).await;
        for verb in [Verb::Update, Verb::Patch] {
            let change = json!({"metadata": {"labels": {"last-write": format!("{verb:?}")}}});
            self.write(self.resource, verb, &change).await;
            merge(&mut object, &change);
            self.expect(Verb::Get, NO_BODY, &object).await;
        }
        self.delete().await;

        if self.resource.has(Verb::DeleteCollection) {
            self.create().await;
            self.expect(
                Verb::DeleteCollection,
                NO_BODY,
                &json!({"items": [{"metadata": {"name": self.sample.name}}]}),
            )
            .await;
            self.see_gone().await;
        }
    }

    /// Each write gets a new object, since some changes can be made only once.
    async fn write_through(&self, subresource: &Served) {
        let change = self
            .sample
            .change_through(subresource.name.split_once('/').unwrap().1);
        for verb in [Verb::Update, Verb::Patch] {
            self.create().await;
            self.write(subresource, verb, &change).await;
            self.server
                .expect(subresource, Verb::Get, &self.sample.name, NO_BODY, &change)
                .await;
            self.delete().await;
        }
    }

    async fn write(&self, target: &Served, verb: Verb, change: &Value) {
        let Self {
            server,
            sample: Sample { name, .. },
            ..
        } = self;
        for _ in 0..ATTEMPTS {
            let mut object = server.send(target, Verb::Get, name, NO_BODY).await.unwrap();
            assert!(
                !includes(&object, change),
                "{change} would not change {target}"
            );
            merge(&mut object, change);
            match server
                .send(
                    target,
                    verb,
                    name,
                    if verb == Verb::Patch { change } else { &object },
                )
                .await
            {
                // The server itself writes the status of CRDs, API services and flow schemas.
                Err(error) if error.kind() == ErrorKind::Conflict => {}
                answer => return server.check(target, verb, answer, change),
            }
        }
        panic!("{verb:?} {target} never got past a conflict");
    }

    async fn delete(&self) {
        let name = &self.sample.name;
        let answer = self
            .server
            .send(self.resource, Verb::Delete, name, NO_BODY)
            .await;
        let expected = match &answer {
            Ok(answer) if answer["kind"] == "Status" => {
                json!({"status": "Success", "details": {"name": name}})
            }
            _ => json!({"kind": self.resource.kind, "metadata": {"name": name}}),
        };
        self.server
            .check(self.resource, Verb::Delete, answer, &expected);
        self.see_gone().await;
    }

    /// Clears finalizers, as the controller manager would, and waits for the object to go.
    async fn see_gone(&self) {
        let Self {
            server,
            resource,
            sample: Sample { name, .. },
        } = self;
        for _ in 0..ATTEMPTS {
            match server.send(resource, Verb::Get, name, NO_BODY).await {
                Err(error) if error.kind() == ErrorKind::NotFound => return,
                answer => assert!(
                    answer.unwrap()["metadata"]["deletionTimestamp"].is_string(),
                    "{resource} was not deleted"
                ),
            }
            if resource.kind == "Namespace" {
                server
                    .client
                    .core_v1()
                    .replace_namespace_finalize(name, &Namespace::named(name))
                    .await
                    .unwrap();
            } else if let Err(error) = server
                .send(
                    resource,
                    Verb::Patch,
                    name,
                    &json!({"metadata": {"finalizers": null}}),
                )
                .await
            {
                assert_eq!(error.kind(), ErrorKind::NotFound, "{error}");
            }
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
        panic!("{resource} never went away");
    }
}
