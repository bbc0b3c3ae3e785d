//! Settings that cannot work.

use super::conversion::{Timer, with_minutes};
use super::*;

#[tokio::test]
async fn each_is_refused_with_its_cure() {
    let client = Client::offline("operators").unwrap();
    let manager = || Manager::new(&client, "a");
    let hook = || Webhooks::new().validate(async |_: Review<ConfigMap>| Ok(()));
    for (manager, why) in [
        (Manager::new(&client, "acme.io/a"), "lower-case letters"),
        (manager().listen(":8081"), "such as 0.0.0.0:8081"),
        (manager().listen("127.0.0.1:8081"), "cannot be reached"),
        (
            manager().allow::<ConfigMap>(["apply"]),
            "An apply takes create and patch",
        ),
        (manager().crd::<Timer>(), "that `convert` it"),
        (
            manager().webhooks(with_minutes()),
            "whose `crd` the manager has",
        ),
        (
            manager().crd::<Timer>().webhooks(with_minutes()),
            "\"v3\" needs one `convert`",
        ),
        (manager().webhooks(hook()).webhooks(hook()), "called twice"),
        (
            manager().webhooks(Webhooks::new().fail_open()),
            "follows the `validate` or `mutate`",
        ),
        (manager().webhooks(hook().operations([])), "one or more"),
        (
            manager().webhooks(hook().timeout(Duration::from_secs(31))),
            "from 1 s to 30 s",
        ),
        (
            manager().webhooks(hook().certificate_lifetime(Duration::MAX)),
            "to 10 years",
        ),
    ] {
        assert_fails(
            manager.manifests("operators", "a:1"),
            ErrorKind::Config,
            why,
        );
    }
    assert!(
        manager()
            .webhooks(hook().object_selector("a in"))
            .manifests("operators", "a:1")
            .is_err()
    );
    assert_fails(
        manager().manifests("Operators", "a:1"),
        ErrorKind::Config,
        "namespace",
    );
    assert_fails(
        manager().manifests("operators", "a\nb: c"),
        ErrorKind::Config,
        "image",
    );
    assert_fails(
        client.api::<ConfigMap>().list().await,
        ErrorKind::InvalidRequest,
        "offline",
    );

    // The server is only named: each of these fails before it sends anything.
    let config = Config::new("https://cluster.invalid").unwrap();
    let unused = tower::service_fn(
        async |_| -> Result<k8s_api::deps::http::Response<String>, Error> { unreachable!() },
    );
    let remote = Client::from_service(config, unused).unwrap();
    let run = |webhooks| {
        Manager::new(&remote, "a")
            .webhooks(webhooks)
            .run_until(std::future::pending())
    };
    assert_fails(
        run(hook().on_loopback()).await,
        ErrorKind::Config,
        "on this machine",
    );
    // As kind's: it is reached on loopback, and gives the address of its container.
    let versions = json!({"serverAddressByClientCIDRs": [{"serverAddress": "192.0.2.1:6443"}]});
    let mock =
        k8s_tests::mock::Mock::replying([k8s_tests::mock::Reply::json(200, &versions)]).await;
    let contained = Manager::new(&mock.client(), "a").webhooks(hook().on_loopback());
    assert_fails(
        contained.run_until(std::future::pending()).await,
        ErrorKind::Config,
        "on this machine",
    );
    if std::env::var_os("KUBERNETES_SERVICE_HOST").is_none() {
        assert_fails(run(hook()).await, ErrorKind::Config, "outside a pod");
    }
}
