//! Large answers are compressed, as the bytes on the wire show.

use super::objects::{config_map, fresh};
use k8s_api::client::Config;
use k8s_api::core::v1::ConfigMap;
use k8s_api::prelude::*;
use k8s_tests::cluster;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};

const SIZE: usize = 500_000;

/// A way to the shared server, and a count of the bytes that have come back along it.
async fn metered() -> (Config, Arc<AtomicUsize>) {
    let cluster = cluster::shared().await;
    let server = cluster
        .config()
        .server()
        .trim_start_matches("https://")
        .trim_end_matches('/')
        .to_owned();
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let relay = listener.local_addr().unwrap();
    let kubeconfig = std::fs::read_to_string(cluster.kubeconfig()).unwrap();
    let path = cluster
        .kubeconfig()
        .with_file_name(format!("metered-{}", relay.port()));
    std::fs::write(&path, kubeconfig.replace(&server, &relay.to_string())).unwrap();

    let received = Arc::new(AtomicUsize::new(0));
    let counter = received.clone();
    tokio::spawn(async move {
        while let Ok((client, _)) = listener.accept().await {
            let (mut from_client, mut to_client) = client.into_split();
            let (mut from_server, mut to_server) =
                TcpStream::connect(&server).await.unwrap().into_split();
            tokio::spawn(async move { tokio::io::copy(&mut from_client, &mut to_server).await });
            let counter = counter.clone();
            tokio::spawn(async move {
                let mut buffer = vec![0; 16 << 10];
                while let Ok(length @ 1..) = from_server.read(&mut buffer).await {
                    counter.fetch_add(length, Ordering::SeqCst);
                    to_client.write_all(&buffer[..length]).await?;
                }
                std::io::Result::Ok(())
            });
        }
    });
    (Config::from_kubeconfig(&path, None).unwrap(), received)
}

#[tokio::test]
async fn a_large_object_and_list_are_compressed_unless_that_is_switched_off() {
    let large = config_map("a", &"x".repeat(SIZE));
    let created = fresh().await.create(&large).await.unwrap();
    let (config, received) = metered().await;

    for (config, on_the_wire) in [
        (config.clone(), 1..SIZE / 10),
        (config.with_gzip(false), SIZE..2 * SIZE),
    ] {
        let maps = cluster::client(config)
            .api::<ConfigMap>()
            .namespace(created.namespace().unwrap());
        assert!(maps.get("a").await.unwrap() == created);
        let for_object = received.swap(0, Ordering::SeqCst);
        assert!(maps.list().await.unwrap().items == [created.clone()]);
        let for_list = received.swap(0, Ordering::SeqCst);
        assert!(
            on_the_wire.contains(&for_object) && on_the_wire.contains(&for_list),
            "{for_object} and {for_list} bytes, not {on_the_wire:?}"
        );
    }
}
