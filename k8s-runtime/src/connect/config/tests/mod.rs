mod cases;
mod infer;
mod kubeconfig;
mod text;

use std::ffi::OsString;
use std::path::Path;
use std::sync::{Arc, LazyLock, Mutex};
use std::{fs, io};

use http::HeaderMap;
use tracing::subscriber::{DefaultGuard, NoSubscriber};
use tracing::{Dispatch, Level};

use super::Config;
use super::kubeconfig::Merged;
use super::pod::Pod;
use crate::client::Client;
use crate::connect::auth::Auth;
use crate::error::Error;

const CLUSTER: &str = "server: 'https://cluster.invalid', insecure-skip-tls-verify: true";

/// An environment that holds these variables and no others.
pub(crate) fn variables<'a>(pairs: &'a [(&str, &str)]) -> impl Fn(&str) -> Option<OsString> + 'a {
    |name| {
        let pair = pairs.iter().find(|(key, _)| *key == name);
        pair.map(|(_, value)| value.into())
    }
}

/// [`Config::from_kubeconfig`] without the process's environment.
pub(crate) fn from_file(path: &Path) -> Result<Config, Error> {
    Merged::from_file(path)?.resolve(None, &variables(&[]))
}

/// [`Config::infer`] with these variables, and a service account in `folder`.
pub(crate) fn infer_in(folder: &Path, pairs: &[(&str, &str)]) -> Result<Config, Error> {
    super::infer::infer(&variables(pairs), &Pod { folder })
}

/// What is logged on this thread, and by the fetches that it starts, at any level.
pub(crate) struct Log {
    written: Written,
    _guard: DefaultGuard,
}

#[derive(Clone, Default)]
struct Written(Arc<Mutex<Vec<u8>>>);

impl Log {
    pub(crate) fn start() -> Self {
        // With one subscriber alone, tracing lets another test's thread switch an event off for good.
        static SECOND: LazyLock<Dispatch> = LazyLock::new(|| Dispatch::new(NoSubscriber::new()));
        LazyLock::force(&SECOND);
        let written = Written::default();
        let writer = written.clone();
        let subscriber = tracing_subscriber::fmt()
            .with_max_level(Level::TRACE)
            .with_writer(move || writer.clone());
        let _guard = tracing::subscriber::set_default(subscriber.finish());
        Self { written, _guard }
    }

    /// What has been logged since the last call.
    pub(crate) fn take(&self) -> String {
        String::from_utf8(std::mem::take(&mut self.written.0.lock().unwrap())).unwrap()
    }
}

impl io::Write for Written {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.lock().unwrap().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn text(cluster: &str, user: &str) -> String {
    format!(
        "current-context: main
contexts:
- {{name: main, context: {{cluster: c, user: u}}}}
- {{name: other, context: {{cluster: c, namespace: elsewhere}}}}
- {{name: dangling, context: {{cluster: c, user: gone}}}}
clusters: [{{name: c, cluster: {{{cluster}}}}}]
users: [{{name: u, user: {{{user}}}}}]"
    )
}

/// Resolves a kubeconfig and builds a client from it, which sends nothing.
fn load(text: impl AsRef<[u8]>, context: Option<&str>) -> Result<Config, Error> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("my config");
    fs::write(&path, text).unwrap();
    let config = Merged::from_file(&path)?.resolve(context, &variables(&[]))?;
    Client::new(config.clone())?;
    Ok(config)
}

/// The `Authorization` header, where no provider has to be asked for it.
fn authorization(config: &Config) -> Option<String> {
    let mut headers = HeaderMap::new();
    Auth::new(config).unwrap().latest().add_to(&mut headers);
    Some(headers.get("authorization")?.to_str().unwrap().to_owned())
}
