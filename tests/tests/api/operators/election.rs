use super::link::{Fault, Link};
use super::{LONG, assert_fails, eventually};
use k8s_api::controller::{Action, Controller, LeaderElection};
use k8s_api::coordination::v1::{Lease, LeaseSpec};
use k8s_api::core::v1::ConfigMap;
use k8s_api::error::ErrorKind;
use k8s_api::json::json;
use k8s_api::prelude::*;
use k8s_api::{Error, MicroTime};
use k8s_tests::cluster::{self, client_and_namespace};
use std::future::pending;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use tokio::sync::oneshot;
use tokio::time::{sleep, timeout};

const fn ms(count: u64) -> Duration {
    Duration::from_millis(count)
}

struct Scene {
    client: Client,
    namespace: String,
    leases: Api<Lease>,
}

impl Scene {
    async fn new() -> Self {
        let (client, namespace) = client_and_namespace().await;
        let leases = client.api::<Lease>().namespace(&namespace);
        Self {
            client,
            namespace,
            leases,
        }
    }

    /// A candidate whose lease does not run out during a test.
    fn steady(&self, identity: &str) -> (Link, LeaderElection) {
        let (link, client) = Link::around(&self.client);
        let election = LeaderElection::new(&client, &self.namespace, "lock")
            .identity(identity)
            .lease_duration(LONG * 3)
            .renew_deadline(LONG * 2)
            .retry_period(ms(50));
        (link, election)
    }

    fn hasty(&self, identity: &str) -> (Link, LeaderElection) {
        let (link, election) = self.steady(identity);
        (
            link,
            election.lease_duration(ms(900)).renew_deadline(ms(800)),
        )
    }

    async fn record(&self) -> LeaseSpec {
        self.leases.get("lock").await.unwrap().spec().clone()
    }

    async fn renewed(&self) {
        let before = self.record().await.renew_time;
        eventually("a renewal", async || {
            self.record().await.renew_time != before
        })
        .await;
    }

    async fn held_by_another(&self, seconds: i32, renewed: MicroTime) {
        let record = LeaseSpec::default()
            .with_holder_identity("another")
            .with_lease_duration_seconds(seconds)
            .with_renew_time(renewed)
            .with_lease_transitions(7);
        let lease = Lease::named("lock").with_spec(record);
        self.leases.apply(&lease).force().await.unwrap();
    }
}

async fn idle() -> Result<(), Error> {
    pending().await
}

async fn nothing() -> Result<(), Error> {
    Ok(())
}

/// Who works, and who has.
#[derive(Default)]
struct Floor {
    working: Vec<usize>,
    terms: Vec<usize>,
    overlaps: usize,
}

struct Shift(Arc<Mutex<Floor>>, usize);

impl Drop for Shift {
    fn drop(&mut self) {
        self.0.lock().unwrap().working.retain(|who| *who != self.1);
    }
}

async fn work_as(who: usize, floor: Arc<Mutex<Floor>>) -> Result<(), Error> {
    let _shift = {
        let mut state = floor.lock().unwrap();
        state.overlaps += state.working.len();
        state.working.push(who);
        state.terms.push(who);
        Shift(floor.clone(), who)
    };
    pending().await
}

// On one thread, so that a busy machine pauses the candidates together and cannot delay just the drop of a shift.
#[tokio::test]
async fn of_three_candidates_never_two_work_at_once() {
    let scene = Scene::new().await;
    let floor = Arc::new(Mutex::new(Floor::default()));
    let stand = |who: usize| {
        // Two of them even have the same identity.
        let (link, election) = scene.hasty(["a", "b", "b"][who]);
        let floor = floor.clone();
        let task = tokio::spawn(async move {
            loop {
                let outcome = election.clone().run(work_as(who, floor.clone())).await;
                assert_fails(outcome, ErrorKind::LeadershipLost, "lost the lease");
            }
        });
        (link, task)
    };
    let mut candidates = [0, 1, 2].map(stand);
    let leader = || floor.lock().unwrap().working.first().copied();

    let mut random = fastrand::Rng::with_seed(6);
    let cuts = [Fault::Refused, Fault::RequestsHang, Fault::AnswersHang].map(Some);
    let mut faults = [&cuts[..], &[None]].concat().repeat(3);
    random.shuffle(&mut faults);
    for &fault in &faults {
        sleep(ms(random.u64(0..200))).await;
        eventually("a leader", async || leader().is_some()).await;
        let victim = leader().unwrap();
        match fault {
            Some(fault) => candidates[victim].0.set(fault),
            None => candidates[victim].1.abort(),
        }
        if fault == Some(Fault::AnswersHang) {
            // Its writes still arrive, so it can hold the Lease without ever knowing.
            eventually("its work to end", async || leader() != Some(victim)).await;
            candidates[victim].0.set(Fault::RequestsHang);
        }
        eventually("a successor", async || {
            leader().is_some_and(|who| who != victim)
        })
        .await;
        match fault {
            Some(_) => candidates[victim].0.set(Fault::None),
            None => candidates[victim] = stand(victim),
        }
        assert!(candidates.iter().all(|(_, task)| !task.is_finished()));
    }
    let transitions = scene.record().await.lease_transitions.unwrap();
    assert!(transitions as usize >= faults.len());
    let floor = std::mem::take(&mut *floor.lock().unwrap());
    assert_eq!(floor.overlaps, 0, "{:?}", floor.terms);
    assert!(floor.terms.len() > faults.len());
}

#[tokio::test]
async fn a_leader_holds_on_until_its_work_has_ended_and_then_releases() {
    let scene = Scene::new().await;
    let (first, second) = (scene.steady("first").1, scene.steady("second").1);
    let (first_status, second_status) = (first.status(), second.status());
    let ((stop, stopped), (finish, finished)) = (oneshot::channel(), oneshot::channel());
    let shutdown = async { stopped.await.unwrap() };
    let leading = tokio::spawn(first.run_until(shutdown, |shutdown| async {
        shutdown.await;
        finished.await.unwrap();
        nothing().await
    }));
    eventually("a leader", async || first_status.is_leader()).await;
    let acquired = scene.record().await;
    assert_eq!(acquired.lease_transitions, Some(0));
    tokio::spawn(second.run(idle()));
    eventually("a standby", async || {
        second_status.holder().as_deref() == Some("first")
    })
    .await;

    let theirs = json!({"metadata": {"labels": {"team": "a"}}, "spec": {"strategy": "OldestEmulationVersion"}});
    scene
        .leases
        .patch("lock", Patch::merge(theirs))
        .await
        .unwrap();
    stop.send(()).unwrap();
    scene.renewed().await;
    assert_eq!(scene.record().await.acquire_time, acquired.acquire_time);
    assert!(first_status.is_leader() && !second_status.is_leader());

    finish.send(()).unwrap();
    leading.await.unwrap().unwrap();
    assert!(!first_status.is_leader());
    eventually("a successor", async || second_status.is_leader()).await;
    let lease = scene.leases.get("lock").await.unwrap();
    assert_eq!(lease.spec().lease_transitions, Some(1));
    assert!(lease.spec().strategy.is_some() && lease.metadata.labels().contains_key("team"));
}

#[tokio::test]
async fn a_standby_ends_on_shutdown_and_leaves_the_lease_alone() {
    let scene = Scene::new().await;
    scene.held_by_another(600, MicroTime::now()).await;
    let before = scene.record().await;
    let (link, namesake) = scene.steady("another");
    let shutdown = eventually("three looks", async || link.answered() >= 3);
    namesake.run_until(shutdown, |_| idle()).await.unwrap();
    assert_eq!(scene.record().await, before);
}

#[tokio::test]
async fn expiry_goes_by_the_holders_duration_and_not_by_its_clock() {
    let scene = Scene::new().await;
    for renewed in [1, 4_000_000_000] {
        scene
            .held_by_another(1, MicroTime::from_unix_seconds(renewed).unwrap())
            .await;
        let began = Instant::now();
        let election = scene.steady("a").1.lease_duration(LONG * 2 + ms(1));
        let work = async {
            assert!(began.elapsed() >= ms(1000));
            let record = scene.record().await;
            assert_eq!(record.lease_duration_seconds, Some(121));
            assert_eq!(record.lease_transitions, Some(8));
            nothing().await
        };
        timeout(LONG, election.run(work)).await.unwrap().unwrap();
        assert_eq!(scene.record().await.holder_identity.as_deref(), Some(""));
    }
}

#[tokio::test]
async fn a_deleted_lease_is_waited_for_by_a_standby_and_restored_by_its_leader() {
    let scene = Scene::new().await;
    scene.held_by_another(600, MicroTime::now()).await;
    let (link, standby) = scene.steady("standby");
    let status = standby.status();
    tokio::spawn(standby.run(idle()));
    eventually("a look", async || status.holder().is_some()).await;
    scene.leases.delete("lock").await.unwrap();
    let looks = link.answered();
    eventually("more looks", async || link.answered() > looks + 4).await;
    assert!(!status.is_leader() && status.holder().is_none());

    let work = async {
        scene.leases.delete("lock").await?;
        let restored = scene.leases.wait_until("lock", LONG, |_| true).await?;
        assert_eq!(restored.spec().holder_identity.as_deref(), Some("leader"));
        scene.renewed().await;
        assert!(!status.is_leader());
        nothing().await
    };
    scene.steady("leader").1.run(work).await.unwrap();
}

#[tokio::test]
async fn a_lost_answer_costs_neither_the_claim_nor_the_term() {
    let scene = Scene::new().await;
    let (link, election) = scene.steady("a");
    link.set(Fault::NextAnswerLost);
    let work = async {
        link.set(Fault::NextAnswerLost);
        for _ in 0..3 {
            scene.renewed().await;
        }
        assert_eq!(scene.record().await.lease_transitions, Some(0));
        nothing().await
    };
    timeout(LONG, election.run(work)).await.unwrap().unwrap();
}

#[tokio::test]
async fn a_leader_stops_on_seeing_another_holder() {
    let scene = Scene::new().await;
    let work = async {
        scene.held_by_another(600, MicroTime::now()).await;
        idle().await
    };
    let outcome = timeout(LONG, scene.steady("a").1.run(work)).await.unwrap();
    assert_fails(outcome, ErrorKind::LeadershipLost, "\"another\" holds it");
    assert_eq!(scene.record().await.holder_identity.unwrap(), "another");
}

#[tokio::test]
async fn work_that_wakes_after_the_deadline_is_not_polled() {
    let scene = Scene::new().await;
    let (link, election) = scene.hasty("a");
    let status = election.status();
    let work = async {
        link.set(Fault::RequestsHang);
        std::thread::sleep(ms(850));
        assert!(!status.is_leader());
        tokio::task::yield_now().await;
        nothing().await
    };
    assert_fails(
        election.run(work).await,
        ErrorKind::LeadershipLost,
        "not renewed in 800ms",
    );
}

#[tokio::test]
async fn a_reconcile_that_wakes_after_the_deadline_is_not_polled() {
    let scene = Scene::new().await;
    let maps = scene.client.api::<ConfigMap>().namespace(&scene.namespace);
    for name in ["a", "b"] {
        maps.create(&ConfigMap::named(name)).await.unwrap();
    }
    let (link, election) = scene.hasty("a");
    let (link, begun) = (Arc::new(link), Arc::new(AtomicUsize::new(0)));
    // Both tasks are ready, so the second follows the pause before the election has its turn.
    let controller = Controller::new(maps, (link, begun.clone()), async |_, (link, begun)| {
        begun.fetch_add(1, Relaxed);
        link.set(Fault::RequestsHang);
        std::thread::sleep(ms(850));
        Ok::<_, Error>(Action::done())
    });
    controller.cache().wait_until_synced(LONG).await.unwrap();
    let outcome = election.run(controller.run()).await;
    assert_fails(outcome, ErrorKind::LeadershipLost, "not renewed");
    assert_eq!(begun.load(Relaxed), 1);
}

#[tokio::test]
async fn only_work_that_succeeds_releases_the_lease() {
    let scene = Scene::new().await;
    let (_link, election) = scene.steady("a");
    let answer = election.clone().run(async { Ok::<_, Error>(42) }).await;
    assert_eq!(answer.unwrap(), 42);
    assert_eq!(scene.record().await.holder_identity.unwrap_or_default(), "");

    let failure = async { Err::<(), _>(Error::new(ErrorKind::Io, "its own")) };
    assert_fails(election.run(failure).await, ErrorKind::Io, "its own");
    assert_eq!(scene.record().await.holder_identity.unwrap(), "a");
}

#[tokio::test]
async fn what_can_never_work_is_an_error() {
    let scene = Scene::new().await;
    let new = || LeaderElection::new(&scene.client, &scene.namespace, "lock");
    for (election, text) in [
        (new().identity(""), "identity"),
        (
            new().lease_duration(ms(10_000)),
            "longer than renew_deadline",
        ),
        (new().lease_duration(Duration::MAX), "more than a Lease"),
        (new().retry_period(ms(9_000)), "1.2 times"),
        (new().retry_period(Duration::MAX), "1.2 times"),
        (new().retry_period(Duration::ZERO), "zero"),
    ] {
        assert_fails(election.run(nothing()).await, ErrorKind::Config, text);
    }
    let stranger = cluster::client(cluster::shared().await.anonymous_config());
    for (client, namespace, name, kind) in [
        (&stranger, "default", "lock", ErrorKind::Forbidden),
        (&scene.client, "absent", "lock", ErrorKind::NotFound),
        (&scene.client, "default", "No Name", ErrorKind::Invalid),
    ] {
        let election = LeaderElection::new(client, namespace, name);
        let election = election.renew_deadline(ms(1000)).retry_period(ms(100));
        let outcome = timeout(LONG, election.run(nothing())).await.unwrap();
        assert_fails(outcome, kind, "leader election: ");
    }
}
