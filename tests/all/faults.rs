//! Every step of every action, and of its undo, is failed in turn.
//!
//! A single fault is a full disk. A lasting one also fails the clean-up and the journal, as a kill would.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use twinfold::apply::{self, Selection};
use twinfold::model::{Action, Control};
use twinfold::plan::{Basis, Plan};
use twinfold::platform::faults::{self, Fault};

use crate::freeing::try_free;
use crate::world::*;

type Snapshot = BTreeMap<PathBuf, String>;

fn assert_nothing_lost(
    world: &World,
    before: &Snapshot,
    contents: &[(PathBuf, Vec<u8>)],
    plan: &Plan,
    case: &str,
) {
    apply::recover(&world.home).unwrap();
    let litter: Vec<_> = walk(&world.home.folder)
        .into_iter()
        .filter(|path| path.to_string_lossy().contains(".twinfold-"))
        .collect();
    assert!(litter.is_empty(), "{case}: {litter:?}");
    let [items, notes] =
        ["files", "info"].map(|part| walk(&world.at(".local/share/Trash").join(part)).len());
    assert_eq!(items, notes, "{case}: each item in the Trash has its note");
    let may_remove = plan.action().operation().removes_name();
    let mut surviving = world.contents();
    // A near copy has bytes of its own, which are then in the Trash alone.
    if plan
        .steps()
        .iter()
        .any(|step| matches!(step.basis, Basis::NearCopy { .. }))
    {
        surviving.extend(world.trashed().iter().map(|path| fs::read(path).unwrap()));
    }
    for (path, bytes) in contents {
        assert!(
            surviving.contains(bytes),
            "{case}: the content of {path:?} is gone"
        );
        match fs::read(path) {
            Ok(found) => assert!(found == *bytes, "{case}: {path:?} has other bytes"),
            Err(_) => assert!(may_remove, "{case}: {path:?} is missing"),
        }
    }
    let _ = apply::undo(
        &Selection {
            run: Some(last_run(world)),
            ..Selection::default()
        },
        &world.home,
        &Control::default(),
    );
    assert_eq!(world.snapshot(), *before, "{case}");
}

fn last_run(world: &World) -> u32 {
    apply::history(&world.home)
        .unwrap()
        .first()
        .map_or(0, |summary| summary.run.id)
}

/// The tree is whole again after each round, so one world serves them all.
pub fn fail_each_step(world: &World, plan: impl Fn() -> Plan) {
    let before = world.snapshot();
    let is_regular = |path: &&PathBuf| path.symlink_metadata().unwrap().is_file();
    let contents: Vec<_> = before
        .keys()
        .filter(is_regular)
        .map(|path| (path.clone(), fs::read(path).unwrap()))
        .collect();
    for (fault, is_undoing) in [
        (Fault::Once, false),
        (Fault::Lasting, false),
        (Fault::Once, true),
        (Fault::Lasting, true),
    ] {
        for step in 0.. {
            let plan = plan();
            let checked = world.check(&plan).unwrap();
            let (_, has_struck) = if is_undoing {
                assert_eq!(world.apply(&plan).skipped().count(), 0);
                faults::inject(fault, step, || {
                    apply::undo(&Selection::default(), &world.home, &Control::default())
                })
            } else {
                faults::inject(fault, step, || {
                    apply::run(&checked, &world.home, &Control::default())
                })
            };
            let case = format!(
                "{:?}, undoing {is_undoing}, {fault:?} at step {step}",
                plan.action()
            );
            assert_nothing_lost(world, &before, &contents, &plan, &case);
            if !has_struck {
                assert!(step > 2, "{case}: too few steps to be true");
                break;
            }
        }
    }
}

fn fill(world: &World, keepers: &str, extras: &str) {
    for name in [
        format!("{keepers}/a"),
        format!("{extras}/in/b"),
        format!("{extras}/c"),
    ] {
        world.put(name, data("x", 9000));
    }
    fs::hard_link(world.at(extras).join("c"), world.at(extras).join("d")).unwrap();
}

fn fail_each_step_of(world: &World, action: &Action) {
    fail_each_step(world, || {
        let findings = world.scan();
        world
            .plan_for(&findings, action.clone())
            .removing_emptied_folders(&world.chooser(&findings))
    });
}

/// In memory where that can be had, since each round syncs its volume several times.
pub fn quick_world() -> World {
    let shared_memory = std::path::Path::new("/dev/shm");
    if shared_memory.is_dir() {
        World::within(shared_memory)
    } else {
        World::new()
    }
}

#[test]
fn on_one_volume() {
    let world = quick_world();
    fill(&world, "keep", "old");
    world
        .actions()
        .iter()
        .for_each(|action| fail_each_step_of(&world, action));
}

#[test]
fn across_volumes() {
    let mut world = quick_world();
    let Some(other) = world.tmpfs("other", "1m") else {
        return;
    };
    fill(&world, "other/keep", "old");
    for action in [
        Action::Delete,
        Action::Symlink { absolute: false },
        Action::Move {
            to: other.join("to"),
        },
    ] {
        fail_each_step_of(&world, &action);
    }
}

/// Whatever the fault left, another try finishes the job, and undo gives the tree back.
fn fail_each_step_of_freeing(world: &World, trash: &std::path::Path) {
    let before = world.snapshot();
    // FUSE keeps a removed file under a hidden name until it hears that the file was closed.
    let is_real = |path: &PathBuf| !path.to_string_lossy().contains(".fuse_hidden");
    let count = |part| {
        let entries = fs::read_dir(trash.join(part)).unwrap();
        entries.map(|it| it.unwrap().path()).filter(is_real).count()
    };
    let held = || ["files", "info"].map(count);
    for (fault, tries_again) in [
        (Fault::Once, true),
        (Fault::Lasting, true),
        (Fault::Lasting, false),
    ] {
        for step in 0.. {
            let case = format!("{fault:?} at step {step}");
            assert_eq!(world.clean(Action::Trash).skipped().count(), 0);
            let (_, has_struck) = faults::inject(fault, step, || try_free(world, false));
            apply::recover(&world.home).unwrap();
            let [items, notes] = held();
            assert_eq!(items, notes, "{case}: each item in the Trash has its note");
            let freed = apply::history(&world.home).unwrap()[0].freed as usize;
            assert_eq!(items + freed, 3, "{case}: the history is true");
            if tries_again {
                assert_eq!(
                    try_free(world, false).unwrap().skipped().count(),
                    0,
                    "{case}"
                );
                assert_eq!(held(), [0, 0], "{case}");
            }
            assert_eq!(world.undo().skipped().count(), 0, "{case}");
            assert_eq!(world.snapshot(), before, "{case}");
            if !has_struck {
                assert!(step > 2, "{case}: too few steps to be true");
                break;
            }
        }
    }
}

#[test]
fn while_freeing() {
    let world = quick_world();
    fill(&world, "keep", "old");
    fail_each_step_of_freeing(&world, &world.at(".local/share/Trash"));
}

#[test]
fn while_freeing_through_a_mirror() {
    let mut world = quick_world();
    let source = world.outside.clone();
    let Some(mirror) = world.mount("mirror", "bindfs", &[&source]) else {
        return;
    };
    fill(&world, "mirror/keep", "mirror/old");
    fs::remove_file(mirror.join("old/d")).unwrap();
    world.put("mirror/old/d", data("x", 9000));
    fail_each_step_of_freeing(&world, &mirror.join(".Trash-0"));
}

#[test]
fn while_cloning() {
    let mut world = quick_world();
    if world.volume("volume", "xfs").is_some() {
        fill(&world, "volume/keep", "volume/old");
        fail_each_step_of(&world, &Action::Reflink);
    }
}

#[test]
fn while_retiring_read_only_folders() {
    let mut world = quick_world();
    fill(&world, "keep", "Old");
    let own = world.put("Old/in/deep/own", "only here");
    fs::hard_link(own, world.at("Old/in/again")).unwrap();
    for folder in ["Old/in/deep", "Old/in", "Old"] {
        set_mode(world.at(folder), 0o555);
    }
    let other_volume = world.tmpfs("usb", "1m").map(|_| "usb/Saved");
    for save_to in ["Saved"].into_iter().chain(other_volume) {
        fail_each_step(&world, || {
            crate::folders::retirement(&world, "Old", save_to, Action::Trash)
        });
    }
}

#[test]
fn while_merging() {
    let mut world = quick_world();
    let other_volume = world.tmpfs("usb", "1m").map(|_| "usb/Album");
    for (name, content) in [
        ("both", "x"),
        ("in/own", "y"),
        ("own too", "y"),
        ("taken", "z"),
    ] {
        world.put(format!("Old/{name}"), content);
    }
    for into in ["Album"].into_iter().chain(other_volume) {
        world.put(format!("{into}/both"), "x");
        world.put(format!("{into}/taken"), "another");
        fail_each_step(&world, || {
            crate::merging::merger(&world, "Old", into, Action::Delete)
        });
    }
}

#[test]
fn each_folder_above_a_copy_is_synced_once() {
    let world = World::new();
    let deep = world.at("made/for/it");
    fs::create_dir_all(&deep).unwrap();
    let durability = apply::Durability::default();
    durability.ensure_way_to(&world.home.folder).unwrap();
    let fail_sync =
        |after| faults::inject(Fault::Once, after, || durability.ensure_way_to(&deep)).0;
    assert!(fail_sync(2).is_err(), "the third sync is needed");
    assert!(fail_sync(3).is_ok(), "there is no fourth");
    assert!(fail_sync(0).is_ok(), "none is repeated");
}
