//! A database and its log are one thing: they go, stay and are saved together.

use std::fs;

use twinfold::model::{Action, FileSet};
use twinfold::plan::Plan;

use crate::folders::retirement;
use crate::world::*;

fn going(world: &World, plan: &Plan) -> Vec<String> {
    let steps = plan.steps().iter();
    steps.map(|step| world.name(&step.path)).collect()
}

fn ticked(world: &World, names: &[&str], action: Action) -> Vec<String> {
    let findings = world.scan();
    let is_ticked = |&file: &_| names.contains(&&*world.name(findings.tree.path(file)));
    let marks: FileSet = findings.tree.file_ids().filter(is_ticked).collect();
    let chooser = world.chooser(&findings);
    let hashing = findings.algorithm.into();
    let plan = Plan::from_marks(&chooser, &findings.groups, &marks, action, hashing);
    going(world, &plan)
}

fn two_equal_sets() -> World {
    World::with(&[
        ("Documents/a.db", "db"),
        ("Documents/a.db-wal", "log"),
        ("Old/b.sqlite", "db"),
        ("Old/b.sqlite-wal", "log"),
    ])
}

#[test]
fn rows_that_are_only_in_the_log_survive_a_clean_up() {
    let world = World::new();
    for name in ["contacts", "diary"] {
        let live = world.outside.join(name);
        let connection = rusqlite::Connection::open(&live).unwrap();
        let steps = format!("pragma journal_mode=wal; create table t as select '{name}' as x");
        connection.execute_batch(&steps).unwrap();
        for part in ["", "-wal", "-shm"] {
            let bytes = fs::read(world.outside.join(format!("{name}{part}"))).unwrap();
            world.put(format!("{name}/data.db{part}"), bytes);
        }
    }
    assert_eq!(world.groups(), [["contacts/data.db", "diary/data.db"]]);
    world.run(&["clean", ".", "--yes"]).done();
    for name in ["contacts", "diary"] {
        let connection = rusqlite::Connection::open(world.at(name).join("data.db")).unwrap();
        let row = connection.query_row("select x from t", [], |row| row.get::<_, String>(0));
        assert_eq!(row.unwrap(), name);
    }
}

#[test]
fn the_logs_of_any_engine_hold_their_database() {
    for (database, log) in [
        ("History", "History-journal"),
        ("x.anything", "x.anything-shm"),
        ("DATA.DB", "data.db-wal"),
        ("x.duckdb", "x.duckdb.wal"),
        ("x.db", "x-log.db"),
        ("x.mdf", "x_log.ldf"),
        ("data.mdb", "lock.mdb"),
        ("000005.ldb", "MANIFEST-000004"),
    ] {
        let world = World::new();
        for folder in ["Documents", "Old"] {
            world.put(format!("{folder}/{database}"), "the same");
            world.put(format!("{folder}/{log}"), folder);
        }
        assert!(world.plan(Action::Delete).steps().is_empty(), "{log}");
        let tick = format!("Old/{database}");
        assert!(ticked(&world, &[&tick], Action::Trash).is_empty(), "{log}");

        world.put(format!("Old/{log}"), "Documents");
        let both = going(&world, &world.plan(Action::Delete));
        assert_eq!(both, [tick, format!("Old/{log}")]);
    }
}

#[test]
fn a_set_goes_only_whole_and_while_an_equal_one_stays() {
    let world = two_equal_sets();
    world.put("lone.db", data("db", 5000));
    world.put("lone log", data("log", 5000));
    let old = ["Old/b.sqlite", "Old/b.sqlite-wal"];
    assert_eq!(ticked(&world, &old, Action::Delete), old);
    let all = [old[0], old[1], "Documents/a.db", "Documents/a.db-wal"];
    for ticks in [&old[..1], &old[1..], &all[1..3], &all] {
        assert!(
            ticked(&world, ticks, Action::Delete).is_empty(),
            "{ticks:?}"
        );
    }
}

#[test]
fn no_part_is_ever_linked() {
    let world = two_equal_sets();
    let symlink = Action::Symlink { absolute: false };
    for action in [Action::Hardlink, Action::Reflink, symlink] {
        assert!(world.plan(action).steps().is_empty());
    }
}

#[test]
fn a_log_that_the_scan_left_out_still_counts() {
    let world = two_equal_sets();
    world.put("Old/b.sqlite-shm", "");
    assert!(world.plan(Action::Delete).steps().is_empty());

    let world = World::with(&[("Documents/a.db", "db"), ("Old/a.db", "db")]);
    world.put("Old/a.db-wal", "rows");
    for filter in ["--min-size=1000", "--exclude=*-wal"] {
        world.run(&["clean", ".", filter, "--yes"]).done();
        assert_eq!(world.files().len(), 3);
    }
}

#[test]
fn one_with_a_log_does_not_stand_in_for_one_without() {
    let world = World::with(&[
        ("Documents/a.db", "db"),
        ("Documents/a.db-wal", "log"),
        ("Old/a.db", "db"),
        ("Old/a (1).db", "db"),
    ]);
    assert_eq!(going(&world, &world.plan(Action::Delete)), ["Old/a (1).db"]);
    let both = ["Old/a.db", "Old/a (1).db"];
    assert!(ticked(&world, &both, Action::Delete).is_empty());
    world.apply(&retirement(&world, "Old", "Saved", Action::Delete));
    assert_eq!(world.read("Saved/a.db"), data("db", 5000));
}

#[test]
fn retiring_removes_an_equal_set_and_saves_any_other_under_matching_names() {
    let world = two_equal_sets();
    for (name, label) in [
        ("Old/own.db", "db"),
        ("Old/own.db-wal", "other rows"),
        ("Old/plain.db", "plain"),
        ("Saved/own.db-wal", "a stranger's"),
        ("Saved/plain.db-journal", "another's"),
    ] {
        world.put(name, data(label, 5000));
    }
    let plan = retirement(&world, "Old", "Saved", Action::Delete);
    assert_eq!(going(&world, &plan)[..2], ["Old/own.db", "Old/own.db-wal"]);
    assert_eq!(world.apply(&plan).skipped().count(), 0);
    assert_eq!(
        world.files()[2..],
        [
            "Saved/own (2).db",
            "Saved/own (2).db-wal",
            "Saved/own.db-wal",
            "Saved/plain (2).db",
            "Saved/plain.db-journal"
        ]
    );
}

#[test]
fn a_move_keeps_a_set_together() {
    let world = two_equal_sets();
    world.put("to/Old/b.sqlite", "in the way");
    world.clean(Action::Move { to: world.at("to") });
    assert_eq!(world.read("to/Old/b (2).sqlite"), data("db", 5000));
    assert_eq!(world.read("to/Old/b (2).sqlite-wal"), data("log", 5000));
}
