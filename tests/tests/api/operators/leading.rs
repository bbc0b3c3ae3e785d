//! What a leader's work, or its connection, must not do to its lease.

use super::{LONG, eventually};
use k8s_api::Error;
use k8s_api::controller::{Action, Controller, LeaderElection};
use k8s_api::coordination::v1::Lease;
use k8s_api::core::v1::ConfigMap;
use k8s_api::error::ErrorKind;
use k8s_api::json::json;
use k8s_api::prelude::*;
use k8s_tests::cluster::{self, client_and_namespace};
use k8s_tests::relay::{Fault, Relay};
use std::future::pending;
use std::time::Duration;
use tokio::time::{sleep, timeout};

const DEADLINE: Duration = Duration::from_secs(4);

fn election(client: &Client, namespace: &str) -> LeaderElection {
    LeaderElection::new(client, namespace, "lock")
        .renew_deadline(DEADLINE)
        .retry_period(Duration::from_millis(200))
}

#[tokio::test]
async fn work_that_fills_the_rate_limit_keeps_the_lease() {
    let (_, namespace) = client_and_namespace().await;
    let client = cluster::client(cluster::shared().await.config().with_rate_limit(5.0, 5));
    let maps = client.api::<ConfigMap>().namespace(&namespace);
    let work = async {
        let calls = futures_util::future::join_all((0..500).map(|_| maps.list().into_future()));
        assert!(timeout(DEADLINE * 3 / 2, calls).await.is_err());
        Ok::<_, Error>(())
    };
    election(&client, &namespace).run(work).await.unwrap();
}

#[tokio::test]
async fn a_connection_that_goes_silent_does_not_cost_the_lease() {
    let (_, namespace) = client_and_namespace().await;
    let relay = Relay::start(cluster::shared().await).await;
    let work = async {
        relay.strike(Fault::Silence);
        sleep(DEADLINE * 3 / 2).await;
        Ok::<_, Error>(())
    };
    election(&cluster::client(relay.config()), &namespace)
        .run(work)
        .await
        .unwrap();
    assert_eq!(relay.connections(), 2);
}

#[tokio::test]
async fn a_controller_that_the_work_has_spawned_stops_with_the_lease() {
    for is_made_within in [false, true] {
        let (client, namespace) = client_and_namespace().await;
        let maps = client.api::<ConfigMap>().namespace(&namespace);
        maps.create(&ConfigMap::named("a")).await.unwrap();
        let make = || Controller::new(maps.clone(), (), |_, ()| pending::<Result<Action, Error>>());
        let (made_before, mut task) = (make(), None);
        let work = async {
            let controller = if is_made_within { make() } else { made_before };
            let handle = controller.handle();
            task = Some(match is_made_within {
                true => tokio::spawn(async { controller.run().await }),
                false => tokio::spawn(controller.run()),
            });
            eventually("a reconcile", async || handle.counters().running == 1).await;
            let theft = Patch::merge(json!({"spec": {"holderIdentity": "another"}}));
            client
                .api::<Lease>()
                .namespace(&namespace)
                .patch("lock", theft)
                .await?;
            pending::<Result<(), Error>>().await
        };
        let lost = election(&client, &namespace).run(work).await.unwrap_err();
        let stopped = timeout(LONG, task.unwrap())
            .await
            .unwrap()
            .unwrap()
            .unwrap_err();
        assert_eq!(
            [lost.kind(), stopped.kind()],
            [ErrorKind::LeadershipLost; 2]
        );
    }
}
