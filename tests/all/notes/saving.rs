use std::fs;

use twinfold::apply::{self, Report, Selection};
use twinfold::model::{Control, Skip};

use super::*;
use crate::faults::{fail_each_step, quick_world};
use crate::world::edit_in_secret;

const NAMES: [&str; 4] = [
    "Album/best.jpg",
    "Chat/plain.jpg",
    "Export/a.jpg",
    "Takeout/IMG_1.jpg",
];
const JSON: &str = "Takeout/IMG_1.jpg.supplemental-metadata.json";
const SAVED: &str = "Album/best.jpg.xmp";

fn album() -> World {
    let world = quick_world();
    let rated = format!(r#"xmp:Rating="4" {}"#, keywords("sea"));
    for (name, properties) in
        NAMES
            .iter()
            .zip([&keywords("holiday"), "", &rated, r#"tiff:Model="X100""#])
    {
        world.put(name, photo(properties));
    }
    world.put(JSON, takeout("Zoë & <Al>\non the \"tower\""));
    world
}

fn skips(world: &World, report: &Report) -> Vec<(String, Skip)> {
    let named = |(path, skip): (&std::path::Path, &Skip)| (world.name(path), skip.clone());
    report.skipped().map(named).collect()
}

fn undo_of(world: &World, name: &str) -> Report {
    let selection = Selection {
        paths: vec![world.at(name)],
        ..Selection::default()
    };
    apply::undo(&selection, &world.home, &Control::default()).unwrap()
}

#[test]
fn one_xmp_takes_what_the_versions_held_and_undo_takes_it_away() {
    let world = album();
    let before = world.snapshot();
    let plan = Weighing::new(&world, &NAMES).plan();
    assert_eq!(plan.promise().files, 3);
    assert_eq!(skips(&world, &world.apply(&plan)), []);
    assert_eq!(world.trashed().len(), 4);
    assert_eq!(world.read(NAMES[0]), photo(&keywords("holiday")));
    assert_eq!(apply::history(&world.home).unwrap()[0].changed.files, 4);
    let saved = world.read(SAVED);
    let tags = "-T -n -Description -Rating -Subject -Model -DateTimeOriginal -GPSLatitude -GPSAltitude -Validate";
    if let Some(read) = exiftool(&world, &[tags.split(' ').collect(), vec![SAVED]].concat()) {
        let expected = "Zoë & <Al>.on the \"tower\"|4|holiday, sea|X100|2019:07:04 10:30:15+00:00|48.85843|35.5|0 0 0";
        assert_eq!(read.trim().replace('\t', "|"), expected);
    }
    assert_eq!(skips(&world, &world.undo()), []);
    assert_eq!(world.snapshot(), before);

    world.put(SAVED, saved);
    assert_eq!(
        Weighing::new(&world, &NAMES).verdicts(),
        vec![(vec![], true); 3],
        "it holds all of it"
    );
}

#[test]
fn the_xmp_has_nothing_of_a_version_that_stays() {
    let world = album();
    let weighing = Weighing::new(&world, &NAMES);
    world.apply(&Plan::for_near_copies(
        &weighing.chooser,
        &weighing.copies()[..2],
        None,
    ));
    let saved = String::from_utf8(world.read(SAVED)).unwrap();
    assert!(saved.contains("sea") && !saved.contains("tower"), "{saved}");
    assert!(world.at(JSON).exists());
}

#[test]
fn a_version_stays_unless_its_notes_are_safe() {
    let with = |first: Skip| {
        let rest = [
            (NAMES[2], Skip::NotesNotSaved),
            (NAMES[3], Skip::NotesNotSaved),
            (JSON, Skip::PhotoStays),
        ];
        let all = [(SAVED, first)].into_iter().chain(rest);
        all.map(|(name, skip)| (name.to_owned(), skip))
            .collect::<Vec<_>>()
    };
    for (written, expected) in [(SAVED, Skip::Occupied), (JSON, Skip::SourceChanged)] {
        let world = album();
        let plan = Weighing::new(&world, &NAMES).plan();
        world.put(written, "written meanwhile");
        let foreseen = apply::foresee(&plan, &world.home, &Control::default()).unwrap();
        assert_eq!(foreseen.len(), 4);
        assert_eq!(skips(&world, &world.apply(&plan)), with(expected));
        assert_eq!(world.trashed().len(), 1);
        world.undo();
        assert_eq!(world.read(written), b"written meanwhile");
        assert_eq!(world.at(SAVED).exists(), written == SAVED);
    }
}

#[test]
fn a_version_stays_if_a_sidecar_on_either_side_has_changed() {
    for edited in ["best.xmp", "a.xmp"] {
        let world = World::new();
        for stem in ["best", "a"] {
            world.put(format!("{stem}.jpg"), photo(""));
            world.put(format!("{stem}.xmp"), xmp(PARIS));
        }
        crate::index::let_files_settle();
        let plan = Weighing::new(&world, &["best.jpg", "a.jpg"]).plan();
        edit_in_secret(world.at(edited));
        assert_eq!(
            skips(&world, &world.apply(&plan)),
            [
                ("a.jpg".into(), Skip::SidecarChanged),
                ("a.xmp".into(), Skip::PhotoStays)
            ]
        );
    }
}

#[test]
fn nothing_is_written_in_a_protected_folder() {
    let world = album();
    let plan = Weighing::new(&world, &NAMES).plan();
    world.run(&["protect", "add", "Album"]).done();
    assert!(world.check(&plan).is_err());
    let verdicts = Weighing::new(&world, &NAMES).verdicts();
    assert_eq!(
        verdicts.iter().map(|it| it.1).collect::<Vec<_>>(),
        [true, false, false]
    );
}

#[test]
fn undo_leaves_an_xmp_that_is_edited_or_still_needed() {
    let world = album();
    world.apply(&Weighing::new(&world, &NAMES).plan());
    assert_eq!(
        skips(&world, &undo_of(&world, SAVED)),
        [(SAVED.into(), Skip::StillNeeded)]
    );
    assert_eq!(skips(&world, &undo_of(&world, NAMES[3])), []);
    assert!(world.at(JSON).exists() && world.at(SAVED).exists());
    assert_eq!(skips(&world, &undo_of(&world, NAMES[2])), []);
    assert!(!world.at(SAVED).exists() && !world.at(NAMES[1]).exists());

    let world = album();
    world.apply(&Weighing::new(&world, &NAMES).plan());
    edit_in_secret(world.at(SAVED));
    let edited = Skip::EditedAt(world.at(SAVED));
    assert_eq!(skips(&world, &world.undo()), [(SAVED.into(), edited)]);

    let world = album();
    world.apply(&Weighing::new(&world, &NAMES).plan());
    for path in world.trashed() {
        fs::remove_file(path).unwrap();
    }
    assert!(skips(&world, &world.undo()).contains(&(SAVED.into(), Skip::StillNeeded)));
    assert!(world.at(SAVED).exists());
}

#[test]
fn each_step_may_fail() {
    let world = album();
    let names = [NAMES[0], NAMES[3]];
    for to in [None, Some(world.at("Aside"))] {
        fail_each_step(&world, || {
            let weighing = Weighing::new(&world, &names);
            Plan::for_near_copies(&weighing.chooser, &weighing.copies(), to.clone())
        });
    }
}

#[test]
fn whatever_fails_the_notes_are_in_place_somewhere() {
    use twinfold::platform::faults::{self, Fault};
    for fault in [Fault::Once, Fault::Lasting] {
        for step in 0.. {
            let world = album();
            let plan = world.check(&Weighing::new(&world, &NAMES).plan()).unwrap();
            let run = || apply::run(&plan, &world.home, &Control::default());
            let (_, has_struck) = faults::inject(fault, step, run);
            apply::recover(&world.home).unwrap();
            let [saved, photo, json] = [SAVED, NAMES[3], JSON].map(|it| world.at(it).exists());
            assert!(
                (saved || photo) && (json || !photo),
                "{fault:?} at step {step}"
            );
            if !has_struck {
                assert!(saved && !json);
                break;
            }
        }
    }
}
