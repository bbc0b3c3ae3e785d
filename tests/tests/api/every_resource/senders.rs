//! The typed calls, behind one signature so that the rest is not compiled for each kind.

use super::discovery::Verb;
use super::samples::{NAMESPACE, SELECTOR};
use k8s_api::Error;
use k8s_api::client::{CallFuture, Deleted};
use k8s_api::json::{self, Value, json};
use k8s_api::meta::{ClusterScoped, HasScale, HasStatus, Namespaced, Scope};
use k8s_api::prelude::*;
use k8s_api::watch::Event;
use k8s_tests::older::Older;
use std::collections::HashMap;
use std::marker::PhantomData;

pub struct Request {
    pub client: Client,
    pub verb: Verb,
    pub name: String,
    pub body: Value,
}

/// Decodes the body into the Rust type, makes the call, and encodes the typed answer.
pub type Sender = fn(Request) -> CallFuture<Result<Value, Error>>;

#[derive(Clone, Copy)]
pub struct Typed {
    pub kind: &'static str,
    pub is_namespaced: bool,
    pub send: Sender,
    /// Gets and lists through bindings that lack the last field, and through those that have only metadata.
    pub older: Option<[Sender; 2]>,
}

/// By API version and the name in discovery.
pub type Senders = HashMap<(String, String), Typed>;

fn typed<T: Kind>(value: &Value) -> T {
    let object: T = json::from_value(value.clone()).unwrap();
    assert_all_known(T::KIND, &object.unknown_fields());
    object
}

fn untyped<T: Object>(answer: &T) -> Value {
    assert_all_known(std::any::type_name::<T>(), &answer.unknown_fields());
    json::to_value(answer).unwrap()
}

fn assert_all_known(kind: &str, unknown: &[String]) {
    assert!(unknown.is_empty(), "{kind} lacks {unknown:?}");
}

fn either<T: Object>(answer: &Deleted<T>) -> Value {
    match answer {
        Deleted::Object(object) => untyped(object),
        Deleted::Status(status) => untyped(status),
    }
}

trait Narrow: Scope + Sized {
    fn api<K: Resource<Scope = Self>>(client: &Client) -> Api<K>;
}

impl Narrow for Namespaced {
    fn api<K: Resource<Scope = Self>>(client: &Client) -> Api<K> {
        client.api::<K>().namespace(NAMESPACE)
    }
}

impl Narrow for ClusterScoped {
    fn api<K: Resource<Scope = Self>>(client: &Client) -> Api<K> {
        client.api::<K>()
    }
}

fn whole<K: Resource<Scope: Narrow>>(
    Request {
        client,
        verb,
        name,
        body,
    }: Request,
) -> CallFuture<Result<Value, Error>> {
    let api = K::Scope::api::<K>(&client);
    Box::pin(async move {
        Ok(match verb {
            Verb::Create => untyped(&api.create(&typed(&body)).await?),
            Verb::Get => untyped(&api.get(&name).await?),
            Verb::List => untyped(&api.list().await?),
            Verb::Watch => match api
                .watch()
                .label_selector(SELECTOR)
                .timeout_seconds(60)
                .await?
                .try_next()
                .await?
            {
                Some(Event::Added(object)) => untyped(&object),
                _ => json!("the watch did not begin with an added object"),
            },
            Verb::Update => untyped(&api.replace(&typed(&body)).await?),
            Verb::Patch => untyped(&api.patch(&name, Patch::merge(body)).await?),
            Verb::Delete => either(&api.delete(&name).await?),
            Verb::DeleteCollection => {
                either(&api.delete_collection().label_selector(SELECTOR).await?)
            }
        })
    })
}

fn read<K: Resource<Scope: Narrow>>(request: Request) -> CallFuture<Result<Value, Error>> {
    let api = K::Scope::api::<K>(&request.client);
    Box::pin(async move {
        Ok(match request.verb {
            Verb::Get => json::to_value(&api.get(&request.name).await?)?,
            _ => json::to_value(&api.list().await?)?,
        })
    })
}

/// The body of a subresource's sender, from its three calls.
macro_rules! read_or_write {
    ($request:ident, $get:expr, $replace:expr, $patch:expr) => {
        Box::pin(async move {
            Ok(untyped(&match $request.verb {
                Verb::Get => $get.await?,
                Verb::Update => $replace.await?,
                Verb::Patch => $patch.await?,
                verb => panic!("a subresource has the new verb {verb:?}"),
            }))
        })
    };
}

macro_rules! through_api {
    ($subresource:ident, $bound:ident) => {
        fn $subresource<K: $bound + Resource<Scope: Narrow>>(
            request: Request,
        ) -> CallFuture<Result<Value, Error>> {
            let api = K::Scope::api::<K>(&request.client).$subresource();
            read_or_write!(
                request,
                api.get(&request.name),
                api.replace(&typed(&request.body)),
                api.patch(&request.name, Patch::merge(&request.body))
            )
        }
    };
}
through_api!(status, HasStatus);
through_api!(scale, HasScale);

macro_rules! through_handle {
    ($subresource:ident, $handle:ident, [$($namespace:ident)?], $get:ident, $replace:ident, $patch:ident) => {
        fn $subresource(request: Request) -> CallFuture<Result<Value, Error>> {
            let handle = request.client.$handle();
            read_or_write!(
                request,
                handle.$get($($namespace,)? &request.name),
                handle.$replace($($namespace,)? &request.name, &typed(&request.body)),
                handle.$patch($($namespace,)? &request.name, Patch::merge(&request.body))
            )
        }
    };
}
through_handle!(
    resize,
    core_v1,
    [NAMESPACE],
    read_namespaced_pod_resize,
    replace_namespaced_pod_resize,
    patch_namespaced_pod_resize
);
through_handle!(
    ephemeral_containers,
    core_v1,
    [NAMESPACE],
    read_namespaced_pod_ephemeralcontainers,
    replace_namespaced_pod_ephemeralcontainers,
    patch_namespaced_pod_ephemeralcontainers
);
through_handle!(
    approval,
    certificates_v1,
    [],
    read_certificate_signing_request_approval,
    replace_certificate_signing_request_approval,
    patch_certificate_signing_request_approval
);

/// An inherent constant wins where its bound holds, and elsewhere the name falls to [`Lacking`].
struct Subresources<K>(PhantomData<K>);

impl<K: HasStatus + Resource<Scope: Narrow>> Subresources<K> {
    const STATUS: Option<Sender> = Some(status::<K>);
}

impl<K: HasScale + Resource<Scope: Narrow>> Subresources<K> {
    const SCALE: Option<Sender> = Some(scale::<K>);
}

trait Lacking {
    const STATUS: Option<Sender> = None;
    const SCALE: Option<Sender> = None;
}

impl<K> Lacking for Subresources<K> {}

// A server that is older than the model still serves what upstream has since removed.
#[allow(deprecated)]
pub fn all() -> Senders {
    let mut senders = Senders::new();
    let mut add = |api_version: &str, name: &[&str], kind, is_namespaced, send: Option<Sender>| {
        senders.extend(send.map(|send| {
            (
                (api_version.to_owned(), name.join("/")),
                Typed {
                    kind,
                    is_namespaced,
                    send,
                    older: None,
                },
            )
        }));
    };
    macro_rules! add_resource {
        ($kind:ty) => {
            let is_namespaced = <$kind as Resource>::Scope::IS_NAMESPACED;
            let (api_version, plural, kind) =
                (<$kind>::API_VERSION, <$kind>::PLURAL, <$kind>::KIND);
            add(
                api_version,
                &[plural],
                kind,
                is_namespaced,
                Some(whole::<$kind>),
            );
            add(
                api_version,
                &[plural, "status"],
                kind,
                is_namespaced,
                Subresources::<$kind>::STATUS,
            );
            add(
                api_version,
                &[plural, "scale"],
                "Scale",
                is_namespaced,
                Subresources::<$kind>::SCALE,
            );
        };
    }
    k8s_tests::for_each_resource!(add_resource);
    add("v1", &["pods/resize"], "Pod", true, Some(resize));
    add(
        "v1",
        &["pods/ephemeralcontainers"],
        "Pod",
        true,
        Some(ephemeral_containers),
    );
    add(
        "certificates.k8s.io/v1",
        &["certificatesigningrequests/approval"],
        "CertificateSigningRequest",
        false,
        Some(approval),
    );
    macro_rules! add_older {
        ($kind:ty) => {
            let key = (<$kind>::API_VERSION.to_owned(), <$kind>::PLURAL.to_owned());
            senders.get_mut(&key).unwrap().older =
                Some([read::<Older<$kind>>, read::<Older<$kind, { usize::MAX }>>]);
        };
    }
    k8s_tests::for_each_resource!(add_older);
    senders
}
