//! One visit to the window, in a process of its own, so that its memory and its start can be
//! measured. Frames are drawn when the real window would draw them, but without the GPU.

use std::path::Path;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use twinfold::platform::{self, Home};
use twinfold::review::{Review, ScanCommand, Screen};

use crate::median;
use crate::race::{FRESH, Lap, lap, measure};
use crate::trees::tree;
use crate::window::Window;
use crate::world::World;

/// The first argument of such a process.
pub const FLAG: &str = "--visit";

/// `what` is `start`, `reopen`, or `scan` and a folder.
pub fn measure_visit(world: &World, what: &[&str]) -> Lap {
    let program = std::env::current_exe().unwrap();
    measure(world, &program, &[&[FLAG], what].concat())
}

fn has_cards(review: &Review) -> bool {
    let results = review.results.as_ref();
    review.screen == Screen::Overview && results.is_some_and(|it| it.overview.is_some())
}

fn has_near_copies_too(review: &Review) -> bool {
    has_cards(review) && review.near.working.is_none() && !review.archives.is_looking
}

/// Prints what it saw as JSON, with times in seconds.
pub fn visit(what: &[String]) {
    platform::prepare_process();
    let home = std::env::var_os("HOME").unwrap();
    let mut window = Window::open(Home {
        program: crate::race::TWINFOLD.into(),
        ..Home::at(Path::new(&home))
    });
    window.watch(|_, review| review.is_ready);
    let mut seen = json!({});
    match what[0].as_str() {
        "start" => {}
        "reopen" => window.watch(|_, review| {
            has_cards(review) || !review.saving.is_reopening && review.results.is_none()
        }),
        _ => {
            window.watch(|app, _| app.engine.is_idle());
            let began = Instant::now();
            let mut note = |moment: &str| seen[moment] = began.elapsed().as_secs_f64().into();
            let roots = vec![what[1].clone().into()];
            window.app.engine.send(ScanCommand::Start(roots));
            window.watch(|app, review| {
                app.engine.has_answered() && review.scanning.working.is_none()
            });
            note("scanned");
            window.watch(|app, review| has_cards(review) || app.engine.is_idle());
            note("cards");
            window.watch(|app, review| has_near_copies_too(review) || app.engine.is_idle());
            note("finished");
            window.watch(|app, _| app.engine.is_idle());
            note("saved");
        }
    }
    let review = window.app.engine.review();
    seen["is_ready"] = review.is_ready.into();
    if has_cards(&review) {
        seen["groups"] = review.results.as_ref().unwrap().groups.len().into();
    }
    println!("{seen}");
    // What is still going on in the background is no part of the visit.
    std::process::exit(0);
}

/// From [Free up space] to the Overview, beside the raced scan. Each is a first scan.
pub fn overview() {
    for name in ["home", "million"] {
        let tree = tree(name);
        let turn = |_| {
            let world = World::new();
            let raced = lap(&world, FRESH[0], &tree);
            let visit = measure_visit(&world, &["scan", tree.to_str().unwrap()]);
            let seen = visit.json();
            let groups = raced.json()["groups"].as_array().unwrap().len();
            assert_eq!(seen["groups"], groups);
            assert!(world.home.cache.join("index.db").exists());
            (raced.time, seen, visit.peak_mb)
        };
        let turns: Vec<(Duration, Value, u64)> = (0..6).map(turn).skip(1).collect();
        let raced = median(turns.iter().map(|turn| turn.0).collect());
        let peak = turns.iter().map(|turn| turn.2).max().unwrap();
        println!("{name}: raced in {raced:.2?}; the window takes {peak} MB");
        for (moment, what) in [
            ("scanned", "the scan has ended"),
            ("cards", "the Overview shows its cards"),
            ("finished", "it is finished, with near copies and archives"),
            ("saved", "the index and the review are written"),
        ] {
            let seconds = turns.iter().map(|turn| turn.1[moment].as_f64().unwrap());
            let time = median(seconds.map(Duration::from_secs_f64).collect());
            println!("  {what}: {time:.2?}, {:.2}x", time.div_duration_f64(raced));
        }
    }
}
