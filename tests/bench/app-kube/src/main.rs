//! The program whose clean build is timed, on kube.

use k8s_openapi::api::core::v1::Pod;
use kube::{Api, Client, ResourceExt};

#[tokio::main]
async fn main() -> Result<(), kube::Error> {
    for pod in Api::<Pod>::all(Client::try_default().await?)
        .list(&Default::default())
        .await?
    {
        println!("{}", pod.name_any());
    }
    Ok(())
}
