//! Whole folders: which exist elsewhere, what one alone holds, and retiring it.

use std::collections::BTreeSet;
use std::fs;
use std::os::unix::fs::symlink;

use proptest::prelude::*;
use serde_json::json;
use twinfold::folders::Analysis;
use twinfold::model::{Action, Control, FileSet, Skip};
use twinfold::plan::{Inventory, Plan};
use twinfold::scan;

use crate::properties::{FOLDERS, config, grow, specs};
use crate::world::*;

fn inventory(world: &World, folder: &str) -> Inventory {
    let findings = scan::take_stock(
        &world.at(folder),
        world.options(),
        &world.home,
        &Control::default(),
    )
    .unwrap();
    Inventory::new(
        &findings,
        &world.chooser(&findings),
        &world.at(folder),
        &world.home.folder,
    )
    .unwrap()
}

pub fn retirement(world: &World, folder: &str, save_to: &str, action: Action) -> Plan {
    inventory(world, folder)
        .retire(&world.at(save_to), action)
        .unwrap()
}

fn backup() -> World {
    let live = [
        ("Pictures/a.jpg", "a"),
        ("Pictures/b.jpg", "b"),
        ("Documents/c.pdf", "c"),
        ("Documents/d.pdf", "d"),
    ];
    let world = World::with(&live);
    for (name, label) in [
        ("Old/x/1", "a"),
        ("Old/x/2", "b"),
        ("Old/y/.3", "c"),
        ("Old/y/own", "own"),
        ("Old/own again", "own"),
        ("Old/.rc", "rc"),
    ] {
        world.put(name, data(label, 5000));
    }
    world.put("Old/empty", "");
    symlink("y/own", world.at("Old/link")).unwrap();
    fs::create_dir(world.at("Old/nothing")).unwrap();
    set_mode(world.at("Old/y"), 0o700);
    world
}

#[test]
fn folders_are_reported_by_content_at_their_topmost_level() {
    let world = World::with(&[
        ("Pictures/Rome/1", "1"),
        ("Pictures/Rome/2", "2"),
        ("Pictures/Rome copy/uno", "1"),
        ("Pictures/Rome copy/in/due", "2"),
        ("Documents/a", "a"),
        ("Documents/b", "b"),
        ("Documents/c", "c"),
        ("Old/x/a", "a"),
        ("Old/y/b", "b"),
        ("Old/y/c", "c"),
        ("Old/own", "own"),
    ]);
    let report = world.run(&["folders", ".", "--format=json"]).done().json();
    assert_eq!(
        world.names_in(&report["folders"]),
        ["Old", "Documents", "Pictures/Rome copy", "Pictures/Rome"]
    );
    let expected = json!({ "path": world.at("Old"), "relation": "overlapping", "files": 4, "bytes": 20_000, "files_only_here": 1,
        "bytes_only_here": 5000, "unseen": 0, "copies_in": [{ "path": world.at("Documents"), "files": 3, "bytes": 15_000 }] });
    assert_eq!(report["folders"][0], expected);
    assert_eq!(
        [1, 2].map(|at| report["folders"][at]["relation"].clone()),
        ["contained", "identical"]
    );
}

#[test]
fn missing_counts_hidden_and_empty_files_links_and_twins_within() {
    let world = backup();
    let ran = world
        .run(&["missing", "Old", "--in", "~", "--format=json"])
        .done();
    assert_eq!(
        world.names_in(&ran.json()["missing"]),
        [
            "Old/.rc",
            "Old/empty",
            "Old/link",
            "Old/own again",
            "Old/y/own"
        ]
    );
    assert!(ran.err.contains("Not yet: 5 files exist only in Old."));
    assert_eq!(
        world
            .run(&["missing", "Old", "--in", "Pictures"])
            .out
            .lines()
            .count(),
        6
    );
    world
        .run(&["missing", "Old", "--in", "Old/x"])
        .refused("is not outside");
}

#[test]
fn a_trash_or_a_cache_does_not_vouch() {
    let world = World::with(&[
        ("Old/a", "a"),
        ("Old/b", "b"),
        (".local/share/Trash/files/a", "a"),
        (".cache/app/b", "b"),
    ]);
    assert_eq!(inventory(&world, "Old").missing.files, 2);
}

#[test]
fn retiring_saves_removes_and_undoes_as_one_run() {
    for action in ["trash", "delete"] {
        let world = backup();
        fs::hard_link(world.at("Documents/d.pdf"), world.at("Old/hard link")).unwrap();
        for folder in ["Old", "Documents"] {
            symlink("/somewhere", world.at(folder).join("same link")).unwrap();
            world.put(format!("{folder}/.nomedia"), "");
        }
        let before = world.snapshot();
        let ran = world
            .run(&[
                "retire",
                "Old",
                "--in",
                ".",
                "--save-to",
                "Saved",
                "--action",
                action,
                "--yes",
            ])
            .done();
        assert!(
            ran.err.contains("Saved 5 files.") && ran.err.contains("Old is gone."),
            "{}",
            ran.err
        );
        let saved: Vec<_> = world
            .files()
            .into_iter()
            .filter(|name| name.starts_with("Saved"))
            .collect();
        assert_eq!(
            saved,
            [
                "Saved/.rc",
                "Saved/empty",
                "Saved/link",
                "Saved/own again",
                "Saved/y/own"
            ]
        );
        assert!(
            !world.at("Old").exists()
                && world.snapshot()[&world.at("Saved/y")].starts_with("40700")
        );
        assert_eq!(world.run(&["history"]).out.lines().count(), 1);
        world.run(&["undo", "--yes"]).done();
        assert_eq!(world.snapshot(), before);
    }
}

#[test]
fn repositories_bundles_and_companions_are_saved_whole() {
    let world = World::with(&[
        ("p/.git/HEAD", "head"),
        ("p/main.rs", "main"),
        ("Pictures/a.jpg", "a"),
        ("Pictures/b.jpg", "b"),
        ("Old/same/.git/HEAD", "head"),
        ("Old/same/main.rs", "main"),
        ("Old/ahead/.git/HEAD", "later"),
        ("Old/ahead/main.rs", "main"),
        ("Old/L.photoslibrary/a.jpg", "a"),
        ("Old/b.jpg", "b"),
        ("Old/b.xmp", "edits"),
    ]);
    fs::create_dir_all(world.at("Old/ahead/.git/refs/tags")).unwrap();
    world
        .run(&["retire", "Old", "--in", ".", "--save-to", "S", "--yes"])
        .done();
    let saved: Vec<_> = world
        .files()
        .into_iter()
        .filter(|name| name.starts_with("S/"))
        .collect();
    assert_eq!(
        saved,
        [
            "S/L.photoslibrary/a.jpg",
            "S/ahead/.git/HEAD",
            "S/ahead/main.rs",
            "S/b.jpg",
            "S/b.xmp"
        ]
    );
    assert!(world.at("S/ahead/.git/refs/tags").is_dir());
}

#[test]
fn what_stops_a_retirement_stops_it_before_any_change() {
    let mut world = backup();
    symlink("Old/x", world.at("alias")).unwrap();
    world.put("Old/y/secret", "of a size that no other file has");
    world.drop_privileges();
    let before = world.snapshot();
    let retire =
        |more: &[&str]| world.run(&[&["retire", "Old", "--in", ".", "--yes"], more].concat());
    retire(&["--save-to", "Old/saved"]).refused("inside the folder");
    retire(&["--save-to", "alias/new"]).refused("inside the folder");
    retire(&["--save-to", "Saved", "--protect", "Old/x"]).refused("protected");
    set_mode(world.at("Old/y/secret"), 0);
    retire(&["--save-to", "Saved"]).refused("secret could not be checked: Permission denied");
    let missing = world.run(&["missing", "Old", "--in", "."]);
    assert!(missing.code == 1 && missing.err.contains("Not sure"));
    set_mode(world.at("Old/y/secret"), 0o644);
    assert_eq!(world.snapshot(), before);
}

#[test]
fn a_mount_inside_stops_it_too() {
    let mut world = backup();
    let pictures = world.at("Pictures");
    if world
        .mount("Old/view", "mount", &[&"--bind", &pictures])
        .is_some()
    {
        world
            .run(&[
                "retire",
                "Old",
                "--in",
                "Documents",
                "--save-to",
                "Saved",
                "--yes",
            ])
            .refused("it is a mount");
    }
}

#[test]
fn two_folders_that_vouch_for_each_other_never_both_go() {
    let world = World::with(&[("a/1", "1"), ("a/2", "2"), ("b/1", "1"), ("b/2", "2")]);
    let plans = ["a", "b"].map(|folder| retirement(&world, folder, "Saved", Action::Delete));
    let reports = plans.map(|plan| world.apply(&plan));
    assert_eq!(
        reports[1]
            .skipped()
            .map(|(_, skip)| skip.clone())
            .collect::<Vec<_>>(),
        [Skip::KeeperGone, Skip::KeeperGone, Skip::NotEmpty]
    );
    assert_eq!(world.files(), ["b/1", "b/2"]);
}

#[test]
fn a_file_that_arrives_after_the_check_keeps_its_folder() {
    let world = backup();
    let plan = retirement(&world, "Old", "Saved", Action::Delete);
    world.put("Old/x/new", "unseen");
    assert_eq!(only_skip(&world.apply(&plan)), Skip::NotEmpty);
    assert_eq!(world.read("Old/x/new"), b"unseen");
}

#[test]
fn every_step_of_a_retirement_can_fail() {
    let mut world = crate::faults::quick_world();
    for (name, label) in [("keep/a", "a"), ("Old/in/a", "a"), ("Old/in/own", "own")] {
        world.put(name, data(label, 5000));
    }
    symlink("in/own", world.at("Old/link")).unwrap();
    let other_volume = world.tmpfs("usb", "1m").map(|_| "usb/Saved");
    for save_to in ["Saved"].into_iter().chain(other_volume) {
        crate::faults::fail_each_step(&world, || {
            retirement(&world, "Old", save_to, Action::Delete)
        });
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn missing_and_folders_agree_with_a_plain_recomputation(specs in specs(), folder in 0..FOLDERS.len()) {
        let (world, folder) = (grow(&specs), FOLDERS[folder]);
        let only_in = |folder: &str, files: Vec<String>| {
            let (inside, outside): (Vec<_>, Vec<_>) = files.into_iter().partition(|name| name.starts_with(&format!("{folder}/")));
            let elsewhere: BTreeSet<_> = outside.iter().filter(|name| !world.at(name).is_symlink() && !name.contains("/.")).map(|name| world.read(name)).collect();
            inside.into_iter().filter(|name| world.at(name).is_symlink() || !elsewhere.contains(&world.read(name))).collect::<Vec<_>>()
        };
        let missing: Vec<_> = inventory(&world, folder).items.iter().filter(|it| it.is_missing).map(|it| world.name(&it.step.path)).collect();
        prop_assert_eq!(missing, only_in(folder, world.files()));

        let (before, contents) = (world.snapshot(), world.contents());
        prop_assert_eq!(world.apply(&retirement(&world, folder, "Saved", Action::Delete)).skipped().count(), 0);
        prop_assert_eq!((world.at(folder).exists(), world.contents()), (false, contents));
        world.undo();
        prop_assert_eq!(world.snapshot(), before);

        let findings = world.scan();
        let scanned: Vec<_> = findings.tree.file_ids().map(|file| world.name(findings.tree.path(file))).collect();
        // The analysis takes a hard link for no copy, which errs on the safe side.
        let has_hard_links = scanned.iter().map(|name| inode(world.at(name))).collect::<BTreeSet<_>>().len() < scanned.len();
        for overlap in Analysis::new(&world.chooser(&findings), &findings.groups, &FileSet::default()).overlaps() {
            let expected = only_in(&world.name(findings.tree.dir_path(overlap.dir)), scanned.clone()).len() as u64;
            prop_assert!(overlap.only_here.files == expected || (has_hard_links && overlap.only_here.files > expected));
        }
    }
}

#[test]
fn a_backup_made_of_hard_links_is_covered_by_undo_and_the_vault() {
    let world = World::with(&[("new/a", "a")]);
    fs::create_dir(world.at("Old")).unwrap();
    fs::hard_link(world.at("new/a"), world.at("Old/a")).unwrap();
    let mut plan = retirement(&world, "Old", "Saved", Action::Delete);
    plan.vault = Some(world.outside.clone().into());
    world.apply(&plan);
    edit_in_secret(world.at("new/a"));
    world.undo();
    assert_eq!(world.read("Old/a"), data("a", 5000));
}

#[test]
fn undo_takes_no_other_file_for_a_saved_one() {
    let world = World::with(&[("Old/own", "own")]);
    world.apply(&retirement(&world, "Old", "Saved", Action::Delete));
    world.put("Old/own", data("another", 5000));
    assert_eq!(only_skip(&world.undo()), Skip::Occupied);
}

#[test]
fn links_and_companions_still_work_after_saving() {
    let mut world = World::with(&[
        ("keep/a", "a"),
        ("Old/a", "a"),
        ("Old/p.jpg", "p"),
        ("Old/p.xmp", "edits"),
    ]);
    symlink("a", world.at("Old/link")).unwrap();
    symlink("../Old/a", world.at("keep/from outside")).unwrap();
    fs::hard_link(world.at("Old/p.xmp"), world.at("Old/again")).unwrap();
    let save_to = if world.tmpfs("usb", "1m").is_some() {
        "usb/Saved"
    } else {
        "Saved"
    };
    let (before, retire) = (world.snapshot(), |to| {
        world.run(&["retire", "Old", "--in=keep", "--save-to", to, "--yes"])
    });
    assert!(
        retire(save_to)
            .done()
            .err
            .contains("1 symbolic link elsewhere leads into this folder")
    );
    assert_eq!(world.read(format!("{save_to}/link")), data("a", 5000));
    world.undo();
    assert_eq!(world.snapshot(), before);
}

/// The answer of `missing` for `Old`.
fn answer(world: &World, within: &str) -> String {
    world.run(&["missing", "Old", "--in", within]).done().err
}

/// What retiring `Old` would save, below it.
fn saved(world: &World) -> Vec<String> {
    let items = inventory(world, "Old").items;
    let saved = items.iter().filter(|item| item.is_saved());
    let mut names: Vec<_> = saved.map(|item| world.name(&item.step.path)).collect();
    names.sort();
    names
        .iter()
        .map(|name| name["Old/".len()..].to_owned())
        .collect()
}

const TOOL: [&str; 4] = ["Makefile", "main.c", "util.c", "icon.png"];

fn put_tool(world: &World, folder: &str) {
    for name in TOOL {
        world.put(format!("{folder}/{name}"), data(name, 5000));
    }
}

#[test]
fn only_a_lasting_or_named_place_vouches() {
    for place in [
        "nas/@GMT-2023.01.02-03.04.05",
        "nas/weekly.2",
        "Pictures/.dtrash",
        "Pictures/Corbeille",
        "Work/Caches",
        "Work/.stash",
        "Work/tool",
    ] {
        let world = World::with(&[("Old/deed.jpg", "deed")]);
        world.put(format!("{place}/deed.jpg"), data("deed", 5000));
        put_tool(&world, "Work/tool");
        assert!(
            answer(&world, ".").contains("1 file exists only in Old"),
            "{place}"
        );
        assert!(answer(&world, place).contains("Safe to remove"), "{place}");
    }
}

#[test]
fn a_hidden_file_vouches_only_for_its_like() {
    let world = World::with(&[
        ("Old/.zshrc", "rc"),
        (".zshrc", "rc"),
        ("Old/.ssh/id", "key"),
        (".ssh/id", "key"),
        ("Old/poem.txt", "poem"),
        ("Documents/.poem.txt", "poem"),
    ]);
    assert_eq!(saved(&world), ["poem.txt"]);
}

#[test]
fn a_link_in_a_snapshot_does_not_vouch() {
    let world = World::with(&[("Old/a", "a"), ("Work/a", "a"), ("weekly.1/Old/a", "a")]);
    for folder in ["Old", "weekly.1/Old"] {
        symlink("/somewhere", world.at(folder).join("link")).unwrap();
    }
    assert_eq!(saved(&world), ["link"]);
}

#[test]
fn a_working_thing_goes_whole_or_is_saved_whole() {
    let saves = |twin: &str, is_changed: bool| {
        let world = World::new();
        put_tool(&world, "Old/tool");
        put_tool(&world, twin);
        if is_changed {
            world.put(format!("{twin}/util.c"), "later");
        }
        saved(&world).len()
    };
    assert_eq!(saves("Work/renamed", false), 0);
    assert_eq!(saves("Work/tool", true), TOOL.len());
    for twin in [
        "Work/Corbeille/tool",
        "weekly.1/tool",
        "Work/.stash/tool",
        "Work/.tool",
    ] {
        assert_eq!(saves(twin, false), TOOL.len(), "{twin}");
    }
}

#[test]
fn a_set_goes_only_if_its_copies_are_together() {
    let set = [("Old/p.jpg", "p"), ("Old/p.xmp", "edits")];
    let with = |copies: [(&str, &str); 2]| saved(&World::with(&[set, copies].concat()));
    assert_eq!(
        with([("A/p.jpg", "p"), ("B/p.xmp", "edits")]),
        ["p.jpg", "p.xmp"]
    );
    assert_eq!(
        with([("A/p.jpg", "p"), ("A/q.xmp", "edits")]),
        ["p.jpg", "p.xmp"]
    );
    assert_eq!(
        with([("A/Rome.jpg", "p"), ("A/Rome.xmp", "edits")]),
        [""; 0]
    );
}

#[test]
fn what_a_playlist_names_and_a_cover_are_saved_with_theirs() {
    let world = World::with(&[
        ("Old/mix/a.mp3", "a"),
        ("Old/mix/unlisted.mp3", "u"),
        ("Old/album/1.mp3", "1"),
        ("Old/album/2.mp3", "2"),
        ("Old/album/3.mp3", "3"),
        ("Old/album/front.jpg", "front"),
        ("Music/a.mp3", "a"),
        ("Music/u.mp3", "u"),
        ("Music/1.mp3", "1"),
        ("Music/2.mp3", "2"),
        ("Pictures/front.jpg", "front"),
    ]);
    world.put("Old/mix/party.m3u", "a.mp3\n");
    world.put("Music/run.m3u", "../Old/album/1.mp3\n");
    assert_eq!(
        saved(&world),
        [
            "album/3.mp3",
            "album/front.jpg",
            "mix/a.mp3",
            "mix/party.m3u"
        ]
    );
    assert!(answer(&world, ".").contains("run.m3u refers to files in this folder"));
}

#[test]
fn a_saved_page_is_saved_with_its_folder() {
    let world = World::with(&[
        ("Old/Soup_files/pot.png", "pot"),
        ("Old/Soup_files/look.css", "look"),
        ("Old/Soup.html", "page"),
        ("Old/letter.pdf", "letter"),
        ("Documents/letter.pdf", "letter"),
        ("Documents/Soup.html", "page"),
    ]);
    assert_eq!(
        saved(&world),
        ["Soup.html", "Soup_files/look.css", "Soup_files/pot.png"]
    );
}

#[test]
fn a_folder_that_others_depend_on_is_not_retired() {
    for (folder, reason) in [
        ("Work/tool/art", "works only as a whole"),
        ("nas/weekly.2/art", "part of a snapshot"),
        ("Team/Shared", "is a synced folder"),
        ("Team/Shared/art", "lies in the synced folder"),
        ("Team", "holds the synced folder"),
    ] {
        let world = World::with(&[("Pictures/x.png", "x")]);
        put_tool(&world, "Work/tool");
        fs::create_dir_all(world.at("Team/Shared/.stfolder")).unwrap();
        world.put(format!("{folder}/x.png"), data("x", 5000));
        let before = world.snapshot();
        let ran = world.run(&["retire", folder, "--in=Pictures", "--save-to=S", "--yes"]);
        ran.refused(reason);
        ran.refused("--overrule");
        assert_eq!(world.snapshot(), before);
        let answer = world.run(&["missing", folder, "--in=Pictures"]).done().err;
        assert!(
            answer.contains("Not safe") && answer.contains(reason),
            "{answer}"
        );
        let overrule = format!("--overrule=filed:{folder}");
        let retire = ["retire", folder, "--in=Pictures", "--save-to=S", "--yes"];
        world.run(&[&retire[..], &[&overrule]].concat()).done();
        assert!(!world.at(folder).exists(), "{folder}");
    }
}

#[test]
fn a_catalogue_is_judged_by_its_paths() {
    let world = World::with(&[
        ("Old/filed.pdf", "filed"),
        ("usb/Papers/filed.pdf", "filed"),
        ("Old/.zshrc", "rc"),
        ("usb/.zshrc", "rc"),
        ("Old/binned.pdf", "binned"),
        ("usb/Papers/Corbeille/binned.pdf", "binned"),
        ("Old/rotated.pdf", "rotated"),
        ("usb/weekly.2/Old/rotated.pdf", "rotated"),
        ("Old/hidden.pdf", "hidden"),
        ("usb/.stash/hidden.pdf", "hidden"),
    ]);
    let missing = |recorded: &str, name: &str| {
        world.run(&["catalog", "add", name, recorded]).done();
        let ran = world.run(&["missing", "Old", "--catalog", name, "--format=json"]);
        world.names_in(&ran.done().json()["missing"])
    };
    assert_eq!(
        missing("usb", "all"),
        ["Old/binned.pdf", "Old/hidden.pdf", "Old/rotated.pdf"]
    );
    assert!(!missing("usb/weekly.2", "week").contains(&"Old/rotated.pdf".into()));
}

#[test]
fn an_archive_is_spare_only_beside_lasting_files() {
    let is_spare = |unpacked: &str, packed: &[&str], root: &str| {
        let world = World::new();
        put_tool(&world, unpacked);
        if packed.len() == 1 && !unpacked.ends_with("tool") {
            for code in &TOOL[..3] {
                fs::remove_file(world.at(unpacked).join(code)).unwrap();
            }
        }
        fs::create_dir_all(world.at("Downloads")).unwrap();
        let mut tar = std::process::Command::new("tar");
        tar.arg("cf").arg(world.at("Downloads/a.tar")).args(packed);
        assert!(
            tar.current_dir(world.at(unpacked))
                .status()
                .unwrap()
                .success()
        );
        let ran = world.run(&["archives", "Downloads", root]).done();
        ran.out.contains("a.tar")
    };
    assert!(is_spare("Work/art", &["icon.png"], "Work"));
    assert!(!is_spare("Work/Caches/art", &["icon.png"], "Work"));
    assert!(!is_spare("Work/weekly.1/art", &["icon.png"], "Work"));
    assert!(is_spare(".hoard/art", &["icon.png"], ".hoard"));
    assert!(is_spare("Work/tool", &TOOL, "Work"));
    assert!(!is_spare("Work/Corbeille/tool", &TOOL, "Work"));
    assert!(!is_spare("Work/tool", &["icon.png"], "Work"));
}

#[test]
fn a_look_alike_needs_a_better_version_that_lasts() {
    let groups = |large: &str, small: &str, root: &str| {
        let world = World::new();
        put_tool(&world, "Work/tool");
        for (folder, edge) in [(large, 640), (small, 320)] {
            let picture = image::RgbImage::from_fn(edge, edge, |x, y| {
                let cell = data(format!("{} {}", x * 8 / edge, y * 8 / edge), 3);
                image::Rgb([cell[0], cell[1], cell[2]])
            });
            fs::create_dir_all(world.at(folder)).unwrap();
            picture
                .save(world.at(folder).join(format!("{edge}.png")))
                .unwrap();
        }
        let ran = world.run(&["similar", root, "--format=json"]);
        ran.json()["groups"].as_array().unwrap().len()
    };
    assert_eq!(groups("Pictures", "Downloads", "."), 1);
    assert_eq!(groups("Work/Caches", "Pictures", "."), 0);
    assert_eq!(groups("Work/tmp", "Pictures", "."), 0);
    assert_eq!(groups("Pictures", "Work/tool", "."), 0);
    assert_eq!(groups(".hoard/a", ".hoard/b", ".hoard"), 1);
}
