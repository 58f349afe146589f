//! Runs and undos that meet other programs, other drives and damage.

use std::fs::{self, File};
use std::io::Write;
use std::os::unix::fs::{FileExt, MetadataExt};
use std::path::{Path, PathBuf};
use std::process::Stdio;

use twinfold::apply::{self, Selection};
use twinfold::model::{Action, Control, Remark, Skip};
use twinfold::platform::faults::{Fault, inject};

use crate::world::*;

fn pair() -> World {
    World::with(&[("Documents/a", "x"), ("Downloads/b", "x")])
}

fn put_pairs(world: &World, top: &str, count: usize) {
    for number in 0..count {
        for folder in ["Documents", "Downloads"] {
            world.put(format!("{top}/{folder}/{number}"), data(number, 300));
        }
    }
}

fn retire(world: &World, save_to: &Path) {
    world.put("Documents/other", "other");
    let save_to = save_to.to_str().unwrap();
    world
        .run(&[
            "retire",
            "Old",
            "--in=Documents",
            "--save-to",
            save_to,
            "--yes",
        ])
        .done();
}

fn undo_run(world: &World, run: u32) -> apply::Report {
    apply::undo(&Selection::whole(run), &world.home, &Control::default()).unwrap()
}

fn mode(path: PathBuf) -> u32 {
    path.metadata().unwrap().mode() & 0o777
}

fn history(world: &World) -> rusqlite::Connection {
    rusqlite::Connection::open(world.home.data.join("history.db")).unwrap()
}

#[test]
fn an_undo_that_finds_the_saved_file_in_its_old_place_removes_nothing() {
    for (program, flags) in [("mount", "--bind"), ("bindfs", "--no-allow-other")] {
        let mut world = World::with(&[("Old/thesis", "only")]);
        let saved = world.at("Saved");
        retire(&world, &saved);
        if world.mount("Old", program, &[&flags, &saved]).is_some() {
            assert!(world.undo().skipped().count() > 0);
            assert_eq!(world.read("Saved/thesis"), data("only", 5000));
        }
    }
}

#[test]
fn opposite_runs_under_two_home_folders_lose_nothing() {
    // Locks reach through the first view, and not through the second.
    for (program, flags) in [("mount", "--bind"), ("bindfs", "--no-allow-other")] {
        for action in ["--action=delete", "--action=symlink"] {
            let mut world = crate::faults::quick_world();
            put_pairs(&world, "files", 400);
            let (files, contents) = (world.at("files"), world.contents());
            if world.mount("view", program, &[&flags, &files]).is_none() {
                return;
            }
            let start = |top: &str, keep: &str| {
                let report = format!("../outside/{top}.json");
                world
                    .run(&["scan", top, "--format=json", "--output", &report])
                    .done();
                let keep = format!("--keep=folder:{top}/{keep}");
                let mut command =
                    world.command(&["clean", "--report", &report, &keep, action, "--yes"]);
                command.env("HOME", world.outside.join(top));
                command.stdout(Stdio::null()).stderr(Stdio::null());
                command
            };
            let runs = [start("files", "Documents"), start("view", "Downloads")]
                .map(|mut run| run.spawn().unwrap());
            for mut run in runs {
                assert!(run.wait().unwrap().code().is_some_and(|code| code < 2));
            }
            world.unmount_all();
            assert_eq!(world.contents(), contents, "{program} {action}");
            assert!(
                walk(&files)
                    .iter()
                    .filter(|path| path.is_file() && !path.is_symlink())
                    .count()
                    < 700
            );
        }
    }
}

#[test]
fn a_file_that_another_run_relies_on_stays() {
    let world = pair();
    let relied_on = File::open(world.at("Downloads/b")).unwrap();
    relied_on.lock_shared().unwrap();
    assert_eq!(only_skip(&world.clean(Action::Delete)), Skip::Locked);
    relied_on.unlock().unwrap();
    assert_eq!(done_files(&world.clean(Action::Delete)), 1);
}

#[test]
fn a_file_that_is_open_for_writing_is_foreseen_and_skipped_by_every_action() {
    for (name, reason) in [
        ("Downloads/b", Skip::InUse),
        ("Documents/a", Skip::KeeperInUse),
    ] {
        let world = pair();
        let _writer = File::options().append(true).open(world.at(name)).unwrap();
        for action in world.actions() {
            let plan = world.plan(action);
            let foreseen = apply::foresee(&plan, &world.home, &Control::default()).unwrap();
            assert_eq!(foreseen, [(0, reason.clone())]);
            assert_eq!(only_skip(&world.apply(&plan)), reason);
        }
        assert_eq!(world.files(), ["Documents/a", "Downloads/b"]);
    }
}

#[test]
fn undoing_a_clone_or_a_link_loses_no_write() {
    for action in [Action::Reflink, Action::Hardlink] {
        let mut world = World::new();
        if world.volume("disk", "xfs").is_none() {
            return;
        }
        put_pairs(&world, "disk", 1);
        world.clean(action);
        let mut writer = File::options()
            .append(true)
            .open(world.at("disk/Downloads/0"))
            .unwrap();
        assert_eq!(only_skip(&world.undo()), Skip::InUse);
        writer.write_all(b"later").unwrap();
        assert!(world.read("disk/Downloads/0").ends_with(b"later"));
    }
}

#[test]
fn a_database_that_gained_a_log_since_the_scan_stays() {
    let world = pair();
    let plan = world.plan(Action::Delete);
    world.put("Downloads/b-wal", "rows");
    assert_eq!(only_skip(&world.apply(&plan)), Skip::PartOfDatabase);
}

#[test]
fn undo_writes_only_onto_its_own_drive_wherever_that_is_mounted() {
    for kind in ["ext4", "btrfs", "xfs", "exfat-fuse"] {
        let mut world = World::new();
        let mut make = |name| {
            if kind == "exfat-fuse" {
                world.exfat(name)
            } else {
                world.volume(name, kind)
            }
        };
        let (Some(right), Some(wrong)) = (make("USB"), make("other")) else {
            return;
        };
        put_pairs(&world, "USB", 2);
        world.clean(Action::Delete);
        put_pairs(&world, "other", 2);
        fs::remove_dir_all(wrong.join("Downloads")).unwrap();
        world.unplug(&right);
        world.unplug(&wrong);
        world
            .plug("USB", kind, &world.outside.join("1.img"))
            .unwrap();
        assert!(
            world
                .undo()
                .skipped()
                .all(|(_, skip)| matches!(skip, Skip::DriveAway(_)))
        );
        assert!(!right.join("Downloads").exists(), "{kind}");

        world
            .plug("USB1", kind, &world.outside.join("0.img"))
            .unwrap();
        world
            .run(&["undo", "--file=USB1/Downloads/0", "--yes"])
            .done();
        world
            .run(&["undo", "--file=USB/Downloads/1", "--yes"])
            .done();
        assert_eq!(walk(&world.at("USB1/Downloads")).len(), 2, "{kind}");
        assert!(!right.join("Downloads").exists(), "{kind}");
    }
}

#[test]
fn a_killed_run_can_be_undone_after_its_folder_was_renamed() {
    let world = World::new();
    put_pairs(&world, ".", 20);
    let plan = world.plan(Action::Delete);
    inject(Fault::Lasting, 12, || world.apply(&plan));
    assert!((21..40).contains(&world.files().len()));
    fs::rename(world.at("Downloads"), world.at("Sorted")).unwrap();
    assert_eq!(world.undo().skipped().count(), 0);
    assert_eq!(walk(&world.at("Downloads")).len(), 20);
}

#[test]
fn a_damaged_step_blocks_no_other_step_and_no_earlier_run() {
    for column in ["before", "path", "digest", "operation", "size"] {
        let world = World::new();
        put_pairs(&world, "first", 1);
        world.clean(Action::Delete);
        put_pairs(&world, "second", 5);
        world
            .run(&["clean", "second", "--action=delete", "--yes"])
            .done();
        let damage = format!("UPDATE steps SET {column} = x'ff' WHERE run = 2 AND number = 3");
        history(&world).execute(&damage, []).unwrap();
        assert_eq!(only_skip(&world.undo()), Skip::DamagedRecord, "{column}");
        assert_eq!(walk(&world.at("second/Downloads")).len(), 4);
        assert_eq!(world.undo().run.id, 1);
    }
}

#[test]
fn a_damaged_page_costs_only_its_own_steps() {
    let world = crate::faults::quick_world();
    put_pairs(&world, ".", 300);
    world.clean(Action::Delete);
    let page_size: i64 = history(&world)
        .query_row("PRAGMA page_size", [], |row| row.get(0))
        .unwrap();
    let file = File::options()
        .write(true)
        .open(world.home.data.join("history.db"))
        .unwrap();
    let middle = file.metadata().unwrap().len() / page_size as u64 * 3 / 4;
    file.write_all_at(&vec![0xff; page_size as usize], middle * page_size as u64)
        .unwrap();
    drop(file);
    world.run(&["undo", "--yes"]);
    assert!(
        (260..300).contains(&walk(&world.at("Downloads")).len()),
        "{}",
        walk(&world.at("Downloads")).len()
    );
}

#[test]
fn a_killed_undo_does_not_take_another_file_for_the_one_put_back() {
    let world = pair();
    world.clean(Action::Delete);
    world.put("Downloads/b", "another");
    inject(Fault::Lasting, 1, || {
        apply::undo(&Selection::default(), &world.home, &Control::default()).unwrap()
    });
    apply::recover(&world.home).unwrap();
    fs::remove_file(world.at("Downloads/b")).unwrap();
    world.undo();
    assert_eq!(world.read("Downloads/b"), data("x", 5000));
}

#[test]
fn a_file_that_was_edited_in_the_trash_comes_back_edited() {
    let world = pair();
    world.clean(Action::Trash);
    // As an editor saves it.
    fs::rename(world.put("draft", "edited"), &world.trashed()[0]).unwrap();
    assert_eq!(world.undo().outcomes[0].remark, Some(Remark::BackEdited));
    assert_eq!(world.read("Downloads/b"), b"edited");
    assert!(world.trashed().is_empty());
}

#[test]
fn another_file_that_got_its_slot_in_the_trash_is_not_taken_for_it() {
    for successor in ["Downloads/b", "Old/b"] {
        let world = pair();
        world.clean(Action::Trash);
        fs::remove_dir_all(world.at(".local/share/Trash")).unwrap();
        for name in [successor, "Documents/c"] {
            world.put(name, data("y", 5000));
        }
        world.clean(Action::Trash);
        undo_run(&world, 1);
        assert_eq!(world.read("Downloads/b"), data("x", 5000));
        assert_eq!(world.trashed().len(), 1);
    }
}

#[test]
fn symlinks_return_after_the_trash_was_emptied() {
    let world = World::with(&[("Old/a", "x"), ("Documents/a", "x")]);
    for folder in ["Old", "Documents"] {
        std::os::unix::fs::symlink("a", world.at(folder).join("link")).unwrap();
    }
    retire(&world, &world.at("Saved"));
    fs::remove_dir_all(world.at(".local/share/Trash")).unwrap();
    assert_eq!(world.undo().skipped().count(), 0);
    assert_eq!(fs::read_link(world.at("Old/link")).unwrap(), Path::new("a"));
}

#[test]
fn undoing_a_save_says_where_the_file_is() {
    let mut world = World::with(&[("Old/thesis", "only")]);
    let Some(drive) = world.volume("drive", "ext4") else {
        return;
    };
    retire(&world, &drive.join("Saved"));
    world.unplug(&drive);
    let report = world.undo();
    let thesis = report
        .skipped()
        .find(|(path, _)| path.ends_with("thesis"))
        .unwrap();
    assert_eq!(*thesis.1, Skip::DriveAway(drive.join("Saved/thesis")));

    let world = World::with(&[("Old/thesis", "only")]);
    retire(&world, &world.at("Saved"));
    world
        .run(&[
            "retire",
            "Saved",
            "--in=Documents",
            "--save-to=Later",
            "--yes",
        ])
        .done();
    assert_eq!(
        only_skip(&undo_run(&world, 1)),
        Skip::MovedLater(world.at("Later/thesis"))
    );
}

#[test]
fn a_date_that_the_volume_could_not_hold_is_no_edit() {
    let mut world = World::with(&[("Old/thesis", "only")]);
    let Some(stick) = world.exfat("stick") else {
        return;
    };
    set_modified(world.at("Old/thesis"), 86_400);
    let before = world.snapshot();
    retire(&world, &stick.join("Saved"));
    // As a run that was killed, or one of version 1, has it.
    history(&world)
        .execute("UPDATE steps SET digest = NULL", [])
        .unwrap();
    assert_eq!(world.undo().skipped().count(), 0);
    let thesis = world.at("Old/thesis");
    assert_eq!(world.snapshot()[&thesis], before[&thesis]);
}

#[test]
fn a_folder_that_undo_makes_again_is_no_more_open_than_it_was() {
    let world = World::with(&[("Documents/a", "x"), ("Old/private/in/b", "x")]);
    set_mode(world.at("Old/private"), 0o700);
    set_mode(world.at("Old/private/in"), 0o750);
    let before = world.snapshot();
    world.clean(Action::Delete);
    fs::remove_dir_all(world.at("Old")).unwrap();
    world.undo();
    assert_eq!(world.snapshot(), before);
}

#[test]
fn a_folder_that_a_move_makes_is_no_more_open_than_where_the_files_were() {
    let world = World::with(&[("private/in/a", "x"), ("private/in/a (1)", "x")]);
    set_mode(world.at("private"), 0o700);
    world
        .run(&["clean", "private/in", "--action=move", "--to=out", "--yes"])
        .done();
    assert_eq!(mode(world.at("out")), 0o700);
}

#[test]
fn recovery_writes_the_trash_notes_that_a_power_cut_emptied() {
    let world = pair();
    world.clean(Action::Trash);
    let note = world.at(".local/share/Trash/info/b.trashinfo");
    fs::write(&note, "").unwrap();
    history(&world)
        .execute_batch("UPDATE steps SET state = 0; UPDATE runs SET open = 1")
        .unwrap();
    apply::recover(&world.home).unwrap();
    assert!(fs::read_to_string(note).unwrap().contains("/Downloads/b\n"));
}

#[test]
fn a_trash_that_the_desktop_does_not_show_is_named() {
    let mut world = World::with(&[("Documents/a", "x")]);
    let source = world.outside.clone();
    let Some(view) = world.mount("Downloads", "mount", &[&"--bind", &source]) else {
        return;
    };
    world.put("Downloads/b", data("x", 5000));
    let folder = format!("{}/.Trash-", view.display());
    assert!(
        world
            .run(&["clean", ".", "--yes"])
            .done()
            .err
            .contains(&folder)
    );
    assert!(world.run(&["history", "1"]).done().out.contains(&folder));
}

#[test]
fn the_history_stores_codes_and_words_those_of_version_1_anew() {
    let world = World::new();
    let stored = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored/v1/history.db");
    world.put(
        ".local/share/twinfold/history.db",
        fs::read(stored).unwrap(),
    );
    let notes = [
        (
            1,
            "a link would change its extended attributes",
            "would_change/extended_attributes",
        ),
        (
            2,
            "it cannot go to the Trash: Permission denied",
            "no_trash/failed",
        ),
        (
            3,
            "back without its old owner and date",
            "back_without/owner/date",
        ),
        (4, "its kept copy changed", "keeper_changed"),
    ];
    for (run, sentence, _) in notes {
        history(&world)
            .execute("UPDATE steps SET note = ? WHERE run = ?", (sentence, run))
            .unwrap();
    }
    for (run, sentence, code) in notes {
        let listed = world
            .run(&["history", &run.to_string(), "--format=json"])
            .done()
            .json();
        assert_eq!(listed["files"][0]["reason"], sentence);
        let query = "SELECT reason FROM steps WHERE run = ?";
        assert_eq!(
            history(&world)
                .query_row(query, [run], |row| row.get::<_, String>(0))
                .unwrap(),
            code
        );
    }
    let symlinked = world.run(&["history", "4", "--format=json"]).done().json();
    assert!(
        symlinked["files"][0]["destination"]["path"]
            .as_str()
            .unwrap()
            .starts_with("../")
    );
}

/// Its program quit without closing it, so its one row is in the log.
fn put_database_with_log(world: &World, name: &str) {
    let source = world.outside.join("source.db");
    let database = rusqlite::Connection::open(&source).unwrap();
    database
        .execute_batch(
            "PRAGMA journal_mode = WAL;
             CREATE TABLE IF NOT EXISTS notes (text); INSERT INTO notes VALUES ('old')",
        )
        .unwrap();
    world.put(name, fs::read(&source).unwrap());
    let log = fs::read(source.with_extension("db-wal")).unwrap();
    world.put(format!("{name}-wal"), log);
    set_modified(world.at(name), 1_500_000_000);
}

fn write_note(database: &Path, text: &str) {
    let database = rusqlite::Connection::open(database).unwrap();
    database
        .execute_batch("PRAGMA journal_mode = WAL; CREATE TABLE IF NOT EXISTS notes (text)")
        .unwrap();
    database
        .execute("INSERT INTO notes VALUES (?)", [text])
        .unwrap();
}

fn notes(database: &Path) -> String {
    rusqlite::Connection::open(database)
        .unwrap()
        .query_row("SELECT group_concat(text) FROM notes", [], |row| row.get(0))
        .unwrap()
}

#[test]
fn undo_puts_no_log_beside_another_database() {
    let world = World::new();
    put_database_with_log(&world, "Old/data.db");
    retire(&world, &world.at("Saved"));
    let database = world.put("Old/data.db", "");
    write_note(&database, "new");
    let report = world.undo();
    let skips: Vec<_> = report.skipped().map(|(_, skip)| skip.clone()).collect();
    assert_eq!(skips, [Skip::PartOfDatabase, Skip::Occupied]);
    assert_eq!(notes(&database), "new");

    fs::remove_file(&database).unwrap();
    assert_eq!(world.undo().skipped().count(), 0);
    assert_eq!(notes(&database), "old");
}

#[test]
fn undo_rebuilds_no_log_for_a_database_that_was_edited_in_the_trash() {
    let world = World::new();
    put_database_with_log(&world, "Documents/data.db");
    for name in ["data.db", "data.db-wal"] {
        world.put(
            format!("Old/{name}"),
            world.read(format!("Documents/{name}")),
        );
    }
    retire(&world, &world.at("Saved"));
    assert_eq!(world.trashed().len(), 2);
    write_note(&world.at(".local/share/Trash/files/data.db"), "new");
    world.undo();
    assert_eq!(notes(&world.at("Old/data.db")), "old,new");
}

#[test]
fn undo_names_an_edit_that_it_leaves_behind() {
    for is_trashed in [false, true] {
        let world = pair();
        let edited = if is_trashed {
            world.clean(Action::Trash);
            world.put("Downloads/b", world.read("Documents/a"));
            world.trashed().remove(0)
        } else {
            let to = world.at("Extras");
            world.clean(Action::Move { to: to.clone() });
            walk(&to).into_iter().find(|path| path.is_file()).unwrap()
        };
        fs::write(&edited, "edit").unwrap();
        let notes: String = world.undo().notes.iter().map(ToString::to_string).collect();
        assert!(notes.contains("/b was edited after the run"), "{notes}");
        assert_eq!(world.read(&edited), b"edit");
        assert_eq!(world.read("Downloads/b"), world.read("Documents/a"));
    }
}

#[test]
fn a_database_in_use_is_not_retired_and_keeps_its_journal() {
    let mut world = World::with(&[("Documents/other", "other")]);
    let other_volume = world.tmpfs("usb", "1m").map(|_| "usb/Saved");
    let database = rusqlite::Connection::open(world.put("Old/data.db", "")).unwrap();
    // In this mode the journal stays, but is closed between transactions.
    database
        .execute_batch("PRAGMA journal_mode = PERSIST; CREATE TABLE notes (text)")
        .unwrap();
    let before = world.files();
    for save_to in ["Saved"].into_iter().chain(other_volume) {
        let plan = crate::folders::retirement(&world, "Old", save_to, Action::Delete);
        let foreseen = apply::foresee(&plan, &world.home, &Control::default()).unwrap();
        assert_eq!(foreseen, [(0, Skip::InUse)]);
        world.apply(&plan);
        assert_eq!(world.files(), before, "{save_to}");
        database
            .execute("INSERT INTO notes VALUES (1)", [])
            .unwrap();
    }
}

#[test]
fn a_saved_file_that_is_being_written_is_not_copied_back_until_it_is_closed() {
    let mut world = World::new();
    let Some(drive) = world.tmpfs("usb", "1m") else {
        return;
    };
    world.put("Old/thesis", "first");
    retire(&world, &drive);
    let writer = File::options()
        .append(true)
        .open(drive.join("thesis"))
        .unwrap();
    assert_eq!(only_skip(&world.undo()), Skip::InUse);
    assert!(!world.at("Old/thesis").exists());
    drop(writer);
    assert_eq!(world.undo().skipped().count(), 0);
    assert_eq!(world.read("Old/thesis"), b"first");
}

#[test]
fn a_keeper_on_fuse_is_synced_by_its_daemon() {
    let mut world = World::with(&[("Downloads/b", "x")]);
    fs::create_dir(world.outside.join("source")).unwrap();
    // In the foreground bindfs lists each request that reaches it.
    let script = r#"bindfs -d "$0/source" "$1" >/dev/null 2>"$0/requests" &
        for _ in $(seq 500); do mountpoint -q "$1" && exit; sleep 0.01; done; exit 1"#;
    let outside = world.outside.clone();
    if world
        .mount("Documents", "sh", &[&"-c", &script, &outside])
        .is_none()
    {
        return;
    }
    world.put("Documents/a", world.read("Downloads/b"));
    let was_synced = || {
        let requests = fs::read_to_string(outside.join("requests")).unwrap();
        requests.contains("opcode: FSYNC (")
    };
    assert!(!was_synced());
    world.clean(Action::Delete);
    assert_eq!(world.files(), ["Documents/a"]);
    assert!(was_synced());
}
