//! What runs still hold in a Trash, going by the history and a look at each place. No file is read.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use crate::apply::drives::{Drives, mount_above};
use crate::apply::recognise::is_same_date;
use crate::error::{OrLog, Result};
use crate::model::{Control, Kind, Operation, Skip, Stat, Tally};
use crate::platform::{self, Trash, lanes, look};
use crate::store::journal::{Journal, Record, Run, State};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fate {
    /// Undo can make it again once it has gone.
    Copy,
    /// It has bytes of its own, which go with it.
    NoCopy,
    Stays(Skip),
}

/// A file that Twinfold put in a Trash.
#[derive(Clone, Debug)]
pub struct Trashed {
    pub run: u32,
    /// With its paths as they are now.
    pub record: Record,
    /// Its place in the Trash.
    pub slot: PathBuf,
    /// What deleting it gives back.
    pub space: u64,
    pub fate: Fate,
    /// It only went along with a near copy.
    pub is_sidecar: bool,
    pub(super) device: u64,
}

impl Trashed {
    pub(crate) fn stays(&self) -> bool {
        matches!(self.fate, Fate::Stays(_))
    }
}

/// Files by their fate, with the space that they take.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TrashTotals {
    pub copies: Tally,
    pub without_copy: Tally,
    pub staying: Tally,
    /// How many of those without a copy are sidecars.
    pub sidecars: u64,
}

impl TrashTotals {
    pub(crate) fn of<'a>(files: impl IntoIterator<Item = &'a Trashed>) -> Self {
        let mut totals = Self::default();
        for file in files {
            let total = match file.fate {
                Fate::Copy => &mut totals.copies,
                Fate::NoCopy => &mut totals.without_copy,
                Fate::Stays(_) => &mut totals.staying,
            };
            *total += Tally::file(file.space);
            totals.sidecars += u64::from(file.is_sidecar && file.fate == Fate::NoCopy);
        }
        totals
    }

    /// All that can go, with consent or without.
    pub(crate) fn going(&self) -> Tally {
        [self.copies, self.without_copy].into_iter().sum()
    }
}

/// The free space of one drive.
#[derive(Clone, Debug)]
pub struct Space {
    /// Where it is mounted.
    pub drive: PathBuf,
    pub capacity: u64,
    pub before: u64,
    pub after: u64,
    /// The Trash on it, which is where it is measured.
    pub(super) folder: PathBuf,
}

impl Space {
    /// Of each drive that holds one of the files: as it is now, and as it would be without them.
    pub(crate) fn without<'a>(files: impl IntoIterator<Item = &'a Trashed>) -> Vec<Self> {
        let mut by_device = HashMap::<u64, Option<Self>>::new();
        for file in files {
            let space = by_device.entry(file.device);
            if let Some(space) = space.or_insert_with(|| Self::around(&file.slot)) {
                space.after = space.after.saturating_add(file.space);
            }
        }
        let mut spaces: Vec<Self> = by_device.into_values().flatten().collect();
        spaces.sort_by(|a, b| a.drive.cmp(&b.drive));
        spaces
    }

    fn around(slot: &Path) -> Option<Self> {
        let folder = slot.parent()?.to_owned();
        let free = platform::free_space(&folder).or_log("measure the free space")?;
        Some(Self {
            drive: mount_above(slot)?.point,
            capacity: platform::capacity(&folder).or_log("measure a drive")?,
            before: free,
            after: free,
            folder,
        })
    }
}

/// Each run with what it holds, the latest first. All runs if `wanted` is empty.
pub(super) fn survey(
    journal: &Journal,
    wanted: &[u32],
    control: &Control,
) -> Result<Vec<(Run, Vec<Trashed>)>> {
    for &id in wanted {
        journal.run(id)?;
    }
    let mut recognisers: [Recogniser; lanes::COUNT] = Default::default();
    // A place in the Trash is given out again once it is emptied, so it belongs to the latest step.
    let mut claimed = HashSet::new();
    let mut held = Vec::new();
    for run in journal.runs_with_trash(wanted.iter().copied().min().unwrap_or(0))? {
        let is_wanted = wanted.is_empty() || wanted.contains(&run.id);
        let mut drives = Drives::new(journal.mounts(&run)?);
        let mut files = Vec::new();
        for record in journal.records(&run)? {
            control.check()?;
            if let Some(file) = locate(&run, record, &mut drives)
                && claimed.insert(file.slot.clone())
                && is_wanted
            {
                files.push(file);
            }
        }
        let examine = |recogniser: &mut Recogniser, file: &Trashed| {
            control.check().ok()?;
            recogniser.examine(file.clone())
        };
        let examined = lanes::map(&mut recognisers, &files, examine);
        control.check()?;
        let files: Vec<Trashed> = examined.into_iter().flatten().collect();
        if !files.is_empty() {
            held.push((run, files));
        }
    }
    Ok(held)
}

/// `None` for a step that has nothing in a Trash.
fn locate(run: &Run, record: Record, drives: &mut Drives) -> Option<Trashed> {
    if record.operation != Operation::Trash || record.state != State::Done {
        return None;
    }
    let mut file = Trashed {
        run: run.id,
        slot: record.destination.clone()?,
        space: record.freed,
        fate: if record.can_be_made_again() {
            Fate::Copy
        } else {
            Fate::NoCopy
        },
        is_sidecar: record.is_sidecar(run),
        device: 0,
        record,
    };
    if file.record.is_damaged() {
        file.fate = Fate::Stays(Skip::DamagedRecord);
        return Some(file);
    }
    match drives.locate(&file.record) {
        Ok(located) => match located.record.destination.clone() {
            Some(slot) => {
                file.slot = slot;
                file.record = located.record;
            }
            None => file.fate = Fate::Stays(Skip::DriveAway(file.slot.clone())),
        },
        Err(skip) => file.fate = Fate::Stays(skip),
    }
    Some(file)
}

/// Tells the very file that a step put in the Trash from any other in its place.
#[derive(Default)]
pub(super) struct Recogniser {
    /// By device: whether a file keeps its inode number and its exact date there.
    is_plain: HashMap<u64, bool>,
}

impl Recogniser {
    /// `None` if it has left the Trash.
    fn examine(&mut self, mut file: Trashed) -> Option<Trashed> {
        if file.stays() {
            return Some(file);
        }
        let Ok(now) = look(&file.slot) else {
            file.fate = Fate::Stays(Skip::OutOfReach(file.slot.clone()));
            return Some(file);
        };
        let now = now?;
        match self.check(&file.record, &file.slot, &now) {
            Ok(()) => {}
            Err(Skip::Gone) => return None,
            Err(skip) => file.fate = Fate::Stays(skip),
        }
        file.device = now.identity.device;
        // No plan has counted the space of litter.
        if file.space == 0 && file.fate == Fate::NoCopy && now.links <= 1 {
            file.space = now.allocated;
        }
        Some(file)
    }

    /// `Gone` if what is in `slot` is another's.
    pub(crate) fn check(&mut self, record: &Record, slot: &Path, now: &Stat) -> Result<(), Skip> {
        let is_plain = *self
            .is_plain
            .entry(now.identity.device)
            .or_insert_with(|| platform::volume(slot.parent().unwrap_or(slot)).is_plain);
        let before = &record.before;
        let has_its_inode = now.identity.inode == before.identity.inode;
        if !Trash::is_item_of(&record.path, slot).unwrap_or(has_its_inode) {
            return Err(Skip::Gone);
        }
        // The user has taken it out of the Trash, and put it there again.
        if is_plain
            && let Some(settled) = record.settled
            && Trash::time_of_arrival(slot).is_some_and(|arrived| arrived > settled)
        {
            return Err(Skip::Gone);
        }
        let is_untouched = if is_plain {
            has_its_inode && now.modified == before.attributes.modified
        } else {
            is_same_date(before.attributes.modified, now.modified)
        };
        let has_its_size = now.kind != Kind::File || now.size == record.size;
        if is_untouched && has_its_size && now.kind == before.kind {
            Ok(())
        } else {
            Err(Skip::ChangedInTrash)
        }
    }
}
