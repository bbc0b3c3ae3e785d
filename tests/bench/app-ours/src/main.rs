//! The program whose clean build is timed, on k8s-api.

use k8s_api::{core::v1::Pod, prelude::*};

#[tokio::main]
async fn main() -> Result<(), k8s_api::Error> {
    for pod in Client::infer().await?.api::<Pod>().list().await? {
        println!("{}", pod.name());
    }
    Ok(())
}
