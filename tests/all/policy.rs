//! What is protected, and that nothing changes while that is in doubt.

use std::fs;
use std::os::unix::fs::{MetadataExt, symlink};
use std::path::{Path, PathBuf};

use twinfold::apply;
use twinfold::model::{Action, Control};
use twinfold::plan::Plan;
use twinfold::plan::Policy;
use twinfold::store::settings::{Settings, Theme};
use twinfold::workflow;

use crate::world::*;

pub const SETTINGS: &str = ".config/twinfold/settings.json";

/// Without protection, the copy in `Backup` is the one that goes.
pub fn backed_up() -> World {
    World::with(&[("Backup/a.pdf", "a"), ("Documents/a.pdf", "a")])
}

/// Without protection, the copy in `Shelf` is the one that goes.
fn filed_twice() -> World {
    World::with(&[("Shelf/a.pdf", "a"), ("Documents/a.pdf", "a")])
}

fn unguarded_plan(world: &World, action: Action) -> Plan {
    let findings = world.scan();
    let policy = Policy::default();
    let chooser = workflow::chooser(&findings, &policy, &world.home, &Control::default());
    World::plan_by(&chooser.unwrap(), &findings, action)
}

pub fn protecting(folder: &Path) -> String {
    let folder = folder.display();
    format!("{{\"version\": 1,\n\"protected\": [{{\"path\": \"{folder}\"}}]}}")
}

fn delete_in(world: &World, folder: &str) -> Ran {
    world.run(&["clean", folder, "--action", "delete", "--yes"])
}

fn states(world: &World) -> Vec<String> {
    let listed = world.run(&["protect", "list", "--format", "json"]).json();
    let line = |it: &serde_json::Value| {
        let name = world.name(it["path"].as_str().unwrap());
        format!("{name} {}", it["state"].as_str().unwrap())
    };
    listed["protected"]
        .as_array()
        .unwrap()
        .iter()
        .map(line)
        .collect()
}

fn rename(world: &World, from: &str, to: &str) {
    fs::create_dir_all(world.at(to).parent().unwrap()).unwrap();
    fs::rename(world.at(from), world.at(to)).unwrap();
}

fn pair_in(world: &World, top: &str) {
    for folder in ["Shelf", "Documents"] {
        world.put(format!("{top}/{folder}/a.pdf"), data(top, 5000));
    }
}

#[track_caller]
fn assert_refused<T>(result: twinfold::Result<T>, cause: &str) {
    let error = result.err().expect("it was allowed").to_string();
    assert!(error.contains(cause), "{error}");
}

#[test]
fn settings_in_doubt_stop_every_change_and_stay_as_they_are() {
    let world = filed_twice();
    fs::create_dir(world.at("vault")).unwrap();
    world
        .run(&["clean", ".", "--vault", "vault", "--yes"])
        .done();
    pair_in(&world, "more");
    let before = world.snapshot();
    let good = protecting(&world.at("more/Shelf"));
    for (text, cause) in [
        (good.replace("]}", "],}"), "trailing comma at line 2"),
        (String::new(), "it is empty"),
        ("[1]".into(), "line 1"),
        (
            good.replace("protected", "Protected"),
            "unknown field `Protected`",
        ),
        (
            good.replace("]}", "], \"protected\": []}"),
            "duplicate field `protected`",
        ),
        (good.replace("path", "paht"), "unknown field `paht`"),
        (
            r#"{"version": 1, "protected": null}"#.into(),
            "invalid type",
        ),
        (
            r#"{"version": 1, "protected": ["/a"]}"#.into(),
            r#"expected {"path": "/a/folder"}"#,
        ),
        (
            r#"{"version": 1, "preferences": {"protected": []}}"#.into(),
            "unknown field",
        ),
        (
            protecting(Path::new("~/Shelf")),
            "full path, without ~ or variables, at line 2",
        ),
        (protecting(Path::new("Shelf")), "full path"),
        (good.replace(": 1", ": 3"), "newer Twinfold"),
    ] {
        world.put(SETTINGS, &text);
        for command in [
            "clean . --yes",
            "retire more --in Documents --save-to Saved --yes",
            "undo --yes",
            "vault prune vault --older-than 0 --yes",
            "protect add Documents",
        ] {
            let ran = world.run(&command.split(' ').collect::<Vec<_>>());
            ran.refused(cause);
            ran.refused(SETTINGS);
        }
        assert_eq!(world.read(SETTINGS), text.as_bytes());
        assert_eq!(walk(&world.home.config), [world.at(SETTINGS)]);
    }
    for command in ["scan", "folders", "archives", "similar", "hash"] {
        world.run(&[command, "more"]).done();
    }
    world.run(&["history"]).done();
    assert_eq!(world.snapshot(), before);
    world.put(SETTINGS, format!("\u{feff}{}", good.replace('\n', "\r\n")));
    delete_in(&world, "more").done();
    assert!(world.at("more/Shelf/a.pdf").exists() && !world.at("more/Documents/a.pdf").exists());
}

#[test]
fn settings_that_cannot_be_read_are_not_taken_for_none() {
    let mut world = filed_twice();
    fs::create_dir(world.at(".config")).unwrap();
    symlink("away", world.at(".config/twinfold")).unwrap();
    delete_in(&world, ".").refused("the link twinfold leads nowhere");
    fs::remove_file(world.at(".config/twinfold")).unwrap();
    fs::create_dir_all(world.at(SETTINGS)).unwrap();
    delete_in(&world, ".").refused("it is not a file");
    fs::remove_dir(world.at(SETTINGS)).unwrap();
    symlink("away", world.at(SETTINGS)).unwrap();
    delete_in(&world, ".").refused("leads nowhere");
    fs::remove_file(world.at(SETTINGS)).unwrap();
    set_mode(world.put(SETTINGS, "{\"version\": 1}"), 0);
    world.drop_privileges();
    delete_in(&world, ".").refused("cannot be read");
    assert_eq!(world.files().len(), 2);
}

#[test]
fn settings_that_the_first_release_set_aside_are_not_forgotten() {
    let world = filed_twice();
    world.put(format!("{SETTINGS}.damaged-1"), "{\"protected\": [],}");
    let aside = world.put(
        format!("{SETTINGS}.damaged-2"),
        protecting(&world.at("Shelf")) + ",",
    );
    delete_in(&world, ".").refused("damaged-2 holds settings");
    world.run(&["protect", "add", "Shelf"]).done();
    fs::remove_file(aside).unwrap();
    delete_in(&world, ".").done();
    assert_eq!(world.files(), ["Shelf/a.pdf"]);
}

#[test]
fn protection_follows_a_folder_and_covers_a_new_one_at_its_path() {
    let world = filed_twice();
    set_mode(world.put(SETTINGS, protecting(&world.at("Shelf"))), 0o644);
    assert_eq!(states(&world), ["Shelf present"]);
    assert_eq!(world.at(SETTINGS).metadata().unwrap().mode() & 0o777, 0o600);
    rename(&world, "Shelf", "Work/deep/Kept");
    assert_eq!(states(&world), ["Work/deep/Kept present"]);
    world.put("Shelf/a.pdf", data("a", 5000));
    delete_in(&world, ".").done();
    assert_eq!(world.files(), ["Shelf/a.pdf", "Work/deep/Kept/a.pdf"]);
    world.run(&["protect", "remove", "Shelf"]).done();
    assert_eq!(states(&world), ["Work/deep/Kept present"]);
    world
        .run(&["protect", "remove", "Shelf"])
        .refused("not on the list");
}

#[test]
fn a_lost_folder_stops_changes_on_its_drive_until_the_user_decides() {
    let mut world = filed_twice();
    if world.volume("drive", "ext4").is_none() {
        return;
    }
    pair_in(&world, "drive");
    world.run(&["protect", "add", "drive/Shelf"]).done();
    // As a restore from a backup does. The next folder gets the same inode number.
    world.put("drive/Rack/a.pdf", data("drive", 5000));
    fs::remove_dir_all(world.at("drive/Shelf")).unwrap();
    fs::create_dir(world.at("drive/Stranger")).unwrap();
    for _ in 0..2 {
        delete_in(&world, "drive").refused("twinfold protect moved");
    }
    assert_eq!(states(&world), ["drive/Shelf lost"]);
    let elsewhere = ["clean", "Shelf", "Documents", "--yes"];
    world
        .run(&[&elsewhere[..], &["--action=move", "--to=drive/in"]].concat())
        .refused("cannot be found");
    world.run(&elsewhere).done();
    world
        .run(&["protect", "moved", "drive/Shelf", "drive/Rack"])
        .done();
    delete_in(&world, "drive").done();
    assert_eq!(world.files(), ["Documents/a.pdf", "drive/Rack/a.pdf"]);
}

#[test]
fn a_bare_path_that_leads_nowhere_is_lost_unless_its_drive_may_be_away() {
    let world = filed_twice();
    world.put(SETTINGS, protecting(&world.at("Shlef")));
    delete_in(&world, ".").refused("Shlef cannot be found");
    world.run(&["protect", "remove", "Shlef"]).done();
    fs::create_dir(world.at("usb")).unwrap();
    for away in [
        world.at("usb/Photos"),
        "/media/nobody/NO SUCH DRIVE/Photos".into(),
    ] {
        world.put(SETTINGS, protecting(&away));
        assert_eq!(states(&world), [format!("{} away", world.name(away))]);
    }
    delete_in(&world, ".").done();
}

#[test]
fn a_drive_that_is_away_stops_nothing_and_is_known_at_another_mount_point() {
    for kind in ["ext4", "btrfs", "exfat-fuse"] {
        let mut world = filed_twice();
        let drive = match kind {
            "exfat-fuse" => world.exfat("usb"),
            _ => world.volume("usb", kind),
        };
        let Some(drive) = drive else { return };
        pair_in(&world, "usb");
        world.put("usb/Shelf/own.txt", "own");
        world.run(&["protect", "add", "usb/Shelf"]).done();
        world.unplug(&drive);
        assert_eq!(states(&world), ["usb/Shelf away"], "{kind}");
        delete_in(&world, ".").done();
        world
            .plug("usb1", kind, &world.outside.join("0.img"))
            .unwrap();
        delete_in(&world, "usb1").done();
        assert!(world.at("usb1/Shelf/a.pdf").exists(), "{kind}");
        assert!(!world.at("usb1/Documents/a.pdf").exists(), "{kind}");
        rename(&world, "usb1/Shelf", "usb1/Kept");
        assert_eq!(states(&world), ["usb1/Kept present"], "{kind}");
    }
}

#[test]
fn a_copy_is_never_taken_for_the_folder_where_inode_numbers_prove_nothing() {
    let mut world = World::new();
    if world.exfat("usb").is_none() {
        return;
    }
    pair_in(&world, "usb");
    world.run(&["protect", "add", "usb/Shelf"]).done();
    rename(&world, "usb/Shelf", "usb/Rack");
    fs::create_dir(world.at("usb/Shelf")).unwrap();
    delete_in(&world, "usb").refused("cannot be found");
}

#[test]
fn a_folder_is_protected_under_another_letter_case() {
    let mut world = World::new();
    if world.exfat("usb").is_none() {
        return;
    }
    pair_in(&world, "usb");
    world.put(SETTINGS, protecting(&world.at("usb/SHELF")));
    assert_refused(
        world.check(&unguarded_plan(&world, Action::Delete)),
        "is protected",
    );
    world
        .run(&[
            "clean",
            "usb",
            "--action=move",
            "--to=usb/shelf/in",
            "--yes",
        ])
        .refused("is protected");
    delete_in(&world, "usb").done();
    assert_eq!(world.files(), ["usb/Shelf/a.pdf"]);
}

#[test]
fn the_same_tree_on_another_stick_is_not_protected() {
    let mut world = World::new();
    for stick in ["one", "two"] {
        if world.exfat(stick).is_none() {
            return;
        }
        world.put(format!("{stick}/Photos/a.jpg"), data("a", 5000));
    }
    world.run(&["protect", "add", "one/Photos"]).done();
    delete_in(&world, ".").done();
    assert_eq!(world.files(), ["one/Photos/a.jpg"]);
}

#[test]
fn a_plan_made_without_guards_is_refused() {
    let world = filed_twice();
    let mut actions = world.actions();
    actions.push(Action::Reflink);
    world.run(&["protect", "add", "Shelf"]).done();
    for action in actions {
        assert_refused(
            world.check(&unguarded_plan(&world, action)),
            "a.pdf must stay as it is",
        );
    }
    fs::create_dir(world.at("Safe")).unwrap();
    symlink("Safe", world.at("link")).unwrap();
    world.run(&["protect", "moved", "Shelf", "Safe"]).done();
    let to = world.at("Safe/new/in");
    assert_refused(
        world.check(&unguarded_plan(&world, Action::Move { to })),
        "nothing can be moved into",
    );
    let mut plan = unguarded_plan(&world, Action::Delete);
    world.check(&plan).unwrap();
    plan.vault = Some(world.at("link").into());
    assert_refused(world.check(&plan), "cannot be the vault");
}

#[test]
fn a_folder_that_is_protected_after_the_check_stops_the_run() {
    let world = filed_twice();
    let plan = world
        .check(&unguarded_plan(&world, Action::Delete))
        .unwrap();
    Policy::protect(&world.home, &world.at("Shelf"), None).unwrap();
    assert_refused(
        apply::run(&plan, &world.home, &Control::default()),
        "is protected",
    );
    world.put(SETTINGS, "{");
    assert_refused(
        apply::run(&plan, &world.home, &Control::default()),
        "is damaged",
    );
    assert_eq!(world.files().len(), 2);
}

#[test]
fn undo_brings_a_file_back_to_a_protected_folder_but_takes_none_out() {
    let world = filed_twice();
    world
        .run(&["clean", ".", "--action=move", "--to=Moved", "--yes"])
        .done();
    world.run(&["protect", "add", "Moved", "Shelf"]).done();
    world.run(&["undo", "--yes"]).refused("Moved is protected");
    world.put(SETTINGS, protecting(&world.at("Gone")));
    world.run(&["undo", "--yes"]).refused("cannot be found");
    assert_eq!(world.files(), ["Documents/a.pdf", "Moved/Shelf/a.pdf"]);
    world.run(&["protect", "moved", "Gone", "Shelf"]).done();
    world.run(&["undo", "--yes"]).done();
    assert_eq!(world.files(), ["Documents/a.pdf", "Shelf/a.pdf"]);
}

#[test]
fn linking_to_a_protected_file_leaves_it_as_it_was() {
    for action in ["hardlink", "symlink"] {
        let world = filed_twice();
        set_modified(world.at("Documents/a.pdf"), OLD + 5);
        let kept = world.at("Shelf/a.pdf");
        let state = || {
            let stat = kept.metadata().unwrap();
            (stat.ino(), stat.mode(), stat.mtime(), world.read(&kept))
        };
        let before = state();
        world
            .run(&["clean", ".", "--protect=Shelf", "--action", action, "--yes"])
            .done();
        assert_eq!(
            world.at("Documents/a.pdf").metadata().unwrap().ino(),
            before.0
        );
        assert_eq!(state(), before);
    }
}

/// Shows `source`, which lies outside the home folder, as `~/View`.
fn view(world: &mut World, kind: &str, source: &Path) -> Option<PathBuf> {
    match kind {
        "bind" => world.mount("View", "mount", &[&"--bind", &source]),
        _ => world.mount("View", kind, &[&source]),
    }
}

#[test]
fn protection_holds_through_every_view() {
    for kind in ["bind", "bindfs", "mergerfs"] {
        for (shown, inside) in [("", "Safe/in"), ("Safe", "in"), ("Safe/in", "")] {
            let mut world = World::with(&[("Documents/a.pdf", "a")]);
            let disk = world.outside.join("disk");
            let guarded = world.put(disk.join("Safe/in/a.pdf"), data("a", 5000));
            let Some(at) = view(&mut world, kind, &disk.join(shown)) else {
                return;
            };
            Policy::protect(&world.home, &disk.join("Safe"), None).unwrap();
            assert_refused(
                world.check(&unguarded_plan(&world, Action::Delete)),
                "is protected",
            );
            let to = format!("--to={}", at.join(inside).join("new").display());
            world
                .run(&["clean", ".", "--action=move", &to, "--yes"])
                .refused("is protected");
            delete_in(&world, ".").done();
            assert!(guarded.exists(), "{kind} of {shown:?}");
            assert!(!world.at("Documents/a.pdf").exists(), "{kind} of {shown:?}");
        }
    }
}

#[test]
fn a_folder_protected_in_a_view_is_protected_at_its_source_and_its_neighbours_are_not() {
    for kind in ["bind", "bindfs", "mergerfs"] {
        let mut world = World::new();
        let disk = world.outside.join("disk");
        pair_in(&world, disk.to_str().unwrap());
        if view(&mut world, kind, &disk).is_none() {
            return;
        }
        world.run(&["protect", "add", "View/Shelf"]).done();
        delete_in(&world, disk.to_str().unwrap()).done();
        assert!(disk.join("Shelf/a.pdf").exists(), "{kind}");
        assert!(!disk.join("Documents/a.pdf").exists(), "{kind}");
    }
}

#[test]
fn changes_made_at_once_are_all_kept() {
    let world = World::new();
    std::thread::scope(|scope| {
        for number in 0..8 {
            let folder = world.at(format!("{number}"));
            fs::create_dir(&folder).unwrap();
            let home = &world.home;
            scope.spawn(move || Policy::protect(home, &folder, None).unwrap());
        }
        Settings::change(&world.home, |it| it.preferences.theme = Theme::Dark).unwrap();
    });
    let settings = Settings::load(&world.home).unwrap();
    assert_eq!(settings.protected.len(), 8);
    assert_eq!(settings.preferences.theme, Theme::Dark);
}

#[test]
fn a_closed_output_neither_hides_a_failure_nor_stops_the_work() {
    let world = filed_twice();
    let unread = |command: &str| {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let args: Vec<_> = command.split(' ').collect();
        World::finish(world.command(&args).stdout(writer)).code
    };
    fs::create_dir(world.at("vault")).unwrap();
    assert_eq!(unread("hash ."), 0);
    assert_eq!(unread("clean ."), 2);
    assert_eq!(unread("clean . --action delete --vault vault --yes"), 0);
    assert!(!world.at("Shelf/a.pdf").exists());
    world.put("Shelf/a.pdf", "in the way");
    assert_eq!(unread("undo --yes"), 1);
    std::thread::sleep(std::time::Duration::from_millis(1100));
    let listed = || {
        world
            .run(&["vault", "list", "vault", "--format=csv"])
            .out
            .lines()
            .count()
    };
    assert_eq!(listed(), 2);
    world.run(&["protect", "add", "vault"]).done();
    world
        .run(&["vault", "prune", "vault", "--older-than=0", "--yes"])
        .refused("is protected");
    world.run(&["protect", "remove", "vault"]).done();
    assert_eq!(unread("vault prune vault --older-than 0 --yes"), 0);
    assert_eq!(listed(), 1);
}
