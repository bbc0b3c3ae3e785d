//! The two formats that a server answers in.

use k8s_api::Client;
use k8s_api::client::Config;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Format {
    Json,
    Protobuf,
}

impl Format {
    pub const BOTH: [Self; 2] = [Self::Json, Self::Protobuf];

    /// A client that asks for this format.
    pub fn client(self, config: Config) -> Client {
        Client::new(match self {
            Self::Json => config.with_json(true),
            Self::Protobuf => config,
        })
        .unwrap()
    }
}
