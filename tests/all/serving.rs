//! `twinfold vault serve`, as any HTTP client sees it.

use std::collections::HashMap;
use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};
use serde_json::Value;

use crate::nginx::{Nginx, has_nginx};
use crate::servers::{Running, Server};
use crate::world::*;

const FOR_GOOD: &str = "private, max-age=31536000, immutable";
/// The address of "test".
const TEST: &str = "/sha256/9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08";

struct Answer {
    status: u16,
    fields: HashMap<String, String>,
    body: Vec<u8>,
}

impl Answer {
    fn field(&self, name: &str) -> &str {
        self.fields.get(name).map_or("", String::as_str)
    }

    fn json(&self) -> Value {
        serde_json::from_slice(&self.body).unwrap()
    }
}

/// One connection.
struct Client {
    stream: BufReader<TcpStream>,
    token: String,
}

impl Client {
    fn at(url: &str, token: &str) -> Self {
        let stream = TcpStream::connect(url.trim_start_matches("http://")).unwrap();
        stream.set_nodelay(true).unwrap();
        stream
            .set_read_timeout(Some(Duration::from_secs(60)))
            .unwrap();
        Self {
            stream: BufReader::new(stream),
            token: token.to_owned(),
        }
    }

    fn of(server: &Server) -> Self {
        Self::at(&server.url, &server.token)
    }

    fn write(&mut self, bytes: impl AsRef<[u8]>) -> &mut Self {
        self.stream.get_mut().write_all(bytes.as_ref()).unwrap();
        self
    }

    fn begin(&mut self, method: &str, target: &str, fields: &[&str]) -> &mut Self {
        let fields: String = fields.iter().flat_map(|it| [*it, "\r\n"]).collect();
        let token = &self.token;
        self.write(format!(
            "{method} {target} HTTP/1.1\r\nHost: vault\r\nAuthorization: Bearer {token}\r\n{fields}\r\n"
        ))
    }

    fn begin_put(&mut self, target: &str, length: usize) -> &mut Self {
        let length = format!("Content-Length: {length}");
        self.begin("PUT", target, &[&length, "Expect: 100-continue"])
    }

    fn head(&mut self) -> Answer {
        let mut lines = (&mut self.stream).lines().map(Result::unwrap);
        let status = lines.next().expect("an answer")[9..12].parse().unwrap();
        let field = |line: String| {
            let (name, value) = line.split_once(": ").unwrap();
            (name.to_lowercase(), value.to_owned())
        };
        Answer {
            status,
            fields: lines.take_while(|it| !it.is_empty()).map(field).collect(),
            body: Vec::new(),
        }
    }

    fn answer(&mut self) -> Answer {
        let mut answer = self.head();
        answer.body = vec![0; answer.field("content-length").parse().unwrap_or(0)];
        self.stream.read_exact(&mut answer.body).unwrap();
        answer
    }

    fn ask(&mut self, method: &str, target: &str, fields: &[&str]) -> Answer {
        self.begin(method, target, fields);
        if method == "HEAD" {
            self.head()
        } else {
            self.answer()
        }
    }

    fn status(&mut self, method: &str, target: &str) -> u16 {
        self.ask(method, target, &[]).status
    }

    fn put(&mut self, target: &str, bytes: &[u8]) -> u16 {
        let length = format!("Content-Length: {}", bytes.len());
        self.begin("PUT", target, &[&length])
            .write(bytes)
            .answer()
            .status
    }

    fn put_in_chunks(&mut self, target: &str, bytes: &[u8]) -> u16 {
        self.begin("PUT", target, &["Transfer-Encoding: chunked"]);
        for chunk in bytes.chunks(70_001) {
            self.write(format!("{:x}\r\n", chunk.len()))
                .write(chunk)
                .write("\r\n");
        }
        self.write("0\r\n\r\n").answer().status
    }

    fn is_closed(&mut self) -> bool {
        self.stream.fill_buf().is_ok_and(<[u8]>::is_empty)
    }
}

fn served() -> (World, Server) {
    let world = World::new();
    let server = Server::start(&world, &world.outside.join("vault"));
    (world, server)
}

fn address_of(bytes: &[u8]) -> String {
    format!("/blake3/{}", blake3::hash(bytes))
}

fn file_of(server: &Server, address: &str) -> PathBuf {
    let (section, name) = address[1..].split_once('/').unwrap();
    server.folder.join(section).join(&name[..2]).join(name)
}

fn half_written(folder: &Path) -> Vec<PathBuf> {
    let mut paths = walk(folder);
    paths.retain(|path| path.extension() == Some("tmp".as_ref()));
    paths
}

#[track_caller]
fn wait_until(is_so: impl Fn() -> bool) {
    for _ in 0..3000 {
        if is_so() {
            return;
        }
        std::thread::sleep(Duration::from_millis(10));
    }
    panic!("it never happened");
}

/// It has sent the first half, and that is on the server's disk.
fn stalled_upload(server: &Server, bytes: &[u8]) -> Client {
    let half = &bytes[..bytes.len() / 2];
    let mut client = Client::of(server);
    assert_eq!(
        client
            .begin_put(&address_of(bytes), bytes.len())
            .head()
            .status,
        100
    );
    client.write(half);
    let is_half = |path: &PathBuf| fs::read(path).is_ok_and(|it| it == half);
    wait_until(|| half_written(&server.folder).iter().any(is_half));
    client
}

#[test]
fn nothing_is_said_or_done_without_the_token() {
    let (_world, server) = served();
    assert_eq!(Client::of(&server).put(TEST, b"test"), 201);
    let longer = format!("{}0", server.token);
    for token in ["", "wrong", &server.token[1..], &longer] {
        for (method, target) in [
            ("GET", "/"),
            ("HEAD", TEST),
            ("DELETE", TEST),
            ("POST", "/x"),
        ] {
            let answer = Client::at(&server.url, token).ask(method, target, &[]);
            assert_eq!(
                (answer.status, answer.field("www-authenticate")),
                (401, "Bearer")
            );
        }
    }
    let bare = Client::of(&server).write("GET / HTTP/1.0\r\n\r\n").answer();
    assert_eq!(bare.status, 401);
    // The refusal outlasts a body that is sent all the same, and none is asked for.
    let large = data("large", 20 << 20);
    assert_eq!(
        Client::at(&server.url, "wrong").put(&address_of(&large), &large),
        401
    );
    assert_eq!(
        Client::at(&server.url, "wrong")
            .begin_put(TEST, 4)
            .head()
            .status,
        401
    );
    assert_eq!(Client::of(&server).ask("GET", TEST, &[]).body, b"test");
}

#[test]
fn a_blob_is_stored_served_with_its_headers_and_dropped() {
    let (_world, server) = served();
    let mut client = Client::of(&server);
    assert_eq!(
        client.ask("GET", "/", &[]).json()["format"],
        "twinfold-vault"
    );
    let missing = client.ask("GET", TEST, &[]);
    assert_eq!(
        (missing.status, missing.field("cache-control")),
        (404, "no-store")
    );
    assert_eq!(client.put(TEST, b"test"), 201);
    let first = inode(file_of(&server, TEST));
    assert_eq!(
        (client.put(TEST, b"test"), inode(file_of(&server, TEST))),
        (200, first)
    );
    set_modified(file_of(&server, TEST), OLD);
    for method in ["HEAD", "GET"] {
        let answer = client.ask(method, TEST, &[]);
        assert_eq!((answer.status, answer.field("content-length")), (200, "4"));
        assert_eq!(answer.field("etag"), format!("\"{}\"", &TEST[8..]));
        assert_eq!(
            answer.field("last-modified"),
            "Fri, 14 Jul 2017 02:40:00 GMT"
        );
        assert_eq!(answer.field("cache-control"), FOR_GOOD);
        assert_eq!(
            answer.field("content-digest"),
            "sha-256=:n4bQgYhMfWWaL+qgxVrQFaO/TxsrC4Is0V1sFbDwCgg=:"
        );
    }
    let fresh = client.ask("GET", &format!("{TEST}?fresh=1"), &[]);
    assert_eq!(
        (fresh.field("cache-control"), &fresh.body[..]),
        ("no-store", &b"test"[..])
    );
    assert_eq!(client.status("DELETE", TEST), 204);
    assert_eq!(client.status("DELETE", TEST), 404);
    assert_eq!(client.status("HEAD", TEST), 404);

    for size in [0, 1, 128 << 10, 300_001] {
        let bytes = data(size, size);
        assert_eq!(client.put(&address_of(&bytes), &bytes), 201);
        assert!(client.ask("GET", &address_of(&bytes), &[]).body == bytes);
    }
}

#[test]
fn conditions_and_ranges_are_met() {
    let (_world, server) = served();
    let mut client = Client::of(&server);
    client.put(TEST, b"test");
    set_modified(file_of(&server, TEST), OLD);
    let tag = format!("\"{}\"", &TEST[8..]);
    let (then, before) = (
        "Fri, 14 Jul 2017 02:40:00 GMT",
        "Fri, 14 Jul 2017 02:39:59 GMT",
    );
    let cases = [
        (format!("If-None-Match: \"other\", W/{tag}"), 304, "", ""),
        ("If-None-Match: *".into(), 304, "", ""),
        (format!("If-Modified-Since: {then}"), 304, "", ""),
        (format!("If-Modified-Since: {before}"), 200, "test", ""),
        (
            format!("If-None-Match: \"other\"\r\nIf-Modified-Since: {then}"),
            200,
            "test",
            "",
        ),
        ("Range: bytes=1-2".into(), 206, "es", "bytes 1-2/4"),
        ("Range: bytes=3-".into(), 206, "t", "bytes 3-3/4"),
        ("Range: bytes=-3".into(), 206, "est", "bytes 1-3/4"),
        ("Range: bytes=-9".into(), 206, "test", "bytes 0-3/4"),
        (
            "Range: bytes=2-99999999999999999999999".into(),
            206,
            "st",
            "bytes 2-3/4",
        ),
        ("Range: bytes=4-".into(), 416, "", "bytes */4"),
        ("Range: bytes=7-9".into(), 416, "", "bytes */4"),
        ("Range: bytes=-0".into(), 416, "", "bytes */4"),
        ("Range: bytes=2-1".into(), 200, "test", ""),
        ("Range: bytes=0-0,2-3".into(), 200, "test", ""),
        (
            format!("Range: bytes=0-0\r\nIf-Range: {tag}"),
            206,
            "t",
            "bytes 0-0/4",
        ),
        (
            format!("Range: bytes=0-0\r\nIf-Range: {then}"),
            206,
            "t",
            "bytes 0-0/4",
        ),
        (
            format!("Range: bytes=0-0\r\nIf-Range: W/{tag}"),
            200,
            "test",
            "",
        ),
    ];
    for (fields, status, body, range) in cases {
        let answer = client.ask("GET", TEST, &[&fields]);
        assert_eq!(
            (
                answer.status,
                &answer.body[..],
                answer.field("content-range")
            ),
            (status, body.as_bytes(), range),
            "{fields}"
        );
        assert_eq!(answer.fields.contains_key("content-digest"), status == 200);
        assert_eq!(answer.field("cache-control") == FOR_GOOD, status != 416);
    }
}

#[test]
fn wrong_bytes_are_never_stored_and_right_ones_mend_a_blob() {
    // The server checks a large blob at another moment than a small one.
    for (size, in_chunks) in [(300_000, false), (300_000, true), (65 << 20, false)] {
        let (_world, server) = served();
        let mut client = Client::of(&server);
        let (right, wrong) = (data("right", size), data("wrong", size));
        let address = address_of(&right);
        let file = file_of(&server, &address);
        let mut put = |bytes: &[u8]| match in_chunks {
            true => client.put_in_chunks(&address, bytes),
            false => client.put(&address, bytes),
        };
        let check = || Client::of(&server).status("HEAD", &format!("{address}?fresh=1&check"));
        assert_eq!((put(&wrong), check()), (422, 404));
        assert_eq!((put(&right), put(&right)), (201, 200));
        assert_eq!(
            (put(&wrong), put(&right[..9]), put(b""), check()),
            (422, 422, 422, 200)
        );
        set_mode(&file, 0o600);
        edit_in_secret(&file);
        assert_eq!((check(), put(&right)), (409, 201));
        assert!(fs::read(&file).unwrap() == right && half_written(&server.folder).is_empty());
    }
}

#[test]
fn only_a_vaults_own_names_are_served() {
    let (_world, server) = served();
    Client::of(&server).put(TEST, b"test");
    let capitals = format!("/sha256/{}", TEST[8..].to_uppercase());
    for target in [
        &capitals,
        &TEST[..20],
        &TEST.replace("sha256", "md5"),
        &TEST.replace("/9f", "/9f/9f"),
        "/twinfold-vault.db",
        "/deposits/../twinfold-vault.db",
        "/deposits/..%2ftwinfold-vault.db",
    ] {
        let mut client = Client::of(&server);
        assert_eq!(
            (
                client.status("GET", target),
                client.status("DELETE", target)
            ),
            (404, 404)
        );
        assert_eq!(client.put(target, b"test"), 400, "{target}");
    }
    for (method, target) in [("POST", TEST), ("DELETE", "/"), ("DELETE", "/sha256/")] {
        assert_eq!(Client::of(&server).status(method, target), 405);
    }
}

#[test]
fn doubtful_framing_and_long_heads_end_the_connection() {
    let (_world, server) = served();
    let long = format!("Cookie: {}", "x".repeat(17_000));
    let cases: [(&[&str], u16); 6] = [
        (&["Content-Length: 4", "Transfer-Encoding: chunked"], 400),
        (&["Content-Length: 4", "Content-Length: 5"], 400),
        (&["Content-Length: +4"], 400),
        (&["Transfer-Encoding: chunked"], 400),
        (&[&long], 431),
        (&["A: b"; 200], 431),
    ];
    for (fields, status) in cases {
        let mut client = Client::of(&server);
        assert_eq!(
            client
                .begin("PUT", TEST, fields)
                .write("test\r\n")
                .answer()
                .status,
            status
        );
        assert!(client.is_closed());
    }
    let mut client = Client::of(&server);
    let inner = "GET / HTTP/1.1\r\n\r\n";
    client.begin("GET", TEST, &[&format!("Content-Length: {}", inner.len())]);
    assert_eq!(client.write(inner).answer().status, 404);
    assert!(client.is_closed());

    // Requests that are sent ahead are answered in turn.
    let mut client = Client::of(&server);
    client
        .begin("PUT", TEST, &["Content-Length: 4"])
        .write("test");
    client.begin("GET", TEST, &["Connection: close"]);
    assert_eq!(
        (client.answer().status, client.answer().body),
        (201, b"test".into())
    );
    assert!(client.is_closed());
}

#[test]
fn a_head_that_never_ends_is_given_up_on() {
    let (_world, server) = served();
    let mut client = Client::of(&server);
    assert_eq!(client.write("GET / HTTP/1.1\r\nHost").answer().status, 408);
}

#[test]
fn idle_connections_give_way_but_busy_ones_do_not() {
    let (_world, server) = served();
    let mut idle: Vec<_> = (0..270).map(|_| Client::of(&server)).collect();
    assert_eq!(Client::of(&server).status("GET", "/"), 200);
    assert_eq!(idle[0].answer().status, 503);
    drop(idle);

    let mut busy = Vec::new();
    for _ in 0..256 {
        let mut client = Client::of(&server);
        assert_eq!(client.begin_put("/pruning/a.json", 2).head().status, 100);
        busy.push(client);
    }
    assert_eq!(Client::of(&server).status("GET", "/"), 503);
    assert_eq!(busy[0].write("{}").answer().status, 201);
    wait_until(|| Client::of(&server).status("GET", "/") == 200);
}

#[test]
fn listings_come_in_pages_and_in_order() {
    let (_world, server) = served();
    let mut stored: Vec<String> = (0..2500).map(|at| address_of(&data(at, 8))).collect();
    for address in &stored {
        let file = file_of(&server, address);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, "").unwrap();
    }
    stored.sort();
    let stray = file_of(&server, &stored[0]).with_file_name(&stored[2000][8..]);
    fs::write(stray, "").unwrap();
    let mut client = Client::of(&server);
    let mut listed: Vec<String> = Vec::new();
    for more in [true, false] {
        let after = listed.last().map_or("", |last| &last[8..]);
        let page = client
            .ask("GET", &format!("/blake3/?after={after}"), &[])
            .json();
        assert_eq!(page["more"], more);
        for entry in page["entries"].as_array().unwrap() {
            listed.push(format!("/blake3/{}", entry["name"].as_str().unwrap()));
        }
    }
    assert!(listed == stored);
}

#[test]
fn notes_are_never_cached_and_the_folders_own_cannot_be_changed() {
    let world = World::with(&[("Documents/a", "x"), ("Downloads/b", "x")]);
    let server = Server::start(&world, &world.outside.join("vault"));
    let mut client = Client::of(&server);
    let names = || {
        let page = Client::of(&server).ask("GET", "/deposits/", &[]).json();
        let entries = page["entries"].as_array().unwrap().iter();
        entries.map(|it| it["name"].clone()).collect::<Vec<_>>()
    };
    assert!(server.folder.join("deposits").is_dir() && names().is_empty());
    assert_eq!(client.status("GET", "/deposits/folder.json"), 404);
    world
        .run(&[
            "clean",
            ".",
            "--action=delete",
            "--vault=../outside/vault",
            "--yes",
        ])
        .done();
    assert_eq!(client.put("/deposits/z-1.json", b"{}"), 201);
    assert_eq!(names(), ["folder.json", "z-1.json"]);
    let note = client.ask("GET", "/deposits/z-1.json", &[]);
    assert_eq!(
        (note.field("cache-control"), &note.body[..]),
        ("no-store", &b"{}"[..])
    );
    assert_eq!(client.status("DELETE", "/deposits/z-1.json"), 204);

    let own = client.ask("GET", "/deposits/folder.json", &[]).json();
    assert_eq!(world.names_in(&own["deposits"]), ["Downloads/b"]);
    assert_eq!(client.status("DELETE", "/deposits/folder.json"), 405);
    assert_eq!(client.put("/deposits/folder.json", b"{}"), 405);
    let too_long = vec![b' '; (16 << 20) + 1];
    assert_eq!(Client::of(&server).put("/pruning/a.json", &too_long), 413);
    assert_eq!(
        Client::of(&server).put_in_chunks("/pruning/a.json", &too_long),
        413
    );
}

#[test]
fn half_written_uploads_are_cleared_but_not_those_of_the_living() {
    let (world, mut server) = served();
    let (dying, living) = (data("dying", 400_000), data("living", 400_000));
    drop(stalled_upload(&server, &dying));
    wait_until(|| half_written(&server.folder).is_empty());

    let other = Server::start(&world, &server.folder);
    let _dying = stalled_upload(&server, &dying);
    let mut client = stalled_upload(&other, &living);
    let of_a_run = server.folder.join(".twinfold-0123abcd-1.tmp");
    fs::write(&of_a_run, "half").unwrap();
    server.restart();
    assert_eq!(half_written(&server.folder).len(), 2);
    assert_eq!(client.write(&living[200_000..]).answer().status, 201);
    assert_eq!(half_written(&server.folder), [of_a_run]);
    assert_eq!(Client::of(&server).status("GET", &address_of(&dying)), 404);
}

#[test]
fn ctrl_c_and_sigterm_end_it_in_good_order() {
    for signal in [Signal::INT, Signal::TERM] {
        let (_world, mut server) = served();
        let _client = stalled_upload(&server, &data("x", 400_000));
        kill_process(Pid::from_raw(server.pid() as i32).unwrap(), signal).unwrap();
        assert!(server.wait().success() && half_written(&server.folder).is_empty());
    }
}

#[test]
fn blobs_leave_room_for_notes() {
    let mut world = World::new();
    let Some(drive) = world.tmpfs("drive", "40m") else {
        return;
    };
    let server = Server::start(&world, &drive);
    let (first, second) = (data(1, 5 << 20), data(2, 5 << 20));
    let mut client = stalled_upload(&server, &first);
    let refused = Client::of(&server)
        .begin_put(&address_of(&second), second.len())
        .head();
    assert_eq!(refused.status, 507);
    assert_eq!(client.write(&first[first.len() / 2..]).answer().status, 201);
    assert_eq!(Client::of(&server).put(&address_of(&second), &second), 507);
    assert_eq!(
        Client::of(&server).put_in_chunks(&address_of(&second), &second),
        507
    );
    assert_eq!(client.put(&address_of(&first), &first), 200);
    assert_eq!(client.put("/pruning/a.json", b"{}"), 201);

    // Something else fills the disk during an upload.
    let small = data(3, 1 << 20);
    let mut client = stalled_upload(&server, &small);
    assert!(fs::write(drive.join("filler"), vec![1; 40 << 20]).is_err());
    assert_eq!(Client::of(&server).put("/pruning/b.json", b"{}"), 507);
    assert_eq!(client.write(&small[small.len() / 2..]).answer().status, 507);
    assert!(half_written(&drive).is_empty());
}

#[test]
fn a_drive_that_is_away_is_not_taken_for_an_empty_vault() {
    let mut world = World::new();
    let Some(drive) = world.volume("drive", "ext4") else {
        return;
    };
    fs::remove_dir(drive.join("lost+found")).unwrap();
    let server = Server::start(&world, &drive);
    assert_eq!(Client::of(&server).put(TEST, b"test"), 201);
    world.unplug(&drive);
    for target in ["/", TEST, "/sha256/", "/deposits/", "/deposits/folder.json"] {
        assert_eq!(Client::of(&server).status("GET", target), 503, "{target}");
    }
    assert_eq!(Client::of(&server).status("DELETE", TEST), 503);
    assert_eq!(Client::of(&server).put(TEST, b"test"), 503);
    assert_eq!(Client::of(&server).put("/deposits/a.json", b"{}"), 503);
    let mut again = world.command(&["vault", "serve", "drive", "--listen=0"]);
    World::finish(again.env("HOME", &server.home)).refused("is not there");
    assert!(walk(&drive).is_empty());

    world.plug("drive", "ext4", &world.outside.join("0.img"));
    assert_eq!(Client::of(&server).ask("GET", TEST, &[]).body, b"test");
}

/// With its URL, and what it has said.
fn start(world: &World, flags: &[&str], variable: Option<&str>) -> (Running, String, String) {
    let said = world.outside.join("said.txt");
    let mut command = world.command(&["vault", "serve", "vault"]);
    command
        .args(flags)
        .stderr(Stdio::from(fs::File::create(&said).unwrap()));
    command.envs(variable.map(|token| ("TWINFOLD_VAULT_TOKEN", token)));
    let (running, url) = Running::server(&mut command);
    (running, url, fs::read_to_string(said).unwrap())
}

#[test]
fn the_token_is_a_files_or_the_environments_or_made_once_and_never_said() {
    let world = World::new();
    world.put("notepad.txt", "\u{feff}from a file\r\n");
    let wide = "\u{feff}from a file\r\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes);
    world.put("powershell.txt", wide.collect::<Vec<_>>());
    for (flags, token) in [
        (
            &["--listen=0", "--token-file=notepad.txt"][..],
            "from a file",
        ),
        (
            &["--listen=0", "--token-file=powershell.txt"],
            "from a file",
        ),
        (&["--listen=0"], "sesame"),
    ] {
        let (_server, url, said) = start(&world, flags, Some("sesame"));
        assert_eq!(Client::at(&url, token).status("GET", "/"), 200);
        assert!(!said.contains(token), "{said}");
    }
    for (flags, file) in [
        (&["--listen=0", "--token-file=new"][..], world.at("new")),
        (&["--listen=0"], world.home.data.join("vault-token")),
    ] {
        drop(start(&world, flags, None));
        let made = fs::read_to_string(&file).unwrap();
        let (_server, url, said) = start(&world, flags, None);
        assert_eq!(Client::at(&url, made.trim()).status("GET", "/"), 200);
        assert!(said.contains(file.to_str().unwrap()) && !said.contains(made.trim()));
        assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    }
}

#[test]
fn it_listens_on_loopback_however_that_is_typed() {
    let world = World::new();
    for typed in [
        "0",
        ":0",
        "127.0.0.1:0",
        "localhost:0",
        " http://127.0.0.1:0/",
    ] {
        let (_server, url, said) = start(&world, &["--listen", typed], Some("sesame"));
        assert!(url.starts_with("http://127.0.0.1:"), "{typed}: {said}");
        assert_eq!(Client::at(&url, "sesame").status("GET", "/"), 200);
        assert!(said.contains("Only this computer can connect"));
    }
    for flags in [&[][..], &["--listen=127.0.0.1"]] {
        let (_server, url, said) = start(&world, flags, None);
        assert!(url == "http://127.0.0.1:7483" || said.contains("port 7483 of 127.0.0.1"));
    }
}

#[test]
fn what_cannot_be_served_is_refused_with_its_cause() {
    let (world, server) = served();
    let serve = |args: &[&str]| world.run(&[&["vault", "serve"], args].concat());
    for typed in [
        "",
        "70000",
        "127.0.0.1:port",
        "https://127.0.0.1:0",
        "127.1:0",
    ] {
        serve(&["vault", "--listen", typed]).refused("--listen takes");
    }
    serve(&["vault", "--listen", server.address()]).refused("cannot listen on port");
    serve(&[&server.url]).refused("only a folder");
    serve(&["away/vault", "--listen=0"]).refused("away/vault");
    for token in ["", " \r\n", "two\nlines", "schlüssel", &"x".repeat(9000)] {
        world.put("token", token);
        serve(&["vault", "--listen=0", "--token-file=token"]).refused("a token must be");
        let mut command = world.command(&["vault", "serve", "vault", "--listen=0"]);
        World::finish(command.env("TWINFOLD_VAULT_TOKEN", token)).refused("must be one line");
    }
    world.put("Photos/a", "a");
    world.run(&["protect", "add", "Photos"]).done();
    serve(&["Photos/vault", "--listen=0"]).refused("is protected");
    world.put(world.home.config.join("settings.json"), "{");
    serve(&["vault", "--listen=0"]).refused("settings.json");
    assert!(!world.at("vault").exists() && !world.at("Photos/vault").exists());
}

/// Gives the certificate of an authority of its own, which has signed `site.pem` for 127.0.0.1.
fn certify(folder: &Path) -> Option<PathBuf> {
    let new = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2";
    for rest in [
        "-subj /CN=authority -keyout authority.key -out authority.pem",
        "-subj /CN=vault -keyout site.key -out site.pem -CA authority.pem -CAkey authority.key \
         -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=critical,CA:FALSE",
    ] {
        let mut openssl = std::process::Command::new("openssl");
        openssl
            .args(new.split(' ').chain(rest.split(' ')))
            .current_dir(folder);
        if !openssl.output().is_ok_and(|it| it.status.success()) {
            return None;
        }
    }
    Some(folder.join("authority.pem"))
}

#[test]
fn a_client_reaches_it_through_a_reverse_proxy_only_with_a_trusted_certificate() {
    let (world, server) = served();
    let Some(authority) = certify(&world.outside).filter(|_| has_nginx()) else {
        return skipped("nginx or openssl 3 is missing");
    };
    let site = format!(
        "ssl_certificate site.pem;
        ssl_certificate_key site.key;
        location / {{
            proxy_pass {};
            proxy_http_version 1.1;
            client_max_body_size 0;
            proxy_request_buffering off;
            proxy_buffering off;
            proxy_read_timeout 1d;
        }}",
        server.url
    );
    let nginx = Nginx::start(&world.outside, "ssl", &site);
    let vault = format!("--vault=https://127.0.0.1:{}", nginx.port);
    let run = |args: &[&str], authority: Option<&Path>| {
        let mut command = world.command(args);
        command.envs(authority.map(|file| ("SSL_CERT_FILE", file)));
        World::finish(command.env("TWINFOLD_VAULT_TOKEN", &server.token))
    };
    let bytes = data("film", 3 << 20);
    world.put("Documents/a", &bytes);
    world.put("Downloads/b", &bytes);
    let clean = ["clean", ".", "--action=delete", "--yes", &vault];

    let untrusted = run(&clean, None);
    let said = untrusted.out + &untrusted.err;
    assert!(
        untrusted.code != 0 && said.contains("is not secure"),
        "{said}"
    );
    assert_eq!(world.files(), ["Documents/a", "Downloads/b"]);

    run(&clean, Some(&authority)).done();
    fs::remove_file(world.at("Documents/a")).unwrap();
    assert!(world.files().is_empty());
    run(&["undo", "--yes"], Some(&authority)).done();
    assert!(world.read("Downloads/b") == bytes);
}
