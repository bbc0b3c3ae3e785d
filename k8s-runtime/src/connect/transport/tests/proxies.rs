//! A proxy on loopback. Whatever it is asked for, it connects to the one server of its test.

use std::io;
use std::net::{Ipv4Addr, Ipv6Addr};
use std::sync::{Arc, Mutex};

use base64::prelude::{BASE64_STANDARD, Engine};
use rustls::ServerConfig;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio_rustls::TlsAcceptor;

use crate::connect::config::Config;
use crate::connect::transport::{Stream, lock};

#[derive(Default)]
pub(super) struct TestProxy {
    pub(super) address: String,
    is_socks: bool,
    tls: Option<Arc<ServerConfig>>,
    /// `user:password`
    login: Option<&'static str>,
    upstream: String,
    targets: Mutex<Vec<String>>,
    /// Every byte from clients that the proxy can read, those inside tunnels included.
    seen: Mutex<Vec<u8>>,
}

impl TestProxy {
    pub(super) fn http(login: Option<&'static str>) -> Self {
        Self {
            login,
            ..Self::default()
        }
    }

    pub(super) fn https(login: Option<&'static str>, tls: Arc<ServerConfig>) -> Self {
        Self {
            tls: Some(tls),
            ..Self::http(login)
        }
    }

    pub(super) fn socks(login: Option<&'static str>) -> Self {
        Self {
            is_socks: true,
            ..Self::http(login)
        }
    }

    pub(super) async fn start(mut self, upstream: &Config) -> Arc<Self> {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        self.address = listener.local_addr().unwrap().to_string();
        self.upstream = upstream.connection.server.host_and_port();
        let proxy = Arc::new(self);
        let shared = proxy.clone();
        tokio::spawn(async move {
            while let Ok((client, _)) = listener.accept().await {
                tokio::spawn(shared.clone().serve(client));
            }
        });
        proxy
    }

    /// The `host:port` of each tunnel that was granted.
    pub(super) fn targets(&self) -> Vec<String> {
        lock(&self.targets).clone()
    }

    pub(super) fn seen(&self) -> String {
        String::from_utf8_lossy(&lock(&self.seen)).into_owned()
    }

    async fn serve(self: Arc<Self>, client: TcpStream) -> io::Result<()> {
        let mut client: Stream = match self.tls.clone() {
            Some(tls) => Box::new(TlsAcceptor::from(tls).accept(client).await?),
            None => Box::new(client),
        };
        let (target, granted): (_, &[u8]) = if self.is_socks {
            (
                self.greet_socks(&mut client).await?,
                b"\x05\x00\x00\x03\x05bound\x00\x01",
            )
        } else {
            (
                self.greet_http(&mut client).await?,
                b"HTTP/1.0 200 Connection established\r\n\r\n",
            )
        };
        let Some(target) = target else {
            return client.shutdown().await;
        };
        lock(&self.targets).push(target);
        client.write_all(granted).await?;
        let (mut from_server, mut to_server) =
            TcpStream::connect(&self.upstream).await?.into_split();
        let (mut from_client, mut to_client) = tokio::io::split(client);
        tokio::spawn(async move {
            tokio::io::copy(&mut from_server, &mut to_client).await?;
            to_client.shutdown().await
        });
        let mut buffer = vec![0; 4096];
        while let length @ 1.. = from_client.read(&mut buffer).await? {
            lock(&self.seen).extend(&buffer[..length]);
            to_server.write_all(&buffer[..length]).await?;
        }
        Ok(())
    }

    async fn read(&self, client: &mut Stream, length: u8) -> io::Result<Vec<u8>> {
        let mut bytes = vec![0; length.into()];
        client.read_exact(&mut bytes).await?;
        lock(&self.seen).extend(&bytes);
        Ok(bytes)
    }

    async fn read_counted(&self, client: &mut Stream) -> io::Result<String> {
        let length = client.read_u8().await?;
        Ok(String::from_utf8(self.read(client, length).await?).unwrap())
    }

    async fn greet_http(&self, client: &mut Stream) -> io::Result<Option<String>> {
        let mut head = String::new();
        while !head.ends_with("\r\n\r\n") {
            head.push(self.read(client, 1).await?[0].into());
        }
        let expected = self.login.map(|login| {
            format!(
                "\r\nProxy-Authorization: Basic {}\r\n",
                BASE64_STANDARD.encode(login)
            )
        });
        if expected.is_some_and(|line| !head.contains(&line)) {
            client
                .write_all(b"HTTP/1.1 407 No\r\ncontent-length: 0\r\n\r\n")
                .await?;
            return Ok(None);
        }
        let (target, _) = head
            .strip_prefix("CONNECT ")
            .unwrap()
            .split_once(" HTTP/1.1\r\n")
            .unwrap();
        assert!(head.contains(&format!("\r\nHost: {target}\r\n")), "{head}");
        Ok(Some(target.to_owned()))
    }

    async fn greet_socks(&self, client: &mut Stream) -> io::Result<Option<String>> {
        assert_eq!(client.read_u8().await?, 5);
        let method = if self.login.is_some() { 2 } else { 0 };
        if !self
            .read_counted(client)
            .await?
            .contains(char::from(method))
        {
            client.write_all(&[5, 0xff]).await?;
            return Ok(None);
        }
        client.write_all(&[5, method]).await?;
        if let Some(login) = self.login {
            assert_eq!(client.read_u8().await?, 1);
            let given = [
                self.read_counted(client).await?,
                self.read_counted(client).await?,
            ]
            .join(":");
            client.write_all(&[1, u8::from(given != login)]).await?;
            if given != login {
                return Ok(None);
            }
        }
        let host = match self.read(client, 4).await?[..] {
            [5, 1, 0, 1] => Ipv4Addr::from(client.read_u32().await?).to_string(),
            [5, 1, 0, 3] => self.read_counted(client).await?,
            [5, 1, 0, 4] => format!("[{}]", Ipv6Addr::from(client.read_u128().await?)),
            ref other => panic!("not a request to connect: {other:?}"),
        };
        Ok(Some(format!("{host}:{}", client.read_u16().await?)))
    }
}
