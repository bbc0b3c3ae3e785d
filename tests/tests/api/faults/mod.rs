//! No fault may hang a call, leak a secret or repeat a write.

mod connections;
mod overload;
mod secrets;
mod sharing;
mod silence;
mod tokens;
mod writes;

use k8s_api::client::Config;
use k8s_api::core::v1::ConfigMap;
use k8s_api::json::json;
use k8s_api::prelude::*;
use k8s_tests::mock::Reply;

pub fn maps(config: Config) -> Api<ConfigMap> {
    Client::new(config)
        .unwrap()
        .api::<ConfigMap>()
        .namespace("a")
}

pub fn found() -> Reply {
    Reply::json(200, &json!({"metadata": {"name": "a"}}))
}

pub fn busy(code: u16, retry_after: &str) -> Reply {
    Reply::failure(code, "", "come back later").header("retry-after", retry_after)
}
