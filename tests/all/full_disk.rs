//! Every command on a disk with little or no room.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use twinfold::model::FileSet;
use twinfold::platform::Home;
use twinfold::store::review::{SavedReview, Update};

use crate::privacy::is_anywhere_in;
use crate::released::{INDEX, put_index_with_pictures};
use crate::world::*;

const PAIRS: usize = 40;

/// In an order in which each has something to do.
const COMMANDS: &[&str] = &[
    "scan d",
    "folders d",
    "hash d",
    "similar d",
    "archives d",
    "catalog add D d",
    "catalog refresh D",
    "catalog list",
    "missing d/Downloads --catalog=D",
    "catalog export D out.db",
    "catalog import out.db --name=E",
    "catalog remove E",
    "find d/Documents/0",
    "cat DIGEST",
    "clean d --yes",
    "history",
    "history 1",
    "undo --yes",
    "clean d --action=delete --vault=Vault --yes",
    "vault list Vault",
    "vault verify Vault",
    "undo --yes",
    "vault prune Vault --older-than=0 --yes",
    "retire d/Downloads --in=d/Documents --save-to=Saved --yes",
    "undo --yes",
];

/// A home folder on a volume of its own.
struct Disk {
    world: World,
    folder: PathBuf,
}

impl Disk {
    fn new(world: World, folder: PathBuf) -> Self {
        for number in 0..PAIRS {
            for side in ["Documents", "Downloads"] {
                let path = folder.join(format!("d/{side}/{number}"));
                world.put(path, data(number, 5000));
            }
        }
        fs::create_dir(folder.join("Vault")).unwrap();
        Self { world, folder }
    }

    /// A death by a signal fails the test.
    fn run(&self, line: &str) -> Ran {
        let line = line.replace("DIGEST", &blake3::hash(&data(0, 5000)).to_hex());
        let mut command = self.world.command(&Vec::from_iter(line.split(' ')));
        World::finish(command.env("HOME", &self.folder).current_dir(&self.folder))
    }

    fn leave_free(&self, bytes: usize) {
        let spare = self.world.put(self.folder.join("spare"), data(0, bytes));
        let mut filler = File::options()
            .append(true)
            .create(true)
            .open(self.folder.join("filler"))
            .unwrap();
        for size in [1 << 20, 4096] {
            let block = vec![1; size];
            while filler.write_all(&block).is_ok() {}
            sync(&self.folder);
        }
        if bytes > 0 {
            fs::remove_file(spare).unwrap();
            sync(&self.folder);
        }
    }

    fn make_room(&self) {
        File::create(self.folder.join("filler")).unwrap();
        sync(&self.folder);
    }

    fn assert_nothing_lost(&self) {
        for number in 0..PAIRS {
            let kept = self.folder.join(format!("d/Documents/{number}"));
            assert_eq!(fs::read(kept).unwrap(), data(number, 5000));
        }
        for file in walk(&self.folder) {
            assert!(!self.world.name(&file).contains("damaged"), "{file:?}");
        }
    }
}

fn sync(folder: &Path) {
    assert!(succeeds("sync", &[&"-f", &folder]));
}

fn every_command_ends_well_when_full(disk: &Disk) {
    // First with no state yet, then with what the round before has left.
    for free in [0, 400_000, 30_000, 0] {
        disk.leave_free(free);
        for line in COMMANDS {
            let ran = disk.run(line);
            assert!(ran.code == 0 || !ran.err.is_empty(), "{line} says nothing");
            if ["scan d", "hash d"].contains(line) {
                ran.done();
            }
        }
        disk.make_room();
        disk.run("history").done();
        disk.assert_nothing_lost();
    }
}

fn on_a_full_volume(file_system: &str, mebibytes: u64) {
    let mut world = World::new();
    let image = world.outside.join("disk.img");
    File::create(&image)
        .unwrap()
        .set_len(mebibytes << 20)
        .unwrap();
    if !succeeds(&format!("mkfs.{file_system}"), &[&image]) {
        return skipped(&format!("mkfs.{file_system} is missing"));
    }
    if let Some(folder) = world.plug("disk", file_system, &image) {
        every_command_ends_well_when_full(&Disk::new(world, folder));
    }
}

#[test]
fn every_command_ends_well_on_full_ext4() {
    on_a_full_volume("ext4", 32);
}

#[test]
fn every_command_ends_well_on_full_btrfs() {
    on_a_full_volume("btrfs", 128);
}

#[test]
fn every_command_ends_well_on_full_tmpfs() {
    let mut world = World::new();
    if let Some(folder) = world.tmpfs("disk", "24m") {
        every_command_ends_well_when_full(&Disk::new(world, folder));
    }
}

fn pool_of_outside(world: &mut World) -> Option<PathBuf> {
    let branch = world.outside.clone();
    // Without the page cache it refuses a shared mapping.
    let options = "cache.files=off,minfreespace=1M";
    world.mount("pool", "mergerfs", &[&"-o", &options, &branch])
}

#[test]
fn every_command_works_in_a_home_on_mergerfs() {
    let mut world = World::new();
    let Some(folder) = pool_of_outside(&mut world) else {
        return;
    };
    let disk = Disk::new(world, folder);
    for line in COMMANDS {
        let ran = disk.run(line);
        assert_eq!(ran.code, 0, "{line}: {}", ran.err);
        assert!(!ran.err.contains("index"), "{line}: {}", ran.err);
    }
    disk.assert_nothing_lost();
}

#[test]
fn a_review_with_a_write_ahead_log_opens_on_mergerfs() {
    let mut world = World::with(&[("a", "x"), ("b", "x")]);
    let findings = world.scan();
    let update = Update {
        choices: &Default::default(),
        id: 1,
        findings: Some(findings.worded()),
        more_groups: Vec::new(),
        marks: &FileSet::default(),
        resolved: &FileSet::default(),
        photos: None,
        archives: &[],
    };
    update.save(&Home::at(&world.outside)).unwrap();
    let file = world.outside.join(".local/share/twinfold/review.db");
    let old = rusqlite::Connection::open(file).unwrap();
    old.execute_batch("PRAGMA journal_mode=WAL; UPDATE parts SET review = 2")
        .unwrap();
    crate::stored::abandon(old);
    if let Some(folder) = pool_of_outside(&mut world) {
        let review = SavedReview::load(&Home::at(&folder)).unwrap().unwrap();
        assert_eq!((review.id, review.findings.groups.len()), (2, 1));
    }
}

#[test]
fn old_pictures_leave_the_index_on_a_full_disk_too() {
    for free in [0, 40_000, 2_000_000] {
        let mut world = World::new();
        let Some(folder) = world.tmpfs("disk", "8m") else {
            return;
        };
        let disk = Disk::new(world, folder);
        let index = disk.folder.join(INDEX);
        let pictures = put_index_with_pictures(&index);
        disk.leave_free(free);
        disk.run("scan d").done();
        for piece in pictures {
            assert!(!is_anywhere_in(index.parent().unwrap(), &piece), "{free}");
        }
    }
}
