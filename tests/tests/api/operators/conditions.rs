use k8s_api::Time;
use k8s_api::core::v1::{Service, ServicePort};
use k8s_api::meta::v1::{Condition, ConditionStatus};
use k8s_api::prelude::*;
use k8s_tests::cluster::client_and_namespace;

#[test]
fn the_transition_time_moves_only_with_the_status() {
    let long_ago = Time::from_unix_seconds(1000).unwrap();
    let since = |all: &Option<Vec<Condition>>| all.condition("Ready").unwrap().last_transition_time;
    let mut all: Option<Vec<Condition>> = None;
    assert!(!all.remove_condition("Ready") && all.is_none());

    let starting = || Condition::new("Ready", false, "Starting");
    assert!(all.set_condition(starting().with_last_transition_time(long_ago)));
    assert!(all.set_condition(Condition::new("Other", ConditionStatus::Unknown, "New")));
    assert!(!all.set_condition(starting()));
    assert!(all.set_condition(starting().with_message("soon")));
    assert!(all.set_condition(starting().with_message("soon").with_observed_generation(2)));
    assert_eq!(since(&all), Some(long_ago));
    assert!(!all.is_condition_true("Ready") && !all.is_condition_true("Other"));

    assert!(all.set_condition(Condition::new("Ready", true, "Started")));
    assert!(since(&all) > Some(long_ago) && all.is_condition_true("Ready"));
    assert!(all.remove_condition("Ready") && !all.is_condition_true("Ready"));
    assert_eq!(all.unwrap().len(), 1);
}

#[tokio::test]
async fn a_condition_that_came_back_from_the_server_is_unchanged() {
    let (client, namespace) = client_and_namespace().await;
    let services = client.api::<Service>().namespace(namespace);
    let mut service = Service::named("a");
    service.spec_mut().cluster_ip = Some("None".into());
    service.spec_mut().ports = Some(vec![ServicePort::default().with_port(80)]);
    let mut service = services.create(&service).await.unwrap();
    let ready = || Condition::new("Ready", true, "Started");
    assert!(service.status_mut().conditions.set_condition(ready()));
    let mut stored = services.status().replace(&service).await.unwrap();
    assert!(stored.status().conditions().is_condition_true("Ready"));
    assert!(!stored.status_mut().conditions.set_condition(ready()));
}

#[test]
fn a_condition_takes_the_generation_that_it_observes() {
    let mut service = Service::named("a");
    let observed = |service: &Service| {
        let ready = Condition::new("Ready", true, "Started");
        ready.observing(service).observed_generation
    };
    assert_eq!(observed(&service), None);
    service.metadata.generation = Some(3);
    assert_eq!(observed(&service), Some(3));
}
