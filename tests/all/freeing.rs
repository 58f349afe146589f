//! `free` deletes only what Twinfold put in a Trash, only while a copy lives, and undo still works.

use std::fs::{self, File};
use std::path::PathBuf;

use twinfold::apply::{self, FreeRequest, Freeing};
use twinfold::model::{Action, Control, Skip};
use twinfold::workflow;

use crate::folders::retirement;
use crate::world::*;

pub fn try_free(world: &World, gives_up_files_without_copy: bool) -> twinfold::Result<Freeing> {
    let request = FreeRequest {
        runs: Vec::new(),
        gives_up_files_without_copy,
    };
    workflow::free(&request, &world.home, &Control::default())
}

fn skips(world: &World) -> Vec<Skip> {
    let freeing = try_free(world, false).unwrap();
    freeing.skipped().map(|(_, skip)| skip.clone()).collect()
}

fn notes(world: &World) -> Vec<PathBuf> {
    walk(&world.home.shared_data.join("Trash/info"))
}

fn trash(world: &World, area: &[&str]) {
    world
        .run(&[&["clean", "--action=trash", "--yes"], area].concat())
        .done();
}

/// With `Downloads/a` in the Trash.
fn cleaned() -> World {
    let world = World::with(&[("Documents/a", "x"), ("Downloads/a", "x")]);
    world.clean(Action::Trash);
    assert_eq!(world.trashed().len(), 1);
    world
}

#[test]
fn only_a_copy_that_lasts_stands_in_for_a_keeper_that_has_gone() {
    for (other, lasts) in [
        ("Viewer/cache/b", false),
        ("Mail/Deleted Items/b", false),
        ("NAS/snapshots/1/b", false),
        ("Pictures/b", true),
    ] {
        let world = cleaned();
        world.put(other, data("x", 5000));
        crate::index::let_files_settle();
        world.run(&["scan", "."]);
        fs::remove_file(world.at("Documents/a")).unwrap();
        let expected = Vec::from_iter((!lasts).then_some(Skip::KeeperGone));
        assert_eq!(skips(&world), expected, "{other}");
        assert_eq!(world.trashed().is_empty(), lasts, "{other}");
    }
}

#[test]
fn it_asks_first_leaves_the_users_own_trash_and_undo_rebuilds() {
    let world = World::with(&[
        ("Documents/a", "x"),
        ("Downloads/a", "x"),
        ("Downloads/b", "x"),
    ]);
    set_mode(world.at("Downloads/a"), 0o600);
    set_modified(world.at("Downloads/b"), OLD + 77);
    fs::hard_link(world.at("Downloads/b"), world.at("Downloads/c")).unwrap();
    fs::hard_link(world.at("Downloads/a"), world.at("Downloads/.unseen")).unwrap();
    let before = world.snapshot();
    trash(&world, &["."]);
    let own = world.put(".local/share/Trash/files/own", data("x", 5000));
    let note = world.put(
        ".local/share/Trash/info/own.trashinfo",
        "[Trash Info]\nPath=/own\n",
    );

    let plan = world.run(&["free", "--format=json"]).done();
    assert!(
        plan.err.contains("Delete 3 files") && plan.err.contains("Add --yes"),
        "{}",
        plan.err
    );
    assert_eq!(plan.json()["files"][0]["status"], "planned");
    assert_eq!(world.trashed().len(), 4);

    let freed = world.run(&["free", "--yes", "--format=json"]).done().json();
    assert_eq!(freed["freed"], plan.json()["promised"]);
    assert_eq!(freed["freed"], 8192);
    assert_eq!(world.trashed(), [own]);
    assert_eq!(notes(&world), [note]);
    assert!(world.run(&["history"]).out.contains("3 freed"));
    assert!(world.run(&["free"]).done().err.contains("nothing to do"));
    world.run(&["free", "7", "--yes"]).refused("7");

    world.run(&["undo", "--yes"]).done();
    assert_eq!(world.snapshot(), before);
}

#[test]
fn a_copy_whose_keeper_has_gone_or_changed_stays() {
    let world = cleaned();
    edit_in_secret(world.at("Documents/a"));
    assert_eq!(skips(&world), [Skip::KeeperChanged]);
    fs::remove_file(world.at("Documents/a")).unwrap();
    let ran = world.run(&["free", "--yes", "--also-without-copy"]);
    assert_eq!(ran.code, 1);
    assert!(
        ran.out.contains("its kept copy is no longer there"),
        "{}",
        ran.out
    );
    assert_eq!((world.trashed().len(), notes(&world).len()), (1, 1));
}

#[test]
fn one_that_was_edited_in_the_trash_or_is_being_written_stays() {
    let world = cleaned();
    let slot = world.trashed().remove(0);
    let writer = File::options().append(true).open(&slot).unwrap();
    assert_eq!(skips(&world), [Skip::InUse]);
    drop(writer);
    edit_in_secret(&slot);
    assert_eq!(skips(&world), [Skip::ChangedInTrash]);
    assert!(slot.exists());
}

#[test]
fn another_file_in_its_place_is_left_even_with_the_same_bytes() {
    let world = cleaned();
    let slot = world.trashed().remove(0);
    fs::rename(world.put("other", data("x", 5000)), &slot).unwrap();
    assert_eq!(skips(&world), [Skip::ChangedInTrash]);
    fs::write(&notes(&world)[0], "[Trash Info]\nPath=/other\n").unwrap();
    assert!(try_free(&world, true).unwrap().files.is_empty());
    assert!(slot.exists());
}

#[test]
fn one_that_the_user_took_out_and_trashed_again_is_the_users() {
    let world = cleaned();
    let note = notes(&world).remove(0);
    crate::index::let_files_settle();
    fs::write(&note, fs::read(&note).unwrap()).unwrap();
    assert!(try_free(&world, true).unwrap().files.is_empty());
    assert_eq!(world.trashed().len(), 1);
}

#[test]
fn a_keeper_that_a_later_run_trashed_does_not_count_but_its_own_keeper_does() {
    let world = World::with(&[
        ("Documents/a", "x"),
        ("Desktop/a", "x"),
        ("Downloads/a (1)", "x"),
    ]);
    let before = world.snapshot();
    trash(&world, &["Desktop", "Downloads"]);
    trash(&world, &["."]);
    assert_eq!(world.files(), ["Documents/a"]);

    fs::rename(world.at("Documents/a"), world.outside.join("a")).unwrap();
    assert_eq!(skips(&world), [Skip::KeeperGone, Skip::KeeperGone]);
    fs::rename(world.outside.join("a"), world.at("Documents/a")).unwrap();

    let freed = world
        .run(&["free", "1", "--yes", "--format=json"])
        .done()
        .json();
    assert_eq!(
        world.name(freed["files"][0]["keeper"]["path"].as_str().unwrap()),
        "Documents/a"
    );
    assert_eq!(world.trashed().len(), 1);
    world.run(&["free", "--yes"]).done();
    for run in ["1", "2"] {
        world.run(&["undo", run, "--yes"]).done();
    }
    assert_eq!(world.snapshot(), before);
}

#[test]
fn another_known_copy_serves_for_a_keeper_that_was_edited_unseen() {
    let world = cleaned();
    world.put("Music/a", data("x", 5000));
    crate::index::let_files_settle();
    world.run(&["scan", "."]).done();
    edit_in_secret(world.at("Documents/a"));
    assert_eq!(skips(&world), []);
    assert!(world.trashed().is_empty());
    fs::remove_dir_all(world.at(".cache")).ok();
    assert_eq!(world.undo().skipped().count(), 0);
    assert_eq!(world.read("Downloads/a"), data("x", 5000));
}

#[test]
fn undo_leaves_alone_a_later_file_in_the_freed_place() {
    let world = cleaned();
    let slots = world.trashed();
    assert_eq!(skips(&world), []);
    set_mode(world.put("Desktop/a", data("x", 5000)), 0o600);
    world.clean(Action::Trash);
    assert_eq!(world.trashed(), slots);
    world.run(&["undo", "1", "--yes"]).done();
    assert_eq!(world.trashed(), slots);
}

#[test]
fn what_has_no_copy_needs_its_own_consent_and_is_then_gone_for_good() {
    let world = World::with(&[
        ("Pictures/a.jpg", "a"),
        ("Old/a.jpg", "a"),
        ("Old/ehthumbs.db", "litter"),
    ]);
    world.apply(&retirement(&world, "Old", "Saved", Action::Trash));
    let ran = world.run(&["free", "--yes"]).done();
    assert!(ran.err.contains("--also-without-copy"), "{}", ran.err);
    assert_eq!(world.trashed().len(), 1);

    let asked = world.run(&["free", "--also-without-copy"]).done();
    assert!(
        asked.err.contains("nothing can get it back"),
        "{}",
        asked.err
    );
    assert_eq!(world.trashed().len(), 1);
    world.run(&["free", "--also-without-copy", "--yes"]).done();
    assert!(world.trashed().is_empty() && notes(&world).is_empty());
    assert!(world.run(&["history", "1"]).out.contains("[gone for good]"));

    let undone = world.run(&["undo", "--yes"]);
    assert!(
        undone.code == 1 && undone.err.contains("gone for good"),
        "{}",
        undone.err
    );
    assert_eq!(world.files(), ["Old/a.jpg", "Pictures/a.jpg"]);
    let listed = world.run(&["history"]).out;
    assert!(
        listed.contains("1 gone for good  [partly undone]"),
        "{listed}"
    );
    world.run(&["undo", "--yes"]).refused("nothing to undo");
}

#[test]
fn links_pipes_and_databases_of_a_retired_folder_come_back() {
    let world = World::with(&[
        ("Live/c.db", "db"),
        ("Live/c.db-wal", "log"),
        ("Old/c.db", "db"),
        ("Old/c.db-wal", "log"),
    ]);
    fs::hard_link(world.put("Live/linked", "one file"), world.at("Old/linked")).unwrap();
    for folder in ["Live", "Old"] {
        std::os::unix::fs::symlink("c.db", world.at(folder).join("link")).unwrap();
    }
    assert!(succeeds("mkfifo", &[&world.at("Old/pipe")]));
    let before = world.snapshot();
    world.apply(&retirement(&world, "Old", "Saved", Action::Trash));
    assert!(world.trashed().len() >= 3);
    assert_eq!(skips(&world), []);
    assert!(world.trashed().is_empty());
    assert_eq!(world.undo().skipped().count(), 0);
    assert_eq!(world.snapshot(), before);
}

#[test]
fn an_ordinary_user_gets_the_space_of_another_volume_back() {
    let mut world = World::new();
    let Some(disk) = world.volume("disk", "ext4") else {
        return;
    };
    for name in ["disk/Documents/a", "disk/Downloads/a"] {
        world.put(name, data("x", 20 << 20));
    }
    world.drop_privileges();
    let before = world.snapshot();
    trash(&world, &["disk/Documents", "disk/Downloads"]);
    world.unplug(&disk);
    let away = world.run(&["free", "--yes"]);
    assert!(
        away.code == 1 && away.err.contains("not plugged in"),
        "{}",
        away.err
    );

    let moved = world
        .plug("again", "ext4", &world.outside.join("0.img"))
        .unwrap();
    let freed = world.run(&["free", "--yes", "--format=json"]).done().json();
    let figure = |name: &str| freed["drives"][0][name].as_u64().unwrap();
    let gained = figure("free_after") - figure("free_before");
    assert!(gained.abs_diff(20 << 20) < 100_000, "{gained}");
    assert_eq!(
        walk(&moved.join(".Trash-65534")).len(),
        2,
        "only its two folders"
    );
    world.unplug(&moved);
    fs::remove_dir(moved).unwrap();
    world.plug("disk", "ext4", &world.outside.join("0.img"));
    world.run(&["undo", "--yes"]).done();
    assert_eq!(world.snapshot(), before);
}

#[test]
fn a_hidden_trash_and_one_on_exfat_are_freed_unless_protected() {
    let mut world = World::with(&[("Documents/a", "x")]);
    let (Some(hidden), Some(card)) = (world.tmpfs("memory", "1m"), world.exfat("card")) else {
        return;
    };
    for name in ["memory/Downloads/a", "card/Downloads/a"] {
        world.put(name, data("x", 5000));
    }
    trash(&world, &[".", "--every-copy"]);
    world.unplug(&card);
    world.plug("card", "exfat-fuse", &world.outside.join("1.img"));
    let held = || [&hidden, &card].map(|top| walk(&top.join(".Trash-0/files")).len());
    assert_eq!(held(), [1, 1]);
    world.run(&["protect", "add", "memory"]).done();
    let ran = world.run(&["free", "--yes"]);
    assert!(
        ran.code == 1 && ran.out.contains("protected"),
        "{}",
        ran.out
    );
    assert_eq!(held(), [1, 0]);
    world.run(&["protect", "remove", "memory"]).done();
    world.run(&["free", "--yes"]).done();
    assert_eq!(held(), [0, 0]);
    assert!(apply::history(&world.home).unwrap()[0].can_undo());
}

#[test]
fn the_history_is_searched_by_name_in_any_case_and_form() {
    let world = World::with(&[
        ("Documents/a", "x"),
        ("Downloads/Re\u{301}sume\u{301} 2019.PDF", "x"),
    ]);
    world.clean(Action::Trash);
    world.put("Downloads/tax 2019.pdf", data("x", 5000));
    world.clean(Action::Delete);
    let runs_with = |name: &str| -> Vec<u64> {
        let found = world
            .run(&["history", "--search", name, "--format=json"])
            .done()
            .json();
        let files = found["files"].as_array().unwrap().iter();
        files.map(|file| file["run"].as_u64().unwrap()).collect()
    };
    assert_eq!(runs_with("pdf 2019"), [2, 1]);
    assert_eq!(runs_with("RÉSUMÉ"), [1]);
    assert_eq!(runs_with("downloads/tax"), [2]);
    assert!(runs_with("downloads").is_empty() && runs_with("%").is_empty());
    assert!(
        world
            .run(&["history", "--search=tax"])
            .out
            .contains("[run 2]")
    );
}
