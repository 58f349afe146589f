//! Near copies of pictures: beside Czkawka, a second time, and at ten times the number.

use std::fs::{self, File};
use std::io::BufWriter;
use std::path::{Path, PathBuf};

use image::RgbImage;
use image::codecs::jpeg::JpegEncoder;
use image::imageops::{self, FilterType};
use rayon::prelude::*;

use crate::pictures::{grainy, mapped, scene, screenshot};
use crate::race::{TWINFOLD, lap, race};
use crate::trees;
use crate::world::World;

const FRESH: (&str, &str) = (TWINFOLD, "similar --format json --no-index");

pub fn all() {
    let own = std::env::var_os("TWINFOLD_BENCH_PHOTOS").map(PathBuf::from);
    let photos = own.unwrap_or_else(|| made("photos", 30, with_altered_copies));
    race(
        "photos",
        &photos,
        &[FRESH, ("czkawka_cli", "image -H -d")],
        false,
    );
    rerun(&photos);
    growth("small photos", small_photo);
    growth("screenshots", one_programs_screenshot);
}

fn rerun(photos: &Path) {
    let world = World::new();
    let run = || crate::timed(|| world.run(&["similar", photos.to_str().unwrap()]).err);
    run();
    let (said, time) = run();
    assert!(said.contains("; 0 had"), "a rerun decodes nothing: {said}");
    println!("photos, rerun: {time:.2?}");
}

fn growth(name: &str, make: fn(&Path, u64)) {
    let [few, many] = [1_000, 10_000].map(|count| {
        let folder = made(&format!("{name} {count}"), count, make);
        crate::median(
            (0..3)
                .map(|_| lap(&World::new(), FRESH, &folder).time)
                .collect(),
        )
    });
    let growth = many.div_duration_f64(few);
    println!(
        "{name}: {few:.2?} for 1,000 and {many:.2?} for 10,000, which is {growth:.1} times as long"
    );
}

pub fn made(name: &str, count: u64, make: fn(&Path, u64)) -> PathBuf {
    let folder = trees::folder().join(name);
    if !folder.exists() {
        let partial = folder.with_extension("partial");
        fs::create_dir_all(&partial).unwrap();
        (0..count)
            .into_par_iter()
            .for_each(|seed| make(&partial, seed));
        fs::rename(partial, &folder).unwrap();
    }
    folder
}

fn save(folder: &Path, name: String, picture: &RgbImage, quality: u8) {
    let file = BufWriter::new(File::create(folder.join(name + ".jpg")).unwrap());
    JpegEncoder::new_with_quality(file, quality)
        .encode_image(picture)
        .unwrap();
}

fn with_altered_copies(folder: &Path, seed: u64) {
    let original = grainy(&scene(seed, 3000, 2000), seed);
    let resized = |width| imageops::resize(&original, width, width * 2 / 3, FilterType::CatmullRom);
    let stamp = |x, y, level| if x > 2400 && y > 1840 { 255 } else { level };
    let versions = [
        ("original", original.clone(), 92),
        ("half", resized(1500), 75),
        ("thumbnail", resized(321), 75),
        ("recompressed", original.clone(), 35),
        ("turned", imageops::rotate90(&original), 75),
        (
            "brighter",
            mapped(&original, |_, _, level| level.saturating_add(level / 5)),
            75,
        ),
        (
            "trimmed",
            imageops::crop_imm(&original, 60, 40, 2880, 1920).to_image(),
            75,
        ),
        ("stamped", mapped(&original, stamp), 75),
    ];
    for (kind, picture, quality) in versions {
        save(folder, format!("{seed} {kind}"), &picture, quality);
    }
    resized(999)
        .save(folder.join(format!("{seed}.png")))
        .unwrap();
}

/// So small that matching shows beside decoding. Every fifth is a smaller copy of the one before.
fn small_photo(folder: &Path, seed: u64) {
    let is_copy = seed % 5 == 4;
    let mut photo = grainy(
        &scene(seed - u64::from(is_copy), 240, 160),
        seed - u64::from(is_copy),
    );
    if is_copy {
        photo = imageops::resize(&photo, 120, 80, FilterType::CatmullRom);
    }
    save(folder, seed.to_string(), &photo, 85);
}

fn one_programs_screenshot(folder: &Path, seed: u64) {
    let is_copy = seed % 20 == 19;
    let mut text = vec![0; 1500];
    fastrand::Rng::with_seed(seed - u64::from(is_copy)).fill(&mut text);
    let mut picture = screenshot(&text);
    if is_copy {
        picture = imageops::resize(&picture, 640, 360, FilterType::CatmullRom);
    }
    picture.save(folder.join(format!("{seed}.png"))).unwrap();
}
