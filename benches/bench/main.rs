//! The benchmarks and the soak run. `cargo bench -- NAME...` runs some; docs/performance.md explains each.
#![allow(
    clippy::disallowed_methods,
    reason = "benchmarks make and remove trees of their own"
)]

mod actions;
mod chores;
#[path = "../../tests/all/clips.rs"]
mod clips;
mod content;
mod jobs;
mod judging;
mod music;
#[path = "../../tests/all/nginx.rs"]
mod nginx;
mod photos;
#[path = "../../tests/all/pictures.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod pictures;
mod race;
mod serve;
#[path = "../../tests/all/servers.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod servers;
mod trees;
#[path = "../../tests/all/tunes.rs"]
mod tunes;
mod videos;
mod visit;
mod window;
#[path = "../../tests/all/world.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod world;

use std::time::{Duration, Instant};

const BENCHMARKS: &[(&str, fn())] = &[
    ("race", race::warm),
    ("cold", race::cold),
    ("index", race::index),
    ("growth", race::growth),
    ("seeks", race::seeks),
    ("window", window::at_scale),
    ("overview", visit::overview),
    ("jobs", jobs::all),
    ("find", jobs::find),
    ("folders", window::folders),
    ("judge", judging::million),
    ("hash", content::hash),
    ("catalog", content::catalog),
    ("photos", photos::all),
    ("music", music::all),
    ("videos", videos::all),
    ("chores", chores::all),
    ("serve", serve::gets),
    ("soak", actions::soak),
];

fn main() {
    let mut chosen: Vec<String> = std::env::args().skip(1).collect();
    if chosen.first().is_some_and(|first| first == visit::FLAG) {
        return visit::visit(&chosen[1..]);
    }
    chosen.retain(|argument| !argument.starts_with('-'));
    let names: Vec<&str> = BENCHMARKS.iter().map(|(name, _)| *name).collect();
    if let Some(unknown) = chosen.iter().find(|name| !names.contains(&name.as_str())) {
        eprintln!(
            "There is no benchmark {unknown:?}. They are: {}.",
            names.join(", ")
        );
        std::process::exit(2);
    }
    for (name, run) in BENCHMARKS
        .iter()
        .filter(|(name, _)| chosen.is_empty() || chosen.iter().any(|it| it == name))
    {
        println!("== {name}");
        run();
    }
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let began = Instant::now();
    (work(), began.elapsed())
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}
