//! The webhooks as a part of a manager: what they add to its manifests, and their start.

use super::certificate::Current;
use super::configuration::registrations;
use super::renewal::Keeper;
use super::routes::{CONVERT, Meters, Routes};
use super::{Certificates, Place, Webhooks, files};
use crate::client::CallFuture;
use crate::controller::manager::install::Install;
use crate::controller::manager::{
    Server, Serving, http, is_in_a_pod, is_on_loopback, misconfigured,
};
use crate::deps::http::{Request, Uri};
use crate::json::{self, Value, json};
use crate::{Client, Error};
use std::convert::Infallible;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, UdpSocket};
use std::sync::Arc;
use tokio::sync::watch;

const IN_A_POD: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::UNSPECIFIED), 9443);
const ELSEWHERE: &str = "`on_loopback()` is for an API server on this machine; any other would call itself, and refuse every object";
/// To follow an object by its name, and to change it.
const KEEPING: [&str; 4] = ["get", "list", "watch", "update"];

pub(super) struct WebhookServer {
    pub webhooks: Webhooks,
    pub meters: Meters,
}

fn secret_name(install: &Install) -> String {
    format!("{}-webhook", install.name)
}

/// A server in a container or behind a tunnel is reached on loopback too, but the address that it gives is none of ours.
async fn check_same_network(client: &Client) -> Result<(), Error> {
    let mut request = Request::new("");
    *request.uri_mut() = Uri::from_static("/api");
    let versions: Value = json::from_slice(client.request(request).await?.body())?;
    let advertised = versions["serverAddressByClientCIDRs"][0]["serverAddress"].as_str();
    match advertised.and_then(|address| address.parse::<SocketAddr>().ok()) {
        Some(address) if UdpSocket::bind((address.ip(), 0)).is_err() => {
            Err(misconfigured(ELSEWHERE))
        }
        _ => Ok(()),
    }
}

impl WebhookServer {
    fn address_behind_the_service(&self) -> Result<SocketAddr, Error> {
        match &self.webhooks.place {
            Place::BehindService(address) => http::parse_address(address),
            Place::Pod | Place::Loopback => Ok(IN_A_POD),
        }
    }

    fn address(&self, client: &Client) -> Result<SocketAddr, Error> {
        Err(misconfigured(
            match (&self.webhooks.place, &self.webhooks.certificates) {
                (Place::Pod, _) if !is_in_a_pod() => {
                    "outside a pod no API server can reach the webhooks; for one on this machine, add `on_loopback()`"
                }
                (Place::Loopback, _) if !is_on_loopback(client) => ELSEWHERE,
                (Place::Loopback, Certificates::Files(_)) => {
                    "`on_loopback()` needs the manager's own CA; remove `certificate_files`"
                }
                (Place::Loopback, _) => return Ok((Ipv4Addr::LOCALHOST, 0).into()),
                _ => return self.address_behind_the_service(),
            },
        ))
    }
}

impl Server for WebhookServer {
    fn describe(&self, install: &mut Install) -> Result<(), Error> {
        let Webhooks {
            hooks,
            converters,
            certificates,
            mistake,
            ..
        } = &self.webhooks;
        mistake.clone().map_or(Ok(()), Err)?;
        let (registrations, secret) = (
            registrations(hooks, converters, install)?,
            secret_name(install),
        );
        install.webhook_address = Some(self.address_behind_the_service()?);
        match certificates {
            Certificates::Files(folder) => {
                install.mount = Some((secret, folder.display().to_string()))
            }
            Certificates::Own { .. } => {
                // It comes empty, so that deleting the manifests deletes it too.
                install
                    .before_the_pods
                    .push(install.object("v1", "Secret", &secret));
                install.rules.add(
                    Some(std::slice::from_ref(&install.namespace)),
                    ("", "secrets"),
                    Some(&secret),
                    &[&KEEPING[..], &["create", "patch"]].concat(),
                );
                for it in registrations.iter().filter(|it| !it.is_empty()) {
                    install.rules.add(
                        None,
                        (it.resource.group(), it.resource.plural()),
                        Some(it.name()),
                        &KEEPING,
                    );
                }
            }
        }
        let mut service = install.object("v1", "Service", &install.name);
        service["spec"] = json!({"selector": install.labels(), "ports": [{"name": "webhook", "port": 443, "targetPort": "webhook"}]});
        let mut budget = install.object("policy/v1", "PodDisruptionBudget", &install.name);
        budget["spec"] = json!({"selector": {"matchLabels": install.labels()}, "maxUnavailable": 1, "unhealthyPodEvictionPolicy": "AlwaysAllow"});
        install.before_the_pods.extend([service, budget]);
        install.after_the_pods.extend(
            registrations
                .into_iter()
                .filter(|it| !it.is_crd())
                .map(|it| it.object),
        );
        Ok(())
    }

    fn check_start(&self, client: &Client) -> Result<(), Error> {
        self.address(client).map(drop)
    }

    fn start(
        self: Box<Self>,
        client: Client,
        mut install: Install,
        stop: watch::Receiver<()>,
    ) -> CallFuture<Result<Serving, Error>> {
        Box::pin(async move {
            let listener = http::bind(self.address(&client)?).await?;
            let Self { webhooks, meters } = *self;
            let current = Arc::new(Current::default());
            let upkeep: CallFuture<Infallible> = match webhooks.certificates {
                Certificates::Files(folder) => {
                    files::read(&folder, &current)?;
                    Box::pin(files::follow(folder, current.clone()))
                }
                Certificates::Own { lifetime } => {
                    let mut registrations =
                        registrations(&webhooks.hooks, &webhooks.converters, &mut install)?;
                    registrations.retain(|it| !it.is_empty());
                    if let Place::Loopback = webhooks.place {
                        check_same_network(&client).await?;
                        let url = format!("https://{}", listener.local_addr()?);
                        registrations
                            .iter_mut()
                            .for_each(|it| it.move_to_loopback(&url));
                    }
                    let (secret, host) = (secret_name(&install), install.qualified_name() + ".svc");
                    let (namespace, current) = (install.namespace, current.clone());
                    let mut keeper = Keeper {
                        client,
                        namespace,
                        secret,
                        host,
                        lifetime,
                        registrations,
                        current,
                        published: None,
                    };
                    let pause = keeper
                        .sync()
                        .await
                        .map_err(|error| error.__within("the webhooks' certificate"))?;
                    Box::pin(keeper.follow(pause))
                }
            };
            let paths = webhooks.hooks.iter().map(|hook| &*hook.path);
            let paths = paths.chain(webhooks.converters.first().map(|_| CONVERT));
            let meters = paths.map(|path| meters.of(path)).collect();
            let routes = Routes {
                hooks: webhooks.hooks,
                converters: webhooks.converters,
                meters,
                tls: current.acceptor()?,
            };
            Ok(Box::pin(async move {
                tokio::select! {
                    () = http::serve(listener, Arc::new(routes), stop) => Ok(()),
                    never = upkeep => match never {},
                }
            }) as Serving)
        })
    }
}
