//! A model wrote these operators without seeing the trial's code.

use super::{Specimen, order, orders};
use crate::testing::SOON;
use k8s_api::controller::{Action, Controller};
use k8s_api::core::v1::{ConfigMap, Secret};
use k8s_api::json::json;
use k8s_api::watch::Change;
use k8s_api::{Error, prelude::*};
use std::sync::Arc;
use std::time::Duration;

const ORDER_UID: &str = "acme.io/order-uid";

fn is_made_for(secret: &Secret, order: &ConfigMap) -> bool {
    secret.annotations().get(ORDER_UID) == order.metadata.uid.as_ref()
}

/// Issues a login for each order, and revokes it when the order goes.
async fn keep_logins(
    client: &Client,
    change: &Change<ConfigMap>,
    is_mended: bool,
) -> Result<(), Error> {
    let secrets = client.api::<Secret>().default_namespace();
    match change {
        Change::Added(order) | Change::Modified(order) => {
            let found = secrets.get(order.name()).optional().await?;
            if found.is_some_and(|secret| !is_mended || is_made_for(&secret, order)) {
                return Ok(());
            }
            let user = order.data().get("user").cloned().unwrap_or_default();
            let mut login = Secret::named(order.name())
                .with_string_data([("user", user.as_str()), ("key", "hunter2")]);
            login
                .metadata
                .annotations_mut()
                .insert(ORDER_UID, order.metadata.uid.clone().unwrap_or_default());
            secrets.apply(&login).await?;
        }
        Change::Deleted { key, .. } => {
            secrets.delete(key.name()).optional().await?;
        }
        // Revokes the logins of orders that went while the operator was down.
        Change::Synced => {
            let maps = client.api::<ConfigMap>().default_namespace();
            let found = secrets.list().await?.items;
            for secret in found {
                let is_login = secret.annotations().contains_key(ORDER_UID);
                if is_login && maps.get(secret.name()).optional().await?.is_none() {
                    secrets.delete(secret.name()).optional().await?;
                }
            }
        }
        _ => {}
    }
    Ok(())
}

/// It knows an order by name alone. If it misses a deletion, the next order of that name inherits the old login.
pub const FIRST: Specimen = Specimen {
    fault: "away from delete configmaps #1",
    operator: |client, is_mended| {
        Box::pin(async move {
            let mut changes = orders(&client).changes();
            while let Some(change) = changes.try_next().await? {
                while keep_logins(&client, &change, is_mended).await.is_err() {
                    tokio::time::sleep(Duration::from_millis(100)).await;
                }
            }
            Ok::<_, Error>(())
        })
    },
    scenario: |client| {
        Box::pin(async move {
            let maps = client.api::<ConfigMap>().default_namespace();
            let secrets = client.api::<Secret>().default_namespace();
            let old = maps
                .create(&order("a").with_data([("user", "alice")]))
                .await?;
            secrets
                .wait_until("a", SOON, |it| is_made_for(it, &old))
                .await?;
            maps.delete("a").await?;
            let new = maps
                .create(&order("a").with_data([("user", "bob")]))
                .await?;
            secrets
                .wait_until("a", SOON, |it| is_made_for(it, &new))
                .await
                .map(drop)
        })
    },
};

/// It rolls back after a failed write that may have taken effect, and so deletes a key that the order already names.
pub const SECOND: Specimen = Specimen {
    fault: "lose patch configmaps #2",
    operator: |client, is_mended| {
        let reconcile = async |order: Arc<ConfigMap>, (client, is_mended): (Client, bool)| {
            let revision = order.data().get("revision").cloned().unwrap_or_default();
            let name = format!("{}-{revision}", order.name());
            let previous = order.data().get("secret").cloned();
            if previous.as_ref() == Some(&name) {
                return Ok(Action::done());
            }
            // Earlier keys stay valid until the order goes.
            let secrets = client.api::<Secret>().namespace_of(&order);
            let key = Secret::named(name.as_str())
                .with_string_data([("key", "hunter2")])
                .controlled_by(&order)?;
            secrets.apply(&key).await?;
            let note = Patch::merge(json!({"data": {"secret": name.as_str()}}));
            let outcome = client
                .api::<ConfigMap>()
                .namespace_of(&order)
                .patch(order.name(), note)
                .await;
            if outcome.is_err() && !is_mended {
                secrets.delete(&name).optional().await?;
            }
            outcome?;
            Ok::<_, Error>(Action::done())
        };
        Box::pin(Controller::new(orders(&client), (client, is_mended), reconcile).run())
    },
    scenario: |client| {
        Box::pin(async move {
            let maps = client.api::<ConfigMap>().default_namespace();
            maps.create(&order("a").with_data([("revision", "1")]))
                .await?;
            maps.wait_until("a", SOON, |it| {
                it.data().get("secret").is_some_and(|name| name == "a-1")
            })
            .await?;
            maps.patch("a", Patch::merge(json!({"data": {"revision": "2"}})))
                .await?;
            maps.wait_until("a", SOON, |it| {
                it.data().get("secret").is_some_and(|name| name == "a-2")
            })
            .await
            .map(drop)
        })
    },
};
