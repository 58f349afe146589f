//! What each action does, and when it declines.

use std::ffi::OsStr;
use std::fs;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::{MetadataExt, symlink};
use std::path::Path;
use std::process::Stdio;

use rustix::fs::XattrFlags;
use twinfold::apply;
use twinfold::model::{Action, Aspect, Control, Skip};

use crate::world::*;

fn pair() -> World {
    World::with(&[("Documents/a", "x"), ("Downloads/b", "x")])
}

#[test]
fn the_trash_gets_a_note_that_desktops_can_read() {
    let world = World::with(&[
        ("Documents/a", "x"),
        ("Downloads/50% off", "x"),
        ("tmp/50% off", "x"),
    ]);
    world.clean(Action::Trash);
    assert_eq!(
        (world.files(), world.trashed().len()),
        (vec!["Documents/a".into()], 2)
    );
    let note = String::from_utf8(world.read(".local/share/Trash/info/50% off.trashinfo")).unwrap();
    assert!(
        note.starts_with(&format!(
            "[Trash Info]\nPath={}/Downloads/50%25%20off\nDeletionDate=2",
            world.home.folder.display()
        )),
        "{note}"
    );
}

#[test]
fn symlinks_are_relative_unless_asked() {
    for absolute in [false, true] {
        let world = pair();
        world.clean(Action::Symlink { absolute });
        let expected = if absolute {
            world.at("Documents/a")
        } else {
            "../Documents/a".into()
        };
        assert_eq!(fs::read_link(world.at("Downloads/b")).unwrap(), expected);
    }
}

#[test]
fn a_move_keeps_the_tree_and_never_overwrites() {
    let world = World::with(&[
        ("Documents/a", "x"),
        ("Downloads/in/b.txt", "x"),
        ("to/Downloads/in/b.txt", "other"),
    ]);
    world.put("tmp/private/c", data("x", 5000));
    set_mode(world.at("tmp/private"), 0o700);
    world.clean(Action::Move { to: world.at("to") });
    assert_eq!(
        world.at("to/tmp/private").metadata().unwrap().mode() & 0o777,
        0o700
    );
    assert_eq!(
        world.files(),
        [
            "Documents/a",
            "to/Downloads/in/b (2).txt",
            "to/Downloads/in/b.txt",
            "to/tmp/private/c"
        ]
    );
    assert_eq!(world.read("to/Downloads/in/b.txt"), data("other", 5000));
}

#[test]
fn only_folders_that_the_run_emptied_are_removed() {
    let world = World::with(&[
        ("keep/a", "x"),
        ("old/1/2/a", "x"),
        ("old 2/a", "x"),
        ("old 2/.unseen", "y"),
        ("Downloads/a", "x"),
    ]);
    fs::create_dir(world.at("was empty")).unwrap();
    set_mode(world.at("old/1"), 0o700);
    set_modified(world.at("old/1/2"), OLD);
    let before = world.snapshot();
    world
        .run(&["clean", ".", "--remove-empty-folders", "--yes"])
        .done();
    assert_eq!(
        ["old", "old 2/.unseen", "was empty", "Downloads"].map(|name| world.at(name).exists()),
        [false, true, true, true]
    );
    world.undo();
    assert_eq!(world.snapshot(), before);
    assert_eq!(world.at("old/1/2").metadata().unwrap().mtime(), OLD as i64);
}

#[test]
fn any_change_after_the_scan_stops_the_step() {
    type Change = fn(&World);
    let changes: [(Change, Skip); 8] = [
        (
            |world| edit_in_secret(world.at("Downloads/b")),
            Skip::Changed,
        ),
        (
            |world| edit_in_secret(world.at("Documents/a")),
            Skip::KeeperChanged,
        ),
        (
            |world| {
                ["Documents/a", "Downloads/b"]
                    .iter()
                    .for_each(|name| edit_in_secret(world.at(name)))
            },
            Skip::Changed,
        ),
        (
            |world| fs::remove_file(world.at("Downloads/b")).unwrap(),
            Skip::Gone,
        ),
        (
            |world| fs::remove_file(world.at("Documents/a")).unwrap(),
            Skip::KeeperGone,
        ),
        (
            |world| {
                fs::remove_file(world.at("Documents/a")).unwrap();
                symlink("../Downloads/b", world.at("Documents/a")).unwrap();
            },
            Skip::KeeperChanged,
        ),
        (
            |world| {
                fs::remove_dir_all(world.at("Documents")).unwrap();
                fs::hard_link(world.at("Downloads/b"), world.at("Downloads/a")).unwrap();
                symlink("Downloads", world.at("Documents")).unwrap();
            },
            Skip::KeeperGone,
        ),
        (
            |world| {
                fs::remove_file(world.at("Documents/a")).unwrap();
                assert!(succeeds("mkfifo", &[&world.at("Documents/a")]));
            },
            Skip::KeeperChanged,
        ),
    ];
    for (change, expected) in changes {
        for action in 0..pair().actions().len() {
            let world = pair();
            let plan = world.plan(world.actions().remove(action));
            change(&world);
            let before = (world.files(), world.contents());
            assert_eq!(
                only_skip(&world.apply(&plan)),
                expected,
                "{:?}",
                plan.action()
            );
            assert_eq!((world.files(), world.contents()), before);
        }
    }
}

#[test]
fn a_link_never_changes_mode_owner_or_attributes() {
    let expect_skip = |what, change: &dyn Fn(&Path) -> bool| {
        let world = pair();
        if !change(&world.at("Downloads/b")) {
            return skipped(&format!("cannot set the {what} here"));
        }
        let (plan, before) = (world.plan(Action::Hardlink), world.snapshot());
        assert_eq!(
            apply::foresee(&plan, &world.home, &Control::default()).unwrap(),
            [(0, Skip::WouldChange(what))]
        );
        assert_eq!(only_skip(&world.apply(&plan)), Skip::WouldChange(what));
        assert_eq!(world.snapshot(), before);
    };
    expect_skip(Aspect::Permissions, &|path| {
        succeeds("chmod", &[&"700", &path])
    });
    expect_skip(Aspect::Owner, &|path| {
        std::os::unix::fs::chown(path, Some(12345), None).is_ok()
    });
    expect_skip(Aspect::ExtendedAttributes, &|path| {
        rustix::fs::setxattr(path, "user.note", b"mine", XattrFlags::empty()).is_ok()
    });
    expect_skip(Aspect::ExtendedAttributes, &|path| {
        succeeds("setfacl", &[&"-m", &"u:12345:r", &path])
    });
}

#[test]
fn hard_link_sets_merge_in_one_pass_and_a_second_does_nothing() {
    let world = World::new();
    for name in ["a".to_owned(), "b".repeat(254)] {
        fs::hard_link(
            world.put(format!("{name}1"), "same"),
            world.at(format!("{name}2")),
        )
        .unwrap();
    }
    world.clean(Action::Hardlink);
    assert_eq!(
        world
            .files()
            .iter()
            .map(|name| world.at(name).metadata().unwrap().nlink())
            .collect::<Vec<_>>(),
        [4; 4]
    );
    assert!(world.groups().is_empty());
}

#[test]
fn at_the_link_limit_the_next_file_becomes_the_keeper() {
    let world = World::with(&[("a", "x"), ("b", "x"), ("c", "x")]);
    let full = (0..66_000)
        .find(|at| fs::hard_link(world.at("a"), world.outside.join(at.to_string())).is_err());
    if full.is_none() {
        return skipped("this file system takes more than 66,000 links");
    }
    assert_eq!(only_skip(&world.clean(Action::Hardlink)), Skip::LinkLimit);
    assert_eq!(
        (inode(world.at("b")), world.files().len()),
        (inode(world.at("c")), 3)
    );
}

#[test]
fn odd_names_keep_their_bytes_from_scan_to_undo() {
    let world = World::new();
    let long = [b'n'; 255];
    let names: [&[u8]; 9] = [
        b"line\nbreak",
        b"bad\xff\xfe",
        b"bad\xef\xbf\xbd\xef\xbf\xbd",
        b"space ",
        b"'\"$(id)\\",
        b"\x1b[31m\xc2\x9b",
        "é".as_bytes(),
        "e\u{301}".as_bytes(),
        &long,
    ];
    for (at, name) in names.iter().enumerate() {
        for folder in ["a", "b"] {
            world.put(
                Path::new(folder).join(OsStr::from_bytes(name)),
                data(at, 100),
            );
        }
    }
    let before = world.snapshot();
    for format in ["text", "json", "csv", "fdupes"] {
        let out = world.run(&["scan", ".", "--format", format]).done().out;
        assert!(
            !out.contains(|c: char| c.is_control() && c != '\n'),
            "{format}: {out:?}"
        );
    }
    world
        .run(&["scan", ".", "--format=json", "--output=../outside/r.json"])
        .done();
    for action in ["trash", "delete", "hardlink", "symlink"] {
        let ran = world
            .run(&[
                "clean",
                "--report=../outside/r.json",
                "--action",
                action,
                "--yes",
            ])
            .done();
        assert_eq!(
            ran.out
                .lines()
                .filter(|line| line.starts_with("done"))
                .count(),
            names.len(),
            "{}",
            ran.out
        );
        world.run(&["undo", "--yes"]).done();
        assert_eq!(world.snapshot(), before, "{action}");
    }
}

#[test]
fn two_runs_with_opposite_keepers_leave_one_of_each() {
    let world = World::new();
    for at in 0..200 {
        for side in ["a", "b"] {
            world.put(format!("{side}/{at}"), data(at, 100));
        }
    }
    let before = world.contents();
    world
        .run(&["scan", ".", "--format=json", "--output=../outside/r.json"])
        .done();
    let runs = ["a", "b"].map(|side| {
        let mut command = world.command(&[
            "clean",
            "--report=../outside/r.json",
            "--action=delete",
            "--yes",
            "--protect",
            side,
        ]);
        command
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .unwrap()
    });
    assert!(
        runs.map(|mut run| run.wait().unwrap().code())
            .iter()
            .all(|code| matches!(code, Some(0 | 1)))
    );
    assert_eq!((world.contents(), world.files().len()), (before, 200));
}

#[test]
fn a_removal_that_fails_is_reported_as_such() {
    let mut world = pair();
    world.drop_privileges();
    set_mode(world.at("Downloads"), 0o555);
    let plan = world.run(&["clean", ".", "--format=json"]).json();
    assert_eq!(
        (
            plan["files"][0]["status"].as_str(),
            plan["promised"].as_u64()
        ),
        (Some("skipped"), Some(0))
    );
    for action in ["trash", "delete", "hardlink"] {
        let ran = world.run(&["clean", ".", "--action", action, "--yes", "--format=json"]);
        assert_eq!(
            (
                ran.code,
                ran.json()["files"][0]["status"].as_str(),
                ran.json()["freed"].as_u64()
            ),
            (1, Some("skipped"), Some(0))
        );
    }
    set_mode(world.at("Downloads"), 0o755);
    assert!(walk(&world.at(".local/share/Trash/info")).is_empty());
}

#[test]
fn a_stopped_run_gives_every_file_an_outcome() {
    let (world, control) = (pair(), Control::default());
    control.stop();
    assert_eq!(
        only_skip(
            &apply::run(
                &world.check(&world.plan(Action::Delete)).unwrap(),
                &world.home,
                &control
            )
            .unwrap()
        ),
        Skip::Stopped
    );
    assert_eq!(world.files().len(), 2);
}
