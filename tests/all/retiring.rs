//! What a retirement or a move deals with before its first change.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::{FileTypeExt, symlink};
use std::os::unix::net::UnixListener;
use std::path::Path;

use twinfold::model::Action;
use twinfold::plan::Basis;

use crate::folders::retirement;
use crate::world::*;

/// Retires `Old`, and checks that all went where the plan said.
#[track_caller]
fn retire(world: &World, save_to: &str) {
    let before = world.snapshot();
    let plan = retirement(world, "Old", save_to, Action::Delete);
    let checked = world.check(&plan).unwrap();
    assert_eq!(world.snapshot(), before, "checking leaves nothing behind");
    let report = world.apply(&plan);
    assert_eq!(report.skipped().collect::<Vec<_>>(), []);
    for destination in checked.steps().iter().flat_map(|step| &step.destination) {
        assert!(destination.symlink_metadata().is_ok(), "{destination:?}");
    }
    assert!(!world.at("Old").exists());
}

#[track_caller]
fn assert_refused(world: &World, save_to: &str, cause: &str) {
    // A probe is noted there, in case the check is killed.
    fs::create_dir_all(&world.home.data).unwrap();
    let before = walk(&world.home.folder);
    let plan = retirement(world, "Old", save_to, Action::Delete);
    let refusal = world.check(&plan).unwrap_err().to_string();
    assert!(refusal.contains(cause), "{refusal}");
    assert_eq!(walk(&world.home.folder), before);
}

#[track_caller]
fn assert_undone(world: &World, files: &[String]) {
    assert_eq!(world.undo().skipped().collect::<Vec<_>>(), []);
    assert_eq!(world.files(), files);
}

fn files_in(world: &World, folder: &str) -> Vec<String> {
    let within = |name: &String| Some(name.strip_prefix(folder)?.strip_prefix('/')?.to_owned());
    world.files().iter().filter_map(within).collect()
}

/// Each file holds its own name.
fn with_names(names: &[&str]) -> World {
    let world = World::new();
    for name in names {
        world.put(name, name);
    }
    world
}

fn make_sparse(path: &Path, size: u64) {
    let file = File::options().write(true).open(path).unwrap();
    file.set_len(size).unwrap();
}

#[test]
fn clashes_with_what_is_there_are_numbered_with_their_companions() {
    let world = with_names(&[
        "Old/a.txt",
        "Old/a (2).txt",
        "Old/p.jpg",
        "Old/p.jpg.xmp",
        "Old/p.aae",
        "Old/was a file/in",
        "Old/was a folder",
        "Old/shared/mine",
        "Old/code/.git/HEAD",
        "S/a.txt",
        "S/p.aae",
        "S/was a file",
        "S/was a folder/in",
        "S/shared/theirs",
        "S/code/other",
    ]);
    let before = world.files();
    retire(&world, "S");
    for (name, original) in [
        ("a (3).txt", "a.txt"),
        ("a (2).txt", "a (2).txt"),
        ("p (2).jpg", "p.jpg"),
        ("p (2).jpg.xmp", "p.jpg.xmp"),
        ("p (2).aae", "p.aae"),
        ("was a file (2)/in", "was a file/in"),
        ("was a folder (2)", "was a folder"),
        ("shared/mine", "shared/mine"),
        ("code (2)/.git/HEAD", "code/.git/HEAD"),
    ] {
        let content = world.read(format!("S/{name}"));
        assert_eq!(content, format!("Old/{original}").as_bytes());
    }
    assert_undone(&world, &before);
}

#[test]
fn names_that_a_volume_takes_for_one_are_told_apart() {
    let mut world = with_names(&[
        "Old/IMG.jpg",
        "Old/IMG.xmp",
        "Old/img.jpg",
        "Old/img.xmp",
        "Old/Trip/a",
        "Old/trip/a",
        "Old/there/a",
        "Old/\u{c4}",
        "Old/\u{e4}",
    ]);
    if world.exfat("stick").is_none() {
        return;
    }
    world.put("stick/S/THERE/b", "there before");
    let before = world.files();
    retire(&world, "stick/S");
    assert_eq!(
        files_in(&world, "stick/S"),
        [
            "IMG.jpg",
            "IMG.xmp",
            "THERE/b",
            "Trip/a",
            "img (2).jpg",
            "img (2).xmp",
            "there (2)/a",
            "trip (2)/a",
            "\u{c4}",
            "\u{e4} (2)"
        ]
    );
    assert_undone(&world, &before);
}

#[test]
fn names_that_a_volume_cannot_hold_are_changed_only_there() {
    let mut world = with_names(&[
        "Old/10:30.jpg",
        "Old/10:30.xmp",
        "Old/10_30.jpg",
        "Old/a?/b",
    ]);
    world.put(OsStr::from_bytes(b"Old/caf\xe9"), "Latin-1");
    if world.exfat("stick").is_none() || world.tmpfs("plain", "1m").is_none() {
        return;
    }
    let before = world.files();
    let names = files_in(&world, "Old");
    retire(&world, "plain/S");
    assert_eq!(files_in(&world, "plain/S"), names);
    assert_undone(&world, &before);

    assert_refused(&world, "stick/a:b", "is not allowed on that drive");
    retire(&world, "stick/S");
    assert_eq!(
        files_in(&world, "stick/S"),
        [
            "10_30 (2).jpg",
            "10_30 (2).xmp",
            "10_30.jpg",
            "a_/b",
            "caf_"
        ]
    );
    assert_undone(&world, &before);
}

#[test]
fn a_name_with_no_room_for_a_number_is_cut_between_characters() {
    let long = format!("{}.txt", "\u{e9}".repeat(125));
    let world = World::new();
    world.put(format!("Old/{long}"), "mine");
    world.put(format!("S/{long}"), "theirs");
    retire(&world, "S");
    let saved = &files_in(&world, "S")[0];
    assert!(saved.ends_with("\u{e9} (2).txt"), "{saved}");
}

#[test]
fn what_another_name_would_break_is_refused() {
    for (names, cause) in [
        (["Old/r/.git/HEAD", "Old/r/a:b"], "would break"),
        (["Old/A.app/x", "Old/A.app/X"], "would break"),
        (["Old/db/MANIFEST-000001", "Old/db/a?"], "would break"),
        (["Old/.git/HEAD", "Old/main.rs"], "is not empty"),
    ] {
        let mut world = with_names(&names);
        if world.exfat("stick").is_none() {
            return;
        }
        world.put("stick/S/other", "other");
        assert_refused(&world, "stick/S", cause);
    }
}

#[test]
fn room_is_counted_as_the_volume_will_spend_it() {
    let mut world = World::new();
    let film = world.put("Old/film", data("film", 600_000));
    for n in 0..5 {
        fs::hard_link(&film, world.at(format!("Old/film {n}"))).unwrap();
    }
    make_sparse(&world.put("Old/disk.img", "start"), 80 << 20);
    if world.tmpfs("small", "1m").is_none() || world.exfat("stick").is_none() {
        return;
    }
    assert_refused(&world, "stick/S", "Make room");
    let before = world.files();
    retire(&world, "small/S");
    assert_eq!(
        inode(world.at("small/S/film")),
        inode(world.at("small/S/film 4"))
    );
    assert_undone(&world, &before);

    for n in 0..150 {
        world.put(format!("Old/notes/{n}"), n.to_string());
    }
    assert_refused(&world, "small/S", "Make room");
}

#[test]
fn more_files_than_a_volume_takes_are_refused() {
    let mut world = World::new();
    for n in 0..60 {
        world.put(format!("Old/{n}"), n.to_string());
    }
    if world.tmpfs("few", "1m,nr_inodes=50").is_some() {
        assert_refused(&world, "few/S", "takes only 49 more");
    }
}

#[test]
fn a_rename_needs_no_room_but_a_bind_mount_does() {
    let mut world = World::new();
    let Some(small) = world.tmpfs("small", "1m") else {
        return;
    };
    world.put("small/Old/film", data("film", 800_000));
    fs::create_dir(small.join("S")).unwrap();
    world.mount("view", "mount", &[&"--bind", &small.join("S")]);
    let check = |to| world.check(&retirement(&world, "small/Old", to, Action::Delete));
    assert!(check("view").unwrap_err().to_string().contains("Make room"));
    assert!(check("small/S").is_ok());
}

#[test]
fn a_file_past_the_volumes_limit_is_refused() {
    let mut world = World::new();
    let image = world.outside.join("ext2.img");
    File::create(&image).unwrap().set_len(8 << 20).unwrap();
    if !succeeds("mkfs.ext2", &[&"-b", &"1024", &image]) {
        return skipped("mkfs.ext2 is missing");
    }
    if world.plug("disk", "ext2", &image).is_some() {
        make_sparse(&world.put("Old/disk.img", "start"), 20 << 30);
        assert_refused(&world, "disk/S", "too large for one file");
    }
}

#[test]
fn a_read_only_target_is_refused() {
    let mut world = with_names(&["Old/own"]);
    if let Some(disk) = world.tmpfs("disk", "1m") {
        assert!(succeeds("mount", &[&"-o", &"remount,ro", &disk]));
        assert_refused(&world, "disk/S", "Read-only file system");
    }
}

#[test]
fn read_only_folders_are_handled_if_they_are_the_users_own() {
    let mut world = with_names(&["Old/in/own", "Documents/other", "Shut/other"]);
    set_mode(world.at("Old/in"), 0o555);
    set_mode(world.at("Shut"), 0o555);
    world.drop_privileges();
    let retire = |to| world.run(&["retire", "Old", "--in=Documents", "--save-to", to, "--yes"]);
    let before = world.snapshot();
    retire("Shut/S").refused("nothing can be put in");
    retire("S").done();
    assert!(!world.at("Old").exists());
    world.run(&["undo", "--yes"]).done();
    assert_eq!(world.snapshot(), before);

    if std::os::unix::fs::chown(world.at("Old/in"), Some(0), None).is_err() {
        return skipped("giving a folder away needs root");
    }
    retire("S").refused("in cannot be emptied");
    assert!(!world.at("S").exists());
}

#[test]
fn pipes_are_saved_where_they_can_be_and_sockets_are_not() {
    let mut world = with_names(&["Old/own"]);
    assert!(succeeds("mkfifo", &[&world.at("Old/a pipe")]));
    drop(UnixListener::bind(world.at("Old/a socket")).unwrap());
    if world.exfat("stick").is_none() || world.tmpfs("plain", "1m").is_none() {
        return;
    }
    let before = world.files();
    for (to, saved) in [
        ("S", &["a pipe", "own"][..]),
        ("plain/S", &["a pipe", "own"]),
        ("stick/S", &["own"]),
    ] {
        let plan = world.check(&retirement(&world, "Old", to, Action::Delete));
        assert!(matches!(plan.unwrap().steps()[2].basis, Basis::Hollow));
        retire(&world, to);
        assert_eq!(files_in(&world, to), saved);
        assert_undone(&world, &before);
        assert!(
            world
                .at("Old/a pipe")
                .metadata()
                .unwrap()
                .file_type()
                .is_fifo()
        );
    }
}

#[test]
fn a_symlink_that_cannot_be_held_and_a_device_are_refused() {
    let mut world = with_names(&["Old/own"]);
    symlink("own", world.at("Old/link")).unwrap();
    if world.exfat("stick").is_none() {
        return;
    }
    assert_refused(&world, "stick/S", "link is a symbolic link");
    if !succeeds("mknod", &[&world.at("Old/null"), &"c", &"1", &"3"]) {
        return skipped("mknod needs root");
    }
    assert_refused(&world, "S", "null is a device");
}

#[test]
fn saved_links_lead_where_they_led() {
    let mut world = World::with(&[
        ("Documents/app", "app"),
        ("Documents/lib", "lib"),
        ("Documents/spare", "spare"),
        ("Old/v1/app", "app"),
        ("Old/v2/lib", "lib"),
        ("Old/v2/spare", "spare"),
        ("Old/taken", "mine"),
    ]);
    fs::create_dir(world.at("Old/empty")).unwrap();
    symlink("../Old/v2", world.at("Documents/back in")).unwrap();
    let links = [
        ("current", "v1".into(), "/app"),
        ("chain", "current".into(), "/app"),
        ("through", "./chain/../empty/../v2/lib".into(), ""),
        ("absolute", world.at("Old/v2/lib"), ""),
        ("out and in", "../Old/v1".into(), "/app"),
        ("out", "../Documents/app".into(), ""),
        ("absolute out", world.at("Documents"), "/lib"),
        ("via outside", "../Documents/back in/lib".into(), ""),
        ("renamed", "taken".into(), ""),
    ];
    let mut expected = Vec::new();
    for (name, text, below) in &links {
        symlink(text, world.at("Old").join(name)).unwrap();
        expected.push((
            format!("{name}{below}"),
            world.read(format!("Old/{name}{below}")),
        ));
    }
    symlink("loop", world.at("Old/loop")).unwrap();
    symlink("nowhere", world.at("Old/dangling")).unwrap();
    let other_volume = world.tmpfs("usb", "1m").map(|_| "usb/S");
    for to in ["deep/er/S"].into_iter().chain(other_volume) {
        world.put(format!("{to}/taken"), "theirs");
        let before = world.snapshot();
        retire(&world, to);
        for (name, content) in &expected {
            assert!(
                fs::read(world.at(to).join(name)).ok().as_ref() == Some(content),
                "{name}"
            );
        }
        for (name, text, _) in &links[..3] {
            assert_eq!(&world.at(to).join(name).read_link().unwrap(), text);
        }
        assert!(!world.at(to).join("v2/spare").exists());
        world.undo();
        assert_eq!(world.snapshot(), before);
    }
}

#[test]
fn moved_extras_never_become_the_keeper() {
    for to in ["Sorted out", "Documents/Sorted out"] {
        let world = World::with(&[("Taxes/t.pdf", "t"), ("Work/t.pdf", "t")]);
        let moved = format!("{to}/Work/t.pdf");
        for _ in 0..2 {
            world.clean(Action::Move { to: world.at(to) });
            assert_eq!(world.files(), [&moved, "Taxes/t.pdf"]);
        }
        world.clean(Action::Trash);
        assert_eq!(world.files(), ["Taxes/t.pdf"]);
    }
}

#[test]
fn a_move_leaves_a_copy_outside_its_target() {
    let world = World::with(&[("t.pdf", "t"), ("t (1).pdf", "t"), ("Extras/t.pdf", "t")]);
    world.clean(Action::Move {
        to: world.at("Extras"),
    });
    assert_eq!(world.files(), ["Extras/t (1).pdf", "Extras/t.pdf", "t.pdf"]);
}
