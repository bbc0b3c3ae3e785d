use crate::wire::meta_v1::{Status, StatusReason};

/// What kind of failure an [`Error`](super::Error) is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// 400: the server could not make sense of the request.
    BadRequest,
    /// 401: the server did not accept the credentials.
    Unauthorized,
    /// 403: the user may not do this, or an admission policy refused it.
    Forbidden,
    /// 404 for the object or its namespace.
    NotFound,
    /// 404 for the resource itself: its CRD or API is missing from the cluster.
    NotServed,
    /// 405: the resource does not have this verb.
    MethodNotAllowed,
    /// 406: the server cannot answer in a format that was asked for.
    NotAcceptable,
    /// 409: an object of that name exists.
    AlreadyExists,
    /// 409: the object has changed since it was read, or another manager owns a field.
    Conflict,
    /// 410: the thing asked for is no longer there.
    Gone,
    /// 410: the resource version or continue token is too old. List again.
    Expired,
    /// 413: the request's body is over the server's limit.
    RequestEntityTooLarge,
    /// 415: the resource does not take this content type, such as a strategic patch on a custom resource.
    UnsupportedMediaType,
    /// 422: the object is not valid, and the `Status` has a cause for each field. Also the 500, without causes,
    /// that an apply gets for a value of the wrong type.
    #[doc(alias = "UnprocessableEntity")]
    Invalid,
    /// 429: the server is shedding load, or a disruption budget blocks an eviction.
    TooManyRequests,
    /// Any other 4xx.
    ClientError,
    /// 500: the server failed.
    InternalError,
    /// 500: the server could not finish in time, and asks to be tried again.
    ServerTimeout,
    /// 500: the server could not decode what it had stored.
    StorageReadError,
    /// 503: the server, or an API behind it, is not available.
    ServiceUnavailable,
    /// 504, whose `Status` reason is `Timeout`: the server gave up waiting, and the work may go on.
    GatewayTimeout,
    /// Any other 5xx.
    ServerError,
    /// 3xx. Redirects are not followed, so that credentials stay with their server.
    Redirect,
    /// An answer that a Kubernetes server would not give, such as a status outside the classes above.
    Protocol,
    /// The configuration is missing or wrong.
    Config,
    /// No credentials could be had.
    Auth,
    /// The request was refused before it was sent, for instance over an empty name, or a value did not parse.
    InvalidRequest,
    /// No connection could be made.
    Connect,
    /// The TLS handshake failed, for instance over a certificate.
    Tls,
    /// The connection broke.
    Network,
    /// This client gave up waiting.
    Timeout,
    /// A response or a file could not be decoded.
    Decode,
    /// A response is over one of this client's size limits.
    TooLarge,
    /// A local file or program failed.
    Io,
    /// A tower layer or service of your own failed.
    Service,
    /// What was waited for can no longer happen, as when a Job has failed.
    WaitFailed,
    /// A copy to or from a container failed there, or its archive was incomplete or unsafe.
    CopyFailed,
    /// The lease could not be renewed in time, so the work was stopped.
    LeadershipLost,
    /// A function of your own panicked.
    Panicked,
    /// A trial has found a fault that its operator does not get over.
    TrialFailed,
}

impl ErrorKind {
    /// The reason decides, and the HTTP code where the reason is absent or new.
    pub(super) fn of(status: &Status, code: u16) -> Self {
        let names_an_object = status
            .details()
            .name
            .as_ref()
            .is_some_and(|name| !name.is_empty());
        let missing = if names_an_object {
            Self::NotFound
        } else {
            Self::NotServed
        };
        match &status.reason {
            Some(StatusReason::BadRequest) => Self::BadRequest,
            Some(StatusReason::Unauthorized) => Self::Unauthorized,
            Some(StatusReason::Forbidden) => Self::Forbidden,
            Some(StatusReason::NotFound) if has_own_words(status) => Self::NotFound,
            Some(StatusReason::NotFound) => missing,
            Some(StatusReason::MethodNotAllowed) => Self::MethodNotAllowed,
            Some(StatusReason::NotAcceptable) => Self::NotAcceptable,
            Some(StatusReason::AlreadyExists) => Self::AlreadyExists,
            Some(StatusReason::Conflict) => Self::Conflict,
            Some(StatusReason::Gone) => Self::Gone,
            Some(StatusReason::Expired) => Self::Expired,
            Some(StatusReason::RequestEntityTooLarge) => Self::RequestEntityTooLarge,
            Some(StatusReason::UnsupportedMediaType) => Self::UnsupportedMediaType,
            Some(StatusReason::Invalid) => Self::Invalid,
            Some(StatusReason::TooManyRequests) => Self::TooManyRequests,
            Some(StatusReason::InternalError) => Self::InternalError,
            Some(StatusReason::ServerTimeout) => Self::ServerTimeout,
            Some(StatusReason::StorageReadError) => Self::StorageReadError,
            Some(StatusReason::ServiceUnavailable) => Self::ServiceUnavailable,
            Some(StatusReason::Timeout) => Self::GatewayTimeout,
            _ if code == 404 => missing,
            _ if is_misfit_apply(status) => Self::Invalid,
            _ => Self::of_code(code),
        }
    }

    fn of_code(code: u16) -> Self {
        match code {
            300..400 => Self::Redirect,
            400 => Self::BadRequest,
            401 => Self::Unauthorized,
            403 => Self::Forbidden,
            405 => Self::MethodNotAllowed,
            406 => Self::NotAcceptable,
            409 => Self::Conflict,
            410 => Self::Gone,
            413 => Self::RequestEntityTooLarge,
            415 => Self::UnsupportedMediaType,
            422 => Self::Invalid,
            429 => Self::TooManyRequests,
            402..500 => Self::ClientError,
            500 => Self::InternalError,
            503 => Self::ServiceUnavailable,
            504 => Self::GatewayTimeout,
            501..600 => Self::ServerError,
            _ => Self::Protocol,
        }
    }
}

/// An aggregated server need not name a missing object. For a path that nothing serves, all say the same.
fn has_own_words(status: &Status) -> bool {
    (status.message.as_deref()).is_some_and(|message| {
        !message.is_empty()
            && !message.starts_with("the server could not find the requested resource")
    })
}

/// A server refuses an apply that has an unknown or mistyped field with a 500 and no reason.
fn is_misfit_apply(status: &Status) -> bool {
    (status.message.as_deref())
        .is_some_and(|message| message.starts_with("failed to create typed patch object"))
}
