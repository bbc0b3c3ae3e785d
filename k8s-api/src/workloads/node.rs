//! What only a node can do.

use super::drain::{DrainCall, set_unschedulable};
use crate::client::PatchCall;
use crate::core::v1::Node;
use crate::{Api, Error};

/// Lets `Api<Node>` take a node out of service, and put it back.
pub trait NodeExt: crate::sealed::Sealed {
    /// Keeps new pods off the node.
    fn cordon(&self, name: &str) -> PatchCall<Node, Error>;

    /// Lets new pods onto the node again.
    fn uncordon(&self, name: &str) -> PatchCall<Node, Error>;

    /// Cordons the node, evicts its pods as their disruption budgets allow, and waits until they are gone.
    /// The pods of DaemonSets and static pods stay. The node stays cordoned, whatever happens.
    ///
    /// # Errors
    ///
    /// `InvalidRequest`, before any eviction, if a pod has no controller or has an `emptyDir`. `Timeout` after the call's
    /// `timeout`, which is for the whole drain and by default 10 minutes. Both name the pods.
    ///
    /// # Examples
    ///
    /// ```no_run
    /// # use k8s_api::{core::v1::Node, prelude::*};
    /// # use std::time::Duration;
    /// # async fn example(client: Client) -> Result<(), k8s_api::Error> {
    /// let drained = client.api::<Node>().drain("node-1").timeout(Duration::from_secs(120)).await?;
    /// println!("evicted {:?}", drained.evicted);
    /// # Ok(()) }
    /// ```
    fn drain(&self, name: &str) -> DrainCall;
}

impl NodeExt for Api<Node> {
    #[inline]
    fn cordon(&self, name: &str) -> PatchCall<Node, Error> {
        set_unschedulable(self, name, true)
    }

    #[inline]
    fn uncordon(&self, name: &str) -> PatchCall<Node, Error> {
        set_unschedulable(self, name, false)
    }

    #[inline]
    fn drain(&self, name: &str) -> DrainCall {
        DrainCall::new(self.client(), name)
    }
}
