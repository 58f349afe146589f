//! Putting things back, and declining to.

use std::fs::{self, File};
use std::os::unix::fs::{FileExt, MetadataExt};

use rustix::fs::XattrFlags;
use twinfold::model::{Action, Skip};
use twinfold::scan::ScanOptions;

use crate::world::*;

fn pair() -> World {
    World::with(&[("Documents/a", "x"), ("Downloads/b", "x")])
}

#[test]
fn a_deleted_file_returns_with_its_own_attributes_links_and_holes() {
    let world = World::new();
    let extra = world.put("Downloads/b", "");
    File::options()
        .write(true)
        .open(&extra)
        .unwrap()
        .write_all_at(b"end", 1 << 20)
        .unwrap();
    world.put("Documents/a", world.read("Downloads/b"));
    fs::hard_link(&extra, world.at("Downloads/c")).unwrap();
    if rustix::fs::setxattr(&extra, "user.note", b"mine", XattrFlags::empty()).is_err() {
        skipped("the part on extended attributes");
    }
    if std::os::unix::fs::chown(&extra, Some(12345), Some(54321)).is_err() {
        skipped("the part on owners needs root");
    }
    set_mode(&extra, 0o440);
    set_modified(&extra, OLD + 77);
    let before = world.snapshot();
    world.clean(Action::Delete);
    assert_eq!(world.files(), ["Documents/a"]);
    world.undo();
    assert_eq!(world.snapshot(), before);
    assert!(extra.metadata().unwrap().blocks() < 64);
}

#[test]
fn the_trash_gives_back_the_very_file_and_keeps_no_note() {
    let world = pair();
    let original = inode(world.at("Downloads/b"));
    world.clean(Action::Trash);
    fs::remove_file(world.at("Documents/a")).unwrap();
    world.undo();
    assert_eq!(inode(world.at("Downloads/b")), original);
    assert_eq!(
        walk(&world.at(".local/share/Trash")).len(),
        2,
        "only its two folders are left"
    );
}

#[test]
fn an_emptied_trash_and_a_removed_folder_do_not_stop_it() {
    let world = pair();
    let before = world.snapshot();
    world.clean(Action::Trash);
    for name in [".local/share/Trash", "Downloads"] {
        fs::remove_dir_all(world.at(name)).unwrap();
    }
    world.undo();
    assert_eq!(world.snapshot(), before);
}

#[test]
fn it_never_overwrites_a_newer_file_and_can_be_tried_again() {
    for action in 0..pair().actions().len() {
        let world = pair();
        world.clean(world.actions().remove(action));
        let _ = fs::remove_file(world.at("Downloads/b"));
        world.put("Downloads/b", "newer");
        assert_eq!(only_skip(&world.undo()), Skip::Occupied);
        assert_eq!(world.read("Downloads/b"), b"newer");
        fs::remove_file(world.at("Downloads/b")).unwrap();
        world.undo();
        assert_eq!(world.read("Downloads/b"), data("x", 5000));
    }
}

#[test]
fn it_never_writes_other_bytes_than_it_removed() {
    for action in [
        Action::Delete,
        Action::Hardlink,
        Action::Symlink { absolute: false },
    ] {
        let world = pair();
        world.clean(action);
        edit_in_secret(world.at("Documents/a"));
        let before = world.snapshot();
        assert_eq!(only_skip(&world.undo()), Skip::NoSource);
        assert_eq!(world.snapshot(), before);
    }
}

#[test]
fn it_follows_a_keeper_that_was_moved_and_scanned_again() {
    let world = pair();
    world.clean(Action::Delete);
    fs::rename(world.at("Documents/a"), world.at("renamed")).unwrap();
    assert_eq!(only_skip(&world.undo()), Skip::NoSource);
    world.scan_with(&ScanOptions {
        use_index: true,
        ..world.options()
    });
    world.undo();
    assert_eq!(world.read("Downloads/b"), data("x", 5000));
}

#[test]
fn an_older_run_is_undone_though_a_later_one_took_its_keeper() {
    let world = World::with(&[
        ("Downloads/a", "x"),
        ("Downloads/a (1)", "x"),
        ("Documents/a", "x"),
    ]);
    world
        .run(&[
            "clean",
            "Downloads",
            "--no-index",
            "--action=delete",
            "--yes",
        ])
        .done();
    world
        .run(&["clean", ".", "--no-index", "--action=delete", "--yes"])
        .done();
    world.run(&["undo", "1", "--yes"]).done();
    assert_eq!(world.files(), ["Documents/a", "Downloads/a (1)"]);
}

#[test]
fn one_file_at_a_time_and_the_history_says_so() {
    let world = World::with(&[("keep/a", "x"), ("old/in/b", "x"), ("old/c", "x")]);
    fs::hard_link(world.at("old/in/b"), world.at("old/b again")).unwrap();
    let before = world.snapshot();
    let status =
        || world.run(&["history", "--format=json"]).done().json()["runs"][0]["status"].clone();
    world
        .run(&[
            "clean",
            ".",
            "--action=delete",
            "--remove-empty-folders",
            "--yes",
        ])
        .done();
    assert!(
        world
            .run(&["undo"])
            .done()
            .err
            .contains("Put back 3 files of run 1?")
    );
    assert_eq!((status(), world.files().len()), ("done".into(), 1));
    world.run(&["undo", "--file", "~/old/in/b", "--yes"]).done();
    assert_eq!(
        (status(), world.files()),
        (
            "partly undone".into(),
            vec!["keep/a".into(), "old/in/b".into()]
        )
    );
    world.run(&["undo", "--yes"]).done();
    assert_eq!((status(), world.snapshot()), ("undone".into(), before));
    world.run(&["undo", "--yes"]).refused("nothing to undo");
    world.run(&["undo", "9", "--yes"]).refused("no run 9");
}

#[test]
fn an_owner_that_cannot_be_restored_is_named() {
    if !rustix::process::geteuid().is_root() {
        return skipped("only root can make a file of another owner");
    }
    let mut world = World::with(&[
        ("Documents/a", "x"),
        ("Downloads/theirs", "x"),
        ("Downloads/mine", "x"),
    ]);
    world.drop_privileges();
    std::os::unix::fs::chown(world.at("Downloads/theirs"), Some(1234), None).unwrap();
    world
        .run(&["clean", ".", "--action=delete", "--yes"])
        .done();
    let undone = world.run(&["undo", "--yes", "--format=json"]).done();
    assert!(
        undone.err.contains("1 file is not quite as before"),
        "{}",
        undone.err
    );
    for listing in [
        undone.json(),
        world.run(&["history", "1", "--format=json"]).json(),
    ] {
        for file in listing["files"].as_array().unwrap() {
            let is_theirs = file["path"].as_str().unwrap().ends_with("theirs");
            assert_eq!(
                file["reason"].as_str(),
                is_theirs.then_some("back without its old owner")
            );
        }
    }
    assert_eq!(world.read("Downloads/theirs"), world.read("Documents/a"));
}
