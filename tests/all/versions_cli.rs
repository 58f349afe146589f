//! `similar`: its reports, and acting on the spare versions.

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
