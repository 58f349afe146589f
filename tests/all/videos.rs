//! Versions of videos: which are found, which is the best, and what keeps a lesser one.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::fs;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

use serde_json::{Value, json};

use crate::clips::{self, H264, tune};
use crate::pictures::screenshot;
use crate::world::*;

const SIZE: [u32; 2] = [320, 180];

struct Studio(World);

/// The files of the report, by their names.
struct Found {
    files: BTreeMap<String, Value>,
    report: Value,
}

impl Studio {
    fn new() -> Option<Self> {
        let has_ffmpeg = succeeds("ffmpeg", &[&"-version"]);
        if !has_ffmpeg {
            skipped("ffmpeg is missing");
        }
        has_ffmpeg.then(|| Self(World::new()))
    }

    /// With `a.mp4`, of three seconds.
    fn with_film() -> Option<Self> {
        let studio = Self::new()?;
        studio.film(1, 3, "a.mp4");
        Some(studio)
    }

    fn with_long_film() -> Option<Self> {
        let studio = Self::new()?;
        long_film(&studio.0.home.folder);
        Some(studio)
    }

    fn film(&self, seed: u64, seconds: u32, output: &str) {
        let rest = format!(" {H264} -crf 17 {output}");
        clips::film(&self.0.home.folder, seed, SIZE, seconds, &rest);
    }

    /// `H264` stands for that encoder's options.
    #[track_caller]
    fn make(&self, words: &str) {
        clips::ffmpeg(&self.0.home.folder, &words.replace("H264", H264));
    }

    fn remove(&self, name: &str) {
        fs::remove_file(self.0.at(name)).unwrap();
    }

    fn run(&self, has_ffmpeg: bool, more: &[&str]) -> Ran {
        let words = [&["similar", ".", "--kind=videos", "--verbose"], more].concat();
        let mut command = self.0.command(&words);
        if has_ffmpeg {
            command.env("PATH", std::env::var_os("PATH").unwrap());
        }
        World::finish(&mut command)
    }

    fn find_with(&self, has_ffmpeg: bool) -> Found {
        let ran = self.run(has_ffmpeg, &["--format=json"]);
        // What each close look found, for a test that fails.
        println!("{}", ran.err);
        let report = ran.json();
        let groups = report["groups"].as_array().unwrap().iter();
        let files = groups.flat_map(|group| group["files"].as_array().unwrap());
        let named = |file: &Value| (self.0.name(file["path"].as_str().unwrap()), file.clone());
        Found {
            files: files.map(named).collect(),
            report,
        }
    }

    fn find(&self) -> Found {
        self.find_with(true)
    }
}

impl Found {
    fn having(&self, field: &str, value: Value) -> Vec<&str> {
        let files = self.files.iter().filter(|it| it.1[field] == value);
        files.map(|it| it.0.as_str()).collect()
    }

    fn spare(&self) -> Vec<&str> {
        self.having("spare", json!(true))
    }

    fn related(&self, relation: &str) -> Vec<&str> {
        self.having("relation", json!(relation))
    }

    #[track_caller]
    fn is_empty(&self) {
        assert!(self.files.is_empty(), "{:#}", self.report);
    }
}

/// `a.mp4`, which has sound, and is so long that a search compares only samples of it.
pub fn long_film(folder: &Path) {
    let rest = format!(",fps=2 {H264} -g 5 -crf 17 part.mp4");
    clips::film(folder, 1, [192, 128], 20, &rest);
    clips::ffmpeg(folder, &format!("{} part.m4a", tune(1, 20)));
    let inputs = "-stream_loop 30 -i part.mp4 -stream_loop 30 -i part.m4a";
    clips::ffmpeg(folder, &format!("{inputs} -t 620 -c copy a.mp4"));
    for name in ["part.mp4", "part.m4a"] {
        fs::remove_file(folder.join(name)).unwrap();
    }
}

#[test]
fn one_stream_is_found_in_any_container_without_ffmpeg() {
    let Some(studio) = Studio::with_film() else {
        return;
    };
    studio.make(&format!("-i a.mp4 {} -c:v copy z.mp4", tune(1, 3)));
    studio.remove("a.mp4");
    studio.make("-i z.mp4 -c copy b.mkv -c copy c.mov -s 160x90 H264 small.mp4 d.avi");
    studio.film(2, 3, "other.mp4");
    let found = studio.find_with(false);
    assert_eq!(found.related("best"), ["z.mp4"]);
    assert_eq!(found.spare(), ["b.mkv", "c.mov"]);
    assert_eq!(found.files["b.mkv"]["how"], "repacked");
}

#[test]
fn what_lacked_ffmpeg_is_found_with_it_and_a_rerun_decodes_nothing() {
    let Some(studio) = Studio::with_film() else {
        return;
    };
    studio.make("-i a.mp4 -s 240x136 -q:v 5 b.avi -s 160x90 H264 c.mp4");
    // The index trusts no file that has only just been written.
    std::thread::sleep(std::time::Duration::from_millis(2100));
    studio.find_with(false).is_empty();
    assert_eq!(studio.find().spare(), ["b.avi", "c.mp4"]);
    assert_eq!(studio.find_with(false).spare(), ["b.avi", "c.mp4"]);
    let said = studio.run(true, &["--format=text"]).err;
    assert!(said.contains("had to be read: 0."), "{said}");
}

#[test]
fn conversions_are_spare_and_an_excerpt_is_part_of_the_whole() {
    let Some(studio) = Studio::with_film() else {
        return;
    };
    studio.make(
        "-i a.mp4 -s 160x90 H264 -crf 28 chat.mp4 -vf fps=12,scale=240:136 -deadline realtime slow.webm \
        -s 256x144 -q:v 4 old.wmv -s 288x162 H264 -crf 30 broadcast.m2ts -ss 0.7 -t 1.8 H264 -crf 10 part.mp4",
    );
    let found = studio.find();
    assert_eq!(found.related("best"), ["a.mp4"]);
    assert_eq!(
        found.spare(),
        ["broadcast.m2ts", "chat.mp4", "old.wmv", "slow.webm"]
    );
    assert_eq!(found.related("excerpt"), ["part.mp4"]);
}

#[test]
fn a_longer_video_is_compared_from_end_to_end() {
    let Some(studio) = Studio::new() else { return };
    let rest = format!(",fps=5 {H264} -g 25 -crf 17 a.mp4");
    clips::film(&studio.0.home.folder, 1, [192, 128], 45, &rest);
    studio.make(
        "-i a.mp4 -s 168x112 H264 -g 30 b.mkv -s 168x112 H264 -g 30 c.m2ts \
        -vf drawbox=20:20:30:20:white:fill:enable=gte(t\\,43) -s 168x112 H264 ending.mp4 \
        -vf drawbox=20:20:30:20:white:fill:enable=between(t\\,21.5\\,22.5) -s 168x112 H264 seam.mp4 \
        -vf drawbox=20:20:30:20:white:fill:enable=between(t\\,5.4\\,6.4) -s 168x112 H264 title.mp4",
    );
    assert_eq!(studio.find().spare(), ["b.mkv", "c.m2ts"]);
}

#[test]
fn a_brief_title_over_a_still_scene_is_an_edit() {
    let Some(studio) = Studio::with_film() else {
        return;
    };
    let still = "trim=end_frame=1,loop=59:1,setpts=N/20/TB";
    let sound = tune(1, 3);
    studio.make(&format!("-i a.mp4 {sound} -vf {still} H264 -crf 17 b.mp4"));
    studio.remove("a.mp4");
    studio.make(
        "-i b.mp4 -s 160x90 H264 plain.mp4 \
        -vf drawbox=40:40:200:60:white:fill:enable=between(t\\,1.4\\,1.7) -s 160x90 H264 title.mp4",
    );
    assert_eq!(studio.find().spare(), ["plain.mp4"]);
}

#[test]
fn a_film_is_compared_from_end_to_end_before_it_is_removed() {
    let Some(studio) = Studio::with_long_film() else {
        return;
    };
    studio.make(
        "-i a.mp4 -s 144x96 H264 -g 10 -c:a copy plain.mp4 \
        -vf drawbox=20:20:30:20:white:fill:enable=between(t\\,40\\,42) -s 144x96 H264 -g 10 -c:a copy title.mp4",
    );
    studio.make("-i plain.mp4 -c:v copy -af volume=0:enable=between(t\\,60\\,61) muted.mp4");
    // The index trusts no file that has only just been written.
    std::thread::sleep(std::time::Duration::from_millis(2100));
    let copies = ["muted.mp4", "plain.mp4", "title.mp4"];
    assert_eq!(studio.find().spare(), copies);

    let said = studio.run(false, &["--action=trash", "--yes"]);
    assert!(said.err.contains("ffmpeg is missing"), "{}", said.err);
    assert_eq!(studio.find().spare(), copies);

    let said = studio.run(true, &["--action=trash", "--yes"]);
    let reason = "it differs from the version that stays";
    assert!(said.err.contains(reason), "{}", said.err);
    let left = ["a.mp4", "muted.mp4", "title.mp4"];
    assert_eq!(studio.0.files(), left, "{}", said.err);
    assert_eq!(studio.find().spare(), [""; 0]);
}

#[test]
fn a_film_that_is_damaged_between_its_samples_stands_in_for_no_other() {
    let Some(studio) = Studio::with_long_film() else {
        return;
    };
    studio.make("-i a.mp4 -an -c copy b.mp4 -an -s 144x96 H264 -g 10 small.mp4");
    studio.remove("a.mp4");
    let mut bytes = studio.0.read("b.mp4");
    let size = bytes.len();
    bytes[size / 7..][..size / 200].fill(0);
    studio.0.put("b.mp4", bytes);
    assert_eq!(studio.find().spare(), ["small.mp4"]);
    studio.run(true, &["--action=trash", "--yes"]);
    assert_eq!(studio.0.files(), ["b.mp4", "small.mp4"]);
}

#[test]
fn more_pixels_or_more_bits_do_not_win() {
    for copy in ["-s 640x360 H264 -crf 16", "H264 -crf 8", "-q:v 1 -g 1"] {
        let Some(studio) = Studio::with_film() else {
            return;
        };
        studio.make(&format!("-i a.mp4 {copy} 0.mov"));
        assert_eq!(studio.find().related("best"), ["a.mp4"], "{copy}");
    }
}

#[test]
fn the_blocks_of_a_small_copy_do_not_pass_for_the_detail_of_a_soft_source() {
    let Some(studio) = Studio::with_film() else {
        return;
    };
    studio.make("-i a.mp4 -vf scale=106:60,scale=480:270 H264 -crf 17 soft.mp4");
    studio.remove("a.mp4");
    studio.make("-i soft.mp4 -s 320x180 -q:v 6 old.avi");
    assert_eq!(studio.find().related("best"), ["soft.mp4"]);
}

#[test]
fn added_grain_or_sharpening_never_makes_the_source_spare() {
    let filters = [
        "noise=alls=6:allf=t",
        "noise=c0s=10",
        "scale=480:270,noise=alls=12:allf=t",
        "unsharp=5:5:0.25",
        "scale=480:270,unsharp=5:5:0.8",
    ];
    let Some(studio) = Studio::with_film() else {
        return;
    };
    for filter in filters {
        studio.make(&format!("-i a.mp4 -vf {filter} H264 -crf 16 0.mp4"));
        let found = studio.find();
        assert!(!found.spare().contains(&"a.mp4"), "{filter}");
        assert_eq!(found.files.len(), 2, "{filter}");
    }
}

#[test]
fn a_converters_file_is_not_the_source_of_an_unmarked_one_that_is_no_smaller() {
    let Some(studio) = Studio::with_film() else {
        return;
    };
    studio.make("-i a.mp4 -s 480x270 H264 -crf 16 b.mp4");
    assert_eq!(studio.find().spare(), ["b.mp4"]);
    studio.make("-i b.mp4 -c copy -bitexact -map_metadata -1 unmarked.mp4");
    studio.remove("b.mp4");
    assert_eq!(studio.find().related("other_version").len(), 1);
}

#[test]
fn fewer_frames_fewer_bits_or_no_sound_never_make_the_source_spare() {
    let Some(studio) = Studio::with_film() else {
        return;
    };
    let deep = "-c:v libx264 -pix_fmt yuv420p10le -crf 17";
    studio.make(&format!("-i a.mp4 {} {deep} source.mp4", tune(1, 3)));
    studio.remove("a.mp4");
    studio.make(
        "-i source.mp4 -c:v copy -an mute.mp4 H264 -crf 8 shallow.mp4 -vf fps=10 -crf 8 jerky.mp4",
    );
    assert_eq!(studio.find().related("best"), ["source.mp4"]);
}

#[test]
fn edits_are_never_lesser() {
    let Some(studio) = Studio::with_film() else {
        return;
    };
    let edits = [
        "drawbox=296:8:14:8:white@0.5:fill",
        "drawbox=120:160:40:4:white:fill:enable=between(t\\,2.2\\,2.6)",
        "hue=s=0",
        "eq=contrast=1.1",
        "crop=312:176",
        "hflip",
        "transpose",
    ];
    let outputs = edits.iter().enumerate();
    let outputs = outputs.map(|(at, edit)| format!(" -vf {edit} H264 {at}.mp4"));
    studio.make(&format!("-i a.mp4{}", outputs.collect::<String>()));
    let found = studio.find();
    assert_eq!(found.related("lesser"), [""; 0]);
    assert_eq!(found.files["2.mp4"]["relation"], "edit");
}

#[test]
fn clips_from_one_fixed_camera_are_not_the_same_even_at_night() {
    let Some(studio) = Studio::with_film() else {
        return;
    };
    let night = "trim=end_frame=1,loop=59:1,setpts=N/20/TB,lutyuv=y=16+val/8";
    for (name, place) in [("left", "40+30*t"), ("right", "280-30*t"), ("none", "-50")] {
        studio.make(&format!(
            "-i a.mp4 -f lavfi -i color=0x282828:6x10 -filter_complex \
            [0]{night}[n];[n][1]overlay={place}:90:shortest=1,noise=c0s=3:c0f=t H264 {name}.mp4"
        ));
    }
    studio.make("-f lavfi -i color=black:320x180:d=3 H264 black.mp4 -s 160x90 H264 dark.mp4");
    studio.find().is_empty();
}

#[test]
fn slides_with_other_text_and_episodes_with_one_opening_are_not_the_same() {
    let Some(studio) = Studio::with_film() else {
        return;
    };
    let mut text = data("slide", 900);
    for name in ["slide1", "slide2"] {
        let slide = studio.0.at("slide.bmp");
        screenshot(&text).save(slide).unwrap();
        let sound = tune(1, 2);
        studio.make(&format!(
            "-loop 1 -r 4 -t 2 -i slide.bmp {sound} H264 {name}.mp4"
        ));
        text[400] = !text[400];
    }
    for seed in [2, 3] {
        studio.film(seed, 1, "story.mp4");
        studio.make(&format!(
            "-i a.mp4 -i story.mp4 -filter_complex concat H264 episode{seed}.mp4"
        ));
    }
    studio.remove("story.mp4");
    studio.remove("a.mp4");
    studio.find().is_empty();
}

#[test]
fn the_same_pictures_with_other_sound_are_not_the_same() {
    let Some(studio) = Studio::with_film() else {
        return;
    };
    let [speech, music] = [1, 2].map(|seed| tune(seed, 3));
    studio.make(&format!("-i a.mp4 {speech} -c:v copy original.mp4"));
    studio.make(&format!(
        "-i a.mp4 {music} -c:v copy dubbed.mp4 -s 160x90 H264 small.mp4"
    ));
    studio.make(&format!(
        "-i original.mp4 {music} -filter_complex amix=weights=4 -s 240x136 H264 music.mp4"
    ));
    studio.remove("a.mp4");
    let found = studio.find();
    assert_eq!(
        found.files.keys().collect::<Vec<_>>(),
        ["dubbed.mp4", "small.mp4"]
    );
    assert_eq!(found.spare(), ["small.mp4"]);
}

#[test]
fn a_muted_or_bleeped_word_is_other_sound() {
    let Some(studio) = Studio::new() else { return };
    studio.film(1, 6, "a.mp4");
    studio.make(&format!("-i a.mp4 {} -c:v copy best.mp4", tune(1, 6)));
    studio.remove("a.mp4");
    let word = "between(t\\,2.5\\,2.75)";
    studio.make(&format!(
        "-i best.mp4 -s 160x90 H264 -af volume=0.7 plain.mp4 \
        -s 160x90 H264 -af aeval=if({word}\\,0\\,val(0)):c=same muted.mp4 \
        -s 160x90 H264 -af aeval=if({word}\\,0.3*sin(2*PI*1500*t)\\,val(0)):c=same bleeped.mp4"
    ));
    assert_eq!(studio.find().spare(), ["plain.mp4"]);
}

#[test]
fn what_only_a_lesser_version_holds_keeps_it() {
    let Some(studio) = Studio::with_film() else {
        return;
    };
    let world = &studio.0;
    world.put("words.srt", "1\n00:00:00,500 --> 00:00:01,000\nHello\n");
    let chapter = ";FFMETADATA1\n[CHAPTER]\nTIMEBASE=1/1\nSTART=0\nEND=2\ntitle=One\n";
    world.put("chapters.txt", chapter);
    studio.make(&format!("-i a.mp4 {} -c:v copy best.mp4", tune(1, 3)));
    studio.remove("a.mp4");
    studio.make("-i best.mp4 -s 160x90 H264 -c:a copy plain.mp4 -frames:v 1 live.jpg");
    studio.make(
        "-i plain.mp4 -i words.srt -c copy subtitled.mkv -c copy -c:s mov_text subtitled2.mp4",
    );
    studio.make("-i plain.mp4 -i chapters.txt -c copy parts.mkv -c copy parts2.mp4");
    studio.make(
        "-i plain.mp4 -i live.jpg -map 0 -map 1 -c copy -disposition:v:1 attached_pic cover.mp4",
    );
    studio.make(
        "-i plain.mp4 -c copy -metadata title=Rome titled.mkv -c copy -metadata comment=Ours noted.mp4 \
        -c copy -metadata creation_time=2020-01-02T03:04:05Z dated.mp4 -c:v copy -ac 2 stereo.mp4 \
        -map 0 -map 0:a -c copy tracks.mkv -c copy live.mov -c copy film.mkv",
    );
    world.put("film.en.srt", world.read("words.srt"));
    let found = studio.find();
    assert_eq!(found.spare(), ["plain.mp4"], "{:#}", found.report);
    for (name, detail) in [
        ("subtitled.mkv", "subtitles"),
        ("subtitled2.mp4", "subtitles"),
        ("film.mkv", "subtitles"),
        ("parts.mkv", "chapters"),
        ("parts2.mp4", "chapters"),
        ("cover.mp4", "cover"),
        ("titled.mkv", "caption"),
        ("noted.mp4", "tags"),
        ("dated.mp4", "date"),
        ("stereo.mp4", "sound"),
        ("tracks.mkv", "sound"),
        ("live.mov", "motion"),
    ] {
        assert_eq!(found.files[name]["only_here"], json!([detail]), "{name}");
    }
}

#[test]
fn a_cameras_file_leads_and_the_tags_that_a_copy_took_along_keep_nothing() {
    let Some(studio) = Studio::new() else { return };
    let tags = "-metadata make=Maker -metadata location=+48.8577+002.2950/ -metadata title=Paris \
        -metadata creation_time=2020-01-02T03:04:05Z";
    studio.film(1, 3, &format!("{tags} z.mov"));
    studio.make("-i z.mov H264 -crf 8 big.mp4 -map_metadata 0 -s 160x90 H264 small.mkv");
    let found = studio.find();
    assert_eq!(
        found.spare(),
        ["big.mp4", "small.mkv"],
        "{:#}",
        found.report
    );
    assert_eq!(found.files["z.mov"]["title"], "Paris");
}

#[test]
fn a_damaged_video_never_wins_and_is_pointed_out() {
    let Some(studio) = Studio::new() else { return };
    studio.film(1, 3, "-movflags faststart a.mp4");
    studio.make("-i a.mp4 -s 160x90 H264 small.mp4");
    let mut bytes = studio.0.read("a.mp4");
    let size = bytes.len();
    studio.0.put("cut.mp4", &bytes[..size * 4 / 5]);
    bytes[size * 9 / 10..][..2048].fill(0);
    studio.0.put("a.mp4", bytes);
    let found = studio.find();
    assert_eq!(found.related("best"), ["small.mp4"], "{:#}", found.report);
    assert_eq!(found.related("damaged"), ["a.mp4", "cut.mp4"]);
}

#[test]
fn no_name_passes_for_an_option_an_address_or_a_pattern() {
    let Some(studio) = Studio::with_film() else {
        return;
    };
    let names: [&[u8]; 5] = [
        b"-i.mp4",
        b"a:b.mp4",
        b"%03d.mp4",
        b"\xff.mp4",
        b"b\n  c: d.avi",
    ];
    for (at, name) in names.into_iter().enumerate() {
        let name = studio.0.at(OsStr::from_bytes(name));
        let made = format!("copy.{}", name.extension().unwrap().display());
        studio.make(&format!("-i a.mp4 -s {}x90 {made}", 160 + 2 * at % 4));
        fs::rename(studio.0.at(made), &name).unwrap();
        let mut bytes = fs::read(&name).unwrap();
        bytes.extend(vec![0; at]);
        fs::write(name, bytes).unwrap();
    }
    assert_eq!(studio.find().spare().len(), names.len());
}

#[test]
fn a_playlist_or_a_broken_file_is_a_problem_and_opens_nothing_else() {
    let Some(studio) = Studio::with_film() else {
        return;
    };
    let world = &studio.0;
    studio.make("-i a.mp4 -s 160x90 H264 -f mpegts part.ts -c copy whole.mkv");
    let playlist = "#EXTM3U\n#EXT-X-TARGETDURATION:3\n#EXTINF:3,\npart.ts\n#EXT-X-ENDLIST\n";
    world.put("playlist.mp4", playlist);
    world.put(
        "script.mp4",
        "ffconcat version 1.0\nfile part.ts\nduration 3\n",
    );
    world.put("noise.avi", data("noise", 5000));
    world.put("headless.mp4", &world.read("a.mp4")[..5000]);
    let mut huge = world.read("whole.mkv");
    let width = huge.windows(4).position(|it| it == b"\xb0\x82\x01\x40");
    // The width takes the place of the height as well.
    huge[width.unwrap()..][..7].copy_from_slice(b"\xb0\x85\0\x7f\xff\xff\xff");
    world.put("huge.mkv", huge);
    studio.remove("whole.mkv");
    let found = studio.find();
    found.is_empty();
    assert_eq!(
        world.names_in(&found.report["problems"]),
        [
            "headless.mp4",
            "huge.mkv",
            "noise.avi",
            "playlist.mp4",
            "script.mp4"
        ]
    );
}

#[test]
fn a_header_with_any_bytes_changed_costs_only_its_own_file() {
    let Some(studio) = Studio::new() else { return };
    studio.film(1, 1, "-movflags faststart -metadata title=T a.mp4");
    studio.make("-i a.mp4 -c copy b.mkv");
    let mut random = fastrand::Rng::with_seed(17);
    for at in 0..200 {
        let name = ["a.mp4", "b.mkv"][at % 2];
        let mut bytes = studio.0.read(name);
        for _ in 0..3 {
            bytes[random.usize(..1100)] = [0, 1, 0x7f, 0xff, random.u8(..)][random.usize(..5)];
        }
        studio.0.put(format!("{at} {name}"), bytes);
    }
    let found = studio.find_with(false);
    assert!(found.files.len() > 10 && found.report["problems"] != json!([]));
}

#[test]
fn a_steady_tone_is_the_same_sound_after_any_encoder() {
    let Some(studio) = Studio::with_film() else {
        return;
    };
    studio.make("-i a.mp4 -f lavfi -i sine=430:d=3 -c:v copy best.mp4");
    studio.remove("a.mp4");
    studio.make("-i best.mp4 -s 160x90 H264 b.mp4 -s 240x136 -q:v 4 c.avi");
    assert_eq!(studio.find().spare(), ["b.mp4", "c.avi"]);
}

#[test]
fn a_turn_in_the_header_is_an_edit_and_a_copy_that_was_turned_upright_is_not() {
    let Some(studio) = Studio::with_film() else {
        return;
    };
    let mut bytes = studio.0.read("a.mp4");
    let matrix = bytes.windows(4).position(|it| it == b"tkhd").unwrap() + 44;
    let quarter_turn = [0, 1 << 16, 0, -1 << 16, 0].map(i32::to_be_bytes);
    bytes[matrix..][..20].copy_from_slice(quarter_turn.as_flattened());
    studio.0.put("turned.mp4", bytes);
    studio.make("-i turned.mp4 -s 90x160 H264 upright.mp4");
    let found = studio.find();
    assert_eq!(found.spare(), ["upright.mp4"]);
    assert_eq!(found.related("best"), ["turned.mp4"]);
    assert_eq!(found.files["turned.mp4"]["height"], 320);
}

#[test]
fn a_video_that_was_written_as_a_stream_is_measured() {
    let Some(studio) = Studio::with_film() else {
        return;
    };
    studio.make(
        "-i a.mp4 -s 160x90 H264 -live 1 live.mkv \
        -s 160x90 H264 -movflags frag_keyframe+empty_moov fragments.mp4",
    );
    assert_eq!(studio.find().spare(), ["fragments.mp4", "live.mkv"]);
}

#[test]
fn a_container_that_only_ffmpeg_reads_is_described() {
    let Some(studio) = Studio::with_film() else {
        return;
    };
    studio.make(&format!(
        "-i a.mp4 {} -map 0:v -map 1:a -map 1:a -s 160x90 H264 -c:a ac3 two.m2ts",
        tune(1, 3)
    ));
    let found = studio.find();
    let facts = ["width", "height", "audio_tracks"].map(|it| &found.files["two.m2ts"][it]);
    assert_eq!(facts, [160, 90, 2]);
}
