//! Says why an object fails.

use crate::ObjectKey;
use k8s_runtime::error::panic::confined;
use k8s_runtime::error::with_causes;
use std::sync::Arc;

type Failure = dyn std::error::Error + Send + Sync + 'static;
type Handler = dyn Fn(&ObjectKey, &Failure) + Send + Sync;

#[derive(Clone)]
pub(super) struct ErrorReporter {
    pub kind: Arc<str>,
    pub on_error: Option<Arc<Handler>>,
}

impl ErrorReporter {
    pub fn report(&self, key: &ObjectKey, error: &Failure) {
        let handle = |handler: &Handler| confined(&"`on_error`", || handler(key, error));
        if !matches!(self.on_error.as_deref().map(handle), Some(Ok(()))) {
            let error = with_causes(String::new(), error);
            tracing::warn!(target: "k8s_api", kind = &*self.kind, object = %key, %error, "a reconcile failed");
        }
    }
}
