//! A TCP relay in front of a real server, which breaks connections on request.

use k8s_api::client::Config;
use k8s_api::deps::http::Uri;
use k8s_api::testing::LocalCluster;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, Mutex};
use std::time::Duration;
use std::{fs, future, io};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::tcp::{ReadHalf, WriteHalf};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;
use tokio::task::{JoinHandle, JoinSet};
use tokio::time::{Instant, sleep, sleep_until};

#[derive(Clone, Copy, Debug)]
pub enum Fault {
    Reset,
    /// Nothing more passes either way, yet the connection stays open.
    Silence,
}

/// Dropping it closes its connections.
pub struct Relay {
    config: Config,
    state: Arc<State>,
    server: JoinHandle<()>,
}

#[derive(Default)]
struct State {
    connections: AtomicUsize,
    /// A fault, and how many of the server's bytes pass before it.
    planned: Mutex<Option<(Fault, usize)>>,
    strikes: watch::Sender<Option<Fault>>,
    is_refusing: AtomicBool,
    is_proxy: bool,
    /// Of the server's bytes, on each connection. 0 is no limit.
    bytes_a_second: AtomicUsize,
    answers_wait_until: Mutex<Option<Instant>>,
}

impl Relay {
    pub async fn start(cluster: &LocalCluster) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let address = listener.local_addr().unwrap();
        let upstream = cluster.config().server().replace("https://", "");
        let kubeconfig = cluster
            .kubeconfig()
            .with_file_name(format!("relay-{}", address.port()));
        let text = fs::read_to_string(cluster.kubeconfig()).unwrap();
        fs::write(&kubeconfig, text.replace(&upstream, &address.to_string())).unwrap();

        let config = Config::from_kubeconfig(kubeconfig, None).unwrap();
        Self::serve(listener, upstream, config, State::default())
    }

    /// An HTTP proxy that leads only to the server of `config`.
    pub async fn as_proxy(config: Config) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let server: Uri = config.server().parse().unwrap();
        let upstream = format!(
            "{}:{}",
            server.host().unwrap(),
            server.port_u16().unwrap_or(443)
        );
        let config = config.with_proxy(format!("http://{}", listener.local_addr().unwrap()));
        let state = State {
            is_proxy: true,
            ..State::default()
        };
        Self::serve(listener, upstream, config, state)
    }

    fn serve(listener: TcpListener, upstream: String, config: Config, state: State) -> Self {
        let state = Arc::new(state);
        Self {
            config,
            state: state.clone(),
            server: tokio::spawn(async move {
                let mut connections = JoinSet::new();
                loop {
                    let (client, _) = listener.accept().await.unwrap();
                    state.connections.fetch_add(1, SeqCst);
                    connections.spawn(relay(client, upstream.clone(), state.clone()));
                }
            }),
        }
    }

    /// The administrator's settings, with the relay in the way.
    pub fn config(&self) -> Config {
        self.config.clone()
    }

    /// How many connections were made in all.
    pub fn connections(&self) -> usize {
        self.state.connections.load(SeqCst)
    }

    /// Strikes once, when the server has sent that many more bytes.
    pub fn plan(&self, fault: Fault, after_bytes: usize) {
        *self.state.planned.lock().unwrap() = Some((fault, after_bytes));
    }

    /// Strikes every connection that is open now. Later ones work.
    pub fn strike(&self, fault: Fault) {
        self.state.strikes.send_replace(Some(fault));
    }

    /// Resets every connection, and each new one until `reconnect`.
    pub fn disconnect(&self) {
        self.state.is_refusing.store(true, SeqCst);
        self.strike(Fault::Reset);
    }

    /// Reads from the server no faster than this, on each connection.
    pub fn throttle(&self, bytes_a_second: usize) {
        self.state.bytes_a_second.store(bytes_a_second, SeqCst);
    }

    /// Holds up the server's bytes for this long from now.
    pub fn delay_answers(&self, delay: Duration) {
        *self.state.answers_wait_until.lock().unwrap() = Some(Instant::now() + delay);
    }

    pub fn reconnect(&self) {
        self.state.is_refusing.store(false, SeqCst);
    }
}

impl Drop for Relay {
    fn drop(&mut self) {
        self.server.abort();
    }
}

async fn relay(mut client: TcpStream, upstream: String, state: Arc<State>) -> io::Result<()> {
    let mut strikes = state.strikes.subscribe();
    if state.is_refusing.load(SeqCst) {
        return client.set_zero_linger();
    }
    if state.is_proxy {
        let mut head = Vec::new();
        while !head.ends_with(b"\r\n\r\n") {
            head.push(client.read_u8().await?);
        }
        client.write_all(b"HTTP/1.1 200 OK\r\n\r\n").await?;
    }
    let mut server = TcpStream::connect(upstream).await?;
    client.set_nodelay(true)?;
    server.set_nodelay(true)?;
    let ((mut from_client, to_client), (from_server, mut to_server)) =
        (client.split(), server.split());
    let fault = tokio::select! {
        biased;
        _ = strikes.changed() => *strikes.borrow(),
        _ = tokio::io::copy(&mut from_client, &mut to_server) => None,
        fault = until_fault(from_server, to_client, &state) => fault?,
    };
    match fault {
        Some(Fault::Reset) => client.set_zero_linger(),
        Some(Fault::Silence) => future::pending().await,
        None => Ok(()),
    }
}

async fn until_fault(
    mut from: ReadHalf<'_>,
    mut to: WriteHalf<'_>,
    state: &State,
) -> io::Result<Option<Fault>> {
    let mut buffer = vec![0; 16 << 10];
    loop {
        let length = from.read(&mut buffer).await?;
        let due = state.planned.lock().unwrap().take_if(|(_, left)| {
            let is_due = *left < length;
            *left = left.saturating_sub(length);
            is_due
        });
        if length == 0 || due.is_some() {
            return Ok(due.map(|(fault, _)| fault));
        }
        let wait_until = || *state.answers_wait_until.lock().unwrap();
        while let Some(time) = wait_until().filter(|time| *time > Instant::now()) {
            sleep_until(time).await;
        }
        to.write_all(&buffer[..length]).await?;
        if let rate @ 1.. = state.bytes_a_second.load(SeqCst) {
            sleep(Duration::from_secs_f64(length as f64 / rate as f64)).await;
        }
    }
}
