use std::io::{Read, Write};

use club::say;

use crate::client::{Response, Server};
use crate::run;

const SOLVE: &str = "/api/v1/solve";

fn get(server: &Server, path: &str, headers: &str) -> Response {
    server.connect().send(&format!("GET {path} HTTP/1.1\r\n{headers}\r\n\r\n")).unwrap()
}

#[test]
fn the_api_answers_as_the_command_does() {
    let server = Server::start();
    for (body, arguments) in [
        (r#"{"n": "720"}"#, "720"),
        (r#"{"n": "12", "moves": ["4", "3", "2", "1"]}"#, "12 4 3 2 1"),
        (r#"{"n": "2^70*3", "moves": ["2^70"]}"#, "2^70*3 2^70"),
        (r#"{"n": "360", "moves": ["2"], "mirrored": true}"#, "360 2 --mirrored"),
        (r#"{"n": "720720", "moves": ["720720"]}"#, "720720 720720"),
    ] {
        let response = server.connect().post(SOLVE, body).unwrap();
        assert_eq!(
            (response.status, response.json()),
            (200, run(&format!("solve {arguments} --json")).json())
        );
    }
    let misspelt = server.connect().post(SOLVE, r#"{"n": "12", "move": ["4"]}"#).unwrap();
    assert_eq!((misspelt.status, &misspelt.json()["ignored"]), (200, &["move"].into()));
}

#[test]
fn bad_requests_are_refused_with_a_code_and_a_cause() {
    let server = Server::start();
    let mut connection = server.connect();
    let too_many_moves = serde_json::json!({ "n": "12", "moves": vec!["2"; 2001] }).to_string();
    for (path, body, status, code, cause) in [
        (SOLVE, r#"{"n": "0"}"#, 400, "bad_number", say!("typed-zero").as_str()),
        (SOLVE, r#"{"n": "9^9^9"}"#, 400, "too_large", &say!("limit-passed")),
        (
            SOLVE,
            r#"{"n": "12", "moves": ["4", "12"]}"#,
            400,
            "illegal_move",
            &say!("move-went-with", value = "12", by = "4"),
        ),
        (SOLVE, &too_many_moves, 400, "too_large", &say!("limit-game-moves", most = 2000_u32)),
        (SOLVE, r#"{"moves": []}"#, 400, "bad_request", "names no board"),
        (SOLVE, "{", 400, "bad_request", "cannot be read"),
        ("/api/v1/nothing", "", 404, "not_found", "nothing"),
    ] {
        let response = connection.post(path, body).unwrap();
        let error = &response.json()["error"];
        assert_eq!((response.status, error["code"].as_str()), (status, Some(code)), "{response:?}");
        assert!(error["message"].as_str().unwrap().contains(cause), "{response:?}");
    }
    assert_eq!(get(&server, SOLVE, "Host: localhost").status, 405);
}

#[test]
fn a_body_past_the_limit_is_refused_before_it_is_sent() {
    let server = Server::start();
    let response = server
        .connect()
        .send(&format!(
            "POST {SOLVE} HTTP/1.1\r\nHost: localhost\r\nContent-Length: 262145\r\n\r\n"
        ))
        .unwrap();
    assert_eq!((response.status, &response.json()["error"]["code"]), (413, &"too_large".into()));
}

#[test]
fn a_malformed_chunk_is_a_bad_request_and_only_too_many_chunks_are_too_large() {
    let server = Server::start();
    let past_the_limit = format!("40001\r\n{}", " ".repeat(0x40001));
    for (chunks, status, code) in [
        ("b\r\n{\"n\": \"12\"}\r\n0\r\n\r\n", 200, None),
        ("zz\r\n", 400, Some("bad_request")),
        ("1\r\n{}\r\n", 400, Some("bad_request")),
        (&past_the_limit, 413, Some("too_large")),
    ] {
        let head = "Host: localhost\r\nTransfer-Encoding: chunked";
        let request = format!("POST {SOLVE} HTTP/1.1\r\n{head}\r\n\r\n{chunks}");
        let response = server.connect().send(&request).unwrap();
        assert_eq!((response.status, response.json()["error"]["code"].as_str()), (status, code));
    }
}

#[test]
fn only_the_page_is_served_and_under_a_strict_policy() {
    let server = Server::start();
    let page = get(&server, "/", "Host: localhost");
    assert!(page.status == 200 && page.body.contains("<html"));
    assert!(page.header("content-security-policy").unwrap().starts_with("default-src 'none'"));
    let again = format!("Host: localhost\r\nIf-None-Match: {}", page.header("etag").unwrap());
    assert_eq!(get(&server, "/", &again).status, 304);
    for path in
        ["/Cargo.toml", "/../web/index.html", "/%2e%2e/web/main.js", "//main.js", "/types.d.ts"]
    {
        assert_eq!(get(&server, path, "Host: localhost").status, 404, "{path}");
    }
}

/// `cargo xtask test` runs this on a build without the file, and on one with it.
#[test]
fn the_offline_file_is_offered_only_when_it_is_there() {
    let server = Server::start();
    let offered = get(&server, "/api/page/host", "Host: localhost").json()["offline_file"].clone();
    let download = get(&server, "/divisor-nim.html", "Host: localhost");
    let Some(file) = std::env::var_os("DIVISOR_NIM_OFFLINE_PAGE") else {
        return assert_eq!((offered.as_str(), download.status), (None, 404));
    };
    assert_eq!((offered.as_str(), download.status), (Some("/divisor-nim.html"), 200));
    assert_eq!(download.header("content-disposition"), Some("attachment"));
    assert!(download.body == std::fs::read_to_string(file).unwrap(), "the file was changed");
}

#[test]
fn on_loopback_a_foreign_host_header_is_refused() {
    let server = Server::start();
    for (host, status) in [
        (&server.address[..], 200),
        ("LOCALHOST:80", 200),
        ("[::1]:80", 200),
        ("club.example", 403),
        ("localhost.example", 403),
        ("", 403),
    ] {
        assert_eq!(get(&server, "/", &format!("Host: {host}")).status, status, "{host}");
    }
}

#[test]
fn slow_clients_are_dropped_and_hold_up_nobody() {
    let server = Server::start();
    let (mut slow_head, mut slow_body) = (server.connect(), server.connect());
    slow_head.0.get_mut().write_all(b"GET / HTTP/1.1\r\n").unwrap();
    write!(
        slow_body.0.get_mut(),
        "POST {SOLVE} HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{{"
    )
    .unwrap();
    assert_eq!(server.connect().post(SOLVE, r#"{"n": "12"}"#).unwrap().status, 200);
    assert_eq!(slow_body.send("").unwrap().status, 408);
    slow_head.0.read_to_end(&mut Vec::new()).expect("the server should have closed the connection");
}

#[test]
fn a_busy_port_that_was_asked_for_is_an_error() {
    let server = Server::start();
    let port = server.address.rsplit(':').next().unwrap();
    let second = run(&format!("serve --no-open --port {port}"));
    assert!(
        second.status == 1 && second.out.is_empty() && second.err.contains("already in use"),
        "{second:?}"
    );
}

/// The fuzzer starts from these requests, and learns little from one that has gone stale.
#[test]
fn the_example_of_each_route_is_answered() {
    let server = Server::start();
    for (route, body) in crate::requests::examples() {
        let response = server.connect().post(&route, &body.to_string()).unwrap();
        assert_eq!(response.status, 200, "{route}: {}", response.body);
    }
}

#[test]
fn headers_past_the_limit_are_refused() {
    let server = Server::start();
    let padded = |length| format!("Host: localhost\r\nCookie: {}", "a".repeat(length));
    assert_eq!(get(&server, "/", &padded(30_000)).status, 200);
    assert_eq!(get(&server, "/", &padded(33_000)).status, 431);
}
