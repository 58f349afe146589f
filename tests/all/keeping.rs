//! Which copy stays, and which are never marked.

use std::os::unix::fs::symlink;

use twinfold::judge::names;
use twinfold::model::{Action, FileSet};
use twinfold::plan::Plan;

use crate::world::*;

fn left_after(names: &[&str], flags: &[&str]) -> Vec<String> {
    let world = World::new();
    for name in names {
        world.put(name, data(name.rsplit('.').next().unwrap(), 100));
    }
    world
        .run(&[&["clean", ".", "--action=delete", "--yes"], flags].concat())
        .done();
    world.files()
}

#[test]
fn downloads_backups_temporary_folders_and_copy_names_lose() {
    for loser in [
        "Downloads/a.pdf",
        "Backup 2019/a.pdf",
        "Old laptop/a.pdf",
        "tmp/a.pdf",
        "z/deep/a (1).pdf",
        "z copy/deep/a.pdf",
    ] {
        let world = World::with(&[(loser, "x"), ("z/deep/a.pdf", "x")]);
        set_modified(world.at(loser), OLD - 1000);
        world.clean(Action::Delete);
        assert_eq!(world.files(), ["z/deep/a.pdf"]);
    }
}

#[test]
fn copy_suffixes_in_the_common_languages() {
    let copies = "a (1).pdf|a(2).tar.gz|a copy.txt|a copy 2.txt|a - Copy (3).txt|Copy of a.txt|a (another copy).txt|a - Kopie.txt|\
        a - copie.txt|a - copia.txt|a — копия.txt|a - コピー.txt|aのコピー.txt|a - 副本.txt|a - 복사본.txt|a.txt.bak";
    copies
        .split('|')
        .for_each(|name| assert!(names::is_copy_name(name.as_bytes()), "{name}"));
    let originals =
        "Film (2019).mkv|photocopy.pdf|copyright.txt|IMG_0001.jpg|copy.rs|Chapter 2.txt";
    originals
        .split('|')
        .for_each(|name| assert!(!names::is_copy_name(name.as_bytes()), "{name}"));
}

#[test]
fn two_identical_albums_are_not_halved() {
    let world = World::new();
    for at in 0..12 {
        for (side, album) in ["Rome", "Italy"].into_iter().enumerate() {
            let path = world.put(format!("{album}/day {}/{at}.jpg", at % 3), data(at, 100));
            set_modified(path, OLD + ((at + side) % 2) as u64);
        }
    }
    world.clean(Action::Delete);
    assert_eq!(
        world
            .files()
            .iter()
            .filter(|name| name.starts_with("Italy/"))
            .count(),
        12
    );
    assert_eq!(world.files().len(), 12);
}

#[test]
fn companions_stay_together() {
    assert_eq!(
        left_after(&["a/p.jpg", "Downloads/p.jpg", "Downloads/p.xmp"], &[]),
        ["Downloads/p.jpg", "Downloads/p.xmp", "a/p.jpg"]
    );
    assert_eq!(
        left_after(&["a/p.heic", "a/p.mov", "b/p.heic", "b/p.mov"], &[]),
        ["a/p.heic", "a/p.mov"]
    );
    let mixed = ["a/p.jpg", "a/p.jpg.xmp", "b/p.jpg", "b/p.mov"];
    assert_eq!(left_after(&mixed, &[]), mixed);
    let one_sidecar_for_two = ["a/p.jpg", "a/p.xmp", "a/q.nef", "a/q.xmp"];
    assert_eq!(left_after(&one_sidecar_for_two, &[]), one_sidecar_for_two);
}

#[test]
fn work_trees_bundles_and_dependencies_are_left_alone() {
    let kept = [
        "X.app/a.png",
        "keep/a.png",
        "one/.git/HEAD.1",
        "one/a.png",
        "two/.hg/store.2",
        "two/a.png",
        "web/node_modules/a.png",
    ];
    assert_eq!(
        left_after(
            &[&kept[..], &["Downloads/a.png"]].concat(),
            &["--everything"]
        ),
        kept
    );
    assert_eq!(
        left_after(&[".git/HEAD", "a.png", "b.png"], &[]),
        [".git/HEAD", "a.png"],
        "the home folder is no project"
    );
}

#[test]
fn a_root_inside_a_bundle_or_work_tree_is_still_inside_it() {
    let world = World::with(&[
        ("P.photoslibrary/in/a", "x"),
        ("P.photoslibrary/in/b", "x"),
        ("p/.git/f", "z"),
        ("p/src/a", "y"),
        ("p/src/b", "y"),
    ]);
    world
        .run(&[
            "clean",
            "P.photoslibrary/in",
            "p/src",
            "--action=delete",
            "--yes",
        ])
        .done();
    assert_eq!(world.files().len(), 5);
}

#[test]
fn the_target_of_a_symlink_stays_also_through_a_report() {
    let world = World::with(&[("Downloads/a", "x"), ("Documents/a", "x")]);
    symlink("Downloads/a", world.at("link")).unwrap();
    world
        .run(&["scan", ".", "--format=json", "--output=../outside/r.json"])
        .done();
    world
        .run(&[
            "clean",
            "--report=../outside/r.json",
            "--keep=folder:Documents",
            "--action=delete",
            "--yes",
        ])
        .done();
    assert_eq!(world.read("link"), data("x", 5000));
}

#[test]
fn rules_chain_in_the_users_order() {
    let names = ["a, b/long name.x", "c/n.x", "c/n (1).x", "d/e.x"];
    assert_eq!(
        left_after(&names, &["--keep", "folder:a, b,newest"]),
        ["a, b/long name.x"]
    );
    assert_eq!(
        left_after(&names, &["--keep", "folder:~/c,pattern:*(1)*"]),
        ["c/n (1).x"]
    );
    assert_eq!(
        left_after(&names, &["--keep", "pattern:n*", "--keep", "original"]),
        ["c/n.x"]
    );
    assert_eq!(left_after(&names[..3], &["--keep", "shortest"]), ["c/n.x"]);
    for (rule, kept) in [("oldest", "Downloads/old"), ("newest", "Desktop/new")] {
        let world = World::with(&[
            ("Downloads/old", "x"),
            ("middle", "x"),
            ("Desktop/new", "x"),
        ]);
        set_modified(world.at("Downloads/old"), OLD - 1);
        set_modified(world.at("Desktop/new"), OLD + 1);
        world.run(&["clean", ".", "--keep", rule, "--yes"]).done();
        assert_eq!(world.files(), [kept]);
    }
}

#[test]
fn matching_across_or_within_the_chosen_folders() {
    let left = |matching| {
        let world = World::with(&[
            ("a/1", "x"),
            ("a/2", "x"),
            ("a/3", "y"),
            ("a/4", "y"),
            ("b/1", "x"),
        ]);
        world
            .run(&["clean", "a", "b", "--match", matching, "--yes"])
            .done();
        world.files()
    };
    assert_eq!(left("across"), ["a/1", "a/2", "a/3", "a/4"]);
    assert_eq!(left("within"), ["a/1", "a/3", "b/1"]);
}

#[test]
fn protection_holds_through_a_symlink_and_a_hard_link() {
    let world = World::with(&[
        ("Documents/a", "x"),
        ("Shelf/keep/b", "x"),
        ("Shelf/keep/c", "x"),
    ]);
    symlink("Shelf/keep", world.at("alias")).unwrap();
    std::fs::hard_link(world.at("Shelf/keep/c"), world.at("c again")).unwrap();
    world
        .run(&[
            "clean",
            ".",
            "--protect",
            "alias",
            "--keep=folder:Documents",
            "--yes",
        ])
        .done();
    assert_eq!(
        world.files(),
        ["Shelf/keep/b", "Shelf/keep/c", "alias", "c again"]
    );
}

#[test]
fn a_group_with_every_copy_marked_is_left_out_and_others_go_on() {
    let world = World::with(&[("a1", "a"), ("a2", "a"), ("b1", "b"), ("b2", "b")]);
    let findings = world.scan();
    let marks: FileSet = findings
        .tree
        .file_ids()
        .filter(|&file| findings.tree.name_bytes(file) != b"b1")
        .collect();
    world.apply(&Plan::from_marks(
        &world.chooser(&findings),
        &findings.groups,
        &marks,
        Action::Delete,
        Default::default(),
    ));
    assert_eq!(world.files(), ["a1", "a2", "b1"]);
}
