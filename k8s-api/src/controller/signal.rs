use std::future::pending;

/// Completes when the process is asked to end: on SIGTERM, as a pod gets it, or on Ctrl-C.
///
/// From the moment it is first polled, those signals no longer end the process by themselves.
pub async fn shutdown_signal() {
    // In a trial the process is the test's, which Ctrl-C has to end.
    #[cfg(feature = "testing")]
    if k8s_runtime::testing::part::current().is_some() {
        return pending().await;
    }
    let interrupted = async {
        if let Err(error) = tokio::signal::ctrl_c().await {
            tracing::warn!(target: "k8s_api", %error, "cannot listen for Ctrl-C");
            pending::<()>().await;
        }
    };
    tokio::select! {
        () = interrupted => {}
        () = terminated() => {}
    }
}

#[cfg(unix)]
async fn terminated() {
    use tokio::signal::unix::{SignalKind, signal};
    match signal(SignalKind::terminate()) {
        Ok(mut signals) => drop(signals.recv().await),
        Err(error) => {
            tracing::warn!(target: "k8s_api", %error, "cannot listen for SIGTERM");
            pending().await
        }
    }
}

#[cfg(not(unix))]
async fn terminated() {
    pending().await
}
