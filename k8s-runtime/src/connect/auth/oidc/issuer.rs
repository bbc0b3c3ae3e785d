//! The requests to an OIDC issuer. No error quotes its answers, which hold tokens.

use std::time::Duration;

use http::header::{ACCEPT, AUTHORIZATION, CONTENT_TYPE, USER_AGENT};
use http::{Method, Request, StatusCode, Uri, request};
use serde_json::Value;
use tokio::time::timeout;

use crate::connect::auth::credential;
use crate::connect::config::{Cause, Connection, Oidc, SecretSource, Server, Tokens};
use crate::connect::transport::Transport;
use crate::connect::url::RESERVED;
use percent_encoding::utf8_percent_encode;

const MAX_ANSWER: usize = 1 << 20;
const ANSWER_TIMEOUT: Duration = Duration::from_secs(30);
/// OAuth's codes for a refusal, which are safe to show.
const ERROR_CODES: [&str; 6] = [
    "invalid_request",
    "invalid_client",
    "invalid_grant",
    "invalid_scope",
    "unauthorized_client",
    "unsupported_grant_type",
];

/// Trades a refresh token for whichever tokens the issuer gives.
pub(super) async fn refresh(oidc: &Oidc, refresh_token: &str) -> Result<Tokens, Cause> {
    let endpoint = token_endpoint(oidc).await?;
    let post = || {
        Request::builder()
            .method(Method::POST)
            .header(CONTENT_TYPE, "application/x-www-form-urlencoded")
    };
    let mut form = format!(
        "grant_type=refresh_token&refresh_token={}",
        escaped(refresh_token)
    );
    let id = escaped(&oidc.client_id);
    let secret = escaped(oidc.client_secret.as_deref().unwrap_or_default());

    // Some issuers want the client named in a header, and others in the form.
    let client = credential::basic(&SecretSource::inline(
        "client-secret",
        format!("{id}:{secret}"),
    ))?;
    let with_header = post().header(AUTHORIZATION, client);
    let (mut status, mut answer) = endpoint.ask(with_header, form.clone()).await?;
    if status.is_client_error() {
        form += &format!("&client_id={id}");
        if !secret.is_empty() {
            form += &format!("&client_secret={secret}");
        }
        (status, answer) = endpoint.ask(post(), form).await?;
    }
    if !status.is_success() {
        let detail = match ERROR_CODES.iter().find(|code| answer["error"] == **code) {
            Some(&"invalid_grant") => " (invalid_grant); log in again".to_owned(),
            Some(code) => format!(" ({code})"),
            None => String::new(),
        };
        return Err(format!("the issuer answered the refresh with {status}{detail}").into());
    }
    let token = |key: &str| {
        let token = answer[key].as_str().filter(|token| !token.is_empty());
        token.map(str::to_owned)
    };
    Ok(Tokens {
        id: token("id_token"),
        refresh: token("refresh_token"),
    })
}

async fn token_endpoint(oidc: &Oidc) -> Result<Endpoint, Cause> {
    let base = oidc.issuer_url.trim_end_matches('/');
    let url = format!("{base}/.well-known/openid-configuration");
    let discovery = Endpoint::new(oidc, "idp-issuer-url", &url, true)?;
    let (status, answer) = discovery.ask(Request::builder(), String::new()).await?;
    if status != StatusCode::OK {
        return Err(format!("the issuer answered discovery with {status}").into());
    }
    let url = answer["token_endpoint"].as_str();
    let url = url.ok_or("the issuer's discovery document has no token_endpoint")?;
    Endpoint::new(oidc, "token_endpoint", url, !discovery.uses_tls)
}

fn escaped(text: &str) -> String {
    utf8_percent_encode(text, RESERVED).to_string()
}

struct Endpoint {
    transport: Transport,
    /// The path and the query.
    target: String,
    uses_tls: bool,
}

impl Endpoint {
    fn new(oidc: &Oidc, name: &str, url: &str, may_be_plain: bool) -> Result<Self, Cause> {
        let invalid = |why: &str| format!("{name} {why}");
        let url: Uri = url.parse().map_err(|_| invalid("is not a valid URL"))?;
        let (Some(scheme), Some(authority), Some(target)) =
            (url.scheme(), url.authority(), url.path_and_query())
        else {
            return Err(invalid("must start with https://").into());
        };
        let server = Server::parse(&format!("{scheme}://{authority}")).map_err(invalid)?;
        let uses_tls = server.uses_tls();
        if !(uses_tls || (may_be_plain && server.is_loopback())) {
            return Err(invalid("must start with https://, to protect the refresh token").into());
        }
        let mut connection = Connection::to(server);
        connection.trust = oidc.trust.clone();
        connection.choose_proxy(None, &|name| {
            let mut variables = oidc.proxy_variables.iter();
            variables.find_map(|(given, value)| (*given == name).then(|| value.clone()))
        })?;
        Ok(Self {
            transport: Transport::new(&connection)?,
            target: target.to_string(),
            uses_tls,
        })
    }

    /// The status and the JSON of the answer, which is null if it has none.
    async fn ask(
        &self,
        request: request::Builder,
        body: String,
    ) -> Result<(StatusCode, Value), Cause> {
        let request = request
            .uri(&self.target)
            .header(ACCEPT, "application/json")
            .header(USER_AGENT, concat!("k8s-api/", env!("CARGO_PKG_VERSION")))
            .body(body.into())?;
        let exchange = async {
            let (head, mut body) = self
                .transport
                .send(request.into(), None)
                .await?
                .into_parts();
            let mut bytes = Vec::new();
            while let Some(chunk) = body.next().await {
                bytes.extend_from_slice(&chunk?);
                if bytes.len() > MAX_ANSWER {
                    return Err("the issuer's answer is over 1 MiB".into());
                }
            }
            let answer = serde_json::from_slice(&bytes).unwrap_or_default();
            Ok((head.status, answer))
        };
        timeout(ANSWER_TIMEOUT, exchange)
            .await
            .map_err(|_| format!("the issuer did not answer within {ANSWER_TIMEOUT:?}"))?
    }
}
