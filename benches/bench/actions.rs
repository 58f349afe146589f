//! Whether the actions survive being killed.

use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::trees;
use crate::world::{World, data, set_mode, walk};

fn quietly(command: &mut Command) -> &mut Command {
    command.stdout(Stdio::null()).stderr(Stdio::null())
}

/// Each way to change files, within a volume and to another.
fn soak_commands(other_volume: &Path, can_clone: bool) -> Vec<String> {
    let clean =
        |area, action| format!("clean {area} --yes --remove-empty-folders --action {action}");
    let mut commands = Vec::new();
    for action in ["trash", "delete", "hardlink", "symlink"] {
        commands.push(clean(".", action));
    }
    for to in [Path::new("moved"), other_volume] {
        let to = to.display();
        commands.push(format!("{} --to {to}", clean(".", "move")));
        commands.push(format!("import plain/old --yes --to {to}"));
        commands.push(format!(
            "retire plain/old --in plain/keep --yes --save-to {to}"
        ));
    }
    for action in ["trash", "delete"] {
        commands.push(format!(
            "merge plain/old --into plain/keep --yes --action {action}"
        ));
    }
    commands.push("free --yes".into());
    if can_clone {
        commands.push(clean("clones", "reflink"));
    }
    commands
}

/// Kills runs and undos at random moments. Only a kill that finds the process alive counts.
pub fn soak() {
    const KILLS: usize = 500;
    let mut world = World::within(&trees::folder());
    let elsewhere = World::within("/dev/shm".as_ref());
    let can_clone = world.volume("clones", "xfs").is_some();
    for (n, area) in (0..60).map(|n| (n, if n % 2 == 0 { "plain" } else { "clones" })) {
        let bytes = data(n, if n % 20 < 2 { 700_000 } else { 3000 + n });
        world.put(format!("{area}/keep/{n}"), &bytes);
        let extra = world.put(format!("{area}/old/{}/{n}", n % 7), &bytes);
        if n % 9 == 0 {
            fs::hard_link(&extra, extra.with_extension("again")).unwrap();
        }
    }
    for n in 0..10 {
        world.put(format!("plain/old/{}/own {n}", n % 7), data(100 + n, 5000));
    }
    fs::hard_link(world.at("plain/old/0/own 0"), world.at("plain/old/own too")).unwrap();
    world.put("plain/old/own twice", data(101, 5000));
    world.put("plain/old/10", "a name that is taken");
    world.put("plain/old/read-only/own", "only here");
    set_mode(world.at("plain/old/read-only"), 0o555);
    let actions = soak_commands(&elsewhere.outside, can_clone);
    let (before, contents, names) = (world.snapshot(), world.contents(), world.files());
    let mut random = fastrand::Rng::with_seed(1);
    let mut spans = vec![[Duration::from_millis(200); 2]; actions.len()];
    let (mut kills, mut mid_run) = (0, 0);
    while kills < KILLS {
        let (choice, is_undoing) = (random.usize(..actions.len()), random.bool());
        let command: Vec<&str> = actions[choice].split(' ').collect();
        if command[0] == "free" {
            world.run(&["clean", ".", "--yes", "--action=trash"]).done();
        }
        if is_undoing {
            world.run(&command).done();
        }
        let span = &mut spans[choice][usize::from(is_undoing)];
        let delay = span.mul_f64(random.f64());
        let mut victim = quietly(&mut world.command(if is_undoing {
            &["undo", "--yes"]
        } else {
            &command
        }))
        .spawn()
        .unwrap();
        std::thread::sleep(delay);
        victim.kill().unwrap();
        // The span closes in on how long this action takes.
        let was_killed = victim.wait().unwrap().signal().is_some();
        (kills, *span) = (
            kills + usize::from(was_killed),
            if was_killed {
                span.mul_f64(1.05)
            } else {
                delay
            },
        );

        let case = format!("{}, undoing {is_undoing}, after {delay:?}", actions[choice]);
        let mut left = world.contents();
        // Until the next start, a killed probe may have a pipe there.
        let moved = walk(&elsewhere.outside).into_iter();
        left.extend(moved.filter(|path| path.is_file()).flat_map(fs::read));
        assert!(left.is_superset(&contents), "{case}: a content is gone");
        if actions[choice].contains("link") {
            assert!(
                names
                    .iter()
                    .all(|name| contents.contains(&world.read(name))),
                "{case}: a name is wrong"
            );
        }
        mid_run += usize::from(world.run(&["history"]).done().err.contains("interrupted"));
        let everything = [walk(&world.home.folder), walk(&elsewhere.outside)].concat();
        assert!(
            !everything
                .iter()
                .any(|path| path.to_string_lossy().contains(".twinfold-")),
            "{case}: litter"
        );
        let latest = world.run(&["history", "--format=json"]).json()["runs"][0]["id"].to_string();
        world.run(&["undo", &latest, "--yes"]);
        assert_eq!(world.snapshot(), before, "{case}");
        assert!(
            walk(&elsewhere.outside).is_empty() && world.trashed().is_empty(),
            "{case}: something stayed away"
        );
    }
    println!(
        "{kills} kills across {} actions, {mid_run} of them with steps open: nothing lost, no litter",
        actions.len()
    );
}
