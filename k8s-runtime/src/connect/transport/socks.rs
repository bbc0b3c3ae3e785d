//! A tunnel through a SOCKS5 proxy (RFC 1928 and 1929).
//!
//! hyper-util's fails if it has a password that the proxy does not need, and its errors cannot be
//! told apart.

use std::io;
use std::net::IpAddr;

use tokio::io::{AsyncReadExt, AsyncWriteExt};

use super::Stream;
use super::tunnel::{NOT_ALLOWED, login_advice};
use crate::connect::config::{Proxy, Server};
use crate::error::{Error, ErrorKind};

const VERSION: u8 = 5;
const NO_LOGIN: u8 = 0;
const PASSWORD: u8 = 2;
const PASSWORD_VERSION: u8 = 1;
const CONNECT: u8 = 1;
const IPV4: u8 = 1;
const NAME: u8 = 3;
const IPV6: u8 = 4;

pub(super) async fn open(stream: &mut Stream, proxy: &Proxy, server: &Server) -> Result<(), Error> {
    log_in(stream, proxy).await?;

    let mut request = vec![VERSION, CONNECT, 0];
    match server.host().parse() {
        Ok(IpAddr::V4(address)) => request.extend([IPV4].iter().chain(&address.octets())),
        Ok(IpAddr::V6(address)) => request.extend([IPV6].iter().chain(&address.octets())),
        // The proxy resolves it, since it may be the only one that can.
        Err(_) => {
            request.push(NAME);
            push_counted(&mut request, server.host().as_bytes())?;
        }
    }
    request.extend(server.port().to_be_bytes());
    match ask(stream, &request).await? {
        [VERSION, 0] => {}
        [VERSION, code] => return Err(refusal(code)),
        _ => return Err(not_socks()),
    }

    // The reply goes on with an address and a port, which are of no use.
    let mut rest = [0; 256];
    stream.read_exact(&mut rest[..3]).await.map_err(hung_up)?;
    let remaining = match rest[1] {
        IPV4 => 3,
        IPV6 => 15,
        NAME => usize::from(rest[2]),
        _ => return Err(not_socks()),
    };
    stream
        .read_exact(&mut rest[..remaining])
        .await
        .map_err(hung_up)?;
    stream.read_exact(&mut rest[..2]).await.map_err(hung_up)?;
    Ok(())
}

async fn log_in(stream: &mut Stream, proxy: &Proxy) -> Result<(), Error> {
    let offer: &[u8] = match proxy.login() {
        Some(_) => &[VERSION, 2, NO_LOGIN, PASSWORD],
        None => &[VERSION, 1, NO_LOGIN],
    };
    let why = match (ask(stream, offer).await?, proxy.login()) {
        ([VERSION, NO_LOGIN], _) => return Ok(()),
        ([VERSION, PASSWORD], Some([user, password])) => {
            let mut request = vec![PASSWORD_VERSION];
            push_counted(&mut request, user)?;
            push_counted(&mut request, password)?;
            if let [_, 0] = ask(stream, &request).await? {
                return Ok(());
            }
            login_advice(proxy)
        }
        ([VERSION, _], Some(_)) => "the proxy wants another kind of login than a password",
        ([VERSION, _], None) => login_advice(proxy),
        _ => return Err(not_socks()),
    };
    Err(Error::new(ErrorKind::Auth, why))
}

/// Sends a message, and reads the version and the code that every reply starts with.
async fn ask(stream: &mut Stream, message: &[u8]) -> Result<[u8; 2], Error> {
    stream.write_all(message).await.map_err(hung_up)?;
    let mut reply = [0; 2];
    stream.read_exact(&mut reply).await.map_err(hung_up)?;
    Ok(reply)
}

fn push_counted(message: &mut Vec<u8>, field: &[u8]) -> Result<(), Error> {
    let length = u8::try_from(field.len()).map_err(|_| {
        Error::new(
            ErrorKind::Config,
            "a name is over SOCKS5's limit of 255 bytes",
        )
    })?;
    message.push(length);
    message.extend(field);
    Ok(())
}

fn refusal(code: u8) -> Error {
    let (kind, why) = match code {
        2 | 7 => (ErrorKind::Config, NOT_ALLOWED),
        3 | 4 | 6 => (ErrorKind::Connect, "the proxy cannot reach the server now"),
        5 => (
            ErrorKind::Connect,
            "the server refused the proxy's connection",
        ),
        8 => (
            ErrorKind::Config,
            "the proxy does not take this kind of address",
        ),
        _ => (ErrorKind::Connect, "the proxy failed"),
    };
    Error::new(kind, format!("{why} (SOCKS reply {code})"))
}

fn not_socks() -> Error {
    let why = "the proxy's answer is not SOCKS5; check the scheme and the port in its URL";
    Error::new(ErrorKind::Config, why)
}

fn hung_up(cause: io::Error) -> Error {
    Error::new(ErrorKind::Connect, "the proxy hung up").with_source(cause)
}
