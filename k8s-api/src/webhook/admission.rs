//! Answers an AdmissionReview.

use super::review::Warnings;
use super::{Denied, Operation, Review};
use crate::admission::v1::{AdmissionRequest, AdmissionReview};
use crate::client::CallFuture;
use crate::json::{self, Value, json};
use crate::meta::ApiResource;
use crate::meta::v1::LabelSelector;
use crate::{ByteString, Error, ErrorKind, Resource};
use k8s_runtime::__private::json_patch;
use k8s_runtime::connect::lock;
use k8s_runtime::error::panic::confined_future;
use std::mem::take;
use std::sync::Arc;

/// Gives the JSON patch, if there is one.
type Handler = Box<
    dyn Fn(Box<AdmissionRequest>, Warnings) -> CallFuture<Result<Option<String>, Denied>>
        + Send
        + Sync,
>;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Verb {
    Mutate,
    Validate,
}

pub(super) struct Hook {
    pub verb: Verb,
    /// Such as `/validate-acme-io-v1-database`, with a number if another hook has that.
    pub path: String,
    pub resource: ApiResource,
    pub operations: Vec<Operation>,
    pub namespace_selector: LabelSelector,
    pub object_selector: LabelSelector,
    pub fails_open: bool,
    pub timeout_seconds: u64,
    handler: Handler,
}

pub(super) fn validator<K: Resource, F>(
    check: impl Fn(Review<K>) -> F + Send + Sync + 'static,
) -> Handler
where
    F: Future<Output = Result<(), Denied>> + Send + 'static,
{
    let check = Arc::new(check);
    Box::new(move |mut request, warnings| {
        let check = check.clone();
        Box::pin(async move {
            let Some(review) = Review::of(&mut request, warnings)? else {
                return Ok(None);
            };
            check(review).await.map(|()| None)
        })
    })
}

pub(super) fn mutator<K: Resource, F>(
    change: impl Fn(Review<K>) -> F + Send + Sync + 'static,
) -> Handler
where
    F: Future<Output = Result<K, Denied>> + Send + 'static,
{
    let change = Arc::new(change);
    Box::new(move |mut request, warnings| {
        let change = change.clone();
        Box::pin(async move {
            let Some(review) = Review::<K>::of(&mut request, warnings)? else {
                return Ok(None);
            };
            let before = json::to_string(review.object())?;
            let after = json::to_string(&change(review).await?)?;
            // A delete has nothing to patch.
            let original = request.object.filter(|object| !object.is_null());
            let steps =
                original.map(|original| json_patch::operations(original.as_str(), &before, &after));
            Ok(steps
                .filter(|steps| !steps.is_empty())
                .map(|steps| json_patch::text(&steps)))
        })
    })
}

impl Hook {
    pub fn new<K: Resource>(verb: Verb, handler: Handler, others: &[Self]) -> Self {
        let resource = ApiResource::of::<K>();
        let word = if verb == Verb::Mutate {
            "mutate"
        } else {
            "validate"
        };
        let stem = format!(
            "/{word}-{}-{}-{}",
            resource.group().replace('.', "-"),
            resource.version(),
            resource.kind().to_lowercase()
        );
        let numbered = (2..).map(|number| format!("{stem}-{number}"));
        let is_free = |path: &String| others.iter().all(|other| other.path != *path);
        Self {
            verb,
            path: std::iter::once(stem.clone())
                .chain(numbered)
                .find(is_free)
                .unwrap_or_default(),
            resource,
            operations: vec![Operation::Create, Operation::Update],
            namespace_selector: LabelSelector::default(),
            object_selector: LabelSelector::default(),
            fails_open: false,
            timeout_seconds: 10,
            handler,
        }
    }

    /// None if `body` is no review.
    pub async fn answer(&self, body: &[u8]) -> Option<Value> {
        let mut request = json::from_slice::<AdmissionReview>(body).ok()?.request?;
        let (uid, name) = (request.uid.take()?, request.name.take().unwrap_or_default());
        let warnings = Warnings::default();
        let verdict =
            confined_future("the webhook", (self.handler)(request, warnings.clone())).await;
        // The panic's own words may quote the object.
        let verdict = verdict.unwrap_or_else(|_| {
            tracing::error!(target: "k8s_api", webhook = self.path, "a webhook panicked, and its request is denied");
            Err(Error::new(ErrorKind::Panicked, "the webhook panicked").into())
        });
        let mut response = json!({"uid": uid, "allowed": verdict.is_ok(), "warnings": take(&mut *lock(&warnings))});
        match verdict {
            Ok(Some(patch)) => {
                response["patchType"] = "JSONPatch".into();
                response["patch"] = ByteString::from(patch).to_base64().into();
            }
            Ok(None) => {}
            Err(denied) => response["status"] = denied.status(self.resource.kind(), &name),
        }
        let mut review = json!({"apiVersion": "admission.k8s.io/v1", "kind": "AdmissionReview"});
        review["response"] = response;
        Some(review)
    }
}
