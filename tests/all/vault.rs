//! The vault: what goes in, what comes back, and what happens when it cannot be used.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;

use twinfold::model::{Action, Skip};

use crate::world::*;

fn trio() -> World {
    World::with(&[
        ("Documents/a", "x"),
        ("Downloads/b", "x"),
        ("Downloads/c", "x"),
    ])
}

fn clean(world: &World, action: &str) -> Ran {
    world.run(&[
        "clean",
        ".",
        "--action",
        action,
        "--vault=../outside",
        "--yes",
    ])
}

fn blobs(world: &World) -> Vec<PathBuf> {
    walk(&world.outside.join("blake3"))
        .into_iter()
        .filter(|path| path.is_file())
        .collect()
}

#[test]
fn a_file_comes_back_after_its_keeper_is_gone_or_edited() {
    for action in ["delete", "hardlink", "symlink"] {
        let world = trio();
        clean(&world, action).done();
        let [blob] = &blobs(&world)[..] else {
            panic!("one content is stored once")
        };
        assert!(
            blob.ends_with(blake3::hash(&data("x", 5000)).to_string())
                && blob.metadata().unwrap().permissions().mode() & 0o777 == 0o400
        );
        if action == "hardlink" {
            edit_in_secret(world.at("Documents/a"))
        } else {
            fs::remove_file(world.at("Documents/a")).unwrap()
        }
        assert_eq!(
            world
                .run(&["undo", "--yes"])
                .done()
                .err
                .contains("lives on in the kept copy"),
            action == "hardlink"
        );
        assert_eq!(
            [world.read("Downloads/b"), world.read("Downloads/c")],
            [data("x", 5000), data("x", 5000)]
        );
    }
}

#[test]
fn it_is_never_scanned_and_hides_nothing_beside_it() {
    let world = trio();
    world
        .run(&["clean", "Downloads", "--vault=Documents", "--yes"])
        .done();
    assert!(world.at("Documents/Twinfold vault").is_dir());
    assert_eq!(world.groups(), [["Documents/a", "Downloads/b"]]);
}

#[test]
fn an_absent_or_unplugged_vault_skips_every_file() {
    let world = trio();
    assert_eq!(
        world.run(&["clean", ".", "--vault=nowhere", "--yes"]).code,
        1
    );
    assert_eq!(world.files().len(), 3);
    clean(&world, "delete").done();
    world.undo();
    fs::rename(&world.outside, world.at("../unplugged")).unwrap();
    fs::create_dir(&world.outside).unwrap();
    assert!(clean(&world, "delete").err.contains("is not plugged in"));
    assert_eq!((world.files().len(), walk(&world.outside).len()), (3, 0));
}

#[test]
fn a_full_vault_skips_the_file() {
    let mut world = World::new();
    let Some(vault) = world.tmpfs("usb", "256k") else {
        return;
    };
    for name in ["a", "b"] {
        world.put(name, data("x", 400_000));
    }
    let mut plan = world.plan(Action::Delete);
    plan.vault = Some(vault.into());
    assert_eq!(
        only_skip(&world.apply(&plan)),
        Skip::no_vault(Skip::System(libc::ENOSPC))
    );
    assert_eq!(world.files(), ["a", "b", "usb/twinfold-vault.db"]);
}

#[test]
fn a_vault_on_a_drive_without_a_free_block_can_be_pruned() {
    let mut world = World::new();
    let Some(vault) = world.tmpfs("../usb", "1m") else {
        return;
    };
    for name in ["Documents/a", "Downloads/a"] {
        world.put(name, data("x", 100_000));
    }
    world
        .run(&["clean", ".", "--action=delete", "--vault=../usb", "--yes"])
        .done();
    assert!(fs::write(vault.join("filler"), data("filler", 1 << 20)).is_err());
    world
        .run(&["vault", "prune", "../usb", "--older-than=0", "--yes"])
        .done();
    assert!(!walk(&vault.join("blake3")).iter().any(|it| it.is_file()));
}

#[test]
fn damage_is_found_never_restored_and_mended_by_the_next_deposit() {
    let world = trio();
    clean(&world, "delete").done();
    world.run(&["vault", "verify", "../outside"]).done();
    set_mode(&blobs(&world)[0], 0o600);
    edit_in_secret(&blobs(&world)[0]);
    let verified = world.run(&["vault", "verify", "../outside"]);
    assert!(verified.code == 1 && verified.out.contains("it is damaged"));
    fs::rename(world.at("Documents/a"), world.at(".away")).unwrap();
    assert_eq!(world.undo().skipped().count(), 2);
    for name in ["p", "q"] {
        world.put(name, data("x", 5000));
    }
    clean(&world, "delete").done();
    world.run(&["vault", "verify", "../outside"]).done();
}

#[test]
fn pruning_goes_by_age_and_says_first_what_is_lost() {
    let world = trio();
    clean(&world, "delete").done();
    let prune = |flags: &[&str]| world.run(&[&["vault", "prune", "../outside"], flags].concat());
    assert!(
        prune(&["--older-than=2 weeks", "--yes"])
            .done()
            .err
            .contains("Nothing in the vault is that old")
    );
    prune(&["--older-than=6m"]).refused("not a clear age");
    edit_in_secret(world.at("Documents/a"));
    let warned = prune(&["--older-than=0"]).done().err;
    assert!(
        warned.contains("Run 1 (")
            && warned.contains("protection for 2 files")
            && warned.contains("the last one"),
        "{warned}"
    );
    assert_eq!(
        world
            .run(&["vault", "list", "../outside"])
            .done()
            .out
            .lines()
            .count(),
        1
    );
    prune(&["--older-than=0", "--yes"]).done();
    assert!(blobs(&world).is_empty());
}

#[test]
fn every_step_of_a_deposit_can_fail() {
    let world = crate::faults::quick_world();
    for name in ["a", "b"] {
        world.put(name, data("x", 5000));
    }
    crate::faults::fail_each_step(&world, || {
        assert!(
            !walk(&world.outside)
                .iter()
                .any(|path| path.extension().is_some_and(|ending| ending == "tmp"))
                && blobs(&world)
                    .iter()
                    .all(|blob| fs::read(blob).unwrap() == data("x", 5000))
        );
        let _ = fs::remove_dir_all(world.outside.join("blake3"));
        let mut plan = world.plan(Action::Delete);
        plan.vault = Some(world.outside.clone().into());
        plan
    });
}
