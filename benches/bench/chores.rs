//! Whole clean-ups beside the peers, their undo, and how often they wait for the disk.

use std::fs;
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::race::TWINFOLD;
use crate::world::{World, data, edit_in_secret, succeeds};
use crate::{median, timed, trees};

const PAIRS: usize = 20_000;
const PEERS: [(&str, &str, &str); 3] = [
    (
        "delete",
        "fclones",
        "fclones group --threads 8 tree | fclones remove",
    ),
    (
        "hardlink",
        "fclones",
        "fclones group --threads 8 tree | fclones link",
    ),
    (
        "trash",
        "czkawka_cli",
        "czkawka_cli dup -m 1 -H -d \"$PWD/tree\" -D AEO -y",
    ),
];

pub fn all() {
    for (action, peer, command) in PEERS {
        side_by_side(action, peer, command);
    }
    undo_of_one_edited_group();
    syncs();
}

fn with_pairs(pairs: usize) -> World {
    let world = World::within(&trees::folder());
    for at in 0..pairs {
        let bytes = data(at, 500 + at * 7919 % 7500);
        for top in ["Documents", "Downloads"] {
            world.put(format!("tree/{top}/{}/{at}.pdf", at / 100), &bytes);
        }
    }
    world
}

/// `$TWINFOLD` in the command is the program.
fn time_of(world: &World, command: &str) -> Duration {
    let mut shell = Command::new("sh");
    shell
        .args(["-c", command])
        .current_dir(&world.home.folder)
        .env_clear();
    shell
        .env("HOME", &world.home.folder)
        .env("TWINFOLD", TWINFOLD);
    shell.env("PATH", std::env::var_os("PATH").unwrap_or_default());
    shell.stdout(Stdio::null()).stderr(Stdio::null());
    assert!(succeeds("sync", &[]));
    timed(|| shell.status().unwrap()).1
}

fn side_by_side(action: &str, peer: &str, command: &str) {
    if !succeeds(peer, &[&"--version"]) {
        return println!("{action}: skipped, as {peer} is missing");
    }
    let checked = |world: &World, command: &str, groups: usize| {
        let time = time_of(world, command);
        assert_eq!(world.scan().groups.len(), groups, "{command}");
        time
    };
    let turn = |_| {
        let world = with_pairs(PAIRS);
        let run = checked(
            &world,
            &format!("\"$TWINFOLD\" clean tree --action {action} --yes"),
            0,
        );
        let undo = checked(&world, "\"$TWINFOLD\" undo --yes", PAIRS);
        [run, undo, checked(&with_pairs(PAIRS), command, 0)]
    };
    let turns: Vec<_> = (0..3).map(turn).collect();
    let [run, undo, theirs] =
        [0, 1, 2].map(|at| median(turns.iter().map(|turn| turn[at]).collect()));
    println!(
        "{action}: {run:.2?}, {peer} {theirs:.2?}, lead {:.2}x; undo {undo:.2?}, {:.1} times the run",
        theirs.div_duration_f64(run),
        undo.div_duration_f64(run)
    );
}

/// No copy of the content is left, and each file's undo looks for one.
fn undo_of_one_edited_group() {
    let [few, many] = [100, 1000].map(|copies| {
        let world = World::within(&trees::folder());
        let keeper = world.put("tree/Documents/a.pdf", data("a", 50_000));
        for at in 0..copies {
            world.put(format!("tree/Downloads/a ({at}).pdf"), data("a", 50_000));
        }
        world
            .run(&["clean", "tree", "--action=hardlink", "--yes"])
            .done();
        edit_in_secret(keeper);
        time_of(&world, "\"$TWINFOLD\" undo --yes")
    });
    println!("undo after the keeper was edited: {few:.2?} for 100 links, {many:.2?} for 1,000");
}

fn syncs() {
    const FILES: usize = 1000;
    let Ok(other_volume) = tempfile::tempdir_in("/dev/shm") else {
        return println!("syncs: skipped, as there is no other volume");
    };
    if !succeeds("strace", &[&"--version"]) {
        return println!("syncs: skipped, as strace is missing");
    }
    let to = format!("move --to {}", other_volume.path().display());
    for action in ["delete", "delete --vault ../outside", &to] {
        let world = with_pairs(FILES);
        let trace = "strace -f -o trace -e trace=fsync,fdatasync,syncfs";
        time_of(
            &world,
            &format!("{trace} \"$TWINFOLD\" clean tree --yes --action {action}"),
        );
        let calls = fs::read_to_string(world.at("trace")).unwrap();
        assert!(world.scan().groups.is_empty());
        let count = calls
            .lines()
            .filter(|line| line.contains("sync") && !line.contains("resumed"))
            .count();
        println!("{action}: {count} syncs for {FILES} files");
    }
}
