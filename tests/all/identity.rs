//! Off plain volumes, equal numbers do not prove one file, and different ones do not prove two.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::PathBuf;

use twinfold::{input, scan};

use crate::world::*;

/// Two fresh disks behind one mount, `pool`. Each numbers its folders and files from the start.
fn pool(world: &mut World, numbering: &str) -> Option<[PathBuf; 2]> {
    let first = world.tmpfs("../outside/1", "9m")?;
    let second = world.tmpfs("../outside/2", "9m")?;
    let disks = format!("{}:{}", first.display(), second.display());
    let options = format!("use_ino,inodecalc={numbering},minfreespace=0");
    world.mount("pool", "mergerfs", &[&"-o", &options, &disks])?;
    Some([first, second])
}

fn missing(world: &World, folder: &str, other: &str) -> Ran {
    world.run(&["missing", folder, "--in", other, "--format=json"])
}

#[test]
fn equal_numbers_on_a_pool_hide_nothing() {
    let mut world = World::new();
    let Some(disks) = pool(&mut world, "passthrough") else {
        return;
    };
    for (disk, top) in disks.iter().zip(["Old", "Live"]) {
        let own = world.put(disk.join(top).join("in/own"), data(top, 5000));
        fs::hard_link(own, disk.join(".second name")).unwrap();
        world.put(disk.join(top).join("in/copy"), data("copy", 5000));
        crate::index::let_files_settle();
    }
    assert_eq!(
        inode(world.at("pool/Old/in/own")),
        inode(world.at("pool/Live/in/own"))
    );

    assert_eq!(world.groups(), [["pool/Live/in/copy", "pool/Old/in/copy"]]);
    let answer = missing(&world, "pool/Old", "pool/Live").json();
    assert_eq!(world.names_in(&answer["missing"]), ["pool/Old/in/own"]);
    let sums = world.run(&["hash", "pool", "--format=sum"]).done().out;
    world.run(&["catalog", "add", "pool", "pool"]).done();
    for top in ["Old", "Live"] {
        let digest = blake3::hash(&data(top, 5000)).to_hex();
        let path = world.at(format!("pool/{top}/in/own"));
        assert!(
            sums.contains(&format!("{digest}  {}", path.display())),
            "{sums}"
        );
        assert!(
            world
                .run(&["find", &digest])
                .out
                .contains(&format!("{top}/in/own"))
        );
    }

    let tree = world.scan().tree;
    let protected = [world.at("pool/Old")];
    let identities =
        scan::protected_identities(&tree, &protected, &world.home, &Default::default()).unwrap();
    let guarded = tree
        .dir_ids()
        .filter(|&dir| identities.contains(&tree.dir(dir).identity));
    assert_eq!(
        guarded.map(|dir| tree.dir_path(dir)).collect::<Vec<_>>(),
        protected
    );
}

#[test]
fn hard_links_on_a_share_are_still_one_file() {
    let mut world = World::new();
    let source = world.outside.clone();
    let file = world.put(source.join("a"), data("x", 5000));
    fs::hard_link(file, source.join("b")).unwrap();
    if world.mount("share", "bindfs", &[&source]).is_some() {
        let findings = world.scan();
        assert_eq!((findings.stats.files, findings.groups.len()), (2, 0));
    }
}

#[test]
fn a_share_is_walked_once_through_loops_and_bind_mounts() {
    let mut world = World::new();
    let source = world.outside.clone();
    world.put(source.join("a/b/file"), data("x", 5000));
    world.put(source.join("n/n/n/n/file"), data("y", 5000));
    symlink("..", source.join("a/b/up")).unwrap();
    symlink("../..", source.join("a/b/top")).unwrap();
    let Some(share) = world.mount("share", "bindfs", &[&"--resolve-symlinks", &source]) else {
        return;
    };
    for view in ["a view", "view"] {
        world
            .mount(view, "mount", &[&"--bind", &share.join("n")])
            .unwrap();
    }
    let findings = world.scan();
    assert_eq!((findings.stats.files, &findings.problems[..]), (2, &[][..]));
}

#[test]
fn a_file_seen_twice_on_one_device_is_not_its_own_copy() {
    for numbering in ["passthrough", "path-hash"] {
        let mut world = World::new();
        let Some([disk, _]) = pool(&mut world, numbering) else {
            return;
        };
        world.put(disk.join("Old/only"), data("x", 5000));
        let view = disk.join("Live");
        world
            .mount(
                view.to_str().unwrap(),
                "mount",
                &[&"--bind", &disk.join("Old")],
            )
            .unwrap();
        let ran = missing(&world, "pool/Old", "pool/Live");
        assert!(
            ran.code == 1 && ran.err.contains("may be this very file"),
            "{numbering}: {}",
            ran.err
        );
    }
}

#[test]
fn a_true_copy_on_a_stick_counts() {
    let mut world = World::new();
    if world.exfat("stick").is_some() {
        for name in ["stick/Old/a", "stick/New/a"] {
            world.put(name, data("x", 5000));
        }
        missing(&world, "stick/Old", "stick/New").done();
    }
}

#[test]
fn a_catalogue_of_a_view_does_not_vouch_for_the_original() {
    for (program, option) in [("mount", "--bind"), ("bindfs", "--no-allow-other")] {
        let mut world = World::with(&[("Old/only", "x"), ("Old/again", "x")]);
        let source = world.at("Old");
        let Some(view) = world.mount("view", program, &[&option, &source]) else {
            return;
        };
        world.run(&["catalog", "add", "seen", "view"]).done();
        let ask = ["missing", "Old", "--catalog", "seen", "--format=json"];
        assert_eq!(world.names_in(&world.run(&ask).json()["missing"]).len(), 2);
        world.unplug(&view);
        assert_eq!(world.names_in(&world.run(&ask).json()["missing"]).len(), 2);
    }
}

#[test]
fn protection_holds_through_a_mirror() {
    for shown in ["safe", "safe/part"] {
        let mut world = World::with(&[("safe/part/a", "x"), ("Documents/a", "x")]);
        let source = world.at(shown);
        if world.mount("Downloads", "bindfs", &[&source]).is_some() {
            world
                .run(&[
                    "clean",
                    "Downloads",
                    "Documents",
                    "--protect=safe",
                    "--action=delete",
                    "--yes",
                ])
                .done();
            assert!(world.at("safe/part/a").exists(), "{shown}");
        }
    }
}

#[test]
fn the_home_folder_is_known_by_any_path() {
    for (program, option) in [("mount", "--bind"), ("bindfs", "--no-allow-other")] {
        let mut world = World::with(&[
            ("a", "x"),
            ("Library/a", "x"),
            (".local/share/twinfold/a", "x"),
        ]);
        let [home, data] = [world.home.folder.clone(), world.home.data.clone()];
        let Some(_) = world.mount("../outside/Users/me", program, &[&option, &home]) else {
            return;
        };
        world
            .mount("../outside/data", program, &[&option, &data])
            .unwrap();
        let mut options = world.options();
        options.roots = vec![world.outside.clone()];
        assert_eq!(world.scan_with(&options).stats.files, 1, "{program}");
        options.everything = true;
        assert_eq!(world.scan_with(&options).stats.files, 2, "{program}");
        options.roots = vec![world.outside.join("data/a")];
        assert_eq!(world.scan_with(&options).stats.files, 0, "{program}");
        let is_barred = |path| scan::is_never_scanned(&world.outside.join(path), &world.home);
        assert!(is_barred("data/new") && is_barred("Users/me/.cache/twinfold/new"));
        assert!(!is_barred("Users/me/new"));
    }
}

#[test]
fn two_spellings_are_one_file() {
    let mut world = World::new();
    let Some(stick) = world.exfat("stick") else {
        return;
    };
    let file = world.put("stick/Photos [1]/Trip/One.jpg", data("x", 5000));
    let typed = stick.join("PHOTOS [1]/trip/one.JPG");
    let home = &world.home.folder;
    assert_eq!(input::unfollowed(&typed).unwrap(), file);
    assert_eq!(
        input::unfollowed(&typed.with_file_name("gone/too")).unwrap(),
        file.with_file_name("gone/too")
    );
    assert_eq!(
        input::future_folder(&typed.with_file_name("New"), home).unwrap(),
        file.with_file_name("New")
    );

    let list = world.outside.join("list");
    fs::write(&list, format!("{}\0{}\0", file.display(), typed.display())).unwrap();
    let ran = world
        .run(&[
            "scan",
            "--files0-from",
            list.to_str().unwrap(),
            "--format=json",
        ])
        .done();
    assert_eq!(ran.json()["groups"], serde_json::json!([]));

    // A report that names one file twice.
    let copy = world.put("stick/Other/copy.jpg", data("x", 5000));
    let report = world.run(&["scan", "stick", "--format=json"]).done().out;
    let mut options = world.options();
    options.excludes = vec![stick.join("OTHER/*.jpg").display().to_string()];
    assert_eq!(world.scan_with(&options).stats.files, 1);
    fs::write(
        &list,
        report.replace(copy.to_str().unwrap(), typed.to_str().unwrap()),
    )
    .unwrap();
    let ran = world
        .run(&[
            "clean",
            "--report",
            list.to_str().unwrap(),
            "--action=delete",
            "--yes",
        ])
        .done();
    assert!(file.exists(), "{}", ran.err);
}
