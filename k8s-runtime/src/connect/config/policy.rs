//! How calls behave, whichever server they go to.

use super::Config;
use crate::connect::{Retry, Warning, WarningHandler};
use std::sync::Arc;
use std::time::Duration;

#[derive(Clone)]
pub(crate) struct Policy {
    pub(crate) is_json_only: bool,
    pub(crate) gzip: bool,
    pub(crate) limits: Limits,
    pub(crate) retry: Retry,
    pub(crate) response_timeout: Duration,
    pub(crate) rate: Option<Rate>,
    pub(crate) warning_handler: Option<WarningHandler>,
    pub(crate) user_agent: Option<String>,
    pub(crate) field_manager: Option<String>,
}

#[derive(Clone, Copy)]
pub(crate) struct Rate {
    pub(crate) per_second: f64,
    pub(crate) burst: u32,
}

/// The most bytes that are accepted, after decompression.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    pub(crate) object: usize,
    pub(crate) response: usize,
}

impl Default for Policy {
    fn default() -> Self {
        Self {
            is_json_only: false,
            gzip: true,
            limits: Limits {
                object: 64 << 20,
                response: u32::MAX as usize,
            },
            retry: Retry::default(),
            // A server gives up on a request after 60 s and says so. This leaves it time to.
            response_timeout: Duration::from_secs(70),
            rate: None,
            warning_handler: None,
            user_agent: None,
            field_manager: None,
        }
    }
}

impl Config {
    /// Says when a failed request is sent again. A call's `retry` does so for that call.
    pub fn with_retry(mut self, retry: Retry) -> Self {
        self.policy.retry = retry;
        self
    }

    /// Limits each wait for an answer to begin, in a call that has no `timeout`. The default is 70 s.
    pub fn with_response_timeout(mut self, timeout: Duration) -> Self {
        self.policy.response_timeout = timeout;
        self
    }

    /// Holds requests back to a steady rate, after a first `burst`. By default there is no limit.
    ///
    /// Clones of the client share it, and retries count.
    pub fn with_rate_limit(mut self, per_second: f64, burst: u32) -> Self {
        self.policy.rate = Some(Rate { per_second, burst });
        self
    }

    /// Gives the server's warnings to `handler`. By default they are logged through `tracing`.
    pub fn with_warning_handler(
        mut self,
        handler: impl Fn(&Warning) + Send + Sync + 'static,
    ) -> Self {
        self.policy.warning_handler = Some(Arc::new(handler));
        self
    }

    /// Sets the `User-Agent`, which by default begins with the program's name.
    pub fn with_user_agent(mut self, user_agent: impl Into<String>) -> Self {
        self.policy.user_agent = Some(user_agent.into());
        self
    }

    /// Sets the field manager of the writes that name none. The default is the program's name.
    pub fn with_field_manager(mut self, name: impl Into<String>) -> Self {
        self.policy.field_manager = Some(name.into());
        self
    }

    /// Whether to read built-in kinds as JSON, and not as protobuf. A call's `json()` does so for that call.
    pub fn with_json(mut self, json: bool) -> Self {
        self.policy.is_json_only = json;
        self
    }

    /// Whether to ask for large answers to be compressed, as is the default.
    pub fn with_gzip(mut self, gzip: bool) -> Self {
        self.policy.gzip = gzip;
        self
    }

    /// The most bytes of one object, be it a response, an item of a list or an event of a watch. The default is 64 MiB.
    pub fn with_object_size_limit(mut self, bytes: usize) -> Self {
        self.policy.limits.object = bytes;
        self
    }

    /// The most bytes of any response that is not a stream, such as a list or a log. The default is 4 GiB.
    pub fn with_response_size_limit(mut self, bytes: usize) -> Self {
        self.policy.limits.response = bytes;
        self
    }
}
