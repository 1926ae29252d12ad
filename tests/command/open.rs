//! `gridjudge open` as any program on this machine meets it. Browsers test the page itself.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Stdio};

use crate::harness::{Desk, Run};

struct Opened {
    child: Child,
    host: String,
    /// With the secret.
    path: String,
}

impl Opened {
    fn start(desk: &Desk, args: &str) -> Self {
        let mut command = desk.gridjudge(&format!("open --no-browser {args}"));
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let address = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let address = address.strip_prefix("http://").unwrap();
        let (host, path) = address.split_at(address.find('/').unwrap());
        Self { child, host: host.into(), path: path.into() }
    }

    /// The status line and the headers of the answer.
    fn ask(&self, request: &str, headers: &[String]) -> String {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        let head = format!("{request} HTTP/1.1\r\n{}\r\n\r\n", headers.join("\r\n"));
        // A refusal may come before all of it has been sent.
        let _ = stream.write_all(head.as_bytes());
        let lines = BufReader::new(stream.take(1 << 16)).lines().map_while(Result::ok);
        lines.take_while(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
    }
}

impl Drop for Opened {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[test]
fn a_request_needs_the_secret_and_a_right_host_and_origin() {
    let desk = Desk::new();
    let (server, other) = (Opened::start(&desk, ""), Opened::start(&desk, ""));
    let Opened { host, path, .. } = &server;
    let port = host.strip_prefix("127.0.0.1:").unwrap();
    let status = |path: &str, host: &str, origin: Option<&str>| {
        let mut headers = vec![format!("Host: {host}")];
        headers.extend(origin.map(|origin| format!("Origin: {origin}")));
        let upgrade = "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n\
                       Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==";
        headers.extend(path.ends_with("socket").then(|| upgrade.into()));
        server.ask(&format!("GET {path}"), &headers)[9..12].to_owned()
    };
    let (socket, own) = (format!("{path}socket"), format!("http://{host}"));
    assert_eq!([status(path, host, None), status(&socket, host, Some(&own))], ["200", "101"]);

    for stranger in ["/", "/socket", "//socket", &other.path, &format!("{}/", &path[..20])] {
        assert_eq!(status(stranger, host, Some(&own)), "403", "{stranger}");
    }
    for stranger in [&format!("rebound.test:{port}"), "127.0.0.1", &other.host] {
        assert_eq!(status(path, stranger, None), "403", "{stranger}");
        assert_eq!(status(&socket, stranger, Some(&own)), "403", "{stranger}");
    }
    for stranger in [None, Some("null"), Some(&*format!("http://{}", other.host))] {
        assert_eq!(status(&socket, host, stranger), "403", "{stranger:?}");
    }
    assert_eq!(status(&format!("{path}../Cargo.toml"), host, Some(&own)), "404");
}

#[test]
fn the_page_has_a_strict_policy_and_no_request_may_be_large() {
    let desk = Desk::new();
    let server = Opened::start(&desk, "");
    let (get, host) = (format!("GET {}", server.path), format!("Host: {}", server.host));
    let head = server.ask(&get, std::slice::from_ref(&host));
    for part in ["default-src 'none'", "frame-ancestors 'none'", "no-store", "no-referrer"] {
        assert!(head.contains(part) && !head.contains("unsafe"), "{head}");
    }
    let long = server.ask(&get, &[host.clone(), format!("Padding: {}", "x".repeat(1 << 20))]);
    assert!(long.is_empty() || long.starts_with("HTTP/1.1 431"), "{long}");
    let body = [host, "Content-Length: 9999999999".into()];
    assert!(server.ask(&format!("POST {}", server.path), &body).starts_with("HTTP/1.1 405"));
}

#[cfg(target_os = "linux")]
#[test]
fn it_listens_on_loopback_only() {
    let desk = Desk::new();
    let server = Opened::start(&desk, "");
    let port: u16 = server.host.rsplit(':').next().unwrap().parse().unwrap();
    let sockets = std::fs::read_to_string("/proc/net/tcp").unwrap();
    assert!(sockets.contains(&format!(" 0100007F:{port:04X} 00000000:0000 0A")));
}

#[test]
fn a_port_that_is_taken_and_a_path_that_is_missing_are_errors() {
    let (desk, taken) = (Desk::new(), TcpListener::bind("127.0.0.1:0").unwrap());
    let port = taken.local_addr().unwrap().port();
    for (args, cause) in [
        (format!("--port {port}"), format!("cannot listen on port {port}")),
        ("missing.py".into(), "missing.py".into()),
    ] {
        let Run { code, out, err } =
            desk.finish(desk.gridjudge(&format!("open --no-browser {args}")));
        assert!(code == 2 && out.is_empty() && err.contains(&cause), "{err}");
    }
}
