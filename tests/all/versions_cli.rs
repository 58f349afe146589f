//! `similar`: its reports, and acting on the spare versions.

use std::path::{Path, PathBuf};
use std::process::Command;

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

/// The one on `PATH`. Without it the test says that it is skipped.
pub fn ffmpeg() -> Option<PathBuf> {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let mut places = std::env::split_paths(&path).map(|folder| folder.join("ffmpeg"));
    let found = places.find(|place| place.is_file());
    if found.is_none() {
        skipped("it needs ffmpeg");
    }
    found
}

pub fn save_ffmpeg(world: &World, program: &Path) {
    let settings = json!({ "version": 2, "ffmpeg": { "path": program } });
    world.put(
        world.home.config.join("settings.json"),
        settings.to_string(),
    );
}

/// Each recipe is a file's name and ffmpeg's arguments, which may name the files before it.
pub fn made_by_ffmpeg(recipes: &[(&str, &str)]) -> Option<World> {
    let (program, world) = (ffmpeg()?, World::new());
    for (name, arguments) in recipes {
        let mut command = Command::new(&program);
        command
            .current_dir(&world.home.folder)
            .args(["-nostdin", "-v", "error", "-y"]);
        command
            .args(arguments.split_whitespace())
            .arg(world.put(name, ""));
        assert!(command.status().unwrap().success(), "{name}");
    }
    Some(world)
}

/// A song, the same without its tags, and the same at a third of its bit rate.
pub fn records() -> Option<World> {
    let tune = "aevalsrc='0.3*sin(2*PI*t*220*pow(2,mod(pow(floor(t*3),3),23)/12))\
        +0.2*sin(2*PI*t*110*pow(2,mod(pow(floor(t),2),11)/12))+0.05*random(0)':d=24";
    let tags = "-metadata title=Morning -metadata artist=Larks";
    made_by_ffmpeg(&[
        (
            "Music/morning.mp3",
            &format!("-f lavfi -i {tune} -b:a 192k {tags}"),
        ),
        (
            "Old/track.mp3",
            "-i Music/morning.mp3 -c copy -map_metadata -1",
        ),
        ("Car/small.mp3", "-i Music/morning.mp3 -b:a 64k"),
    ])
}

/// A video, the same in another container, and the same at half its size.
pub fn films() -> Option<World> {
    let film =
        "-f lavfi -i testsrc2=s=320x180:r=12:d=6 -crf 16 -preset veryfast -metadata title=Morning";
    made_by_ffmpeg(&[
        ("Videos/film.mp4", film),
        (
            "Old/film.mkv",
            "-i Videos/film.mp4 -c copy -map_metadata -1",
        ),
        (
            "Sent/small.mp4",
            "-i Videos/film.mp4 -s 160x90 -crf 24 -preset veryfast",
        ),
    ])
}

#[test]
fn songs_are_reported_in_each_format_and_the_spare_ones_removed() {
    let Some(world) = records() else { return };
    let music = |more: &[&str]| world.run(&[&["similar", ".", "--kind=music"], more].concat());
    let report = music(&["--format=json"]).json();
    let best = &report["groups"][0]["files"][0];
    assert_eq!(
        json!([
            report["kind"],
            best["codec"],
            best["title"],
            best["artist"],
            best["album"]
        ]),
        json!(["music", "mp3", "Morning", "Larks", null])
    );
    assert_eq!(best["seconds"].as_f64().unwrap().round(), 24.0);
    assert_eq!((best["bit_rate"].as_f64().unwrap() / 1000.0).round(), 192.0);

    let csv = music(&["--format=csv"]).done().out;
    assert!(
        csv.starts_with(r#""group","seconds","bit_rate","size","path","spare","#),
        "{csv}"
    );
    assert!(csv.contains(r#""Morning","Larks""#), "{csv}");
    let text = music(&[]).done().out;
    assert!(text.contains("0:24    MP3   192 kbit/s"), "{text}");
    assert!(
        text.contains("track.mp3  (Same but for tags; spare)"),
        "{text}"
    );

    let said = music(&["--action=trash", "--yes"]).done().err;
    assert!(said.contains("Moved 2 songs to the Trash."), "{said}");
    assert_eq!(world.files(), ["Music/morning.mp3"]);
}

#[test]
fn without_ffmpeg_only_the_same_stream_is_found_and_the_rest_is_told_of() {
    let Some(world) = films() else { return };
    let videos = ["similar", ".", "--kind=videos", "--format=json"];
    let found = |ran: &Ran| ran.json()["groups"][0]["files"].as_array().unwrap().len();
    let without = world.run(&videos);
    assert_eq!(found(&without), 2);
    assert!(without.json()["wanting_ffmpeg"].as_u64().unwrap() > 0);
    assert!(without.err.contains("With ffmpeg,") && without.err.contains("--ffmpeg PATH"));

    let program = ffmpeg().unwrap();
    let named = world.run(&[&videos[..], &["--ffmpeg", program.to_str().unwrap()]].concat());
    assert_eq!(found(&named), 3);
    assert!(!named.err.contains("ffmpeg"), "{}", named.err);
    let best = &named.json()["groups"][0]["files"][0];
    assert_eq!(
        json!([
            best["width"],
            best["height"],
            best["codec"],
            best["frame_rate"]
        ]),
        json!([320, 180, "h.264", 12.0])
    );

    let on_path = World::finish(
        world
            .command(&videos)
            .env("PATH", program.parent().unwrap()),
    );
    assert_eq!(found(&on_path), 3);
    save_ffmpeg(&world, &program);
    assert_eq!(found(&world.run(&videos)), 3);
}

#[test]
fn a_named_ffmpeg_that_is_of_no_use_is_refused() {
    let world = World::with(&[("notes.txt", "words")]);
    let videos = |more: &[&str]| world.run(&[&["similar", ".", "--kind=videos"], more].concat());
    videos(&["--ffmpeg=~/gone"]).refused("no ffmpeg at");
    videos(&["--ffmpeg=notes.txt"]).refused("does not run as ffmpeg");
    save_ffmpeg(&world, &world.at("gone"));
    videos(&[]).refused("no ffmpeg at");
    world.run(&["similar", "."]).done();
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
