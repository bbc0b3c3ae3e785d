//! Trials of operators with known bugs, and of those that a trial cannot judge.

mod fairness;
mod independent;
mod planted;
mod verdicts;

use super::cluster;
use k8s_api::client::CallFuture;
use k8s_api::core::v1::ConfigMap;
use k8s_api::testing::Trial;
use k8s_api::watch::Watcher;
use k8s_api::{Error, ErrorKind, prelude::*};
use std::time::Duration;

struct Specimen {
    /// One that shows the bug.
    fault: &'static str,
    /// It is told whether to be the mended twin.
    operator: fn(Client, bool) -> CallFuture<Result<(), Error>>,
    scenario: fn(Client) -> CallFuture<Result<(), Error>>,
}

fn order(name: &str) -> ConfigMap {
    let mut order = ConfigMap::named(name);
    order.metadata.labels_mut().insert("order", "");
    order
}

fn orders(client: &Client) -> Watcher<ConfigMap> {
    client.api::<ConfigMap>().watcher().label_selector("order")
}

impl Specimen {
    async fn trial(&self, is_mended: bool) -> Trial<'_> {
        let trial = Trial::new(cluster().await).scenario(self.scenario);
        let trial = trial.operator(move |client| (self.operator)(client, is_mended));
        match is_mended {
            true => trial,
            false => trial.settle_timeout(Duration::from_secs(4)),
        }
    }

    async fn shows_at_its_fault(&self) {
        let run = async |is_mended| self.trial(is_mended).await.only(self.fault).run().await;
        let (with_bug, mended) = tokio::join!(run(false), run(true));
        let (error, line) = (with_bug.unwrap_err(), format!(".only({:?})", self.fault));
        assert!(
            error.kind() == ErrorKind::TrialFailed && error.to_string().ends_with(&line),
            "{error}"
        );
        assert!(
            !error.to_string().contains("hunter2") && !error.to_string().contains("aHVudGVyMg")
        );
        mended.unwrap();
    }

    async fn shows_only_in_a_trial(&self) {
        let sandbox = cluster().await.sandbox().await.unwrap();
        let scenario = async {
            tokio::time::sleep(Duration::from_secs(1)).await;
            (self.scenario)(sandbox.client()).await
        };
        tokio::select! {
            ended = (self.operator)(sandbox.client(), false) => panic!("{ended:?}"),
            outcome = scenario => outcome.unwrap(),
        }
        let run = async |is_mended| self.trial(is_mended).await.run().await;
        let (with_bug, mended) = tokio::join!(run(false), run(true));
        let error = with_bug.unwrap_err();
        println!("{error}");
        assert_eq!(error.kind(), ErrorKind::TrialFailed);
        mended.unwrap();
    }
}

const SPECIMENS: [&Specimen; 6] = [
    &planted::HALF_DONE,
    &planted::TWICE,
    &planted::SWALLOWED,
    &planted::STALE,
    &independent::FIRST,
    &independent::SECOND,
];

#[tokio::test]
async fn each_bug_shows_at_its_fault_and_its_mended_twin_does_not() {
    futures_util::future::join_all(SPECIMENS.map(Specimen::shows_at_its_fault)).await;
}

#[tokio::test]
#[ignore = "takes minutes"]
async fn whole_trials_find_each_bug_that_an_ordinary_test_misses() {
    for specimen in SPECIMENS {
        specimen.shows_only_in_a_trial().await;
    }
}
