//! Runs that are long enough for their steps to go side by side, and for their copies to be staged.

use std::fs;

use twinfold::apply::{self, Report};
use twinfold::model::{Action, Control, Skip};
use twinfold::platform::faults::{self, Fault};

use crate::faults::{fail_each_step, quick_world};
use crate::world::*;

const CONTENTS: usize = 60;

/// Every third content has two extra copies, and every tenth is more than one block.
fn fill(world: &World, contents: usize) {
    for at in 0..contents {
        let bytes = data(at, if at % 10 == 9 { 200_000 } else { 900 + at });
        world.put(format!("Documents/{at}.pdf"), &bytes);
        world.put(format!("Downloads/{}/{at}.pdf", at % 4), &bytes);
        if at % 3 == 0 {
            world.put(format!("Downloads/{at} (1).pdf"), &bytes);
        }
    }
}

#[test]
fn each_step_of_a_long_run_is_verified_by_itself_and_undone() {
    let mut world = World::new();
    let mut actions = world.actions();
    let other = world.tmpfs("other", "16m");
    actions.extend(other.map(|volume| Action::Move {
        to: volume.join("to"),
    }));
    fill(&world, CONTENTS);
    for action in actions {
        let plan = world.plan(action.clone());
        let edited = [world.at("Downloads/1/5.pdf"), world.at("Documents/7.pdf")];
        for path in &edited {
            edit_in_secret(path);
        }
        let before = world.snapshot();
        let report = world.apply(&plan);
        let paths = report.outcomes.iter().map(|outcome| &outcome.path);
        assert!(
            paths
                .zip(plan.steps())
                .all(|(path, step)| *path == step.path)
        );
        let mut skipped: Vec<_> = report
            .skipped()
            .map(|it| (world.name(it.0), it.1.clone()))
            .collect();
        skipped.sort_by(|a, b| a.0.cmp(&b.0));
        let expected = [
            ("Downloads/1/5.pdf", Skip::Changed),
            ("Downloads/3/7.pdf", Skip::KeeperChanged),
        ];
        assert_eq!(
            skipped,
            expected.map(|(name, skip)| (name.to_owned(), skip)),
            "{action:?}"
        );
        assert_eq!(done_files(&report), CONTENTS + CONTENTS / 3 - 2);
        assert_eq!(world.undo().skipped().count(), 0, "{action:?}");
        assert_eq!(world.snapshot(), before, "{action:?}");
        fill(&world, CONTENTS);
    }
}

#[test]
fn a_long_run_with_a_vault_comes_back_without_its_keepers() {
    let world = World::new();
    fill(&world, CONTENTS);
    let before = world.contents();
    world
        .run(&[
            "clean",
            ".",
            "--action=delete",
            "--vault=../outside",
            "--yes",
        ])
        .done();
    let listed = world
        .run(&["vault", "list", "../outside", "--format=json"])
        .json();
    let origins = listed["blobs"].as_array().unwrap().iter();
    let origins: usize = origins
        .map(|blob| blob["origins"].as_array().unwrap().len())
        .sum();
    assert_eq!(origins, CONTENTS + CONTENTS / 3);
    fs::remove_dir_all(world.at("Documents")).unwrap();
    assert_eq!(world.undo().skipped().count(), 0);
    assert_eq!(world.files().len(), origins);
    assert_eq!(world.contents(), before);
}

#[test]
fn an_undo_leaves_no_staged_copy_where_a_name_is_taken() {
    let world = World::new();
    fill(&world, 4);
    world.clean(Action::Delete);
    world.put("Downloads/1/1.pdf", "new");
    assert_eq!(only_skip_among(&world), Skip::Occupied);
    assert_eq!(world.read("Downloads/1/1.pdf"), b"new");
    assert_eq!(walk(&world.at("Downloads/1")).len(), 1);
}

fn only_skip_among(world: &World) -> Skip {
    let report = world.undo();
    let [(_, skip)] = report.skipped().collect::<Vec<_>>()[..] else {
        panic!("one is skipped")
    };
    skip.clone()
}

#[test]
fn staged_copies_lose_nothing_whichever_change_fails() {
    let mut world = quick_world();
    let Some(other) = world.tmpfs("other", "1m") else {
        return;
    };
    fill(&world, 2);
    for action in [
        Action::Delete,
        Action::Hardlink,
        Action::Move {
            to: other.join("to"),
        },
    ] {
        fail_each_step(&world, || world.plan(action.clone()));
    }
    fail_each_step(&world, || {
        let mut plan = world.plan(Action::Delete);
        // Empty again, so that its blobs are written in each round.
        drop(fs::remove_dir_all(world.outside.join("blake3")));
        plan.vault = Some(world.outside.clone().into());
        plan
    });
}

#[test]
fn a_batch_that_was_journaled_ahead_is_accounted_for_whatever_ends_the_run() {
    const PAIRS: usize = 2100;
    let world = World::new();
    for at in 0..PAIRS {
        world.put(format!("Documents/{at}.pdf"), at.to_string());
        world.put(format!("Downloads/{at}.pdf"), at.to_string());
    }
    let before = world.snapshot();
    let plan = world.check(&world.plan(Action::Trash)).unwrap();
    let put_back = |report: Report| {
        assert_eq!(report.outcomes.len(), PAIRS);
        assert_eq!(world.trashed().len(), done_files(&report));
        let undone = world.undo();
        assert!(undone.notes.is_empty(), "{:?}", undone.notes);
        assert_eq!(done_files(&undone), done_files(&report));
        assert_eq!(world.snapshot(), before);
    };

    // This thread's changes are the run's beginning and its batches' records.
    let run = || apply::run(&plan, &world.home, &Control::default());
    let report = faults::inject(Fault::Once, 2, run).0.unwrap();
    assert!(done_files(&report) < PAIRS);
    put_back(report);

    let control = Control::default();
    put_back(std::thread::scope(|scope| {
        let run = scope.spawn(|| apply::run(&plan, &world.home, &control));
        while control.progress().files == 0 && !run.is_finished() {
            std::thread::yield_now();
        }
        control.stop();
        run.join().unwrap().unwrap()
    }));
}

#[test]
fn undoing_moves_to_another_volume_leaves_an_edited_file_and_one_in_use_where_they_are() {
    let mut world = World::new();
    let Some(other) = world.tmpfs("other", "1m") else {
        return;
    };
    fill(&world, 6);
    world.clean(Action::Move {
        to: other.join("to"),
    });
    let moved = |name: &str| walk(&other).into_iter().find(|it| it.ends_with(name));
    edit_in_secret(moved("1/1.pdf").unwrap());
    let _writer = fs::File::options()
        .append(true)
        .open(moved("2/2.pdf").unwrap());
    let report = world.undo();
    let in_use = world.at("Downloads/2/2.pdf");
    let skipped: Vec<_> = report.skipped().collect();
    assert_eq!(skipped, [(in_use.as_path(), &Skip::InUse)]);
    assert_eq!(fs::read_dir(world.at("Downloads/2")).unwrap().count(), 0);
    assert_eq!(world.read("Downloads/1/1.pdf"), data(1, 901));
    assert_ne!(fs::read(moved("1/1.pdf").unwrap()).unwrap(), data(1, 901));
    assert_eq!(moved("3/3.pdf"), None);
}

#[test]
fn each_file_of_a_long_freeing_is_verified_by_itself() {
    let world = World::new();
    fill(&world, CONTENTS);
    world.clean(Action::Trash);
    edit_in_secret(world.at("Documents/7.pdf"));
    assert_eq!(world.run(&["free", "--yes"]).code, 1);
    let [stays] = &world.trashed()[..] else {
        panic!("only the last copy stays")
    };
    assert_eq!(fs::read(stays).unwrap(), data(7, 907));
    assert_eq!(world.undo().skipped().count(), 0);
    assert_eq!(world.files().len(), 2 * CONTENTS + CONTENTS / 3);
}
