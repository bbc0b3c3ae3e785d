//! The `ExecCredential` that a plugin prints. No error quotes it.

use jiff::Timestamp;
use serde_json::Value;

use crate::connect::config::{Cause, Credentials};
use crate::object::yaml;

/// The start of year 1, which is how Go writes a time that was never set.
const ZERO_TIME: i64 = -62_135_596_800;

pub(super) fn read(output: &[u8], api_version: &str) -> Result<Credentials, Cause> {
    if output.trim_ascii().is_empty() {
        return Err("it printed nothing".into());
    }
    // kubectl takes YAML too.
    let reply = serde_json::from_slice(output)
        .ok()
        .or_else(|| yaml::documents(output).ok()?.into_iter().next())
        .filter(|reply: &Value| {
            reply.is_object() && (reply["kind"].is_null() || reply["kind"] == "ExecCredential")
        })
        .ok_or("what it printed is not an ExecCredential")?;
    if reply["apiVersion"] != api_version {
        return Err(
            format!("its reply does not have the configured apiVersion, {api_version}").into(),
        );
    }
    let field = |key: &str| match &reply["status"][key] {
        Value::Null => Ok(None),
        Value::String(text) => Ok(Some(text.as_str()).filter(|text| !text.is_empty())),
        _ => Err(format!("status.{key} in its reply is not a string")),
    };
    let mut credentials = match (
        field("token")?,
        field("clientCertificateData")?,
        field("clientKeyData")?,
    ) {
        (Some(token), None, None) => Credentials::token(token),
        (None, Some(certificate), Some(key)) => {
            Credentials::client_certificate_pem(certificate, key)
        }
        (Some(token), Some(certificate), Some(key)) => {
            Credentials::token(token).with_client_certificate_pem(certificate, key)
        }
        (None, None, None) => return Err("its reply has no token and no certificate".into()),
        _ => {
            return Err("its reply has only one of clientCertificateData and clientKeyData".into());
        }
    };
    credentials.expiry = match field("expirationTimestamp")? {
        // The last day of that year is a common way to say never, and is out of jiff's range.
        Some(time) if !time.starts_with("9999-") => {
            let time: Timestamp = time
                .parse()
                .map_err(|_| "status.expirationTimestamp in its reply is not an RFC 3339 time")?;
            Some(time).filter(|time| time.as_second() != ZERO_TIME)
        }
        _ => None,
    };
    Ok(credentials)
}
