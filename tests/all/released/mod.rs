//! Files that a release wrote, kept in `tests/stored`, must open whole. They are never written again: a change that
//! fails here needs a new format version and a migration.

mod version_1;
mod version_2;

use std::fs;
use std::path::{Path, PathBuf};

use rusqlite::Connection;
use serde_json::Value;
use twinfold::store::review::SavedReview;

pub use version_1::put_index_with_pictures;

use crate::world::*;

/// The home folder that they were made in.
const THEN: &str = "/home/user";
const HISTORY: &str = ".local/share/twinfold/history.db";
const REVIEW: &str = ".local/share/twinfold/review.db";
pub const INDEX: &str = ".cache/twinfold/index.db";

fn stored(set: &str, name: &str) -> PathBuf {
    let sets = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored");
    sets.join(set).join(name)
}

fn with_stored(set: &str, names: &[(&str, &str)]) -> World {
    let world = World::new();
    for (name, place) in names {
        world.put(place, fs::read(stored(set, name)).unwrap());
    }
    world
}

fn column(list: &Value, field: &str) -> Value {
    let rows = list.as_array().unwrap();
    rows.iter().map(|it| it[field].clone()).collect()
}

/// So that an undo stays inside this test's folder.
fn move_history_here(world: &World) {
    let moved = ["path", "keeper"]
        .map(|it| format!("{it} = CAST(?1 || substr(CAST({it} AS TEXT), ?2) AS BLOB)"));
    let update = format!("UPDATE steps SET {}", moved.join(", "));
    let values = (world.home.folder.to_str().unwrap(), THEN.len() as i64 + 1);
    let history = Connection::open(world.at(HISTORY)).unwrap();
    history.execute(&update, values).unwrap();
}

// Every set was made from the same few files.

fn assert_deleted_file_is_back(world: &World) {
    let back = world.at("delete/Downloads/a.txt");
    assert_eq!(world.read(&back), b"delete\n");
    let attributes = twinfold::platform::attributes(&fs::File::open(&back).unwrap()).unwrap();
    assert_eq!(
        (attributes.mode, attributes.modified.seconds),
        (0o640, OLD as i64)
    );
    assert_eq!(xattr::get(back, "user.note").unwrap().unwrap(), b"kept");
}

fn assert_smaller_photo_is_ticked(review: &SavedReview) {
    let versions: Vec<_> = review.photos.groups[0]
        .iter()
        .map(|it| (it.path.strip_prefix(THEN).unwrap(), it.is_ticked))
        .collect();
    assert_eq!(
        versions,
        [
            (Path::new("Pictures/best.jpg"), false),
            (Path::new("Pictures/small.jpg"), true)
        ]
    );
}

fn assert_digest_is_found(world: &World) {
    let digest = blake3::hash(b"one\n").to_hex();
    let found = world.run(&["find", &digest[..10], "--format=json"]).json();
    assert_eq!(found["digest"], digest.as_str());
}
