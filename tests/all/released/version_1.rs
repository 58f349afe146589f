//! What release 0.1.0 wrote.

use std::fs;
use std::path::{Path, PathBuf};

use rusqlite::Connection;
use serde_json::json;
use twinfold::model::{Algorithm, Digest};
use twinfold::store::index::Index;
use twinfold::store::review::{SavedReview, Update};
use twinfold::store::settings::{Settings, Theme};

use super::*;
use crate::privacy::is_anywhere_in;
use crate::stored::abandon;

fn stored(name: &str) -> PathBuf {
    super::stored("v1", name)
}

fn with_stored(names: &[(&str, &str)]) -> World {
    super::with_stored("v1", names)
}

#[test]
fn a_version_1_history_lists_its_runs_and_undoes_from_its_vault() {
    let world = with_stored(&[("history.db", ".local/share/twinfold/history.db")]);
    let runs = &world.run(&["history", "--format=json"]).done().json()["runs"];
    assert_eq!(
        column(runs, "action"),
        json!(["trash", "move", "symlink", "hardlink", "trash", "delete"])
    );
    assert_eq!(
        column(runs, "status"),
        json!(["done", "undone", "done", "done", "done", "done"])
    );
    let retirement = &world.run(&["history", "6", "--format=json"]).done().json()["files"];
    assert_eq!(
        column(retirement, "action"),
        json!(["make_folder", "save", "trash", "remove_folder"])
    );

    move_history_here(&world);
    assert!(succeeds(
        "cp",
        &[&"-r", &stored("vault"), &world.at("Vault")]
    ));
    let vault = world
        .run(&["vault", "list", "Vault", "--format=json"])
        .done()
        .json();
    assert_eq!(
        vault["blobs"][0]["origins"][0]["path"],
        format!("{THEN}/delete/Downloads/a.txt")
    );
    world
        .run(&["undo", "1", "--vault", "Vault", "--yes"])
        .done();
    assert_deleted_file_is_back(&world);
}

#[test]
fn a_version_1_review_and_its_settings_open() {
    let world = with_stored(&[
        ("review.db", ".local/share/twinfold/review.db"),
        ("settings.json", ".config/twinfold/settings.json"),
    ]);
    let review = SavedReview::load(&world.home).unwrap().unwrap();
    let findings = &review.findings;
    let ticked: Vec<_> = review
        .marks
        .iter()
        .map(|file| findings.tree.path(file).to_string_lossy().into_owned())
        .collect();
    assert_eq!(
        ticked,
        [
            format!("{THEN}/Downloads/one (1).txt"),
            format!("{THEN}/Downloads/tw\u{fffd}.txt")
        ]
    );
    assert_eq!(
        (
            findings.groups.len(),
            findings.stats.files,
            findings.complete
        ),
        (2, 6, true)
    );
    assert_smaller_photo_is_ticked(&review);

    let settings = Settings::load(&world.home).unwrap();
    assert_eq!(
        (settings.preferences.theme, settings.recent[0][0].to_path()),
        (Theme::Light, THEN.into())
    );
}

#[test]
fn a_version_1_catalogue_and_filter_answer() {
    let world = with_stored(&[("catalog.db", "red.db"), ("catalog.filter", "blue.filter")]);
    world.put("new/known", "one\n");
    world.put("new/unknown", "three\n");
    for (file, name, probably) in [("red.db", "Red", 0), ("blue.filter", "Blue", 1)] {
        world
            .run(&["catalog", "import", file, "--name", name])
            .done();
        let answer = world
            .run(&["missing", "new", "--catalog", name, "--format=json"])
            .done()
            .json();
        assert_eq!(world.names_in(&answer["missing"]), ["new/unknown"]);
        assert_eq!(
            answer["probably_there"].as_array().map_or(0, Vec::len),
            probably
        );
    }
}

#[test]
fn a_version_1_report_is_read() {
    let report = twinfold::report::groups::read(
        fs::File::open(stored("scan.json")).unwrap(),
        Path::new("scan.json"),
    );
    let paths: Vec<_> = report
        .unwrap()
        .groups
        .iter()
        .flat_map(|it| &it.files)
        .map(|it| it.to_path())
        .collect();
    assert_eq!(paths.len(), 4);
    assert!(paths.iter().any(|path| {
        path.as_os_str()
            .as_encoded_bytes()
            .ends_with(b"/Downloads/tw\xff.txt")
    }));
}

/// Leaves a table's rows only in the write-ahead log, as a release that was killed did.
fn leave_in_log(database: &Path, table: &str) {
    let connection = Connection::open(database).unwrap();
    let script = format!(
        "CREATE TEMP TABLE held AS SELECT * FROM {table}; DELETE FROM {table};
         PRAGMA wal_checkpoint(TRUNCATE); INSERT INTO {table} SELECT * FROM held"
    );
    connection.execute_batch(&script).unwrap();
    abandon(connection);
    let log = format!("{}-wal", database.display());
    assert!(fs::metadata(log).unwrap().len() > 0);
}

#[test]
fn what_a_killed_release_left_in_its_logs_is_kept() {
    let files = [("history.db", HISTORY), ("review.db", REVIEW)];
    let closed = with_stored(&files);
    let killed = with_stored(&files);
    leave_in_log(&killed.at(HISTORY), "steps");
    leave_in_log(&killed.at(REVIEW), "parts");

    let history = |world: &World| world.run(&["history", "--format=json"]).done().json();
    assert_eq!(history(&killed), history(&closed));
    let review = SavedReview::load(&killed.home).unwrap().unwrap();
    assert_eq!((review.findings.groups.len(), review.marks.len()), (2, 2));
    for file in walk(&killed.home.data) {
        assert!(!killed.name(&file).contains(".db-"), "{file:?} is left");
    }
}

fn blobs(database: &Path, query: &str) -> Vec<Vec<u8>> {
    let connection = Connection::open(database).unwrap();
    let mut query = connection.prepare(query).unwrap();
    let rows = query.query_map([], |row| row.get(0)).unwrap();
    rows.map(Result::unwrap).collect()
}

#[test]
fn a_review_is_written_in_the_bytes_of_version_1() {
    let world = with_stored(&[("review.db", REVIEW)]);
    let query = "SELECT piece FROM parts WHERE kind != 'marks' ORDER BY kind";
    let before = blobs(&world.at(REVIEW), query);
    let mut review = SavedReview::load(&world.home).unwrap().unwrap();
    let groups = std::mem::take(&mut review.findings.groups);
    let update = Update {
        choices: &Default::default(),
        id: review.id,
        findings: Some(review.findings.worded()),
        more_groups: groups.iter().collect(),
        marks: &review.marks,
        resolved: &review.resolved,
        photos: Some(review.photos),
        archives: &[],
    };
    update.save(&world.home).unwrap();
    assert_eq!(blobs(&world.at(REVIEW), query), before);
}

/// Puts a version 1 index there, and gives a piece of each of its pictures. One of the two was
/// deleted as that version did it, which left the bytes in the file.
pub fn put_index_with_pictures(path: &Path) -> Vec<Vec<u8>> {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, fs::read(stored("index.db")).unwrap()).unwrap();
    let pieces = blobs(path, "SELECT substr(fingerprint, -200, 64) FROM pictures");
    let connection = Connection::open(path).unwrap();
    connection
        .execute_batch("PRAGMA secure_delete=OFF; DELETE FROM pictures WHERE rowid = 1")
        .unwrap();
    abandon(connection);
    assert_eq!(pieces.len(), 2);
    for piece in &pieces {
        assert!(is_anywhere_in(path.parent().unwrap(), piece));
    }
    pieces
}

#[test]
fn a_version_1_index_keeps_its_digests_and_loses_its_pictures() {
    let world = World::new();
    let pictures = put_index_with_pictures(&world.at(INDEX));
    let index = Index::open(&world.home).unwrap();
    for piece in pictures {
        assert!(!is_anywhere_in(&world.home.cache, &piece));
    }
    let known = index.sightings(|file| file.name == b"one.txt").unwrap();
    let digest = Digest(blake3::hash(b"one\n").into());
    assert_eq!(known[0].digest, Some((Algorithm::Blake3, digest)));
}

#[test]
fn a_version_1_vault_and_catalogue_are_read_on_read_only_media() {
    let mut world = World::new();
    let Some(_) = world.mount("disc", "mount", &[&"-o", &"bind,ro", &stored("")]) else {
        return;
    };
    world.run(&["vault", "verify", "disc/vault"]).done();
    let listed = world.run(&["vault", "list", "disc/vault", "--format=json"]);
    assert_eq!(listed.done().json()["blobs"][0]["size"], 7);
    world.run(&["catalog", "import", "disc/catalog.db"]).done();
}

#[test]
fn find_knows_the_digests_of_a_version_1_index() {
    let world = World::new();
    put_index_with_pictures(&world.at(INDEX));
    assert_digest_is_found(&world);
}
