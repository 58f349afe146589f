//! `import`: what is new is copied once, the source is only read, and undo needs a proof.

use std::fs;
use std::os::unix::fs::{MetadataExt, symlink};
use std::path::{Path, PathBuf};

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use twinfold::model::{Control, Skip};
use twinfold::plan::{Filing, Intake, Policy};
use twinfold::{apply, workflow};

use crate::faults::{fail_each_step, quick_world};
use crate::world::*;

const COMPLETE: &str = "Everything on this card is now on this computer.";

fn import(world: &World, more: &[&str]) -> Ran {
    let usual = [
        "import",
        "card",
        "--to",
        "Pictures/New",
        "--in",
        "~",
        "--yes",
    ];
    world.run(&[&usual, more].concat())
}

fn intake(world: &World, target: &str) -> Intake {
    let target = world.at(target);
    let comparison = workflow::compare_for_import(
        &world.at("card"),
        &target,
        world.options(),
        &Policy::load(&world.home, &[]).unwrap(),
        &world.home,
        &Control::default(),
    );
    Intake::new(&comparison.unwrap(), &target, Filing::AsTheyAre).unwrap()
}

fn arrived(world: &World) -> Vec<String> {
    let files = world.files().into_iter();
    files
        .filter_map(|name| Some(name.strip_prefix("Pictures/New/")?.to_owned()))
        .collect()
}

/// Any change to an entry, even one that is taken back, moves its change time or its folder's.
fn change_times(folder: &Path) -> Vec<(PathBuf, i64, i64)> {
    let mut times = Vec::new();
    for path in walk(folder).into_iter().chain([folder.to_owned()]) {
        let stat = path.symlink_metadata().unwrap();
        times.push((path, stat.ctime(), stat.ctime_nsec()));
    }
    times
}

#[test]
fn only_what_is_new_arrives_once_and_undo_takes_it_back() {
    let world = World::with(&[
        ("card/DCIM/100/known.jpg", "known"),
        ("card/DCIM/100/new.jpg", "new"),
        ("card/DCIM/100/new (1).jpg", "new"),
        ("card/DCIM/100/taken.jpg", "theirs"),
        ("card/DCIM/100/trashed here.jpg", "trashed"),
        ("card/DCIM/100/cached here.jpg", "cached"),
        ("card/DCIM/.hidden", "hidden"),
        ("card/DCIM/.DS_Store", "litter"),
        ("card/DCIM/.trashed-1-a.jpg", "deleted on the phone"),
        ("card/.Trashes/501/gone.jpg", "deleted"),
        ("card/System Volume Information/guid", "the system's"),
        ("Pictures/Trip/renamed.jpg", "known"),
        ("Pictures/New/DCIM/100/taken.jpg", "ours"),
        (".local/share/Trash/files/a.jpg", "trashed"),
        (".cache/viewer/100/cached here.jpg", "cached"),
    ]);
    world.put("card/empty", "");
    symlink("DCIM/100", world.at("card/link")).unwrap();
    set_modified(world.at("card/DCIM/100/new.jpg"), 1_000_000_000);
    set_mode(world.at("card/DCIM/100/new.jpg"), 0o777);
    let before = world.snapshot();
    let untouched = change_times(&world.at("card"));

    assert!(import(&world, &[]).done().err.contains(COMPLETE));
    let mut files = arrived(&world);
    files.retain(|name| name != "link");
    let expected = [
        "DCIM/.hidden",
        "DCIM/100/cached here.jpg",
        "DCIM/100/new.jpg",
        "DCIM/100/taken (2).jpg",
        "DCIM/100/taken.jpg",
        "DCIM/100/trashed here.jpg",
        "empty",
    ];
    assert_eq!(files, expected);
    assert!(world.at("Pictures/New/link/new.jpg").exists());
    let copy = fs::metadata(world.at("Pictures/New/DCIM/100/new.jpg")).unwrap();
    assert_eq!((copy.mtime(), copy.mode() & 0o111), (1_000_000_000, 0));

    let after = world.snapshot();
    assert!(import(&world, &[]).done().err.contains(COMPLETE));
    assert_eq!(world.snapshot(), after, "a second import copies nothing");
    world.run(&["undo", "--yes"]).done();
    assert_eq!(world.snapshot(), before);
    assert_eq!(change_times(&world.at("card")), untouched);
}

#[test]
fn a_repeat_is_seen_although_nothing_here_has_its_size() {
    let world = World::with(&[("card/DCIM/101/a.jpg", "a"), ("card/DCIM/102/a.jpg", "a")]);
    import(&world, &[]).done();
    assert_eq!(arrived(&world), ["DCIM/101/a.jpg"]);
}

#[test]
fn a_project_that_differs_arrives_whole_in_a_folder_of_its_own() {
    let world = World::new();
    for (folder, code) in [("card/app", "new"), ("Pictures/New/app", "old")] {
        world.put(format!("{folder}/.git/HEAD"), "ref: refs/heads/main");
        world.put(format!("{folder}/main.c"), code);
    }
    fs::create_dir(world.at("card/app/.git/refs")).unwrap();
    for _ in 0..2 {
        import(&world, &[]).done();
        let expected = [
            "app (2)/.git/HEAD",
            "app (2)/main.c",
            "app/.git/HEAD",
            "app/main.c",
        ];
        let mut files = arrived(&world);
        files.sort();
        assert_eq!(files, expected);
    }
    assert!(world.at("Pictures/New/app (2)/.git/refs").is_dir());
}

#[test]
fn a_set_joins_its_photo_or_arrives_whole() {
    let world = World::with(&[
        ("card/DCIM/a.jpg", "a"),
        ("card/DCIM/a.xmp", "edits of a"),
        ("card/DCIM/b.jpg", "b"),
        ("card/DCIM/b.xmp", "edits of b"),
        ("card/DCIM/c.jpg", "c"),
        ("card/DCIM/c.xmp", "edits of c"),
        ("Pictures/New/DCIM/a.jpg", "a"),
        ("Pictures/New/DCIM/b.jpg", "b"),
        ("Pictures/New/DCIM/b.xmp", "other edits"),
        ("Pictures/Trip/beach.jpg", "c"),
    ]);
    let expected = [
        "a.jpg",
        "a.xmp",
        "b (2).jpg",
        "b (2).xmp",
        "b.jpg",
        "b.xmp",
        "c.jpg",
        "c.xmp",
    ];
    for _ in 0..2 {
        import(&world, &[]).done();
        assert_eq!(arrived(&world), expected.map(|name| format!("DCIM/{name}")));
    }
    assert_eq!(
        world.read("Pictures/New/DCIM/b.xmp"),
        data("other edits", 5000)
    );
}

/// A JPEG with nothing in it but the date taken.
fn photo_taken(date: &str) -> Vec<u8> {
    let mut exif = b"Exif\0\0MM\0*\0\0\0\x08".to_vec();
    exif.extend(b"\0\x01\x87\x69\0\x04\0\0\0\x01\0\0\0\x1a\0\0\0\0");
    exif.extend(b"\0\x01\x90\x03\0\x02\0\0\0\x14\0\0\0\x2c\0\0\0\0");
    exif.extend(format!("{date} 12:00:00\0").bytes());
    let length = (exif.len() as u16 + 2).to_be_bytes();
    [b"\xff\xd8\xff\xe1", &length[..], &exif, b"\xff\xd9"].concat()
}

#[test]
fn photos_and_videos_are_filed_by_the_date_taken() {
    const NOON_ON_15_JUNE_2020: u32 = 1_592_222_400;
    let world = World::with(&[
        ("card/DCIM/a.xmp", "edits"),
        ("card/MISC/notes.txt", "notes"),
    ]);
    world.put("card/DCIM/a.jpg", photo_taken("2019:07:04"));
    let unset = world.put("card/DCIM/b.jpg", photo_taken("0000:00:00"));
    set_modified(unset, u64::from(NOON_ON_15_JUNE_2020) + 86_400);
    let recorded = (NOON_ON_15_JUNE_2020 + 2_082_844_800).to_be_bytes();
    let header = b"\0\0\0\x0cftypmp42\0\0\0\x18moov\0\0\0\x10mvhd\0\0\0\0";
    world.put("card/DCIM/c.mp4", [&header[..], &recorded].concat());
    import(&world, &["--by-date"]).done();
    let expected = [
        "2019/2019-07-04/a.jpg",
        "2019/2019-07-04/a.xmp",
        "2020/2020-06-15/c.mp4",
        "2020/2020-06-16/b.jpg",
        "MISC/notes.txt",
    ];
    assert_eq!(arrived(&world), expected);
}

#[test]
fn undo_leaves_what_was_edited_and_what_has_no_other_copy_that_lasts() {
    let names = ["edited", "erased", "cached", "filed", "plain"];
    let world = World::new();
    for name in names {
        world.put(format!("card/DCIM/{name}.jpg"), data(name, 5000));
    }
    import(&world, &[]).done();
    edit_in_secret(world.at("Pictures/New/DCIM/edited.jpg"));
    for name in ["erased", "cached", "filed"] {
        fs::remove_file(world.at(format!("card/DCIM/{name}.jpg"))).unwrap();
    }
    world.put("Documents/filed.jpg", data("filed", 5000));
    world.put(".cache/viewer/cached.jpg", data("cached", 5000));
    world.run(&["scan", ".", "--everything"]).done();
    let undone = world.run(&["undo", "--yes"]);
    assert!(undone.err.contains("Removed 2 files"), "{}", undone.err);
    let left = ["DCIM/cached.jpg", "DCIM/edited.jpg", "DCIM/erased.jpg"];
    assert_eq!(arrived(&world), left);
}

#[test]
fn a_read_only_card_is_imported_and_undo_waits_for_it() {
    let mut world = World::new();
    let Some(card) = world.exfat("card") else {
        return;
    };
    world.put("card/DCIM/a.jpg", data("a", 5000));
    world.put("card/Backup/a.jpg", data("a", 5000));
    world.unplug(&card);
    let image = world.outside.join("0.img");
    world.mount(
        "card",
        "mount",
        &[&"-t", &"exfat-fuse", &"-o", &"loop,ro", &image],
    );
    let part = [
        "import",
        "card/DCIM",
        "--to",
        "Pictures/New",
        "--in",
        "~",
        "-y",
    ];
    world.run(&part).done();
    assert_eq!(
        arrived(&world),
        ["a.jpg"],
        "the card's own backup is no copy"
    );
    world.unplug(&card);
    assert!(
        world
            .run(&["undo", "--yes"])
            .err
            .contains("may be the only copy")
    );
    assert_eq!(arrived(&world), ["a.jpg"]);
    world.plug("elsewhere", "exfat-fuse", &image);
    world.run(&["undo", "--yes"]).done();
    assert!(!world.at("Pictures").exists());
}

#[test]
fn a_program_in_a_cache_is_no_copy() {
    let world = World::new();
    for place in ["card/cache/Zork", "Disk/cache/Zork"] {
        for name in ["zork.exe", "zork.dll", "sdl.dll"] {
            world.put(format!("{place}/{name}"), data(name, 400));
        }
    }
    import(&world, &[]).done();
    assert_eq!(arrived(&world).len(), 3);
}

#[test]
fn only_a_folder_can_be_protected() {
    let world = World::with(&[("card/a.jpg", "a"), ("Pictures/b.jpg", "b")]);
    import(&world, &["--protect=Pictures/b.jpg"]).refused("folder");
    assert!(arrived(&world).is_empty());
}

#[test]
fn a_view_of_the_source_is_no_copy() {
    let mut world = World::with(&[("card/DCIM/a.jpg", "a")]);
    let card = world.at("card");
    if world.mount("Documents", "bindfs", &[&card]).is_some() {
        import(&world, &[]).done();
        assert_eq!(arrived(&world), ["DCIM/a.jpg"]);
    }
}

#[test]
fn a_card_that_is_pulled_out_is_said_to_be() {
    let mut world = World::new();
    let Some(card) = world.tmpfs("card", "1m") else {
        return;
    };
    world.put("card/DCIM/a.jpg", "a");
    let intake = intake(&world, "Pictures/New");
    let plan = world.check(&intake.plan).unwrap();
    world.unplug(&card);
    let report = apply::run(&plan, &world.home, &Control::default()).unwrap();
    let expected = [(card.join("DCIM/a.jpg"), Skip::Unplugged)];
    assert_eq!(intake.shortfall(&report.outcomes), expected);
}

#[test]
fn room_is_checked_first_and_a_target_that_fills_up_keeps_no_half_file() {
    let mut world = World::new();
    if world.tmpfs("Pictures", "1m").is_none() {
        return;
    }
    world.put("card/DCIM/a.jpg", data("a", 400_000));
    world.put("card/DCIM/b.jpg", data("b", 400_000));
    let intake = intake(&world, "Pictures/New");
    let plan = world.check(&intake.plan).unwrap();
    world.put("Pictures/filler", data("filler", 400_000));
    import(&world, &[]).refused("free");
    let report = apply::run(&plan, &world.home, &Control::default()).unwrap();
    assert_eq!(intake.shortfall(&report.outcomes).len(), 1);
    assert_eq!(arrived(&world), ["DCIM/a.jpg"]);
}

#[test]
fn what_cannot_be_read_is_named_and_the_rest_arrives() {
    let mut world = World::with(&[("card/DCIM/a.jpg", "a"), ("card/DCIM/locked.jpg", "b")]);
    world.drop_privileges();
    set_mode(world.at("card/DCIM/locked.jpg"), 0);
    let ran = import(&world, &[]);
    assert!(ran.err.contains("locked.jpg: ") && ran.err.contains("Do not erase it yet"));
    assert_eq!(arrived(&world), ["DCIM/a.jpg"]);
    let inside = ["import", "card", "--to", "card/new", "--yes"];
    world.run(&inside).refused("copied from");
}

#[test]
fn a_copy_that_has_gone_since_it_was_compared_is_not_here() {
    let world = World::with(&[("card/DCIM/a.jpg", "a"), ("Pictures/a.jpg", "a")]);
    let intake = intake(&world, "Pictures/New");
    assert!(intake.shortfall(&[]).is_empty());
    fs::remove_file(world.at("Pictures/a.jpg")).unwrap();
    assert_eq!(intake.shortfall(&[])[0].1, Skip::KeeperGone);
}

#[test]
fn each_step_may_fail() {
    let mut world = quick_world();
    world.tmpfs("card", "1m");
    world.put("card/DCIM/a.jpg", data("a", 9000));
    world.put("card/DCIM/a.xmp", "edits");
    world.put("card/empty", "");
    fail_each_step(&world, || intake(&world, "Pictures/New").plan);
}

proptest! {
    #![proptest_config(Config {
        cases: 40,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn every_content_arrives_and_undo_gives_the_old_tree(
        files in prop::collection::vec((0..6usize, 0..5usize, 0..6usize), 1..14),
    ) {
        let folders = ["card/a", "card/b", "card/.c", "New/a", "Documents", ".cache/a"];
        let names = ["1.jpg", "1.xmp", "2.jpg", "3.txt", ".4"];
        let world = quick_world();
        world.put("card/own", "only here");
        for (folder, name, content) in files {
            world.put(Path::new(folders[folder]).join(names[name]), data(content, content * 300));
        }
        let before = world.snapshot();
        let contents = |folder| walk(&world.at(folder)).into_iter().flat_map(fs::read);
        prop_assert_eq!(world.apply(&intake(&world, "New").plan).skipped().count(), 0);
        let here: Vec<_> = contents("New").chain(contents("Documents")).collect();
        prop_assert!(contents("card").all(|it| it.is_empty() || here.contains(&it)));
        prop_assert_eq!(intake(&world, "New").arriving().files, 0);
        world.undo();
        prop_assert_eq!(world.snapshot(), before);
    }
}
