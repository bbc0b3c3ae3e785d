//! What a manager does in a trial, where many run at once and crash.

use super::Manager;
use k8s_runtime::testing::part::{self, Webhooks};
use std::time::Duration;

/// A server gives no sign of having taken up a webhook's registration.
const REGISTERING: Duration = Duration::from_secs(1);

/// Leaves the manager only its part, and waits for the webhooks if they are another's.
pub(super) async fn take_part(manager: &mut Manager) {
    let Some(part) = part::current() else {
        return;
    };
    manager.address = None;
    if part.serves_webhooks {
        manager.controllers.clear();
    } else if manager.server.take().is_some() {
        part.reach(Webhooks::Wanted);
        let _ = part
            .webhooks
            .subscribe()
            .wait_for(|it| *it == Webhooks::Served)
            .await;
    }
}

pub(super) async fn note_serving() {
    if let Some(part) = part::current().filter(|part| part.serves_webhooks) {
        tokio::time::sleep(REGISTERING).await;
        part.reach(Webhooks::Served);
    }
}
