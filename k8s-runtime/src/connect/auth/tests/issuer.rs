//! An OIDC issuer on loopback, whose refresh tokens are good for one use.

use std::fs;
use std::io::{Read, Write};
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use base64::prelude::{BASE64_STANDARD, BASE64_URL_SAFE_NO_PAD, Engine};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use rustls::{ServerConfig, ServerConnection, StreamOwned};
use serde_json::json;
use tempfile::TempDir;

use crate::connect::transport::tls::crypto_provider;
use crate::testing::certificates::Certificates;
use crate::testing::fixtures::{read_head, serve};

/// The ID token that goes with the refresh token `hunter2/NUMBER`. Number 0 has expired.
pub(super) fn id_token(number: usize) -> String {
    let claims = json!({"exp": if number == 0 { 1 } else { 1u64 << 35 }});
    let claims = BASE64_URL_SAFE_NO_PAD.encode(claims.to_string());
    format!("hunter2.{claims}.{number}")
}

#[derive(Default)]
pub(super) struct State {
    pub(super) refreshes: usize,
    pub(super) requests: usize,
    pub(super) wants_client_in_form: bool,
    pub(super) omits_id_token: bool,
    pub(super) token_endpoint: String,
    /// The status with any headers, and the body, in place of the token endpoint's own.
    pub(super) canned: Option<(String, String)>,
}

pub(super) struct Issuer {
    pub(super) url: String,
    pub(super) state: Arc<Mutex<State>>,
    /// A kubeconfig that logs in here.
    pub(super) path: PathBuf,
    _folder: TempDir,
}

impl Issuer {
    pub(super) fn start() -> Self {
        let Certificates { ca, server, .. } = Certificates::generate().unwrap();
        let tls = ServerConfig::builder_with_provider(crypto_provider())
            .with_safe_default_protocol_versions()
            .unwrap()
            .with_no_client_auth()
            .with_single_cert(
                vec![CertificateDer::from_pem_slice(server.public.as_bytes()).unwrap()],
                PrivateKeyDer::from_pem_slice(server.private.as_bytes()).unwrap(),
            );
        let (tls, state) = (Arc::new(tls.unwrap()), Arc::<Mutex<State>>::default());
        let shared = state.clone();
        let address = serve(move |tcp| {
            let mut stream = StreamOwned::new(ServerConnection::new(tls.clone()).unwrap(), tcp);
            while let Some(head) = read_head(&mut stream) {
                let length = (head.lines()).find_map(|line| line.strip_prefix("content-length: "));
                let mut form = vec![0; length.map_or(0, |length| length.parse().unwrap())];
                stream.read_exact(&mut form).unwrap();
                let form = String::from_utf8(form).unwrap();
                let (status, body) = shared.lock().unwrap().answer(&head, &form);
                let length = body.len();
                let answer = format!("HTTP/1.1 {status}\r\ncontent-length: {length}\r\n\r\n{body}");
                let _ = stream.write_all(answer.as_bytes());
                let _ = stream.flush();
            }
        });
        let url = format!("https://{address}/realm");
        state.lock().unwrap().token_endpoint = format!("{url}/token?p=1");

        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("config");
        let text = format!(
            "# Kept as it is.
current-context: c
contexts: [{{name: c, context: {{cluster: c, user: u}}}}]
clusters: [{{name: c, cluster: {{server: 'https://cluster.invalid'}}}}]
users:
- name: u
  user:
    auth-provider:
      name: oidc
      config:
        idp-issuer-url: {url}/
        idp-certificate-authority-data: {}
        client-id: app
        client-secret: hunter2&
        id-token: {}
        refresh-token: 'hunter2/0' # good for one use
",
            BASE64_STANDARD.encode(ca),
            id_token(0)
        );
        fs::write(&path, text).unwrap();
        Self {
            url,
            state,
            path,
            _folder: folder,
        }
    }

    pub(super) fn text(&self) -> String {
        fs::read_to_string(&self.path).unwrap()
    }

    pub(super) fn edit(&self, from: &str, to: &str) {
        assert!(self.text().contains(from));
        fs::write(&self.path, self.text().replace(from, to)).unwrap();
    }
}

impl State {
    fn answer(&mut self, head: &str, form: &str) -> (String, String) {
        self.requests += 1;
        let json = |status: &str, body: serde_json::Value| (status.to_owned(), body.to_string());
        if head.starts_with("GET /realm/.well-known/openid-configuration ") {
            return json("200 OK", json!({"token_endpoint": self.token_endpoint}));
        }
        assert!(head.starts_with("POST /realm/token?p=1 "), "{head}");
        if let Some(canned) = &self.canned {
            return canned.clone();
        }
        let has = |field: &str| form.split('&').any(|found| found == field);
        let knows_client = if self.wants_client_in_form {
            has("client_id=app") && has("client_secret=hunter2%26")
        } else {
            head.contains(&format!(
                "Basic {}",
                BASE64_STANDARD.encode("app:hunter2%26")
            ))
        };
        let current = format!("refresh_token=hunter2%2F{}", self.refreshes);
        if !knows_client || !has("grant_type=refresh_token") || !has(&current) {
            return json("400 Bad Request", json!({"error": "invalid_grant"}));
        }
        self.refreshes += 1;
        let tokens = json!({
            "id_token": (!self.omits_id_token).then(|| id_token(self.refreshes)),
            "refresh_token": format!("hunter2/{}", self.refreshes),
        });
        json("200 OK", tokens)
    }
}
