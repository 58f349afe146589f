//! Runs, kills, outside edits, renames, remounts and undos in any order. Whatever came before,
//! nothing that Twinfold does may end a content.

use std::cell::Cell;
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use proptest::prelude::*;
use proptest::test_runner::{Config, TestCaseError, TestRunner};
use twinfold::apply::{self, Selection};
use twinfold::model::{Action, Control};
use twinfold::plan::{Inventory, Plan};
use twinfold::platform::faults::{self, Fault};
use twinfold::scan;

use crate::faults::quick_world;
use crate::freeing::try_free;
use crate::properties::config;
use crate::world::*;

/// `usb` is the drive wherever it is mounted, or a plain folder where the test has none.
const FOLDERS: [&str; 7] = [
    "Documents",
    "Old",
    "Old/in",
    "old",
    "usb/A",
    "usb/A/in",
    "usb/B",
];
const NAMES: [&str; 6] = ["a", "A", "b.jpg", "b.xmp", "c.db", "c.db-wal"];
const MOUNT_POINTS: [&str; 2] = ["usb", "usb1"];

#[derive(Clone, Debug)]
struct Terms {
    has_vault: bool,
    /// After how many changes the process dies.
    killed: Option<usize>,
}

/// Numbers pick among whatever there is at the time.
#[derive(Clone, Debug)]
enum Event {
    Clean {
        action: usize,
        prunes: bool,
        to: usize,
        terms: Terms,
    },
    Retire {
        folder: usize,
        to: usize,
        deletes: bool,
        terms: Terms,
    },
    Undo {
        run: usize,
        only: Option<usize>,
        killed: Option<usize>,
    },
    Free {
        killed: Option<usize>,
    },
    Recover,
    Write(NewFile),
    Edit(usize),
    EditInTrash(usize),
    Remove(usize),
    RenameFile {
        file: usize,
        folder: usize,
        name: usize,
    },
    RenameFolder {
        folder: usize,
        to: usize,
    },
    EmptyTrash,
    Unplug,
    Plug {
        drive: usize,
        point: usize,
    },
}

#[derive(Clone, Debug)]
struct NewFile {
    folder: usize,
    name: usize,
    content: usize,
    /// 0 is a hard link and 1 a symlink to another file.
    form: usize,
}

fn new_file() -> impl Strategy<Value = NewFile> {
    (0..FOLDERS.len(), 0..NAMES.len(), 0..4usize, 0..10usize).prop_map(
        |(folder, name, content, form)| NewFile {
            folder,
            name,
            content,
            form,
        },
    )
}

fn event() -> impl Strategy<Value = Event> {
    let pick = || 0..24usize;
    let killed = || prop::option::weighted(0.3, 0..30usize);
    let terms = || {
        (prop::bool::weighted(0.3), killed())
            .prop_map(|(has_vault, killed)| Terms { has_vault, killed })
    };
    prop_oneof![
        5 => (0..7usize, any::<bool>(), pick(), terms())
            .prop_map(|(action, prunes, to, terms)| Event::Clean { action, prunes, to, terms }),
        4 => (pick(), pick(), any::<bool>(), terms())
            .prop_map(|(folder, to, deletes, terms)| Event::Retire { folder, to, deletes, terms }),
        7 => (pick(), prop::option::weighted(0.3, pick()), killed())
            .prop_map(|(run, only, killed)| Event::Undo { run, only, killed }),
        3 => killed().prop_map(|killed| Event::Free { killed }),
        2 => new_file().prop_map(Event::Write),
        2 => pick().prop_map(Event::Edit),
        1 => pick().prop_map(Event::EditInTrash),
        1 => pick().prop_map(Event::Remove),
        2 => (pick(), pick(), pick())
            .prop_map(|(file, folder, name)| Event::RenameFile { file, folder, name }),
        2 => (pick(), pick()).prop_map(|(folder, to)| Event::RenameFolder { folder, to }),
        1 => Just(Event::EmptyTrash),
        1 => Just(Event::Unplug),
        2 => (0..2usize, 0..2usize).prop_map(|(drive, point)| Event::Plug { drive, point }),
    ]
}

fn pick<T>(among: &[T], number: usize) -> Option<&T> {
    among.get(number % among.len().max(1))
}

fn is_in_trash(path: &Path) -> bool {
    let text = path.to_string_lossy();
    text.contains("/Trash/") || text.contains("/.Trash-")
}

fn contents(files: &[PathBuf]) -> BTreeSet<String> {
    files
        .iter()
        .map(|file| fs::read_to_string(file).unwrap())
        .collect()
}

fn maybe_killed<T>(after: Option<usize>, work: impl FnOnce() -> T) -> T {
    match after {
        Some(steps) => faults::inject(Fault::Lasting, steps, work).0,
        None => work(),
    }
}

struct Scene {
    world: World,
    /// The kind of file system and two images, or no images.
    kind: &'static str,
    drives: Vec<PathBuf>,
    plugged: Option<PathBuf>,
    edits: usize,
}

impl Scene {
    fn new(drives: Option<(&str, &'static str)>) -> Option<Self> {
        let mut scene = Self {
            world: quick_world(),
            kind: "",
            drives: Vec::new(),
            plugged: None,
            edits: 0,
        };
        fs::create_dir(scene.world.outside.join("vault")).unwrap();
        let Some((mkfs, kind)) = drives else {
            return Some(scene);
        };
        scene.kind = kind;
        for name in ["first.img", "second.img"] {
            let image = scene.world.outside.join(name);
            fs::File::create(&image).unwrap().set_len(8 << 20).unwrap();
            if !succeeds(mkfs, &[&image]) {
                skipped(&format!("{mkfs} is missing"));
                return None;
            }
            scene.drives.push(image);
        }
        scene.plugged = Some(scene.world.plug("usb", kind, &scene.drives[0])?);
        Some(scene)
    }

    fn folder(&self, number: usize) -> PathBuf {
        let name = FOLDERS[number % FOLDERS.len()];
        match (name.strip_prefix("usb/"), &self.plugged) {
            (Some(within), Some(drive)) => drive.join(within),
            _ => self.world.at(name),
        }
    }

    fn regular_files(&self) -> Vec<PathBuf> {
        let mut files = walk(&self.world.home.folder);
        files.retain(|path| path.symlink_metadata().unwrap().is_file());
        files
    }

    /// The user's, under names that last.
    fn files(&self) -> Vec<PathBuf> {
        let mut files = self.regular_files();
        files.retain(|path| {
            let name = self.world.name(path);
            !name.starts_with('.') && !name.contains("/.")
        });
        files
    }

    fn trashed(&self) -> Vec<PathBuf> {
        let mut files = self.regular_files();
        files.retain(|path| is_in_trash(path) && path.parent().unwrap().ends_with("files"));
        files
    }

    fn write(&self, new: &NewFile) {
        let folder = self.folder(new.folder);
        let path = folder.join(NAMES[new.name]);
        if fs::create_dir_all(folder).is_err() || path.symlink_metadata().is_ok() {
            return;
        }
        let is_linked = match (new.form, pick(&self.files(), new.content)) {
            (0, Some(other)) => fs::hard_link(other, &path).is_ok(),
            (1, Some(other)) => std::os::unix::fs::symlink(other, &path).is_ok(),
            _ => false,
        };
        if !is_linked {
            self.world.put(path, format!("content {}", new.content));
        }
    }

    /// Every edit has the same length as every original.
    fn edit(&mut self, files: &[PathBuf], number: usize, word: &str) {
        if let Some(file) = pick(files, number) {
            self.edits += 1;
            fs::write(file, format!("{word:6}{:3}", self.edits)).unwrap();
        }
    }

    fn unplug(&mut self) {
        if let Some(at) = self.plugged.take() {
            self.world.unplug(&at);
        }
    }

    fn rename(from: &Path, to: &Path) {
        if to.symlink_metadata().is_err() {
            // Across volumes or into itself it fails, which is one more event that changes nothing.
            let _ = fs::rename(from, to);
        }
    }

    /// What people and other programs do.
    fn disturb(&mut self, event: &Event) {
        match *event {
            Event::Write(ref new) => self.write(new),
            Event::Edit(file) => self.edit(&self.files(), file, "edit"),
            Event::EditInTrash(file) => self.edit(&self.trashed(), file, "binned"),
            Event::Remove(file) => {
                if let Some(file) = pick(&self.files(), file) {
                    fs::remove_file(file).unwrap();
                }
            }
            Event::RenameFile { file, folder, name } => {
                if let Some(file) = pick(&self.files(), file) {
                    Self::rename(file, &self.folder(folder).join(NAMES[name % NAMES.len()]));
                }
            }
            Event::RenameFolder { folder, to } => {
                let from = self.folder(folder);
                Self::rename(
                    &from,
                    &from.with_file_name(["Sorted", "Old", "Saved"][to % 3]),
                );
            }
            Event::EmptyTrash => {
                for path in walk(&self.world.home.folder) {
                    if is_in_trash(&path) && !path.symlink_metadata().unwrap().is_dir() {
                        fs::remove_file(path).unwrap();
                    }
                }
            }
            Event::Unplug => self.unplug(),
            Event::Plug { drive, point } if !self.drives.is_empty() => {
                self.unplug();
                let image = &self.drives[drive];
                self.plugged = self.world.plug(MOUNT_POINTS[point], self.kind, image);
            }
            _ => {}
        }
    }

    /// A refusal is as good an outcome as any.
    fn run(&self, mut plan: Plan, terms: &Terms) -> twinfold::Result<()> {
        plan.vault = terms
            .has_vault
            .then(|| self.world.outside.join("vault").into());
        let plan = self.world.check(&plan)?;
        let run = || apply::run(&plan, &self.world.home, &Control::default());
        maybe_killed(terms.killed, run).map(drop)
    }

    fn target(&self, number: usize) -> PathBuf {
        match number % 3 {
            0 => self.folder(number),
            _ => self.folder(number).with_file_name("Saved"),
        }
    }

    /// What Twinfold does.
    fn operate(&self, event: &Event) -> twinfold::Result<()> {
        let world = &self.world;
        let control = Control::default();
        match *event {
            Event::Clean {
                action,
                prunes,
                to,
                ref terms,
            } => {
                let action = match world.actions().get(action) {
                    Some(Action::Move { .. }) => Action::Move {
                        to: self.target(to),
                    },
                    Some(other) => other.clone(),
                    None => Action::Reflink,
                };
                let findings = world.scan();
                let mut plan = world.plan_for(&findings, action);
                if prunes {
                    plan = plan.removing_emptied_folders(&world.chooser(&findings));
                }
                self.run(plan, terms)
            }
            Event::Retire {
                folder,
                to,
                deletes,
                ref terms,
            } => {
                let folder = self.folder(folder);
                let findings = scan::take_stock(&folder, world.options(), &world.home, &control)?;
                let chooser = world.chooser(&findings);
                let inventory = Inventory::new(&findings, &chooser, &folder, &world.home.folder)?;
                let action = if deletes {
                    Action::Delete
                } else {
                    Action::Trash
                };
                self.run(inventory.retire(&self.target(to), action)?, terms)
            }
            Event::Undo { run, only, killed } => maybe_killed(killed, || {
                let selection = Selection {
                    run: pick(&apply::history(&world.home)?, run).map(|it| it.run.id),
                    paths: only.iter().map(|&folder| self.folder(folder)).collect(),
                    ..Selection::default()
                };
                apply::undo(&selection, &world.home, &control).map(drop)
            }),
            Event::Free { killed } => maybe_killed(killed, || try_free(world, false).map(drop)),
            Event::Recover => apply::recover(&world.home).map(drop),
            _ => unreachable!("the rest are not Twinfold's doing"),
        }
    }

    fn operate_without_loss(&self, event: &Event) -> Result<(), TestCaseError> {
        let before = contents(&self.files());
        let mut in_trash = contents(&self.trashed());
        if !matches!(event, Event::Free { .. }) {
            in_trash.retain(|content| content.starts_with("binned"));
        }
        let outcome = self.operate(event);
        let mut after = contents(&self.files());
        let lost: Vec<_> = before.difference(&after).collect();
        prop_assert!(lost.is_empty(), "{event:?} lost {lost:?}: {outcome:?}");
        after.extend(contents(&self.trashed()));
        let lost: Vec<_> = in_trash.difference(&after).collect();
        prop_assert!(lost.is_empty(), "{event:?} lost {lost:?}: {outcome:?}");
        Ok(())
    }
}

/// `PROPTEST_CASES` asks for a longer search.
fn try_sequences(cases: u32, drives: Option<(&str, &'static str)>) {
    if Scene::new(drives).is_none() {
        return;
    }
    let cases = std::env::var("PROPTEST_CASES").map_or(cases, |typed| typed.parse().unwrap());
    let sequences = (
        prop::collection::vec(new_file(), 6..18),
        prop::collection::vec(event(), 1..16),
    );
    let mut runner = TestRunner::new(Config { cases, ..config() });
    let changed = Cell::new(0);
    let undone = Cell::new(0);
    let result = runner.run(&sequences, |(files, events)| {
        let mut scene = Scene::new(drives).unwrap();
        for file in &files {
            scene.write(file);
        }
        for event in &events {
            match event {
                Event::Clean { .. }
                | Event::Retire { .. }
                | Event::Undo { .. }
                | Event::Free { .. } => {
                    scene.operate_without_loss(event)?;
                }
                _ => scene.disturb(event),
            }
        }
        scene.operate_without_loss(&Event::Recover)?;
        for run in apply::history(&scene.world.home).unwrap() {
            changed.set(changed.get() + run.changed.files);
            undone.set(undone.get() + run.undone);
        }
        Ok(())
    });
    if let Err(failure) = result {
        panic!("{failure}");
    }
    println!("{} files changed, {} put back", changed.get(), undone.get());
    assert!(changed.get() > 0 && undone.get() > 0, "nothing was tried");
}

#[test]
fn no_content_is_lost_on_one_volume() {
    try_sequences(64, None);
}

#[test]
fn no_content_is_lost_with_drives_that_come_and_go() {
    try_sequences(16, Some(("mkfs.ext4", "ext4")));
}

#[test]
fn no_content_is_lost_on_drives_that_ignore_letter_case() {
    try_sequences(16, Some(("mkfs.exfat", "exfat-fuse")));
}
