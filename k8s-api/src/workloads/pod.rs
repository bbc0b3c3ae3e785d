//! What only a pod can do.

use super::evict::EvictCall;
use super::status::pod::readiness;
use super::wait::wait;
#[cfg(feature = "pod-streams")]
use crate::client::{AttachCall, CopyCall, ExecCall, PortForwardCall};
use crate::client::{CallFuture, LogCall};
use crate::core::v1::Pod;
use crate::deps::http::Method;
use crate::{Api, Error};
#[cfg(feature = "pod-streams")]
use std::path::Path;
use std::time::Duration;

/// Lets `Api<Pod>` reach into a pod. All but `logs`, `evict` and `wait_until_ready` need the feature `pod-streams`.
pub trait PodExt: crate::sealed::Sealed {
    /// Waits until the pod's condition `Ready` is true, and gives the pod.
    ///
    /// One that has finished or is being deleted is the kind `WaitFailed`. Other failures are those of
    /// [`Api::wait_for`], and a timeout says which container holds the pod up, and why.
    fn wait_until_ready(&self, name: &str, timeout: Duration) -> CallFuture<Result<Pod, Error>>;

    /// Deletes a pod if its disruption budget allows that.
    ///
    /// # Errors
    ///
    /// `TooManyRequests` if it does not, and `NotFound` if there is no such pod.
    fn evict(&self, name: &str) -> EvictCall;

    /// Reads a container's log.
    ///
    /// # Errors
    ///
    /// `NotFound` if there is no such pod. `BadRequest` if the container has not started, or the pod has several and
    /// the call names none.
    ///
    /// # Examples
    ///
    /// ```no_run
    /// # use k8s_api::{core::v1::Pod, prelude::*};
    /// # async fn example(pods: Api<Pod>) -> Result<(), k8s_api::Error> {
    /// let log = pods.logs("web").container("app").tail_lines(100).await?;
    /// print!("{}", String::from_utf8_lossy(&log));
    /// # Ok(()) }
    /// ```
    fn logs(&self, name: &str) -> LogCall<Error>;

    /// Runs a program, given with its arguments. No shell reads them.
    #[cfg(feature = "pod-streams")]
    fn exec(&self, name: &str, command: impl IntoIterator<Item = impl AsRef<str>>) -> ExecCall;

    /// Connects to a container's main process.
    #[cfg(feature = "pod-streams")]
    fn attach(&self, name: &str) -> AttachCall;

    /// Connects to a TCP port inside the pod, once or for each connection to a local port.
    #[cfg(feature = "pod-streams")]
    fn port_forward(&self, name: &str, port: u16) -> PortForwardCall;

    /// Copies a file or folder out of a container.
    #[cfg(feature = "pod-streams")]
    fn copy_from(&self, name: &str, source: &str, target: impl AsRef<Path>) -> CopyCall;

    /// Copies a file or folder into a container. It needs Kubernetes 1.30.
    #[cfg(feature = "pod-streams")]
    fn copy_to(&self, name: &str, source: impl AsRef<Path>, target: &str) -> CopyCall;

    #[cfg(not(feature = "pod-streams"))]
    super::without_pod_streams::stand_ins! {
        exec(A), attach(), port_forward(A), copy_from(A, B), copy_to(A, B)
    }
}

impl PodExt for Api<Pod> {
    #[inline]
    fn wait_until_ready(&self, name: &str, timeout: Duration) -> CallFuture<Result<Pod, Error>> {
        wait(self, name, timeout, readiness)
    }

    #[inline]
    fn evict(&self, name: &str) -> EvictCall {
        EvictCall::new(self, name)
    }

    #[inline]
    fn logs(&self, name: &str) -> LogCall<Error> {
        self.__connect(Method::GET, "log", name)
    }

    #[cfg(feature = "pod-streams")]
    fn exec(&self, name: &str, command: impl IntoIterator<Item = impl AsRef<str>>) -> ExecCall {
        (self.__connect::<ExecCall>(Method::GET, "exec", name)).command(command)
    }

    #[cfg(feature = "pod-streams")]
    #[inline]
    fn attach(&self, name: &str) -> AttachCall {
        self.__connect(Method::GET, "attach", name)
    }

    #[cfg(feature = "pod-streams")]
    #[inline]
    fn port_forward(&self, name: &str, port: u16) -> PortForwardCall {
        (self.__connect::<PortForwardCall>(Method::GET, "portforward", name)).port(port)
    }

    #[cfg(feature = "pod-streams")]
    fn copy_from(&self, name: &str, source: &str, target: impl AsRef<Path>) -> CopyCall {
        CopyCall::__new(self.exec(name, ["sh"]), target.as_ref(), source, false)
    }

    #[cfg(feature = "pod-streams")]
    fn copy_to(&self, name: &str, source: impl AsRef<Path>, target: &str) -> CopyCall {
        CopyCall::__new(self.exec(name, ["sh"]), source.as_ref(), target, true)
    }
}
