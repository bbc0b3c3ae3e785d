//! Answers with very many headers, from servers that write the bytes themselves.

use k8s_api::client::{Config, Retry};
use k8s_api::deps::http::Request;
use k8s_api::{Client, Error};
use std::io::{self, Read, Write};
use std::net::{TcpListener, TcpStream};

/// Go's server cuts a header block into frames of this size, whatever the client allows.
const FRAME: usize = 16 << 10;

fn serve(
    scheme: &str,
    answer: impl FnOnce(TcpStream) -> io::Result<()> + Send + 'static,
) -> Config {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let server = format!("{scheme}://{}", listener.local_addr().unwrap());
    std::thread::spawn(move || answer(listener.accept()?.0));
    Config::new(server).unwrap().with_retry(Retry::never())
}

/// Answers one request with `count` headers whose values have `length` bytes.
pub fn over_http1(count: usize, length: usize) -> Config {
    serve("http", move |mut stream| {
        let _ = stream.read(&mut [0; 4096])?;
        stream.write_all(b"HTTP/1.1 204 No Content\r\n")?;
        let header = format!("x-note: {}\r\n", "x".repeat(length));
        (0..count).try_for_each(|_| stream.write_all(header.as_bytes()))?;
        stream.write_all(b"\r\n")
    })
}

/// Answers one request with `frames` frames, each of which is one header.
pub fn over_http2(frames: usize) -> Config {
    let issued = rcgen::generate_simple_self_signed(["localhost".to_owned()]).unwrap();
    #[expect(deprecated, reason = "the client is built with this provider too")]
    let provider = rustls::crypto::ring::default_provider();
    let mut settings = rustls::ServerConfig::builder_with_provider(provider.into())
        .with_safe_default_protocol_versions()
        .unwrap()
        .with_no_client_auth()
        .with_single_cert(vec![issued.cert.der().clone()], issued.signing_key.into())
        .unwrap();
    settings.alpn_protocols = vec![b"h2".to_vec()];
    let config = serve("https", move |stream| {
        let tls = rustls::ServerConnection::new(settings.into()).unwrap();
        let mut stream = rustls::StreamOwned::new(tls, stream);
        let frame = |kind: u8, flags: u8, id: u32, payload: &[u8]| {
            let length = &(payload.len() as u32).to_be_bytes()[1..];
            [length, &[kind, flags], &id.to_be_bytes(), payload].concat()
        };
        let (headers, settings, continuation, end_stream, end_headers) = (1, 4, 9, 1, 4);
        stream.read_exact(&mut [0; 24])?;
        stream.write_all(&frame(settings, 0, 0, &[]))?;
        let mut head = [0; 9];
        while head[3] != headers {
            stream.read_exact(&mut head)?;
            stream.read_exact(&mut vec![0; u16::from_be_bytes([head[1], head[2]]).into()])?;
        }
        // In HPACK: `:status: 204`, and then literals with a value of 127 + 0x76 + (0x7e << 7) bytes.
        stream.write_all(&frame(headers, end_stream, 1, &[0x89]))?;
        let mut header = b"\0\x06x-note\x7f\xf6\x7e".to_vec();
        header.resize(FRAME, b'x');
        (0..frames).try_for_each(|_| stream.write_all(&frame(continuation, 0, 1, &header)))?;
        stream.write_all(&frame(continuation, end_headers, 1, &[]))?;
        io::copy(&mut stream, &mut io::sink()).map(drop)
    });
    config.with_insecure_skip_tls_verify(true)
}

/// How many of the headers have arrived.
pub async fn received(server: Config) -> Result<usize, Error> {
    let request = Request::get("/").body("").unwrap();
    let response = Client::new(server)?.request(request).await?;
    Ok(response.headers().get_all("x-note").iter().count())
}

#[tokio::test]
async fn headers_within_the_limits_arrive() {
    assert_eq!(received(over_http1(2048, 490)).await.unwrap(), 2048);
    assert_eq!(received(over_http2(63)).await.unwrap(), 63);
}
