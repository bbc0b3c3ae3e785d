use super::*;
use std::io;
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::task::JoinSet;

async fn assert_echoes(stream: impl AsyncRead + AsyncWrite, length: usize) {
    let (mut reader, mut writer) = tokio::io::split(stream);
    let (sent, mut echo) = (noise(length), vec![0; length]);
    tokio::try_join!(writer.write_all(&sent), reader.read_exact(&mut echo)).unwrap();
    assert!(echo == sent);
}

/// Says that it has finished writing before it reads.
pub async fn assert_serves_the_page(mut stream: impl AsyncRead + AsyncWrite + Unpin) {
    stream.write_all(b"GET / HTTP/1.0\r\n\r\n").await.unwrap();
    stream.shutdown().await.unwrap();
    let mut answer = String::new();
    stream.read_to_string(&mut answer).await.unwrap();
    assert!(answer.ends_with("\r\n\r\nhello\n"), "{answer}");
}

on_a_node! {
    async fn one_connection_reads_and_writes() {
        let scene = Scene::serving().await;
        let connect = async |port| scene.pods.port_forward("a", port).await.unwrap();
        assert_echoes(connect(7).await, 8 << 20).await;
        assert_serves_the_page(connect(80).await).await;

        let refusal = connect(81).await.read_u8().await.unwrap_err();
        assert_eq!(refusal.kind(), io::ErrorKind::ConnectionRefused);
        assert_fails(Err::<(), _>(refusal), ErrorKind::Connect, "nothing in the pod listens on port 81");
    }

    async fn what_was_written_arrives_after_a_drop() {
        let scene = Scene::running("nc -ll -p 9 -e sh -c 'wc -c >/tmp/count'").await;
        let mut stream = scene.pods.port_forward("a", 9).await.unwrap();
        stream.write_all(&noise(3_000_000)).await.unwrap();
        drop(stream);
        assert_eq!(scene.sh("until [ -s /tmp/count ]; do sleep 0.1; done; cat /tmp/count").await, "3000000\n");
    }

    async fn a_listener_serves_many_until_it_is_dropped() {
        let scene = Scene::serving().await;
        let listener = scene.pods.port_forward("a", 7).listen(0).await.unwrap();
        let address = listener.local_addr();
        assert!(address.ip().is_loopback());
        let connect = move || async move { TcpStream::connect(address).await.unwrap() };
        let mut idle = connect().await;
        assert_echoes(&mut idle, 1).await;
        let clients = (1..=20).map(|client| async move { assert_echoes(connect().await, client * 10_000).await });
        JoinSet::from_iter(clients).join_all().await;

        let taken = scene.pods.port_forward("a", 7).listen(address.port()).await;
        assert_fails(taken, ErrorKind::Io, &format!("cannot listen on {address}"));
        drop(listener);
        idle.read_u8().await.unwrap_err();
        TcpStream::connect(address).await.unwrap_err();

        let listener = scene.pods.port_forward("a", 80).listen(0).await.unwrap();
        assert_serves_the_page(TcpStream::connect(listener.local_addr()).await.unwrap()).await;
    }

    async fn a_listener_tells_of_a_refused_port_and_a_deleted_pod() {
        let scene = Scene::serving().await;
        let mut refused = scene.pods.port_forward("a", 81).listen(0).await.unwrap();
        for _ in 0..2 {
            let mut client = TcpStream::connect(refused.local_addr()).await.unwrap();
            assert_eq!(client.read_u8().await.unwrap_err().kind(), io::ErrorKind::ConnectionReset);
            assert_fails(Err::<(), _>(refused.next_error().await), ErrorKind::Connect, "port 81");
        }

        let mut listener = scene.pods.port_forward("a", 7).listen(0).await.unwrap();
        let mut client = TcpStream::connect(listener.local_addr()).await.unwrap();
        assert_echoes(&mut client, 1).await;
        scene.delete_pod().await;
        client.read_u8().await.unwrap_err();
        scene.pods.wait_until_deleted("a", LONG).await.unwrap();
        let _client = TcpStream::connect(listener.local_addr()).await.unwrap();
        while listener.next_error().await.kind() != ErrorKind::NotFound {}
    }
}
