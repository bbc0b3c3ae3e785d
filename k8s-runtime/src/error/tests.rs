use super::*;
use crate::wire::meta_v1::StatusDetails;

fn refusal(code: i32, reason: &str) -> Error {
    Status::default()
        .with_code(code)
        .with_reason(reason)
        .with_message("no")
        .into()
}

#[test]
fn an_error_is_one_word_wide() {
    assert_eq!(size_of::<Error>(), size_of::<usize>());
}

#[test]
fn every_reason_has_its_own_kind_whatever_the_code() {
    let reasons = "BadRequest Unauthorized Forbidden MethodNotAllowed NotAcceptable AlreadyExists Conflict Gone Expired RequestEntityTooLarge \
                   UnsupportedMediaType Invalid TooManyRequests InternalError ServerTimeout StorageReadError ServiceUnavailable";
    for reason in reasons.split(' ') {
        assert_eq!(format!("{:?}", refusal(418, reason).kind()), reason);
    }
    assert_eq!(refusal(504, "Timeout").kind(), ErrorKind::GatewayTimeout);
}

#[test]
fn a_new_reason_falls_back_on_the_code() {
    use ErrorKind::*;
    for (code, kind) in [
        (102, Protocol),
        (307, Redirect),
        (403, Forbidden),
        (404, NotServed),
        (409, Conflict),
        (418, ClientError),
        (422, Invalid),
        (502, ServerError),
        (504, GatewayTimeout),
    ] {
        assert_eq!(refusal(code, "FromTheFuture").kind(), kind, "{code}");
    }
}

#[test]
fn not_found_needs_a_name() {
    let status = Status::default().with_code(404).with_reason("NotFound");
    assert_eq!(Error::from(status.clone()).kind(), ErrorKind::NotServed);
    assert_eq!(
        Error::from(status.with_details(StatusDetails::default().with_name("web"))).kind(),
        ErrorKind::NotFound
    );
}

#[test]
fn a_write_with_an_unknown_outcome_is_not_retryable() {
    let timeout = refusal(504, "Timeout");
    let (write, read) = (
        timeout.clone().in_call(String::new, false),
        timeout.in_call(String::new, true),
    );
    assert_eq!(
        (write.may_have_taken_effect(), write.is_retryable()),
        (true, false)
    );
    assert_eq!(
        (read.may_have_taken_effect(), read.is_retryable()),
        (false, true)
    );
    assert!(refusal(429, "TooManyRequests").is_retryable());
    assert!(!refusal(409, "Conflict").is_retryable());
}

#[test]
fn the_text_is_one_bounded_line() {
    let message = format!("first\r\n  second\u{1b}[2J{}", "x".repeat(100_000));
    let text = Error::from(Status::default().with_code(400).with_message(message)).to_string();
    assert!(
        text.starts_with("first second [2Jxx")
            && text.ends_with("… (HTTP 400)")
            && text.len() < 2100,
        "{text}"
    );
}

#[test]
fn a_typed_error_keeps_the_whole_error() {
    let typed = CreateError::from(refusal(409, "AlreadyExists"));
    assert!(matches!(typed, CreateError::AlreadyExists(_)));
    assert_eq!(Error::from(typed).code(), Some(409));
    assert!(matches!(
        GetError::from(refusal(409, "Conflict")),
        GetError::Other(_)
    ));
}
