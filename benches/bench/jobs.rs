//! Every job besides the scan, at two sizes. None may grow faster than its input.

use std::fs;
use std::time::Duration;

use serde_json::Value;

use crate::race::{Lap, TWINFOLD, measure};
use crate::visit::measure_visit;
use crate::world::{World, data, succeeds, walk};
use crate::{median, trees};

/// How many files each of the four folders has.
const SIZES: [usize; 2] = [4000, 40_000];
/// Each has the names of `Documents`. Half of its files are copies, and the others its own.
const OTHERS: [&str; 3] = ["Card", "Laptop", "Stick"];

struct Job {
    name: &'static str,
    /// After `window`, a visit's arguments.
    line: &'static str,
    /// One that changes nothing is run three times.
    changes: bool,
    /// How much it did, by its output or by the disk.
    done: fn(&World, &Value) -> usize,
    /// How much that must be, by the size.
    due: fn(usize) -> usize,
}

/// In this order, on one home folder, so the later ones meet a full index and a history.
const JOBS: &[Job] = &[
    Job {
        name: "folders",
        line: "folders .",
        changes: false,
        done: |world, out| {
            let mut folders = out["folders"].as_array().unwrap().iter();
            let home = folders.find(|it| it["path"].as_str() == world.at("Card").to_str());
            home.unwrap()["files_only_here"].as_u64().unwrap() as usize
        },
        due: |n| n / 2,
    },
    Job {
        name: "missing",
        line: "missing Card --in Documents",
        changes: false,
        done: |_, out| count(&out["missing"]),
        due: |n| n / 2,
    },
    Job {
        name: "hash",
        line: "hash Documents Card",
        changes: false,
        done: |_, out| count(&out["files"]),
        due: |n| 2 * n,
    },
    Job {
        name: "catalog",
        line: "catalog add Drive Documents",
        changes: true,
        done: |world, _| {
            let listed = world.run(&["catalog", "list", "--format=json"]).json();
            listed["catalogs"][0]["files"].as_u64().unwrap() as usize
        },
        due: |n| n,
    },
    Job {
        name: "scan in the window",
        line: "window scan ~",
        changes: true,
        done: |_, out| out["groups"].as_u64().unwrap() as usize,
        due: |n| n / 2 - n / 20 + 1,
    },
    Job {
        name: "reopen its review",
        line: "window reopen",
        changes: false,
        done: |_, out| out["groups"].as_u64().unwrap() as usize,
        due: |n| n / 2 - n / 20 + 1,
    },
    Job {
        name: "import",
        line: "import Card --to Pictures --in Documents --yes",
        changes: true,
        done: |world, _| files_in(world, "Pictures"),
        due: |n| n / 2,
    },
    Job {
        name: "retire",
        line: "retire Laptop --in Documents --save-to Saved --yes",
        changes: true,
        done: |world, _| files_in(world, "Saved") + files_in(world, "Laptop"),
        due: |n| n / 2,
    },
    Job {
        name: "merge",
        line: "merge Stick --into Documents --yes",
        changes: true,
        done: |world, _| files_in(world, "Documents") + files_in(world, "Stick"),
        due: |n| n + n / 2,
    },
    Job {
        name: "free",
        line: "free --yes",
        changes: true,
        done: |world, out| count(&out["files"]) - world.trashed().len(),
        due: |n| n,
    },
    Job {
        name: "find",
        line: "find Card/flat/scan-8.pdf",
        changes: false,
        done: |_, out| count(&out["places"]),
        // In `Documents`, and in its catalogue.
        due: |_| 2,
    },
    Job {
        name: "the window's start",
        line: "window start",
        changes: false,
        done: |_, out| usize::from(out["is_ready"] == true),
        due: |_| 1,
    },
];

fn count(list: &Value) -> usize {
    list.as_array().unwrap().len()
}

fn files_in(world: &World, folder: &str) -> usize {
    let paths = walk(&world.at(folder));
    paths.iter().filter(|path| path.is_file()).count()
}

/// One flat folder, albums, tiny folders and a deep tree get a quarter each.
fn name_of(at: usize) -> String {
    match at / 2 % 4 {
        0 => format!("flat/scan-{at}.pdf"),
        1 => format!("albums/{}/letter-{at}.pdf", at / 400),
        2 => format!("cases/{}/page-{}.pdf", at / 32, at % 32),
        _ => format!("{}note-{at}.pdf", "deep/".repeat(1 + at / 8 % 30)),
    }
}

/// A twentieth of the files have one content, and so make one huge group.
fn filled(size: usize) -> World {
    let world = World::within(&trees::folder());
    let put = |folder: &str, at: usize, label: String| {
        let path = world.at(folder).join(name_of(at));
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, data(label, 600)).unwrap();
    };
    for at in 0..size {
        let shared = if at % 20 == 0 { 0 } else { at };
        put("Documents", at, shared.to_string());
        for folder in OTHERS {
            match at % 2 {
                0 => put(folder, at, shared.to_string()),
                _ => put(folder, at, format!("{folder} {at}")),
            }
        }
    }
    world
}

impl Job {
    fn run(&self, world: &World, size: usize) -> Lap {
        let mut words: Vec<&str> = self.line.split(' ').collect();
        assert!(succeeds("sync", &[]));
        let lap = if words[0] == "window" {
            measure_visit(world, &words[1..])
        } else {
            // Recording a catalogue has no report.
            words.extend((words[0] != "catalog").then_some("--format=json"));
            measure(world, TWINFOLD.as_ref(), &words)
        };
        let output = serde_json::from_slice(&fs::read(&lap.output).unwrap()).unwrap_or_default();
        assert_eq!(
            (self.done)(world, &output),
            (self.due)(size),
            "{}",
            self.name
        );
        lap
    }

    fn time_and_peak(&self, world: &World, size: usize) -> (Duration, u64) {
        let turns = if self.changes { 1 } else { 3 };
        let laps: Vec<Lap> = (0..turns).map(|_| self.run(world, size)).collect();
        let peak = laps.iter().map(|lap| lap.peak_mb).max().unwrap();
        (median(laps.iter().map(|lap| lap.time).collect()), peak)
    }
}

pub fn all() {
    let [few, many] = SIZES.map(|size| {
        let world = filled(size);
        let figures = JOBS.iter().map(|job| job.time_and_peak(&world, size));
        figures.collect::<Vec<_>>()
    });
    println!("four folders of {} files, and of {}", SIZES[0], SIZES[1]);
    for ((job, (time, peak)), (long_time, high_peak)) in JOBS.iter().zip(few).zip(many) {
        println!(
            "{}: {:.3} s, {peak} MB; {:.3} s, {high_peak} MB; {:.1} times as long",
            job.name,
            time.as_secs_f64(),
            long_time.as_secs_f64(),
            long_time.div_duration_f64(time)
        );
    }
}

/// With a million files in the index, and in no catalogue.
pub fn find() {
    let world = World::new();
    let million = trees::tree("million");
    world.run(&["scan", million.to_str().unwrap()]).done();
    let bytes = fs::read(million.join("a/folder-7/album-350/item-17500.dat")).unwrap();
    let digest = blake3::hash(&bytes).to_hex();
    world.put("asked", bytes);
    for (what, query) in [
        ("a file", "asked"),
        ("a digest", &digest),
        ("a prefix", &digest[..10]),
    ] {
        let find = |_| {
            let lap = measure(&world, TWINFOLD.as_ref(), &["find", query, "--format=json"]);
            assert_eq!(count(&lap.json()["places"]), 3);
            lap
        };
        let laps: Vec<Lap> = (0..11).map(find).collect();
        let time = median(laps.iter().map(|lap| lap.time).collect());
        println!(
            "by {what}, whole process: {time:.1?}, {} MB",
            laps[0].peak_mb
        );
    }
}
