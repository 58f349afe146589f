//! What is particular to a vault in a bucket.

mod relay;

use std::fs;
use std::net::TcpListener;
use std::os::unix::fs::FileExt;
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;
use std::time::{Duration, SystemTime};

use rustix::process::{Pid, Signal, kill_process};

use self::relay::{Message, Pass, Relay};
use crate::buckets::{KEY_ID, SECRET_KEY, TestBucket};
use crate::world::*;

const MIB: usize = 1 << 20;
const SMALL: usize = 5000;
const ONE_PART: usize = 4 * MIB + 1;
const MARKER: &str = "twinfold-vault.json";
const BLOB: &str = "/blake3/";
const KEPT: &str = "Documents/a";
const EXTRA: &str = "Downloads/b";

/// Two equal files, and a bucket that is reached through a relay.
struct Scene {
    world: World,
    bucket: TestBucket,
    relay: Relay,
    bytes: Vec<u8>,
}

impl Scene {
    fn new(size: usize) -> Option<Self> {
        Some(Self::in_bucket(TestBucket::new()?, size))
    }

    fn in_bucket(bucket: TestBucket, size: usize) -> Self {
        let scene = Self {
            world: World::new(),
            relay: Relay::new(&bucket.endpoint, |_, pass| pass()),
            bucket,
            bytes: data("x", size),
        };
        scene.put_files();
        scene
    }

    fn put_files(&self) {
        self.world.put(KEPT, &self.bytes);
        self.world.put(EXTRA, &self.bytes);
    }

    fn answer(&mut self, answer: impl Fn(&Message, Pass) -> Message + Send + Sync + 'static) {
        self.relay = Relay::new(&self.bucket.endpoint, answer);
    }

    fn command(&self, args: &[&str]) -> Command {
        let mut command = self.world.command(args);
        command.envs(self.bucket.env());
        command.env("AWS_ENDPOINT_URL", &self.relay.endpoint);
        command
    }

    fn cleaning(&self) -> Command {
        let vault = format!("--vault={}", self.bucket.address);
        self.command(&["clean", ".", "--action=delete", &vault, "--yes"])
    }

    fn clean(&self) -> Ran {
        World::finish(&mut self.cleaning())
    }

    fn vault(&self, verb: &str, flags: &[&str]) -> Ran {
        let args = [&["vault", verb, &self.bucket.address], flags].concat();
        World::finish(&mut self.command(&args))
    }

    fn blob(&self) -> String {
        let digest = blake3::hash(&self.bytes).to_string();
        format!("blake3/{}/{digest}", &digest[..2])
    }

    #[track_caller]
    fn assert_stored(&self) {
        assert_eq!(self.world.files(), [KEPT]);
        assert!(self.bucket.get(&self.blob()).unwrap() == self.bytes);
    }

    #[track_caller]
    fn assert_comes_back(&self) {
        fs::remove_file(self.world.at(KEPT)).unwrap();
        World::finish(&mut self.command(&["undo", "--yes"])).done();
        assert!(self.world.read(EXTRA) == self.bytes);
    }

    #[track_caller]
    fn assert_skipped(&self, ran: &Ran, cause: &str) {
        let said = format!("{}{}", ran.out, ran.err);
        assert!(ran.code != 0 && said.contains(cause), "{cause}: {said}");
        for secret in [KEY_ID, SECRET_KEY, "X-Amz", "its own words"] {
            assert!(!said.contains(secret), "{said}");
        }
        assert_eq!(self.world.files(), [KEPT, EXTRA]);
    }
}

fn is_completion(request: &Message) -> bool {
    request.is("POST", "uploadId=")
}

#[test]
fn a_blob_is_sent_once_with_its_md5_and_never_fetched() {
    for (size, parts) in [(2 * MIB, 0), (16 * MIB, 2), (32 * MIB + 1, 5)] {
        let Some(scene) = Scene::new(size) else {
            return;
        };
        scene.clean().done();
        scene.put_files();
        scene.clean().done();
        scene.assert_stored();
        let sent = scene.relay.requests("PUT", BLOB);
        assert_eq!(sent.len(), parts.max(1));
        assert!(sent.iter().all(|it| it.header("content-md5").is_some()));
        assert_eq!(scene.relay.count("PUT", "partNumber="), parts);
        assert_eq!(scene.relay.count("GET", BLOB), 0);
        scene.assert_comes_back();
    }
}

#[test]
fn a_file_that_changes_on_its_way_makes_no_blob() {
    // In a part that is yet to be read, and in one whose MD5 is known.
    for offset in [9 * MIB, MIB] {
        let Some(mut scene) = Scene::new(10 * MIB) else {
            return;
        };
        let paths = [KEPT, EXTRA].map(|name| scene.world.at(name));
        let parts = AtomicUsize::new(0);
        scene.answer(move |request, pass| {
            if !request.is("PUT", "partNumber=") || parts.fetch_add(1, Relaxed) > 0 {
                return pass();
            }
            for path in &paths {
                let file = fs::File::options().write(true).open(path).unwrap();
                file.write_all_at(b"edited", offset as u64).unwrap();
            }
            Message::error(503, "SlowDown")
        });
        scene.assert_skipped(&scene.clean(), "changed");
        assert_eq!(scene.bucket.keys(), [MARKER]);
        assert_eq!(scene.relay.count("POST", "uploadId="), 0);
        let started = scene.relay.count("POST", "uploads=");
        assert_eq!(scene.relay.count("DELETE", "uploadId="), started);
    }
}

#[test]
fn stop_aborts_an_upload_and_does_not_wait_for_a_silent_store() {
    let Some(mut scene) = Scene::new(ONE_PART) else {
        return;
    };
    let (tell, told) = mpsc::channel();
    scene.answer(move |request, pass| {
        let answer = pass();
        if request.is("", "uploadId=") {
            tell.send(()).unwrap();
            loop {
                std::thread::park();
            }
        }
        answer
    });
    let mut command = scene.cleaning();
    command.stdout(Stdio::null()).stderr(Stdio::null());
    let mut child = command.spawn().unwrap();
    told.recv_timeout(Duration::from_secs(120)).unwrap();
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    assert!(!child.wait().unwrap().success());
    assert_eq!(scene.relay.count("DELETE", "uploadId="), 1);
    assert_eq!(scene.world.files(), [KEPT, EXTRA]);
}

#[test]
fn what_may_pass_is_tried_again() {
    let Some(mut scene) = Scene::new(ONE_PART) else {
        return;
    };
    let faults = [
        (503, "SlowDown"),
        (429, "TooManyRequests"),
        (500, "InternalError"),
        (400, "RequestTimeout"),
    ];
    let count = AtomicUsize::new(0);
    scene.answer(move |request, pass| {
        let count = count.fetch_add(1, Relaxed);
        let (status, code) = faults[count / 2 % faults.len()];
        match count % 2 {
            // The answer to a HEAD can show no code.
            0 if request.is("HEAD", "") => Message::answer(503, ""),
            0 if is_completion(request) => Message::error(200, "InternalError"),
            0 => Message::error(status, code),
            _ => pass(),
        }
    });
    scene.clean().done();
    scene.assert_stored();
    assert_eq!(scene.relay.count("POST", "uploadId="), 2);
}

#[test]
fn a_completion_that_only_seems_to_succeed_keeps_the_file() {
    let Some(mut scene) = Scene::new(ONE_PART) else {
        return;
    };
    for (answer, cause) in [
        (Message::error(200, "InvalidPart"), "200 InvalidPart"),
        (Message::answer(200, "   "), "not a Twinfold vault"),
        (Message::error(404, "NoSuchUpload"), "does not have"),
    ] {
        scene.answer(move |request, pass| match is_completion(request) {
            true => answer.clone(),
            false => pass(),
        });
        scene.assert_skipped(&scene.clean(), cause);
        assert_eq!(scene.bucket.keys(), [MARKER]);
    }
}

#[test]
fn a_completion_whose_answer_was_lost_counts() {
    let Some(mut scene) = Scene::new(ONE_PART) else {
        return;
    };
    scene.answer(|request, pass| {
        let answer = pass();
        match is_completion(request) {
            true => Message::error(404, "NoSuchUpload"),
            false => answer,
        }
    });
    scene.clean().done();
    scene.assert_stored();
}

/// As a store does that encrypts with a key service.
fn with_other_etag(request: &Message, pass: Pass) -> Message {
    let etag = "0123456789abcdef0123456789abcdef";
    let answer = pass();
    if is_completion(request) {
        let root = "CompleteMultipartUploadResult";
        Message::answer(200, &format!("<{root}><ETag>{etag}-1</ETag></{root}>"))
    } else if request.is("PUT", "partNumber=") {
        answer
    } else {
        answer.with("etag", etag)
    }
}

#[test]
fn an_etag_that_is_no_md5_proves_nothing() {
    for size in [SMALL, ONE_PART] {
        let Some(mut scene) = Scene::new(size) else {
            return;
        };
        scene.answer(|request, pass| {
            let mut answer = with_other_etag(request, pass);
            if request.is("GET", BLOB) {
                answer.body[100] ^= 1;
            }
            answer
        });
        scene.assert_skipped(&scene.clean(), "did not read back");
        let stored = scene.bucket.keys();
        assert_eq!(stored.len(), 2, "a bad reading is no reason to drop it");
        scene.bucket.delete(&stored[0]);

        scene.answer(with_other_etag);
        scene.clean().done();
        scene.put_files();
        scene.clean().done();
        scene.assert_stored();
        assert_eq!(scene.relay.count("PUT", BLOB), 1);
        assert_eq!(scene.relay.count("GET", BLOB), 2);
    }
}

#[test]
fn a_blob_that_is_damaged_missing_or_archived_is_sent_again() {
    let Some(mut scene) = Scene::new(SMALL) else {
        return;
    };
    scene.bucket.put(&scene.blob(), data("other", SMALL));
    scene.clean().done();
    scene.assert_stored();

    scene.put_files();
    scene.bucket.delete(&scene.blob());
    scene.clean().done();
    scene.assert_stored();

    scene.put_files();
    scene.answer(|_, pass| pass().with("x-amz-storage-class", "DEEP_ARCHIVE"));
    scene.clean().done();
    assert_eq!(scene.relay.count("PUT", BLOB), 1);
}

#[test]
fn a_long_listing_is_whole_and_other_objects_stay() {
    let Some(bucket) = TestBucket::ending_in("/ a+b %2F&é") else {
        return;
    };
    let scene = Scene::in_bucket(bucket, SMALL);
    scene.clean().done();
    let digest = "0".repeat(64);
    let others = [
        format!("blake3/00/inner/blake3/00/{digest}"),
        format!("blake3/11/{digest}"),
        "deposits/My notes.json".into(),
        "holiday.jpg".into(),
    ];
    for key in &others {
        scene.bucket.put(key, "not the vault's");
    }
    for number in 1..=1010 {
        scene.bucket.put(&format!("blake3/00/{number:064x}"), "x");
    }
    scene.vault("prune", &["--older-than=0", "--yes"]).done();
    assert!(scene.relay.count("GET", "continuation-token=") > 0);
    assert_eq!(
        scene.bucket.keys(),
        [&others[..], &[MARKER.into()]].concat()
    );
}

#[test]
fn a_listing_that_breaks_off_is_a_failure() {
    let Some(mut scene) = Scene::new(SMALL) else {
        return;
    };
    scene.clean().done();
    let truncated = "<IsTruncated>true</IsTruncated>";
    let endless = format!("{truncated}<NextContinuationToken>1</NextContinuationToken>");
    for inner in ["", truncated, &endless] {
        let xml = format!("<ListBucketResult>{inner}</ListBucketResult>");
        scene.answer(
            move |request, pass| match request.is("GET", "deposits%2F") {
                true => Message::answer(200, &xml),
                false => pass(),
            },
        );
        let ran = scene.vault("prune", &["--older-than=0", "--yes"]);
        ran.refused("not a Twinfold vault");
        scene.assert_stored();
    }
}

#[test]
fn any_prefix_works() {
    for end in [" a b", "+%41%", "/фото/写真 😀", "/a&b=c#d<e>'f~*"] {
        let Some(bucket) = TestBucket::ending_in(end) else {
            return;
        };
        let scene = Scene::in_bucket(bucket, ONE_PART);
        scene.clean().done();
        scene.assert_stored();
        let listed = scene.vault("list", &[]).done().out;
        assert!(listed.contains(EXTRA), "{end}: {listed}");
        scene.assert_comes_back();
    }
}

/// SeaweedFS does so with a backslash.
#[test]
fn a_prefix_that_the_store_does_not_list_is_refused() {
    let Some(mut scene) = Scene::new(SMALL) else {
        return;
    };
    let empty = "<ListBucketResult><IsTruncated>false</IsTruncated></ListBucketResult>";
    scene.answer(move |request, pass| match request.is("GET", "list-type=") {
        true => Message::answer(200, empty),
        false => pass(),
    });
    for _ in 0..2 {
        scene.assert_skipped(&scene.clean(), "does not list");
    }
}

#[test]
fn wrong_keys_and_a_missing_bucket_are_named() {
    let Some(mut scene) = Scene::new(SMALL) else {
        return;
    };
    for name in ["AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY"] {
        let ran = World::finish(scene.cleaning().env(name, "wrong"));
        scene.assert_skipped(&ran, "does not accept");
    }
    scene.bucket.address = "s3://no-such-bucket/vault".into();
    scene.assert_skipped(&scene.clean(), "no such bucket");
    assert_eq!(scene.relay.count("PUT", ""), 0);
}

#[test]
fn only_a_run_starts_a_vault_and_none_touches_a_marker_that_it_does_not_know() {
    let Some(scene) = Scene::new(SMALL) else {
        return;
    };
    scene.vault("list", &[]).refused("there is no vault");
    for (marker, cause) in [
        (r#"{"version":99,"format":"twinfold-vault"}"#, "newer"),
        ("something else", "not a Twinfold vault"),
    ] {
        scene.bucket.put(MARKER, marker);
        scene.assert_skipped(&scene.clean(), cause);
        scene.vault("prune", &["--yes"]).refused(cause);
    }
    assert_eq!(scene.relay.count("", ""), scene.relay.count("GET", MARKER));
}

#[test]
fn each_refusal_names_its_cause() {
    let Some(mut scene) = Scene::new(SMALL) else {
        return;
    };
    let moved = Message::error(301, "PermanentRedirect").with("x-amz-bucket-region", "eu-west-1");
    let region = "<Code>AuthorizationQueryParametersError</Code><Region>eu-north-1</Region>";
    let region = Message::answer(400, &format!("<Error>{region}</Error>"));
    for (method, answer, cause) in [
        ("", moved, "in the region eu-west-1"),
        ("", region, "in the region eu-north-1"),
        ("", Message::error(403, "AccessDenied"), "denies access"),
        ("", Message::error(400, "ExpiredToken"), "does not accept"),
        ("", Message::answer(404, "<html/>"), "not a Twinfold vault"),
        ("", Message::error(400, "Odd"), "answered 400 Odd"),
        ("", Message::error(400, KEY_ID.repeat(9).as_str()), "400"),
        ("PUT", Message::error(403, "QuotaExceeded"), "no room"),
        ("PUT", Message::error(507, "Other"), "no room"),
        ("PUT", Message::answer(200, "Welcome"), "does not have"),
    ] {
        scene.answer(move |request, pass| match request.is(method, "") {
            true => answer.clone(),
            false => pass(),
        });
        scene.assert_skipped(&scene.clean(), cause);
    }
}

#[test]
fn keys_that_may_list_only_their_prefix_are_enough() {
    let Some(mut scene) = Scene::new(SMALL) else {
        return;
    };
    scene.answer(|_, pass| match pass() {
        missing if missing.has_status(404) => Message::error(403, "AccessDenied"),
        answer => answer,
    });
    scene.clean().done();
    scene.assert_stored();

    // What is there and may not be read is not missing.
    scene.answer(|request, pass| match request.is("GET", BLOB) {
        true => Message::error(403, "AccessDenied"),
        false => pass(),
    });
    scene.vault("verify", &[]).refused("denies access");
}

#[test]
fn a_wrong_clock_is_allowed_for() {
    let Some(mut scene) = Scene::new(SMALL) else {
        return;
    };
    scene.answer(|request, pass| {
        let now = SystemTime::now() - Duration::from_secs(600);
        let latest = jiff::Timestamp::try_from(now + Duration::from_secs(60)).unwrap();
        let latest = latest.strftime("%Y%m%dT%H%M%SZ").to_string();
        let answer = match request.parameter("X-Amz-Date").unwrap() > latest.as_str() {
            true => Message::error(403, "RequestTimeTooSkewed"),
            false => pass(),
        };
        answer.with("date", &httpdate::fmt_http_date(now))
    });
    scene.clean().done();
    scene.assert_stored();
}

#[test]
fn pruning_aborts_only_the_old_uploads_of_the_vault() {
    let Some(mut scene) = Scene::new(SMALL) else {
        return;
    };
    scene.clean().done();
    let upload = |key: &str, id: &str, started: &str| {
        let key = format!("<Key>{}/{key}</Key>", scene.bucket.prefix);
        format!("<Upload>{key}<UploadId>{id}</UploadId><Initiated>{started}</Initiated></Upload>")
    };
    let long_ago = "2020-01-01T00:00:00.000Z";
    let first = [
        upload(&scene.blob(), "new", &jiff::Timestamp::now().to_string()),
        upload(&scene.blob(), "undated", ""),
        upload("film.mkv", "foreign", long_ago),
        "<IsTruncated>true</IsTruncated><NextKeyMarker>next</NextKeyMarker>".into(),
    ];
    let second = upload(&scene.blob(), "stale", long_ago) + "<IsTruncated>false</IsTruncated>";
    scene.answer(move |request, pass| {
        if !request.is("GET", "uploads=") {
            return pass();
        }
        let page = match request.parameter("key-marker") {
            Some("next") => second.clone(),
            _ => first.concat(),
        };
        let root = "ListMultipartUploadsResult";
        Message::answer(200, &format!("<{root}>{page}</{root}>"))
    });
    scene.vault("prune", &["--older-than=0", "--yes"]).done();
    let aborted = scene.relay.requests("DELETE", "uploadId=");
    let ids = Vec::from_iter(aborted.iter().filter_map(|it| it.parameter("uploadId")));
    assert_eq!(ids, ["stale"]);
}

#[test]
fn nothing_but_the_endpoint_is_connected_to() {
    let Some(mut scene) = Scene::new(SMALL) else {
        return;
    };
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let other = format!("http://{}", listener.local_addr().unwrap());
    let profile = format!(
        "[default]\nendpoint_url={other}\naws_access_key_id={KEY_ID}\naws_secret_access_key={SECRET_KEY}\n"
    );
    scene.world.put("../outside/profile", profile);
    let cleaning = |scene: &Scene| {
        let mut command = scene.cleaning();
        for name in [
            "http_proxy",
            "HTTP_PROXY",
            "HTTPS_PROXY",
            "ALL_PROXY",
            "AWS_EC2_METADATA_SERVICE_ENDPOINT",
            "AWS_CONTAINER_CREDENTIALS_FULL_URI",
            "AWS_ENDPOINT_URL_STS",
        ] {
            command.env(name, &other);
        }
        for name in ["AWS_CONFIG_FILE", "AWS_SHARED_CREDENTIALS_FILE"] {
            command.env(name, scene.world.outside.join("profile"));
        }
        command.env("AWS_PROFILE", "default");
        command
    };

    let ran = World::finish(cleaning(&scene).env_remove("AWS_SECRET_ACCESS_KEY"));
    scene.assert_skipped(&ran, "needs its keys");

    let redirect = Message::error(307, "TemporaryRedirect").with("location", &other);
    scene.answer(move |_, _| redirect.clone());
    scene.assert_skipped(&World::finish(&mut cleaning(&scene)), "never followed");

    scene.answer(|_, pass| pass());
    World::finish(&mut cleaning(&scene)).done();
    listener.set_nonblocking(true).unwrap();
    assert!(listener.accept().is_err());
}
