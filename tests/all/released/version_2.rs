//! What release 0.2.0 wrote: version 2 of the history, index, review and settings, and the first files of a served vault.

use serde_json::json;
use twinfold::model::{FileSet, VaultAddress};
use twinfold::store::settings::{KeptVersions, Settings};

use super::*;
use crate::servers::{Running, Server};

/// Where the vault was served. No test may connect to it.
const ADDRESS: &str = "http://127.0.0.1:7483";
const TOKEN: &str = "not-a-secret";

/// A server of the stored vault, and a home with the history and keys of the computer that used it.
fn with_served_vault() -> (World, Server) {
    let world = with_stored("v2", &[("history.db", HISTORY)]);
    let folder = world.outside.join("served");
    assert!(succeeds("cp", &[&"-r", &stored("v2", "served"), &folder]));
    let server = Server::start(&world, &folder);
    let keys = fs::read_to_string(stored("v2", "vault-keys.json")).unwrap();
    let keys = keys.replace(ADDRESS, &server.url);
    world.put(
        world.home.data.join("vault-keys.json"),
        keys.replace(TOKEN, &server.token),
    );
    let update = "UPDATE runs SET vault = CAST(?1 AS BLOB) WHERE vault = CAST(?2 AS BLOB)";
    let history = Connection::open(world.at(HISTORY)).unwrap();
    assert_eq!(history.execute(update, [&server.url, ADDRESS]), Ok(1));
    (world, server)
}

#[test]
fn a_version_2_history_lists_its_runs_with_their_reasons_and_what_was_freed() {
    let world = with_stored("v2", &[("history.db", HISTORY)]);
    let runs = &world.run(&["history", "--format=json"]).done().json()["runs"];
    assert_eq!(
        column(runs, "action"),
        json!(["trash", "trash", "import", "hardlink", "trash", "delete"])
    );
    assert_eq!(column(runs, "undone"), json!([0, 0, 1, 0, 0, 0]));
    assert_eq!(column(runs, "freed"), json!([0, 0, 0, 0, 1, 0]));
    let files = |run| world.run(&["history", run, "--format=json"]).json()["files"].take();
    assert_eq!(
        column(&files("6"), "action"),
        json!(["save_notes", "trash"])
    );
    assert_eq!(
        column(&files("5"), "action"),
        json!(["save", "trash", "remove_folder"])
    );
    assert_eq!(
        files("3")[0]["reason"],
        "a link would change its permissions"
    );
}

#[test]
fn a_version_2_run_waits_for_its_own_volume_and_is_undone_from_its_server() {
    let (world, _server) = with_served_vault();
    move_history_here(&world);
    let history = Connection::open(world.at(HISTORY)).unwrap();
    let elsewhere = "UPDATE mounts SET volume = volume || ' of another computer'";
    history.execute(elsewhere, []).unwrap();
    assert_eq!(world.run(&["undo", "1", "--yes"]).code, 1);
    assert!(!world.at("delete").exists());

    history.execute("DELETE FROM mounts", []).unwrap();
    world.run(&["undo", "1", "--yes"]).done();
    assert_deleted_file_is_back(&world);
}

#[test]
fn a_stored_claim_is_given_up_only_by_the_computer_that_made_it() {
    let (world, server) = with_served_vault();
    let listed = || {
        let list = world.run(&["vault", "list", &server.url, "--format=json"]);
        list.done().json()["blobs"].take()
    };
    let prune = ["vault", "prune", &server.url, "--older-than=0d", "--yes"];
    world.run(&prune).done();
    assert_eq!(
        listed()[0]["origins"][0]["path"],
        format!("{THEN}/delete/Downloads/a.txt")
    );

    let computer = fs::read(stored("v2", "computer.json")).unwrap();
    world.put(world.home.data.join("computer.json"), computer);
    world.run(&prune).done();
    assert_eq!(listed(), json!([]));
}

#[test]
fn a_server_knows_the_stored_drive_when_it_is_away() {
    let world = World::new();
    let point = world.at("drive");
    fs::create_dir(&point).unwrap();
    let drives = fs::read_to_string(stored("v2", "served-drives.json")).unwrap();
    world.put(
        world.home.data.join("served-drives.json"),
        drives.replace(r#""/""#, &json!(point).to_string()),
    );
    let said = world.outside.join("said.txt");
    let mut serve = world.command(&["vault", "serve", "drive/vault", "--listen=127.0.0.1:0"]);
    let _ended = Running::server(serve.stderr(fs::File::create(&said).unwrap()));
    let said = fs::read_to_string(said).unwrap();
    assert!(said.contains("that drive is not there"), "{said}");
    assert!(!point.join("vault").exists());
}

#[test]
fn a_version_2_review_keeps_how_its_ticks_came_about() {
    let world = with_stored("v2", &[("review.db", REVIEW)]);
    let review = SavedReview::load(&world.home).unwrap().unwrap();
    let names = |files: &FileSet| {
        let name = |file| String::from_utf8_lossy(review.findings.tree.name_bytes(file));
        let mut names: Vec<_> = files.iter().map(name).collect();
        names.sort();
        names
    };
    assert_eq!(names(&review.marks), ["three (1).txt", "two.txt"]);
    assert_eq!(names(&review.choices.by_hand), ["two.txt"]);
    assert_eq!(
        names(&review.choices.kept),
        ["one (1).txt", "one.txt", "two (1).txt"]
    );
    assert!(names(&review.choices.leftovers_marked).contains(&"three.txt".into()));
    assert_smaller_photo_is_ticked(&review);
    assert_eq!(review.archives[0].path, Path::new(THEN).join("Trip.zip"));
}

#[test]
fn version_2_settings_open_and_are_written_back_whole() {
    let place = ".config/twinfold/settings.json";
    let world = with_stored("v2", &[("settings.json", place)]);
    let settings = Settings::load(&world.home).unwrap();
    let then = Path::new(THEN);
    assert_eq!(settings.language.as_deref(), Some("de"));
    assert_eq!(settings.vault, Some(VaultAddress::Server(ADDRESS.into())));
    let overrule = settings.overrules[&then.join("Site")];
    assert_eq!(format!("{overrule:?}"), "Needed");
    assert_ne!(settings.kept_versions, KeptVersions::default());
    let trace = settings.protected[0].trace.as_ref().unwrap();
    assert_eq!(trace.place, then.join("Work"));

    Settings::change(&world.home, |it| it.language = Some("fr".into())).unwrap();
    let mut expected = settings;
    expected.language = Some("fr".into());
    assert_eq!(Settings::load(&world.home).unwrap(), expected);
}

#[test]
fn find_knows_the_digests_of_a_version_2_index() {
    assert_digest_is_found(&with_stored("v2", &[("index.db", INDEX)]));
}
