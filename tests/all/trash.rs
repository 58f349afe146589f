//! The Trash on other volumes.

use std::fs;
use std::path::{Path, PathBuf};

use twinfold::model::{Action, Feature, Skip};
use twinfold::platform::Trash;

use crate::world::*;

fn slot_for(world: &World, file: &Path) -> PathBuf {
    let folder = Trash::new(&world.home).folder_for(file).unwrap();
    folder.unwrap().join("a")
}

#[test]
fn a_trash_that_the_desktop_passes_over_is_known_as_such() {
    let mut world = World::with(&[("source/a", "x")]);
    let Some(disk) = world.volume("disk", "btrfs") else {
        return;
    };
    assert!(succeeds(
        "btrfs",
        &[&"subvolume", &"create", &disk.join("sub")]
    ));
    let source = world.at("source");
    world.mount("bound", "mount", &[&"--bind", &source]);
    world.mount("chosen", "mount", &[&"-o", &"bind,x-gvfs-trash", &source]);
    world.mount("subvolume", "mount", &[&"--bind", &disk.join("sub")]);
    world.tmpfs("memory", "1m");
    for (folder, is_shown) in [
        ("source", true),
        ("disk", true),
        ("chosen", true),
        ("bound", false),
        ("subvolume", false),
        ("memory", false),
    ] {
        let slot = slot_for(&world, &world.at(folder).join("a"));
        assert_eq!(Trash::is_shown(&slot), is_shown, "{slot:?}");
    }
    let unmounted = Trash::new(&world.home).check(&disk.join("sub/a"));
    assert_eq!(
        Skip::from(unmounted.unwrap_err()),
        Skip::Unsupported(Feature::Trash)
    );
}

#[test]
fn a_bind_mount_of_the_home_volume_has_a_trash_of_its_own() {
    let mut world = World::new();
    let source = world.outside.clone();
    let Some(bound) = world.mount("bound", "mount", &[&"--bind", &source]) else {
        return;
    };
    let slot = slot_for(&world, &world.put("bound/deep/a", "x"));
    assert_eq!(slot, bound.join(".Trash-0/files/a"));
}

#[test]
fn a_shared_trash_that_cannot_be_written_gives_way_to_the_users_own() {
    for (mode, trash) in [(0o1777, ".Trash/65534"), (0o1555, ".Trash-65534")] {
        let mut world = World::with(&[("Documents/a", "x")]);
        let Some(usb) = world.tmpfs("usb", "1m") else {
            return;
        };
        world.put("usb/Downloads/a", world.read("Documents/a"));
        world.drop_privileges();
        fs::create_dir(usb.join(".Trash")).unwrap();
        set_mode(usb.join(".Trash"), mode);
        world.run(&["clean", ".", "--action=trash", "--yes"]).done();
        assert!(usb.join(trash).join("files/a").exists(), "{trash}");
    }
}

#[test]
fn a_note_that_was_cut_short_is_written_again() {
    let world = World::with(&[("Documents/a", "x"), ("Downloads/a", "x")]);
    world.clean(Action::Trash);
    let slot = world.trashed().remove(0);
    let note = world.home.shared_data.join("Trash/info/a.trashinfo");
    let whole = fs::read_to_string(&note).unwrap();
    let (start, _) = whole.split_once("DeletionDate=").unwrap();
    let mend = || {
        Trash::mend_note(&world.at("Downloads/a"), &slot).unwrap();
        fs::read_to_string(&note).unwrap_or_default()
    };
    let zeros = "\0".repeat(whole.len());
    for damaged in ["", &whole[..20], &whole[..whole.len() - 3], &zeros] {
        fs::write(&note, damaged).unwrap();
        let mended = mend();
        assert!(
            mended.starts_with(start) && mended.len() == whole.len(),
            "{mended:?}"
        );
    }
    fs::remove_file(&note).unwrap();
    assert!(mend().starts_with(start));

    let of_another = "[Trash Info]\nPath=/other\nDeletionDate=2020-01-01T00:00:00\n";
    fs::write(&note, of_another).unwrap();
    assert_eq!(mend(), of_another);

    fs::remove_file(&note).unwrap();
    fs::remove_file(&slot).unwrap();
    assert_eq!(mend(), "", "an empty slot needs no note");
}
