//! The operator, installed from its own manifests and run with no more than their rights.

use super::*;
use k8s_api::authentication::v1::TokenRequest;
use k8s_api::authorization::v1::SubjectAccessReview;
use k8s_api::coordination::v1::Lease;
use k8s_api::core::v1::Namespace;
use k8s_api::deps::http::Request;
use k8s_api::events::v1::Event;
use k8s_api::json::Value;
use k8s_api::manifest::{self, Manifest};
use k8s_api::testing::{LocalCluster, Trial};
use k8s_api::webhook::check_round_trip;
use k8s_api::{DynamicObject, ErrorKind};
use std::net::{SocketAddr, TcpListener};
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;
use tokio::sync::oneshot;
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};

const SOON: Duration = Duration::from_secs(60);

async fn cluster() -> Result<LocalCluster, Error> {
    let plugins = ["--enable-admission-plugins=OwnerReferencesPermissionEnforcement"];
    LocalCluster::builder()
        .api_server_args(plugins)
        .start()
        .await
}

async fn eventually<T>(mut attempt: impl AsyncFnMut() -> Option<T>) -> T {
    let attempts = async {
        loop {
            match attempt().await {
                Some(outcome) => return outcome,
                None => sleep(Duration::from_millis(50)).await,
            }
        }
    };
    timeout(SOON, attempts).await.expect("it never happened")
}

fn manifests(namespace: &str) -> Result<Vec<Value>, Error> {
    let manager = operator(&Client::offline(namespace)?, webhooks());
    manifest::read_all(manager.manifests(namespace, "acme/websites:1")?)
}

/// The position of each rule's role, and its own in that.
fn rules(objects: &[Value]) -> Vec<(usize, usize)> {
    let count = |object: &Value| object["rules"].as_array().map_or(0, Vec::len);
    let of = |(at, object)| (0..count(object)).map(move |rule| (at, rule));
    objects.iter().enumerate().flat_map(of).collect()
}

/// Applies `objects`, and gives a client with their ServiceAccount's token once its rights hold.
async fn install(
    cluster: &LocalCluster,
    namespace: &str,
    objects: &[Value],
) -> Result<Client, Error> {
    let admin = cluster.client();
    let restricted =
        json!({"name": namespace, "labels": {"pod-security.kubernetes.io/warn": "restricted"}});
    admin
        .api::<Namespace>()
        .create(&from_value(json!({"metadata": restricted}))?)
        .await?;
    let dynamic = objects
        .iter()
        .map(|object| from_value::<DynamicObject>(object.clone()));
    let manifest: Manifest = dynamic.collect::<Result<_, _>>()?;
    let strict = Client::new(
        cluster
            .config()
            .with_warning_handler(|warning| panic!("{warning}")),
    )?;
    strict
        .apply_manifest(&manifest)
        .force()
        .await
        .into_result()?;

    for role in objects
        .iter()
        .filter(|object| object["rules"][0].is_object())
    {
        let rule = &role["rules"][0];
        let attributes = json!({
            "namespace": role["metadata"]["namespace"], "group": rule["apiGroups"][0], "resource": rule["resources"][0],
            "name": rule["resourceNames"][0], "verb": rule["verbs"][0],
        });
        let user = format!("system:serviceaccount:{namespace}:websites");
        let review = from_value(json!({"spec": {"user": user, "resourceAttributes": attributes}}))?;
        let reviews = admin.api::<SubjectAccessReview>();
        eventually(async || {
            reviews
                .create(&review)
                .await
                .unwrap()
                .status()
                .allowed
                .filter(|it| *it)
        })
        .await;
    }
    let request = TokenRequest::default();
    let granted = admin
        .core_v1()
        .create_namespaced_service_account_token(namespace, "websites", &request)
        .await?;
    let token = granted.status().token.clone().unwrap_or_default();
    Client::new(
        cluster
            .anonymous_config()
            .with_token(token)
            .with_namespace(namespace),
    )
}

struct Replica {
    probes: SocketAddr,
    stop: oneshot::Sender<()>,
    run: JoinSet<Result<(), Error>>,
}

impl Replica {
    fn start(client: &Client) -> Self {
        let probes = TcpListener::bind("127.0.0.1:0")
            .and_then(|free| free.local_addr())
            .unwrap();
        let manager = operator(client, webhooks().on_loopback()).listen(probes);
        let (stop, stopped) = oneshot::channel();
        let run = JoinSet::from_iter([manager.run_until(async { drop(stopped.await) })]);
        Self { probes, stop, run }
    }

    async fn stop(mut self) -> Result<(), Error> {
        drop(self.stop);
        self.run.join_next().await.unwrap().unwrap()
    }
}

async fn probe(address: SocketAddr, path: &str) -> Option<String> {
    let client = Client::new(Config::new(format!("http://{address}")).unwrap()).unwrap();
    let response = client
        .request(Request::get(path).body("").unwrap())
        .await
        .ok()?;
    (response.status().is_success()).then(|| String::from_utf8_lossy(response.body()).into_owned())
}

fn is_ready(site: &Website) -> Option<bool> {
    let conditions = &site.status().conditions;
    let is_current = conditions.condition("Ready")?.observed_generation == site.metadata.generation;
    is_current.then(|| conditions.is_condition_true("Ready"))
}

/// A site from its creation to its deletion, in the operator's namespace.
async fn live(admin: &Client, namespace: &str) -> Result<(), Error> {
    let sites = admin.api::<Website>().namespace(namespace);
    let deployments = admin.api::<Deployment>().namespace(namespace);
    let services = admin.api::<Service>().namespace(namespace);
    let maps = admin.api::<ConfigMap>().namespace(namespace);
    let shop = |image| {
        Website::named("shop").with_spec(WebsiteSpec::default().with_image(image).with_replicas(2))
    };

    // The server takes a moment to learn where the hooks are.
    let is_denied = |error: &Error| error.kind() == ErrorKind::Invalid;
    eventually(async || {
        sites
            .create(&shop("web:latest"))
            .dry_run()
            .await
            .err()
            .filter(is_denied)
    })
    .await;
    eventually(async || sites.create(&shop("web:1")).await.ok()).await;
    let site = sites
        .wait_until("shop", SOON, |site| is_ready(site) == Some(false))
        .await?;
    assert!(site.metadata.has_finalizer("acme.io/directory"));
    let (mut deployment, service) = (deployments.get("shop").await?, services.get("shop").await?);
    assert!(deployment.metadata.is_owned_by(&site) && service.metadata.is_owned_by(&site));
    assert_eq!(
        maps.get("websites").await?.data().get(&address(&site)),
        Some(&format!("shop.{namespace}"))
    );
    let betas = admin.api::<Beta>().namespace(namespace);
    assert_eq!(
        eventually(async || betas.get("shop").await.ok()).await.site,
        site.spec
    );

    // This cluster has no controller to run the pods.
    let status =
        json!({"observedGeneration": 1, "replicas": 2, "updatedReplicas": 2, "readyReplicas": 2});
    deployment.status = Some(from_value(status)?);
    deployments.status().replace(&deployment).await?;
    sites
        .wait_until("shop", SOON, |site| is_ready(site) == Some(true))
        .await?;
    services.delete("shop").await?;
    services
        .wait_until("shop", SOON, move |new| {
            new.metadata.uid != service.metadata.uid
        })
        .await?;
    let events = admin.api::<Event>().namespace(namespace);
    eventually(async || {
        events
            .list()
            .field_selector("reason=Serving")
            .await
            .unwrap()
            .items
            .pop()
    })
    .await;

    sites.delete("shop").await?;
    sites.wait_until_deleted("shop", SOON).await?;
    assert!(maps.get("websites").await?.data().is_empty());
    Ok(())
}

#[tokio::test]
async fn it_needs_every_rule_of_its_manifests_and_no_other() -> Result<(), Error> {
    let cluster = cluster().await?;
    let admin = cluster.client();
    let all = rules(&manifests("any")?).into_iter().map(Some);
    for (number, left_out) in [None].into_iter().chain(all).enumerate() {
        let namespace = format!("operators-{number}");
        let mut objects = manifests(&namespace)?;
        let rule = left_out
            .map(|(role, rule)| objects[role]["rules"].as_array_mut().unwrap().remove(rule));
        let client = install(&cluster, &namespace, &objects).await?;
        // It has to be able to make this again.
        admin
            .api::<k8s_api::core::v1::Secret>()
            .namespace(&namespace)
            .delete("websites-webhook")
            .await?;
        let mut replica = Replica::start(&client);
        let probes = replica.probes;
        let is_held_up = async {
            // One refusal is that of creating the CRD, which is there.
            eventually(async || (refusals(&probe(probes, "/metrics").await?) > 1).then_some(()))
                .await;
            sleep(Duration::from_secs(2)).await;
        };
        let has_worked = tokio::select! {
            outcome = live(&admin, &namespace) => outcome.map(|()| true)?,
            () = is_held_up => false,
            Some(ended) = replica.run.join_next() => ended.unwrap().unwrap_err().kind() != ErrorKind::Forbidden,
        };
        assert_eq!(has_worked, rule.is_none(), "without {rule:?}");
        if has_worked {
            assert!(
                probe(probes, "/readyz").await.is_some()
                    && probe(probes, "/healthz").await.is_some()
            );
            replica.stop().await?;
            let lease = admin
                .api::<Lease>()
                .namespace(&namespace)
                .get("websites")
                .await?;
            assert_eq!(
                lease.spec().holder_identity.as_deref().unwrap_or_default(),
                ""
            );
        }
        // Nothing serves these any more.
        for hooks in objects
            .iter()
            .filter(|object| object["webhooks"].is_array())
        {
            let hooks: DynamicObject = from_value(hooks.clone())?;
            let plural = hooks.kind().to_lowercase() + "s";
            let resource = k8s_api::meta::ApiResource::cluster_scoped(
                hooks.api_version(),
                hooks.kind(),
                &plural,
            );
            admin.dynamic(&resource).delete(hooks.name()).await?;
        }
        admin
            .api::<k8s_api::apiextensions::v1::CustomResourceDefinition>()
            .patch(
                "websites.acme.io",
                Patch::merge(
                    json!({"spec": {"conversion": {"strategy": "None", "webhook": null}}}),
                ),
            )
            .await?;
    }
    Ok(())
}

#[tokio::test]
async fn it_gets_over_every_fault() -> Result<(), Error> {
    let cluster = LocalCluster::builder().controllers().start().await?;
    let scenario = async |client: Client| {
        let sites = client.api::<Website>().default_namespace();
        // Only what is left is compared, so one site stays.
        for name in ["blog", "shop"] {
            let spec = WebsiteSpec::default().with_image("web:1").with_replicas(1);
            sites.create(&Website::named(name).with_spec(spec)).await?;
            sites
                .wait_until(name, SOON, |site| is_ready(site) == Some(true))
                .await?;
        }
        let (services, deployments) = (
            client.api::<Service>().default_namespace(),
            client.api::<Deployment>().default_namespace(),
        );
        services.get("shop").await?;
        sites.delete("shop").wait(SOON).await?;
        services.wait_until_deleted("shop", SOON).await?;
        deployments.wait_until_deleted("shop", SOON).await
    };
    Trial::new(&cluster)
        .operator(|client| operator(&client, webhooks().on_loopback()).run())
        .scenario(scenario)
        .run()
        .await
}

fn refusals(metrics: &str) -> u64 {
    let refused = metrics
        .lines()
        .filter(|line| line.starts_with(r#"rest_client_requests_total{code="403""#));
    refused
        .map(|line| line.rsplit(' ').next().unwrap().parse::<u64>().unwrap())
        .sum()
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs kubectl"]
async fn kubectl_sees_defaults_denials_and_both_versions() -> Result<(), Error> {
    let (cluster, folder) = (cluster().await?, tempfile::tempdir()?);
    let _replica = Replica::start(&install(&cluster, "operators", &manifests("operators")?).await?);
    let assets = std::env::var_os("KUBEBUILDER_ASSETS").map(PathBuf::from);
    let kubectl = |line: &str| {
        let mut command = Command::new(assets.clone().unwrap_or_default().join("kubectl"));
        command
            .current_dir(&folder)
            .args(["--cache-dir=cache", "--kubeconfig"])
            .arg(cluster.kubeconfig());
        let output = command.args(line.split(' ')).output().expect("kubectl");
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
    };
    for (name, image) in [("good", "web:1"), ("bad", "web:latest")] {
        let old = Beta::named(name).with_site(WebsiteSpec::default().with_image(image));
        std::fs::write(folder.path().join(name), manifest::to_yaml(&old)?)?;
    }

    let denial = "The Website \"bad\" is invalid: spec.image: must name a version\n";
    eventually(async || (kubectl("create --dry-run=server -f bad") == denial).then_some(())).await;
    assert_eq!(kubectl("apply -f good"), "website.acme.io/good created\n");
    assert_eq!(
        kubectl("get websites.v1.acme.io good -o jsonpath={.spec.host}/{.spec.replicas}"),
        "good.default/1"
    );
    assert_eq!(
        kubectl("get websites.v1beta1.acme.io good -o jsonpath={.site.host}{.spec}"),
        "good.default"
    );
    Ok(())
}

#[test]
fn its_conversion_loses_nothing() -> Result<(), Error> {
    let spec = json!({"image": "web:1", "replicas": 2, "host": "a"});
    let status = json!({"conditions": [Condition::new("Ready", true, "Serving")]});
    let site: Website =
        from_value(json!({"metadata": {"name": "a"}, "spec": spec, "status": status}))?;
    check_round_trip(&site, to_beta, from_beta)?;
    check_round_trip(&to_beta(site.clone()).unwrap(), from_beta, to_beta)?;

    let forgetful = |old| from_beta(old).map(|site| site.with_status(WebsiteStatus::default()));
    let error = check_round_trip(&site, to_beta, forgetful).unwrap_err();
    assert!(
        error.to_string().ends_with("changes /status/conditions"),
        "{error}"
    );
    Ok(())
}
