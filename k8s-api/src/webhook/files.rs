//! Follows a certificate that something else keeps in files.

use super::certificate::{self, Current};
use crate::{Error, ErrorKind};
use k8s_runtime::__private::decode_text;
use std::convert::Infallible;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;
use tokio::time::sleep;

const PERIOD: Duration = Duration::from_secs(2);

pub(super) fn read(folder: &Path, current: &Current) -> Result<(), Error> {
    let read = |name: &str| {
        let path = folder.join(name);
        let failed = |cause| {
            Error::new(ErrorKind::Io, format!("cannot read {}", path.display())).with_source(cause)
        };
        let bytes = std::fs::read(&path).map_err(failed)?;
        let text =
            decode_text(&bytes).map_err(|error| error.__within(&path.display().to_string()))?;
        Ok::<_, Error>(text.into_owned().into_bytes())
    };
    let pair = certificate::load(&read("tls.crt")?, &read("tls.key")?);
    current.set(pair.map_err(|error| error.__within(&folder.display().to_string()))?);
    Ok(())
}

/// A pair that is half written leaves the last good one in use.
pub(super) async fn follow(folder: PathBuf, current: Arc<Current>) -> Infallible {
    let mut is_failing = false;
    loop {
        sleep(PERIOD).await;
        let outcome = read(&folder, &current);
        if let (Err(error), false) = (&outcome, is_failing) {
            tracing::warn!(target: "k8s_api", %error, "the webhooks keep their last certificate");
        }
        is_failing = outcome.is_err();
    }
}
