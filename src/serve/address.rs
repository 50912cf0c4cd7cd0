//! Where the server listens, and how people are told to reach it.

use std::io::ErrorKind;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener};

use anstyle::AnsiColor;
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;

use crate::exit::{Result, Stop};

const DEFAULT_PORT: u16 = 8612;

/// Listens on `port`. With none given, tries the default and its neighbours, then any free port.
pub fn bind(host: &str, port: Option<u16>) -> Result<TcpListener> {
    match port {
        Some(port) => bind_first(host, &[port]),
        None => bind_first(host, &[DEFAULT_PORT, DEFAULT_PORT + 1, DEFAULT_PORT + 2, 0]),
    }
}

fn bind_first(host: &str, ports: &[u16]) -> Result<TcpListener> {
    let mut why = String::new();
    for &port in ports {
        why = match TcpListener::bind((host.trim_matches(['[', ']']), port)) {
            Ok(listener) => return Ok(listener),
            Err(error) if error.kind() == ErrorKind::AddrInUse => {
                format!(
                    "Port {port} is already in use. Choose another with --port, or --port 0 for any."
                )
            }
            Err(error) => format!("Cannot listen on {host}, port {port}: {error}."),
        };
    }
    Err(Stop::Unusable(why))
}

/// The address to open on this machine.
pub fn url(mut local: SocketAddr) -> String {
    match local.ip() {
        IpAddr::V4(Ipv4Addr::UNSPECIFIED) => local.set_ip(Ipv4Addr::LOCALHOST.into()),
        IpAddr::V6(Ipv6Addr::UNSPECIFIED) => local.set_ip(Ipv6Addr::LOCALHOST.into()),
        _ => {}
    }
    format!("http://{local}/")
}

/// What `serve` prints: its URL alone on the first line, then how the class can join.
pub fn banner(local: SocketAddr) -> String {
    let joining = match local.ip() {
        ip if ip.is_loopback() => "To let the class join, add --host 0.0.0.0.\n".into(),
        ip if ip.is_unspecified() => invitation(&network_addresses(), local.port()),
        ip => invitation(&[ip], local.port()),
    };
    format!(
        "{}\nDivisor nim is running at that address. Press Ctrl-C to stop.\n{joining}",
        url(local)
    )
}

/// This machine's addresses, with those typical of a school's network before a container's.
fn network_addresses() -> Vec<IpAddr> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let usable =
        interfaces.iter().filter(|i| i.ip().is_ipv4() && !i.is_loopback() && !i.is_link_local());
    let mut addresses: Vec<IpAddr> = usable.map(|interface| interface.ip()).collect();
    addresses.sort_by_key(
        |ip| !matches!(ip, IpAddr::V4(ip) if matches!(ip.octets(), [192, 168, ..] | [10, ..])),
    );
    addresses
}

fn invitation(addresses: &[IpAddr], port: u16) -> String {
    let mut urls = addresses.iter().map(|&ip| url(SocketAddr::new(ip, port)));
    let Some(first) = urls.next() else {
        return "This machine is on no network, so the class cannot join yet.\n".into();
    };
    let others: String = urls.map(|url| format!("Or, on another network: {url}\n")).collect();
    format!("\nThe class can join at {first}\n{}{others}", qr_code(&first))
}

/// Black on white whatever the terminal's own colours, since not every camera reads the reverse.
fn qr_code(url: &str) -> String {
    let style = AnsiColor::Black.on(AnsiColor::BrightWhite);
    let picture =
        QrCode::new(url).map(|code| code.render::<Dense1x2>().build()).unwrap_or_default();
    picture.lines().map(|line| format!("{style}{line}{style:#}\n")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_busy_port_is_passed_over() {
        let busy = TcpListener::bind("127.0.0.1:0").unwrap();
        let port = busy.local_addr().unwrap().port();
        assert_ne!(bind_first("127.0.0.1", &[port, 0]).unwrap().local_addr().unwrap().port(), port);
    }

    #[test]
    fn only_a_reachable_address_is_offered_to_the_class() {
        let reachable = banner("192.0.2.7:8612".parse().unwrap());
        assert!(reachable.contains("join at http://192.0.2.7:8612/") && reachable.contains('█'));
        assert!(!banner("127.0.0.1:8612".parse().unwrap()).contains('█'));
        assert!(banner("0.0.0.0:8612".parse().unwrap()).starts_with("http://127.0.0.1:8612/\n"));
    }
}
