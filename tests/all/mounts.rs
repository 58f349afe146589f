//! Other file systems: mirrors, pools, clones, full disks. These need root, and say so if they are skipped.

use std::fs::{self, File};
use std::os::unix::fs::FileExt;
use std::path::Path;

use twinfold::apply::{self, Selection};
use twinfold::model::{Action, Control, Skip};
use twinfold::scan::ScanOptions;

use crate::world::*;

#[test]
fn a_bind_mount_shows_no_copies() {
    let mut world = World::with(&[("d/in/only", "x")]);
    let source = world.at("d/in");
    if world
        .mount("a view", "mount", &[&"--bind", &source])
        .is_some()
    {
        let findings = world.scan();
        assert_eq!((findings.stats.files, findings.groups.len()), (1, 0));
    }
}

#[test]
fn a_fuse_mirror_never_costs_the_only_copy() {
    // Each side is the keeper once, with and without hard links to probe with.
    for (view, options) in [
        ("Documents", "attr_timeout=600"),
        ("Backup", "attr_timeout=600"),
        ("Backup", "resolve-symlinks"),
    ] {
        let mut world = World::with(&[("d/only", "x")]);
        let source = world.at("d");
        let Some(_) = world.mount(
            view,
            "bindfs",
            &[&"-o", &format!("entry_timeout=600,{options}"), &source],
        ) else {
            return;
        };
        for action in [
            Action::Delete,
            Action::Symlink { absolute: true },
            Action::Move {
                to: world.outside.join("to"),
            },
        ] {
            assert_eq!(only_skip(&world.clean(action)), Skip::SameFile);
            assert_eq!(walk(&source), [world.at("d/only")]);
        }
    }
}

#[test]
fn true_copies_on_a_fuse_mount_are_removed() {
    let mut world = World::with(&[("Documents/a", "x")]);
    let source = world.outside.clone();
    if world.mount("Backup", "bindfs", &[&source]).is_some() {
        for name in ["Backup/a", "Backup/b"] {
            world.put(name, world.read("Documents/a"));
        }
        world.clean(Action::Delete);
        assert_eq!(world.files(), ["Documents/a"]);
    }
}

#[test]
fn an_overlay_never_costs_the_only_copy() {
    let mut world = World::with(&[("Backup/only", "x"), ("Downloads/also", "y")]);
    let options = format!(
        "lowerdir={},upperdir={},workdir={}",
        world.at("Backup").display(),
        world.at("Downloads").display(),
        world.outside.display()
    );
    if world
        .mount(
            "Documents",
            "mount",
            &[&"-t", &"overlay", &"overlay", &"-o", &options],
        )
        .is_some()
    {
        world.clean(Action::Delete);
        assert!(world.at("Backup/only").exists() && world.at("Downloads/also").exists());
    }
}

#[test]
fn protection_holds_for_a_part_that_is_mounted_elsewhere() {
    let mut world = World::with(&[("safe/part/a", "x"), ("Documents/a", "x")]);
    let part = world.at("safe/part");
    if world.mount("View", "mount", &[&"--bind", &part]).is_some() {
        world
            .run(&[
                "clean",
                "View",
                "Documents",
                "--protect=safe",
                "--action=delete",
                "--yes",
            ])
            .done();
        assert!(world.at("safe/part/a").exists() && !world.at("Documents/a").exists());
    }
}

#[test]
fn across_volumes_no_action_stands_in_for_another() {
    let mut world = World::with(&[("Documents/a", "x")]);
    let Some(_) = world.tmpfs("usb", "1m") else {
        return;
    };
    for name in ["usb/b", "usb/c"] {
        world.put(name, world.read("Documents/a"));
    }
    assert!(
        world
            .scan_with(&ScanOptions {
                one_file_system: true,
                ..world.options()
            })
            .groups
            .is_empty()
    );
    let before = world.snapshot();
    assert_eq!(world.clean(Action::Reflink).skipped().count(), 2);
    assert_eq!(world.snapshot(), before);
    assert_eq!(only_skip(&world.clean(Action::Hardlink)), Skip::OtherVolume);
    assert_eq!(
        inode(world.at("usb/b")),
        inode(world.at("usb/c")),
        "copies on one volume are still linked"
    );
}

#[test]
fn another_volume_has_its_own_trash_or_none() {
    let mut world = World::with(&[("Documents/a", "x")]);
    let Some(usb) = world.tmpfs("usb", "1m") else {
        return;
    };
    world.put("usb/in/b", world.read("Documents/a"));
    world.clean(Action::Trash);
    assert!(
        String::from_utf8(world.read("usb/.Trash-0/info/b.trashinfo"))
            .unwrap()
            .contains("\nPath=in/b\n")
    );
    assert!(world.trashed().is_empty());
    world.undo();
    fs::remove_dir_all(usb.join(".Trash-0")).unwrap();
    std::os::unix::fs::symlink(&world.outside, usb.join(".Trash-0")).unwrap();
    assert!(matches!(
        only_skip(&world.clean(Action::Trash)),
        Skip::NoTrash(_)
    ));
    assert!(usb.join("in/b").exists());
}

#[test]
fn a_full_disk_loses_nothing_and_undo_checks_first() {
    let mut world = World::new();
    let Some(small) = world.tmpfs("small", "1m") else {
        return;
    };
    for name in ["Documents/a", "small/b"] {
        world.put(name, data("x", 600_000));
    }
    world.clean(Action::Delete);
    world.put("small/filler", data("filler", 700_000));
    let refusal = apply::undo(&Selection::default(), &world.home, &Control::default())
        .unwrap_err()
        .to_string();
    assert!(refusal.contains("needs 602.1 kB"), "{refusal}");

    world.put("Downloads/c", data("x", 600_000));
    let plan = world.plan(Action::Move { to: small.clone() });
    let refusal = world.check(&plan).unwrap_err().to_string();
    assert!(refusal.contains("Make room"), "{refusal}");
    assert_eq!(
        world.files(),
        ["Documents/a", "Downloads/c", "small/filler"]
    );
}

#[test]
fn a_nearly_full_home_can_still_be_cleaned() {
    let mut world = World::new();
    let Some(disk) = world.tmpfs("disk", "40m") else {
        return;
    };
    for at in 0..3000 {
        world.put(
            format!("disk/{}/{}", ["Documents", "Downloads"][at % 2], at / 2),
            data(at / 2, 100),
        );
    }
    let run =
        |args: &[&str]| World::finish(world.command(args).env("HOME", &disk).current_dir(&disk));
    let leave_free = |bytes: u64| {
        let filler = File::options()
            .append(true)
            .create(true)
            .open(disk.join(".filler"))
            .unwrap();
        let length = filler.metadata().unwrap().len()
            + twinfold::platform::free_space(&disk).unwrap()
            - bytes;
        filler.set_len(0).unwrap();
        std::io::Write::write_all(&mut &filler, &vec![1; length as usize]).unwrap();
    };
    let (clean, index) = (
        ["clean", ".", "--action=delete", "--yes"],
        disk.join(".cache/twinfold/index.db"),
    );
    leave_free(0);
    run(&clean).refused("is full, and Twinfold changes nothing that it cannot record");
    leave_free(160 << 10);
    assert!(run(&clean).done().err.contains("Deleted 1,500 files") && !index.exists());

    leave_free(20 << 20);
    run(&["undo", "--yes"]).done();
    leave_free(20 << 20);
    run(&["scan", "."]).done();
    assert!(index.exists());
    leave_free(0);
    assert!(
        run(&clean).done().err.contains("Deleted 1,500 files"),
        "the index makes way"
    );
}

fn free_space(volume: &Path) -> i64 {
    // btrfs and XFS give blocks back in the background; freezing waits for that.
    assert!(succeeds("fsfreeze", &[&"-f", &volume]) && succeeds("fsfreeze", &[&"-u", &volume]));
    twinfold::platform::free_space(volume).unwrap() as i64
}

#[test]
fn the_promised_space_is_the_space_gained() {
    for (file_system, action) in [
        ("ext4", Action::Delete),
        ("ext4", Action::Hardlink),
        ("btrfs", Action::Delete),
        ("btrfs", Action::Reflink),
        ("xfs", Action::Delete),
        ("xfs", Action::Reflink),
    ] {
        let mut world = World::new();
        let Some(volume) = world.volume("v", file_system) else {
            continue;
        };
        for at in 0..40 {
            for side in ["keep", "old"] {
                world.put(format!("v/{side}/{at}"), data(at, 5000 + at * 40_001));
            }
        }
        for side in ["keep", "old"] {
            let sparse = File::create(volume.join(side).join("sparse")).unwrap();
            sparse
                .write_all_at(&data("sparse", 1 << 20), 30 << 20)
                .unwrap();
            world.put(format!("v/{side}/linked"), data("linked", 5 << 20));
        }
        fs::hard_link(volume.join("old/linked"), volume.join(".outside the scan")).unwrap();
        world.put("v/keep/cloned", data("cloned", 7 << 20));
        assert!(succeeds(
            "cp",
            &[
                &"--reflink=auto",
                &volume.join("keep/cloned"),
                &volume.join("old/cloned")
            ]
        ));

        let (free, before) = (free_space(&volume), world.snapshot());
        let plan = world.plan(action.clone());
        let (promised, report) = (plan.promise().bytes as i64, world.apply(&plan));
        let gained = free_space(&volume) - free;
        println!("{file_system} {action:?}: promised {promised}, gained {gained}");
        assert_eq!(report.skipped().count(), 0);
        assert!(
            (promised - gained).abs() * 50 < gained,
            "{file_system} {action:?}: promised {promised}, gained {gained}"
        );
        assert_eq!(
            world
                .scan()
                .groups
                .iter()
                .map(|group| group.reclaimable)
                .sum::<u64>(),
            0,
            "{file_system} {action:?}"
        );
        if action == Action::Reflink {
            assert_eq!(world.snapshot(), before);
        }
    }
}

#[test]
fn a_mirror_is_no_reason_to_call_a_folder_safe_to_remove() {
    let mut world = World::with(&[("Old/only", "x")]);
    let source = world.at("Old");
    if world.mount("view", "bindfs", &[&source]).is_some() {
        let ran = world.run(&["missing", "Old", "--in", "view"]);
        assert!(
            ran.code == 1
                && ran.err.contains("may be this very file")
                && ran.err.contains("Not sure"),
            "{}",
            ran.err
        );
    }
}

#[test]
fn a_mirror_with_its_own_numbers_and_times_is_no_copy_but_a_backup_behind_one_is() {
    let mut world = World::with(&[("card/only", "x")]);
    let Some(drive) = world.tmpfs("../drive", "1m") else {
        return;
    };
    for file in [
        world.at("card/only"),
        world.put("../drive/only", data("x", 5000)),
    ] {
        set_modified(file, 1_000_000_000);
    }
    for (view, source) in [("mirror", world.at("card")), ("backup", drive)] {
        let between = format!("../{view} with other times");
        let Some(between) = world.mount(&between, "bindfs", &[&"--ctime-from-mtime", &source])
        else {
            return;
        };
        let options = "inodecalc=path-hash,minfreespace=0";
        let Some(_) = world.mount(view, "mergerfs", &[&"-o", &options, &between]) else {
            return;
        };
    }
    for [folder, other] in [["card", "mirror"], ["mirror", "card"]] {
        let ran = world.run(&["missing", folder, "--in", other]);
        assert!(ran.err.contains("may be this very file"), "{}", ran.err);
        assert_eq!(ran.code, 1);
    }
    world.run(&["missing", "card", "--in=backup"]).done();
    world
        .run(&["import", "card", "--to=New", "--in=mirror", "--yes"])
        .done();
    assert_eq!(world.read("New/only"), data("x", 5000));
}

#[test]
fn undo_and_recovery_wait_for_an_unplugged_drive() {
    use twinfold::platform::faults::{Fault, inject};
    let mut world = World::with(&[("Documents/a", "x")]);
    let Some(_) = world.volume("usb", "ext4") else {
        return;
    };
    for name in ["usb/b", "usb/c"] {
        world.put(name, world.read("Documents/a"));
    }
    let (before, plan) = (world.snapshot(), world.plan(Action::Delete));
    // Killed once the first of the two is gone.
    inject(Fault::Lasting, 3, || world.apply(&plan));
    assert_eq!(world.files().len(), 2);
    let (image, status) = (world.outside.join("0.img"), |world: &World| {
        world.run(&["history", "1"]).done().out
    });
    world.unmount_all();
    assert_eq!(status(&world).matches("pending").count(), 2);
    world
        .mount("usb", "mount", &[&"-o", &"loop", &image])
        .unwrap();
    assert!(status(&world).starts_with("done") && status(&world).contains("skipped"));
    world.unmount_all();
    assert_eq!(only_skip(&world.undo()), Skip::DriveAway(world.at("usb/b")));
    world
        .mount("usb", "mount", &[&"-o", &"loop", &image])
        .unwrap();
    world.undo();
    assert_eq!(world.snapshot(), before);
}
