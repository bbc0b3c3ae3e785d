//! No credential or Secret value reaches `Debug`, an error or a log.

use base64::prelude::{BASE64_STANDARD, Engine};
use k8s_api::DynamicObject;
use k8s_api::authentication::v1::{TokenRequest, TokenReview};
use k8s_api::client::{Config, Credentials, CredentialsProvider, ExecPlugin, Impersonation};
use k8s_api::core::v1::{Secret, ServiceAccount};
use k8s_api::deps::http::Request;
use k8s_api::error::ErrorKind;
use k8s_api::json::{Value, from_value, json};
use k8s_api::prelude::*;
use k8s_tests::cluster;
use k8s_tests::format::Format;
use k8s_tests::logs::Logs;
use k8s_tests::mock::{Mock, Reply};
use std::fmt::{Debug, Display, Write};

const VALUE: &str = "correct-horse-battery";

const PIN: u64 = 73_914_086_255;

/// All that a program could print.
struct Transcript {
    text: String,
    logs: Logs,
}

impl Transcript {
    fn begin() -> Self {
        Self {
            text: String::new(),
            logs: Logs::capture(),
        }
    }

    fn show(&mut self, thing: &dyn Debug) {
        writeln!(self.text, "{thing:?} {thing:#?}").unwrap();
    }

    async fn run<T: Debug, E: Debug + Display + AsRef<k8s_api::Error>>(
        &mut self,
        call: impl IntoFuture<Output = Result<T, E>> + Debug,
    ) -> Result<T, E> {
        self.show(&call);
        let outcome = call.await;
        self.show(&outcome);
        if let Err(error) = &outcome {
            writeln!(self.text, "{error} {:?}", error.as_ref().status()).unwrap();
        }
        outcome
    }

    #[track_caller]
    fn assert_hides(&self, secret: &str) {
        let logs = self.logs.everything();
        assert!(
            logs.contains("span k8s_api request"),
            "nothing was captured"
        );
        let bytes = format!("{:?}", secret.as_bytes());
        for form in [
            secret,
            &BASE64_STANDARD.encode(secret),
            bytes.trim_matches(['[', ']']),
        ] {
            let leak = self
                .text
                .lines()
                .chain(logs.lines())
                .find(|line| line.contains(form));
            assert_eq!(leak, None);
        }
    }
}

#[tokio::test]
async fn a_secrets_values_stay_hidden_through_every_verb_and_refusal() {
    for format in Format::BOTH {
        let (admin, namespace) = cluster::client_and_namespace().await;
        let secrets = format
            .client(admin.config().clone())
            .api::<Secret>()
            .namespace(&namespace);
        let mut transcript = Transcript::begin();
        let secret = Secret::named("a").with_string_data([("password", VALUE)]);
        transcript.show(&secret);
        let stored = transcript.run(secrets.create(&secret)).await.unwrap();
        assert_eq!(stored.data()["password"].to_str(), Ok(VALUE));
        transcript.run(secrets.apply(&secret)).await.unwrap();
        transcript.run(secrets.list()).await.unwrap();
        let mut events = transcript.run(secrets.watch()).await.unwrap();
        transcript.show(&events.try_next().await.unwrap().unwrap());

        transcript.run(secrets.create(&secret)).await.unwrap_err();
        let bad_key = Secret::named("b").with_string_data([("not a key", VALUE)]);
        transcript.run(secrets.create(&bad_key)).await.unwrap_err();
        for patch in [
            Patch::merge(json!({"data": {"password": VALUE}})),
            Patch::merge(json!({"data": {"other": 5}})),
            Patch::strategic(json!({"stringData": [VALUE]})),
            Patch::json(json!([{"op": "test", "path": "/type", "value": VALUE}])),
            Patch::apply(json!({"apiVersion": "v1", "kind": "Secret", "stringData": [VALUE]})),
            Patch::apply(
                json!({"apiVersion": "v1", "kind": "Secret", "stringData": {"a": [VALUE]}}),
            ),
            Patch::apply(json!({"apiVersion": "v1", "kind": "Secret", "stringData": VALUE})),
            Patch::apply(
                json!({"apiVersion": "v1", "kind": "Secret", "stringData": format!("a\n{VALUE}")}),
            ),
            Patch::apply(
                json!({"apiVersion": "v1", "kind": "Secret", "stringData": {"a": PIN, "b": PIN}}),
            ),
        ] {
            transcript.show(&patch);
            transcript.run(secrets.patch("a", patch)).await.unwrap_err();
        }
        transcript.run(secrets.delete_collection()).await.unwrap();
        assert!(
            transcript.text.contains(".stringData.a: expected string")
                && transcript.text.contains(".stringData.b: expected string")
        );
        transcript.assert_hides(&PIN.to_string());
        transcript.assert_hides(VALUE);
    }
}

#[tokio::test]
async fn a_secret_that_does_not_decode_is_named_with_its_field() {
    let body = json!({"metadata": {"namespace": "a", "name": "db"}, "data": {"password": VALUE}});
    let mock = Mock::replying([Reply::json(200, &body)]).await;
    let mut transcript = Transcript::begin();
    let get = mock.client().api::<Secret>().namespace("a").get("db");
    let error = transcript.run(get).await.unwrap_err();
    assert_eq!(
        (error.kind(), error.field_path()),
        (ErrorKind::Decode, Some("data.password"))
    );
    assert!(
        error
            .to_string()
            .contains(r#"cannot decode Secret "a/db": data.password: "#),
        "{error}"
    );
    transcript.assert_hides(VALUE);
}

struct Fixed(String);

impl CredentialsProvider for Fixed {
    async fn credentials(&self) -> Result<Credentials, Box<dyn std::error::Error + Send + Sync>> {
        Ok(Credentials::token(&self.0))
    }
}

fn printing(status: Value) -> ExecPlugin {
    let reply = json!({"apiVersion": "client.authentication.k8s.io/v1", "kind": "ExecCredential", "status": status});
    ExecPlugin::v1("printf")
        .with_args(["%s", &reply.to_string()])
        .with_env("PASSWORD", VALUE)
}

/// Builds a client and makes calls that succeed and fail with it.
async fn exercise(transcript: &mut Transcript, config: Config) {
    transcript.show(&config);
    let client = Client::new(config);
    transcript.show(&client);
    let Ok(client) = client else { return };
    let secrets = client.api::<Secret>().namespace("default");
    transcript.show(&(&secrets, client.core_v1(), secrets.get("a").to_request()));
    transcript.run(secrets.get("missing")).await.unwrap_err();
    let _ = transcript.run(client.server().get_code_version()).await;
}

#[tokio::test]
async fn credentials_stay_hidden_whether_they_work_or_not() {
    let (admin, namespace) = cluster::client_and_namespace().await;
    let anonymous = cluster::shared().await.anonymous_config();
    let mut transcript = Transcript::begin();
    let core = admin.core_v1();
    core.create_namespaced_service_account(&namespace, &ServiceAccount::named("a"))
        .await
        .unwrap();
    let issue =
        core.create_namespaced_service_account_token(&namespace, "a", &TokenRequest::default());
    let token = transcript
        .run(issue)
        .await
        .unwrap()
        .status()
        .token
        .clone()
        .unwrap();
    let review: TokenReview = from_value(json!({"spec": {"token": token}})).unwrap();
    transcript
        .run(admin.api::<TokenReview>().create(&review))
        .await
        .unwrap();

    let proxy = Mock::start(|_| Reply::status(407)).await;
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, &token).unwrap();
    for config in [
        admin.config().clone(),
        anonymous.clone().with_token(&token),
        anonymous.clone().with_token_file(file.path()),
        anonymous.clone().with_token(VALUE),
        anonymous.clone().with_token(format!("{VALUE}\n")),
        anonymous.clone().with_client_certificate_pem(VALUE, VALUE),
        anonymous.clone().with_basic_auth("admin", VALUE),
        anonymous
            .clone()
            .with_credentials_provider(Fixed(token.clone())),
        anonymous
            .clone()
            .with_exec_plugin(printing(json!({"token": token}))),
        anonymous
            .clone()
            .with_exec_plugin(printing(json!({"token": [VALUE]}))),
        anonymous.clone().with_exec_plugin(printing(
            json!({"token": VALUE, "expirationTimestamp": VALUE}),
        )),
        anonymous.clone().with_exec_plugin(printing(
            json!({"clientCertificateData": VALUE, "clientKeyData": VALUE}),
        )),
        anonymous.clone().with_proxy(
            proxy
                .config()
                .server()
                .replace("://", &format!("://admin:{VALUE}@")),
        ),
    ] {
        exercise(&mut transcript, config).await;
    }
    let header = format!("Bearer {VALUE}");
    let own_header = core
        .read_namespace("default")
        .header("authorization", &header);
    transcript.show(&own_header.to_request());
    let _ = transcript.run(own_header).await;
    let raw = Request::get(format!("/version?token={VALUE}"))
        .header("x-token", VALUE)
        .body(VALUE);
    let _ = transcript.run(admin.request(raw.unwrap())).await;

    let key = std::fs::read_to_string(cluster::shared().await.kubeconfig()).unwrap();
    let key = key.split_once("client-key-data: ").unwrap().1.trim();
    let pem = String::from_utf8(BASE64_STANDARD.decode(key).unwrap()).unwrap();
    assert!(transcript.logs.everything().contains("TRACE h2"));
    for secret in [
        VALUE,
        &format!("admin:{VALUE}"),
        &token,
        key,
        pem.lines().nth(2).unwrap(),
    ] {
        transcript.assert_hides(secret);
    }
}

#[test]
fn an_object_without_its_type_hides_what_the_type_would() {
    for mut object in [
        json!({"kind": "TokenRequest", "status": {"token": VALUE}}),
        json!({"kind": "TokenReview", "spec": {"token": VALUE}}),
        json!({"kind": "AdmissionReview", "response": {"patch": VALUE}}),
        json!({"kind": "Pod", "spec": {"gmsaCredentialSpec": VALUE}}),
    ] {
        object["apiVersion"] = json!("v1");
        let outer = json!({"apiVersion": "v1", "kind": "Box", "inside": object});
        for object in [object, outer] {
            let shown = format!("{:?}", from_value::<DynamicObject>(object).unwrap());
            assert!(
                shown.contains("<hidden>") && !shown.contains(VALUE),
                "{shown}"
            );
        }
    }
}

#[test]
fn a_serde_field_is_shown_by_its_own_debug() {
    #[derive(Clone, PartialEq, serde::Serialize, serde::Deserialize)]
    struct Password(String);

    impl Debug for Password {
        fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
            formatter.write_str("***")
        }
    }

    #[resource]
    struct Login {
        #[k8s(serde)]
        password: Option<Password>,
    }

    let login = Login::default().with_password(Password(VALUE.to_owned()));
    assert_eq!(format!("{login:?}"), "Login { password: *** }");
}

#[tokio::test]
async fn a_token_counts_only_without_the_client_certificate() {
    let config = cluster::shared().await.config();
    let read = |config: Config| {
        let client = Client::new(config.with_token(VALUE)).unwrap();
        client.core_v1().read_namespace("default")
    };
    read(config.clone()).await.unwrap();
    let refused = read(config.without_credentials()).await.unwrap_err();
    assert_eq!(refused.kind(), ErrorKind::Unauthorized);
}

#[tokio::test]
async fn impersonation_stays_until_it_is_removed() {
    let config = cluster::shared().await.config();
    let nobody = config.with_impersonation(Impersonation::user("nobody"));
    let read = |config| {
        Client::new(config)
            .unwrap()
            .core_v1()
            .read_namespace("default")
    };
    let refused = read(nobody.clone()).await.unwrap_err();
    assert_eq!(refused.kind(), ErrorKind::Forbidden);
    read(nobody.without_impersonation()).await.unwrap();
}
