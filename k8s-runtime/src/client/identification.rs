//! How a client names itself to the server.

use crate::client::request::Defaults;
use crate::connect::config::Policy;
use crate::error::{Error, ErrorKind};
use http::HeaderValue;
use std::env::consts::{ARCH, OS};

pub(super) fn defaults(policy: &Policy) -> Result<Defaults, Error> {
    let program = program_name();
    let user_agent = policy.user_agent.clone().unwrap_or_else(|| {
        format!(
            "{program}/unknown ({OS}/{ARCH}) k8s-api/{}",
            env!("CARGO_PKG_VERSION")
        )
    });
    Ok(Defaults {
        user_agent: HeaderValue::try_from(user_agent).map_err(|_| {
            Error::new(
                ErrorKind::Config,
                "the User-Agent has a line break or another control character in it",
            )
        })?,
        user_agent_names_manager: policy.user_agent.is_none() && policy.field_manager.is_none(),
        field_manager: policy.field_manager.clone().unwrap_or(program),
        is_json_only: policy.is_json_only,
        outdated: Default::default(),
        gzip: policy.gzip,
    })
}

fn program_name() -> String {
    let path = std::env::args_os().next().map(std::path::PathBuf::from);
    let stem = path
        .as_deref()
        .and_then(std::path::Path::file_stem)
        .unwrap_or_default()
        .to_string_lossy();
    let name: String = stem
        .chars()
        .filter(|letter| letter.is_ascii_alphanumeric() || "-_.".contains(*letter))
        .take(64)
        .collect();
    if name.is_empty() {
        "unknown".to_owned()
    } else {
        name
    }
}
