//! Checksum listings, catalogues and filters at scale.

use std::process::{Command, Stdio};

use twinfold::model::{Algorithm, Digest};
use twinfold::store::filter::Filter;

use crate::trees::tree;
use crate::world::World;
use crate::{median, timed};

pub fn hash() {
    let (world, home) = (World::new(), tree("home"));
    let mut theirs = Command::new("sh");
    theirs
        .args(["-c", "find \"$0\" -type f -print0 | xargs -0 -P2 sha256sum"])
        .arg(&home);
    let mut commands = [
        world.command(&[
            "hash",
            "--hash=sha256",
            "--format=sum",
            home.to_str().unwrap(),
        ]),
        theirs,
    ];
    let mut turn = |_| {
        commands.each_mut().map(|command| {
            timed(|| assert!(command.stdout(Stdio::null()).status().unwrap().success())).1
        })
    };
    let turns: Vec<_> = (0..4).map(&mut turn).skip(1).collect();
    let [ours, theirs] = [0, 1].map(|side| median(turns.iter().map(|turn| turn[side]).collect()));
    println!("twinfold {ours:.2?}, xargs -P2 sha256sum {theirs:.2?}");
}

pub fn catalog() {
    let (world, million) = (World::new(), tree("million"));
    let add = || {
        timed(|| {
            world
                .run(&["catalog", "add", "million", million.to_str().unwrap()])
                .done()
        })
        .1
    };
    println!(
        "recording a million files: {:.1?}; again: {:.1?}",
        add(),
        add()
    );
    let asked = world.put(
        "asked",
        std::fs::read(million.join("a/folder-7/album-350/item-17500.dat")).unwrap(),
    );
    let prefix = &blake3::hash(&world.read("asked")).to_hex()[..10];
    for (what, query) in [("a file", asked.to_str().unwrap()), ("a prefix", prefix)] {
        let find =
            |_| timed(|| assert_eq!(world.run(&["find", query]).done().out.lines().count(), 3)).1;
        println!(
            "find by {what}, whole process: {:.1?}",
            median((0..11).map(find).collect())
        );
    }

    const MEMBERS: u32 = 1_000_000;
    let digest = |at: u32| Digest(*blake3::hash(&at.to_le_bytes()).as_bytes());
    let filter = Filter::new(
        &(0..MEMBERS).map(digest).collect::<Vec<_>>(),
        Algorithm::Blake3,
        0,
    );
    let wrong = (MEMBERS..11 * MEMBERS)
        .filter(|&at| filter.may_have(&digest(at)))
        .count();
    println!(
        "a filter of a million: {} bytes, {:.3}% false positives",
        filter.to_bytes().len(),
        wrong as f64 * 10.0 / f64::from(MEMBERS)
    );
}
