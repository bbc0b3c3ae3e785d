//! Waits until the server serves a CRD.

use crate::client::{CallExt, Discovery, Retry};
use crate::error::{Error, ErrorKind};
use crate::meta::v1::ObjectMeta;
use crate::{Client, Resource};
use k8s_runtime::client::Deadline;
use k8s_runtime::resource;
use std::time::Duration;

pub const DEFAULT_WAIT: Duration = Duration::from_secs(60);
/// One CRD whose conversion webhook hangs must not use up the others' time.
const PROBE_LIMIT: Duration = Duration::from_secs(2);

/// As much of a CRD as a wait needs, so that manifests do without the feature `apiextensions`.
#[resource(
    api = "apiextensions.k8s.io/v1",
    kind = "CustomResourceDefinition",
    plural = "customresourcedefinitions"
)]
pub struct Definition {
    pub metadata: ObjectMeta,
    pub spec: Option<Spec>,
    pub status: Option<Progress>,
}

#[resource]
pub struct Spec {
    pub group: String,
    pub names: Names,
    pub versions: Vec<Version>,
}

#[resource]
pub struct Names {
    pub plural: Option<String>,
    pub singular: Option<String>,
    pub kind: Option<String>,
    pub list_kind: Option<String>,
    pub short_names: Option<Vec<String>>,
}

#[resource]
pub struct Version {
    pub name: String,
    pub served: bool,
}

#[resource]
pub struct Progress {
    pub conditions: Option<Vec<Condition>>,
    pub accepted_names: Option<Names>,
}

#[resource]
pub struct Condition {
    pub type_: String,
    pub status: String,
    pub message: Option<String>,
}

impl Names {
    fn all(&self) -> impl Iterator<Item = &String> {
        let single = [&self.plural, &self.singular, &self.kind, &self.list_kind];
        single.into_iter().flatten().chain(self.short_names())
    }
}

impl Definition {
    /// The `apiVersion` of each version that is served.
    pub fn api_versions(&self) -> impl Iterator<Item = String> {
        let Spec {
            group, versions, ..
        } = self.spec();
        let served = versions.iter().filter(|version| version.served);
        served.map(move |version| format!("{group}/{}", version.name))
    }

    #[inline]
    fn condition(&self, type_: &str, status: &str) -> Option<&Condition> {
        let mut conditions = self.status().conditions().iter();
        conditions.find(|condition| condition.type_ == type_ && condition.status == status)
    }

    /// Conditions outlive the spec that they are about, so a refusal counts only if it quotes a
    /// name that is still asked for.
    #[inline]
    fn names_conflict(&self) -> Option<&str> {
        let refusal = self.condition("NamesAccepted", "False")?;
        let message = refusal.message.as_deref()?;
        let mut wanted = self.spec().names.all();
        wanted
            .any(|name| message.contains(&format!("{name:?}")))
            .then_some(message)
    }
}

/// Waits until the CRDs are established under the names that they ask for, and can be used.
/// It gives those that failed.
#[inline]
pub(super) async fn wait(
    client: &Client,
    names: Vec<&str>,
    limit: Duration,
) -> Vec<(String, Error)> {
    let deadline = Deadline::after(limit);
    let unasked = |name| (name, "the server to answer".to_owned());
    let mut waiting = Vec::from_iter(names.into_iter().map(unasked));
    let mut failures = Vec::new();
    // A server gives no sign of having taken up a changed schema. It does so within moments.
    while !waiting.is_empty() && deadline.pause().await {
        let mut discovery = None;
        for (name, awaited) in std::mem::take(&mut waiting) {
            match deadline.run(missing(client, name, &mut discovery)).await {
                Some(Ok(None)) => {}
                Some(Ok(Some(what))) => waiting.push((name, what)),
                Some(Err(error)) => failures.push((name.to_owned(), error)),
                None => waiting.push((name, awaited)),
            }
        }
    }
    for (name, awaited) in waiting {
        let message =
            format!("the CRD {name:?} is stored, but after {limit:?} it still waits for {awaited}");
        failures.push((name.to_owned(), Error::new(ErrorKind::Timeout, message)));
    }
    failures
}

/// What is still to come, if anything. The CRDs of one round share `discovery`.
#[inline]
async fn missing(
    client: &Client,
    name: &str,
    discovery: &mut Option<Discovery>,
) -> Result<Option<String>, Error> {
    let crd = client.api::<Definition>().get(name).await?;
    let conflict = |why: String| Error::new(ErrorKind::Conflict, format!("the CRD {name:?} {why}"));
    if crd.metadata().deletion_timestamp.is_some() {
        return Err(conflict("is being deleted".to_owned()));
    }
    if let Some(message) = crd.names_conflict() {
        return Err(conflict(format!(
            "is stored, but another CRD of its group has one of its names: {message}"
        )));
    }
    let names = &crd.spec().names;
    if !names.all().eq(crd.status().accepted_names().all()) {
        return Ok(Some("its names to be accepted".to_owned()));
    }
    if crd.condition("Established", "True").is_none() {
        // A server does not look again at names that equal the accepted ones, so this refusal would stay.
        if crd.condition("NamesAccepted", "False").is_some() {
            return Err(conflict(
                "was refused over a name, which the server forgets only if the CRD is deleted or gets another name"
                    .to_owned(),
            ));
        }
        return Ok(Some("the condition Established".to_owned()));
    }
    let discovery = match discovery {
        Some(discovery) => discovery,
        None => discovery.insert(client.discover().await?),
    };
    for api_version in crd.api_versions() {
        let listed =
            discovery.resolve_kind(&api_version, names.kind.as_deref().unwrap_or_default());
        let Some(resource) = listed
            .ok()
            .filter(|resource| resource.short_names() == names.short_names())
        else {
            return Ok(Some(format!("{api_version} to be in discovery")));
        };
        // Any other refusal, as of a user who may not list, shows that the resource is there.
        let probe = client.dynamic(resource).list().limit(1).metadata_only();
        let probe = probe.timeout(PROBE_LIMIT);
        let answer = probe.retry(Retry::never()).on_warning(|_| {}).await;
        if answer.is_err_and(|error| error.kind() == ErrorKind::NotServed) {
            return Ok(Some(format!("{api_version} to be served")));
        }
    }
    Ok(None)
}
