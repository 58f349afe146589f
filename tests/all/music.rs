//! The same song in another file: what is spare, and all that never is.

use std::ffi::OsStr;

use serde_json::Value;

use crate::tunes::{RATE, Tune, tune, wav};
use crate::world::*;

const TITLED: &[(&str, &str)] = &[("INAM", "Morning"), ("IART", "The Larks")];

struct Found {
    /// The names in each group, the best first.
    groups: Vec<Vec<String>>,
    spare: Vec<String>,
    files: Vec<(String, Value)>,
    said: String,
}

impl Found {
    fn file(&self, name: &str) -> &Value {
        let found = self.files.iter().find(|it| it.0 == name);
        &found
            .unwrap_or_else(|| panic!("{name} is not in {:?}", self.groups))
            .1
    }
}

fn search(world: &World, has_ffmpeg: bool) -> Found {
    let mut command = world.command(&["similar", "--kind=music", "--format=json", "."]);
    if has_ffmpeg {
        command.env("PATH", std::env::var_os("PATH").unwrap());
    }
    let ran = World::finish(&mut command);
    let mut groups = Vec::new();
    let mut files = Vec::new();
    for group in ran.json()["groups"].as_array().unwrap() {
        let names = world.names_in(&group["files"]);
        files.extend(
            names
                .iter()
                .cloned()
                .zip(group["files"].as_array().unwrap().clone()),
        );
        groups.push(names);
    }
    let spare = files.iter().filter(|it| it.1["spare"] == true);
    let mut spare: Vec<String> = spare.map(|it| it.0.clone()).collect();
    spare.sort();
    Found {
        groups,
        spare,
        files,
        said: ran.err,
    }
}

/// A world with `song.wav`, if there is an ffmpeg to encode it.
fn studio() -> Option<World> {
    if !succeeds("ffmpeg", &[&"-version"]) {
        skipped("it needs ffmpeg");
        return None;
    }
    let world = World::new();
    world.put("song.wav", wav(&tune(1, 8), &[]));
    Some(world)
}

fn encode(world: &World, from: &str, options: &str, to: &str) {
    let (from, to) = (world.at(from), world.at(to));
    let options: Vec<&str> = options.split_whitespace().collect();
    let mut arguments: Vec<&dyn AsRef<OsStr>> = vec![&"-nostdin", &"-i", &from];
    arguments.extend(options.iter().map(|it| it as &dyn AsRef<OsStr>));
    arguments.push(&to);
    assert!(succeeds("ffmpeg", &arguments), "{options:?}");
}

fn remove(world: &World, name: &str) {
    std::fs::remove_file(world.at(name)).unwrap();
}

#[test]
fn only_tags_that_say_something_keep_a_copy() {
    let world = World::new();
    let song = tune(1, 2);
    let all = [TITLED, &[("IPRD", "Dawn"), ("IGNR", "Folk")]].concat();
    world.put("best.wav", wav(&song, &all));
    world.put("fewer.wav", wav(&song, TITLED));
    let stand_ins = [
        ("INAM", "Track 01"),
        ("IART", "Unknown Artist"),
        ("ISFT", "Ripper"),
    ];
    world.put("ripped.wav", wav(&song, &stand_ins));
    world.put("Piste 03.wav", wav(&song, &[("INAM", "Piste 3")]));
    world.put("noted.wav", wav(&song, &[("ICMT", "Our first dance")]));
    world.put("renamed.wav", wav(&song, &[("INAM", "1979")]));
    world.put(
        "marked.wav",
        [&wav(&song, &[])[..], b"cue \x04\0\0\0\0\0\0\0"].concat(),
    );
    world.put("sung.wav", wav(&song, &[]));
    world.put("sung.lrc", "[00:01.00] La la");
    let found = search(&world, false);
    assert_eq!(found.groups[0][0], "best.wav");
    assert_eq!(found.groups[0].len(), 8);
    assert_eq!(found.spare, ["Piste 03.wav", "fewer.wav", "ripped.wav"]);
}

#[test]
fn an_album_keeps_its_tracks_and_a_playlist_its_files() {
    let world = World::new();
    let song = tune(1, 2);
    let with = |program: &str| wav(&song, &[("ISFT", program)]);
    world.put("Rips/best.wav", wav(&song, TITLED));
    world.put("Hits/01 one.wav", with("a"));
    world.put("Hits/02 two.wav", wav(&tune(2, 2), &[]));
    world.put("Loose/listed.wav", with("b"));
    world.put("Loose/stray.wav", with("c"));
    world.put("trip.m3u", "Loose/listed.wav\n");
    let found = search(&world, false);
    assert_eq!(found.spare, ["Loose/stray.wav"]);
    assert_eq!(found.file("Hits/01 one.wav")["spare"], false);
}

#[test]
fn a_shared_opening_ending_title_or_silence_makes_no_group() {
    let world = World::new();
    let silence = vec![[0.0; 2]; 7 * RATE];
    for seed in [1, 2] {
        let episode = [tune(8, 7), tune(seed, 4), tune(9, 1)].concat();
        world.put(format!("episode {seed}.wav"), wav(&episode, TITLED));
        let hidden = [&silence[..], &tune(seed + 2, 2)].concat();
        world.put(format!("hidden {seed}.wav"), wav(&hidden, TITLED));
    }
    assert_eq!(search(&world, false).groups, Vec::<Vec<String>>::new());
}

#[test]
fn a_steady_offset_in_the_silence_before_a_song_hides_no_copy() {
    let Some(world) = studio() else { return };
    let late = [vec![[0.0; 2]; 3 * RATE], tune(1, 8)].concat();
    let offset: Tune = late.iter().map(|it| it.map(|value| value + 0.01)).collect();
    world.put("song.wav", wav(&offset, &[]));
    encode(&world, "song.wav", "-b:a 128k", "copy.opus");
    assert_eq!(search(&world, true).groups, [["song.wav", "copy.opus"]]);
}

#[test]
fn the_wav_of_a_lesser_version_is_one_too_where_the_source_has_no_treble_to_lose() {
    let Some(world) = studio() else { return };
    encode(
        &world,
        "song.wav",
        "-af aresample=11025,aresample=44100",
        "dull.flac",
    );
    remove(&world, "song.wav");
    encode(&world, "dull.flac", "-b:a 192k", "copy.mp3");
    encode(&world, "copy.mp3", "", "unpacked.wav");
    assert_eq!(search(&world, true).spare, ["copy.mp3", "unpacked.wav"]);
}

#[test]
fn no_edit_is_spare_wherever_it_lies() {
    let Some(world) = studio() else { return };
    let song = tune(1, 8);
    let edited = |change: &dyn Fn(usize, f32) -> f32| -> Tune {
        let samples = song.iter().enumerate();
        samples
            .map(|(at, it)| it.map(|value| change(at, value)))
            .collect()
    };
    let word = 7 * RATE..7 * RATE + RATE / 5;
    let beep = |at: usize| 0.05 * (at as f32 / 7.0).sin();
    let voice = tune(2, 8);
    let edits = [
        (
            "bleeped",
            edited(&|at, it| if word.contains(&at) { beep(at) } else { it }),
        ),
        (
            "muted",
            edited(&|at, it| if word.contains(&at) { 0.0 } else { it }),
        ),
        ("louder", edited(&|_, it| it * 1.25)),
        (
            "sung",
            edited(&|at, it| it + voice[at][0] * if at > 6 * RATE { 0.3 } else { 0.0 }),
        ),
    ];
    for (name, edit) in &edits {
        world.put("edit.wav", wav(edit, &[]));
        encode(&world, "edit.wav", "-b:a 128k", &format!("{name}.mp3"));
    }
    remove(&world, "edit.wav");
    encode(&world, "song.wav", "-af bass=g=4", "toned.mp3");
    encode(&world, "song.wav", "", "plain.mp3");
    let found = search(&world, false);
    assert_eq!(found.spare, ["plain.mp3"]);
    assert_eq!(
        found.file("bleeped.mp3")["of"],
        found.file("plain.mp3")["of"]
    );
}

#[test]
fn every_encoding_is_lesser_than_its_source() {
    let Some(world) = studio() else { return };
    encode(&world, "song.wav", "-metadata title=Morning", "best.flac");
    let copies = [
        ("-c:a alac", "alac.m4a"),
        ("", "apple.aiff"),
        ("-af adelay=1500:all=1", "later.mp3"),
        ("-ac 1", "mono.mp3"),
        ("", "small.m4a"),
        ("", "small.ogg"),
        ("", "small.opus"),
        ("-af adelay=300:all=1,apad=pad_dur=0.3", "small.wma"),
        ("-ar 48000 -c:a pcm_s24le", "upsampled.wav"),
    ];
    for (options, name) in copies {
        encode(&world, "song.wav", options, name);
    }
    remove(&world, "song.wav");
    encode(&world, "later.mp3", "", "was mp3.wav");
    let mut names = copies.map(|it| it.1).to_vec();
    names.push("was mp3.wav");
    let without = search(&world, false);
    assert_eq!(without.spare.len(), names.len() - 2, "{:?}", without.spare);
    assert!(without.said.contains("ffmpeg"), "{}", without.said);
    assert_eq!(search(&world, true).spare, names);
}

#[test]
fn nothing_made_from_an_mp3_beats_it() {
    let Some(world) = studio() else { return };
    encode(&world, "song.wav", "-b:a 128k", "source.mp3");
    remove(&world, "song.wav");
    encode(&world, "source.mp3", "-sample_fmt s16", "decoded.flac");
    encode(&world, "source.mp3", "-b:a 320k", "inflated.mp3");
    let found = search(&world, false);
    assert_eq!(found.groups[0][0], "source.mp3");
    assert_eq!(found.spare, ["decoded.flac", "inflated.mp3"]);
}

#[test]
fn a_high_resolution_is_better_than_its_cd_copy() {
    let Some(world) = studio() else { return };
    encode(
        &world,
        "song.wav",
        "-af volume=0.9,aresample=96000 -sample_fmt s32",
        "master.flac",
    );
    remove(&world, "song.wav");
    encode(
        &world,
        "master.flac",
        "-ar 44100 -sample_fmt s16",
        "cd.flac",
    );
    assert_eq!(search(&world, false).spare, ["cd.flac"]);
}

#[test]
fn the_same_stream_is_found_without_ffmpeg_in_any_container() {
    let Some(world) = studio() else { return };
    encode(&world, "song.wav", "-metadata title=Morning", "best.opus");
    remove(&world, "song.wav");
    encode(&world, "best.opus", "-c copy -map_metadata -1", "bare.opus");
    encode(
        &world,
        "best.opus",
        "-c copy -map_metadata -1",
        "repacked.mka",
    );
    assert_eq!(search(&world, false).spare, ["bare.opus", "repacked.mka"]);
}

#[test]
fn a_cover_or_lyrics_keep_a_lesser_version() {
    let Some(world) = studio() else { return };
    crate::near::save(&world, "cover.jpg", &crate::pictures::scene(1, 64, 64));
    let picture = format!("-i {} -map 0 -map 1", world.at("cover.jpg").display());
    encode(&world, "song.wav", &picture, "pictured.mp3");
    encode(&world, "song.wav", "-metadata lyrics=Lalala", "worded.m4a");
    encode(
        &world,
        "song.wav",
        "-metadata MOOD_OF_MINE=calm",
        "own tag.mp3",
    );
    let found = search(&world, false);
    assert_eq!(found.spare, [""; 0]);
    for (name, held) in [
        ("pictured.mp3", "cover"),
        ("worded.m4a", "lyrics"),
        ("own tag.mp3", "tags"),
    ] {
        assert_eq!(found.file(name)["only_here"][0], held);
    }
}

#[test]
fn a_cover_is_given_up_only_for_that_same_cover() {
    let Some(world) = studio() else { return };
    for (seed, side, name) in [
        (1, 96, "best.flac"),
        (1, 96, "same.mp3"),
        (2, 48, "other.mp3"),
    ] {
        crate::near::save(
            &world,
            "cover.jpg",
            &crate::pictures::scene(seed, side, side),
        );
        let cover = world.at("cover.jpg");
        let options = format!(
            "-i {} -map 0 -map 1 -c:v copy -disposition:v attached_pic",
            cover.display()
        );
        encode(&world, "song.wav", &options, name);
    }
    remove(&world, "song.wav");
    let found = search(&world, false);
    assert_eq!(found.spare, ["same.mp3"]);
    assert_eq!(found.file("other.mp3")["only_here"][0], "cover");
}

#[test]
fn lyrics_at_the_end_of_an_mp3_keep_it() {
    let Some(world) = studio() else { return };
    encode(&world, "song.wav", "", "bare.mp3");
    let bare = std::fs::read(world.at("bare.mp3")).unwrap();
    let lyrics = b"LYRICSBEGINLYR00005La la000024LYRICS200TAG";
    world.put("sung.mp3", [&bare[..], lyrics, &[0; 124], &[255]].concat());
    let found = search(&world, false);
    assert_eq!(found.spare, ["bare.mp3"]);
    assert_eq!(found.file("sung.mp3")["only_here"][0], "lyrics");
}

#[test]
fn a_title_is_read_in_every_format() {
    let Some(world) = studio() else { return };
    world.put("song.wav", wav(&tune(1, 3), &[]));
    let endings = [
        "aiff", "caf", "flac", "m4a", "mka", "mp3", "ogg", "opus", "wav", "wma", "wv",
    ];
    for ending in endings {
        let title = format!("-metadata title=Mine-{ending}");
        encode(&world, "song.wav", &title, &format!("copy.{ending}"));
    }
    remove(&world, "song.wav");
    let found = search(&world, true);
    assert_eq!(found.spare, [""; 0]);
    for ending in endings {
        assert_eq!(
            found.file(&format!("copy.{ending}"))["title"],
            format!("Mine-{ending}")
        );
    }
}

#[test]
fn an_excerpt_or_a_cut_file_follows_the_whole_and_stays() {
    let Some(world) = studio() else { return };
    let song = tune(1, 14);
    let lossless = wav(&song, &[]);
    world.put("song.wav", &lossless);
    encode(&world, "song.wav", "", "whole.mp3");
    remove(&world, "song.wav");
    world.put("cut.wav", &lossless[..lossless.len() * 2 / 3]);
    world.put("ringtone.wav", wav(&song[4 * RATE + 999..11 * RATE], &[]));
    world.put("other.wav", wav(&tune(2, 7), &[]));
    let found = search(&world, false);
    assert_eq!(found.groups.len(), 1);
    assert_eq!(
        (found.groups[0][0].as_str(), found.groups[0].len()),
        ("whole.mp3", 3)
    );
    assert_eq!(found.file("cut.wav")["relation"], "damaged");
    assert_eq!(found.file("ringtone.wav")["relation"], "excerpt");
    assert_eq!(found.spare, [""; 0]);
}

#[test]
fn a_broken_or_endless_file_costs_only_itself() {
    let world = World::new();
    let song = wav(&tune(1, 2), &[]);
    world.put("best.wav", wav(&tune(1, 2), TITLED));
    world.put("copy.wav", &song);
    world.put("broken.wav", &song[..30]);
    let mut endless = song;
    endless[24..28].copy_from_slice(&[1, 0, 0, 0]);
    endless.extend(wav(&tune(1, 5), &[]));
    endless[4..8].copy_from_slice(&0x7fff_ff00_u32.to_le_bytes());
    endless[52..56].copy_from_slice(&0x7fff_0000_u32.to_le_bytes());
    world.put("endless.wav", endless);
    let found = search(&world, false);
    assert_eq!(found.spare, ["copy.wav"]);
    for name in ["broken.wav", "endless.wav"] {
        assert!(found.said.contains(name), "{name}: {}", found.said);
    }
}
