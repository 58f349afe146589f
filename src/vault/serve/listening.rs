//! Where the server listens, as people type it.

use std::io;
use std::net::{IpAddr, SocketAddr, TcpListener, ToSocketAddrs};

use crate::error::{Result, ServeFault};

pub(crate) const DEFAULT_ADDRESS: &str = "127.0.0.1:7483";

pub(super) fn bind(typed: &str) -> Result<(TcpListener, SocketAddr)> {
    let (host, port) = host_and_port(typed).ok_or(ServeFault::BadAddress)?;
    let listen = || -> io::Result<_> {
        let mut addresses: Vec<_> = (host, port).to_socket_addrs()?.collect();
        // Not every client of a name with both kinds has IPv6.
        addresses.sort_by_key(SocketAddr::is_ipv6);
        let listener = TcpListener::bind(&addresses[..addresses.len().min(1)])?;
        let address = listener.local_addr()?;
        Ok((listener, address))
    };
    listen().map_err(|source| {
        let host = host.to_owned();
        ServeFault::CannotListen { host, port, source }.into()
    })
}

/// What is left out is the default's, so only a host that is named can be beyond this computer.
fn host_and_port(typed: &str) -> Option<(&str, u16)> {
    let (default_host, default_port) = DEFAULT_ADDRESS.split_once(':')?;
    let bare = typed.trim();
    let bare = bare.strip_prefix("http://").unwrap_or(bare);
    let bare = bare.trim_end_matches('/');
    let is_number = |text: &str| text.bytes().all(|it| it.is_ascii_digit());
    let (host, port) = match bare.rsplit_once(':') {
        _ if is_number(bare) => (default_host, bare),
        _ if bare.ends_with(']') || bare.parse::<IpAddr>().is_ok() => (bare, default_port),
        Some(("", port)) => (default_host, port),
        Some(both) => both,
        None => (bare, default_port),
    };
    let host = host.trim_start_matches('[').trim_end_matches(']');
    // The resolver would take `0` or `1.2` for addresses too.
    let is_name = host.starts_with(|it: char| it.is_ascii_alphanumeric())
        && !host.split('.').all(is_number)
        && !host.contains([':', '/', '@', ' ']);
    (is_name || host.parse::<IpAddr>().is_ok()).then_some((host, port.parse().ok()?))
}
