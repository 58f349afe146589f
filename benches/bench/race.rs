//! The scan beside its peers. All get the same work and take turns, since only ratios within one run mean much.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use serde_json::Value;

use crate::trees::tree;
use crate::world::{World, succeeds};
use crate::{median, timed};

pub const TWINFOLD: &str = env!("CARGO_BIN_EXE_twinfold");
pub const FRESH: [(&str, &str); 4] = [
    (TWINFOLD, "scan --everything --format json --no-index"),
    ("yadf", "--no-empty"),
    // A virtual disk that claims to spin would hold fclones to one thread.
    ("fclones", "group --hidden --no-ignore --threads 8 -f json"),
    ("czkawka_cli", "dup -m 1 -H -d"),
];
const CACHED: [(&str, &str); 3] = [
    (TWINFOLD, "scan --everything --format json"),
    (
        "fclones",
        "group --hidden --no-ignore --threads 8 -f json --cache",
    ),
    ("czkawka_cli", "dup -m 1 -d"),
];

pub struct Lap {
    pub time: Duration,
    pub peak_mb: u64,
    pub output: PathBuf,
}

impl Lap {
    pub fn json(&self) -> Value {
        serde_json::from_slice(&fs::read(&self.output).unwrap()).unwrap()
    }
}

pub fn lap(world: &World, (program, flags): (&str, &str), tree: &Path) -> Lap {
    let mut arguments: Vec<&str> = flags.split(' ').collect();
    arguments.push(tree.to_str().unwrap());
    measure(world, program.as_ref(), &arguments)
}

/// Runs a program in the home folder. Peak memory comes from GNU `time`.
pub fn measure(world: &World, program: &Path, arguments: &[&str]) -> Lap {
    let name = program.file_name().unwrap();
    let (output, peak) = (world.outside.join(name), world.outside.join("peak"));
    let mut command = Command::new("time");
    command
        .args(["-qf", "%M", "-o"])
        .arg(&peak)
        .arg(program)
        .args(arguments)
        .current_dir(&world.home.folder);
    command
        .env_clear()
        .env("HOME", &world.home.folder)
        .env("PATH", std::env::var_os("PATH").unwrap_or_default());
    command
        .stdout(File::create(&output).unwrap())
        .stderr(Stdio::null());
    let (_, time) = timed(|| command.status().expect("GNU time is needed"));
    Lap {
        time,
        peak_mb: fs::read_to_string(peak)
            .unwrap()
            .trim()
            .parse::<u64>()
            .unwrap()
            / 1024,
        output,
    }
}

fn groups(lap: &Lap) -> BTreeSet<BTreeSet<String>> {
    let report = lap.json();
    let path = |file: &Value| file.get("path").unwrap_or(file).to_string();
    report["groups"]
        .as_array()
        .unwrap()
        .iter()
        .map(|group| {
            group["files"]
                .as_array()
                .unwrap()
                .iter()
                .map(path)
                .collect()
        })
        .collect()
}

fn drop_caches() -> bool {
    succeeds("sync", &[]) && fs::write("/proc/sys/vm/drop_caches", "3").is_ok()
}

pub fn race(title: &str, tree: &Path, tools: &[(&str, &str)], is_cold: bool) {
    let world = World::new();
    let tools: Vec<_> = tools
        .iter()
        .filter(|(program, _)| succeeds(program, &[&"--version"]))
        .collect();
    let mut laps: Vec<Vec<Lap>> = tools.iter().map(|_| Vec::new()).collect();
    // The first turn fills the caches and does not count.
    for turn in usize::from(is_cold)..4 {
        for (tool, laps) in tools.iter().zip(&mut laps) {
            if is_cold && !drop_caches() {
                return println!("{title}: skipped, as emptying the page cache needs root");
            }
            laps.extend(Some(lap(&world, **tool, tree)).filter(|_| turn > 0));
        }
    }
    let times: Vec<Duration> = laps
        .iter()
        .map(|laps| median(laps.iter().map(|lap| lap.time).collect()))
        .collect();
    print!("{title}:");
    for (laps, time) in laps.iter().zip(&times) {
        let peak = laps.iter().map(|lap| lap.peak_mb).max().unwrap();
        print!(
            " {} {time:.2?} {peak} MB;",
            laps[0].output.file_name().unwrap().display()
        );
    }
    match times[1..].iter().min() {
        Some(best) => println!(" lead {:.2}x", best.div_duration_f64(times[0])),
        None => println!(" no peer is installed"),
    }
    if let Some(fclones) = tools.iter().position(|(program, _)| *program == "fclones") {
        assert!(
            groups(&laps[0][0]) == groups(&laps[fclones][0]),
            "fclones found other groups"
        );
    }
}

pub fn warm() {
    race("/usr", Path::new("/usr"), &FRESH, false);
    ["home", "small", "million", "large"]
        .into_iter()
        .for_each(|name| race(name, &tree(name), &FRESH, false));
    race("home, rescan", &tree("home"), &CACHED, false);
}

pub fn cold() {
    race("home, cold", &tree("home"), &FRESH, true);
}

/// What the index adds to a first scan.
pub fn index() {
    for name in ["home", "million"] {
        let turn = |_| [FRESH[0], CACHED[0]].map(|tool| lap(&World::new(), tool, &tree(name)).time);
        let turns: Vec<_> = (0..8).map(turn).skip(1).collect();
        let [without, with] =
            [0, 1].map(|side| median(turns.iter().map(|turn| turn[side]).collect()));
        println!(
            "{name}: {without:.2?} without, {with:.2?} with: {:+.0}%",
            (with.div_duration_f64(without) - 1.0) * 100.0
        );
    }
}

pub fn growth() {
    for (name, files) in [("tenth", 100_000), ("million", 1_000_000)] {
        let laps: Vec<_> = (0..4)
            .map(|_| lap(&World::new(), FRESH[0], &tree(name)))
            .skip(1)
            .collect();
        println!(
            "{files} files: {:.2?}, {} MB",
            median(laps.iter().map(|lap| lap.time).collect()),
            laps[0].peak_mb
        );
    }
}

/// Watches the reads from outside with strace, and counts those that begin before the place of the one before.
pub fn seeks() {
    if !succeeds("strace", &[&"-V"]) {
        return println!("skipped: strace is missing");
    }
    let (world, tree) = (World::new(), tree("home"));
    let log = world.outside.join("reads");
    for disk in ["solid", "spinning"] {
        let flags = format!(
            "-f --seccomp-bpf -y -s0 -e trace=pread64,preadv2 -o {} {TWINFOLD} scan --no-index --disk {disk}",
            log.display()
        );
        lap(&world, ("strace", &flags), &tree);
        let log = fs::read_to_string(&log).unwrap();
        let mut files: Vec<&str> = log
            .lines()
            .filter_map(|line| Some(line.split_once('<')?.1.split_once('>')?.0))
            .collect();
        files.retain(|file| Path::new(file).starts_with(&tree));
        files.dedup();
        let places: Vec<u64> = files
            .iter()
            .filter_map(|file| twinfold::platform::disk_position(&File::open(file).ok()?))
            .collect();
        let backward = places.windows(2).filter(|pair| pair[1] < pair[0]).count();
        println!(
            "as a {disk} disk: {backward} backward seeks in {} moves from file to file",
            places.len()
        );
    }
}
