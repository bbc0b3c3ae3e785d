//! `NO_PROXY`, by Go's rules. hyper-util follows curl's, which differ on ports and leading dots.

use std::net::IpAddr;

use ipnet::IpNet;

/// Whether `host`, which has no brackets, is reached directly. Names are never resolved.
pub(crate) fn exempts(list: &str, host: &str, port: u16) -> bool {
    let (host, port) = (host.to_ascii_lowercase(), port.to_string());
    let address = parse_address(&host);
    if address.is_some_and(|address| address.is_loopback()) {
        return true;
    }
    list.to_ascii_lowercase()
        .split(',')
        .map(str::trim)
        .any(|entry| {
            if entry == "*" {
                return true;
            }
            if let Some(range) = parse_range(entry) {
                return address.is_some_and(|address| range.contains(&address));
            }
            let (pattern, only_port) = split_port(entry);
            let is_same_host = match address {
                Some(_) => parse_address(pattern) == address,
                None => is_in_domain(&host, pattern),
            };
            is_same_host && (only_port.is_empty() || only_port == port)
        })
}

/// `::ffff:10.0.0.1` is `10.0.0.1`.
fn parse_address(text: &str) -> Option<IpAddr> {
    text.parse()
        .ok()
        .map(|address: IpAddr| address.to_canonical())
}

/// Kubernetes allows leading zeros, and reads them as decimal.
fn parse_range(entry: &str) -> Option<IpNet> {
    let (address, prefix) = entry.split_once('/')?;
    let parts = address.split('.').map(|part| {
        part.parse::<u8>()
            .map_or(part.to_owned(), |number| number.to_string())
    });
    IpNet::new(
        Vec::from_iter(parts).join(".").parse().ok()?,
        prefix.parse().ok()?,
    )
    .ok()
}

fn split_port(entry: &str) -> (&str, &str) {
    match entry.strip_prefix('[') {
        Some(bracketed) => bracketed.split_once("]:"),
        // With more colons it is a bare IPv6 address.
        None => entry
            .split_once(':')
            .filter(|(_, port)| !port.contains(':')),
    }
    .unwrap_or((entry, ""))
}

/// A leading `.` or `*.` leaves out the domain itself.
fn is_in_domain(host: &str, pattern: &str) -> bool {
    match pattern.strip_prefix("*.").or(pattern.strip_prefix('.')) {
        Some(domain) => host.ends_with(&format!(".{domain}")),
        None => !pattern.is_empty() && (host == pattern || host.ends_with(&format!(".{pattern}"))),
    }
}
