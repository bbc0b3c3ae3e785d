//! Answers an AdmissionReview.

use super::request::Request;
use super::review::Warnings;
use super::{Denied, Operation, Review};
use crate::admission::v1::{AdmissionResponse, AdmissionReview};
use crate::client::CallFuture;
use crate::deps::bytes::Bytes;
use crate::json;
use crate::meta::ApiResource;
use crate::meta::v1::LabelSelector;
use crate::{ByteString, Error, ErrorKind, Resource};
use k8s_runtime::__private::json_patch;
use k8s_runtime::connect::lock;
use k8s_runtime::error::panic::{confined, confined_future};
use std::mem::take;
use std::sync::Arc;

/// Gives nothing if the body is no review.
type Handler = Box<dyn Fn(Bytes) -> CallFuture<Option<Verdict>> + Send + Sync>;

pub(super) struct Verdict {
    uid: String,
    name: String,
    warnings: Warnings,
    /// The JSON patch, if there is one, unless the hook has panicked.
    outcome: Result<Result<Option<String>, Denied>, Error>,
}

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
    Box::new(move |body| {
        let check = check.clone();
        Box::pin(async move {
            judge(&body, move |review, _| async move {
                check(review).await.map(|()| None)
            })
            .await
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
    Box::new(move |body| {
        let change = change.clone();
        Box::pin(async move {
            judge(&body, move |review: Review<K>, original| async move {
                let before = json_patch::typed_text(review.object())?;
                let after = json_patch::typed_text(&change(review).await?)?;
                // A delete has nothing to patch.
                let steps =
                    original.map(|original| json_patch::operations(original, &before, &after));
                let steps = steps.transpose()?.filter(|steps| !steps.is_empty());
                Ok(steps.map(|steps| json_patch::text(&steps)))
            })
            .await
        })
    })
}

/// `decide` gets the review in `body`, and the text of its new object.
async fn judge<'a, K: Resource, F>(
    body: &'a [u8],
    decide: impl FnOnce(Review<K>, Option<&'a str>) -> F,
) -> Option<Verdict>
where
    F: Future<Output = Result<Option<String>, Denied>>,
{
    // A serde impl of the user's may panic as it reads.
    let (uid, name, request) = match confined(&"the webhook", || Request::<K>::read(body)) {
        Ok(request) => request.map(|mut it| (it.uid.take(), it.name.take(), Ok(it)))?,
        Err(panic) => (
            json::from_slice::<AdmissionReview>(body).ok()?.request?.uid,
            None,
            Err(panic),
        ),
    };
    let (uid, warnings) = (uid?, Warnings::default());
    let decided = async {
        let request = request?;
        let original = request.object.as_ref().map(|object| object.text);
        let decided = async {
            match Review::of(request, warnings.clone())? {
                Some(review) => decide(review, original).await,
                None => Ok(None),
            }
        };
        confined_future("the webhook", decided).await
    };
    let outcome = decided.await;
    Some(Verdict {
        uid,
        name: name.unwrap_or_default(),
        warnings,
        outcome,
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
    pub async fn answer(&self, body: Bytes) -> Option<String> {
        let Verdict {
            uid,
            name,
            warnings,
            outcome,
        } = (self.handler)(body).await?;
        // The panic's own words may quote the object.
        let verdict = outcome.unwrap_or_else(|_| {
            tracing::error!(target: "k8s_api", webhook = self.path, "a webhook panicked, and its request is denied");
            Err(Error::new(ErrorKind::Panicked, "the webhook panicked").into())
        });
        let mut response = AdmissionResponse::default()
            .with_uid(uid)
            .with_allowed(verdict.is_ok());
        response.warnings = Some(take(&mut lock(&warnings)));
        let response = match verdict {
            Ok(Some(patch)) => response
                .with_patch_type("JSONPatch")
                .with_patch(ByteString::from(patch)),
            Ok(None) => response,
            Err(denied) => response.with_status(denied.status(self.resource.kind(), &name)),
        };
        json::to_string(&AdmissionReview::default().with_response(response)).ok()
    }
}
