//! `similar`: its reports, and acting on the spare versions.

use image::ImageEncoder;
use image::codecs::jpeg::JpegEncoder;
use image::imageops::{self, FilterType};
use serde_json::json;

use crate::near::save;
use crate::pictures::scene;
use crate::world::*;

/// Two photos, each with a smaller copy.
fn album() -> World {
    let world = World::new();
    for (seed, name) in [(1, "beach"), (2, "hills")] {
        let original = scene(seed, 480, 320);
        let small = imageops::resize(&original, 240, 160, FilterType::Triangle);
        save(&world, &format!("Pictures/{name}.jpg"), &original);
        save(&world, &format!("Chat/{name} small.jpg"), &small);
    }
    world
}

/// A small version of the scene with this seed, which alone has the caption "The old house".
pub fn add_captioned(world: &World, name: &str, seed: u64) {
    // One entry, an ImageDescription of 14 bytes, whose text follows the directory.
    let exif = b"MM\0*\0\0\0\x08\0\x01\x01\x0e\0\x02\0\0\0\x0e\0\0\0\x1a\0\0\0\0The old house\0";
    let small = imageops::resize(&scene(seed, 480, 320), 300, 200, FilterType::Triangle);
    let mut bytes = Vec::new();
    let mut encoder = JpegEncoder::new(&mut bytes);
    encoder.set_exif_metadata(exif.to_vec()).unwrap();
    encoder.encode_image(&small).unwrap();
    world.put(name, bytes);
}

#[test]
fn the_only_caption_stays_unless_it_is_saved() {
    let world = album();
    add_captioned(&world, "Album/page.jpg", 1);
    let report = world.run(&["similar", ".", "--format=json"]).json();
    let groups = report["groups"].as_array().unwrap().iter();
    let page = groups
        .flat_map(|group| group["files"].as_array().unwrap())
        .find(|it| it["caption"] == "The old house")
        .unwrap();
    assert_eq!(
        json!([page["spare"], page["spare_once_saved"], page["only_here"]]),
        json!([false, true, ["caption"]])
    );

    let trashing = ["similar", ".", "--action=trash", "--yes"];
    assert!(world.run(&trashing).done().err.contains("--save-notes"));
    assert!(world.at("Album/page.jpg").exists());
    world
        .run(&[&trashing[..], &["--save-notes"]].concat())
        .done();
    let files = world.files();
    assert!(
        files.len() == 3 && !world.at("Album/page.jpg").exists(),
        "{files:?}"
    );
    let saved = files.iter().find(|name| name.ends_with(".xmp")).unwrap();
    assert!(
        String::from_utf8(world.read(saved))
            .unwrap()
            .contains("The old house")
    );
}

#[test]
fn each_format_says_what_is_spare_and_of_what() {
    let world = album();
    let report = world
        .run(&["similar", ".", "--kind=photos", "--format=json"])
        .json();
    assert_eq!(report["groups"].as_array().unwrap().len(), 2);
    let [best, small] = [0, 1].map(|at| &report["groups"][0]["files"][at]);
    assert_eq!(
        json!([best["spare"], best["relation"], best["of"], best["format"]]),
        json!([false, "best", null, "jpeg"])
    );
    assert_eq!(
        json!([
            small["spare"],
            small["relation"],
            small["how"],
            small["only_here"]
        ]),
        json!([true, "lesser", "resized", []])
    );
    assert_eq!(small["of"]["path"], best["path"]);

    let csv = world.run(&["similar", ".", "--format=csv"]).done().out;
    assert!(
        csv.starts_with(r#""group","width","height","size","path","spare","#),
        "{csv}"
    );
    assert_eq!(
        csv.matches(r#""true","false","lesser","resized""#).count(),
        2,
        "{csv}"
    );

    let text = world.run(&["similar", "."]).done();
    assert!(
        text.out.contains("beach small.jpg  (Smaller copy; spare)"),
        "{}",
        text.out
    );
    assert!(text.err.contains("2 versions are spare"), "{}", text.err);
}

#[test]
fn the_spare_versions_go_only_with_yes_and_undo_brings_them_back() {
    let world = album();
    let before = world.files();
    let dry = world.run(&["similar", ".", "--action=trash"]).done();
    assert!(dry.out.contains("beach small.jpg"), "{}", dry.out);
    assert_eq!(world.files(), before);

    world
        .run(&["similar", ".", "--action=trash", "--yes"])
        .done();
    assert_eq!(world.files(), ["Pictures/beach.jpg", "Pictures/hills.jpg"]);
    assert_eq!(world.trashed().len(), 2);
    world.run(&["undo", "--yes"]).done();
    assert_eq!(world.files(), before);
}

#[test]
fn a_move_keeps_the_folders_and_protection_holds() {
    let world = album();
    let before = world.files();
    let moving = ["similar", ".", "--action=move", "--to=Spare", "--yes"];
    world
        .run(&[&moving[..], &["--protect=Chat"]].concat())
        .done();
    assert_eq!(world.files(), before);
    world.run(&moving).done();
    assert_eq!(
        world.files()[2..],
        ["Spare/Chat/beach small.jpg", "Spare/Chat/hills small.jpg"]
    );
}

#[test]
fn flags_that_make_no_sense_together_are_refused() {
    let world = World::new();
    for (flags, cause) in [
        (&["--yes"][..], "--action"),
        (&["--save-notes"], "--action"),
        (&["--action=move"], "--to"),
        (&["--action=trash", "--to=x"], "--to"),
        (&["--action=delete"], "trash"),
        (&["--kind=books"], "photos"),
    ] {
        world
            .run(&[&["similar", "."], flags].concat())
            .refused(cause);
    }
}
