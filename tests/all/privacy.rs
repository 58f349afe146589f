//! What Twinfold writes is no more open than what it stands for.

use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use twinfold::model::Stamp;
use twinfold::store::index::Index;

use crate::world::*;

pub fn is_anywhere_in(folder: &Path, piece: &[u8]) -> bool {
    walk(folder).iter().any(|file| {
        let bytes = fs::read(file).unwrap();
        bytes.windows(piece.len()).any(|there| there == piece)
    })
}

fn mode(path: impl AsRef<Path>) -> u32 {
    path.as_ref().metadata().unwrap().mode() & 0o777
}

/// Makes the state that the command line keeps, and lists it.
fn make_state(world: &World) -> Vec<PathBuf> {
    fs::create_dir(world.at("Vault")).unwrap();
    world.run(&["catalog", "add", "D", "d"]).done();
    world.run(&["clean", "d", "--vault=Vault", "--yes"]).done();
    let home = &world.home;
    vec![
        home.data.join("history.db"),
        home.data.join("catalogs/D.db"),
        home.cache.join("index.db"),
        world.at("Vault/twinfold-vault.db"),
    ]
}

#[test]
fn state_is_private_from_birth() {
    let world = World::with(&[("d/a", "x"), ("d/b", "x")]);
    // No later command has had the chance to narrow what the last one made.
    for file in make_state(&world) {
        assert_eq!(mode(&file), 0o600, "{file:?}");
    }
    world.run(&["catalog", "add", "E", "d"]).done();
    assert_eq!(mode(world.home.data.join("catalogs/E.db")), 0o600);
    assert_eq!(mode(world.home.data.join("catalogs")), 0o700);
}

#[test]
fn state_that_was_left_open_to_others_is_narrowed() {
    let world = World::with(&[("d/a", "x"), ("d/b", "x")]);
    let mut files = make_state(&world);
    files.push(world.put(world.home.data.join("review.db.damaged-1"), "names"));
    let folders = [world.home.data.clone(), world.home.data.join("catalogs")];
    for path in files.iter().chain(&folders) {
        set_mode(path, if path.is_dir() { 0o755 } else { 0o644 });
    }
    world.run(&["vault", "list", "Vault"]).done();
    for file in files {
        assert_eq!(mode(&file), 0o600, "{file:?}");
    }
    assert_eq!(folders.map(mode), [0o700; 2]);
}

#[test]
fn a_folder_that_the_cache_is_linked_to_keeps_its_modes() {
    let world = World::with(&[("shared/a", "x"), ("shared/b", "x"), (".cache/other", "y")]);
    set_mode(world.at("shared"), 0o755);
    set_mode(world.at("shared/a"), 0o644);
    std::os::unix::fs::symlink(world.at("shared"), &world.home.cache).unwrap();
    world.run(&["scan", "."]).done();
    let modes = ["shared", "shared/a", "shared/index.db"].map(|name| mode(world.at(name)));
    assert_eq!(modes, [0o755, 0o644, 0o600]);
}

#[test]
fn the_index_erases_what_it_drops() {
    let world = World::with(&[("kept.png", "x")]);
    let mut index = Index::open(&world.home).unwrap();
    let mut store = |name: &str, label: &str| {
        let picture = (world.at(name), Stamp::default(), data(label, 40_000));
        index.store_fingerprints([picture].into_iter()).unwrap();
    };
    store("gone.png", "gone");
    store("kept.png", "replaced");
    store("kept.png", "kept");
    let is_there = |label| {
        let bytes = data(label, 40_000);
        [0, 20_000, 39_900]
            .map(|start| is_anywhere_in(&world.home.cache, &bytes[start..start + 32]))
            .contains(&true)
    };
    assert!(is_there("gone") && !is_there("replaced"));
    index.prune_fingerprints(&world.home.folder).unwrap();
    assert!(is_there("kept") && !is_there("gone"));
    Index::clear(&world.home).unwrap();
    assert!(!is_there("kept"));
}
