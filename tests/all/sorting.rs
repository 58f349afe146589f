//! What exists only in an old backup is sorted, and its caches can be left out.

use std::os::unix::fs::symlink;

use crate::world::*;

const DIGEST: &str = "0cc175b9c0f1b6a831c399e269772661";

#[test]
fn a_file_is_a_cache_only_if_its_place_and_its_name_agree() {
    let thumbnail = format!("ann/.thumbnails/normal/{DIGEST}.png");
    let entry = format!("ann/.cache/browser/entries/{DIGEST}");
    let cases = [
        ("ann/Documents/Will.docx", "personal"),
        ("ann/Documents/cache/places.gpx", "personal"),
        ("ann/Documents/temp/notes.txt", "personal"),
        ("ann/Pictures/Previews/IMG_1234.JPG", "personal"),
        ("ann/AppData/Local/Temp/Thesis draft.docx", "personal"),
        ("ann/code/Makefile", "personal"),
        ("ann/code/cache/table.c", "personal"),
        ("ann/AppData/Local/Mail/Outlook.pst", "program_data"),
        ("ann/AppData/Roaming/Editor/keys.ini", "program_data"),
        ("ann/AppData/Local/Other/Temp/wallet.kdbx", "program_data"),
        ("ann/.bashrc", "program_data"),
        ("ann/.cache/mail/cur/1", "program_data"),
        ("ann/.cache/mail/new/2", "program_data"),
        ("ann/.cache/linked/theme", "program_data"),
        ("ann/AppData/Local/Browser/Cache/f_000001", "cache"),
        ("ann/AppData/Local/Third/Temp/tmp00A1.tmp", "cache"),
        (&thumbnail, "cache"),
        (&entry, "cache"),
    ];
    let world = World::with(&[("Live/a.jpg", "a")]);
    for (name, _) in cases {
        world.put(format!("Old/{name}"), name);
    }
    symlink(".cache/linked/theme", world.at("Old/ann/.theme")).unwrap();
    let answer = world.run(&["missing", "Old", "--in", "Live", "--format=json"]);
    let answer = answer.json();
    for (name, sort) in cases {
        let mut files = answer["missing"].as_array().unwrap().iter();
        let file = files.find(|file| file["path"].as_str().unwrap().ends_with(name));
        assert_eq!(file.unwrap()["sort"], sort, "{name}");
    }
}

fn laptop(place: &str) -> [(String, &'static str); 3] {
    [
        (format!("{place}/copy.jpg"), "a"),
        (format!("{place}/Will.docx"), "will"),
        (format!("{place}/AppData/Browser/Cache/f_1"), "cached"),
    ]
}

fn retire(world: &World, folder: &str, flags: &[&str]) -> Ran {
    let command = ["retire", folder, "--in", "Live", "--save-to", "Saved", "-y"];
    world.run(&[&command, flags].concat())
}

#[test]
fn caches_are_saved_unless_skipped_and_then_only_go_to_the_trash() {
    let world = World::new();
    world.put("Live/a.jpg", "a");
    for (name, content) in laptop("Old") {
        world.put(name, content);
    }
    let before = world.snapshot();
    retire(&world, "Old", &[]).done();
    assert_eq!(world.read("Saved/AppData/Browser/Cache/f_1"), b"cached");
    world.run(&["undo", "--yes"]).done();

    let ran = retire(&world, "Old", &["--skip-caches", "--action=delete"]).done();
    assert!(ran.err.contains("1 file is not saved"), "{}", ran.err);
    assert_eq!(world.files(), ["Live/a.jpg", "Saved/Will.docx"]);
    assert!(!world.at("Saved/AppData").exists() && !world.at("Old").exists());
    world.run(&["free", "--yes"]);
    assert_eq!(world.trashed().len(), 1, "it could not come back");
    world.run(&["undo", "--yes"]).done();
    assert_eq!(world.snapshot(), before);
}

#[test]
fn without_a_trash_caches_stay_and_another_drive_is_warned_of() {
    let mut world = World::new();
    let Some(drive) = world.volume("drive", "ext4") else {
        return;
    };
    world.put("Live/a.jpg", "a");
    for (name, content) in laptop("drive/Old") {
        world.put(name, content);
    }
    let owner = std::os::unix::fs::MetadataExt::uid(&drive.metadata().unwrap());
    world.put(format!("drive/.Trash-{owner}"), "in the way");
    let ran = retire(&world, "drive/Old", &["--skip-caches", "--action=delete"]);
    assert!(
        ran.err.contains("only second copy of 1 file"),
        "{}",
        ran.err
    );
    assert_eq!(world.read("drive/Old/AppData/Browser/Cache/f_1"), b"cached");
    assert_eq!(world.read("Saved/Will.docx"), b"will");
}
