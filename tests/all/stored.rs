//! Stored files: a newer format is refused untouched, a damaged one is set aside, and a migration
//! loses nothing.

use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::fs;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::MetadataExt;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::Command;
use std::sync::Arc;

use rusqlite::config::DbConfig;
use rustix::process::{Signal, getpid, kill_process};
use twinfold::model::{Action, FileSet, Findings, Problem, ScanNote};
use twinfold::store::database::{self, Format, Step};
use twinfold::store::review::{SavedReview, Update};

use crate::world::*;

/// Closes it as a kill would, with its write-ahead log left beside it.
pub fn abandon(connection: rusqlite::Connection) {
    connection
        .set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)
        .unwrap();
}

pub fn make_newer(database: &Path) -> Vec<u8> {
    rusqlite::Connection::open(database)
        .unwrap()
        .execute_batch("PRAGMA user_version = 99")
        .unwrap();
    fs::read(database).unwrap()
}

#[test]
fn a_newer_history_stops_every_change() {
    let world = World::with(&[("a", "x"), ("b", "x")]);
    world.clean(Action::Trash);
    world.undo();
    let path = world.home.data.join("history.db");
    let bytes = make_newer(&path);
    for command in [
        &["clean", ".", "--yes"][..],
        &["history"],
        &["undo", "--yes"],
    ] {
        world.run(command).refused("written by a newer Twinfold");
    }
    assert_eq!((fs::read(path).unwrap(), world.files().len()), (bytes, 2));
}

#[test]
fn a_newer_index_is_left_alone_and_the_scan_goes_on() {
    let world = World::with(&[("a", "x"), ("b", "x")]);
    world.run(&["scan", "."]).done();
    let path = world.home.cache.join("index.db");
    let bytes = make_newer(&path);
    let ran = world.run(&["scan", "."]).done();
    assert!(ran.out.contains("2 copies") && ran.err.contains("newer Twinfold"));
    assert_eq!(fs::read(path).unwrap(), bytes);
}

#[test]
fn a_damaged_history_is_set_aside() {
    let world = World::with(&[("a", "x"), ("b", "x")]);
    world.put(world.home.data.join("history.db"), data("noise", 9000));
    assert!(
        world
            .run(&["clean", ".", "--yes"])
            .done()
            .err
            .contains("The history was damaged")
    );
    assert!(
        walk(&world.home.data)
            .iter()
            .any(|file| fs::read(file).unwrap() == data("noise", 9000))
    );
    world.run(&["undo", "--yes"]).done();
}

const FIRST: Step = |blank| {
    blank.execute_batch(
        "CREATE TABLE notes (text BLOB);
         WITH RECURSIVE up (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up WHERE n < 500)
         INSERT INTO notes SELECT randomblob(1000) FROM up",
    )
};
const SECOND: Step =
    |old| old.execute_batch("ALTER TABLE notes ADD length; UPDATE notes SET length = 1000");

const fn notes(steps: &'static [Step]) -> Format {
    Format {
        kind: twinfold::FileFormat::History,
        application_id: 7,
        // So that a migration reaches the file long before its commit.
        pragmas: "PRAGMA cache_size=2",
        steps,
    }
}

fn assert_migrates(path: &Path) {
    let connection = notes(&[FIRST, SECOND]).open(path).unwrap();
    let query = "SELECT sum(length) FROM notes";
    assert_eq!(
        connection.query_one(query, [], |row| row.get(0)),
        Ok(500_000)
    );
}

#[test]
fn a_migration_that_fails_half_way_changes_nothing() {
    const FAILING: Step = |old| old.execute_batch("DELETE FROM notes; DROP TABLE missing");
    let world = World::new();
    let path = world.at("notes.db");
    notes(&[FIRST]).open(&path).unwrap();
    let before = fs::read(&path).unwrap();

    let error = notes(&[FIRST, SECOND, FAILING]).open(&path).unwrap_err();
    assert!(!database::is_damage(&error), "{error}");
    assert!(fs::read(&path).unwrap() == before);
    assert_migrates(&path);
}

#[test]
fn a_migration_that_is_killed_loses_nothing() {
    const KILLED: Step = |_| {
        kill_process(getpid(), Signal::KILL).unwrap();
        Ok(())
    };
    // The test starts itself again, to have a process to kill.
    const VICTIM: &str = "TWINFOLD_TEST_MIGRATES";
    if let Some(path) = std::env::var_os(VICTIM) {
        notes(&[FIRST, SECOND, KILLED]).open(path.as_ref()).unwrap();
    }
    let world = World::new();
    let path = world.at("notes.db");
    notes(&[FIRST]).open(&path).unwrap();
    let before = fs::read(&path).unwrap();

    let victim = Command::new(std::env::current_exe().unwrap())
        .args([
            "--exact",
            "stored::a_migration_that_is_killed_loses_nothing",
        ])
        .env(VICTIM, &path)
        .output()
        .unwrap();
    assert_eq!(victim.status.signal(), Some(libc::SIGKILL));
    assert!(fs::read(&path).unwrap() != before, "it was half written");
    let journal = world.at("notes.db-journal").metadata().unwrap();
    assert_eq!(journal.mode() & 0o777, 0o600);

    notes(&[FIRST]).open(&path).unwrap();
    assert!(fs::read(&path).unwrap() == before);
    assert_migrates(&path);
}

#[test]
fn several_openers_of_an_old_file_migrate_it_once() {
    let world = World::new();
    for round in 0..5 {
        let path = world.at(format!("{round}.db"));
        let old = notes(&[FIRST]).open(&path).unwrap();
        old.execute_batch("PRAGMA journal_mode=WAL").unwrap();
        drop(old);
        std::thread::scope(|scope| {
            for _ in 0..6 {
                scope.spawn(|| assert_migrates(&path));
            }
        });
    }
}

#[test]
fn a_newer_file_is_refused_with_its_log_untouched() {
    let world = World::new();
    let path = world.at("notes.db");
    let newer = notes(&[FIRST]).open(&path).unwrap();
    newer
        .execute_batch("PRAGMA journal_mode=WAL; PRAGMA user_version=2")
        .unwrap();
    abandon(newer);
    let before = world.contents();
    let error = notes(&[FIRST]).open(&path).unwrap_err();
    assert!(error.to_string().contains("newer Twinfold"), "{error}");
    assert!(world.contents() == before);
}

#[test]
fn a_file_that_cannot_be_read_is_not_set_aside() {
    let world = World::with(&[("a", "x"), ("b", "x")]);
    let path = world.home.data.join("review.db");
    fs::create_dir_all(&world.home.data).unwrap();
    // The start of a process's own memory is never mapped, so reading it fails with EIO.
    std::os::unix::fs::symlink("/proc/self/mem", &path).unwrap();
    let error = database::set_aside(&path).unwrap_err();
    assert!(error.to_string().contains("review.db"), "{error}");
    assert_eq!(walk(&world.home.data), [path]);
}

fn describe(findings: &Findings) -> String {
    let tree = &findings.tree;
    let targets = BTreeSet::from_iter(&tree.link_targets);
    let folders = Vec::from_iter(tree.file_ids().map(|file| tree.dir_of(file)));
    let rest = Findings {
        tree: Arc::default(),
        ..findings.clone()
    };
    format!(
        "{:?}",
        (&tree.dirs, &tree.unscanned, targets, folders, rest)
    )
}

#[test]
fn a_review_comes_back_as_it_was_saved() {
    let world = World::with(&[
        ("Pictures/a.jpg", "x"),
        ("Pictures/a.xmp", "y"),
        ("code/.git/HEAD", "z"),
        ("code/deep/a.jpg", "x"),
        ("code/b", "y"),
    ]);
    world.put("empty", "");
    world.put(OsStr::from_bytes(b"odd\xff"), world.read("code/b"));
    fs::hard_link(world.at("code/b"), world.at("linked")).unwrap();
    std::os::unix::fs::symlink("code/b", world.at("pointer")).unwrap();
    let mut whole = world.scan();
    whole.notes.push(ScanNote::Words("a note".into()));
    whole.problems.push(Problem {
        path: OsStr::from_bytes(b"/lost\xfe").into(),
        reason: "a reason".into(),
    });
    let mut start = whole.clone();
    let later = start.groups.pop().unwrap();
    let marks = FileSet::from_iter(later.files()[1..].iter().copied());
    let resolved = FileSet::from_iter([start.groups[0].files()[0]]);

    let mut update = Update {
        choices: &Default::default(),
        id: 5,
        findings: Some(start.worded()),
        more_groups: Vec::new(),
        marks: &FileSet::default(),
        resolved: &resolved,
        photos: None,
        archives: &[],
    };
    update.save(&world.home).unwrap();
    update.findings = None;
    update.more_groups.push(&later);
    update.marks = &marks;
    update.save(&world.home).unwrap();

    let saved = SavedReview::load(&world.home).unwrap().unwrap();
    assert_eq!(describe(&saved.findings), describe(&whole));
    assert!(saved.marks.iter().eq(marks.iter()));
    assert!(saved.resolved.iter().eq(resolved.iter()));
}
