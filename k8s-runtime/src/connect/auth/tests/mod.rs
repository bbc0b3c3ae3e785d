mod cache;
#[cfg(unix)]
mod exec;
#[cfg(unix)]
mod identity;
mod issuer;
mod oidc;
mod saving;
mod stored;

use std::sync::Arc;

use http::HeaderMap;
use tokio::task::JoinSet;

use super::{Auth, CredentialSnapshot};
use crate::connect::config::Config;
use crate::error::Error;

/// Settings for tests that send nothing to the API server.
fn offline() -> Config {
    Config::new("https://cluster.invalid").unwrap()
}

fn auth(config: Config) -> Arc<Auth> {
    Arc::new(Auth::new(&config).unwrap())
}

fn header(snapshot: &CredentialSnapshot) -> String {
    let mut headers = HeaderMap::new();
    snapshot.add_to(&mut headers);
    assert!(headers["authorization"].is_sensitive());
    headers["authorization"].to_str().unwrap().to_owned()
}

async fn token(auth: &Auth) -> Result<String, Error> {
    Ok(header(&auth.fresh_credentials().await?).replace("Bearer ", ""))
}

/// The results of 64 tasks that run at once.
async fn crowd<F>(task: impl Fn() -> F) -> Vec<F::Output>
where
    F: Future<Output: Send + 'static> + Send + 'static,
{
    JoinSet::from_iter((0..64).map(|_| task())).join_all().await
}
