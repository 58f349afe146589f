//! One suite for the three places that a vault can be: a folder, a server and a bucket.

use std::fs;
use std::io::{Read, Write};
use std::net::TcpListener;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};
use serde_json::json;

use crate::buckets::TestBucket;
use crate::relay::{Relay, SPOILABLE};
use crate::servers::Server;
use crate::world::*;

/// More than one part in a bucket, and more than a batch takes ahead.
const LARGE: usize = 20 << 20;

enum Store {
    Folder(PathBuf),
    Server(Server),
    Bucket(TestBucket),
}

/// A vault. Each `World` that uses it is another computer.
struct Place {
    store: Store,
    address: String,
    env: Vec<(&'static str, String)>,
    relay: Option<Relay>,
    _host: World,
}

impl Place {
    fn folder() -> Option<Self> {
        let host = World::new();
        Some(Self {
            store: Store::Folder(host.outside.clone()),
            address: host.outside.display().to_string(),
            env: Vec::new(),
            relay: None,
            _host: host,
        })
    }

    fn server() -> Option<Self> {
        let host = World::new();
        Some(Self::serving(host.outside.join("vault"), host))
    }

    fn serving(folder: PathBuf, host: World) -> Self {
        let server = Server::start(&host, &folder);
        let relay = Relay::to(&server.url);
        Self {
            address: relay.url.clone(),
            env: vec![("TWINFOLD_VAULT_TOKEN", server.token.clone())],
            store: Store::Server(server),
            relay: Some(relay),
            _host: host,
        }
    }

    fn bucket() -> Option<Self> {
        let bucket = TestBucket::new()?;
        let relay = Relay::to(&bucket.endpoint);
        let mut env = bucket.env();
        env.push(("AWS_ENDPOINT_URL_S3", relay.url.clone()));
        Some(Self {
            address: bucket.address.clone(),
            env,
            store: Store::Bucket(bucket),
            relay: Some(relay),
            _host: World::new(),
        })
    }

    fn relay(&self) -> &Relay {
        self.relay.as_ref().unwrap()
    }

    /// `VAULT` among the words is its address.
    fn command(&self, world: &World, words: &str) -> Command {
        let filled = |word| {
            if word == "VAULT" {
                self.address.as_str()
            } else {
                word
            }
        };
        let mut command = world.command(&words.split(' ').map(filled).collect::<Vec<&str>>());
        command.envs(self.env.clone());
        command
    }

    fn run(&self, world: &World, words: &str) -> Ran {
        World::finish(&mut self.command(world, words))
    }

    fn clean(&self, world: &World) -> Ran {
        self.run(world, CLEAN)
    }

    /// Gives a run that is in the middle of an upload, and stays there.
    fn stalled_clean(&self, world: &World) -> Child {
        self.relay().up.stall_after(2 << 20);
        let mut command = self.command(world, CLEAN);
        let mut run = command
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        while !self.relay().up.is_stalled() {
            assert!(run.try_wait().unwrap().is_none(), "it ended early");
            std::thread::sleep(Duration::from_millis(5));
        }
        run
    }

    fn file_of(&self, key: &str) -> PathBuf {
        match &self.store {
            Store::Folder(folder) | Store::Server(Server { folder, .. }) => folder.join(key),
            Store::Bucket(_) => unreachable!("it has no files"),
        }
    }

    fn has(&self, bytes: &[u8]) -> bool {
        match &self.store {
            Store::Bucket(bucket) => bucket.keys().contains(&key_of(bytes)),
            _ => self.file_of(&key_of(bytes)).exists(),
        }
    }

    fn put(&self, key: &str, bytes: &[u8]) {
        if let Store::Bucket(bucket) = &self.store {
            return bucket.put(key, bytes);
        }
        let file = self.file_of(key);
        drop(fs::remove_file(&file));
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, bytes).unwrap();
    }

    fn lose(&self, bytes: &[u8]) {
        match &self.store {
            Store::Bucket(bucket) => bucket.delete(&key_of(bytes)),
            _ => fs::remove_file(self.file_of(&key_of(bytes))).unwrap(),
        }
    }
}

const CLEAN: &str = "clean . --action=delete --vault VAULT --yes";

fn key_of(bytes: &[u8]) -> String {
    let digest = blake3::hash(bytes).to_string();
    format!("blake3/{}/{digest}", &digest[..2])
}

/// A computer with a keeper in Documents and a copy in Downloads of each.
fn computer(contents: &[&[u8]]) -> World {
    let world = World::new();
    for (at, bytes) in contents.iter().enumerate() {
        world.put(format!("Documents/{at}.pdf"), bytes);
        world.put(format!("Downloads/{at}.pdf"), bytes);
    }
    world
}

fn lose_keepers(world: &World) {
    fs::remove_dir_all(world.at("Documents")).unwrap();
}

fn said(ran: &Ran, words: &str) -> bool {
    ran.out.contains(words) || ran.err.contains(words)
}

#[track_caller]
fn assert_skipped(ran: &Ran, why: &str) {
    assert!(ran.code == 1 && said(ran, why), "{}{}", ran.out, ran.err);
}

macro_rules! on {
    ($places:tt: $($test:ident),+ $(,)?) => { $(on!(@each $test $places);)+ };
    (@each $test:ident [$($place:ident)+]) => {
        mod $test {
            $(#[test]
            fn $place() {
                if let Some(place) = super::Place::$place() {
                    super::$test(place);
                }
            })+
        }
    };
}

on!([folder server bucket]:
    deleted_files_come_back_after_their_keepers_are_gone,
    another_computer_can_list_find_and_cat,
    damage_is_found_never_used_and_mended,
    pruning_goes_by_age,
    what_another_computer_needs_survives_a_pruning,
    nothing_is_trusted_to_a_content_that_is_being_dropped,
);

on!([server bucket]:
    what_is_there_is_not_sent_again,
    a_note_of_a_newer_release_stops_a_pruning,
    while_it_is_away_files_stay_and_undo_waits,
    wrong_keys_are_named_and_no_key_is_written_down,
    bytes_that_are_spoilt_on_the_way_are_never_used,
    a_run_that_is_stopped_or_killed_in_an_upload_loses_nothing,
);

fn deleted_files_come_back_after_their_keepers_are_gone(place: Place) {
    for hash in ["blake3", "sha256"] {
        let mut contents: Vec<_> = (0..40).map(|at| data(at, 100 + 5000 * at)).collect();
        contents.push(data(hash, LARGE));
        let world = computer(&contents.iter().map(Vec::as_slice).collect::<Vec<_>>());
        set_mode(world.at("Downloads/3.pdf"), 0o640);
        set_modified(world.at("Downloads/3.pdf"), 1_000_000_000);
        let mut before = world.snapshot();
        place.run(&world, &format!("{CLEAN} --hash={hash}")).done();
        assert_eq!(world.files().len(), contents.len());
        lose_keepers(&world);
        place.run(&world, "undo --yes").done();
        before.retain(|path, _| !path.starts_with(world.at("Documents")));
        assert_eq!(world.snapshot(), before);
        place.run(&world, "vault verify VAULT").done();
    }
}

fn another_computer_can_list_find_and_cat(place: Place) {
    let bytes = data("x", 300_000);
    let digest = blake3::hash(&bytes).to_string();
    let world = computer(&[&bytes]);
    place.clean(&world).done();
    let other = World::new();
    let listed = place.run(&other, "vault list VAULT --format=json").done();
    let blobs = &listed.json()["blobs"];
    assert_eq!(blobs.as_array().unwrap().len(), 1);
    assert_eq!(blobs[0]["digest"], digest);
    assert_eq!(
        blobs[0]["origins"],
        json!([{"path": world.at("Downloads/0.pdf")}])
    );

    other.put("asked", &bytes);
    for wanted in ["asked", &digest, &digest[..8]] {
        let found = place
            .run(&other, &format!("find {wanted} --vault VAULT"))
            .done();
        assert!(
            said(&found, "in a vault") && said(&found, &digest),
            "{}",
            found.out
        );
    }
    for wanted in [&digest, &digest[..8]] {
        let cat = place
            .command(&other, &format!("cat {wanted} --vault VAULT"))
            .output();
        assert!(cat.unwrap().stdout == bytes);
    }
    // The computer that used it need not name it.
    lose_keepers(&world);
    let cat = place.command(&world, &format!("cat {digest}")).output();
    assert!(cat.unwrap().stdout == bytes);
}

fn damage_is_found_never_used_and_mended(place: Place) {
    let [damaged, missing] = ["x", "y"].map(|label| data(label, 5000));
    let world = computer(&[&damaged, &missing]);
    place.clean(&world).done();
    place.put(&key_of(&damaged), &data("other", 5000));
    place.lose(&missing);
    let verified = place.run(&world, "vault verify VAULT");
    assert_skipped(&verified, "it is damaged");
    assert_skipped(&verified, "it is missing");

    lose_keepers(&world);
    assert_eq!(place.run(&world, "undo --yes").code, 1);
    assert_eq!(fs::read_dir(world.at("Downloads")).unwrap().count(), 0);
    let cat = place.run(&world, &format!("cat {}", blake3::hash(&damaged)));
    assert_eq!((cat.code, cat.out.as_str()), (2, ""));

    place.clean(&computer(&[&damaged, &missing])).done();
    place.run(&world, "vault verify VAULT").done();
    place.run(&world, "undo --yes").done();
    assert_eq!(world.read("Downloads/0.pdf"), damaged);
}

fn pruning_goes_by_age(place: Place) {
    let [claimed, unclaimed] = ["x", "y"].map(|label| data(label, 5000));
    let world = computer(&[&claimed]);
    place.clean(&world).done();
    // As a kill leaves one.
    place.put(&key_of(&unclaimed), &unclaimed);
    place
        .run(&world, "vault prune VAULT --older-than=1d --yes")
        .done();
    let warned = place.run(&world, "vault prune VAULT --older-than=0").done();
    assert!(said(&warned, "protection for 1 file"), "{}", warned.err);
    assert!(place.has(&claimed) && place.has(&unclaimed));
    place
        .run(&world, "vault prune VAULT --older-than=0 --yes")
        .done();
    assert!(!place.has(&claimed) && !place.has(&unclaimed));
    assert_eq!(place.run(&world, "vault list VAULT").done().out, "");
}

fn what_is_there_is_not_sent_again(place: Place) {
    let contents = [data("x", 1 << 20), data("y", LARGE)];
    let traffic = || place.relay().up.passed() + place.relay().down.passed();
    let first = computer(&[&contents[0], &contents[1]]);
    first.put("Downloads/1 (1).pdf", &contents[1]);
    place.clean(&first).done();
    let once = traffic();
    assert!(once < LARGE as u64 + (2 << 20), "{once}");
    let second = computer(&[&contents[0], &contents[1]]);
    place.clean(&second).done();
    assert_eq!(second.files().len(), 2);
    assert!(traffic() - once < 100_000, "{}", traffic() - once);
}

fn what_another_computer_needs_survives_a_pruning(place: Place) {
    let [own, shared, theirs] = ["x", "y", "z"].map(|label| data(label, 5000));
    let [one, other] = [computer(&[&own, &shared]), computer(&[&shared, &theirs])];
    place.clean(&one).done();
    place.clean(&other).done();
    let prune = "vault prune VAULT --older-than=0 --yes";
    let pruned = place.run(&one, prune).done();
    assert!(
        said(&pruned, "another computer still needs it"),
        "{}",
        pruned.err
    );
    let left = || [&own, &shared, &theirs].map(|bytes| place.has(bytes));
    assert_eq!(left(), [false, true, true]);
    if let Store::Server(server) = &place.store {
        let folder = server.folder.to_str().unwrap();
        let args = ["vault", "prune", folder, "--older-than=0", "--yes"];
        World::new().run(&args).done();
        assert_eq!(left(), [false, true, true]);
    }
    lose_keepers(&other);
    place.run(&other, "undo --yes").done();
    place.run(&other, prune).done();
    assert_eq!(left(), [false; 3]);

    place.clean(&computer(&[&theirs])).done();
    place.run(&one, &format!("{prune} --all-computers")).done();
    assert_eq!(left(), [false; 3]);
    assert_eq!(place.run(&one, "vault list VAULT").done().out, "");
}

fn nothing_is_trusted_to_a_content_that_is_being_dropped(place: Place) {
    let [dropped, spared] = ["x", "y"].map(|label| data(label, 5000));
    place.clean(&computer(&[&dropped])).done();
    let announce = |age: i64| {
        let written = jiff::Timestamp::now().as_second() - age;
        let dropping = [blake3::hash(&dropped).to_string()];
        let note = json!({"version": 1, "written": written, "dropping": dropping});
        place.put("pruning/other-1.json", note.to_string().as_bytes());
    };
    announce(60);
    let world = computer(&[&dropped, &spared]);
    assert_skipped(&place.clean(&world), "another computer is dropping");
    assert_eq!(
        world.files(),
        ["Documents/0.pdf", "Documents/1.pdf", "Downloads/0.pdf"]
    );
    announce(2 * 24 * 60 * 60);
    place.clean(&world).done();
}

fn a_note_of_a_newer_release_stops_a_pruning(place: Place) {
    let bytes = data("x", 5000);
    let world = computer(&[&bytes]);
    place.clean(&world).done();
    for (note, cause) in [(r#"{"version": 2}"#, "newer"), ("{", "not a usable vault")] {
        place.put("deposits/other-1.json", note.as_bytes());
        place
            .run(&world, "vault prune VAULT --older-than=0 --yes")
            .refused(cause);
        assert!(place.has(&bytes));
    }
}

fn while_it_is_away_files_stay_and_undo_waits(place: Place) {
    let bytes = data("x", 5000);
    let world = computer(&[&bytes, &data("y", 5000)]);
    place.relay().cut(true);
    assert_skipped(&place.clean(&world), "the server cannot be reached");
    assert_eq!(world.files().len(), 4);
    place.relay().cut(false);
    place.clean(&world).done();

    place.relay().cut(true);
    fs::remove_file(world.at("Documents/0.pdf")).unwrap();
    assert_skipped(
        &place.run(&world, "undo --yes"),
        "could not be fetched from the vault",
    );
    assert_eq!(world.files(), ["Documents/1.pdf", "Downloads/1.pdf"]);
    assert_skipped(
        &place.run(&world, "find Documents/1.pdf"),
        "cannot be reached",
    );
    let cat = format!("cat {}", blake3::hash(&bytes));
    place.run(&world, &cat).refused("cannot be reached");
    place
        .run(&world, "vault list VAULT")
        .refused("cannot be reached");
    place.relay().cut(false);
    place.run(&world, "undo --yes").done();
    assert_eq!(world.read("Downloads/0.pdf"), bytes);
}

fn wrong_keys_are_named_and_no_key_is_written_down(place: Place) {
    let is_secret = |name: &str| name.contains("TOKEN") || name.contains("KEY");
    let secrets = || place.env.iter().filter(|(name, _)| is_secret(name));
    let world = computer(&[&data("x", 5000)]);
    let verbose = format!("{CLEAN} --verbose --format=json");
    let mut command = place.command(&world, &verbose);
    for (name, _) in secrets() {
        command.env_remove(name);
    }
    assert_skipped(&World::finish(&mut command), "it needs its");
    command.envs(secrets().map(|(name, value)| (name, format!("{value}x"))));
    let refused = World::finish(&mut command);
    assert_skipped(&refused, "does not accept");
    assert_eq!(world.files().len(), 2);

    let done = place.run(&world, &verbose).done();
    lose_keepers(&world);
    let undone = place.run(&world, "undo --yes --verbose").done();
    let files = walk(&world.home.folder)
        .into_iter()
        .filter(|it| it.is_file());
    let mut written: Vec<_> = files.map(|file| fs::read(file).unwrap()).collect();
    written.extend([refused, done, undone].map(|ran| (ran.out + &ran.err).into()));
    for (name, secret) in secrets() {
        let has_it = |bytes: &Vec<u8>| memchr::memmem::find(bytes, secret.as_bytes()).is_some();
        assert!(!written.iter().any(has_it), "{name}");
    }
}

fn bytes_that_are_spoilt_on_the_way_are_never_used(place: Place) {
    let bytes = vec![SPOILABLE; 5000];
    let world = computer(&[&bytes]);
    place.relay().up.spoil(true);
    assert_skipped(&place.clean(&world), "could not go into the vault");
    assert!(world.files().len() == 2 && !place.has(&bytes));
    place.relay().up.spoil(false);
    place.clean(&world).done();

    lose_keepers(&world);
    place.relay().down.spoil(true);
    assert_eq!(place.run(&world, "undo --yes").code, 1);
    assert_eq!(fs::read_dir(world.at("Downloads")).unwrap().count(), 0);
    place.relay().down.spoil(false);
    place.run(&world, "undo --yes").done();
}

fn a_run_that_is_stopped_or_killed_in_an_upload_loses_nothing(place: Place) {
    for signal in [Signal::INT, Signal::KILL] {
        let bytes = data(signal.as_raw(), 3 * LARGE);
        let world = computer(&[&bytes]);
        let run = place.stalled_clean(&world);
        kill_process(Pid::from_child(&run), signal).unwrap();
        let ended = run.wait_with_output().unwrap();
        let out = String::from_utf8_lossy(&ended.stdout);
        assert_eq!(out.contains("stopped"), signal == Signal::INT, "{out}");
        place.relay().up.resume();
        assert!(world.read("Downloads/0.pdf") == bytes && !place.has(&bytes));
        place.clean(&world).done();
        place.run(&world, "vault verify VAULT").done();
    }
}

#[test]
fn a_server_that_is_killed_in_an_upload_loses_nothing() {
    let mut place = Place::server().unwrap();
    let bytes = data("x", LARGE);
    let world = computer(&[&bytes]);
    let mut run = place.stalled_clean(&world);
    let Store::Server(server) = &mut place.store else {
        unreachable!()
    };
    server.kill();
    place.relay.as_ref().unwrap().up.resume();
    assert_eq!(run.wait().unwrap().code(), Some(1));
    server.restart();
    let is_large = |file: &PathBuf| file.metadata().unwrap().len() > 1 << 20;
    assert!(!walk(&server.folder).iter().any(is_large));
    assert!(world.read("Downloads/0.pdf") == bytes);
    place.clean(&world).done();
}

#[test]
fn a_server_that_falls_silent_is_given_up_on_once() {
    let place = Place::server().unwrap();
    let contents = [data("x", LARGE), data("y", LARGE), data("z", LARGE)];
    let world = computer(&[&contents[0], &contents[1], &contents[2]]);
    let ended = place.stalled_clean(&world).wait_with_output().unwrap();
    let out = String::from_utf8_lossy(&ended.stdout);
    assert_eq!(out.matches("too slow").count(), 3, "{out}");
    assert_eq!(world.files().len(), 6);
}

#[test]
fn a_full_server_takes_what_fits_and_can_be_pruned() {
    let mut host = World::new();
    let Some(folder) = host.tmpfs("small", "40m") else {
        return;
    };
    let place = Place::serving(folder, host);
    let [large, small] = [data("x", LARGE), data("y", 5000)];
    let world = computer(&[&large, &small]);
    assert_skipped(&place.clean(&world), "no room left");
    assert_eq!(
        world.files(),
        ["Documents/0.pdf", "Documents/1.pdf", "Downloads/0.pdf"]
    );
    place
        .run(&world, "vault prune VAULT --older-than=0 --yes")
        .done();
    assert!(!place.has(&small));
}

#[test]
fn what_the_folders_own_computer_needs_survives_its_guests_prunings() {
    let place = Place::server().unwrap();
    let bytes = data("x", 5000);
    let folder = format!("--vault={}", place.file_of("").display());
    let host = computer(&[&bytes]);
    host.run(&["clean", ".", "--action=delete", &folder, "--yes"])
        .done();
    let prune = "vault prune VAULT --older-than=0 --all-computers --yes";
    place.run(&World::new(), prune).done();
    assert!(place.has(&bytes));
}

/// Answers each request by its method and path, once it has read all of it.
fn impostor(answer: impl Fn(&str) -> String + Send + 'static) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            let mut request = Vec::new();
            stream
                .set_read_timeout(Some(Duration::from_millis(100)))
                .unwrap();
            while request.is_empty() && stream.read_to_end(&mut request).is_err() {}
            drop(stream.write_all(answer(&String::from_utf8_lossy(&request)).as_bytes()));
        }
    });
    url
}

fn reply(status: &str, body: &str) -> String {
    let length = body.len();
    format!("HTTP/1.1 {status}\r\nConnection: close\r\nContent-Length: {length}\r\n\r\n{body}")
}

#[test]
fn no_file_goes_on_the_word_of_something_that_is_no_vault() {
    let elsewhere = TcpListener::bind("127.0.0.1:0").unwrap();
    let other_url = format!("http://{}", elsewhere.local_addr().unwrap());
    let moved = format!("307 Moved\r\nLocation: {other_url}");
    let greeting = |version| json!({"format": "twinfold-vault", "version": version}).to_string();
    let forgetful = move |request: &str| match &request[..6] {
        "GET /?" => reply("200 OK", &greeting(1)),
        start if start.starts_with("GET") => reply("200 OK", r#"{"entries":[],"more":false}"#),
        start if start.starts_with("PUT") => reply("201 Created", ""),
        _ => reply("404 Not Found", ""),
    };
    let cases = [
        (
            impostor(|_| reply("200 OK", "<h1>Log in</h1>")),
            "not a Twinfold vault",
        ),
        (
            impostor(|_| "SSH-2.0-OpenSSH\r\n\r\n".into()),
            "not a Twinfold vault",
        ),
        (impostor(move |_| reply(&moved, "")), "not a Twinfold vault"),
        (
            impostor(move |_| reply("200 OK", &greeting(1))),
            "not a Twinfold vault",
        ),
        (impostor(move |_| reply("200 OK", &greeting(2))), "newer"),
        (impostor(forgetful), "does not have what it was just given"),
    ];
    let world = computer(&[&data("x", 5000)]);
    for (url, why) in cases {
        let mut command = world.command(&["clean", ".", "--vault", &url, "--yes"]);
        command.env("TWINFOLD_VAULT_TOKEN", "token");
        command.envs(["http_proxy", "HTTP_PROXY", "ALL_PROXY"].map(|name| (name, &other_url)));
        assert_skipped(&World::finish(&mut command), why);
        assert_eq!(world.files().len(), 2);
    }
    elsewhere.set_nonblocking(true).unwrap();
    assert!(elsewhere.accept().is_err());
}

#[test]
fn an_address_works_as_it_is_pasted_or_says_why_not() {
    let place = Place::server().unwrap();
    let world = World::new();
    let list = |typed: &str| {
        let mut command = world.command(&["vault", "list", typed]);
        let token = format!("\u{feff}{}\r\n", place.env[0].1);
        World::finish(command.env("TWINFOLD_VAULT_TOKEN", token))
    };
    list(&format!(" \"{}/\" ", place.address.to_uppercase())).done();
    for (typed, cause) in [
        ("http://anna:hunter2@127.0.0.1:1", "takes no user name"),
        ("http://127.0.0.1:1/?token=hunter2", "takes no user name"),
        ("s3://key:hunter2@bucket/x", "takes no user name"),
        ("http://127.0.0.1:99999", "not a valid URL"),
        ("ftp://127.0.0.1", "cannot be reached by ftp://"),
        ("s3:///prefix", "looks like s3://bucket/prefix"),
        ("s3://bucket/../other", "looks like s3://bucket/prefix"),
    ] {
        let ran = list(typed);
        ran.refused(cause);
        assert!(!said(&ran, "hunter2"));
    }
}
