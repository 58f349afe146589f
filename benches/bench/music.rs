//! The same song in other files: beside Czkawka, a second time, and from 50,000 stored fingerprints.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::photos::made;
use crate::race::{TWINFOLD, race};
use crate::tunes::{RATE, tune, wav};
use crate::world::{World, succeeds};

const FRESH: (&str, &str) = (TWINFOLD, "similar --kind music --format json --no-index");
const CZKAWKA: (&str, &str) = ("czkawka_cli", "music -s CONTENT -H -d");

pub fn all() {
    let own = std::env::var_os("TWINFOLD_BENCH_MUSIC").map(PathBuf::from);
    if own.is_some() || succeeds("ffmpeg", &[&"-version"]) {
        let songs = own.unwrap_or_else(|| made("songs", 9, with_encodings));
        race("music", &songs, &[FRESH, CZKAWKA], false);
        rerun("music", &songs);
        let library = made("songs without copies", 40, lone_song);
        race("music without copies", &library, &[FRESH, CZKAWKA], false);
    } else {
        println!("music: skipped, as making its songs needs ffmpeg");
    }
    rerun("50,000 songs", &made("short songs", 50_000, short_song));
}

fn rerun(title: &str, songs: &Path) {
    let world = World::new();
    let run = || {
        let mut command = world.command(&["similar", "--kind=music"]);
        command
            .arg(songs)
            .env("PATH", std::env::var_os("PATH").unwrap_or_default());
        crate::timed(|| World::finish(&mut command).err)
    };
    run();
    let (said, time) = run();
    assert!(
        said.contains("had to be read: 0"),
        "a rerun decodes nothing: {said}"
    );
    println!("{title}, rerun: {time:.2?}");
}

fn encode(from: &Path, options: &str, ending: &str) {
    let mut command = Command::new("ffmpeg");
    command.args(["-nostdin", "-v", "error", "-i"]).arg(from);
    command
        .args(options.split(' '))
        .arg(from.with_extension(ending));
    assert!(command.status().unwrap().success());
}

fn with_encodings(folder: &Path, seed: u64) {
    let source = folder.join(format!("{seed}.wav"));
    fs::write(&source, wav(&tune(seed, 90), &[("INAM", "A song")])).unwrap();
    for (options, ending) in [
        ("-c:a flac", "flac"),
        ("-b:a 192k", "mp3"),
        ("-b:a 192k -map_metadata -1", "bare.mp3"),
        ("-b:a 128k", "m4a"),
        ("-b:a 96k", "opus"),
        ("-b:a 96k -af adelay=1500:all=1", "later.mp3"),
        ("-ss 30 -t 20", "excerpt.mp3"),
    ] {
        encode(&source, options, ending);
    }
}

fn lone_song(folder: &Path, seed: u64) {
    let source = folder.join(format!("{seed}.wav"));
    fs::write(&source, wav(&tune(seed, 150 + seed as usize), &[])).unwrap();
    encode(&source, "-b:a 192k -compression_level 9", "mp3");
    fs::remove_file(source).unwrap();
}

/// All are equally long, the worst case for matching, and every fiftieth is the one before under
/// another tag. With one channel of 8 bits at 8 kHz, they fit in 2.4 GB.
fn short_song(folder: &Path, seed: u64) {
    const SECONDS: usize = 6;
    let song = tune(seed - u64::from(seed % 50 == 49), SECONDS);
    let mut file = wav(&[], &[("ISFT", &seed.to_string())]);
    file[22..36].copy_from_slice(b"\x01\0\x40\x1f\0\0\x40\x1f\0\0\x01\0\x08\0");
    file.truncate(file.len() - 4);
    file.extend((8000 * SECONDS as u32).to_le_bytes());
    file.extend((0..8000 * SECONDS).map(|at| (song[at * RATE / 8000][0] * 400.0 + 128.0) as u8));
    let size = file.len() as u32 - 8;
    file[4..8].copy_from_slice(&size.to_le_bytes());
    let album = folder.join((seed / 100).to_string());
    fs::create_dir_all(&album).unwrap();
    fs::write(album.join(format!("{seed}.wav")), file).unwrap();
}
