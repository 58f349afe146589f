//! Songs and videos on the Near copies screen, and the ffmpeg that they need.

use eframe::egui::{Key, Modifiers};
use serde_json::json;
use twinfold::store::settings::Settings;

use super::Window;
use crate::clips::{self, H264};
use crate::versions_cli::{ffmpeg, films, made_by_ffmpeg, records, save_ffmpeg};
use crate::videos::long_film;
use crate::world::*;

/// Its proofreader passes the tags of the test's songs, and the names of formats.
fn open(world: &World, size: [f32; 2]) -> Window {
    let mut window = Window::sized(world, size);
    window.proofreader.allow("Morning Larks FLAC");
    window
}

fn overview(world: &World) -> Window {
    let mut window = open(world, [1180.0, 760.0]);
    window.click("Free up space").steps = 0;
    window
}

fn name_a_missing_ffmpeg(world: &World) {
    save_ffmpeg(world, &world.at("bin/ffmpeg"));
}

#[test]
fn three_steps_from_the_overview_remove_the_lesser_songs() {
    let Some(world) = records() else { return };
    let before = world.snapshot();
    let mut window = overview(&world);
    window
        .click("Open: 2 songs are lesser versions of others.")
        .expect("Music (1)")
        .expect("Morning · Larks")
        .expect("MP3 · 192 kbit/s")
        .expect("0:24")
        .expect("No tags")
        .expect("Play ~/Music/morning.mp3")
        .click("Remove 2 lesser versions…")
        .expect("Move 2 songs (")
        .expect("Same but for tags")
        .expect("Encoded again")
        .click("Move to Trash")
        .expect("Moved 2 songs to the Trash.");
    assert_eq!(window.steps, 3);
    assert_eq!(world.files(), ["Music/morning.mp3"]);
    window.click("Undo");
    assert_eq!(world.snapshot(), before);
}

#[test]
fn the_screen_opens_at_a_medium_that_has_near_copies() {
    let Some(world) = records() else { return };
    overview(&world)
        .expect("Open: 2 songs are lesser versions of others.")
        .press(Modifiers::COMMAND, Key::Num4)
        .expect("Remove 2 lesser versions…");
}

#[test]
fn three_steps_from_the_overview_remove_the_lesser_videos() {
    let Some(world) = films() else { return };
    let mut window = overview(&world);
    window
        .click("Open: 2 videos are lesser versions of others.")
        .expect("Videos (1)")
        .expect("320 × 180 · H.264")
        .expect("0:06")
        .expect("Play ~/Sent/small.mp4")
        .click("Remove 2 lesser versions…")
        .expect("Move 2 videos (")
        .click("Move to Trash")
        .expect("Moved 2 videos to the Trash.");
    assert_eq!(window.steps, 3);
    assert_eq!(world.files(), ["Videos/film.mp4"]);
}

#[test]
fn a_long_film_that_differs_between_its_samples_stays_and_is_offered_no_more() {
    let Some(world) = made_by_ffmpeg(&[]) else {
        return;
    };
    long_film(&world.home.folder);
    let title = "-vf drawbox=20:20:60:40:white:fill:enable=between(t\\,8\\,10)";
    let words = format!("-i a.mp4 {title} -s 144x96 {H264} -g 10 -an titled.mp4");
    clips::ffmpeg(&world.home.folder, &words);
    // The index trusts no file that has only just been written.
    std::thread::sleep(std::time::Duration::from_millis(2100));
    let mut window = overview(&world);
    window
        .click("Open: 1 video is a lesser version of another.")
        .click("Remove 1 lesser version…")
        .expect("Long videos are first compared from end to end")
        .click("Move to Trash")
        .expect("it differs from the version that stays");
    assert_eq!(world.files(), ["a.mp4", "titled.mp4"]);
    assert!(!window.shows("Remove 1 lesser version…"));
}

#[test]
fn songs_side_by_side_mark_the_facts_that_differ() {
    let Some(world) = records() else { return };
    let mut window = open(&world, [900.0, 600.0]);
    window
        .click("Free up space")
        .click("Open: 2 songs")
        .click("Compare ~/Car/small.mp3")
        .expect("Differs: 192 kbit/s")
        .expect("Differs: 64 kbit/s")
        .expect("Play ~/Car/small.mp3");
    assert!(!window.shows("Differs: 0:24") && !window.shows("Zoom"));
    window
        .key(Key::Num1)
        .key(Key::Escape)
        .expect("Remove 1 song…");
}

#[test]
fn videos_side_by_side_mark_the_facts_that_differ() {
    let Some(world) = films() else { return };
    let mut window = open(&world, [900.0, 600.0]);
    window
        .click("Free up space")
        .click("Open: 2 videos")
        .click("Compare ~/Sent/small.mp4")
        .expect("Differs: 160 × 90")
        .click("Frame 5 of ~/Sent/small.mp4");
    assert!(!window.shows("Differs: H.264"));
}

#[test]
fn without_ffmpeg_the_screen_says_what_it_would_find_and_looks_again_once_it_is_named() {
    let Some(world) = films() else { return };
    name_a_missing_ffmpeg(&world);
    let mut window = overview(&world);
    window
        .click("Open: 1 video is a lesser version of another.")
        .expect("could be checked for converted or smaller copies")
        .expect("apt install ffmpeg")
        .click("Set up ffmpeg…")
        .expect("There is no ffmpeg at")
        .type_into("Path of ffmpeg", &ffmpeg().unwrap().to_string_lossy())
        .key(Key::Enter)
        .expect("ffmpeg was found and runs")
        .click("Close")
        .expect("Remove 2 lesser versions…");
    assert!(!window.shows("Set up ffmpeg…"));
}

#[test]
fn options_save_only_an_ffmpeg_that_runs() {
    let Some(program) = ffmpeg() else { return };
    let world = World::new();
    set_mode(world.put("tools/other", "#!/bin/sh\necho hello\n"), 0o755);
    world.put("tools/text", "words");
    std::os::unix::fs::symlink(program, world.at("tools/my ffmpeg")).unwrap();
    let saved = || Settings::load(&world.home).unwrap().ffmpeg;
    let mut window = open(&world, [1180.0, 1100.0]);
    window.click("Options");
    for (typed, said) in [
        ("~/tools/gone", "There is no ffmpeg at"),
        ("~/tools/other", "is not ffmpeg"),
        ("~/tools/text", "does not run as ffmpeg"),
    ] {
        window
            .type_into("Path of ffmpeg", typed)
            .click("Use it")
            .expect(said);
        assert_eq!(saved(), None);
    }
    window
        .type_into("Path of ffmpeg", "\"~/tools/my ffmpeg\"")
        .click("Use it")
        .expect("ffmpeg was found and runs: ~/tools/my ffmpeg");
    assert_eq!(json!(saved())["path"], json!(world.at("tools/my ffmpeg")));
    window.click("Use the system's");
    assert_eq!(saved(), None);
}

/// Whether the table shows a picture for a file that has a copy.
fn has_picture(world: &World, name: &str) -> bool {
    world.put(format!("Downloads/{name}"), world.read(name));
    let mut window = Window::open(world);
    window.press(Modifiers::COMMAND, Key::R).click("All files");
    window.row(&format!("~/{name}")).click();
    !window.settle().expect("Show in folder").shows("No preview")
}

#[test]
fn a_video_has_a_picture_but_only_with_ffmpeg() {
    let Some(world) = films() else { return };
    assert!(has_picture(&world, "Videos/film.mp4"));
    name_a_missing_ffmpeg(&world);
    assert!(!has_picture(&world, "Videos/film.mp4"));
}

#[test]
fn a_song_is_shown_by_the_cover_in_its_tags_or_else_in_its_folder() {
    let covered = "-i Album/bare.mp3 -i Art/folder.jpg -map 0 -map 1 -c copy";
    let Some(world) = made_by_ffmpeg(&[
        (
            "Art/folder.jpg",
            "-f lavfi -i testsrc2=s=64x64 -frames:v 1 -update 1",
        ),
        ("Album/bare.mp3", "-f lavfi -i sine=d=1"),
        ("Album/covered.mp3", covered),
    ]) else {
        return;
    };
    assert!(has_picture(&world, "Album/covered.mp3"));
    assert!(!has_picture(&world, "Album/bare.mp3"));
    world.put("Album/folder.jpg", world.read("Art/folder.jpg"));
    assert!(has_picture(&world, "Album/bare.mp3"));
}

#[test]
fn an_excerpt_is_shown_as_part_of_the_longer_one_and_is_not_offered() {
    let film = "-f lavfi -i mandelbrot=s=160x90:r=12 -t 20 -g 12 -preset veryfast";
    let Some(world) = made_by_ffmpeg(&[
        ("Videos/film.mp4", film),
        ("Sent/part.mp4", "-ss 4 -i Videos/film.mp4 -t 12 -c copy"),
    ]) else {
        return;
    };
    overview(&world)
        .press(Modifiers::COMMAND, Key::Num4)
        .click("Videos (1)")
        .expect("Part of the longer one")
        .expect("0:12 of 0:20")
        .expect("Best: the longest")
        .expect("Nothing here is spare");
}
