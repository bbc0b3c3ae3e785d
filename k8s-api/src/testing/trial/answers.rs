//! What the operator gets in place of a write's answer.

use crate::client::{Body, CallExt};
use crate::deps::http::header::CONTENT_TYPE;
use crate::deps::http::{HeaderValue, Response, StatusCode};
use crate::json::json;
use crate::testing::layer::Answer;
use crate::testing::target::api_at;
use crate::{Client, Error, ErrorKind, Patch, Time};
use futures_util::stream;
use k8s_runtime::__private::Address;
use std::future::ready;

/// The annotation by which a trial changes an object.
pub(super) const TOUCHED: &str = "trial.k8s-api.invalid/touched";

pub(super) fn lost() -> Body {
    let error = Error::new(ErrorKind::Network, "the trial has lost the answer");
    Body::from_stream(stream::once(ready(Err(error))))
}

/// A write that names a version conflicts only with a newer one, and an operator may rightly wait for that to come.
pub(super) async fn conflict(admin: &Client, address: &Address, body: &[u8]) -> Answer {
    let has_version = str::from_utf8(body).is_ok_and(|it| it.contains("resourceVersion"));
    if let Some(name) = address.name.as_ref().filter(|_| has_version) {
        let touch = Patch::merge(json!({"metadata": {"annotations": {TOUCHED: Time::now()}}}));
        api_at(admin, address)
            .await?
            .patch(name, touch)
            .optional()
            .await?;
    }
    Ok(refusal(StatusCode::CONFLICT, "Conflict"))
}

pub(super) fn refusal(code: StatusCode, reason: &str) -> Response<Body> {
    let status = json!({
        "apiVersion": "v1", "kind": "Status", "status": "Failure", "code": code.as_u16(), "reason": reason,
        "message": "the trial has refused this write",
    });
    let mut response = Response::new(status.to_string().into());
    *response.status_mut() = code;
    (response.headers_mut()).insert(CONTENT_TYPE, HeaderValue::from_static("application/json"));
    response
}
