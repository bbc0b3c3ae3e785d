//! Small operators that each have one bug, unless they are mended. They all reconcile ConfigMaps with the label `order`.

use super::{Specimen, order, orders};
use crate::testing::SOON;
use k8s_api::controller::{Action, Controller};
use k8s_api::core::v1::{ConfigMap, Secret, ServiceAccount};
use k8s_api::json::json;
use k8s_api::watch::Cache;
use k8s_api::{Error, prelude::*};
use std::sync::Arc;
use std::time::Duration;

type Context = (Client, bool);

async fn order_and_wait_for_its_secret(client: Client) -> Result<(), Error> {
    client
        .api::<ConfigMap>()
        .default_namespace()
        .create(&order("a"))
        .await?;
    let secrets = client.api::<Secret>().default_namespace();
    secrets.wait_until("a", SOON, |_| true).await.map(drop)
}

/// It takes the first of two steps as a sign that both are done.
pub const HALF_DONE: Specimen = Specimen {
    fault: "crash after create secrets #1",
    operator: |client, is_mended| {
        let reconcile = async |order: Arc<ConfigMap>, (client, is_mended): Context| {
            let secrets = client.api::<Secret>().namespace_of(&order);
            let is_new = secrets.get(order.name()).optional().await?.is_none();
            if is_new {
                secrets.create(&Secret::named(order.name())).await?;
            }
            if is_new || is_mended {
                let accounts = client.api::<ServiceAccount>().namespace_of(&order);
                accounts.apply(&ServiceAccount::named(order.name())).await?;
            }
            Ok::<_, Error>(Action::done())
        };
        Box::pin(Controller::new(orders(&client), (client, is_mended), reconcile).run())
    },
    scenario: |client| Box::pin(order_and_wait_for_its_secret(client)),
};

/// It learns its child's name only from the answer to the create.
pub const TWICE: Specimen = Specimen {
    fault: "lose create secrets #1",
    operator: |client, is_mended| {
        let reconcile = async |order: Arc<ConfigMap>, (client, is_mended): Context| {
            if order.data().contains_key("secret") {
                return Ok(Action::done());
            }
            let secrets = client.api::<Secret>().namespace_of(&order);
            let mut earlier = None;
            if is_mended {
                earlier = secrets.list().await?.items.pop();
            }
            let wanted =
                Secret::default().with_metadata(ObjectMeta::default().with_generate_name("key-"));
            let secret = match earlier {
                Some(secret) => secret,
                None => secrets.create(&wanted).await?,
            };
            let note = Patch::merge(json!({"data": {"secret": secret.name()}}));
            client
                .api::<ConfigMap>()
                .namespace_of(&order)
                .patch(order.name(), note)
                .await?;
            Ok::<_, Error>(Action::done())
        };
        Box::pin(Controller::new(orders(&client), (client, is_mended), reconcile).run())
    },
    scenario: |client| {
        Box::pin(async move {
            let maps = client.api::<ConfigMap>().default_namespace();
            maps.create(&order("a")).await?;
            maps.wait_until("a", SOON, |it| it.data().contains_key("secret"))
                .await
                .map(drop)
        })
    },
};

/// It does not try a refused write again.
pub const SWALLOWED: Specimen = Specimen {
    fault: "conflict on patch serviceaccounts #1",
    operator: |client, is_mended| {
        let reconcile = async |order: Arc<ConfigMap>, (client, is_mended): Context| {
            let accounts = client.api::<ServiceAccount>().namespace_of(&order);
            let outcome = accounts.apply(&ServiceAccount::named(order.name())).await;
            if is_mended {
                outcome?;
            }
            let secrets = client.api::<Secret>().namespace_of(&order);
            secrets.apply(&Secret::named(order.name())).await?;
            Ok::<_, Error>(Action::done())
        };
        Box::pin(Controller::new(orders(&client), (client, is_mended), reconcile).run())
    },
    scenario: |client| Box::pin(order_and_wait_for_its_secret(client)),
};

/// It makes a copy for good from a cache, which may be behind.
pub const STALE: Specimen = Specimen {
    fault: "lag secrets",
    operator: |client, is_mended| {
        let reconcile =
            async |order: Arc<ConfigMap>, ((client, is_mended), keys): (Context, Cache<Secret>)| {
                let secrets = client.api::<Secret>().namespace_of(&order);
                if secrets.get(order.name()).optional().await?.is_some() {
                    return Ok(Action::done());
                }
                let key = match is_mended {
                    true => Some(Arc::new(secrets.get("key").await?)),
                    false => keys.get((client.config().namespace(), "key")),
                };
                let mut copy = Secret::named(order.name());
                copy.data = key.and_then(|key| key.data.clone());
                secrets.create(&copy).await?;
                Ok::<_, Error>(Action::done())
            };
        Box::pin(async move {
            let keys = client.api::<Secret>().watcher().cache();
            keys.wait_until_synced(SOON).await?;
            Controller::new(orders(&client), ((client, is_mended), keys), reconcile)
                .run()
                .await
        })
    },
    scenario: |client| {
        Box::pin(async move {
            let key = Secret::named("key").with_string_data([("key", "hunter2")]);
            client
                .api::<Secret>()
                .default_namespace()
                .create(&key)
                .await?;
            tokio::time::sleep(Duration::from_millis(300)).await;
            order_and_wait_for_its_secret(client).await
        })
    },
};
