//! Which version of a photo is the best, which are lesser, and which are edits or other shots.

use std::collections::BTreeMap;
use std::io::Cursor;

use image::codecs::gif::GifEncoder;
use image::codecs::jpeg::JpegEncoder;
use image::imageops::{self, FilterType};
use image::{DynamicImage, Frame, ImageEncoder, ImageFormat, RgbImage};

use crate::pictures::{grainy, mapped, scene, screenshot};
use crate::world::*;

const WIDTH: u32 = 720;
const HEIGHT: u32 = 480;

/// As the sensor saw it, with a margin to move in.
pub fn view(seed: u64, [left, top]: [u32; 2]) -> RgbImage {
    let whole = grainy(&scene(seed, WIDTH + 32, HEIGHT + 32), seed);
    imageops::crop_imm(&whole, left, top, WIDTH, HEIGHT).to_image()
}

/// A camera's name, and when it took the photo.
pub fn exif(second: u8) -> Vec<u8> {
    let mut bytes = b"II*\0\x08\0\0\0\x02\0".to_vec();
    bytes.extend(b"\x10\x01\x02\0\x04\0\0\0Cam\0\x69\x87\x04\0\x01\0\0\0\x26\0\0\0\0\0\0\0");
    bytes.extend(b"\x01\0\x03\x90\x02\0\x14\0\0\0\x38\0\0\0\0\0\0\0");
    bytes.extend(format!("2021:06:01 12:00:{second:02}\0").bytes());
    bytes
}

pub fn jpeg(picture: &RgbImage, quality: u8, exif: Option<Vec<u8>>) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = JpegEncoder::new_with_quality(&mut bytes, quality);
    if let Some(exif) = exif {
        encoder.set_exif_metadata(exif).unwrap();
    }
    encoder.encode_image(picture).unwrap();
    bytes
}

pub fn png(picture: impl Into<DynamicImage>) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture
        .into()
        .write_to(&mut bytes, ImageFormat::Png)
        .unwrap();
    bytes.into_inner()
}

pub fn opened(bytes: &[u8]) -> RgbImage {
    image::load_from_memory(bytes).unwrap().into_rgb8()
}

pub fn resized(picture: &RgbImage, percent: u32) -> RgbImage {
    let [width, height] = [picture.width(), picture.height()].map(|side| side * percent / 100);
    imageops::resize(picture, width, height, FilterType::CatmullRom)
}

/// What `similar` says of each file that it shows, such as "lesser resized spare".
pub fn said_of(files: &[(&str, Vec<u8>)], flags: &[&str]) -> BTreeMap<String, String> {
    let world = World::new();
    for (name, bytes) in files {
        world.put(name, bytes);
    }
    let report = world
        .run(&[&["similar", ".", "--format=json"], flags].concat())
        .json();
    assert_eq!(report["problems"], serde_json::json!([]));
    let mut said = BTreeMap::new();
    for group in report["groups"].as_array().unwrap() {
        let names = world.names_in(&group["files"]);
        for (name, file) in names.into_iter().zip(group["files"].as_array().unwrap()) {
            let words = [&file["relation"], &file["how"]].map(|word| word.as_str());
            let flags = ["spare", "sharpest"].map(|flag| (file[flag] == true).then_some(flag));
            let words: Vec<_> = words.into_iter().chain(flags).flatten().collect();
            said.insert(name, words.join(" "));
        }
    }
    said
}

/// Each file comes with what is to be said of it, or with nothing if it is not to be shown.
#[track_caller]
pub fn assert_said(files: Vec<(&str, Vec<u8>, &str)>) {
    let shown = files.iter().filter(|file| !file.2.is_empty());
    let expected: BTreeMap<_, _> = shown.map(|it| (it.0.to_owned(), it.2.to_owned())).collect();
    let files: Vec<_> = files.into_iter().map(|it| (it.0, it.1)).collect();
    assert_eq!(said_of(&files, &[]), expected);
}

#[test]
fn the_source_beats_larger_files_that_were_made_from_it_with_or_without_a_cameras_marks() {
    for exif in [Some(exif(0)), None] {
        let original = jpeg(&view(1, [0, 0]), 88, exif);
        let photo = opened(&original);
        assert_said(vec![
            ("original.jpg", original, "best"),
            ("a png.png", png(photo.clone()), "lesser converted spare"),
            (
                "a re-save.jpg",
                jpeg(&photo, 98, None),
                "lesser recompressed spare",
            ),
            (
                "an enlargement.jpg",
                jpeg(&resized(&photo, 200), 92, None),
                "lesser enlarged spare",
            ),
            (
                "coarse.jpg",
                jpeg(&photo, 50, None),
                "lesser recompressed spare",
            ),
            (
                "sent.jpg",
                jpeg(&resized(&photo, 50), 70, None),
                "lesser resized spare",
            ),
        ]);
    }
}

#[test]
fn a_fine_save_of_a_coarse_copy_does_not_beat_the_source() {
    let original = jpeg(&view(2, [0, 0]), 90, None);
    let coarse = opened(&jpeg(&opened(&original), 70, None));
    assert_said(vec![
        ("original.jpg", original, "best"),
        (
            "larger.jpg",
            jpeg(&coarse, 98, None),
            "lesser recompressed spare",
        ),
    ]);
}

#[test]
fn a_small_copy_with_the_cameras_marks_does_not_beat_a_full_one_without() {
    let photo = view(3, [0, 0]);
    assert_said(vec![
        ("stripped.jpg", jpeg(&photo, 92, None), "best"),
        (
            "dated.jpg",
            jpeg(&resized(&photo, 50), 85, Some(exif(0))),
            "lesser resized",
        ),
    ]);
}

#[test]
fn an_album_does_not_lose_a_photo_to_a_better_one_in_downloads_or_a_backup() {
    let photo = view(3, [0, 0]);
    let (large, small) = (jpeg(&photo, 92, None), jpeg(&resized(&photo, 50), 75, None));
    for (better, lesser, said) in [
        ("Downloads/a.jpg", "Pictures/Trip/a.jpg", "lesser resized"),
        (
            "Pictures/Old laptop/a.jpg",
            "Pictures/Trip/a.jpg",
            "lesser resized",
        ),
        (
            "Backups/Old laptop/a.jpg",
            "Pictures/Trip/a.jpg",
            "lesser resized",
        ),
        (
            "Pictures/Trip/a.jpg",
            "Downloads/a.jpg",
            "lesser resized spare",
        ),
    ] {
        assert_said(vec![
            (better, large.clone(), "best"),
            (lesser, small.clone(), said),
        ]);
    }
}

#[test]
fn a_heic_beats_its_jpeg() {
    let photo = imageops::crop_imm(&view(4, [0, 0]), 0, 0, 256, 192).to_image();
    let mut image = heifer::Image::filled(256, 192, 8, [255; 4]);
    for (deep, pixel) in image.data.chunks_exact_mut(4).zip(photo.pixels()) {
        deep[..3].copy_from_slice(&pixel.0.map(u16::from));
    }
    let metadata = heifer::Metadata {
        exif: Some(exif(0)),
        ..Default::default()
    };
    let heic = heifer::encode_with_metadata(&image, &metadata, &Default::default()).unwrap();
    assert_said(vec![
        ("b.heic", heic, "best"),
        (
            "a.jpg",
            jpeg(&photo, 92, Some(exif(0))),
            "lesser converted spare",
        ),
    ]);
}

#[test]
fn no_edit_is_spare_however_small_or_coarsely_saved() {
    let original = jpeg(&view(5, [0, 0]), 92, Some(exif(0)));
    let photo = opened(&original);
    let saved = |picture: &RgbImage| jpeg(picture, 75, None);
    let spot = |x: u32, y: u32, level: u8| {
        let is_in = x.abs_diff(300) < 4 && y.abs_diff(200) < 4;
        if is_in {
            level.wrapping_add(128)
        } else {
            level
        }
    };
    let brighter = mapped(&photo, |_, _, level| level.saturating_add(level / 20));
    let grey = DynamicImage::from(imageops::grayscale(&photo)).into_rgb8();
    let trimmed = imageops::crop_imm(&photo, 24, 16, WIDTH - 48, HEIGHT - 32).to_image();
    assert_said(vec![
        ("original.jpg", original, "best"),
        ("spot.jpg", saved(&mapped(&photo, spot)), "edit retouched"),
        (
            "sharper.jpg",
            saved(&imageops::unsharpen(&photo, 1.5, 0)),
            "edit retouched",
        ),
        ("brighter.jpg", saved(&brighter), "edit toned"),
        (
            "brighter, sent.jpg",
            saved(&resized(&brighter, 50)),
            "lesser resized spare",
        ),
        ("grey.jpg", saved(&grey), "edit black_and_white"),
        ("trimmed.jpg", saved(&trimmed), "edit cropped"),
        (
            "mirrored.jpg",
            saved(&imageops::flip_horizontal(&photo)),
            "edit mirrored",
        ),
        (
            "turned.jpg",
            saved(&imageops::rotate90(&photo)),
            "edit turned",
        ),
    ]);
}

#[test]
fn every_shot_of_a_series_stays_and_the_sharpest_is_pointed_out() {
    let shot = |picture: &RgbImage, second| jpeg(picture, 90, Some(exif(second)));
    let blurred = |corner| imageops::blur(&view(6, corner), 1.0);
    let files = [
        ("1.jpg", shot(&blurred([0, 0]), 0)),
        ("2 within that second.jpg", shot(&view(6, [2, 0]), 0)),
        ("3 as the first but later.jpg", shot(&blurred([0, 0]), 1)),
        ("4.jpg", shot(&blurred([12, 8]), 2)),
    ];
    let said: Vec<_> = said_of(&files, &[]).into_values().collect();
    assert_eq!(
        said,
        ["best", "other_shot sharpest", "other_shot", "other_shot"]
    );
    assert_eq!(said_of(&files, &["--strictness=strict"]), BTreeMap::new());
}

#[test]
fn a_burst_that_drifts_is_one_series() {
    let wide = scene(10, 400, 160);
    let names = ["0.jpg", "1.jpg", "2.jpg", "3.jpg", "4.jpg", "5.jpg"];
    let shot = |at: usize| {
        let frame = imageops::crop_imm(&wide, 10 * at as u32, 0, 240, 160).to_image();
        (names[at], jpeg(&frame, 90, Some(exif(at as u8))))
    };
    let files: Vec<_> = (0..names.len()).map(shot).collect();
    let said = said_of(&files, &[]);
    assert_eq!(
        said.values()
            .filter(|it| it.starts_with("other_shot"))
            .count(),
        5,
        "{said:?}"
    );
}

#[test]
fn a_damaged_file_loses_even_to_a_small_copy_and_is_never_ticked() {
    let photo = view(7, [0, 0]);
    let whole = jpeg(&photo, 92, Some(exif(0)));
    assert_said(vec![
        ("cut.jpg", whole[..whole.len() / 2].to_vec(), "damaged"),
        ("small.jpg", jpeg(&resized(&photo, 50), 75, None), "best"),
    ]);
}

#[test]
fn a_resized_screenshot_joins_its_own_original_and_never_one_with_another_letter() {
    let mut text = data("text", 1500);
    let first = screenshot(&text);
    text[700] ^= 0x55;
    let second = screenshot(&text);
    assert_said(vec![
        ("first.png", png(first.clone()), "best"),
        (
            "first, small.png",
            png(resized(&first, 60)),
            "lesser resized spare",
        ),
        (
            "first, sent.jpg",
            jpeg(&resized(&first, 75), 85, None),
            "lesser resized spare",
        ),
        ("second, small.png", png(resized(&second, 50)), ""),
    ]);
}

#[test]
fn every_frame_of_an_animation_counts() {
    let gif = |seeds: &[u64], comment: &[u8]| {
        let frame = |&seed: &u64| Frame::new(DynamicImage::from(scene(seed, 96, 64)).into_rgba8());
        let mut bytes = Vec::new();
        GifEncoder::new_with_speed(&mut bytes, 30)
            .encode_frames(seeds.iter().map(frame))
            .unwrap();
        [&bytes, comment].concat()
    };
    assert_said(vec![
        ("a.gif", gif(&[1, 2, 3], b""), "best"),
        (
            "b.gif",
            gif(&[1, 2, 3], b"\0"),
            "lesser metadata_only spare",
        ),
        ("other end.gif", gif(&[1, 2, 4], b""), ""),
        ("longer.gif", gif(&[1, 2, 3, 4], b""), ""),
        ("still.gif", gif(&[1], b""), ""),
    ]);
}

#[test]
fn transparency_and_depth_keep_a_version() {
    let photo = view(8, [0, 0]);
    let is_hole = |x: u32, y: u32| x < 100 && y < 100;
    let flat = mapped(
        &photo,
        |x, y, level| if is_hole(x, y) { 255 } else { level },
    );
    let mut clear = DynamicImage::from(flat.clone()).into_rgba8();
    for (x, y, pixel) in clear.enumerate_pixels_mut() {
        pixel[3] = if is_hole(x, y) { 0 } else { 255 };
    }
    let deep = DynamicImage::from(resized(&flat, 50)).into_rgb16();
    let files = [
        ("flat.png", png(flat)),
        ("clear.png", png(clear)),
        ("deep.png", png(deep)),
    ];
    let said = said_of(&files, &[]);
    assert!(
        said.len() == 3
            && !said["clear.png"].contains("spare")
            && !said["deep.png"].contains("spare"),
        "{said:?}"
    );
}

#[test]
fn a_change_of_metadata_that_keeps_the_length_is_found() {
    let whole = jpeg(&view(9, [0, 0]), 90, None);
    let with = |body: &[u8; 4]| [&whole[..2], b"\xff\xe9\0\x06", body, &whole[2..]].concat();
    assert_said(vec![
        ("a.jpg", with(b"one."), "best"),
        ("a copy.jpg", with(b"one."), ""),
        ("b.jpg", with(b"two."), "lesser metadata_only spare"),
    ]);
}
