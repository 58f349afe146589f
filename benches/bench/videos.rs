//! Near copies of videos: beside Czkawka, two hours against two minutes, and ten thousand from the index.

use std::fs;
use std::path::{Path, PathBuf};

use crate::clips::{H264, ffmpeg, film, tune};
use crate::race::{TWINFOLD, lap, race};
use crate::world::{World, succeeds};
use crate::{median, trees};

const FRESH: (&str, &str) = (TWINFOLD, "similar --kind videos --format json --no-index");
const INDEXED: (&str, &str) = (TWINFOLD, "similar --kind videos --format json");

pub fn all() {
    if !succeeds("ffmpeg", &[&"-version"]) {
        return println!("skipped: ffmpeg is missing");
    }
    let own = std::env::var_os("TWINFOLD_BENCH_VIDEOS").map(PathBuf::from);
    let videos = own.unwrap_or_else(|| made("videos", with_conversions));
    let peer = ("czkawka_cli", "video -H -d");
    race("videos", &videos, &[FRESH, peer], false);
    lengths();
    stored();
}

fn lengths() {
    let [minutes, hours] = [120, 7200].map(|seconds| {
        let folder = made(&format!("videos of {seconds} s"), |it| {
            repeated(it, seconds)
        });
        median(
            (0..3)
                .map(|_| lap(&World::new(), FRESH, &folder).time)
                .collect(),
        )
    });
    let growth = hours.div_duration_f64(minutes);
    println!(
        "a film and its copy: {minutes:.2?} for two minutes and {hours:.2?} for two hours, which is {growth:.1} times as long"
    );
}

fn stored() {
    let (folder, world) = (made("videos 10000", of_one_length), World::new());
    let first = lap(&world, INDEXED, &folder).time;
    let again = median((0..3).map(|_| lap(&world, INDEXED, &folder).time).collect());
    println!("10,000 videos of one length: {first:.2?} at first, and {again:.2?} from the index");
}

fn made(name: &str, make: impl Fn(&Path)) -> PathBuf {
    let folder = trees::folder().join(name);
    if !folder.exists() {
        let partial = folder.with_extension("partial");
        fs::create_dir_all(&partial).unwrap();
        make(&partial);
        fs::rename(partial, &folder).unwrap();
    }
    folder
}

fn with_conversions(folder: &Path) {
    for seed in 0..7 {
        film(
            folder,
            seed,
            [960, 720],
            15,
            &format!(" {H264} -crf 21 {seed}.mp4"),
        );
        let outputs = [
            format!("-c copy {seed}-repacked.mkv"),
            format!("-s 480x360 {H264} -crf 28 {seed}-chat.mp4"),
            format!("-s 640x480 -c:v libx265 -preset ultrafast {seed}-hevc.mov"),
            format!("-r 15 -s 640x480 -deadline realtime -cpu-used 8 {seed}-vp9.webm"),
            format!("-s 640x480 -q:v 6 {seed}-old.avi"),
            format!("-ss 2 -t 5 {H264} {seed}-part.mp4"),
        ];
        ffmpeg(folder, &format!("-i {seed}.mp4 {}", outputs.join(" ")));
    }
}

/// Encoding two hours would take long, so the packets of twenty seconds are repeated.
fn repeated(folder: &Path, seconds: u32) {
    film(
        folder,
        1,
        [640, 360],
        20,
        &format!(" {H264} -g 60 -crf 21 a.mp4"),
    );
    ffmpeg(folder, &format!("-i a.mp4 -s 320x180 {H264} -g 70 b.mp4"));
    ffmpeg(folder, &format!("{} sound.m4a", tune(1, 20)));
    for name in ["a.mp4", "b.mp4"] {
        let inputs = format!("-stream_loop -1 -i {name} -stream_loop -1 -i sound.m4a");
        ffmpeg(
            folder,
            &format!("{inputs} -t {seconds} -c copy long-{name}"),
        );
        fs::remove_file(folder.join(name)).unwrap();
    }
}

/// Two seconds each, as the films of Live Photos are. One in ten is a smaller copy of another.
fn of_one_length(folder: &Path) {
    let pieces =
        format!("{H264} -g 10 -sc_threshold 0 -f segment -segment_time 2 -reset_timestamps 1");
    for seed in 0..100 {
        let whole = format!(",fps=5 {H264} -crf 10 whole.mkv");
        film(folder, seed, [128, 96], 182, &whole);
        let originals = format!("{pieces} -crf 18 {seed}-%d.mp4");
        let copies = format!("-t 18 -s 96x72 {pieces} {seed}-%d-small.mp4");
        ffmpeg(folder, &format!("-i whole.mkv {originals} {copies}"));
    }
    fs::remove_file(folder.join("whole.mkv")).unwrap();
}
