//! A vault on another machine, through the window.

use std::fs;
use std::io::{self, Read};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::process::Command;
use std::time::{Duration, Instant};

use eframe::egui::Key;
use egui_kittest::kittest::NodeT;
use twinfold::review::Review;

use super::Window;
use crate::buckets::{KEY_ID, SECRET_KEY, TestBucket};
use crate::servers::Server;
use crate::world::*;

const ADDRESS: &str = "Folder or address of the vault";
const TOKEN_VARIABLE: &str = "TWINFOLD_VAULT_TOKEN";
const PAIR: [(&str, &str); 2] = [("Documents/a", "x"), ("Downloads/a", "x")];

fn serve(world: &World) -> Server {
    Server::start(world, &world.outside.join("served"))
}

fn host(url: &str) -> &str {
    url.strip_prefix("http://").unwrap()
}

/// A port of this test's own, and its URL.
fn listener() -> (TcpListener, String) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    (listener, url)
}

fn form(world: &World) -> Window {
    let mut window = Window::sized(world, [900.0, 600.0]);
    window.click("Drives").click("Set up a vault…");
    window
}

fn using(world: &World, url: &str, token: &str) -> Window {
    let mut window = form(world);
    window
        .type_into(ADDRESS, url)
        .type_into("Token", token)
        .click("Use")
        .expect("From now on");
    window
}

fn ask_to_delete(window: &mut Window) -> &mut Window {
    window
        .click("Start")
        .click("Free up space")
        .click("All files")
        .click("Tick the extra copies")
        .click("Remove ")
        .click("Delete permanently")
}

/// The names of the files in the home folder that hold this text.
fn files_with(world: &World, text: &str) -> Vec<String> {
    let mut names = Vec::new();
    for path in walk(&world.home.folder) {
        if fs::read(&path).is_ok_and(|bytes| String::from_utf8_lossy(&bytes).contains(text)) {
            names.push(path.file_name().unwrap().to_string_lossy().into_owned());
        }
    }
    names
}

fn assert_unseen(window: &Window, secret: &str) {
    for node in window.harness.root().children_recursive() {
        let all = format!("{:?}", node.accesskit_node().data());
        assert!(!all.contains(secret), "{all}");
    }
}

/// For a job that would never let the window settle.
fn click_and_watch(window: &mut Window, name: &str, has_begun: impl Fn(&Review) -> bool) {
    window.last_named(|it| it == name).unwrap().click();
    let began = Instant::now();
    while !has_begun(&window.harness.state().engine.review()) {
        assert!(began.elapsed() < Duration::from_secs(60), "it never began");
        window.harness.step();
        std::thread::sleep(Duration::from_millis(3));
    }
    window.harness.run_steps(4);
}

#[test]
fn a_deleted_file_comes_back_from_a_server_after_its_keeper_is_gone() {
    let world = World::with(&PAIR);
    let server = serve(&world);
    let mut window = form(&world);
    window
        .type_into(ADDRESS, &server.url)
        .expect(&format!(
            "will leave this computer for {}.",
            host(&server.url)
        ))
        .expect("stored there unencrypted")
        .click("Test")
        .expect("Enter the server's token.")
        .type_into("Token", "not-the-token")
        .click("Use")
        .expect("does not accept the token")
        .type_into("Token", &server.token)
        .click("Test")
        .expect("The vault works.");
    assert!(!window.shows("travel unencrypted"));
    assert_unseen(&window, &server.token);
    assert!(files_with(&world, &server.url).is_empty());

    window.click("Use").expect("From now on");
    assert_unseen(&window, &server.token);
    ask_to_delete(&mut window)
        .expect("will leave this computer for the vault at")
        .click("First put one copy");
    assert!(!window.shows("will leave this computer"));
    window.click("First put one copy").click("Delete");
    assert!(!world.at("Downloads/a").exists());
    fs::rename(world.at("Documents/a"), world.outside.join("a")).unwrap();
    window.click("Undo");
    assert_eq!(world.read("Downloads/a"), data("x", 5000));

    let blob = format!("{}/blake3/", server.url);
    window
        .click("Drives")
        .click("Test")
        .expect("The vault works.")
        .type_into("File or folder to ask about", "~/Downloads/a")
        .key(Key::Enter)
        .expect(&blob);
    assert!(!window.shows(&format!("Show {blob}")));
    window
        .click("Close")
        .click("Check for damage")
        .expect("Checked 1 content: none is damaged.")
        .click("Drop old contents")
        .type_into("Age to prune", "0 days")
        .key(Key::Enter)
        .click("Drop them")
        .expect("Dropped 1 content");
    drop(window);
    assert_eq!(files_with(&world, &server.token), ["vault-keys.json"]);
    assert!(files_with(&world, "not-the-token").is_empty());
}

#[test]
fn nothing_connects_until_it_is_asked_to_and_a_test_can_be_stopped() {
    let world = World::new();
    let (silent, url) = listener();
    silent.set_nonblocking(true).unwrap();
    // Another name for that same port.
    let no_loopback = host(&url).replace("127.0.0.1", "0.0.0.0");
    let mut window = form(&world);
    window
        .type_into(ADDRESS, "nas:8080")
        .expect("put http:// or https:// in front")
        .type_into(ADDRESS, "~/nowhere/vault")
        .click("Use")
        .expect("The vault cannot be used")
        .type_into(ADDRESS, &format!("http://{no_loopback}"))
        .expect(&format!("for {no_loopback}."))
        .expect("travel unencrypted")
        .type_into(ADDRESS, &format!("https://{no_loopback}"));
    assert!(!window.shows("travel unencrypted"));
    window
        .type_into(ADDRESS, &url)
        .type_into("Token", "some-token")
        .key(Key::Enter)
        .type_into(ADDRESS, &url)
        .key(Key::Enter);
    assert_eq!(
        silent.accept().unwrap_err().kind(),
        io::ErrorKind::WouldBlock
    );

    let connection = std::cell::OnceCell::new();
    click_and_watch(&mut window, "Use", |review| {
        if let Ok(accepted) = silent.accept() {
            connection.get_or_init(|| accepted);
        }
        connection.get().is_some() && review.vault.working.is_some()
    });
    window.expect("Testing the vault").click("Stop");
    assert!(!window.shows("Testing the vault") && !window.shows("cannot be used"));
    window.click("Cancel").expect("Set up a vault…");
    assert!(files_with(&world, "some-token").is_empty());
}

#[test]
fn a_token_is_replaced_only_by_one_that_works() {
    let world = World::new();
    let server = serve(&world);
    let mut window = using(&world, &server.url, &server.token);
    window
        .click("Change…")
        .click("Test")
        .expect("The vault works.")
        .type_into("Token", "not-the-token")
        .click("Use")
        .expect("does not accept the token")
        .click("Cancel")
        .click("Test")
        .expect("The vault works.");

    // As if the server had been given a new one.
    let keys = world.home.data.join("vault-keys.json");
    let stale = fs::read_to_string(&keys)
        .unwrap()
        .replace(&server.token, "old");
    fs::write(&keys, stale).unwrap();
    window
        .click("Test")
        .expect("does not accept the token")
        .click("Change…")
        .type_into("Token", &server.token)
        .click("Use")
        .click("Test")
        .expect("The vault works.")
        .click("Stop using it")
        .expect("Set up a vault…");
}

/// The environment holds for a whole process, so this runs itself in one of its own.
#[test]
fn a_token_that_the_environment_would_override_does_not_pass() {
    const STALE: &str = "a-stale-token";
    if std::env::var(TOKEN_VARIABLE).as_deref() != Ok(STALE) {
        let mut again = Command::new(std::env::current_exe().unwrap());
        again
            .env(TOKEN_VARIABLE, STALE)
            .arg("the_environment_would_override");
        let report = String::from_utf8(again.output().unwrap().stdout).unwrap();
        assert!(report.contains("ok. 1 passed"), "{report}");
        return;
    }
    let world = World::new();
    let server = serve(&world);
    let mut window = form(&world);
    window
        .type_into(ADDRESS, &server.url)
        .click("Test")
        .expect("does not accept the token")
        .type_into("Token", &server.token)
        .click("Use")
        .expect("This token would not be used");
    assert_unseen(&window, STALE);
    assert!(files_with(&world, &server.token).is_empty());
}

#[test]
fn a_vault_is_set_up_from_a_deletion_and_one_that_is_away_gives_one_reason() {
    let world = World::new();
    for number in 0..200 {
        world.put(format!("Documents/{number}.txt"), data(number, 5000));
        world.put(format!("Documents/{number} (1).txt"), data(number, 5000));
    }
    let before = world.files();
    let mut server = serve(&world);
    let mut window = Window::sized(&world, [900.0, 600.0]);
    ask_to_delete(&mut window)
        .click("Set up a vault…")
        .type_into(ADDRESS, &server.url)
        .type_into("Token", &server.token)
        .click("Use")
        .expect("will leave this computer for the vault at");
    server.kill();
    window.click("Delete").expect(
        "Nothing was changed. 200 skipped: it could not go into the vault: the server cannot be reached.",
    );
    assert_eq!(world.files(), before);
    window
        .click("Drives")
        .click("Test")
        .expect("The vault cannot be used: the server cannot be reached.");
}

#[test]
fn pruning_leaves_what_another_computer_needs() {
    let [world, other] = [World::with(&PAIR), World::with(&PAIR)];
    let server = serve(&world);
    let [mut window, mut others] = [&world, &other].map(|it| using(it, &server.url, &server.token));
    ask_to_delete(&mut others).click("Delete");
    ask_to_delete(&mut window)
        .click("Delete")
        .click("Drives")
        .click("Drop old contents")
        .type_into("Age to prune", "0 days")
        .key(Key::Enter)
        .expect("Stop keeping 1 old content for this computer?")
        .click("Stop keeping them")
        .expect("1 old content is now kept only for other computers.")
        .type_into("Age to prune", "0 days")
        .key(Key::Enter)
        .expect("Nothing in the vault is that old.");
    fs::remove_file(other.at("Documents/a")).unwrap();
    others.click("Undo");
    assert_eq!(other.read("Downloads/a"), data("x", 5000));
}

/// Leads to the server, but passes on only the first megabyte of each connection.
fn stalling_relay(server: &Server) -> String {
    let (relay, url) = listener();
    let host = host(&server.url).to_owned();
    std::thread::spawn(move || {
        for near in relay.incoming().flatten() {
            let Ok(far) = TcpStream::connect(&host) else {
                return;
            };
            let (from, to) = (near.try_clone().unwrap(), far.try_clone().unwrap());
            std::thread::spawn(move || io::copy(&mut from.take(1 << 20), &mut &to));
            std::thread::spawn(move || {
                io::copy(&mut &far, &mut &near)?;
                near.shutdown(Shutdown::Both)
            });
        }
    });
    url
}

#[test]
fn a_long_upload_shows_how_far_it_is_and_can_be_stopped() {
    let world = World::new();
    for name in ["Documents/film", "Downloads/film"] {
        world.put(name, data("film", 24 << 20));
    }
    let server = serve(&world);
    let url = stalling_relay(&server);
    let mut window = using(&world, &url, &server.token);
    click_and_watch(ask_to_delete(&mut window), "Delete", |review| {
        let run = review.changing.working.as_ref().map(|run| run.progress());
        run.is_some_and(|it| it.files == 0 && (1 << 20..it.total_bytes).contains(&it.bytes))
    });
    window
        .expect(&format!("first copied to the vault at {}.", host(&url)))
        .click("Cancel")
        .expect("Nothing was changed.")
        .expect("1 skipped: the run was stopped first.");
    assert_eq!(world.files(), ["Documents/film", "Downloads/film"]);
}

#[test]
fn testing_starts_no_vault_where_a_drive_is_away() {
    let world = World::with(&PAIR);
    let drive = world.outside.join("drive");
    fs::create_dir(&drive).unwrap();
    let mut window = form(&world);
    window
        .type_into(ADDRESS, drive.to_str().unwrap())
        .click("Test")
        .expect("The vault works.");
    assert!(walk(&drive).is_empty() && !window.shows("leave this computer"));
    ask_to_delete(window.click("Use"))
        .click("Delete")
        .click("Drives")
        .click("Test")
        .expect("The vault works.");
    fs::rename(&drive, world.outside.join("unplugged")).unwrap();
    fs::create_dir(&drive).unwrap();
    window.click("Test").expect("is not plugged in");
    assert!(walk(&drive).is_empty());
}

#[test]
fn a_deleted_file_comes_back_from_a_bucket() {
    let Some(bucket) = TestBucket::new() else {
        return;
    };
    let world = World::with(&PAIR);
    let mut window = form(&world);
    window.proofreader.allow("s3.us-east-1.amazonaws.com");
    // No button is pressed until the screen names the test's own store.
    window
        .type_into(ADDRESS, &bucket.address)
        .type_into("Endpoint", &bucket.endpoint)
        .expect(&format!(
            "will leave this computer for {}.",
            host(&bucket.endpoint)
        ))
        .type_into("Key ID", KEY_ID)
        .click("Test")
        .expect("Enter both the key ID and the secret key.")
        .type_into("Secret key", "not-the-key")
        .click("Use")
        .expect("does not accept the token or the keys")
        .type_into("Secret key", SECRET_KEY);
    assert_unseen(&window, SECRET_KEY);
    window
        .click("Use")
        .click("Change…")
        .expect(&format!(
            "will leave this computer for {}.",
            host(&bucket.endpoint)
        ))
        .click("Test")
        .expect("The vault works.")
        .click("Cancel");
    ask_to_delete(&mut window).click("Delete");
    assert!(!world.at("Downloads/a").exists());
    fs::remove_file(world.at("Documents/a")).unwrap();
    window.click("Undo");
    assert_eq!(world.read("Downloads/a"), data("x", 5000));
    drop(window);
    assert_eq!(files_with(&world, SECRET_KEY), ["vault-keys.json"]);
}

#[test]
fn a_new_folder_is_made_for_the_vault_once_it_is_used() {
    let world = World::with(&PAIR);
    let folder = world.outside.join("new vault");
    let typed = folder.to_str().unwrap();
    let mut window = form(&world);
    for refused in [&format!("{typed}/deeper"), "nowhere"] {
        window.type_into(ADDRESS, refused).click("Use");
        window.expect("The vault cannot be used");
    }
    window.type_into(ADDRESS, typed).click("Test");
    assert!(window.shows("The vault works.") && !folder.exists());
    ask_to_delete(window.click("Use")).click("Delete");
    assert_eq!(world.files().len(), 1);
    assert!(folder.join("twinfold-vault.db").exists());

    fs::rename(&folder, world.outside.join("unplugged")).unwrap();
    window.click("Drives").click("Change").click("Use");
    assert!(window.shows("is not plugged in") && !folder.exists());
}
