//! Must not compile, and the compiler must say which feature is missing.

use k8s_api::{Error, core::v1::Pod, prelude::*};

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Error> {
    let pods = Client::infer().await?.api::<Pod>().default_namespace();
    pods.exec("web", ["date"]).container("app").await?;
    Ok(())
}
