//! Look-alike photos and unpacked archives.

use std::fs;
use std::io::{Cursor, Write};

use image::imageops::{self, FilterType};
use image::{ImageEncoder, ImageFormat, RgbImage};
use serde_json::{Value, json};
use twinfold::model::{Control, FileSet, Operation, Skip};
use twinfold::plan::{NearCopy, Plan};
use twinfold::similar::archives;

use crate::pictures::{mapped, scene, screenshot};
use crate::world::*;

pub fn save(world: &World, name: &str, picture: &RgbImage) {
    let mut bytes = Cursor::new(Vec::new());
    picture
        .write_to(&mut bytes, ImageFormat::from_path(name).unwrap())
        .unwrap();
    world.put(name, bytes.into_inner());
}

fn similar(world: &World, flags: &[&str]) -> (Vec<Vec<String>>, Value) {
    let report = world
        .run(&[&["similar", ".", "--format=json"], flags].concat())
        .json();
    (
        report["groups"]
            .as_array()
            .unwrap()
            .iter()
            .map(|group| world.names_in(&group["files"]))
            .collect(),
        report,
    )
}

#[test]
fn altered_copies_join_their_original_and_nothing_else() {
    let world = World::new();
    let original = scene(1, 480, 320);
    let small = imageops::resize(&original, 240, 160, FilterType::Triangle);
    save(&world, "original.jpg", &original);
    for format in ["png", "webp", "gif", "tiff", "bmp"] {
        save(&world, &format!("plain/small.{format}"), &small);
    }
    save(&world, "plain/turned.jpg", &imageops::rotate90(&small));
    save(
        &world,
        "plain/upside down.jpg",
        &imageops::rotate180(&small),
    );
    let mut tagged = Vec::new();
    let mut encoder = image::codecs::jpeg::JpegEncoder::new_with_quality(&mut tagged, 60);
    encoder
        .set_exif_metadata(
            b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0".to_vec(),
        )
        .unwrap();
    encoder.encode_image(&imageops::rotate270(&small)).unwrap();
    world.put("plain/tagged.jpg", tagged);
    save(
        &world,
        "edited/brighter.jpg",
        &mapped(&small, |_, _, level| level.saturating_add(level / 4)),
    );
    save(
        &world,
        "edited/stamped.jpg",
        &mapped(
            &small,
            |x, y, level| if x > 190 && y > 145 { 255 } else { level },
        ),
    );
    save(
        &world,
        "edited/trimmed.jpg",
        &imageops::crop_imm(&original, 14, 4, 456, 308).to_image(),
    );
    (2..8).for_each(|seed| save(&world, &format!("other {seed}.jpg"), &scene(seed, 240, 160)));
    world.put("exact copy.jpg", world.read("other 2.jpg"));

    let (groups, report) = similar(&world, &[]);
    assert_eq!(
        (groups.len(), groups[0].len(), groups[0][0].as_str()),
        (1, 12, "original.jpg"),
        "{groups:?}"
    );
    assert_eq!(report["groups"][0]["reason"], "highest resolution");
    let tagged = report["groups"][0]["files"]
        .as_array()
        .unwrap()
        .iter()
        .find(|file| file["path"] == json!(world.at("plain/tagged.jpg")));
    assert_eq!(tagged.unwrap()["width"], 240);
    let (strict, _) = similar(&world, &["--strictness=strict"]);
    assert!(
        strict[0].len() > 5 && !strict[0].iter().any(|name| name.starts_with("edited")),
        "{strict:?}"
    );
}

#[test]
fn a_chain_of_small_changes_does_not_join_its_ends() {
    let world = World::new();
    let [first, last] = [1, 2].map(|seed| mapped(&scene(seed, 240, 160), |_, _, level| level));
    for step in 0..=20u16 {
        let blend = |x, y, level| {
            ((u16::from(level) * (20 - step) + u16::from(last.get_pixel(x, y).0[1]) * step) / 20)
                as u8
        };
        save(&world, &format!("{step:02}.bmp"), &mapped(&first, blend));
    }
    let (groups, _) = similar(&world, &[]);
    assert!(
        groups.len() > 1
            && !groups
                .iter()
                .any(|group| group.contains(&"00.bmp".into()) && group.contains(&"20.bmp".into())),
        "{groups:?}"
    );
}

#[test]
fn blank_frames_and_screenshots_of_different_text_do_not_match() {
    let world = World::new();
    for (at, level) in [0, 2, 250, 253].into_iter().enumerate() {
        save(
            &world,
            &format!("blank {at}.png"),
            &mapped(&RgbImage::new(300, 200), |x, y, _| {
                level + (x * y % 3) as u8
            }),
        );
    }
    let mut text = data("text", 1500);
    save(&world, "text.png", &screenshot(&text));
    save(&world, "text again.bmp", &screenshot(&text));
    text[700] ^= 0x55;
    save(&world, "one letter off.png", &screenshot(&text));
    for (label, length) in [(1, 1500), (2, 30), (3, 30)] {
        save(
            &world,
            &format!("other {label}.png"),
            &screenshot(&data(label, length)),
        );
    }
    assert_eq!(similar(&world, &[]).0, [["text again.bmp", "text.png"]]);
}

#[test]
fn broken_huge_and_unsupported_pictures_are_accounted_for() {
    let world = World::with(&[
        ("noise.png", "x"),
        ("a.PSD", "1"),
        ("b.psd", "2"),
        ("c.xcf", "3"),
    ]);
    save(&world, "whole.jpg", &scene(1, 240, 160));
    world.put("cut.jpg", &world.read("whole.jpg")[..300]);
    save(&world, "huge.bmp", &RgbImage::new(2, 2));
    let mut huge = world.read("huge.bmp");
    huge[18..26].copy_from_slice(&[40_000u32.to_le_bytes(); 2].concat());
    world.put("huge.bmp", huge);
    let (_, report) = similar(&world, &[]);
    assert_eq!(
        world.names_in(&report["problems"]),
        ["cut.jpg", "huge.bmp", "noise.png"]
    );
    assert!(
        report["problems"][1]["reason"]
            .as_str()
            .unwrap()
            .contains("too large")
    );
    assert_eq!(report["unsupported"], json!({ "psd": 2, "xcf": 1 }));
}

#[test]
fn fingerprints_are_kept_until_their_file_changes() {
    let world = World::new();
    for name in ["a.bmp", "b.png"] {
        save(&world, name, &scene(1, 120, 80));
    }
    let decoded = |expected: &str| {
        crate::index::let_files_settle();
        let said = world.run(&["similar", "."]).done().err;
        assert!(said.contains(expected), "{said}");
    };
    decoded("1 group of look-alikes among 2 different photos; 2 had");
    decoded("1 group of look-alikes among 2 different photos; 0 had");
    save(&world, "a.bmp", &scene(2, 120, 80));
    decoded("0 groups of look-alikes among 2 different photos; 1 had");
}

#[test]
fn the_index_shows_nothing_of_a_picture() {
    use twinfold::store::index::Index;
    let world = World::new();
    let page = screenshot(&data("text", 1500));
    let pictures = [
        ("page.png", &page),
        ("page.bmp", &page),
        ("photo.bmp", &scene(1, 480, 320)),
    ];
    for (name, picture) in pictures {
        save(&world, name, picture);
    }
    crate::index::let_files_settle();
    let first = similar(&world, &[]).0;
    assert_eq!(first, [["page.bmp", "page.png"]]);
    let stored = |name: &str| {
        let path = world.at(name);
        let stamp = twinfold::platform::Place::at(&path)
            .unwrap()
            .stat()
            .unwrap()
            .stamp();
        let row: serde_bytes::ByteBuf = Index::open(&world.home)
            .unwrap()
            .fingerprint(&path, stamp)
            .unwrap();
        (path, stamp, row)
    };
    // Neighbours in any picture are alike. In noise they differ by a third of the range.
    for (name, _) in pictures {
        let (.., row) = stored(name);
        for distance in [1, 48] {
            let steps = row
                .iter()
                .zip(&row[distance..])
                .map(|(a, b)| usize::from(a.abs_diff(*b)));
            let mean = steps.sum::<usize>() / (row.len() - distance);
            assert!((78..93).contains(&mean), "{name}: {mean}");
        }
    }
    assert_ne!(
        stored("page.png").2[33..99],
        stored("page.bmp").2[33..99],
        "each file has its own key"
    );
    assert!(world.run(&["similar", "."]).err.contains("; 0 had"));

    // Another file's row, and one in the clear as the first release wrote them, are both decoded anew.
    let mut index = Index::open(&world.home).unwrap();
    let (path, stamp, _) = stored("photo.bmp");
    let foreign = (path, stamp, stored("page.png").2);
    let (path, stamp, _) = stored("page.bmp");
    let old = (
        [960u32, 540],
        vec![7u8; 48 * 48],
        [0i16; 2],
        Vec::<u8>::new(),
    );
    index.store_fingerprints([foreign].into_iter()).unwrap();
    index
        .store_fingerprints([(path, stamp, old)].into_iter())
        .unwrap();
    assert!(world.run(&["similar", "."]).err.contains("; 2 had"));
    assert_eq!(similar(&world, &[]).0, first);

    let (path, stamp, _) = stored("page.png");
    fs::remove_file(&path).unwrap();
    world.put("elsewhere/note", "x");
    world.run(&["similar", "elsewhere"]).done();
    assert_eq!(
        index.fingerprint::<serde_bytes::ByteBuf>(&path, stamp),
        None
    );
}

pub fn zip(members: &[(&str, Vec<u8>)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in members {
        archive
            .start_file(*name, zip::write::SimpleFileOptions::default())
            .unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn wedding() -> (World, Vec<(&'static str, Vec<u8>)>) {
    let members = vec![
        ("W/a.jpg", data("a", 7000)),
        ("W/in/b.jpg", data("b", 9000)),
        ("W/.hidden", data("h", 10)),
        ("W/empty", Vec::new()),
    ];
    let world = World::new();
    members
        .iter()
        .for_each(|(name, bytes)| drop(world.put(name.replace("W/", "Pictures/Wedding/"), bytes)));
    world.put("Downloads/wedding.zip", zip(&members));
    (world, members)
}

#[test]
fn an_archive_is_unpacked_only_if_every_member_is() {
    let (world, members) = wedding();
    std::os::unix::fs::symlink("a.jpg", world.at("Pictures/Wedding/link")).unwrap();
    for (flags, name) in [("-cf", "wedding.tar"), ("-czf", "wedding.tar.gz")] {
        assert!(succeeds(
            "tar",
            &[
                &flags,
                &world.at("Downloads").join(name),
                &"-C",
                &world.at("Pictures/Wedding"),
                &"."
            ]
        ));
    }
    for (at, extra) in [
        ("W/same size.jpg", data("other", 7000)),
        ("W/other size", data("x", 1)),
        ("W/.another", data("h", 11)),
        ("W/../.up", Vec::new()),
    ]
    .into_iter()
    .enumerate()
    {
        world.put(
            format!("Downloads/more {at}.zip"),
            zip(&[&members[..], &[extra]].concat()),
        );
    }
    let before = world.snapshot();
    let report = world.run(&["archives", ".", "--format=json"]).done().json();
    let mut unpacked = world.names_in(&report["unpacked"]);
    unpacked.sort();
    assert_eq!(
        unpacked,
        [
            "Downloads/wedding.tar",
            "Downloads/wedding.tar.gz",
            "Downloads/wedding.zip"
        ]
    );
    assert_eq!(
        report["unpacked"][0]["folder"]["path"],
        json!(world.at("Pictures/Wedding"))
    );
    assert_eq!(world.snapshot(), before);
}

#[test]
fn encrypted_damaged_and_implausible_archives_are_left_alone_with_the_reason() {
    let (world, members) = wedding();
    let sound = zip(&members);
    fs::remove_file(world.at("Downloads/wedding.zip")).unwrap();
    let mut encrypted = sound.clone();
    let directory = sound
        .windows(4)
        .position(|bytes| bytes == b"PK\x01\x02")
        .unwrap();
    (encrypted[6], encrypted[directory + 8]) = (sound[6] | 1, sound[directory + 8] | 1);
    let (mut flipped, mut bomb) = (sound.clone(), sound.clone());
    flipped[3000] ^= 1;
    bomb[directory + 24..directory + 28].copy_from_slice(&4_000_000_000u32.to_le_bytes());
    assert!(succeeds(
        "tar",
        &[
            &"-czf",
            &world.outside.join("w.tgz"),
            &"-C",
            &world.at("Pictures"),
            &"Wedding"
        ]
    ));
    let packed = fs::read(world.outside.join("w.tgz")).unwrap();
    let cases = [
        ("bomb.zip", bomb, "expands implausibly"),
        ("cut.tgz", packed[..packed.len() - 5].to_vec(), "damaged"),
        ("cut.zip", sound[..9000].to_vec(), "damaged"),
        ("encrypted.zip", encrypted, "encrypted"),
        ("flipped.zip", flipped, "damaged"),
        (
            "program.zip",
            [data("program", 50_000), sound].concat(),
            "more than it lists",
        ),
        ("twice.tgz", packed.repeat(2), "more than it lists"),
    ];
    cases
        .iter()
        .for_each(|(name, bytes, _)| drop(world.put(name, bytes)));
    let report = world.run(&["archives", ".", "--format=json"]).json();
    assert_eq!(report["unpacked"], json!([]));
    for (name, _, reason) in cases {
        let problem = report["left_alone"]
            .as_array()
            .unwrap()
            .iter()
            .find(|it| it["path"] == json!(world.at(name)));
        assert!(
            problem.is_some_and(|it| it["reason"].as_str().unwrap().contains(reason)),
            "{name}: {problem:?}"
        );
    }
}

#[test]
fn a_near_copy_moves_only_while_it_and_its_keepers_are_unchanged() {
    for (edited, expected) in [
        (None, None),
        (Some("Downloads/wedding.zip"), Some(Skip::Changed)),
        (Some("Pictures/Wedding/.hidden"), Some(Skip::KeeperChanged)),
    ] {
        let (world, _) = wedding();
        crate::index::let_files_settle();
        let (before, chooser) = (world.snapshot(), world.chooser(&world.scan()));
        let found = archives::find(&chooser, &FileSet::default(), &Control::default())
            .unwrap()
            .unpacked
            .remove(0);
        let keeper = chooser
            .tree()
            .find_files([&*found.keepers[0].path].into_iter())[0]
            .unwrap();
        let copies = [found.archive, keeper].map(|file| NearCopy {
            last_look: None,
            baggage: Default::default(),
            file,
            stamp: found.stamp,
            keepers: found.keepers.clone(),
        });
        let plan = Plan::for_near_copies(&chooser, &copies, None);
        assert_eq!(
            (plan.action().operation(), plan.steps().len()),
            (Operation::Trash, 1),
            "a keeper never goes in the same run"
        );
        edited.inspect(|name| edit_in_secret(world.at(name)));
        assert_eq!(
            world
                .apply(&plan)
                .skipped()
                .next()
                .map(|(_, skip)| skip.clone()),
            expected
        );
        if edited.is_none() {
            assert_eq!(world.trashed().len(), 1);
            world.undo();
            assert_eq!(world.snapshot(), before);
        }
    }
}
