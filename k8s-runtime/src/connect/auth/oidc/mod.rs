//! Keeps the ID token of a kubeconfig's `oidc` auth provider current.

mod issuer;

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, Weak};

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use jiff::Timestamp;
use serde_json::Value;

use super::lock;
use crate::connect::config::{Cause, Credentials, CredentialsProvider, Oidc, Tokens};

/// A token that expires this soon may do so on its way to the server.
const MARGIN_SECONDS: i64 = 10;

type Turn = tokio::sync::Mutex<()>;

pub(super) struct Refresher {
    oidc: Arc<Oidc>,
    /// To be asked again while this one is valid means that the server has refused it.
    last_given: Mutex<Option<String>>,
}

impl Refresher {
    pub(super) fn new(oidc: &Arc<Oidc>) -> Self {
        Self {
            oidc: oidc.clone(),
            last_given: Mutex::default(),
        }
    }

    fn tokens(&self) -> Tokens {
        lock(&self.oidc.session).current.clone()
    }

    fn unused_token(&self) -> Option<String> {
        let is_unused = |token: &String| lock(&self.last_given).as_ref() != Some(token);
        self.tokens().id.filter(is_valid).filter(is_unused)
    }

    async fn next_token(&self) -> Result<String, Cause> {
        let turn = turn_for(&self.oidc.file);
        let _turn = turn.lock().await;
        self.adopt_saved_tokens();
        if let Some(token) = self.unused_token() {
            return Ok(token);
        }
        let old = self.tokens();
        let Some(refresh_token) = &old.refresh else {
            let why =
                "id-token is missing or has expired, and there is no refresh-token; log in again";
            return old.id.filter(is_valid).ok_or_else(|| why.into());
        };
        let issued = issuer::refresh(&self.oidc, refresh_token).await?;
        // Even an answer that is of no use may have spent the old refresh token.
        self.keep(Tokens {
            id: issued.id.clone().or(old.id),
            refresh: issued.refresh.or(old.refresh),
        });
        let why = "the issuer sent no id_token; the login may have lacked the scope openid";
        issued.id.ok_or_else(|| why.into())
    }

    /// kubectl or another client may have refreshed, and so spent the token that is held here.
    fn adopt_saved_tokens(&self) {
        let saved = self.oidc.load_tokens();
        let mut session = lock(&self.oidc.session);
        if let Some(saved) = saved.filter(|saved| *saved != session.saved) {
            session.current = saved.clone();
            session.saved = saved;
        }
    }

    fn keep(&self, tokens: Tokens) {
        let oidc = &self.oidc;
        let mut saved = lock(&oidc.session).saved.clone();
        match oidc.save_tokens(&saved, &tokens) {
            Ok(()) => saved = tokens.clone(),
            Err(cause) => tracing::warn!(
                target: "k8s_api",
                "{}: the new tokens cannot be saved, so other programs may have to log in again: {cause}",
                oidc.name
            ),
        }
        let mut session = lock(&oidc.session);
        (session.current, session.saved) = (tokens, saved);
    }
}

impl CredentialsProvider for Refresher {
    async fn credentials(&self) -> Result<Credentials, Cause> {
        let token = match self.unused_token() {
            Some(token) => token,
            None => self.next_token().await?,
        };
        *lock(&self.last_given) = Some(token.clone());
        let expiry = expiry(&token).ok_or("the issuer's id_token is not a JWT with an expiry")?;
        Ok(Credentials::token(token).with_expiry(expiry))
    }
}

/// The clients of one process refresh in turn: an issuer may end a session whose token is used twice.
fn turn_for(file: &Path) -> Arc<Turn> {
    static TURNS: Mutex<Vec<(PathBuf, Weak<Turn>)>> = Mutex::new(Vec::new());
    let mut turns = lock(&TURNS);
    turns.retain(|(_, turn)| turn.strong_count() > 0);
    let mut same_file = turns.iter().filter(|(path, _)| path == file);
    if let Some(turn) = same_file.find_map(|(_, turn)| turn.upgrade()) {
        return turn;
    }
    let turn = Arc::default();
    turns.push((file.to_owned(), Arc::downgrade(&turn)));
    turn
}

fn is_valid(token: &impl AsRef<str>) -> bool {
    expiry(token.as_ref()).is_some_and(|expiry| Timestamp::now() < expiry)
}

/// When to stop using a JWT. To check its signature is the API server's job.
fn expiry(token: &str) -> Option<Timestamp> {
    let claims = BASE64_URL_SAFE_NO_PAD.decode(token.split('.').nth(1)?);
    let claims: Value = serde_json::from_slice(&claims.ok()?).ok()?;
    let seconds = match &claims["exp"] {
        Value::String(number) => number.parse().ok()?,
        number => number.as_f64()?,
    };
    let seconds = (seconds as i64).saturating_sub(MARGIN_SECONDS);
    Timestamp::from_second(seconds.min(Timestamp::MAX.as_second())).ok()
}
